/* What the generated mocks share. mocked_stubs.c defines every primitive of the safe layer in one
   object, so if one of them is in effect, all are. */

#include <sched.h>
#include <stdio.h>

static _Alignas(16) char mock_zeros[4096];
static int mock_error, mock_call_count, mock_all_call_count, mock_reached_count, mock_is_yielding;

static int mock_fails(void) {
  mock_call_count++;
  if (mock_error) errno = mock_error;
  return mock_error != 0;
}

static void mock_reach(struct ocrab_import *import) {
  const unsigned reached = 1u << 31;
  mock_all_call_count++;
  mock_reached_count += !(import->flags & reached);
  import->flags |= reached;
  /* The runtime lock is released by now, if it ever is. */
  if (mock_is_yielding && mock_all_call_count % 16 == 0) sched_yield();
}

static volatile char mock_sink;

__attribute__((unused)) static void mock_touch_bytes(const void *start, uint64_t length) {
  if (!start || !length) return;
  for (uint64_t i = 0; i < length; i += 1 + length / 64) mock_sink = ((const char *) start)[i];
  mock_sink = ((const char *) start)[length - 1];
}

__attribute__((unused)) static void mock_touch_text(const char *text) { mock_touch_bytes(text, strlen(text) + 1); }

__attribute__((unused)) static void mock_touch_vectors(const struct safe_vector *vectors, uint64_t count) {
  for (uint64_t i = 0; i < count; i++) mock_touch_bytes(vectors[i].start, vectors[i].length);
}

value mock_set_failing(value is_failing) {
  mock_error = Bool_val(is_failing) ? EPERM : 0;
  return Val_unit;
}

value mock_start_yielding(value unit) {
  mock_is_yielding = 1;
  return Val_unit;
}

value mock_calls(value unit) { return Val_int(mock_call_count); }
value mock_real_calls(value unit) { return Val_int(mock_all_call_count - mock_call_count); }
value mock_reached(value unit) { return Val_int(mock_reached_count); }
