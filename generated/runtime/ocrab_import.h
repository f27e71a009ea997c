/* How generated C names a symbol of a C library, and the primitives that call it.

   All functions of one signature share a stub. Each form of a function has an entry of its own,
   which passes its arguments on to the stub, followed by which function and which form it is.
   This file includes no other, as it is compiled many times over. It needs the type `value`. */

#ifndef OCRAB_IMPORT_H
#define OCRAB_IMPORT_H

#define OCRAB_TEXT_(tokens) #tokens
#define OCRAB_TEXT(tokens) OCRAB_TEXT_(tokens)
#define OCRAB_LIST(...) __VA_ARGS__

/* What several functions of a library use. A project's build spreads them over several objects. */
#if !defined(OCRAB_PROJECT)
#define OCRAB_SHARED static __attribute__((unused))
#elif defined(_WIN32) || defined(__CYGWIN__)
#define OCRAB_SHARED
#else
#define OCRAB_SHARED __attribute__((visibility("hidden")))
#endif

/* The flags of a call. */
enum {
  /* How the function reports failure. By default: NULL or all ones, and an errno. */
  OCRAB_RETURNS_ERRNO = 1,
  OCRAB_NEVER_FAILS = 2,
  /* The stub tells, in the call's `failure` and `code`. */
  OCRAB_JUDGED = 3,
  OCRAB_FAILURE = 7,

  OCRAB_NEVER_BLOCKS = 8,
  OCRAB_FORKS = 16,
  /* The last root is a list of Va.t. */
  OCRAB_VARIADIC = 32,
  /* It sends, masks or waits for signals. */
  OCRAB_SIGNALS = 64,
  /* It may leave by longjmp, which must not skip a closure's frames. */
  OCRAB_UNWINDS = 128,
};

/* Imports. */

struct __attribute__((aligned(4))) ocrab_import {
  /* NULL if the symbol has to be looked up. */
  void *address;
  /* What exceptions call it. */
  const char *name;
  unsigned flags;
  /* What to look up. Without a symbol, it is unavailable. On Windows, `version` is its DLL. */
  const char *symbol, *version;
};

typedef void ocrab_function(void);
typedef char ocrab_variable[];

/* What the platform puts before a C name. */
#define OCRAB_PREFIX OCRAB_TEXT(__USER_LABEL_PREFIX__)

#if defined(OCRAB_PROJECT) && defined(__x86_64__) && defined(__ELF__) && defined(__LP64__)
#define OCRAB_ENTRIES_IN_ASSEMBLY 1
#define OCRAB_USED used
#else
#define OCRAB_USED unused
#endif

/* The name is an array of its own, so that the linker can drop it with the rest. */
#define OCRAB_DESCRIBE(id, address, name, flags, symbol, version) \
  __attribute__((OCRAB_USED)) static struct ocrab_import id = {(void *) address, (const char[]){name}, flags, symbol, version};

/* Each of these defines the import `id`. `kind` is `function` or `variable`. A project's build
   turns the first three into the next two where a symbol cannot simply be linked. */
#define OCRAB_IMPORT(id, kind, name, flags, symbol) OCRAB_IMPORT_LABEL(id, kind, name, flags, symbol, OCRAB_PREFIX symbol)

