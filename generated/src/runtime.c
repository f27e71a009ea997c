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

enum { KEPT, IDENTITY, START_LOW, START_HIGH, SIZE, MEMORY, BIAS, LIMITS, BLOCK_FIELDS = LIMITS + 4 };

#define Block_val(pointer) Field(pointer, 2)

/* An OCaml value that Callback.register has named, looked up once. */
#define NAMED(name)                                                  \
  ({                                                                 \
    static const value *cache;                                       \
    const value *root = __atomic_load_n(&cache, __ATOMIC_RELAXED);   \
    if (!root) {                                                     \
      root = caml_named_value("ocrab." name);                        \
      __atomic_store_n(&cache, root, __ATOMIC_RELAXED);              \
    }                                                                \
    *root;                                                           \
  })

value ocrab_allocate(value size, value align);
value ocrab_start_of(value block);
value ocrab_pointer_in(value block, void *address);
value ocrab_unowned_pointer(void *address);
int ocrab_block_holds(value block, void *address);
int ocrab_can_touch(value pointer, size_t size);

/* The call for which this thread has released the runtime lock, if it has. */
extern _Thread_local struct ocrab_call *ocrab_released_call;

void *ocrab_find_symbol(const char *symbol, const char *version);

#endif

/* Blocks: allocating them, touching them, and sharing them with Bigarrays. */

#include <stdlib.h>

#include <caml/bigarray.h>
#include <caml/custom.h>

CAMLextern value caml_ba_sub(value array, value start, value length);
CAMLextern value caml_register_named_value(value name, value v);

#define High(address) Val_long((uintnat) (address) >> OCRAB_HIGH_SHIFT)
#define Low(address) Val_long((uintnat) (address))
#define At(pointer, offset) ((char *) Ocrab_pointer_val(pointer) + Long_val(offset))

/* An allocation begins with a Bigarray's proxy, which counts the block and its views. Whichever
   dies last frees the proxy, and with it the data. */
#define Proxy_val(memory) (*(struct caml_ba_proxy **) Data_custom_val(memory))

static void finalize(value memory) {
  struct caml_ba_proxy *proxy = Proxy_val(memory);
  if (proxy && (proxy->refcount == 1 || --proxy->refcount == 0)) free(proxy);
}

static struct custom_operations allocation = {.identifier = "ocrab.block", .finalize = finalize};

static int is_allocation(value memory) {
  return Is_block(memory) && Custom_ops_val(memory) == &allocation;
}

static value new_block(value memory, void *start, intnat size) {
  CAMLparam1(memory);
  value block = caml_alloc_small(BLOCK_FIELDS, Object_tag);
  Field(block, KEPT) = Field(block, IDENTITY) = Val_int(0);
  Field(block, START_LOW) = Low(start);
  Field(block, START_HIGH) = High(start);
  Field(block, SIZE) = Val_long(size);
  Field(block, MEMORY) = memory;
  Field(block, BIAS) = Val_long((uintnat) start + Min_long);
  for (int i = 0; i < 4; i++) {
    intnat places = size - (1 << i) + 1;
    Field(block, LIMITS + i) = Val_long((uintnat) Min_long + (places > 0 ? places : 0));
  }
  CAMLreturn(block);
}

EXPORT value ocrab_pointer_in(value block, void *address) {
  CAMLparam1(block);
  value pointer = caml_alloc_small(3, 0);
  Field(pointer, 0) = High(address);
  Field(pointer, 1) = Low(address);
  Block_val(pointer) = block;
  CAMLreturn(pointer);
}

/* Block.of_address. */
EXPORT value ocrab_unowned_pointer(void *address) {
  int is_nowhere = (uintnat) address + 4096 < 8192;
  return ocrab_pointer_in(is_nowhere ? NAMED("nowhere") : NAMED("foreign"), address);
}

/* Its memory is a custom block too, so that Marshal refuses every pointer. */
EXPORT value ocrab_unowned(value size) {
  static struct custom_operations none = {.identifier = "ocrab.unowned"};
  value block = new_block(caml_alloc_custom(&none, 0, 0, 1), NULL, Long_val(size));
  if (size == Val_long(Max_long))
    for (int i = 0; i < 4; i++) Field(block, LIMITS + i) = size;
  return block;
}

