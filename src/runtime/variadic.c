/* C cannot build a call at run time, so a variadic stub always passes the same words and doubles,
   and this file fills them. Every ABI does one of two things with variadic arguments:

   - it puts them all in a row of words, whose first few may be registers; or
   - it puts integers and doubles in registers of their own, and what does not fit in a row of words
     on the stack. ocrab.h gives the numbers of those registers.

   A callee ignores whatever follows the arguments that it expects. */

#include "internal.h"

#ifndef OCRAB_FLOAT_REGISTERS
#define OCRAB_WORD_REGISTERS 0
#define OCRAB_FLOAT_REGISTERS 0
#endif

/* Whether 64 bits start at an even word, where words have 32. */
#if defined(__i386__) || defined(__m68k__) || defined(__sparc__) || defined(__csky__) || defined(_AIX)
#define ALIGNS_PAIRS 0
#else
#define ALIGNS_PAIRS 1
#endif

/* These pass no variadic argument in a register, so the fixed ones do not shift the row. */
#if defined(__hexagon__) || defined(__wasm__)
#define SHARES_ROW 0
#else
#define SHARES_ROW 1
#endif

/* Here a fixed double has a register of its own, though a variadic one has not. */
#if defined(__riscv_float_abi_double) || defined(__loongarch_double_float)
#define FIXED_FLOATS_APART 1
#else
#define FIXED_FLOATS_APART (OCRAB_FLOAT_REGISTERS > 0)
#endif

enum { VA_INT, VA_INT32, VA_LONG, VA_INT64, VA_FLOAT, VA_PTR, VA_SIZE };

/* Words are numbered from the first fixed argument's: the registers, and then the stack. */
struct row {
  /* NULL while the fixed arguments are counted. */
  ocrab_word *words;
  int fixed, next_register, next_on_stack;
};

static void put(struct row *row, int64_t bits, int is_64_bits, int may_use_register) {
  int count = is_64_bits && !OCRAB_WIDE_WORDS ? 2 : 1, odd = count == 2 && ALIGNS_PAIRS;
  int *next = &row->next_on_stack;
#ifdef __riscv
  if (!row->words && *next < 8) odd = 0; /* A fixed pair may start at any register. */
#endif
  if (may_use_register) {
    row->next_register += row->next_register & odd;
    if (row->next_register + count <= OCRAB_WORD_REGISTERS) next = &row->next_register;
  }
  *next += *next & odd;
  if (row->words && count == 2) memcpy(&row->words[*next - row->fixed], &bits, sizeof bits);
  else if (row->words) row->words[*next - row->fixed] = bits;
  *next += count;
}

EXPORT void ocrab_arrange(struct ocrab_va *va, const char *fixed, value list, ocrab_entry entry) {
  struct row row = {NULL, 0, 0, OCRAB_WORD_REGISTERS};
  int floats = 0;
  for (; *fixed && SHARES_ROW; fixed++) {
    if ((*fixed == 'f' || *fixed == 'd') && FIXED_FLOATS_APART) floats++;
    else put(&row, 0, *fixed == 'l' || *fixed == 'd', 1);
  }
  row.fixed = row.next_on_stack > OCRAB_WORD_REGISTERS ? row.next_on_stack : row.next_register;
  row.words = va->words;
  double *next_float = va->floats;
  memset(va, 0, sizeof *va);
  for (int count = 0; list != Val_emptylist; list = Field(list, 1)) {
    if (++count > OCRAB_VA_LIMIT) caml_invalid_argument("Va: more than 16 variadic arguments");
    value v = Field(Field(list, 0), 0);
    switch (Tag_val(Field(list, 0))) {
    case VA_INT: put(&row, (int) ocrab_narrow((int64_t) Long_val(v), 32, entry), 0, 1); break;
    case VA_SIZE: put(&row, Long_val(v), sizeof(size_t) == 8, 1); break;
    case VA_INT32: put(&row, Int32_val(v), 0, 1); break;
    case VA_LONG:
      if (sizeof(long) == 8) put(&row, Int64_val(v), 1, 1);
      else put(&row, (long) ocrab_narrow(Int64_val(v), 32, entry), 0, 1);
      break;
    case VA_INT64: put(&row, Int64_val(v), 1, 1); break;
    case VA_PTR: put(&row, (intptr_t) Ocrab_pointer_val(v), 0, 1); break;
    case VA_FLOAT: {
      union { double number; int64_t bits; } x = {Double_val(v)};
      if (floats++ < OCRAB_FLOAT_REGISTERS) *next_float++ = x.number;
      else put(&row, x.bits, 1, 0);
    }
    }
  }
}
