/* What handles own, from their making to their closing. */

/* Closing. */

SAFE void safe_free_kept(void *first) {
  for (struct safe_kept *kept = first, *next; kept; kept = next) {
    next = kept->next;
    for (size_t i = 0; i < kept->closures; i++) caml_remove_generational_global_root(&kept->contents[i]);
    free(kept);
  }
}

SAFE void safe_free_resources(void *first) {
  for (struct safe_resource *resource = first, *next; resource; resource = next) {
    next = resource->next;
    safe_free_kept(resource->kept);
    free(resource->storage);
    free(resource);
  }
}

/* Puts the resources of a tree before a list, each child's before its parent's. */
SAFE struct safe_resource *safe_detach(struct safe_handle *top, struct safe_resource *list) {
  struct safe_resource *first = list, **end = &first;
  for (struct safe_handle *handle = top;; handle = handle->parent) {
    while (handle->child) handle = handle->child;
    if (handle->previous && (*handle->previous = handle->next)) handle->next->previous = handle->previous;
    handle->resource->next = list;
    *end = handle->resource;
    end = &handle->resource->next;
    handle->resource = NULL;
    handle->gate = &safe_shut;
    handle->thread = NULL;
    if (handle == top) return first;
  }
}

/* Closes the descendants of the handles that are consumed, and those too unless the call itself will. */
SAFE void safe_consume(struct safe_frame *f, int closes_all) {
  for (struct safe_use *use = f->uses; use < f->uses + f->use_count; use++) {
    if (!use->is_consumed) continue;
    struct safe_cleanup *cleanup = safe_allocate(f, 1, sizeof *cleanup, 0);
    safe_guard(use->handle->guard);
    struct safe_resource *first = safe_detach(use->handle, NULL);
    safe_unguard(use->handle->guard);
    *cleanup = (struct safe_cleanup){NULL, safe_free_resources, first, 0};
    safe_add_cleanup(f, cleanup);
    if (!first->next && !closes_all) continue;
    safe_unlock_runtime(f);
    for (struct safe_resource *resource = first; resource; resource = resource->next)
      if (resource->close && (resource->next || closes_all)) resource->close(resource->word);
    safe_lock_runtime();
  }
}

/* What the GC runs. It is false if the handle cannot be closed now, so that it must be tried again. */
SAFE value safe_drop(value v) {
  static struct ocrab_import import = {.name = "a finaliser"};
  value roots[] = {Val_unit, v};
  struct safe_handle *handle = Safe_handle(v);
  SAFE_FRAME;
  safe_begin(f, (ocrab_entry) &import, OCRAB_NEVER_BLOCKS);
  safe_root(f, roots, 2);
  safe_use(f, &roots[1], 0, 1);
  safe_guard(handle->guard);
  int is_closed = !handle->resource, is_in_use = !is_closed && handle->turn && handle->turn->owner;
  safe_unguard(handle->guard);
  if (is_closed || is_in_use || safe_take(f->uses, 0)) return safe_finish(f, Val_bool(is_closed));
  f->holds |= SAFE_HANDLES;
  safe_consume(f, 1);
  return safe_finish(f, Val_true);
}

/* Lending. */

SAFE_SMALL value safe_lend(struct safe_frame *f, const struct safe_kind *kind, uint64_t word) {
  struct safe_handle *handle = safe_allocate(f, 1, sizeof *handle, 0);
  handle->word = word;
  handle->gate = &safe_shut;
  handle->thread = ocrab_this_thread();
  handle->kind = kind;
  handle->resource = &safe_nothing;
  handle->turn = handle;
  /* Its descendants outlive it. */
  handle->guard = safe_shut.guard;
  handle->owner = NULL;
  handle->parent = handle->child = NULL;
  handle->owner_calls = handle->calls = handle->calls_below = handle->is_closing = 0;
  value v = safe_small(3, SAFE_LENT_TAG);
  Field(v, 0) = Val_address(handle);
  Field(v, 1) = Val_address(handle->thread);
  Field(v, 2) = *f->lent;
  f->holds |= SAFE_LOANS;
  return *f->lent = v;
}

