/* What OCaml's runtime needs of FlexDLL. */

#include <wchar.h>

enum { FLEXDLL_RTLD_LOCAL, FLEXDLL_RTLD_GLOBAL, FLEXDLL_RTLD_NOEXEC };

void *flexdll_wdlopen(const wchar_t *file, int mode);
void *flexdll_dlsym(void *unit, const char *name);
void flexdll_dlclose(void *unit);
void flexdll_dump_exports(void *unit);
char *flexdll_dlerror(void);
