#define CAML_INTERNALS
#include <signal.h>

#include <caml/mlvalues.h>
#include <caml/signals.h>

/* As when a signal arrives just before it is masked, or in another thread. */
value record_while_masked(value unit) {
  caml_record_signal(SIGUSR1);
  return Val_unit;
}