SAFE_SLOW void safe_close_children(struct safe_handle *handle) {
  while (handle->child) {
    safe_guard(handle->guard);
    struct safe_resource *first = safe_detach(handle->child, NULL);
    safe_unguard(handle->guard);
    for (struct safe_resource *resource = first; resource; resource = resource->next)
      if (resource->close) resource->close(resource->word);
    safe_free_resources(first);
  }
}

/* No call is using them, for they serve only this thread. */
static void safe_end_loans(value *last) {
  for (; Is_block(*last); *last = Field(*last, 2)) {
    struct safe_handle *handle = Safe_handle(*last);
    Field(*last, 0) = Val_address(&safe_shut);
    if (handle->child) safe_close_children(handle);
  }
}

/* Making. */

#define Safe_state(custom) (*(struct safe_handle **) Data_custom_val(custom))

static void safe_free_state(value custom) { free(Safe_state(custom)); }

/* OCaml gets here only if the states are the same. */
static int safe_compare_states(value a, value b) { return 0; }

static struct custom_operations safe_operations = {
    .identifier = SAFE_LIBRARY ".handle", .finalize = safe_free_state, .compare = safe_compare_states};

/* One that C only lends depends on the call's first handle. */
SAFE value safe_parent(struct safe_frame *f, const struct safe_kind *kind) {
  for (struct safe_use *use = f->uses; use < f->uses + f->use_count; use++)
    for (value v = *use->root; Is_block(v); v = Field(v, 1))
      if (Safe_handle(v)->resource && (kind->parent ? !strcmp(Safe_handle(v)->kind->name, kind->parent) : !kind->close && !kind->is_static)) return v;
  return Val_unit;
}

extern value caml_final_register(value function, value v);

/* That of a cell in the list of new handles. No exception has it. */
enum { SAFE_CELL_TAG = 1 };

/* This may raise Out_of_memory, so it waits until the call holds nothing. Gives what ends the list. */
static value safe_watch_handles(value list) {
  for (; Is_block(list) && Tag_val(list) == SAFE_CELL_TAG; list = Field(list, 1)) caml_final_register(SAFE_NAMED("drop"), Field(list, 0));
  return list;
}

SAFE void safe_adopt(struct safe_handle *parent, struct safe_handle *handle) {
  safe_guard(handle->guard);
  if ((handle->next = parent->child)) handle->next->previous = &handle->next;
  *(handle->previous = &parent->child) = handle;
  safe_unguard(handle->guard);
}

/* The storage, if there is any, is the handle's to free. */
SAFE_SLOW value safe_own(struct safe_frame *f, const struct safe_kind *kind, uint64_t word, void **storage) {
  CAMLparam0();
  CAMLlocalN(fields, 3);
  /* What C holds for it is unknown. This much makes the GC look for dropped ones now and then. */
  fields[2] = caml_alloc_custom_mem(&safe_operations, sizeof(void *), 4096);
  struct safe_handle *handle = Safe_state(fields[2]) = malloc(sizeof *handle);
  struct safe_resource *resource = !handle ? NULL : kind->is_static ? &safe_nothing : malloc(sizeof *resource);
  if (!resource) {
    if (kind->close) kind->close(word);
    safe_out_of_memory(f);
  }
  if (!kind->is_static) *resource = (struct safe_resource){NULL, kind->close, word, storage ? *storage : NULL, NULL};
  if (storage) *storage = NULL;
  fields[0] = Val_address(handle);
  fields[1] = safe_parent(f, kind);
  struct safe_handle *parent = Is_block(fields[1]) ? Safe_handle(fields[1]) : NULL;
  *handle = (struct safe_handle){.word = word, .kind = kind, .resource = resource, .parent = parent};
  handle->guard = parent ? parent->guard : &handle->own_guard;
  handle->thread = f->flags & SAFE_ONE_THREAD ? ocrab_this_thread() : parent ? parent->thread : NULL;
  handle->turn = parent && parent->turn ? parent->turn : kind->is_shared && !handle->thread ? NULL : handle;
  handle->gate = handle->thread ? &safe_shut : handle->turn ?: handle;
  if (parent) safe_adopt(parent, handle);
  fields[0] = safe_block(SAFE_OWNED_TAG, fields, 3);
  if (kind->is_static) CAMLreturn(fields[0]);
  value *made = f->call.roots.tables[0];
  fields[1] = *made;
  *made = safe_block(SAFE_CELL_TAG, fields, 2);
  f->holds |= SAFE_MADE;
  CAMLreturn(fields[0]);
}

