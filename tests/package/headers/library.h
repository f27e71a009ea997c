/* Each item whose name has `wrong` differs from library.rs, each with `absent` is none of its kind here,
   and the others agree, however oddly they are spelled. */

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define SHIFTED (1u << 31)
#define ALL_ONES (~0UL)
#define LETTER '\''
#define RATIO 0.1f
#define TEXT "semi;colon" "\tjoined"
#define SENTINEL ((void *) -1)
#define WRONG_VALUE (-2)
#define WRONG_HIGH_BITS 0x100000001
#define WRONG_RATIO 1.5
#define WRONG_TEXT "1.5.1"
#define ABSENT_EMPTY
#define ABSENT_BRACES { 0, 1 }
#define ABSENT_CALL (sum(1, 2) + 1)
#define ABSENT_UNDECLARED (nobody + 1)
#define ABSENT_UNDECLARED_TOO (nobody + 2)
#define ABSENT_UNDONE 2
#undef ABSENT_UNDONE
#define AFTER_THE_FAULTS 7

enum colour { RED = sizeof(struct { char a, b; }), GREEN __attribute__((deprecated)), WRONG_BLUE = 9, };
typedef enum { QUIET, LOUD } mode;

typedef struct absent_handle absent_handle;
typedef int (*visitor)(const char *, void *);
typedef void (*wrong_visitor)(int, int);
typedef int64_t wrong_count;

struct __attribute__((packed)) tight { char tag; uint32_t word; };
typedef struct {
  int type;
  union { int number; struct { short low, high; }; };
  struct { void *data; size_t length; } slice;
  void (*(*handlers[2])(int))(void);
  _Static_assert(1, "}");
  char rest[];
} event;
#define length_of_slice slice.length

struct wrong_size { char id[20]; };
struct wrong_alignment { _Alignas(8) char bytes[8]; };
struct wrong_order { int second, first; };
struct wrong_class { float weight; };
struct wrong_nested { union { struct { short b, a; }; int both; }; };
struct wrong_extended { long double x; };
struct wrong_flags { unsigned a : 1, b : 1; unsigned rest; };
struct bits { unsigned : 2, count : 5; };
struct wrong_sign { int delta : 3; };
struct wrong_width { unsigned count : 6; };

static inline int absent_inline(int x) { return x ? 1 : ({ 2; }); }
int sum(int, int), (parenthesised)(const int values[static 2], unsigned long long int);
extern void (*handler_for(int, void (int)))(int) __attribute__((warn_unused_result));
int format(const char *restrict, ...), vformat(const char *, va_list), old_style();
void paint(absent_handle *, enum colour, mode, _Bool, struct tight, struct wrong_size *, visitor);
int renamed(void) __asm__("renamed" "_v2");
int wrong_symbol(void) __asm__("wrong_symbol_v2");
int wrong_arity(int, int);
void *wrong_result(void);
void wrong_parameter(int64_t);
void wrong_signedness(unsigned);
void wrong_float(double);
void wrong_pointee(int64_t *);
void wrong_smaller_struct(event *);
void wrong_variadic(int, ...);
void wrong_callback(wrong_visitor);
long double wrong_long_double(void);

extern const char version[];
extern const char wrong_array[8];
extern short wrong_static;
