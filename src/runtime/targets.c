/* The table of the blocks that a block keeps alive: its targets, found by address.

   C may move, copy or erase the pointers in a block unseen, so the table does not say where they
   are. It holds every target that was stored, until a sweep of the block's bytes finds no pointer
   into it. Sweeps are spaced so that each store pays a constant share of their cost, and so that
   dead targets stay in proportion to live ones.

   A table is an OCaml array: a `struct index`, and then the targets. Nothing here allocates, and
   the caller holds the owner's lock. */

#include "internal.h"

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