SAFE_INLINE value safe_new_handle(struct safe_frame *f, const struct safe_kind *kind, uint64_t word, void **storage) {
  if (!word && kind->refuses_null) safe_failure(f, "C gave NULL");
  return f->flags & SAFE_LENDS ? safe_lend(f, kind, word) : safe_own(f, kind, word, storage);
}

/* The place of the pointer to a handle's struct, which is freed unless a handle takes it. */
SAFE void **safe_storage(struct safe_frame *f, size_t size) {
  struct safe_cleanup *cleanup = safe_allocate(f, 1, sizeof *cleanup, 0);
  *cleanup = (struct safe_cleanup){NULL, free, calloc(1, size ?: 1), 0};
  if (!cleanup->address) safe_out_of_memory(f);
  safe_add_cleanup(f, cleanup);
  return &cleanup->address;
}

SAFE void safe_close_word(void *handle) {
  struct safe_resource *resource = handle;
  resource->close(resource->word);
}

/* Closes, when the call ends, what it made although it failed. */
SAFE void safe_discard(struct safe_frame *f, const struct safe_kind *kind, uint64_t word) {
  if (!word) return;
  struct safe_cleanup *cleanup = safe_allocate(f, 1, sizeof *cleanup + sizeof(struct safe_resource), 0);
  *(struct safe_resource *) (cleanup + 1) = (struct safe_resource){.close = kind->close, .word = word};
  *cleanup = (struct safe_cleanup){NULL, safe_close_word, cleanup + 1, 0};
  safe_add_cleanup(f, cleanup);
}

/* What C keeps. */

SAFE struct safe_kept *safe_new_kept(struct safe_frame *f, size_t size) {
  struct safe_kept *kept = calloc(1, sizeof *kept + size + 1);
  if (!kept) safe_out_of_memory(f);
  kept->entry = f->entry;
  kept->size = size;
  return kept;
}

/* Gives it to the call's first handle or its nearest ancestor that is ever closed, or else to the process.
   Bytes that are there already serve again. */
SAFE struct safe_kept *safe_keep(struct safe_frame *f, struct safe_kept *kept) {
  static struct safe_kept *for_ever;
  static char guard_for_ever;
  struct safe_handle *handle = f->use_count ? f->uses->handle : NULL;
  while (handle && !(handle->resource && handle->resource->close)) handle = handle->parent;
  struct safe_kept **list = handle ? &handle->resource->kept : &for_ever, *same = NULL;
  char *guard = handle ? handle->guard : &guard_for_ever;
  safe_guard(guard);
  int looks = kept->closures ? 0 : 16;
  for (struct safe_kept *other = *list; other && !same && looks--; other = other->next)
    if (!other->closures && other->size == kept->size && !memcmp(other->contents, kept->contents, kept->size)) same = other;
  if (!same) kept->next = *list, *list = kept;
  safe_unguard(guard);
  if (same) free(kept);
  return same ?: kept;
}

SAFE void *safe_kept_bytes(struct safe_frame *f, const void *bytes, const size_t *size) {
  if (!bytes) return NULL;
  struct safe_kept *kept = safe_new_kept(f, *size);
  memcpy(kept->contents, bytes, *size);
  return safe_keep(f, kept)->contents;
}
