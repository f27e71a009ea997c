/* Taking turns, and the locks that notes name.

   A guard is held only for a few instructions, and with the runtime lock. Nobody waits for anything
   while holding something else: a call takes all that it needs, or gives it back and sleeps. */

#ifdef _WIN32
__declspec(dllimport) void __stdcall Sleep(unsigned long);
#else
#include <time.h>
#endif

/* Whether the runtime lock keeps all other threads out. */
#if OCAML_VERSION_MAJOR >= 5
#define safe_is_alone() caml_domain_alone()
#else
#define safe_is_alone() 1
#endif

SAFE_INLINE void safe_guard(char *guard) {
  if (!safe_is_alone())
    while (__atomic_test_and_set(guard, __ATOMIC_ACQUIRE)) {}
}

SAFE_INLINE void safe_unguard(char *guard) {
  if (OCAML_VERSION_MAJOR >= 5) __atomic_clear(guard, __ATOMIC_RELEASE);
}

SAFE void safe_sleep(int attempt) {
  caml_enter_blocking_section_no_pending();
#ifdef _WIN32
  Sleep(attempt > 0);
#else
  nanosleep(&(struct timespec){0, 1000 << (attempt < 10 ? attempt : 10)}, NULL);
#endif
  caml_leave_blocking_section();
}

enum safe_answer { SAFE_TAKEN, SAFE_WAIT, SAFE_CLOSED, SAFE_BUSY, SAFE_FOREIGN, SAFE_ORPHANED, SAFE_NESTED };

struct safe_lock {
  /* That of the process. A child finds the lock free, whatever its parent's threads were doing. */
  long generation;
  struct ocrab_thread *owner;
  /* While a call waits to own it, no more may share it, or that call might never get its turn. */
  int sharers, waiters;
  char guard;
};

SAFE void safe_guard_lock(struct safe_lock *lock, long generation) {
  safe_guard(&lock->guard);
  if (lock->generation == generation) return;
  lock->generation = generation;
  lock->owner = NULL;
  lock->sharers = lock->waiters = 0;
}

SAFE enum safe_answer safe_lock(struct safe_frame *f, struct safe_lock *lock, int is_shared) {
  struct ocrab_thread *me = ocrab_this_thread();
  enum safe_answer answer = SAFE_TAKEN;
  safe_guard_lock(lock, f->generation);
  if (lock->owner) answer = lock->owner == me ? SAFE_NESTED : SAFE_WAIT;
  /* A closure's own call may be sharing it already. */
  else if (is_shared ? lock->waiters && !me->closures : lock->sharers) answer = SAFE_WAIT;
  else if (is_shared) lock->sharers++;
  else lock->owner = me;
  safe_unguard(&lock->guard);
  return answer;
}

SAFE void safe_unlock(struct safe_frame *f, struct safe_lock *lock) {
  if (!lock) return;
  safe_guard(&lock->guard);
  if (lock->generation == f->generation && lock->owner) lock->owner = NULL;
  else if (lock->generation == f->generation) lock->sharers--;
  safe_unguard(&lock->guard);
}

/* Takes both or neither. */
SAFE enum safe_answer safe_take_locks(struct safe_frame *f) {
  f->generation = ocrab_generation();
  enum safe_answer answer = f->own_lock ? safe_lock(f, f->own_lock, 0) : SAFE_TAKEN;
  if (!answer && f->shared_lock && (answer = safe_lock(f, f->shared_lock, 1))) safe_unlock(f, f->own_lock);
  return answer;
}

static void safe_release_locks(struct safe_frame *f) {
  safe_unlock(f, f->own_lock);
  safe_unlock(f, f->shared_lock);
}

SAFE void safe_count_waiter(struct safe_lock *lock, int change) {
  if (!lock) return;
  safe_guard_lock(lock, ocrab_generation());
  lock->waiters += change;
  safe_unguard(&lock->guard);
}