#define OCRAB_IMPORT_LABEL(id, kind, name, flags, symbol, label) \
  extern ocrab_##kind symbol_##id __asm__(label);                \
  OCRAB_DESCRIBE(id, symbol_##id, name, flags, 0, 0)

#define OCRAB_IMPORT_VERSION(id, kind, name, flags, symbol, version) \
  extern ocrab_##kind symbol_##id;                                   \
  __asm__(".symver symbol_" #id ", " symbol "@" version);            \
  OCRAB_DESCRIBE(id, symbol_##id, name, flags, 0, 0)

#define OCRAB_IMPORT_WEAK(id, kind, name, flags, symbol, label)         \
  extern ocrab_##kind symbol_##id __asm__(label) __attribute__((weak)); \
  OCRAB_DESCRIBE(id, symbol_##id, name, flags, 0, 0)

#define OCRAB_IMPORT_LOOKUP(id, kind, name, flags, symbol, version) OCRAB_DESCRIBE(id, 0, name, flags, symbol, version)

#define OCRAB_UNAVAILABLE(id, name) OCRAB_DESCRIBE(id, 0, name, 0, 0, 0)

/* Entries. */

#define OCRAB_PLAIN 0
#define OCRAB_CHECKED 1
#define OCRAB_WITH_ERRNO 2
#define OCRAB_NONBLOCKING 3

/* The address of an import, plus a form. */
typedef __UINTPTR_TYPE__ ocrab_entry;

#define OCRAB_FORM(id, form) ((ocrab_entry) &id + form)
#define Ocrab_form(entry) ((int) (entry & 3))
#define Ocrab_import(entry) ((struct ocrab_import *) (entry & ~(ocrab_entry) 3))

#ifdef OCRAB_ENTRIES_IN_ASSEMBLY

/* Compiling thousands of entries takes seconds, and assembling them does not. */
#define OCRAB_ASSEMBLE(id, primitive, code)                                                       \
  __asm__(".pushsection .text." #id ", \"ax\", @progbits; .globl " #primitive "; .type " #primitive \
          ", @function; " #primitive ": endbr64; " code "; .size " #primitive ", . - " #primitive "; .popsection");
#define OCRAB_LOAD(id, form, register) "lea " #id " + " OCRAB_TEXT(form) "(%rip), %" register "; "

#define OCRAB_AFTER_1 "rsi"
#define OCRAB_AFTER_2 "rdx"
#define OCRAB_AFTER_3 "rcx"
#define OCRAB_AFTER_4 "r8"
#define OCRAB_AFTER_5 "r9"

#define OCRAB_ENTRY(id, form, primitive, stub, arity) \
  OCRAB_ASSEMBLE(id, primitive, OCRAB_LOAD(id, form, OCRAB_AFTER_##arity) "jmp " #stub)
#define OCRAB_BYTECODE_ENTRY(id, form, primitive, stub) OCRAB_ENTRY(id, form, primitive, stub, 1)

#else

#define OCRAB_VALUES_1(type) type v0
#define OCRAB_VALUES_2(type) OCRAB_VALUES_1(type), type v1
#define OCRAB_VALUES_3(type) OCRAB_VALUES_2(type), type v2
#define OCRAB_VALUES_4(type) OCRAB_VALUES_3(type), type v3
#define OCRAB_VALUES_5(type) OCRAB_VALUES_4(type), type v4

#define OCRAB_ENTRY(id, form, primitive, stub, arity)                \
  OCRAB_SHARED value stub(OCRAB_VALUES_##arity(value), ocrab_entry); \
  value primitive(OCRAB_VALUES_##arity(value)) { return stub(OCRAB_VALUES_##arity(), OCRAB_FORM(id, form)); }
#define OCRAB_BYTECODE_ENTRY(id, form, primitive, stub) \
  OCRAB_SHARED value stub(value *, ocrab_entry);        \
  value primitive(value *v, int count) { return stub(v, OCRAB_FORM(id, form)); }

#endif

/* The stub of more than five arguments takes them in an array, as bytecode passes them. */
#define OCRAB_LONG_ENTRY(id, form, primitive, stub, parameters, arguments) \
  OCRAB_SHARED value stub(value *, ocrab_entry);                           \
  value primitive parameters { return stub((value[]){OCRAB_LIST arguments}, OCRAB_FORM(id, form)); }

/* The three forms that every function has, each defined by the macro `entry`. */
#define OCRAB_FORMS(entry, id, plain, checked, with_errno, ...) \
  entry(id, OCRAB_PLAIN, plain, __VA_ARGS__)                    \
  entry(id, OCRAB_CHECKED, checked, __VA_ARGS__)                \
  entry(id, OCRAB_WITH_ERRNO, with_errno, __VA_ARGS__)

#endif
