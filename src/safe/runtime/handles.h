/* Using handles. A handle and its descendants are a tree, with one guard for all their state. */

struct safe_kind {
  const char *name, *parent;
  int is_shared, is_static, refuses_null;
  /* NULL if the handle is static, or only ever lent. */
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
  uint64_t word;
  /* If this has no owner, any thread may use the handle at once. */
  struct safe_handle *gate;
  /* The thread whose turn it is, and the only one that the handle serves, if there are such. */
  struct ocrab_thread *owner, *thread;
  const struct safe_kind *kind;
  /* NULL once it is closed. */
  struct safe_resource *resource;
  struct safe_handle *parent, *child, *next, **previous;
  /* The highest of it and its ancestors that is not shared. Calls on all below it take turns. */
  struct safe_handle *turn;
  char *guard;
  /* That of the process, when the turn was taken. */
  long generation;
  int owner_calls, calls, calls_below;
  char is_closing, own_guard;
};

/* That of every handle that is static or lent, and so owns nothing. */
static struct safe_resource safe_nothing;

/* The gate that never opens, and the state of a loan that has ended. */
static struct safe_handle safe_shut = {.gate = &safe_shut, .owner = (void *) &safe_shut, .guard = &safe_shut.own_guard};

/* In OCaml a handle is its state as an int, its parent, and a custom block that frees the state. One
   that is lent has its state on a callback's stack, and then its thread and the loan before it. */
enum { SAFE_OWNED_TAG, SAFE_LENT_TAG };

#define Val_address(address) ((value) (address) + 1)
#define Safe_handle(v) ((struct safe_handle *) (Field(v, 0) - 1))
#define safe_word(v) (Safe_handle(v)->word)

/* Whether a call that keeps the runtime lock may use the handle without acquiring it: in any thread, or in this one. */

SAFE_INLINE int safe_is_free(value v) { return Safe_likely(safe_is_alone() && !Safe_handle(v)->gate->owner); }

SAFE_INLINE int safe_is_idle(value v) {
  struct safe_handle *handle = Safe_handle(v);
  return Safe_likely(safe_is_free(v) || (safe_is_alone() && handle->thread == ocrab_this_thread() && !handle->turn->owner));
}

/* Whether one of a tree serves only another thread. */
SAFE int safe_has_foreign(struct safe_handle *top, struct ocrab_thread *me) {
  for (struct safe_handle *handle = top;;) {
    if (handle->thread && handle->thread != me) return 1;
    if (handle->child) {
      handle = handle->child;
      continue;
    }
    while (handle != top && !handle->next) handle = handle->parent;
    if (handle == top) return 0;
    handle = handle->next;
  }
}

/* Why an open handle cannot be taken now. */
SAFE_INLINE enum safe_answer safe_obstacle(struct safe_use *use, int own_calls, struct ocrab_thread *me) {
  struct safe_handle *handle = use->handle, *turn = handle->turn;
  if (use->is_consumed ? safe_has_foreign(handle, me) : handle->thread && handle->thread != me) return SAFE_FOREIGN;
  if (turn && turn->owner && turn->generation != ocrab_generation()) return SAFE_ORPHANED;
  if (turn && turn->owner && turn->owner != me) return SAFE_WAIT;
  if (use->is_consumed ? handle->calls_below : handle->calls > own_calls && !handle->kind->is_shared) return SAFE_BUSY;
  /* Only another domain, or this very call, can be about to close it. */
  for (struct safe_handle *above = handle; above; above = above->parent)
    if (above->is_closing) return SAFE_CLOSED;
  return SAFE_TAKEN;
}

SAFE_INLINE void safe_count_call(struct safe_handle *handle) {
  struct safe_handle *turn = handle->turn;
  handle->calls++;
  for (struct safe_handle *above = handle; above; above = above->parent) above->calls_below++;
  if (turn && !turn->owner_calls++) turn->owner = ocrab_this_thread(), turn->generation = ocrab_generation();
}

SAFE enum safe_answer safe_take(struct safe_use *use, int own_calls) {
  struct safe_handle *handle = use->handle;
  safe_guard(handle->guard);
  enum safe_answer answer = handle->resource ? safe_obstacle(use, own_calls, ocrab_this_thread()) : SAFE_CLOSED;
  if (!answer) safe_count_call(handle), handle->is_closing = use->is_consumed;
  safe_unguard(handle->guard);
  return answer;
}