EXPORT value ocrab_allocate(value size, value align) {
  /* A spare byte at the end means that a pointer just past the block is in no other. */
  size_t mask = Long_val(align) - 1;
  size_t total = sizeof(struct caml_ba_proxy) + mask + Long_val(size) + 1;
  value memory = caml_alloc_custom_mem(&allocation, sizeof(void *), total);
  /* glibc's calloc bypasses the cache of small chunks, and only it knows that big ones are zero. */
  int is_small = total <= 1024;
  struct caml_ba_proxy *proxy = Proxy_val(memory) = is_small ? malloc(total) : calloc(1, total);
  if (!proxy) caml_raise_out_of_memory();
  *proxy = (struct caml_ba_proxy){.refcount = 1};
  void *start = (void *) (((uintptr_t) (proxy + 1) + mask) & ~mask);
  if (is_small) memset(start, 0, Long_val(size) + 1);
  return new_block(memory, start, Long_val(size));
}

EXPORT value ocrab_start_of(value block) {
  return ocrab_pointer_in(block, OCRAB_JOIN(Field(block, START_HIGH), Field(block, START_LOW)));
}

static uintnat offset_in(value block, void *address) {
  return (uintnat) address - (uintnat) OCRAB_JOIN(Field(block, START_HIGH), Field(block, START_LOW));
}

static int is_unowned(value block) {
  return Field(block, START_HIGH) == Val_int(0) && Field(block, START_LOW) == Val_int(0);
}

EXPORT int ocrab_block_holds(value block, void *address) {
  uintnat offset = offset_in(block, address), size = Long_val(Field(block, SIZE));
  if (offset > size || is_unowned(block)) return 0;
  return offset < size || is_allocation(Field(block, MEMORY));
}

EXPORT value ocrab_holds(value block, value pointer) {
  return Val_bool(ocrab_block_holds(block, Ocrab_pointer_val(pointer)));
}

EXPORT int ocrab_can_touch(value pointer, size_t length) {
  value block = Block_val(pointer);
  uintnat offset = offset_in(block, Ocrab_pointer_val(pointer)), size = Long_val(Field(block, SIZE));
  return block == NAMED("foreign") || (offset <= size && length <= size - offset);
}

EXPORT const void *ocrab_bytes_val(value pointer, size_t size) {
  if (!ocrab_can_touch(pointer, size))
    caml_invalid_argument("Ptr: access through NULL or outside an owned block");
  return Ocrab_pointer_val(pointer);
}

EXPORT value ocrab_points_into_itself(value pointer, value size) {
  char *start = Ocrab_pointer_val(pointer);
  value block = Block_val(pointer);
  if (is_unowned(block)) return Val_false;
  uintnat first = (uintnat) start - offset_in(block, start), length = Long_val(Field(block, SIZE));
  for (uintnat at = -(uintnat) start % sizeof at; at + sizeof at <= (uintnat) Long_val(size); at += sizeof at)
    if (*(uintnat *) (start + at) - first <= length) return Val_true;
  return Val_false;
}

#define ACCESSORS(suffix, type, ocaml, box, unbox)                       \
  EXPORT ocaml ocrab_get##suffix(value pointer, value offset) {          \
    type n;                                                              \
    memcpy(&n, At(pointer, offset), sizeof n);                           \
    return box(n);                                                       \
  }                                                                      \
  EXPORT value ocrab_set##suffix(value pointer, value offset, ocaml v) { \
    type n = unbox(v);                                                   \
    memcpy(At(pointer, offset), &n, sizeof n);                           \
    return Val_unit;                                                     \
  }

ACCESSORS(8, uint8_t, value, Val_long, Long_val)
ACCESSORS(16, uint16_t, value, Val_long, Long_val)
ACCESSORS(32, int32_t, value, caml_copy_int32, Int32_val)
ACCESSORS(64, int64_t, value, caml_copy_int64, Int64_val)
ACCESSORS(64_unboxed, int64_t, int64_t, , )

EXPORT value ocrab_memmove(value pointer, value offset, value source, value size) {
  memmove(At(pointer, offset), Ocrab_pointer_val(source), Long_val(size));
  return Val_unit;
}

EXPORT value ocrab_memset(value pointer, value offset, value byte, value size) {
  memset(At(pointer, offset), Int_val(byte), Long_val(size));
  return Val_unit;
}

EXPORT value ocrab_read(value pointer, value offset, value bytes, value start, value size) {
  memcpy(Bytes_val(bytes) + Long_val(start), At(pointer, offset), Long_val(size));
  return Val_unit;
}

EXPORT value ocrab_write(value string, value start, value pointer, value offset, value size) {
  memcpy(At(pointer, offset), String_val(string) + Long_val(start), Long_val(size));
  return Val_unit;
}

