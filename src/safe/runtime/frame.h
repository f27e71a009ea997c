/* One call of the safe layer, and all that it holds. Whatever raises gives that back first.

   A stub roots its arguments, acquires its handles, converts its inputs, calls C between
   safe_enter and safe_leave, converts its outputs, and returns through safe_finish. Converting
   inputs allocates nothing in OCaml's heap. Everything here is static: each library has its own.

   No other thread of the domain runs during a call that never blocks. So its stub roots nothing that
   it does not need after an allocation, and acquires no handle that it finds idle. If it then has
   nothing to hold, it is bare: its `f` points to no frame, and only tells which function it is. */

#include <signal.h>
#include <stddef.h>
#include <stdlib.h>

#include <caml/bigarray.h>
#include <caml/custom.h>
#include <caml/signals.h>
#if OCAML_VERSION_MAJOR >= 5
#include <caml/domain.h>
#endif

#define SAFE static __attribute__((unused))
#define SAFE_INLINE static inline __attribute__((always_inline, unused))
#define SAFE_SMALL static inline __attribute__((unused))
#define SAFE_SLOW static __attribute__((unused, noinline))
#define SAFE_RAISES static __attribute__((unused, noreturn, cold))

#define Safe_likely(condition) __builtin_expect(!!(condition), 1)
#define Safe_unlikely(condition) __builtin_expect(!!(condition), 0)

/* The object of that type at an offset, however it is aligned. */
#define SAFE_AT(type, base, offset) \
  (((struct __attribute__((packed, may_alias)) { __typeof__(type) object; } *) ((char *) (base) + (offset)))->object)

#define SAFE_ALIGNMENT 16
#define SAFE_LOCAL(name, size) _Alignas(SAFE_ALIGNMENT) char name[size] = {0}

/* Besides the flags of ocrab_import.h: pointers into OCaml's heap would not stay valid for long enough;
   the frame is a callback's, whose handles are only lent; those that it makes serve only this thread. */
enum { SAFE_COPIES = 1 << 16, SAFE_LENDS = 1 << 17, SAFE_ONE_THREAD = 1 << 18 };

enum { SAFE_ROOTS = 1, SAFE_CLEANUPS = 2, SAFE_HANDLES = 4, SAFE_LOCKS = 8, SAFE_MADE = 16, SAFE_LOANS = 32, SAFE_EXCEPTION = 64 };

/* Memory from malloc, which follows this header, or else something of C's to free. */
struct __attribute__((aligned(SAFE_ALIGNMENT))) safe_cleanup {
  struct safe_cleanup *next;
  void (*free)(void *);
  void *address;
  size_t size;
};

struct safe_use {
  value *root;
  struct safe_handle *handle;
  int is_consumed;
};

struct safe_frame {
  ocrab_entry entry;
  unsigned flags;
  unsigned short holds, used;
  const char *path;
  /* The rest is set only once `holds` says so. */
  struct safe_cleanup *cleanups;
  int use_count;
  struct safe_use uses[8];
  struct safe_lock *own_lock, *shared_lock;
  long generation;
  /* In a callback: the root of the last handle that it has lent. */
  value *lent;
  struct ocrab_call call;
  _Alignas(SAFE_ALIGNMENT) char arena[3584];
};

#define SAFE_FRAME struct safe_frame frame, *f = &frame

#define SAFE_BARE struct safe_frame *f = (void *) (entry | 1)
#define Safe_is_bare(f) ((uintptr_t) (f) & 1)

SAFE ocrab_entry safe_entry(struct safe_frame *f) { return Safe_is_bare(f) ? (ocrab_entry) f - 1 : f->entry; }

SAFE_INLINE void safe_begin(struct safe_frame *f, ocrab_entry entry, unsigned flags) {
  f->entry = entry;
  f->flags = flags;
  f->holds = 0;
  f->used = 0;
  f->path = NULL;
}

