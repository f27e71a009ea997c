/* No other version of the runtime has these names. */

#define OCRAB_NAME "ocrab2."
#define __attribute__ __attribute__
#define ocrab_address ocrab2_address
#define ocrab_adopt ocrab2_adopt
#define ocrab_after_fork ocrab2_after_fork
#define ocrab_allocate ocrab2_allocate
#define ocrab_allocate_block ocrab2_allocate_block
#define ocrab_arrange ocrab2_arrange
#define ocrab_atomic ocrab2_atomic
#define ocrab_atomic_boxed ocrab2_atomic_boxed
#define ocrab_attach ocrab2_attach
#define ocrab_before_fork ocrab2_before_fork
#define ocrab_borrow_lock ocrab2_borrow_lock
#define ocrab_bytes_from ocrab2_bytes_from
#define ocrab_bytes_val ocrab2_bytes_val
#define ocrab_call_ocaml ocrab2_call_ocaml
#define ocrab_callback ocrab2_callback
#define ocrab_can_touch ocrab2_can_touch
#define ocrab_check_errno ocrab2_check_errno
#define ocrab_child_needs_fork_handlers ocrab2_child_needs_fork_handlers
#define ocrab_clear_last_error ocrab2_clear_last_error
#define ocrab_copy ocrab2_copy
#define ocrab_copy_bytes ocrab2_copy_bytes
#define ocrab_copy_fn ocrab2_copy_fn
#define ocrab_copy_int ocrab2_copy_int
#define ocrab_copy_pointer ocrab2_copy_pointer
#define ocrab_enter ocrab2_enter
#define ocrab_errno_of_winsock ocrab2_errno_of_winsock
#define ocrab_expect_callbacks ocrab2_expect_callbacks
#define ocrab_fence ocrab2_fence
#define ocrab_fill ocrab2_fill
#define ocrab_find_symbol ocrab2_find_symbol
#define ocrab_first_thread ocrab2_first_thread
#define ocrab_flush_signals ocrab2_flush_signals
#define ocrab_fn_address ocrab2_fn_address
#define ocrab_fn_arity ocrab2_fn_arity
#define ocrab_fn_invoke ocrab2_fn_invoke
#define ocrab_fn_of_address ocrab2_fn_of_address
#define ocrab_fn_release ocrab2_fn_release
#define ocrab_fn_val ocrab2_fn_val
#define ocrab_generation ocrab2_generation
#define ocrab_get16 ocrab2_get16
#define ocrab_get32 ocrab2_get32
#define ocrab_get64 ocrab2_get64
#define ocrab_get64_unboxed ocrab2_get64_unboxed
#define ocrab_get8 ocrab2_get8
#define ocrab_handle_uncaught ocrab2_handle_uncaught
#define ocrab_has_threads ocrab2_has_threads
#define ocrab_has_uncaught_handler ocrab2_has_uncaught_handler
#define ocrab_hold ocrab2_hold
#define ocrab_hold_last ocrab2_hold_last
#define ocrab_holds_lock ocrab2_holds_lock
#define ocrab_init ocrab2_init
#define ocrab_is_c_safe ocrab2_is_c_safe
#define ocrab_is_external ocrab2_is_external
#define ocrab_kind_size ocrab2_kind_size
#define ocrab_last_error ocrab2_last_error
#define ocrab_leave_bytes ocrab2_leave_bytes
#define ocrab_leave_float ocrab2_leave_float
#define ocrab_leave_fn ocrab2_leave_fn
#define ocrab_leave_int ocrab2_leave_int
#define ocrab_leave_int32 ocrab2_leave_int32
#define ocrab_leave_int64 ocrab2_leave_int64
#define ocrab_leave_never ocrab2_leave_never
#define ocrab_leave_pointer ocrab2_leave_pointer
#define ocrab_leave_unit ocrab2_leave_unit
#define ocrab_lend ocrab2_lend
#define ocrab_linked_printexc ocrab2_linked_printexc
#define ocrab_load_pointer ocrab2_load_pointer
#define ocrab_look_up ocrab2_look_up
#define ocrab_move ocrab2_move
#define ocrab_new_block ocrab2_new_block
#define ocrab_of_bigarray ocrab2_of_bigarray
#define ocrab_pointer_from ocrab2_pointer_from
#define ocrab_pointer_in ocrab2_pointer_in
#define ocrab_pointer_near ocrab2_pointer_near
#define ocrab_print_exception ocrab2_print_exception
#define ocrab_program_symbol ocrab2_program_symbol
#define ocrab_read ocrab2_read
#define ocrab_refuse_closure ocrab2_refuse_closure
#define ocrab_refuse_owned ocrab2_refuse_owned
#define ocrab_refuse_owned_target ocrab2_refuse_owned_target
#define ocrab_release ocrab2_release
#define ocrab_require_threads ocrab2_require_threads
#define ocrab_retain ocrab2_retain
#define ocrab_return_lock ocrab2_return_lock
#define ocrab_route_syscall ocrab2_route_syscall
#define ocrab_run_callback ocrab2_run_callback
#define ocrab_run_pending_actions ocrab2_run_pending_actions
#define ocrab_run_signal_handlers ocrab2_run_signal_handlers
#define ocrab_set16 ocrab2_set16
#define ocrab_set32 ocrab2_set32
#define ocrab_set64 ocrab2_set64
#define ocrab_set64_unboxed ocrab2_set64_unboxed
#define ocrab_set8 ocrab2_set8
#define ocrab_shared ocrab2_shared
#define ocrab_show_exception ocrab2_show_exception
#define ocrab_store_pointer ocrab2_store_pointer
#define ocrab_string_length ocrab2_string_length
#define ocrab_take ocrab2_take
#define ocrab_this_thread ocrab2_this_thread
#define ocrab_thread ocrab2_thread
#define ocrab_too_wide ocrab2_too_wide
#define ocrab_unowned ocrab2_unowned
#define ocrab_unowned_pointer ocrab2_unowned_pointer
#define ocrab_view ocrab2_view
#define ocrab_watch_forks ocrab2_watch_forks
#define ocrab_window ocrab2_window
#define ocrab_winsock_of_errno ocrab2_winsock_of_errno
#define ocrab_word_pool ocrab2_word_pool
#define ocrab_words_signature ocrab2_words_signature
#define ocrab_write ocrab2_write
#define pool_ocrab_word pool_ocrab2_word

