/* What keeps blocks alive: storing and copying pointers, calls, and retaining. targets.c, which
   comes before this file, has the table. docs/memory.md has the rules. */

#include "internal.h"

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
