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
