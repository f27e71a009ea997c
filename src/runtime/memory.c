/* Blocks: allocating them, touching them, and sharing them with Bigarrays. */

#include "internal.h"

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
