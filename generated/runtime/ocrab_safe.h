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

#ifdef _WIN32
CAMLextern void *caml_globalsym(const char *name);
#endif

void *ocrab_find_symbol(const char *symbol, const char *version);

#endif

#define SAFE_LIBRARY "ocrab.libc_safe"

/* One call of the safe layer, and all that it holds. Whatever raises gives that back first.

   A stub roots its arguments, acquires its handles, converts its inputs, calls C between
   safe_enter and safe_leave, converts its outputs, and returns through safe_finish. Converting
   inputs allocates nothing in OCaml's heap. Everything here is static: each library has its own. */

#include <stdlib.h>

#include <caml/bigarray.h>
#include <caml/custom.h>
#include <caml/signals.h>
#if OCAML_VERSION_MAJOR >= 5
#include <caml/domain.h>
#endif

#define SAFE static __attribute__((unused))
#define SAFE_INLINE static inline __attribute__((always_inline, unused))
#define SAFE_RAISES static __attribute__((unused, noreturn, cold))

/* The object of that type at an offset, however it is aligned. */
#define SAFE_AT(type, base, offset) \
  (((struct __attribute__((packed, may_alias)) { __typeof__(type) object; } *) ((char *) (base) + (offset)))->object)

#define SAFE_ALIGNMENT 16
#define SAFE_LOCAL(name, size) _Alignas(SAFE_ALIGNMENT) char name[size] = {0}

/* Besides the flags of ocrab_import.h: pointers into OCaml's heap would not stay valid for long enough. */
enum { SAFE_COPIES = 1 << 16 };

enum { SAFE_ROOTS = 1, SAFE_CLEANUPS = 2, SAFE_HANDLES = 4, SAFE_LOCK = 8 };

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
  unsigned flags, holds;
  size_t used;
  const char *path;
  /* The rest is set only once `holds` says so. */
  struct safe_cleanup *cleanups;
  int use_count;
  struct safe_use uses[8];
  long *lock;
  /* In a callback: the root of the list of handles that it has lent to its closure. */
  value *lent;
  struct ocrab_call call;
  _Alignas(SAFE_ALIGNMENT) char arena[3584];
};

#define SAFE_FRAME(entry, flags)       \
  struct safe_frame frame, *f = &frame; \
  safe_begin(f, entry, flags)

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
SAFE_INLINE int safe_is_direct(struct safe_frame *f) { return safe_keeps_lock(f) && !(f->flags & SAFE_COPIES); }

static void safe_release_handles(struct safe_frame *f);

SAFE void safe_release(struct safe_frame *f) {
  if (f->holds & SAFE_ROOTS) Caml_state_field(local_roots) = f->call.roots.next;
  if (f->holds & SAFE_CLEANUPS)
    for (struct safe_cleanup *cleanup = f->cleanups, *next; cleanup; cleanup = next) {
      next = cleanup->next;
      cleanup->free(cleanup->address);
    }
  if (f->holds & SAFE_HANDLES) safe_release_handles(f);
  if (f->holds & SAFE_LOCK) __atomic_store_n(f->lock, 0, __ATOMIC_RELEASE);
  f->holds = 0;
}

SAFE value safe_finish_slowly(struct safe_frame *f, value result) {
  if (f->holds == SAFE_ROOTS) Caml_state_field(local_roots) = f->call.roots.next;
  else safe_release(f);
  if (!(f->flags & OCRAB_SIGNALS)) return result;
  CAMLparam1(result);
  ocrab_run_signal_handlers();
  CAMLreturn(result);
}

SAFE_INLINE value safe_finish(struct safe_frame *f, value result) {
  return f->holds ? safe_finish_slowly(f, result) : result;
}

/* Failures. */

#define SAFE_NAMED(name) (*caml_named_value(SAFE_LIBRARY "." name))
#define Safe_name(f) (Ocrab_import((f)->entry)->name)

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

