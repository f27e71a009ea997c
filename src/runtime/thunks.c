/* The pool that most function types share. In the C convention of every platform, an integer or
   pointer argument takes a word and the caller cleans up, so a function of five words can stand
   for any function of fewer: the rest are read and ignored. */

#include "internal.h"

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

static struct ocrab_slot slots_ocrab_word[512];
EXPORT extern struct ocrab_pool ocrab_word_pool;

/* The result is a pointer because m68k returns one in both the registers where a caller may look. */
__attribute__((noinline)) static void *
handle_ocrab_word(intptr_t a0, intptr_t a1, intptr_t a2, intptr_t a3, intptr_t a4, int index) {
  struct ocrab_words frame = {a0, a1, a2, a3, a4, 0};
  ocrab_callback(&slots_ocrab_word[index], &frame);
  return (void *) frame.result;
}

OCRAB_POOL(, EACH_512, ocrab_word_pool, slots_ocrab_word, handle_ocrab_word, void *, (), return,
           (intptr_t a0, intptr_t a1, intptr_t a2, intptr_t a3, intptr_t a4), (a0, a1, a2, a3, a4, ))
