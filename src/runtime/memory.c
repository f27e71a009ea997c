/* Blocks and pointers: making them, and touching their bytes. */

#include "internal.h"

#include <stdlib.h>

#include <caml/bigarray.h>
#include <caml/custom.h>

CAMLextern value caml_gc_full_major(value unit);
CAMLextern value caml_register_named_value(value name, value v);

#define High(address) Val_long((uintnat) (address) >> OCRAB_HIGH_SHIFT)
#define Low(address) Val_long((uintnat) (address))

/* An allocation begins with a Bigarray's proxy, which counts the block and its views. Whichever
   dies last frees the proxy, and with it the data. */
#define Proxy_val(memory) (*(struct caml_ba_proxy **) Data_custom_val(memory))

static void finalize(value memory) {
  struct caml_ba_proxy *proxy = Proxy_val(memory);
  if (proxy && (proxy->refcount == 1 || --proxy->refcount == 0)) free(proxy);
}

static struct custom_operations allocation = {.identifier = OCRAB_NAME "block", .finalize = finalize};

/* Allocates with one value as a root. */
static inline value allocate_beside(value *live, int fields, int tag) {
  CAMLparam0();
  CAMLxparamN(live, 1);
  CAMLreturn(caml_alloc_small(fields, tag));
}

static inline void set_bounds(value block, uintnat start, uintnat size) {
  Field(block, START_LOW) = Low(start);
  Field(block, START_HIGH) = High(start);
  Field(block, BYTE_COUNT) = Val_long(size);
  Field(block, BIAS) = Val_long(start + Min_long);
  for (int i = 0; i < 4; i++) {
    intnat places = size - (1 << i) + 1;
    Field(block, LIMITS + i) = Val_long((uintnat) Min_long + (places > 0 ? places : 0));
  }
}

static inline void init_block(value block, value memory, uintnat start, uintnat size) {
  Field(block, KEPT) = Field(block, IDENTITY) = Field(block, WHOLE) = Field(block, STATE) = Val_int(0);
  Field(block, MEMORY) = memory;
  set_bounds(block, start, size);
}

static inline value init_pointer(value pointer, value block, uintnat address) {
  Field(pointer, 0) = High(address);
  Field(pointer, 1) = Low(address);
  Block_val(pointer) = block;
  return pointer;
}

EXPORT value ocrab_new_block(value memory, uintnat start, uintnat size, int fields) {
  value block = allocate_beside(&memory, fields, Object_tag);
  init_block(block, memory, start, size);
  if (fields > BLOCK_FIELDS) Field(block, BLOCK_FIELDS) = NAMED("nowhere");
  return block;
}

EXPORT value ocrab_pointer_in(value block, uintnat address) {
  value pointer = allocate_beside(&block, 3, 0);
  return init_pointer(pointer, block, address);
}

static value new_window(value block, uintnat start, uintnat size) {
  value window = ocrab_new_block(whole_of(block), start, size, BLOCK_FIELDS);
  Field(window, WHOLE) = Field(window, MEMORY);
  Field(window, MEMORY) = Val_unit;
  return window;
}

EXPORT value ocrab_window(value pointer, value offset, value size) {
  uintnat start = (uintnat) At(pointer, offset);
  return ocrab_pointer_in(new_window(Block_val(pointer), start, Long_val(size)), start);
}

/* Bounds are checked in `int`s, which wrap. A pointer that is too far from its block for that gets
   an empty window, which lies just after it so that Mem.move comes here again. */
EXPORT value ocrab_pointer_near(value block, uintnat address) {
  if (Is_block(Field(block, WHOLE)) && Size_val(block) == 0) block = whole_of(block);
  intnat offset = address - Start_val(block);
  int is_near = offset <= Max_long && offset >= Min_long + (intnat) Size_val(block);
  if (!is_near && is_owned(block)) block = new_window(block, address + 1, 0);
  return ocrab_pointer_in(block, address);
}

EXPORT value ocrab_move(value pointer, value bytes) {
  return ocrab_pointer_near(Block_val(pointer), (uintnat) Ocrab_pointer_val(pointer) + Nativeint_val(bytes));
}