SAFE_INLINE int safe_is_nonblocking(struct safe_frame *f) { return Ocrab_form(f->entry) == OCRAB_NONBLOCKING; }

SAFE_INLINE int safe_keeps_lock(struct safe_frame *f) {
  return f->flags & (OCRAB_NEVER_BLOCKS | OCRAB_FORKS) || safe_is_nonblocking(f);
}

/* Whether C may be given pointers into OCaml's heap. */
SAFE_INLINE int safe_is_direct(struct safe_frame *f) { return Safe_is_bare(f) || (safe_keeps_lock(f) && !(f->flags & SAFE_COPIES)); }

static void safe_release_handles(struct safe_frame *f), safe_release_locks(struct safe_frame *f);
static void safe_end_loans(value *last);
static value safe_watch_handles(value list);

SAFE void safe_release(struct safe_frame *f) {
  if (Safe_is_bare(f)) return;
  unsigned holds = f->holds;
  f->holds = 0;
  if (holds & SAFE_ROOTS) Caml_state_field(local_roots) = f->call.roots.next;
  if (holds & SAFE_LOANS) safe_end_loans(f->lent);
  if (holds & SAFE_CLEANUPS)
    for (struct safe_cleanup *cleanup = f->cleanups, *next; cleanup; cleanup = next) {
      next = cleanup->next;
      cleanup->free(cleanup->address);
    }
  if (holds & SAFE_HANDLES) safe_release_handles(f);
  if (holds & SAFE_LOCKS) safe_release_locks(f);
  if (!(holds & (SAFE_MADE | SAFE_EXCEPTION))) return;
  value exception = safe_watch_handles(*f->call.roots.tables[0]);
  if (Is_block(exception)) caml_raise(exception);
}

SAFE_SLOW value safe_finish(struct safe_frame *f, value result) {
  if (Safe_is_bare(f)) return result;
  if ((f->holds | SAFE_HANDLES) == (SAFE_ROOTS | SAFE_HANDLES)) {
    Caml_state_field(local_roots) = f->call.roots.next;
    if (f->holds & SAFE_HANDLES) safe_release_handles(f);
  } else {
    safe_release(f);
  }
  if (!(f->flags & OCRAB_SIGNALS)) return result;
  CAMLparam1(result);
  ocrab_run_signal_handlers();
  CAMLreturn(result);
}

SAFE_INLINE value safe_finish_quickly(struct safe_frame *f, value result) {
  return Safe_likely(!f->holds) ? result : safe_finish(f, result);
}

/* Failures. */

#define SAFE_NAMED(name) (*caml_named_value(SAFE_LIBRARY "." name))
#define Safe_name(f) (Ocrab_import(safe_entry(f))->name)

SAFE_RAISES void safe_raise(struct safe_frame *f, value exception) { caml_raise(safe_finish(f, exception)); }

SAFE_RAISES void safe_invalid(struct safe_frame *f, const char *why) {
  safe_release(f);
  caml_invalid_argument_value(caml_alloc_sprintf("%s: %s", Safe_name(f), why));
}

SAFE_RAISES void safe_failure(struct safe_frame *f, const char *why) {
  safe_release(f);
  caml_failwith_value(caml_alloc_sprintf("%s: %s", Safe_name(f), why));
}

SAFE_RAISES void safe_out_of_memory(struct safe_frame *f) {
  safe_release(f);
  caml_raise_out_of_memory();
}

/* Memory that lasts as long as the call. */

SAFE void safe_add_cleanup(struct safe_frame *f, struct safe_cleanup *cleanup) {
  cleanup->next = f->holds & SAFE_CLEANUPS ? f->cleanups : NULL;
  f->cleanups = cleanup;
  f->holds |= SAFE_CLEANUPS;
}

