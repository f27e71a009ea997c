#include "ocrab.h"

static struct ocrab_import marked = {.name = "jump", .flags = OCRAB_UNWINDS};

/* The stub of a function that is marked as leaving by longjmp. */
value call_marked(value unit) {
  OCRAB_ENTER(OCRAB_FORM(marked, OCRAB_PLAIN), 0);
  return ocrab_leave_unit(&call);
}