SAFE void *safe_allocate(struct safe_frame *f, size_t count, size_t unit, int is_zeroed) {
  size_t size;
  if (__builtin_mul_overflow(count, unit, &size) || size > SIZE_MAX / 2) safe_out_of_memory(f);
  if (size < sizeof f->arena - f->used) {
    char *memory = f->arena + f->used;
    f->used += (size + SAFE_ALIGNMENT - 1) & -SAFE_ALIGNMENT;
    return is_zeroed ? memset(memory, 0, size) : memory;
  }
  size_t whole = size + sizeof(struct safe_cleanup) + SAFE_ALIGNMENT;
  char *block = is_zeroed ? calloc(1, whole) : malloc(whole);
  if (!block) safe_out_of_memory(f);
  struct safe_cleanup *cleanup = (void *) (block + (-(uintptr_t) block & (SAFE_ALIGNMENT - 1)));
  *cleanup = (struct safe_cleanup){NULL, free, block, size};
  safe_add_cleanup(f, cleanup);
  return cleanup + 1;
}

/* With room for one more element, so that whatever C writes in it has an end. */
SAFE void *safe_zeroed(struct safe_frame *f, size_t count, size_t unit) { return safe_allocate(f, count + 1, unit, 1); }

/* How many bytes there are from this address on, if it is in the call's own memory. */
SAFE size_t safe_room(struct safe_frame *f, const void *address) {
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

SAFE void *safe_find(struct safe_frame *f, struct ocrab_import *import) {
  void *address = safe_look_up(import);
  if (address) return address;
  safe_release(f);
  caml_raise_with_string(SAFE_NAMED("Unavailable"), import->name);
}

SAFE_INLINE void *safe_callee(struct safe_frame *f) {
  return __atomic_load_n(&Ocrab_import(f->entry)->address, __ATOMIC_RELAXED) ?: safe_find(f, Ocrab_import(f->entry));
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

/* The first root is for a callback's exception. Handlers of signals run now, while nothing is held. */
SAFE void safe_root(struct safe_frame *f, value *roots, int count) {
  f->call.roots.next = Caml_state_field(local_roots);
  f->call.roots.ntables = 1;
  f->call.roots.nitems = count;
  f->call.roots.tables[0] = roots;
  Caml_state_field(local_roots) = &f->call.roots;
  f->holds = SAFE_ROOTS;
  f->use_count = 0;
  f->lent = NULL;
  if (f->flags & (OCRAB_UNWINDS | OCRAB_SIGNALS | OCRAB_FORKS)) {
    f->call.name = Safe_name(f);
    if (f->flags & OCRAB_UNWINDS && ocrab_this_thread()->closures) safe_failure(f, "it may unwind the stack, so a closure cannot call it");
    if (f->flags & OCRAB_SIGNALS) ocrab_flush_signals();
    if (f->flags & OCRAB_FORKS) ocrab_before_fork(&f->call);
  }
  if (!safe_keeps_lock(f)) safe_run_handlers();
}

SAFE_INLINE void safe_unlock_runtime(struct safe_frame *f) {
  f->call.released = 1;
  caml_enter_blocking_section_no_pending();
  __atomic_store_n(&ocrab_this_thread()->call, &f->call, __ATOMIC_RELEASE);
}

SAFE_INLINE void safe_lock_runtime(void) {
  caml_leave_blocking_section();
  ocrab_this_thread()->call = NULL;
}

SAFE void safe_enter(struct safe_frame *f) {
  if (!safe_keeps_lock(f)) safe_unlock_runtime(f);
}

/* Leaves errno as C left it. */
SAFE void safe_leave(struct safe_frame *f) {
  if (safe_keeps_lock(f)) return;
  safe_lock_runtime();
  if (Is_block(*f->call.roots.tables[0])) safe_raise(f, *f->call.roots.tables[0]);
}

SAFE void safe_forked(struct safe_frame *f, int64_t result) {
  int error = errno;
  ocrab_after_fork(&f->call, result);
  errno = error;
}

/* What C reports. */

#if OCAML_VERSION_MAJOR < 5
#define caml_unix_error_of_code unix_error_of_code
#define caml_unix_code_of_unix_error code_of_unix_error
#endif

extern value caml_unix_error_of_code(int code);
extern int caml_unix_code_of_unix_error(value error);

SAFE_RAISES void safe_raise_with(struct safe_frame *f, const value *exception, value *fields) {
  value raised = caml_alloc_small(4, 0);
  Field(raised, 0) = *exception;
  for (int i = 0; i < 3; i++) Field(raised, i + 1) = fields[i];
  safe_raise(f, raised);
}

SAFE_RAISES void safe_unix_error(struct safe_frame *f, int code) {
  const char *path = f->path ?: "";
  /* It may be in OCaml's heap. */
  if (safe_is_direct(f)) path = strcpy(safe_zeroed(f, strlen(path), 1), path);
  CAMLparam0();
  CAMLlocalN(fields, 3);
  fields[0] = caml_unix_error_of_code(code);
  fields[1] = caml_copy_string(Safe_name(f));
  fields[2] = caml_copy_string(path);
  safe_raise_with(f, &SAFE_NAMED("Unix_error"), fields);
  CAMLnoreturn;
}

SAFE_RAISES void safe_error(struct safe_frame *f, intnat code, const char *message) {
  CAMLparam0();
  CAMLlocalN(fields, 3);
  fields[0] = caml_copy_string(Safe_name(f));
  fields[1] = Val_long(code);
  fields[2] = caml_copy_string(message ?: "");
  safe_raise_with(f, &SAFE_NAMED("Error"), fields);
  CAMLnoreturn;
}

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

#define Safe_bits_val(v) (Is_long(v) ? (int64_t) Long_val(v) : Int64_val(v))

SAFE value safe_bits(int64_t bits) { return bits < Min_long || bits > Max_long ? caml_copy_int64(bits) : Val_long(bits); }

SAFE uint16_t safe_network(uint16_t n) { return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? n : __builtin_bswap16(n); }

SAFE int safe_errno(struct safe_frame *f, value error) {
  return Is_block(error) ? safe_fit(f, Long_val(Field(error, 0)), INT32_MIN, INT32_MAX) : caml_unix_code_of_unix_error(error);
}

SAFE value safe_minus_errno(value result) { return caml_unix_error_of_code(-Long_val(result)); }

/* A number of elements from C, as far as there is room for them. */
SAFE_INLINE size_t safe_count(int64_t length, size_t unit, size_t most) {
  return length < 0 ? 0 : (uint64_t) length / unit > most ? most : (uint64_t) length / unit;
}

SAFE_INLINE uint64_t safe_length(struct safe_frame *f, size_t count, size_t unit, uint64_t most) {
  if (count > most / unit) safe_invalid(f, "a buffer is too long");
  return (uint64_t) count * unit;
}

/* Blocks. */

SAFE value safe_block(tag_t tag, const value *rooted, int count) {
  value block = caml_alloc_small(count, tag);
  for (int i = 0; i < count; i++) Field(block, i) = rooted[i];
  return block;
}

SAFE value safe_wrap(tag_t tag, value v) {
  CAMLparam1(v);
  CAMLreturn(safe_block(tag, &v, 1));
}

#define safe_some(v) safe_wrap(0, v)

/* A result that is no int, as the form of the call has it. */
SAFE value safe_outcome(struct safe_frame *f, value v) { return safe_is_nonblocking(f) ? safe_wrap(0, v) : v; }

#define SAFE_RECORD(count) \
  CAMLparam0();            \
  CAMLlocal1(record);      \
  record = caml_alloc_tuple(count)

SAFE void safe_set(value *record, size_t index, value v) { Store_field(*record, index, v); }

/* OCaml keeps a record of floats without their boxes. */
SAFE value safe_unboxed(value boxed) {
  CAMLparam1(boxed);
  value record = caml_alloc(Wosize_val(boxed) * Double_wosize, Double_array_tag);
  for (mlsize_t i = 0; i < Wosize_val(boxed); i++) Store_double_flat_field(record, i, Double_val(Field(boxed, i)));
  CAMLreturn(record);
}

/* A record of numbers is one allocation, which is then cut into its blocks, as ocamlopt would do. */

#define SAFE_INT64_WORDS (2 + 8 / sizeof(value))
#define SAFE_YOUNG_RECORD(count, boxes)                                                               \
  value *young = (value *) Hp_val(caml_alloc_small((count) + (boxes) * SAFE_INT64_WORDS, Abstract_tag)); \
  value record = safe_young(&young, count, 0)

SAFE_INLINE value safe_young(value **young, mlsize_t words, tag_t tag) {
  value *header = *young;
  *header = (words << 10) + tag;
  *young = header + 1 + words;
  return (value) (header + 1);
}

SAFE_INLINE value safe_young_int64(value **young, int64_t n) {
  value box = safe_young(young, SAFE_INT64_WORDS - 1, Custom_tag);
  SAFE_AT(const void *, box, 0) = &caml_int64_ops;
  SAFE_AT(int64_t, box, sizeof(value)) = n;
  return box;
}

SAFE value safe_young_bits(value **young, int64_t bits) {
  return bits < Min_long || bits > Max_long ? safe_young_int64(young, bits) : Val_long(bits);
}

/* Into C. Each tells a number of elements through `count`, unless that is NULL. */

SAFE void *safe_indirect(struct safe_frame *f, size_t size, safe_writer *write, value v) {
  void *place = safe_allocate(f, 1, size, 1);
  write(f, place, v);
  return place;
}

/* A copy has at least `least` bytes, and is aligned for any type. */
SAFE void *safe_data(struct safe_frame *f, value v, size_t least, size_t *count) {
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

SAFE const void *safe_present(struct safe_frame *f, const void *address) {
  if (!address) safe_failure(f, "C gave NULL");
  return address;
}

SAFE value safe_read_data(struct safe_frame *f, const void *place, size_t count) {
  size_t room = safe_room(f, place);
  if (count > room) count = room;
  if (count >= Bsize_wsize(Max_wosize)) safe_failure(f, "the result is too large");
  return caml_alloc_initialized_string(count, count ? safe_present(f, place) : "");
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
  cell[1] = container == SAFE_LIST ? Val_emptylist : caml_alloc(count, 0);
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

/* Handles, and the locks of functions with static memory.

   A handle and its descendants are a tree, whose root has the guard for all their state. That is
   held only for a few instructions, and with the runtime lock. Nobody waits for anything while
   holding something else: a call takes all that it needs, or gives it back and sleeps. */

#ifdef _WIN32
__declspec(dllimport) void __stdcall Sleep(unsigned long);
#else
#include <time.h>
#endif

struct safe_kind {
  const char *name, *parent;
  int is_shared;
  /* NULL if the handle is only ever lent. */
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
  const struct safe_kind *kind;
  /* NULL once it is closed. */
  struct safe_resource *resource;
  struct safe_handle *root, *parent, *child, *next, **previous;
  /* The highest of it and its ancestors that is not shared. Calls on all below it take turns. */
  struct safe_handle *turn;
  void *owner;
  int owner_calls, calls, calls_below, is_closing;
  char guard;
};

/* In OCaml it is a pair: a custom block, and its parent. */
#define Safe_state(custom) (*(struct safe_handle **) Data_custom_val(custom))
#define Safe_handle(v) Safe_state(Field(v, 0))

SAFE_INLINE void safe_guard(char *guard) {
#if OCAML_VERSION_MAJOR >= 5
  if (!caml_domain_alone())
    while (__atomic_test_and_set(guard, __ATOMIC_ACQUIRE)) {}
#endif
}

SAFE_INLINE void safe_unguard(char *guard) { __atomic_clear(guard, __ATOMIC_RELEASE); }

SAFE void safe_sleep(int attempt) {
  caml_enter_blocking_section_no_pending();
#ifdef _WIN32
  Sleep(attempt > 0);
#else
  nanosleep(&(struct timespec){0, 1000 << (attempt < 10 ? attempt : 10)}, NULL);
#endif
  caml_leave_blocking_section();
}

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

/* Using. */

enum safe_answer { SAFE_TAKEN, SAFE_WAIT, SAFE_CLOSED, SAFE_BUSY };

SAFE enum safe_answer safe_take(struct safe_use *use, int own_calls) {
  struct safe_handle *handle = use->handle, *turn = handle->turn;
  void *me = ocrab_this_thread();
  enum safe_answer answer = SAFE_TAKEN;
  safe_guard(&handle->root->guard);
  if (!handle->resource) answer = SAFE_CLOSED;
  else if (turn && turn->owner && turn->owner != me) answer = SAFE_WAIT;
  else if (use->is_consumed ? handle->calls_below : !handle->kind->is_shared && handle->calls > own_calls) answer = SAFE_BUSY;
  for (struct safe_handle *above = handle; above && !answer; above = above->parent)
    if (above->is_closing) answer = SAFE_CLOSED;
  if (!answer) {
    handle->calls++;
    handle->is_closing = use->is_consumed;
    for (struct safe_handle *above = handle; above; above = above->parent) above->calls_below++;
    if (turn) turn->owner = me, turn->owner_calls++;
  }
  safe_unguard(&handle->root->guard);
  return answer;
}

SAFE void safe_give_back(struct safe_use *uses, int count) {
  while (count--) {
    struct safe_handle *handle = uses[count].handle, *turn = handle->turn;
    safe_guard(&handle->root->guard);
    handle->calls--;
    if (uses[count].is_consumed) handle->is_closing = 0;
    for (struct safe_handle *above = handle; above; above = above->parent) above->calls_below--;
    if (turn && !--turn->owner_calls) turn->owner = NULL;
    safe_unguard(&handle->root->guard);
  }
}

static void safe_release_handles(struct safe_frame *f) { safe_give_back(f->uses, f->use_count); }

/* Says that the call needs the handle in that root, which is an option if `is_optional`. */
SAFE void safe_use(struct safe_frame *f, value *root, int is_optional, int is_consumed) {
  if (is_optional && Is_long(*root)) return;
  if (is_optional) *root = Field(*root, 0);
  f->uses[f->use_count++] = (struct safe_use){root, Safe_handle(*root), is_consumed};
}

/* A lock holds the generation of the process, so that a child does not wait for its parent's thread. */
SAFE int safe_try_lock(long *lock) {
  long generation = ocrab_generation();
  return __atomic_exchange_n(lock, generation, __ATOMIC_ACQUIRE) != generation;
}

SAFE void safe_acquire(struct safe_frame *f, long *lock) {
  for (int attempt = 0;; attempt += attempt < 100) {
    enum safe_answer answer = SAFE_TAKEN;
    int taken = 0;
    for (; taken < f->use_count; taken++) {
      int own_calls = 0;
      for (int i = 0; i < taken; i++) own_calls += f->uses[i].handle == f->uses[taken].handle;
      if ((answer = safe_take(&f->uses[taken], own_calls))) break;
    }
    if (!answer && (!lock || safe_try_lock(lock))) break;
    safe_give_back(f->uses, taken);
    if (answer == SAFE_CLOSED) safe_invalid(f, "the handle is closed");
    if (answer == SAFE_BUSY) safe_failure(f, "the handle is in use");
    safe_sleep(attempt);
    safe_run_handlers();
  }
  f->lock = lock;
  f->holds |= SAFE_HANDLES | (lock ? SAFE_LOCK : 0);
}

#define safe_word(v) (Safe_handle(v)->resource->word)

/* The word of an ancestor. A handle that has been closed still knows them. */
SAFE uint64_t safe_ancestor(value v, int generations) {
  struct safe_handle *handle = Is_block(v) ? Safe_handle(v) : NULL;
  while (handle && generations--) handle = handle->parent;
  return handle && handle->resource ? handle->resource->word : 0;
}

/* Closing. */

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
    if (handle == top) return first;
  }
}

/* Closes the descendants of the handles that are consumed, and those too unless the call itself will. */
SAFE void safe_consume(struct safe_frame *f, int closes_all) {
  for (struct safe_use *use = f->uses; use < f->uses + f->use_count; use++) {
    if (!use->is_consumed) continue;
    struct safe_cleanup *cleanup = safe_allocate(f, 1, sizeof *cleanup, 0);
    safe_guard(&use->handle->root->guard);
    struct safe_resource *first = safe_detach(use->handle, NULL);
    safe_unguard(&use->handle->root->guard);
    *cleanup = (struct safe_cleanup){NULL, safe_free_resources, first, 0};
    safe_add_cleanup(f, cleanup);
    if (!first->next && !closes_all) continue;
    safe_unlock_runtime(f);
    for (struct safe_resource *resource = first; resource; resource = resource->next)
      if (resource->close && (resource->next || closes_all)) resource->close(resource->word);
    safe_lock_runtime();
  }
}

/* What the GC runs. It is false if a call is using the handle's tree, so that it must be tried again. */
SAFE value safe_drop(value handle) {
  static struct ocrab_import import = {.name = "a finaliser"};
  value roots[] = {Val_unit, handle};
  SAFE_FRAME((ocrab_entry) &import, OCRAB_NEVER_BLOCKS);
  safe_root(f, roots, 2);
  safe_use(f, &roots[1], 0, 1);
  struct safe_handle *turn = f->uses->handle->turn;
  enum safe_answer answer = turn && turn->owner == ocrab_this_thread() ? SAFE_BUSY : safe_take(f->uses, 0);
  if (answer) return safe_finish(f, Val_bool(!__atomic_load_n(&f->uses->handle->resource, __ATOMIC_RELAXED)));
  f->holds |= SAFE_HANDLES;
  safe_consume(f, 1);
  return safe_finish(f, Val_true);
}

/* Making. */

static void safe_free_state(value custom) { free(Safe_state(custom)); }
static int safe_compare_states(value a, value b) { return (Safe_state(a) > Safe_state(b)) - (Safe_state(a) < Safe_state(b)); }
static intnat safe_hash_state(value custom) { return (intnat) Safe_state(custom) >> 4; }

static struct custom_operations safe_operations = {
    .identifier = SAFE_LIBRARY ".handle", .finalize = safe_free_state, .compare = safe_compare_states, .hash = safe_hash_state};

/* One that is only lent depends on the call's first handle. */
SAFE value safe_parent(struct safe_frame *f, const struct safe_kind *kind) {
  for (struct safe_use *use = f->uses; use < f->uses + f->use_count; use++)
    for (value v = *use->root; Is_block(v); v = Field(v, 1))
      if (Safe_handle(v)->resource && (kind->parent ? !strcmp(Safe_handle(v)->kind->name, kind->parent) : !kind->close)) return v;
  return Val_unit;
}

extern value caml_final_register(value function, value v);

/* The storage, if there is any, is the handle's to free. */
SAFE value safe_new_handle(struct safe_frame *f, const struct safe_kind *kind, uint64_t word, void **storage) {
  CAMLparam0();
  CAMLlocalN(pair, 2);
  /* What C holds for it is unknown. This much makes the GC look for dropped ones now and then. */
  pair[0] = caml_alloc_custom_mem(&safe_operations, sizeof(void *), f->lent ? 0 : 4096);
  struct safe_handle *handle = Safe_state(pair[0]) = calloc(1, sizeof *handle);
  struct safe_resource *resource = malloc(sizeof *resource);
  if (!handle || !resource) {
    free(resource);
    if (kind->close && !f->lent) kind->close(word);
    safe_out_of_memory(f);
  }
  *resource = (struct safe_resource){NULL, f->lent ? NULL : kind->close, word, storage ? *storage : NULL, NULL};
  if (storage) *storage = NULL;
  pair[1] = safe_parent(f, kind);
  struct safe_handle *parent = Is_block(pair[1]) ? Safe_handle(pair[1]) : NULL;
  *handle = (struct safe_handle){kind, resource, parent ? parent->root : handle, parent};
  handle->turn = parent && parent->turn ? parent->turn : kind->is_shared ? NULL : handle;
  if (parent) {
    safe_guard(&handle->root->guard);
    if ((handle->next = parent->child)) handle->next->previous = &handle->next;
    *(handle->previous = &parent->child) = handle;
    safe_unguard(&handle->root->guard);
  }
  pair[0] = safe_block(0, pair, 2);
  if (f->lent) {
    pair[1] = *f->lent;
    *f->lent = safe_block(0, pair, 2);
  } else {
    caml_final_register(SAFE_NAMED("drop"), pair[0]);
  }
  CAMLreturn(pair[0]);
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

/* Gives it to the call's first handle, or to the process. Bytes that are there already serve again. */
SAFE struct safe_kept *safe_keep(struct safe_frame *f, struct safe_kept *kept) {
  static struct safe_kept *for_ever;
  static char guard_for_ever;
  struct safe_handle *handle = f->use_count ? f->uses->handle : NULL;
  struct safe_kept **list = handle ? &handle->resource->kept : &for_ever, *same = NULL;
  char *guard = handle ? &handle->root->guard : &guard_for_ever;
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
  ocrab_entry entry;
  value *lent;
  /* Gives a block of the closure's arguments, from the addresses of C's. */
  safe_reader *read;
  void **arguments;
  safe_writer *write;
  void *result;
  value *closure;
};

#define Safe_callback(v) ((struct safe_callback *) ((v) - 1))

SAFE value safe_callback_closure(value callback) { return *Safe_callback(callback)->closure; }

SAFE value safe_callback_arguments(value v) {
  struct safe_callback *callback = Safe_callback(v);
  value roots[] = {Val_unit};
  SAFE_FRAME(callback->entry & ~(ocrab_entry) 3, OCRAB_NEVER_BLOCKS);
  safe_root(f, roots, 1);
  f->lent = callback->lent;
  return safe_finish(f, callback->read(f, callback->arguments));
}

SAFE value safe_callback_result(value v, value result) {
  struct safe_callback *callback = Safe_callback(v);
  SAFE_FRAME(callback->entry, OCRAB_NEVER_BLOCKS);
  if (callback->write) callback->write(f, callback->result, result);
  return Val_unit;
}

/* Ends a loan, once no other thread is using the handle. What was made from it is closed. */
SAFE void safe_expire(struct safe_handle *handle) {
  for (int attempt = 0;; attempt += attempt < 100) {
    safe_guard(&handle->guard);
    int is_idle = !handle->calls_below;
    struct safe_resource *first = is_idle && handle->resource ? safe_detach(handle, NULL) : NULL;
    safe_unguard(&handle->guard);
    for (struct safe_resource *resource = first; resource; resource = resource->next)
      if (resource->close) resource->close(resource->word);
    safe_free_resources(first);
    if (is_idle) return;
    safe_sleep(attempt);
  }
}

SAFE void safe_call_closure(void *context, int index, safe_reader *read, void **arguments, safe_writer *write, void *result) {
  int error = errno;
  struct safe_kept *kept = context;
  struct ocrab_thread *thread = ocrab_this_thread();
  struct ocrab_call *call = thread->call;
  enum ocrab_loan loan = ocrab_borrow_lock(thread);
  thread->call = NULL;
  thread->closures++;
  {
    CAMLparam0();
    CAMLlocal1(lent);
    struct safe_callback callback = {kept->entry, &lent, read, arguments, write, result, &kept->contents[index]};
    static const value *run;
    if (!__atomic_load_n(&run, __ATOMIC_RELAXED)) __atomic_store_n(&run, &SAFE_NAMED("run"), __ATOMIC_RELAXED);
    value outcome = ocrab_call_ocaml(*run, (value) &callback + 1);
    if (Is_exception_result(outcome)) {
      if (!call) ocrab_call_ocaml(SAFE_NAMED("report"), Extract_exception(outcome));
      else if (Is_long(*call->roots.tables[0])) *call->roots.tables[0] = Extract_exception(outcome);
    }
    for (; Is_block(lent); lent = Field(lent, 1)) safe_expire(Safe_handle(Field(lent, 0)));
    CAMLdrop;
  }
  thread->closures--;
  ocrab_return_lock(loan);
  __atomic_store_n(&thread->call, call, __ATOMIC_RELEASE);
  errno = error;
}
