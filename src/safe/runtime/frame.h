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
