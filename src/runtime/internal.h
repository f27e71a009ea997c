/* What the runtime's C files share. */

#ifndef OCRAB_INTERNAL_H
#define OCRAB_INTERNAL_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#define CAML_INTERNALS
#include "ocrab.h"

#include <caml/fail.h>
#include <caml/version.h>

/* A file of stubs that stands alone holds the runtime, and a program may link several. */
#ifdef OCRAB_STANDALONE
#define EXPORT __attribute__((weak))
#else
#define EXPORT
#endif

/* An OCaml value that Callback.register has named, looked up once. */
#define NAMED(name)                                                  \
  ({                                                                 \
    static const value *cache;                                       \
    const value *root = __atomic_load_n(&cache, __ATOMIC_RELAXED);   \
    if (!root) {                                                     \
      root = caml_named_value(OCRAB_NAME name);                      \
      __atomic_store_n(&cache, root, __ATOMIC_RELAXED);              \
    }                                                                \
    *root;                                                           \
  })

/* threads.c */

struct ocrab_thread {
  /* The call that is waiting for C, unless a closure is running. */
  struct ocrab_call *call;
  /* How many closures are on its stack. */
  int closures;
  /* What OCaml itself cannot tell of the runtime lock. It is gone once the thread's domain has ended. */
  enum { OCRAB_LOCK_UNKNOWN, OCRAB_LOCK_HELD, OCRAB_LOCK_RELEASED, OCRAB_LOCK_GONE } lock;
};

#ifdef _WIN32
struct ocrab_thread *ocrab_this_thread(void);
#else
extern _Thread_local struct ocrab_thread ocrab_thread;
#undef ocrab_this_thread
#define ocrab_this_thread() (&ocrab_thread)
#endif

/* The thread that started OCaml. NULL in a child that another has forked. */
extern struct ocrab_thread *ocrab_first_thread;

/* The signal by which OCaml 4 tells a thread to yield. */
#ifdef _WIN32
#define OCRAB_PREEMPTION SIGTERM
#else
#define OCRAB_PREEMPTION SIGVTALRM
#endif

/* A guest is a thread of C's, which OCaml knows only until it returns the lock. */
enum ocrab_loan { OCRAB_ALREADY_HELD, OCRAB_BORROWED, OCRAB_AS_GUEST };

int ocrab_has_threads(void);
int ocrab_holds_lock(void);
void ocrab_expect_callbacks(void);
enum ocrab_loan ocrab_borrow_lock(struct ocrab_thread *thread);
void ocrab_return_lock(enum ocrab_loan loan);

/* callbacks.c hands this to closures.c, through OCaml. */

struct ocrab_callback {
  struct ocrab_slot *slot;
  void *frame;
  struct ocrab_call *call;
};

/* errors.c */

void ocrab_print_exception(const char *introduction, value exception);

/* As caml_callback_exn. */
value ocrab_call_ocaml(value closure, value argument);

/* fork.c */

void ocrab_before_fork(struct ocrab_call *call);
void ocrab_after_fork(struct ocrab_call *call, int64_t result);
void ocrab_watch_forks(void);
/* Positive, and higher in a child than in its parent. */
long ocrab_generation(void);
int ocrab_child_needs_fork_handlers(void);

/* signals.c. Both may raise. Flushing also gives the signals that are masked back to the kernel. */

void ocrab_run_signal_handlers(void);
void ocrab_flush_signals(void);

/* symbols.c */

void *ocrab_find_symbol(const char *symbol, const char *version);

/* windows.c */

/* A symbol of OCaml's own code or of a library's stubs. NULL if the program lacks it. */
void *ocrab_program_symbol(const char *name);

#endif
