/* What Windows has in place of errno and dlsym. */

#include "internal.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

EXPORT int ocrab_last_error(void) { return GetLastError(); }
EXPORT void ocrab_clear_last_error(void) { SetLastError(0); }

#define SOCKET_ERRNO(name) case WSA##name: return name;

EXPORT int ocrab_errno_of_winsock(int code) {
  switch (code) {
    SOCKET_ERRNO(EINTR) SOCKET_ERRNO(EBADF) SOCKET_ERRNO(EACCES) SOCKET_ERRNO(EFAULT) SOCKET_ERRNO(EINVAL)
    SOCKET_ERRNO(EMFILE) SOCKET_ERRNO(EWOULDBLOCK) SOCKET_ERRNO(EINPROGRESS) SOCKET_ERRNO(EALREADY)
    SOCKET_ERRNO(ENOTSOCK) SOCKET_ERRNO(EDESTADDRREQ) SOCKET_ERRNO(EMSGSIZE) SOCKET_ERRNO(EPROTOTYPE)
    SOCKET_ERRNO(ENOPROTOOPT) SOCKET_ERRNO(EPROTONOSUPPORT) SOCKET_ERRNO(EOPNOTSUPP) SOCKET_ERRNO(EAFNOSUPPORT)
    SOCKET_ERRNO(EADDRINUSE) SOCKET_ERRNO(EADDRNOTAVAIL) SOCKET_ERRNO(ENETDOWN) SOCKET_ERRNO(ENETUNREACH)
    SOCKET_ERRNO(ENETRESET) SOCKET_ERRNO(ECONNABORTED) SOCKET_ERRNO(ECONNRESET) SOCKET_ERRNO(ENOBUFS)
    SOCKET_ERRNO(EISCONN) SOCKET_ERRNO(ENOTCONN) SOCKET_ERRNO(ETIMEDOUT) SOCKET_ERRNO(ECONNREFUSED)
    SOCKET_ERRNO(ELOOP) SOCKET_ERRNO(ENAMETOOLONG) SOCKET_ERRNO(EHOSTUNREACH) SOCKET_ERRNO(ENOTEMPTY)
  }
  return code;
}

EXPORT int ocrab_winsock_of_errno(int error) {
  for (int code = WSABASEERR; code <= WSAENOTEMPTY; code++)
    if (ocrab_errno_of_winsock(code) == error) return code;
  return error > WSABASEERR ? error : 0;
}

/* The C runtime has no text for the errors of sockets. */
static const char *errno_message(int error, char *buffer, size_t size) {
  int code = error < EADDRINUSE ? 0 : ocrab_winsock_of_errno(error);
  DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
  DWORD length = code ? FormatMessageA(flags, NULL, code, 0, buffer, size, NULL) : 0;
  while (length && buffer[length - 1] == ' ') buffer[--length] = 0;
  return length ? buffer : strerror(error);
}

/* OCaml's header does not say CAMLextern, without which a DLL may be too far from the runtime to call them.
   OCaml 5's caml_dlopen ignores the last argument. */
CAMLextern void *caml_globalsym(const char *name);
CAMLextern void *caml_dlopen(const wchar_t *file, int for_execution, int is_global);
CAMLextern char *caml_dlerror(void);

/* FlexDLL 0.44 waits for a mutex that it makes only when asked for a file. No file can have this name. */
EXPORT void *ocrab_program_symbol(const char *name) {
  static int has_mutex;
  if (!__atomic_load_n(&has_mutex, __ATOMIC_ACQUIRE)) {
    caml_dlopen(L"?", 0, 0);
    caml_dlerror();
    __atomic_store_n(&has_mutex, 1, __ATOMIC_RELEASE);
  }
  return caml_globalsym(name);
}

#else

EXPORT int ocrab_last_error(void) { return errno; }
EXPORT void ocrab_clear_last_error(void) { errno = 0; }
EXPORT int ocrab_errno_of_winsock(int code) { return code; }
static const char *errno_message(int error, char *buffer, size_t size) { return strerror(error); }
EXPORT void *ocrab_program_symbol(const char *name) { return ocrab_find_symbol(name, NULL); }

#endif
