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

#define SAFE_LIBRARY "ocrab.libc_safe"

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

/* Allocating in OCaml's heap. The runtime's own functions raise Out_of_memory for a large block, past
   all that the call holds, and the small ones take less time than a call of those functions does. */

#if OCAML_VERSION_MAJOR < 5
#define caml_alloc_shr_noexc caml_alloc_shr_no_track_noexc
#endif

/* The place of a header and so many words in the minor heap. NULL if the runtime must be asked. */
SAFE_INLINE value *safe_bump(mlsize_t words) {
  value *young = Caml_state_field(young_ptr) - 1 - words;
  if (!Safe_likely((uintnat) young >= (uintnat) Caml_state_field(young_limit))) return NULL;
  if (!young) __builtin_unreachable();
  return Caml_state_field(young_ptr) = young;
}

SAFE_INLINE value safe_young(value **young, mlsize_t words, tag_t tag) {
  value *header = *young;
  *header = (words << 10) + tag;
  *young = header + 1 + words;
  return (value) (header + 1);
}

/* As caml_alloc_small. */
SAFE_SMALL value safe_small(mlsize_t words, tag_t tag) {
  value *young = safe_bump(words);
  return young ? safe_young(&young, words, tag) : caml_alloc_small(words, tag);
}

/* Its fields, if it has any, are units. */
SAFE_SLOW value safe_large(struct safe_frame *f, mlsize_t words, tag_t tag) {
  value block = caml_alloc_shr_noexc(words, tag);
  if (!block) safe_out_of_memory(f);
  for (mlsize_t i = 0; i < words && tag < No_scan_tag; i++) Field(block, i) = Val_unit;
  return caml_check_urgent_gc(block);
}

SAFE_SMALL value safe_unscanned(struct safe_frame *f, mlsize_t words, tag_t tag) {
  return words <= Max_young_wosize ? safe_small(words, tag) : safe_large(f, words, tag);
}

SAFE_SMALL value safe_string(struct safe_frame *f, const void *bytes, size_t length) {
  mlsize_t words = length / sizeof(value) + 1, last = Bsize_wsize(words) - 1;
  value string = safe_unscanned(f, words, String_tag);
  Field(string, words - 1) = 0;
  Byte(string, last) = last - length;
  return (value) memcpy(Bytes_val(string), bytes, length);
}

SAFE_SMALL value safe_array(struct safe_frame *f, mlsize_t count) {
  if (count > Max_young_wosize) return safe_large(f, count, 0);
  value array = count ? safe_small(count, 0) : Atom(0);
  while (count--) Field(array, count) = Val_unit;
  return array;
}

SAFE_SMALL value safe_block(tag_t tag, const value *rooted, int count) {
  value block = safe_small(count, tag);
  for (int i = 0; i < count; i++) Field(block, i) = rooted[i];
  return block;
}

SAFE_SLOW value safe_wrap_slowly(tag_t tag, value v) {
  CAMLparam1(v);
  CAMLreturn(safe_block(tag, &v, 1));
}

SAFE_SMALL value safe_wrap(tag_t tag, value v) {
  value *young = safe_bump(1);
  if (!young) return safe_wrap_slowly(tag, v);
  young[1] = v;
  return safe_young(&young, 1, tag);
}

#define safe_some(v) safe_wrap(0, v)

/* A result that is no int, as the form of the call has it. */
SAFE value safe_outcome(struct safe_frame *f, value v) { return safe_is_nonblocking(f) ? safe_wrap(0, v) : v; }

/* Records. */

#define SAFE_FIELDS(count) \
  CAMLparam0();            \
  CAMLlocalN(fields, count)

SAFE value safe_record(struct safe_frame *f, const value *rooted, int count) {
  if (count <= Max_young_wosize) return safe_block(0, rooted, count);
  value record = safe_large(f, count, 0);
  for (int i = 0; i < count; i++) Store_field(record, i, rooted[i]);
  return record;
}

/* OCaml keeps a record of floats without their boxes. */
SAFE value safe_float_record(struct safe_frame *f, const value *rooted, int count) {
  value record = safe_unscanned(f, count * Double_wosize, Double_array_tag);
  for (int i = 0; i < count; i++) Store_double_flat_field(record, i, Double_val(rooted[i]));
  return record;
}

/* A record of numbers is one allocation, which is then cut into its blocks, as ocamlopt would do. */

#define SAFE_INT64_WORDS (2 + 8 / sizeof(value))
#define SAFE_YOUNG_RECORD(count, boxes)                                                              \
  value *young = (value *) Hp_val(safe_small((count) + (boxes) * SAFE_INT64_WORDS, Abstract_tag)); \
  value record = safe_young(&young, count, 0)

SAFE_INLINE value safe_fill_int64(value box, int64_t n) {
  SAFE_AT(const void *, box, 0) = &caml_int64_ops;
  SAFE_AT(int64_t, box, sizeof(value)) = n;
  return box;
}

SAFE_INLINE value safe_young_int64(value **young, int64_t n) { return safe_fill_int64(safe_young(young, SAFE_INT64_WORDS - 1, Custom_tag), n); }

SAFE_SMALL value safe_int64(int64_t n) {
  value *young = safe_bump(SAFE_INT64_WORDS - 1);
  return young ? safe_young_int64(&young, n) : caml_copy_int64(n);
}

/* OCaml's values to C's memory, and back. */

typedef void safe_writer(struct safe_frame *f, void *place, value v);
typedef value safe_reader(struct safe_frame *f, const void *place);

/* Numbers. A member of a family is an immediate if it fits in one, and else an int64. */

/* Where an int has 31 bits, the largest unsigned ints are read as negative ones. */
#define SAFE_LEAST_UINT32 (sizeof(value) == 4 ? INT32_MIN : -1)

