/* What generated stubs need of the runtime. */

#ifndef OCRAB_H
#define OCRAB_H

#define CAML_NAME_SPACE
#include <errno.h>
#include <stdint.h>
#include <string.h>

#include <caml/alloc.h>
#include <caml/callback.h>
#include <caml/memory.h>
#include <caml/mlvalues.h>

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

/* Linking. OCRAB_IMPORT(id, symbol, version) declares a symbol of the type type_id, and
   OCRAB_FIND(id, name) gives its address or raises Unavailable. How is up to OCRAB_LINK_id, which
   the probe defines for the symbols that cannot simply be linked. */

struct ocrab_lookup {
  const char *symbol, *version;
  void *address;
};

void *ocrab_look_up(struct ocrab_lookup *lookup, const char *name);
OCRAB_NORETURN void *ocrab_unavailable(const char *name);

#define OCRAB_TEXT_(tokens) #tokens
#define OCRAB_TEXT(tokens) OCRAB_TEXT_(tokens)
#define OCRAB_PASTE_(a, b) a##b
#define OCRAB_PASTE(a, b) OCRAB_PASTE_(a, b)
#define OCRAB_SECOND_(first, second, ...) second
#define OCRAB_SECOND(...) OCRAB_SECOND_(__VA_ARGS__)
#define OCRAB_CHOOSE(what, id, usually) OCRAB_PASTE(what, OCRAB_SECOND(OCRAB_LINK_##id, usually, ~))

/* What the platform puts before a C name. */
#define OCRAB_PREFIX OCRAB_TEXT(__USER_LABEL_PREFIX__)

#define OCRAB_IMPORT(id, label, symbol) OCRAB_CHOOSE(OCRAB_IMPORT_, id, DIRECT)(id, label, symbol, 0)
#define OCRAB_IMPORT_VERSION(id, symbol, version) \
  OCRAB_CHOOSE(OCRAB_IMPORT_, id, VERSIONED)(id, symbol, symbol, version)
#define OCRAB_FIND(id, name) OCRAB_CHOOSE(OCRAB_FIND_, id, DIRECT)(id, name)

#define OCRAB_IMPORT_DIRECT(id, label, symbol, version) extern type_##id symbol_##id __asm__(label);
#define OCRAB_FIND_DIRECT(id, name) &symbol_##id