EXPORT value ocrab_is_c_safe(value string) { return Val_bool(caml_string_is_c_safe(string)); }

/* -1 if an owned block ends first. */
EXPORT value ocrab_string_length(value pointer) {
  char *start = Ocrab_pointer_val(pointer);
  value block = Block_val(pointer);
  if (is_unowned(block)) return Val_long(strlen(start));
  char *end = memchr(start, 0, Long_val(Field(block, SIZE)) - offset_in(block, start));
  return Val_long(end ? end - start : -1);
}

EXPORT value ocrab_of_bigarray(value array) {
  uintnat size = caml_ba_byte_size(Caml_ba_array_val(array));
  if (size > Max_long) caml_invalid_argument("Ptr.of_bigarray: too large");
  void *start = Caml_ba_data_val(array);
  /* Taking a part makes the proxy now, which two domains could not safely do at once later. */
  value memory = caml_ba_sub(array, Val_int(0), Val_int(0));
  return ocrab_start_of(new_block(memory, start, size));
}

EXPORT value ocrab_kind_size(value kind) {
  struct caml_ba_array scalar = {.flags = Int_val(kind)};
  return Val_long(caml_ba_byte_size(&scalar));
}

EXPORT value ocrab_view(value kind, value pointer, value count) {
  CAMLparam1(pointer);
  void *start = Ocrab_pointer_val(pointer);
  intnat length = Long_val(count);
  value view, block = Block_val(pointer);
  if (is_unowned(block)) {
    view = caml_ba_alloc(Int_val(kind) | CAML_BA_EXTERNAL, 1, start, &length);
  } else if (is_allocation(Field(block, MEMORY))) {
    struct caml_ba_proxy *proxy = Proxy_val(Field(block, MEMORY));
    view = caml_ba_alloc(Int_val(kind) | CAML_BA_MANAGED, 1, start, &length);
    Caml_ba_array_val(view)->proxy = proxy;
    proxy->refcount++;
  } else {
    view = caml_ba_sub(Field(block, MEMORY), Val_int(0), Val_int(0));
    struct caml_ba_array *array = Caml_ba_array_val(view);
    array->data = start;
    array->dim[0] = length;
    array->flags = (array->flags & ~CAML_BA_KIND_MASK) | Int_val(kind);
  }
  CAMLreturn(view);
}

EXPORT value ocrab_shared(value name, value own) {
  const value *known = caml_named_value(String_val(name));
  if (known) return *known;
  caml_register_named_value(name, own);
  return own;
}

/* Finding at run time the symbols that cannot be linked. */

#if __has_include(<dlfcn.h>) && !defined(_WIN32)
#include <dlfcn.h>
#endif

EXPORT void *ocrab_find_symbol(const char *symbol, const char *version) {
#if defined(RTLD_DEFAULT)
#if defined(__GLIBC__) || defined(__FreeBSD__) || defined(__NetBSD__)
  if (version) return dlvsym(RTLD_DEFAULT, symbol, version);
#endif
  if (!version) return dlsym(RTLD_DEFAULT, symbol);
#endif
  return NULL;
}

EXPORT void *ocrab_look_up(struct ocrab_lookup *lookup, const char *name) {
  void *address = __atomic_load_n(&lookup->address, __ATOMIC_RELAXED);
  if (address) return address;
  address = ocrab_find_symbol(lookup->symbol, lookup->version);
  if (!address) ocrab_unavailable(name);
  __atomic_store_n(&lookup->address, address, __ATOMIC_RELAXED);
  return address;
}

EXPORT void *ocrab_unavailable(const char *name) { caml_raise_with_string(NAMED("Unavailable"), name); }

/* What happens around a call: the runtime lock, errno, and the ownership of what comes back. */

#include <errno.h>
#include <stdio.h>

#include <caml/signals.h>
#ifndef _WIN32
#include <unistd.h>
#endif
#if OCAML_VERSION_MAJOR >= 5
#include <caml/domain.h>
#include <caml/runtime_events.h>
#endif

EXPORT _Thread_local struct ocrab_call *ocrab_released_call;

#define Roots(call) ((call)->roots.tables[0])

/* As Unix.fork does. Before OCaml 5, the threads library has its own pthread_atfork handler. */
static void before_fork(struct ocrab_call *call) {
#if OCAML_VERSION_MAJOR >= 5 && !defined(_WIN32)
  if (caml_domain_is_multicore())
    caml_failwith_value(caml_alloc_sprintf("%s may not be called after a domain has been spawned", call->name));
  call->pid = getpid();
#endif
}

