/* Finding at run time the symbols that cannot be linked. */

#include "internal.h"

#if __has_include(<dlfcn.h>) && !defined(_WIN32)
#include <dlfcn.h>
#endif

EXPORT void *ocrab_find_symbol(const char *symbol, const char *version) {
#if defined(RTLD_DEFAULT)
#if defined(__GLIBC__) || defined(__FreeBSD__) || defined(__NetBSD__)
  if (version) return dlvsym(RTLD_DEFAULT, symbol, version);
#endif
  if (!version) return dlsym(RTLD_DEFAULT, symbol);
#endif
  return NULL;
}

EXPORT void *ocrab_look_up(struct ocrab_lookup *lookup, const char *name) {
  void *address = __atomic_load_n(&lookup->address, __ATOMIC_RELAXED);
  if (address) return address;
  address = ocrab_find_symbol(lookup->symbol, lookup->version);
  if (!address) ocrab_unavailable(name);
  __atomic_store_n(&lookup->address, address, __ATOMIC_RELAXED);
  return address;
}

EXPORT void *ocrab_unavailable(const char *name) { caml_raise_with_string(NAMED("Unavailable"), name); }
