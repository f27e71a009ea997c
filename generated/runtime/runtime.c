/* What the runtime's C files share. */

#ifndef OCRAB_INTERNAL_H
#define OCRAB_INTERNAL_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#define CAML_INTERNALS
#include "ocrab.h"

#include <caml/fail.h>
#include <caml/version.h>

/* A file of stubs that stands alone holds the runtime, and a program may link several. */
#ifdef OCRAB_STANDALONE
#define EXPORT __attribute__((weak))
#else
#define EXPORT
#endif

/* An OCaml value that Callback.register has named, looked up once. */
#define NAMED(name)                                                  \
  ({                                                                 \
    static const value *cache;                                       \
    const value *root = __atomic_load_n(&cache, __ATOMIC_RELAXED);   \
    if (!root) {                                                     \
      root = caml_named_value(OCRAB_NAME name);                      \
      __atomic_store_n(&cache, root, __ATOMIC_RELAXED);              \
    }                                                                \
    *root;                                                           \
  })

/* threads.c */

struct ocrab_thread {
  /* The call that is waiting for C, unless a closure is running. */
  struct ocrab_call *call;
  /* How many closures are on its stack. */
  int closures;
  /* What OCaml itself cannot tell of the runtime lock. It is gone once the thread's domain has ended. */
  enum { OCRAB_LOCK_UNKNOWN, OCRAB_LOCK_HELD, OCRAB_LOCK_RELEASED, OCRAB_LOCK_GONE } lock;
};

#ifdef _WIN32
struct ocrab_thread *ocrab_this_thread(void);
#else
extern _Thread_local struct ocrab_thread ocrab_thread;
#undef ocrab_this_thread
#define ocrab_this_thread() (&ocrab_thread)
#endif

/* The thread that started OCaml. NULL in a child that another has forked. */
extern struct ocrab_thread *ocrab_first_thread;

/* The signal by which OCaml 4 tells a thread to yield. */
#ifdef _WIN32
#define OCRAB_PREEMPTION SIGTERM
#else
#define OCRAB_PREEMPTION SIGVTALRM
#endif

/* A guest is a thread of C's, which OCaml knows only until it returns the lock. */
enum ocrab_loan { OCRAB_ALREADY_HELD, OCRAB_BORROWED, OCRAB_AS_GUEST };

int ocrab_has_threads(void);
int ocrab_holds_lock(void);
void ocrab_expect_callbacks(void);
enum ocrab_loan ocrab_borrow_lock(struct ocrab_thread *thread);
void ocrab_return_lock(enum ocrab_loan loan);

/* callbacks.c hands this to closures.c, through OCaml. */

struct ocrab_callback {
  struct ocrab_slot *slot;
  void *frame;
  struct ocrab_call *call;
};

/* errors.c */

void ocrab_print_exception(const char *introduction, value exception);

/* As caml_callback_exn. */
value ocrab_call_ocaml(value closure, value argument);

/* fork.c */

void ocrab_before_fork(struct ocrab_call *call);
void ocrab_after_fork(struct ocrab_call *call, int64_t result);
void ocrab_watch_forks(void);
/* Positive, and higher in a child than in its parent. */
long ocrab_generation(void);
int ocrab_child_needs_fork_handlers(void);

/* signals.c. Both may raise. Flushing also gives the signals that are masked back to the kernel. */

void ocrab_run_signal_handlers(void);
void ocrab_flush_signals(void);

/* symbols.c */

void *ocrab_find_symbol(const char *symbol, const char *version);

/* windows.c */

/* A symbol of OCaml's own code or of a library's stubs. NULL if the program lacks it. */
void *ocrab_program_symbol(const char *name);

#endif

/* The records of block.ml, as the runtime's C sees them. Every C file has this after internal.h. */

enum { KEPT, IDENTITY, START_LOW, START_HIGH, BYTE_COUNT, MEMORY, WHOLE, STATE, BIAS, LIMITS, BLOCK_FIELDS = LIMITS + 4 };

/* The bits of STATE, above an integer's tag. From ONE_CALL up they count the calls that use the block. */
enum { LOCKED = 2, NEWLY_USED = 4, ONE_CALL = 8 };

#define Block_val(pointer) Field(pointer, 2)
#define At(pointer, offset) ((char *) Ocrab_pointer_val(pointer) + Long_val(offset))
#define Start_val(block) ((uintnat) OCRAB_JOIN(Field(block, START_HIGH), Field(block, START_LOW)))
#define Size_val(block) ((uintnat) Long_val(Field(block, BYTE_COUNT)))
#define Has_targets(block) Is_block(Field(block, KEPT))

/* The block of a Bigarray has one more field, whose only use is to make Marshal refuse it. */
#define Is_bigarray(block) (Wosize_val(block) > BLOCK_FIELDS)

/* The block that owns the bytes of a window. Any other stands for itself. */
static inline value whole_of(value block) {
  while (Is_block(Field(block, WHOLE))) block = Field(block, WHOLE);
  return block;
}

#define Owner_val(pointer) whole_of(Block_val(pointer))

/* For a whole block: those of NULL and of C's memory start at 0. */
static inline int is_owned(value block) {
  return (Field(block, START_LOW) | Field(block, START_HIGH)) != Val_int(0);
}

/* An allocation has a spare byte, so that a pointer just past its end is in no other. */
static inline uintnat extent_of(value block) { return Size_val(block) + !Is_bigarray(block); }

static inline int block_holds(value block, uintnat address) {
  return address - Start_val(block) < extent_of(block) && is_owned(block);
}

/* None of these runs OCaml code, but ocrab_allocate when memory is short. */
value ocrab_shared(value name, value own);
value ocrab_allocate(value size, value align);
value ocrab_new_block(value memory, uintnat start, uintnat size, int fields);
value ocrab_pointer_in(value block, uintnat address);
value ocrab_pointer_near(value block, uintnat address);
value ocrab_unowned_pointer(uintnat address);
int ocrab_can_touch(value pointer, size_t size);

/* Around a call, whose pointer `arguments` are roots. C may take pointers out of them and put them
   back, and copy pointers from one to another. Bit i of `cells` says that argument i is a T**. */
static inline void begin_use(value *arguments, int count);
static inline void end_use(value *arguments, int count, int has_begun, unsigned cells);

/* Whether a call needs begin_use though no OCaml runs in this domain meanwhile. */
static inline int any_has_targets(value *arguments, int count) {
  for (int i = 0; i < count; i++)
    if (Has_targets(Owner_val(arguments[i]))) return 1;
  return 0;
}

/* What C gives back owns its block, if that is an argument's, one that an argument keeps, or one
   that is retained. */
value ocrab_pointer_from(value *arguments, int count, void *address);
value ocrab_bytes_from(value *arguments, int count, const void *bytes, size_t size, size_t align);

/* Blocks and pointers: making them, and touching their bytes. */

#include <stdlib.h>

#include <caml/bigarray.h>
#include <caml/custom.h>

CAMLextern value caml_gc_full_major(value unit);
CAMLextern value caml_register_named_value(value name, value v);

#define High(address) Val_long((uintnat) (address) >> OCRAB_HIGH_SHIFT)
#define Low(address) Val_long((uintnat) (address))

/* An allocation begins with a Bigarray's proxy, which counts the block and its views. Whichever
   dies last frees the proxy, and with it the data. */
#define Proxy_val(memory) (*(struct caml_ba_proxy **) Data_custom_val(memory))

static void finalize(value memory) {
  struct caml_ba_proxy *proxy = Proxy_val(memory);
  if (proxy && (proxy->refcount == 1 || --proxy->refcount == 0)) free(proxy);
}

static struct custom_operations allocation = {.identifier = OCRAB_NAME "block", .finalize = finalize};

/* Allocates with one value as a root. */
static inline value allocate_beside(value *live, int fields, int tag) {
  CAMLparam0();
  CAMLxparamN(live, 1);
  CAMLreturn(caml_alloc_small(fields, tag));
}

static inline void set_bounds(value block, uintnat start, uintnat size) {
  Field(block, START_LOW) = Low(start);
  Field(block, START_HIGH) = High(start);
  Field(block, BYTE_COUNT) = Val_long(size);
  Field(block, BIAS) = Val_long(start + Min_long);
  for (int i = 0; i < 4; i++) {
    intnat places = size - (1 << i) + 1;
    Field(block, LIMITS + i) = Val_long((uintnat) Min_long + (places > 0 ? places : 0));
  }
}

static inline void init_block(value block, value memory, uintnat start, uintnat size) {
  Field(block, KEPT) = Field(block, IDENTITY) = Field(block, WHOLE) = Field(block, STATE) = Val_int(0);
  Field(block, MEMORY) = memory;
  set_bounds(block, start, size);
}

static inline value init_pointer(value pointer, value block, uintnat address) {
  Field(pointer, 0) = High(address);
  Field(pointer, 1) = Low(address);
  Block_val(pointer) = block;
  return pointer;
}

EXPORT value ocrab_new_block(value memory, uintnat start, uintnat size, int fields) {
  value block = allocate_beside(&memory, fields, Object_tag);
  init_block(block, memory, start, size);
  if (fields > BLOCK_FIELDS) Field(block, BLOCK_FIELDS) = NAMED("nowhere");
  return block;
}

EXPORT value ocrab_pointer_in(value block, uintnat address) {
  value pointer = allocate_beside(&block, 3, 0);
  return init_pointer(pointer, block, address);
}

static value new_window(value block, uintnat start, uintnat size) {
  value window = ocrab_new_block(whole_of(block), start, size, BLOCK_FIELDS);
  Field(window, WHOLE) = Field(window, MEMORY);
  Field(window, MEMORY) = Val_unit;
  return window;
}

EXPORT value ocrab_window(value pointer, value offset, value size) {
  uintnat start = (uintnat) At(pointer, offset);
  return ocrab_pointer_in(new_window(Block_val(pointer), start, Long_val(size)), start);
}

/* Bounds are checked in `int`s, which wrap. A pointer that is too far from its block for that gets
   an empty window, which lies just after it so that Mem.move comes here again. */
EXPORT value ocrab_pointer_near(value block, uintnat address) {
  if (Is_block(Field(block, WHOLE)) && Size_val(block) == 0) block = whole_of(block);
  intnat offset = address - Start_val(block);
  int is_near = offset <= Max_long && offset >= Min_long + (intnat) Size_val(block);
  if (!is_near && is_owned(block)) block = new_window(block, address + 1, 0);
  return ocrab_pointer_in(block, address);
}

EXPORT value ocrab_move(value pointer, value bytes) {
  return ocrab_pointer_near(Block_val(pointer), (uintnat) Ocrab_pointer_val(pointer) + Nativeint_val(bytes));
}

/* Block.of_address. */
EXPORT value ocrab_unowned_pointer(uintnat address) {
  return ocrab_pointer_in(address + 4096 < 8192 ? NAMED("nowhere") : NAMED("foreign"), address);
}

/* Its memory is a custom block too, so that Marshal refuses every pointer. */
EXPORT value ocrab_unowned(value size) {
  static struct custom_operations none = {.identifier = OCRAB_NAME "unowned"};
  value block = ocrab_new_block(caml_alloc_custom(&none, 0, 0, 1), 0, Long_val(size), BLOCK_FIELDS);
  if (size == Val_long(Max_long))
    for (int i = 0; i < 4; i++) Field(block, LIMITS + i) = size;
  return block;
}

/* glibc's calloc bypasses the cache of small chunks, and only it knows that big ones are zero. */
#define SMALL_CHUNK 1024

static inline uintnat init_chunk(struct caml_ba_proxy *proxy, size_t mask) {
  *proxy = (struct caml_ba_proxy){.refcount = 1};
  return ((uintnat) (proxy + 1) + mask) & ~mask;
}

static __attribute__((noinline)) value allocate_large(value size, size_t mask, size_t total) {
  /* The memory comes last, for it may ask for a collection at the next allocation. One here would
     promote the block, however soon the program drops it. */
  value pointer = ocrab_pointer_in(ocrab_new_block(Val_unit, 0, 0, BLOCK_FIELDS), 0);
  CAMLparam1(pointer);
  value memory = caml_alloc_custom_mem(&allocation, sizeof(void *), total);
  Proxy_val(memory) = NULL;
  caml_modify(&Field(Block_val(pointer), MEMORY), memory);
  struct caml_ba_proxy *proxy = calloc(1, total);
  if (!proxy) {
    caml_gc_full_major(Val_unit);
    if (!(proxy = calloc(1, total))) caml_raise_out_of_memory();
  }
  Proxy_val(Field(Block_val(pointer), MEMORY)) = proxy;
  uintnat start = init_chunk(proxy, mask);
  set_bounds(Block_val(pointer), start, Long_val(size));
  Field(pointer, 0) = High(start);
  Field(pointer, 1) = Low(start);
  CAMLreturn(pointer);
}

/* A small block, to which OCaml makes a pointer more cheaply than C. Otherwise (). */
EXPORT value ocrab_allocate_block(value size, value align) {
  size_t mask = Long_val(align) - 1;
  size_t total = sizeof(struct caml_ba_proxy) + mask + Long_val(size) + 1;
  if (total > SMALL_CHUNK) return Val_unit;
  value memory = caml_alloc_custom_mem(&allocation, sizeof(void *), total);
  struct caml_ba_proxy *proxy = Proxy_val(memory) = malloc(total);
  if (!proxy) return Val_unit;
  uintnat start = init_chunk(proxy, mask);
  memset((void *) start, 0, Long_val(size) + 1);
  value block = allocate_beside(&memory, BLOCK_FIELDS, Object_tag);
  init_block(block, memory, start, Long_val(size));
  return block;
}

