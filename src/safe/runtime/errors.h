/* The failures that C reports. */

#if OCAML_VERSION_MAJOR < 5
#define caml_unix_error_of_code unix_error_of_code
#define caml_unix_code_of_unix_error code_of_unix_error
#endif

extern value caml_unix_error_of_code(int code);
extern int caml_unix_code_of_unix_error(value error);

SAFE int safe_errno(struct safe_frame *f, value error) {
  return Is_block(error) ? safe_fit(f, Long_val(Field(error, 0)), INT32_MIN, INT32_MAX) : caml_unix_code_of_unix_error(error);
}

SAFE value safe_minus_errno(value result) { return caml_unix_error_of_code(-Long_val(result)); }

/* The exception has the call's name, the code and the text. A Unix_error has its code first. */
SAFE_RAISES void safe_report(struct safe_frame *f, int is_errno, intnat code, const char *text) {
  struct safe_frame own;
  if (Safe_is_bare(f)) safe_begin(&own, safe_entry(f), OCRAB_NEVER_BLOCKS), f = &own;
  /* It may be in OCaml's heap. */
  if (text && safe_is_direct(f)) text = strcpy(safe_zeroed(f, strlen(text), 1), text);
  CAMLparam0();
  CAMLlocalN(fields, 4);
  fields[0] = is_errno ? SAFE_NAMED("Unix_error") : SAFE_NAMED("Error");
  fields[is_errno ? 1 : 2] = is_errno ? caml_unix_error_of_code(code) : Val_long(code);
  fields[is_errno ? 2 : 1] = caml_copy_string(Safe_name(f));
  fields[3] = safe_read_text(f, text, SIZE_MAX);
  safe_raise(f, safe_block(0, fields, 4));
  CAMLnoreturn;
}

SAFE_RAISES void safe_unix_error(struct safe_frame *f, int code) { safe_report(f, 1, code, Safe_is_bare(f) ? NULL : f->path); }
SAFE_RAISES void safe_error(struct safe_frame *f, intnat code, const char *message) { safe_report(f, 0, code, message); }

/* What a call that fails with an errno returns if it is of the form Nonblocking. Any other raises. */
SAFE value safe_fail(struct safe_frame *f, int code, int is_int) {
  if (Safe_is_bare(f) || !safe_is_nonblocking(f)) safe_unix_error(f, code);
  return safe_finish(f, is_int ? Val_long(-code) : safe_wrap(1, Val_long(-code)));
}

SAFE value safe_fail_with_errno(struct safe_frame *f, int is_int) { return safe_fail(f, errno, is_int); }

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
