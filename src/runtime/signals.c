/* OCaml's own handler only records a signal, which is pending from then on in OCaml, and no longer in
   the kernel. A call that sends, masks or waits for signals must find them where C would. */

#include "internal.h"

#include <signal.h>

#include <caml/signals.h>
#ifndef _WIN32
#include <unistd.h>
#endif

#if OCAML_VERSION_MAJOR >= 5

static int has_pending_signals(void) { return caml_check_pending_signals(); }

__attribute__((unused)) static int take_pending_signal(int number) {
  uintnat bit = (uintnat) 1 << (number - 1) % BITS_PER_WORD;
  return !!(atomic_fetch_and(&caml_pending_signals[(number - 1) / BITS_PER_WORD], ~bit) & bit);
}

#else

static int has_pending_signals(void) {
  intnat any = 0;
  for (int number = 1; number < NSIG; number++) any |= caml_pending_signals[number];
  return !!any;
}

__attribute__((unused)) static int take_pending_signal(int number) {
  if (number == OCRAB_PREEMPTION || !caml_pending_signals[number]) return 0;
  caml_pending_signals[number] = 0;
  return 1;
}

#endif

EXPORT void ocrab_run_signal_handlers(void) {
  if (!has_pending_signals()) return;
  /* Only the end of a blocking section looks again at a signal that was found masked. */
  caml_enter_blocking_section();
  caml_leave_blocking_section();
  caml_process_pending_actions();
}

EXPORT void ocrab_flush_signals(void) {
  if (!has_pending_signals()) return;
  ocrab_run_signal_handlers();
#ifndef _WIN32
  for (int number = 1; number < NSIG; number++)
    if (take_pending_signal(number)) kill(getpid(), number);
#endif
}