SAFE_INLINE int64_t safe_fit(struct safe_frame *f, int64_t n, int64_t least, int64_t most) {
  if (__builtin_expect(n < least || n > most, 0)) safe_invalid(f, "an integer is out of range");
  return n;
}

SAFE_INLINE value safe_int(struct safe_frame *f, int64_t n) {
  if (__builtin_expect(n < Min_long || n > Max_long, 0)) safe_failure(f, "a number from C does not fit in an int");
  return Val_long(n);
}

#define Safe_bits_val(v) (Safe_likely(Is_long(v)) ? (int64_t) Long_val(v) : Int64_val(v))

SAFE value safe_young_bits(value **young, int64_t bits) {
  return bits < Min_long || bits > Max_long ? safe_young_int64(young, bits) : Val_long(bits);
}

SAFE_SMALL value safe_bits(int64_t bits) { return bits < Min_long || bits > Max_long ? safe_int64(bits) : Val_long(bits); }

SAFE uint16_t safe_network(uint16_t n) { return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? n : __builtin_bswap16(n); }

/* A number of elements from C, as far as there is room for them. */
SAFE_INLINE size_t safe_count(int64_t length, size_t unit, size_t most) {
  return length < 0 ? 0 : (uint64_t) length / unit > most ? most : (uint64_t) length / unit;
}

SAFE_INLINE uint64_t safe_length(struct safe_frame *f, size_t count, size_t unit, uint64_t most) {
  if (count > most / unit) safe_invalid(f, "a buffer is too long");
  return (uint64_t) count * unit;
}

/* Into C. Each tells a number of elements through `count`, unless that is NULL. */

SAFE void *safe_indirect(struct safe_frame *f, size_t size, safe_writer *write, value v) {
  void *place = safe_allocate(f, 1, size, 1);
  write(f, place, v);
  return place;
}

/* A copy has at least `least` bytes, and is aligned for any type. */
SAFE_SMALL void *safe_data(struct safe_frame *f, value v, size_t least, size_t *count) {
  size_t length = caml_string_length(v);
  if (count) *count = length;
  if (!least && safe_is_direct(f)) return Bytes_val(v);
  char *copy = safe_allocate(f, (length > least ? length : least) + 1, 1, length < least);
  copy[length] = 0;
  return memcpy(copy, String_val(v), length);
}

SAFE value safe_checked_text(struct safe_frame *f, value v) {
  if (!caml_string_is_c_safe(v)) safe_invalid(f, "a string holds a NUL");
  return v;
}

SAFE void *safe_text(struct safe_frame *f, value v, size_t *count) { return safe_data(f, safe_checked_text(f, v), 0, count); }

SAFE void *safe_path(struct safe_frame *f, void *path) {
  if (!f->path) f->path = path;
  return path;
}

SAFE size_t safe_store_data(struct safe_frame *f, void *place, size_t room, value v) {
  size_t length = caml_string_length(v);
  if (length > room) safe_invalid(f, "a string is too long");
  memcpy(place, String_val(v), length);
  memset((char *) place + length, 0, room - length);
  return length;
}

SAFE size_t safe_store_text(struct safe_frame *f, void *place, size_t room, value v) {
  if (!room) safe_invalid(f, "a string is too long");
  ((char *) place)[room - 1] = 0;
  return safe_store_data(f, place, room - 1, safe_checked_text(f, v));
}

enum safe_container { SAFE_LIST, SAFE_BLOCK };

/* A list may be cyclic, so counting stops past `most`. */
SAFE size_t safe_element_count(struct safe_frame *f, enum safe_container container, value v, size_t most) {
  size_t count = container == SAFE_BLOCK ? Wosize_val(v) : 0;
  if (container == SAFE_LIST)
    for (; Is_block(v) && count <= most; v = Field(v, 1)) count++;
  if (count > most) safe_invalid(f, "there are too many elements");
  return count;
}

SAFE size_t safe_store_elements(struct safe_frame *f, void *place, size_t room, value v, enum safe_container container, size_t size, safe_writer *write) {
  size_t count = safe_element_count(f, container, v, room);
  for (size_t i = 0; i < count; i++) {
    write(f, (char *) place + i * size, Field(v, container == SAFE_LIST ? 0 : i));
    if (container == SAFE_LIST) v = Field(v, 1);
  }
  memset((char *) place + count * size, 0, (room - count) * size);
  return count;
}

SAFE void *safe_elements(struct safe_frame *f, value v, enum safe_container container, size_t size, safe_writer *write, size_t *count) {
  size_t length = safe_element_count(f, container, v, (size_t) 1 << 28);
  void *place = safe_zeroed(f, length, size);
  safe_store_elements(f, place, length, v, container, size, write);
  if (count) *count = length;
  return place;
}

/* From C. */

SAFE_SMALL const void *safe_present(struct safe_frame *f, const void *address) {
  if (!address) safe_failure(f, "C gave NULL");
  return address;
}

/* For one object that comes with a length. */
SAFE_INLINE void safe_check_whole(struct safe_frame *f, const void *address, int64_t length, int64_t size) {
  if (Safe_unlikely(length < size) && address) safe_failure(f, "C gave too few bytes");
}

SAFE_SMALL value safe_read_data(struct safe_frame *f, const void *place, size_t count) {
  size_t room = safe_room(f, place);
  if (count > room) count = room;
  if (count >= Bsize_wsize(Max_wosize)) safe_failure(f, "the result is too large");
  return safe_string(f, count ? safe_present(f, place) : "", count);
}

