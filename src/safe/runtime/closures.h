/* Callbacks. Their user data is a struct safe_kept, which holds the closures of one call. */

SAFE void *safe_closures(struct safe_frame *f, int is_kept, size_t count, const value *closures) {
  struct safe_cleanup *cleanup = safe_allocate(f, 1, sizeof *cleanup, 0);
  struct safe_kept *kept = safe_new_kept(f, count * sizeof(value));
  for (; kept->closures < count; kept->closures++) {
    kept->contents[kept->closures] = closures[kept->closures];
    caml_register_generational_global_root(&kept->contents[kept->closures]);
  }
  ocrab_expect_callbacks();
  if (is_kept) return safe_keep(f, kept);
  *cleanup = (struct safe_cleanup){NULL, safe_free_kept, kept, 0};
  safe_add_cleanup(f, cleanup);
  return kept;
}

/* Conversions may raise, which must not unwind C, so OCaml asks for them. */
struct safe_callback {
  /* Gives a block of the closure's arguments, from the addresses of C's. */
  safe_reader *read;
  /* Takes the same addresses, of which the last is that of C's result. */
  safe_writer *write;
  void **arguments;
  struct safe_kept *kept;
  value *closure;
  struct safe_frame frame;
};

#define Safe_callback(v) ((struct safe_callback *) ((v) - 1))

SAFE value safe_callback_closure(value callback) { return *Safe_callback(callback)->closure; }

SAFE value safe_callback_arguments(value v) {
  struct safe_callback *callback = Safe_callback(v);
  return callback->read(&callback->frame, callback->arguments);
}

SAFE value safe_callback_result(value v, value result) {
  struct safe_callback *callback = Safe_callback(v);
  callback->write(&callback->frame, callback->arguments, result);
  return Val_unit;
}

/* A copy of the text that a closure returns, which lasts as long as the closure does. */
SAFE void *safe_returned_text(struct safe_frame *f, value v) {
  struct safe_kept *closures = ((struct safe_callback *) ((char *) f - offsetof(struct safe_callback, frame)))->kept;
  struct safe_kept *text = safe_new_kept(f, caml_string_length(safe_checked_text(f, v)));
  text->next = __atomic_exchange_n(&closures->next, text, __ATOMIC_RELAXED);
  return memcpy(text->contents, String_val(v), text->size);
}

/* Copies the bytes that a closure returns into C's buffer, and gives their number. */
SAFE size_t safe_returned_data(struct safe_frame *f, void *buffer, size_t room, value v) {
  size_t length = caml_string_length(v);
  if (length > room) safe_invalid(f, "the closure's result is too long");
  if (length) memcpy(buffer, String_val(v), length);
  return length;
}

SAFE_INLINE enum ocrab_loan safe_borrow_lock(struct ocrab_thread *thread) {
#if OCAML_VERSION_MAJOR < 5
  /* The call that waits will look for masked signals when it returns. */
  if (thread->call && thread->call->released) return caml_leave_blocking_section_hook(), OCRAB_BORROWED;
#endif
  return ocrab_borrow_lock(thread);
}

SAFE void safe_call_closure(void *context, int index, safe_reader *read, safe_writer *write, void **arguments) {
  int error = errno;
  struct ocrab_thread *thread = ocrab_this_thread();
  struct ocrab_call *call = thread->call;
  enum ocrab_loan loan = safe_borrow_lock(thread);
  thread->call = NULL;
  thread->closures++;
  {
    CAMLparam0();
    CAMLlocal1(lent);
    struct safe_callback callback;
    callback.read = read;
    callback.write = write;
    callback.arguments = arguments;
    callback.kept = context;
    callback.closure = &callback.kept->contents[index];
    safe_begin(&callback.frame, callback.kept->entry, OCRAB_NEVER_BLOCKS | SAFE_LENDS);
    callback.frame.lent = &lent;
    static const value *runners;
    if (!__atomic_load_n(&runners, __ATOMIC_RELAXED)) __atomic_store_n(&runners, &SAFE_NAMED("runners"), __ATOMIC_RELAXED);
    value outcome = ocrab_call_ocaml(Field(*runners, write != NULL), Val_address(&callback));
    if (Is_exception_result(outcome)) {
      if (!call) ocrab_call_ocaml(SAFE_NAMED("report"), Extract_exception(outcome));
      else if (Is_long(*call->roots.tables[0])) *call->roots.tables[0] = Extract_exception(outcome);
    }
    safe_end_loans(&lent);
    if (callback.frame.holds & SAFE_CLEANUPS) safe_release(&callback.frame);
    CAMLdrop;
  }
  thread->closures--;
  ocrab_return_lock(loan);
  __atomic_store_n(&thread->call, call, __ATOMIC_RELEASE);
  errno = error;
}
