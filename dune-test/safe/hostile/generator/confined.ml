(* The C functions that run for real. Every other one is mocked, so a new one is too.

   A function belongs here only if it neither waits nor reaches beyond the process and its working
   folder, given any integers, the descriptors of Values.fd, and paths that only lead downwards.
   All that make or close one kind of handle go together. *)

let c_functions =
  {|open openat creat close dup dup2 dup3 pipe pipe2 mkstemp mkstemps mkostemp mkostemps mkdtemp
    read write pread pwrite readv writev preadv pwritev preadv2 pwritev2 lseek ftruncate truncate
    stat lstat fstat fstatat statx statvfs fstatvfs statfs fstatfs pathconf fpathconf access faccessat
    utime utimes lutimes futimes futimens utimensat mkdir mkdirat rmdir unlink unlinkat rename renameat
    symlink symlinkat readlink readlinkat getcwd realpath
    getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr
    opendir fdopendir readdir telldir seekdir rewinddir closedir
    setmntent getmntent getmntent_r addmntent endmntent hasmntopt
    send recv recvfrom recvmsg getsockname getpeername getsockopt
    sigemptyset sigfillset sigaddset sigdelset sigismember strsignal __libc_current_sigrtmin __libc_current_sigrtmax
    cfgetispeed cfgetospeed cfsetispeed cfsetospeed cfsetspeed cfmakeraw isatty ttyname_r
    regcomp regexec regerror regfree fnmatch strcoll iconv_open iconv iconv_close nl_langinfo localeconv
    gmtime_r localtime_r mktime timegm difftime strftime strptime
    strerror gai_strerror hstrerror getenv sysconf confstr uname free pthread_self
    posix_spawn_file_actions_init posix_spawn_file_actions_destroy posix_spawn_file_actions_addopen
    posix_spawn_file_actions_adddup2 posix_spawn_file_actions_addclose posix_spawn_file_actions_addchdir_np
    posix_spawnattr_init posix_spawnattr_destroy posix_spawnattr_getflags posix_spawnattr_setflags
    posix_spawnattr_getsigmask posix_spawnattr_setsigmask posix_spawnattr_getsigdefault posix_spawnattr_setsigdefault|}
  |> String.split_on_char '\n'
  |> List.concat_map (String.split_on_char ' ')

let has symbol = List.exists (fun name -> symbol = name || symbol = name ^ "64") c_functions

(* What the parts that are written by hand may name in Unix. *)
let unix =
  [ "error"; "file_descr"; "inet_addr"; "sockaddr"; "process_status"; "error_message"; "inet_addr_any";
    "inet_addr_loopback"; "inet_addr_of_string"; "string_of_inet_addr"; "is_inet6_addr" ]