/* NULL reads as no text. */
SAFE value safe_read_text(struct safe_frame *f, const void *place, size_t most) {
  return safe_read_data(f, place, !place ? 0 : most == SIZE_MAX ? strlen(place) : strnlen(place, most));
}

/* The number of elements before the first whose `head` first bytes are zero. */
SAFE size_t safe_terminated(const char *place, size_t size, size_t head) {
  for (size_t count = 0;; count++) {
    char any = 0;
    for (size_t i = 0; place && i < head; i++) any |= place[count * size + i];
    if (!any) return count;
  }
}

SAFE value safe_read_elements(struct safe_frame *f, const void *place, size_t count, enum safe_container container, size_t size, safe_reader *read) {
  size_t room = safe_room(f, place) / size;
  if (count > room) count = room;
  if (count > Max_wosize) safe_failure(f, "the result is too large");
  if (count) safe_present(f, place);
  CAMLparam0();
  CAMLlocalN(cell, 2);
  cell[1] = container == SAFE_LIST ? Val_emptylist : safe_array(f, count);
  while (count--) {
    cell[0] = read(f, (const char *) place + count * size);
    if (container == SAFE_LIST) cell[1] = safe_block(0, cell, 2);
    else Store_field(cell[1], count, cell[0]);
  }
  CAMLreturn(cell[1]);
}

SAFE value safe_read_linked(struct safe_frame *f, const void *first, size_t next, safe_reader *read) {
  CAMLparam0();
  CAMLlocal2(list, last);
  CAMLlocalN(cell, 2);
  list = cell[1] = Val_emptylist;
  for (const void *node = first; node; node = SAFE_AT(void *, node, next)) {
    cell[0] = read(f, node);
    cell[0] = safe_block(0, cell, 2);
    if (Is_block(list)) Store_field(last, 1, cell[0]);
    else list = cell[0];
    last = cell[0];
  }
  CAMLreturn(list);
}

/* Buffers: three values, which are bytes or a Bigarray, a position and a length. */

SAFE_INLINE char *safe_slice(struct safe_frame *f, const value *slice) {
  value buffer = slice[0];
  int is_bytes = Tag_val(buffer) == String_tag;
  intnat position = Long_val(slice[1]), length = Long_val(slice[2]);
  intnat size = is_bytes ? (intnat) caml_string_length(buffer) : Caml_ba_array_val(buffer)->dim[0];
  if (position < 0 || length < 0 || position > size - length) safe_invalid(f, "the position or the length is outside the buffer");
  return (is_bytes ? (char *) Bytes_val(buffer) : (char *) Caml_ba_data_val(buffer)) + position;
}

SAFE void *safe_buffer(struct safe_frame *f, const value *slice, int is_read) {
  char *start = safe_slice(f, slice);
  if (Tag_val(slice[0]) != String_tag || safe_is_direct(f)) return start;
  void *copy = safe_allocate(f, Long_val(slice[2]), 1, 0);
  return is_read ? memcpy(copy, start, Long_val(slice[2])) : copy;
}

/* Gives how many of the bytes belong to later buffers. */
SAFE size_t safe_copy_back(struct safe_frame *f, const value *slice, const void *copy, size_t filled) {
  size_t length = Long_val(slice[2]), own = filled < length ? filled : length;
  if (Tag_val(slice[0]) == String_tag && !safe_is_direct(f)) memcpy(Bytes_val(slice[0]) + Long_val(slice[1]), copy, own);
  return filled - own;
}

struct safe_vector {
  void *start;
  size_t length;
};

/* Another thread may change the array, so the call roots the triples that it found there. */
SAFE void *safe_vectors(struct safe_frame *f, value array, int is_read, struct caml__roots_block *roots) {
  size_t count = Wosize_val(array);
  struct safe_vector *vectors = safe_allocate(f, count, sizeof *vectors + sizeof(value), 0);
  value *slices = (value *) (vectors + count);
  for (size_t i = 0; i < count; i++) {
    const value *slice = (const value *) (slices[i] = Field(array, i));
    vectors[i].start = Tag_val(slice[0]) == String_tag ? safe_buffer(f, slice, is_read) : safe_slice(f, slice);
    vectors[i].length = Long_val(slice[2]);
  }
  *roots = (struct caml__roots_block){.next = Caml_state_field(local_roots), .ntables = 1, .nitems = count, .tables = {slices}};
  Caml_state_field(local_roots) = roots;
  return vectors;
}

SAFE void safe_copy_vectors_back(struct safe_frame *f, struct caml__roots_block *roots, const struct safe_vector *vectors, size_t filled) {
  for (intnat i = 0; i < roots->nitems && filled; i++)
    filled = safe_copy_back(f, (const value *) roots->tables[0][i], vectors[i].start, filled);
}

SAFE void *safe_bigstring(struct safe_frame *f, value v, size_t least, int is_mapped, size_t *count) {
  struct caml_ba_array *array = Caml_ba_array_val(v);
  if ((*count = array->dim[0]) < least) safe_invalid(f, "the Bigarray is too short");
  if (is_mapped && (array->flags & CAML_BA_MANAGED_MASK) != CAML_BA_MAPPED_FILE) safe_invalid(f, "the Bigarray is not mapped memory");
  return array->data;
}

/* Unix's, whose finaliser unmaps the memory once no part of it is in use. */
extern value caml_unix_mapped_alloc(int flags, int dimensions, void *data, intnat *sizes);

SAFE value safe_mapping(void *start, intnat length) { return caml_unix_mapped_alloc(CAML_BA_CHAR | CAML_BA_C_LAYOUT, 1, start, &length); }

/* The failures that C reports. */

#if OCAML_VERSION_MAJOR < 5
#define caml_unix_error_of_code unix_error_of_code
#define caml_unix_code_of_unix_error code_of_unix_error
#endif