/* Block.of_address. */
EXPORT value ocrab_unowned_pointer(uintnat address) {
  return ocrab_pointer_in(address + 4096 < 8192 ? NAMED("nowhere") : NAMED("foreign"), address);
}

/* Its memory is a custom block too, so that Marshal refuses every pointer. */
EXPORT value ocrab_unowned(value size) {
  static struct custom_operations none = {.identifier = OCRAB_NAME "unowned"};
  value block = ocrab_new_block(caml_alloc_custom(&none, 0, 0, 1), 0, Long_val(size), BLOCK_FIELDS);
  if (size == Val_long(Max_long))
    for (int i = 0; i < 4; i++) Field(block, LIMITS + i) = size;
  return block;
}

/* glibc's calloc bypasses the cache of small chunks, and only it knows that big ones are zero. */
#define SMALL_CHUNK 1024

static inline uintnat init_chunk(struct caml_ba_proxy *proxy, size_t mask) {
  *proxy = (struct caml_ba_proxy){.refcount = 1};
  return ((uintnat) (proxy + 1) + mask) & ~mask;
}

static __attribute__((noinline)) value allocate_large(value size, size_t mask, size_t total) {
  /* The memory comes last, for it may ask for a collection at the next allocation. One here would
     promote the block, however soon the program drops it. */
  value pointer = ocrab_pointer_in(ocrab_new_block(Val_unit, 0, 0, BLOCK_FIELDS), 0);
  CAMLparam1(pointer);
  value memory = caml_alloc_custom_mem(&allocation, sizeof(void *), total);
  Proxy_val(memory) = NULL;
  caml_modify(&Field(Block_val(pointer), MEMORY), memory);
  struct caml_ba_proxy *proxy = calloc(1, total);
  if (!proxy) {
    caml_gc_full_major(Val_unit);
    if (!(proxy = calloc(1, total))) caml_raise_out_of_memory();
  }
  Proxy_val(Field(Block_val(pointer), MEMORY)) = proxy;
  uintnat start = init_chunk(proxy, mask);
  set_bounds(Block_val(pointer), start, Long_val(size));
  Field(pointer, 0) = High(start);
  Field(pointer, 1) = Low(start);
  CAMLreturn(pointer);
}

/* A small block, to which OCaml makes a pointer more cheaply than C. Otherwise (). */
EXPORT value ocrab_allocate_block(value size, value align) {
  size_t mask = Long_val(align) - 1;
  size_t total = sizeof(struct caml_ba_proxy) + mask + Long_val(size) + 1;
  if (total > SMALL_CHUNK) return Val_unit;
  value memory = caml_alloc_custom_mem(&allocation, sizeof(void *), total);
  struct caml_ba_proxy *proxy = Proxy_val(memory) = malloc(total);
  if (!proxy) return Val_unit;
  uintnat start = init_chunk(proxy, mask);
  memset((void *) start, 0, Long_val(size) + 1);
  value block = allocate_beside(&memory, BLOCK_FIELDS, Object_tag);
  init_block(block, memory, start, Long_val(size));
  return block;
}

EXPORT value ocrab_allocate(value size, value align) {
  value block = ocrab_allocate_block(size, align);
  if (Is_block(block)) return ocrab_pointer_in(block, Start_val(block));
  size_t mask = Long_val(align) - 1;
  return allocate_large(size, mask, sizeof(struct caml_ba_proxy) + mask + Long_val(size) + 1);
}

EXPORT int ocrab_can_touch(value pointer, size_t length) {
  value block = Block_val(pointer);
  uintnat offset = (uintnat) Ocrab_pointer_val(pointer) - Start_val(block), size = Size_val(block);
  return block == NAMED("foreign") || (offset <= size && length <= size - offset);
}