/* What generated stubs need of the runtime. */

#ifndef OCRAB_H
#define OCRAB_H

#if defined(_MSC_VER) && !defined(__clang__)
#error "MSVC cannot compile this library, whose C uses GNU extensions. Use an OCaml for mingw-w64."
#endif

#define CAML_NAME_SPACE
#include <errno.h>
#include <stdint.h>
#include <string.h>

#include <caml/alloc.h>
#include <caml/callback.h>
#include <caml/memory.h>
#include <caml/mlvalues.h>

#include "ocrab_import.h"

#define OCRAB_NORETURN __attribute__((noreturn))

/* Pointers: the records of block.ml. */

#define OCRAB_HIGH_SHIFT (8 * sizeof(value) - 2)
#define OCRAB_JOIN(high, low) \
  ((void *) ((uintnat) Long_val(high) << OCRAB_HIGH_SHIFT | (uintnat) (low) >> 1))
#define Ocrab_pointer_val(v) OCRAB_JOIN(Field(v, 0), Field(v, 1))

/* The address of `size` bytes that may be read. */
const void *ocrab_bytes_val(value pointer, size_t size);

#define Ocrab_bytes_val(type, v) \
  ({ type copy; memcpy(&copy, ocrab_bytes_val(v, sizeof copy), sizeof copy); copy; })

/* Calls. A stub finds its function, converts its arguments, calls ocrab_enter, calls C, and returns
   what the ocrab_leave function for its result gives. */

/* Raises Unavailable if it finds nothing. */
void *ocrab_look_up(ocrab_entry entry);

#define ocrab_find(entry) (__atomic_load_n(&Ocrab_import(entry)->address, __ATOMIC_RELAXED) ?: ocrab_look_up(entry))

/* A pointer to an imported variable or function. */
value ocrab_address(ocrab_entry entry);

/* What stands for an entry where a closure's result is converted. */
#define OCRAB_CLOSURE ((ocrab_entry) 0)

OCRAB_NORETURN void ocrab_too_wide(ocrab_entry entry);

/* An integer may lose only bits that are all zeros or all ones. */
#define ocrab_narrow(integer, bits, entry)                                        \
  ({                                                                              \
    __auto_type wide = integer;                                                   \
    if (__builtin_expect((uint64_t) (wide >> (bits)) + 1 > 1, 0)) ocrab_too_wide(entry); \
    wide;                                                                         \
  })

/* It must be in the range of a signed type. */
#define ocrab_narrow_exact(integer, bits, entry) ocrab_narrow(integer, bits - 1, entry)

/* That root is a T**, where C may put a pointer into another argument. */
#define OCRAB_CELL(root) (128u << (root))

/* What Checked raises. */
enum { OCRAB_LIBC_ERROR = 1, OCRAB_GAI_ERROR, OCRAB_CODE_ERROR };

struct ocrab_call {
  /* Unit, until a callback's exception takes its place; then the pointer arguments. */
  struct caml__roots_block roots;
  const char *name;
  unsigned flags;
  int form, error, failure, code, released, uses_blocks, *place_of_errno;
  long pid;
};