extern value caml_unix_error_of_code(int code);
extern int caml_unix_code_of_unix_error(value error);

SAFE int safe_errno(struct safe_frame *f, value error) {
  return Is_block(error) ? safe_fit(f, Long_val(Field(error, 0)), INT32_MIN, INT32_MAX) : caml_unix_code_of_unix_error(error);
}

SAFE value safe_minus_errno(value result) { return caml_unix_error_of_code(-Long_val(result)); }

/* The exception has the call's name, the code and the text. A Unix_error has its code first. */
SAFE_RAISES void safe_report(struct safe_frame *f, int is_errno, intnat code, const char *text) {
  struct safe_frame own;
  if (Safe_is_bare(f)) safe_begin(&own, safe_entry(f), OCRAB_NEVER_BLOCKS), f = &own;
  /* It may be in OCaml's heap. */
  if (text && safe_is_direct(f)) text = strcpy(safe_zeroed(f, strlen(text), 1), text);
  CAMLparam0();
  CAMLlocalN(fields, 4);
  fields[0] = is_errno ? SAFE_NAMED("Unix_error") : SAFE_NAMED("Error");
  fields[is_errno ? 1 : 2] = is_errno ? caml_unix_error_of_code(code) : Val_long(code);
  fields[is_errno ? 2 : 1] = caml_copy_string(Safe_name(f));
  fields[3] = safe_read_text(f, text, SIZE_MAX);
  safe_raise(f, safe_block(0, fields, 4));
  CAMLnoreturn;
}

SAFE_RAISES void safe_unix_error(struct safe_frame *f, int code) { safe_report(f, 1, code, Safe_is_bare(f) ? NULL : f->path); }
SAFE_RAISES void safe_error(struct safe_frame *f, intnat code, const char *message) { safe_report(f, 0, code, message); }

/* What a call that fails with an errno returns if it is of the form Nonblocking. Any other raises. */
SAFE value safe_fail(struct safe_frame *f, int code, int is_int) {
  if (Safe_is_bare(f) || !safe_is_nonblocking(f)) safe_unix_error(f, code);
  return safe_finish(f, is_int ? Val_long(-code) : safe_wrap(1, Val_long(-code)));
}

SAFE value safe_fail_with_errno(struct safe_frame *f, int is_int) { return safe_fail(f, errno, is_int); }

/* Makes a capacity larger, and more than C has asked for. Says whether to call again. */
SAFE int safe_grow(struct safe_frame *f, size_t *capacity, size_t unit, size_t asked, int has_failed) {
  size_t most = ((size_t) 1 << 28) / unit;
  if (*capacity >= most || asked >= most) {
    if (has_failed) return 0;
    safe_failure(f, "the result is too large");
  }
  *capacity = asked >= 4 * *capacity ? asked + 1 : 4 * *capacity;
  return 1;
}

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

/* Using handles. A handle and its descendants are a tree, with one guard for all their state. */

struct safe_kind {
  const char *name, *parent;
  int is_shared, is_static, refuses_null;
  /* NULL if the handle is static, or only ever lent. */
  void (*close)(uint64_t word);
};

/* What C keeps: bytes, or closures. */
struct safe_kept {
  struct safe_kept *next;
  ocrab_entry entry;
  size_t closures, size;
  _Alignas(8) value contents[];
};

/* What closing gives up. It leaves the handle first, which the GC may then take at any time. */
struct safe_resource {
  struct safe_resource *next;
  void (*close)(uint64_t word);
  uint64_t word;
  void *storage;
  struct safe_kept *kept;
};

struct safe_handle {
  uint64_t word;
  /* If this has no owner, any thread may use the handle at once. */
  struct safe_handle *gate;
  /* The thread whose turn it is, and the only one that the handle serves, if there are such. */
  struct ocrab_thread *owner, *thread;
  const struct safe_kind *kind;
  /* NULL once it is closed. */
  struct safe_resource *resource;
  struct safe_handle *parent, *child, *next, **previous;
  /* The highest of it and its ancestors that is not shared. Calls on all below it take turns. */
  struct safe_handle *turn;
  char *guard;
  /* That of the process, when the turn was taken. */
  long generation;
  int owner_calls, calls, calls_below;
  char is_closing, own_guard;
};

/* That of every handle that is static or lent, and so owns nothing. */
static struct safe_resource safe_nothing;

/* The gate that never opens, and the state of a loan that has ended. */
static struct safe_handle safe_shut = {.gate = &safe_shut, .owner = (void *) &safe_shut, .guard = &safe_shut.own_guard};

/* In OCaml a handle is its state as an int, its parent, and a custom block that frees the state. One
   that is lent has its state on a callback's stack, and then its thread and the loan before it. */
enum { SAFE_OWNED_TAG, SAFE_LENT_TAG };

#define Val_address(address) ((value) (address) + 1)
#define Safe_handle(v) ((struct safe_handle *) (Field(v, 0) - 1))
#define safe_word(v) (Safe_handle(v)->word)

/* Whether a call that keeps the runtime lock may use the handle without acquiring it: in any thread, or in this one. */

SAFE_INLINE int safe_is_free(value v) { return Safe_likely(safe_is_alone() && !Safe_handle(v)->gate->owner); }

SAFE_INLINE int safe_is_idle(value v) {
  struct safe_handle *handle = Safe_handle(v);
  return Safe_likely(safe_is_free(v) || (safe_is_alone() && handle->thread == ocrab_this_thread() && !handle->turn->owner));
}

