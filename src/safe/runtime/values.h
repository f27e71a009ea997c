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
