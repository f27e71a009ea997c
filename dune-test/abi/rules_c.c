#include <stdint.h>
#ifdef __GLIBC__
#include <execinfo.h>
#endif

static int16_t calls;

int16_t rules_calls(void) { return calls; }
int64_t rules_small(int8_t a, uint16_t b) { return calls++, (int64_t) a + b; }
int64_t rules_int(int32_t a, uint32_t b) { return calls++, (int64_t) a + b; }
int64_t rules_wide(int32_t a, uint32_t b) { return rules_int(a, b); }
int64_t rules_many(uint8_t a, uint8_t b, uint8_t c, uint8_t d, uint8_t e, uint8_t last) { return calls++, last; }
int64_t rules_small_result(uint8_t f(void)) { return f(); }
int64_t rules_wide_result(int32_t f(double)) { return f(0); }
int64_t (*rules_taker(void))(int8_t, uint16_t) { return rules_small; }

typedef struct { float _Complex value; } phasor;

float _Complex rules_conjugate(float _Complex z) { return ~z; }
double _Complex rules_scale(double factor, double _Complex z) { return factor * z; }
phasor rules_phasor(phasor z) { return (phasor){-z.value}; }
float rules_with_complex(float _Complex f(float _Complex)) { return __imag__ f(1.0f + 2.0fi); }

_Thread_local int16_t rules_per_thread;

int16_t rules_own_value(void) { return rules_per_thread; }

/* -1 if the C library cannot tell. */
int16_t rules_frames(void) {
#ifdef __GLIBC__
  void *frames[200];
  return backtrace(frames, 200);
#else
  return -1;
#endif
}

intptr_t rules_frames_by_hand(intptr_t unit) {
  int16_t (*volatile frames)(void) = rules_frames;
  return 2 * frames() + 1;
}