/* Whether one of a tree serves only another thread. */
SAFE int safe_has_foreign(struct safe_handle *top, struct ocrab_thread *me) {
  for (struct safe_handle *handle = top;;) {
    if (handle->thread && handle->thread != me) return 1;
    if (handle->child) {
      handle = handle->child;
      continue;
    }
    while (handle != top && !handle->next) handle = handle->parent;
    if (handle == top) return 0;
    handle = handle->next;
  }
}

/* Why an open handle cannot be taken now. */
SAFE_INLINE enum safe_answer safe_obstacle(struct safe_use *use, int own_calls, struct ocrab_thread *me) {
  struct safe_handle *handle = use->handle, *turn = handle->turn;
  if (use->is_consumed ? safe_has_foreign(handle, me) : handle->thread && handle->thread != me) return SAFE_FOREIGN;
  if (turn && turn->owner && turn->generation != ocrab_generation()) return SAFE_ORPHANED;
  if (turn && turn->owner && turn->owner != me) return SAFE_WAIT;
  if (use->is_consumed ? handle->calls_below : handle->calls > own_calls && !handle->kind->is_shared) return SAFE_BUSY;
  /* Only another domain, or this very call, can be about to close it. */
  for (struct safe_handle *above = handle; above; above = above->parent)
    if (above->is_closing) return SAFE_CLOSED;
  return SAFE_TAKEN;
}

SAFE_INLINE void safe_count_call(struct safe_handle *handle) {
  struct safe_handle *turn = handle->turn;
  handle->calls++;
  for (struct safe_handle *above = handle; above; above = above->parent) above->calls_below++;
  if (turn && !turn->owner_calls++) turn->owner = ocrab_this_thread(), turn->generation = ocrab_generation();
}

SAFE enum safe_answer safe_take(struct safe_use *use, int own_calls) {
  struct safe_handle *handle = use->handle;
  safe_guard(handle->guard);
  enum safe_answer answer = handle->resource ? safe_obstacle(use, own_calls, ocrab_this_thread()) : SAFE_CLOSED;
  if (!answer) safe_count_call(handle), handle->is_closing = use->is_consumed;
  safe_unguard(handle->guard);
  return answer;
}

SAFE_SMALL void safe_give_back(struct safe_use *uses, int count) {
  while (count--) {
    struct safe_handle *handle = uses[count].handle, *turn = handle->turn;
    safe_guard(handle->guard);
    handle->calls--;
    if (uses[count].is_consumed) handle->is_closing = 0;
    for (struct safe_handle *above = handle; above; above = above->parent) above->calls_below--;
    if (turn && !--turn->owner_calls) turn->owner = NULL;
    safe_unguard(handle->guard);
  }
}

static void safe_release_handles(struct safe_frame *f) { safe_give_back(f->uses, f->use_count); }

SAFE_RAISES void safe_refuse(struct safe_frame *f, enum safe_answer answer) {
  if (answer == SAFE_CLOSED) safe_invalid(f, "the handle is closed");
  safe_failure(f, answer == SAFE_BUSY       ? "the handle is in use"
                  : answer == SAFE_FOREIGN  ? "the handle belongs to another thread"
                  : answer == SAFE_ORPHANED ? "the handle was in use when the process forked"
                                            : "the closure runs in a call that holds its lock");
}

/* Says that the call needs the handle in that root, which is an option if `is_optional`. */
SAFE_SMALL void safe_use(struct safe_frame *f, value *root, int is_optional, int is_consumed) {
  if (is_optional && Is_long(*root)) return;
  if (is_optional) *root = Field(*root, 0);
  struct safe_handle *handle = Safe_handle(*root);
  /* Another domain's stack may be gone by now. */
  if (Tag_val(*root) == SAFE_LENT_TAG && handle != &safe_shut && Field(*root, 1) != Val_address(ocrab_this_thread()))
    safe_refuse(f, SAFE_FOREIGN);
  if (is_consumed && __atomic_load_n(&handle->resource, __ATOMIC_RELAXED) == &safe_nothing) safe_failure(f, "the handle is only lent");
  f->uses[f->use_count++] = (struct safe_use){root, handle, is_consumed};
}

SAFE_INLINE enum safe_answer safe_take_all(struct safe_frame *f) {
  enum safe_answer answer = SAFE_TAKEN;
  int taken = 0, has_locks = f->own_lock || f->shared_lock;
  for (; taken < f->use_count; taken++) {
    int own_calls = 0;
    for (int i = 0; i < taken; i++) own_calls += f->uses[i].handle == f->uses[taken].handle;
    if ((answer = safe_take(&f->uses[taken], own_calls))) break;
  }
  if (!answer && has_locks) answer = safe_take_locks(f);
  if (answer) safe_give_back(f->uses, taken);
  else f->holds |= SAFE_HANDLES | (has_locks ? SAFE_LOCKS : 0);
  return answer;
}

/* Takes the handles that the call needs, a lock for itself and one to share. Either may be NULL. */
SAFE_SLOW void safe_acquire(struct safe_frame *f, struct safe_lock *own, struct safe_lock *shared) {
  f->own_lock = own;
  f->shared_lock = shared;
  enum safe_answer answer;
  for (int attempt = 0; (answer = safe_take_all(f)); attempt += attempt < 100) {
    if (answer != SAFE_WAIT) safe_refuse(f, answer);
    /* They may raise or take the lock themselves, so this call is no waiter meanwhile. */
    safe_run_handlers();
    safe_count_waiter(own, 1);
    safe_sleep(attempt);
    safe_count_waiter(own, -1);
  }
}

/* Does both steps for a call that needs one handle, which it leaves open, and no lock. */
SAFE void safe_acquire_one(struct safe_frame *f, value *root) {
  if (!safe_is_idle(*root)) {
    safe_use(f, root, 0, 0);
    safe_acquire(f, NULL, NULL);
    return;
  }
  f->uses[0] = (struct safe_use){root, Safe_handle(*root), 0};
  f->use_count = 1;
  f->holds |= SAFE_HANDLES;
  safe_count_call(f->uses[0].handle);
}