static void after_fork(struct ocrab_call *call) {
#if OCAML_VERSION_MAJOR >= 5 && !defined(_WIN32)
  if (getpid() == call->pid) return;
  caml_runtime_events_post_fork();
  caml_atfork_hook();
#endif
}

EXPORT void ocrab_enter(struct ocrab_call *call, const char *name, unsigned flags, value *roots, int count) {
  int form = Int_val(roots[0]);
  call->name = name;
  call->flags = flags;
  call->form = form;
  call->released = !(flags & (OCRAB_NEVER_BLOCKS | OCRAB_FORKS)) && form != OCRAB_NONBLOCKING;
  call->roots.next = Caml_state_field(local_roots);
  call->roots.ntables = 1;
  call->roots.nitems = count;
  call->roots.tables[0] = roots;
  Caml_state_field(local_roots) = &call->roots;
  if (flags & OCRAB_FORKS) before_fork(call);
  if (call->released) {
    caml_enter_blocking_section();
    ocrab_released_call = call;
  }
  if (form != OCRAB_PLAIN) *(call->place_of_errno = &errno) = 0;
}

static int pointer_arguments(struct ocrab_call *call) {
  return call ? call->roots.nitems - 1 - !!(call->flags & OCRAB_VARIADIC) : 0;
}

/* The block of an argument, or one that it keeps, that holds the address; or 0. */
static value find_block(struct ocrab_call *call, void *address) {
  int count = address ? pointer_arguments(call) : 0;
  for (int i = 1; i <= count; i++)
    if (ocrab_block_holds(Block_val(Roots(call)[i]), address)) return Block_val(Roots(call)[i]);
  for (int i = 1; i <= count; i++) {
    if (Is_long(Field(Block_val(Roots(call)[i]), KEPT))) continue;
    value pointer = ocrab_unowned_pointer(address);
    value block = caml_callback2(NAMED("find"), Block_val(Roots(call)[i]), pointer);
    if (block != NAMED("nowhere")) return block;
  }
  return 0;
}

/* If C has put a pointer into an argument at this place in an owned block, records it. */
static void settle(struct ocrab_call *call, value *owner, size_t offset) {
  if (!ocrab_block_holds(Block_val(*owner), Ocrab_pointer_val(*owner))) return;
  if (!ocrab_can_touch(*owner, offset + sizeof(void *))) return;
  void *address;
  memcpy(&address, (char *) Ocrab_pointer_val(*owner) + offset, sizeof address);
  value target = find_block(call, address);
  if (!target) return;
  intnat place = Long_val(Field(*owner, 1)) - Long_val(Field(Block_val(*owner), START_LOW)) + offset;
  caml_callback3(NAMED("store"), Block_val(*owner), Val_long(place), target);
}

EXPORT value ocrab_copy_int(intnat n) {
  if (n < Min_long || n > Max_long) caml_failwith("a size from C does not fit in an int");
  return Val_long(n);
}

EXPORT value ocrab_copy_pointer(struct ocrab_call *call, void *address) {
  value block = find_block(call, address);
  return block ? ocrab_pointer_in(block, address) : ocrab_unowned_pointer(address);
}

EXPORT value ocrab_copy_bytes(struct ocrab_call *call, const void *bytes, size_t size, size_t align) {
  CAMLparam0();
  CAMLlocal1(copy);
  copy = ocrab_start_of(ocrab_allocate(Val_long(size), Val_long(align)));
  memcpy(Ocrab_pointer_val(copy), bytes, size);
  if (pointer_arguments(call))
    for (size_t offset = 0; offset < size; offset += sizeof(void *)) settle(call, &copy, offset);
  CAMLreturn(copy);
}

OCRAB_NORETURN static void fail(value exception, int code, const char *name) {
  CAMLparam1(exception);
  value arguments[] = {Val_int(code), caml_copy_string(name)};
  caml_raise_with_args(exception, 2, arguments);
  CAMLnoreturn;
}

static void check(struct ocrab_call *call, int64_t result, int looks_failed) {
  switch (call->flags & OCRAB_FAILURE) {
  case OCRAB_RETURNS_GAI:
    if (result) fail(NAMED("Gai_error"), result, call->name);
    return;
  case OCRAB_RETURNS_EINVAL:
    if (result == EINVAL) fail(NAMED("Libc_error"), result, call->name);
    return;
  case OCRAB_RETURNS_ERRNO:
    /* Some systems' versions of these functions follow the default. */
    if (result && result != -1) fail(NAMED("Libc_error"), result, call->name);
    break;
  case OCRAB_ERRNO_ALONE: looks_failed = 1; break;
  case OCRAB_ZERO_FAILS: looks_failed |= !result; break;
  }
  if (looks_failed && call->error) fail(NAMED("Libc_error"), call->error, call->name);
}

