/* The baselines: each function that takes a count runs the whole loop in C. */

#include <caml/bigarray.h>
#include <caml/memory.h>
#include <caml/mlvalues.h>
#include <caml/threads.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Like OCaml's Sys.opaque_identity: the compiler must compute the value, and knows nothing of it afterwards. */
#define OPAQUE(x) ({ __auto_type opaque = (x); __asm__ volatile("" : "+r"(opaque) : : "memory"); opaque; })
#define REPEAT(count) for (long i = 1, last = Long_val(count); i <= last; i++)
#define REPEAT_IN_FOURS(count, once) \
  for (long i = 1, last = Long_val(count) / 4; i <= last; i++) { once; once; once; once; }

static char buffer[65536];
static fd_set set;

value bench_cpu_ns(value unit) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return Val_long(now.tv_sec * 1000000000L + now.tv_nsec);
}

value bench_clock_gettime(value count) {
  struct timespec now;
  REPEAT(count) {
    clock_gettime(CLOCK_MONOTONIC, &now);
    OPAQUE(now.tv_sec + now.tv_nsec);
  }
  return Val_unit;
}

value bench_read(value fd, value size, value count) {
  REPEAT(count) OPAQUE(read(Int_val(fd), buffer, Long_val(size)));
  return Val_unit;
}

value bench_fstat(value fd, value count) {
  struct stat st;
  REPEAT(count) {
    fstat(Int_val(fd), &st);
    OPAQUE(st.st_size);
  }
  return Val_unit;
}

/* As one would write it by hand, for at most 64 buffers, and with no check of their bounds. */
value bench_writev(value fd, value buffers) {
  CAMLparam1(buffers);
  struct iovec vectors[64];
  int count = Wosize_val(buffers);
  for (int i = 0; i < count; i++) {
    value buffer = Field(buffers, i);
    vectors[i] = (struct iovec){(char *)Caml_ba_data_val(Field(buffer, 0)) + Long_val(Field(buffer, 1)), Long_val(Field(buffer, 2))};
  }
  caml_release_runtime_system();
  ssize_t written = writev(Int_val(fd), vectors, count);
  caml_acquire_runtime_system();
  CAMLreturn(Val_long(written));
}

value bench_fd_set(value count) {
  REPEAT_IN_FOURS(count, FD_SET((int)OPAQUE(i & 1023), OPAQUE(&set)))
  return Val_unit;
}

value bench_fd_isset(value count) {
  REPEAT_IN_FOURS(count, OPAQUE(FD_ISSET((int)OPAQUE(i & 1023), OPAQUE(&set))))
  return Val_unit;
}

value bench_wexitstatus(value count) {
  REPEAT_IN_FOURS(count, OPAQUE(WEXITSTATUS((int)OPAQUE(i & 65535))))
  return Val_unit;
}
