/* Function pointers: giving closures thunks, and finding the closure of a thunk. */

#include "internal.h"

/* The constructors of Call.fn that have arguments. */
enum { ADDRESS, TYPED, CLOSURE };

#define Is_closure(fn) (Is_block(fn) && Tag_val(fn) == CLOSURE)
#define Released(fn) Field(fn, 1)
#define Signature_val(v) ((const struct ocrab_signature *) Nativeint_val(v))

/* The pools in use. Nothing that holds their lock allocates in the OCaml heap or blocks. */
static struct ocrab_pool *pools;
static char is_locked;

static void lock(void) {
  while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE)) continue;
}

static void unlock(void) { __atomic_clear(&is_locked, __ATOMIC_RELEASE); }

static void *thunk_of(const struct ocrab_pool *pool, int index) {
  return pool->thunks ? pool->thunks[index] : (void *) pool->code[index];
}

/* The slot that the closure has or now gets for this signature, or -1 if the pool is full. */
static int bind_slot(value fn, const struct ocrab_signature *signature) {
  struct ocrab_pool *pool = signature->pool;
  int vacant = pool->used;
  for (int i = pool->used - 1; i >= 0; i--) {
    if (!pool->slots[i].signature) vacant = i;
    else if (pool->slots[i].signature == signature && pool->slots[i].fn == fn) return i;
  }
  if (vacant == pool->size) return -1;
  struct ocrab_slot *slot = &pool->slots[vacant];
  if (vacant == pool->used) {
    if (pool->used++ == 0) {
      pool->next = pools;
      pools = pool;
    }
    slot->fn = slot->result = Val_unit;
    caml_register_global_root(&slot->fn);
    caml_register_global_root(&slot->result);
  }
  slot->fn = fn;
  slot->signature = signature;
  return vacant;
}

EXPORT void *ocrab_fn_val(value fn, const struct ocrab_signature *signature) {
  if (!Is_closure(fn)) return Is_long(fn) ? NULL : (void *) Nativeint_val(Field(fn, 0));
  if (!signature->run) caml_invalid_argument("Fn: C cannot be given a closure here");
  ocrab_expect_callbacks();
  lock();
  int is_released = Bool_val(Released(fn)), index = is_released ? -1 : bind_slot(fn, signature);
  unlock();
  if (is_released) caml_invalid_argument("Fn: the closure has been released");
  if (index < 0) caml_failwith("Fn: C holds too many closures; use Fn.release");
  return thunk_of(signature->pool, index);
}

EXPORT value ocrab_copy_fn(void *address, const struct ocrab_signature *signature) {
  if (!address) return Val_int(0);
  CAMLparam0();
  CAMLlocal3(fn, boxed_address, boxed_signature);
  struct ocrab_pool *pool = signature->pool;
  lock();
  for (int i = 0; pool && i < pool->used; i++)
    if (thunk_of(pool, i) == address && pool->slots[i].signature == signature) fn = pool->slots[i].fn;
  unlock();
  if (Is_block(fn)) CAMLreturn(fn);
  boxed_address = caml_copy_nativeint((intnat) address);
  boxed_signature = caml_copy_nativeint((intnat) signature);
  fn = caml_alloc_small(2, TYPED);
  Field(fn, 0) = boxed_address;
  Field(fn, 1) = boxed_signature;
  CAMLreturn(fn);
}

EXPORT value ocrab_fn_of_address(value signature, value address) {
  return ocrab_copy_fn((void *) Nativeint_val(address), Signature_val(signature));
}

EXPORT value ocrab_fn_address(value signature, value fn) {
  return caml_copy_nativeint((intnat) ocrab_fn_val(fn, Signature_val(signature)));
}

EXPORT value ocrab_fn_release(value fn) {
  if (!Is_closure(fn)) return Val_unit;
  lock();
  Released(fn) = Val_true;
  for (struct ocrab_pool *pool = pools; pool; pool = pool->next)
    for (int i = 0; i < pool->used; i++)
      if (pool->slots[i].fn == fn) pool->slots[i] = (struct ocrab_slot){NULL, Val_unit, Val_unit};
  unlock();
  return Val_unit;
}

