/* The library that toy.rs declares. It counts what is allocated, and aborts when it is misused. */

#include <ctype.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { OK, MISSING = 4, BROKEN, SHORT };

struct point { double x; float y; };
struct __attribute__((packed)) numbers { int8_t small; int64_t big; uint32_t mode; int colour; };
struct entry { char tag[4]; const char *name; const int16_t *scores; int count; struct numbers numbers; struct entry *next; };
struct slice { size_t size; void *data; };
struct stream { const uint8_t *input; unsigned input_left; uint8_t *output; unsigned output_left; void *state; const char *problem; };
struct db { const char *name, *message; int cursors, users, (*hook)(void *, int); void *hook_data; };
struct cursor { struct db *db; int position; };

static int live;
static char log_[64];

static void *allocate(size_t size) {
  __atomic_add_fetch(&live, 1, __ATOMIC_RELAXED);
  return calloc(1, size);
}

void toy_free(void *memory) {
  __atomic_sub_fetch(&live, 1, __ATOMIC_RELAXED);
  free(memory);
}

int toy_live(void) { return __atomic_load_n(&live, __ATOMIC_RELAXED); }
const char *toy_log(void) { return log_; }

int toy_hold(int inside, int leave) {
  char byte = 0;
  return write(inside, &byte, 1) == 1 && read(leave, &byte, 1) == 1 ? 0 : -1;
}
const char *toy_strerror(int code) { return code == BROKEN ? "broken" : "other"; }
const char *toy_db_message(struct db *db) { return db->message; }

int64_t toy_narrow(int8_t a, uint16_t b, uint32_t c, int64_t d, size_t e, bool f, float g) { return (int64_t) a + b + c + d + e + f + (int) g; }
int64_t toy_huge(void) { return INT64_MAX; }
struct point toy_mirror(struct point point) { return (struct point){point.y, point.x}; }
void toy_bump(struct numbers *n) { n->small++, n->big++, n->mode |= 1u << 31, n->colour = -1; }

/* Two copies of the entry, which point into it. */
int toy_chain(const struct entry *first, struct entry **out) {
  for (int i = 0; i < 2; i++) {
    struct entry *copy = memcpy(allocate(sizeof *copy), first, sizeof *copy);
    copy->count -= i, copy->next = *out, *out = copy;
  }
  return OK;
}

void toy_free_chain(struct entry *first) {
  if (first->next) toy_free_chain(first->next);
  toy_free(first);
}

char *toy_join(const char *const *words, const char *suffix) {
  char *text = allocate(64);
  while (*words) strcat(text, *words++);
  return strcat(text, suffix ? suffix : ".");
}

int toy_repeat(int count, char *out, size_t room) {
  if (count < 0) return BROKEN;
  if ((size_t) count >= room) return SHORT;
  memset(out, 'x', count);
  return OK;
}

int toy_squares(int count, int32_t *out, int *length) {
  for (int i = 0; i < count && i < *length; i++) out[i] = i * i;
  *length = count;
  return OK;
}

int toy_fill(void *buffer, uint8_t length, int byte) {
  memset(buffer, byte, length / 2);
  return length / 2;
}

int toy_each(int count, int (*visit)(int *, const char *, int, void *), void *data) {
  int sum = 0;
  for (int i = 0; i < count; i++) sum += visit(&i, "a\0bcd", i, data);
  return sum;
}

int toy_row_number(int *row) { return *row; }

int *toy_first_row(void) {
  static int first = 1;
  return &first;
}

int toy_sum(int count, int (*add)(int, int **, void *), void *data) {
  int rows[count], *addresses[count];
  for (int i = 0; i < count; i++) rows[i] = i, addresses[i] = &rows[i];
  return add(count, addresses, data);
}

/* It still reads the first name after it has asked for the second. */
char *toy_greet(const char *(*name)(void *, int), void *data) {
  const char *first = name ? name(data, 1) : "nobody", *second = name ? name(data, 2) : NULL;
  return toy_join((const char *[]){first, NULL}, second);
}

/* The log gets the bytes, or else the closure's result. */
int toy_pull(int (*fill)(char *, size_t, void *), void *data) {
  char buffer[4];
  int length = fill(buffer, sizeof buffer, data);
  if (length < 0) snprintf(log_, sizeof log_, "%d", length);
  else snprintf(log_, sizeof log_, "%.*s", length, buffer);
  return length;
}

int toy_open(const char *name, struct db **db) {
  *db = allocate(sizeof **db);
  (*db)->message = *name ? "no such option" : "no name";
  return *name ? OK : BROKEN;
}

void toy_close(struct db *db) {
  if (db->cursors || db->users) abort();
  snprintf(log_, sizeof log_, "%s", db->name ? db->name : "");
  toy_free(db);
}

int toy_get(struct db *db, struct slice *key, struct slice *value) {
  if (!key->size) return MISSING;
  *value = (struct slice){key->size - 1, (char *) key->data + 1};
  return OK;
}

int toy_option(struct db *db, int option, ...) {
  va_list list;
  va_start(list, option);
  if (option == 1) *va_arg(list, int *) = db->cursors;
  if (option == 2) db->name = va_arg(list, const char *);
  if (option == 3) db->hook = va_arg(list, int (*)(void *, int));
  if (option == 4) db->hook_data = va_arg(list, void *);
  if (option == 5 && db->hook) {
    int n = va_arg(list, int);
    *va_arg(list, int *) = db->hook(db->hook_data, n);
  }
  va_end(list);
  return option == 5 && !db->hook ? BROKEN : OK;
}

struct cursor *toy_cursor_open(struct db *db) {
  struct cursor *cursor = allocate(sizeof *cursor);
  cursor->db = db, db->cursors++;
  return cursor;
}

int toy_cursor_step(struct cursor *cursor) {
  if (cursor->db->users++) abort();
  usleep(20);
  cursor->db->users--;
  return ++cursor->position;
}

int toy_cursor_skip(struct cursor *cursor) {
  if (__atomic_fetch_add(&cursor->db->users, 1, __ATOMIC_SEQ_CST)) abort();
  cursor->position++;
  __atomic_fetch_sub(&cursor->db->users, 1, __ATOMIC_SEQ_CST);
  return cursor->position;
}

int toy_db_hold(struct db *db, int inside, int leave) {
  db->users++;
  int result = toy_hold(inside, leave);
  db->users--;
  return result;
}

/* More than any process can hold, so its bytes are never read. */
const char *toy_vast(struct db *db) { return ""; }
size_t toy_vast_size(struct db *db) { return SIZE_MAX >> (sizeof(size_t) == 8 ? 9 : 1); }

void toy_cursor_close(struct cursor *cursor) {
  if (cursor->db->users) abort();
  cursor->db->cursors--;
  toy_free(cursor);
}

int toy_stream_init(struct stream *stream) {
  stream->state = memcpy(allocate(sizeof stream), &stream, sizeof stream);
  return OK;
}

int toy_stream_upper(struct stream *stream) {
  if (*(struct stream **) stream->state != stream) abort();
  stream->problem = "no room";
  if (!stream->output_left) return SHORT;
  for (; stream->input_left && stream->output_left; stream->input_left--, stream->output_left--)
    *stream->output++ = toupper(*stream->input++);
  return OK;
}

void toy_stream_end(struct stream *stream) {
  if (stream->input || stream->output) abort();
  toy_free(stream->state);
}
