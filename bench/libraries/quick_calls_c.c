/* Each runs the whole loop in C. */

#include <dirent.h>
#include <sqlite3.h>
#include <unistd.h>

#include <caml/mlvalues.h>

#define LOOP(name, set_up, call)                    \
  value name(value count) {                         \
    set_up;                                         \
    for (long i = Long_val(count); i > 0; i--) {    \
      long result = call;                           \
      __asm__ volatile("" : : "r"(result) : "memory"); \
    }                                               \
    return Val_unit;                                \
  }

static sqlite3 *db;
static DIR *folder;

LOOP(bench_changes, if (!db) sqlite3_open(":memory:", &db), sqlite3_changes(db))
LOOP(bench_dirfd, if (!folder) folder = opendir("."), dirfd(folder))
LOOP(bench_sysconf, , sysconf(_SC_PAGESIZE))
