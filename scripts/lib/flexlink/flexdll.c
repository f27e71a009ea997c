/* Finds the program's own symbols, and loads nothing. */

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "flexdll.h"

/* FlexDLL 0.44 makes its mutex when it is first asked for a file. */
static int has_mutex;

void *flexdll_wdlopen(const wchar_t *file, int mode) {
  if (!file) return GetModuleHandleW(NULL);
  has_mutex = 1;
  return NULL;
}

void *flexdll_dlsym(void *unit, const char *name) {
  if (!has_mutex) {
    fprintf(stderr, "FlexDLL 0.44 would wait for ever to look up %s\n", name);
    _exit(3);
  }
  return GetProcAddress(unit, name);
}

void flexdll_dlclose(void *unit) {}
void flexdll_dump_exports(void *unit) {}
char *flexdll_dlerror(void) { return "no DLL can be loaded"; }
