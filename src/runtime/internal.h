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

enum { KEPT, IDENTITY, START_LOW, START_HIGH, SIZE, MEMORY, BIAS, LIMITS, BLOCK_FIELDS = LIMITS + 4 };

#define Block_val(pointer) Field(pointer, 2)

/* An OCaml value that Callback.register has named, looked up once. */
#define NAMED(name)                                                  \
  ({                                                                 \
    static const value *cache;                                       \
    const value *root = __atomic_load_n(&cache, __ATOMIC_RELAXED);   \
    if (!root) {                                                     \
      root = caml_named_value("ocrab." name);                        \
      __atomic_store_n(&cache, root, __ATOMIC_RELAXED);              \
    }                                                                \
    *root;                                                           \
  })

value ocrab_allocate(value size, value align);
value ocrab_start_of(value block);
value ocrab_pointer_in(value block, void *address);
value ocrab_unowned_pointer(void *address);
int ocrab_block_holds(value block, void *address);
int ocrab_can_touch(value pointer, size_t size);

/* The call for which this thread has released the runtime lock, if it has. */
extern _Thread_local struct ocrab_call *ocrab_released_call;

void *ocrab_find_symbol(const char *symbol, const char *version);

#endif
