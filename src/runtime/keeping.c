/* What stubs ask of Mem for pointers that C keeps. */

#include "internal.h"

EXPORT void ocrab_retain(value p) { caml_callback(NAMED("retain"), p); }
EXPORT void ocrab_hold(value key, value p) { caml_callback2(NAMED("hold"), key, p); }
EXPORT value ocrab_take(value key) { return caml_callback(NAMED("take"), key); }
EXPORT void ocrab_lend(value owner, value p) { caml_callback2(NAMED("lend"), owner, p); }

static void call_named(value function, const char *name, value p) {
  CAMLparam2(function, p);
  value text = caml_copy_string(name);
  caml_callback2(function, text, p);
  CAMLreturn0;
}

EXPORT void ocrab_hold_last(const char *name, value p) { call_named(NAMED("hold_last"), name, p); }
EXPORT void ocrab_refuse_owned(const char *name, value p) { call_named(NAMED("refuse_owned"), name, p); }