/* Saves errno before anything can change it, and takes the lock. */
static inline void resume(struct ocrab_call *call, int64_t result, int looks_failed) {
  if (call->form != OCRAB_PLAIN) call->error = *call->place_of_errno;
  if (call->released) {
    ocrab_released_call = NULL;
    caml_leave_blocking_section();
  }
  if (call->flags & OCRAB_FORKS) after_fork(call);
  for (unsigned i = 1, cells = call->flags / OCRAB_CELL(1); cells; i++, cells >>= 1)
    if (cells & 1) settle(call, &Roots(call)[i], 0);
  if (Is_block(Roots(call)[0])) caml_raise(Roots(call)[0]);
  if (call->form == OCRAB_CHECKED) check(call, result, looks_failed);
}

static inline value finish(struct ocrab_call *call, value result) {
  if (call->form == OCRAB_WITH_ERRNO) {
    Roots(call)[0] = result;
    result = caml_alloc_small(2, 0);
    Field(result, 0) = Roots(call)[0];
    Field(result, 1) = Val_int(call->error);
  }
  Caml_state_field(local_roots) = call->roots.next;
  return result;
}

static inline int64_t resume_integer(struct ocrab_call *call, int64_t result, int all_ones) {
  resume(call, result, all_ones);
  return all_ones && call->form == OCRAB_NONBLOCKING ? -call->error : result;
}

EXPORT value ocrab_leave_unit(struct ocrab_call *call) {
  resume(call, 0, 0);
  return finish(call, Val_unit);
}

EXPORT value ocrab_leave_int(struct ocrab_call *call, intnat result, int all_ones) {
  result = resume_integer(call, result, all_ones);
  if (result < Min_long || result > Max_long)
    caml_failwith_value(caml_alloc_sprintf("%s: the result does not fit in an int", call->name));
  return finish(call, Val_long(result));
}

EXPORT value ocrab_leave_int32(struct ocrab_call *call, int32_t result, int all_ones) {
  return finish(call, caml_copy_int32(resume_integer(call, result, all_ones)));
}

EXPORT value ocrab_leave_int64(struct ocrab_call *call, int64_t result, int all_ones) {
  return finish(call, caml_copy_int64(resume_integer(call, result, all_ones)));
}

EXPORT value ocrab_leave_float(struct ocrab_call *call, double result) {
  resume(call, 0, 0);
  return finish(call, caml_copy_double(result));
}

static void resume_address(struct ocrab_call *call, void *result) {
  resume(call, 0, !result || result == (void *) -1);
}

EXPORT value ocrab_leave_pointer(struct ocrab_call *call, void *result) {
  resume_address(call, result);
  return finish(call, ocrab_copy_pointer(call, result));
}

EXPORT value ocrab_leave_fn(struct ocrab_call *call, void *result, const struct ocrab_signature *signature) {
  resume_address(call, result);
  return finish(call, ocrab_copy_fn(result, signature));
}

EXPORT value ocrab_leave_bytes(struct ocrab_call *call, const void *result, size_t size, size_t align) {
  resume(call, 0, 0);
  return finish(call, ocrab_copy_bytes(call, result, size, align));
}

EXPORT value ocrab_leave_never(struct ocrab_call *call) {
  resume(call, 0, 0);
  caml_failwith_value(caml_alloc_sprintf("%s returned, though declared not to", call->name));
}

/* C cannot build a call at run time, so a variadic stub always passes the same words and doubles,
   and this file fills them. Every ABI does one of two things with variadic arguments:

   - it puts them all in a row of words, whose first few may be registers; or
   - it puts integers and doubles in registers of their own, and what does not fit in a row of words
     on the stack. ocrab.h gives the numbers of those registers.

   A callee ignores whatever follows the arguments that it expects. */

#ifndef OCRAB_FLOAT_REGISTERS
#define OCRAB_WORD_REGISTERS 0
#define OCRAB_FLOAT_REGISTERS 0
#endif

/* Whether 64 bits start at an even word, where words have 32. */
#if defined(__i386__) || defined(__m68k__) || defined(__sparc__) || defined(__csky__) || defined(_AIX)
#define ALIGNS_PAIRS 0
#else
#define ALIGNS_PAIRS 1
#endif

