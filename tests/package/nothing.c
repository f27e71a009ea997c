/* What every stub of another platform returns here: a block that reads as a NULL pointer. */

#include "ocrab.h"

static value nothing(void) {
  value pointer = caml_alloc_tuple(3);
  Store_field(pointer, 2, *caml_named_value("ocrab.nowhere"));
  return pointer;
}

