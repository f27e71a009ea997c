#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

#include <caml/mlvalues.h>
#include <caml/signals.h>

/* Whether the data just above the arguments is as it was. The pads vary how much lies between. */
#define GUARD(name, parameters, arguments)                           \
  __attribute__((noinline)) static bool name##_padded(void (*f) parameters, int pad) { \
    volatile intptr_t data[8 + pad];                                 \
    for (int i = 0; i < 8; i++) data[i] = 0x5a5a00 + i;              \
    f arguments;                                                     \
    for (int i = 0; i < 8; i++)                                      \
      if (data[i] != 0x5a5a00 + i) return false;                     \
    return true;                                                     \
  }                                                                  \
  bool name(void (*f) parameters) { return name##_padded(f, 0) && name##_padded(f, 1); }

GUARD(guard_none, (void), ())
GUARD(guard_one, (int16_t), (1))
GUARD(guard_four, (int16_t, int16_t, int16_t, int16_t), (1, 2, 3, 4))

int16_t pass_five(int16_t (*f)(int16_t, int16_t, int16_t, int16_t, int16_t)) { return f(1, 2, 3, 4, 5); }

void call_without_frame_pointer(void (*f)(void)) {
#ifdef __x86_64__
  register intptr_t not_a_frame __asm__("rbp") = 8;
  __asm__ volatile("" : "+r"(not_a_frame));
  f();
  __asm__ volatile("" : : "r"(not_a_frame));
#else
  f();
#endif
}

struct job {
  void (*f)(void);
  int16_t times;
  bool signals;
};

static void *work(void *data) {
  struct job *job = data;
  if (job->signals) raise(SIGUSR1);
  for (int i = 0; i < job->times; i++) job->f();
  return NULL;
}

static void run_in_thread(struct job job) {
  pthread_t thread;
  pthread_create(&thread, NULL, work, &job);
  pthread_join(thread, NULL);
}

void call_in_thread(void (*f)(void), int16_t times) { run_in_thread((struct job){f, times, false}); }
void signal_then_call_in_thread(void (*f)(void)) { run_in_thread((struct job){f, 3, true}); }

static void (*remembered)(void);

void remember(void (*f)(void)) { remembered = f; }

/* Stubs written by hand. */

value recall_holding_lock(value unit) {
  remembered();
  return Val_unit;
}

value recall_without_lock(value unit) {
  caml_enter_blocking_section();
  remembered();
  caml_leave_blocking_section();
  return Val_unit;
}

/* Only glibc tells. */
double bytes_in_use(void) {
#ifdef __GLIBC__
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  return mallinfo().uordblks;
#else
  return -1;
#endif
}