/* These pass no variadic argument in a register, so the fixed ones do not shift the row. */
#if defined(__hexagon__) || defined(__wasm__)
#define SHARES_ROW 0
#else
#define SHARES_ROW 1
#endif

/* Here a fixed double has a register of its own, though a variadic one has not. */
#if defined(__riscv_float_abi_double) || defined(__loongarch_double_float)
#define FIXED_FLOATS_APART 1
#else
#define FIXED_FLOATS_APART (OCRAB_FLOAT_REGISTERS > 0)
#endif

enum { VA_INT, VA_INT32, VA_LONG, VA_INT64, VA_FLOAT, VA_PTR };

/* Words are numbered from the first fixed argument's: the registers, and then the stack. */
struct row {
  /* NULL while the fixed arguments are counted. */
  ocrab_word *words;
  int fixed, next_register, next_on_stack;
};

static void put(struct row *row, int64_t bits, int is_64_bits, int may_use_register) {
  int count = is_64_bits && !OCRAB_WIDE_WORDS ? 2 : 1, odd = count == 2 && ALIGNS_PAIRS;
  int *next = &row->next_on_stack;
#ifdef __riscv
  if (!row->words && *next < 8) odd = 0; /* A fixed pair may start at any register. */
#endif
  if (may_use_register) {
    row->next_register += row->next_register & odd;
    if (row->next_register + count <= OCRAB_WORD_REGISTERS) next = &row->next_register;
  }
  *next += *next & odd;
  if (row->words && count == 2) memcpy(&row->words[*next - row->fixed], &bits, sizeof bits);
  else if (row->words) row->words[*next - row->fixed] = bits;
  *next += count;
}

EXPORT void ocrab_arrange(struct ocrab_va *va, const char *fixed, value list) {
  struct row row = {NULL, 0, 0, OCRAB_WORD_REGISTERS};
  int floats = 0;
  for (; *fixed && SHARES_ROW; fixed++) {
    if ((*fixed == 'f' || *fixed == 'd') && FIXED_FLOATS_APART) floats++;
    else put(&row, 0, *fixed == 'l' || *fixed == 'd', 1);
  }
  row.fixed = row.next_on_stack > OCRAB_WORD_REGISTERS ? row.next_on_stack : row.next_register;
  row.words = va->words;
  double *next_float = va->floats;
  memset(va, 0, sizeof *va);
  for (int count = 0; list != Val_emptylist; list = Field(list, 1)) {
    if (++count > OCRAB_VA_LIMIT) caml_invalid_argument("Va: more than 16 variadic arguments");
    value v = Field(Field(list, 0), 0);
    switch (Tag_val(Field(list, 0))) {
    case VA_INT: put(&row, (int) Long_val(v), 0, 1); break;
    case VA_INT32: put(&row, Int32_val(v), 0, 1); break;
    case VA_LONG: put(&row, (long) Int64_val(v), sizeof(long) == 8, 1); break;
    case VA_INT64: put(&row, Int64_val(v), 1, 1); break;
    case VA_PTR: put(&row, (intptr_t) Ocrab_pointer_val(v), 0, 1); break;
    case VA_FLOAT: {
      union { double number; int64_t bits; } x = {Double_val(v)};
      if (floats++ < OCRAB_FLOAT_REGISTERS) *next_float++ = x.number;
      else put(&row, x.bits, 1, 0);
    }
    }
  }
}

/* Function pointers: giving closures thunks, and running them when C calls. */

#include <errno.h>
#include <stdio.h>

#include <caml/misc.h>
#include <caml/printexc.h>
#include <caml/signals.h>

/* The constructors of Call.fn that have arguments. */
enum { ADDRESS, TYPED, CLOSURE };

#define Is_closure(fn) (Is_block(fn) && Tag_val(fn) == CLOSURE)
#define Released(fn) Field(fn, 1)
#define Signature_val(v) ((const struct ocrab_signature *) Nativeint_val(v))

/* The pools in use. Nothing that holds their lock allocates in the OCaml heap or blocks. */
static struct ocrab_pool *pools;
static char is_locked;

static void lock(void) {
  while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE)) continue;
}

static void unlock(void) { __atomic_clear(&is_locked, __ATOMIC_RELEASE); }