EXPORT const void *ocrab_bytes_val(value pointer, size_t size) {
  if (!ocrab_can_touch(pointer, size))
    caml_invalid_argument("Ptr: access through NULL or outside an owned block");
  return Ocrab_pointer_val(pointer);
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

EXPORT value ocrab_read(value pointer, value offset, value bytes, value start, value size) {
  memcpy(Bytes_val(bytes) + Long_val(start), At(pointer, offset), Long_val(size));
  return Val_unit;
}

EXPORT value ocrab_write(value string, value start, value pointer, value offset, value size) {
  memcpy(At(pointer, offset), String_val(string) + Long_val(start), Long_val(size));
  return Val_unit;
}

EXPORT value ocrab_is_c_safe(value string) { return Val_bool(caml_string_is_c_safe(string)); }

/* Text may fill an array field, but -1 says that it runs off the end of a block. */
EXPORT value ocrab_string_length(value pointer) {
  char *start = Ocrab_pointer_val(pointer);
  value block = Block_val(pointer);
  if (!is_owned(block)) return Val_long(strlen(start));
  uintnat room = Start_val(block) + Size_val(block) - (uintnat) start;
  char *end = memchr(start, 0, room);
  return Val_long(end ? end - start : Is_long(Field(block, MEMORY)) ? (intnat) room : -1);
}

/* Bigarrays. */

EXPORT value ocrab_of_bigarray(value array) {
  uintnat start = (uintnat) Caml_ba_data_val(array), size = caml_ba_byte_size(Caml_ba_array_val(array));
  if (size > Max_long) caml_invalid_argument("Ptr.of_bigarray: too large");
  return ocrab_pointer_in(ocrab_new_block(array, start, size, BLOCK_FIELDS + 1), start);
}

EXPORT value ocrab_kind_size(value kind) {
  struct caml_ba_array scalar = {.flags = Int_val(kind)};
  return Val_long(caml_ba_byte_size(&scalar));
}

/* The count of the arrays that share this one's data, which OCaml makes for the second. */
static struct caml_ba_proxy *proxy_of(struct caml_ba_array *array) {
  struct caml_ba_proxy *known = __atomic_load_n(&array->proxy, __ATOMIC_ACQUIRE), *fresh;
  if (known) return known;
  if (!(fresh = malloc(sizeof *fresh))) caml_raise_out_of_memory();
  uintnat size = array->flags & CAML_BA_MAPPED_FILE ? caml_ba_byte_size(array) : 0;
  *fresh = (struct caml_ba_proxy){.refcount = 1, .data = array->data, .size = size};
  if (__atomic_compare_exchange_n(&array->proxy, &known, fresh, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) return fresh;
  free(fresh);
  return known;
}

#define Management_val(array) (Caml_ba_array_val(array)->flags & CAML_BA_MANAGED_MASK)

/* Whether the memory is a Bigarray's that OCaml does not manage, and so does not count. */
EXPORT value ocrab_is_external(value pointer) {
  value block = Owner_val(pointer);
  return Val_bool(Is_bigarray(block) && Management_val(Field(block, MEMORY)) == CAML_BA_EXTERNAL);
}

EXPORT value ocrab_view(value kind, value pointer, value count) {
  CAMLparam1(pointer);
  intnat length = Long_val(count);
  /* OCaml 5 would charge the GC for all the bytes of an array that is managed from the start. */
  value view = caml_ba_alloc(Int_val(kind) | CAML_BA_EXTERNAL, 1, Ocrab_pointer_val(pointer), &length);
  value block = Owner_val(pointer), memory = Field(block, MEMORY);
  if (!is_owned(block) || Bool_val(ocrab_is_external(pointer))) CAMLreturn(view);
  struct caml_ba_array *array = Caml_ba_array_val(view);
  array->proxy = Is_bigarray(block) ? proxy_of(Caml_ba_array_val(memory)) : Proxy_val(memory);
  array->proxy->refcount++;
  array->flags |= Is_bigarray(block) ? Management_val(memory) : CAML_BA_MANAGED;
  /* A mapped file has a finaliser of its own. */
  if (Is_bigarray(block)) Custom_ops_val(view) = Custom_ops_val(memory);
  CAMLreturn(view);
}

EXPORT value ocrab_shared(value name, value own) {
  const value *known = caml_named_value(String_val(name));
  if (known) return *known;
  caml_register_named_value(name, own);
  return own;
}