/* `flags` adds to those of the import. The first root is the runtime's to use. */
void ocrab_enter(struct ocrab_call *call, ocrab_entry entry, unsigned flags, value *roots, int count);

#define OCRAB_ENTER(entry, flags, ...)      \
  value roots[] = {Val_unit, __VA_ARGS__};  \
  struct ocrab_call call;                   \
  ocrab_enter(&call, entry, flags, roots, sizeof roots / sizeof *roots)

#define OCRAB_LEAVE(leave, integer) \
  ({ __auto_type result = integer; leave(&call, result, result == (__typeof__(result)) -1); })

/* C's result, in what an ocrab_leave function has given. */
#define Ocrab_result(entry, outcome) (Ocrab_form(entry) == OCRAB_WITH_ERRNO ? Field(outcome, 0) : outcome)

struct ocrab_signature;

value ocrab_leave_unit(struct ocrab_call *call);
value ocrab_leave_int(struct ocrab_call *call, intnat result, int all_ones);
value ocrab_leave_int32(struct ocrab_call *call, int32_t result, int all_ones);
value ocrab_leave_int64(struct ocrab_call *call, int64_t result, int all_ones);
value ocrab_leave_float(struct ocrab_call *call, double result);
value ocrab_leave_pointer(struct ocrab_call *call, void *result);
value ocrab_leave_fn(struct ocrab_call *call, void *result, const struct ocrab_signature *);
value ocrab_leave_bytes(struct ocrab_call *call, const void *result, size_t size, size_t align);
OCRAB_NORETURN value ocrab_leave_never(struct ocrab_call *call);

/* What GetLastError and WSAGetLastError give. On other systems it is errno. */
int ocrab_last_error(void);
void ocrab_clear_last_error(void);

/* A code of Winsock's that has no errno stands for itself. An errno that has no code gives 0. */
int ocrab_errno_of_winsock(int code);
int ocrab_winsock_of_errno(int error);

/* A call that keeps the lock and gives a number needs none of that. */

/* Raises Libc_error if errno is set. */
void ocrab_check_errno(ocrab_entry entry);

#define OCRAB_OR_MINUS_ERRNO(integer) ({ intnat result = integer; Val_long(result == -1 ? -errno : result); })

/* Pointers that C keeps. */

value ocrab_retain(value p);
value ocrab_hold(value key, value p);
value ocrab_take(value key);
void ocrab_hold_last(const char *name, value p);
value ocrab_lend(value owner, value p);
void ocrab_refuse_owned(const char *name, value p);
void ocrab_refuse_owned_target(const char *name, value p);

/* Values for OCaml. A pointer into an argument of `call`, which may be NULL, owns its block. */

value ocrab_copy_int(intnat n);
value ocrab_copy_pointer(struct ocrab_call *call, void *address);
value ocrab_copy_bytes(struct ocrab_call *call, const void *bytes, size_t size, size_t align);
value ocrab_copy_fn(void *address, const struct ocrab_signature *signature);

/* Variadic arguments: variadic.c arranges them so that passing OCRAB_VA(va) puts each where the
   platform's va_arg looks for it. */

#if defined(__x86_64__) || defined(__aarch64__) || defined(__mips64) || UINTPTR_MAX > UINT32_MAX
#define OCRAB_WIDE_WORDS 1
typedef int64_t ocrab_word;
#else
#define OCRAB_WIDE_WORDS 0
typedef int32_t ocrab_word;
#endif

#define OCRAB_VA_LIMIT 16

struct ocrab_va {
  ocrab_word words[40];
  double floats[8];
};

/* `fixed` has a letter for each fixed argument: Word, Long long, Float or Double, in lower case. */
void ocrab_arrange(struct ocrab_va *va, const char *fixed, value list, ocrab_entry entry);

/* Gives what to call for `syscall` with these arguments, and sets the flags of that call. It may raise. */
void *ocrab_route_syscall(void *function, long number, const struct ocrab_va *va, unsigned *flags);

#define OCRAB_4(a, i) a[i], a[i + 1], a[i + 2], a[i + 3]
#define OCRAB_8(a, i) OCRAB_4(a, i), OCRAB_4(a, i + 4)
#define OCRAB_16(a, i) OCRAB_8(a, i), OCRAB_8(a, i + 8)

/* The registers for arguments, where doubles have their own even in a variadic call. */
#if defined(_WIN32) || defined(__CYGWIN__) || (defined(__APPLE__) && defined(__aarch64__))
#elif defined(__x86_64__)
#define OCRAB_WORD_REGISTERS 6
#define OCRAB_FLOAT_REGISTERS 8
#elif defined(__aarch64__) || (defined(__powerpc__) && !defined(__powerpc64__) && defined(__ELF__) && \
                               !defined(_SOFT_FLOAT) && !defined(__NO_FPRS__))