EXPORT value ocrab_allocate(value size, value align) {
  value block = ocrab_allocate_block(size, align);
  if (Is_block(block)) return ocrab_pointer_in(block, Start_val(block));
  size_t mask = Long_val(align) - 1;
  return allocate_large(size, mask, sizeof(struct caml_ba_proxy) + mask + Long_val(size) + 1);
}

EXPORT int ocrab_can_touch(value pointer, size_t length) {
  value block = Block_val(pointer);
  uintnat offset = (uintnat) Ocrab_pointer_val(pointer) - Start_val(block), size = Size_val(block);
  return block == NAMED("foreign") || (offset <= size && length <= size - offset);
}

EXPORT const void *ocrab_bytes_val(value pointer, size_t size) {
  if (!ocrab_can_touch(pointer, size))
    caml_invalid_argument("Ptr: access through NULL or outside an owned block");
  return Ocrab_pointer_val(pointer);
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

EXPORT value ocrab_read(value pointer, value offset, value bytes, value start, value size) {
  memcpy(Bytes_val(bytes) + Long_val(start), At(pointer, offset), Long_val(size));
  return Val_unit;
}

EXPORT value ocrab_write(value string, value start, value pointer, value offset, value size) {
  memcpy(At(pointer, offset), String_val(string) + Long_val(start), Long_val(size));
  return Val_unit;
}

EXPORT value ocrab_is_c_safe(value string) { return Val_bool(caml_string_is_c_safe(string)); }

/* Text may fill an array field, but -1 says that it runs off the end of a block. */
EXPORT value ocrab_string_length(value pointer) {
  char *start = Ocrab_pointer_val(pointer);
  value block = Block_val(pointer);
  if (!is_owned(block)) return Val_long(strlen(start));
  uintnat room = Start_val(block) + Size_val(block) - (uintnat) start;
  char *end = memchr(start, 0, room);
  return Val_long(end ? end - start : Is_long(Field(block, MEMORY)) ? (intnat) room : -1);
}

/* Bigarrays. */

EXPORT value ocrab_of_bigarray(value array) {
  uintnat start = (uintnat) Caml_ba_data_val(array), size = caml_ba_byte_size(Caml_ba_array_val(array));
  if (size > Max_long) caml_invalid_argument("Ptr.of_bigarray: too large");
  return ocrab_pointer_in(ocrab_new_block(array, start, size, BLOCK_FIELDS + 1), start);
}

EXPORT value ocrab_kind_size(value kind) {
  struct caml_ba_array scalar = {.flags = Int_val(kind)};
  return Val_long(caml_ba_byte_size(&scalar));
}

/* The count of the arrays that share this one's data, which OCaml makes for the second. */
static struct caml_ba_proxy *proxy_of(struct caml_ba_array *array) {
  struct caml_ba_proxy *known = __atomic_load_n(&array->proxy, __ATOMIC_ACQUIRE), *fresh;
  if (known) return known;
  if (!(fresh = malloc(sizeof *fresh))) caml_raise_out_of_memory();
  uintnat size = array->flags & CAML_BA_MAPPED_FILE ? caml_ba_byte_size(array) : 0;
  *fresh = (struct caml_ba_proxy){.refcount = 1, .data = array->data, .size = size};
  if (__atomic_compare_exchange_n(&array->proxy, &known, fresh, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) return fresh;
  free(fresh);
  return known;
}

#define Management_val(array) (Caml_ba_array_val(array)->flags & CAML_BA_MANAGED_MASK)

/* Whether the memory is a Bigarray's that OCaml does not manage, and so does not count. */
EXPORT value ocrab_is_external(value pointer) {
  value block = Owner_val(pointer);
  return Val_bool(Is_bigarray(block) && Management_val(Field(block, MEMORY)) == CAML_BA_EXTERNAL);
}

EXPORT value ocrab_view(value kind, value pointer, value count) {
  CAMLparam1(pointer);
  intnat length = Long_val(count);
  /* OCaml 5 would charge the GC for all the bytes of an array that is managed from the start. */
  value view = caml_ba_alloc(Int_val(kind) | CAML_BA_EXTERNAL, 1, Ocrab_pointer_val(pointer), &length);
  value block = Owner_val(pointer), memory = Field(block, MEMORY);
  if (!is_owned(block) || Bool_val(ocrab_is_external(pointer))) CAMLreturn(view);
  struct caml_ba_array *array = Caml_ba_array_val(view);
  array->proxy = Is_bigarray(block) ? proxy_of(Caml_ba_array_val(memory)) : Proxy_val(memory);
  array->proxy->refcount++;
  array->flags |= Is_bigarray(block) ? Management_val(memory) : CAML_BA_MANAGED;
  /* A mapped file has a finaliser of its own. */
  if (Is_bigarray(block)) Custom_ops_val(view) = Custom_ops_val(memory);
  CAMLreturn(view);
}

EXPORT value ocrab_shared(value name, value own) {
  const value *known = caml_named_value(String_val(name));
  if (known) return *known;
  caml_register_named_value(name, own);
  return own;
}

/* The table of the blocks that a block keeps alive: its targets, found by address.

   C may move, copy or erase the pointers in a block unseen, so the table does not say where they
   are. It holds every target that was stored, until a sweep of the block's bytes finds no pointer
   into it. Sweeps are spaced so that each store pays a constant share of their cost, and so that
   dead targets stay in proportion to live ones.

   A table is an OCaml array: a `struct index`, and then the targets. Nothing here allocates, and
   the caller holds the owner's lock. */

#include <caml/bigarray.h>

/* The addresses that lead to a target: its bytes, or one address outside them. */
struct range {
  uintnat start, length;
  /* The next range of the bucket, counting from 1. */
  uint32_t next;
  /* The reasons to keep it whatever the bytes say. */
  uint32_t pins;
  /* No fewer than the pointers to it that OCaml has stored and not overwritten. */
  uint32_t uses;
  uint32_t marks;
};

struct index {
  uintnat count, capacity;
  /* No range lies outside these. Bit n of `levels` says that one has a length of n bits. */
  uintnat low, high, levels;
  /* What may still be stored before a sweep is due. */
  intnat spare_stores, spare_bytes;
  /* This many targets were here when C began to use the block. */
  uintnat lent;
  /* `stamp` names this order of the targets, if it is not 0. The first `inherited` targets of the
     table that has the stamp `donor` are here too. */
  uintnat stamp, donor, inherited;
  /* The buckets follow the ranges. */
  struct range ranges[];
};

#define Index_val(table) ((struct index *) Field(table, 0))
#define Target(table, range) Field(table, 1 + ((range) - Index_val(table)->ranges))
#define Buckets(index) ((uint32_t *) ((index)->ranges + (index)->capacity))
#define FOR_RANGES(range, index) \
  for (struct range *range = (index)->ranges, *end_ = range + (index)->count; range < end_; range++)

/* A table of this capacity or less has no buckets, and is searched whole. */
#define SHORT_TABLE 8

static uintnat bucket_count(uintnat capacity) { return capacity > SHORT_TABLE ? 4 * capacity : 0; }

static size_t index_size(uintnat capacity) {
  return sizeof(struct index) + capacity * sizeof(struct range) + bucket_count(capacity) * sizeof(uint32_t);
}

/* A range is filed under its start, in units that exceed its length. So it starts in the unit of
   any address that it reaches, or in the one before. */
static inline int level_of(uintnat length) { return 64 - __builtin_clzll(length); }

static inline uint32_t *bucket(struct index *index, int level, uintnat unit) {
  uint32_t hash = (unit + level) * 0x9e3779b97f4a7c15ull >> 32;
  return Buckets(index) + (hash & (4 * index->capacity - 1));
}

static inline uint32_t *bucket_of(struct index *index, uintnat start, uintnat length) {
  return bucket(index, level_of(length), start >> level_of(length));
}

static inline void file_range(struct index *index, struct range *range) {
  if (range->start < index->low) index->low = range->start;
  if (range->start + range->length > index->high) index->high = range->start + range->length;
  if (index->capacity <= SHORT_TABLE) return;
  index->levels |= (uintnat) 1 << level_of(range->length);
  uint32_t *first = bucket_of(index, range->start, range->length);
  range->next = *first;
  *first = range - index->ranges + 1;
}

static inline void refile(struct index *index) {
  index->low = -1;
  index->high = index->levels = 0;
  if (index->capacity > SHORT_TABLE) memset(Buckets(index), 0, bucket_count(index->capacity) * sizeof(uint32_t));
  FOR_RANGES(range, index) file_range(index, range);
}

/* Ranges overlap where Bigarrays share memory. Of those that hold an address, `best` goes on the
   furthest, and `newest` was stored last. */
struct found {
  struct range *best, *newest;
};

static inline void consider(value table, struct range *range, uintnat address, struct found *found, int marks) {
  uintnat offset = address - range->start;
  if (offset > range->length) return;
  /* No other can stand in for one that the address has just left, or that has targets itself. */
  if (marks && (offset + 1 >= range->length || Has_targets(Target(table, range)))) range->marks |= 1;
  if (offset == range->length) return;
  struct range *best = found->best;
  intnat gain = best ? range->start + range->length - (best->start + best->length) : 1;
  if (gain > 0 || (gain == 0 && (range->length > best->length || (range->length == best->length && range < best))))
    found->best = range;
  if (!found->newest || range > found->newest) found->newest = range;
}

static inline struct found search(value table, uintnat address, int marks) {
  struct index *index = Index_val(table);
  struct found found = {NULL, NULL};
  if (address < index->low || address > index->high) return found;
  if (index->capacity <= SHORT_TABLE) FOR_RANGES(range, index) consider(table, range, address, &found, marks);
  for (uintnat levels = index->levels; levels; levels &= levels - 1) {
    int level = __builtin_ctzll(levels);
    for (int back = 0; back < 2; back++)
      for (uint32_t n = *bucket(index, level, (address >> level) - back); n; n = index->ranges[n - 1].next)
        consider(table, &index->ranges[n - 1], address, &found, marks);
  }
  return found;
}

static struct range *range_at(value table, uintnat address) { return search(table, address, 0).best; }

/* Ptr.of_bigarray makes a block each time. Two are aliases if either keeps all that the other does. */
static int are_aliases(value a, value b) {
  if (!Is_bigarray(a) || !Is_bigarray(b) || Start_val(a) != Start_val(b) || Size_val(a) != Size_val(b)) return 0;
  return Field(a, MEMORY) == Field(b, MEMORY) || Management_val(Field(a, MEMORY)) != CAML_BA_EXTERNAL;
}

static inline int is_range_of(value table, struct range *range, uintnat start, uintnat length, value target) {
  if (range->start != start || range->length != length) return 0;
  return Target(table, range) == target || are_aliases(whole_of(Target(table, range)), target);
}

/* The very range, if it leads to the target or to an alias of it. */
static inline struct range *range_of(value table, uintnat start, uintnat length, value target) {
  struct index *index = Index_val(table);
  if (index->capacity <= SHORT_TABLE) {
    FOR_RANGES(range, index) if (is_range_of(table, range, start, length, target)) return range;
    return NULL;
  }
  for (uint32_t n = *bucket_of(index, start, length); n; n = index->ranges[n - 1].next)
    if (is_range_of(table, &index->ranges[n - 1], start, length, target)) return &index->ranges[n - 1];
  return NULL;
}

static inline int has_room(value table, uintnat more) {
  return Is_block(table) && more <= Index_val(table)->capacity - Index_val(table)->count;
}

/* The table has room. */
static inline struct range *append(value table, uintnat start, uintnat length, value target) {
  struct index *index = Index_val(table);
  struct range *range = &index->ranges[index->count++];
  *range = (struct range){.start = start, .length = length};
  file_range(index, range);
  caml_modify(&Target(table, range), target);
  index->spare_stores--;
  if (index->spare_bytes >= 0) index->spare_bytes -= Size_val(target);
  return range;
}

static void unfile(struct index *index, struct range *range) {
  if (index->capacity <= SHORT_TABLE) return;
  uint32_t *link = bucket_of(index, range->start, range->length);
  while (&index->ranges[*link - 1] != range) link = &index->ranges[*link - 1].next;
  *link = range->next;
}

/* For a table that is never swept. The last range takes this one's place. */
static void remove_range(value table, struct range *range) {
  struct index *index = Index_val(table);
  struct range *last = &index->ranges[--index->count];
  unfile(index, range);
  if (range != last) {
    unfile(index, last);
    *range = *last;
    file_range(index, range);
    caml_modify(&Target(table, range), Target(table, last));
  }
  caml_modify(&Target(table, last), Val_unit);
  if (index->count == 0) index->low = -1, index->high = index->levels = 0;
}

/* Sweeping. */

/* Runs the statement with each word that starts among the bytes and might lead to a target.
   Packed structs and memmove put pointers at any offset. */
#define FOR_ADDRESSES(address, index, bytes, size)                                                   \
  for (uintnat address, at_ = 0, low_ = (index)->low, span_ = (index)->high - low_;                  \
       at_ + sizeof address <= (size); at_++)                                                        \
    if (memcpy(&address, (const char *) (bytes) + at_, sizeof address), __builtin_expect(address - low_ <= span_, 0))

/* A block of at most this size is swept whenever a pointer in it is replaced. */
#define TINY_BLOCK (2 * sizeof(void *))

static inline void postpone_sweep(struct index *index, uintnat size, uint64_t live_bytes) {
  uint64_t bytes = live_bytes + live_bytes / 2 + 4 * (uint64_t) size + 512 * (size < 2048 ? size : 2048);
  index->spare_bytes = bytes < Max_long ? bytes : Max_long;
  index->spare_stores = size <= TINY_BLOCK ? index->count / 2 : size / 4 + 2 * index->count + index->capacity / 16;
}

static inline int is_sweep_due(struct index *index) { return (index->spare_stores | index->spare_bytes) < 0; }

/* Drops the targets that are neither marked nor pinned. While C is using the block it may hold any
   pointer of it elsewhere, so then only one that OCaml has since stored and overwritten can go. */
static inline void drop_unmarked(value owner) {
  value table = Field(owner, KEPT);
  struct index *index = Index_val(table);
  int is_in_use = Field(owner, STATE) >= ONE_CALL;
  struct range *place = index->ranges;
  uint64_t live_bytes = 0;
  FOR_RANGES(range, index) {
    int may_be_held = is_in_use && (range->uses || range < index->ranges + index->lent);
    if (!range->marks && !range->pins && !may_be_held) continue;
    if (!is_in_use) range->uses = range->marks / 2;
    range->marks = 0;
    live_bytes += Size_val(Target(table, range));
    if (place != range) {
      *place = *range;
      caml_modify(&Target(table, place), Target(table, range));
    }
    place++;
  }
  uintnat count = place - index->ranges;
  if (count < index->count) {
    for (; place < index->ranges + index->count; place++) caml_modify(&Target(table, place), Val_unit);
    index->count = count;
    index->stamp = index->donor = 0;
    refile(index);
  }
  postpone_sweep(index, Size_val(owner), live_bytes);
}

static void sweep(value owner) {
  value table = Field(owner, KEPT);
  uintnat start = Start_val(owner), size = Size_val(owner);
  if (Index_val(table)->count) FOR_ADDRESSES(address, Index_val(table), start, size) {
    struct found found = search(table, address, 1);
    if (found.best) found.best->marks += 2, found.newest->marks |= 1;
  }
  drop_unmarked(owner);
}

/* What keeps blocks alive: storing and copying pointers, calls, and retaining. targets.c, which
   comes before this file, has the table. docs/memory.md has the rules. */

#if OCAML_VERSION_MAJOR >= 5
#include <caml/domain.h>
#define Is_alone() caml_domain_alone()
#else
#define Is_alone() 1
#endif

#define Address_val(pointer) ((uintnat) Ocrab_pointer_val(pointer))
#define State(block) ((intnat *) &Field(block, STATE))

/* A block's lock makes its pointers and its table change together. Threads cannot switch in C, so
   only domains need it. Nothing allocates under it: a domain that waits holds up every collection. */

static inline void lock_block(value block) {
  if (!Is_alone())
    while (__atomic_fetch_or(State(block), LOCKED, __ATOMIC_ACQUIRE) & LOCKED)
      while (__atomic_load_n(State(block), __ATOMIC_RELAXED) & LOCKED) continue;
  if (Field(block, STATE) & NEWLY_USED) {
    __atomic_fetch_and(State(block), ~NEWLY_USED, __ATOMIC_RELAXED);
    if (Has_targets(block)) Index_val(Field(block, KEPT))->lent = Index_val(Field(block, KEPT))->count;
  }
}

static inline void unlock_block(value block) {
  if (OCAML_VERSION_MAJOR >= 5 && Field(block, STATE) & LOCKED)
    __atomic_fetch_and(State(block), ~LOCKED, __ATOMIC_RELEASE);
}

static void lock_both(value a, value b) {
  lock_block(a < b ? a : b);
  if (a != b) lock_block(a < b ? b : a);
}

static void unlock_both(value a, value b) {
  unlock_block(a);
  if (a != b) unlock_block(b);
}

static inline void sweep_if_due(value owner) {
  if (Has_targets(owner) && is_sweep_due(Index_val(Field(owner, KEPT)))) sweep(owner);
}

/* Makes room for more targets, unless another domain takes it first. */
static void grow(value owner, uintnat more) {
  CAMLparam1(owner);
  CAMLlocal2(bytes, table);
  uintnat capacity = 2;
  lock_block(owner);
  if (Has_targets(owner)) more += Index_val(Field(owner, KEPT))->count;
  unlock_block(owner);
  while (capacity < more) capacity *= 2;
  bytes = caml_alloc((index_size(capacity) + sizeof(value) - 1) / sizeof(value), Abstract_tag);
  table = caml_alloc(1 + capacity, 0);
  Store_field(table, 0, bytes);
  struct index *index = Index_val(table);
  lock_block(owner);
  value old = Field(owner, KEPT);
  if (Is_long(old)) {
    *index = (struct index){0};
    postpone_sweep(index, Size_val(owner), 0);
    index->spare_stores++;
  } else if (Index_val(old)->capacity < capacity) {
    memcpy(index, Index_val(old), sizeof *index + Index_val(old)->count * sizeof(struct range));
    for (uintnat i = 1; i <= index->count; i++) Store_field(table, i, Field(old, i));
  } else {
    index = NULL;
  }
  if (index) {
    index->capacity = capacity;
    refile(index);
    Store_field(owner, KEPT, table);
  }
  unlock_block(owner);
  CAMLreturn0;
}

/* Inheriting: keeping the targets of another block, some of whose bytes were copied. Both blocks
   are locked. Each function gives the room that the heir lacks, or 0 once it has done. */

static struct range *inherit(value heir, uintnat start, uintnat length, value target) {
  value table = Field(heir, KEPT);
  target = whole_of(target);
  struct range *range = Is_block(table) ? range_of(table, start, length, target) : NULL;
  /* Aliases cannot be merged under these locks, so one with targets of its own gets a range too. */
  if (range && whole_of(Target(table, range)) != target && Has_targets(target)) range = NULL;
  if (!range && has_room(table, 1)) range = append(table, start, length, target);
  if (range) range->uses++;
  return range;
}

static uintnat inherit_found(value heir, value donor, uintnat bytes, uintnat size) {
  value table = Field(donor, KEPT);
  if (Index_val(table)->count) FOR_ADDRESSES(address, Index_val(table), bytes, size) {
    struct range *range = range_at(table, address);
    if (!range) range = range_at(table, address - 1);
    if (range && !inherit(heir, range->start, range->length, Target(table, range))) return 1;
  }
  return 0;
}

/* The heir's next sweep drops those that it does not need. */
static uintnat inherit_all(value heir, value donor) {
  value table = Field(donor, KEPT), own = Field(heir, KEPT);
  struct index *index = Index_val(table);
  uintnat first = Is_block(own) && index->stamp && Index_val(own)->donor == index->stamp ? Index_val(own)->inherited : 0;
  if (first == index->count) return 0;
  if (!has_room(own, index->count - first)) return index->count - first;
  for (struct range *range = index->ranges + first; range < index->ranges + index->count; range++)
    inherit(heir, range->start, range->length, Target(table, range));
  if (!index->stamp) index->stamp = __atomic_add_fetch((uintnat *) NAMED("stamps"), 2, __ATOMIC_RELAXED);
  Index_val(own)->donor = index->stamp;
  Index_val(own)->inherited = index->count;
  return 0;
}

/* Whichever is cheaper. */
static uintnat inherit_for(value heir, value donor, uintnat bytes, uintnat size) {
  if (!Has_targets(donor)) return 0;
  struct index *index = Index_val(Field(donor, KEPT));
  int is_known = Has_targets(heir) && index->stamp && Index_val(Field(heir, KEPT))->donor == index->stamp;
  if (size <= 512 || (!is_known && size <= 4 * index->count)) return inherit_found(heir, donor, bytes, size);
  return inherit_all(heir, donor);
}

/* Makes one of two aliases a window on the other, so that they have one table. */
static void merge(value kept, value alias) {
  CAMLparam2(kept, alias);
  for (;;) {
    lock_both(kept, alias);
    uintnat lacking = 0;
    if (Is_long(Field(kept, WHOLE)) && Is_long(Field(alias, WHOLE))) {
      value table = Field(alias, KEPT);
      if (Is_block(table) && !(lacking = inherit_all(kept, alias)))
        FOR_RANGES(range, Index_val(table)) if (range->pins)
          range_of(Field(kept, KEPT), range->start, range->length, whole_of(Target(table, range)))->pins += range->pins;
      if (!lacking) Store_field(alias, WHOLE, kept);
    }
    unlock_both(kept, alias);
    if (!lacking) CAMLreturn0;
    grow(kept, lacking);
  }
}

/* Storing. */

static inline struct range *lock_range(value *owner, uintnat start, uintnat length, value *target);

static __attribute__((noinline)) struct range *retry(value *owner, uintnat start, uintnat length, value *target,
                                                     value alias) {
  CAMLparam0();
  CAMLxparamN(owner, 1);
  CAMLxparamN(target, 1);
  unlock_block(*owner);
  if (alias) merge(alias, *target);
  else grow(*owner, 1);
  *owner = whole_of(*owner);
  *target = whole_of(*target);
  CAMLdrop;
  return lock_range(owner, start, length, target);
}

/* Locks the owner, and gives the range that it has or now gets. Both values may move, and must not
   be roots already. */
static inline struct range *lock_range(value *owner, uintnat start, uintnat length, value *target) {
  lock_block(*owner);
  value table = Field(*owner, KEPT);
  struct range *range = Is_block(table) ? range_of(table, start, length, *target) : NULL;
  if (!range) return has_room(table, 1) ? append(table, start, length, *target) : retry(owner, start, length, target, 0);
  value known = whole_of(Target(table, range));
  return known == *target ? range : retry(owner, start, length, target, known);
}

/* A pointer that has left its block has a range to itself. */
static inline struct range *lock_pointer(value *owner, uintnat address, value *target) {
  int is_inside = block_holds(*target, address);
  return lock_range(owner, is_inside ? Start_val(*target) : address, is_inside ? extent_of(*target) : 1, target);
}

/* OCaml is about to overwrite these bytes of a locked block with others that are no new targets. */
static void overwrite(value owner, uintnat bytes, uintnat size) {
  value table = Field(owner, KEPT);
  if (Is_long(table) || !Index_val(table)->count) return;
  struct index *index = Index_val(table);
  if (size > 512 && Field(owner, STATE) < ONE_CALL) {
    index->spare_stores -= size / sizeof(void *) < index->count ? size / sizeof(void *) : index->count;
    return;
  }
  FOR_ADDRESSES(address, index, bytes, size) {
    struct range *range = range_at(table, address);
    if (!range) continue;
    if (range->uses) range->uses--;
    index->spare_stores -= 2;
    /* Here a sweep costs little, or little beside what it may free. */
    if (Size_val(owner) <= 64 || Size_val(Target(table, range)) / 1024 >= Size_val(owner)) index->spare_stores = -1;
  }
}

/* A store and a sweep in one, for a cell or an iovec whose one pointer is replaced. */
static inline int replace_sole_target(value owner, uintnat place, uintnat address, value target) {
  lock_block(owner);
  value table = Field(owner, KEPT);
  struct index *index = Is_block(table) ? Index_val(table) : NULL;
  int can_replace = index && index->count == 1 && index->capacity <= SHORT_TABLE && !index->ranges->pins &&
                    Field(owner, STATE) < ONE_CALL && block_holds(target, address);
  if (can_replace && (Field(table, 1) != target || index->low != Start_val(target))) {
    /* Of the old bytes, only the other word will be left. */
    uintnat offset = place - Start_val(owner), other = 0, size = Size_val(owner);
    can_replace = size % sizeof other == 0 && offset % sizeof other == 0 && address - index->low > index->high - index->low;
    if (can_replace && size > sizeof other) {
      memcpy(&other, (char *) Start_val(owner) + (sizeof other - offset), sizeof other);
      can_replace = other - index->low > index->high - index->low;
    }
  }
  if (can_replace) {
    memcpy((void *) place, &address, sizeof address);
    *index->ranges = (struct range){.start = Start_val(target), .length = extent_of(target), .uses = 1};
    index->low = index->ranges->start;
    index->high = index->low + index->ranges->length;
    index->stamp = index->donor = 0;
    caml_modify(&Field(table, 1), target);
  }
  unlock_block(owner);
  return can_replace;
}

EXPORT value ocrab_store_pointer(value pointer, value offset, value stored) {
  uintnat place = Address_val(pointer) + Long_val(offset), address = Address_val(stored), old;
  value owner = Owner_val(pointer), target = Owner_val(stored);
  if (!is_owned(owner)) {
    memcpy((void *) place, &address, sizeof address);
    return Val_unit;
  }
  if (is_owned(target)) {
    if (Size_val(owner) <= TINY_BLOCK && replace_sole_target(owner, place, address, target)) return Val_unit;
    /* A new target has been counted as a store already. */
    int is_known = lock_pointer(&owner, address, &target)->uses++;
    memcpy(&old, (void *) place, sizeof old);
    if (Field(owner, STATE) >= ONE_CALL) overwrite(owner, place, sizeof old);
    else if (is_known && old && old != address) Index_val(Field(owner, KEPT))->spare_stores--;
  } else {
    lock_block(owner);
    overwrite(owner, place, sizeof old);
  }
  memcpy((void *) place, &address, sizeof address);
  sweep_if_due(owner);
  unlock_block(owner);
  return Val_unit;
}

/* Finding. Each function gives a whole block, or 0. */

static inline value kept_by(value locked, uintnat address) {
  value table = Field(locked, KEPT);
  struct range *range = Is_block(table) ? range_at(table, address) : NULL;
  return range ? whole_of(Target(table, range)) : 0;
}

static inline value find_kept(value owner, uintnat address) {
  if (!Has_targets(owner)) return 0;
  lock_block(owner);
  value block = kept_by(owner, address);
  unlock_block(owner);
  return block;
}

static value find_block(value *arguments, int count, uintnat address) {
  if (!address) return 0;
  value block = 0;
  for (int i = 0; i < count; i++)
    if (block_holds(Owner_val(arguments[i]), address)) return Owner_val(arguments[i]);
  for (int i = 0; i < count && !block; i++) block = find_kept(Owner_val(arguments[i]), address);
  return block ? block : find_kept(NAMED("retained"), address);
}

static inline value pointer_to(value block, uintnat address) {
  if (!block) return ocrab_unowned_pointer(address);
  return block_holds(block, address) ? ocrab_pointer_in(block, address) : ocrab_pointer_near(block, address);
}

EXPORT value ocrab_pointer_from(value *arguments, int count, void *address) {
  return pointer_to(find_block(arguments, count, (uintnat) address), (uintnat) address);
}

EXPORT value ocrab_adopt(value source, value pointer) {
  value block = is_owned(Owner_val(pointer)) ? 0 : find_block(&source, 1, Address_val(pointer));
  return block ? pointer_to(block, Address_val(pointer)) : pointer;
}

EXPORT value ocrab_load_pointer(value pointer, value offset) {
  value owner = Owner_val(pointer);
  uintnat address;
  if (is_owned(owner)) lock_block(owner);
  memcpy(&address, (void *) (Address_val(pointer) + Long_val(offset)), sizeof address);
  value block = kept_by(owner, address);
  if (is_owned(owner)) unlock_block(owner);
  return pointer_to(block ? block : find_block(&pointer, 1, address), address);
}

/* Copying. */

/* C may have made a block point into itself. A copy that is longer than any struct has no time to look. */
static int points_into(value block, uintnat bytes, uintnat size) {
  uintnat start = Start_val(block), extent = extent_of(block), word;
  if (size > 1 << 20) return 0;
  for (uintnat at = -bytes % sizeof word; at + sizeof word <= size; at += sizeof word)
    if (memcpy(&word, (void *) (bytes + at), sizeof word), word - start < extent) return 1;
  return 0;
}

EXPORT value ocrab_copy(value pointer, value offset, value source, value count) {
  CAMLparam2(pointer, source);
  uintnat to = Address_val(pointer) + Long_val(offset), from = Address_val(source), size = Long_val(count);
  if (!is_owned(Owner_val(pointer))) {
    memmove((void *) to, (void *) from, size);
    CAMLreturn(Val_unit);
  }
  for (;;) {
    value heir = Owner_val(pointer), donor = Owner_val(source);
    if (!is_owned(donor)) donor = heir;
    lock_both(heir, donor);
    uintnat lacking = 0;
    /* A large block that is overwritten whole needs no sweep to lose its old targets. */
    if (size == Size_val(heir) && size > 4096 && Owner_val(source) != heir && Has_targets(heir)) {
      uintnat more = donor != heir && Has_targets(donor) ? Index_val(Field(donor, KEPT))->count : 0;
      if (has_room(Field(heir, KEPT), more)) drop_unmarked(heir);
      else lacking = more;
    }
    if (!lacking && donor != heir) {
      lacking = inherit_for(heir, donor, from, size);
      if (!lacking && points_into(donor, from, size)) lacking = !inherit(heir, Start_val(donor), extent_of(donor), donor);
    }
    if (!lacking) {
      overwrite(heir, to, size);
      memmove((void *) to, (void *) from, size);
      sweep_if_due(heir);
    }
    unlock_both(heir, donor);
    if (!lacking) CAMLreturn(Val_unit);
    grow(heir, lacking);
  }
}

EXPORT value ocrab_fill(value pointer, value offset, value byte, value count) {
  uintnat to = Address_val(pointer) + Long_val(offset), size = Long_val(count);
  value owner = Owner_val(pointer);
  if (is_owned(owner)) lock_block(owner);
  overwrite(owner, to, size);
  memset((void *) to, Int_val(byte), size);
  if (Has_targets(owner) && size == Size_val(owner)) drop_unmarked(owner);
  else sweep_if_due(owner);
  if (is_owned(owner)) unlock_block(owner);
  return Val_unit;
}

/* Calls. */

/* Gives the state from before. */
static inline intnat count_call(value block, intnat change) {
  if (!Is_alone()) return __atomic_fetch_add(State(block), change, __ATOMIC_ACQ_REL);
  return (*State(block) += change) - change;
}

/* Unlike Owner_val, this is the same block after a merge. */
static inline value counted_block(value pointer) {
  value block = Block_val(pointer);
  return Is_long(Field(block, MEMORY)) ? Field(block, WHOLE) : block;
}

static inline void begin_use(value *arguments, int count) {
  for (int i = 0; i < count; i++)
    for (value block = counted_block(arguments[i]); Is_block(block) && is_owned(block); block = Field(block, WHOLE))
      if (count_call(block, ONE_CALL) < ONE_CALL) {
        if (Is_alone()) *State(block) |= NEWLY_USED;
        else __atomic_fetch_or(State(block), NEWLY_USED, __ATOMIC_ACQ_REL);
      }
}

/* C may have copied any pointer of one argument into the other. */
static void share(value *heir, value *donor) {
  for (uintnat lacking = 1; lacking;) {
    value to = Owner_val(*heir), from = Owner_val(*donor);
    value bounds = Block_val(*heir);
    if (to == from || !is_owned(to) || Size_val(bounds) < sizeof(void *)) return;
    lock_both(to, from);
    lacking = inherit_for(to, from, Start_val(bounds), Size_val(bounds));
    unlock_both(to, from);
    if (lacking) grow(to, lacking);
  }
}

/* If C has put a pointer into a known block at this place, the place's block keeps that one. */
static void settle(value *arguments, int count, value pointer, size_t offset) {
  value owner = Owner_val(pointer);
  if (!is_owned(owner) || !ocrab_can_touch(pointer, offset + sizeof(void *))) return;
  uintnat address;
  memcpy(&address, (void *) (Address_val(pointer) + offset), sizeof address);
  value target = find_block(arguments, count, address);
  if (!target) return;
  lock_pointer(&owner, address, &target)->uses++;
  sweep_if_due(owner);
  unlock_block(owner);
}

static inline value count_return(value pointer) {
  value owner = 0;
  /* A block that became an alias's whole during the call may have counted none. */
  for (value block = counted_block(pointer); Is_block(block) && is_owned(block); block = Field(block, WHOLE))
    if (Field(owner = block, STATE) >= ONE_CALL) count_call(block, -ONE_CALL);
  return owner;
}

static __attribute__((noinline)) void settle_arguments(value *arguments, int count, int has_begun, unsigned cells) {
  int has_shared = 0;
  for (int i = 0; has_begun && count > 1 && i < count; i++)
    if (Has_targets(Owner_val(arguments[i])))
      for (int j = 0; j < count; j++) share(&arguments[j], &arguments[i]), has_shared = 1;
  for (int i = 0; has_begun && i < count; i++) {
    value owner = count_return(arguments[i]);
    if (!has_shared || !owner) continue;
    lock_block(owner);
    sweep_if_due(owner);
    unlock_block(owner);
  }
  for (int i = 0; cells; i++, cells >>= 1)
    if (cells & 1) settle(arguments, count, arguments[i], 0);
}

static inline void end_use(value *arguments, int count, int has_begun, unsigned cells) {
  if (cells || (count > 1 && any_has_targets(arguments, count))) settle_arguments(arguments, count, has_begun, cells);
  else for (int i = 0; i < count; i++) count_return(arguments[i]);
}

EXPORT value ocrab_bytes_from(value *arguments, int count, const void *bytes, size_t size, size_t align) {
  value copy = ocrab_allocate(Val_long(size), Val_long(align));
  CAMLparam1(copy);
  memcpy(Ocrab_pointer_val(copy), bytes, size);
  for (size_t offset = 0; offset < size; offset += sizeof(void *)) settle(arguments, count, copy, offset);
  CAMLreturn(copy);
}

/* Pointers that C keeps. The block "retained" pins them by their own addresses, which is how they
   are found when they come back. The block "held" pins some of them again, by a key. */

static void pin(value owner, value block) {
  if (!is_owned(block)) return;
  lock_pointer(&owner, Start_val(block), &block)->pins++;
  unlock_block(owner);
}

/* A block that is not owned stands for the retained one that holds the address. */
static void unpin_retained(value block, uintnat address) {
  value retained = NAMED("retained");
  lock_block(retained);
  value table = Field(retained, KEPT);
  struct range *range = NULL;
  if (Is_block(table) && is_owned(block)) range = range_of(table, Start_val(block), extent_of(block) ?: 1, block);
  if (Is_block(table) && !range && (!is_owned(block) || Is_bigarray(block))) range = range_at(table, address);
  if (range && range->pins > 1) range->pins--;
  else if (range) remove_range(table, range);
  unlock_block(retained);
}

EXPORT value ocrab_attach(value owner, value pointer) {
  if (is_owned(Owner_val(pointer)) && !is_owned(Owner_val(owner)))
    caml_invalid_argument("Ptr.attach: the owner is not an owned block");
  pin(Owner_val(owner), Owner_val(pointer));
  return Val_unit;
}

EXPORT value ocrab_retain(value pointer) {
  pin(NAMED("retained"), Owner_val(pointer));
  return Val_unit;
}

EXPORT value ocrab_release(value pointer) {
  unpin_retained(Owner_val(pointer), Address_val(pointer));
  return Val_unit;
}

EXPORT value ocrab_lend(value borrower, value pointer) {
  value owner = Owner_val(borrower), target = Owner_val(pointer);
  if (owner == NAMED("foreign")) return ocrab_retain(pointer);
  if (!is_owned(owner) || !is_owned(target)) return Val_unit;
  lock_pointer(&owner, Start_val(target), &target)->uses++;
  sweep_if_due(owner);
  unlock_block(owner);
  return Val_unit;
}

static void hold(uintnat key, value pointer) {
  value held = NAMED("held"), block = Owner_val(pointer);
  if (!key || !is_owned(block)) return;
  CAMLparam1(pointer);
  struct range *range = lock_range(&held, key, 1, &block);
  int is_new = !range->pins;
  range->pins = 1;
  unlock_block(held);
  if (is_new) ocrab_retain(pointer);
  CAMLreturn0;
}

static value take(uintnat key) {
  CAMLparam0();
  CAMLlocal2(block, list);
  for (;;) {
    value held = NAMED("held");
    lock_block(held);
    value table = Field(held, KEPT);
    struct range *range = Is_block(table) ? range_at(table, key) : NULL;
    if (range) block = whole_of(Target(table, range)), remove_range(table, range);
    unlock_block(held);
    if (!range) CAMLreturn(list);
    unpin_retained(block, Start_val(block));
    value cell = caml_alloc_small(2, 0);
    Field(cell, 0) = block;
    Field(cell, 1) = list;
    list = cell;
  }
}

EXPORT value ocrab_hold(value key, value pointer) {
  hold(Address_val(key), pointer);
  return Val_unit;
}

EXPORT value ocrab_take(value key) { return take(Address_val(key)); }

EXPORT void ocrab_hold_last(const char *name, value pointer) {
  if (!Address_val(pointer)) return;
  CAMLparam1(pointer);
  CAMLlocal1(text);
  /* The key is the place of a registered value, which every copy of the runtime agrees on. */
  text = caml_alloc_sprintf(OCRAB_NAME "last.%s", name);
  ocrab_shared(text, Val_unit);
  uintnat key = (uintnat) caml_named_value(String_val(text));
  text = take(key);
  hold(key, pointer);
  CAMLreturn0;
}

EXPORT void ocrab_refuse_owned(const char *name, value pointer) {
  if (is_owned(Owner_val(pointer))) caml_invalid_argument_value(caml_alloc_sprintf("%s: the GC frees this memory", name));
}

EXPORT void ocrab_refuse_owned_target(const char *name, value pointer) {
  if (!Address_val(pointer)) return;
  value owner = Owner_val(pointer);
  uintnat address;
  memcpy(&address, ocrab_bytes_val(pointer, sizeof address), sizeof address);
  if (is_owned(owner)) lock_block(owner);
  value block = kept_by(owner, address);
  if (is_owned(owner)) unlock_block(owner);
  if (!block) block = find_block(&pointer, 1, address);
  if (block && is_owned(block)) caml_invalid_argument_value(caml_alloc_sprintf("%s: the GC frees this memory", name));
}

/* Atomic operations on a pointer's bytes. */

/* As in ptr.ml. */
enum { LOAD, STORE, EXCHANGE, COMPARE_AND_SWAP, FETCH_AND_ADD };

typedef uint64_t __attribute__((aligned(8))) aligned_uint64;

#define ATOMIC_CASE(type)                                                                    \
  case sizeof(type): {                                                                       \
    type *place = address, seen = expected;                                                  \
    switch (operation) {                                                                     \
    case LOAD: return __atomic_load_n(place, __ATOMIC_SEQ_CST);                              \
    case STORE: __atomic_store_n(place, operand, __ATOMIC_SEQ_CST); return 0;                \
    case EXCHANGE: return __atomic_exchange_n(place, operand, __ATOMIC_SEQ_CST);             \
    case FETCH_AND_ADD: return __atomic_fetch_add(place, operand, __ATOMIC_SEQ_CST);         \
    }                                                                                        \
    __atomic_compare_exchange_n(place, &seen, operand, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST); \
    return seen;                                                                             \
  }

/* Gives what was there. `request` is sixteen times the operation, plus the size. */
EXPORT int64_t ocrab_atomic(value request, value pointer, value offset, int64_t expected, int64_t operand) {
  int operation = Int_val(request) / 16, size = Int_val(request) % 16;
  void *address = At(pointer, offset);
  if ((uintnat) address & (size - 1)) caml_invalid_argument("Ptr: an atomic access must be aligned");
  /* A library's fallback would take a lock, which another process could not see. */
  switch (size) {
#ifdef __GCC_HAVE_SYNC_COMPARE_AND_SWAP_1
    ATOMIC_CASE(uint8_t)
#endif
#ifdef __GCC_HAVE_SYNC_COMPARE_AND_SWAP_2
    ATOMIC_CASE(uint16_t)
#endif
#ifdef __GCC_HAVE_SYNC_COMPARE_AND_SWAP_4
    ATOMIC_CASE(uint32_t)
#endif
#ifdef __GCC_HAVE_SYNC_COMPARE_AND_SWAP_8
    ATOMIC_CASE(aligned_uint64)
#endif
  }
  caml_failwith("Ptr: this processor has no atomic access of that width");
}

EXPORT value ocrab_atomic_boxed(value request, value pointer, value offset, value expected, value operand) {
  return caml_copy_int64(ocrab_atomic(request, pointer, offset, Int64_val(expected), Int64_val(operand)));
}

EXPORT value ocrab_fence(value unit) {
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
  return unit;
}

/* Finding at run time the symbols that cannot be linked. */

#ifdef _WIN32
#include <stdlib.h>
#include <winsock2.h>
#elif __has_include(<dlfcn.h>)
#include <dlfcn.h>
#endif

EXPORT void *ocrab_find_symbol(const char *symbol, const char *version) {
#if defined(_WIN32)
  /* The call that follows may be to GetLastError. A symbol "#N" is an ordinal. */
  DWORD error = GetLastError();
  HMODULE dll = version ? LoadLibraryA(version) : NULL;
  void *address = dll ? (void *) GetProcAddress(dll, *symbol == '#' ? MAKEINTRESOURCEA(atoi(symbol + 1)) : symbol) : NULL;
  /* flexlink exports a program's symbols in a table of its own. */
  if (!version) address = ocrab_program_symbol(symbol);
  SetLastError(error);
  return address;
#elif defined(RTLD_DEFAULT)
#if defined(__GLIBC__) || defined(__FreeBSD__) || defined(__NetBSD__)
  if (version) return dlvsym(RTLD_DEFAULT, symbol, version);
#endif
  if (!version) return dlsym(RTLD_DEFAULT, symbol);
#endif
  return NULL;
}

static void *look_up(const struct ocrab_import *import) {
  void *address = import->symbol ? ocrab_find_symbol(import->symbol, import->version) : NULL;
  if (!address) caml_raise_with_string(NAMED("Unavailable"), import->name);
  return address;
}

EXPORT void *ocrab_look_up(ocrab_entry entry) {
  void *address = look_up(Ocrab_import(entry));
  __atomic_store_n(&Ocrab_import(entry)->address, address, __ATOMIC_RELAXED);
  return address;
}

/* It looks the symbol up each time. A thread-local variable, which Rust's declaration may not
   show to be one, cannot be linked as another is, and has an address for each thread. */
EXPORT value ocrab_address(ocrab_entry entry) {
  const struct ocrab_import *import = Ocrab_import(entry);
  return ocrab_copy_pointer(NULL, import->address ? import->address : look_up(import));
}

/* What happens around a call: the runtime lock, errno, and the ownership of what comes back. */

#include <errno.h>
#include <stdio.h>

#include <caml/signals.h>

#define Roots(call) ((call)->roots.tables[0])

static void prepare(struct ocrab_call *call) {
  if (call->flags & OCRAB_UNWINDS && ocrab_this_thread()->closures)
    caml_failwith_value(caml_alloc_sprintf("%s may unwind the stack, so a closure cannot call it", call->name));
  if (call->flags & OCRAB_SIGNALS) ocrab_flush_signals();
  if (call->flags & OCRAB_FORKS) ocrab_before_fork(call);
}

/* The pointer arguments of a call, which may be NULL, and their number. */
#define Arguments(call) \
  (call) ? Roots(call) + 1 : NULL, (call) ? (call)->roots.nitems - 1 - !!((call)->flags & OCRAB_VARIADIC) : 0

EXPORT void ocrab_enter(struct ocrab_call *call, ocrab_entry entry, unsigned flags, value *roots, int count) {
  int form = Ocrab_form(entry);
  flags |= Ocrab_import(entry)->flags;
  call->name = Ocrab_import(entry)->name;
  call->flags = flags;
  call->form = form;
  call->released = !(flags & (OCRAB_NEVER_BLOCKS | OCRAB_FORKS)) && form != OCRAB_NONBLOCKING;
  call->roots.next = Caml_state_field(local_roots);
  call->roots.ntables = 1;
  call->roots.nitems = count;
  call->roots.tables[0] = roots;
  Caml_state_field(local_roots) = &call->roots;
  if (flags & (OCRAB_UNWINDS | OCRAB_SIGNALS | OCRAB_FORKS)) prepare(call);
  call->uses_blocks = count > 1 && (call->released || any_has_targets(Arguments(call)));
  if (call->uses_blocks) begin_use(Arguments(call));
  if (call->released) caml_enter_blocking_section();
  __atomic_store_n(&ocrab_this_thread()->call, call, __ATOMIC_RELEASE);
  if (form != OCRAB_PLAIN) *(call->place_of_errno = &errno) = 0;
}

EXPORT void ocrab_too_wide(ocrab_entry entry) {
  if (entry == OCRAB_CLOSURE) caml_invalid_argument("Fn: the closure's result does not fit in its C type");
  caml_invalid_argument_value(caml_alloc_sprintf("%s: an argument does not fit in its C type", Ocrab_import(entry)->name));
}

EXPORT value ocrab_copy_int(intnat n) {
  if (n < Min_long || n > Max_long) caml_failwith("a size from C does not fit in an int");
  return Val_long(n);
}

EXPORT value ocrab_copy_pointer(struct ocrab_call *call, void *address) {
  return ocrab_pointer_from(Arguments(call), address);
}

EXPORT value ocrab_copy_bytes(struct ocrab_call *call, const void *bytes, size_t size, size_t align) {
  return ocrab_bytes_from(Arguments(call), bytes, size, align);
}

OCRAB_NORETURN static void fail(value exception, int code, const char *name) {
  CAMLparam1(exception);
  value arguments[] = {Val_int(code), caml_copy_string(name)};
  caml_raise_with_args(exception, 2, arguments);
  CAMLnoreturn;
}

EXPORT void ocrab_check_errno(ocrab_entry entry) {
  int error = errno;
  if (error) fail(NAMED("Libc_error"), error, Ocrab_import(entry)->name);
}

static void check(struct ocrab_call *call, int64_t result, int looks_failed) {
  switch (call->flags & OCRAB_FAILURE) {
  case OCRAB_NEVER_FAILS: return;
  case OCRAB_JUDGED:
    if (call->failure == OCRAB_LIBC_ERROR) fail(NAMED("Libc_error"), call->code, call->name);
    if (call->failure == OCRAB_GAI_ERROR) fail(NAMED("Gai_error"), call->code, call->name);
    if (call->failure == OCRAB_CODE_ERROR) fail(NAMED("Code_error"), call->code, call->name);
    return;
  case OCRAB_RETURNS_ERRNO:
    /* Some systems' versions of these functions follow the default. */
    if (result && result != -1) fail(NAMED("Libc_error"), result, call->name);
  }
  if (looks_failed && call->error) fail(NAMED("Libc_error"), call->error, call->name);
}

/* Saves errno before anything can change it, and takes the lock. */
static inline void resume(struct ocrab_call *call, int64_t result, int looks_failed) {
  if (call->form != OCRAB_PLAIN) call->error = *call->place_of_errno;
  if (call->released) caml_leave_blocking_section();
  if (call->flags & OCRAB_FORKS) ocrab_after_fork(call, result);
  ocrab_this_thread()->call = NULL;
  unsigned cells = call->flags / OCRAB_CELL(1);
  if (call->uses_blocks || cells) end_use(Arguments(call), call->uses_blocks, cells);
  if (Is_block(Roots(call)[0])) caml_raise(Roots(call)[0]);
  if (call->flags & OCRAB_SIGNALS) ocrab_run_signal_handlers();
  if (call->form == OCRAB_CHECKED) check(call, result, looks_failed);
}

static inline value finish(struct ocrab_call *call, value result) {
  if (call->form == OCRAB_WITH_ERRNO) {
    Roots(call)[0] = result;
    result = caml_alloc_small(2, 0);
    Field(result, 0) = Roots(call)[0];
    Field(result, 1) = Val_int(call->error);
  }
  Caml_state_field(local_roots) = call->roots.next;
  return result;
}

static inline int64_t resume_integer(struct ocrab_call *call, int64_t result, int all_ones) {
  resume(call, result, all_ones);
  return all_ones && call->form == OCRAB_NONBLOCKING ? -call->error : result;
}

EXPORT value ocrab_leave_unit(struct ocrab_call *call) {
  resume(call, 0, 0);
  return finish(call, Val_unit);
}

EXPORT value ocrab_leave_int(struct ocrab_call *call, intnat result, int all_ones) {
  result = resume_integer(call, result, all_ones);
  if (result < Min_long || result > Max_long)
    caml_failwith_value(caml_alloc_sprintf("%s: the result does not fit in an int", call->name));
  return finish(call, Val_long(result));
}

EXPORT value ocrab_leave_int32(struct ocrab_call *call, int32_t result, int all_ones) {
  return finish(call, caml_copy_int32(resume_integer(call, result, all_ones)));
}

EXPORT value ocrab_leave_int64(struct ocrab_call *call, int64_t result, int all_ones) {
  return finish(call, caml_copy_int64(resume_integer(call, result, all_ones)));
}

EXPORT value ocrab_leave_float(struct ocrab_call *call, double result) {
  resume(call, 0, 0);
  return finish(call, caml_copy_double(result));
}

static void resume_address(struct ocrab_call *call, void *result) {
  resume(call, 0, !result || result == (void *) -1);
}

EXPORT value ocrab_leave_pointer(struct ocrab_call *call, void *result) {
  resume_address(call, result);
  return finish(call, ocrab_copy_pointer(call, result));
}

EXPORT value ocrab_leave_fn(struct ocrab_call *call, void *result, const struct ocrab_signature *signature) {
  resume_address(call, result);
  return finish(call, ocrab_copy_fn(result, signature));
}

EXPORT value ocrab_leave_bytes(struct ocrab_call *call, const void *result, size_t size, size_t align) {
  resume(call, 0, 0);
  return finish(call, ocrab_copy_bytes(call, result, size, align));
}

EXPORT value ocrab_leave_never(struct ocrab_call *call) {
  resume(call, 0, 0);
  caml_failwith_value(caml_alloc_sprintf("%s returned, though declared not to", call->name));
}

/* C cannot build a call at run time, so a variadic stub always passes the same words and doubles,
   and this file fills them. Every ABI does one of two things with variadic arguments:

   - it puts them all in a row of words, whose first few may be registers; or
   - it puts integers and doubles in registers of their own, and what does not fit in a row of words
     on the stack. ocrab.h gives the numbers of those registers.

   A callee ignores whatever follows the arguments that it expects. */

#ifndef OCRAB_FLOAT_REGISTERS
#define OCRAB_WORD_REGISTERS 0
#define OCRAB_FLOAT_REGISTERS 0
#endif

/* Whether 64 bits start at an even word, where words have 32. */
#if defined(__i386__) || defined(__m68k__) || defined(__sparc__) || defined(__csky__) || defined(_AIX)
#define ALIGNS_PAIRS 0
#else
#define ALIGNS_PAIRS 1
#endif

/* These pass no variadic argument in a register, so the fixed ones do not shift the row. */
#if defined(__hexagon__) || defined(__wasm__)
#define SHARES_ROW 0
#else
#define SHARES_ROW 1
#endif

/* Here a fixed double has a register of its own, though a variadic one has not. */
#if defined(__riscv_float_abi_double) || defined(__loongarch_double_float)
#define FIXED_FLOATS_APART 1
#else
#define FIXED_FLOATS_APART (OCRAB_FLOAT_REGISTERS > 0)
#endif

enum { VA_INT, VA_INT32, VA_LONG, VA_INT64, VA_FLOAT, VA_PTR, VA_SIZE };

/* Words are numbered from the first fixed argument's: the registers, and then the stack. */
struct row {
  /* NULL while the fixed arguments are counted. */
  ocrab_word *words;
  int fixed, next_register, next_on_stack;
};

static void put(struct row *row, int64_t bits, int is_64_bits, int may_use_register) {
  int count = is_64_bits && !OCRAB_WIDE_WORDS ? 2 : 1, odd = count == 2 && ALIGNS_PAIRS;
  int *next = &row->next_on_stack;
#ifdef __riscv
  if (!row->words && *next < 8) odd = 0; /* A fixed pair may start at any register. */
#endif
  if (may_use_register) {
    row->next_register += row->next_register & odd;
    if (row->next_register + count <= OCRAB_WORD_REGISTERS) next = &row->next_register;
  }
  *next += *next & odd;
  if (row->words && count == 2) memcpy(&row->words[*next - row->fixed], &bits, sizeof bits);
  else if (row->words) row->words[*next - row->fixed] = bits;
  *next += count;
}

EXPORT void ocrab_arrange(struct ocrab_va *va, const char *fixed, value list, ocrab_entry entry) {
  struct row row = {NULL, 0, 0, OCRAB_WORD_REGISTERS};
  int floats = 0;
  for (; *fixed && SHARES_ROW; fixed++) {
    if ((*fixed == 'f' || *fixed == 'd') && FIXED_FLOATS_APART) floats++;
    else put(&row, 0, *fixed == 'l' || *fixed == 'd', 1);
  }
  row.fixed = row.next_on_stack > OCRAB_WORD_REGISTERS ? row.next_on_stack : row.next_register;
  row.words = va->words;
  double *next_float = va->floats;
  memset(va, 0, sizeof *va);
  for (int count = 0; list != Val_emptylist; list = Field(list, 1)) {
    if (++count > OCRAB_VA_LIMIT) caml_invalid_argument("Va: more than 16 variadic arguments");
    value v = Field(Field(list, 0), 0);
    switch (Tag_val(Field(list, 0))) {
    case VA_INT: put(&row, (int) ocrab_narrow((int64_t) Long_val(v), 32, entry), 0, 1); break;
    case VA_SIZE: put(&row, Long_val(v), sizeof(size_t) == 8, 1); break;
    case VA_INT32: put(&row, Int32_val(v), 0, 1); break;
    case VA_LONG:
      if (sizeof(long) == 8) put(&row, Int64_val(v), 1, 1);
      else put(&row, (long) ocrab_narrow(Int64_val(v), 32, entry), 0, 1);
      break;
    case VA_INT64: put(&row, Int64_val(v), 1, 1); break;
    case VA_PTR: put(&row, (intptr_t) Ocrab_pointer_val(v), 0, 1); break;
    case VA_FLOAT: {
      union { double number; int64_t bits; } x = {Double_val(v)};
      if (floats++ < OCRAB_FLOAT_REGISTERS) *next_float++ = x.number;
      else put(&row, x.bits, 1, 0);
    }
    }
  }
}

/* What Windows has in place of errno and dlsym. */

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

EXPORT int ocrab_last_error(void) { return GetLastError(); }
EXPORT void ocrab_clear_last_error(void) { SetLastError(0); }

#define SOCKET_ERRNO(name) case WSA##name: return name;

EXPORT int ocrab_errno_of_winsock(int code) {
  switch (code) {
    SOCKET_ERRNO(EINTR) SOCKET_ERRNO(EBADF) SOCKET_ERRNO(EACCES) SOCKET_ERRNO(EFAULT) SOCKET_ERRNO(EINVAL)
    SOCKET_ERRNO(EMFILE) SOCKET_ERRNO(EWOULDBLOCK) SOCKET_ERRNO(EINPROGRESS) SOCKET_ERRNO(EALREADY)
    SOCKET_ERRNO(ENOTSOCK) SOCKET_ERRNO(EDESTADDRREQ) SOCKET_ERRNO(EMSGSIZE) SOCKET_ERRNO(EPROTOTYPE)
    SOCKET_ERRNO(ENOPROTOOPT) SOCKET_ERRNO(EPROTONOSUPPORT) SOCKET_ERRNO(EOPNOTSUPP) SOCKET_ERRNO(EAFNOSUPPORT)
    SOCKET_ERRNO(EADDRINUSE) SOCKET_ERRNO(EADDRNOTAVAIL) SOCKET_ERRNO(ENETDOWN) SOCKET_ERRNO(ENETUNREACH)
    SOCKET_ERRNO(ENETRESET) SOCKET_ERRNO(ECONNABORTED) SOCKET_ERRNO(ECONNRESET) SOCKET_ERRNO(ENOBUFS)
    SOCKET_ERRNO(EISCONN) SOCKET_ERRNO(ENOTCONN) SOCKET_ERRNO(ETIMEDOUT) SOCKET_ERRNO(ECONNREFUSED)
    SOCKET_ERRNO(ELOOP) SOCKET_ERRNO(ENAMETOOLONG) SOCKET_ERRNO(EHOSTUNREACH) SOCKET_ERRNO(ENOTEMPTY)
  }
  return code;
}

EXPORT int ocrab_winsock_of_errno(int error) {
  for (int code = WSABASEERR; code <= WSAENOTEMPTY; code++)
    if (ocrab_errno_of_winsock(code) == error) return code;
  return error > WSABASEERR ? error : 0;
}

/* The C runtime has no text for the errors of sockets. */
static const char *errno_message(int error, char *buffer, size_t size) {
  int code = error < EADDRINUSE ? 0 : ocrab_winsock_of_errno(error);
  DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
  DWORD length = code ? FormatMessageA(flags, NULL, code, 0, buffer, size, NULL) : 0;
  while (length && buffer[length - 1] == ' ') buffer[--length] = 0;
  return length ? buffer : strerror(error);
}

/* OCaml's header does not say CAMLextern, without which a DLL may be too far from the runtime to call them.
   OCaml 5's caml_dlopen ignores the last argument. */
CAMLextern void *caml_globalsym(const char *name);
CAMLextern void *caml_dlopen(const wchar_t *file, int for_execution, int is_global);
CAMLextern char *caml_dlerror(void);

/* FlexDLL 0.44 waits for a mutex that it makes only when asked for a file. No file can have this name. */
EXPORT void *ocrab_program_symbol(const char *name) {
  static int has_mutex;
  if (!__atomic_load_n(&has_mutex, __ATOMIC_ACQUIRE)) {
    caml_dlopen(L"?", 0, 0);
    caml_dlerror();
    __atomic_store_n(&has_mutex, 1, __ATOMIC_RELEASE);
  }
  return caml_globalsym(name);
}

#else

EXPORT int ocrab_last_error(void) { return errno; }
EXPORT void ocrab_clear_last_error(void) { errno = 0; }
EXPORT int ocrab_errno_of_winsock(int code) { return code; }
static const char *errno_message(int error, char *buffer, size_t size) { return strerror(error); }
EXPORT void *ocrab_program_symbol(const char *name) { return ocrab_find_symbol(name, NULL); }

#endif

/* Showing the runtime's exceptions, with this platform's names and messages. */

#include <stdio.h>
#include <stdlib.h>
#if __has_include(<netdb.h>)
#include <netdb.h>
#endif

#include <caml/backtrace.h>
#include <caml/printexc.h>

/* On Windows it is a function of OCaml's, which a DLL may be too far from to call. */
#undef snprintf

/* A line of a name and its definition, which is the name again where the platform has none. */
#define CODE(name) #name " " OCRAB_TEXT(name) "\n"

/* Of two names for one number, the first is shown. */
static const char errno_names[] =
    CODE(EPERM) CODE(ENOENT) CODE(ESRCH) CODE(EINTR) CODE(EIO) CODE(ENXIO) CODE(E2BIG) CODE(ENOEXEC) CODE(EBADF)
    CODE(ECHILD) CODE(EAGAIN) CODE(ENOMEM) CODE(EACCES) CODE(EFAULT) CODE(ENOTBLK) CODE(EBUSY) CODE(EEXIST)
    CODE(EXDEV) CODE(ENODEV) CODE(ENOTDIR) CODE(EISDIR) CODE(EINVAL) CODE(ENFILE) CODE(EMFILE) CODE(ENOTTY)
    CODE(ETXTBSY) CODE(EFBIG) CODE(ENOSPC) CODE(ESPIPE) CODE(EROFS) CODE(EMLINK) CODE(EPIPE) CODE(EDOM)
    CODE(ERANGE) CODE(EDEADLK) CODE(ENAMETOOLONG) CODE(ENOLCK) CODE(ENOSYS) CODE(ENOTEMPTY) CODE(ELOOP)
    CODE(EWOULDBLOCK) CODE(ENOMSG) CODE(EIDRM) CODE(ECHRNG) CODE(EL2NSYNC) CODE(EL3HLT) CODE(EL3RST) CODE(ELNRNG)
    CODE(EUNATCH) CODE(ENOCSI) CODE(EL2HLT) CODE(EBADE) CODE(EBADR) CODE(EXFULL) CODE(ENOANO) CODE(EBADRQC)
    CODE(EBADSLT) CODE(EDEADLOCK) CODE(EBFONT) CODE(ENOSTR) CODE(ENODATA) CODE(ETIME) CODE(ENOSR) CODE(ENONET)
    CODE(ENOPKG) CODE(EREMOTE) CODE(ENOLINK) CODE(EADV) CODE(ESRMNT) CODE(ECOMM) CODE(EPROTO) CODE(EMULTIHOP)
    CODE(EDOTDOT) CODE(EBADMSG) CODE(EOVERFLOW) CODE(ENOTUNIQ) CODE(EBADFD) CODE(EREMCHG) CODE(ELIBACC)
    CODE(ELIBBAD) CODE(ELIBSCN) CODE(ELIBMAX) CODE(ELIBEXEC) CODE(EILSEQ) CODE(ERESTART) CODE(ESTRPIPE)
    CODE(EUSERS) CODE(ENOTSOCK) CODE(EDESTADDRREQ) CODE(EMSGSIZE) CODE(EPROTOTYPE) CODE(ENOPROTOOPT)
    CODE(EPROTONOSUPPORT) CODE(ESOCKTNOSUPPORT) CODE(EOPNOTSUPP) CODE(EPFNOSUPPORT) CODE(EAFNOSUPPORT)
    CODE(EADDRINUSE) CODE(EADDRNOTAVAIL) CODE(ENETDOWN) CODE(ENETUNREACH) CODE(ENETRESET) CODE(ECONNABORTED)
    CODE(ECONNRESET) CODE(ENOBUFS) CODE(EISCONN) CODE(ENOTCONN) CODE(ESHUTDOWN) CODE(ETOOMANYREFS) CODE(ETIMEDOUT)
    CODE(ECONNREFUSED) CODE(EHOSTDOWN) CODE(EHOSTUNREACH) CODE(EALREADY) CODE(EINPROGRESS) CODE(ESTALE)
    CODE(EUCLEAN) CODE(ENOTNAM) CODE(ENAVAIL) CODE(EISNAM) CODE(EREMOTEIO) CODE(EDQUOT) CODE(ENOMEDIUM)
    CODE(EMEDIUMTYPE) CODE(ECANCELED) CODE(ENOKEY) CODE(EKEYEXPIRED) CODE(EKEYREVOKED) CODE(EKEYREJECTED)
    CODE(EOWNERDEAD) CODE(ENOTRECOVERABLE) CODE(ERFKILL) CODE(EHWPOISON) CODE(ENOTSUP) CODE(EPROCLIM)
    CODE(EBADRPC) CODE(ERPCMISMATCH) CODE(EPROGUNAVAIL) CODE(EPROGMISMATCH) CODE(EPROCUNAVAIL) CODE(EFTYPE)
    CODE(EAUTH) CODE(ENEEDAUTH) CODE(ENOATTR) CODE(EDOOFUS) CODE(ENOTCAPABLE) CODE(ECAPMODE) CODE(EINTEGRITY)
    CODE(EPWROFF) CODE(EDEVERR) CODE(EBADEXEC) CODE(EBADARCH) CODE(ESHLIBVERS) CODE(EBADMACHO) CODE(ENOPOLICY)
    CODE(EQFULL) CODE(EIPSEC) CODE(EASYNC) CODE(ELOCKUNMAPPED) CODE(ENOTACTIVE) CODE(EINIT) CODE(EREMDEV)
    CODE(EOTHER) CODE(STRUNCATE);

static const char gai_names[] =
    CODE(EAI_AGAIN) CODE(EAI_BADFLAGS) CODE(EAI_FAIL) CODE(EAI_FAMILY) CODE(EAI_MEMORY) CODE(EAI_NONAME)
    CODE(EAI_OVERFLOW) CODE(EAI_SERVICE) CODE(EAI_SOCKTYPE) CODE(EAI_SYSTEM) CODE(EAI_NODATA) CODE(EAI_ADDRFAMILY)
    CODE(EAI_BADHINTS) CODE(EAI_PROTOCOL);

static const char *gai_message(int code) {
  /* The others keep it in a library that a program may not link. */
#if defined(EAI_NONAME) && !defined(__sun) && !defined(__HAIKU__) && !defined(__QNX__)
  return gai_strerror(code);
#else
  return "The name could not be resolved";
#endif
}

static value show_error(const char *constructor, const char *names, int code, const char *function, const char *message) {
  for (const char *line = names; *line; line = strchr(line, '\n') + 1) {
    char *space = strchr((char *) line, ' '), *end;
    if (strtol(space, &end, 0) == code && *end == '\n')
      return caml_alloc_sprintf("%s (%.*s, \"%s\"): %s", constructor, (int) (space - line), line, function, message);
  }
  return caml_alloc_sprintf("%s (%d, \"%s\"): %s", constructor, code, function, message);
}

/* The text of one of the runtime's exceptions, or else unit. Allocating may move the name, hence its copy. */
static value show(value exception) {
  value constructor = Field(exception, 0);
  int is_errno = constructor == NAMED("Libc_error"), is_gai = constructor == NAMED("Gai_error");
  int is_code = constructor == NAMED("Code_error");
  if (!is_errno && !is_gai && !is_code && constructor != NAMED("Unavailable")) return Val_unit;
  char name[256], message[512];
  snprintf(name, sizeof name, "%s", String_val(Field(exception, Wosize_val(exception) - 1)));
  int code = Int_val(Field(exception, 1));
  if (is_errno) return show_error("Libc_error", errno_names, code, name, errno_message(code, message, sizeof message));
  if (is_gai) return show_error("Gai_error", gai_names, code, name, gai_message(code));
  if (is_code) return caml_alloc_sprintf("Code_error (%d, \"%s\")", code, name);
  return caml_alloc_sprintf("Unavailable \"%s\": The C library lacks it, or OCaml cannot call it safely", name);
}

EXPORT value ocrab_show_exception(value exception) {
  value text = show(exception);
  return Is_block(text) ? caml_alloc_some(text) : Val_none;
}

EXPORT void ocrab_print_exception(const char *introduction, value exception) {
  value text = show(exception);
  char *other = Is_block(text) ? NULL : caml_format_exception(exception);
  fprintf(stderr, "%s %s\n", introduction, Is_block(text) ? String_val(text) : other ? other : "an exception");
  caml_stat_free(other);
}

/* The module Printexc of a native program, if that links it. */
EXPORT value ocrab_linked_printexc(value unit) {
#if defined(__ELF__)
  extern char camlStdlib__Printexc[] __attribute__((weak));
  void *module = camlStdlib__Printexc;
#else
  void *module = ocrab_program_symbol("camlStdlib__Printexc");
#endif
  return module ? caml_alloc_some((value) module) : Val_none;
}

EXPORT value ocrab_has_uncaught_handler(value unit) {
  return Val_bool(caml_named_value("Printexc.handle_uncaught_exception"));
}

/* What OCaml does without Printexc, but for the text. The functions of at_exit must not disturb the backtrace. */
EXPORT value ocrab_handle_uncaught(value exception, value is_debugging) {
  CAMLparam1(exception);
  intnat has_backtrace = Caml_state_field(backtrace_active), length = Caml_state_field(backtrace_pos);
  const value *at_exit = caml_named_value("Pervasives.do_at_exit");
  Caml_state_field(backtrace_active) = 0;
  if (at_exit) caml_callback_exn(*at_exit, Val_unit);
  Caml_state_field(backtrace_active) = has_backtrace;
  Caml_state_field(backtrace_pos) = length;
  ocrab_print_exception("Fatal error: exception", exception);
  if (has_backtrace) caml_print_exception_backtrace();
  CAMLreturn(Val_unit);
}

/* Which thread may run OCaml: who holds the runtime lock, and lending it to a thread of C's own. */

#include <signal.h>

#include <caml/misc.h>
#include <caml/signals.h>

#ifdef _WIN32

#include <stdlib.h>
#include <windows.h>

static unsigned long thread_key;

static void __stdcall free_thread(void *thread) { free(thread); }

/* GCC emulates _Thread_local with libwinpthread, which a program would have to ship. */
EXPORT struct ocrab_thread *ocrab_this_thread(void) {
  unsigned long error = GetLastError();
  struct ocrab_thread *thread = FlsGetValue(thread_key);
  if (!thread && !((thread = calloc(1, sizeof *thread)) && FlsSetValue(thread_key, thread)))
    caml_fatal_error("out of memory");
  SetLastError(error);
  return thread;
}

#else

EXPORT _Thread_local struct ocrab_thread ocrab_thread;

#endif

EXPORT struct ocrab_thread *ocrab_first_thread;

EXPORT value ocrab_init(value unit) {
  static int is_done;
  if (is_done) return unit;
  is_done = 1;
#ifdef _WIN32
  thread_key = FlsAlloc(free_thread);
#endif
  ocrab_first_thread = ocrab_this_thread();
  return unit;
}

/* The threads library is not required, for it would link Unix into every program. A static
   program has it by a weak reference, and a bytecode one may load it after this library. */
#ifdef __ELF__
extern int caml_c_thread_register(void) __attribute__((weak));
extern int caml_c_thread_unregister(void) __attribute__((weak));
#define THREADS(name) (name ? name : (int (*)(void)) ocrab_find_symbol(#name, NULL))
#else
#define THREADS(name) ((int (*)(void)) ocrab_program_symbol(#name))
#endif

EXPORT int ocrab_has_threads(void) { return !!THREADS(caml_c_thread_register); }

#if OCAML_VERSION_MAJOR >= 5

static caml_timing_hook next_terminated_hook;

/* The thread goes on to run the destructors of its keys, and Caml_state still names the domain. */
static void end_domain(void) {
  ocrab_this_thread()->lock = OCRAB_LOCK_GONE;
  if (next_terminated_hook) next_terminated_hook();
}

static void watch_lock(void) {
  static char is_watching;
  if (!__atomic_test_and_set(&is_watching, __ATOMIC_RELAXED))
    next_terminated_hook = atomic_exchange(&caml_domain_terminated_hook, end_domain);
}

EXPORT int ocrab_holds_lock(void) { return Caml_state_opt && ocrab_this_thread()->lock != OCRAB_LOCK_GONE; }

static int register_guest(void) {
  struct ocrab_thread *thread = ocrab_this_thread();
  int is_new = THREADS(caml_c_thread_register)();
  if (!is_new && thread->lock == OCRAB_LOCK_GONE) caml_fatal_error("C called a closure in a domain that has ended");
  thread->lock = OCRAB_LOCK_UNKNOWN;
  return is_new;
}

static void dismiss_guest(void) {
  caml_enter_blocking_section_no_pending();
  THREADS(caml_c_thread_unregister)();
}

#else

#include <caml/io.h>
#include <caml/memprof.h>

#ifdef _WIN32
/* The header lacks CAMLextern. */
CAMLextern void (*caml_memprof_th_ctx_iter_hook)(th_ctx_action, void *);
#endif

static void (*release_lock)(void), (*acquire_lock)(void);

static void release_and_record(void) {
  ocrab_this_thread()->lock = OCRAB_LOCK_RELEASED;
  release_lock();
}

static void acquire_and_record(void) {
  acquire_lock();
  ocrab_this_thread()->lock = OCRAB_LOCK_HELD;
}

/* OCaml 4 cannot tell whether some other stub has released the lock. There is one to watch once the
   threads library has set its hooks. */
static void watch_lock(void) {
  if (release_lock || !caml_channel_mutex_lock) return;
  release_lock = caml_enter_blocking_section_hook;
  acquire_lock = caml_leave_blocking_section_hook;
  caml_enter_blocking_section_hook = release_and_record;
  caml_leave_blocking_section_hook = acquire_and_record;
  ocrab_this_thread()->lock = OCRAB_LOCK_HELD;
}

EXPORT int ocrab_holds_lock(void) {
  struct ocrab_thread *thread = ocrab_this_thread();
  return thread->call ? !thread->call->released : thread->lock == OCRAB_LOCK_HELD;
}

/* Registering runs the handlers of pending signals, where nothing could catch their exceptions. */
static int register_guest(void) {
#ifdef POSIX_SIGNALS
  sigset_t all, before;
  sigfillset(&all);
  caml_sigmask_hook(SIG_BLOCK, &all, &before);
#endif
  int is_new = THREADS(caml_c_thread_register)();
#ifdef POSIX_SIGNALS
  caml_sigmask_hook(SIG_SETMASK, &before, NULL);
#endif
  return is_new;
}

static void keep_first(struct caml_memprof_th_ctx *context, void *first) {
  if (!*(void **) first) *(void **) first = context;
}

/* Unregistering does not free the thread's state for Gc.Memprof. The running thread's is listed first. */
static void dismiss_guest(void) {
  void *context = NULL;
  caml_memprof_th_ctx_iter_hook(keep_first, &context);
  caml_enter_blocking_section_no_pending();
  THREADS(caml_c_thread_unregister)();
#if OCAML_VERSION <= 41402
  caml_memprof_delete_th_ctx(context);
#endif
}

#endif

EXPORT void ocrab_expect_callbacks(void) {
  ocrab_watch_forks();
  watch_lock();
}

EXPORT enum ocrab_loan ocrab_borrow_lock(struct ocrab_thread *thread) {
  int is_guest = 0;
#if OCAML_VERSION_MAJOR >= 5
  if (ocrab_holds_lock()) return OCRAB_ALREADY_HELD;
#endif
  if (!thread->call && !thread->closures && thread != ocrab_first_thread) {
    if (!ocrab_has_threads()) caml_fatal_error("C called a closure from a thread of its own: link threads.posix");
    is_guest = register_guest();
  }
#if OCAML_VERSION_MAJOR < 5
  if (thread->call ? !thread->call->released : !is_guest && thread->lock != OCRAB_LOCK_RELEASED)
    return OCRAB_ALREADY_HELD;
#endif
  caml_leave_blocking_section();
  return is_guest ? OCRAB_AS_GUEST : OCRAB_BORROWED;
}

EXPORT void ocrab_return_lock(enum ocrab_loan loan) {
  if (loan == OCRAB_AS_GUEST) dismiss_guest();
  else if (loan == OCRAB_BORROWED) caml_enter_blocking_section_no_pending();
}

/* OCaml's own handler only records a signal, which is pending from then on in OCaml, and no longer in
   the kernel. A call that sends, masks or waits for signals must find them where C would. */

#include <signal.h>

#include <caml/signals.h>
#ifndef _WIN32
#include <unistd.h>
#endif

#if OCAML_VERSION_MAJOR >= 5

static int has_pending_signals(void) { return caml_check_pending_signals(); }

__attribute__((unused)) static int take_pending_signal(int number) {
  uintnat bit = (uintnat) 1 << (number - 1) % BITS_PER_WORD;
  return !!(atomic_fetch_and(&caml_pending_signals[(number - 1) / BITS_PER_WORD], ~bit) & bit);
}

#else

static int has_pending_signals(void) {
  intnat any = 0;
  for (int number = 1; number < NSIG; number++) any |= caml_pending_signals[number];
  return !!any;
}

__attribute__((unused)) static int take_pending_signal(int number) {
  if (number == OCRAB_PREEMPTION || !caml_pending_signals[number]) return 0;
  caml_pending_signals[number] = 0;
  return 1;
}

#endif

EXPORT void ocrab_run_signal_handlers(void) {
  if (!has_pending_signals()) return;
  /* Only the end of a blocking section looks again at a signal that was found masked. */
  caml_enter_blocking_section();
  caml_leave_blocking_section();
  caml_process_pending_actions();
}

EXPORT void ocrab_flush_signals(void) {
  if (!has_pending_signals()) return;
  ocrab_run_signal_handlers();
#ifndef _WIN32
  for (int number = 1; number < NSIG; number++)
    if (take_pending_signal(number)) kill(getpid(), number);
#endif
}

/* Making a process. The runtime lock is held meanwhile, so that the child's heap is consistent, and
   the child then forgets the parent's other threads. */

static long generation = 1;

EXPORT long ocrab_generation(void) {
  ocrab_watch_forks();
  return generation;
}

#ifdef _WIN32

EXPORT void ocrab_before_fork(struct ocrab_call *call) {}
EXPORT void ocrab_after_fork(struct ocrab_call *call, int64_t result) {}
EXPORT void ocrab_watch_forks(void) {}

#else

#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include <caml/debugger.h>
#include <caml/domain.h>
#include <caml/signals.h>
#if OCAML_VERSION_MAJOR >= 5
#include <caml/runtime_events.h>
#endif

#if OCAML_VERSION >= 41402

EXPORT int ocrab_child_needs_fork_handlers(void) { return 0; }

static void forget_other_threads(void) {
  if (caml_atfork_hook) caml_atfork_hook();
}

#else

#include <caml/io.h>
#include <caml/memprof.h>

static void count_thread(struct caml_memprof_th_ctx *context, void *count) { ++*(int *) count; }

/* The threads library forgets them in a pthread_atfork handler, which nothing else can call. */
EXPORT int ocrab_child_needs_fork_handlers(void) {
  int count = 0;
  caml_memprof_th_ctx_iter_hook(count_thread, &count);
  return count > 1;
}

static struct ocrab_thread *only_thread;

static void keep_lock(void) {
  if (ocrab_this_thread() != only_thread)
    caml_fatal_error("before OCaml 4.14.2, a child that fork did not make cannot start a thread if its parent had any");
}

/* Where that handler has not run, threads that are gone still hold locks or wait for them, so the
   child stops using locks. */
static void forget_other_threads(void) {
  if (!ocrab_child_needs_fork_handlers()) return;
  only_thread = ocrab_this_thread();
  caml_enter_blocking_section_hook = caml_leave_blocking_section_hook = keep_lock;
  caml_channel_mutex_free = caml_channel_mutex_lock = caml_channel_mutex_unlock = NULL;
  caml_channel_mutex_unlock_exn = NULL;
  caml_pending_signals[OCRAB_PREEMPTION] = 0;
}

#endif

static void start_generation(void) {
  generation++;
  if (ocrab_first_thread != ocrab_this_thread()) ocrab_first_thread = NULL;
}

EXPORT void ocrab_before_fork(struct ocrab_call *call) {
#if OCAML_VERSION_MAJOR >= 5
  if (caml_domain_is_multicore())
    caml_failwith_value(caml_alloc_sprintf("%s may not be called after a domain has been spawned", call->name));
#endif
  call->pid = getpid();
}

EXPORT void ocrab_after_fork(struct ocrab_call *call, int64_t result) {
  int is_child = getpid() != call->pid;
#ifdef __linux__
  /* In a new namespace it may have its parent's number, and glibc before 2.25 remembers that. */
  is_child |= result == 0;
#endif
  if (is_child) {
#if OCAML_VERSION_MAJOR >= 5
    caml_runtime_events_post_fork();
#endif
    start_generation();
    forget_other_threads();
  }
  if (caml_debugger_in_use && result != -1 && is_child == !!caml_debugger_fork_mode) caml_debugger_cleanup_fork();
}

/* A closure may be a fork handler, which runs before fork has returned, even to Unix.fork. This
   handler comes first, and forgetting twice does no harm. */
static void start_child(void) {
  start_generation();
  if (OCAML_VERSION >= 41402 && ocrab_holds_lock()) forget_other_threads();
}

EXPORT void ocrab_watch_forks(void) {
  static char is_watching;
  if (__atomic_load_n(&is_watching, __ATOMIC_RELAXED) || __atomic_exchange_n(&is_watching, 1, __ATOMIC_RELAXED)) return;
#ifdef __GLIBC__
  /* Before glibc 2.28, pthread_atfork needs -lpthread. */
  extern int __register_atfork(void (*)(void), void (*)(void), void (*)(void), void *);
  __register_atfork(NULL, NULL, start_child, NULL);
#else
  pthread_atfork(NULL, NULL, start_child);
#endif
}

#endif

/* What `syscall` does to the runtime depends on its arguments. */

#if __has_include(<sys/syscall.h>)
#include <sys/syscall.h>
#endif

#ifdef __linux__

/* Headers older than Linux 5.3 lack it. Its number is the same everywhere, from each ABI's base. */
#if defined(SYS_clone3)
#elif defined(__mips__)
#define SYS_clone3 (__NR_Linux + 435)
#elif defined(__x86_64__) && defined(__ILP32__)
#define SYS_clone3 (__X32_SYSCALL_BIT + 435)
#else
#define SYS_clone3 435
#endif

#include <sched.h>
#include <signal.h>
#include <unistd.h>

/* The first version of the kernel's struct clone_args. */
struct clone_request {
  uint64_t flags, pidfd, child_tid, parent_tid, exit_signal, stack, stack_size, tls;
};

/* Whether the system call makes a process or a thread, and if so how. */
static int read_clone_request(long number, const ocrab_word *words, struct clone_request *request) {
#ifdef __s390__
  unsigned long flags = words[1], stack = words[0];
#else
  unsigned long flags = words[0], stack = words[1];
#endif
  *request = (struct clone_request){.exit_signal = SIGCHLD};
  switch (number) {
#ifdef SYS_fork
  case SYS_fork: return 1;
#endif
#ifdef SYS_vfork
  case SYS_vfork: request->flags = CLONE_VM; return 1;
#endif
  case SYS_clone:
    *request = (struct clone_request){.flags = flags & ~CSIGNAL, .exit_signal = flags & CSIGNAL, .stack = stack};
    return 1;
  case SYS_clone3:
    /* The kernel refuses these, which is how programs ask whether it has the call. */
    if (!words[0] || (size_t) words[1] < sizeof *request) return 0;
    memcpy(request, (void *) (intptr_t) words[0], sizeof *request);
    if ((size_t) words[1] >= sizeof *request + 16) {
      /* A choice of process ids is no plain fork, any more than a flag is. */
      uint64_t set_tid_size;
      memcpy(&set_tid_size, (char *) (intptr_t) words[0] + sizeof *request + 8, sizeof set_tid_size);
      if (set_tid_size) request->flags |= CLONE_CHILD_SETTID;
    }
    return 1;
  default: return 0;
  }
}

static long fork_with_handlers(long number, ...) { return fork(); }

#endif

__attribute__((noreturn, unused)) static void refuse_shared_stack(void) {
  caml_invalid_argument("syscall: OCaml cannot run in a child that shares its memory or has another stack");
}

EXPORT void *ocrab_route_syscall(void *function, long number, const struct ocrab_va *va, unsigned *flags) {
  *flags = 0;
#ifdef __linux__
  struct clone_request request;
  if (read_clone_request(number, va->words, &request)) {
    if (request.flags & CLONE_VM || request.stack) refuse_shared_stack();
    *flags = OCRAB_FORKS;
    if (!request.flags && request.exit_signal == SIGCHLD && ocrab_child_needs_fork_handlers()) return fork_with_handlers;
  }
  switch (number) {
  case SYS_kill: case SYS_tkill: case SYS_tgkill: case SYS_rt_sigprocmask: case SYS_rt_sigpending: case SYS_rt_sigsuspend:
#ifdef SYS_rt_sigtimedwait
  case SYS_rt_sigtimedwait:
#endif
    *flags = OCRAB_SIGNALS;
  }
#elif defined(SYS_fork) && defined(SYS_vfork)
  if (number == SYS_vfork) refuse_shared_stack();
  if (number == SYS_fork) *flags = OCRAB_FORKS;
#endif
  return function;
}

/* Function pointers: giving closures thunks, and finding the closure of a thunk. */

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

/* Running a closure when C calls its thunk. */

#include <caml/signals.h>

#if defined(WITH_FRAME_POINTERS) && defined(__x86_64__) && OCAML_VERSION_MAJOR == 5 && OCAML_VERSION_MINOR < 4

#include <caml/fiber.h>

/* When its stack grows, this OCaml follows the chain of frame pointers through C's frames, which
   need not have any. So the chain skips them, to where OCaml called C, if it did. */
EXPORT __attribute__((noinline)) value ocrab_call_ocaml(value closure, value argument) {
  struct stack_info *stack = Caml_state->current_stack;
  void *volatile *link = __builtin_frame_address(0), *caller = *link;
  *link = (value *) stack->sp == Stack_high(stack) ? NULL : stack->sp;
  value result = caml_callback_exn(closure, argument);
  *link = caller;
  return result;
}

#elif defined(__arm__)

/* OCaml takes r9 for the platform's, and does not save it. But C uses it, and a stub that raises leaves it changed. */
EXPORT __attribute__((noinline)) value ocrab_call_ocaml(value closure, value argument) {
  value result = caml_callback_exn(closure, argument);
  __asm__ volatile("" : : : "r9", "memory");
  return result;
}

#else
EXPORT value ocrab_call_ocaml(value closure, value argument) { return caml_callback_exn(closure, argument); }
#endif

/* The call raises the first exception that it is given, once C has returned. */
static void defer(struct ocrab_call *call, value exception) {
  value *pending = call->roots.tables[0];
  if (Is_long(*pending)) *pending = exception;
}

/* An interruption is meant for the program, not for the thread of C's that it happens to reach. The
   first thread cannot finish its call while the lock is held here. */
static struct ocrab_call *call_to_interrupt(void) {
  return ocrab_first_thread ? __atomic_load_n(&ocrab_first_thread->call, __ATOMIC_ACQUIRE) : NULL;
}

static void deliver(struct ocrab_call *call, value outcome) {
  if (!Is_exception_result(outcome)) return;
  if (call) defer(call, Extract_exception(outcome));
  else ocrab_print_exception("A callback from C raised", Extract_exception(outcome));
}

static int is_break(value outcome) {
  return Is_exception_result(outcome) && Extract_exception(outcome) == NAMED("Break");
}

EXPORT void ocrab_callback(struct ocrab_slot *slot, void *frame) {
  int error = errno;
  struct ocrab_thread *thread = ocrab_this_thread();
  struct ocrab_callback callback = {slot, frame, thread->call};
  enum ocrab_loan loan = ocrab_borrow_lock(thread);
  thread->call = NULL;
  thread->closures++;
  if (loan == OCRAB_AS_GUEST) {
    value outcome = ocrab_call_ocaml(NAMED("run_pending_actions"), Val_unit);
    deliver(call_to_interrupt(), outcome);
  }
  value outcome = ocrab_call_ocaml(NAMED("run_callback"), (value) &callback + 1);
  deliver(loan == OCRAB_AS_GUEST && is_break(outcome) ? call_to_interrupt() : callback.call, outcome);
  thread->closures--;
  ocrab_return_lock(loan);
  __atomic_store_n(&thread->call, callback.call, __ATOMIC_RELEASE);
  errno = error;
}

EXPORT value ocrab_run_pending_actions(value unit) {
  caml_process_pending_actions();
  return unit;
}

/* The pool that most function types share. In the C convention of every platform, an integer or
   pointer argument takes a word and the caller cleans up, so a function of five words can stand
   for any function of fewer: the rest are read and ignored. */

static struct ocrab_slot word_slots[512];
EXPORT extern struct ocrab_pool ocrab_word_pool;

/* A function may overwrite its arguments on the stack, which are the caller's own data if that passed
   fewer. So unless all five are in registers, a thunk passes their addresses, which keeps them intact. */
#if (defined(__x86_64__) && !defined(_WIN32) && !defined(__CYGWIN__)) || defined(__aarch64__) || \
    defined(__riscv) || defined(__s390x__)
#define WORD(name) name
#define WORD_OF(name) name
#else
#define WORD(name) *name
#define WORD_OF(name) &name
#endif

/* The result is a pointer because m68k returns one in both the registers where a caller may look. */
__attribute__((noinline, used)) static void *handle_words(intptr_t WORD(a0), intptr_t WORD(a1), intptr_t WORD(a2),
                                                          intptr_t WORD(a3), intptr_t WORD(a4), int index) {
  struct ocrab_words frame = {WORD(a0), WORD(a1), WORD(a2), WORD(a3), WORD(a4), 0};
  ocrab_callback(&word_slots[index], &frame);
  return (void *) frame.result;
}

#if defined(__x86_64__) && defined(__ELF__) && defined(__LP64__)

/* Compiling them takes longer than the rest of the runtime, and their table is larger than they are. */
__asm__(".pushsection .text; .balign 16; word_thunks: .set .Lword_slot, 0\n"
        ".rept 512\n"
        "  endbr64; mov $.Lword_slot, %r9d; jmp handle_words; .balign 16; .set .Lword_slot, .Lword_slot + 1\n"
        ".endr; .popsection");
extern const char word_thunks[][16] __attribute__((visibility("hidden")));
struct ocrab_pool ocrab_word_pool = {.size = 512, .slots = word_slots, .code = word_thunks};

#else

#define EACH_64(each, n, ...)                                                 \
  OCRAB_EACH_8(each, n##0, __VA_ARGS__) OCRAB_EACH_8(each, n##1, __VA_ARGS__) \
  OCRAB_EACH_8(each, n##2, __VA_ARGS__) OCRAB_EACH_8(each, n##3, __VA_ARGS__) \
  OCRAB_EACH_8(each, n##4, __VA_ARGS__) OCRAB_EACH_8(each, n##5, __VA_ARGS__) \
  OCRAB_EACH_8(each, n##6, __VA_ARGS__) OCRAB_EACH_8(each, n##7, __VA_ARGS__)
#define EACH_512(each, ...)                                     \
  EACH_64(each, 00, __VA_ARGS__) EACH_64(each, 01, __VA_ARGS__) \
  EACH_64(each, 02, __VA_ARGS__) EACH_64(each, 03, __VA_ARGS__) \
  EACH_64(each, 04, __VA_ARGS__) EACH_64(each, 05, __VA_ARGS__) \
  EACH_64(each, 06, __VA_ARGS__) EACH_64(each, 07, __VA_ARGS__)

OCRAB_POOL(, EACH_512, ocrab_word_pool, word_slots, handle_words, void *, (), return,
           (intptr_t a0, intptr_t a1, intptr_t a2, intptr_t a3, intptr_t a4),
           (WORD_OF(a0), WORD_OF(a1), WORD_OF(a2), WORD_OF(a3), WORD_OF(a4), ))

#endif
