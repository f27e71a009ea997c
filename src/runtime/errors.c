/* Showing the runtime's exceptions, with this platform's names and messages. */

#include "internal.h"

#include <stdio.h>
#include <stdlib.h>
#if __has_include(<netdb.h>)
#include <netdb.h>
#endif

#include <caml/backtrace.h>
#include <caml/printexc.h>

/* On Windows it is a function of OCaml's, which a DLL may be too far from to call. */
#undef snprintf

/* A line of a name and its definition, which is the name again where the platform has none. */
#define CODE(name) #name " " OCRAB_TEXT(name) "\n"

/* Of two names for one number, the first is shown. */
static const char errno_names[] =
    CODE(EPERM) CODE(ENOENT) CODE(ESRCH) CODE(EINTR) CODE(EIO) CODE(ENXIO) CODE(E2BIG) CODE(ENOEXEC) CODE(EBADF)
    CODE(ECHILD) CODE(EAGAIN) CODE(ENOMEM) CODE(EACCES) CODE(EFAULT) CODE(ENOTBLK) CODE(EBUSY) CODE(EEXIST)
    CODE(EXDEV) CODE(ENODEV) CODE(ENOTDIR) CODE(EISDIR) CODE(EINVAL) CODE(ENFILE) CODE(EMFILE) CODE(ENOTTY)
    CODE(ETXTBSY) CODE(EFBIG) CODE(ENOSPC) CODE(ESPIPE) CODE(EROFS) CODE(EMLINK) CODE(EPIPE) CODE(EDOM)
    CODE(ERANGE) CODE(EDEADLK) CODE(ENAMETOOLONG) CODE(ENOLCK) CODE(ENOSYS) CODE(ENOTEMPTY) CODE(ELOOP)
    CODE(EWOULDBLOCK) CODE(ENOMSG) CODE(EIDRM) CODE(ECHRNG) CODE(EL2NSYNC) CODE(EL3HLT) CODE(EL3RST) CODE(ELNRNG)
    CODE(EUNATCH) CODE(ENOCSI) CODE(EL2HLT) CODE(EBADE) CODE(EBADR) CODE(EXFULL) CODE(ENOANO) CODE(EBADRQC)
    CODE(EBADSLT) CODE(EDEADLOCK) CODE(EBFONT) CODE(ENOSTR) CODE(ENODATA) CODE(ETIME) CODE(ENOSR) CODE(ENONET)
    CODE(ENOPKG) CODE(EREMOTE) CODE(ENOLINK) CODE(EADV) CODE(ESRMNT) CODE(ECOMM) CODE(EPROTO) CODE(EMULTIHOP)
    CODE(EDOTDOT) CODE(EBADMSG) CODE(EOVERFLOW) CODE(ENOTUNIQ) CODE(EBADFD) CODE(EREMCHG) CODE(ELIBACC)
    CODE(ELIBBAD) CODE(ELIBSCN) CODE(ELIBMAX) CODE(ELIBEXEC) CODE(EILSEQ) CODE(ERESTART) CODE(ESTRPIPE)
    CODE(EUSERS) CODE(ENOTSOCK) CODE(EDESTADDRREQ) CODE(EMSGSIZE) CODE(EPROTOTYPE) CODE(ENOPROTOOPT)
    CODE(EPROTONOSUPPORT) CODE(ESOCKTNOSUPPORT) CODE(EOPNOTSUPP) CODE(EPFNOSUPPORT) CODE(EAFNOSUPPORT)
    CODE(EADDRINUSE) CODE(EADDRNOTAVAIL) CODE(ENETDOWN) CODE(ENETUNREACH) CODE(ENETRESET) CODE(ECONNABORTED)
    CODE(ECONNRESET) CODE(ENOBUFS) CODE(EISCONN) CODE(ENOTCONN) CODE(ESHUTDOWN) CODE(ETOOMANYREFS) CODE(ETIMEDOUT)
    CODE(ECONNREFUSED) CODE(EHOSTDOWN) CODE(EHOSTUNREACH) CODE(EALREADY) CODE(EINPROGRESS) CODE(ESTALE)
    CODE(EUCLEAN) CODE(ENOTNAM) CODE(ENAVAIL) CODE(EISNAM) CODE(EREMOTEIO) CODE(EDQUOT) CODE(ENOMEDIUM)
    CODE(EMEDIUMTYPE) CODE(ECANCELED) CODE(ENOKEY) CODE(EKEYEXPIRED) CODE(EKEYREVOKED) CODE(EKEYREJECTED)
    CODE(EOWNERDEAD) CODE(ENOTRECOVERABLE) CODE(ERFKILL) CODE(EHWPOISON) CODE(ENOTSUP) CODE(EPROCLIM)
    CODE(EBADRPC) CODE(ERPCMISMATCH) CODE(EPROGUNAVAIL) CODE(EPROGMISMATCH) CODE(EPROCUNAVAIL) CODE(EFTYPE)
    CODE(EAUTH) CODE(ENEEDAUTH) CODE(ENOATTR) CODE(EDOOFUS) CODE(ENOTCAPABLE) CODE(ECAPMODE) CODE(EINTEGRITY)
    CODE(EPWROFF) CODE(EDEVERR) CODE(EBADEXEC) CODE(EBADARCH) CODE(ESHLIBVERS) CODE(EBADMACHO) CODE(ENOPOLICY)
    CODE(EQFULL) CODE(EIPSEC) CODE(EASYNC) CODE(ELOCKUNMAPPED) CODE(ENOTACTIVE) CODE(EINIT) CODE(EREMDEV)
    CODE(EOTHER) CODE(STRUNCATE);

