/* Handles, and the locks of functions with static memory.

   A handle and its descendants are a tree, whose root has the guard for all their state. That is
   held only for a few instructions, and with the runtime lock. Nobody waits for anything while
   holding something else: a call takes all that it needs, or gives it back and sleeps. */

#ifdef _WIN32
__declspec(dllimport) void __stdcall Sleep(unsigned long);
#else
#include <time.h>
#endif

struct safe_kind {
  const char *name, *parent;
  int is_shared;
  /* NULL if the handle is only ever lent. */
  void (*close)(uint64_t word);
};

/* What C keeps: bytes, or closures. */
struct safe_kept {
  struct safe_kept *next;
  ocrab_entry entry;
  size_t closures, size;
  _Alignas(8) value contents[];
};

/* What closing gives up. It leaves the handle first, which the GC may then take at any time. */
struct safe_resource {
  struct safe_resource *next;
  void (*close)(uint64_t word);
  uint64_t word;
  void *storage;
  struct safe_kept *kept;
};

struct safe_handle {
  const struct safe_kind *kind;
  /* NULL once it is closed. */
  struct safe_resource *resource;
  struct safe_handle *root, *parent, *child, *next, **previous;
  /* The highest of it and its ancestors that is not shared. Calls on all below it take turns. */
  struct safe_handle *turn;
  void *owner;
  int owner_calls, calls, calls_below, is_closing;
  char guard;
};

/* In OCaml it is a pair: a custom block, and its parent. */
#define Safe_state(custom) (*(struct safe_handle **) Data_custom_val(custom))
#define Safe_handle(v) Safe_state(Field(v, 0))

SAFE_INLINE void safe_guard(char *guard) {
#if OCAML_VERSION_MAJOR >= 5
  if (!caml_domain_alone())
    while (__atomic_test_and_set(guard, __ATOMIC_ACQUIRE)) {}
#endif
}

SAFE_INLINE void safe_unguard(char *guard) { __atomic_clear(guard, __ATOMIC_RELEASE); }

SAFE void safe_sleep(int attempt) {
  caml_enter_blocking_section_no_pending();
#ifdef _WIN32
  Sleep(attempt > 0);
#else
  nanosleep(&(struct timespec){0, 1000 << (attempt < 10 ? attempt : 10)}, NULL);
#endif
  caml_leave_blocking_section();
}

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

/* Using. */

enum safe_answer { SAFE_TAKEN, SAFE_WAIT, SAFE_CLOSED, SAFE_BUSY };

SAFE enum safe_answer safe_take(struct safe_use *use, int own_calls) {
  struct safe_handle *handle = use->handle, *turn = handle->turn;
  void *me = ocrab_this_thread();
  enum safe_answer answer = SAFE_TAKEN;
  safe_guard(&handle->root->guard);
  if (!handle->resource) answer = SAFE_CLOSED;
  else if (turn && turn->owner && turn->owner != me) answer = SAFE_WAIT;
  else if (use->is_consumed ? handle->calls_below : !handle->kind->is_shared && handle->calls > own_calls) answer = SAFE_BUSY;
  for (struct safe_handle *above = handle; above && !answer; above = above->parent)
    if (above->is_closing) answer = SAFE_CLOSED;
  if (!answer) {
    handle->calls++;
    handle->is_closing = use->is_consumed;
    for (struct safe_handle *above = handle; above; above = above->parent) above->calls_below++;
    if (turn) turn->owner = me, turn->owner_calls++;
  }
  safe_unguard(&handle->root->guard);
  return answer;
}

SAFE void safe_give_back(struct safe_use *uses, int count) {
  while (count--) {
    struct safe_handle *handle = uses[count].handle, *turn = handle->turn;
    safe_guard(&handle->root->guard);
    handle->calls--;
    if (uses[count].is_consumed) handle->is_closing = 0;
    for (struct safe_handle *above = handle; above; above = above->parent) above->calls_below--;
    if (turn && !--turn->owner_calls) turn->owner = NULL;
    safe_unguard(&handle->root->guard);
  }
}

static void safe_release_handles(struct safe_frame *f) { safe_give_back(f->uses, f->use_count); }

/* Says that the call needs the handle in that root, which is an option if `is_optional`. */
SAFE void safe_use(struct safe_frame *f, value *root, int is_optional, int is_consumed) {
  if (is_optional && Is_long(*root)) return;
  if (is_optional) *root = Field(*root, 0);
  f->uses[f->use_count++] = (struct safe_use){root, Safe_handle(*root), is_consumed};
}

/* A lock holds the generation of the process, so that a child does not wait for its parent's thread. */
SAFE int safe_try_lock(long *lock) {
  long generation = ocrab_generation();
  return __atomic_exchange_n(lock, generation, __ATOMIC_ACQUIRE) != generation;
}

SAFE void safe_acquire(struct safe_frame *f, long *lock) {
  for (int attempt = 0;; attempt += attempt < 100) {
    enum safe_answer answer = SAFE_TAKEN;
    int taken = 0;
    for (; taken < f->use_count; taken++) {
      int own_calls = 0;
      for (int i = 0; i < taken; i++) own_calls += f->uses[i].handle == f->uses[taken].handle;
      if ((answer = safe_take(&f->uses[taken], own_calls))) break;
    }
    if (!answer && (!lock || safe_try_lock(lock))) break;
    safe_give_back(f->uses, taken);
    if (answer == SAFE_CLOSED) safe_invalid(f, "the handle is closed");
    if (answer == SAFE_BUSY) safe_failure(f, "the handle is in use");
    safe_sleep(attempt);
    safe_run_handlers();
  }
  f->lock = lock;
  f->holds |= SAFE_HANDLES | (lock ? SAFE_LOCK : 0);
}