SAFE_SLOW void *safe_malloc(struct safe_frame *f, size_t size, int is_zeroed) {
  size_t whole = size + sizeof(struct safe_cleanup) + SAFE_ALIGNMENT;
  char *block = is_zeroed ? calloc(1, whole) : malloc(whole);
  if (!block) safe_out_of_memory(f);
  struct safe_cleanup *cleanup = (void *) (block + (-(uintptr_t) block & (SAFE_ALIGNMENT - 1)));
  *cleanup = (struct safe_cleanup){NULL, free, block, size};
  safe_add_cleanup(f, cleanup);
  return cleanup + 1;
}

SAFE_SMALL void *safe_allocate(struct safe_frame *f, size_t count, size_t unit, int is_zeroed) {
  size_t size;
  if (__builtin_mul_overflow(count, unit, &size) || size > SIZE_MAX / 2) safe_out_of_memory(f);
  if (size >= sizeof f->arena - f->used) return safe_malloc(f, size, is_zeroed);
  char *memory = f->arena + f->used;
  f->used += (size + SAFE_ALIGNMENT - 1) & -SAFE_ALIGNMENT;
  return is_zeroed ? memset(memory, 0, size) : memory;
}

/* With room for one more element, so that whatever C writes in it has an end. */
SAFE void *safe_zeroed(struct safe_frame *f, size_t count, size_t unit) { return safe_allocate(f, count + 1, unit, 1); }

/* How many bytes there are from this address on, if it is in the call's own memory. */
SAFE_SMALL size_t safe_room(struct safe_frame *f, const void *address) {
  if (Safe_is_bare(f)) return SIZE_MAX;
  size_t offset = (uintptr_t) address - (uintptr_t) f->arena;
  if (offset < sizeof f->arena) return offset < f->used ? f->used - offset : 0;
  for (struct safe_cleanup *cleanup = f->holds & SAFE_CLEANUPS ? f->cleanups : NULL; cleanup; cleanup = cleanup->next)
    if ((offset = (uintptr_t) address - (uintptr_t) (cleanup + 1)) < cleanup->size) return cleanup->size - offset;
  return SIZE_MAX;
}

/* Imports. */

SAFE void *safe_look_up(struct ocrab_import *import) {
  void *address = __atomic_load_n(&import->address, __ATOMIC_RELAXED);
  if (address || !import->symbol) return address;
  address = ocrab_find_symbol(import->symbol, import->version);
  __atomic_store_n(&import->address, address, __ATOMIC_RELAXED);
  return address;
}

SAFE_SLOW void *safe_find(struct safe_frame *f, struct ocrab_import *import) {
  void *address = safe_look_up(import);
  if (address) return address;
  safe_release(f);
  caml_raise_with_string(SAFE_NAMED("Unavailable"), import->name);
}

/* NULL until it has been found. */
#define Safe_address(import) __atomic_load_n(&((struct ocrab_import *) (import))->address, __ATOMIC_RELAXED)

SAFE_INLINE void *safe_callee(struct safe_frame *f, struct ocrab_import *import) {
  void *address = Safe_address(import);
  return Safe_likely(address) ? address : safe_find(f, import);
}

/* Each way to start a call gives its function. A bare one has only the plain form. */
#define safe_start_bare(f) safe_callee(f, (struct ocrab_import *) entry)

SAFE_INLINE void *safe_start_quickly(struct safe_frame *f, ocrab_entry entry, unsigned flags) {
  safe_begin(f, entry, flags);
  return safe_callee(f, Ocrab_import(entry));
}

/* Has the function free the address when the call ends. */
SAFE void *safe_freed(struct safe_frame *f, void *address, struct ocrab_import *function) {
  if (!address) return address;
  struct safe_cleanup *cleanup = safe_allocate(f, 1, sizeof *cleanup, 0);
  *cleanup = (struct safe_cleanup){NULL, safe_find(f, function), address, 0};
  safe_add_cleanup(f, cleanup);
  return address;
}

/* The runtime lock. */

