/* What `syscall` does to the runtime depends on its arguments. */

#include "internal.h"

#if __has_include(<sys/syscall.h>)
#include <sys/syscall.h>
#endif

#ifdef __linux__

/* Headers older than Linux 5.3 lack it. Its number is the same everywhere, from each ABI's base. */
#if defined(SYS_clone3)
#elif defined(__mips__)
#define SYS_clone3 (__NR_Linux + 435)
#elif defined(__x86_64__) && defined(__ILP32__)
#define SYS_clone3 (__X32_SYSCALL_BIT + 435)
#else
#define SYS_clone3 435
#endif

#include <sched.h>
#include <signal.h>
#include <unistd.h>

/* The first version of the kernel's struct clone_args. */
struct clone_request {
  uint64_t flags, pidfd, child_tid, parent_tid, exit_signal, stack, stack_size, tls;
};

/* Whether the system call makes a process or a thread, and if so how. */
static int read_clone_request(long number, const ocrab_word *words, struct clone_request *request) {
#ifdef __s390__
  unsigned long flags = words[1], stack = words[0];
#else
  unsigned long flags = words[0], stack = words[1];
#endif
  *request = (struct clone_request){.exit_signal = SIGCHLD};
  switch (number) {
#ifdef SYS_fork
  case SYS_fork: return 1;
#endif
#ifdef SYS_vfork
  case SYS_vfork: request->flags = CLONE_VM; return 1;
#endif
  case SYS_clone:
    *request = (struct clone_request){.flags = flags & ~CSIGNAL, .exit_signal = flags & CSIGNAL, .stack = stack};
    return 1;
  case SYS_clone3:
    /* The kernel refuses these, which is how programs ask whether it has the call. */
    if (!words[0] || (size_t) words[1] < sizeof *request) return 0;
    memcpy(request, (void *) (intptr_t) words[0], sizeof *request);
    if ((size_t) words[1] >= sizeof *request + 16) {
      /* A choice of process ids is no plain fork, any more than a flag is. */
      uint64_t set_tid_size;
      memcpy(&set_tid_size, (char *) (intptr_t) words[0] + sizeof *request + 8, sizeof set_tid_size);
      if (set_tid_size) request->flags |= CLONE_CHILD_SETTID;
    }
    return 1;
  default: return 0;
  }
}

static long fork_with_handlers(long number, ...) { return fork(); }

#endif

__attribute__((noreturn, unused)) static void refuse_shared_stack(void) {
  caml_invalid_argument("syscall: OCaml cannot run in a child that shares its memory or has another stack");
}

EXPORT void *ocrab_route_syscall(void *function, long number, const struct ocrab_va *va, unsigned *flags) {
  *flags = 0;
#ifdef __linux__
  struct clone_request request;
  if (read_clone_request(number, va->words, &request)) {
    if (request.flags & CLONE_VM || request.stack) refuse_shared_stack();
    *flags = OCRAB_FORKS;
    if (!request.flags && request.exit_signal == SIGCHLD && ocrab_child_needs_fork_handlers()) return fork_with_handlers;
  }
  switch (number) {
  case SYS_kill: case SYS_tkill: case SYS_tgkill: case SYS_rt_sigprocmask: case SYS_rt_sigpending: case SYS_rt_sigsuspend:
#ifdef SYS_rt_sigtimedwait
  case SYS_rt_sigtimedwait:
#endif
    *flags = OCRAB_SIGNALS;
  }
#elif defined(SYS_fork) && defined(SYS_vfork)
  if (number == SYS_vfork) refuse_shared_stack();
  if (number == SYS_fork) *flags = OCRAB_FORKS;
#endif
  return function;
}