/* The word of an ancestor. A handle that has been closed still knows them. */
SAFE uint64_t safe_ancestor(value v, int generations) {
  struct safe_handle *handle = Is_block(v) ? Safe_handle(v) : NULL;
  while (handle && generations--) handle = handle->parent;
  return handle && handle->resource ? handle->word : 0;
}

/* What handles own, from their making to their closing. */

/* Closing. */

SAFE void safe_free_kept(void *first) {
  for (struct safe_kept *kept = first, *next; kept; kept = next) {
    next = kept->next;
    for (size_t i = 0; i < kept->closures; i++) caml_remove_generational_global_root(&kept->contents[i]);
    free(kept);
  }
}

SAFE void safe_free_resources(void *first) {
  for (struct safe_resource *resource = first, *next; resource; resource = next) {
    next = resource->next;
    safe_free_kept(resource->kept);
    free(resource->storage);
    free(resource);
  }
}

/* Puts the resources of a tree before a list, each child's before its parent's. */
SAFE struct safe_resource *safe_detach(struct safe_handle *top, struct safe_resource *list) {
  struct safe_resource *first = list, **end = &first;
  for (struct safe_handle *handle = top;; handle = handle->parent) {
    while (handle->child) handle = handle->child;
    if (handle->previous && (*handle->previous = handle->next)) handle->next->previous = handle->previous;
    handle->resource->next = list;
    *end = handle->resource;
    end = &handle->resource->next;
    handle->resource = NULL;
    handle->gate = &safe_shut;
    handle->thread = NULL;
    if (handle == top) return first;
  }
}

/* Closes the descendants of the handles that are consumed, and those too unless the call itself will. */
SAFE void safe_consume(struct safe_frame *f, int closes_all) {
  for (struct safe_use *use = f->uses; use < f->uses + f->use_count; use++) {
    if (!use->is_consumed) continue;
    struct safe_cleanup *cleanup = safe_allocate(f, 1, sizeof *cleanup, 0);
    safe_guard(use->handle->guard);
    struct safe_resource *first = safe_detach(use->handle, NULL);
    safe_unguard(use->handle->guard);
    *cleanup = (struct safe_cleanup){NULL, safe_free_resources, first, 0};
    safe_add_cleanup(f, cleanup);
    if (!first->next && !closes_all) continue;
    safe_unlock_runtime(f);
    for (struct safe_resource *resource = first; resource; resource = resource->next)
      if (resource->close && (resource->next || closes_all)) resource->close(resource->word);
    safe_lock_runtime();
  }
}

/* What the GC runs. It is false if the handle cannot be closed now, so that it must be tried again. */
SAFE value safe_drop(value v) {
  static struct ocrab_import import = {.name = "a finaliser"};
  value roots[] = {Val_unit, v};
  struct safe_handle *handle = Safe_handle(v);
  SAFE_FRAME;
  safe_begin(f, (ocrab_entry) &import, OCRAB_NEVER_BLOCKS);
  safe_root(f, roots, 2);
  safe_use(f, &roots[1], 0, 1);
  safe_guard(handle->guard);
  int is_closed = !handle->resource, is_in_use = !is_closed && handle->turn && handle->turn->owner;
  safe_unguard(handle->guard);
  if (is_closed || is_in_use || safe_take(f->uses, 0)) return safe_finish(f, Val_bool(is_closed));
  f->holds |= SAFE_HANDLES;
  safe_consume(f, 1);
  return safe_finish(f, Val_true);
}

/* Lending. */

SAFE_SMALL value safe_lend(struct safe_frame *f, const struct safe_kind *kind, uint64_t word) {
  struct safe_handle *handle = safe_allocate(f, 1, sizeof *handle, 0);
  handle->word = word;
  handle->gate = &safe_shut;
  handle->thread = ocrab_this_thread();
  handle->kind = kind;
  handle->resource = &safe_nothing;
  handle->turn = handle;
  /* Its descendants outlive it. */
  handle->guard = safe_shut.guard;
  handle->owner = NULL;
  handle->parent = handle->child = NULL;
  handle->owner_calls = handle->calls = handle->calls_below = handle->is_closing = 0;
  value v = safe_small(3, SAFE_LENT_TAG);
  Field(v, 0) = Val_address(handle);
  Field(v, 1) = Val_address(handle->thread);
  Field(v, 2) = *f->lent;
  f->holds |= SAFE_LOANS;
  return *f->lent = v;
}

SAFE_SLOW void safe_close_children(struct safe_handle *handle) {
  while (handle->child) {
    safe_guard(handle->guard);
    struct safe_resource *first = safe_detach(handle->child, NULL);
    safe_unguard(handle->guard);
    for (struct safe_resource *resource = first; resource; resource = resource->next)
      if (resource->close) resource->close(resource->word);
    safe_free_resources(first);
  }
}

/* No call is using them, for they serve only this thread. */
static void safe_end_loans(value *last) {
  for (; Is_block(*last); *last = Field(*last, 2)) {
    struct safe_handle *handle = Safe_handle(*last);
    Field(*last, 0) = Val_address(&safe_shut);
    if (handle->child) safe_close_children(handle);
  }
}

/* Making. */

#define Safe_state(custom) (*(struct safe_handle **) Data_custom_val(custom))

static void safe_free_state(value custom) { free(Safe_state(custom)); }

/* OCaml gets here only if the states are the same. */
static int safe_compare_states(value a, value b) { return 0; }

