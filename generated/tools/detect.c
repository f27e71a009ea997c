/* Only preprocessed. It names the architecture, the system, the C library and the byte order as
   rustc does. Hints and the variants of the ABI follow. */

/* This defines the C library's own macros. */
#include <limits.h>
#include <stdio.h>

#if defined __arm64ec__ || defined _M_ARM64EC
OCRAB "arm64ec"
#elif defined __x86_64__ || defined _M_X64
OCRAB "x86_64"
#elif defined __i386__ || defined _M_IX86
OCRAB "x86"
#elif defined __aarch64__ || defined _M_ARM64
OCRAB "aarch64"
#elif defined __arm__ || defined _M_ARM
OCRAB "arm"
#elif defined __powerpc64__
OCRAB "powerpc64"
#elif defined __powerpc__
OCRAB "powerpc"
#elif defined __riscv && __riscv_xlen == 64
OCRAB "riscv64"
#elif defined __riscv
OCRAB "riscv32"
#elif defined __s390x__
OCRAB "s390x"
#elif defined __loongarch64
OCRAB "loongarch64"
#elif defined __mips64 && __mips_isa_rev >= 6
OCRAB "mips64r6"
#elif defined __mips64
OCRAB "mips64"
#elif defined __mips__ && __mips_isa_rev >= 6
OCRAB "mips32r6"
#elif defined __mips__
OCRAB "mips"
#elif defined __sparc__ && (defined __arch64__ || defined __sparcv9)
OCRAB "sparc64"
#elif defined __sparc__
OCRAB "sparc"
#elif defined __m68k__
OCRAB "m68k"
#elif defined __csky__
OCRAB "csky"
#elif defined __hexagon__
OCRAB "hexagon"
#elif defined __wasm32__
OCRAB "wasm32"
#else
OCRAB "unknown-architecture"
#endif

#if defined __ANDROID__
OCRAB "android"
#elif defined __EMSCRIPTEN__
OCRAB "emscripten"
#elif defined __linux__
OCRAB "linux"
#if defined __OHOS__
OCRAB "ohos"
#elif defined __UCLIBC__
OCRAB "uclibc"
#elif defined __GLIBC__
OCRAB "gnu"
#elif defined __DEFINED_va_list || defined __DEFINED___isoc_va_list
/* musl has no macro that names it, but only its headers define these. */
OCRAB "musl"
#else
OCRAB "unknown-library"
#endif
#elif defined __APPLE__
#include <TargetConditionals.h>
#if TARGET_OS_VISION
OCRAB "visionos"
#elif TARGET_OS_WATCH
OCRAB "watchos"
#elif TARGET_OS_TV
OCRAB "tvos"
#elif TARGET_OS_IPHONE
OCRAB "ios"
#else
OCRAB "macos"
#endif
#if TARGET_OS_MACCATALYST
OCRAB "macabi"
#elif TARGET_OS_SIMULATOR
OCRAB "sim"
#endif
#elif defined __DragonFly__
OCRAB "dragonfly"
#elif defined __FreeBSD__
OCRAB "freebsd"
#elif defined __NetBSD__
OCRAB "netbsd"
#elif defined __OpenBSD__
OCRAB "openbsd"
#elif defined __illumos__
OCRAB "illumos"
#elif defined __sun
/* Older compilers for illumos do not name it, but only it has this header. */
#if __has_include(<sys/ccompile.h>) && __has_include(<sys/signalfd.h>)
OCRAB "illumos"
#else
OCRAB "solaris"
#endif
#elif defined __CYGWIN__
OCRAB "cygwin"
#elif defined __MINGW32__
OCRAB "windows gnu"
#elif defined _MSC_VER && !defined __clang__
#error "MSVC cannot compile this library, whose C uses GNU extensions. Use an OCaml for mingw-w64."
#elif defined _WIN32
OCRAB "windows msvc"
#elif defined _AIX
OCRAB "aix"
#elif defined __HAIKU__
OCRAB "haiku"
#elif defined __gnu_hurd__
OCRAB "hurd gnu"
#elif defined __Fuchsia__
OCRAB "fuchsia"
#elif defined __redox__
OCRAB "redox relibc"
#elif defined __wasip2__
OCRAB "wasi p2"
#elif defined __wasi__
OCRAB "wasi p1"
#elif defined __vxworks
OCRAB "vxworks gnu"
#elif defined __rtems__
OCRAB "rtems newlib"
#elif defined __NuttX__
OCRAB "nuttx"
#else
OCRAB "unknown-system"
#endif

#if defined __BIG_ENDIAN__ || (defined __BYTE_ORDER__ && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
OCRAB "big"
#else
OCRAB "little"
#endif

#ifdef __arm64e__
OCRAB_HINT "arm64e"
#endif
#if defined __arm__ && __ARM_ARCH >= 7
OCRAB_HINT "armv7"
#endif
#ifdef __ARM_PCS_VFP
OCRAB_HINT "hard-float"
#endif

/* The variants that will do, the best first. "" is the bare target. */
#if defined __FreeBSD__ && !defined __DragonFly__
#include <sys/param.h>
#if __FreeBSD_version >= 1500000
OCRAB_VARIANT "v15"
#elif __FreeBSD_version >= 1400000
OCRAB_VARIANT "v14"
#elif __FreeBSD_version >= 1300000
OCRAB_VARIANT "v13"
#else
OCRAB_VARIANT ""
#endif
#elif !defined __linux__ || defined __OHOS__ || defined __UCLIBC__
OCRAB_VARIANT ""
#elif _REDIR_TIME64 || (__TIMESIZE == 32 && defined __USE_TIME_BITS64)
/* musl since 1.2, or a compiler that asks glibc for 64-bit times. Libraries are built so. */
OCRAB_VARIANT "time64"
#if OCRAB_IS_LIBC
OCRAB_VARIANT ""
#endif
#elif OCRAB_IS_LIBC && __TIMESIZE == 32 && __GLIBC_MINOR__ >= 34
/* glibc has both ABIs. Any other library has only the compiler's default. */
OCRAB_VARIANT "time64"
OCRAB_VARIANT ""
#else
OCRAB_VARIANT ""
#endif