SAFE_SMALL void safe_give_back(struct safe_use *uses, int count) {
  while (count--) {
    struct safe_handle *handle = uses[count].handle, *turn = handle->turn;
    safe_guard(handle->guard);
    handle->calls--;
    if (uses[count].is_consumed) handle->is_closing = 0;
    for (struct safe_handle *above = handle; above; above = above->parent) above->calls_below--;
    if (turn && !--turn->owner_calls) turn->owner = NULL;
    safe_unguard(handle->guard);
  }
}

static void safe_release_handles(struct safe_frame *f) { safe_give_back(f->uses, f->use_count); }

SAFE_RAISES void safe_refuse(struct safe_frame *f, enum safe_answer answer) {
  if (answer == SAFE_CLOSED) safe_invalid(f, "the handle is closed");
  safe_failure(f, answer == SAFE_BUSY       ? "the handle is in use"
                  : answer == SAFE_FOREIGN  ? "the handle belongs to another thread"
                  : answer == SAFE_ORPHANED ? "the handle was in use when the process forked"
                                            : "the closure runs in a call that holds its lock");
}

/* Says that the call needs the handle in that root, which is an option if `is_optional`. */
SAFE_SMALL void safe_use(struct safe_frame *f, value *root, int is_optional, int is_consumed) {
  if (is_optional && Is_long(*root)) return;
  if (is_optional) *root = Field(*root, 0);
  struct safe_handle *handle = Safe_handle(*root);
  /* Another domain's stack may be gone by now. */
  if (Tag_val(*root) == SAFE_LENT_TAG && handle != &safe_shut && Field(*root, 1) != Val_address(ocrab_this_thread()))
    safe_refuse(f, SAFE_FOREIGN);
  if (is_consumed && __atomic_load_n(&handle->resource, __ATOMIC_RELAXED) == &safe_nothing) safe_failure(f, "the handle is only lent");
  f->uses[f->use_count++] = (struct safe_use){root, handle, is_consumed};
}

SAFE_INLINE enum safe_answer safe_take_all(struct safe_frame *f) {
  enum safe_answer answer = SAFE_TAKEN;
  int taken = 0, has_locks = f->own_lock || f->shared_lock;
  for (; taken < f->use_count; taken++) {
    int own_calls = 0;
    for (int i = 0; i < taken; i++) own_calls += f->uses[i].handle == f->uses[taken].handle;
    if ((answer = safe_take(&f->uses[taken], own_calls))) break;
  }
  if (!answer && has_locks) answer = safe_take_locks(f);
  if (answer) safe_give_back(f->uses, taken);
  else f->holds |= SAFE_HANDLES | (has_locks ? SAFE_LOCKS : 0);
  return answer;
}

/* Takes the handles that the call needs, a lock for itself and one to share. Either may be NULL. */
SAFE_SLOW void safe_acquire(struct safe_frame *f, struct safe_lock *own, struct safe_lock *shared) {
  f->own_lock = own;
  f->shared_lock = shared;
  enum safe_answer answer;
  for (int attempt = 0; (answer = safe_take_all(f)); attempt += attempt < 100) {
    if (answer != SAFE_WAIT) safe_refuse(f, answer);
    /* They may raise or take the lock themselves, so this call is no waiter meanwhile. */
    safe_run_handlers();
    safe_count_waiter(own, 1);
    safe_sleep(attempt);
    safe_count_waiter(own, -1);
  }
}

/* Does both steps for a call that needs one handle, which it leaves open, and no lock. */
SAFE void safe_acquire_one(struct safe_frame *f, value *root) {
  if (!safe_is_idle(*root)) {
    safe_use(f, root, 0, 0);
    safe_acquire(f, NULL, NULL);
    return;
  }
  f->uses[0] = (struct safe_use){root, Safe_handle(*root), 0};
  f->use_count = 1;
  f->holds |= SAFE_HANDLES;
  safe_count_call(f->uses[0].handle);
}

/* The word of an ancestor. A handle that has been closed still knows them. */
SAFE uint64_t safe_ancestor(value v, int generations) {
  struct safe_handle *handle = Is_block(v) ? Safe_handle(v) : NULL;
  while (handle && generations--) handle = handle->parent;
  return handle && handle->resource ? handle->word : 0;
}
