/* Finding at run time the symbols that cannot be linked. */

#include "internal.h"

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
