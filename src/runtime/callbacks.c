/* Running a closure when C calls its thunk. */

#include "internal.h"

#include <caml/signals.h>

#if defined(WITH_FRAME_POINTERS) && defined(__x86_64__) && OCAML_VERSION_MAJOR == 5 && OCAML_VERSION_MINOR < 4

#include <caml/fiber.h>

/* When its stack grows, this OCaml follows the chain of frame pointers through C's frames, which
   need not have any. So the chain skips them, to where OCaml called C, if it did. */
EXPORT __attribute__((noinline)) value ocrab_call_ocaml(value closure, value argument) {
  struct stack_info *stack = Caml_state->current_stack;
  void *volatile *link = __builtin_frame_address(0), *caller = *link;
  *link = (value *) stack->sp == Stack_high(stack) ? NULL : stack->sp;
  value result = caml_callback_exn(closure, argument);
  *link = caller;
  return result;
}

#elif defined(__arm__)

/* OCaml takes r9 for the platform's, and does not save it. But C uses it, and a stub that raises leaves it changed. */
EXPORT __attribute__((noinline)) value ocrab_call_ocaml(value closure, value argument) {
  value result = caml_callback_exn(closure, argument);
  __asm__ volatile("" : : : "r9", "memory");
  return result;
}

#else
EXPORT value ocrab_call_ocaml(value closure, value argument) { return caml_callback_exn(closure, argument); }
#endif

/* The call raises the first exception that it is given, once C has returned. */
static void defer(struct ocrab_call *call, value exception) {
  value *pending = call->roots.tables[0];
  if (Is_long(*pending)) *pending = exception;
}

/* An interruption is meant for the program, not for the thread of C's that it happens to reach. The
   first thread cannot finish its call while the lock is held here. */
static struct ocrab_call *call_to_interrupt(void) {
  return ocrab_first_thread ? __atomic_load_n(&ocrab_first_thread->call, __ATOMIC_ACQUIRE) : NULL;
}

static void deliver(struct ocrab_call *call, value outcome) {
  if (!Is_exception_result(outcome)) return;
  if (call) defer(call, Extract_exception(outcome));
  else ocrab_print_exception("A callback from C raised", Extract_exception(outcome));
}

static int is_break(value outcome) {
  return Is_exception_result(outcome) && Extract_exception(outcome) == NAMED("Break");
}

EXPORT void ocrab_callback(struct ocrab_slot *slot, void *frame) {
  int error = errno;
  struct ocrab_thread *thread = ocrab_this_thread();
  struct ocrab_callback callback = {slot, frame, thread->call};
  enum ocrab_loan loan = ocrab_borrow_lock(thread);
  thread->call = NULL;
  thread->closures++;
  if (loan == OCRAB_AS_GUEST) {
    value outcome = ocrab_call_ocaml(NAMED("run_pending_actions"), Val_unit);
    deliver(call_to_interrupt(), outcome);
  }
  value outcome = ocrab_call_ocaml(NAMED("run_callback"), (value) &callback + 1);
  deliver(loan == OCRAB_AS_GUEST && is_break(outcome) ? call_to_interrupt() : callback.call, outcome);
  thread->closures--;
  ocrab_return_lock(loan);
  __atomic_store_n(&thread->call, callback.call, __ATOMIC_RELEASE);
  errno = error;
}

EXPORT value ocrab_run_pending_actions(value unit) {
  caml_process_pending_actions();
  return unit;
}
