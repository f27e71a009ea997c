/* What happens around a call: the runtime lock, errno, and the ownership of what comes back. */

#include "internal.h"

#include <errno.h>
#include <stdio.h>

#include <caml/signals.h>

#define Roots(call) ((call)->roots.tables[0])

static void prepare(struct ocrab_call *call) {
  if (call->flags & OCRAB_UNWINDS && ocrab_this_thread()->closures)
    caml_failwith_value(caml_alloc_sprintf("%s may unwind the stack, so a closure cannot call it", call->name));
  if (call->flags & OCRAB_SIGNALS) ocrab_flush_signals();
  if (call->flags & OCRAB_FORKS) ocrab_before_fork(call);
}

/* The pointer arguments of a call, which may be NULL, and their number. */
#define Arguments(call) \
  (call) ? Roots(call) + 1 : NULL, (call) ? (call)->roots.nitems - 1 - !!((call)->flags & OCRAB_VARIADIC) : 0

EXPORT void ocrab_enter(struct ocrab_call *call, ocrab_entry entry, unsigned flags, value *roots, int count) {
  int form = Ocrab_form(entry);
  flags |= Ocrab_import(entry)->flags;
  call->name = Ocrab_import(entry)->name;
  call->flags = flags;
  call->form = form;
  call->released = !(flags & (OCRAB_NEVER_BLOCKS | OCRAB_FORKS)) && form != OCRAB_NONBLOCKING;
  call->roots.next = Caml_state_field(local_roots);
  call->roots.ntables = 1;
  call->roots.nitems = count;
  call->roots.tables[0] = roots;
  Caml_state_field(local_roots) = &call->roots;
  if (flags & (OCRAB_UNWINDS | OCRAB_SIGNALS | OCRAB_FORKS)) prepare(call);
  call->uses_blocks = count > 1 && (call->released || any_has_targets(Arguments(call)));
  if (call->uses_blocks) begin_use(Arguments(call));
  if (call->released) caml_enter_blocking_section();
  __atomic_store_n(&ocrab_this_thread()->call, call, __ATOMIC_RELEASE);
  if (form != OCRAB_PLAIN) *(call->place_of_errno = &errno) = 0;
}

EXPORT void ocrab_too_wide(ocrab_entry entry) {
  if (entry == OCRAB_CLOSURE) caml_invalid_argument("Fn: the closure's result does not fit in its C type");
  caml_invalid_argument_value(caml_alloc_sprintf("%s: an argument does not fit in its C type", Ocrab_import(entry)->name));
}

EXPORT value ocrab_copy_int(intnat n) {
  if (n < Min_long || n > Max_long) caml_failwith("a size from C does not fit in an int");
  return Val_long(n);
}

EXPORT value ocrab_copy_pointer(struct ocrab_call *call, void *address) {
  return ocrab_pointer_from(Arguments(call), address);
}

EXPORT value ocrab_copy_bytes(struct ocrab_call *call, const void *bytes, size_t size, size_t align) {
  return ocrab_bytes_from(Arguments(call), bytes, size, align);
}

OCRAB_NORETURN static void fail(value exception, int code, const char *name) {
  CAMLparam1(exception);
  value arguments[] = {Val_int(code), caml_copy_string(name)};
  caml_raise_with_args(exception, 2, arguments);
  CAMLnoreturn;
}

EXPORT void ocrab_check_errno(ocrab_entry entry) {
  int error = errno;
  if (error) fail(NAMED("Libc_error"), error, Ocrab_import(entry)->name);
}

