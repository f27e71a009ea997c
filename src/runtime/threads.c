/* Which thread may run OCaml: who holds the runtime lock, and lending it to a thread of C's own. */

#include "internal.h"

#include <signal.h>

#include <caml/misc.h>
#include <caml/signals.h>

#ifdef _WIN32

#include <stdlib.h>
#include <windows.h>

static unsigned long thread_key;

static void __stdcall free_thread(void *thread) { free(thread); }

/* GCC emulates _Thread_local with libwinpthread, which a program would have to ship. */
EXPORT struct ocrab_thread *ocrab_this_thread(void) {
  unsigned long error = GetLastError();
  struct ocrab_thread *thread = FlsGetValue(thread_key);
  if (!thread && !((thread = calloc(1, sizeof *thread)) && FlsSetValue(thread_key, thread)))
    caml_fatal_error("out of memory");
  SetLastError(error);
  return thread;
}

#else

EXPORT _Thread_local struct ocrab_thread ocrab_thread;

#endif

EXPORT struct ocrab_thread *ocrab_first_thread;

EXPORT value ocrab_init(value unit) {
  static int is_done;
  if (is_done) return unit;
  is_done = 1;
#ifdef _WIN32
  thread_key = FlsAlloc(free_thread);
#endif
  ocrab_first_thread = ocrab_this_thread();
  return unit;
}

/* The threads library is not required, for it would link Unix into every program. A static
   program has it by a weak reference, and a bytecode one may load it after this library. */
#ifdef __ELF__
extern int caml_c_thread_register(void) __attribute__((weak));
extern int caml_c_thread_unregister(void) __attribute__((weak));
#define THREADS(name) (name ? name : (int (*)(void)) ocrab_find_symbol(#name, NULL))
#else
#define THREADS(name) ((int (*)(void)) ocrab_program_symbol(#name))
#endif

EXPORT int ocrab_has_threads(void) { return !!THREADS(caml_c_thread_register); }

#if OCAML_VERSION_MAJOR >= 5

static caml_timing_hook next_terminated_hook;

/* The thread goes on to run the destructors of its keys, and Caml_state still names the domain. */
static void end_domain(void) {
  ocrab_this_thread()->lock = OCRAB_LOCK_GONE;
  if (next_terminated_hook) next_terminated_hook();
}

static void watch_lock(void) {
  static char is_watching;
  if (!__atomic_test_and_set(&is_watching, __ATOMIC_RELAXED))
    next_terminated_hook = atomic_exchange(&caml_domain_terminated_hook, end_domain);
}

EXPORT int ocrab_holds_lock(void) { return Caml_state_opt && ocrab_this_thread()->lock != OCRAB_LOCK_GONE; }

static int register_guest(void) {
  struct ocrab_thread *thread = ocrab_this_thread();
  int is_new = THREADS(caml_c_thread_register)();
  if (!is_new && thread->lock == OCRAB_LOCK_GONE) caml_fatal_error("C called a closure in a domain that has ended");
  thread->lock = OCRAB_LOCK_UNKNOWN;
  return is_new;
}

static void dismiss_guest(void) {
  caml_enter_blocking_section_no_pending();
  THREADS(caml_c_thread_unregister)();
}

#else

#include <caml/io.h>
#include <caml/memprof.h>

#ifdef _WIN32
/* The header lacks CAMLextern. */
CAMLextern void (*caml_memprof_th_ctx_iter_hook)(th_ctx_action, void *);
#endif

static void (*release_lock)(void), (*acquire_lock)(void);

static void release_and_record(void) {
  ocrab_this_thread()->lock = OCRAB_LOCK_RELEASED;
  release_lock();
}

static void acquire_and_record(void) {
  acquire_lock();
  ocrab_this_thread()->lock = OCRAB_LOCK_HELD;
}

/* OCaml 4 cannot tell whether some other stub has released the lock. There is one to watch once the
   threads library has set its hooks. */
static void watch_lock(void) {
  if (release_lock || !caml_channel_mutex_lock) return;
  release_lock = caml_enter_blocking_section_hook;
  acquire_lock = caml_leave_blocking_section_hook;
  caml_enter_blocking_section_hook = release_and_record;
  caml_leave_blocking_section_hook = acquire_and_record;
  ocrab_this_thread()->lock = OCRAB_LOCK_HELD;
}

EXPORT int ocrab_holds_lock(void) {
  struct ocrab_thread *thread = ocrab_this_thread();
  return thread->call ? !thread->call->released : thread->lock == OCRAB_LOCK_HELD;
}

/* Registering runs the handlers of pending signals, where nothing could catch their exceptions. */
static int register_guest(void) {
#ifdef POSIX_SIGNALS
  sigset_t all, before;
  sigfillset(&all);
  caml_sigmask_hook(SIG_BLOCK, &all, &before);
#endif
  int is_new = THREADS(caml_c_thread_register)();
#ifdef POSIX_SIGNALS
  caml_sigmask_hook(SIG_SETMASK, &before, NULL);
#endif
  return is_new;
}

static void keep_first(struct caml_memprof_th_ctx *context, void *first) {
  if (!*(void **) first) *(void **) first = context;
}

/* Unregistering does not free the thread's state for Gc.Memprof. The running thread's is listed first. */
static void dismiss_guest(void) {
  void *context = NULL;
  caml_memprof_th_ctx_iter_hook(keep_first, &context);
  caml_enter_blocking_section_no_pending();
  THREADS(caml_c_thread_unregister)();
#if OCAML_VERSION <= 41402
  caml_memprof_delete_th_ctx(context);
#endif
}

#endif

EXPORT void ocrab_expect_callbacks(void) {
  ocrab_watch_forks();
  watch_lock();
}

EXPORT enum ocrab_loan ocrab_borrow_lock(struct ocrab_thread *thread) {
  int is_guest = 0;
#if OCAML_VERSION_MAJOR >= 5
  if (ocrab_holds_lock()) return OCRAB_ALREADY_HELD;
#endif
  if (!thread->call && !thread->closures && thread != ocrab_first_thread) {
    if (!ocrab_has_threads()) caml_fatal_error("C called a closure from a thread of its own: link threads.posix");
    is_guest = register_guest();
  }
#if OCAML_VERSION_MAJOR < 5
  if (thread->call ? !thread->call->released : !is_guest && thread->lock != OCRAB_LOCK_RELEASED)
    return OCRAB_ALREADY_HELD;
#endif
  caml_leave_blocking_section();
  return is_guest ? OCRAB_AS_GUEST : OCRAB_BORROWED;
}

EXPORT void ocrab_return_lock(enum ocrab_loan loan) {
  if (loan == OCRAB_AS_GUEST) dismiss_guest();
  else if (loan == OCRAB_BORROWED) caml_enter_blocking_section_no_pending();
}
