/* OCaml's own tables do each conversion, so the result is the one that Unix and Sys expect. */

#include "ocrab.h"

#include <caml/unixsupport.h>
#include <caml/version.h>

/* The runtime exports these, but declares them only under CAML_INTERNALS. */
CAMLextern int caml_convert_signal_number(int);
CAMLextern int caml_rev_convert_signal_number(int);

#if OCAML_VERSION_MAJOR < 5
#define caml_unix_error_of_code unix_error_of_code
#define caml_unix_code_of_unix_error code_of_unix_error
#define caml_win32_CRT_fd_of_filedescr win_CRT_fd_of_filedescr
#define caml_unix_filedescr_of_fd win_handle_fd
#endif

#ifdef _WIN32

extern value caml_unix_filedescr_of_fd(value);

value libc_unix_number_of_descr(value descr) { return Val_int(caml_win32_CRT_fd_of_filedescr(descr)); }
value libc_unix_descr_of_number(value number) { return caml_unix_filedescr_of_fd(number); }

/* Where Libc has an errno, Unix may have one of Windows' own codes, negated. */

static int errno_of_code(int code) {
  if (code == -ERROR_ARITHMETIC_OVERFLOW) return EOVERFLOW;
  return code < -WSABASEERR ? ocrab_errno_of_winsock(-code) : code;
}

static int code_of_errno(int error) {
  if (error == EOVERFLOW) return -ERROR_ARITHMETIC_OVERFLOW;
  int code = error < EADDRINUSE ? 0 : ocrab_winsock_of_errno(error);
  return code ? -code : error;
}

#else

value libc_unix_number_of_descr(value descr) { return descr; }
value libc_unix_descr_of_number(value number) { return number; }

#define errno_of_code(code) code
#define code_of_errno(error) error

#endif

value libc_unix_number_of_error(value error) { return Val_int(errno_of_code(caml_unix_code_of_unix_error(error))); }
value libc_unix_error_of_number(value errno_) { return caml_unix_error_of_code(code_of_errno(Int_val(errno_))); }
value libc_unix_number_of_signal(value signal) { return Val_int(caml_convert_signal_number(Int_val(signal))); }
value libc_unix_signal_of_number(value signal) { return Val_int(caml_rev_convert_signal_number(Int_val(signal))); }
