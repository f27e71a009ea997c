#include "ocrab.h"

OCRAB_SHARED value ocrab_libc__stub_to_i32(value v0, ocrab_entry entry) {
  int32_t (*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function());
}

OCRAB_SHARED value ocrab_libc__stub_to_i32_quick(value v0, ocrab_entry entry) {
  int32_t (*function)(void) = ocrab_find(entry);
  int32_t result = function();
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_to_i32_quickcheck(value v0, ocrab_entry entry) {
  int32_t (*function)(void) = ocrab_find(entry);
  errno = 0;
  int32_t result = function();
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_to_ptr(value v0, ocrab_entry entry) {
  void *(*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, 0);
  return ocrab_leave_pointer(&call, function());
}

OCRAB_SHARED value ocrab_libc__stub_i32_to_never(value v0, ocrab_entry entry) {
  void (*function)(int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, 0);
  function(a0);
  return ocrab_leave_never(&call);
}

OCRAB_SHARED value ocrab_libc__stub_to_never(value v0, ocrab_entry entry) {
  void (*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, 0);
  function();
  return ocrab_leave_never(&call);
}

OCRAB_SHARED value ocrab_libc__stub_i32_to_i32(value v0, ocrab_entry entry) {
  int32_t (*function)(int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_i32_to_i32_quick(value v0, ocrab_entry entry) {
  int32_t (*function)(int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t result = function(a0);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_to_i32_quickcheck(value v0, ocrab_entry entry) {
  int32_t (*function)(int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  errno = 0;
  int32_t result = function(a0);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, 0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_to_i32_nonblocking(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_i32_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, void *, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, 0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_i32_to_i32_nonblocking(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, void *, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i32(value v0, ocrab_entry entry) {
  int32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_i32_fails_a2007afe06d6(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v1);
  int32_t returned = function(a0, a1);
  call.code = errno ? errno : 5;
  call.failure = returned != (int32_t) 0 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, 0, v0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_to_i32_hold1by1(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  value pointers[] = {v1};
  CAMLparamN(pointers, 1);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, 0, pointers[0]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
  ocrab_hold(pointers[0], pointers[0]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i32_hold0by0(value v0, ocrab_entry entry) {
  int32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  value pointers[] = {v0};
  CAMLparamN(pointers, 1);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, 0, pointers[0]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0));
  ocrab_hold(pointers[0], pointers[0]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i64size_drop0(value v0, ocrab_entry entry) {
  int64_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  value pointers[] = {v0};
  CAMLparamN(pointers, 1);
  CAMLlocal2(outcome, held);
  held = ocrab_take(pointers[0]);
  OCRAB_ENTER(entry, 0, pointers[0]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0));
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_ptr_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, 0, v0, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_u32_to_u32(value v0, ocrab_entry entry) {
  uint32_t (*function)(uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_u32_to_u32_quick(value v0, ocrab_entry entry) {
  uint32_t (*function)(uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t result = function(a0);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_u32_to_u32_quickcheck(value v0, ocrab_entry entry) {
  uint32_t (*function)(uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  errno = 0;
  uint32_t result = function(a0);
  if (result == (uint32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_u64size_u64size_to_ptr(value v0, value v1, ocrab_entry entry) {
  void *(*function)(uint64_t, uint64_t) = ocrab_find(entry);
  uint64_t a0 = Long_val(v0);
  uint64_t a1 = Long_val(v1);
  OCRAB_ENTER(entry, 0);
  return ocrab_leave_pointer(&call, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_ptr(value v0, value v1, ocrab_entry entry) {
  void *(*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, 0, v0, v1);
  return ocrab_leave_pointer(&call, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_to_unit_array(value *v, ocrab_entry entry) {
  void (*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, 0);
  function();
  return ocrab_leave_unit(&call);
}

static value ocrab_libc__run_to_unit(value closure, void *data, struct ocrab_call *call) {
  CAMLparam1(closure);
  CAMLlocalN(v, 1);
  value result = caml_callbackN(closure, 1, v);
  CAMLreturn(result);
}
static const struct ocrab_signature ocrab_libc__signature_to_unit = {1, ocrab_libc__stub_to_unit_array, ocrab_libc__run_to_unit, &ocrab_word_pool};
value ocrab_libc__getsignature_to_unit(value unit) {
  return caml_copy_nativeint((intnat) &ocrab_libc__signature_to_unit);
}

OCRAB_SHARED value ocrab_libc__stub_fn_to_unit_end_to_i32_fails_97af061bcc28(value v0, ocrab_entry entry) {
  int32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = ocrab_fn_val(v0, &ocrab_libc__signature_to_unit);
  OCRAB_ENTER(entry, OCRAB_JUDGED);
  int32_t returned = function(a0);
  call.code = errno ? errno : 12;
  call.failure = returned != (int32_t) 0 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_f64(value v0, ocrab_entry entry) {
  double (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, 0, v0);
  return ocrab_leave_float(&call, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_f64_quick(value v0, ocrab_entry entry) {
  double (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  double result = function(a0);
  return caml_copy_double(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i32_quick(value v0, ocrab_entry entry) {
  int32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t result = function(a0);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i32_quickcheck(value v0, ocrab_entry entry) {
  int32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  errno = 0;
  int32_t result = function(a0);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i64(value v0, ocrab_entry entry) {
  int64_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int64, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i64_quick(value v0, ocrab_entry entry) {
  int64_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int64_t result = function(a0);
  return caml_copy_int64(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i64_quickcheck(value v0, ocrab_entry entry) {
  int64_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  errno = 0;
  int64_t result = function(a0);
  if (result == (int64_t) -1) ocrab_check_errno(entry);
  return caml_copy_int64(result);
}

OCRAB_SHARED value ocrab_libc__stub_cell_i32_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_to_cell(value v0, value v1, ocrab_entry entry) {
  void *(*function)(void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return ocrab_leave_pointer(&call, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_i32_to_unit(value v0, value v1, value v2, ocrab_entry entry) {
  void (*function)(void *, int32_t, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  function(a0, a1, a2);
  return ocrab_leave_unit(&call);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_i32_array(value *v, ocrab_entry entry) {
  int32_t (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v[0]);
  void *a1 = Ocrab_pointer_val(v[1]);
  OCRAB_ENTER(entry, 0, v[0], v[1]);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

static value ocrab_libc__run_ptr_ptr_to_i32(value closure, void *data, struct ocrab_call *call) {
  CAMLparam1(closure);
  CAMLlocalN(v, 2);
  struct ocrab_words *frame = data;
  v[0] = ocrab_copy_pointer(call, (void *) frame->a0);
  v[1] = ocrab_copy_pointer(call, (void *) frame->a1);
  value result = caml_callbackN(closure, 2, v);
  frame->result = (intptr_t) (int32_t) ocrab_narrow(Long_val(result), 32, OCRAB_CLOSURE);
  CAMLreturn(result);
}
static const struct ocrab_signature ocrab_libc__signature_ptr_ptr_to_i32 = {2, ocrab_libc__stub_ptr_ptr_to_i32_array, ocrab_libc__run_ptr_ptr_to_i32, &ocrab_word_pool};
value ocrab_libc__getsignature_ptr_ptr_to_i32(value unit) {
  return caml_copy_nativeint((intnat) &ocrab_libc__signature_ptr_ptr_to_i32);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_u64size_fn_ptr_ptr_to_i32_end_to_ptr(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  void *(*function)(void *, void *, uint64_t, uint64_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  uint64_t a3 = Long_val(v3);
  void *a4 = ocrab_fn_val(v4, &ocrab_libc__signature_ptr_ptr_to_i32);
  OCRAB_ENTER(entry, 0, v0, v1);
  return ocrab_leave_pointer(&call, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_u32wide(value v0, ocrab_entry entry) {
  uint32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int64, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_u32wide_quick(value v0, ocrab_entry entry) {
  uint32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint32_t result = function(a0);
  return caml_copy_int64(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_u32wide_quickcheck(value v0, ocrab_entry entry) {
  uint32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  errno = 0;
  uint32_t result = function(a0);
  if (result == (uint32_t) -1) ocrab_check_errno(entry);
  return caml_copy_int64(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_unit(value v0, ocrab_entry entry) {
  void (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, 0, v0);
  function(a0);
  return ocrab_leave_unit(&call);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_unit_quick(value v0, ocrab_entry entry) {
  void (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  function(a0);
  return Val_unit;
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u32wide_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, uint32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint32_t a1 = ocrab_narrow(Int64_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u32wide_to_i32_quick(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, uint32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint32_t a1 = ocrab_narrow(Int64_val(v1), 32, entry);
  int32_t result = function(a0, a1);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u32wide_to_i32_quickcheck(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, uint32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint32_t a1 = ocrab_narrow(Int64_val(v1), 32, entry);
  errno = 0;
  int32_t result = function(a0, a1);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u32_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, uint32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u32_u32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, uint32_t, uint32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_to_i32_fails_97af061bcc28(value v0, ocrab_entry entry) {
  int32_t (*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED);
  int32_t returned = function();
  call.code = errno ? errno : 12;
  call.failure = returned != (int32_t) 0 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_to_i32_quick(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t result = function(a0, a1);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_to_i32_quickcheck(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  errno = 0;
  int32_t result = function(a0, a1);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_ptr_ptr_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, 0, v2, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i32_array(value *v, ocrab_entry entry) {
  int32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v[0]);
  OCRAB_ENTER(entry, 0, v[0]);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0));
}

static value ocrab_libc__run_ptr_to_i32(value closure, void *data, struct ocrab_call *call) {
  CAMLparam1(closure);
  CAMLlocalN(v, 1);
  struct ocrab_words *frame = data;
  v[0] = ocrab_copy_pointer(call, (void *) frame->a0);
  value result = caml_callbackN(closure, 1, v);
  frame->result = (intptr_t) (int32_t) ocrab_narrow(Long_val(result), 32, OCRAB_CLOSURE);
  CAMLreturn(result);
}
static const struct ocrab_signature ocrab_libc__signature_ptr_to_i32 = {1, ocrab_libc__stub_ptr_to_i32_array, ocrab_libc__run_ptr_to_i32, &ocrab_word_pool};
value ocrab_libc__getsignature_ptr_to_i32(value unit) {
  return caml_copy_nativeint((intnat) &ocrab_libc__signature_ptr_to_i32);
}

OCRAB_SHARED value ocrab_libc__stub_fn_ptr_to_i32_end_ptr_i32_ptr_rest_to_i32_noclosure0(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(void *, void *, int32_t, void *, ...) = ocrab_find(entry);
  ocrab_refuse_closure(Ocrab_import(entry)->name, v0);
  void *a0 = ocrab_fn_val(v0, &ocrab_libc__signature_ptr_to_i32);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  struct ocrab_va va;
  ocrab_arrange(&va, "wwww", v4, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v1, v3, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_i32_to_i32_nonblocking(value v0, ocrab_entry entry) {
  int32_t (*function)(int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_u32_u32_i32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(uint32_t, uint32_t, int32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_to_unit(value v0, ocrab_entry entry) {
  void (*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, 0);
  function();
  return ocrab_leave_unit(&call);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_to_u64size_fails_0af9478619f8(value v0, value v1, value v2, ocrab_entry entry) {
  uint64_t (*function)(int32_t, void *, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v1);
  uint64_t returned = function(a0, a1, a2);
  call.code = errno;
  call.failure = returned == (uint64_t) 0 && errno ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u32_to_i32_nonblocking(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_ptr_u64size_u32_to_i64size_array(value *v, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, int32_t, void *, uint64_t, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v[0]), 32, entry);
  void *a1 = Ocrab_pointer_val(v[1]);
  int32_t a2 = ocrab_narrow(Long_val(v[2]), 32, entry);
  void *a3 = Ocrab_pointer_val(v[3]);
  uint64_t a4 = Long_val(v[4]);
  uint32_t a5 = ocrab_narrow(Long_val(v[5]), 32, entry);
  OCRAB_ENTER(entry, 0, v[1], v[3]);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4, a5));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_ptr(value v0, ocrab_entry entry) {
  void *(*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, 0, v0);
  return ocrab_leave_pointer(&call, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i64_i64_to_f64(value v0, value v1, ocrab_entry entry) {
  double (*function)(int64_t, int64_t) = ocrab_find(entry);
  int64_t a0 = Int64_val(v0);
  int64_t a1 = Int64_val(v1);
  OCRAB_ENTER(entry, 0);
  return ocrab_leave_float(&call, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i64_i64_to_f64_quick(value v0, value v1, ocrab_entry entry) {
  double (*function)(int64_t, int64_t) = ocrab_find(entry);
  int64_t a0 = Int64_val(v0);
  int64_t a1 = Int64_val(v1);
  double result = function(a0, a1);
  return caml_copy_double(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_ptr_to_i32_array(value *v, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v[0]);
  uint64_t a1 = Long_val(v[1]);
  void *a2 = Ocrab_pointer_val(v[2]);
  OCRAB_ENTER(entry, 0, v[0], v[2]);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

static value ocrab_libc__run_ptr_u64size_ptr_to_i32(value closure, void *data, struct ocrab_call *call) {
  CAMLparam1(closure);
  CAMLlocalN(v, 3);
  struct ocrab_words *frame = data;
  v[0] = ocrab_copy_pointer(call, (void *) frame->a0);
  v[1] = ocrab_copy_int((uint64_t) frame->a1);
  v[2] = ocrab_copy_pointer(call, (void *) frame->a2);
  value result = caml_callbackN(closure, 3, v);
  frame->result = (intptr_t) (int32_t) ocrab_narrow(Long_val(result), 32, OCRAB_CLOSURE);
  CAMLreturn(result);
}
static const struct ocrab_signature ocrab_libc__signature_ptr_u64size_ptr_to_i32 = {3, ocrab_libc__stub_ptr_u64size_ptr_to_i32_array, ocrab_libc__run_ptr_u64size_ptr_to_i32, &ocrab_word_pool};
value ocrab_libc__getsignature_ptr_u64size_ptr_to_i32(value unit) {
  return caml_copy_nativeint((intnat) &ocrab_libc__signature_ptr_u64size_ptr_to_i32);
}

OCRAB_SHARED value ocrab_libc__stub_fn_ptr_u64size_ptr_to_i32_end_ptr_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = ocrab_fn_val(v0, &ocrab_libc__signature_ptr_u64size_ptr_to_i32);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_i32_fails_77b862a5b547(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v1);
  int32_t returned = function(a0, a1);
  call.code = errno ? errno : 2;
  call.failure = returned == (int32_t) 0 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_cell_i32_to_i32_fails_77b862a5b547(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, OCRAB_CELL(3) | OCRAB_JUDGED, v0, v1, v2);
  int32_t returned = function(a0, a1, a2, a3);
  call.code = errno ? errno : 2;
  call.failure = returned == (int32_t) 0 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i32_fails_187e99d2c7fa(value v0, ocrab_entry entry) {
  int32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0);
  int32_t returned = function(a0);
  call.code = errno ? errno : 22;
  call.failure = returned != (int32_t) 0 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_ptr_to_i32_fails_187e99d2c7fa(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v2);
  int32_t returned = function(a0, a1, a2);
  call.code = errno ? errno : 22;
  call.failure = returned != (int32_t) 0 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_i64_ptr_i32_to_ptr_fails_77b862a5b547(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(int64_t, void *, int32_t) = ocrab_find(entry);
  int64_t a0 = Int64_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v1);
  void *returned = function(a0, a1, a2);
  call.code = errno ? errno : 2;
  call.failure = returned == (void *) 0 ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_to_ptr_fails_77b862a5b547(value v0, value v1, ocrab_entry entry) {
  void *(*function)(void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0);
  void *returned = function(a0, a1);
  call.code = errno ? errno : 2;
  call.failure = returned == (void *) 0 ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_ptr_fails_77b862a5b547(value v0, value v1, ocrab_entry entry) {
  void *(*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v1);
  void *returned = function(a0, a1);
  call.code = errno ? errno : 2;
  call.failure = returned == (void *) 0 ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_to_ptr_fails_77b862a5b547(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v1, v2);
  void *returned = function(a0, a1, a2);
  call.code = errno ? errno : 2;
  call.failure = returned == (void *) 0 ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_to_f64(value v0, ocrab_entry entry) {
  double (*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, 0);
  return ocrab_leave_float(&call, function());
}

OCRAB_SHARED value ocrab_libc__stub_to_f64_quick(value v0, ocrab_entry entry) {
  double (*function)(void) = ocrab_find(entry);
  double result = function();
  return caml_copy_double(result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_i32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_address(value unit, ocrab_entry entry) {
  return ocrab_address(entry);
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_i32_ptr_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, 0, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_i32_ptr_to_i32_nonblocking(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_i32_ptr_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t, int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, 0, v1, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_i32_ptr_to_i32_nonblocking(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t, int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  void *a4 = Ocrab_pointer_val(v4);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_ptr_ptr_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, 0, v1, v3, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_i32_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_i32_to_i32_nonblocking(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_u32_i32_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint32_t, int32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_to_i32_nonblocking(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i32_u64_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint64_t a1 = Int64_val(v1);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i32_u64_to_i32_nonblocking(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint64_t a1 = Int64_val(v1);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_rest_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, ...) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  struct ocrab_va va;
  ocrab_arrange(&va, "ww", v2, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_i32_quick(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t result = function(a0, a1);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_i32_quickcheck(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  errno = 0;
  int32_t result = function(a0, a1);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, 0, v0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_to_i32_quick(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  int32_t result = function(a0, a1, a2);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_to_i32_quickcheck(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  errno = 0;
  int32_t result = function(a0, a1, a2);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_ptr_i32_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, void *, void *, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  int32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, 0, v1, v2, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_to_unit(value v0, value v1, ocrab_entry entry) {
  void (*function)(void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  OCRAB_ENTER(entry, 0, v0);
  function(a0, a1);
  return ocrab_leave_unit(&call);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_to_unit_quick(value v0, value v1, ocrab_entry entry) {
  void (*function)(void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  function(a0, a1);
  return Val_unit;
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_i64_i64_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, int64_t, int64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int64_t a2 = Int64_val(v2);
  int64_t a3 = Int64_val(v3);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_u32_u32_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint32_t, uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i32_u32_u64_i32_ptr_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, uint32_t, uint64_t, int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  uint64_t a2 = Int64_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, 0, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_u32_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u32_i32_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint32_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_u32_u32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, uint32_t, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u32_u32_i32_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint32_t, uint32_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  uint32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  int32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i32_drop0(value v0, ocrab_entry entry) {
  int32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  value pointers[] = {v0};
  CAMLparamN(pointers, 1);
  CAMLlocal2(outcome, held);
  held = ocrab_take(pointers[0]);
  OCRAB_ENTER(entry, 0, pointers[0]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0));
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_rest_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, ...) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  struct ocrab_va va;
  ocrab_arrange(&va, "ww", v2, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_to_ptr(value v0, value v1, ocrab_entry entry) {
  void *(*function)(int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, 0, v1);
  return ocrab_leave_pointer(&call, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i32_to_ptr(value v0, ocrab_entry entry) {
  void *(*function)(int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, 0);
  return ocrab_leave_pointer(&call, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_to_i32_quick(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  int32_t result = function(a0, a1, a2);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_to_i32_quickcheck(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  errno = 0;
  int32_t result = function(a0, a1, a2);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_u64size_cell_to_i32_lend2to1(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *, uint64_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  uint64_t a3 = Long_val(v3);
  void *a4 = Ocrab_pointer_val(v4);
  value pointers[] = {v0, v1, v2, v4};
  CAMLparamN(pointers, 4);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, OCRAB_CELL(4), pointers[0], pointers[1], pointers[2], pointers[3]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
  ocrab_lend(pointers[1], pointers[2]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_ptr_to_ptr(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(void *, int32_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, 0, v0, v2);
  return ocrab_leave_pointer(&call, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_u64size_to_i64size(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, void *, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  uint64_t a3 = Long_val(v3);
  OCRAB_ENTER(entry, 0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_to_i64size(value v0, value v1, value v2, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_ptr_to_ptr_hold0(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(void *, uint64_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  value pointers[] = {v0, v2};
  CAMLparamN(pointers, 2);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, 0, pointers[0], pointers[1]);
  outcome = ocrab_leave_pointer(&call, function(a0, a1, a2));
  ocrab_hold(Ocrab_result(entry, outcome), pointers[0]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_i32_to_i32_fails_a27fbb6a7284(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v1);
  int32_t returned = function(a0, a1, a2);
  call.code = (intnat) returned;
  call.failure = returned != (int32_t) 0 && call.code != 1 ? OCRAB_CODE_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_i32_to_i32_quick(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int32_t result = function(a0, a1, a2);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_ptr_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, 0, v0, v1, v2, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_to_i64(value v0, value v1, ocrab_entry entry) {
  int64_t (*function)(int32_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int64, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_u64size_ptr_to_u64size_fails_83f38edcd5d4(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  uint64_t (*function)(void *, uint64_t, uint64_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  uint64_t a2 = Long_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v3);
  uint64_t returned = function(a0, a1, a2, a3);
  call.code = errno;
  call.failure = returned < (uint64_t) a2 && errno ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_unit_free0(value v0, ocrab_entry entry) {
  void (*function)(void *) = ocrab_find(entry);
  ocrab_refuse_owned(Ocrab_import(entry)->name, v0);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, 0, v0);
  function(a0);
  return ocrab_leave_unit(&call);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_unit_free0_quick(value v0, ocrab_entry entry) {
  void (*function)(void *) = ocrab_find(entry);
  ocrab_refuse_owned(Ocrab_import(entry)->name, v0);
  void *a0 = Ocrab_pointer_val(v0);
  function(a0);
  return Val_unit;
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_to_ptr(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, 0, v0, v1, v2);
  return ocrab_leave_pointer(&call, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_u32_ptr_ptr_i32_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, uint32_t, void *, void *, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  int32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, 0, v2, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i64_i32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, int64_t, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int64_t a1 = Int64_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_u64size_i32_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, void *, uint64_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  uint64_t a3 = Long_val(v3);
  int32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, 0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_to_i32exact(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int64, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i64_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, int64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int64_t a1 = Int64_val(v1);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_cell_to_i32_fails_125ff8edaf93(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, OCRAB_CELL(4) | OCRAB_JUDGED, v0, v1, v2, v3);
  int32_t returned = function(a0, a1, a2, a3);
  call.code = (intnat) returned;
  call.failure = returned != (int32_t) 0 ? OCRAB_GAI_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_u64_to_u64_fails_0af9478619f8(value v0, ocrab_entry entry) {
  uint64_t (*function)(uint64_t) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  OCRAB_ENTER(entry, OCRAB_JUDGED);
  uint64_t returned = function(a0);
  call.code = errno;
  call.failure = returned == (uint64_t) 0 && errno ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int64, returned);
}

OCRAB_SHARED value ocrab_libc__stub_u64_to_u64_quick(value v0, ocrab_entry entry) {
  uint64_t (*function)(uint64_t) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  uint64_t result = function(a0);
  return caml_copy_int64(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_to_ptr(value v0, value v1, ocrab_entry entry) {
  void *(*function)(void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  OCRAB_ENTER(entry, 0, v0);
  return ocrab_leave_pointer(&call, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_to_u32(value v0, ocrab_entry entry) {
  uint32_t (*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function());
}

OCRAB_SHARED value ocrab_libc__stub_to_u32_quick(value v0, ocrab_entry entry) {
  uint32_t (*function)(void) = ocrab_find(entry);
  uint32_t result = function();
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_to_u32_quickcheck(value v0, ocrab_entry entry) {
  uint32_t (*function)(void) = ocrab_find(entry);
  errno = 0;
  uint32_t result = function();
  if (result == (uint32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_cell_to_i32_lend1to0(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, void *, uint64_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  value pointers[] = {v0, v1, v3};
  CAMLparamN(pointers, 3);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, OCRAB_CELL(3), pointers[0], pointers[1], pointers[2]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
  ocrab_lend(pointers[0], pointers[1]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_u32_to_ptr_fails_154b39f4a45b(value v0, ocrab_entry entry) {
  void *(*function)(uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED);
  void *returned = function(a0);
  call.code = errno;
  call.failure = (returned == (void *) 0 || returned == (void *) -1) && errno && (call.code == 4 || call.code == 5 || call.code == 24 || call.code == 23 || call.code == 12 || call.code == 34 || call.code == 13) ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_u32_ptr_ptr_u64size_cell_to_i32_lend2to1(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(uint32_t, void *, void *, uint64_t, void *) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  uint64_t a3 = Long_val(v3);
  void *a4 = Ocrab_pointer_val(v4);
  value pointers[] = {v1, v2, v4};
  CAMLparamN(pointers, 3);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, OCRAB_CELL(3), pointers[0], pointers[1], pointers[2]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
  ocrab_lend(pointers[0], pointers[1]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_ptr_fails_154b39f4a45b(value v0, ocrab_entry entry) {
  void *(*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0);
  void *returned = function(a0);
  call.code = errno;
  call.failure = (returned == (void *) 0 || returned == (void *) -1) && errno && (call.code == 4 || call.code == 5 || call.code == 24 || call.code == 23 || call.code == 12 || call.code == 34 || call.code == 13) ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u32_ptr_ptr_to_i32_fails_0322dc71d6d4(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, uint32_t, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v2, v3);
  int32_t returned = function(a0, a1, a2, a3);
  call.code = errno ? errno : 34;
  call.failure = returned == (int32_t) -1 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_to_i64(value v0, ocrab_entry entry) {
  int64_t (*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int64, function());
}

OCRAB_SHARED value ocrab_libc__stub_cell_to_i32(value v0, ocrab_entry entry) {
  int32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_cell_ptr_ptr_to_i64size_freein0(value v0, value v1, value v2, ocrab_entry entry) {
  int64_t (*function)(void *, void *, void *) = ocrab_find(entry);
  ocrab_refuse_owned_target(Ocrab_import(entry)->name, v0);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, OCRAB_CELL(1), v0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_i32_to_ptr_lend2to1(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  void *(*function)(void *, void *, void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  value pointers[] = {v0, v1, v2};
  CAMLparamN(pointers, 3);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, 0, pointers[0], pointers[1], pointers[2]);
  outcome = ocrab_leave_pointer(&call, function(a0, a1, a2, a3));
  ocrab_lend(pointers[1], pointers[2]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u32_ptr_u32_ptr_u32_i32_to_i32_fails_125ff8edaf93_array(value *v, ocrab_entry entry) {
  int32_t (*function)(void *, uint32_t, void *, uint32_t, void *, uint32_t, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v[0]);
  uint32_t a1 = ocrab_narrow(Long_val(v[1]), 32, entry);
  void *a2 = Ocrab_pointer_val(v[2]);
  uint32_t a3 = ocrab_narrow(Long_val(v[3]), 32, entry);
  void *a4 = Ocrab_pointer_val(v[4]);
  uint32_t a5 = ocrab_narrow(Long_val(v[5]), 32, entry);
  int32_t a6 = ocrab_narrow(Long_val(v[6]), 32, entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v[0], v[2], v[4]);
  int32_t returned = function(a0, a1, a2, a3, a4, a5, a6);
  call.code = (intnat) returned;
  call.failure = returned != (int32_t) 0 ? OCRAB_GAI_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_u32_i32_to_ptr(value v0, value v1, ocrab_entry entry) {
  void *(*function)(uint32_t, int32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0);
  return ocrab_leave_pointer(&call, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_u32_i32_ptr_ptr_u64size_cell_ptr_to_i32_lend3to2_array(value *v, ocrab_entry entry) {
  int32_t (*function)(uint32_t, int32_t, void *, void *, uint64_t, void *, void *) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v[0]), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v[1]), 32, entry);
  void *a2 = Ocrab_pointer_val(v[2]);
  void *a3 = Ocrab_pointer_val(v[3]);
  uint64_t a4 = Long_val(v[4]);
  void *a5 = Ocrab_pointer_val(v[5]);
  void *a6 = Ocrab_pointer_val(v[6]);
  value pointers[] = {v[2], v[3], v[5], v[6]};
  CAMLparamN(pointers, 4);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, OCRAB_CELL(3), pointers[0], pointers[1], pointers[2], pointers[3]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4, a5, a6));
  ocrab_lend(pointers[0], pointers[1]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_u64size_cell_ptr_to_i32_lend2to1_array(value *v, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *, uint64_t, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v[0]);
  void *a1 = Ocrab_pointer_val(v[1]);
  void *a2 = Ocrab_pointer_val(v[2]);
  uint64_t a3 = Long_val(v[3]);
  void *a4 = Ocrab_pointer_val(v[4]);
  void *a5 = Ocrab_pointer_val(v[5]);
  value pointers[] = {v[0], v[1], v[2], v[4], v[5]};
  CAMLparamN(pointers, 5);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, OCRAB_CELL(4), pointers[0], pointers[1], pointers[2], pointers[3], pointers[4]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4, a5));
  ocrab_lend(pointers[1], pointers[2]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_cell_ptr_to_i32_lend1to0(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(void *, void *, uint64_t, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  void *a4 = Ocrab_pointer_val(v4);
  value pointers[] = {v0, v1, v3, v4};
  CAMLparamN(pointers, 4);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, OCRAB_CELL(3), pointers[0], pointers[1], pointers[2], pointers[3]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
  ocrab_lend(pointers[0], pointers[1]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_ptr_ptr_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, void *, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, 0, v1, v2, v3, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_u32_u32wide_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint32_t, uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Int64_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_u32_u32wide_to_i32_quick(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint32_t, uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Int64_val(v1), 32, entry);
  int32_t result = function(a0, a1);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_u32_u32wide_to_i32_quickcheck(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint32_t, uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Int64_val(v1), 32, entry);
  errno = 0;
  int32_t result = function(a0, a1);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_to_ptr_fails_154b39f4a45b(value v0, ocrab_entry entry) {
  void *(*function)(int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED);
  void *returned = function(a0);
  call.code = errno;
  call.failure = (returned == (void *) 0 || returned == (void *) -1) && errno && (call.code == 4 || call.code == 5 || call.code == 24 || call.code == 23 || call.code == 12 || call.code == 34 || call.code == 13) ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_u32_to_i64size(value v0, value v1, value v2, ocrab_entry entry) {
  int64_t (*function)(void *, uint64_t, uint32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_u32_ptr_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint32_t, void *) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_u32_ptr_to_i32_quick(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint32_t, void *) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t result = function(a0, a1);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_u32_ptr_to_i32_quickcheck(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint32_t, void *) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  errno = 0;
  int32_t result = function(a0, a1);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_ptr_fails_154b39f4a45b(value v0, value v1, ocrab_entry entry) {
  void *(*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v1);
  void *returned = function(a0, a1);
  call.code = errno;
  call.failure = (returned == (void *) 0 || returned == (void *) -1) && errno && (call.code == 4 || call.code == 5 || call.code == 24 || call.code == 23 || call.code == 12 || call.code == 34 || call.code == 13) ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_to_ptr_fails_154b39f4a45b(value v0, value v1, ocrab_entry entry) {
  void *(*function)(int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v1);
  void *returned = function(a0, a1);
  call.code = errno;
  call.failure = (returned == (void *) 0 || returned == (void *) -1) && errno && (call.code == 4 || call.code == 5 || call.code == 24 || call.code == 23 || call.code == 12 || call.code == 34 || call.code == 13) ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_i32_ptr_ptr_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, 0, v3, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_i32_ptr_ptr_to_i32_nonblocking(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  void *a4 = Ocrab_pointer_val(v4);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_u64size_to_i64size(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(void *, void *, void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  uint64_t a3 = Long_val(v3);
  OCRAB_ENTER(entry, 0, v0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_to_i32_array(value *v, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v[0]);
  int32_t a1 = ocrab_narrow(Long_val(v[1]), 32, entry);
  OCRAB_ENTER(entry, 0, v[0]);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

static value ocrab_libc__run_ptr_i32_to_i32(value closure, void *data, struct ocrab_call *call) {
  CAMLparam1(closure);
  CAMLlocalN(v, 2);
  struct ocrab_words *frame = data;
  v[0] = ocrab_copy_pointer(call, (void *) frame->a0);
  v[1] = ocrab_copy_int((int32_t) frame->a1);
  value result = caml_callbackN(closure, 2, v);
  frame->result = (intptr_t) (int32_t) ocrab_narrow(Long_val(result), 32, OCRAB_CLOSURE);
  CAMLreturn(result);
}
static const struct ocrab_signature ocrab_libc__signature_ptr_i32_to_i32 = {2, ocrab_libc__stub_ptr_i32_to_i32_array, ocrab_libc__run_ptr_i32_to_i32, &ocrab_word_pool};
value ocrab_libc__getsignature_ptr_i32_to_i32(value unit) {
  return caml_copy_nativeint((intnat) &ocrab_libc__signature_ptr_i32_to_i32);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_fn_ptr_i32_to_i32_end_ptr_to_i32_fails_579879e560d4(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = ocrab_fn_val(v2, &ocrab_libc__signature_ptr_i32_to_i32);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v3);
  int32_t returned = function(a0, a1, a2, a3);
  call.code = (intnat) returned;
  call.failure = returned != (int32_t) 0 ? OCRAB_CODE_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_cell_ptr_cell_ptr_to_u64size(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  uint64_t (*function)(void *, void *, void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, OCRAB_CELL(2) | OCRAB_CELL(4), v0, v1, v2, v3, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_u32_ptr_to_ptr_fails_18e1e2126603(value v0, value v1, ocrab_entry entry) {
  void *(*function)(uint32_t, void *) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v1);
  void *returned = function(a0, a1);
  call.code = errno;
  call.failure = returned == (void *) 0 ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_to_ptr_fails_18e1e2126603(value v0, ocrab_entry entry) {
  void *(*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED);
  void *returned = function();
  call.code = errno;
  call.failure = returned == (void *) 0 ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_u32_fails_0af9478619f8(value v0, ocrab_entry entry) {
  uint32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0);
  uint32_t returned = function(a0);
  call.code = errno;
  call.failure = returned == (uint32_t) 0 && errno ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_i32_u64_rest_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, uint64_t, ...) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint64_t a1 = Int64_val(v1);
  struct ocrab_va va;
  ocrab_arrange(&va, "wl", v2, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_u64_u64_i32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(uint64_t, uint64_t, int32_t) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  uint64_t a1 = Int64_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_to_i32_fails_5f47132875c1(value v0, ocrab_entry entry) {
  int32_t (*function)(int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED);
  int32_t returned = function(a0);
  call.code = errno;
  call.failure = returned == (int32_t) 0 && errno && call.code == 9 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i64_to_i64(value v0, ocrab_entry entry) {
  int64_t (*function)(int64_t) = ocrab_find(entry);
  int64_t a0 = Int64_val(v0);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int64, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_i64_to_i64_quick(value v0, ocrab_entry entry) {
  int64_t (*function)(int64_t) = ocrab_find(entry);
  int64_t a0 = Int64_val(v0);
  int64_t result = function(a0);
  return caml_copy_int64(result);
}

OCRAB_SHARED value ocrab_libc__stub_i64_to_i64_quickcheck(value v0, ocrab_entry entry) {
  int64_t (*function)(int64_t) = ocrab_find(entry);
  int64_t a0 = Int64_val(v0);
  errno = 0;
  int64_t result = function(a0);
  if (result == (int64_t) -1) ocrab_check_errno(entry);
  return caml_copy_int64(result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_ptr_i32_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t, void *, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  int32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, 0, v1, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_ptr_to_i32_retain1(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  value pointers[] = {v1, v3};
  CAMLparamN(pointers, 2);
  CAMLlocal2(outcome, held);
  ocrab_retain(pointers[0]);
  OCRAB_ENTER(entry, 0, pointers[0], pointers[1]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_to_i64size(value v0, value v1, value v2, ocrab_entry entry) {
  int64_t (*function)(void *, void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  OCRAB_ENTER(entry, 0, v0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_i64_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, int64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int64_t a2 = Int64_val(v2);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_to_i64_quick(value v0, ocrab_entry entry) {
  int64_t (*function)(void) = ocrab_find(entry);
  int64_t result = function();
  return caml_copy_int64(result);
}

OCRAB_SHARED value ocrab_libc__stub_to_i64_quickcheck(value v0, ocrab_entry entry) {
  int64_t (*function)(void) = ocrab_find(entry);
  errno = 0;
  int64_t result = function();
  if (result == (int64_t) -1) ocrab_check_errno(entry);
  return caml_copy_int64(result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_i64_i32_to_i64(value v0, value v1, value v2, ocrab_entry entry) {
  int64_t (*function)(int32_t, int64_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int64_t a1 = Int64_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int64, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_u64size_i32_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *, uint64_t, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  uint64_t a3 = Long_val(v3);
  int32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, 0, v0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_i32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_fn_to_unit_end_i32_rest_to_unit(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  void (*function)(void *, void *, int32_t, ...) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = ocrab_fn_val(v1, &ocrab_libc__signature_to_unit);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  struct ocrab_va va;
  ocrab_arrange(&va, "www", v3, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v0, v3);
  function(a0, a1, a2, OCRAB_VA(va));
  return ocrab_leave_unit(&call);
}

typedef struct { int32_t m0; int32_t m1; int32_t m2; int32_t m3; int32_t m4; int32_t m5; int32_t m6; int32_t m7; int32_t m8; int32_t m9; } ocrab_libc__type_mallinfo_33cf90aa95ff;
_Static_assert(sizeof(ocrab_libc__type_mallinfo_33cf90aa95ff) == 40, "the size in Rust");

OCRAB_SHARED value ocrab_libc__stub_to_mallinfo_33cf90aa95ff(value v0, ocrab_entry entry) {
  ocrab_libc__type_mallinfo_33cf90aa95ff (*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, 0);
  ocrab_libc__type_mallinfo_33cf90aa95ff result = function();
  return ocrab_leave_bytes(&call, &result, 40, 4);
}

typedef struct { uint64_t m0; uint64_t m1; uint64_t m2; uint64_t m3; uint64_t m4; uint64_t m5; uint64_t m6; uint64_t m7; uint64_t m8; uint64_t m9; } ocrab_libc__type_mallinfo2_5066127f26cc;
_Static_assert(sizeof(ocrab_libc__type_mallinfo2_5066127f26cc) == 80, "the size in Rust");

OCRAB_SHARED value ocrab_libc__stub_to_mallinfo2_5066127f26cc(value v0, ocrab_entry entry) {
  ocrab_libc__type_mallinfo2_5066127f26cc (*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, 0);
  ocrab_libc__type_mallinfo2_5066127f26cc result = function();
  return ocrab_leave_bytes(&call, &result, 80, 8);
}

OCRAB_SHARED value ocrab_libc__stub_u64size_to_ptr(value v0, ocrab_entry entry) {
  void *(*function)(uint64_t) = ocrab_find(entry);
  uint64_t a0 = Long_val(v0);
  OCRAB_ENTER(entry, 0);
  return ocrab_leave_pointer(&call, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_u64size_to_i32(value v0, ocrab_entry entry) {
  int32_t (*function)(uint64_t) = ocrab_find(entry);
  uint64_t a0 = Long_val(v0);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_u64size_free0(value v0, ocrab_entry entry) {
  uint64_t (*function)(void *) = ocrab_find(entry);
  ocrab_refuse_owned(Ocrab_import(entry)->name, v0);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_u64size_free0_quick(value v0, ocrab_entry entry) {
  uint64_t (*function)(void *) = ocrab_find(entry);
  ocrab_refuse_owned(Ocrab_import(entry)->name, v0);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t result = function(a0);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_u64size_free0_quickcheck(value v0, ocrab_entry entry) {
  uint64_t (*function)(void *) = ocrab_find(entry);
  ocrab_refuse_owned(Ocrab_import(entry)->name, v0);
  void *a0 = Ocrab_pointer_val(v0);
  errno = 0;
  uint64_t result = function(a0);
  if (result == (uint64_t) -1) ocrab_check_errno(entry);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_to_i32_fails_c8b686ab7d12(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED);
  int32_t returned = function(a0, a1);
  call.code = errno ? errno : 22;
  call.failure = returned == (int32_t) 0 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_i32_u64size_to_ptr(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  void *(*function)(void *, void *, int32_t, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  uint64_t a3 = Long_val(v3);
  OCRAB_ENTER(entry, 0, v0, v1);
  return ocrab_leave_pointer(&call, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_u64size_to_ptr(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(void *, int32_t, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  uint64_t a2 = Long_val(v2);
  OCRAB_ENTER(entry, 0, v0);
  return ocrab_leave_pointer(&call, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  OCRAB_ENTER(entry, 0, v0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_to_i32_quick(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  int32_t result = function(a0, a1, a2);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_to_i32_quickcheck(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  errno = 0;
  int32_t result = function(a0, a1, a2);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_to_ptr(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(void *, void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  OCRAB_ENTER(entry, 0, v0, v1);
  return ocrab_leave_pointer(&call, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_ptr_u64size_to_ptr(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  void *(*function)(void *, uint64_t, void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  uint64_t a3 = Long_val(v3);
  OCRAB_ENTER(entry, 0, v0, v2);
  return ocrab_leave_pointer(&call, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_ptr_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, 0, v0, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u32_u64_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, uint32_t, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  uint64_t a2 = Int64_val(v2);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u32_u64_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint32_t, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  uint64_t a3 = Int64_val(v3);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_i32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i64_fails_9da730c6d17d(value v0, ocrab_entry entry) {
  int64_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0);
  int64_t returned = function(a0);
  call.code = errno;
  call.failure = returned == (int64_t) -1 && errno && (call.code == 75 || call.code == 22) ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int64, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_u32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t, uint32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_i32_i32_i32_i64_to_ptr_array(value *v, ocrab_entry entry) {
  void *(*function)(void *, uint64_t, int32_t, int32_t, int32_t, int64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v[0]);
  uint64_t a1 = Long_val(v[1]);
  int32_t a2 = ocrab_narrow(Long_val(v[2]), 32, entry);
  int32_t a3 = ocrab_narrow(Long_val(v[3]), 32, entry);
  int32_t a4 = ocrab_narrow(Long_val(v[4]), 32, entry);
  int64_t a5 = Int64_val(v[5]);
  OCRAB_ENTER(entry, 0, v[0]);
  return ocrab_leave_pointer(&call, function(a0, a1, a2, a3, a4, a5));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_u64_ptr_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *, uint64_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  uint64_t a3 = Int64_val(v3);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, 0, v0, v1, v2, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u32_ptr_u64size_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint32_t, void *, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  uint64_t a4 = Long_val(v4);
  OCRAB_ENTER(entry, 0, v1, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_ptr_u32_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t, void *, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  uint32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, 0, v1, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_rest_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, ...) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  struct ocrab_va va;
  ocrab_arrange(&va, "ww", v2, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v0, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_ptr_to_i64size(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, 0, v1, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_u32_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint64_t, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  uint32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_ptr_ptr_to_i64size(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, 0, v1, v3, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_u32_ptr_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint64_t, uint32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  uint32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, 0, v1, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_u64size_i32_rest_to_ptr(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  void *(*function)(void *, uint64_t, uint64_t, int32_t, ...) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  uint64_t a2 = Long_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  struct ocrab_va va;
  ocrab_arrange(&va, "wllw", v4, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v0, v4);
  return ocrab_leave_pointer(&call, function(a0, a1, a2, a3, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_ptr_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, 0, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32exact_i32_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow_exact(Int64_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_i64_i32_to_i64size(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, int64_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  int64_t a3 = Int64_val(v3);
  int32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_i32_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint64_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_to_ptr(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, 0, v1, v2);
  return ocrab_leave_pointer(&call, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32exact_to_ptr(value v0, ocrab_entry entry) {
  void *(*function)(int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow_exact(Int64_val(v0), 32, entry);
  OCRAB_ENTER(entry, 0);
  return ocrab_leave_pointer(&call, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_i32exact_ptr_to_ptr(value v0, value v1, ocrab_entry entry) {
  void *(*function)(int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow_exact(Int64_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, 0, v1);
  return ocrab_leave_pointer(&call, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_cell_ptr_to_ptr_hold0_hold1(value v0, value v1, ocrab_entry entry) {
  void *(*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  value pointers[] = {v0, v1};
  CAMLparamN(pointers, 2);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, OCRAB_CELL(1), pointers[0], pointers[1]);
  outcome = ocrab_leave_pointer(&call, function(a0, a1));
  ocrab_hold(Ocrab_result(entry, outcome), pointers[0]);
  ocrab_hold(Ocrab_result(entry, outcome), pointers[1]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_rest_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t, ...) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  struct ocrab_va va;
  ocrab_arrange(&va, "www", v3, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v1, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_i32_to_unit_holdlast0(value v0, value v1, value v2, ocrab_entry entry) {
  void (*function)(void *, int32_t, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  value pointers[] = {v0};
  CAMLparamN(pointers, 1);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, 0, pointers[0]);
  function(a0, a1, a2);
  outcome = ocrab_leave_unit(&call);
  ocrab_hold_last(Ocrab_import(entry)->name, pointers[0]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_ptr_ptr_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, 0, v0, v1, v2, v3, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_to_i64(value v0, value v1, ocrab_entry entry) {
  int64_t (*function)(void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int64, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_u64_to_i32(value v0, ocrab_entry entry) {
  int32_t (*function)(uint64_t) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64_i32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Int64_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64_i32_to_i32_nonblocking(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Int64_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i64_i64_i32_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, int64_t, int64_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int64_t a1 = Int64_val(v1);
  int64_t a2 = Int64_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i64_i64_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, int64_t, int64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int64_t a1 = Int64_val(v1);
  int64_t a2 = Int64_val(v2);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_cell_u64size_u64size_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  uint64_t a2 = Long_val(v2);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_ptr_ptr_ptr_to_i32_array(value *v, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *, void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v[0]);
  void *a1 = Ocrab_pointer_val(v[1]);
  void *a2 = Ocrab_pointer_val(v[2]);
  void *a3 = Ocrab_pointer_val(v[3]);
  void *a4 = Ocrab_pointer_val(v[4]);
  void *a5 = Ocrab_pointer_val(v[5]);
  OCRAB_ENTER(entry, 0, v[0], v[1], v[2], v[3], v[4], v[5]);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4, a5));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_to_i32_quick(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t result = function(a0, a1);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_i32_to_i32_quick(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int32_t result = function(a0, a1, a2);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_ptr_i32_u32_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, void *, int32_t, uint32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  uint32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, 0, v0, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_ptr_i32_u32_to_i32_quick(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, void *, int32_t, uint32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  uint32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  int32_t result = function(a0, a1, a2, a3, a4);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i16_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, int16_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int16_t a1 = ocrab_narrow(Long_val(v1), 16, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i16_to_i32_quick(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, int16_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int16_t a1 = ocrab_narrow(Long_val(v1), 16, entry);
  int32_t result = function(a0, a1);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64_ptr_ptr_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Int64_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, 0, v0, v2, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64_ptr_ptr_to_i32_nonblocking(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Int64_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_rest_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, ...) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  struct ocrab_va va;
  ocrab_arrange(&va, "w", v1, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_i64_to_i64size(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, int64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  int64_t a3 = Int64_val(v3);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_i64_to_i64size_nonblocking(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, int64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  int64_t a3 = Int64_val(v3);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_i64_to_i64size(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, int32_t, int64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int64_t a3 = Int64_val(v3);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_i64_to_i64size_nonblocking(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, int32_t, int64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int64_t a3 = Int64_val(v3);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_i64_i32_to_i64size(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, int32_t, int64_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int64_t a3 = Int64_val(v3);
  int32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_i64_i32_to_i64size_nonblocking(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, int32_t, int64_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int64_t a3 = Int64_val(v3);
  int32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_rest_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, ...) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  struct ocrab_va va;
  ocrab_arrange(&va, "w", v1, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_i32_u32_ptr_ptr_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, uint32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, 0, v2, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64_ptr_u64_u64_to_i64size_array(value *v, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, void *, uint64_t, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v[0]), 32, entry);
  void *a1 = Ocrab_pointer_val(v[1]);
  uint64_t a2 = Int64_val(v[2]);
  void *a3 = Ocrab_pointer_val(v[3]);
  uint64_t a4 = Int64_val(v[4]);
  uint64_t a5 = Int64_val(v[5]);
  OCRAB_ENTER(entry, 0, v[1], v[3]);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4, a5));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_ptr_ptr_ptr_to_i32_array(value *v, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, void *, void *, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v[0]), 32, entry);
  void *a1 = Ocrab_pointer_val(v[1]);
  void *a2 = Ocrab_pointer_val(v[2]);
  void *a3 = Ocrab_pointer_val(v[3]);
  void *a4 = Ocrab_pointer_val(v[4]);
  void *a5 = Ocrab_pointer_val(v[5]);
  OCRAB_ENTER(entry, 0, v[1], v[2], v[3], v[4], v[5]);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4, a5));
}

OCRAB_SHARED value ocrab_libc__stub_fn_to_unit_end_fn_to_unit_end_fn_to_unit_end_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *) = ocrab_find(entry);
  void *a0 = ocrab_fn_val(v0, &ocrab_libc__signature_to_unit);
  void *a1 = ocrab_fn_val(v1, &ocrab_libc__signature_to_unit);
  void *a2 = ocrab_fn_val(v2, &ocrab_libc__signature_to_unit);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_ptr_to_i32_quick(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  int32_t result = function(a0, a1, a2);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_cell_ptr_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, OCRAB_CELL(2), v0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_to_i32_quick(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  int32_t result = function(a0, a1);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_to_i32_retain1(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  value pointers[] = {v0, v1};
  CAMLparamN(pointers, 2);
  CAMLlocal2(outcome, held);
  ocrab_retain(pointers[1]);
  OCRAB_ENTER(entry, 0, pointers[0], pointers[1]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, uint32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i32_fails_52edb4b85b21(value v0, ocrab_entry entry) {
  int32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0);
  int32_t returned = function(a0);
  call.code = (intnat) returned;
  call.failure = returned == (int32_t) 22 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_ptr_array(value *v, ocrab_entry entry) {
  void *(*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v[0]);
  OCRAB_ENTER(entry, 0, v[0]);
  return ocrab_leave_pointer(&call, function(a0));
}

static value ocrab_libc__run_ptr_to_ptr(value closure, void *data, struct ocrab_call *call) {
  CAMLparam1(closure);
  CAMLlocalN(v, 1);
  struct ocrab_words *frame = data;
  v[0] = ocrab_copy_pointer(call, (void *) frame->a0);
  value result = caml_callbackN(closure, 1, v);
  frame->result = (intptr_t) (void *) Ocrab_pointer_val(result);
  CAMLreturn(result);
}
static const struct ocrab_signature ocrab_libc__signature_ptr_to_ptr = {1, ocrab_libc__stub_ptr_to_ptr_array, ocrab_libc__run_ptr_to_ptr, &ocrab_word_pool};
value ocrab_libc__getsignature_ptr_to_ptr(value unit) {
  return caml_copy_nativeint((intnat) &ocrab_libc__signature_ptr_to_ptr);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_fn_ptr_to_ptr_end_ptr_to_i32_thread2_retain3(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *, void *) = ocrab_find(entry);
  ocrab_require_threads(Ocrab_import(entry)->name, v2);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = ocrab_fn_val(v2, &ocrab_libc__signature_ptr_to_ptr);
  void *a3 = Ocrab_pointer_val(v3);
  value pointers[] = {v0, v1, v3};
  CAMLparamN(pointers, 3);
  CAMLlocal2(outcome, held);
  ocrab_retain(pointers[2]);
  OCRAB_ENTER(entry, 0, pointers[0], pointers[1], pointers[2]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_u64_u64_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint64_t, uint64_t) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  uint64_t a1 = Int64_val(v1);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_u64_u64_to_i32_quick(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint64_t, uint64_t) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  uint64_t a1 = Int64_val(v1);
  int32_t result = function(a0, a1);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_u64_u64_to_i32_quickcheck(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint64_t, uint64_t) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  uint64_t a1 = Int64_val(v1);
  errno = 0;
  int32_t result = function(a0, a1);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_never(value v0, ocrab_entry entry) {
  void (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, 0, v0);
  function(a0);
  return ocrab_leave_never(&call);
}

OCRAB_SHARED value ocrab_libc__stub_u64_u64size_ptr_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(uint64_t, uint64_t, void *) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  uint64_t a1 = Long_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, 0, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_u64_ptr_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint64_t, void *) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_u64_ptr_u64size_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(uint64_t, void *, uint64_t) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_u64_ptr_ptr_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(uint64_t, void *, void *) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, 0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_u32wide_to_ptr(value v0, ocrab_entry entry) {
  void *(*function)(uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Int64_val(v0), 32, entry);
  OCRAB_ENTER(entry, 0);
  return ocrab_leave_pointer(&call, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_u64_cell_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint64_t, void *) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_unit_array(value *v, ocrab_entry entry) {
  void (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v[0]);
  OCRAB_ENTER(entry, 0, v[0]);
  function(a0);
  return ocrab_leave_unit(&call);
}

static value ocrab_libc__run_ptr_to_unit(value closure, void *data, struct ocrab_call *call) {
  CAMLparam1(closure);
  CAMLlocalN(v, 1);
  struct ocrab_words *frame = data;
  v[0] = ocrab_copy_pointer(call, (void *) frame->a0);
  value result = caml_callbackN(closure, 1, v);
  CAMLreturn(result);
}
static const struct ocrab_signature ocrab_libc__signature_ptr_to_unit = {1, ocrab_libc__stub_ptr_to_unit_array, ocrab_libc__run_ptr_to_unit, &ocrab_word_pool};
value ocrab_libc__getsignature_ptr_to_unit(value unit) {
  return caml_copy_nativeint((intnat) &ocrab_libc__signature_ptr_to_unit);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_fn_ptr_to_unit_end_to_i32_thread1(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, void *) = ocrab_find(entry);
  ocrab_require_threads(Ocrab_import(entry)->name, v1);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = ocrab_fn_val(v1, &ocrab_libc__signature_ptr_to_unit);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_u32wide_to_i32(value v0, ocrab_entry entry) {
  int32_t (*function)(uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Int64_val(v0), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_u64_i32_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint64_t, int32_t) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_fn_to_unit_end_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = ocrab_fn_val(v1, &ocrab_libc__signature_to_unit);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_to_u64(value v0, ocrab_entry entry) {
  uint64_t (*function)(void) = ocrab_find(entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int64, function());
}

OCRAB_SHARED value ocrab_libc__stub_to_u64_quick(value v0, ocrab_entry entry) {
  uint64_t (*function)(void) = ocrab_find(entry);
  uint64_t result = function();
  return caml_copy_int64(result);
}

OCRAB_SHARED value ocrab_libc__stub_to_u64_quickcheck(value v0, ocrab_entry entry) {
  uint64_t (*function)(void) = ocrab_find(entry);
  errno = 0;
  uint64_t result = function();
  if (result == (uint64_t) -1) ocrab_check_errno(entry);
  return caml_copy_int64(result);
}

OCRAB_SHARED value ocrab_libc__stub_u64_i32_ptr_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(uint64_t, int32_t, void *) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, 0, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_u32wide_ptr_to_i32_retain1(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint32_t, void *) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Int64_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  value pointers[] = {v1};
  CAMLparamN(pointers, 1);
  CAMLlocal2(outcome, held);
  ocrab_retain(pointers[0]);
  OCRAB_ENTER(entry, 0, pointers[0]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
  CAMLreturn(outcome);
}

typedef struct { void *m0; } ocrab_libc__type_sigval_0ae29b40f51c;
_Static_assert(sizeof(ocrab_libc__type_sigval_0ae29b40f51c) == 8, "the size in Rust");

OCRAB_SHARED value ocrab_libc__stub_u64_i32_sigval_0ae29b40f51c_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(uint64_t, int32_t, ocrab_libc__type_sigval_0ae29b40f51c) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  ocrab_libc__type_sigval_0ae29b40f51c a2 = Ocrab_bytes_val(ocrab_libc__type_sigval_0ae29b40f51c, v2);
  OCRAB_ENTER(entry, 0, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_u64_cell_ptr_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(uint64_t, void *, void *) = ocrab_find(entry);
  uint64_t a0 = Int64_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, OCRAB_CELL(1), v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_u32_rest_to_i64(value v0, value v1, ocrab_entry entry) {
  int64_t (*function)(uint32_t, ...) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  struct ocrab_va va;
  ocrab_arrange(&va, "w", v1, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v1);
  return OCRAB_LEAVE(ocrab_leave_int64, function(a0, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_i32_to_ptr_fails_18e1e2126603(value v0, ocrab_entry entry) {
  void *(*function)(int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED);
  void *returned = function(a0);
  call.code = errno;
  call.failure = returned == (void *) 0 ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_i32_retain0(value v0, ocrab_entry entry) {
  int32_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  value pointers[] = {v0};
  CAMLparamN(pointers, 1);
  CAMLlocal2(outcome, held);
  ocrab_retain(pointers[0]);
  OCRAB_ENTER(entry, 0, pointers[0]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0));
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_u64size_fn_ptr_ptr_to_i32_end_to_unit(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  void (*function)(void *, uint64_t, uint64_t, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  uint64_t a2 = Long_val(v2);
  void *a3 = ocrab_fn_val(v3, &ocrab_libc__signature_ptr_ptr_to_i32);
  OCRAB_ENTER(entry, 0, v0);
  function(a0, a1, a2, a3);
  return ocrab_leave_unit(&call);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_to_i32_array(value *v, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v[0]);
  void *a1 = Ocrab_pointer_val(v[1]);
  void *a2 = Ocrab_pointer_val(v[2]);
  OCRAB_ENTER(entry, 0, v[0], v[1], v[2]);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

static value ocrab_libc__run_ptr_ptr_ptr_to_i32(value closure, void *data, struct ocrab_call *call) {
  CAMLparam1(closure);
  CAMLlocalN(v, 3);
  struct ocrab_words *frame = data;
  v[0] = ocrab_copy_pointer(call, (void *) frame->a0);
  v[1] = ocrab_copy_pointer(call, (void *) frame->a1);
  v[2] = ocrab_copy_pointer(call, (void *) frame->a2);
  value result = caml_callbackN(closure, 3, v);
  frame->result = (intptr_t) (int32_t) ocrab_narrow(Long_val(result), 32, OCRAB_CLOSURE);
  CAMLreturn(result);
}
static const struct ocrab_signature ocrab_libc__signature_ptr_ptr_ptr_to_i32 = {3, ocrab_libc__stub_ptr_ptr_ptr_to_i32_array, ocrab_libc__run_ptr_ptr_ptr_to_i32, &ocrab_word_pool};
value ocrab_libc__getsignature_ptr_ptr_ptr_to_i32(value unit) {
  return caml_copy_nativeint((intnat) &ocrab_libc__signature_ptr_ptr_ptr_to_i32);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_u64size_fn_ptr_ptr_ptr_to_i32_end_ptr_to_unit(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  void (*function)(void *, uint64_t, uint64_t, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  uint64_t a2 = Long_val(v2);
  void *a3 = ocrab_fn_val(v3, &ocrab_libc__signature_ptr_ptr_ptr_to_i32);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, 0, v0, v4);
  function(a0, a1, a2, a3, a4);
  return ocrab_leave_unit(&call);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_ptr_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, 0, v1, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_to_i64size_nonblocking(value v0, value v1, value v2, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i64_u64size_to_i64size(value v0, value v1, value v2, ocrab_entry entry) {
  int64_t (*function)(int32_t, int64_t, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int64_t a1 = Int64_val(v1);
  uint64_t a2 = Long_val(v2);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_cell_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, OCRAB_CELL(3), v0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_to_i64size(value v0, value v1, value v2, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_to_i64size_nonblocking(value v0, value v1, value v2, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_to_ptr_free0(value v0, value v1, ocrab_entry entry) {
  void *(*function)(void *, uint64_t) = ocrab_find(entry);
  ocrab_refuse_owned(Ocrab_import(entry)->name, v0);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  OCRAB_ENTER(entry, 0, v0);
  return ocrab_leave_pointer(&call, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_u64size_to_ptr_free0(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(void *, uint64_t, uint64_t) = ocrab_find(entry);
  ocrab_refuse_owned(Ocrab_import(entry)->name, v0);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  uint64_t a2 = Long_val(v2);
  OCRAB_ENTER(entry, 0, v0);
  return ocrab_leave_pointer(&call, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_i32_to_i64size(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_i32_to_i64size_nonblocking(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_i32_ptr_ptr_to_i64size_array(value *v, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v[0]), 32, entry);
  void *a1 = Ocrab_pointer_val(v[1]);
  uint64_t a2 = Long_val(v[2]);
  int32_t a3 = ocrab_narrow(Long_val(v[3]), 32, entry);
  void *a4 = Ocrab_pointer_val(v[4]);
  void *a5 = Ocrab_pointer_val(v[5]);
  OCRAB_ENTER(entry, 0, v[1], v[4], v[5]);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4, a5));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_i32_ptr_ptr_to_i64size_nonblocking_array(value *v, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v[0]), 32, entry);
  void *a1 = Ocrab_pointer_val(v[1]);
  uint64_t a2 = Long_val(v[2]);
  int32_t a3 = ocrab_narrow(Long_val(v[3]), 32, entry);
  void *a4 = Ocrab_pointer_val(v[4]);
  void *a5 = Ocrab_pointer_val(v[5]);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3, a4, a5));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u32_i32_ptr_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint32_t, int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, 0, v1, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u32_i32_ptr_to_i32_nonblocking(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint32_t, int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  void *a4 = Ocrab_pointer_val(v4);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_i32_to_i32_fails_579879e560d4(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v1);
  int32_t returned = function(a0, a1, a2);
  call.code = (intnat) returned;
  call.failure = returned != (int32_t) 0 ? OCRAB_CODE_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_ptr_u64size_to_u64size(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  uint64_t (*function)(int32_t, void *, void *, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  uint64_t a3 = Long_val(v3);
  OCRAB_ENTER(entry, 0, v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_ptr_i32_to_i32_fails_579879e560d4(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(void *, void *, uint64_t, void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  int32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v1, v3);
  int32_t returned = function(a0, a1, a2, a3, a4);
  call.code = (intnat) returned;
  call.failure = returned != (int32_t) 0 ? OCRAB_CODE_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_i32_u64size_i32_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t, int32_t, uint64_t, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  uint64_t a3 = Long_val(v3);
  int32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i64_to_ptr(value v0, ocrab_entry entry) {
  void *(*function)(int64_t) = ocrab_find(entry);
  int64_t a0 = Int64_val(v0);
  OCRAB_ENTER(entry, 0);
  return ocrab_leave_pointer(&call, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_i32_u64size_ptr_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, uint64_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint64_t a1 = Long_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, 0, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_u64size_ptr_to_i32_quick(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, uint64_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint64_t a1 = Long_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  int32_t result = function(a0, a1, a2);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_u64size_ptr_to_i32_quickcheck(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, uint64_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint64_t a1 = Long_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  errno = 0;
  int32_t result = function(a0, a1, a2);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i64_to_unit(value v0, value v1, ocrab_entry entry) {
  void (*function)(void *, int64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int64_t a1 = Int64_val(v1);
  OCRAB_ENTER(entry, 0, v0);
  function(a0, a1);
  return ocrab_leave_unit(&call);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_u32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, uint32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_rest_to_ptr(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(void *, int32_t, ...) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  struct ocrab_va va;
  ocrab_arrange(&va, "ww", v2, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v0, v2);
  return ocrab_leave_pointer(&call, function(a0, a1, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_i32_rest_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, int32_t, ...) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  struct ocrab_va va;
  ocrab_arrange(&va, "www", v3, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_i32exact_i32_i32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow_exact(Int64_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_i32_to_i64size_retain1if3has67108864(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, int32_t) = ocrab_find(entry);
  if (ocrab_narrow(Long_val(v3), 32, entry) & 67108864) {
    CAMLparam0();
    CAMLxparam1(v0);
    CAMLxparam1(v1);
    CAMLxparam1(v2);
    CAMLxparam1(v3);
    ocrab_retain(v1);
    CAMLdrop;
  }
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_i32_to_i64size_retain1if3has67108864_nonblocking(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, int32_t) = ocrab_find(entry);
  if (ocrab_narrow(Long_val(v3), 32, entry) & 67108864) {
    CAMLparam0();
    CAMLxparam1(v0);
    CAMLxparam1(v1);
    CAMLxparam1(v2);
    CAMLxparam1(v3);
    ocrab_retain(v1);
    CAMLdrop;
  }
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_ptr_u64size_to_i64size(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, int32_t, void *, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  uint64_t a3 = Long_val(v3);
  OCRAB_ENTER(entry, 0, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_ptr_u64size_to_i64size_nonblocking(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, int32_t, void *, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  uint64_t a3 = Long_val(v3);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u32_i32_to_i32_retain1if3has67108864(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint32_t, int32_t) = ocrab_find(entry);
  if (ocrab_narrow(Long_val(v3), 32, entry) & 67108864) {
    CAMLparam0();
    CAMLxparam1(v0);
    CAMLxparam1(v1);
    CAMLxparam1(v2);
    CAMLxparam1(v3);
    ocrab_retain(v1);
    CAMLdrop;
  }
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u32_i32_to_i32_retain1if3has67108864_nonblocking(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, uint32_t, int32_t) = ocrab_find(entry);
  if (ocrab_narrow(Long_val(v3), 32, entry) & 67108864) {
    CAMLparam0();
    CAMLxparam1(v0);
    CAMLxparam1(v1);
    CAMLxparam1(v2);
    CAMLxparam1(v3);
    ocrab_retain(v1);
    CAMLdrop;
  }
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_to_i64size_retain1if2has67108864(value v0, value v1, value v2, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, int32_t) = ocrab_find(entry);
  if (ocrab_narrow(Long_val(v2), 32, entry) & 67108864) {
    CAMLparam0();
    CAMLxparam1(v0);
    CAMLxparam1(v1);
    CAMLxparam1(v2);
    ocrab_retain(v1);
    CAMLdrop;
  }
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_to_i64size_retain1if2has67108864_nonblocking(value v0, value v1, value v2, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, int32_t) = ocrab_find(entry);
  if (ocrab_narrow(Long_val(v2), 32, entry) & 67108864) {
    CAMLparam0();
    CAMLxparam1(v0);
    CAMLxparam1(v1);
    CAMLxparam1(v2);
    ocrab_retain(v1);
    CAMLdrop;
  }
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_i32_ptr_u32_to_i64size_retain1if3has67108864_array(value *v, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, int32_t, void *, uint32_t) = ocrab_find(entry);
  if (ocrab_narrow(Long_val(v[3]), 32, entry) & 67108864) {
    CAMLparam0();
    CAMLxparamN(v, 6);
    ocrab_retain(v[1]);
    CAMLdrop;
  }
  int32_t a0 = ocrab_narrow(Long_val(v[0]), 32, entry);
  void *a1 = Ocrab_pointer_val(v[1]);
  uint64_t a2 = Long_val(v[2]);
  int32_t a3 = ocrab_narrow(Long_val(v[3]), 32, entry);
  void *a4 = Ocrab_pointer_val(v[4]);
  uint32_t a5 = ocrab_narrow(Long_val(v[5]), 32, entry);
  OCRAB_ENTER(entry, 0, v[1], v[4]);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4, a5));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_i32_ptr_u32_to_i64size_retain1if3has67108864_nonblocking_array(value *v, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, int32_t, void *, uint32_t) = ocrab_find(entry);
  if (ocrab_narrow(Long_val(v[3]), 32, entry) & 67108864) {
    CAMLparam0();
    CAMLxparamN(v, 6);
    ocrab_retain(v[1]);
    CAMLdrop;
  }
  int32_t a0 = ocrab_narrow(Long_val(v[0]), 32, entry);
  void *a1 = Ocrab_pointer_val(v[1]);
  uint64_t a2 = Long_val(v[2]);
  int32_t a3 = ocrab_narrow(Long_val(v[3]), 32, entry);
  void *a4 = Ocrab_pointer_val(v[4]);
  uint32_t a5 = ocrab_narrow(Long_val(v[5]), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3, a4, a5));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_unit_hold1by0(value v0, value v1, ocrab_entry entry) {
  void (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  value pointers[] = {v0, v1};
  CAMLparamN(pointers, 2);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, 0, pointers[0], pointers[1]);
  function(a0, a1);
  outcome = ocrab_leave_unit(&call);
  ocrab_hold(pointers[0], pointers[1]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_u32_to_i32(value v0, ocrab_entry entry) {
  int32_t (*function)(uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_i32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_i32_to_i32_quickcheck(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(void *, void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  errno = 0;
  int32_t result = function(a0, a1, a2);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_u64size_ptr_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(uint64_t, void *) = ocrab_find(entry);
  uint64_t a0 = Long_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, 0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i64_to_i32(value v0, ocrab_entry entry) {
  int32_t (*function)(int64_t) = ocrab_find(entry);
  int64_t a0 = Int64_val(v0);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_to_ptr_fails_77b862a5b547(value v0, value v1, ocrab_entry entry) {
  void *(*function)(int32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v1);
  void *returned = function(a0, a1);
  call.code = errno ? errno : 2;
  call.failure = returned == (void *) 0 ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_i32_to_unit(value v0, ocrab_entry entry) {
  void (*function)(int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, 0);
  function(a0);
  return ocrab_leave_unit(&call);
}

OCRAB_SHARED value ocrab_libc__stub_u32_u32wide_i32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(uint32_t, uint32_t, int32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Int64_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_u32_u32_u32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(uint32_t, uint32_t, uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  uint32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_i32_ptr_u32_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  uint32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  OCRAB_ENTER(entry, 0, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_i32_ptr_u32_to_i32_nonblocking(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  void *a3 = Ocrab_pointer_val(v3);
  uint32_t a4 = ocrab_narrow(Long_val(v4), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_i32_u64size_to_i32_hold1by0_fails_187e99d2c7fa(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, void *, int32_t, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  uint64_t a3 = Long_val(v3);
  value pointers[] = {v0, v1};
  CAMLparamN(pointers, 2);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, OCRAB_JUDGED, pointers[0], pointers[1]);
  int32_t returned = function(a0, a1, a2, a3);
  call.code = errno ? errno : 22;
  call.failure = returned != (int32_t) 0 ? OCRAB_LIBC_ERROR : 0;
  outcome = OCRAB_LEAVE(ocrab_leave_int, returned);
  ocrab_hold(pointers[0], pointers[1]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_to_ptr(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(int32_t, void *, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0, v1);
  return ocrab_leave_pointer(&call, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32exact_u64size_i32_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, uint64_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow_exact(Int64_val(v0), 32, entry);
  uint64_t a1 = Long_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_to_i32_nonblocking(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_to_i32_quickcheck(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  errno = 0;
  int32_t result = function(a0, a1);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_i32_retain0(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  value pointers[] = {v0, v1};
  CAMLparamN(pointers, 2);
  CAMLlocal2(outcome, held);
  ocrab_retain(pointers[0]);
  OCRAB_ENTER(entry, 0, pointers[0], pointers[1]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_i32_u64size_to_u64size(value v0, value v1, ocrab_entry entry) {
  uint64_t (*function)(int32_t, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint64_t a1 = Long_val(v1);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i32_u64size_to_u64size_quick(value v0, value v1, ocrab_entry entry) {
  uint64_t (*function)(int32_t, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint64_t a1 = Long_val(v1);
  uint64_t result = function(a0, a1);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_u64size_to_u64size_quickcheck(value v0, value v1, ocrab_entry entry) {
  uint64_t (*function)(int32_t, uint64_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint64_t a1 = Long_val(v1);
  errno = 0;
  uint64_t result = function(a0, a1);
  if (result == (uint64_t) -1) ocrab_check_errno(entry);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_sigval_0ae29b40f51c_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, ocrab_libc__type_sigval_0ae29b40f51c) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  ocrab_libc__type_sigval_0ae29b40f51c a2 = Ocrab_bytes_val(ocrab_libc__type_sigval_0ae29b40f51c, v2);
  OCRAB_ENTER(entry, 0, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_u32_to_u32_fails_397e55583f6c(value v0, ocrab_entry entry) {
  uint32_t (*function)(uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, OCRAB_JUDGED);
  uint32_t returned = function(a0);
  call.code = errno ? errno : 4;
  call.failure = returned != (uint32_t) 0 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_ptr_rest_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, uint64_t, void *, ...) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  struct ocrab_va va;
  ocrab_arrange(&va, "wlw", v3, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v0, v2, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_ptr_u64size_u32_to_i64size_nonblocking_array(value *v, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, int32_t, void *, uint64_t, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v[0]), 32, entry);
  void *a1 = Ocrab_pointer_val(v[1]);
  int32_t a2 = ocrab_narrow(Long_val(v[2]), 32, entry);
  void *a3 = Ocrab_pointer_val(v[3]);
  uint64_t a4 = Long_val(v[4]);
  uint32_t a5 = ocrab_narrow(Long_val(v[5]), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3, a4, a5));
}

OCRAB_SHARED value ocrab_libc__stub_u32_to_unit(value v0, ocrab_entry entry) {
  void (*function)(uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, 0);
  function(a0);
  return ocrab_leave_unit(&call);
}

OCRAB_SHARED value ocrab_libc__stub_u32_to_unit_quick(value v0, ocrab_entry entry) {
  void (*function)(uint32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  function(a0);
  return Val_unit;
}

OCRAB_SHARED value ocrab_libc__stub_i64_to_unit(value v0, ocrab_entry entry) {
  void (*function)(int64_t) = ocrab_find(entry);
  int64_t a0 = Int64_val(v0);
  OCRAB_ENTER(entry, 0);
  function(a0);
  return ocrab_leave_unit(&call);
}

OCRAB_SHARED value ocrab_libc__stub_i64_to_unit_quick(value v0, ocrab_entry entry) {
  void (*function)(int64_t) = ocrab_find(entry);
  int64_t a0 = Int64_val(v0);
  function(a0);
  return Val_unit;
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_u32_ptr_to_i32(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t, uint32_t, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  uint32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, 0, v1, v4);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_to_ptr(value v0, value v1, ocrab_entry entry) {
  void *(*function)(void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  OCRAB_ENTER(entry, 0, v0);
  return ocrab_leave_pointer(&call, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_u64size(value v0, value v1, ocrab_entry entry) {
  uint64_t (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, 0, v0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_u64size_quick(value v0, value v1, ocrab_entry entry) {
  uint64_t (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t result = function(a0, a1);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_u64size_quickcheck(value v0, value v1, ocrab_entry entry) {
  uint64_t (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  errno = 0;
  uint64_t result = function(a0, a1);
  if (result == (uint64_t) -1) ocrab_check_errno(entry);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_ptr_ptr_to_u64size_fails_5d2e3807a222(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  uint64_t (*function)(void *, uint64_t, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v2, v3);
  if (a0 && a1) *(char *) a0 = 1;
  uint64_t returned = function(a0, a1, a2, a3);
  call.code = 34;
  call.failure = returned == (uint64_t) 0 && (a0 && a1 ? *(char *) a0 : 1) ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_ptr_ptr_to_u64size_quick(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  uint64_t (*function)(void *, uint64_t, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  uint64_t result = function(a0, a1, a2, a3);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_ptr_ptr_ptr_to_u64size_fails_5d2e3807a222(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  uint64_t (*function)(void *, uint64_t, void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  void *a4 = Ocrab_pointer_val(v4);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v2, v3, v4);
  if (a0 && a1) *(char *) a0 = 1;
  uint64_t returned = function(a0, a1, a2, a3, a4);
  call.code = 34;
  call.failure = returned == (uint64_t) 0 && (a0 && a1 ? *(char *) a0 : 1) ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_u64size(value v0, ocrab_entry entry) {
  uint64_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_u64size_quick(value v0, ocrab_entry entry) {
  uint64_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t result = function(a0);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_to_u64size_quickcheck(value v0, ocrab_entry entry) {
  uint64_t (*function)(void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  errno = 0;
  uint64_t result = function(a0);
  if (result == (uint64_t) -1) ocrab_check_errno(entry);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_to_u64size(value v0, value v1, ocrab_entry entry) {
  uint64_t (*function)(void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_to_u64size_quick(value v0, value v1, ocrab_entry entry) {
  uint64_t (*function)(void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  uint64_t result = function(a0, a1);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_u64size_to_u64size_quickcheck(value v0, value v1, ocrab_entry entry) {
  uint64_t (*function)(void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  uint64_t a1 = Long_val(v1);
  errno = 0;
  uint64_t result = function(a0, a1);
  if (result == (uint64_t) -1) ocrab_check_errno(entry);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_ptr_to_ptr_fails_c8b686ab7d12(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, OCRAB_JUDGED, v0, v1, v2);
  void *returned = function(a0, a1, a2);
  call.code = errno ? errno : 22;
  call.failure = returned == (void *) 0 ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_pointer(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_cell_to_f64_fails_0edcb261be8c(value v0, value v1, ocrab_entry entry) {
  double (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, OCRAB_CELL(2) | OCRAB_JUDGED, v0, v1);
  void *end = 0;
  if (!a1) a1 = &end;
  double returned = function(a0, a1);
  call.code = errno ? errno : EINVAL;
  call.failure = (errno && (returned == (double) 0 || !__builtin_isfinite(returned))) || *(void **) a1 == a0 ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_float(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_cell_to_f32_fails_0edcb261be8c(value v0, value v1, ocrab_entry entry) {
  float (*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  OCRAB_ENTER(entry, OCRAB_CELL(2) | OCRAB_JUDGED, v0, v1);
  void *end = 0;
  if (!a1) a1 = &end;
  float returned = function(a0, a1);
  call.code = errno ? errno : EINVAL;
  call.failure = (errno && (returned == (float) 0 || !__builtin_isfinite(returned))) || *(void **) a1 == a0 ? OCRAB_LIBC_ERROR : 0;
  return ocrab_leave_float(&call, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_to_ptr_holdlast0(value v0, value v1, ocrab_entry entry) {
  void *(*function)(void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  value pointers[] = {v0, v1};
  CAMLparamN(pointers, 2);
  CAMLlocal2(outcome, held);
  OCRAB_ENTER(entry, 0, pointers[0], pointers[1]);
  outcome = ocrab_leave_pointer(&call, function(a0, a1));
  ocrab_hold_last(Ocrab_import(entry)->name, pointers[0]);
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_cell_to_ptr(value v0, value v1, value v2, ocrab_entry entry) {
  void *(*function)(void *, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, OCRAB_CELL(3), v0, v1, v2);
  return ocrab_leave_pointer(&call, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_cell_i32_to_i64_fails_0edcb261be8c(value v0, value v1, value v2, ocrab_entry entry) {
  int64_t (*function)(void *, void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, OCRAB_CELL(2) | OCRAB_JUDGED, v0, v1);
  void *end = 0;
  if (!a1) a1 = &end;
  int64_t returned = function(a0, a1, a2);
  call.code = errno ? errno : EINVAL;
  call.failure = errno || *(void **) a1 == a0 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int64, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_cell_i32_to_u64_fails_0edcb261be8c(value v0, value v1, value v2, ocrab_entry entry) {
  uint64_t (*function)(void *, void *, int32_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  OCRAB_ENTER(entry, OCRAB_CELL(2) | OCRAB_JUDGED, v0, v1);
  void *end = 0;
  if (!a1) a1 = &end;
  uint64_t returned = function(a0, a1, a2);
  call.code = errno ? errno : EINVAL;
  call.failure = errno || *(void **) a1 == a0 ? OCRAB_LIBC_ERROR : 0;
  return OCRAB_LEAVE(ocrab_leave_int64, returned);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_to_u64size(value v0, value v1, value v2, ocrab_entry entry) {
  uint64_t (*function)(void *, void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  OCRAB_ENTER(entry, 0, v0, v1);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_to_u64size_quick(value v0, value v1, value v2, ocrab_entry entry) {
  uint64_t (*function)(void *, void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  uint64_t result = function(a0, a1, a2);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_ptr_u64size_to_u64size_quickcheck(value v0, value v1, value v2, ocrab_entry entry) {
  uint64_t (*function)(void *, void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  errno = 0;
  uint64_t result = function(a0, a1, a2);
  if (result == (uint64_t) -1) ocrab_check_errno(entry);
  return ocrab_copy_int(result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_i64_i64_u32_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, int64_t, int64_t, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int64_t a1 = Int64_val(v1);
  int64_t a2 = Int64_val(v2);
  uint32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i64_rest_to_i64_syscall(value v0, value v1, ocrab_entry entry) {
  int64_t (*function)(int64_t, ...) = ocrab_find(entry);
  int64_t a0 = Int64_val(v0);
  struct ocrab_va va;
  ocrab_arrange(&va, "l", v1, entry);
  unsigned flags;
  function = ocrab_route_syscall(function, a0, &va, &flags);
  OCRAB_ENTER(entry, OCRAB_VARIADIC | flags, v1);
  return OCRAB_LEAVE(ocrab_leave_int64, function(a0, OCRAB_VA(va)));
}

OCRAB_SHARED value ocrab_libc__stub_i32_to_i64(value v0, ocrab_entry entry) {
  int64_t (*function)(int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int64, function(a0));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_ptr_ptr_ptr_u64size_to_i32_array(value *v, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, void *, void *, void *, uint64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v[0]);
  int32_t a1 = ocrab_narrow(Long_val(v[1]), 32, entry);
  void *a2 = Ocrab_pointer_val(v[2]);
  void *a3 = Ocrab_pointer_val(v[3]);
  void *a4 = Ocrab_pointer_val(v[4]);
  uint64_t a5 = Long_val(v[5]);
  OCRAB_ENTER(entry, 0, v[0], v[2], v[3], v[4]);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3, a4, a5));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_rest_to_unit(value v0, value v1, value v2, ocrab_entry entry) {
  void (*function)(int32_t, void *, ...) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  struct ocrab_va va;
  ocrab_arrange(&va, "ww", v2, entry);
  OCRAB_ENTER(entry, OCRAB_VARIADIC, v1, v2);
  function(a0, a1, OCRAB_VA(va));
  return ocrab_leave_unit(&call);
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_u64size_u32_to_i64size(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, int32_t, uint64_t, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  uint64_t a2 = Long_val(v2);
  uint32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, 0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_u64size_u32_to_i64size_nonblocking(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, int32_t, uint64_t, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  uint64_t a2 = Long_val(v2);
  uint32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_cell_to_i32(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  void *a2 = Ocrab_pointer_val(v2);
  OCRAB_ENTER(entry, OCRAB_CELL(2), v1, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_ptr_ptr_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  OCRAB_ENTER(entry, 0, v0, v2, v3);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_ptr_ptr_to_i32_quick(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  int32_t result = function(a0, a1, a2, a3);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i32_ptr_ptr_to_i32_quickcheck(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(void *, int32_t, void *, void *) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  errno = 0;
  int32_t result = function(a0, a1, a2, a3);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_ptr_ptr_to_i32_quick(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  int32_t result = function(a0, a1, a2, a3);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_i32_i32_ptr_ptr_to_i32_quickcheck(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(int32_t, int32_t, void *, void *) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  int32_t a1 = ocrab_narrow(Long_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  void *a3 = Ocrab_pointer_val(v3);
  errno = 0;
  int32_t result = function(a0, a1, a2, a3);
  if (result == (int32_t) -1) ocrab_check_errno(entry);
  return Val_long((intnat) result);
}

OCRAB_SHARED value ocrab_libc__stub_ptr_i64_to_i32(value v0, value v1, ocrab_entry entry) {
  int32_t (*function)(void *, int64_t) = ocrab_find(entry);
  void *a0 = Ocrab_pointer_val(v0);
  int64_t a1 = Int64_val(v1);
  OCRAB_ENTER(entry, 0, v0);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_u64size_u32_to_i64size_retain1(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int64_t (*function)(int32_t, void *, uint64_t, uint32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  uint64_t a2 = Long_val(v2);
  uint32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  value pointers[] = {v1};
  CAMLparamN(pointers, 1);
  CAMLlocal2(outcome, held);
  ocrab_retain(pointers[0]);
  OCRAB_ENTER(entry, 0, pointers[0]);
  outcome = OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
  CAMLreturn(outcome);
}

OCRAB_SHARED value ocrab_libc__stub_u32_u32wide_ptr_i32_to_i32(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  int32_t (*function)(uint32_t, uint32_t, void *, int32_t) = ocrab_find(entry);
  uint32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  uint32_t a1 = ocrab_narrow(Int64_val(v1), 32, entry);
  void *a2 = Ocrab_pointer_val(v2);
  int32_t a3 = ocrab_narrow(Long_val(v3), 32, entry);
  OCRAB_ENTER(entry, 0, v2);
  return OCRAB_LEAVE(ocrab_leave_int, function(a0, a1, a2, a3));
}

OCRAB_SHARED value ocrab_libc__stub_i32_ptr_i32_to_i32_nonblocking(value v0, value v1, value v2, ocrab_entry entry) {
  int32_t (*function)(int32_t, void *, int32_t) = ocrab_find(entry);
  int32_t a0 = ocrab_narrow(Long_val(v0), 32, entry);
  void *a1 = Ocrab_pointer_val(v1);
  int32_t a2 = ocrab_narrow(Long_val(v2), 32, entry);
  return OCRAB_OR_MINUS_ERRNO(function(a0, a1, a2));
}

OCRAB_IMPORT(ocrab_libc__import___errno_location, function, "__errno_location", OCRAB_NEVER_BLOCKS, "__errno_location")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import___errno_location, ocrab_libc__plain___errno_location, ocrab_libc__checked___errno_location, ocrab_libc__errno___errno_location, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import___libc_current_sigrtmax, function, "__libc_current_sigrtmax", OCRAB_NEVER_BLOCKS, "__libc_current_sigrtmax")
OCRAB_ENTRY(ocrab_libc__import___libc_current_sigrtmax, OCRAB_PLAIN, ocrab_libc__plain___libc_current_sigrtmax, ocrab_libc__stub_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import___libc_current_sigrtmax, OCRAB_CHECKED, ocrab_libc__checked___libc_current_sigrtmax, ocrab_libc__stub_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import___libc_current_sigrtmax, OCRAB_WITH_ERRNO, ocrab_libc__errno___libc_current_sigrtmax, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import___libc_current_sigrtmin, function, "__libc_current_sigrtmin", OCRAB_NEVER_BLOCKS, "__libc_current_sigrtmin")
OCRAB_ENTRY(ocrab_libc__import___libc_current_sigrtmin, OCRAB_PLAIN, ocrab_libc__plain___libc_current_sigrtmin, ocrab_libc__stub_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import___libc_current_sigrtmin, OCRAB_CHECKED, ocrab_libc__checked___libc_current_sigrtmin, ocrab_libc__stub_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import___libc_current_sigrtmin, OCRAB_WITH_ERRNO, ocrab_libc__errno___libc_current_sigrtmin, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import__exit, function, "_exit", OCRAB_NEVER_BLOCKS, "_exit")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import__exit, ocrab_libc__plain__exit, ocrab_libc__checked__exit, ocrab_libc__errno__exit, ocrab_libc__stub_i32_to_never, 1)

OCRAB_IMPORT(ocrab_libc__import_abort, function, "abort", OCRAB_NEVER_BLOCKS, "abort")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_abort, ocrab_libc__plain_abort, ocrab_libc__checked_abort, ocrab_libc__errno_abort, ocrab_libc__stub_to_never, 1)

OCRAB_IMPORT(ocrab_libc__import_abs, function, "abs", OCRAB_NEVER_BLOCKS, "abs")
OCRAB_ENTRY(ocrab_libc__import_abs, OCRAB_PLAIN, ocrab_libc__plain_abs, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_abs, OCRAB_CHECKED, ocrab_libc__checked_abs, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_abs, OCRAB_WITH_ERRNO, ocrab_libc__errno_abs, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_accept, function, "accept", 0, "accept")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_accept, ocrab_libc__plain_accept, ocrab_libc__checked_accept, ocrab_libc__errno_accept, ocrab_libc__stub_i32_ptr_ptr_to_i32, 3)
OCRAB_ENTRY(ocrab_libc__import_accept, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_accept, ocrab_libc__stub_i32_ptr_ptr_to_i32_nonblocking, 3)

OCRAB_IMPORT(ocrab_libc__import_accept4, function, "accept4", 0, "accept4")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_accept4, ocrab_libc__plain_accept4, ocrab_libc__checked_accept4, ocrab_libc__errno_accept4, ocrab_libc__stub_i32_ptr_ptr_i32_to_i32, 4)
OCRAB_ENTRY(ocrab_libc__import_accept4, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_accept4, ocrab_libc__stub_i32_ptr_ptr_i32_to_i32_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_access, function, "access", 0, "access")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_access, ocrab_libc__plain_access, ocrab_libc__checked_access, ocrab_libc__errno_access, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_acct, function, "acct", 0, "acct")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_acct, ocrab_libc__plain_acct, ocrab_libc__checked_acct, ocrab_libc__errno_acct, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_addmntent, function, "addmntent", 0, "addmntent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_addmntent, ocrab_libc__plain_addmntent, ocrab_libc__checked_addmntent, ocrab_libc__errno_addmntent, ocrab_libc__stub_ptr_ptr_to_i32_fails_a2007afe06d6, 2)

OCRAB_IMPORT(ocrab_libc__import_adjtime, function, "adjtime", 0, "adjtime")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_adjtime, ocrab_libc__plain_adjtime, ocrab_libc__checked_adjtime, ocrab_libc__errno_adjtime, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_adjtimex, function, "adjtimex", 0, "adjtimex")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_adjtimex, ocrab_libc__plain_adjtimex, ocrab_libc__checked_adjtimex, ocrab_libc__errno_adjtimex, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_aio_cancel, function, "aio_cancel", 0, "aio_cancel")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_aio_cancel, ocrab_libc__plain_aio_cancel, ocrab_libc__checked_aio_cancel, ocrab_libc__errno_aio_cancel, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_aio_error, function, "aio_error", 0, "aio_error")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_aio_error, ocrab_libc__plain_aio_error, ocrab_libc__checked_aio_error, ocrab_libc__errno_aio_error, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_aio_fsync, function, "aio_fsync", 0, "aio_fsync")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_aio_fsync, ocrab_libc__plain_aio_fsync, ocrab_libc__checked_aio_fsync, ocrab_libc__errno_aio_fsync, ocrab_libc__stub_i32_ptr_to_i32_hold1by1, 2)

OCRAB_IMPORT(ocrab_libc__import_aio_read, function, "aio_read", 0, "aio_read")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_aio_read, ocrab_libc__plain_aio_read, ocrab_libc__checked_aio_read, ocrab_libc__errno_aio_read, ocrab_libc__stub_ptr_to_i32_hold0by0, 1)

OCRAB_IMPORT(ocrab_libc__import_aio_return, function, "aio_return", 0, "aio_return")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_aio_return, ocrab_libc__plain_aio_return, ocrab_libc__checked_aio_return, ocrab_libc__errno_aio_return, ocrab_libc__stub_ptr_to_i64size_drop0, 1)

OCRAB_IMPORT(ocrab_libc__import_aio_suspend, function, "aio_suspend", 0, "aio_suspend")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_aio_suspend, ocrab_libc__plain_aio_suspend, ocrab_libc__checked_aio_suspend, ocrab_libc__errno_aio_suspend, ocrab_libc__stub_ptr_i32_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_aio_write, function, "aio_write", 0, "aio_write")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_aio_write, ocrab_libc__plain_aio_write, ocrab_libc__checked_aio_write, ocrab_libc__errno_aio_write, ocrab_libc__stub_ptr_to_i32_hold0by0, 1)

OCRAB_IMPORT(ocrab_libc__import_alarm, function, "alarm", OCRAB_NEVER_BLOCKS, "alarm")
OCRAB_ENTRY(ocrab_libc__import_alarm, OCRAB_PLAIN, ocrab_libc__plain_alarm, ocrab_libc__stub_u32_to_u32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_alarm, OCRAB_CHECKED, ocrab_libc__checked_alarm, ocrab_libc__stub_u32_to_u32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_alarm, OCRAB_WITH_ERRNO, ocrab_libc__errno_alarm, ocrab_libc__stub_u32_to_u32, 1)

OCRAB_IMPORT(ocrab_libc__import_aligned_alloc, function, "aligned_alloc", OCRAB_NEVER_BLOCKS, "aligned_alloc")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_aligned_alloc, ocrab_libc__plain_aligned_alloc, ocrab_libc__checked_aligned_alloc, ocrab_libc__errno_aligned_alloc, ocrab_libc__stub_u64size_u64size_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_asctime_r, function, "asctime_r", 0, "asctime_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_asctime_r, ocrab_libc__plain_asctime_r, ocrab_libc__checked_asctime_r, ocrab_libc__errno_asctime_r, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_atexit, function, "atexit", 0, "atexit")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_atexit, ocrab_libc__plain_atexit, ocrab_libc__checked_atexit, ocrab_libc__errno_atexit, ocrab_libc__stub_fn_to_unit_end_to_i32_fails_97af061bcc28, 1)

OCRAB_IMPORT(ocrab_libc__import_atof, function, "atof", OCRAB_NEVER_BLOCKS, "atof")
OCRAB_ENTRY(ocrab_libc__import_atof, OCRAB_PLAIN, ocrab_libc__plain_atof, ocrab_libc__stub_ptr_to_f64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_atof, OCRAB_CHECKED, ocrab_libc__checked_atof, ocrab_libc__stub_ptr_to_f64, 1)
OCRAB_ENTRY(ocrab_libc__import_atof, OCRAB_WITH_ERRNO, ocrab_libc__errno_atof, ocrab_libc__stub_ptr_to_f64, 1)

OCRAB_IMPORT(ocrab_libc__import_atoi, function, "atoi", OCRAB_NEVER_BLOCKS, "atoi")
OCRAB_ENTRY(ocrab_libc__import_atoi, OCRAB_PLAIN, ocrab_libc__plain_atoi, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_atoi, OCRAB_CHECKED, ocrab_libc__checked_atoi, ocrab_libc__stub_ptr_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_atoi, OCRAB_WITH_ERRNO, ocrab_libc__errno_atoi, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_atol, function, "atol", OCRAB_NEVER_BLOCKS, "atol")
OCRAB_ENTRY(ocrab_libc__import_atol, OCRAB_PLAIN, ocrab_libc__plain_atol, ocrab_libc__stub_ptr_to_i64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_atol, OCRAB_CHECKED, ocrab_libc__checked_atol, ocrab_libc__stub_ptr_to_i64_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_atol, OCRAB_WITH_ERRNO, ocrab_libc__errno_atol, ocrab_libc__stub_ptr_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_atoll, function, "atoll", OCRAB_NEVER_BLOCKS, "atoll")
OCRAB_ENTRY(ocrab_libc__import_atoll, OCRAB_PLAIN, ocrab_libc__plain_atoll, ocrab_libc__stub_ptr_to_i64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_atoll, OCRAB_CHECKED, ocrab_libc__checked_atoll, ocrab_libc__stub_ptr_to_i64_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_atoll, OCRAB_WITH_ERRNO, ocrab_libc__errno_atoll, ocrab_libc__stub_ptr_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_backtrace, function, "backtrace", 0, "backtrace")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_backtrace, ocrab_libc__plain_backtrace, ocrab_libc__checked_backtrace, ocrab_libc__errno_backtrace, ocrab_libc__stub_cell_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_backtrace_symbols, function, "backtrace_symbols", 0, "backtrace_symbols")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_backtrace_symbols, ocrab_libc__plain_backtrace_symbols, ocrab_libc__checked_backtrace_symbols, ocrab_libc__errno_backtrace_symbols, ocrab_libc__stub_ptr_i32_to_cell, 2)

OCRAB_IMPORT(ocrab_libc__import_backtrace_symbols_fd, function, "backtrace_symbols_fd", 0, "backtrace_symbols_fd")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_backtrace_symbols_fd, ocrab_libc__plain_backtrace_symbols_fd, ocrab_libc__checked_backtrace_symbols_fd, ocrab_libc__errno_backtrace_symbols_fd, ocrab_libc__stub_ptr_i32_i32_to_unit, 3)

OCRAB_IMPORT(ocrab_libc__import_bind, function, "bind", 0, "bind")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_bind, ocrab_libc__plain_bind, ocrab_libc__checked_bind, ocrab_libc__errno_bind, ocrab_libc__stub_i32_ptr_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_brk, function, "brk", 0, "brk")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_brk, ocrab_libc__plain_brk, ocrab_libc__checked_brk, ocrab_libc__errno_brk, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_bsearch, function, "bsearch", 0, "bsearch")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_bsearch, ocrab_libc__plain_bsearch, ocrab_libc__checked_bsearch, ocrab_libc__errno_bsearch, ocrab_libc__stub_ptr_ptr_u64size_u64size_fn_ptr_ptr_to_i32_end_to_ptr, 5)

OCRAB_IMPORT(ocrab_libc__import_calloc, function, "calloc", OCRAB_NEVER_BLOCKS, "calloc")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_calloc, ocrab_libc__plain_calloc, ocrab_libc__checked_calloc, ocrab_libc__errno_calloc, ocrab_libc__stub_u64size_u64size_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_capget, function, "capget", 0, "capget")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_capget, ocrab_libc__plain_capget, ocrab_libc__checked_capget, ocrab_libc__errno_capget, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_capset, function, "capset", 0, "capset")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_capset, ocrab_libc__plain_capset, ocrab_libc__checked_capset, ocrab_libc__errno_capset, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT_VERSION(ocrab_libc__import_cfgetispeed, function, "cfgetispeed", OCRAB_NEVER_BLOCKS, "cfgetispeed", "GLIBC_2.2.5")
OCRAB_ENTRY(ocrab_libc__import_cfgetispeed, OCRAB_PLAIN, ocrab_libc__plain_cfgetispeed, ocrab_libc__stub_ptr_to_u32wide_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_cfgetispeed, OCRAB_CHECKED, ocrab_libc__checked_cfgetispeed, ocrab_libc__stub_ptr_to_u32wide_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_cfgetispeed, OCRAB_WITH_ERRNO, ocrab_libc__errno_cfgetispeed, ocrab_libc__stub_ptr_to_u32wide, 1)

OCRAB_IMPORT_VERSION(ocrab_libc__import_cfgetospeed, function, "cfgetospeed", OCRAB_NEVER_BLOCKS, "cfgetospeed", "GLIBC_2.2.5")
OCRAB_ENTRY(ocrab_libc__import_cfgetospeed, OCRAB_PLAIN, ocrab_libc__plain_cfgetospeed, ocrab_libc__stub_ptr_to_u32wide_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_cfgetospeed, OCRAB_CHECKED, ocrab_libc__checked_cfgetospeed, ocrab_libc__stub_ptr_to_u32wide_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_cfgetospeed, OCRAB_WITH_ERRNO, ocrab_libc__errno_cfgetospeed, ocrab_libc__stub_ptr_to_u32wide, 1)

OCRAB_IMPORT(ocrab_libc__import_cfmakeraw, function, "cfmakeraw", OCRAB_NEVER_BLOCKS, "cfmakeraw")
OCRAB_ENTRY(ocrab_libc__import_cfmakeraw, OCRAB_PLAIN, ocrab_libc__plain_cfmakeraw, ocrab_libc__stub_ptr_to_unit_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_cfmakeraw, OCRAB_CHECKED, ocrab_libc__checked_cfmakeraw, ocrab_libc__stub_ptr_to_unit, 1)
OCRAB_ENTRY(ocrab_libc__import_cfmakeraw, OCRAB_WITH_ERRNO, ocrab_libc__errno_cfmakeraw, ocrab_libc__stub_ptr_to_unit, 1)

OCRAB_IMPORT_VERSION(ocrab_libc__import_cfsetispeed, function, "cfsetispeed", OCRAB_NEVER_BLOCKS, "cfsetispeed", "GLIBC_2.2.5")
OCRAB_ENTRY(ocrab_libc__import_cfsetispeed, OCRAB_PLAIN, ocrab_libc__plain_cfsetispeed, ocrab_libc__stub_ptr_u32wide_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_cfsetispeed, OCRAB_CHECKED, ocrab_libc__checked_cfsetispeed, ocrab_libc__stub_ptr_u32wide_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_cfsetispeed, OCRAB_WITH_ERRNO, ocrab_libc__errno_cfsetispeed, ocrab_libc__stub_ptr_u32wide_to_i32, 2)

OCRAB_IMPORT_VERSION(ocrab_libc__import_cfsetospeed, function, "cfsetospeed", OCRAB_NEVER_BLOCKS, "cfsetospeed", "GLIBC_2.2.5")
OCRAB_ENTRY(ocrab_libc__import_cfsetospeed, OCRAB_PLAIN, ocrab_libc__plain_cfsetospeed, ocrab_libc__stub_ptr_u32wide_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_cfsetospeed, OCRAB_CHECKED, ocrab_libc__checked_cfsetospeed, ocrab_libc__stub_ptr_u32wide_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_cfsetospeed, OCRAB_WITH_ERRNO, ocrab_libc__errno_cfsetospeed, ocrab_libc__stub_ptr_u32wide_to_i32, 2)

OCRAB_IMPORT_VERSION(ocrab_libc__import_cfsetspeed, function, "cfsetspeed", OCRAB_NEVER_BLOCKS, "cfsetspeed", "GLIBC_2.2.5")
OCRAB_ENTRY(ocrab_libc__import_cfsetspeed, OCRAB_PLAIN, ocrab_libc__plain_cfsetspeed, ocrab_libc__stub_ptr_u32wide_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_cfsetspeed, OCRAB_CHECKED, ocrab_libc__checked_cfsetspeed, ocrab_libc__stub_ptr_u32wide_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_cfsetspeed, OCRAB_WITH_ERRNO, ocrab_libc__errno_cfsetspeed, ocrab_libc__stub_ptr_u32wide_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_chdir, function, "chdir", 0, "chdir")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_chdir, ocrab_libc__plain_chdir, ocrab_libc__checked_chdir, ocrab_libc__errno_chdir, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_chmod, function, "chmod", 0, "chmod")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_chmod, ocrab_libc__plain_chmod, ocrab_libc__checked_chmod, ocrab_libc__errno_chmod, ocrab_libc__stub_ptr_u32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_chown, function, "chown", 0, "chown")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_chown, ocrab_libc__plain_chown, ocrab_libc__checked_chown, ocrab_libc__errno_chown, ocrab_libc__stub_ptr_u32_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_chroot, function, "chroot", 0, "chroot")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_chroot, ocrab_libc__plain_chroot, ocrab_libc__checked_chroot, ocrab_libc__errno_chroot, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_clearenv, function, "clearenv", OCRAB_NEVER_BLOCKS, "clearenv")
OCRAB_ENTRY(ocrab_libc__import_clearenv, OCRAB_PLAIN, ocrab_libc__plain_clearenv, ocrab_libc__stub_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_clearenv, OCRAB_CHECKED, ocrab_libc__checked_clearenv, ocrab_libc__stub_to_i32_fails_97af061bcc28, 1)
OCRAB_ENTRY(ocrab_libc__import_clearenv, OCRAB_WITH_ERRNO, ocrab_libc__errno_clearenv, ocrab_libc__stub_to_i32_fails_97af061bcc28, 1)

OCRAB_IMPORT(ocrab_libc__import_clearerr, function, "clearerr", 0, "clearerr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_clearerr, ocrab_libc__plain_clearerr, ocrab_libc__checked_clearerr, ocrab_libc__errno_clearerr, ocrab_libc__stub_ptr_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_clock_adjtime, function, "clock_adjtime", 0, "clock_adjtime")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_clock_adjtime, ocrab_libc__plain_clock_adjtime, ocrab_libc__checked_clock_adjtime, ocrab_libc__errno_clock_adjtime, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_clock_getcpuclockid, function, "clock_getcpuclockid", OCRAB_RETURNS_ERRNO, "clock_getcpuclockid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_clock_getcpuclockid, ocrab_libc__plain_clock_getcpuclockid, ocrab_libc__checked_clock_getcpuclockid, ocrab_libc__errno_clock_getcpuclockid, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_clock_getres, function, "clock_getres", OCRAB_NEVER_BLOCKS, "clock_getres")
OCRAB_ENTRY(ocrab_libc__import_clock_getres, OCRAB_PLAIN, ocrab_libc__plain_clock_getres, ocrab_libc__stub_i32_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_clock_getres, OCRAB_CHECKED, ocrab_libc__checked_clock_getres, ocrab_libc__stub_i32_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_clock_getres, OCRAB_WITH_ERRNO, ocrab_libc__errno_clock_getres, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_clock_gettime, function, "clock_gettime", OCRAB_NEVER_BLOCKS, "clock_gettime")
OCRAB_ENTRY(ocrab_libc__import_clock_gettime, OCRAB_PLAIN, ocrab_libc__plain_clock_gettime, ocrab_libc__stub_i32_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_clock_gettime, OCRAB_CHECKED, ocrab_libc__checked_clock_gettime, ocrab_libc__stub_i32_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_clock_gettime, OCRAB_WITH_ERRNO, ocrab_libc__errno_clock_gettime, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_clock_nanosleep, function, "clock_nanosleep", OCRAB_RETURNS_ERRNO, "clock_nanosleep")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_clock_nanosleep, ocrab_libc__plain_clock_nanosleep, ocrab_libc__checked_clock_nanosleep, ocrab_libc__errno_clock_nanosleep, ocrab_libc__stub_i32_i32_ptr_ptr_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_clock_settime, function, "clock_settime", 0, "clock_settime")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_clock_settime, ocrab_libc__plain_clock_settime, ocrab_libc__checked_clock_settime, ocrab_libc__errno_clock_settime, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_clone, function, "clone", 0, "clone")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_clone, ocrab_libc__plain_clone, ocrab_libc__checked_clone, ocrab_libc__errno_clone, ocrab_libc__stub_fn_ptr_to_i32_end_ptr_i32_ptr_rest_to_i32_noclosure0, 5)

OCRAB_IMPORT(ocrab_libc__import_close, function, "close", 0, "close")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_close, ocrab_libc__plain_close, ocrab_libc__checked_close, ocrab_libc__errno_close, ocrab_libc__stub_i32_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_close, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_close, ocrab_libc__stub_i32_to_i32_nonblocking, 1)

OCRAB_IMPORT(ocrab_libc__import_close_range, function, "close_range", 0, "close_range")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_close_range, ocrab_libc__plain_close_range, ocrab_libc__checked_close_range, ocrab_libc__errno_close_range, ocrab_libc__stub_u32_u32_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_closedir, function, "closedir", 0, "closedir")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_closedir, ocrab_libc__plain_closedir, ocrab_libc__checked_closedir, ocrab_libc__errno_closedir, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_closelog, function, "closelog", 0, "closelog")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_closelog, ocrab_libc__plain_closelog, ocrab_libc__checked_closelog, ocrab_libc__errno_closelog, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_confstr, function, "confstr", 0, "confstr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_confstr, ocrab_libc__plain_confstr, ocrab_libc__checked_confstr, ocrab_libc__errno_confstr, ocrab_libc__stub_i32_ptr_u64size_to_u64size_fails_0af9478619f8, 3)

OCRAB_IMPORT(ocrab_libc__import_connect, function, "connect", 0, "connect")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_connect, ocrab_libc__plain_connect, ocrab_libc__checked_connect, ocrab_libc__errno_connect, ocrab_libc__stub_i32_ptr_u32_to_i32, 3)
OCRAB_ENTRY(ocrab_libc__import_connect, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_connect, ocrab_libc__stub_i32_ptr_u32_to_i32_nonblocking, 3)

OCRAB_IMPORT(ocrab_libc__import_copy_file_range, function, "copy_file_range", 0, "copy_file_range")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_copy_file_range, ocrab_libc__byteplain_copy_file_range, ocrab_libc__bytechecked_copy_file_range, ocrab_libc__byteerrno_copy_file_range, ocrab_libc__stub_i32_ptr_i32_ptr_u64size_u32_to_i64size_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_copy_file_range, ocrab_libc__plain_copy_file_range, ocrab_libc__checked_copy_file_range, ocrab_libc__errno_copy_file_range, ocrab_libc__stub_i32_ptr_i32_ptr_u64size_u32_to_i64size_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_creat, function, "creat", 0, "creat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_creat, ocrab_libc__plain_creat, ocrab_libc__checked_creat, ocrab_libc__errno_creat, ocrab_libc__stub_ptr_u32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_creat64, function, "creat64", 0, "creat64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_creat64, ocrab_libc__plain_creat64, ocrab_libc__checked_creat64, ocrab_libc__errno_creat64, ocrab_libc__stub_ptr_u32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_ctermid, function, "ctermid", OCRAB_NEVER_BLOCKS, "ctermid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ctermid, ocrab_libc__plain_ctermid, ocrab_libc__checked_ctermid, ocrab_libc__errno_ctermid, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_ctime_r, function, "ctime_r", 0, "ctime_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ctime_r, ocrab_libc__plain_ctime_r, ocrab_libc__checked_ctime_r, ocrab_libc__errno_ctime_r, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_daemon, function, "daemon", OCRAB_FORKS, "daemon")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_daemon, ocrab_libc__plain_daemon, ocrab_libc__checked_daemon, ocrab_libc__errno_daemon, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_difftime, function, "difftime", OCRAB_NEVER_BLOCKS, "difftime")
OCRAB_ENTRY(ocrab_libc__import_difftime, OCRAB_PLAIN, ocrab_libc__plain_difftime, ocrab_libc__stub_i64_i64_to_f64_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_difftime, OCRAB_CHECKED, ocrab_libc__checked_difftime, ocrab_libc__stub_i64_i64_to_f64, 2)
OCRAB_ENTRY(ocrab_libc__import_difftime, OCRAB_WITH_ERRNO, ocrab_libc__errno_difftime, ocrab_libc__stub_i64_i64_to_f64, 2)

OCRAB_IMPORT(ocrab_libc__import_dirfd, function, "dirfd", OCRAB_NEVER_BLOCKS, "dirfd")
OCRAB_ENTRY(ocrab_libc__import_dirfd, OCRAB_PLAIN, ocrab_libc__plain_dirfd, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_dirfd, OCRAB_CHECKED, ocrab_libc__checked_dirfd, ocrab_libc__stub_ptr_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_dirfd, OCRAB_WITH_ERRNO, ocrab_libc__errno_dirfd, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_dirname, function, "dirname", OCRAB_NEVER_BLOCKS, "dirname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dirname, ocrab_libc__plain_dirname, ocrab_libc__checked_dirname, ocrab_libc__errno_dirname, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_dl_iterate_phdr, function, "dl_iterate_phdr", 0, "dl_iterate_phdr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dl_iterate_phdr, ocrab_libc__plain_dl_iterate_phdr, ocrab_libc__checked_dl_iterate_phdr, ocrab_libc__errno_dl_iterate_phdr, ocrab_libc__stub_fn_ptr_u64size_ptr_to_i32_end_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_dladdr, function, "dladdr", 0, "dladdr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dladdr, ocrab_libc__plain_dladdr, ocrab_libc__checked_dladdr, ocrab_libc__errno_dladdr, ocrab_libc__stub_ptr_ptr_to_i32_fails_77b862a5b547, 2)

OCRAB_IMPORT(ocrab_libc__import_dladdr1, function, "dladdr1", 0, "dladdr1")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dladdr1, ocrab_libc__plain_dladdr1, ocrab_libc__checked_dladdr1, ocrab_libc__errno_dladdr1, ocrab_libc__stub_ptr_ptr_cell_i32_to_i32_fails_77b862a5b547, 4)

OCRAB_IMPORT(ocrab_libc__import_dlclose, function, "dlclose", 0, "dlclose")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dlclose, ocrab_libc__plain_dlclose, ocrab_libc__checked_dlclose, ocrab_libc__errno_dlclose, ocrab_libc__stub_ptr_to_i32_fails_187e99d2c7fa, 1)

OCRAB_IMPORT(ocrab_libc__import_dlerror, function, "dlerror", 0, "dlerror")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dlerror, ocrab_libc__plain_dlerror, ocrab_libc__checked_dlerror, ocrab_libc__errno_dlerror, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_dlinfo, function, "dlinfo", 0, "dlinfo")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dlinfo, ocrab_libc__plain_dlinfo, ocrab_libc__checked_dlinfo, ocrab_libc__errno_dlinfo, ocrab_libc__stub_ptr_i32_ptr_to_i32_fails_187e99d2c7fa, 3)

OCRAB_IMPORT(ocrab_libc__import_dlmopen, function, "dlmopen", 0, "dlmopen")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dlmopen, ocrab_libc__plain_dlmopen, ocrab_libc__checked_dlmopen, ocrab_libc__errno_dlmopen, ocrab_libc__stub_i64_ptr_i32_to_ptr_fails_77b862a5b547, 3)

OCRAB_IMPORT(ocrab_libc__import_dlopen, function, "dlopen", 0, "dlopen")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dlopen, ocrab_libc__plain_dlopen, ocrab_libc__checked_dlopen, ocrab_libc__errno_dlopen, ocrab_libc__stub_ptr_i32_to_ptr_fails_77b862a5b547, 2)

OCRAB_IMPORT(ocrab_libc__import_dlsym, function, "dlsym", 0, "dlsym")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dlsym, ocrab_libc__plain_dlsym, ocrab_libc__checked_dlsym, ocrab_libc__errno_dlsym, ocrab_libc__stub_ptr_ptr_to_ptr_fails_77b862a5b547, 2)

OCRAB_IMPORT(ocrab_libc__import_dlvsym, function, "dlvsym", 0, "dlvsym")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dlvsym, ocrab_libc__plain_dlvsym, ocrab_libc__checked_dlvsym, ocrab_libc__errno_dlvsym, ocrab_libc__stub_ptr_ptr_ptr_to_ptr_fails_77b862a5b547, 3)

OCRAB_IMPORT(ocrab_libc__import_drand48, function, "drand48", OCRAB_NEVER_BLOCKS, "drand48")
OCRAB_ENTRY(ocrab_libc__import_drand48, OCRAB_PLAIN, ocrab_libc__plain_drand48, ocrab_libc__stub_to_f64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_drand48, OCRAB_CHECKED, ocrab_libc__checked_drand48, ocrab_libc__stub_to_f64, 1)
OCRAB_ENTRY(ocrab_libc__import_drand48, OCRAB_WITH_ERRNO, ocrab_libc__errno_drand48, ocrab_libc__stub_to_f64, 1)

OCRAB_IMPORT(ocrab_libc__import_dup, function, "dup", 0, "dup")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dup, ocrab_libc__plain_dup, ocrab_libc__checked_dup, ocrab_libc__errno_dup, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_dup2, function, "dup2", 0, "dup2")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dup2, ocrab_libc__plain_dup2, ocrab_libc__checked_dup2, ocrab_libc__errno_dup2, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_dup3, function, "dup3", 0, "dup3")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_dup3, ocrab_libc__plain_dup3, ocrab_libc__checked_dup3, ocrab_libc__errno_dup3, ocrab_libc__stub_i32_i32_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_duplocale, function, "duplocale", 0, "duplocale")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_duplocale, ocrab_libc__plain_duplocale, ocrab_libc__checked_duplocale, ocrab_libc__errno_duplocale, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_eaccess, function, "eaccess", 0, "eaccess")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_eaccess, ocrab_libc__plain_eaccess, ocrab_libc__checked_eaccess, ocrab_libc__errno_eaccess, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_endgrent, function, "endgrent", 0, "endgrent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_endgrent, ocrab_libc__plain_endgrent, ocrab_libc__checked_endgrent, ocrab_libc__errno_endgrent, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_endmntent, function, "endmntent", 0, "endmntent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_endmntent, ocrab_libc__plain_endmntent, ocrab_libc__checked_endmntent, ocrab_libc__errno_endmntent, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_endnetent, function, "endnetent", 0, "endnetent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_endnetent, ocrab_libc__plain_endnetent, ocrab_libc__checked_endnetent, ocrab_libc__errno_endnetent, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_endpwent, function, "endpwent", 0, "endpwent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_endpwent, ocrab_libc__plain_endpwent, ocrab_libc__checked_endpwent, ocrab_libc__errno_endpwent, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_endservent, function, "endservent", 0, "endservent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_endservent, ocrab_libc__plain_endservent, ocrab_libc__checked_endservent, ocrab_libc__errno_endservent, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_endspent, function, "endspent", 0, "endspent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_endspent, ocrab_libc__plain_endspent, ocrab_libc__checked_endspent, ocrab_libc__errno_endspent, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_endutxent, function, "endutxent", 0, "endutxent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_endutxent, ocrab_libc__plain_endutxent, ocrab_libc__checked_endutxent, ocrab_libc__errno_endutxent, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_environ, variable, "environ", 0, "environ")
OCRAB_ENTRY(ocrab_libc__import_environ, OCRAB_PLAIN, ocrab_libc__plain_environ, ocrab_libc__stub_address, 1)

OCRAB_IMPORT(ocrab_libc__import_epoll_create, function, "epoll_create", 0, "epoll_create")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_epoll_create, ocrab_libc__plain_epoll_create, ocrab_libc__checked_epoll_create, ocrab_libc__errno_epoll_create, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_epoll_create1, function, "epoll_create1", 0, "epoll_create1")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_epoll_create1, ocrab_libc__plain_epoll_create1, ocrab_libc__checked_epoll_create1, ocrab_libc__errno_epoll_create1, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_epoll_ctl, function, "epoll_ctl", 0, "epoll_ctl")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_epoll_ctl, ocrab_libc__plain_epoll_ctl, ocrab_libc__checked_epoll_ctl, ocrab_libc__errno_epoll_ctl, ocrab_libc__stub_i32_i32_i32_ptr_to_i32, 4)
OCRAB_ENTRY(ocrab_libc__import_epoll_ctl, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_epoll_ctl, ocrab_libc__stub_i32_i32_i32_ptr_to_i32_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_epoll_pwait, function, "epoll_pwait", OCRAB_SIGNALS, "epoll_pwait")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_epoll_pwait, ocrab_libc__plain_epoll_pwait, ocrab_libc__checked_epoll_pwait, ocrab_libc__errno_epoll_pwait, ocrab_libc__stub_i32_ptr_i32_i32_ptr_to_i32, 5)
OCRAB_ENTRY(ocrab_libc__import_epoll_pwait, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_epoll_pwait, ocrab_libc__stub_i32_ptr_i32_i32_ptr_to_i32_nonblocking, 5)

OCRAB_IMPORT(ocrab_libc__import_epoll_pwait2, function, "epoll_pwait2", OCRAB_SIGNALS, "epoll_pwait2")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_epoll_pwait2, ocrab_libc__plain_epoll_pwait2, ocrab_libc__checked_epoll_pwait2, ocrab_libc__errno_epoll_pwait2, ocrab_libc__stub_i32_ptr_i32_ptr_ptr_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_epoll_wait, function, "epoll_wait", 0, "epoll_wait")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_epoll_wait, ocrab_libc__plain_epoll_wait, ocrab_libc__checked_epoll_wait, ocrab_libc__errno_epoll_wait, ocrab_libc__stub_i32_ptr_i32_i32_to_i32, 4)
OCRAB_ENTRY(ocrab_libc__import_epoll_wait, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_epoll_wait, ocrab_libc__stub_i32_ptr_i32_i32_to_i32_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_erand48, function, "erand48", OCRAB_NEVER_BLOCKS, "erand48")
OCRAB_ENTRY(ocrab_libc__import_erand48, OCRAB_PLAIN, ocrab_libc__plain_erand48, ocrab_libc__stub_ptr_to_f64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_erand48, OCRAB_CHECKED, ocrab_libc__checked_erand48, ocrab_libc__stub_ptr_to_f64, 1)
OCRAB_ENTRY(ocrab_libc__import_erand48, OCRAB_WITH_ERRNO, ocrab_libc__errno_erand48, ocrab_libc__stub_ptr_to_f64, 1)

OCRAB_IMPORT(ocrab_libc__import_euidaccess, function, "euidaccess", 0, "euidaccess")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_euidaccess, ocrab_libc__plain_euidaccess, ocrab_libc__checked_euidaccess, ocrab_libc__errno_euidaccess, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_eventfd, function, "eventfd", 0, "eventfd")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_eventfd, ocrab_libc__plain_eventfd, ocrab_libc__checked_eventfd, ocrab_libc__errno_eventfd, ocrab_libc__stub_u32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_eventfd_read, function, "eventfd_read", 0, "eventfd_read")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_eventfd_read, ocrab_libc__plain_eventfd_read, ocrab_libc__checked_eventfd_read, ocrab_libc__errno_eventfd_read, ocrab_libc__stub_i32_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_eventfd_read, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_eventfd_read, ocrab_libc__stub_i32_ptr_to_i32_nonblocking, 2)

OCRAB_IMPORT(ocrab_libc__import_eventfd_write, function, "eventfd_write", 0, "eventfd_write")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_eventfd_write, ocrab_libc__plain_eventfd_write, ocrab_libc__checked_eventfd_write, ocrab_libc__errno_eventfd_write, ocrab_libc__stub_i32_u64_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_eventfd_write, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_eventfd_write, ocrab_libc__stub_i32_u64_to_i32_nonblocking, 2)

OCRAB_IMPORT(ocrab_libc__import_execl, function, "execl", 0, "execl")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_execl, ocrab_libc__plain_execl, ocrab_libc__checked_execl, ocrab_libc__errno_execl, ocrab_libc__stub_ptr_ptr_rest_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_execle, function, "execle", 0, "execle")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_execle, ocrab_libc__plain_execle, ocrab_libc__checked_execle, ocrab_libc__errno_execle, ocrab_libc__stub_ptr_ptr_rest_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_execlp, function, "execlp", 0, "execlp")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_execlp, ocrab_libc__plain_execlp, ocrab_libc__checked_execlp, ocrab_libc__errno_execlp, ocrab_libc__stub_ptr_ptr_rest_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_execv, function, "execv", OCRAB_NEVER_BLOCKS, "execv")
OCRAB_ENTRY(ocrab_libc__import_execv, OCRAB_PLAIN, ocrab_libc__plain_execv, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_execv, OCRAB_CHECKED, ocrab_libc__checked_execv, ocrab_libc__stub_ptr_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_execv, OCRAB_WITH_ERRNO, ocrab_libc__errno_execv, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_execve, function, "execve", OCRAB_NEVER_BLOCKS, "execve")
OCRAB_ENTRY(ocrab_libc__import_execve, OCRAB_PLAIN, ocrab_libc__plain_execve, ocrab_libc__stub_ptr_ptr_ptr_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_execve, OCRAB_CHECKED, ocrab_libc__checked_execve, ocrab_libc__stub_ptr_ptr_ptr_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_execve, OCRAB_WITH_ERRNO, ocrab_libc__errno_execve, ocrab_libc__stub_ptr_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_execveat, function, "execveat", 0, "execveat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_execveat, ocrab_libc__plain_execveat, ocrab_libc__checked_execveat, ocrab_libc__errno_execveat, ocrab_libc__stub_i32_ptr_ptr_ptr_i32_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_execvp, function, "execvp", OCRAB_NEVER_BLOCKS, "execvp")
OCRAB_ENTRY(ocrab_libc__import_execvp, OCRAB_PLAIN, ocrab_libc__plain_execvp, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_execvp, OCRAB_CHECKED, ocrab_libc__checked_execvp, ocrab_libc__stub_ptr_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_execvp, OCRAB_WITH_ERRNO, ocrab_libc__errno_execvp, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_execvpe, function, "execvpe", OCRAB_NEVER_BLOCKS, "execvpe")
OCRAB_ENTRY(ocrab_libc__import_execvpe, OCRAB_PLAIN, ocrab_libc__plain_execvpe, ocrab_libc__stub_ptr_ptr_ptr_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_execvpe, OCRAB_CHECKED, ocrab_libc__checked_execvpe, ocrab_libc__stub_ptr_ptr_ptr_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_execvpe, OCRAB_WITH_ERRNO, ocrab_libc__errno_execvpe, ocrab_libc__stub_ptr_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_exit, function, "exit", 0, "exit")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_exit, ocrab_libc__plain_exit, ocrab_libc__checked_exit, ocrab_libc__errno_exit, ocrab_libc__stub_i32_to_never, 1)

OCRAB_IMPORT(ocrab_libc__import_explicit_bzero, function, "explicit_bzero", OCRAB_NEVER_BLOCKS, "explicit_bzero")
OCRAB_ENTRY(ocrab_libc__import_explicit_bzero, OCRAB_PLAIN, ocrab_libc__plain_explicit_bzero, ocrab_libc__stub_ptr_u64size_to_unit_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_explicit_bzero, OCRAB_CHECKED, ocrab_libc__checked_explicit_bzero, ocrab_libc__stub_ptr_u64size_to_unit, 2)
OCRAB_ENTRY(ocrab_libc__import_explicit_bzero, OCRAB_WITH_ERRNO, ocrab_libc__errno_explicit_bzero, ocrab_libc__stub_ptr_u64size_to_unit, 2)

OCRAB_IMPORT(ocrab_libc__import_faccessat, function, "faccessat", 0, "faccessat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_faccessat, ocrab_libc__plain_faccessat, ocrab_libc__checked_faccessat, ocrab_libc__errno_faccessat, ocrab_libc__stub_i32_ptr_i32_i32_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_fallocate, function, "fallocate", 0, "fallocate")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fallocate, ocrab_libc__plain_fallocate, ocrab_libc__checked_fallocate, ocrab_libc__errno_fallocate, ocrab_libc__stub_i32_i32_i64_i64_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_fallocate64, function, "fallocate64", 0, "fallocate64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fallocate64, ocrab_libc__plain_fallocate64, ocrab_libc__checked_fallocate64, ocrab_libc__errno_fallocate64, ocrab_libc__stub_i32_i32_i64_i64_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_fanotify_init, function, "fanotify_init", 0, "fanotify_init")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fanotify_init, ocrab_libc__plain_fanotify_init, ocrab_libc__checked_fanotify_init, ocrab_libc__errno_fanotify_init, ocrab_libc__stub_u32_u32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fanotify_mark, function, "fanotify_mark", 0, "fanotify_mark")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fanotify_mark, ocrab_libc__plain_fanotify_mark, ocrab_libc__checked_fanotify_mark, ocrab_libc__errno_fanotify_mark, ocrab_libc__stub_i32_u32_u64_i32_ptr_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_fchdir, function, "fchdir", 0, "fchdir")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fchdir, ocrab_libc__plain_fchdir, ocrab_libc__checked_fchdir, ocrab_libc__errno_fchdir, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_fchmod, function, "fchmod", 0, "fchmod")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fchmod, ocrab_libc__plain_fchmod, ocrab_libc__checked_fchmod, ocrab_libc__errno_fchmod, ocrab_libc__stub_i32_u32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fchmodat, function, "fchmodat", 0, "fchmodat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fchmodat, ocrab_libc__plain_fchmodat, ocrab_libc__checked_fchmodat, ocrab_libc__errno_fchmodat, ocrab_libc__stub_i32_ptr_u32_i32_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_fchown, function, "fchown", 0, "fchown")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fchown, ocrab_libc__plain_fchown, ocrab_libc__checked_fchown, ocrab_libc__errno_fchown, ocrab_libc__stub_i32_u32_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_fchownat, function, "fchownat", 0, "fchownat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fchownat, ocrab_libc__plain_fchownat, ocrab_libc__checked_fchownat, ocrab_libc__errno_fchownat, ocrab_libc__stub_i32_ptr_u32_u32_i32_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_fclose, function, "fclose", 0, "fclose")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fclose, ocrab_libc__plain_fclose, ocrab_libc__checked_fclose, ocrab_libc__errno_fclose, ocrab_libc__stub_ptr_to_i32_drop0, 1)

OCRAB_IMPORT(ocrab_libc__import_fcntl, function, "fcntl", 0, "fcntl")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fcntl, ocrab_libc__plain_fcntl, ocrab_libc__checked_fcntl, ocrab_libc__errno_fcntl, ocrab_libc__stub_i32_i32_rest_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_fdatasync, function, "fdatasync", 0, "fdatasync")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fdatasync, ocrab_libc__plain_fdatasync, ocrab_libc__checked_fdatasync, ocrab_libc__errno_fdatasync, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_fdopen, function, "fdopen", 0, "fdopen")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fdopen, ocrab_libc__plain_fdopen, ocrab_libc__checked_fdopen, ocrab_libc__errno_fdopen, ocrab_libc__stub_i32_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_fdopendir, function, "fdopendir", 0, "fdopendir")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fdopendir, ocrab_libc__plain_fdopendir, ocrab_libc__checked_fdopendir, ocrab_libc__errno_fdopendir, ocrab_libc__stub_i32_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_feof, function, "feof", 0, "feof")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_feof, ocrab_libc__plain_feof, ocrab_libc__checked_feof, ocrab_libc__errno_feof, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_ferror, function, "ferror", 0, "ferror")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ferror, ocrab_libc__plain_ferror, ocrab_libc__checked_ferror, ocrab_libc__errno_ferror, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_fexecve, function, "fexecve", OCRAB_NEVER_BLOCKS, "fexecve")
OCRAB_ENTRY(ocrab_libc__import_fexecve, OCRAB_PLAIN, ocrab_libc__plain_fexecve, ocrab_libc__stub_i32_ptr_ptr_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_fexecve, OCRAB_CHECKED, ocrab_libc__checked_fexecve, ocrab_libc__stub_i32_ptr_ptr_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_fexecve, OCRAB_WITH_ERRNO, ocrab_libc__errno_fexecve, ocrab_libc__stub_i32_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_fflush, function, "fflush", 0, "fflush")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fflush, ocrab_libc__plain_fflush, ocrab_libc__checked_fflush, ocrab_libc__errno_fflush, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_fgetc, function, "fgetc", 0, "fgetc")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fgetc, ocrab_libc__plain_fgetc, ocrab_libc__checked_fgetc, ocrab_libc__errno_fgetc, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_fgetgrent_r, function, "fgetgrent_r", OCRAB_RETURNS_ERRNO, "fgetgrent_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fgetgrent_r, ocrab_libc__plain_fgetgrent_r, ocrab_libc__checked_fgetgrent_r, ocrab_libc__errno_fgetgrent_r, ocrab_libc__stub_ptr_ptr_ptr_u64size_cell_to_i32_lend2to1, 5)

OCRAB_IMPORT(ocrab_libc__import_fgetpos, function, "fgetpos", 0, "fgetpos")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fgetpos, ocrab_libc__plain_fgetpos, ocrab_libc__checked_fgetpos, ocrab_libc__errno_fgetpos, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fgetpos64, function, "fgetpos64", 0, "fgetpos64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fgetpos64, ocrab_libc__plain_fgetpos64, ocrab_libc__checked_fgetpos64, ocrab_libc__errno_fgetpos64, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fgetpwent_r, function, "fgetpwent_r", OCRAB_RETURNS_ERRNO, "fgetpwent_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fgetpwent_r, ocrab_libc__plain_fgetpwent_r, ocrab_libc__checked_fgetpwent_r, ocrab_libc__errno_fgetpwent_r, ocrab_libc__stub_ptr_ptr_ptr_u64size_cell_to_i32_lend2to1, 5)

OCRAB_IMPORT(ocrab_libc__import_fgets, function, "fgets", 0, "fgets")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fgets, ocrab_libc__plain_fgets, ocrab_libc__checked_fgets, ocrab_libc__errno_fgets, ocrab_libc__stub_ptr_i32_ptr_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_fgetspent_r, function, "fgetspent_r", OCRAB_RETURNS_ERRNO, "fgetspent_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fgetspent_r, ocrab_libc__plain_fgetspent_r, ocrab_libc__checked_fgetspent_r, ocrab_libc__errno_fgetspent_r, ocrab_libc__stub_ptr_ptr_ptr_u64size_cell_to_i32_lend2to1, 5)

OCRAB_IMPORT(ocrab_libc__import_fgetxattr, function, "fgetxattr", 0, "fgetxattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fgetxattr, ocrab_libc__plain_fgetxattr, ocrab_libc__checked_fgetxattr, ocrab_libc__errno_fgetxattr, ocrab_libc__stub_i32_ptr_ptr_u64size_to_i64size, 4)

OCRAB_IMPORT(ocrab_libc__import_fileno, function, "fileno", 0, "fileno")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fileno, ocrab_libc__plain_fileno, ocrab_libc__checked_fileno, ocrab_libc__errno_fileno, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_flistxattr, function, "flistxattr", 0, "flistxattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_flistxattr, ocrab_libc__plain_flistxattr, ocrab_libc__checked_flistxattr, ocrab_libc__errno_flistxattr, ocrab_libc__stub_i32_ptr_u64size_to_i64size, 3)

OCRAB_IMPORT(ocrab_libc__import_flock, function, "flock", 0, "flock")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_flock, ocrab_libc__plain_flock, ocrab_libc__checked_flock, ocrab_libc__errno_flock, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fmemopen, function, "fmemopen", 0, "fmemopen")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fmemopen, ocrab_libc__plain_fmemopen, ocrab_libc__checked_fmemopen, ocrab_libc__errno_fmemopen, ocrab_libc__stub_ptr_u64size_ptr_to_ptr_hold0, 3)

OCRAB_IMPORT(ocrab_libc__import_fnmatch, function, "fnmatch", OCRAB_NEVER_BLOCKS, "fnmatch")
OCRAB_ENTRY(ocrab_libc__import_fnmatch, OCRAB_PLAIN, ocrab_libc__plain_fnmatch, ocrab_libc__stub_ptr_ptr_i32_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_fnmatch, OCRAB_CHECKED, ocrab_libc__checked_fnmatch, ocrab_libc__stub_ptr_ptr_i32_to_i32_fails_a27fbb6a7284, 3)
OCRAB_ENTRY(ocrab_libc__import_fnmatch, OCRAB_WITH_ERRNO, ocrab_libc__errno_fnmatch, ocrab_libc__stub_ptr_ptr_i32_to_i32_fails_a27fbb6a7284, 3)

OCRAB_IMPORT(ocrab_libc__import_fopen, function, "fopen", 0, "fopen")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fopen, ocrab_libc__plain_fopen, ocrab_libc__checked_fopen, ocrab_libc__errno_fopen, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_fopen64, function, "fopen64", 0, "fopen64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fopen64, ocrab_libc__plain_fopen64, ocrab_libc__checked_fopen64, ocrab_libc__errno_fopen64, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_fork, function, "fork", OCRAB_FORKS, "fork")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fork, ocrab_libc__plain_fork, ocrab_libc__checked_fork, ocrab_libc__errno_fork, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_forkpty, function, "forkpty", OCRAB_FORKS, "forkpty")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_forkpty, ocrab_libc__plain_forkpty, ocrab_libc__checked_forkpty, ocrab_libc__errno_forkpty, ocrab_libc__stub_ptr_ptr_ptr_ptr_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_fpathconf, function, "fpathconf", 0, "fpathconf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fpathconf, ocrab_libc__plain_fpathconf, ocrab_libc__checked_fpathconf, ocrab_libc__errno_fpathconf, ocrab_libc__stub_i32_i32_to_i64, 2)

OCRAB_IMPORT(ocrab_libc__import_fprintf, function, "fprintf", 0, "fprintf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fprintf, ocrab_libc__plain_fprintf, ocrab_libc__checked_fprintf, ocrab_libc__errno_fprintf, ocrab_libc__stub_ptr_ptr_rest_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_fputc, function, "fputc", 0, "fputc")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fputc, ocrab_libc__plain_fputc, ocrab_libc__checked_fputc, ocrab_libc__errno_fputc, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fputs, function, "fputs", 0, "fputs")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fputs, ocrab_libc__plain_fputs, ocrab_libc__checked_fputs, ocrab_libc__errno_fputs, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fread, function, "fread", 0, "fread")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fread, ocrab_libc__plain_fread, ocrab_libc__checked_fread, ocrab_libc__errno_fread, ocrab_libc__stub_ptr_u64size_u64size_ptr_to_u64size_fails_83f38edcd5d4, 4)

OCRAB_IMPORT(ocrab_libc__import_fread_unlocked, function, "fread_unlocked", 0, "fread_unlocked")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fread_unlocked, ocrab_libc__plain_fread_unlocked, ocrab_libc__checked_fread_unlocked, ocrab_libc__errno_fread_unlocked, ocrab_libc__stub_ptr_u64size_u64size_ptr_to_u64size_fails_83f38edcd5d4, 4)

OCRAB_IMPORT(ocrab_libc__import_free, function, "free", OCRAB_NEVER_BLOCKS, "free")
OCRAB_ENTRY(ocrab_libc__import_free, OCRAB_PLAIN, ocrab_libc__plain_free, ocrab_libc__stub_ptr_to_unit_free0_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_free, OCRAB_CHECKED, ocrab_libc__checked_free, ocrab_libc__stub_ptr_to_unit_free0, 1)
OCRAB_ENTRY(ocrab_libc__import_free, OCRAB_WITH_ERRNO, ocrab_libc__errno_free, ocrab_libc__stub_ptr_to_unit_free0, 1)

OCRAB_IMPORT(ocrab_libc__import_freeaddrinfo, function, "freeaddrinfo", OCRAB_NEVER_BLOCKS, "freeaddrinfo")
OCRAB_ENTRY(ocrab_libc__import_freeaddrinfo, OCRAB_PLAIN, ocrab_libc__plain_freeaddrinfo, ocrab_libc__stub_ptr_to_unit_free0_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_freeaddrinfo, OCRAB_CHECKED, ocrab_libc__checked_freeaddrinfo, ocrab_libc__stub_ptr_to_unit_free0, 1)
OCRAB_ENTRY(ocrab_libc__import_freeaddrinfo, OCRAB_WITH_ERRNO, ocrab_libc__errno_freeaddrinfo, ocrab_libc__stub_ptr_to_unit_free0, 1)

OCRAB_IMPORT(ocrab_libc__import_freeifaddrs, function, "freeifaddrs", OCRAB_NEVER_BLOCKS, "freeifaddrs")
OCRAB_ENTRY(ocrab_libc__import_freeifaddrs, OCRAB_PLAIN, ocrab_libc__plain_freeifaddrs, ocrab_libc__stub_ptr_to_unit_free0_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_freeifaddrs, OCRAB_CHECKED, ocrab_libc__checked_freeifaddrs, ocrab_libc__stub_ptr_to_unit_free0, 1)
OCRAB_ENTRY(ocrab_libc__import_freeifaddrs, OCRAB_WITH_ERRNO, ocrab_libc__errno_freeifaddrs, ocrab_libc__stub_ptr_to_unit_free0, 1)

OCRAB_IMPORT(ocrab_libc__import_freelocale, function, "freelocale", 0, "freelocale")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_freelocale, ocrab_libc__plain_freelocale, ocrab_libc__checked_freelocale, ocrab_libc__errno_freelocale, ocrab_libc__stub_ptr_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_fremovexattr, function, "fremovexattr", 0, "fremovexattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fremovexattr, ocrab_libc__plain_fremovexattr, ocrab_libc__checked_fremovexattr, ocrab_libc__errno_fremovexattr, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_freopen, function, "freopen", 0, "freopen")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_freopen, ocrab_libc__plain_freopen, ocrab_libc__checked_freopen, ocrab_libc__errno_freopen, ocrab_libc__stub_ptr_ptr_ptr_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_freopen64, function, "freopen64", 0, "freopen64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_freopen64, ocrab_libc__plain_freopen64, ocrab_libc__checked_freopen64, ocrab_libc__errno_freopen64, ocrab_libc__stub_ptr_ptr_ptr_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_fscanf, function, "fscanf", 0, "__isoc99_fscanf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fscanf, ocrab_libc__plain_fscanf, ocrab_libc__checked_fscanf, ocrab_libc__errno_fscanf, ocrab_libc__stub_ptr_ptr_rest_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_fsconfig, function, "fsconfig", 0, "fsconfig")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fsconfig, ocrab_libc__plain_fsconfig, ocrab_libc__checked_fsconfig, ocrab_libc__errno_fsconfig, ocrab_libc__stub_i32_u32_ptr_ptr_i32_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_fseek, function, "fseek", 0, "fseek")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fseek, ocrab_libc__plain_fseek, ocrab_libc__checked_fseek, ocrab_libc__errno_fseek, ocrab_libc__stub_ptr_i64_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_fseeko, function, "fseeko", 0, "fseeko")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fseeko, ocrab_libc__plain_fseeko, ocrab_libc__checked_fseeko, ocrab_libc__errno_fseeko, ocrab_libc__stub_ptr_i64_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_fseeko64, function, "fseeko64", 0, "fseeko64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fseeko64, ocrab_libc__plain_fseeko64, ocrab_libc__checked_fseeko64, ocrab_libc__errno_fseeko64, ocrab_libc__stub_ptr_i64_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_fsetpos, function, "fsetpos", 0, "fsetpos")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fsetpos, ocrab_libc__plain_fsetpos, ocrab_libc__checked_fsetpos, ocrab_libc__errno_fsetpos, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fsetpos64, function, "fsetpos64", 0, "fsetpos64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fsetpos64, ocrab_libc__plain_fsetpos64, ocrab_libc__checked_fsetpos64, ocrab_libc__errno_fsetpos64, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fsetxattr, function, "fsetxattr", 0, "fsetxattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fsetxattr, ocrab_libc__plain_fsetxattr, ocrab_libc__checked_fsetxattr, ocrab_libc__errno_fsetxattr, ocrab_libc__stub_i32_ptr_ptr_u64size_i32_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_fsmount, function, "fsmount", 0, "fsmount")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fsmount, ocrab_libc__plain_fsmount, ocrab_libc__checked_fsmount, ocrab_libc__errno_fsmount, ocrab_libc__stub_i32_u32_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_fsopen, function, "fsopen", 0, "fsopen")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fsopen, ocrab_libc__plain_fsopen, ocrab_libc__checked_fsopen, ocrab_libc__errno_fsopen, ocrab_libc__stub_ptr_u32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fspick, function, "fspick", 0, "fspick")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fspick, ocrab_libc__plain_fspick, ocrab_libc__checked_fspick, ocrab_libc__errno_fspick, ocrab_libc__stub_i32_ptr_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_fstat, function, "fstat", 0, "fstat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fstat, ocrab_libc__plain_fstat, ocrab_libc__checked_fstat, ocrab_libc__errno_fstat, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fstat64, function, "fstat64", 0, "fstat64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fstat64, ocrab_libc__plain_fstat64, ocrab_libc__checked_fstat64, ocrab_libc__errno_fstat64, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fstatat, function, "fstatat", 0, "fstatat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fstatat, ocrab_libc__plain_fstatat, ocrab_libc__checked_fstatat, ocrab_libc__errno_fstatat, ocrab_libc__stub_i32_ptr_ptr_i32_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_fstatat64, function, "fstatat64", 0, "fstatat64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fstatat64, ocrab_libc__plain_fstatat64, ocrab_libc__checked_fstatat64, ocrab_libc__errno_fstatat64, ocrab_libc__stub_i32_ptr_ptr_i32_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_fstatfs, function, "fstatfs", 0, "fstatfs")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fstatfs, ocrab_libc__plain_fstatfs, ocrab_libc__checked_fstatfs, ocrab_libc__errno_fstatfs, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fstatfs64, function, "fstatfs64", 0, "fstatfs64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fstatfs64, ocrab_libc__plain_fstatfs64, ocrab_libc__checked_fstatfs64, ocrab_libc__errno_fstatfs64, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fstatvfs, function, "fstatvfs", 0, "fstatvfs")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fstatvfs, ocrab_libc__plain_fstatvfs, ocrab_libc__checked_fstatvfs, ocrab_libc__errno_fstatvfs, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fstatvfs64, function, "fstatvfs64", 0, "fstatvfs64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fstatvfs64, ocrab_libc__plain_fstatvfs64, ocrab_libc__checked_fstatvfs64, ocrab_libc__errno_fstatvfs64, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fsync, function, "fsync", 0, "fsync")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fsync, ocrab_libc__plain_fsync, ocrab_libc__checked_fsync, ocrab_libc__errno_fsync, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_ftell, function, "ftell", 0, "ftell")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ftell, ocrab_libc__plain_ftell, ocrab_libc__checked_ftell, ocrab_libc__errno_ftell, ocrab_libc__stub_ptr_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_ftello, function, "ftello", 0, "ftello")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ftello, ocrab_libc__plain_ftello, ocrab_libc__checked_ftello, ocrab_libc__errno_ftello, ocrab_libc__stub_ptr_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_ftello64, function, "ftello64", 0, "ftello64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ftello64, ocrab_libc__plain_ftello64, ocrab_libc__checked_ftello64, ocrab_libc__errno_ftello64, ocrab_libc__stub_ptr_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_ftok, function, "ftok", 0, "ftok")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ftok, ocrab_libc__plain_ftok, ocrab_libc__checked_ftok, ocrab_libc__errno_ftok, ocrab_libc__stub_ptr_i32_to_i32exact, 2)

OCRAB_IMPORT(ocrab_libc__import_ftruncate, function, "ftruncate", 0, "ftruncate")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ftruncate, ocrab_libc__plain_ftruncate, ocrab_libc__checked_ftruncate, ocrab_libc__errno_ftruncate, ocrab_libc__stub_i32_i64_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_ftruncate64, function, "ftruncate64", 0, "ftruncate64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ftruncate64, ocrab_libc__plain_ftruncate64, ocrab_libc__checked_ftruncate64, ocrab_libc__errno_ftruncate64, ocrab_libc__stub_i32_i64_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_futimens, function, "futimens", 0, "futimens")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_futimens, ocrab_libc__plain_futimens, ocrab_libc__checked_futimens, ocrab_libc__errno_futimens, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_futimes, function, "futimes", 0, "futimes")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_futimes, ocrab_libc__plain_futimes, ocrab_libc__checked_futimes, ocrab_libc__errno_futimes, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_fwrite, function, "fwrite", 0, "fwrite")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_fwrite, ocrab_libc__plain_fwrite, ocrab_libc__checked_fwrite, ocrab_libc__errno_fwrite, ocrab_libc__stub_ptr_u64size_u64size_ptr_to_u64size_fails_83f38edcd5d4, 4)

OCRAB_IMPORT(ocrab_libc__import_gai_strerror, function, "gai_strerror", 0, "gai_strerror")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_gai_strerror, ocrab_libc__plain_gai_strerror, ocrab_libc__checked_gai_strerror, ocrab_libc__errno_gai_strerror, ocrab_libc__stub_i32_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_getaddrinfo, function, "getaddrinfo", 0, "getaddrinfo")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getaddrinfo, ocrab_libc__plain_getaddrinfo, ocrab_libc__checked_getaddrinfo, ocrab_libc__errno_getaddrinfo, ocrab_libc__stub_ptr_ptr_ptr_cell_to_i32_fails_125ff8edaf93, 4)

OCRAB_IMPORT(ocrab_libc__import_getauxval, function, "getauxval", OCRAB_NEVER_BLOCKS, "getauxval")
OCRAB_ENTRY(ocrab_libc__import_getauxval, OCRAB_PLAIN, ocrab_libc__plain_getauxval, ocrab_libc__stub_u64_to_u64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_getauxval, OCRAB_CHECKED, ocrab_libc__checked_getauxval, ocrab_libc__stub_u64_to_u64_fails_0af9478619f8, 1)
OCRAB_ENTRY(ocrab_libc__import_getauxval, OCRAB_WITH_ERRNO, ocrab_libc__errno_getauxval, ocrab_libc__stub_u64_to_u64_fails_0af9478619f8, 1)

OCRAB_IMPORT(ocrab_libc__import_getchar, function, "getchar", 0, "getchar")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getchar, ocrab_libc__plain_getchar, ocrab_libc__checked_getchar, ocrab_libc__errno_getchar, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_getchar_unlocked, function, "getchar_unlocked", 0, "getchar_unlocked")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getchar_unlocked, ocrab_libc__plain_getchar_unlocked, ocrab_libc__checked_getchar_unlocked, ocrab_libc__errno_getchar_unlocked, ocrab_libc__stub_to_i32, 1)

OCRAB_UNAVAILABLE(ocrab_libc__import_getcontext, "getcontext")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getcontext, ocrab_libc__plain_getcontext, ocrab_libc__checked_getcontext, ocrab_libc__errno_getcontext, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_getcwd, function, "getcwd", 0, "getcwd")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getcwd, ocrab_libc__plain_getcwd, ocrab_libc__checked_getcwd, ocrab_libc__errno_getcwd, ocrab_libc__stub_ptr_u64size_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_getdomainname, function, "getdomainname", 0, "getdomainname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getdomainname, ocrab_libc__plain_getdomainname, ocrab_libc__checked_getdomainname, ocrab_libc__errno_getdomainname, ocrab_libc__stub_ptr_u64size_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_getdtablesize, function, "getdtablesize", OCRAB_NEVER_BLOCKS, "getdtablesize")
OCRAB_ENTRY(ocrab_libc__import_getdtablesize, OCRAB_PLAIN, ocrab_libc__plain_getdtablesize, ocrab_libc__stub_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_getdtablesize, OCRAB_CHECKED, ocrab_libc__checked_getdtablesize, ocrab_libc__stub_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_getdtablesize, OCRAB_WITH_ERRNO, ocrab_libc__errno_getdtablesize, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_getegid, function, "getegid", OCRAB_NEVER_BLOCKS, "getegid")
OCRAB_ENTRY(ocrab_libc__import_getegid, OCRAB_PLAIN, ocrab_libc__plain_getegid, ocrab_libc__stub_to_u32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_getegid, OCRAB_CHECKED, ocrab_libc__checked_getegid, ocrab_libc__stub_to_u32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_getegid, OCRAB_WITH_ERRNO, ocrab_libc__errno_getegid, ocrab_libc__stub_to_u32, 1)

OCRAB_IMPORT(ocrab_libc__import_getentropy, function, "getentropy", 0, "getentropy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getentropy, ocrab_libc__plain_getentropy, ocrab_libc__checked_getentropy, ocrab_libc__errno_getentropy, ocrab_libc__stub_ptr_u64size_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_getenv, function, "getenv", OCRAB_NEVER_BLOCKS, "getenv")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getenv, ocrab_libc__plain_getenv, ocrab_libc__checked_getenv, ocrab_libc__errno_getenv, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_geteuid, function, "geteuid", OCRAB_NEVER_BLOCKS, "geteuid")
OCRAB_ENTRY(ocrab_libc__import_geteuid, OCRAB_PLAIN, ocrab_libc__plain_geteuid, ocrab_libc__stub_to_u32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_geteuid, OCRAB_CHECKED, ocrab_libc__checked_geteuid, ocrab_libc__stub_to_u32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_geteuid, OCRAB_WITH_ERRNO, ocrab_libc__errno_geteuid, ocrab_libc__stub_to_u32, 1)

OCRAB_IMPORT(ocrab_libc__import_getgid, function, "getgid", OCRAB_NEVER_BLOCKS, "getgid")
OCRAB_ENTRY(ocrab_libc__import_getgid, OCRAB_PLAIN, ocrab_libc__plain_getgid, ocrab_libc__stub_to_u32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_getgid, OCRAB_CHECKED, ocrab_libc__checked_getgid, ocrab_libc__stub_to_u32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_getgid, OCRAB_WITH_ERRNO, ocrab_libc__errno_getgid, ocrab_libc__stub_to_u32, 1)

OCRAB_IMPORT(ocrab_libc__import_getgrent, function, "getgrent", 0, "getgrent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getgrent, ocrab_libc__plain_getgrent, ocrab_libc__checked_getgrent, ocrab_libc__errno_getgrent, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_getgrent_r, function, "getgrent_r", OCRAB_RETURNS_ERRNO, "getgrent_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getgrent_r, ocrab_libc__plain_getgrent_r, ocrab_libc__checked_getgrent_r, ocrab_libc__errno_getgrent_r, ocrab_libc__stub_ptr_ptr_u64size_cell_to_i32_lend1to0, 4)

OCRAB_IMPORT(ocrab_libc__import_getgrgid, function, "getgrgid", 0, "getgrgid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getgrgid, ocrab_libc__plain_getgrgid, ocrab_libc__checked_getgrgid, ocrab_libc__errno_getgrgid, ocrab_libc__stub_u32_to_ptr_fails_154b39f4a45b, 1)

OCRAB_IMPORT(ocrab_libc__import_getgrgid_r, function, "getgrgid_r", OCRAB_RETURNS_ERRNO, "getgrgid_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getgrgid_r, ocrab_libc__plain_getgrgid_r, ocrab_libc__checked_getgrgid_r, ocrab_libc__errno_getgrgid_r, ocrab_libc__stub_u32_ptr_ptr_u64size_cell_to_i32_lend2to1, 5)

OCRAB_IMPORT(ocrab_libc__import_getgrnam, function, "getgrnam", 0, "getgrnam")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getgrnam, ocrab_libc__plain_getgrnam, ocrab_libc__checked_getgrnam, ocrab_libc__errno_getgrnam, ocrab_libc__stub_ptr_to_ptr_fails_154b39f4a45b, 1)

OCRAB_IMPORT(ocrab_libc__import_getgrnam_r, function, "getgrnam_r", OCRAB_RETURNS_ERRNO, "getgrnam_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getgrnam_r, ocrab_libc__plain_getgrnam_r, ocrab_libc__checked_getgrnam_r, ocrab_libc__errno_getgrnam_r, ocrab_libc__stub_ptr_ptr_ptr_u64size_cell_to_i32_lend2to1, 5)

OCRAB_IMPORT(ocrab_libc__import_getgrouplist, function, "getgrouplist", 0, "getgrouplist")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getgrouplist, ocrab_libc__plain_getgrouplist, ocrab_libc__checked_getgrouplist, ocrab_libc__errno_getgrouplist, ocrab_libc__stub_ptr_u32_ptr_ptr_to_i32_fails_0322dc71d6d4, 4)

OCRAB_IMPORT(ocrab_libc__import_getgroups, function, "getgroups", OCRAB_NEVER_BLOCKS, "getgroups")
OCRAB_ENTRY(ocrab_libc__import_getgroups, OCRAB_PLAIN, ocrab_libc__plain_getgroups, ocrab_libc__stub_i32_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_getgroups, OCRAB_CHECKED, ocrab_libc__checked_getgroups, ocrab_libc__stub_i32_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_getgroups, OCRAB_WITH_ERRNO, ocrab_libc__errno_getgroups, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_gethostid, function, "gethostid", 0, "gethostid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_gethostid, ocrab_libc__plain_gethostid, ocrab_libc__checked_gethostid, ocrab_libc__errno_gethostid, ocrab_libc__stub_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_gethostname, function, "gethostname", 0, "gethostname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_gethostname, ocrab_libc__plain_gethostname, ocrab_libc__checked_gethostname, ocrab_libc__errno_gethostname, ocrab_libc__stub_ptr_u64size_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_getifaddrs, function, "getifaddrs", 0, "getifaddrs")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getifaddrs, ocrab_libc__plain_getifaddrs, ocrab_libc__checked_getifaddrs, ocrab_libc__errno_getifaddrs, ocrab_libc__stub_cell_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_getitimer, function, "getitimer", OCRAB_NEVER_BLOCKS, "getitimer")
OCRAB_ENTRY(ocrab_libc__import_getitimer, OCRAB_PLAIN, ocrab_libc__plain_getitimer, ocrab_libc__stub_i32_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_getitimer, OCRAB_CHECKED, ocrab_libc__checked_getitimer, ocrab_libc__stub_i32_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_getitimer, OCRAB_WITH_ERRNO, ocrab_libc__errno_getitimer, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_getline, function, "getline", 0, "getline")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getline, ocrab_libc__plain_getline, ocrab_libc__checked_getline, ocrab_libc__errno_getline, ocrab_libc__stub_cell_ptr_ptr_to_i64size_freein0, 3)

OCRAB_IMPORT(ocrab_libc__import_getloadavg, function, "getloadavg", 0, "getloadavg")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getloadavg, ocrab_libc__plain_getloadavg, ocrab_libc__checked_getloadavg, ocrab_libc__errno_getloadavg, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_getlogin, function, "getlogin", 0, "getlogin")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getlogin, ocrab_libc__plain_getlogin, ocrab_libc__checked_getlogin, ocrab_libc__errno_getlogin, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_getmntent, function, "getmntent", 0, "getmntent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getmntent, ocrab_libc__plain_getmntent, ocrab_libc__checked_getmntent, ocrab_libc__errno_getmntent, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_getmntent_r, function, "getmntent_r", 0, "getmntent_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getmntent_r, ocrab_libc__plain_getmntent_r, ocrab_libc__checked_getmntent_r, ocrab_libc__errno_getmntent_r, ocrab_libc__stub_ptr_ptr_ptr_i32_to_ptr_lend2to1, 4)

OCRAB_IMPORT(ocrab_libc__import_getnameinfo, function, "getnameinfo", 0, "getnameinfo")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_getnameinfo, ocrab_libc__byteplain_getnameinfo, ocrab_libc__bytechecked_getnameinfo, ocrab_libc__byteerrno_getnameinfo, ocrab_libc__stub_ptr_u32_ptr_u32_ptr_u32_i32_to_i32_fails_125ff8edaf93_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_getnameinfo, ocrab_libc__plain_getnameinfo, ocrab_libc__checked_getnameinfo, ocrab_libc__errno_getnameinfo, ocrab_libc__stub_ptr_u32_ptr_u32_ptr_u32_i32_to_i32_fails_125ff8edaf93_array, (value v0, value v1, value v2, value v3, value v4, value v5, value v6), (v0, v1, v2, v3, v4, v5, v6))

OCRAB_IMPORT(ocrab_libc__import_getnetbyaddr, function, "getnetbyaddr", 0, "getnetbyaddr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getnetbyaddr, ocrab_libc__plain_getnetbyaddr, ocrab_libc__checked_getnetbyaddr, ocrab_libc__errno_getnetbyaddr, ocrab_libc__stub_u32_i32_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_getnetbyaddr_r, function, "getnetbyaddr_r", OCRAB_RETURNS_ERRNO, "getnetbyaddr_r")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_getnetbyaddr_r, ocrab_libc__byteplain_getnetbyaddr_r, ocrab_libc__bytechecked_getnetbyaddr_r, ocrab_libc__byteerrno_getnetbyaddr_r, ocrab_libc__stub_u32_i32_ptr_ptr_u64size_cell_ptr_to_i32_lend3to2_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_getnetbyaddr_r, ocrab_libc__plain_getnetbyaddr_r, ocrab_libc__checked_getnetbyaddr_r, ocrab_libc__errno_getnetbyaddr_r, ocrab_libc__stub_u32_i32_ptr_ptr_u64size_cell_ptr_to_i32_lend3to2_array, (value v0, value v1, value v2, value v3, value v4, value v5, value v6), (v0, v1, v2, v3, v4, v5, v6))

OCRAB_IMPORT(ocrab_libc__import_getnetbyname, function, "getnetbyname", 0, "getnetbyname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getnetbyname, ocrab_libc__plain_getnetbyname, ocrab_libc__checked_getnetbyname, ocrab_libc__errno_getnetbyname, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_getnetbyname_r, function, "getnetbyname_r", OCRAB_RETURNS_ERRNO, "getnetbyname_r")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_getnetbyname_r, ocrab_libc__byteplain_getnetbyname_r, ocrab_libc__bytechecked_getnetbyname_r, ocrab_libc__byteerrno_getnetbyname_r, ocrab_libc__stub_ptr_ptr_ptr_u64size_cell_ptr_to_i32_lend2to1_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_getnetbyname_r, ocrab_libc__plain_getnetbyname_r, ocrab_libc__checked_getnetbyname_r, ocrab_libc__errno_getnetbyname_r, ocrab_libc__stub_ptr_ptr_ptr_u64size_cell_ptr_to_i32_lend2to1_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_getnetent, function, "getnetent", 0, "getnetent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getnetent, ocrab_libc__plain_getnetent, ocrab_libc__checked_getnetent, ocrab_libc__errno_getnetent, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_getnetent_r, function, "getnetent_r", OCRAB_RETURNS_ERRNO, "getnetent_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getnetent_r, ocrab_libc__plain_getnetent_r, ocrab_libc__checked_getnetent_r, ocrab_libc__errno_getnetent_r, ocrab_libc__stub_ptr_ptr_u64size_cell_ptr_to_i32_lend1to0, 5)

OCRAB_IMPORT(ocrab_libc__import_getopt, function, "getopt", 0, "getopt")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getopt, ocrab_libc__plain_getopt, ocrab_libc__checked_getopt, ocrab_libc__errno_getopt, ocrab_libc__stub_i32_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_getopt_long, function, "getopt_long", 0, "getopt_long")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getopt_long, ocrab_libc__plain_getopt_long, ocrab_libc__checked_getopt_long, ocrab_libc__errno_getopt_long, ocrab_libc__stub_i32_ptr_ptr_ptr_ptr_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_getpeername, function, "getpeername", OCRAB_NEVER_BLOCKS, "getpeername")
OCRAB_ENTRY(ocrab_libc__import_getpeername, OCRAB_PLAIN, ocrab_libc__plain_getpeername, ocrab_libc__stub_i32_ptr_ptr_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_getpeername, OCRAB_CHECKED, ocrab_libc__checked_getpeername, ocrab_libc__stub_i32_ptr_ptr_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_getpeername, OCRAB_WITH_ERRNO, ocrab_libc__errno_getpeername, ocrab_libc__stub_i32_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_getpgid, function, "getpgid", OCRAB_NEVER_BLOCKS, "getpgid")
OCRAB_ENTRY(ocrab_libc__import_getpgid, OCRAB_PLAIN, ocrab_libc__plain_getpgid, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_getpgid, OCRAB_CHECKED, ocrab_libc__checked_getpgid, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_getpgid, OCRAB_WITH_ERRNO, ocrab_libc__errno_getpgid, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_getpgrp, function, "getpgrp", OCRAB_NEVER_BLOCKS, "getpgrp")
OCRAB_ENTRY(ocrab_libc__import_getpgrp, OCRAB_PLAIN, ocrab_libc__plain_getpgrp, ocrab_libc__stub_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_getpgrp, OCRAB_CHECKED, ocrab_libc__checked_getpgrp, ocrab_libc__stub_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_getpgrp, OCRAB_WITH_ERRNO, ocrab_libc__errno_getpgrp, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_getpid, function, "getpid", OCRAB_NEVER_BLOCKS, "getpid")
OCRAB_ENTRY(ocrab_libc__import_getpid, OCRAB_PLAIN, ocrab_libc__plain_getpid, ocrab_libc__stub_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_getpid, OCRAB_CHECKED, ocrab_libc__checked_getpid, ocrab_libc__stub_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_getpid, OCRAB_WITH_ERRNO, ocrab_libc__errno_getpid, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_getppid, function, "getppid", OCRAB_NEVER_BLOCKS, "getppid")
OCRAB_ENTRY(ocrab_libc__import_getppid, OCRAB_PLAIN, ocrab_libc__plain_getppid, ocrab_libc__stub_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_getppid, OCRAB_CHECKED, ocrab_libc__checked_getppid, ocrab_libc__stub_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_getppid, OCRAB_WITH_ERRNO, ocrab_libc__errno_getppid, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_getpriority, function, "getpriority", OCRAB_NEVER_BLOCKS, "getpriority")
OCRAB_ENTRY(ocrab_libc__import_getpriority, OCRAB_PLAIN, ocrab_libc__plain_getpriority, ocrab_libc__stub_u32_u32wide_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_getpriority, OCRAB_CHECKED, ocrab_libc__checked_getpriority, ocrab_libc__stub_u32_u32wide_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_getpriority, OCRAB_WITH_ERRNO, ocrab_libc__errno_getpriority, ocrab_libc__stub_u32_u32wide_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_getprotobyname, function, "getprotobyname", 0, "getprotobyname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getprotobyname, ocrab_libc__plain_getprotobyname, ocrab_libc__checked_getprotobyname, ocrab_libc__errno_getprotobyname, ocrab_libc__stub_ptr_to_ptr_fails_154b39f4a45b, 1)

OCRAB_IMPORT(ocrab_libc__import_getprotobynumber, function, "getprotobynumber", 0, "getprotobynumber")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getprotobynumber, ocrab_libc__plain_getprotobynumber, ocrab_libc__checked_getprotobynumber, ocrab_libc__errno_getprotobynumber, ocrab_libc__stub_i32_to_ptr_fails_154b39f4a45b, 1)

OCRAB_IMPORT(ocrab_libc__import_getpt, function, "getpt", 0, "getpt")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getpt, ocrab_libc__plain_getpt, ocrab_libc__checked_getpt, ocrab_libc__errno_getpt, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_getpwent, function, "getpwent", 0, "getpwent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getpwent, ocrab_libc__plain_getpwent, ocrab_libc__checked_getpwent, ocrab_libc__errno_getpwent, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_getpwent_r, function, "getpwent_r", OCRAB_RETURNS_ERRNO, "getpwent_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getpwent_r, ocrab_libc__plain_getpwent_r, ocrab_libc__checked_getpwent_r, ocrab_libc__errno_getpwent_r, ocrab_libc__stub_ptr_ptr_u64size_cell_to_i32_lend1to0, 4)

OCRAB_IMPORT(ocrab_libc__import_getpwnam, function, "getpwnam", 0, "getpwnam")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getpwnam, ocrab_libc__plain_getpwnam, ocrab_libc__checked_getpwnam, ocrab_libc__errno_getpwnam, ocrab_libc__stub_ptr_to_ptr_fails_154b39f4a45b, 1)

OCRAB_IMPORT(ocrab_libc__import_getpwnam_r, function, "getpwnam_r", OCRAB_RETURNS_ERRNO, "getpwnam_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getpwnam_r, ocrab_libc__plain_getpwnam_r, ocrab_libc__checked_getpwnam_r, ocrab_libc__errno_getpwnam_r, ocrab_libc__stub_ptr_ptr_ptr_u64size_cell_to_i32_lend2to1, 5)

OCRAB_IMPORT(ocrab_libc__import_getpwuid, function, "getpwuid", 0, "getpwuid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getpwuid, ocrab_libc__plain_getpwuid, ocrab_libc__checked_getpwuid, ocrab_libc__errno_getpwuid, ocrab_libc__stub_u32_to_ptr_fails_154b39f4a45b, 1)

OCRAB_IMPORT(ocrab_libc__import_getpwuid_r, function, "getpwuid_r", OCRAB_RETURNS_ERRNO, "getpwuid_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getpwuid_r, ocrab_libc__plain_getpwuid_r, ocrab_libc__checked_getpwuid_r, ocrab_libc__errno_getpwuid_r, ocrab_libc__stub_u32_ptr_ptr_u64size_cell_to_i32_lend2to1, 5)

OCRAB_IMPORT(ocrab_libc__import_getrandom, function, "getrandom", 0, "getrandom")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getrandom, ocrab_libc__plain_getrandom, ocrab_libc__checked_getrandom, ocrab_libc__errno_getrandom, ocrab_libc__stub_ptr_u64size_u32_to_i64size, 3)

OCRAB_IMPORT(ocrab_libc__import_getresgid, function, "getresgid", OCRAB_NEVER_BLOCKS, "getresgid")
OCRAB_ENTRY(ocrab_libc__import_getresgid, OCRAB_PLAIN, ocrab_libc__plain_getresgid, ocrab_libc__stub_ptr_ptr_ptr_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_getresgid, OCRAB_CHECKED, ocrab_libc__checked_getresgid, ocrab_libc__stub_ptr_ptr_ptr_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_getresgid, OCRAB_WITH_ERRNO, ocrab_libc__errno_getresgid, ocrab_libc__stub_ptr_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_getresuid, function, "getresuid", OCRAB_NEVER_BLOCKS, "getresuid")
OCRAB_ENTRY(ocrab_libc__import_getresuid, OCRAB_PLAIN, ocrab_libc__plain_getresuid, ocrab_libc__stub_ptr_ptr_ptr_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_getresuid, OCRAB_CHECKED, ocrab_libc__checked_getresuid, ocrab_libc__stub_ptr_ptr_ptr_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_getresuid, OCRAB_WITH_ERRNO, ocrab_libc__errno_getresuid, ocrab_libc__stub_ptr_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_getrlimit, function, "getrlimit", OCRAB_NEVER_BLOCKS, "getrlimit")
OCRAB_ENTRY(ocrab_libc__import_getrlimit, OCRAB_PLAIN, ocrab_libc__plain_getrlimit, ocrab_libc__stub_u32_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_getrlimit, OCRAB_CHECKED, ocrab_libc__checked_getrlimit, ocrab_libc__stub_u32_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_getrlimit, OCRAB_WITH_ERRNO, ocrab_libc__errno_getrlimit, ocrab_libc__stub_u32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_getrlimit64, function, "getrlimit64", OCRAB_NEVER_BLOCKS, "getrlimit64")
OCRAB_ENTRY(ocrab_libc__import_getrlimit64, OCRAB_PLAIN, ocrab_libc__plain_getrlimit64, ocrab_libc__stub_u32_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_getrlimit64, OCRAB_CHECKED, ocrab_libc__checked_getrlimit64, ocrab_libc__stub_u32_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_getrlimit64, OCRAB_WITH_ERRNO, ocrab_libc__errno_getrlimit64, ocrab_libc__stub_u32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_getrusage, function, "getrusage", OCRAB_NEVER_BLOCKS, "getrusage")
OCRAB_ENTRY(ocrab_libc__import_getrusage, OCRAB_PLAIN, ocrab_libc__plain_getrusage, ocrab_libc__stub_i32_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_getrusage, OCRAB_CHECKED, ocrab_libc__checked_getrusage, ocrab_libc__stub_i32_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_getrusage, OCRAB_WITH_ERRNO, ocrab_libc__errno_getrusage, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_getservbyname, function, "getservbyname", 0, "getservbyname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getservbyname, ocrab_libc__plain_getservbyname, ocrab_libc__checked_getservbyname, ocrab_libc__errno_getservbyname, ocrab_libc__stub_ptr_ptr_to_ptr_fails_154b39f4a45b, 2)

OCRAB_IMPORT(ocrab_libc__import_getservbyport, function, "getservbyport", 0, "getservbyport")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getservbyport, ocrab_libc__plain_getservbyport, ocrab_libc__checked_getservbyport, ocrab_libc__errno_getservbyport, ocrab_libc__stub_i32_ptr_to_ptr_fails_154b39f4a45b, 2)

OCRAB_IMPORT(ocrab_libc__import_getservent, function, "getservent", 0, "getservent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getservent, ocrab_libc__plain_getservent, ocrab_libc__checked_getservent, ocrab_libc__errno_getservent, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_getsid, function, "getsid", OCRAB_NEVER_BLOCKS, "getsid")
OCRAB_ENTRY(ocrab_libc__import_getsid, OCRAB_PLAIN, ocrab_libc__plain_getsid, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_getsid, OCRAB_CHECKED, ocrab_libc__checked_getsid, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_getsid, OCRAB_WITH_ERRNO, ocrab_libc__errno_getsid, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_getsockname, function, "getsockname", OCRAB_NEVER_BLOCKS, "getsockname")
OCRAB_ENTRY(ocrab_libc__import_getsockname, OCRAB_PLAIN, ocrab_libc__plain_getsockname, ocrab_libc__stub_i32_ptr_ptr_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_getsockname, OCRAB_CHECKED, ocrab_libc__checked_getsockname, ocrab_libc__stub_i32_ptr_ptr_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_getsockname, OCRAB_WITH_ERRNO, ocrab_libc__errno_getsockname, ocrab_libc__stub_i32_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_getsockopt, function, "getsockopt", 0, "getsockopt")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getsockopt, ocrab_libc__plain_getsockopt, ocrab_libc__checked_getsockopt, ocrab_libc__errno_getsockopt, ocrab_libc__stub_i32_i32_i32_ptr_ptr_to_i32, 5)
OCRAB_ENTRY(ocrab_libc__import_getsockopt, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_getsockopt, ocrab_libc__stub_i32_i32_i32_ptr_ptr_to_i32_nonblocking, 5)

OCRAB_IMPORT(ocrab_libc__import_getspent, function, "getspent", 0, "getspent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getspent, ocrab_libc__plain_getspent, ocrab_libc__checked_getspent, ocrab_libc__errno_getspent, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_getspent_r, function, "getspent_r", OCRAB_RETURNS_ERRNO, "getspent_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getspent_r, ocrab_libc__plain_getspent_r, ocrab_libc__checked_getspent_r, ocrab_libc__errno_getspent_r, ocrab_libc__stub_ptr_ptr_u64size_cell_to_i32_lend1to0, 4)

OCRAB_IMPORT(ocrab_libc__import_getspnam, function, "getspnam", 0, "getspnam")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getspnam, ocrab_libc__plain_getspnam, ocrab_libc__checked_getspnam, ocrab_libc__errno_getspnam, ocrab_libc__stub_ptr_to_ptr_fails_154b39f4a45b, 1)

OCRAB_IMPORT(ocrab_libc__import_getspnam_r, function, "getspnam_r", OCRAB_RETURNS_ERRNO, "getspnam_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getspnam_r, ocrab_libc__plain_getspnam_r, ocrab_libc__checked_getspnam_r, ocrab_libc__errno_getspnam_r, ocrab_libc__stub_ptr_ptr_ptr_u64size_cell_to_i32_lend2to1, 5)

OCRAB_IMPORT(ocrab_libc__import_gettid, function, "gettid", OCRAB_NEVER_BLOCKS, "gettid")
OCRAB_ENTRY(ocrab_libc__import_gettid, OCRAB_PLAIN, ocrab_libc__plain_gettid, ocrab_libc__stub_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_gettid, OCRAB_CHECKED, ocrab_libc__checked_gettid, ocrab_libc__stub_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_gettid, OCRAB_WITH_ERRNO, ocrab_libc__errno_gettid, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_gettimeofday, function, "gettimeofday", OCRAB_NEVER_BLOCKS, "gettimeofday")
OCRAB_ENTRY(ocrab_libc__import_gettimeofday, OCRAB_PLAIN, ocrab_libc__plain_gettimeofday, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_gettimeofday, OCRAB_CHECKED, ocrab_libc__checked_gettimeofday, ocrab_libc__stub_ptr_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_gettimeofday, OCRAB_WITH_ERRNO, ocrab_libc__errno_gettimeofday, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_getuid, function, "getuid", OCRAB_NEVER_BLOCKS, "getuid")
OCRAB_ENTRY(ocrab_libc__import_getuid, OCRAB_PLAIN, ocrab_libc__plain_getuid, ocrab_libc__stub_to_u32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_getuid, OCRAB_CHECKED, ocrab_libc__checked_getuid, ocrab_libc__stub_to_u32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_getuid, OCRAB_WITH_ERRNO, ocrab_libc__errno_getuid, ocrab_libc__stub_to_u32, 1)

OCRAB_IMPORT(ocrab_libc__import_getutxent, function, "getutxent", 0, "getutxent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getutxent, ocrab_libc__plain_getutxent, ocrab_libc__checked_getutxent, ocrab_libc__errno_getutxent, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_getutxid, function, "getutxid", 0, "getutxid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getutxid, ocrab_libc__plain_getutxid, ocrab_libc__checked_getutxid, ocrab_libc__errno_getutxid, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_getutxline, function, "getutxline", 0, "getutxline")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getutxline, ocrab_libc__plain_getutxline, ocrab_libc__checked_getutxline, ocrab_libc__errno_getutxline, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_getxattr, function, "getxattr", 0, "getxattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_getxattr, ocrab_libc__plain_getxattr, ocrab_libc__checked_getxattr, ocrab_libc__errno_getxattr, ocrab_libc__stub_ptr_ptr_ptr_u64size_to_i64size, 4)

OCRAB_IMPORT(ocrab_libc__import_glob, function, "glob", 0, "glob")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_glob, ocrab_libc__plain_glob, ocrab_libc__checked_glob, ocrab_libc__errno_glob, ocrab_libc__stub_ptr_i32_fn_ptr_i32_to_i32_end_ptr_to_i32_fails_579879e560d4, 4)

OCRAB_IMPORT(ocrab_libc__import_glob64, function, "glob64", 0, "glob64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_glob64, ocrab_libc__plain_glob64, ocrab_libc__checked_glob64, ocrab_libc__errno_glob64, ocrab_libc__stub_ptr_i32_fn_ptr_i32_to_i32_end_ptr_to_i32_fails_579879e560d4, 4)

OCRAB_IMPORT(ocrab_libc__import_globfree, function, "globfree", OCRAB_NEVER_BLOCKS, "globfree")
OCRAB_ENTRY(ocrab_libc__import_globfree, OCRAB_PLAIN, ocrab_libc__plain_globfree, ocrab_libc__stub_ptr_to_unit_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_globfree, OCRAB_CHECKED, ocrab_libc__checked_globfree, ocrab_libc__stub_ptr_to_unit, 1)
OCRAB_ENTRY(ocrab_libc__import_globfree, OCRAB_WITH_ERRNO, ocrab_libc__errno_globfree, ocrab_libc__stub_ptr_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_globfree64, function, "globfree64", 0, "globfree64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_globfree64, ocrab_libc__plain_globfree64, ocrab_libc__checked_globfree64, ocrab_libc__errno_globfree64, ocrab_libc__stub_ptr_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_gmtime, function, "gmtime", 0, "gmtime")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_gmtime, ocrab_libc__plain_gmtime, ocrab_libc__checked_gmtime, ocrab_libc__errno_gmtime, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_gmtime_r, function, "gmtime_r", 0, "gmtime_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_gmtime_r, ocrab_libc__plain_gmtime_r, ocrab_libc__checked_gmtime_r, ocrab_libc__errno_gmtime_r, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_gnu_basename, function, "gnu_basename", OCRAB_NEVER_BLOCKS, "basename")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_gnu_basename, ocrab_libc__plain_gnu_basename, ocrab_libc__checked_gnu_basename, ocrab_libc__errno_gnu_basename, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_gnu_get_libc_release, function, "gnu_get_libc_release", 0, "gnu_get_libc_release")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_gnu_get_libc_release, ocrab_libc__plain_gnu_get_libc_release, ocrab_libc__checked_gnu_get_libc_release, ocrab_libc__errno_gnu_get_libc_release, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_gnu_get_libc_version, function, "gnu_get_libc_version", 0, "gnu_get_libc_version")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_gnu_get_libc_version, ocrab_libc__plain_gnu_get_libc_version, ocrab_libc__checked_gnu_get_libc_version, ocrab_libc__errno_gnu_get_libc_version, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_grantpt, function, "grantpt", 0, "grantpt")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_grantpt, ocrab_libc__plain_grantpt, ocrab_libc__checked_grantpt, ocrab_libc__errno_grantpt, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_hasmntopt, function, "hasmntopt", OCRAB_NEVER_BLOCKS, "hasmntopt")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_hasmntopt, ocrab_libc__plain_hasmntopt, ocrab_libc__checked_hasmntopt, ocrab_libc__errno_hasmntopt, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_hstrerror, function, "hstrerror", 0, "hstrerror")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_hstrerror, ocrab_libc__plain_hstrerror, ocrab_libc__checked_hstrerror, ocrab_libc__errno_hstrerror, ocrab_libc__stub_i32_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_iconv, function, "iconv", 0, "iconv")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_iconv, ocrab_libc__plain_iconv, ocrab_libc__checked_iconv, ocrab_libc__errno_iconv, ocrab_libc__stub_ptr_cell_ptr_cell_ptr_to_u64size, 5)

OCRAB_IMPORT(ocrab_libc__import_iconv_close, function, "iconv_close", 0, "iconv_close")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_iconv_close, ocrab_libc__plain_iconv_close, ocrab_libc__checked_iconv_close, ocrab_libc__errno_iconv_close, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_iconv_open, function, "iconv_open", 0, "iconv_open")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_iconv_open, ocrab_libc__plain_iconv_open, ocrab_libc__checked_iconv_open, ocrab_libc__errno_iconv_open, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_if_freenameindex, function, "if_freenameindex", 0, "if_freenameindex")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_if_freenameindex, ocrab_libc__plain_if_freenameindex, ocrab_libc__checked_if_freenameindex, ocrab_libc__errno_if_freenameindex, ocrab_libc__stub_ptr_to_unit_free0, 1)

OCRAB_IMPORT(ocrab_libc__import_if_indextoname, function, "if_indextoname", 0, "if_indextoname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_if_indextoname, ocrab_libc__plain_if_indextoname, ocrab_libc__checked_if_indextoname, ocrab_libc__errno_if_indextoname, ocrab_libc__stub_u32_ptr_to_ptr_fails_18e1e2126603, 2)

OCRAB_IMPORT(ocrab_libc__import_if_nameindex, function, "if_nameindex", 0, "if_nameindex")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_if_nameindex, ocrab_libc__plain_if_nameindex, ocrab_libc__checked_if_nameindex, ocrab_libc__errno_if_nameindex, ocrab_libc__stub_to_ptr_fails_18e1e2126603, 1)

OCRAB_IMPORT(ocrab_libc__import_if_nametoindex, function, "if_nametoindex", 0, "if_nametoindex")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_if_nametoindex, ocrab_libc__plain_if_nametoindex, ocrab_libc__checked_if_nametoindex, ocrab_libc__errno_if_nametoindex, ocrab_libc__stub_ptr_to_u32_fails_0af9478619f8, 1)

OCRAB_IMPORT(ocrab_libc__import_in6addr_any, variable, "in6addr_any", 0, "in6addr_any")
OCRAB_ENTRY(ocrab_libc__import_in6addr_any, OCRAB_PLAIN, ocrab_libc__plain_in6addr_any, ocrab_libc__stub_address, 1)

OCRAB_IMPORT(ocrab_libc__import_in6addr_loopback, variable, "in6addr_loopback", 0, "in6addr_loopback")
OCRAB_ENTRY(ocrab_libc__import_in6addr_loopback, OCRAB_PLAIN, ocrab_libc__plain_in6addr_loopback, ocrab_libc__stub_address, 1)

OCRAB_IMPORT(ocrab_libc__import_initgroups, function, "initgroups", 0, "initgroups")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_initgroups, ocrab_libc__plain_initgroups, ocrab_libc__checked_initgroups, ocrab_libc__errno_initgroups, ocrab_libc__stub_ptr_u32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_inotify_add_watch, function, "inotify_add_watch", 0, "inotify_add_watch")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_inotify_add_watch, ocrab_libc__plain_inotify_add_watch, ocrab_libc__checked_inotify_add_watch, ocrab_libc__errno_inotify_add_watch, ocrab_libc__stub_i32_ptr_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_inotify_init, function, "inotify_init", 0, "inotify_init")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_inotify_init, ocrab_libc__plain_inotify_init, ocrab_libc__checked_inotify_init, ocrab_libc__errno_inotify_init, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_inotify_init1, function, "inotify_init1", 0, "inotify_init1")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_inotify_init1, ocrab_libc__plain_inotify_init1, ocrab_libc__checked_inotify_init1, ocrab_libc__errno_inotify_init1, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_inotify_rm_watch, function, "inotify_rm_watch", 0, "inotify_rm_watch")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_inotify_rm_watch, ocrab_libc__plain_inotify_rm_watch, ocrab_libc__checked_inotify_rm_watch, ocrab_libc__errno_inotify_rm_watch, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_ioctl, function, "ioctl", 0, "ioctl")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ioctl, ocrab_libc__plain_ioctl, ocrab_libc__checked_ioctl, ocrab_libc__errno_ioctl, ocrab_libc__stub_i32_u64_rest_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_ioperm, function, "ioperm", 0, "ioperm")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ioperm, ocrab_libc__plain_ioperm, ocrab_libc__checked_ioperm, ocrab_libc__errno_ioperm, ocrab_libc__stub_u64_u64_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_iopl, function, "iopl", 0, "iopl")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_iopl, ocrab_libc__plain_iopl, ocrab_libc__checked_iopl, ocrab_libc__errno_iopl, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_isalnum, function, "isalnum", OCRAB_NEVER_BLOCKS, "isalnum")
OCRAB_ENTRY(ocrab_libc__import_isalnum, OCRAB_PLAIN, ocrab_libc__plain_isalnum, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_isalnum, OCRAB_CHECKED, ocrab_libc__checked_isalnum, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_isalnum, OCRAB_WITH_ERRNO, ocrab_libc__errno_isalnum, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_isalpha, function, "isalpha", OCRAB_NEVER_BLOCKS, "isalpha")
OCRAB_ENTRY(ocrab_libc__import_isalpha, OCRAB_PLAIN, ocrab_libc__plain_isalpha, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_isalpha, OCRAB_CHECKED, ocrab_libc__checked_isalpha, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_isalpha, OCRAB_WITH_ERRNO, ocrab_libc__errno_isalpha, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_isatty, function, "isatty", 0, "isatty")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_isatty, ocrab_libc__plain_isatty, ocrab_libc__checked_isatty, ocrab_libc__errno_isatty, ocrab_libc__stub_i32_to_i32_fails_5f47132875c1, 1)

OCRAB_IMPORT(ocrab_libc__import_isblank, function, "isblank", OCRAB_NEVER_BLOCKS, "isblank")
OCRAB_ENTRY(ocrab_libc__import_isblank, OCRAB_PLAIN, ocrab_libc__plain_isblank, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_isblank, OCRAB_CHECKED, ocrab_libc__checked_isblank, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_isblank, OCRAB_WITH_ERRNO, ocrab_libc__errno_isblank, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_iscntrl, function, "iscntrl", OCRAB_NEVER_BLOCKS, "iscntrl")
OCRAB_ENTRY(ocrab_libc__import_iscntrl, OCRAB_PLAIN, ocrab_libc__plain_iscntrl, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_iscntrl, OCRAB_CHECKED, ocrab_libc__checked_iscntrl, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_iscntrl, OCRAB_WITH_ERRNO, ocrab_libc__errno_iscntrl, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_isdigit, function, "isdigit", OCRAB_NEVER_BLOCKS, "isdigit")
OCRAB_ENTRY(ocrab_libc__import_isdigit, OCRAB_PLAIN, ocrab_libc__plain_isdigit, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_isdigit, OCRAB_CHECKED, ocrab_libc__checked_isdigit, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_isdigit, OCRAB_WITH_ERRNO, ocrab_libc__errno_isdigit, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_isgraph, function, "isgraph", OCRAB_NEVER_BLOCKS, "isgraph")
OCRAB_ENTRY(ocrab_libc__import_isgraph, OCRAB_PLAIN, ocrab_libc__plain_isgraph, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_isgraph, OCRAB_CHECKED, ocrab_libc__checked_isgraph, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_isgraph, OCRAB_WITH_ERRNO, ocrab_libc__errno_isgraph, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_islower, function, "islower", OCRAB_NEVER_BLOCKS, "islower")
OCRAB_ENTRY(ocrab_libc__import_islower, OCRAB_PLAIN, ocrab_libc__plain_islower, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_islower, OCRAB_CHECKED, ocrab_libc__checked_islower, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_islower, OCRAB_WITH_ERRNO, ocrab_libc__errno_islower, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_isprint, function, "isprint", OCRAB_NEVER_BLOCKS, "isprint")
OCRAB_ENTRY(ocrab_libc__import_isprint, OCRAB_PLAIN, ocrab_libc__plain_isprint, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_isprint, OCRAB_CHECKED, ocrab_libc__checked_isprint, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_isprint, OCRAB_WITH_ERRNO, ocrab_libc__errno_isprint, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_ispunct, function, "ispunct", OCRAB_NEVER_BLOCKS, "ispunct")
OCRAB_ENTRY(ocrab_libc__import_ispunct, OCRAB_PLAIN, ocrab_libc__plain_ispunct, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_ispunct, OCRAB_CHECKED, ocrab_libc__checked_ispunct, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_ispunct, OCRAB_WITH_ERRNO, ocrab_libc__errno_ispunct, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_isspace, function, "isspace", OCRAB_NEVER_BLOCKS, "isspace")
OCRAB_ENTRY(ocrab_libc__import_isspace, OCRAB_PLAIN, ocrab_libc__plain_isspace, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_isspace, OCRAB_CHECKED, ocrab_libc__checked_isspace, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_isspace, OCRAB_WITH_ERRNO, ocrab_libc__errno_isspace, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_isupper, function, "isupper", OCRAB_NEVER_BLOCKS, "isupper")
OCRAB_ENTRY(ocrab_libc__import_isupper, OCRAB_PLAIN, ocrab_libc__plain_isupper, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_isupper, OCRAB_CHECKED, ocrab_libc__checked_isupper, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_isupper, OCRAB_WITH_ERRNO, ocrab_libc__errno_isupper, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_isxdigit, function, "isxdigit", OCRAB_NEVER_BLOCKS, "isxdigit")
OCRAB_ENTRY(ocrab_libc__import_isxdigit, OCRAB_PLAIN, ocrab_libc__plain_isxdigit, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_isxdigit, OCRAB_CHECKED, ocrab_libc__checked_isxdigit, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_isxdigit, OCRAB_WITH_ERRNO, ocrab_libc__errno_isxdigit, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_jrand48, function, "jrand48", OCRAB_NEVER_BLOCKS, "jrand48")
OCRAB_ENTRY(ocrab_libc__import_jrand48, OCRAB_PLAIN, ocrab_libc__plain_jrand48, ocrab_libc__stub_ptr_to_i64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_jrand48, OCRAB_CHECKED, ocrab_libc__checked_jrand48, ocrab_libc__stub_ptr_to_i64_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_jrand48, OCRAB_WITH_ERRNO, ocrab_libc__errno_jrand48, ocrab_libc__stub_ptr_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_kill, function, "kill", OCRAB_SIGNALS, "kill")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_kill, ocrab_libc__plain_kill, ocrab_libc__checked_kill, ocrab_libc__errno_kill, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_killpg, function, "killpg", OCRAB_SIGNALS, "killpg")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_killpg, ocrab_libc__plain_killpg, ocrab_libc__checked_killpg, ocrab_libc__errno_killpg, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_klogctl, function, "klogctl", 0, "klogctl")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_klogctl, ocrab_libc__plain_klogctl, ocrab_libc__checked_klogctl, ocrab_libc__errno_klogctl, ocrab_libc__stub_i32_ptr_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_labs, function, "labs", OCRAB_NEVER_BLOCKS, "labs")
OCRAB_ENTRY(ocrab_libc__import_labs, OCRAB_PLAIN, ocrab_libc__plain_labs, ocrab_libc__stub_i64_to_i64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_labs, OCRAB_CHECKED, ocrab_libc__checked_labs, ocrab_libc__stub_i64_to_i64_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_labs, OCRAB_WITH_ERRNO, ocrab_libc__errno_labs, ocrab_libc__stub_i64_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_lchown, function, "lchown", 0, "lchown")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_lchown, ocrab_libc__plain_lchown, ocrab_libc__checked_lchown, ocrab_libc__errno_lchown, ocrab_libc__stub_ptr_u32_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_lcong48, function, "lcong48", OCRAB_NEVER_BLOCKS, "lcong48")
OCRAB_ENTRY(ocrab_libc__import_lcong48, OCRAB_PLAIN, ocrab_libc__plain_lcong48, ocrab_libc__stub_ptr_to_unit_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_lcong48, OCRAB_CHECKED, ocrab_libc__checked_lcong48, ocrab_libc__stub_ptr_to_unit, 1)
OCRAB_ENTRY(ocrab_libc__import_lcong48, OCRAB_WITH_ERRNO, ocrab_libc__errno_lcong48, ocrab_libc__stub_ptr_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_lgetxattr, function, "lgetxattr", 0, "lgetxattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_lgetxattr, ocrab_libc__plain_lgetxattr, ocrab_libc__checked_lgetxattr, ocrab_libc__errno_lgetxattr, ocrab_libc__stub_ptr_ptr_ptr_u64size_to_i64size, 4)

OCRAB_IMPORT(ocrab_libc__import_link, function, "link", 0, "link")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_link, ocrab_libc__plain_link, ocrab_libc__checked_link, ocrab_libc__errno_link, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_linkat, function, "linkat", 0, "linkat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_linkat, ocrab_libc__plain_linkat, ocrab_libc__checked_linkat, ocrab_libc__errno_linkat, ocrab_libc__stub_i32_ptr_i32_ptr_i32_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_lio_listio, function, "lio_listio", 0, "lio_listio")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_lio_listio, ocrab_libc__plain_lio_listio, ocrab_libc__checked_lio_listio, ocrab_libc__errno_lio_listio, ocrab_libc__stub_i32_ptr_i32_ptr_to_i32_retain1, 4)

OCRAB_IMPORT(ocrab_libc__import_listen, function, "listen", 0, "listen")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_listen, ocrab_libc__plain_listen, ocrab_libc__checked_listen, ocrab_libc__errno_listen, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_listxattr, function, "listxattr", 0, "listxattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_listxattr, ocrab_libc__plain_listxattr, ocrab_libc__checked_listxattr, ocrab_libc__errno_listxattr, ocrab_libc__stub_ptr_ptr_u64size_to_i64size, 3)

OCRAB_IMPORT(ocrab_libc__import_llistxattr, function, "llistxattr", 0, "llistxattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_llistxattr, ocrab_libc__plain_llistxattr, ocrab_libc__checked_llistxattr, ocrab_libc__errno_llistxattr, ocrab_libc__stub_ptr_ptr_u64size_to_i64size, 3)

OCRAB_IMPORT(ocrab_libc__import_localeconv, function, "localeconv", 0, "localeconv")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_localeconv, ocrab_libc__plain_localeconv, ocrab_libc__checked_localeconv, ocrab_libc__errno_localeconv, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_localtime, function, "localtime", 0, "localtime")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_localtime, ocrab_libc__plain_localtime, ocrab_libc__checked_localtime, ocrab_libc__errno_localtime, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_localtime_r, function, "localtime_r", 0, "localtime_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_localtime_r, ocrab_libc__plain_localtime_r, ocrab_libc__checked_localtime_r, ocrab_libc__errno_localtime_r, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_lockf, function, "lockf", 0, "lockf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_lockf, ocrab_libc__plain_lockf, ocrab_libc__checked_lockf, ocrab_libc__errno_lockf, ocrab_libc__stub_i32_i32_i64_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_login_tty, function, "login_tty", 0, "login_tty")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_login_tty, ocrab_libc__plain_login_tty, ocrab_libc__checked_login_tty, ocrab_libc__errno_login_tty, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_lrand48, function, "lrand48", OCRAB_NEVER_BLOCKS, "lrand48")
OCRAB_ENTRY(ocrab_libc__import_lrand48, OCRAB_PLAIN, ocrab_libc__plain_lrand48, ocrab_libc__stub_to_i64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_lrand48, OCRAB_CHECKED, ocrab_libc__checked_lrand48, ocrab_libc__stub_to_i64_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_lrand48, OCRAB_WITH_ERRNO, ocrab_libc__errno_lrand48, ocrab_libc__stub_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_lremovexattr, function, "lremovexattr", 0, "lremovexattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_lremovexattr, ocrab_libc__plain_lremovexattr, ocrab_libc__checked_lremovexattr, ocrab_libc__errno_lremovexattr, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_lseek, function, "lseek", 0, "lseek")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_lseek, ocrab_libc__plain_lseek, ocrab_libc__checked_lseek, ocrab_libc__errno_lseek, ocrab_libc__stub_i32_i64_i32_to_i64, 3)

OCRAB_IMPORT(ocrab_libc__import_lseek64, function, "lseek64", 0, "lseek64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_lseek64, ocrab_libc__plain_lseek64, ocrab_libc__checked_lseek64, ocrab_libc__errno_lseek64, ocrab_libc__stub_i32_i64_i32_to_i64, 3)

OCRAB_IMPORT(ocrab_libc__import_lsetxattr, function, "lsetxattr", 0, "lsetxattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_lsetxattr, ocrab_libc__plain_lsetxattr, ocrab_libc__checked_lsetxattr, ocrab_libc__errno_lsetxattr, ocrab_libc__stub_ptr_ptr_ptr_u64size_i32_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_lstat, function, "lstat", 0, "lstat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_lstat, ocrab_libc__plain_lstat, ocrab_libc__checked_lstat, ocrab_libc__errno_lstat, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_lstat64, function, "lstat64", 0, "lstat64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_lstat64, ocrab_libc__plain_lstat64, ocrab_libc__checked_lstat64, ocrab_libc__errno_lstat64, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_lutimes, function, "lutimes", 0, "lutimes")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_lutimes, ocrab_libc__plain_lutimes, ocrab_libc__checked_lutimes, ocrab_libc__errno_lutimes, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_madvise, function, "madvise", 0, "madvise")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_madvise, ocrab_libc__plain_madvise, ocrab_libc__checked_madvise, ocrab_libc__errno_madvise, ocrab_libc__stub_ptr_u64size_i32_to_i32, 3)

OCRAB_UNAVAILABLE(ocrab_libc__import_makecontext, "makecontext")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_makecontext, ocrab_libc__plain_makecontext, ocrab_libc__checked_makecontext, ocrab_libc__errno_makecontext, ocrab_libc__stub_ptr_fn_to_unit_end_i32_rest_to_unit, 4)

OCRAB_IMPORT(ocrab_libc__import_mallinfo, function, "mallinfo", 0, "mallinfo")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mallinfo, ocrab_libc__plain_mallinfo, ocrab_libc__checked_mallinfo, ocrab_libc__errno_mallinfo, ocrab_libc__stub_to_mallinfo_33cf90aa95ff, 1)

OCRAB_IMPORT(ocrab_libc__import_mallinfo2, function, "mallinfo2", 0, "mallinfo2")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mallinfo2, ocrab_libc__plain_mallinfo2, ocrab_libc__checked_mallinfo2, ocrab_libc__errno_mallinfo2, ocrab_libc__stub_to_mallinfo2_5066127f26cc, 1)

OCRAB_IMPORT(ocrab_libc__import_malloc, function, "malloc", OCRAB_NEVER_BLOCKS, "malloc")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_malloc, ocrab_libc__plain_malloc, ocrab_libc__checked_malloc, ocrab_libc__errno_malloc, ocrab_libc__stub_u64size_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_malloc_info, function, "malloc_info", OCRAB_RETURNS_ERRNO, "malloc_info")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_malloc_info, ocrab_libc__plain_malloc_info, ocrab_libc__checked_malloc_info, ocrab_libc__errno_malloc_info, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_malloc_stats, function, "malloc_stats", 0, "malloc_stats")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_malloc_stats, ocrab_libc__plain_malloc_stats, ocrab_libc__checked_malloc_stats, ocrab_libc__errno_malloc_stats, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_malloc_trim, function, "malloc_trim", 0, "malloc_trim")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_malloc_trim, ocrab_libc__plain_malloc_trim, ocrab_libc__checked_malloc_trim, ocrab_libc__errno_malloc_trim, ocrab_libc__stub_u64size_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_malloc_usable_size, function, "malloc_usable_size", OCRAB_NEVER_BLOCKS, "malloc_usable_size")
OCRAB_ENTRY(ocrab_libc__import_malloc_usable_size, OCRAB_PLAIN, ocrab_libc__plain_malloc_usable_size, ocrab_libc__stub_ptr_to_u64size_free0_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_malloc_usable_size, OCRAB_CHECKED, ocrab_libc__checked_malloc_usable_size, ocrab_libc__stub_ptr_to_u64size_free0_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_malloc_usable_size, OCRAB_WITH_ERRNO, ocrab_libc__errno_malloc_usable_size, ocrab_libc__stub_ptr_to_u64size_free0, 1)

OCRAB_IMPORT(ocrab_libc__import_mallopt, function, "mallopt", 0, "mallopt")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mallopt, ocrab_libc__plain_mallopt, ocrab_libc__checked_mallopt, ocrab_libc__errno_mallopt, ocrab_libc__stub_i32_i32_to_i32_fails_c8b686ab7d12, 2)

OCRAB_IMPORT(ocrab_libc__import_memalign, function, "memalign", OCRAB_NEVER_BLOCKS, "memalign")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_memalign, ocrab_libc__plain_memalign, ocrab_libc__checked_memalign, ocrab_libc__errno_memalign, ocrab_libc__stub_u64size_u64size_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_memccpy, function, "memccpy", OCRAB_NEVER_BLOCKS, "memccpy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_memccpy, ocrab_libc__plain_memccpy, ocrab_libc__checked_memccpy, ocrab_libc__errno_memccpy, ocrab_libc__stub_ptr_ptr_i32_u64size_to_ptr, 4)

OCRAB_IMPORT(ocrab_libc__import_memchr, function, "memchr", OCRAB_NEVER_BLOCKS, "memchr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_memchr, ocrab_libc__plain_memchr, ocrab_libc__checked_memchr, ocrab_libc__errno_memchr, ocrab_libc__stub_ptr_i32_u64size_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_memcmp, function, "memcmp", OCRAB_NEVER_BLOCKS, "memcmp")
OCRAB_ENTRY(ocrab_libc__import_memcmp, OCRAB_PLAIN, ocrab_libc__plain_memcmp, ocrab_libc__stub_ptr_ptr_u64size_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_memcmp, OCRAB_CHECKED, ocrab_libc__checked_memcmp, ocrab_libc__stub_ptr_ptr_u64size_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_memcmp, OCRAB_WITH_ERRNO, ocrab_libc__errno_memcmp, ocrab_libc__stub_ptr_ptr_u64size_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_memcpy, function, "memcpy", OCRAB_NEVER_BLOCKS, "memcpy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_memcpy, ocrab_libc__plain_memcpy, ocrab_libc__checked_memcpy, ocrab_libc__errno_memcpy, ocrab_libc__stub_ptr_ptr_u64size_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_memfd_create, function, "memfd_create", 0, "memfd_create")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_memfd_create, ocrab_libc__plain_memfd_create, ocrab_libc__checked_memfd_create, ocrab_libc__errno_memfd_create, ocrab_libc__stub_ptr_u32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_memmem, function, "memmem", OCRAB_NEVER_BLOCKS, "memmem")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_memmem, ocrab_libc__plain_memmem, ocrab_libc__checked_memmem, ocrab_libc__errno_memmem, ocrab_libc__stub_ptr_u64size_ptr_u64size_to_ptr, 4)

OCRAB_IMPORT(ocrab_libc__import_memmove, function, "memmove", OCRAB_NEVER_BLOCKS, "memmove")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_memmove, ocrab_libc__plain_memmove, ocrab_libc__checked_memmove, ocrab_libc__errno_memmove, ocrab_libc__stub_ptr_ptr_u64size_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_mempcpy, function, "mempcpy", OCRAB_NEVER_BLOCKS, "mempcpy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mempcpy, ocrab_libc__plain_mempcpy, ocrab_libc__checked_mempcpy, ocrab_libc__errno_mempcpy, ocrab_libc__stub_ptr_ptr_u64size_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_memrchr, function, "memrchr", OCRAB_NEVER_BLOCKS, "memrchr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_memrchr, ocrab_libc__plain_memrchr, ocrab_libc__checked_memrchr, ocrab_libc__errno_memrchr, ocrab_libc__stub_ptr_i32_u64size_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_memset, function, "memset", OCRAB_NEVER_BLOCKS, "memset")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_memset, ocrab_libc__plain_memset, ocrab_libc__checked_memset, ocrab_libc__errno_memset, ocrab_libc__stub_ptr_i32_u64size_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_mincore, function, "mincore", 0, "mincore")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mincore, ocrab_libc__plain_mincore, ocrab_libc__checked_mincore, ocrab_libc__errno_mincore, ocrab_libc__stub_ptr_u64size_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_mkdir, function, "mkdir", 0, "mkdir")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mkdir, ocrab_libc__plain_mkdir, ocrab_libc__checked_mkdir, ocrab_libc__errno_mkdir, ocrab_libc__stub_ptr_u32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_mkdirat, function, "mkdirat", 0, "mkdirat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mkdirat, ocrab_libc__plain_mkdirat, ocrab_libc__checked_mkdirat, ocrab_libc__errno_mkdirat, ocrab_libc__stub_i32_ptr_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_mkdtemp, function, "mkdtemp", 0, "mkdtemp")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mkdtemp, ocrab_libc__plain_mkdtemp, ocrab_libc__checked_mkdtemp, ocrab_libc__errno_mkdtemp, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_mkfifo, function, "mkfifo", 0, "mkfifo")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mkfifo, ocrab_libc__plain_mkfifo, ocrab_libc__checked_mkfifo, ocrab_libc__errno_mkfifo, ocrab_libc__stub_ptr_u32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_mkfifoat, function, "mkfifoat", 0, "mkfifoat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mkfifoat, ocrab_libc__plain_mkfifoat, ocrab_libc__checked_mkfifoat, ocrab_libc__errno_mkfifoat, ocrab_libc__stub_i32_ptr_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_mknod, function, "mknod", 0, "mknod")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mknod, ocrab_libc__plain_mknod, ocrab_libc__checked_mknod, ocrab_libc__errno_mknod, ocrab_libc__stub_ptr_u32_u64_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_mknodat, function, "mknodat", 0, "mknodat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mknodat, ocrab_libc__plain_mknodat, ocrab_libc__checked_mknodat, ocrab_libc__errno_mknodat, ocrab_libc__stub_i32_ptr_u32_u64_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_mkostemp, function, "mkostemp", 0, "mkostemp")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mkostemp, ocrab_libc__plain_mkostemp, ocrab_libc__checked_mkostemp, ocrab_libc__errno_mkostemp, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_mkostemps, function, "mkostemps", 0, "mkostemps")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mkostemps, ocrab_libc__plain_mkostemps, ocrab_libc__checked_mkostemps, ocrab_libc__errno_mkostemps, ocrab_libc__stub_ptr_i32_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_mkstemp, function, "mkstemp", 0, "mkstemp")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mkstemp, ocrab_libc__plain_mkstemp, ocrab_libc__checked_mkstemp, ocrab_libc__errno_mkstemp, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_mkstemps, function, "mkstemps", 0, "mkstemps")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mkstemps, ocrab_libc__plain_mkstemps, ocrab_libc__checked_mkstemps, ocrab_libc__errno_mkstemps, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_mktime, function, "mktime", 0, "mktime")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mktime, ocrab_libc__plain_mktime, ocrab_libc__checked_mktime, ocrab_libc__errno_mktime, ocrab_libc__stub_ptr_to_i64_fails_9da730c6d17d, 1)

OCRAB_IMPORT(ocrab_libc__import_mlock, function, "mlock", 0, "mlock")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mlock, ocrab_libc__plain_mlock, ocrab_libc__checked_mlock, ocrab_libc__errno_mlock, ocrab_libc__stub_ptr_u64size_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_mlock2, function, "mlock2", 0, "mlock2")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mlock2, ocrab_libc__plain_mlock2, ocrab_libc__checked_mlock2, ocrab_libc__errno_mlock2, ocrab_libc__stub_ptr_u64size_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_mlockall, function, "mlockall", 0, "mlockall")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mlockall, ocrab_libc__plain_mlockall, ocrab_libc__checked_mlockall, ocrab_libc__errno_mlockall, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_mmap, function, "mmap", 0, "mmap")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_mmap, ocrab_libc__byteplain_mmap, ocrab_libc__bytechecked_mmap, ocrab_libc__byteerrno_mmap, ocrab_libc__stub_ptr_u64size_i32_i32_i32_i64_to_ptr_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_mmap, ocrab_libc__plain_mmap, ocrab_libc__checked_mmap, ocrab_libc__errno_mmap, ocrab_libc__stub_ptr_u64size_i32_i32_i32_i64_to_ptr_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_mmap64, function, "mmap64", 0, "mmap64")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_mmap64, ocrab_libc__byteplain_mmap64, ocrab_libc__bytechecked_mmap64, ocrab_libc__byteerrno_mmap64, ocrab_libc__stub_ptr_u64size_i32_i32_i32_i64_to_ptr_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_mmap64, ocrab_libc__plain_mmap64, ocrab_libc__checked_mmap64, ocrab_libc__errno_mmap64, ocrab_libc__stub_ptr_u64size_i32_i32_i32_i64_to_ptr_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_mount, function, "mount", 0, "mount")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mount, ocrab_libc__plain_mount, ocrab_libc__checked_mount, ocrab_libc__errno_mount, ocrab_libc__stub_ptr_ptr_ptr_u64_ptr_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_mount_setattr, function, "mount_setattr", 0, "mount_setattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mount_setattr, ocrab_libc__plain_mount_setattr, ocrab_libc__checked_mount_setattr, ocrab_libc__errno_mount_setattr, ocrab_libc__stub_i32_ptr_u32_ptr_u64size_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_move_mount, function, "move_mount", 0, "move_mount")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_move_mount, ocrab_libc__plain_move_mount, ocrab_libc__checked_move_mount, ocrab_libc__errno_move_mount, ocrab_libc__stub_i32_ptr_i32_ptr_u32_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_mprotect, function, "mprotect", 0, "mprotect")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mprotect, ocrab_libc__plain_mprotect, ocrab_libc__checked_mprotect, ocrab_libc__errno_mprotect, ocrab_libc__stub_ptr_u64size_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_mq_close, function, "mq_close", 0, "mq_close")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mq_close, ocrab_libc__plain_mq_close, ocrab_libc__checked_mq_close, ocrab_libc__errno_mq_close, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_mq_getattr, function, "mq_getattr", 0, "mq_getattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mq_getattr, ocrab_libc__plain_mq_getattr, ocrab_libc__checked_mq_getattr, ocrab_libc__errno_mq_getattr, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_mq_notify, function, "mq_notify", 0, "mq_notify")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mq_notify, ocrab_libc__plain_mq_notify, ocrab_libc__checked_mq_notify, ocrab_libc__errno_mq_notify, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_mq_open, function, "mq_open", 0, "mq_open")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mq_open, ocrab_libc__plain_mq_open, ocrab_libc__checked_mq_open, ocrab_libc__errno_mq_open, ocrab_libc__stub_ptr_i32_rest_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_mq_receive, function, "mq_receive", 0, "mq_receive")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mq_receive, ocrab_libc__plain_mq_receive, ocrab_libc__checked_mq_receive, ocrab_libc__errno_mq_receive, ocrab_libc__stub_i32_ptr_u64size_ptr_to_i64size, 4)

OCRAB_IMPORT(ocrab_libc__import_mq_send, function, "mq_send", 0, "mq_send")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mq_send, ocrab_libc__plain_mq_send, ocrab_libc__checked_mq_send, ocrab_libc__errno_mq_send, ocrab_libc__stub_i32_ptr_u64size_u32_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_mq_setattr, function, "mq_setattr", 0, "mq_setattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mq_setattr, ocrab_libc__plain_mq_setattr, ocrab_libc__checked_mq_setattr, ocrab_libc__errno_mq_setattr, ocrab_libc__stub_i32_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_mq_timedreceive, function, "mq_timedreceive", 0, "mq_timedreceive")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mq_timedreceive, ocrab_libc__plain_mq_timedreceive, ocrab_libc__checked_mq_timedreceive, ocrab_libc__errno_mq_timedreceive, ocrab_libc__stub_i32_ptr_u64size_ptr_ptr_to_i64size, 5)

OCRAB_IMPORT(ocrab_libc__import_mq_timedsend, function, "mq_timedsend", 0, "mq_timedsend")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mq_timedsend, ocrab_libc__plain_mq_timedsend, ocrab_libc__checked_mq_timedsend, ocrab_libc__errno_mq_timedsend, ocrab_libc__stub_i32_ptr_u64size_u32_ptr_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_mq_unlink, function, "mq_unlink", 0, "mq_unlink")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mq_unlink, ocrab_libc__plain_mq_unlink, ocrab_libc__checked_mq_unlink, ocrab_libc__errno_mq_unlink, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_mrand48, function, "mrand48", OCRAB_NEVER_BLOCKS, "mrand48")
OCRAB_ENTRY(ocrab_libc__import_mrand48, OCRAB_PLAIN, ocrab_libc__plain_mrand48, ocrab_libc__stub_to_i64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_mrand48, OCRAB_CHECKED, ocrab_libc__checked_mrand48, ocrab_libc__stub_to_i64_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_mrand48, OCRAB_WITH_ERRNO, ocrab_libc__errno_mrand48, ocrab_libc__stub_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_mremap, function, "mremap", 0, "mremap")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_mremap, ocrab_libc__plain_mremap, ocrab_libc__checked_mremap, ocrab_libc__errno_mremap, ocrab_libc__stub_ptr_u64size_u64size_i32_rest_to_ptr, 5)

OCRAB_IMPORT(ocrab_libc__import_msgctl, function, "msgctl", 0, "msgctl")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_msgctl, ocrab_libc__plain_msgctl, ocrab_libc__checked_msgctl, ocrab_libc__errno_msgctl, ocrab_libc__stub_i32_i32_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_msgget, function, "msgget", 0, "msgget")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_msgget, ocrab_libc__plain_msgget, ocrab_libc__checked_msgget, ocrab_libc__errno_msgget, ocrab_libc__stub_i32exact_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_msgrcv, function, "msgrcv", 0, "msgrcv")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_msgrcv, ocrab_libc__plain_msgrcv, ocrab_libc__checked_msgrcv, ocrab_libc__errno_msgrcv, ocrab_libc__stub_i32_ptr_u64size_i64_i32_to_i64size, 5)

OCRAB_IMPORT(ocrab_libc__import_msgsnd, function, "msgsnd", 0, "msgsnd")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_msgsnd, ocrab_libc__plain_msgsnd, ocrab_libc__checked_msgsnd, ocrab_libc__errno_msgsnd, ocrab_libc__stub_i32_ptr_u64size_i32_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_msync, function, "msync", 0, "msync")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_msync, ocrab_libc__plain_msync, ocrab_libc__checked_msync, ocrab_libc__errno_msync, ocrab_libc__stub_ptr_u64size_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_munlock, function, "munlock", 0, "munlock")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_munlock, ocrab_libc__plain_munlock, ocrab_libc__checked_munlock, ocrab_libc__errno_munlock, ocrab_libc__stub_ptr_u64size_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_munlockall, function, "munlockall", 0, "munlockall")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_munlockall, ocrab_libc__plain_munlockall, ocrab_libc__checked_munlockall, ocrab_libc__errno_munlockall, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_munmap, function, "munmap", 0, "munmap")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_munmap, ocrab_libc__plain_munmap, ocrab_libc__checked_munmap, ocrab_libc__errno_munmap, ocrab_libc__stub_ptr_u64size_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_name_to_handle_at, function, "name_to_handle_at", 0, "name_to_handle_at")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_name_to_handle_at, ocrab_libc__plain_name_to_handle_at, ocrab_libc__checked_name_to_handle_at, ocrab_libc__errno_name_to_handle_at, ocrab_libc__stub_i32_ptr_ptr_ptr_i32_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_nanosleep, function, "nanosleep", 0, "nanosleep")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_nanosleep, ocrab_libc__plain_nanosleep, ocrab_libc__checked_nanosleep, ocrab_libc__errno_nanosleep, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_newlocale, function, "newlocale", 0, "newlocale")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_newlocale, ocrab_libc__plain_newlocale, ocrab_libc__checked_newlocale, ocrab_libc__errno_newlocale, ocrab_libc__stub_i32_ptr_ptr_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_nice, function, "nice", 0, "nice")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_nice, ocrab_libc__plain_nice, ocrab_libc__checked_nice, ocrab_libc__errno_nice, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_nl_langinfo, function, "nl_langinfo", 0, "nl_langinfo")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_nl_langinfo, ocrab_libc__plain_nl_langinfo, ocrab_libc__checked_nl_langinfo, ocrab_libc__errno_nl_langinfo, ocrab_libc__stub_i32exact_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_nl_langinfo_l, function, "nl_langinfo_l", 0, "nl_langinfo_l")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_nl_langinfo_l, ocrab_libc__plain_nl_langinfo_l, ocrab_libc__checked_nl_langinfo_l, ocrab_libc__errno_nl_langinfo_l, ocrab_libc__stub_i32exact_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_nrand48, function, "nrand48", OCRAB_NEVER_BLOCKS, "nrand48")
OCRAB_ENTRY(ocrab_libc__import_nrand48, OCRAB_PLAIN, ocrab_libc__plain_nrand48, ocrab_libc__stub_ptr_to_i64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_nrand48, OCRAB_CHECKED, ocrab_libc__checked_nrand48, ocrab_libc__stub_ptr_to_i64_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_nrand48, OCRAB_WITH_ERRNO, ocrab_libc__errno_nrand48, ocrab_libc__stub_ptr_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_ntp_adjtime, function, "ntp_adjtime", 0, "ntp_adjtime")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ntp_adjtime, ocrab_libc__plain_ntp_adjtime, ocrab_libc__checked_ntp_adjtime, ocrab_libc__errno_ntp_adjtime, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_ntp_gettime, function, "ntp_gettime", 0, "ntp_gettimex")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ntp_gettime, ocrab_libc__plain_ntp_gettime, ocrab_libc__checked_ntp_gettime, ocrab_libc__errno_ntp_gettime, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_open, function, "open", 0, "open")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_open, ocrab_libc__plain_open, ocrab_libc__checked_open, ocrab_libc__errno_open, ocrab_libc__stub_ptr_i32_rest_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_open64, function, "open64", 0, "open64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_open64, ocrab_libc__plain_open64, ocrab_libc__checked_open64, ocrab_libc__errno_open64, ocrab_libc__stub_ptr_i32_rest_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_open_by_handle_at, function, "open_by_handle_at", 0, "open_by_handle_at")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_open_by_handle_at, ocrab_libc__plain_open_by_handle_at, ocrab_libc__checked_open_by_handle_at, ocrab_libc__errno_open_by_handle_at, ocrab_libc__stub_i32_ptr_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_open_memstream, function, "open_memstream", 0, "open_memstream")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_open_memstream, ocrab_libc__plain_open_memstream, ocrab_libc__checked_open_memstream, ocrab_libc__errno_open_memstream, ocrab_libc__stub_cell_ptr_to_ptr_hold0_hold1, 2)

OCRAB_IMPORT(ocrab_libc__import_open_tree, function, "open_tree", 0, "open_tree")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_open_tree, ocrab_libc__plain_open_tree, ocrab_libc__checked_open_tree, ocrab_libc__errno_open_tree, ocrab_libc__stub_i32_ptr_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_open_wmemstream, function, "open_wmemstream", 0, "open_wmemstream")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_open_wmemstream, ocrab_libc__plain_open_wmemstream, ocrab_libc__checked_open_wmemstream, ocrab_libc__errno_open_wmemstream, ocrab_libc__stub_cell_ptr_to_ptr_hold0_hold1, 2)

OCRAB_IMPORT(ocrab_libc__import_openat, function, "openat", 0, "openat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_openat, ocrab_libc__plain_openat, ocrab_libc__checked_openat, ocrab_libc__errno_openat, ocrab_libc__stub_i32_ptr_i32_rest_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_openat64, function, "openat64", 0, "openat64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_openat64, ocrab_libc__plain_openat64, ocrab_libc__checked_openat64, ocrab_libc__errno_openat64, ocrab_libc__stub_i32_ptr_i32_rest_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_opendir, function, "opendir", 0, "opendir")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_opendir, ocrab_libc__plain_opendir, ocrab_libc__checked_opendir, ocrab_libc__errno_opendir, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_openlog, function, "openlog", 0, "openlog")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_openlog, ocrab_libc__plain_openlog, ocrab_libc__checked_openlog, ocrab_libc__errno_openlog, ocrab_libc__stub_ptr_i32_i32_to_unit_holdlast0, 3)

OCRAB_IMPORT(ocrab_libc__import_openpty, function, "openpty", 0, "openpty")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_openpty, ocrab_libc__plain_openpty, ocrab_libc__checked_openpty, ocrab_libc__errno_openpty, ocrab_libc__stub_ptr_ptr_ptr_ptr_ptr_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_pathconf, function, "pathconf", 0, "pathconf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pathconf, ocrab_libc__plain_pathconf, ocrab_libc__checked_pathconf, ocrab_libc__errno_pathconf, ocrab_libc__stub_ptr_i32_to_i64, 2)

OCRAB_IMPORT(ocrab_libc__import_pause, function, "pause", OCRAB_SIGNALS, "pause")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pause, ocrab_libc__plain_pause, ocrab_libc__checked_pause, ocrab_libc__errno_pause, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pclose, function, "pclose", 0, "pclose")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pclose, ocrab_libc__plain_pclose, ocrab_libc__checked_pclose, ocrab_libc__errno_pclose, ocrab_libc__stub_ptr_to_i32_drop0, 1)

OCRAB_IMPORT(ocrab_libc__import_perror, function, "perror", 0, "perror")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_perror, ocrab_libc__plain_perror, ocrab_libc__checked_perror, ocrab_libc__errno_perror, ocrab_libc__stub_ptr_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_personality, function, "personality", 0, "personality")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_personality, ocrab_libc__plain_personality, ocrab_libc__checked_personality, ocrab_libc__errno_personality, ocrab_libc__stub_u64_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pipe, function, "pipe", 0, "pipe")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pipe, ocrab_libc__plain_pipe, ocrab_libc__checked_pipe, ocrab_libc__errno_pipe, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pipe2, function, "pipe2", 0, "pipe2")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pipe2, ocrab_libc__plain_pipe2, ocrab_libc__checked_pipe2, ocrab_libc__errno_pipe2, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_poll, function, "poll", 0, "poll")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_poll, ocrab_libc__plain_poll, ocrab_libc__checked_poll, ocrab_libc__errno_poll, ocrab_libc__stub_ptr_u64_i32_to_i32, 3)
OCRAB_ENTRY(ocrab_libc__import_poll, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_poll, ocrab_libc__stub_ptr_u64_i32_to_i32_nonblocking, 3)

OCRAB_IMPORT(ocrab_libc__import_popen, function, "popen", 0, "popen")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_popen, ocrab_libc__plain_popen, ocrab_libc__checked_popen, ocrab_libc__errno_popen, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_basename, function, "posix_basename", 0, "__xpg_basename")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_posix_basename, ocrab_libc__plain_posix_basename, ocrab_libc__checked_posix_basename, ocrab_libc__errno_posix_basename, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_posix_fadvise, function, "posix_fadvise", OCRAB_RETURNS_ERRNO, "posix_fadvise")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_posix_fadvise, ocrab_libc__plain_posix_fadvise, ocrab_libc__checked_posix_fadvise, ocrab_libc__errno_posix_fadvise, ocrab_libc__stub_i32_i64_i64_i32_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_posix_fadvise64, function, "posix_fadvise64", OCRAB_RETURNS_ERRNO, "posix_fadvise64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_posix_fadvise64, ocrab_libc__plain_posix_fadvise64, ocrab_libc__checked_posix_fadvise64, ocrab_libc__errno_posix_fadvise64, ocrab_libc__stub_i32_i64_i64_i32_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_posix_fallocate, function, "posix_fallocate", OCRAB_RETURNS_ERRNO, "posix_fallocate")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_posix_fallocate, ocrab_libc__plain_posix_fallocate, ocrab_libc__checked_posix_fallocate, ocrab_libc__errno_posix_fallocate, ocrab_libc__stub_i32_i64_i64_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_posix_fallocate64, function, "posix_fallocate64", OCRAB_RETURNS_ERRNO, "posix_fallocate64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_posix_fallocate64, ocrab_libc__plain_posix_fallocate64, ocrab_libc__checked_posix_fallocate64, ocrab_libc__errno_posix_fallocate64, ocrab_libc__stub_i32_i64_i64_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_posix_madvise, function, "posix_madvise", OCRAB_RETURNS_ERRNO, "posix_madvise")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_posix_madvise, ocrab_libc__plain_posix_madvise, ocrab_libc__checked_posix_madvise, ocrab_libc__errno_posix_madvise, ocrab_libc__stub_ptr_u64size_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_posix_memalign, function, "posix_memalign", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_memalign")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_posix_memalign, ocrab_libc__plain_posix_memalign, ocrab_libc__checked_posix_memalign, ocrab_libc__errno_posix_memalign, ocrab_libc__stub_cell_u64size_u64size_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_posix_openpt, function, "posix_openpt", 0, "posix_openpt")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_posix_openpt, ocrab_libc__plain_posix_openpt, ocrab_libc__checked_posix_openpt, ocrab_libc__errno_posix_openpt, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_posix_spawn, function, "posix_spawn", OCRAB_RETURNS_ERRNO, "posix_spawn")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_posix_spawn, ocrab_libc__byteplain_posix_spawn, ocrab_libc__bytechecked_posix_spawn, ocrab_libc__byteerrno_posix_spawn, ocrab_libc__stub_ptr_ptr_ptr_ptr_ptr_ptr_to_i32_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_posix_spawn, ocrab_libc__plain_posix_spawn, ocrab_libc__checked_posix_spawn, ocrab_libc__errno_posix_spawn, ocrab_libc__stub_ptr_ptr_ptr_ptr_ptr_ptr_to_i32_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_posix_spawn_file_actions_addchdir_np, function, "posix_spawn_file_actions_addchdir_np", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawn_file_actions_addchdir_np")
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addchdir_np, OCRAB_PLAIN, ocrab_libc__plain_posix_spawn_file_actions_addchdir_np, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addchdir_np, OCRAB_CHECKED, ocrab_libc__checked_posix_spawn_file_actions_addchdir_np, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addchdir_np, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawn_file_actions_addchdir_np, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawn_file_actions_addclose, function, "posix_spawn_file_actions_addclose", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawn_file_actions_addclose")
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addclose, OCRAB_PLAIN, ocrab_libc__plain_posix_spawn_file_actions_addclose, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addclose, OCRAB_CHECKED, ocrab_libc__checked_posix_spawn_file_actions_addclose, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addclose, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawn_file_actions_addclose, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawn_file_actions_addclosefrom_np, function, "posix_spawn_file_actions_addclosefrom_np", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawn_file_actions_addclosefrom_np")
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addclosefrom_np, OCRAB_PLAIN, ocrab_libc__plain_posix_spawn_file_actions_addclosefrom_np, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addclosefrom_np, OCRAB_CHECKED, ocrab_libc__checked_posix_spawn_file_actions_addclosefrom_np, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addclosefrom_np, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawn_file_actions_addclosefrom_np, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawn_file_actions_adddup2, function, "posix_spawn_file_actions_adddup2", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawn_file_actions_adddup2")
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_adddup2, OCRAB_PLAIN, ocrab_libc__plain_posix_spawn_file_actions_adddup2, ocrab_libc__stub_ptr_i32_i32_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_adddup2, OCRAB_CHECKED, ocrab_libc__checked_posix_spawn_file_actions_adddup2, ocrab_libc__stub_ptr_i32_i32_to_i32, 3)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_adddup2, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawn_file_actions_adddup2, ocrab_libc__stub_ptr_i32_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_posix_spawn_file_actions_addfchdir_np, function, "posix_spawn_file_actions_addfchdir_np", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawn_file_actions_addfchdir_np")
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addfchdir_np, OCRAB_PLAIN, ocrab_libc__plain_posix_spawn_file_actions_addfchdir_np, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addfchdir_np, OCRAB_CHECKED, ocrab_libc__checked_posix_spawn_file_actions_addfchdir_np, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addfchdir_np, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawn_file_actions_addfchdir_np, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawn_file_actions_addopen, function, "posix_spawn_file_actions_addopen", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawn_file_actions_addopen")
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addopen, OCRAB_PLAIN, ocrab_libc__plain_posix_spawn_file_actions_addopen, ocrab_libc__stub_ptr_i32_ptr_i32_u32_to_i32_quick, 5)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addopen, OCRAB_CHECKED, ocrab_libc__checked_posix_spawn_file_actions_addopen, ocrab_libc__stub_ptr_i32_ptr_i32_u32_to_i32, 5)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addopen, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawn_file_actions_addopen, ocrab_libc__stub_ptr_i32_ptr_i32_u32_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_posix_spawn_file_actions_addtcsetpgrp_np, function, "posix_spawn_file_actions_addtcsetpgrp_np", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawn_file_actions_addtcsetpgrp_np")
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addtcsetpgrp_np, OCRAB_PLAIN, ocrab_libc__plain_posix_spawn_file_actions_addtcsetpgrp_np, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addtcsetpgrp_np, OCRAB_CHECKED, ocrab_libc__checked_posix_spawn_file_actions_addtcsetpgrp_np, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_addtcsetpgrp_np, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawn_file_actions_addtcsetpgrp_np, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawn_file_actions_destroy, function, "posix_spawn_file_actions_destroy", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawn_file_actions_destroy")
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_destroy, OCRAB_PLAIN, ocrab_libc__plain_posix_spawn_file_actions_destroy, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_destroy, OCRAB_CHECKED, ocrab_libc__checked_posix_spawn_file_actions_destroy, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_destroy, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawn_file_actions_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_posix_spawn_file_actions_init, function, "posix_spawn_file_actions_init", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawn_file_actions_init")
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_init, OCRAB_PLAIN, ocrab_libc__plain_posix_spawn_file_actions_init, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_init, OCRAB_CHECKED, ocrab_libc__checked_posix_spawn_file_actions_init, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_posix_spawn_file_actions_init, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawn_file_actions_init, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_destroy, function, "posix_spawnattr_destroy", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_destroy")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_destroy, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_destroy, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_destroy, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_destroy, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_destroy, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_getflags, function, "posix_spawnattr_getflags", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_getflags")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getflags, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_getflags, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getflags, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_getflags, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getflags, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_getflags, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_getpgroup, function, "posix_spawnattr_getpgroup", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_getpgroup")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getpgroup, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_getpgroup, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getpgroup, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_getpgroup, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getpgroup, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_getpgroup, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_getschedparam, function, "posix_spawnattr_getschedparam", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_getschedparam")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getschedparam, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_getschedparam, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getschedparam, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_getschedparam, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getschedparam, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_getschedparam, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_getschedpolicy, function, "posix_spawnattr_getschedpolicy", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_getschedpolicy")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getschedpolicy, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_getschedpolicy, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getschedpolicy, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_getschedpolicy, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getschedpolicy, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_getschedpolicy, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_getsigdefault, function, "posix_spawnattr_getsigdefault", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_getsigdefault")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getsigdefault, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_getsigdefault, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getsigdefault, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_getsigdefault, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getsigdefault, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_getsigdefault, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_getsigmask, function, "posix_spawnattr_getsigmask", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_getsigmask")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getsigmask, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_getsigmask, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getsigmask, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_getsigmask, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_getsigmask, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_getsigmask, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_init, function, "posix_spawnattr_init", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_init")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_init, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_init, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_init, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_init, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_init, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_init, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_setflags, function, "posix_spawnattr_setflags", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_setflags")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setflags, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_setflags, ocrab_libc__stub_ptr_i16_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setflags, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_setflags, ocrab_libc__stub_ptr_i16_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setflags, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_setflags, ocrab_libc__stub_ptr_i16_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_setpgroup, function, "posix_spawnattr_setpgroup", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_setpgroup")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setpgroup, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_setpgroup, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setpgroup, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_setpgroup, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setpgroup, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_setpgroup, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_setschedparam, function, "posix_spawnattr_setschedparam", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_setschedparam")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setschedparam, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_setschedparam, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setschedparam, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_setschedparam, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setschedparam, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_setschedparam, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_setschedpolicy, function, "posix_spawnattr_setschedpolicy", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_setschedpolicy")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setschedpolicy, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_setschedpolicy, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setschedpolicy, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_setschedpolicy, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setschedpolicy, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_setschedpolicy, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_setsigdefault, function, "posix_spawnattr_setsigdefault", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_setsigdefault")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setsigdefault, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_setsigdefault, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setsigdefault, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_setsigdefault, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setsigdefault, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_setsigdefault, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnattr_setsigmask, function, "posix_spawnattr_setsigmask", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "posix_spawnattr_setsigmask")
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setsigmask, OCRAB_PLAIN, ocrab_libc__plain_posix_spawnattr_setsigmask, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setsigmask, OCRAB_CHECKED, ocrab_libc__checked_posix_spawnattr_setsigmask, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_posix_spawnattr_setsigmask, OCRAB_WITH_ERRNO, ocrab_libc__errno_posix_spawnattr_setsigmask, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_posix_spawnp, function, "posix_spawnp", OCRAB_RETURNS_ERRNO, "posix_spawnp")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_posix_spawnp, ocrab_libc__byteplain_posix_spawnp, ocrab_libc__bytechecked_posix_spawnp, ocrab_libc__byteerrno_posix_spawnp, ocrab_libc__stub_ptr_ptr_ptr_ptr_ptr_ptr_to_i32_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_posix_spawnp, ocrab_libc__plain_posix_spawnp, ocrab_libc__checked_posix_spawnp, ocrab_libc__errno_posix_spawnp, ocrab_libc__stub_ptr_ptr_ptr_ptr_ptr_ptr_to_i32_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_ppoll, function, "ppoll", OCRAB_SIGNALS, "ppoll")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ppoll, ocrab_libc__plain_ppoll, ocrab_libc__checked_ppoll, ocrab_libc__errno_ppoll, ocrab_libc__stub_ptr_u64_ptr_ptr_to_i32, 4)
OCRAB_ENTRY(ocrab_libc__import_ppoll, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_ppoll, ocrab_libc__stub_ptr_u64_ptr_ptr_to_i32_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_prctl, function, "prctl", 0, "prctl")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_prctl, ocrab_libc__plain_prctl, ocrab_libc__checked_prctl, ocrab_libc__errno_prctl, ocrab_libc__stub_i32_rest_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pread, function, "pread", 0, "pread")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pread, ocrab_libc__plain_pread, ocrab_libc__checked_pread, ocrab_libc__errno_pread, ocrab_libc__stub_i32_ptr_u64size_i64_to_i64size, 4)
OCRAB_ENTRY(ocrab_libc__import_pread, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_pread, ocrab_libc__stub_i32_ptr_u64size_i64_to_i64size_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_pread64, function, "pread64", 0, "pread64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pread64, ocrab_libc__plain_pread64, ocrab_libc__checked_pread64, ocrab_libc__errno_pread64, ocrab_libc__stub_i32_ptr_u64size_i64_to_i64size, 4)
OCRAB_ENTRY(ocrab_libc__import_pread64, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_pread64, ocrab_libc__stub_i32_ptr_u64size_i64_to_i64size_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_preadv, function, "preadv", 0, "preadv")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_preadv, ocrab_libc__plain_preadv, ocrab_libc__checked_preadv, ocrab_libc__errno_preadv, ocrab_libc__stub_i32_ptr_i32_i64_to_i64size, 4)
OCRAB_ENTRY(ocrab_libc__import_preadv, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_preadv, ocrab_libc__stub_i32_ptr_i32_i64_to_i64size_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_preadv2, function, "preadv2", 0, "preadv2")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_preadv2, ocrab_libc__plain_preadv2, ocrab_libc__checked_preadv2, ocrab_libc__errno_preadv2, ocrab_libc__stub_i32_ptr_i32_i64_i32_to_i64size, 5)
OCRAB_ENTRY(ocrab_libc__import_preadv2, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_preadv2, ocrab_libc__stub_i32_ptr_i32_i64_i32_to_i64size_nonblocking, 5)

OCRAB_IMPORT(ocrab_libc__import_preadv64, function, "preadv64", 0, "preadv64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_preadv64, ocrab_libc__plain_preadv64, ocrab_libc__checked_preadv64, ocrab_libc__errno_preadv64, ocrab_libc__stub_i32_ptr_i32_i64_to_i64size, 4)
OCRAB_ENTRY(ocrab_libc__import_preadv64, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_preadv64, ocrab_libc__stub_i32_ptr_i32_i64_to_i64size_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_preadv64v2, function, "preadv64v2", 0, "preadv64v2")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_preadv64v2, ocrab_libc__plain_preadv64v2, ocrab_libc__checked_preadv64v2, ocrab_libc__errno_preadv64v2, ocrab_libc__stub_i32_ptr_i32_i64_i32_to_i64size, 5)

OCRAB_IMPORT(ocrab_libc__import_printf, function, "printf", 0, "printf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_printf, ocrab_libc__plain_printf, ocrab_libc__checked_printf, ocrab_libc__errno_printf, ocrab_libc__stub_ptr_rest_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_prlimit, function, "prlimit", 0, "prlimit")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_prlimit, ocrab_libc__plain_prlimit, ocrab_libc__checked_prlimit, ocrab_libc__errno_prlimit, ocrab_libc__stub_i32_u32_ptr_ptr_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_prlimit64, function, "prlimit64", 0, "prlimit64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_prlimit64, ocrab_libc__plain_prlimit64, ocrab_libc__checked_prlimit64, ocrab_libc__errno_prlimit64, ocrab_libc__stub_i32_u32_ptr_ptr_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_process_vm_readv, function, "process_vm_readv", 0, "process_vm_readv")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_process_vm_readv, ocrab_libc__byteplain_process_vm_readv, ocrab_libc__bytechecked_process_vm_readv, ocrab_libc__byteerrno_process_vm_readv, ocrab_libc__stub_i32_ptr_u64_ptr_u64_u64_to_i64size_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_process_vm_readv, ocrab_libc__plain_process_vm_readv, ocrab_libc__checked_process_vm_readv, ocrab_libc__errno_process_vm_readv, ocrab_libc__stub_i32_ptr_u64_ptr_u64_u64_to_i64size_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_process_vm_writev, function, "process_vm_writev", 0, "process_vm_writev")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_process_vm_writev, ocrab_libc__byteplain_process_vm_writev, ocrab_libc__bytechecked_process_vm_writev, ocrab_libc__byteerrno_process_vm_writev, ocrab_libc__stub_i32_ptr_u64_ptr_u64_u64_to_i64size_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_process_vm_writev, ocrab_libc__plain_process_vm_writev, ocrab_libc__checked_process_vm_writev, ocrab_libc__errno_process_vm_writev, ocrab_libc__stub_i32_ptr_u64_ptr_u64_u64_to_i64size_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_pselect, function, "pselect", OCRAB_SIGNALS, "pselect")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_pselect, ocrab_libc__byteplain_pselect, ocrab_libc__bytechecked_pselect, ocrab_libc__byteerrno_pselect, ocrab_libc__stub_i32_ptr_ptr_ptr_ptr_ptr_to_i32_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_pselect, ocrab_libc__plain_pselect, ocrab_libc__checked_pselect, ocrab_libc__errno_pselect, ocrab_libc__stub_i32_ptr_ptr_ptr_ptr_ptr_to_i32_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_pthread_atfork, function, "pthread_atfork", OCRAB_RETURNS_ERRNO, "pthread_atfork")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_atfork, ocrab_libc__plain_pthread_atfork, ocrab_libc__checked_pthread_atfork, ocrab_libc__errno_pthread_atfork, ocrab_libc__stub_fn_to_unit_end_fn_to_unit_end_fn_to_unit_end_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_destroy, function, "pthread_attr_destroy", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_destroy")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_destroy, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_destroy, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_destroy, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_destroy, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_destroy, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_getaffinity_np, function, "pthread_attr_getaffinity_np", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_getaffinity_np")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getaffinity_np, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_getaffinity_np, ocrab_libc__stub_ptr_u64size_ptr_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getaffinity_np, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_getaffinity_np, ocrab_libc__stub_ptr_u64size_ptr_to_i32, 3)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getaffinity_np, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_getaffinity_np, ocrab_libc__stub_ptr_u64size_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_getguardsize, function, "pthread_attr_getguardsize", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_getguardsize")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getguardsize, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_getguardsize, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getguardsize, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_getguardsize, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getguardsize, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_getguardsize, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_getinheritsched, function, "pthread_attr_getinheritsched", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_getinheritsched")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getinheritsched, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_getinheritsched, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getinheritsched, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_getinheritsched, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getinheritsched, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_getinheritsched, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_getschedparam, function, "pthread_attr_getschedparam", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_getschedparam")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getschedparam, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_getschedparam, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getschedparam, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_getschedparam, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getschedparam, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_getschedparam, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_getschedpolicy, function, "pthread_attr_getschedpolicy", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_getschedpolicy")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getschedpolicy, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_getschedpolicy, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getschedpolicy, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_getschedpolicy, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getschedpolicy, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_getschedpolicy, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_getstack, function, "pthread_attr_getstack", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_getstack")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_attr_getstack, ocrab_libc__plain_pthread_attr_getstack, ocrab_libc__checked_pthread_attr_getstack, ocrab_libc__errno_pthread_attr_getstack, ocrab_libc__stub_ptr_cell_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_getstacksize, function, "pthread_attr_getstacksize", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_getstacksize")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getstacksize, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_getstacksize, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getstacksize, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_getstacksize, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_getstacksize, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_getstacksize, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_init, function, "pthread_attr_init", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_init")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_init, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_init, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_init, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_init, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_init, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_init, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_setaffinity_np, function, "pthread_attr_setaffinity_np", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_setaffinity_np")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setaffinity_np, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_setaffinity_np, ocrab_libc__stub_ptr_u64size_ptr_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setaffinity_np, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_setaffinity_np, ocrab_libc__stub_ptr_u64size_ptr_to_i32, 3)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setaffinity_np, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_setaffinity_np, ocrab_libc__stub_ptr_u64size_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_setdetachstate, function, "pthread_attr_setdetachstate", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_setdetachstate")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setdetachstate, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_setdetachstate, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setdetachstate, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_setdetachstate, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setdetachstate, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_setdetachstate, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_setguardsize, function, "pthread_attr_setguardsize", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_setguardsize")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setguardsize, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_setguardsize, ocrab_libc__stub_ptr_u64size_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setguardsize, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_setguardsize, ocrab_libc__stub_ptr_u64size_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setguardsize, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_setguardsize, ocrab_libc__stub_ptr_u64size_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_setinheritsched, function, "pthread_attr_setinheritsched", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_setinheritsched")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setinheritsched, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_setinheritsched, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setinheritsched, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_setinheritsched, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setinheritsched, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_setinheritsched, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_setschedparam, function, "pthread_attr_setschedparam", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_setschedparam")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setschedparam, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_setschedparam, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setschedparam, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_setschedparam, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setschedparam, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_setschedparam, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_setschedpolicy, function, "pthread_attr_setschedpolicy", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_setschedpolicy")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setschedpolicy, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_setschedpolicy, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setschedpolicy, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_setschedpolicy, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setschedpolicy, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_setschedpolicy, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_setstack, function, "pthread_attr_setstack", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_setstack")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_attr_setstack, ocrab_libc__plain_pthread_attr_setstack, ocrab_libc__checked_pthread_attr_setstack, ocrab_libc__errno_pthread_attr_setstack, ocrab_libc__stub_ptr_ptr_u64size_to_i32_retain1, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_attr_setstacksize, function, "pthread_attr_setstacksize", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_attr_setstacksize")
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setstacksize, OCRAB_PLAIN, ocrab_libc__plain_pthread_attr_setstacksize, ocrab_libc__stub_ptr_u64size_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setstacksize, OCRAB_CHECKED, ocrab_libc__checked_pthread_attr_setstacksize, ocrab_libc__stub_ptr_u64size_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_attr_setstacksize, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_attr_setstacksize, ocrab_libc__stub_ptr_u64size_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_barrier_destroy, function, "pthread_barrier_destroy", OCRAB_RETURNS_ERRNO, "pthread_barrier_destroy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_barrier_destroy, ocrab_libc__plain_pthread_barrier_destroy, ocrab_libc__checked_pthread_barrier_destroy, ocrab_libc__errno_pthread_barrier_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_barrier_init, function, "pthread_barrier_init", OCRAB_RETURNS_ERRNO, "pthread_barrier_init")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_barrier_init, ocrab_libc__plain_pthread_barrier_init, ocrab_libc__checked_pthread_barrier_init, ocrab_libc__errno_pthread_barrier_init, ocrab_libc__stub_ptr_ptr_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_barrier_wait, function, "pthread_barrier_wait", 0, "pthread_barrier_wait")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_barrier_wait, ocrab_libc__plain_pthread_barrier_wait, ocrab_libc__checked_pthread_barrier_wait, ocrab_libc__errno_pthread_barrier_wait, ocrab_libc__stub_ptr_to_i32_fails_52edb4b85b21, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_barrierattr_destroy, function, "pthread_barrierattr_destroy", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_barrierattr_destroy")
OCRAB_ENTRY(ocrab_libc__import_pthread_barrierattr_destroy, OCRAB_PLAIN, ocrab_libc__plain_pthread_barrierattr_destroy, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_barrierattr_destroy, OCRAB_CHECKED, ocrab_libc__checked_pthread_barrierattr_destroy, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_barrierattr_destroy, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_barrierattr_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_barrierattr_getpshared, function, "pthread_barrierattr_getpshared", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_barrierattr_getpshared")
OCRAB_ENTRY(ocrab_libc__import_pthread_barrierattr_getpshared, OCRAB_PLAIN, ocrab_libc__plain_pthread_barrierattr_getpshared, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_barrierattr_getpshared, OCRAB_CHECKED, ocrab_libc__checked_pthread_barrierattr_getpshared, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_barrierattr_getpshared, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_barrierattr_getpshared, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_barrierattr_init, function, "pthread_barrierattr_init", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_barrierattr_init")
OCRAB_ENTRY(ocrab_libc__import_pthread_barrierattr_init, OCRAB_PLAIN, ocrab_libc__plain_pthread_barrierattr_init, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_barrierattr_init, OCRAB_CHECKED, ocrab_libc__checked_pthread_barrierattr_init, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_barrierattr_init, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_barrierattr_init, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_barrierattr_setpshared, function, "pthread_barrierattr_setpshared", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_barrierattr_setpshared")
OCRAB_ENTRY(ocrab_libc__import_pthread_barrierattr_setpshared, OCRAB_PLAIN, ocrab_libc__plain_pthread_barrierattr_setpshared, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_barrierattr_setpshared, OCRAB_CHECKED, ocrab_libc__checked_pthread_barrierattr_setpshared, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_barrierattr_setpshared, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_barrierattr_setpshared, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_UNAVAILABLE(ocrab_libc__import_pthread_cancel, "pthread_cancel")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_cancel, ocrab_libc__plain_pthread_cancel, ocrab_libc__checked_pthread_cancel, ocrab_libc__errno_pthread_cancel, ocrab_libc__stub_u64_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_cond_broadcast, function, "pthread_cond_broadcast", OCRAB_RETURNS_ERRNO, "pthread_cond_broadcast")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_cond_broadcast, ocrab_libc__plain_pthread_cond_broadcast, ocrab_libc__checked_pthread_cond_broadcast, ocrab_libc__errno_pthread_cond_broadcast, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_cond_destroy, function, "pthread_cond_destroy", OCRAB_RETURNS_ERRNO, "pthread_cond_destroy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_cond_destroy, ocrab_libc__plain_pthread_cond_destroy, ocrab_libc__checked_pthread_cond_destroy, ocrab_libc__errno_pthread_cond_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_cond_init, function, "pthread_cond_init", OCRAB_RETURNS_ERRNO, "pthread_cond_init")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_cond_init, ocrab_libc__plain_pthread_cond_init, ocrab_libc__checked_pthread_cond_init, ocrab_libc__errno_pthread_cond_init, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_cond_signal, function, "pthread_cond_signal", OCRAB_RETURNS_ERRNO, "pthread_cond_signal")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_cond_signal, ocrab_libc__plain_pthread_cond_signal, ocrab_libc__checked_pthread_cond_signal, ocrab_libc__errno_pthread_cond_signal, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_cond_timedwait, function, "pthread_cond_timedwait", OCRAB_RETURNS_ERRNO, "pthread_cond_timedwait")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_cond_timedwait, ocrab_libc__plain_pthread_cond_timedwait, ocrab_libc__checked_pthread_cond_timedwait, ocrab_libc__errno_pthread_cond_timedwait, ocrab_libc__stub_ptr_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_cond_wait, function, "pthread_cond_wait", OCRAB_RETURNS_ERRNO, "pthread_cond_wait")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_cond_wait, ocrab_libc__plain_pthread_cond_wait, ocrab_libc__checked_pthread_cond_wait, ocrab_libc__errno_pthread_cond_wait, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_condattr_destroy, function, "pthread_condattr_destroy", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_condattr_destroy")
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_destroy, OCRAB_PLAIN, ocrab_libc__plain_pthread_condattr_destroy, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_destroy, OCRAB_CHECKED, ocrab_libc__checked_pthread_condattr_destroy, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_destroy, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_condattr_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_condattr_getclock, function, "pthread_condattr_getclock", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_condattr_getclock")
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_getclock, OCRAB_PLAIN, ocrab_libc__plain_pthread_condattr_getclock, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_getclock, OCRAB_CHECKED, ocrab_libc__checked_pthread_condattr_getclock, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_getclock, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_condattr_getclock, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_condattr_getpshared, function, "pthread_condattr_getpshared", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_condattr_getpshared")
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_getpshared, OCRAB_PLAIN, ocrab_libc__plain_pthread_condattr_getpshared, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_getpshared, OCRAB_CHECKED, ocrab_libc__checked_pthread_condattr_getpshared, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_getpshared, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_condattr_getpshared, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_condattr_init, function, "pthread_condattr_init", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_condattr_init")
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_init, OCRAB_PLAIN, ocrab_libc__plain_pthread_condattr_init, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_init, OCRAB_CHECKED, ocrab_libc__checked_pthread_condattr_init, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_init, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_condattr_init, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_condattr_setclock, function, "pthread_condattr_setclock", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_condattr_setclock")
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_setclock, OCRAB_PLAIN, ocrab_libc__plain_pthread_condattr_setclock, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_setclock, OCRAB_CHECKED, ocrab_libc__checked_pthread_condattr_setclock, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_setclock, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_condattr_setclock, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_condattr_setpshared, function, "pthread_condattr_setpshared", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_condattr_setpshared")
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_setpshared, OCRAB_PLAIN, ocrab_libc__plain_pthread_condattr_setpshared, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_setpshared, OCRAB_CHECKED, ocrab_libc__checked_pthread_condattr_setpshared, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_condattr_setpshared, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_condattr_setpshared, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_create, function, "pthread_create", OCRAB_RETURNS_ERRNO, "pthread_create")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_create, ocrab_libc__plain_pthread_create, ocrab_libc__checked_pthread_create, ocrab_libc__errno_pthread_create, ocrab_libc__stub_ptr_ptr_fn_ptr_to_ptr_end_ptr_to_i32_thread2_retain3, 4)

OCRAB_IMPORT(ocrab_libc__import_pthread_detach, function, "pthread_detach", OCRAB_RETURNS_ERRNO, "pthread_detach")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_detach, ocrab_libc__plain_pthread_detach, ocrab_libc__checked_pthread_detach, ocrab_libc__errno_pthread_detach, ocrab_libc__stub_u64_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_equal, function, "pthread_equal", OCRAB_NEVER_BLOCKS, "pthread_equal")
OCRAB_ENTRY(ocrab_libc__import_pthread_equal, OCRAB_PLAIN, ocrab_libc__plain_pthread_equal, ocrab_libc__stub_u64_u64_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_equal, OCRAB_CHECKED, ocrab_libc__checked_pthread_equal, ocrab_libc__stub_u64_u64_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_equal, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_equal, ocrab_libc__stub_u64_u64_to_i32, 2)

OCRAB_UNAVAILABLE(ocrab_libc__import_pthread_exit, "pthread_exit")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_exit, ocrab_libc__plain_pthread_exit, ocrab_libc__checked_pthread_exit, ocrab_libc__errno_pthread_exit, ocrab_libc__stub_ptr_to_never, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_getaffinity_np, function, "pthread_getaffinity_np", OCRAB_RETURNS_ERRNO, "pthread_getaffinity_np")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_getaffinity_np, ocrab_libc__plain_pthread_getaffinity_np, ocrab_libc__checked_pthread_getaffinity_np, ocrab_libc__errno_pthread_getaffinity_np, ocrab_libc__stub_u64_u64size_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_getattr_np, function, "pthread_getattr_np", OCRAB_RETURNS_ERRNO, "pthread_getattr_np")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_getattr_np, ocrab_libc__plain_pthread_getattr_np, ocrab_libc__checked_pthread_getattr_np, ocrab_libc__errno_pthread_getattr_np, ocrab_libc__stub_u64_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_getcpuclockid, function, "pthread_getcpuclockid", OCRAB_RETURNS_ERRNO, "pthread_getcpuclockid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_getcpuclockid, ocrab_libc__plain_pthread_getcpuclockid, ocrab_libc__checked_pthread_getcpuclockid, ocrab_libc__errno_pthread_getcpuclockid, ocrab_libc__stub_u64_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_getname_np, function, "pthread_getname_np", OCRAB_RETURNS_ERRNO, "pthread_getname_np")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_getname_np, ocrab_libc__plain_pthread_getname_np, ocrab_libc__checked_pthread_getname_np, ocrab_libc__errno_pthread_getname_np, ocrab_libc__stub_u64_ptr_u64size_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_getschedparam, function, "pthread_getschedparam", OCRAB_RETURNS_ERRNO, "pthread_getschedparam")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_getschedparam, ocrab_libc__plain_pthread_getschedparam, ocrab_libc__checked_pthread_getschedparam, ocrab_libc__errno_pthread_getschedparam, ocrab_libc__stub_u64_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_getspecific, function, "pthread_getspecific", OCRAB_NEVER_BLOCKS, "pthread_getspecific")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_getspecific, ocrab_libc__plain_pthread_getspecific, ocrab_libc__checked_pthread_getspecific, ocrab_libc__errno_pthread_getspecific, ocrab_libc__stub_u32wide_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_gettid_np, function, "pthread_gettid_np", 0, "pthread_gettid_np")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_gettid_np, ocrab_libc__plain_pthread_gettid_np, ocrab_libc__checked_pthread_gettid_np, ocrab_libc__errno_pthread_gettid_np, ocrab_libc__stub_u64_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_join, function, "pthread_join", OCRAB_RETURNS_ERRNO, "pthread_join")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_join, ocrab_libc__plain_pthread_join, ocrab_libc__checked_pthread_join, ocrab_libc__errno_pthread_join, ocrab_libc__stub_u64_cell_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_key_create, function, "pthread_key_create", OCRAB_RETURNS_ERRNO, "pthread_key_create")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_key_create, ocrab_libc__plain_pthread_key_create, ocrab_libc__checked_pthread_key_create, ocrab_libc__errno_pthread_key_create, ocrab_libc__stub_ptr_fn_ptr_to_unit_end_to_i32_thread1, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_key_delete, function, "pthread_key_delete", OCRAB_RETURNS_ERRNO, "pthread_key_delete")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_key_delete, ocrab_libc__plain_pthread_key_delete, ocrab_libc__checked_pthread_key_delete, ocrab_libc__errno_pthread_key_delete, ocrab_libc__stub_u32wide_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_kill, function, "pthread_kill", OCRAB_SIGNALS | OCRAB_RETURNS_ERRNO, "pthread_kill")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_kill, ocrab_libc__plain_pthread_kill, ocrab_libc__checked_pthread_kill, ocrab_libc__errno_pthread_kill, ocrab_libc__stub_u64_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutex_consistent, function, "pthread_mutex_consistent", OCRAB_RETURNS_ERRNO, "pthread_mutex_consistent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_mutex_consistent, ocrab_libc__plain_pthread_mutex_consistent, ocrab_libc__checked_pthread_mutex_consistent, ocrab_libc__errno_pthread_mutex_consistent, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutex_destroy, function, "pthread_mutex_destroy", OCRAB_RETURNS_ERRNO, "pthread_mutex_destroy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_mutex_destroy, ocrab_libc__plain_pthread_mutex_destroy, ocrab_libc__checked_pthread_mutex_destroy, ocrab_libc__errno_pthread_mutex_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutex_init, function, "pthread_mutex_init", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_mutex_init")
OCRAB_ENTRY(ocrab_libc__import_pthread_mutex_init, OCRAB_PLAIN, ocrab_libc__plain_pthread_mutex_init, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutex_init, OCRAB_CHECKED, ocrab_libc__checked_pthread_mutex_init, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutex_init, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_mutex_init, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutex_lock, function, "pthread_mutex_lock", OCRAB_RETURNS_ERRNO, "pthread_mutex_lock")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_mutex_lock, ocrab_libc__plain_pthread_mutex_lock, ocrab_libc__checked_pthread_mutex_lock, ocrab_libc__errno_pthread_mutex_lock, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutex_timedlock, function, "pthread_mutex_timedlock", OCRAB_RETURNS_ERRNO, "pthread_mutex_timedlock")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_mutex_timedlock, ocrab_libc__plain_pthread_mutex_timedlock, ocrab_libc__checked_pthread_mutex_timedlock, ocrab_libc__errno_pthread_mutex_timedlock, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutex_trylock, function, "pthread_mutex_trylock", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_mutex_trylock")
OCRAB_ENTRY(ocrab_libc__import_pthread_mutex_trylock, OCRAB_PLAIN, ocrab_libc__plain_pthread_mutex_trylock, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutex_trylock, OCRAB_CHECKED, ocrab_libc__checked_pthread_mutex_trylock, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutex_trylock, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_mutex_trylock, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutex_unlock, function, "pthread_mutex_unlock", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_mutex_unlock")
OCRAB_ENTRY(ocrab_libc__import_pthread_mutex_unlock, OCRAB_PLAIN, ocrab_libc__plain_pthread_mutex_unlock, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutex_unlock, OCRAB_CHECKED, ocrab_libc__checked_pthread_mutex_unlock, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutex_unlock, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_mutex_unlock, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutexattr_destroy, function, "pthread_mutexattr_destroy", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_mutexattr_destroy")
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_destroy, OCRAB_PLAIN, ocrab_libc__plain_pthread_mutexattr_destroy, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_destroy, OCRAB_CHECKED, ocrab_libc__checked_pthread_mutexattr_destroy, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_destroy, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_mutexattr_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutexattr_getprotocol, function, "pthread_mutexattr_getprotocol", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_mutexattr_getprotocol")
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_getprotocol, OCRAB_PLAIN, ocrab_libc__plain_pthread_mutexattr_getprotocol, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_getprotocol, OCRAB_CHECKED, ocrab_libc__checked_pthread_mutexattr_getprotocol, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_getprotocol, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_mutexattr_getprotocol, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutexattr_getpshared, function, "pthread_mutexattr_getpshared", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_mutexattr_getpshared")
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_getpshared, OCRAB_PLAIN, ocrab_libc__plain_pthread_mutexattr_getpshared, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_getpshared, OCRAB_CHECKED, ocrab_libc__checked_pthread_mutexattr_getpshared, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_getpshared, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_mutexattr_getpshared, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutexattr_getrobust, function, "pthread_mutexattr_getrobust", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_mutexattr_getrobust")
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_getrobust, OCRAB_PLAIN, ocrab_libc__plain_pthread_mutexattr_getrobust, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_getrobust, OCRAB_CHECKED, ocrab_libc__checked_pthread_mutexattr_getrobust, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_getrobust, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_mutexattr_getrobust, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutexattr_init, function, "pthread_mutexattr_init", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_mutexattr_init")
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_init, OCRAB_PLAIN, ocrab_libc__plain_pthread_mutexattr_init, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_init, OCRAB_CHECKED, ocrab_libc__checked_pthread_mutexattr_init, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_init, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_mutexattr_init, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutexattr_setprotocol, function, "pthread_mutexattr_setprotocol", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_mutexattr_setprotocol")
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_setprotocol, OCRAB_PLAIN, ocrab_libc__plain_pthread_mutexattr_setprotocol, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_setprotocol, OCRAB_CHECKED, ocrab_libc__checked_pthread_mutexattr_setprotocol, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_setprotocol, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_mutexattr_setprotocol, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutexattr_setpshared, function, "pthread_mutexattr_setpshared", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_mutexattr_setpshared")
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_setpshared, OCRAB_PLAIN, ocrab_libc__plain_pthread_mutexattr_setpshared, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_setpshared, OCRAB_CHECKED, ocrab_libc__checked_pthread_mutexattr_setpshared, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_setpshared, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_mutexattr_setpshared, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutexattr_setrobust, function, "pthread_mutexattr_setrobust", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_mutexattr_setrobust")
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_setrobust, OCRAB_PLAIN, ocrab_libc__plain_pthread_mutexattr_setrobust, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_setrobust, OCRAB_CHECKED, ocrab_libc__checked_pthread_mutexattr_setrobust, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_setrobust, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_mutexattr_setrobust, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_mutexattr_settype, function, "pthread_mutexattr_settype", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_mutexattr_settype")
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_settype, OCRAB_PLAIN, ocrab_libc__plain_pthread_mutexattr_settype, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_settype, OCRAB_CHECKED, ocrab_libc__checked_pthread_mutexattr_settype, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_mutexattr_settype, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_mutexattr_settype, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_once, function, "pthread_once", OCRAB_RETURNS_ERRNO, "pthread_once")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_once, ocrab_libc__plain_pthread_once, ocrab_libc__checked_pthread_once, ocrab_libc__errno_pthread_once, ocrab_libc__stub_ptr_fn_to_unit_end_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlock_destroy, function, "pthread_rwlock_destroy", OCRAB_RETURNS_ERRNO, "pthread_rwlock_destroy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_rwlock_destroy, ocrab_libc__plain_pthread_rwlock_destroy, ocrab_libc__checked_pthread_rwlock_destroy, ocrab_libc__errno_pthread_rwlock_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlock_init, function, "pthread_rwlock_init", OCRAB_RETURNS_ERRNO, "pthread_rwlock_init")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_rwlock_init, ocrab_libc__plain_pthread_rwlock_init, ocrab_libc__checked_pthread_rwlock_init, ocrab_libc__errno_pthread_rwlock_init, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlock_rdlock, function, "pthread_rwlock_rdlock", OCRAB_RETURNS_ERRNO, "pthread_rwlock_rdlock")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_rwlock_rdlock, ocrab_libc__plain_pthread_rwlock_rdlock, ocrab_libc__checked_pthread_rwlock_rdlock, ocrab_libc__errno_pthread_rwlock_rdlock, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlock_tryrdlock, function, "pthread_rwlock_tryrdlock", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_rwlock_tryrdlock")
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlock_tryrdlock, OCRAB_PLAIN, ocrab_libc__plain_pthread_rwlock_tryrdlock, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlock_tryrdlock, OCRAB_CHECKED, ocrab_libc__checked_pthread_rwlock_tryrdlock, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlock_tryrdlock, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_rwlock_tryrdlock, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlock_trywrlock, function, "pthread_rwlock_trywrlock", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_rwlock_trywrlock")
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlock_trywrlock, OCRAB_PLAIN, ocrab_libc__plain_pthread_rwlock_trywrlock, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlock_trywrlock, OCRAB_CHECKED, ocrab_libc__checked_pthread_rwlock_trywrlock, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlock_trywrlock, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_rwlock_trywrlock, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlock_unlock, function, "pthread_rwlock_unlock", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_rwlock_unlock")
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlock_unlock, OCRAB_PLAIN, ocrab_libc__plain_pthread_rwlock_unlock, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlock_unlock, OCRAB_CHECKED, ocrab_libc__checked_pthread_rwlock_unlock, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlock_unlock, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_rwlock_unlock, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlock_wrlock, function, "pthread_rwlock_wrlock", OCRAB_RETURNS_ERRNO, "pthread_rwlock_wrlock")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_rwlock_wrlock, ocrab_libc__plain_pthread_rwlock_wrlock, ocrab_libc__checked_pthread_rwlock_wrlock, ocrab_libc__errno_pthread_rwlock_wrlock, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlockattr_destroy, function, "pthread_rwlockattr_destroy", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_rwlockattr_destroy")
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_destroy, OCRAB_PLAIN, ocrab_libc__plain_pthread_rwlockattr_destroy, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_destroy, OCRAB_CHECKED, ocrab_libc__checked_pthread_rwlockattr_destroy, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_destroy, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_rwlockattr_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlockattr_getkind_np, function, "pthread_rwlockattr_getkind_np", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_rwlockattr_getkind_np")
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_getkind_np, OCRAB_PLAIN, ocrab_libc__plain_pthread_rwlockattr_getkind_np, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_getkind_np, OCRAB_CHECKED, ocrab_libc__checked_pthread_rwlockattr_getkind_np, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_getkind_np, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_rwlockattr_getkind_np, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlockattr_getpshared, function, "pthread_rwlockattr_getpshared", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_rwlockattr_getpshared")
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_getpshared, OCRAB_PLAIN, ocrab_libc__plain_pthread_rwlockattr_getpshared, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_getpshared, OCRAB_CHECKED, ocrab_libc__checked_pthread_rwlockattr_getpshared, ocrab_libc__stub_ptr_ptr_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_getpshared, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_rwlockattr_getpshared, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlockattr_init, function, "pthread_rwlockattr_init", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_rwlockattr_init")
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_init, OCRAB_PLAIN, ocrab_libc__plain_pthread_rwlockattr_init, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_init, OCRAB_CHECKED, ocrab_libc__checked_pthread_rwlockattr_init, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_init, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_rwlockattr_init, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlockattr_setkind_np, function, "pthread_rwlockattr_setkind_np", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_rwlockattr_setkind_np")
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_setkind_np, OCRAB_PLAIN, ocrab_libc__plain_pthread_rwlockattr_setkind_np, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_setkind_np, OCRAB_CHECKED, ocrab_libc__checked_pthread_rwlockattr_setkind_np, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_setkind_np, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_rwlockattr_setkind_np, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_rwlockattr_setpshared, function, "pthread_rwlockattr_setpshared", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_rwlockattr_setpshared")
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_setpshared, OCRAB_PLAIN, ocrab_libc__plain_pthread_rwlockattr_setpshared, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_setpshared, OCRAB_CHECKED, ocrab_libc__checked_pthread_rwlockattr_setpshared, ocrab_libc__stub_ptr_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_pthread_rwlockattr_setpshared, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_rwlockattr_setpshared, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_self, function, "pthread_self", OCRAB_NEVER_BLOCKS, "pthread_self")
OCRAB_ENTRY(ocrab_libc__import_pthread_self, OCRAB_PLAIN, ocrab_libc__plain_pthread_self, ocrab_libc__stub_to_u64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_self, OCRAB_CHECKED, ocrab_libc__checked_pthread_self, ocrab_libc__stub_to_u64_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_self, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_self, ocrab_libc__stub_to_u64, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_setaffinity_np, function, "pthread_setaffinity_np", OCRAB_RETURNS_ERRNO, "pthread_setaffinity_np")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_setaffinity_np, ocrab_libc__plain_pthread_setaffinity_np, ocrab_libc__checked_pthread_setaffinity_np, ocrab_libc__errno_pthread_setaffinity_np, ocrab_libc__stub_u64_u64size_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_setname_np, function, "pthread_setname_np", OCRAB_RETURNS_ERRNO, "pthread_setname_np")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_setname_np, ocrab_libc__plain_pthread_setname_np, ocrab_libc__checked_pthread_setname_np, ocrab_libc__errno_pthread_setname_np, ocrab_libc__stub_u64_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_setschedparam, function, "pthread_setschedparam", OCRAB_RETURNS_ERRNO, "pthread_setschedparam")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_setschedparam, ocrab_libc__plain_pthread_setschedparam, ocrab_libc__checked_pthread_setschedparam, ocrab_libc__errno_pthread_setschedparam, ocrab_libc__stub_u64_i32_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_setschedprio, function, "pthread_setschedprio", OCRAB_RETURNS_ERRNO, "pthread_setschedprio")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_setschedprio, ocrab_libc__plain_pthread_setschedprio, ocrab_libc__checked_pthread_setschedprio, ocrab_libc__errno_pthread_setschedprio, ocrab_libc__stub_u64_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_setspecific, function, "pthread_setspecific", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_setspecific")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_setspecific, ocrab_libc__plain_pthread_setspecific, ocrab_libc__checked_pthread_setspecific, ocrab_libc__errno_pthread_setspecific, ocrab_libc__stub_u32wide_ptr_to_i32_retain1, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_sigmask, function, "pthread_sigmask", OCRAB_NEVER_BLOCKS | OCRAB_SIGNALS | OCRAB_RETURNS_ERRNO, "pthread_sigmask")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_sigmask, ocrab_libc__plain_pthread_sigmask, ocrab_libc__checked_pthread_sigmask, ocrab_libc__errno_pthread_sigmask, ocrab_libc__stub_i32_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_sigqueue, function, "pthread_sigqueue", OCRAB_SIGNALS | OCRAB_RETURNS_ERRNO, "pthread_sigqueue")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_sigqueue, ocrab_libc__plain_pthread_sigqueue, ocrab_libc__checked_pthread_sigqueue, ocrab_libc__errno_pthread_sigqueue, ocrab_libc__stub_u64_i32_sigval_0ae29b40f51c_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_spin_destroy, function, "pthread_spin_destroy", OCRAB_RETURNS_ERRNO, "pthread_spin_destroy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_spin_destroy, ocrab_libc__plain_pthread_spin_destroy, ocrab_libc__checked_pthread_spin_destroy, ocrab_libc__errno_pthread_spin_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_spin_init, function, "pthread_spin_init", OCRAB_RETURNS_ERRNO, "pthread_spin_init")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_spin_init, ocrab_libc__plain_pthread_spin_init, ocrab_libc__checked_pthread_spin_init, ocrab_libc__errno_pthread_spin_init, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_pthread_spin_lock, function, "pthread_spin_lock", OCRAB_RETURNS_ERRNO, "pthread_spin_lock")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_spin_lock, ocrab_libc__plain_pthread_spin_lock, ocrab_libc__checked_pthread_spin_lock, ocrab_libc__errno_pthread_spin_lock, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_spin_trylock, function, "pthread_spin_trylock", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_spin_trylock")
OCRAB_ENTRY(ocrab_libc__import_pthread_spin_trylock, OCRAB_PLAIN, ocrab_libc__plain_pthread_spin_trylock, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_spin_trylock, OCRAB_CHECKED, ocrab_libc__checked_pthread_spin_trylock, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_spin_trylock, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_spin_trylock, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_spin_unlock, function, "pthread_spin_unlock", OCRAB_NEVER_BLOCKS | OCRAB_RETURNS_ERRNO, "pthread_spin_unlock")
OCRAB_ENTRY(ocrab_libc__import_pthread_spin_unlock, OCRAB_PLAIN, ocrab_libc__plain_pthread_spin_unlock, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_spin_unlock, OCRAB_CHECKED, ocrab_libc__checked_pthread_spin_unlock, ocrab_libc__stub_ptr_to_i32, 1)
OCRAB_ENTRY(ocrab_libc__import_pthread_spin_unlock, OCRAB_WITH_ERRNO, ocrab_libc__errno_pthread_spin_unlock, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pthread_timedjoin_np, function, "pthread_timedjoin_np", OCRAB_RETURNS_ERRNO, "pthread_timedjoin_np")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_timedjoin_np, ocrab_libc__plain_pthread_timedjoin_np, ocrab_libc__checked_pthread_timedjoin_np, ocrab_libc__errno_pthread_timedjoin_np, ocrab_libc__stub_u64_cell_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_pthread_tryjoin_np, function, "pthread_tryjoin_np", OCRAB_RETURNS_ERRNO, "pthread_tryjoin_np")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pthread_tryjoin_np, ocrab_libc__plain_pthread_tryjoin_np, ocrab_libc__checked_pthread_tryjoin_np, ocrab_libc__errno_pthread_tryjoin_np, ocrab_libc__stub_u64_cell_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_ptrace, function, "ptrace", 0, "ptrace")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ptrace, ocrab_libc__plain_ptrace, ocrab_libc__checked_ptrace, ocrab_libc__errno_ptrace, ocrab_libc__stub_u32_rest_to_i64, 2)

OCRAB_IMPORT(ocrab_libc__import_ptsname, function, "ptsname", 0, "ptsname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ptsname, ocrab_libc__plain_ptsname, ocrab_libc__checked_ptsname, ocrab_libc__errno_ptsname, ocrab_libc__stub_i32_to_ptr_fails_18e1e2126603, 1)

OCRAB_IMPORT(ocrab_libc__import_ptsname_r, function, "ptsname_r", OCRAB_RETURNS_ERRNO, "ptsname_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ptsname_r, ocrab_libc__plain_ptsname_r, ocrab_libc__checked_ptsname_r, ocrab_libc__errno_ptsname_r, ocrab_libc__stub_i32_ptr_u64size_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_putchar, function, "putchar", 0, "putchar")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_putchar, ocrab_libc__plain_putchar, ocrab_libc__checked_putchar, ocrab_libc__errno_putchar, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_putchar_unlocked, function, "putchar_unlocked", 0, "putchar_unlocked")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_putchar_unlocked, ocrab_libc__plain_putchar_unlocked, ocrab_libc__checked_putchar_unlocked, ocrab_libc__errno_putchar_unlocked, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_putenv, function, "putenv", OCRAB_NEVER_BLOCKS, "putenv")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_putenv, ocrab_libc__plain_putenv, ocrab_libc__checked_putenv, ocrab_libc__errno_putenv, ocrab_libc__stub_ptr_to_i32_retain0, 1)

OCRAB_IMPORT(ocrab_libc__import_putgrent, function, "putgrent", 0, "putgrent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_putgrent, ocrab_libc__plain_putgrent, ocrab_libc__checked_putgrent, ocrab_libc__errno_putgrent, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_putpwent, function, "putpwent", 0, "putpwent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_putpwent, ocrab_libc__plain_putpwent, ocrab_libc__checked_putpwent, ocrab_libc__errno_putpwent, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_puts, function, "puts", 0, "puts")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_puts, ocrab_libc__plain_puts, ocrab_libc__checked_puts, ocrab_libc__errno_puts, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_pututxline, function, "pututxline", 0, "pututxline")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pututxline, ocrab_libc__plain_pututxline, ocrab_libc__checked_pututxline, ocrab_libc__errno_pututxline, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_pwrite, function, "pwrite", 0, "pwrite")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pwrite, ocrab_libc__plain_pwrite, ocrab_libc__checked_pwrite, ocrab_libc__errno_pwrite, ocrab_libc__stub_i32_ptr_u64size_i64_to_i64size, 4)
OCRAB_ENTRY(ocrab_libc__import_pwrite, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_pwrite, ocrab_libc__stub_i32_ptr_u64size_i64_to_i64size_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_pwrite64, function, "pwrite64", 0, "pwrite64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pwrite64, ocrab_libc__plain_pwrite64, ocrab_libc__checked_pwrite64, ocrab_libc__errno_pwrite64, ocrab_libc__stub_i32_ptr_u64size_i64_to_i64size, 4)
OCRAB_ENTRY(ocrab_libc__import_pwrite64, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_pwrite64, ocrab_libc__stub_i32_ptr_u64size_i64_to_i64size_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_pwritev, function, "pwritev", 0, "pwritev")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pwritev, ocrab_libc__plain_pwritev, ocrab_libc__checked_pwritev, ocrab_libc__errno_pwritev, ocrab_libc__stub_i32_ptr_i32_i64_to_i64size, 4)
OCRAB_ENTRY(ocrab_libc__import_pwritev, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_pwritev, ocrab_libc__stub_i32_ptr_i32_i64_to_i64size_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_pwritev2, function, "pwritev2", 0, "pwritev2")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pwritev2, ocrab_libc__plain_pwritev2, ocrab_libc__checked_pwritev2, ocrab_libc__errno_pwritev2, ocrab_libc__stub_i32_ptr_i32_i64_i32_to_i64size, 5)
OCRAB_ENTRY(ocrab_libc__import_pwritev2, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_pwritev2, ocrab_libc__stub_i32_ptr_i32_i64_i32_to_i64size_nonblocking, 5)

OCRAB_IMPORT(ocrab_libc__import_pwritev64, function, "pwritev64", 0, "pwritev64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pwritev64, ocrab_libc__plain_pwritev64, ocrab_libc__checked_pwritev64, ocrab_libc__errno_pwritev64, ocrab_libc__stub_i32_ptr_i32_i64_to_i64size, 4)
OCRAB_ENTRY(ocrab_libc__import_pwritev64, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_pwritev64, ocrab_libc__stub_i32_ptr_i32_i64_to_i64size_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_pwritev64v2, function, "pwritev64v2", 0, "pwritev64v2")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_pwritev64v2, ocrab_libc__plain_pwritev64v2, ocrab_libc__checked_pwritev64v2, ocrab_libc__errno_pwritev64v2, ocrab_libc__stub_i32_ptr_i32_i64_i32_to_i64size, 5)

OCRAB_IMPORT(ocrab_libc__import_qsort, function, "qsort", 0, "qsort")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_qsort, ocrab_libc__plain_qsort, ocrab_libc__checked_qsort, ocrab_libc__errno_qsort, ocrab_libc__stub_ptr_u64size_u64size_fn_ptr_ptr_to_i32_end_to_unit, 4)

OCRAB_IMPORT(ocrab_libc__import_qsort_r, function, "qsort_r", 0, "qsort_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_qsort_r, ocrab_libc__plain_qsort_r, ocrab_libc__checked_qsort_r, ocrab_libc__errno_qsort_r, ocrab_libc__stub_ptr_u64size_u64size_fn_ptr_ptr_ptr_to_i32_end_ptr_to_unit, 5)

OCRAB_IMPORT(ocrab_libc__import_quotactl, function, "quotactl", 0, "quotactl")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_quotactl, ocrab_libc__plain_quotactl, ocrab_libc__checked_quotactl, ocrab_libc__errno_quotactl, ocrab_libc__stub_i32_ptr_i32_ptr_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_raise, function, "raise", OCRAB_SIGNALS, "raise")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_raise, ocrab_libc__plain_raise, ocrab_libc__checked_raise, ocrab_libc__errno_raise, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_rand, function, "rand", OCRAB_NEVER_BLOCKS, "rand")
OCRAB_ENTRY(ocrab_libc__import_rand, OCRAB_PLAIN, ocrab_libc__plain_rand, ocrab_libc__stub_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_rand, OCRAB_CHECKED, ocrab_libc__checked_rand, ocrab_libc__stub_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_rand, OCRAB_WITH_ERRNO, ocrab_libc__errno_rand, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_read, function, "read", 0, "read")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_read, ocrab_libc__plain_read, ocrab_libc__checked_read, ocrab_libc__errno_read, ocrab_libc__stub_i32_ptr_u64size_to_i64size, 3)
OCRAB_ENTRY(ocrab_libc__import_read, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_read, ocrab_libc__stub_i32_ptr_u64size_to_i64size_nonblocking, 3)

OCRAB_IMPORT(ocrab_libc__import_readahead, function, "readahead", 0, "readahead")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_readahead, ocrab_libc__plain_readahead, ocrab_libc__checked_readahead, ocrab_libc__errno_readahead, ocrab_libc__stub_i32_i64_u64size_to_i64size, 3)

OCRAB_IMPORT(ocrab_libc__import_readdir, function, "readdir", 0, "readdir")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_readdir, ocrab_libc__plain_readdir, ocrab_libc__checked_readdir, ocrab_libc__errno_readdir, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_readdir64, function, "readdir64", 0, "readdir64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_readdir64, ocrab_libc__plain_readdir64, ocrab_libc__checked_readdir64, ocrab_libc__errno_readdir64, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_readdir64_r, function, "readdir64_r", OCRAB_RETURNS_ERRNO, "readdir64_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_readdir64_r, ocrab_libc__plain_readdir64_r, ocrab_libc__checked_readdir64_r, ocrab_libc__errno_readdir64_r, ocrab_libc__stub_ptr_ptr_cell_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_readdir_r, function, "readdir_r", OCRAB_RETURNS_ERRNO, "readdir_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_readdir_r, ocrab_libc__plain_readdir_r, ocrab_libc__checked_readdir_r, ocrab_libc__errno_readdir_r, ocrab_libc__stub_ptr_ptr_cell_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_readlink, function, "readlink", 0, "readlink")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_readlink, ocrab_libc__plain_readlink, ocrab_libc__checked_readlink, ocrab_libc__errno_readlink, ocrab_libc__stub_ptr_ptr_u64size_to_i64size, 3)

OCRAB_IMPORT(ocrab_libc__import_readlinkat, function, "readlinkat", 0, "readlinkat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_readlinkat, ocrab_libc__plain_readlinkat, ocrab_libc__checked_readlinkat, ocrab_libc__errno_readlinkat, ocrab_libc__stub_i32_ptr_ptr_u64size_to_i64size, 4)

OCRAB_IMPORT(ocrab_libc__import_readv, function, "readv", 0, "readv")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_readv, ocrab_libc__plain_readv, ocrab_libc__checked_readv, ocrab_libc__errno_readv, ocrab_libc__stub_i32_ptr_i32_to_i64size, 3)
OCRAB_ENTRY(ocrab_libc__import_readv, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_readv, ocrab_libc__stub_i32_ptr_i32_to_i64size_nonblocking, 3)

OCRAB_IMPORT(ocrab_libc__import_realloc, function, "realloc", OCRAB_NEVER_BLOCKS, "realloc")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_realloc, ocrab_libc__plain_realloc, ocrab_libc__checked_realloc, ocrab_libc__errno_realloc, ocrab_libc__stub_ptr_u64size_to_ptr_free0, 2)

OCRAB_IMPORT(ocrab_libc__import_reallocarray, function, "reallocarray", OCRAB_NEVER_BLOCKS, "reallocarray")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_reallocarray, ocrab_libc__plain_reallocarray, ocrab_libc__checked_reallocarray, ocrab_libc__errno_reallocarray, ocrab_libc__stub_ptr_u64size_u64size_to_ptr_free0, 3)

OCRAB_IMPORT(ocrab_libc__import_realpath, function, "realpath", 0, "realpath")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_realpath, ocrab_libc__plain_realpath, ocrab_libc__checked_realpath, ocrab_libc__errno_realpath, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_reboot, function, "reboot", 0, "reboot")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_reboot, ocrab_libc__plain_reboot, ocrab_libc__checked_reboot, ocrab_libc__errno_reboot, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_recv, function, "recv", 0, "recv")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_recv, ocrab_libc__plain_recv, ocrab_libc__checked_recv, ocrab_libc__errno_recv, ocrab_libc__stub_i32_ptr_u64size_i32_to_i64size, 4)
OCRAB_ENTRY(ocrab_libc__import_recv, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_recv, ocrab_libc__stub_i32_ptr_u64size_i32_to_i64size_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_recvfrom, function, "recvfrom", 0, "recvfrom")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_recvfrom, ocrab_libc__byteplain_recvfrom, ocrab_libc__bytechecked_recvfrom, ocrab_libc__byteerrno_recvfrom, ocrab_libc__stub_i32_ptr_u64size_i32_ptr_ptr_to_i64size_array)
OCRAB_BYTECODE_ENTRY(ocrab_libc__import_recvfrom, OCRAB_NONBLOCKING, ocrab_libc__bytenonblocking_recvfrom, ocrab_libc__stub_i32_ptr_u64size_i32_ptr_ptr_to_i64size_nonblocking_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_recvfrom, ocrab_libc__plain_recvfrom, ocrab_libc__checked_recvfrom, ocrab_libc__errno_recvfrom, ocrab_libc__stub_i32_ptr_u64size_i32_ptr_ptr_to_i64size_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))
OCRAB_LONG_ENTRY(ocrab_libc__import_recvfrom, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_recvfrom, ocrab_libc__stub_i32_ptr_u64size_i32_ptr_ptr_to_i64size_nonblocking_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_recvmmsg, function, "recvmmsg", 0, "recvmmsg")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_recvmmsg, ocrab_libc__plain_recvmmsg, ocrab_libc__checked_recvmmsg, ocrab_libc__errno_recvmmsg, ocrab_libc__stub_i32_ptr_u32_i32_ptr_to_i32, 5)
OCRAB_ENTRY(ocrab_libc__import_recvmmsg, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_recvmmsg, ocrab_libc__stub_i32_ptr_u32_i32_ptr_to_i32_nonblocking, 5)

OCRAB_IMPORT(ocrab_libc__import_recvmsg, function, "recvmsg", 0, "recvmsg")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_recvmsg, ocrab_libc__plain_recvmsg, ocrab_libc__checked_recvmsg, ocrab_libc__errno_recvmsg, ocrab_libc__stub_i32_ptr_i32_to_i64size, 3)
OCRAB_ENTRY(ocrab_libc__import_recvmsg, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_recvmsg, ocrab_libc__stub_i32_ptr_i32_to_i64size_nonblocking, 3)

OCRAB_IMPORT(ocrab_libc__import_regcomp, function, "regcomp", 0, "regcomp")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_regcomp, ocrab_libc__plain_regcomp, ocrab_libc__checked_regcomp, ocrab_libc__errno_regcomp, ocrab_libc__stub_ptr_ptr_i32_to_i32_fails_579879e560d4, 3)

OCRAB_IMPORT(ocrab_libc__import_regerror, function, "regerror", 0, "regerror")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_regerror, ocrab_libc__plain_regerror, ocrab_libc__checked_regerror, ocrab_libc__errno_regerror, ocrab_libc__stub_i32_ptr_ptr_u64size_to_u64size, 4)

OCRAB_IMPORT(ocrab_libc__import_regexec, function, "regexec", 0, "regexec")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_regexec, ocrab_libc__plain_regexec, ocrab_libc__checked_regexec, ocrab_libc__errno_regexec, ocrab_libc__stub_ptr_ptr_u64size_ptr_i32_to_i32_fails_579879e560d4, 5)

OCRAB_IMPORT(ocrab_libc__import_regfree, function, "regfree", OCRAB_NEVER_BLOCKS, "regfree")
OCRAB_ENTRY(ocrab_libc__import_regfree, OCRAB_PLAIN, ocrab_libc__plain_regfree, ocrab_libc__stub_ptr_to_unit_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_regfree, OCRAB_CHECKED, ocrab_libc__checked_regfree, ocrab_libc__stub_ptr_to_unit, 1)
OCRAB_ENTRY(ocrab_libc__import_regfree, OCRAB_WITH_ERRNO, ocrab_libc__errno_regfree, ocrab_libc__stub_ptr_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_remap_file_pages, function, "remap_file_pages", 0, "remap_file_pages")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_remap_file_pages, ocrab_libc__plain_remap_file_pages, ocrab_libc__checked_remap_file_pages, ocrab_libc__errno_remap_file_pages, ocrab_libc__stub_ptr_u64size_i32_u64size_i32_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_remove, function, "remove", 0, "remove")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_remove, ocrab_libc__plain_remove, ocrab_libc__checked_remove, ocrab_libc__errno_remove, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_removexattr, function, "removexattr", 0, "removexattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_removexattr, ocrab_libc__plain_removexattr, ocrab_libc__checked_removexattr, ocrab_libc__errno_removexattr, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_rename, function, "rename", 0, "rename")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_rename, ocrab_libc__plain_rename, ocrab_libc__checked_rename, ocrab_libc__errno_rename, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_renameat, function, "renameat", 0, "renameat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_renameat, ocrab_libc__plain_renameat, ocrab_libc__checked_renameat, ocrab_libc__errno_renameat, ocrab_libc__stub_i32_ptr_i32_ptr_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_renameat2, function, "renameat2", 0, "renameat2")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_renameat2, ocrab_libc__plain_renameat2, ocrab_libc__checked_renameat2, ocrab_libc__errno_renameat2, ocrab_libc__stub_i32_ptr_i32_ptr_u32_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_res_init, function, "res_init", 0, "__res_init")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_res_init, ocrab_libc__plain_res_init, ocrab_libc__checked_res_init, ocrab_libc__errno_res_init, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_rewind, function, "rewind", 0, "rewind")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_rewind, ocrab_libc__plain_rewind, ocrab_libc__checked_rewind, ocrab_libc__errno_rewind, ocrab_libc__stub_ptr_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_rewinddir, function, "rewinddir", 0, "rewinddir")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_rewinddir, ocrab_libc__plain_rewinddir, ocrab_libc__checked_rewinddir, ocrab_libc__errno_rewinddir, ocrab_libc__stub_ptr_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_rmdir, function, "rmdir", 0, "rmdir")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_rmdir, ocrab_libc__plain_rmdir, ocrab_libc__checked_rmdir, ocrab_libc__errno_rmdir, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sbrk, function, "sbrk", 0, "sbrk")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sbrk, ocrab_libc__plain_sbrk, ocrab_libc__checked_sbrk, ocrab_libc__errno_sbrk, ocrab_libc__stub_i64_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_scanf, function, "scanf", 0, "__isoc99_scanf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_scanf, ocrab_libc__plain_scanf, ocrab_libc__checked_scanf, ocrab_libc__errno_scanf, ocrab_libc__stub_ptr_rest_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_sched_get_priority_max, function, "sched_get_priority_max", OCRAB_NEVER_BLOCKS, "sched_get_priority_max")
OCRAB_ENTRY(ocrab_libc__import_sched_get_priority_max, OCRAB_PLAIN, ocrab_libc__plain_sched_get_priority_max, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_sched_get_priority_max, OCRAB_CHECKED, ocrab_libc__checked_sched_get_priority_max, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_sched_get_priority_max, OCRAB_WITH_ERRNO, ocrab_libc__errno_sched_get_priority_max, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sched_get_priority_min, function, "sched_get_priority_min", OCRAB_NEVER_BLOCKS, "sched_get_priority_min")
OCRAB_ENTRY(ocrab_libc__import_sched_get_priority_min, OCRAB_PLAIN, ocrab_libc__plain_sched_get_priority_min, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_sched_get_priority_min, OCRAB_CHECKED, ocrab_libc__checked_sched_get_priority_min, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_sched_get_priority_min, OCRAB_WITH_ERRNO, ocrab_libc__errno_sched_get_priority_min, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sched_getaffinity, function, "sched_getaffinity", OCRAB_NEVER_BLOCKS, "sched_getaffinity")
OCRAB_ENTRY(ocrab_libc__import_sched_getaffinity, OCRAB_PLAIN, ocrab_libc__plain_sched_getaffinity, ocrab_libc__stub_i32_u64size_ptr_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_sched_getaffinity, OCRAB_CHECKED, ocrab_libc__checked_sched_getaffinity, ocrab_libc__stub_i32_u64size_ptr_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_sched_getaffinity, OCRAB_WITH_ERRNO, ocrab_libc__errno_sched_getaffinity, ocrab_libc__stub_i32_u64size_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_sched_getcpu, function, "sched_getcpu", OCRAB_NEVER_BLOCKS, "sched_getcpu")
OCRAB_ENTRY(ocrab_libc__import_sched_getcpu, OCRAB_PLAIN, ocrab_libc__plain_sched_getcpu, ocrab_libc__stub_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_sched_getcpu, OCRAB_CHECKED, ocrab_libc__checked_sched_getcpu, ocrab_libc__stub_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_sched_getcpu, OCRAB_WITH_ERRNO, ocrab_libc__errno_sched_getcpu, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sched_getparam, function, "sched_getparam", 0, "sched_getparam")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sched_getparam, ocrab_libc__plain_sched_getparam, ocrab_libc__checked_sched_getparam, ocrab_libc__errno_sched_getparam, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_sched_getscheduler, function, "sched_getscheduler", 0, "sched_getscheduler")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sched_getscheduler, ocrab_libc__plain_sched_getscheduler, ocrab_libc__checked_sched_getscheduler, ocrab_libc__errno_sched_getscheduler, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sched_rr_get_interval, function, "sched_rr_get_interval", 0, "sched_rr_get_interval")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sched_rr_get_interval, ocrab_libc__plain_sched_rr_get_interval, ocrab_libc__checked_sched_rr_get_interval, ocrab_libc__errno_sched_rr_get_interval, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_sched_setaffinity, function, "sched_setaffinity", 0, "sched_setaffinity")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sched_setaffinity, ocrab_libc__plain_sched_setaffinity, ocrab_libc__checked_sched_setaffinity, ocrab_libc__errno_sched_setaffinity, ocrab_libc__stub_i32_u64size_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_sched_setparam, function, "sched_setparam", 0, "sched_setparam")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sched_setparam, ocrab_libc__plain_sched_setparam, ocrab_libc__checked_sched_setparam, ocrab_libc__errno_sched_setparam, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_sched_setscheduler, function, "sched_setscheduler", 0, "sched_setscheduler")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sched_setscheduler, ocrab_libc__plain_sched_setscheduler, ocrab_libc__checked_sched_setscheduler, ocrab_libc__errno_sched_setscheduler, ocrab_libc__stub_i32_i32_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_sched_yield, function, "sched_yield", 0, "sched_yield")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sched_yield, ocrab_libc__plain_sched_yield, ocrab_libc__checked_sched_yield, ocrab_libc__errno_sched_yield, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_seed48, function, "seed48", OCRAB_NEVER_BLOCKS, "seed48")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_seed48, ocrab_libc__plain_seed48, ocrab_libc__checked_seed48, ocrab_libc__errno_seed48, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_seekdir, function, "seekdir", 0, "seekdir")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_seekdir, ocrab_libc__plain_seekdir, ocrab_libc__checked_seekdir, ocrab_libc__errno_seekdir, ocrab_libc__stub_ptr_i64_to_unit, 2)

OCRAB_IMPORT(ocrab_libc__import_select, function, "select", 0, "select")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_select, ocrab_libc__plain_select, ocrab_libc__checked_select, ocrab_libc__errno_select, ocrab_libc__stub_i32_ptr_ptr_ptr_ptr_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_sem_close, function, "sem_close", 0, "sem_close")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sem_close, ocrab_libc__plain_sem_close, ocrab_libc__checked_sem_close, ocrab_libc__errno_sem_close, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sem_destroy, function, "sem_destroy", 0, "sem_destroy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sem_destroy, ocrab_libc__plain_sem_destroy, ocrab_libc__checked_sem_destroy, ocrab_libc__errno_sem_destroy, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sem_getvalue, function, "sem_getvalue", OCRAB_NEVER_BLOCKS, "sem_getvalue")
OCRAB_ENTRY(ocrab_libc__import_sem_getvalue, OCRAB_PLAIN, ocrab_libc__plain_sem_getvalue, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_sem_getvalue, OCRAB_CHECKED, ocrab_libc__checked_sem_getvalue, ocrab_libc__stub_ptr_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_sem_getvalue, OCRAB_WITH_ERRNO, ocrab_libc__errno_sem_getvalue, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_sem_init, function, "sem_init", 0, "sem_init")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sem_init, ocrab_libc__plain_sem_init, ocrab_libc__checked_sem_init, ocrab_libc__errno_sem_init, ocrab_libc__stub_ptr_i32_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_sem_open, function, "sem_open", 0, "sem_open")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sem_open, ocrab_libc__plain_sem_open, ocrab_libc__checked_sem_open, ocrab_libc__errno_sem_open, ocrab_libc__stub_ptr_i32_rest_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_sem_post, function, "sem_post", OCRAB_NEVER_BLOCKS, "sem_post")
OCRAB_ENTRY(ocrab_libc__import_sem_post, OCRAB_PLAIN, ocrab_libc__plain_sem_post, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_sem_post, OCRAB_CHECKED, ocrab_libc__checked_sem_post, ocrab_libc__stub_ptr_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_sem_post, OCRAB_WITH_ERRNO, ocrab_libc__errno_sem_post, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sem_timedwait, function, "sem_timedwait", 0, "sem_timedwait")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sem_timedwait, ocrab_libc__plain_sem_timedwait, ocrab_libc__checked_sem_timedwait, ocrab_libc__errno_sem_timedwait, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_sem_trywait, function, "sem_trywait", OCRAB_NEVER_BLOCKS, "sem_trywait")
OCRAB_ENTRY(ocrab_libc__import_sem_trywait, OCRAB_PLAIN, ocrab_libc__plain_sem_trywait, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_sem_trywait, OCRAB_CHECKED, ocrab_libc__checked_sem_trywait, ocrab_libc__stub_ptr_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_sem_trywait, OCRAB_WITH_ERRNO, ocrab_libc__errno_sem_trywait, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sem_unlink, function, "sem_unlink", 0, "sem_unlink")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sem_unlink, ocrab_libc__plain_sem_unlink, ocrab_libc__checked_sem_unlink, ocrab_libc__errno_sem_unlink, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sem_wait, function, "sem_wait", 0, "sem_wait")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sem_wait, ocrab_libc__plain_sem_wait, ocrab_libc__checked_sem_wait, ocrab_libc__errno_sem_wait, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_semctl, function, "semctl", 0, "semctl")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_semctl, ocrab_libc__plain_semctl, ocrab_libc__checked_semctl, ocrab_libc__errno_semctl, ocrab_libc__stub_i32_i32_i32_rest_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_semget, function, "semget", 0, "semget")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_semget, ocrab_libc__plain_semget, ocrab_libc__checked_semget, ocrab_libc__errno_semget, ocrab_libc__stub_i32exact_i32_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_semop, function, "semop", 0, "semop")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_semop, ocrab_libc__plain_semop, ocrab_libc__checked_semop, ocrab_libc__errno_semop, ocrab_libc__stub_i32_ptr_u64size_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_send, function, "send", 0, "send")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_send, ocrab_libc__plain_send, ocrab_libc__checked_send, ocrab_libc__errno_send, ocrab_libc__stub_i32_ptr_u64size_i32_to_i64size_retain1if3has67108864, 4)
OCRAB_ENTRY(ocrab_libc__import_send, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_send, ocrab_libc__stub_i32_ptr_u64size_i32_to_i64size_retain1if3has67108864_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_sendfile, function, "sendfile", 0, "sendfile")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sendfile, ocrab_libc__plain_sendfile, ocrab_libc__checked_sendfile, ocrab_libc__errno_sendfile, ocrab_libc__stub_i32_i32_ptr_u64size_to_i64size, 4)
OCRAB_ENTRY(ocrab_libc__import_sendfile, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_sendfile, ocrab_libc__stub_i32_i32_ptr_u64size_to_i64size_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_sendfile64, function, "sendfile64", 0, "sendfile64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sendfile64, ocrab_libc__plain_sendfile64, ocrab_libc__checked_sendfile64, ocrab_libc__errno_sendfile64, ocrab_libc__stub_i32_i32_ptr_u64size_to_i64size, 4)
OCRAB_ENTRY(ocrab_libc__import_sendfile64, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_sendfile64, ocrab_libc__stub_i32_i32_ptr_u64size_to_i64size_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_sendmmsg, function, "sendmmsg", 0, "sendmmsg")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sendmmsg, ocrab_libc__plain_sendmmsg, ocrab_libc__checked_sendmmsg, ocrab_libc__errno_sendmmsg, ocrab_libc__stub_i32_ptr_u32_i32_to_i32_retain1if3has67108864, 4)
OCRAB_ENTRY(ocrab_libc__import_sendmmsg, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_sendmmsg, ocrab_libc__stub_i32_ptr_u32_i32_to_i32_retain1if3has67108864_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_sendmsg, function, "sendmsg", 0, "sendmsg")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sendmsg, ocrab_libc__plain_sendmsg, ocrab_libc__checked_sendmsg, ocrab_libc__errno_sendmsg, ocrab_libc__stub_i32_ptr_i32_to_i64size_retain1if2has67108864, 3)
OCRAB_ENTRY(ocrab_libc__import_sendmsg, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_sendmsg, ocrab_libc__stub_i32_ptr_i32_to_i64size_retain1if2has67108864_nonblocking, 3)

OCRAB_IMPORT(ocrab_libc__import_sendto, function, "sendto", 0, "sendto")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_sendto, ocrab_libc__byteplain_sendto, ocrab_libc__bytechecked_sendto, ocrab_libc__byteerrno_sendto, ocrab_libc__stub_i32_ptr_u64size_i32_ptr_u32_to_i64size_retain1if3has67108864_array)
OCRAB_BYTECODE_ENTRY(ocrab_libc__import_sendto, OCRAB_NONBLOCKING, ocrab_libc__bytenonblocking_sendto, ocrab_libc__stub_i32_ptr_u64size_i32_ptr_u32_to_i64size_retain1if3has67108864_nonblocking_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_sendto, ocrab_libc__plain_sendto, ocrab_libc__checked_sendto, ocrab_libc__errno_sendto, ocrab_libc__stub_i32_ptr_u64size_i32_ptr_u32_to_i64size_retain1if3has67108864_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))
OCRAB_LONG_ENTRY(ocrab_libc__import_sendto, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_sendto, ocrab_libc__stub_i32_ptr_u64size_i32_ptr_u32_to_i64size_retain1if3has67108864_nonblocking_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_setbuf, function, "setbuf", 0, "setbuf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setbuf, ocrab_libc__plain_setbuf, ocrab_libc__checked_setbuf, ocrab_libc__errno_setbuf, ocrab_libc__stub_ptr_ptr_to_unit_hold1by0, 2)

OCRAB_UNAVAILABLE(ocrab_libc__import_setcontext, "setcontext")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setcontext, ocrab_libc__plain_setcontext, ocrab_libc__checked_setcontext, ocrab_libc__errno_setcontext, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_setdomainname, function, "setdomainname", 0, "setdomainname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setdomainname, ocrab_libc__plain_setdomainname, ocrab_libc__checked_setdomainname, ocrab_libc__errno_setdomainname, ocrab_libc__stub_ptr_u64size_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_setegid, function, "setegid", 0, "setegid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setegid, ocrab_libc__plain_setegid, ocrab_libc__checked_setegid, ocrab_libc__errno_setegid, ocrab_libc__stub_u32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_setenv, function, "setenv", OCRAB_NEVER_BLOCKS, "setenv")
OCRAB_ENTRY(ocrab_libc__import_setenv, OCRAB_PLAIN, ocrab_libc__plain_setenv, ocrab_libc__stub_ptr_ptr_i32_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_setenv, OCRAB_CHECKED, ocrab_libc__checked_setenv, ocrab_libc__stub_ptr_ptr_i32_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_setenv, OCRAB_WITH_ERRNO, ocrab_libc__errno_setenv, ocrab_libc__stub_ptr_ptr_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_seteuid, function, "seteuid", 0, "seteuid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_seteuid, ocrab_libc__plain_seteuid, ocrab_libc__checked_seteuid, ocrab_libc__errno_seteuid, ocrab_libc__stub_u32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_setfsgid, function, "setfsgid", 0, "setfsgid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setfsgid, ocrab_libc__plain_setfsgid, ocrab_libc__checked_setfsgid, ocrab_libc__errno_setfsgid, ocrab_libc__stub_u32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_setfsuid, function, "setfsuid", 0, "setfsuid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setfsuid, ocrab_libc__plain_setfsuid, ocrab_libc__checked_setfsuid, ocrab_libc__errno_setfsuid, ocrab_libc__stub_u32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_setgid, function, "setgid", 0, "setgid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setgid, ocrab_libc__plain_setgid, ocrab_libc__checked_setgid, ocrab_libc__errno_setgid, ocrab_libc__stub_u32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_setgrent, function, "setgrent", 0, "setgrent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setgrent, ocrab_libc__plain_setgrent, ocrab_libc__checked_setgrent, ocrab_libc__errno_setgrent, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_setgroups, function, "setgroups", 0, "setgroups")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setgroups, ocrab_libc__plain_setgroups, ocrab_libc__checked_setgroups, ocrab_libc__errno_setgroups, ocrab_libc__stub_u64size_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_sethostid, function, "sethostid", 0, "sethostid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sethostid, ocrab_libc__plain_sethostid, ocrab_libc__checked_sethostid, ocrab_libc__errno_sethostid, ocrab_libc__stub_i64_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sethostname, function, "sethostname", 0, "sethostname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sethostname, ocrab_libc__plain_sethostname, ocrab_libc__checked_sethostname, ocrab_libc__errno_sethostname, ocrab_libc__stub_ptr_u64size_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_setitimer, function, "setitimer", OCRAB_NEVER_BLOCKS, "setitimer")
OCRAB_ENTRY(ocrab_libc__import_setitimer, OCRAB_PLAIN, ocrab_libc__plain_setitimer, ocrab_libc__stub_i32_ptr_ptr_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_setitimer, OCRAB_CHECKED, ocrab_libc__checked_setitimer, ocrab_libc__stub_i32_ptr_ptr_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_setitimer, OCRAB_WITH_ERRNO, ocrab_libc__errno_setitimer, ocrab_libc__stub_i32_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_setlocale, function, "setlocale", 0, "setlocale")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setlocale, ocrab_libc__plain_setlocale, ocrab_libc__checked_setlocale, ocrab_libc__errno_setlocale, ocrab_libc__stub_i32_ptr_to_ptr_fails_77b862a5b547, 2)

OCRAB_IMPORT(ocrab_libc__import_setlogmask, function, "setlogmask", 0, "setlogmask")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setlogmask, ocrab_libc__plain_setlogmask, ocrab_libc__checked_setlogmask, ocrab_libc__errno_setlogmask, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_setmntent, function, "setmntent", 0, "setmntent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setmntent, ocrab_libc__plain_setmntent, ocrab_libc__checked_setmntent, ocrab_libc__errno_setmntent, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_setnetent, function, "setnetent", 0, "setnetent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setnetent, ocrab_libc__plain_setnetent, ocrab_libc__checked_setnetent, ocrab_libc__errno_setnetent, ocrab_libc__stub_i32_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_setns, function, "setns", 0, "setns")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setns, ocrab_libc__plain_setns, ocrab_libc__checked_setns, ocrab_libc__errno_setns, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_setpgid, function, "setpgid", 0, "setpgid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setpgid, ocrab_libc__plain_setpgid, ocrab_libc__checked_setpgid, ocrab_libc__errno_setpgid, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_setpriority, function, "setpriority", 0, "setpriority")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setpriority, ocrab_libc__plain_setpriority, ocrab_libc__checked_setpriority, ocrab_libc__errno_setpriority, ocrab_libc__stub_u32_u32wide_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_setpwent, function, "setpwent", 0, "setpwent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setpwent, ocrab_libc__plain_setpwent, ocrab_libc__checked_setpwent, ocrab_libc__errno_setpwent, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_setregid, function, "setregid", 0, "setregid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setregid, ocrab_libc__plain_setregid, ocrab_libc__checked_setregid, ocrab_libc__errno_setregid, ocrab_libc__stub_u32_u32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_setresgid, function, "setresgid", 0, "setresgid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setresgid, ocrab_libc__plain_setresgid, ocrab_libc__checked_setresgid, ocrab_libc__errno_setresgid, ocrab_libc__stub_u32_u32_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_setresuid, function, "setresuid", 0, "setresuid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setresuid, ocrab_libc__plain_setresuid, ocrab_libc__checked_setresuid, ocrab_libc__errno_setresuid, ocrab_libc__stub_u32_u32_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_setreuid, function, "setreuid", 0, "setreuid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setreuid, ocrab_libc__plain_setreuid, ocrab_libc__checked_setreuid, ocrab_libc__errno_setreuid, ocrab_libc__stub_u32_u32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_setrlimit, function, "setrlimit", 0, "setrlimit")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setrlimit, ocrab_libc__plain_setrlimit, ocrab_libc__checked_setrlimit, ocrab_libc__errno_setrlimit, ocrab_libc__stub_u32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_setrlimit64, function, "setrlimit64", 0, "setrlimit64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setrlimit64, ocrab_libc__plain_setrlimit64, ocrab_libc__checked_setrlimit64, ocrab_libc__errno_setrlimit64, ocrab_libc__stub_u32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_setservent, function, "setservent", 0, "setservent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setservent, ocrab_libc__plain_setservent, ocrab_libc__checked_setservent, ocrab_libc__errno_setservent, ocrab_libc__stub_i32_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_setsid, function, "setsid", 0, "setsid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setsid, ocrab_libc__plain_setsid, ocrab_libc__checked_setsid, ocrab_libc__errno_setsid, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_setsockopt, function, "setsockopt", 0, "setsockopt")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setsockopt, ocrab_libc__plain_setsockopt, ocrab_libc__checked_setsockopt, ocrab_libc__errno_setsockopt, ocrab_libc__stub_i32_i32_i32_ptr_u32_to_i32, 5)
OCRAB_ENTRY(ocrab_libc__import_setsockopt, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_setsockopt, ocrab_libc__stub_i32_i32_i32_ptr_u32_to_i32_nonblocking, 5)

OCRAB_IMPORT(ocrab_libc__import_setspent, function, "setspent", 0, "setspent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setspent, ocrab_libc__plain_setspent, ocrab_libc__checked_setspent, ocrab_libc__errno_setspent, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_settimeofday, function, "settimeofday", 0, "settimeofday")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_settimeofday, ocrab_libc__plain_settimeofday, ocrab_libc__checked_settimeofday, ocrab_libc__errno_settimeofday, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_setuid, function, "setuid", 0, "setuid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setuid, ocrab_libc__plain_setuid, ocrab_libc__checked_setuid, ocrab_libc__errno_setuid, ocrab_libc__stub_u32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_setutxent, function, "setutxent", 0, "setutxent")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setutxent, ocrab_libc__plain_setutxent, ocrab_libc__checked_setutxent, ocrab_libc__errno_setutxent, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_setvbuf, function, "setvbuf", 0, "setvbuf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setvbuf, ocrab_libc__plain_setvbuf, ocrab_libc__checked_setvbuf, ocrab_libc__errno_setvbuf, ocrab_libc__stub_ptr_ptr_i32_u64size_to_i32_hold1by0_fails_187e99d2c7fa, 4)

OCRAB_IMPORT(ocrab_libc__import_setxattr, function, "setxattr", 0, "setxattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_setxattr, ocrab_libc__plain_setxattr, ocrab_libc__checked_setxattr, ocrab_libc__errno_setxattr, ocrab_libc__stub_ptr_ptr_ptr_u64size_i32_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_sgetspent_r, function, "sgetspent_r", OCRAB_RETURNS_ERRNO, "sgetspent_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sgetspent_r, ocrab_libc__plain_sgetspent_r, ocrab_libc__checked_sgetspent_r, ocrab_libc__errno_sgetspent_r, ocrab_libc__stub_ptr_ptr_ptr_u64size_cell_to_i32_lend2to1, 5)

OCRAB_IMPORT(ocrab_libc__import_shm_open, function, "shm_open", 0, "shm_open")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_shm_open, ocrab_libc__plain_shm_open, ocrab_libc__checked_shm_open, ocrab_libc__errno_shm_open, ocrab_libc__stub_ptr_i32_u32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_shm_unlink, function, "shm_unlink", 0, "shm_unlink")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_shm_unlink, ocrab_libc__plain_shm_unlink, ocrab_libc__checked_shm_unlink, ocrab_libc__errno_shm_unlink, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_shmat, function, "shmat", 0, "shmat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_shmat, ocrab_libc__plain_shmat, ocrab_libc__checked_shmat, ocrab_libc__errno_shmat, ocrab_libc__stub_i32_ptr_i32_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_shmctl, function, "shmctl", 0, "shmctl")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_shmctl, ocrab_libc__plain_shmctl, ocrab_libc__checked_shmctl, ocrab_libc__errno_shmctl, ocrab_libc__stub_i32_i32_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_shmdt, function, "shmdt", 0, "shmdt")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_shmdt, ocrab_libc__plain_shmdt, ocrab_libc__checked_shmdt, ocrab_libc__errno_shmdt, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_shmget, function, "shmget", 0, "shmget")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_shmget, ocrab_libc__plain_shmget, ocrab_libc__checked_shmget, ocrab_libc__errno_shmget, ocrab_libc__stub_i32exact_u64size_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_shutdown, function, "shutdown", 0, "shutdown")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_shutdown, ocrab_libc__plain_shutdown, ocrab_libc__checked_shutdown, ocrab_libc__errno_shutdown, ocrab_libc__stub_i32_i32_to_i32, 2)
OCRAB_ENTRY(ocrab_libc__import_shutdown, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_shutdown, ocrab_libc__stub_i32_i32_to_i32_nonblocking, 2)

OCRAB_IMPORT(ocrab_libc__import_sigaction, function, "sigaction", OCRAB_NEVER_BLOCKS, "sigaction")
OCRAB_ENTRY(ocrab_libc__import_sigaction, OCRAB_PLAIN, ocrab_libc__plain_sigaction, ocrab_libc__stub_i32_ptr_ptr_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_sigaction, OCRAB_CHECKED, ocrab_libc__checked_sigaction, ocrab_libc__stub_i32_ptr_ptr_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_sigaction, OCRAB_WITH_ERRNO, ocrab_libc__errno_sigaction, ocrab_libc__stub_i32_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_sigaddset, function, "sigaddset", OCRAB_NEVER_BLOCKS, "sigaddset")
OCRAB_ENTRY(ocrab_libc__import_sigaddset, OCRAB_PLAIN, ocrab_libc__plain_sigaddset, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_sigaddset, OCRAB_CHECKED, ocrab_libc__checked_sigaddset, ocrab_libc__stub_ptr_i32_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_sigaddset, OCRAB_WITH_ERRNO, ocrab_libc__errno_sigaddset, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_sigaltstack, function, "sigaltstack", OCRAB_NEVER_BLOCKS, "sigaltstack")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sigaltstack, ocrab_libc__plain_sigaltstack, ocrab_libc__checked_sigaltstack, ocrab_libc__errno_sigaltstack, ocrab_libc__stub_ptr_ptr_to_i32_retain0, 2)

OCRAB_IMPORT(ocrab_libc__import_sigdelset, function, "sigdelset", OCRAB_NEVER_BLOCKS, "sigdelset")
OCRAB_ENTRY(ocrab_libc__import_sigdelset, OCRAB_PLAIN, ocrab_libc__plain_sigdelset, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_sigdelset, OCRAB_CHECKED, ocrab_libc__checked_sigdelset, ocrab_libc__stub_ptr_i32_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_sigdelset, OCRAB_WITH_ERRNO, ocrab_libc__errno_sigdelset, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_sigemptyset, function, "sigemptyset", OCRAB_NEVER_BLOCKS, "sigemptyset")
OCRAB_ENTRY(ocrab_libc__import_sigemptyset, OCRAB_PLAIN, ocrab_libc__plain_sigemptyset, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_sigemptyset, OCRAB_CHECKED, ocrab_libc__checked_sigemptyset, ocrab_libc__stub_ptr_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_sigemptyset, OCRAB_WITH_ERRNO, ocrab_libc__errno_sigemptyset, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sigfillset, function, "sigfillset", OCRAB_NEVER_BLOCKS, "sigfillset")
OCRAB_ENTRY(ocrab_libc__import_sigfillset, OCRAB_PLAIN, ocrab_libc__plain_sigfillset, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_sigfillset, OCRAB_CHECKED, ocrab_libc__checked_sigfillset, ocrab_libc__stub_ptr_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_sigfillset, OCRAB_WITH_ERRNO, ocrab_libc__errno_sigfillset, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sigismember, function, "sigismember", OCRAB_NEVER_BLOCKS, "sigismember")
OCRAB_ENTRY(ocrab_libc__import_sigismember, OCRAB_PLAIN, ocrab_libc__plain_sigismember, ocrab_libc__stub_ptr_i32_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_sigismember, OCRAB_CHECKED, ocrab_libc__checked_sigismember, ocrab_libc__stub_ptr_i32_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_sigismember, OCRAB_WITH_ERRNO, ocrab_libc__errno_sigismember, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_signal, function, "signal", OCRAB_NEVER_BLOCKS, "signal")
OCRAB_ENTRY(ocrab_libc__import_signal, OCRAB_PLAIN, ocrab_libc__plain_signal, ocrab_libc__stub_i32_u64size_to_u64size_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_signal, OCRAB_CHECKED, ocrab_libc__checked_signal, ocrab_libc__stub_i32_u64size_to_u64size_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_signal, OCRAB_WITH_ERRNO, ocrab_libc__errno_signal, ocrab_libc__stub_i32_u64size_to_u64size, 2)

OCRAB_IMPORT(ocrab_libc__import_signalfd, function, "signalfd", OCRAB_SIGNALS, "signalfd")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_signalfd, ocrab_libc__plain_signalfd, ocrab_libc__checked_signalfd, ocrab_libc__errno_signalfd, ocrab_libc__stub_i32_ptr_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_sigpending, function, "sigpending", OCRAB_NEVER_BLOCKS | OCRAB_SIGNALS, "sigpending")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sigpending, ocrab_libc__plain_sigpending, ocrab_libc__checked_sigpending, ocrab_libc__errno_sigpending, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sigprocmask, function, "sigprocmask", OCRAB_NEVER_BLOCKS | OCRAB_SIGNALS, "sigprocmask")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sigprocmask, ocrab_libc__plain_sigprocmask, ocrab_libc__checked_sigprocmask, ocrab_libc__errno_sigprocmask, ocrab_libc__stub_i32_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_sigqueue, function, "sigqueue", OCRAB_SIGNALS, "sigqueue")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sigqueue, ocrab_libc__plain_sigqueue, ocrab_libc__checked_sigqueue, ocrab_libc__errno_sigqueue, ocrab_libc__stub_i32_i32_sigval_0ae29b40f51c_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_sigsuspend, function, "sigsuspend", OCRAB_SIGNALS, "sigsuspend")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sigsuspend, ocrab_libc__plain_sigsuspend, ocrab_libc__checked_sigsuspend, ocrab_libc__errno_sigsuspend, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_sigtimedwait, function, "sigtimedwait", OCRAB_SIGNALS, "sigtimedwait")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sigtimedwait, ocrab_libc__plain_sigtimedwait, ocrab_libc__checked_sigtimedwait, ocrab_libc__errno_sigtimedwait, ocrab_libc__stub_ptr_ptr_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_sigwait, function, "sigwait", OCRAB_SIGNALS | OCRAB_RETURNS_ERRNO, "sigwait")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sigwait, ocrab_libc__plain_sigwait, ocrab_libc__checked_sigwait, ocrab_libc__errno_sigwait, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_sigwaitinfo, function, "sigwaitinfo", OCRAB_SIGNALS, "sigwaitinfo")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sigwaitinfo, ocrab_libc__plain_sigwaitinfo, ocrab_libc__checked_sigwaitinfo, ocrab_libc__errno_sigwaitinfo, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_sleep, function, "sleep", OCRAB_SIGNALS, "sleep")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sleep, ocrab_libc__plain_sleep, ocrab_libc__checked_sleep, ocrab_libc__errno_sleep, ocrab_libc__stub_u32_to_u32_fails_397e55583f6c, 1)

OCRAB_IMPORT(ocrab_libc__import_snprintf, function, "snprintf", OCRAB_NEVER_BLOCKS, "snprintf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_snprintf, ocrab_libc__plain_snprintf, ocrab_libc__checked_snprintf, ocrab_libc__errno_snprintf, ocrab_libc__stub_ptr_u64size_ptr_rest_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_socket, function, "socket", 0, "socket")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_socket, ocrab_libc__plain_socket, ocrab_libc__checked_socket, ocrab_libc__errno_socket, ocrab_libc__stub_i32_i32_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_socketpair, function, "socketpair", 0, "socketpair")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_socketpair, ocrab_libc__plain_socketpair, ocrab_libc__checked_socketpair, ocrab_libc__errno_socketpair, ocrab_libc__stub_i32_i32_i32_ptr_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_splice, function, "splice", 0, "splice")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_splice, ocrab_libc__byteplain_splice, ocrab_libc__bytechecked_splice, ocrab_libc__byteerrno_splice, ocrab_libc__stub_i32_ptr_i32_ptr_u64size_u32_to_i64size_array)
OCRAB_BYTECODE_ENTRY(ocrab_libc__import_splice, OCRAB_NONBLOCKING, ocrab_libc__bytenonblocking_splice, ocrab_libc__stub_i32_ptr_i32_ptr_u64size_u32_to_i64size_nonblocking_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_splice, ocrab_libc__plain_splice, ocrab_libc__checked_splice, ocrab_libc__errno_splice, ocrab_libc__stub_i32_ptr_i32_ptr_u64size_u32_to_i64size_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))
OCRAB_LONG_ENTRY(ocrab_libc__import_splice, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_splice, ocrab_libc__stub_i32_ptr_i32_ptr_u64size_u32_to_i64size_nonblocking_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_sprintf, function, "sprintf", OCRAB_NEVER_BLOCKS, "sprintf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sprintf, ocrab_libc__plain_sprintf, ocrab_libc__checked_sprintf, ocrab_libc__errno_sprintf, ocrab_libc__stub_ptr_ptr_rest_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_srand, function, "srand", OCRAB_NEVER_BLOCKS, "srand")
OCRAB_ENTRY(ocrab_libc__import_srand, OCRAB_PLAIN, ocrab_libc__plain_srand, ocrab_libc__stub_u32_to_unit_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_srand, OCRAB_CHECKED, ocrab_libc__checked_srand, ocrab_libc__stub_u32_to_unit, 1)
OCRAB_ENTRY(ocrab_libc__import_srand, OCRAB_WITH_ERRNO, ocrab_libc__errno_srand, ocrab_libc__stub_u32_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_srand48, function, "srand48", OCRAB_NEVER_BLOCKS, "srand48")
OCRAB_ENTRY(ocrab_libc__import_srand48, OCRAB_PLAIN, ocrab_libc__plain_srand48, ocrab_libc__stub_i64_to_unit_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_srand48, OCRAB_CHECKED, ocrab_libc__checked_srand48, ocrab_libc__stub_i64_to_unit, 1)
OCRAB_ENTRY(ocrab_libc__import_srand48, OCRAB_WITH_ERRNO, ocrab_libc__errno_srand48, ocrab_libc__stub_i64_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_sscanf, function, "sscanf", OCRAB_NEVER_BLOCKS, "__isoc99_sscanf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sscanf, ocrab_libc__plain_sscanf, ocrab_libc__checked_sscanf, ocrab_libc__errno_sscanf, ocrab_libc__stub_ptr_ptr_rest_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_stat, function, "stat", 0, "stat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_stat, ocrab_libc__plain_stat, ocrab_libc__checked_stat, ocrab_libc__errno_stat, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_stat64, function, "stat64", 0, "stat64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_stat64, ocrab_libc__plain_stat64, ocrab_libc__checked_stat64, ocrab_libc__errno_stat64, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_statfs, function, "statfs", 0, "statfs")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_statfs, ocrab_libc__plain_statfs, ocrab_libc__checked_statfs, ocrab_libc__errno_statfs, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_statfs64, function, "statfs64", 0, "statfs64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_statfs64, ocrab_libc__plain_statfs64, ocrab_libc__checked_statfs64, ocrab_libc__errno_statfs64, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_statvfs, function, "statvfs", 0, "statvfs")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_statvfs, ocrab_libc__plain_statvfs, ocrab_libc__checked_statvfs, ocrab_libc__errno_statvfs, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_statvfs64, function, "statvfs64", 0, "statvfs64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_statvfs64, ocrab_libc__plain_statvfs64, ocrab_libc__checked_statvfs64, ocrab_libc__errno_statvfs64, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_statx, function, "statx", 0, "statx")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_statx, ocrab_libc__plain_statx, ocrab_libc__checked_statx, ocrab_libc__errno_statx, ocrab_libc__stub_i32_ptr_i32_u32_ptr_to_i32, 5)

OCRAB_IMPORT(ocrab_libc__import_stpcpy, function, "stpcpy", OCRAB_NEVER_BLOCKS, "stpcpy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_stpcpy, ocrab_libc__plain_stpcpy, ocrab_libc__checked_stpcpy, ocrab_libc__errno_stpcpy, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_stpncpy, function, "stpncpy", OCRAB_NEVER_BLOCKS, "stpncpy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_stpncpy, ocrab_libc__plain_stpncpy, ocrab_libc__checked_stpncpy, ocrab_libc__errno_stpncpy, ocrab_libc__stub_ptr_ptr_u64size_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_strcasecmp, function, "strcasecmp", OCRAB_NEVER_BLOCKS, "strcasecmp")
OCRAB_ENTRY(ocrab_libc__import_strcasecmp, OCRAB_PLAIN, ocrab_libc__plain_strcasecmp, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_strcasecmp, OCRAB_CHECKED, ocrab_libc__checked_strcasecmp, ocrab_libc__stub_ptr_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_strcasecmp, OCRAB_WITH_ERRNO, ocrab_libc__errno_strcasecmp, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_strcasestr, function, "strcasestr", OCRAB_NEVER_BLOCKS, "strcasestr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strcasestr, ocrab_libc__plain_strcasestr, ocrab_libc__checked_strcasestr, ocrab_libc__errno_strcasestr, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_strcat, function, "strcat", OCRAB_NEVER_BLOCKS, "strcat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strcat, ocrab_libc__plain_strcat, ocrab_libc__checked_strcat, ocrab_libc__errno_strcat, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_strchr, function, "strchr", OCRAB_NEVER_BLOCKS, "strchr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strchr, ocrab_libc__plain_strchr, ocrab_libc__checked_strchr, ocrab_libc__errno_strchr, ocrab_libc__stub_ptr_i32_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_strchrnul, function, "strchrnul", OCRAB_NEVER_BLOCKS, "strchrnul")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strchrnul, ocrab_libc__plain_strchrnul, ocrab_libc__checked_strchrnul, ocrab_libc__errno_strchrnul, ocrab_libc__stub_ptr_i32_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_strcmp, function, "strcmp", OCRAB_NEVER_BLOCKS, "strcmp")
OCRAB_ENTRY(ocrab_libc__import_strcmp, OCRAB_PLAIN, ocrab_libc__plain_strcmp, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_strcmp, OCRAB_CHECKED, ocrab_libc__checked_strcmp, ocrab_libc__stub_ptr_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_strcmp, OCRAB_WITH_ERRNO, ocrab_libc__errno_strcmp, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_strcoll, function, "strcoll", OCRAB_NEVER_BLOCKS, "strcoll")
OCRAB_ENTRY(ocrab_libc__import_strcoll, OCRAB_PLAIN, ocrab_libc__plain_strcoll, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_strcoll, OCRAB_CHECKED, ocrab_libc__checked_strcoll, ocrab_libc__stub_ptr_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_strcoll, OCRAB_WITH_ERRNO, ocrab_libc__errno_strcoll, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_strcpy, function, "strcpy", OCRAB_NEVER_BLOCKS, "strcpy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strcpy, ocrab_libc__plain_strcpy, ocrab_libc__checked_strcpy, ocrab_libc__errno_strcpy, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_strcspn, function, "strcspn", OCRAB_NEVER_BLOCKS, "strcspn")
OCRAB_ENTRY(ocrab_libc__import_strcspn, OCRAB_PLAIN, ocrab_libc__plain_strcspn, ocrab_libc__stub_ptr_ptr_to_u64size_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_strcspn, OCRAB_CHECKED, ocrab_libc__checked_strcspn, ocrab_libc__stub_ptr_ptr_to_u64size_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_strcspn, OCRAB_WITH_ERRNO, ocrab_libc__errno_strcspn, ocrab_libc__stub_ptr_ptr_to_u64size, 2)

OCRAB_IMPORT(ocrab_libc__import_strdup, function, "strdup", OCRAB_NEVER_BLOCKS, "strdup")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strdup, ocrab_libc__plain_strdup, ocrab_libc__checked_strdup, ocrab_libc__errno_strdup, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_strerror, function, "strerror", 0, "strerror")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strerror, ocrab_libc__plain_strerror, ocrab_libc__checked_strerror, ocrab_libc__errno_strerror, ocrab_libc__stub_i32_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_strerror_r, function, "strerror_r", OCRAB_RETURNS_ERRNO, "__xpg_strerror_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strerror_r, ocrab_libc__plain_strerror_r, ocrab_libc__checked_strerror_r, ocrab_libc__errno_strerror_r, ocrab_libc__stub_i32_ptr_u64size_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_strftime, function, "strftime", OCRAB_NEVER_BLOCKS, "strftime")
OCRAB_ENTRY(ocrab_libc__import_strftime, OCRAB_PLAIN, ocrab_libc__plain_strftime, ocrab_libc__stub_ptr_u64size_ptr_ptr_to_u64size_quick, 4)
OCRAB_ENTRY(ocrab_libc__import_strftime, OCRAB_CHECKED, ocrab_libc__checked_strftime, ocrab_libc__stub_ptr_u64size_ptr_ptr_to_u64size_fails_5d2e3807a222, 4)
OCRAB_ENTRY(ocrab_libc__import_strftime, OCRAB_WITH_ERRNO, ocrab_libc__errno_strftime, ocrab_libc__stub_ptr_u64size_ptr_ptr_to_u64size_fails_5d2e3807a222, 4)

OCRAB_IMPORT(ocrab_libc__import_strftime_l, function, "strftime_l", 0, "strftime_l")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strftime_l, ocrab_libc__plain_strftime_l, ocrab_libc__checked_strftime_l, ocrab_libc__errno_strftime_l, ocrab_libc__stub_ptr_u64size_ptr_ptr_ptr_to_u64size_fails_5d2e3807a222, 5)

OCRAB_IMPORT(ocrab_libc__import_strlen, function, "strlen", OCRAB_NEVER_BLOCKS, "strlen")
OCRAB_ENTRY(ocrab_libc__import_strlen, OCRAB_PLAIN, ocrab_libc__plain_strlen, ocrab_libc__stub_ptr_to_u64size_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_strlen, OCRAB_CHECKED, ocrab_libc__checked_strlen, ocrab_libc__stub_ptr_to_u64size_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_strlen, OCRAB_WITH_ERRNO, ocrab_libc__errno_strlen, ocrab_libc__stub_ptr_to_u64size, 1)

OCRAB_IMPORT(ocrab_libc__import_strncasecmp, function, "strncasecmp", OCRAB_NEVER_BLOCKS, "strncasecmp")
OCRAB_ENTRY(ocrab_libc__import_strncasecmp, OCRAB_PLAIN, ocrab_libc__plain_strncasecmp, ocrab_libc__stub_ptr_ptr_u64size_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_strncasecmp, OCRAB_CHECKED, ocrab_libc__checked_strncasecmp, ocrab_libc__stub_ptr_ptr_u64size_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_strncasecmp, OCRAB_WITH_ERRNO, ocrab_libc__errno_strncasecmp, ocrab_libc__stub_ptr_ptr_u64size_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_strncat, function, "strncat", OCRAB_NEVER_BLOCKS, "strncat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strncat, ocrab_libc__plain_strncat, ocrab_libc__checked_strncat, ocrab_libc__errno_strncat, ocrab_libc__stub_ptr_ptr_u64size_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_strncmp, function, "strncmp", OCRAB_NEVER_BLOCKS, "strncmp")
OCRAB_ENTRY(ocrab_libc__import_strncmp, OCRAB_PLAIN, ocrab_libc__plain_strncmp, ocrab_libc__stub_ptr_ptr_u64size_to_i32_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_strncmp, OCRAB_CHECKED, ocrab_libc__checked_strncmp, ocrab_libc__stub_ptr_ptr_u64size_to_i32_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_strncmp, OCRAB_WITH_ERRNO, ocrab_libc__errno_strncmp, ocrab_libc__stub_ptr_ptr_u64size_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_strncpy, function, "strncpy", OCRAB_NEVER_BLOCKS, "strncpy")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strncpy, ocrab_libc__plain_strncpy, ocrab_libc__checked_strncpy, ocrab_libc__errno_strncpy, ocrab_libc__stub_ptr_ptr_u64size_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_strndup, function, "strndup", OCRAB_NEVER_BLOCKS, "strndup")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strndup, ocrab_libc__plain_strndup, ocrab_libc__checked_strndup, ocrab_libc__errno_strndup, ocrab_libc__stub_ptr_u64size_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_strnlen, function, "strnlen", OCRAB_NEVER_BLOCKS, "strnlen")
OCRAB_ENTRY(ocrab_libc__import_strnlen, OCRAB_PLAIN, ocrab_libc__plain_strnlen, ocrab_libc__stub_ptr_u64size_to_u64size_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_strnlen, OCRAB_CHECKED, ocrab_libc__checked_strnlen, ocrab_libc__stub_ptr_u64size_to_u64size_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_strnlen, OCRAB_WITH_ERRNO, ocrab_libc__errno_strnlen, ocrab_libc__stub_ptr_u64size_to_u64size, 2)

OCRAB_IMPORT(ocrab_libc__import_strpbrk, function, "strpbrk", OCRAB_NEVER_BLOCKS, "strpbrk")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strpbrk, ocrab_libc__plain_strpbrk, ocrab_libc__checked_strpbrk, ocrab_libc__errno_strpbrk, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_strptime, function, "strptime", OCRAB_NEVER_BLOCKS, "strptime")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strptime, ocrab_libc__plain_strptime, ocrab_libc__checked_strptime, ocrab_libc__errno_strptime, ocrab_libc__stub_ptr_ptr_ptr_to_ptr_fails_c8b686ab7d12, 3)

OCRAB_IMPORT(ocrab_libc__import_strrchr, function, "strrchr", OCRAB_NEVER_BLOCKS, "strrchr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strrchr, ocrab_libc__plain_strrchr, ocrab_libc__checked_strrchr, ocrab_libc__errno_strrchr, ocrab_libc__stub_ptr_i32_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_strsignal, function, "strsignal", 0, "strsignal")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strsignal, ocrab_libc__plain_strsignal, ocrab_libc__checked_strsignal, ocrab_libc__errno_strsignal, ocrab_libc__stub_i32_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_strspn, function, "strspn", OCRAB_NEVER_BLOCKS, "strspn")
OCRAB_ENTRY(ocrab_libc__import_strspn, OCRAB_PLAIN, ocrab_libc__plain_strspn, ocrab_libc__stub_ptr_ptr_to_u64size_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_strspn, OCRAB_CHECKED, ocrab_libc__checked_strspn, ocrab_libc__stub_ptr_ptr_to_u64size_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_strspn, OCRAB_WITH_ERRNO, ocrab_libc__errno_strspn, ocrab_libc__stub_ptr_ptr_to_u64size, 2)

OCRAB_IMPORT(ocrab_libc__import_strstr, function, "strstr", OCRAB_NEVER_BLOCKS, "strstr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strstr, ocrab_libc__plain_strstr, ocrab_libc__checked_strstr, ocrab_libc__errno_strstr, ocrab_libc__stub_ptr_ptr_to_ptr, 2)

OCRAB_IMPORT(ocrab_libc__import_strtod, function, "strtod", OCRAB_NEVER_BLOCKS, "strtod")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strtod, ocrab_libc__plain_strtod, ocrab_libc__checked_strtod, ocrab_libc__errno_strtod, ocrab_libc__stub_ptr_cell_to_f64_fails_0edcb261be8c, 2)

OCRAB_IMPORT(ocrab_libc__import_strtof, function, "strtof", OCRAB_NEVER_BLOCKS, "strtof")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strtof, ocrab_libc__plain_strtof, ocrab_libc__checked_strtof, ocrab_libc__errno_strtof, ocrab_libc__stub_ptr_cell_to_f32_fails_0edcb261be8c, 2)

OCRAB_IMPORT(ocrab_libc__import_strtok, function, "strtok", OCRAB_NEVER_BLOCKS, "strtok")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strtok, ocrab_libc__plain_strtok, ocrab_libc__checked_strtok, ocrab_libc__errno_strtok, ocrab_libc__stub_ptr_ptr_to_ptr_holdlast0, 2)

OCRAB_IMPORT(ocrab_libc__import_strtok_r, function, "strtok_r", OCRAB_NEVER_BLOCKS, "strtok_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strtok_r, ocrab_libc__plain_strtok_r, ocrab_libc__checked_strtok_r, ocrab_libc__errno_strtok_r, ocrab_libc__stub_ptr_ptr_cell_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_strtol, function, "strtol", OCRAB_NEVER_BLOCKS, "strtol")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strtol, ocrab_libc__plain_strtol, ocrab_libc__checked_strtol, ocrab_libc__errno_strtol, ocrab_libc__stub_ptr_cell_i32_to_i64_fails_0edcb261be8c, 3)

OCRAB_IMPORT(ocrab_libc__import_strtoll, function, "strtoll", OCRAB_NEVER_BLOCKS, "strtoll")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strtoll, ocrab_libc__plain_strtoll, ocrab_libc__checked_strtoll, ocrab_libc__errno_strtoll, ocrab_libc__stub_ptr_cell_i32_to_i64_fails_0edcb261be8c, 3)

OCRAB_IMPORT(ocrab_libc__import_strtoul, function, "strtoul", OCRAB_NEVER_BLOCKS, "strtoul")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strtoul, ocrab_libc__plain_strtoul, ocrab_libc__checked_strtoul, ocrab_libc__errno_strtoul, ocrab_libc__stub_ptr_cell_i32_to_u64_fails_0edcb261be8c, 3)

OCRAB_IMPORT(ocrab_libc__import_strtoull, function, "strtoull", OCRAB_NEVER_BLOCKS, "strtoull")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_strtoull, ocrab_libc__plain_strtoull, ocrab_libc__checked_strtoull, ocrab_libc__errno_strtoull, ocrab_libc__stub_ptr_cell_i32_to_u64_fails_0edcb261be8c, 3)

OCRAB_IMPORT(ocrab_libc__import_strxfrm, function, "strxfrm", OCRAB_NEVER_BLOCKS, "strxfrm")
OCRAB_ENTRY(ocrab_libc__import_strxfrm, OCRAB_PLAIN, ocrab_libc__plain_strxfrm, ocrab_libc__stub_ptr_ptr_u64size_to_u64size_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_strxfrm, OCRAB_CHECKED, ocrab_libc__checked_strxfrm, ocrab_libc__stub_ptr_ptr_u64size_to_u64size_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_strxfrm, OCRAB_WITH_ERRNO, ocrab_libc__errno_strxfrm, ocrab_libc__stub_ptr_ptr_u64size_to_u64size, 3)

OCRAB_UNAVAILABLE(ocrab_libc__import_swapcontext, "swapcontext")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_swapcontext, ocrab_libc__plain_swapcontext, ocrab_libc__checked_swapcontext, ocrab_libc__errno_swapcontext, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_swapoff, function, "swapoff", 0, "swapoff")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_swapoff, ocrab_libc__plain_swapoff, ocrab_libc__checked_swapoff, ocrab_libc__errno_swapoff, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_swapon, function, "swapon", 0, "swapon")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_swapon, ocrab_libc__plain_swapon, ocrab_libc__checked_swapon, ocrab_libc__errno_swapon, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_symlink, function, "symlink", 0, "symlink")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_symlink, ocrab_libc__plain_symlink, ocrab_libc__checked_symlink, ocrab_libc__errno_symlink, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_symlinkat, function, "symlinkat", 0, "symlinkat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_symlinkat, ocrab_libc__plain_symlinkat, ocrab_libc__checked_symlinkat, ocrab_libc__errno_symlinkat, ocrab_libc__stub_ptr_i32_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_sync, function, "sync", 0, "sync")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sync, ocrab_libc__plain_sync, ocrab_libc__checked_sync, ocrab_libc__errno_sync, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_sync_file_range, function, "sync_file_range", 0, "sync_file_range")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sync_file_range, ocrab_libc__plain_sync_file_range, ocrab_libc__checked_sync_file_range, ocrab_libc__errno_sync_file_range, ocrab_libc__stub_i32_i64_i64_u32_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_syncfs, function, "syncfs", 0, "syncfs")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_syncfs, ocrab_libc__plain_syncfs, ocrab_libc__checked_syncfs, ocrab_libc__errno_syncfs, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_syscall, function, "syscall", 0, "syscall")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_syscall, ocrab_libc__plain_syscall, ocrab_libc__checked_syscall, ocrab_libc__errno_syscall, ocrab_libc__stub_i64_rest_to_i64_syscall, 2)

OCRAB_IMPORT(ocrab_libc__import_sysconf, function, "sysconf", 0, "sysconf")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sysconf, ocrab_libc__plain_sysconf, ocrab_libc__checked_sysconf, ocrab_libc__errno_sysconf, ocrab_libc__stub_i32_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_sysctl, function, "sysctl", 0, "sysctl")
OCRAB_FORMS(OCRAB_BYTECODE_ENTRY, ocrab_libc__import_sysctl, ocrab_libc__byteplain_sysctl, ocrab_libc__bytechecked_sysctl, ocrab_libc__byteerrno_sysctl, ocrab_libc__stub_ptr_i32_ptr_ptr_ptr_u64size_to_i32_array)
OCRAB_FORMS(OCRAB_LONG_ENTRY, ocrab_libc__import_sysctl, ocrab_libc__plain_sysctl, ocrab_libc__checked_sysctl, ocrab_libc__errno_sysctl, ocrab_libc__stub_ptr_i32_ptr_ptr_ptr_u64size_to_i32_array, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))

OCRAB_IMPORT(ocrab_libc__import_sysinfo, function, "sysinfo", 0, "sysinfo")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_sysinfo, ocrab_libc__plain_sysinfo, ocrab_libc__checked_sysinfo, ocrab_libc__errno_sysinfo, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_syslog, function, "syslog", 0, "syslog")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_syslog, ocrab_libc__plain_syslog, ocrab_libc__checked_syslog, ocrab_libc__errno_syslog, ocrab_libc__stub_i32_ptr_rest_to_unit, 3)

OCRAB_IMPORT(ocrab_libc__import_system, function, "system", 0, "system")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_system, ocrab_libc__plain_system, ocrab_libc__checked_system, ocrab_libc__errno_system, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_tcdrain, function, "tcdrain", 0, "tcdrain")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tcdrain, ocrab_libc__plain_tcdrain, ocrab_libc__checked_tcdrain, ocrab_libc__errno_tcdrain, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_tcflow, function, "tcflow", 0, "tcflow")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tcflow, ocrab_libc__plain_tcflow, ocrab_libc__checked_tcflow, ocrab_libc__errno_tcflow, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_tcflush, function, "tcflush", 0, "tcflush")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tcflush, ocrab_libc__plain_tcflush, ocrab_libc__checked_tcflush, ocrab_libc__errno_tcflush, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_tcgetattr, function, "tcgetattr", 0, "tcgetattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tcgetattr, ocrab_libc__plain_tcgetattr, ocrab_libc__checked_tcgetattr, ocrab_libc__errno_tcgetattr, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_tcgetpgrp, function, "tcgetpgrp", 0, "tcgetpgrp")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tcgetpgrp, ocrab_libc__plain_tcgetpgrp, ocrab_libc__checked_tcgetpgrp, ocrab_libc__errno_tcgetpgrp, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_tcgetsid, function, "tcgetsid", 0, "tcgetsid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tcgetsid, ocrab_libc__plain_tcgetsid, ocrab_libc__checked_tcgetsid, ocrab_libc__errno_tcgetsid, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_tcsendbreak, function, "tcsendbreak", 0, "tcsendbreak")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tcsendbreak, ocrab_libc__plain_tcsendbreak, ocrab_libc__checked_tcsendbreak, ocrab_libc__errno_tcsendbreak, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_tcsetattr, function, "tcsetattr", 0, "tcsetattr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tcsetattr, ocrab_libc__plain_tcsetattr, ocrab_libc__checked_tcsetattr, ocrab_libc__errno_tcsetattr, ocrab_libc__stub_i32_i32_ptr_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_tcsetpgrp, function, "tcsetpgrp", 0, "tcsetpgrp")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tcsetpgrp, ocrab_libc__plain_tcsetpgrp, ocrab_libc__checked_tcsetpgrp, ocrab_libc__errno_tcsetpgrp, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_tee, function, "tee", 0, "tee")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tee, ocrab_libc__plain_tee, ocrab_libc__checked_tee, ocrab_libc__errno_tee, ocrab_libc__stub_i32_i32_u64size_u32_to_i64size, 4)
OCRAB_ENTRY(ocrab_libc__import_tee, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_tee, ocrab_libc__stub_i32_i32_u64size_u32_to_i64size_nonblocking, 4)

OCRAB_IMPORT(ocrab_libc__import_telldir, function, "telldir", 0, "telldir")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_telldir, ocrab_libc__plain_telldir, ocrab_libc__checked_telldir, ocrab_libc__errno_telldir, ocrab_libc__stub_ptr_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_tgkill, function, "tgkill", OCRAB_SIGNALS, "tgkill")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tgkill, ocrab_libc__plain_tgkill, ocrab_libc__checked_tgkill, ocrab_libc__errno_tgkill, ocrab_libc__stub_i32_i32_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_time, function, "time", OCRAB_NEVER_BLOCKS, "time")
OCRAB_ENTRY(ocrab_libc__import_time, OCRAB_PLAIN, ocrab_libc__plain_time, ocrab_libc__stub_ptr_to_i64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_time, OCRAB_CHECKED, ocrab_libc__checked_time, ocrab_libc__stub_ptr_to_i64_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_time, OCRAB_WITH_ERRNO, ocrab_libc__errno_time, ocrab_libc__stub_ptr_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_timegm, function, "timegm", 0, "timegm")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_timegm, ocrab_libc__plain_timegm, ocrab_libc__checked_timegm, ocrab_libc__errno_timegm, ocrab_libc__stub_ptr_to_i64_fails_9da730c6d17d, 1)

OCRAB_IMPORT(ocrab_libc__import_timer_create, function, "timer_create", 0, "timer_create")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_timer_create, ocrab_libc__plain_timer_create, ocrab_libc__checked_timer_create, ocrab_libc__errno_timer_create, ocrab_libc__stub_i32_ptr_cell_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_timer_delete, function, "timer_delete", 0, "timer_delete")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_timer_delete, ocrab_libc__plain_timer_delete, ocrab_libc__checked_timer_delete, ocrab_libc__errno_timer_delete, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_timer_getoverrun, function, "timer_getoverrun", OCRAB_NEVER_BLOCKS, "timer_getoverrun")
OCRAB_ENTRY(ocrab_libc__import_timer_getoverrun, OCRAB_PLAIN, ocrab_libc__plain_timer_getoverrun, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_timer_getoverrun, OCRAB_CHECKED, ocrab_libc__checked_timer_getoverrun, ocrab_libc__stub_ptr_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_timer_getoverrun, OCRAB_WITH_ERRNO, ocrab_libc__errno_timer_getoverrun, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_timer_gettime, function, "timer_gettime", OCRAB_NEVER_BLOCKS, "timer_gettime")
OCRAB_ENTRY(ocrab_libc__import_timer_gettime, OCRAB_PLAIN, ocrab_libc__plain_timer_gettime, ocrab_libc__stub_ptr_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_timer_gettime, OCRAB_CHECKED, ocrab_libc__checked_timer_gettime, ocrab_libc__stub_ptr_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_timer_gettime, OCRAB_WITH_ERRNO, ocrab_libc__errno_timer_gettime, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_timer_settime, function, "timer_settime", OCRAB_NEVER_BLOCKS, "timer_settime")
OCRAB_ENTRY(ocrab_libc__import_timer_settime, OCRAB_PLAIN, ocrab_libc__plain_timer_settime, ocrab_libc__stub_ptr_i32_ptr_ptr_to_i32_quick, 4)
OCRAB_ENTRY(ocrab_libc__import_timer_settime, OCRAB_CHECKED, ocrab_libc__checked_timer_settime, ocrab_libc__stub_ptr_i32_ptr_ptr_to_i32_quickcheck, 4)
OCRAB_ENTRY(ocrab_libc__import_timer_settime, OCRAB_WITH_ERRNO, ocrab_libc__errno_timer_settime, ocrab_libc__stub_ptr_i32_ptr_ptr_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_timerfd_create, function, "timerfd_create", 0, "timerfd_create")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_timerfd_create, ocrab_libc__plain_timerfd_create, ocrab_libc__checked_timerfd_create, ocrab_libc__errno_timerfd_create, ocrab_libc__stub_i32_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_timerfd_gettime, function, "timerfd_gettime", OCRAB_NEVER_BLOCKS, "timerfd_gettime")
OCRAB_ENTRY(ocrab_libc__import_timerfd_gettime, OCRAB_PLAIN, ocrab_libc__plain_timerfd_gettime, ocrab_libc__stub_i32_ptr_to_i32_quick, 2)
OCRAB_ENTRY(ocrab_libc__import_timerfd_gettime, OCRAB_CHECKED, ocrab_libc__checked_timerfd_gettime, ocrab_libc__stub_i32_ptr_to_i32_quickcheck, 2)
OCRAB_ENTRY(ocrab_libc__import_timerfd_gettime, OCRAB_WITH_ERRNO, ocrab_libc__errno_timerfd_gettime, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_timerfd_settime, function, "timerfd_settime", OCRAB_NEVER_BLOCKS, "timerfd_settime")
OCRAB_ENTRY(ocrab_libc__import_timerfd_settime, OCRAB_PLAIN, ocrab_libc__plain_timerfd_settime, ocrab_libc__stub_i32_i32_ptr_ptr_to_i32_quick, 4)
OCRAB_ENTRY(ocrab_libc__import_timerfd_settime, OCRAB_CHECKED, ocrab_libc__checked_timerfd_settime, ocrab_libc__stub_i32_i32_ptr_ptr_to_i32_quickcheck, 4)
OCRAB_ENTRY(ocrab_libc__import_timerfd_settime, OCRAB_WITH_ERRNO, ocrab_libc__errno_timerfd_settime, ocrab_libc__stub_i32_i32_ptr_ptr_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_times, function, "times", OCRAB_NEVER_BLOCKS, "times")
OCRAB_ENTRY(ocrab_libc__import_times, OCRAB_PLAIN, ocrab_libc__plain_times, ocrab_libc__stub_ptr_to_i64_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_times, OCRAB_CHECKED, ocrab_libc__checked_times, ocrab_libc__stub_ptr_to_i64_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_times, OCRAB_WITH_ERRNO, ocrab_libc__errno_times, ocrab_libc__stub_ptr_to_i64, 1)

OCRAB_IMPORT(ocrab_libc__import_tmpfile, function, "tmpfile", 0, "tmpfile")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tmpfile, ocrab_libc__plain_tmpfile, ocrab_libc__checked_tmpfile, ocrab_libc__errno_tmpfile, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_tmpfile64, function, "tmpfile64", 0, "tmpfile64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tmpfile64, ocrab_libc__plain_tmpfile64, ocrab_libc__checked_tmpfile64, ocrab_libc__errno_tmpfile64, ocrab_libc__stub_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_tmpnam, function, "tmpnam", 0, "tmpnam")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tmpnam, ocrab_libc__plain_tmpnam, ocrab_libc__checked_tmpnam, ocrab_libc__errno_tmpnam, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_tolower, function, "tolower", OCRAB_NEVER_BLOCKS, "tolower")
OCRAB_ENTRY(ocrab_libc__import_tolower, OCRAB_PLAIN, ocrab_libc__plain_tolower, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_tolower, OCRAB_CHECKED, ocrab_libc__checked_tolower, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_tolower, OCRAB_WITH_ERRNO, ocrab_libc__errno_tolower, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_toupper, function, "toupper", OCRAB_NEVER_BLOCKS, "toupper")
OCRAB_ENTRY(ocrab_libc__import_toupper, OCRAB_PLAIN, ocrab_libc__plain_toupper, ocrab_libc__stub_i32_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_toupper, OCRAB_CHECKED, ocrab_libc__checked_toupper, ocrab_libc__stub_i32_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_toupper, OCRAB_WITH_ERRNO, ocrab_libc__errno_toupper, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_truncate, function, "truncate", 0, "truncate")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_truncate, ocrab_libc__plain_truncate, ocrab_libc__checked_truncate, ocrab_libc__errno_truncate, ocrab_libc__stub_ptr_i64_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_truncate64, function, "truncate64", 0, "truncate64")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_truncate64, ocrab_libc__plain_truncate64, ocrab_libc__checked_truncate64, ocrab_libc__errno_truncate64, ocrab_libc__stub_ptr_i64_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_ttyname, function, "ttyname", 0, "ttyname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ttyname, ocrab_libc__plain_ttyname, ocrab_libc__checked_ttyname, ocrab_libc__errno_ttyname, ocrab_libc__stub_i32_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_ttyname_r, function, "ttyname_r", OCRAB_RETURNS_ERRNO, "ttyname_r")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ttyname_r, ocrab_libc__plain_ttyname_r, ocrab_libc__checked_ttyname_r, ocrab_libc__errno_ttyname_r, ocrab_libc__stub_i32_ptr_u64size_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_tzset, function, "tzset", 0, "tzset")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_tzset, ocrab_libc__plain_tzset, ocrab_libc__checked_tzset, ocrab_libc__errno_tzset, ocrab_libc__stub_to_unit, 1)

OCRAB_IMPORT(ocrab_libc__import_umask, function, "umask", OCRAB_NEVER_BLOCKS, "umask")
OCRAB_ENTRY(ocrab_libc__import_umask, OCRAB_PLAIN, ocrab_libc__plain_umask, ocrab_libc__stub_u32_to_u32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_umask, OCRAB_CHECKED, ocrab_libc__checked_umask, ocrab_libc__stub_u32_to_u32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_umask, OCRAB_WITH_ERRNO, ocrab_libc__errno_umask, ocrab_libc__stub_u32_to_u32, 1)

OCRAB_IMPORT(ocrab_libc__import_umount, function, "umount", 0, "umount")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_umount, ocrab_libc__plain_umount, ocrab_libc__checked_umount, ocrab_libc__errno_umount, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_umount2, function, "umount2", 0, "umount2")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_umount2, ocrab_libc__plain_umount2, ocrab_libc__checked_umount2, ocrab_libc__errno_umount2, ocrab_libc__stub_ptr_i32_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_uname, function, "uname", OCRAB_NEVER_BLOCKS, "uname")
OCRAB_ENTRY(ocrab_libc__import_uname, OCRAB_PLAIN, ocrab_libc__plain_uname, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_uname, OCRAB_CHECKED, ocrab_libc__checked_uname, ocrab_libc__stub_ptr_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_uname, OCRAB_WITH_ERRNO, ocrab_libc__errno_uname, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_ungetc, function, "ungetc", 0, "ungetc")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_ungetc, ocrab_libc__plain_ungetc, ocrab_libc__checked_ungetc, ocrab_libc__errno_ungetc, ocrab_libc__stub_i32_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_unlink, function, "unlink", 0, "unlink")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_unlink, ocrab_libc__plain_unlink, ocrab_libc__checked_unlink, ocrab_libc__errno_unlink, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_unlinkat, function, "unlinkat", 0, "unlinkat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_unlinkat, ocrab_libc__plain_unlinkat, ocrab_libc__checked_unlinkat, ocrab_libc__errno_unlinkat, ocrab_libc__stub_i32_ptr_i32_to_i32, 3)

OCRAB_IMPORT(ocrab_libc__import_unlockpt, function, "unlockpt", 0, "unlockpt")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_unlockpt, ocrab_libc__plain_unlockpt, ocrab_libc__checked_unlockpt, ocrab_libc__errno_unlockpt, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_unsetenv, function, "unsetenv", OCRAB_NEVER_BLOCKS, "unsetenv")
OCRAB_ENTRY(ocrab_libc__import_unsetenv, OCRAB_PLAIN, ocrab_libc__plain_unsetenv, ocrab_libc__stub_ptr_to_i32_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_unsetenv, OCRAB_CHECKED, ocrab_libc__checked_unsetenv, ocrab_libc__stub_ptr_to_i32_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_unsetenv, OCRAB_WITH_ERRNO, ocrab_libc__errno_unsetenv, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_unshare, function, "unshare", 0, "unshare")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_unshare, ocrab_libc__plain_unshare, ocrab_libc__checked_unshare, ocrab_libc__errno_unshare, ocrab_libc__stub_i32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_uselocale, function, "uselocale", 0, "uselocale")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_uselocale, ocrab_libc__plain_uselocale, ocrab_libc__checked_uselocale, ocrab_libc__errno_uselocale, ocrab_libc__stub_ptr_to_ptr, 1)

OCRAB_IMPORT(ocrab_libc__import_usleep, function, "usleep", 0, "usleep")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_usleep, ocrab_libc__plain_usleep, ocrab_libc__checked_usleep, ocrab_libc__errno_usleep, ocrab_libc__stub_u32_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_utime, function, "utime", 0, "utime")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_utime, ocrab_libc__plain_utime, ocrab_libc__checked_utime, ocrab_libc__errno_utime, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_utimensat, function, "utimensat", 0, "utimensat")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_utimensat, ocrab_libc__plain_utimensat, ocrab_libc__checked_utimensat, ocrab_libc__errno_utimensat, ocrab_libc__stub_i32_ptr_ptr_i32_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_utimes, function, "utimes", 0, "utimes")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_utimes, ocrab_libc__plain_utimes, ocrab_libc__checked_utimes, ocrab_libc__errno_utimes, ocrab_libc__stub_ptr_ptr_to_i32, 2)

OCRAB_IMPORT(ocrab_libc__import_utmpname, function, "utmpname", 0, "utmpname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_utmpname, ocrab_libc__plain_utmpname, ocrab_libc__checked_utmpname, ocrab_libc__errno_utmpname, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_utmpxname, function, "utmpxname", 0, "utmpxname")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_utmpxname, ocrab_libc__plain_utmpxname, ocrab_libc__checked_utmpxname, ocrab_libc__errno_utmpxname, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_UNAVAILABLE(ocrab_libc__import_vfork, "vfork")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_vfork, ocrab_libc__plain_vfork, ocrab_libc__checked_vfork, ocrab_libc__errno_vfork, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_vhangup, function, "vhangup", 0, "vhangup")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_vhangup, ocrab_libc__plain_vhangup, ocrab_libc__checked_vhangup, ocrab_libc__errno_vhangup, ocrab_libc__stub_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_vmsplice, function, "vmsplice", 0, "vmsplice")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_vmsplice, ocrab_libc__plain_vmsplice, ocrab_libc__checked_vmsplice, ocrab_libc__errno_vmsplice, ocrab_libc__stub_i32_ptr_u64size_u32_to_i64size_retain1, 4)

OCRAB_IMPORT(ocrab_libc__import_wait, function, "wait", 0, "wait")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_wait, ocrab_libc__plain_wait, ocrab_libc__checked_wait, ocrab_libc__errno_wait, ocrab_libc__stub_ptr_to_i32, 1)

OCRAB_IMPORT(ocrab_libc__import_wait4, function, "wait4", 0, "wait4")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_wait4, ocrab_libc__plain_wait4, ocrab_libc__checked_wait4, ocrab_libc__errno_wait4, ocrab_libc__stub_i32_ptr_i32_ptr_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_waitid, function, "waitid", 0, "waitid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_waitid, ocrab_libc__plain_waitid, ocrab_libc__checked_waitid, ocrab_libc__errno_waitid, ocrab_libc__stub_u32_u32wide_ptr_i32_to_i32, 4)

OCRAB_IMPORT(ocrab_libc__import_waitpid, function, "waitpid", 0, "waitpid")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_waitpid, ocrab_libc__plain_waitpid, ocrab_libc__checked_waitpid, ocrab_libc__errno_waitpid, ocrab_libc__stub_i32_ptr_i32_to_i32, 3)
OCRAB_ENTRY(ocrab_libc__import_waitpid, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_waitpid, ocrab_libc__stub_i32_ptr_i32_to_i32_nonblocking, 3)

OCRAB_IMPORT(ocrab_libc__import_wcslen, function, "wcslen", OCRAB_NEVER_BLOCKS, "wcslen")
OCRAB_ENTRY(ocrab_libc__import_wcslen, OCRAB_PLAIN, ocrab_libc__plain_wcslen, ocrab_libc__stub_ptr_to_u64size_quick, 1)
OCRAB_ENTRY(ocrab_libc__import_wcslen, OCRAB_CHECKED, ocrab_libc__checked_wcslen, ocrab_libc__stub_ptr_to_u64size_quickcheck, 1)
OCRAB_ENTRY(ocrab_libc__import_wcslen, OCRAB_WITH_ERRNO, ocrab_libc__errno_wcslen, ocrab_libc__stub_ptr_to_u64size, 1)

OCRAB_IMPORT(ocrab_libc__import_wcstombs, function, "wcstombs", OCRAB_NEVER_BLOCKS, "wcstombs")
OCRAB_ENTRY(ocrab_libc__import_wcstombs, OCRAB_PLAIN, ocrab_libc__plain_wcstombs, ocrab_libc__stub_ptr_ptr_u64size_to_u64size_quick, 3)
OCRAB_ENTRY(ocrab_libc__import_wcstombs, OCRAB_CHECKED, ocrab_libc__checked_wcstombs, ocrab_libc__stub_ptr_ptr_u64size_to_u64size_quickcheck, 3)
OCRAB_ENTRY(ocrab_libc__import_wcstombs, OCRAB_WITH_ERRNO, ocrab_libc__errno_wcstombs, ocrab_libc__stub_ptr_ptr_u64size_to_u64size, 3)

OCRAB_IMPORT(ocrab_libc__import_wmemchr, function, "wmemchr", OCRAB_NEVER_BLOCKS, "wmemchr")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_wmemchr, ocrab_libc__plain_wmemchr, ocrab_libc__checked_wmemchr, ocrab_libc__errno_wmemchr, ocrab_libc__stub_ptr_i32_u64size_to_ptr, 3)

OCRAB_IMPORT(ocrab_libc__import_write, function, "write", 0, "write")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_write, ocrab_libc__plain_write, ocrab_libc__checked_write, ocrab_libc__errno_write, ocrab_libc__stub_i32_ptr_u64size_to_i64size, 3)
OCRAB_ENTRY(ocrab_libc__import_write, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_write, ocrab_libc__stub_i32_ptr_u64size_to_i64size_nonblocking, 3)

OCRAB_IMPORT(ocrab_libc__import_writev, function, "writev", 0, "writev")
OCRAB_FORMS(OCRAB_ENTRY, ocrab_libc__import_writev, ocrab_libc__plain_writev, ocrab_libc__checked_writev, ocrab_libc__errno_writev, ocrab_libc__stub_i32_ptr_i32_to_i64size, 3)
OCRAB_ENTRY(ocrab_libc__import_writev, OCRAB_NONBLOCKING, ocrab_libc__nonblocking_writev, ocrab_libc__stub_i32_ptr_i32_to_i64size_nonblocking, 3)