static const char gai_names[] =
    CODE(EAI_AGAIN) CODE(EAI_BADFLAGS) CODE(EAI_FAIL) CODE(EAI_FAMILY) CODE(EAI_MEMORY) CODE(EAI_NONAME)
    CODE(EAI_OVERFLOW) CODE(EAI_SERVICE) CODE(EAI_SOCKTYPE) CODE(EAI_SYSTEM) CODE(EAI_NODATA) CODE(EAI_ADDRFAMILY)
    CODE(EAI_BADHINTS) CODE(EAI_PROTOCOL);

static const char *gai_message(int code) {
  /* The others keep it in a library that a program may not link. */
#if defined(EAI_NONAME) && !defined(__sun) && !defined(__HAIKU__) && !defined(__QNX__)
  return gai_strerror(code);
#else
  return "The name could not be resolved";
#endif
}

static value show_error(const char *constructor, const char *names, int code, const char *function, const char *message) {
  for (const char *line = names; *line; line = strchr(line, '\n') + 1) {
    char *space = strchr((char *) line, ' '), *end;
    if (strtol(space, &end, 0) == code && *end == '\n')
      return caml_alloc_sprintf("%s (%.*s, \"%s\"): %s", constructor, (int) (space - line), line, function, message);
  }
  return caml_alloc_sprintf("%s (%d, \"%s\"): %s", constructor, code, function, message);
}

/* The text of one of the runtime's exceptions, or else unit. Allocating may move the name, hence its copy. */
static value show(value exception) {
  value constructor = Field(exception, 0);
  int is_errno = constructor == NAMED("Libc_error"), is_gai = constructor == NAMED("Gai_error");
  int is_code = constructor == NAMED("Code_error");
  if (!is_errno && !is_gai && !is_code && constructor != NAMED("Unavailable")) return Val_unit;
  char name[256], message[512];
  snprintf(name, sizeof name, "%s", String_val(Field(exception, Wosize_val(exception) - 1)));
  int code = Int_val(Field(exception, 1));
  if (is_errno) return show_error("Libc_error", errno_names, code, name, errno_message(code, message, sizeof message));
  if (is_gai) return show_error("Gai_error", gai_names, code, name, gai_message(code));
  if (is_code) return caml_alloc_sprintf("Code_error (%d, \"%s\")", code, name);
  return caml_alloc_sprintf("Unavailable \"%s\": The C library lacks it, or OCaml cannot call it safely", name);
}

EXPORT value ocrab_show_exception(value exception) {
  value text = show(exception);
  return Is_block(text) ? caml_alloc_some(text) : Val_none;
}

EXPORT void ocrab_print_exception(const char *introduction, value exception) {
  value text = show(exception);
  char *other = Is_block(text) ? NULL : caml_format_exception(exception);
  fprintf(stderr, "%s %s\n", introduction, Is_block(text) ? String_val(text) : other ? other : "an exception");
  caml_stat_free(other);
}

/* The module Printexc of a native program, if that links it. */
EXPORT value ocrab_linked_printexc(value unit) {
#if defined(__ELF__)
  extern char camlStdlib__Printexc[] __attribute__((weak));
  void *module = camlStdlib__Printexc;
#else
  void *module = ocrab_program_symbol("camlStdlib__Printexc");
#endif
  return module ? caml_alloc_some((value) module) : Val_none;
}

EXPORT value ocrab_has_uncaught_handler(value unit) {
  return Val_bool(caml_named_value("Printexc.handle_uncaught_exception"));
}

/* What OCaml does without Printexc, but for the text. The functions of at_exit must not disturb the backtrace. */
EXPORT value ocrab_handle_uncaught(value exception, value is_debugging) {
  CAMLparam1(exception);
  intnat has_backtrace = Caml_state_field(backtrace_active), length = Caml_state_field(backtrace_pos);
  const value *at_exit = caml_named_value("Pervasives.do_at_exit");
  Caml_state_field(backtrace_active) = 0;
  if (at_exit) caml_callback_exn(*at_exit, Val_unit);
  Caml_state_field(backtrace_active) = has_backtrace;
  Caml_state_field(backtrace_pos) = length;
  ocrab_print_exception("Fatal error: exception", exception);
  if (has_backtrace) caml_print_exception_backtrace();
  CAMLreturn(Val_unit);
}
