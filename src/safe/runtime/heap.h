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