/* What caml_enter_blocking_section does first. It may raise. */
SAFE_INLINE void safe_run_handlers(void) {
#if OCAML_VERSION_MAJOR >= 5
  caml_process_pending_actions();
#else
  value outcome = caml_process_pending_signals_exn();
  if (Is_exception_result(outcome)) caml_raise(Extract_exception(outcome));
#endif
}

/* The first root is for a callback's exception. The handles that C has made are then listed before that. */
SAFE_SMALL void safe_root(struct safe_frame *f, value *roots, int count) {
  f->call.roots.next = Caml_state_field(local_roots);
  f->call.roots.ntables = 1;
  f->call.roots.nitems = count;
  f->call.roots.tables[0] = roots;
  Caml_state_field(local_roots) = &f->call.roots;
  f->holds = SAFE_ROOTS;
  f->use_count = 0;
}

/* Handlers of signals run now, while nothing is held. */
SAFE void *safe_start(struct safe_frame *f, ocrab_entry entry, unsigned flags, value *roots, int count) {
  void *function = safe_start_quickly(f, entry, flags);
  safe_root(f, roots, count);
  if (f->flags & (OCRAB_UNWINDS | OCRAB_SIGNALS | OCRAB_FORKS)) {
    f->call.name = Safe_name(f);
    if (f->flags & OCRAB_UNWINDS && ocrab_this_thread()->closures) safe_failure(f, "it may unwind the stack, so a closure cannot call it");
    if (f->flags & OCRAB_SIGNALS) ocrab_flush_signals();
    if (f->flags & OCRAB_FORKS) ocrab_before_fork(&f->call);
  }
  if (!safe_keeps_lock(f)) safe_run_handlers();
  return function;
}

SAFE_INLINE void safe_unlock_runtime(struct safe_frame *f) {
  f->call.released = 1;
  caml_enter_blocking_section_no_pending();
  __atomic_store_n(&ocrab_this_thread()->call, &f->call, __ATOMIC_RELEASE);
}

#if OCAML_VERSION_MAJOR < 5 && defined(__GLIBC__)
/* The same as OCaml 4's, which takes longer to look for signals that other threads have masked than to take the lock. */
SAFE_INLINE void safe_leave_blocking_section(void) {
  typedef intnat pair __attribute__((vector_size(2 * sizeof(intnat)), aligned(sizeof(intnat)), may_alias));
  int error = errno;
  caml_leave_blocking_section_hook();
  const pair *next = (const pair *) caml_pending_signals, *end = next + NSIG / 16 * 8;
  pair any = {0};
  for (; next < end; next += 8) any |= ((next[0] | next[1]) | (next[2] | next[3])) | ((next[4] | next[5]) | (next[6] | next[7]));
  intnat is_pending = any[0] | any[1];
  for (int number = NSIG / 16 * 16; number < NSIG; number++) is_pending |= caml_pending_signals[number];
  if (Safe_unlikely(is_pending))
    for (int number = 0; number < NSIG; number++)
      if (caml_pending_signals[number]) caml_record_signal(number);
  errno = error;
}
#else
#define safe_leave_blocking_section caml_leave_blocking_section
#endif

SAFE void safe_lock_runtime(void) {
  safe_leave_blocking_section();
  ocrab_this_thread()->call = NULL;
}

SAFE void safe_enter(struct safe_frame *f) {
  if (!safe_keeps_lock(f)) safe_unlock_runtime(f);
}

/* Leaves errno as C left it. A callback's exception waits until what C has returned has an owner. */
SAFE void safe_leave(struct safe_frame *f) {
  if (safe_keeps_lock(f)) return;
  safe_lock_runtime();
  if (Is_block(*f->call.roots.tables[0])) f->holds |= SAFE_EXCEPTION;
}

SAFE void safe_forked(struct safe_frame *f, int64_t result) {
  int error = errno;
  ocrab_after_fork(&f->call, result);
  errno = error;
}