/* The slot that the closure has or now gets for this signature, or -1 if the pool is full. */
static int bind_slot(value fn, const struct ocrab_signature *signature) {
  struct ocrab_pool *pool = signature->pool;
  int vacant = pool->used;
  for (int i = pool->used - 1; i >= 0; i--) {
    if (!pool->slots[i].signature) vacant = i;
    else if (pool->slots[i].signature == signature && pool->slots[i].fn == fn) return i;
  }
  if (vacant == pool->size) return -1;
  struct ocrab_slot *slot = &pool->slots[vacant];
  if (vacant == pool->used) {
    if (pool->used++ == 0) {
      pool->next = pools;
      pools = pool;
    }
    slot->fn = slot->result = Val_unit;
    caml_register_global_root(&slot->fn);
    caml_register_global_root(&slot->result);
  }
  slot->fn = fn;
  slot->signature = signature;
  return vacant;
}

EXPORT void *ocrab_fn_val(value fn, const struct ocrab_signature *signature) {
  if (!Is_closure(fn)) return Is_long(fn) ? NULL : (void *) Nativeint_val(Field(fn, 0));
  if (!signature->run) caml_invalid_argument("Fn: C cannot be given a closure here");
  lock();
  int is_released = Bool_val(Released(fn)), index = is_released ? -1 : bind_slot(fn, signature);
  unlock();
  if (is_released) caml_invalid_argument("Fn: the closure has been released");
  if (index < 0) caml_failwith("Fn: C holds too many closures; use Fn.release");
  return signature->pool->thunks[index];
}

EXPORT value ocrab_copy_fn(void *address, const struct ocrab_signature *signature) {
  if (!address) return Val_int(0);
  CAMLparam0();
  CAMLlocal3(fn, boxed_address, boxed_signature);
  struct ocrab_pool *pool = signature->pool;
  lock();
  for (int i = 0; pool && i < pool->used; i++)
    if (pool->thunks[i] == address && pool->slots[i].signature == signature) fn = pool->slots[i].fn;
  unlock();
  if (Is_block(fn)) CAMLreturn(fn);
  boxed_address = caml_copy_nativeint((intnat) address);
  boxed_signature = caml_copy_nativeint((intnat) signature);
  fn = caml_alloc_small(2, TYPED);
  Field(fn, 0) = boxed_address;
  Field(fn, 1) = boxed_signature;
  CAMLreturn(fn);
}

EXPORT value ocrab_fn_of_address(value signature, value address) {
  return ocrab_copy_fn((void *) Nativeint_val(address), Signature_val(signature));
}

EXPORT value ocrab_fn_address(value signature, value fn) {
  return caml_copy_nativeint((intnat) ocrab_fn_val(fn, Signature_val(signature)));
}

EXPORT value ocrab_fn_release(value fn) {
  if (!Is_closure(fn)) return Val_unit;
  lock();
  Released(fn) = Val_true;
  for (struct ocrab_pool *pool = pools; pool; pool = pool->next)
    for (int i = 0; i < pool->used; i++)
      if (pool->slots[i].fn == fn) pool->slots[i] = (struct ocrab_slot){NULL, Val_unit, Val_unit};
  unlock();
  return Val_unit;
}

EXPORT value ocrab_fn_arity(value signature) {
  if (!Signature_val(signature)->call) caml_invalid_argument("Fn.call: C cannot call this type");
  return Val_int(Signature_val(signature)->arity);
}

EXPORT value ocrab_fn_invoke(value signature, value address, value reversed) {
  int count = Signature_val(signature)->arity + 2;
  value arguments[count];
  arguments[0] = Val_int(OCRAB_PLAIN);
  arguments[1] = address;
  for (int i = count - 1; i >= 2; i--, reversed = Field(reversed, 1)) arguments[i] = Field(reversed, 0);
  return Signature_val(signature)->call(arguments, count);
}

/* Callbacks. */

struct callback {
  struct ocrab_slot *slot;
  void *frame;
  struct ocrab_call *call;
};

/* OCaml calls this, so that an exception from converting a value is caught like the closure's. */
EXPORT value ocrab_run_callback(value tagged) {
  struct callback *callback = (struct callback *) (tagged - 1);
  struct ocrab_slot *slot = callback->slot;
  if (!slot->signature) caml_fatal_error("C called a closure after Fn.release");
  CAMLparam0();
  CAMLlocal1(fn);
  fn = slot->fn;
  value result = slot->signature->run(Field(fn, 0), callback->frame, callback->call);
  if (Is_block(result)) {
    lock();
    if (slot->fn == fn) slot->result = result;
    unlock();
  }
  CAMLreturn(Val_unit);
}