#define OCRAB_WORD_REGISTERS 8
#define OCRAB_FLOAT_REGISTERS 8
#elif defined(__s390x__)
#define OCRAB_WORD_REGISTERS 5
#define OCRAB_FLOAT_REGISTERS 4
#endif

#if OCRAB_WIDE_WORDS && defined(OCRAB_FLOAT_REGISTERS)
#define OCRAB_VA(va) OCRAB_16(va.words, 0), OCRAB_4(va.words, 16), OCRAB_8(va.floats, 0)
#elif OCRAB_WIDE_WORDS
#define OCRAB_VA(va) OCRAB_16(va.words, 0)
#elif defined(OCRAB_FLOAT_REGISTERS)
#define OCRAB_VA(va) OCRAB_16(va.words, 0), OCRAB_16(va.words, 16), OCRAB_8(va.words, 32), OCRAB_8(va.floats, 0)
#else
#define OCRAB_VA(va) OCRAB_16(va.words, 0), OCRAB_16(va.words, 16), va.words[32]
#endif

/* Function pointers. C calls a closure through a thunk, a function compiled in advance that stands
   for one slot of a pool and puts its arguments in a frame. */

struct ocrab_slot {
  const struct ocrab_signature *signature;
  /* Roots: the Fn.t, and its last result, which C may be using. */
  value fn, result;
};

struct ocrab_pool {
  int size;
  struct ocrab_slot *slots;
  void *const *thunks;
  /* No slot from here on has been used. */
  int used;
  struct ocrab_pool *next;
  /* Thunks of one size need no table of addresses. */
  const char (*code)[16];
};

struct ocrab_signature {
  int arity;
  /* The stub through which OCaml calls such a function. NULL if none. */
  value (*call)(value *arguments, ocrab_entry entry);
  /* Calls a closure with a frame's arguments, and stores and returns its result. NULL if none. */
  value (*run)(value closure, void *frame, struct ocrab_call *call);
  struct ocrab_pool *pool;
};

void *ocrab_fn_val(value fn, const struct ocrab_signature *signature);

/* These raise on a closure: for a function that would call it where OCaml cannot run, and for one
   that calls it from a new thread in a program without threads. */
void ocrab_refuse_closure(const char *name, value fn);
void ocrab_require_threads(const char *name, value fn);

void ocrab_callback(struct ocrab_slot *slot, void *frame);

/* The frame and the pool of every function that takes at most five integers or pointers. */
struct ocrab_words {
  intptr_t a0, a1, a2, a3, a4, result;
};

extern struct ocrab_pool ocrab_word_pool;

/* Each of these calls `each` with octal digits: they make both a name and a number. */
#define OCRAB_EACH_8(each, n, ...)                                                        \
  each(n##0, __VA_ARGS__) each(n##1, __VA_ARGS__) each(n##2, __VA_ARGS__)                 \
  each(n##3, __VA_ARGS__) each(n##4, __VA_ARGS__) each(n##5, __VA_ARGS__)                 \
  each(n##6, __VA_ARGS__) each(n##7, __VA_ARGS__)
#define OCRAB_EACH_32(each, ...)                                                          \
  OCRAB_EACH_8(each, 00, __VA_ARGS__) OCRAB_EACH_8(each, 01, __VA_ARGS__)                 \
  OCRAB_EACH_8(each, 02, __VA_ARGS__) OCRAB_EACH_8(each, 03, __VA_ARGS__)

#define OCRAB_THUNK(n, pool, handler, result, attributes, finish, parameters, arguments) \
  static __attribute__((OCRAB_LIST attributes)) result thunk##n##_##pool parameters { finish handler(OCRAB_LIST arguments n); }
#define OCRAB_THUNK_ADDRESS(n, pool) (void *) thunk##n##_##pool,

/* Defines a pool whose thunks call `handler` with their `arguments`, each followed by a comma, and
   their index into `slots`. `finish` is `return`, or nothing if the result is void. */
#define OCRAB_POOL(storage, every, pool, slots, handler, result, attributes, finish, parameters, arguments) \
  every(OCRAB_THUNK, pool, handler, result, attributes, finish, parameters, arguments)                    \
  static void *const thunks_##pool[] = {every(OCRAB_THUNK_ADDRESS, pool)};                                  \
  storage struct ocrab_pool pool = {sizeof slots / sizeof *slots, slots, thunks_##pool, 0, 0};
#define OCRAB_OWN_POOL(...) OCRAB_POOL(static, OCRAB_EACH_32, __VA_ARGS__)

#endif