static struct custom_operations safe_operations = {
    .identifier = SAFE_LIBRARY ".handle", .finalize = safe_free_state, .compare = safe_compare_states};

/* One that C only lends depends on the call's first handle. */
SAFE value safe_parent(struct safe_frame *f, const struct safe_kind *kind) {
  for (struct safe_use *use = f->uses; use < f->uses + f->use_count; use++)
    for (value v = *use->root; Is_block(v); v = Field(v, 1))
      if (Safe_handle(v)->resource && (kind->parent ? !strcmp(Safe_handle(v)->kind->name, kind->parent) : !kind->close && !kind->is_static)) return v;
  return Val_unit;
}

extern value caml_final_register(value function, value v);

/* That of a cell in the list of new handles. No exception has it. */
enum { SAFE_CELL_TAG = 1 };

/* This may raise Out_of_memory, so it waits until the call holds nothing. Gives what ends the list. */
static value safe_watch_handles(value list) {
  for (; Is_block(list) && Tag_val(list) == SAFE_CELL_TAG; list = Field(list, 1)) caml_final_register(SAFE_NAMED("drop"), Field(list, 0));
  return list;
}

SAFE void safe_adopt(struct safe_handle *parent, struct safe_handle *handle) {
  safe_guard(handle->guard);
  if ((handle->next = parent->child)) handle->next->previous = &handle->next;
  *(handle->previous = &parent->child) = handle;
  safe_unguard(handle->guard);
}

/* The storage, if there is any, is the handle's to free. */
SAFE_SLOW value safe_own(struct safe_frame *f, const struct safe_kind *kind, uint64_t word, void **storage) {
  CAMLparam0();
  CAMLlocalN(fields, 3);
  /* What C holds for it is unknown. This much makes the GC look for dropped ones now and then. */
  fields[2] = caml_alloc_custom_mem(&safe_operations, sizeof(void *), 4096);
  struct safe_handle *handle = Safe_state(fields[2]) = malloc(sizeof *handle);
  struct safe_resource *resource = !handle ? NULL : kind->is_static ? &safe_nothing : malloc(sizeof *resource);
  if (!resource) {
    if (kind->close) kind->close(word);
    safe_out_of_memory(f);
  }
  if (!kind->is_static) *resource = (struct safe_resource){NULL, kind->close, word, storage ? *storage : NULL, NULL};
  if (storage) *storage = NULL;
  fields[0] = Val_address(handle);
  fields[1] = safe_parent(f, kind);
  struct safe_handle *parent = Is_block(fields[1]) ? Safe_handle(fields[1]) : NULL;
  *handle = (struct safe_handle){.word = word, .kind = kind, .resource = resource, .parent = parent};
  handle->guard = parent ? parent->guard : &handle->own_guard;
  handle->thread = f->flags & SAFE_ONE_THREAD ? ocrab_this_thread() : parent ? parent->thread : NULL;
  handle->turn = parent && parent->turn ? parent->turn : kind->is_shared && !handle->thread ? NULL : handle;
  handle->gate = handle->thread ? &safe_shut : handle->turn ?: handle;
  if (parent) safe_adopt(parent, handle);
  fields[0] = safe_block(SAFE_OWNED_TAG, fields, 3);
  if (kind->is_static) CAMLreturn(fields[0]);
  value *made = f->call.roots.tables[0];
  fields[1] = *made;
  *made = safe_block(SAFE_CELL_TAG, fields, 2);
  f->holds |= SAFE_MADE;
  CAMLreturn(fields[0]);
}

SAFE_INLINE value safe_new_handle(struct safe_frame *f, const struct safe_kind *kind, uint64_t word, void **storage) {
  if (!word && kind->refuses_null) safe_failure(f, "C gave NULL");
  return f->flags & SAFE_LENDS ? safe_lend(f, kind, word) : safe_own(f, kind, word, storage);
}

/* The place of the pointer to a handle's struct, which is freed unless a handle takes it. */
SAFE void **safe_storage(struct safe_frame *f, size_t size) {
  struct safe_cleanup *cleanup = safe_allocate(f, 1, sizeof *cleanup, 0);
  *cleanup = (struct safe_cleanup){NULL, free, calloc(1, size ?: 1), 0};
  if (!cleanup->address) safe_out_of_memory(f);
  safe_add_cleanup(f, cleanup);
  return &cleanup->address;
}

SAFE void safe_close_word(void *handle) {
  struct safe_resource *resource = handle;
  resource->close(resource->word);
}

/* Closes, when the call ends, what it made although it failed. */
SAFE void safe_discard(struct safe_frame *f, const struct safe_kind *kind, uint64_t word) {
  if (!word) return;
  struct safe_cleanup *cleanup = safe_allocate(f, 1, sizeof *cleanup + sizeof(struct safe_resource), 0);
  *(struct safe_resource *) (cleanup + 1) = (struct safe_resource){.close = kind->close, .word = word};
  *cleanup = (struct safe_cleanup){NULL, safe_close_word, cleanup + 1, 0};
  safe_add_cleanup(f, cleanup);
}

/* What C keeps. */

SAFE struct safe_kept *safe_new_kept(struct safe_frame *f, size_t size) {
  struct safe_kept *kept = calloc(1, sizeof *kept + size + 1);
  if (!kept) safe_out_of_memory(f);
  kept->entry = f->entry;
  kept->size = size;
  return kept;
}

/* Gives it to the call's first handle or its nearest ancestor that is ever closed, or else to the process.
   Bytes that are there already serve again. */
