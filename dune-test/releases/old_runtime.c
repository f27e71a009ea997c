/* Some symbols of release 0.1.0, which today's runtime must neither call nor replace. */

#include <stdlib.h>

#include <caml/mlvalues.h>

value ocrab_allocate(value unit) { return Val_int(10); }
void ocrab_enter(void) { abort(); }
void ocrab_copy_pointer(void) { abort(); }
void ocrab_shared(void) { abort(); }