EXPORT value ocrab_fn_arity(value signature) {
  if (!Signature_val(signature)->call) caml_invalid_argument("Fn.call: C cannot call this type");
  return Val_int(Signature_val(signature)->arity);
}

EXPORT value ocrab_fn_invoke(value signature, value address, value reversed) {
  int count = Signature_val(signature)->arity;
  struct ocrab_import import = {.address = (void *) Nativeint_val(address), .name = "Fn.call"};
  value arguments[count];
  for (int i = count - 1; i >= 0; i--, reversed = Field(reversed, 1)) arguments[i] = Field(reversed, 0);
  return Signature_val(signature)->call(arguments, OCRAB_FORM(import, OCRAB_PLAIN));
}

/* The signature of a function whose type is stated at run time. Fn converts each word. */

static value call_words(value *v, ocrab_entry entry) {
  void *(*function)(void *, void *, void *, void *, void *) = ocrab_find(entry), *a[5];
  for (int i = 0; i < 5; i++) a[i] = Ocrab_pointer_val(v[i]);
  OCRAB_ENTER(entry, 0, v[0], v[1], v[2], v[3], v[4]);
  return ocrab_leave_pointer(&call, function(a[0], a[1], a[2], a[3], a[4]));
}

__attribute__((noinline)) static value run_words(value closure, void *data, struct ocrab_call *call, int count) {
  CAMLparam1(closure);
  CAMLlocalN(v, 5);
  struct ocrab_words *frame = data;
  intptr_t a[] = {frame->a0, frame->a1, frame->a2, frame->a3, frame->a4};
  for (int i = 0; i < 5; i++) v[i] = ocrab_copy_pointer(call, i < count ? (void *) a[i] : NULL);
  value result = caml_callbackN(closure, 5, v);
  frame->result = (intptr_t) Ocrab_pointer_val(result);
  CAMLreturn(result);
}

#define EACH_COUNT(X) X(0) X(1) X(2) X(3) X(4) X(5)
#define RUN_WORDS(count) \
  static value run_words##count(value closure, void *data, struct ocrab_call *call) { return run_words(closure, data, call, count); }
#define WORDS_SIGNATURE(count) {5, call_words, run_words##count, &ocrab_word_pool},

EACH_COUNT(RUN_WORDS)

EXPORT value ocrab_words_signature(value count) {
  static const struct ocrab_signature signatures[] = {EACH_COUNT(WORDS_SIGNATURE)};
  return caml_copy_nativeint((intnat) &signatures[Int_val(count)]);
}

/* OCaml calls this, so that an exception from converting a value is caught like the closure's. */
EXPORT value ocrab_run_callback(value tagged) {
  struct ocrab_callback *callback = (struct ocrab_callback *) (tagged - 1);
  struct ocrab_slot *slot = callback->slot;
  if (!slot->signature) caml_fatal_error("C called a closure after Fn.release");
  CAMLparam0();
  CAMLlocal1(fn);
  fn = slot->fn;
  value result = slot->signature->run(Field(fn, 0), callback->frame, callback->call);
  if (Is_block(result)) {
    lock();
    if (slot->fn == fn) slot->result = result;
    unlock();
  }
  CAMLreturn(Val_unit);
}

EXPORT void ocrab_refuse_closure(const char *name, value fn) {
  if (Is_closure(fn))
    caml_invalid_argument_value(caml_alloc_sprintf("%s: OCaml cannot run where C would call a closure", name));
}

EXPORT void ocrab_require_threads(const char *name, value fn) {
  if (Is_closure(fn) && !ocrab_has_threads())
    caml_failwith_value(caml_alloc_sprintf("%s: a closure can run in a new thread only if threads.posix is linked", name));
}