SAFE struct safe_kept *safe_keep(struct safe_frame *f, struct safe_kept *kept) {
  static struct safe_kept *for_ever;
  static char guard_for_ever;
  struct safe_handle *handle = f->use_count ? f->uses->handle : NULL;
  while (handle && !(handle->resource && handle->resource->close)) handle = handle->parent;
  struct safe_kept **list = handle ? &handle->resource->kept : &for_ever, *same = NULL;
  char *guard = handle ? handle->guard : &guard_for_ever;
  safe_guard(guard);
  int looks = kept->closures ? 0 : 16;
  for (struct safe_kept *other = *list; other && !same && looks--; other = other->next)
    if (!other->closures && other->size == kept->size && !memcmp(other->contents, kept->contents, kept->size)) same = other;
  if (!same) kept->next = *list, *list = kept;
  safe_unguard(guard);
  if (same) free(kept);
  return same ?: kept;
}

SAFE void *safe_kept_bytes(struct safe_frame *f, const void *bytes, const size_t *size) {
  if (!bytes) return NULL;
  struct safe_kept *kept = safe_new_kept(f, *size);
  memcpy(kept->contents, bytes, *size);
  return safe_keep(f, kept)->contents;
}

/* Callbacks. Their user data is a struct safe_kept, which holds the closures of one call. */

SAFE void *safe_closures(struct safe_frame *f, int is_kept, size_t count, const value *closures) {
  struct safe_cleanup *cleanup = safe_allocate(f, 1, sizeof *cleanup, 0);
  struct safe_kept *kept = safe_new_kept(f, count * sizeof(value));
  for (; kept->closures < count; kept->closures++) {
    kept->contents[kept->closures] = closures[kept->closures];
    caml_register_generational_global_root(&kept->contents[kept->closures]);
  }
  ocrab_expect_callbacks();
  if (is_kept) return safe_keep(f, kept);
  *cleanup = (struct safe_cleanup){NULL, safe_free_kept, kept, 0};
  safe_add_cleanup(f, cleanup);
  return kept;
}

/* Conversions may raise, which must not unwind C, so OCaml asks for them. */
struct safe_callback {
  /* Gives a block of the closure's arguments, from the addresses of C's. */
  safe_reader *read;
  /* Takes the same addresses, of which the last is that of C's result. */
  safe_writer *write;
  void **arguments;
  struct safe_kept *kept;
  value *closure;
  struct safe_frame frame;
};

#define Safe_callback(v) ((struct safe_callback *) ((v) - 1))

SAFE value safe_callback_closure(value callback) { return *Safe_callback(callback)->closure; }

SAFE value safe_callback_arguments(value v) {
  struct safe_callback *callback = Safe_callback(v);
  return callback->read(&callback->frame, callback->arguments);
}

SAFE value safe_callback_result(value v, value result) {
  struct safe_callback *callback = Safe_callback(v);
  callback->write(&callback->frame, callback->arguments, result);
  return Val_unit;
}

/* A copy of the text that a closure returns, which lasts as long as the closure does. */
SAFE void *safe_returned_text(struct safe_frame *f, value v) {
  struct safe_kept *closures = ((struct safe_callback *) ((char *) f - offsetof(struct safe_callback, frame)))->kept;
  struct safe_kept *text = safe_new_kept(f, caml_string_length(safe_checked_text(f, v)));
  text->next = __atomic_exchange_n(&closures->next, text, __ATOMIC_RELAXED);
  return memcpy(text->contents, String_val(v), text->size);
}

/* Copies the bytes that a closure returns into C's buffer, and gives their number. */
SAFE size_t safe_returned_data(struct safe_frame *f, void *buffer, size_t room, value v) {
  size_t length = caml_string_length(v);
  if (length > room) safe_invalid(f, "the closure's result is too long");
  if (length) memcpy(buffer, String_val(v), length);
  return length;
}

SAFE_INLINE enum ocrab_loan safe_borrow_lock(struct ocrab_thread *thread) {
#if OCAML_VERSION_MAJOR < 5
  /* The call that waits will look for masked signals when it returns. */
  if (thread->call && thread->call->released) return caml_leave_blocking_section_hook(), OCRAB_BORROWED;
#endif
  return ocrab_borrow_lock(thread);
}

SAFE void safe_call_closure(void *context, int index, safe_reader *read, safe_writer *write, void **arguments) {
  int error = errno;
  struct ocrab_thread *thread = ocrab_this_thread();
  struct ocrab_call *call = thread->call;
  enum ocrab_loan loan = safe_borrow_lock(thread);
  thread->call = NULL;
  thread->closures++;
  {
    CAMLparam0();
    CAMLlocal1(lent);
    struct safe_callback callback;
    callback.read = read;
    callback.write = write;
    callback.arguments = arguments;
    callback.kept = context;
    callback.closure = &callback.kept->contents[index];
    safe_begin(&callback.frame, callback.kept->entry, OCRAB_NEVER_BLOCKS | SAFE_LENDS);
    callback.frame.lent = &lent;
    static const value *runners;
    if (!__atomic_load_n(&runners, __ATOMIC_RELAXED)) __atomic_store_n(&runners, &SAFE_NAMED("runners"), __ATOMIC_RELAXED);
    value outcome = ocrab_call_ocaml(Field(*runners, write != NULL), Val_address(&callback));
    if (Is_exception_result(outcome)) {
      if (!call) ocrab_call_ocaml(SAFE_NAMED("report"), Extract_exception(outcome));
      else if (Is_long(*call->roots.tables[0])) *call->roots.tables[0] = Extract_exception(outcome);
    }
    safe_end_loans(&lent);
    if (callback.frame.holds & SAFE_CLEANUPS) safe_release(&callback.frame);
    CAMLdrop;
  }
  thread->closures--;
  ocrab_return_lock(loan);
  __atomic_store_n(&thread->call, call, __ATOMIC_RELEASE);
  errno = error;
}
