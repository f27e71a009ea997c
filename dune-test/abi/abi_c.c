/* The C side of abi.rs, written by hand so that the C compiler judges the stubs. */

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#ifdef _WIN32
#include <windows.h>
#undef small
#else
#include <pthread.h>
#endif

struct floats { float x, y; };
struct mixed { double real; int16_t small[3]; };
struct large { struct mixed first; uint64_t rest[5]; };
struct __attribute__((packed)) tight { uint8_t tag; uint64_t wide; };
union either { double real; uint64_t bits; };
struct span { const char *start; uint16_t length; };
typedef double (*binary)(int16_t, double);
struct handlers { binary on_number; void (*on_signal)(int); };

int16_t abi_counter = 40;
int16_t abi_count(void) { return ++abi_counter; }

int8_t abi_narrow(int8_t a, uint8_t b, bool flag) { return flag ? a : b / 2; }
uint16_t abi_fail_u16(void) { errno = EDOM; return -1; }
size_t abi_huge(void) { return SIZE_MAX / 2; }

double abi_many(int8_t a, float b, int64_t c, double d, uint16_t e, const int16_t *f, int8_t g,
                int64_t h, int8_t i, int16_t j) {
  double digits[] = {a, b, c, d, e, *f, g, h, i, j}, number = 0;
  for (int at = 0; at < 10; at++) number = number * 10 + digits[at];
  return number;
}

double abi_variadic(double scale, int8_t tag, int64_t base, const char *kinds, ...) {
  va_list rest;
  va_start(rest, kinds);
  double number = base + tag;
  for (; *kinds; kinds++)
    number = number * scale + (*kinds == 'i' ? va_arg(rest, int) : *kinds == 'l' ? va_arg(rest, int64_t) : va_arg(rest, double));
  va_end(rest);
  return number;
}

struct floats abi_floats(struct floats it) { return (struct floats){it.y, it.x}; }
struct mixed abi_mixed(int8_t before, struct mixed it) { it.real *= before; it.small[2]++; return it; }
struct large abi_large(struct large it) { it.rest[4] += it.first.small[1]; return it; }
struct tight abi_tight(struct tight it) { it.wide += it.tag; return it; }
union either abi_either(union either it) { it.real = -it.real; return it; }
struct span abi_span(const char *text) { return (struct span){text + 1, strlen(text) - 1}; }
double abi_metres(double it) { return it / 2; }

static double add(int16_t a, double b) { return a + b; }
binary abi_adder(void) { return add; }
void *abi_printer(void) { return (void *) sprintf; }
double abi_handle(const struct handlers *handlers) { return handlers->on_number(-3, 0.5); }
int16_t abi_with_narrow(int8_t f(int8_t, uint8_t, bool, int16_t)) { return f(-1, 255, true, -300); }

int64_t abi_with_many(int64_t f(int8_t, int64_t, float, int16_t, int16_t, int16_t, int16_t, double)) {
  return f(1, INT64_MIN, 3.5, 4, 5, 6, 7, 8.25);
}

float abi_with_struct(struct floats f(struct mixed)) { return f((struct mixed){1.5, {1, 2, 3}}).y; }
double abi_with_function(double f(binary)) { return f(add); }
void abi_with_huge(void f(size_t)) { f(abi_huge()); }

static int16_t sum_of_calls;

static void *call_twice(void *data) {
  int16_t (*f)(void) = data;
  sum_of_calls = f();
  sum_of_calls += f();
  return NULL;
}

int16_t abi_in_thread(int16_t f(void)) {
#ifdef _WIN32
  WaitForSingleObject(CreateThread(NULL, 0, (LPTHREAD_START_ROUTINE) call_twice, f, 0, NULL), INFINITE);
#else
  pthread_t thread;
  pthread_create(&thread, NULL, call_twice, f);
  pthread_join(thread, NULL);
#endif
  return sum_of_calls;
}

int16_t abi_keeps_errno(void f(void)) {
  errno = ERANGE;
  f();
  return errno == ERANGE;
}
