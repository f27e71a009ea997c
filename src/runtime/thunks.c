/* The pool that most function types share. In the C convention of every platform, an integer or
   pointer argument takes a word and the caller cleans up, so a function of five words can stand
   for any function of fewer: the rest are read and ignored. */

#include "internal.h"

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
