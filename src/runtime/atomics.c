/* Atomic operations on a pointer's bytes. */

#include "internal.h"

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
