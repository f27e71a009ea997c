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
  ocrab_entry entry;
  value *lent;
  /* Gives a block of the closure's arguments, from the addresses of C's. */
  safe_reader *read;
  void **arguments;
  safe_writer *write;
  void *result;
  value *closure;
};

#define Safe_callback(v) ((struct safe_callback *) ((v) - 1))

SAFE value safe_callback_closure(value callback) { return *Safe_callback(callback)->closure; }

SAFE value safe_callback_arguments(value v) {
  struct safe_callback *callback = Safe_callback(v);
  value roots[] = {Val_unit};
  SAFE_FRAME(callback->entry & ~(ocrab_entry) 3, OCRAB_NEVER_BLOCKS);
  safe_root(f, roots, 1);
  f->lent = callback->lent;
  return safe_finish(f, callback->read(f, callback->arguments));
}

SAFE value safe_callback_result(value v, value result) {
  struct safe_callback *callback = Safe_callback(v);
  SAFE_FRAME(callback->entry, OCRAB_NEVER_BLOCKS);
  if (callback->write) callback->write(f, callback->result, result);
  return Val_unit;
}

/* Ends a loan, once no other thread is using the handle. What was made from it is closed. */
SAFE void safe_expire(struct safe_handle *handle) {
  for (int attempt = 0;; attempt += attempt < 100) {
    safe_guard(&handle->guard);
    int is_idle = !handle->calls_below;
    struct safe_resource *first = is_idle && handle->resource ? safe_detach(handle, NULL) : NULL;
    safe_unguard(&handle->guard);
    for (struct safe_resource *resource = first; resource; resource = resource->next)
      if (resource->close) resource->close(resource->word);
    safe_free_resources(first);
    if (is_idle) return;
    safe_sleep(attempt);
  }
}

SAFE void safe_call_closure(void *context, int index, safe_reader *read, void **arguments, safe_writer *write, void *result) {
  int error = errno;
  struct safe_kept *kept = context;
  struct ocrab_thread *thread = ocrab_this_thread();
  struct ocrab_call *call = thread->call;
  enum ocrab_loan loan = ocrab_borrow_lock(thread);
  thread->call = NULL;
  thread->closures++;
  {
    CAMLparam0();
    CAMLlocal1(lent);
    struct safe_callback callback = {kept->entry, &lent, read, arguments, write, result, &kept->contents[index]};
    static const value *run;
    if (!__atomic_load_n(&run, __ATOMIC_RELAXED)) __atomic_store_n(&run, &SAFE_NAMED("run"), __ATOMIC_RELAXED);
    value outcome = ocrab_call_ocaml(*run, (value) &callback + 1);
    if (Is_exception_result(outcome)) {
      if (!call) ocrab_call_ocaml(SAFE_NAMED("report"), Extract_exception(outcome));
      else if (Is_long(*call->roots.tables[0])) *call->roots.tables[0] = Extract_exception(outcome);
    }
    for (; Is_block(lent); lent = Field(lent, 1)) safe_expire(Safe_handle(Field(lent, 0)));
    CAMLdrop;
  }
  thread->closures--;
  ocrab_return_lock(loan);
  __atomic_store_n(&thread->call, call, __ATOMIC_RELEASE);
  errno = error;
}
