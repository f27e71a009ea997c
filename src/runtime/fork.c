/* Making a process. The runtime lock is held meanwhile, so that the child's heap is consistent, and
   the child then forgets the parent's other threads. */

#include "internal.h"

static long generation = 1;

EXPORT long ocrab_generation(void) {
  ocrab_watch_forks();
  return generation;
}

#ifdef _WIN32

EXPORT void ocrab_before_fork(struct ocrab_call *call) {}
EXPORT void ocrab_after_fork(struct ocrab_call *call, int64_t result) {}
EXPORT void ocrab_watch_forks(void) {}

#else

#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include <caml/debugger.h>
#include <caml/domain.h>
#include <caml/signals.h>
#if OCAML_VERSION_MAJOR >= 5
#include <caml/runtime_events.h>
#endif

#if OCAML_VERSION >= 41402

EXPORT int ocrab_child_needs_fork_handlers(void) { return 0; }

static void forget_other_threads(void) {
  if (caml_atfork_hook) caml_atfork_hook();
}

#else

#include <caml/io.h>
#include <caml/memprof.h>

static void count_thread(struct caml_memprof_th_ctx *context, void *count) { ++*(int *) count; }

/* The threads library forgets them in a pthread_atfork handler, which nothing else can call. */
EXPORT int ocrab_child_needs_fork_handlers(void) {
  int count = 0;
  caml_memprof_th_ctx_iter_hook(count_thread, &count);
  return count > 1;
}

static struct ocrab_thread *only_thread;

static void keep_lock(void) {
  if (ocrab_this_thread() != only_thread)
    caml_fatal_error("before OCaml 4.14.2, a child that fork did not make cannot start a thread if its parent had any");
}

/* Where that handler has not run, threads that are gone still hold locks or wait for them, so the
   child stops using locks. */
static void forget_other_threads(void) {
  if (!ocrab_child_needs_fork_handlers()) return;
  only_thread = ocrab_this_thread();
  caml_enter_blocking_section_hook = caml_leave_blocking_section_hook = keep_lock;
  caml_channel_mutex_free = caml_channel_mutex_lock = caml_channel_mutex_unlock = NULL;
  caml_channel_mutex_unlock_exn = NULL;
  caml_pending_signals[OCRAB_PREEMPTION] = 0;
}

#endif

static void start_generation(void) {
  generation++;
  if (ocrab_first_thread != ocrab_this_thread()) ocrab_first_thread = NULL;
}

EXPORT void ocrab_before_fork(struct ocrab_call *call) {
#if OCAML_VERSION_MAJOR >= 5
  if (caml_domain_is_multicore())
    caml_failwith_value(caml_alloc_sprintf("%s may not be called after a domain has been spawned", call->name));
#endif
  call->pid = getpid();
}

EXPORT void ocrab_after_fork(struct ocrab_call *call, int64_t result) {
  int is_child = getpid() != call->pid;
#ifdef __linux__
  /* In a new namespace it may have its parent's number, and glibc before 2.25 remembers that. */
  is_child |= result == 0;
#endif
  if (is_child) {
#if OCAML_VERSION_MAJOR >= 5
    caml_runtime_events_post_fork();
#endif
    start_generation();
    forget_other_threads();
  }
  if (caml_debugger_in_use && result != -1 && is_child == !!caml_debugger_fork_mode) caml_debugger_cleanup_fork();
}

/* A closure may be a fork handler, which runs before fork has returned, even to Unix.fork. This
   handler comes first, and forgetting twice does no harm. */
static void start_child(void) {
  start_generation();
  if (OCAML_VERSION >= 41402 && ocrab_holds_lock()) forget_other_threads();
}

EXPORT void ocrab_watch_forks(void) {
  static char is_watching;
  if (__atomic_load_n(&is_watching, __ATOMIC_RELAXED) || __atomic_exchange_n(&is_watching, 1, __ATOMIC_RELAXED)) return;
#ifdef __GLIBC__
  /* Before glibc 2.28, pthread_atfork needs -lpthread. */
  extern int __register_atfork(void (*)(void), void (*)(void), void (*)(void), void *);
  __register_atfork(NULL, NULL, start_child, NULL);
#else
  pthread_atfork(NULL, NULL, start_child);
#endif
}

#endif