#define safe_word(v) (Safe_handle(v)->resource->word)

/* The word of an ancestor. A handle that has been closed still knows them. */
SAFE uint64_t safe_ancestor(value v, int generations) {
  struct safe_handle *handle = Is_block(v) ? Safe_handle(v) : NULL;
  while (handle && generations--) handle = handle->parent;
  return handle && handle->resource ? handle->resource->word : 0;
}

/* Closing. */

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
    if (handle == top) return first;
  }
}

/* Closes the descendants of the handles that are consumed, and those too unless the call itself will. */
SAFE void safe_consume(struct safe_frame *f, int closes_all) {
  for (struct safe_use *use = f->uses; use < f->uses + f->use_count; use++) {
    if (!use->is_consumed) continue;
    struct safe_cleanup *cleanup = safe_allocate(f, 1, sizeof *cleanup, 0);
    safe_guard(&use->handle->root->guard);
    struct safe_resource *first = safe_detach(use->handle, NULL);
    safe_unguard(&use->handle->root->guard);
    *cleanup = (struct safe_cleanup){NULL, safe_free_resources, first, 0};
    safe_add_cleanup(f, cleanup);
    if (!first->next && !closes_all) continue;
    safe_unlock_runtime(f);
    for (struct safe_resource *resource = first; resource; resource = resource->next)
      if (resource->close && (resource->next || closes_all)) resource->close(resource->word);
    safe_lock_runtime();
  }
}

/* What the GC runs. It is false if a call is using the handle's tree, so that it must be tried again. */
SAFE value safe_drop(value handle) {
  static struct ocrab_import import = {.name = "a finaliser"};
  value roots[] = {Val_unit, handle};
  SAFE_FRAME((ocrab_entry) &import, OCRAB_NEVER_BLOCKS);
  safe_root(f, roots, 2);
  safe_use(f, &roots[1], 0, 1);
  struct safe_handle *turn = f->uses->handle->turn;
  enum safe_answer answer = turn && turn->owner == ocrab_this_thread() ? SAFE_BUSY : safe_take(f->uses, 0);
  if (answer) return safe_finish(f, Val_bool(!__atomic_load_n(&f->uses->handle->resource, __ATOMIC_RELAXED)));
  f->holds |= SAFE_HANDLES;
  safe_consume(f, 1);
  return safe_finish(f, Val_true);
}

/* Making. */

static void safe_free_state(value custom) { free(Safe_state(custom)); }
static int safe_compare_states(value a, value b) { return (Safe_state(a) > Safe_state(b)) - (Safe_state(a) < Safe_state(b)); }
static intnat safe_hash_state(value custom) { return (intnat) Safe_state(custom) >> 4; }

static struct custom_operations safe_operations = {
    .identifier = SAFE_LIBRARY ".handle", .finalize = safe_free_state, .compare = safe_compare_states, .hash = safe_hash_state};

/* One that is only lent depends on the call's first handle. */
SAFE value safe_parent(struct safe_frame *f, const struct safe_kind *kind) {
  for (struct safe_use *use = f->uses; use < f->uses + f->use_count; use++)
    for (value v = *use->root; Is_block(v); v = Field(v, 1))
      if (Safe_handle(v)->resource && (kind->parent ? !strcmp(Safe_handle(v)->kind->name, kind->parent) : !kind->close)) return v;
  return Val_unit;
}

extern value caml_final_register(value function, value v);

/* The storage, if there is any, is the handle's to free. */
SAFE value safe_new_handle(struct safe_frame *f, const struct safe_kind *kind, uint64_t word, void **storage) {
  CAMLparam0();
  CAMLlocalN(pair, 2);
  /* What C holds for it is unknown. This much makes the GC look for dropped ones now and then. */
  pair[0] = caml_alloc_custom_mem(&safe_operations, sizeof(void *), f->lent ? 0 : 4096);
  struct safe_handle *handle = Safe_state(pair[0]) = calloc(1, sizeof *handle);
  struct safe_resource *resource = malloc(sizeof *resource);
  if (!handle || !resource) {
    free(resource);
    if (kind->close && !f->lent) kind->close(word);
    safe_out_of_memory(f);
  }
  *resource = (struct safe_resource){NULL, f->lent ? NULL : kind->close, word, storage ? *storage : NULL, NULL};
  if (storage) *storage = NULL;
  pair[1] = safe_parent(f, kind);
  struct safe_handle *parent = Is_block(pair[1]) ? Safe_handle(pair[1]) : NULL;
  *handle = (struct safe_handle){kind, resource, parent ? parent->root : handle, parent};
  handle->turn = parent && parent->turn ? parent->turn : kind->is_shared ? NULL : handle;
  if (parent) {
    safe_guard(&handle->root->guard);
    if ((handle->next = parent->child)) handle->next->previous = &handle->next;
    *(handle->previous = &parent->child) = handle;
    safe_unguard(&handle->root->guard);
  }
  pair[0] = safe_block(0, pair, 2);
  if (f->lent) {
    pair[1] = *f->lent;
    *f->lent = safe_block(0, pair, 2);
  } else {
    caml_final_register(SAFE_NAMED("drop"), pair[0]);
  }
  CAMLreturn(pair[0]);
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

/* Gives it to the call's first handle, or to the process. Bytes that are there already serve again. */
SAFE struct safe_kept *safe_keep(struct safe_frame *f, struct safe_kept *kept) {
  static struct safe_kept *for_ever;
  static char guard_for_ever;
  struct safe_handle *handle = f->use_count ? f->uses->handle : NULL;
  struct safe_kept **list = handle ? &handle->resource->kept : &for_ever, *same = NULL;
  char *guard = handle ? &handle->root->guard : &guard_for_ever;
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