static void run(struct callback *callback) {
  value result = caml_callback_exn(NAMED("run_callback"), (value) callback + 1);
  if (!Is_exception_result(result)) return;
  value exception = Extract_exception(result);
  if (!callback->call) {
    char *text = caml_format_exception(exception);
    fprintf(stderr, "A callback from C raised %s\n", text ? text : "an exception");
    caml_stat_free(text);
    return;
  }
  value *pending = callback->call->roots.tables[0];
  if (Is_long(*pending)) *pending = exception;
}

/* The threads library is not required, for it would link Unix into every program. A static
   program has it by a weak reference, and a bytecode one may load it after this library. */
#ifdef __ELF__
extern int caml_c_thread_register(void) __attribute__((weak));
extern int caml_c_thread_unregister(void) __attribute__((weak));
#define THREADS(name) (name ? name : (int (*)(void)) ocrab_find_symbol(#name, NULL))
#elif defined(_WIN32)
extern void *caml_globalsym(const char *name);
#define THREADS(name) ((int (*)(void)) caml_globalsym(#name))
#else
#define THREADS(name) ((int (*)(void)) ocrab_find_symbol(#name, NULL))
#endif

static _Thread_local int is_first_thread;

EXPORT value ocrab_init(value unit) {
  is_first_thread = 1;
  return unit;
}

EXPORT value ocrab_has_threads(value unit) { return Val_bool(THREADS(caml_c_thread_register)); }

/* Whether the thread is C's own, and has now been made known to OCaml. */
static int register_thread(void) {
#if OCAML_VERSION_MAJOR >= 5
  if (Caml_state_opt) return 0;
#endif
  if (is_first_thread) return 0;
  int (*register_it)(void) = THREADS(caml_c_thread_register);
  if (!register_it) caml_fatal_error("C called a closure from a thread of its own: link threads.posix");
  return register_it();
}

EXPORT void ocrab_callback(struct ocrab_slot *slot, void *frame) {
  int error = errno;
  struct callback callback = {slot, frame, ocrab_released_call};
  int is_guest = !callback.call && register_thread();
#if OCAML_VERSION_MAJOR >= 5
  int needs_lock = !Caml_state_opt;
#else
  int needs_lock = callback.call || is_guest;
#endif
  ocrab_released_call = NULL;
  if (needs_lock) caml_leave_blocking_section();
  run(&callback);
  if (needs_lock) caml_enter_blocking_section_no_pending();
  ocrab_released_call = callback.call;
  if (is_guest) THREADS(caml_c_thread_unregister)();
  errno = error;
}

/* The pool that most function types share. In the C convention of every platform, an integer or
   pointer argument takes a word and the caller cleans up, so a function of five words can stand
   for any function of fewer: the rest are read and ignored. */

#define EACH_64(each, n, ...)                                                 \
  OCRAB_EACH_8(each, n##0, __VA_ARGS__) OCRAB_EACH_8(each, n##1, __VA_ARGS__) \
  OCRAB_EACH_8(each, n##2, __VA_ARGS__) OCRAB_EACH_8(each, n##3, __VA_ARGS__) \
  OCRAB_EACH_8(each, n##4, __VA_ARGS__) OCRAB_EACH_8(each, n##5, __VA_ARGS__) \
  OCRAB_EACH_8(each, n##6, __VA_ARGS__) OCRAB_EACH_8(each, n##7, __VA_ARGS__)
#define EACH_512(each, ...)                                     \
  EACH_64(each, 00, __VA_ARGS__) EACH_64(each, 01, __VA_ARGS__) \
  EACH_64(each, 02, __VA_ARGS__) EACH_64(each, 03, __VA_ARGS__) \
  EACH_64(each, 04, __VA_ARGS__) EACH_64(each, 05, __VA_ARGS__) \
  EACH_64(each, 06, __VA_ARGS__) EACH_64(each, 07, __VA_ARGS__)

static struct ocrab_slot slots_ocrab_word[512];
EXPORT extern struct ocrab_pool pool_ocrab_word;

/* The result is a pointer because m68k returns one in both the registers where a caller may look. */
__attribute__((noinline)) static void *
handle_ocrab_word(intptr_t a0, intptr_t a1, intptr_t a2, intptr_t a3, intptr_t a4, int index) {
  struct ocrab_words frame = {a0, a1, a2, a3, a4, 0};
  ocrab_callback(&slots_ocrab_word[index], &frame);
  return (void *) frame.result;
}

OCRAB_POOL(ocrab_word, EACH_512, void *, return,
           (intptr_t a0, intptr_t a1, intptr_t a2, intptr_t a3, intptr_t a4), (a0, a1, a2, a3, a4, ))
