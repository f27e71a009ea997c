#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef void any(void);
typedef uint16_t writer(const char *, uint16_t, void *);

static writer *write_to;
static any *handler;
static void *user_data;

void casts_set_option(int option, ...) {
  va_list arguments;
  va_start(arguments, option);
  if (option == 1) write_to = va_arg(arguments, writer *);
  else user_data = va_arg(arguments, void *);
  va_end(arguments);
}

uint16_t casts_perform(void) { return write_to("body", 4, user_data); }

void casts_connect(any *new_handler, void *data) {
  handler = new_handler;
  user_data = data;
}

int casts_emit(int number, bool flag) { return ((int (*)(int, bool, void *)) handler)(number, flag, user_data); }

static double scale(double x, int by) { return x * by; }
static const char *skip(const char *text, int before, size_t after, bool twice) { return text + (before + after) * (1 + twice); }
static int minus_seven(void) { return -7; }

any *casts_find(const char *name) {
  if (!strcmp(name, "scale")) return (any *) scale;
  if (!strcmp(name, "skip")) return (any *) skip;
  return strcmp(name, "minus_seven") ? NULL : (any *) minus_seven;
}
