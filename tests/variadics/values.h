/* Stands in for OCaml's headers, on processors for which no OCaml is at hand. */

#pragma once
#include <stdlib.h>

typedef intptr_t value, intnat;
typedef uintptr_t uintnat;
struct caml__roots_block { int unused; };

#define Field(v, i) ((value *) (v))[i]
#define Tag_val(v) Field(v, -1)
#define Val_long(n) ((value) ((uintnat) (n) << 1 | 1))
#define Long_val(v) ((v) >> 1)
#define Val_emptylist Val_long(0)
#define Int32_val(v) (*(int32_t *) (v))
#define Int64_val(v) (*(int64_t *) (v))
#define Double_val(v) (*(double *) (v))
#define caml_invalid_argument(message) abort()
