/* The clock, the machine's names, its logs, its swap and its serial lines. */

#include <sys/ioctl.h>
#include <sys/time.h>
#include <sys/timex.h>
#include <time.h>

MOCK(int, reboot, int command) { return RECORD("%#x", command); }
MOCK(int, swapon, const char *path, int flags) { return RECORD("%s, %#x", path, flags); }
MOCK(int, swapoff, const char *path) { return RECORD("%s", path); }
MOCK(int, sethostname, const char *name, size_t length) { return RECORD("%.*s, %zu", (int) length, name, length); }
MOCK(int, setdomainname, const char *name, size_t length) { return RECORD("%.*s, %zu", (int) length, name, length); }
MOCK(int, sethostid, long id) { return RECORD("%ld", id); }
MOCK(int, vhangup, void) { return RECORD("%s", ""); }

/* The real one may ask a name server. */
MOCK(long, gethostid, void) { return RECORD("%s", "") + 0x7f0101; }

MOCK_TIMED(int, settimeofday, __settimeofday64, const struct timeval *time, const void *zone) {
  return RECORD("%ld.%06ld, %d", (long) time->tv_sec, (long) time->tv_usec, zone != NULL);
}

MOCK_TIMED(int, clock_settime, __clock_settime64, clockid_t clock, const struct timespec *time) {
  return RECORD("%d, %ld.%09ld", clock, (long) time->tv_sec, time->tv_nsec);
}

MOCK_TIMED(int, adjtime, __adjtime64, const struct timeval *delta, struct timeval *left) {
  *left = (struct timeval){3, 4};
  return delta ? RECORD("%ld.%06ld", (long) delta->tv_sec, (long) delta->tv_usec) : RECORD("NULL");
}

static int report_clock(struct timex *state, int failure) {
  state->status = STA_PLL | STA_INS;
  state->time.tv_sec = 77;
  return failure ? failure : TIME_INS;
}

MOCK_TIMED(int, adjtimex, ___adjtimex64, struct timex *state) { return report_clock(state, RECORD("%#x, %ld", state->modes, (long) state->offset)); }

/* With 64-bit times, it has the symbol of adjtimex. */
#if !(__TIMESIZE == 32 && defined __USE_TIME_BITS64)
MOCK(int, ntp_adjtime, struct timex *state) { return report_clock(state, RECORD("%#x, %ld", state->modes, (long) state->offset)); }
#endif

MOCK_TIMED(int, clock_adjtime, __clock_adjtime64, clockid_t clock, struct timex *state) {
  return report_clock(state, RECORD("%d, %#x, %ld", clock, state->modes, (long) state->offset));
}

MOCK(int, klogctl, int action, char *buffer, int length) {
  static const char log[] = "<6>booted\n";
  if (RECORD("%d, %s, %d", action, buffer ? "buffer" : "NULL", length)) return -1;
  if (!buffer) return action >= 9 ? 4096 : 0;
  int count = length < (int) strlen(log) ? length : (int) strlen(log);
  if (count > 0) memcpy(buffer, log, count);
  return count;
}

/* Like the real one, it keeps the pointer. */
static const char *log_name;

MOCK(void, openlog, const char *name, int options, int facility) { RECORD("%s, %#x, %#x", log_name = name, options, facility); }
MOCK(void, closelog, void) { RECORD("%s", ""); }
MOCK(int, setlogmask, int mask) { return RECORD("%#x", mask) + 0xff; }

MOCK(void, syslog, int priority, const char *format, ...) {
  char message[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  RECORD("%#x, %s: %s", priority, or_null(log_name), message);
}

MOCK_REQUEST(ioctl, TIOCMGET) {
  *(int *) argument[0] = TIOCM_DTR | TIOCM_CTS;
  return RECORD("%s", "");
}

MOCK_REQUEST(ioctl, TIOCMSET) { return RECORD("%#x", *(int *) argument[0]); }
MOCK_REQUEST(ioctl, TIOCMBIS) { return RECORD("%#x", *(int *) argument[0]); }
MOCK_REQUEST(ioctl, TIOCMBIC) { return RECORD("%#x", *(int *) argument[0]); }
MOCK_REQUEST(ioctl, TIOCSBRK) { return RECORD("%s", ""); }
MOCK_REQUEST(ioctl, TIOCCBRK) { return RECORD("%s", ""); }
