/* Has the compiler's own va_arg read what ocrab_arrange lays out, for seeded lists of arguments. */

#include <assert.h>
#include <stdarg.h>

#include "variadic.c"

void ocrab_too_wide(ocrab_entry entry) { abort(); }

static struct {
  int kind;
  int32_t small;
  int64_t large;
  double real;
  value pointer[2], constructor[2], cons[2];
} items[OCRAB_VA_LIMIT];
static int count;

static value random_list(void) {
  value list = Val_emptylist;
  count = rand() % (OCRAB_VA_LIMIT + 1);
  int mostly = rand() % 12;
  for (int i = count - 1; i >= 0; i--) {
    __auto_type it = &items[i];
    it->kind = mostly <= VA_SIZE && rand() % 8 ? mostly : rand() % (VA_SIZE + 1);
    it->small = rand() % 2000000 - 1000000;
    it->large = it->kind == VA_LONG ? (long) (it->small * INT64_C(0x100000001)) : it->small * INT64_C(0x100000001);
    it->real = it->small / 4.0;
    it->pointer[0] = Val_long((uintnat) it >> OCRAB_HIGH_SHIFT);
    it->pointer[1] = Val_long(it);
    void *boxes[] = {0, &it->small, &it->large, &it->large, &it->real, it->pointer};
    it->constructor[0] = it->kind;
    it->constructor[1] = it->kind == VA_INT || it->kind == VA_SIZE ? Val_long(it->small) : (value) boxes[it->kind];
    it->cons[0] = (value) &it->constructor[1];
    it->cons[1] = list;
    list = (value) it->cons;
  }
  return list;
}

static void expect(va_list rest) {
  for (__auto_type it = items; it < items + count; it++) {
    switch (it->kind) {
    case VA_LONG: assert(va_arg(rest, long) == (long) it->large); break;
    case VA_INT64: assert(va_arg(rest, int64_t) == it->large); break;
    case VA_FLOAT: assert(va_arg(rest, double) == it->real); break;
    case VA_PTR: assert(va_arg(rest, void *) == it); break;
    case VA_SIZE: assert(va_arg(rest, size_t) == (size_t) it->small); break;
    default: assert(va_arg(rest, int) == it->small);
    }
  }
}

#define CASE(letters, parameters, ...)                              \
  static void callee_##letters(OCRAB_LIST parameters last, ...) {   \
    va_list rest;                                                   \
    va_start(rest, last);                                           \
    expect(rest);                                                   \
    va_end(rest);                                                   \
  }                                                                 \
  static void try_##letters(void) {                                 \
    __typeof__(callee_##letters) *volatile f = callee_##letters;    \
    struct ocrab_va va;                                             \
    ocrab_arrange(&va, #letters, random_list(), 0);                 \
    f(__VA_ARGS__, OCRAB_VA(va));                                   \
  }

CASE(w, (int), 0)
CASE(ww, (int a, int), 0, 0)
CASE(wl, (int a, int64_t), 0, 0)
CASE(dd, (double a, double), 0, 0)
CASE(wfdw, (int a, float b, double c, int), 0, 0, 0, 0)
CASE(wwwwwwwl, (int a, int b, int c, int d, int e, int f, int g, int64_t), 0, 0, 0, 0, 0, 0, 0, 0)
CASE(lllllw, (int64_t a, int64_t b, int64_t c, int64_t d, int64_t e, int), 0, 0, 0, 0, 0, 0)

int main(void) {
  for (int round = 0; round < 3000; round++) {
    try_w(), try_ww(), try_wl(), try_dd(), try_wfdw(), try_wwwwwwwl(), try_lllllw();
  }
  return 0;
}
