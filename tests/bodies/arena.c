#include <stdlib.h>
#include <sys/mman.h>

#include <caml/mlvalues.h>

value map_arena(value unit) {
  void *wanted = (void *)0x200000000000;
  if (mmap(wanted, 1 << 16, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0) != wanted) abort();
  return unit;
}
