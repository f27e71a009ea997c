/* The mock C library. It is one object, so that a program has all of it or none, and the linker
   takes its symbols before those of the real one. */

#define _GNU_SOURCE
/* As the package does wherever the C library can. */
#define _TIME_BITS 64
#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <caml/alloc.h>

struct mock {
  const char *name, *symbol;
  /* For one request of a function, such as ioctl. */
  unsigned long request;
  long (*answer)(const long *);
  struct mock *next;
};

static struct mock *mocks;
static char call_log[1 << 16];
static int forced_error;

#define REGISTER(id, ...)                                        \
  __attribute__((constructor)) static void register_##id(void) { \
    static struct mock mock = {__VA_ARGS__};                     \
    mock.next = mocks;                                           \
    mocks = &mock;                                               \
  }

/* With 64-bit times on 32 bits, glibc gives some functions other symbols. */
#if __TIMESIZE == 32 && defined __USE_TIME_BITS64
#define TIMED(plain, time64) #time64
#else
#define TIMED(plain, time64) #plain
#endif
#define SYMBOL_syscall "syscall"
#define SYMBOL_prctl TIMED(prctl, __prctl_time64)
#define SYMBOL_ioctl TIMED(ioctl, __ioctl_time64)

/* Starts the definition of a function. Its name in C is another, so no header can contradict it. */
#define MOCK_SYMBOL(type, name, symbol, ...)       \
  REGISTER(name, #name, symbol)                    \
  type mocked_##name(__VA_ARGS__) __asm__(symbol); \
  type mocked_##name(__VA_ARGS__)
#define MOCK(type, name, ...) MOCK_SYMBOL(type, name, #name, __VA_ARGS__)
#define MOCK_TIMED(type, name, time64, ...) MOCK_SYMBOL(type, name, TIMED(name, time64), __VA_ARGS__)

/* Starts the definition of one request of syscall, ioctl or prctl, whose other requests stay real.
   `argument` is the array of the words that follow the request. */
#define MOCK_REQUEST(function, request)                             \
  static long mocked_##request(const long *argument);               \
  REGISTER(_##request, #request, SYMBOL_##function, request, mocked_##request) \
  static long mocked_##request(const long *argument)

/* Logs the call, with its arguments as printf prints them. Gives 0, or -1 and errno if it is to fail. */
#define RECORD(...) record(__func__ + strlen("mocked_"), __VA_ARGS__)

__attribute__((format(printf, 2, 3))) static int record(const char *name, const char *format, ...) {
  char arguments[4096];
  va_list list;
  va_start(list, format);
  vsnprintf(arguments, sizeof arguments, format, list);
  va_end(list);
  size_t used = strlen(call_log);
  snprintf(call_log + used, sizeof call_log - used, "%s(%s)\n", name, arguments);
  if (!forced_error) return 0;
  errno = forced_error;
  return -1;
}

__attribute__((unused)) static const char *or_null(const char *text) { return text ? text : "NULL"; }

#include "files.h"
#include "net.h"
#include "process.h"
#include "system.h"

static long call_real(const char *symbol, const long *word) {
  long (*real)(long, ...) = dlsym(RTLD_NEXT, symbol);
  return real(word[0], word[1], word[2], word[3], word[4], word[5], word[6]);
}

static long dispatch(const char *symbol, int request_at, long first, va_list rest) {
  long word[7] = {first};
  for (int i = 1; i < 7; i++) word[i] = va_arg(rest, long);
  for (struct mock *mock = mocks; mock; mock = mock->next)
    if (mock->answer && !strcmp(mock->symbol, symbol) && (uint32_t) mock->request == (uint32_t) word[request_at])
      return mock->answer(word + request_at + 1);
  return call_real(symbol, word);
}

#define DISPATCH(name, request_at)                                  \
  long dispatch_##name(long first, ...) __asm__(SYMBOL_##name);     \
  long dispatch_##name(long first, ...) {                           \
    va_list rest;                                                   \
    va_start(rest, first);                                          \
    long result = dispatch(SYMBOL_##name, request_at, first, rest); \
    va_end(rest);                                                   \
    return result;                                                  \
  }

DISPATCH(syscall, 0)
DISPATCH(prctl, 0)
DISPATCH(ioctl, 1)

static int is_ours(const char *symbol) {
  Dl_info found, here;
  return dladdr(dlsym(RTLD_DEFAULT, symbol), &found) && dladdr(&mocks, &here) && found.dli_fbase == here.dli_fbase;
}

value mock_is_in_effect(value name) {
  for (struct mock *mock = mocks; mock; mock = mock->next)
    if (!strcmp(mock->name, String_val(name))) return Val_bool(is_ours(mock->symbol));
  return Val_false;
}

value mock_take_log(value unit) {
  value log = caml_copy_string(call_log);
  call_log[0] = 0;
  return log;
}

value mock_set_error(value error) {
  forced_error = Int_val(error);
  return Val_unit;
}

/* Leaving root drops every capability. No account has this id, so no other process can be signalled. */
value mock_give_up_root(value unit) {
  const long id = 65533;
  if (geteuid() == 0) {
    call_real("syscall", (long[7]){SYS_setresgid, id, id, id});
    call_real("syscall", (long[7]){SYS_setresuid, id, id, id});
  }
  return Val_bool(getuid() != 0 && geteuid() != 0);
}
