/* C's own macros, for the translated helpers to be compared with. */

#include <sys/wait.h>

#include <caml/mlvalues.h>

value test_wait_macro(value which, value argument) {
  int status = Int_val(argument);
  const int results[] = {
      !!WIFEXITED(status), !!WIFSIGNALED(status), !!WIFSTOPPED(status), !!WIFCONTINUED(status),
      !!WCOREDUMP(status), WEXITSTATUS(status),   WTERMSIG(status),     WSTOPSIG(status),
#ifdef __GLIBC__
      W_EXITCODE(status >> 8, status & 0xff), W_STOPCODE(status),
#else
      status, status << 8 | 0x7f,
#endif
  };
  return Val_int(results[Int_val(which)]);
}

value test_is_glibc(value unit) {
#ifdef __GLIBC__
  return Val_true;
#else
  return Val_false;
#endif
}
