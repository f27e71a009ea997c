/* Processes and their credentials. */

#include <shadow.h>

MOCK(int, acct, const char *path) { return RECORD("%s", or_null(path)); }
MOCK(int, setns, int fd, int type) { return RECORD("%d, %#x", fd, type); }

static struct spwd shadow_entry(char *name) { return (struct spwd){name, "!", 19000, 0, 90, 7, -1, -1, -1}; }

/* Every name but the empty one has an entry. */
MOCK(int, getspnam_r, const char *name, struct spwd *entry, char *buffer, size_t size, struct spwd **found) {
  *found = NULL;
  if (RECORD("%.8s", name)) return errno;
  if (strlen(name) >= size) return ERANGE;
  *entry = shadow_entry(strcpy(buffer, name));
  if (*name) *found = entry;
  return 0;
}

static int shadow_position;

MOCK(void, setspent, void) { shadow_position = RECORD("%s", ""); }
MOCK(void, endspent, void) { RECORD("%s", ""); }

MOCK(struct spwd *, getspent, void) {
  static struct spwd entry;
  entry = shadow_entry("only");
  return RECORD("%s", "") || shadow_position++ ? NULL : &entry;
}

/* Older headers lack them. */
enum {
  PR_TASK_PERF_EVENTS_DISABLE = 31,
  PR_TASK_PERF_EVENTS_ENABLE = 32,
  PR_SET_IO_FLUSHER = 57,
  PR_GET_IO_FLUSHER = 58,
  PR_SET_MDWE = 65,
  PR_GET_MDWE = 66,
  PR_SET_MEMORY_MERGE = 67,
  PR_GET_MEMORY_MERGE = 68,
  PR_SET_VMA = 0x53564d41,
  PR_SET_PTRACER = 0x59616d61,
};

#define MOCK_PRCTL(request, result)                                                                    \
  MOCK_REQUEST(prctl, request) {                                                                       \
    return RECORD("%ld, %ld, %ld, %ld", argument[0], argument[1], argument[2], argument[3]) ? -1 : result; \
  }

MOCK_PRCTL(PR_TASK_PERF_EVENTS_DISABLE, 0)
MOCK_PRCTL(PR_TASK_PERF_EVENTS_ENABLE, 0)
MOCK_PRCTL(PR_SET_IO_FLUSHER, 0)
MOCK_PRCTL(PR_GET_IO_FLUSHER, 1)
MOCK_PRCTL(PR_SET_MDWE, 0)
MOCK_PRCTL(PR_GET_MDWE, 1)
MOCK_PRCTL(PR_SET_MEMORY_MERGE, 0)
MOCK_PRCTL(PR_GET_MEMORY_MERGE, 1)
MOCK_PRCTL(PR_SET_PTRACER, 0)

MOCK_REQUEST(prctl, PR_SET_VMA) {
  return RECORD("%ld, %.*s, %s", argument[0], (int) argument[2], (char *) argument[1], or_null((char *) argument[3]));
}
