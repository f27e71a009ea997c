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