#define OCRAB_IMPORT_VERSIONED(id, label, symbol, version) \
  extern type_##id symbol_##id;                            \
  __asm__(".symver symbol_" #id ", " symbol "@" version);

#define OCRAB_IMPORT_WEAK(id, label, symbol, version) \
  extern type_##id symbol_##id __asm__(label) __attribute__((weak));
#define OCRAB_FIND_WEAK(id, name) (&symbol_##id ? &symbol_##id : (type_##id *) ocrab_unavailable(name))

#define OCRAB_IMPORT_LOOKUP(id, label, symbol, version) \
  static struct ocrab_lookup lookup_##id = {symbol, version, 0};
#define OCRAB_FIND_LOOKUP(id, name) (type_##id *) ocrab_look_up(&lookup_##id, name)

/* Calls. A stub converts its arguments, calls ocrab_enter, calls C, and returns what the
   ocrab_leave function for its result gives. */

enum { OCRAB_PLAIN, OCRAB_CHECKED, OCRAB_WITH_ERRNO, OCRAB_NONBLOCKING };

enum {
  /* How the function reports failure. By default: NULL or all ones, and an errno. */
  OCRAB_RETURNS_ERRNO = 1,
  OCRAB_RETURNS_EINVAL = 2,
  OCRAB_RETURNS_GAI = 3,
  OCRAB_ERRNO_ALONE = 4,
  OCRAB_ZERO_FAILS = 5,
  OCRAB_FAILURE = 7,

  OCRAB_NEVER_BLOCKS = 8,
  OCRAB_FORKS = 16,
  /* The last root is a list of Va.t. */
  OCRAB_VARIADIC = 32,
};

/* That root is a T**, where C may put a pointer into another argument. */
#define OCRAB_CELL(root) (128u << (root))

struct ocrab_call {
  /* The form, until a callback's exception takes its place; then the pointer arguments. */
  struct caml__roots_block roots;
  const char *name;
  unsigned flags;
  int form, error, released, *place_of_errno;
  long pid;
};

void ocrab_enter(struct ocrab_call *call, const char *name, unsigned flags, value *roots, int count);

#define OCRAB_ENTER(name, flags, ...) \
  value roots[] = {__VA_ARGS__};      \
  struct ocrab_call call;             \
  ocrab_enter(&call, name, flags, roots, sizeof roots / sizeof *roots)

#define OCRAB_LEAVE(carrier, integer) \
  ({ __auto_type result = integer; ocrab_leave_##carrier(&call, result, result == (__typeof__(result)) -1); })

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

/* Each form of a function is an `external` of its own, which jumps to the one stub. */
#define OCRAB_LONG_ENTRY(entry, form, id, parameters, ...) \
  value entry parameters { return id(Val_int(form), __VA_ARGS__); }

/* One of at most five arguments. Compiling thousands takes seconds, and assembling them does not. */
#if defined(__x86_64__) && defined(__ELF__) && defined(__LP64__)
#define OCRAB_SHORT_ENTRY(entry, form, id, ...)                                           \
  __asm__(".pushsection .text; .globl " #entry "; .type " #entry ", @function; " #entry ":" \
          "endbr64; mov %r8, %r9; mov %rcx, %r8; mov %rdx, %rcx; mov %rsi, %rdx;"         \
          "mov %rdi, %rsi; mov $(2 * " #form " + 1), %edi; jmp " #id "@PLT; .popsection");
#else
#define OCRAB_SHORT_ENTRY OCRAB_LONG_ENTRY
#endif

#define OCRAB_ENTRIES(length, prefix, id, ...)                     \
  OCRAB_##length##_ENTRY(prefix##plain_##id, 0, id, __VA_ARGS__)   \
  OCRAB_##length##_ENTRY(prefix##checked_##id, 1, id, __VA_ARGS__) \
  OCRAB_##length##_ENTRY(prefix##errno_##id, 2, id, __VA_ARGS__)
#define OCRAB_FOUR_ENTRIES(length, prefix, id, ...) \
  OCRAB_ENTRIES(length, prefix, id, __VA_ARGS__)    \
  OCRAB_##length##_ENTRY(prefix##nonblocking_##id, 3, id, __VA_ARGS__)

/* A call that keeps the lock and gives an immediate needs none of that. */
#define OCRAB_OR_MINUS_ERRNO(integer) ({ intnat result = integer; Val_long(result == -1 ? -errno : result); })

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
void ocrab_arrange(struct ocrab_va *va, const char *fixed, value list);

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
};

struct ocrab_signature {
  int arity;
  /* A stub whose arguments are the form, the address and the function's own. NULL if none. */
  value (*call)(value *arguments, int count);
  /* Calls a closure with a frame's arguments, and stores and returns its result. NULL if none. */
  value (*run)(value closure, void *frame, struct ocrab_call *call);
  struct ocrab_pool *pool;
};

void *ocrab_fn_val(value fn, const struct ocrab_signature *signature);
void ocrab_callback(struct ocrab_slot *slot, void *frame);

/* The frame and the pool of every function that takes at most five integers or pointers. */
struct ocrab_words {
  intptr_t a0, a1, a2, a3, a4, result;
};

extern struct ocrab_pool pool_ocrab_word;

/* Each of these calls `each` with octal digits: they make both a name and a number. */
#define OCRAB_EACH_8(each, n, ...)                                                        \
  each(n##0, __VA_ARGS__) each(n##1, __VA_ARGS__) each(n##2, __VA_ARGS__)                 \
  each(n##3, __VA_ARGS__) each(n##4, __VA_ARGS__) each(n##5, __VA_ARGS__)                 \
  each(n##6, __VA_ARGS__) each(n##7, __VA_ARGS__)
#define OCRAB_EACH_32(each, ...)                                                          \
  OCRAB_EACH_8(each, 00, __VA_ARGS__) OCRAB_EACH_8(each, 01, __VA_ARGS__)                 \
  OCRAB_EACH_8(each, 02, __VA_ARGS__) OCRAB_EACH_8(each, 03, __VA_ARGS__)

#define OCRAB_LIST(...) __VA_ARGS__
#define OCRAB_THUNK(n, id, result, finish, parameters, arguments) \
  static result thunk##n##_##id parameters { finish handle_##id(OCRAB_LIST arguments n); }
#define OCRAB_THUNK_ADDRESS(n, id) (void *) thunk##n##_##id,

/* Defines pool_id, whose thunks call handle_id with their `arguments`, each followed by a comma,
   and their index into slots_id. `finish` is `return`, or nothing if the result is void. */
#define OCRAB_POOL(id, every, result, finish, parameters, arguments)        \
  every(OCRAB_THUNK, id, result, finish, parameters, arguments)             \
  static void *const thunks_##id[] = {every(OCRAB_THUNK_ADDRESS, id)};      \
  struct ocrab_pool pool_##id = {sizeof slots_##id / sizeof *slots_##id, slots_##id, thunks_##id, 0, 0};

#endif