static void check(struct ocrab_call *call, int64_t result, int looks_failed) {
  switch (call->flags & OCRAB_FAILURE) {
  case OCRAB_NEVER_FAILS: return;
  case OCRAB_JUDGED:
    if (call->failure == OCRAB_LIBC_ERROR) fail(NAMED("Libc_error"), call->code, call->name);
    if (call->failure == OCRAB_GAI_ERROR) fail(NAMED("Gai_error"), call->code, call->name);
    if (call->failure == OCRAB_CODE_ERROR) fail(NAMED("Code_error"), call->code, call->name);
    return;
  case OCRAB_RETURNS_ERRNO:
    /* Some systems' versions of these functions follow the default. */
    if (result && result != -1) fail(NAMED("Libc_error"), result, call->name);
  }
  if (looks_failed && call->error) fail(NAMED("Libc_error"), call->error, call->name);
}

/* Saves errno before anything can change it, and takes the lock. */
static inline void resume(struct ocrab_call *call, int64_t result, int looks_failed) {
  if (call->form != OCRAB_PLAIN) call->error = *call->place_of_errno;
  if (call->released) caml_leave_blocking_section();
  if (call->flags & OCRAB_FORKS) ocrab_after_fork(call, result);
  ocrab_this_thread()->call = NULL;
  unsigned cells = call->flags / OCRAB_CELL(1);
  if (call->uses_blocks || cells) end_use(Arguments(call), call->uses_blocks, cells);
  if (Is_block(Roots(call)[0])) caml_raise(Roots(call)[0]);
  if (call->flags & OCRAB_SIGNALS) ocrab_run_signal_handlers();
  if (call->form == OCRAB_CHECKED) check(call, result, looks_failed);
}

static inline value finish(struct ocrab_call *call, value result) {
  if (call->form == OCRAB_WITH_ERRNO) {
    Roots(call)[0] = result;
    result = caml_alloc_small(2, 0);
    Field(result, 0) = Roots(call)[0];
    Field(result, 1) = Val_int(call->error);
  }
  Caml_state_field(local_roots) = call->roots.next;
  return result;
}

static inline int64_t resume_integer(struct ocrab_call *call, int64_t result, int all_ones) {
  resume(call, result, all_ones);
  return all_ones && call->form == OCRAB_NONBLOCKING ? -call->error : result;
}

EXPORT value ocrab_leave_unit(struct ocrab_call *call) {
  resume(call, 0, 0);
  return finish(call, Val_unit);
}

EXPORT value ocrab_leave_int(struct ocrab_call *call, intnat result, int all_ones) {
  result = resume_integer(call, result, all_ones);
  if (result < Min_long || result > Max_long)
    caml_failwith_value(caml_alloc_sprintf("%s: the result does not fit in an int", call->name));
  return finish(call, Val_long(result));
}

EXPORT value ocrab_leave_int32(struct ocrab_call *call, int32_t result, int all_ones) {
  return finish(call, caml_copy_int32(resume_integer(call, result, all_ones)));
}

EXPORT value ocrab_leave_int64(struct ocrab_call *call, int64_t result, int all_ones) {
  return finish(call, caml_copy_int64(resume_integer(call, result, all_ones)));
}

EXPORT value ocrab_leave_float(struct ocrab_call *call, double result) {
  resume(call, 0, 0);
  return finish(call, caml_copy_double(result));
}

static void resume_address(struct ocrab_call *call, void *result) {
  resume(call, 0, !result || result == (void *) -1);
}

EXPORT value ocrab_leave_pointer(struct ocrab_call *call, void *result) {
  resume_address(call, result);
  return finish(call, ocrab_copy_pointer(call, result));
}

EXPORT value ocrab_leave_fn(struct ocrab_call *call, void *result, const struct ocrab_signature *signature) {
  resume_address(call, result);
  return finish(call, ocrab_copy_fn(result, signature));
}

EXPORT value ocrab_leave_bytes(struct ocrab_call *call, const void *result, size_t size, size_t align) {
  resume(call, 0, 0);
  return finish(call, ocrab_copy_bytes(call, result, size, align));
}

EXPORT value ocrab_leave_never(struct ocrab_call *call) {
  resume(call, 0, 0);
  caml_failwith_value(caml_alloc_sprintf("%s returned, though declared not to", call->name));
}
