#include "ocrab_safe.h"
value ocrab_libc_safe__run_error(value v0) {
  return safe_minus_errno(v0);
}
value ocrab_libc_safe__run_drop(value v0) {
  return safe_drop(v0);
}
value ocrab_libc_safe__run_closure(value v0) {
  return safe_callback_closure(v0);
}
value ocrab_libc_safe__run_arguments(value v0) {
  return safe_callback_arguments(v0);
}
value ocrab_libc_safe__run_result(value v0, value v1) {
  return safe_callback_result(v0, v1);
}
SAFE safe_writer write_Pollfd;
SAFE safe_reader read_Pollfd;
OCRAB_IMPORT(ocrab_libc_safe__import_poll, function, "poll", 0, "poll")
SAFE safe_writer write_Timespec;
OCRAB_IMPORT(ocrab_libc_safe__import_ppoll, function, "ppoll", 0, "ppoll")
SAFE safe_writer write_Timeval;
OCRAB_IMPORT(ocrab_libc_safe__import_select, function, "select", 0, "select")
OCRAB_IMPORT(ocrab_libc_safe__import_pselect, function, "pselect", 0, "pselect")
OCRAB_IMPORT(ocrab_libc_safe__import_epoll_create, function, "epoll_create", 0, "epoll_create")
OCRAB_IMPORT(ocrab_libc_safe__import_epoll_create1, function, "epoll_create1", 0, "epoll_create1")
SAFE safe_writer write_Epoll_event;
OCRAB_IMPORT(ocrab_libc_safe__import_epoll_ctl, function, "epoll_ctl", 0, "epoll_ctl")
SAFE safe_reader read_Epoll_event;
OCRAB_IMPORT(ocrab_libc_safe__import_epoll_wait, function, "epoll_wait", 0, "epoll_wait")
OCRAB_IMPORT(ocrab_libc_safe__import_epoll_pwait, function, "epoll_pwait", 0, "epoll_pwait")
OCRAB_IMPORT(ocrab_libc_safe__import_epoll_pwait2, function, "epoll_pwait2", 0, "epoll_pwait2")
OCRAB_IMPORT(ocrab_libc_safe__import_eventfd, function, "eventfd", 0, "eventfd")
OCRAB_IMPORT(ocrab_libc_safe__import_eventfd_read, function, "eventfd_read", 0, "eventfd_read")
OCRAB_IMPORT(ocrab_libc_safe__import_eventfd_write, function, "eventfd_write", 0, "eventfd_write")
OCRAB_IMPORT(ocrab_libc_safe__import_getxattr, function, "getxattr", 0, "getxattr")
OCRAB_IMPORT(ocrab_libc_safe__import_lgetxattr, function, "lgetxattr", 0, "lgetxattr")
OCRAB_IMPORT(ocrab_libc_safe__import_fgetxattr, function, "fgetxattr", 0, "fgetxattr")
OCRAB_IMPORT(ocrab_libc_safe__import_setxattr, function, "setxattr", 0, "setxattr")
OCRAB_IMPORT(ocrab_libc_safe__import_lsetxattr, function, "lsetxattr", 0, "lsetxattr")
OCRAB_IMPORT(ocrab_libc_safe__import_fsetxattr, function, "fsetxattr", 0, "fsetxattr")
OCRAB_IMPORT(ocrab_libc_safe__import_removexattr, function, "removexattr", 0, "removexattr")
OCRAB_IMPORT(ocrab_libc_safe__import_lremovexattr, function, "lremovexattr", 0, "lremovexattr")
OCRAB_IMPORT(ocrab_libc_safe__import_fremovexattr, function, "fremovexattr", 0, "fremovexattr")
OCRAB_IMPORT(ocrab_libc_safe__import_listxattr, function, "listxattr", 0, "listxattr")
OCRAB_IMPORT(ocrab_libc_safe__import_llistxattr, function, "llistxattr", 0, "llistxattr")
OCRAB_IMPORT(ocrab_libc_safe__import_flistxattr, function, "flistxattr", 0, "flistxattr")
OCRAB_IMPORT(ocrab_libc_safe__import_landlock_abi_version, function, "landlock_abi_version", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_landlock_create_ruleset, function, "landlock_create_ruleset", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_landlock_add_rule, function, "landlock_add_rule", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_landlock_add_net_rule, function, "landlock_add_net_rule", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_landlock_restrict_self, function, "landlock_restrict_self", 0, "syscall")
SAFE safe_reader read_Statx;
OCRAB_IMPORT(ocrab_libc_safe__import_statx, function, "statx", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_getdents64, function, "getdents64", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_openat2, function, "openat2", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_name_to_handle_at, function, "name_to_handle_at", 0, "name_to_handle_at")
OCRAB_IMPORT(ocrab_libc_safe__import_open_by_handle_at, function, "open_by_handle_at", 0, "open_by_handle_at")
OCRAB_IMPORT(ocrab_libc_safe__import_mount, function, "mount", 0, "mount")
OCRAB_IMPORT(ocrab_libc_safe__import_umount, function, "umount", 0, "umount")
OCRAB_IMPORT(ocrab_libc_safe__import_umount2, function, "umount2", 0, "umount2")
OCRAB_IMPORT(ocrab_libc_safe__import_pivot_root, function, "pivot_root", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_fsopen, function, "fsopen", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_fspick, function, "fspick", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_fsmount, function, "fsmount", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_open_tree, function, "open_tree", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_move_mount, function, "move_mount", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_mount_setattr, function, "mount_setattr", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_setmntent, function, "setmntent", 0, "setmntent")
SAFE long lock_mntent;
SAFE safe_reader read_Mntent;
OCRAB_IMPORT(ocrab_libc_safe__import_getmntent, function, "getmntent", 0, "getmntent")
SAFE safe_writer write_Mntent;
OCRAB_IMPORT(ocrab_libc_safe__import_addmntent, function, "addmntent", 0, "addmntent")
OCRAB_IMPORT(ocrab_libc_safe__import_endmntent, function, "endmntent", 0, "endmntent")
OCRAB_IMPORT(ocrab_libc_safe__import_hasmntopt, function, "hasmntopt", 0, "hasmntopt")
SAFE safe_reader read_Stat;
OCRAB_IMPORT(ocrab_libc_safe__import_stat, function, "stat", 0, "stat")
OCRAB_IMPORT(ocrab_libc_safe__import_lstat, function, "lstat", 0, "lstat")
OCRAB_IMPORT(ocrab_libc_safe__import_fstat, function, "fstat", 0, "fstat")
OCRAB_IMPORT(ocrab_libc_safe__import_fstatat, function, "fstatat", 0, "fstatat")
SAFE safe_reader read_Statvfs;
OCRAB_IMPORT(ocrab_libc_safe__import_statvfs, function, "statvfs", 0, "statvfs")
OCRAB_IMPORT(ocrab_libc_safe__import_fstatvfs, function, "fstatvfs", 0, "fstatvfs")
SAFE safe_reader read_Statfs;
OCRAB_IMPORT(ocrab_libc_safe__import_statfs, function, "statfs", 0, "statfs")
OCRAB_IMPORT(ocrab_libc_safe__import_fstatfs, function, "fstatfs", 0, "fstatfs")
OCRAB_IMPORT(ocrab_libc_safe__import_pathconf, function, "pathconf", 0, "pathconf")
OCRAB_IMPORT(ocrab_libc_safe__import_fpathconf, function, "fpathconf", 0, "fpathconf")
OCRAB_IMPORT(ocrab_libc_safe__import_access, function, "access", 0, "access")
OCRAB_IMPORT(ocrab_libc_safe__import_eaccess, function, "eaccess", 0, "eaccess")
OCRAB_IMPORT(ocrab_libc_safe__import_euidaccess, function, "euidaccess", 0, "euidaccess")
OCRAB_IMPORT(ocrab_libc_safe__import_faccessat, function, "faccessat", 0, "faccessat")
OCRAB_IMPORT(ocrab_libc_safe__import_umask, function, "umask", 0, "umask")
OCRAB_IMPORT(ocrab_libc_safe__import_chmod, function, "chmod", 0, "chmod")
OCRAB_IMPORT(ocrab_libc_safe__import_fchmod, function, "fchmod", 0, "fchmod")
OCRAB_IMPORT(ocrab_libc_safe__import_fchmodat, function, "fchmodat", 0, "fchmodat")
OCRAB_IMPORT(ocrab_libc_safe__import_chown, function, "chown", 0, "chown")
OCRAB_IMPORT(ocrab_libc_safe__import_lchown, function, "lchown", 0, "lchown")
OCRAB_IMPORT(ocrab_libc_safe__import_fchown, function, "fchown", 0, "fchown")
OCRAB_IMPORT(ocrab_libc_safe__import_fchownat, function, "fchownat", 0, "fchownat")
OCRAB_IMPORT(ocrab_libc_safe__import_utime, function, "utime", 0, "utime")
OCRAB_IMPORT(ocrab_libc_safe__import_utimes, function, "utimes", 0, "utimes")
OCRAB_IMPORT(ocrab_libc_safe__import_lutimes, function, "lutimes", 0, "lutimes")
OCRAB_IMPORT(ocrab_libc_safe__import_futimes, function, "futimes", 0, "futimes")
OCRAB_IMPORT(ocrab_libc_safe__import_futimens, function, "futimens", 0, "futimens")
OCRAB_IMPORT(ocrab_libc_safe__import_utimensat, function, "utimensat", 0, "utimensat")
OCRAB_IMPORT(ocrab_libc_safe__import_mkdir, function, "mkdir", 0, "mkdir")
OCRAB_IMPORT(ocrab_libc_safe__import_mkfifo, function, "mkfifo", 0, "mkfifo")
OCRAB_IMPORT(ocrab_libc_safe__import_mkdirat, function, "mkdirat", 0, "mkdirat")
OCRAB_IMPORT(ocrab_libc_safe__import_mkfifoat, function, "mkfifoat", 0, "mkfifoat")
OCRAB_IMPORT(ocrab_libc_safe__import_mknod, function, "mknod", 0, "mknod")
OCRAB_IMPORT(ocrab_libc_safe__import_mknodat, function, "mknodat", 0, "mknodat")
OCRAB_IMPORT(ocrab_libc_safe__import_link, function, "link", 0, "link")
OCRAB_IMPORT(ocrab_libc_safe__import_linkat, function, "linkat", 0, "linkat")
OCRAB_IMPORT(ocrab_libc_safe__import_symlink, function, "symlink", 0, "symlink")
OCRAB_IMPORT(ocrab_libc_safe__import_symlinkat, function, "symlinkat", 0, "symlinkat")
OCRAB_IMPORT(ocrab_libc_safe__import_readlink, function, "readlink", 0, "readlink")
OCRAB_IMPORT(ocrab_libc_safe__import_readlinkat, function, "readlinkat", 0, "readlinkat")
OCRAB_IMPORT(ocrab_libc_safe__import_unlink, function, "unlink", 0, "unlink")
OCRAB_IMPORT(ocrab_libc_safe__import_rmdir, function, "rmdir", 0, "rmdir")
OCRAB_IMPORT(ocrab_libc_safe__import_remove, function, "remove", 0, "remove")
OCRAB_IMPORT(ocrab_libc_safe__import_unlinkat, function, "unlinkat", 0, "unlinkat")
OCRAB_IMPORT(ocrab_libc_safe__import_rename, function, "rename", 0, "rename")
OCRAB_IMPORT(ocrab_libc_safe__import_renameat, function, "renameat", 0, "renameat")
OCRAB_IMPORT(ocrab_libc_safe__import_renameat2, function, "renameat2", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_chdir, function, "chdir", 0, "chdir")
OCRAB_IMPORT(ocrab_libc_safe__import_chroot, function, "chroot", 0, "chroot")
OCRAB_IMPORT(ocrab_libc_safe__import_fchdir, function, "fchdir", 0, "fchdir")
OCRAB_IMPORT(ocrab_libc_safe__import_getcwd, function, "getcwd", 0, "getcwd")
OCRAB_IMPORT(ocrab_libc_safe__pointee_free, function, "free", 0, "free")
OCRAB_IMPORT(ocrab_libc_safe__import_realpath, function, "realpath", 0, "realpath")
OCRAB_IMPORT(ocrab_libc_safe__import_opendir, function, "opendir", 0, "opendir")
OCRAB_IMPORT(ocrab_libc_safe__import_fdopendir, function, "fdopendir", 0, "fdopendir")
SAFE safe_reader read_Dirent;
OCRAB_IMPORT(ocrab_libc_safe__import_readdir, function, "readdir", 0, "readdir")
OCRAB_IMPORT(ocrab_libc_safe__import_dirfd, function, "dirfd", 0, "dirfd")
OCRAB_IMPORT(ocrab_libc_safe__import_telldir, function, "telldir", 0, "telldir")
OCRAB_IMPORT(ocrab_libc_safe__import_seekdir, function, "seekdir", 0, "seekdir")
OCRAB_IMPORT(ocrab_libc_safe__import_rewinddir, function, "rewinddir", 0, "rewinddir")
OCRAB_IMPORT(ocrab_libc_safe__import_closedir, function, "closedir", 0, "closedir")
SAFE long lock_environ;
OCRAB_IMPORT(ocrab_libc_safe__pointee_globfree, function, "globfree", 0, "globfree")
OCRAB_IMPORT(ocrab_libc_safe__import_glob, function, "glob", 0, "glob")
OCRAB_IMPORT(ocrab_libc_safe__import_fnmatch, function, "fnmatch", 0, "fnmatch")
OCRAB_IMPORT(ocrab_libc_safe__import_inotify_init, function, "inotify_init", 0, "inotify_init")
OCRAB_IMPORT(ocrab_libc_safe__import_inotify_init1, function, "inotify_init1", 0, "inotify_init1")
OCRAB_IMPORT(ocrab_libc_safe__import_inotify_add_watch, function, "inotify_add_watch", 0, "inotify_add_watch")
OCRAB_IMPORT(ocrab_libc_safe__import_inotify_rm_watch, function, "inotify_rm_watch", 0, "inotify_rm_watch")
OCRAB_IMPORT(ocrab_libc_safe__import_fanotify_init, function, "fanotify_init", 0, "fanotify_init")
OCRAB_IMPORT(ocrab_libc_safe__import_fanotify_mark, function, "fanotify_mark", 0, "fanotify_mark")
OCRAB_IMPORT(ocrab_libc_safe__import_fanotify_respond, function, "fanotify_respond", 0, "write")
OCRAB_IMPORT(ocrab_libc_safe__import_open, function, "open", 0, "open")
OCRAB_IMPORT(ocrab_libc_safe__import_openat, function, "openat", 0, "openat")
OCRAB_IMPORT(ocrab_libc_safe__import_creat, function, "creat", 0, "creat")
OCRAB_IMPORT(ocrab_libc_safe__import_close, function, "close", 0, "close")
OCRAB_IMPORT(ocrab_libc_safe__import_close_range, function, "close_range", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_dup, function, "dup", 0, "dup")
OCRAB_IMPORT(ocrab_libc_safe__import_dup2, function, "dup2", 0, "dup2")
OCRAB_IMPORT(ocrab_libc_safe__import_dup3, function, "dup3", 0, "dup3")
OCRAB_IMPORT(ocrab_libc_safe__import_pipe, function, "pipe", 0, "pipe")
OCRAB_IMPORT(ocrab_libc_safe__import_pipe2, function, "pipe2", 0, "pipe2")
OCRAB_IMPORT(ocrab_libc_safe__import_mkdtemp, function, "mkdtemp", 0, "mkdtemp")
OCRAB_IMPORT(ocrab_libc_safe__import_mkstemp, function, "mkstemp", 0, "mkstemp")
OCRAB_IMPORT(ocrab_libc_safe__import_mkstemps, function, "mkstemps", 0, "mkstemps")
OCRAB_IMPORT(ocrab_libc_safe__import_mkostemp, function, "mkostemp", 0, "mkostemp")
OCRAB_IMPORT(ocrab_libc_safe__import_mkostemps, function, "mkostemps", 0, "mkostemps")
OCRAB_IMPORT(ocrab_libc_safe__import_read, function, "read", 0, "read")
OCRAB_IMPORT(ocrab_libc_safe__import_write, function, "write", 0, "write")
OCRAB_IMPORT(ocrab_libc_safe__import_write_string, function, "write_string", 0, "write")
OCRAB_IMPORT(ocrab_libc_safe__import_pread, function, "pread", 0, "pread")
OCRAB_IMPORT(ocrab_libc_safe__import_pwrite, function, "pwrite", 0, "pwrite")
OCRAB_IMPORT(ocrab_libc_safe__import_readv, function, "readv", 0, "readv")
OCRAB_IMPORT(ocrab_libc_safe__import_writev, function, "writev", 0, "writev")
OCRAB_IMPORT(ocrab_libc_safe__import_preadv, function, "preadv", 0, "preadv")
OCRAB_IMPORT(ocrab_libc_safe__import_pwritev, function, "pwritev", 0, "pwritev")
OCRAB_IMPORT(ocrab_libc_safe__import_preadv2, function, "preadv2", 0, "preadv2")
OCRAB_IMPORT(ocrab_libc_safe__import_pwritev2, function, "pwritev2", 0, "pwritev2")
OCRAB_IMPORT(ocrab_libc_safe__import_lseek, function, "lseek", 0, "lseek")
OCRAB_IMPORT(ocrab_libc_safe__import_sendfile, function, "sendfile", 0, "sendfile")
OCRAB_IMPORT(ocrab_libc_safe__import_splice, function, "splice", 0, "splice")
OCRAB_IMPORT(ocrab_libc_safe__import_copy_file_range, function, "copy_file_range", 0, "copy_file_range")
OCRAB_IMPORT(ocrab_libc_safe__import_tee, function, "tee", 0, "tee")
OCRAB_IMPORT(ocrab_libc_safe__import_truncate, function, "truncate", 0, "truncate")
OCRAB_IMPORT(ocrab_libc_safe__import_ftruncate, function, "ftruncate", 0, "ftruncate")
OCRAB_IMPORT(ocrab_libc_safe__import_fallocate, function, "fallocate", 0, "fallocate")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_fallocate, function, "posix_fallocate", 0, "posix_fallocate")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_fadvise, function, "posix_fadvise", 0, "posix_fadvise")
OCRAB_IMPORT(ocrab_libc_safe__import_readahead, function, "readahead", 0, "readahead")
OCRAB_IMPORT(ocrab_libc_safe__import_sync, function, "sync", 0, "sync")
OCRAB_IMPORT(ocrab_libc_safe__import_fsync, function, "fsync", 0, "fsync")
OCRAB_IMPORT(ocrab_libc_safe__import_fdatasync, function, "fdatasync", 0, "fdatasync")
OCRAB_IMPORT(ocrab_libc_safe__import_syncfs, function, "syncfs", 0, "syncfs")
OCRAB_IMPORT(ocrab_libc_safe__import_sync_file_range, function, "sync_file_range", 0, "sync_file_range")
OCRAB_IMPORT(ocrab_libc_safe__import_flock, function, "flock", 0, "flock")
OCRAB_IMPORT(ocrab_libc_safe__import_lockf, function, "lockf", 0, "lockf")
OCRAB_IMPORT(ocrab_libc_safe__import_membarrier, function, "membarrier", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_membarrier_query, function, "membarrier_query", 0, "syscall")
SAFE safe_writer write_Mq_attr;
OCRAB_IMPORT(ocrab_libc_safe__import_mq_open, function, "mq_open", 0, "mq_open")
OCRAB_IMPORT(ocrab_libc_safe__import_mq_close, function, "mq_close", 0, "mq_close")
OCRAB_IMPORT(ocrab_libc_safe__import_mq_unlink, function, "mq_unlink", 0, "mq_unlink")
SAFE safe_reader read_Mq_attr;
OCRAB_IMPORT(ocrab_libc_safe__import_mq_getattr, function, "mq_getattr", 0, "mq_getattr")
OCRAB_IMPORT(ocrab_libc_safe__import_mq_setattr, function, "mq_setattr", 0, "mq_setattr")
OCRAB_IMPORT(ocrab_libc_safe__import_mq_send, function, "mq_send", 0, "mq_send")
OCRAB_IMPORT(ocrab_libc_safe__import_mq_timedsend, function, "mq_timedsend", 0, "mq_timedsend")
OCRAB_IMPORT(ocrab_libc_safe__import_mq_receive, function, "mq_receive", 0, "mq_receive")
OCRAB_IMPORT(ocrab_libc_safe__import_mq_timedreceive, function, "mq_timedreceive", 0, "mq_timedreceive")
OCRAB_IMPORT(ocrab_libc_safe__import_mq_notify, function, "mq_notify", 0, "mq_notify")
OCRAB_IMPORT(ocrab_libc_safe__import_mq_notify_cancel, function, "mq_notify_cancel", 0, "mq_notify")
OCRAB_IMPORT(ocrab_libc_safe__import_sem_open, function, "sem_open", 0, "sem_open")
OCRAB_IMPORT(ocrab_libc_safe__import_sem_close, function, "sem_close", 0, "sem_close")
OCRAB_IMPORT(ocrab_libc_safe__import_sem_post, function, "sem_post", 0, "sem_post")
OCRAB_IMPORT(ocrab_libc_safe__import_sem_wait, function, "sem_wait", 0, "sem_wait")
OCRAB_IMPORT(ocrab_libc_safe__import_sem_trywait, function, "sem_trywait", 0, "sem_trywait")
OCRAB_IMPORT(ocrab_libc_safe__import_sem_timedwait, function, "sem_timedwait", 0, "sem_timedwait")
OCRAB_IMPORT(ocrab_libc_safe__import_sem_getvalue, function, "sem_getvalue", 0, "sem_getvalue")
OCRAB_IMPORT(ocrab_libc_safe__import_sem_unlink, function, "sem_unlink", 0, "sem_unlink")
OCRAB_IMPORT(ocrab_libc_safe__import_ftok, function, "ftok", 0, "ftok")
OCRAB_IMPORT(ocrab_libc_safe__import_msgget, function, "msgget", 0, "msgget")
OCRAB_IMPORT(ocrab_libc_safe__import_msgsnd, function, "msgsnd", 0, "msgsnd")
OCRAB_IMPORT(ocrab_libc_safe__import_msgrcv, function, "msgrcv", 0, "msgrcv")
OCRAB_IMPORT(ocrab_libc_safe__import_semget, function, "semget", 0, "semget")
SAFE safe_writer write_Sembuf;
OCRAB_IMPORT(ocrab_libc_safe__import_semop, function, "semop", 0, "semop")
OCRAB_IMPORT(ocrab_libc_safe__import_shmget, function, "shmget", 0, "shmget")
SAFE safe_reader read_Timespec;
OCRAB_IMPORT(ocrab_libc_safe__import_clock_gettime, function, "clock_gettime", 0, "clock_gettime")
OCRAB_IMPORT(ocrab_libc_safe__import_strerror, function, "strerror", 0, "strerror")
OCRAB_IMPORT(ocrab_libc_safe__import_mmap, function, "mmap", 0, "mmap")
OCRAB_IMPORT(ocrab_libc_safe__import_mmap_file_status, function, "mmap_file_status", 0, "fstat")
OCRAB_IMPORT(ocrab_libc_safe__import_mincore, function, "mincore", 0, "mincore")
OCRAB_IMPORT(ocrab_libc_safe__import_msync, function, "msync", 0, "msync")
OCRAB_IMPORT(ocrab_libc_safe__import_madvise, function, "madvise", 0, "madvise")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_madvise, function, "posix_madvise", 0, "posix_madvise")
OCRAB_IMPORT(ocrab_libc_safe__import_mlock, function, "mlock", 0, "mlock")
OCRAB_IMPORT(ocrab_libc_safe__import_munlock, function, "munlock", 0, "munlock")
OCRAB_IMPORT(ocrab_libc_safe__import_mlock2, function, "mlock2", 0, "mlock2")
OCRAB_IMPORT(ocrab_libc_safe__import_mlockall, function, "mlockall", 0, "mlockall")
OCRAB_IMPORT(ocrab_libc_safe__import_munlockall, function, "munlockall", 0, "munlockall")
OCRAB_IMPORT(ocrab_libc_safe__import_memfd_create, function, "memfd_create", 0, "memfd_create")
OCRAB_IMPORT(ocrab_libc_safe__import_shm_open, function, "shm_open", 0, "shm_open")
OCRAB_IMPORT(ocrab_libc_safe__import_shm_unlink, function, "shm_unlink", 0, "shm_unlink")
typedef struct { uintptr_t m0; uintptr_t m1; uintptr_t m2; uintptr_t m3; uintptr_t m4; uintptr_t m5; uintptr_t m6; uintptr_t m7; uintptr_t m8; uintptr_t m9; } record_708d7ec81e7c;
SAFE safe_reader read_Mallinfo2;
OCRAB_IMPORT(ocrab_libc_safe__import_mallinfo2, function, "mallinfo2", 0, "mallinfo2")
OCRAB_IMPORT(ocrab_libc_safe__import_malloc_trim, function, "malloc_trim", 0, "malloc_trim")
SAFE safe_writer write_Sock_filter;
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_attach_filter, function, "setsockopt_attach_filter", 0, "setsockopt")
SAFE safe_reader read_Sock_extended_err;
OCRAB_IMPORT(ocrab_libc_safe__import_extended_error_of_data, function, "extended_error_of_data", 0, "memcpy")
OCRAB_IMPORT(ocrab_libc_safe__pointee_gai_strerror, function, "gai_strerror", 0, "gai_strerror")
OCRAB_IMPORT(ocrab_libc_safe__pointee_freeaddrinfo, function, "freeaddrinfo", 0, "freeaddrinfo")
SAFE safe_reader read_Addrinfo;
OCRAB_IMPORT(ocrab_libc_safe__import_getaddrinfo, function, "getaddrinfo", 0, "getaddrinfo")
OCRAB_IMPORT(ocrab_libc_safe__import_getnameinfo, function, "getnameinfo", 0, "getnameinfo")
OCRAB_IMPORT(ocrab_libc_safe__import_gai_strerror, function, "gai_strerror", 0, "gai_strerror")
OCRAB_IMPORT(ocrab_libc_safe__import_hstrerror, function, "hstrerror", 0, "hstrerror")
SAFE long lock_netdb;
SAFE safe_reader read_Servent;
OCRAB_IMPORT(ocrab_libc_safe__import_getservbyname, function, "getservbyname", 0, "getservbyname")
OCRAB_IMPORT(ocrab_libc_safe__import_getservbyport, function, "getservbyport", 0, "getservbyport")
OCRAB_IMPORT(ocrab_libc_safe__import_getservent, function, "getservent", 0, "getservent")
SAFE safe_reader read_Protoent;
OCRAB_IMPORT(ocrab_libc_safe__import_getprotobyname, function, "getprotobyname", 0, "getprotobyname")
OCRAB_IMPORT(ocrab_libc_safe__import_getprotobynumber, function, "getprotobynumber", 0, "getprotobynumber")
SAFE safe_reader read_Netent;
OCRAB_IMPORT(ocrab_libc_safe__import_getnetbyname, function, "getnetbyname", 0, "getnetbyname")
OCRAB_IMPORT(ocrab_libc_safe__import_getnetbyaddr, function, "getnetbyaddr", 0, "getnetbyaddr")
OCRAB_IMPORT(ocrab_libc_safe__import_getnetent, function, "getnetent", 0, "getnetent")
OCRAB_IMPORT(ocrab_libc_safe__import_setservent, function, "setservent", 0, "setservent")
OCRAB_IMPORT(ocrab_libc_safe__import_setnetent, function, "setnetent", 0, "setnetent")
OCRAB_IMPORT(ocrab_libc_safe__import_endservent, function, "endservent", 0, "endservent")
OCRAB_IMPORT(ocrab_libc_safe__import_endnetent, function, "endnetent", 0, "endnetent")
OCRAB_IMPORT(ocrab_libc_safe__pointee_freeifaddrs, function, "freeifaddrs", 0, "freeifaddrs")
SAFE safe_reader read_Ifaddrs;
OCRAB_IMPORT(ocrab_libc_safe__import_getifaddrs, function, "getifaddrs", 0, "getifaddrs")
OCRAB_IMPORT(ocrab_libc_safe__pointee_if_freenameindex, function, "if_freenameindex", 0, "if_freenameindex")
SAFE safe_reader read_If_nameindex;
OCRAB_IMPORT(ocrab_libc_safe__import_if_nameindex, function, "if_nameindex", 0, "if_nameindex")
OCRAB_IMPORT(ocrab_libc_safe__import_if_nametoindex, function, "if_nametoindex", 0, "if_nametoindex")
OCRAB_IMPORT(ocrab_libc_safe__import_if_indextoname, function, "if_indextoname", 0, "if_indextoname")
OCRAB_IMPORT(ocrab_libc_safe__import_socket, function, "socket", 0, "socket")
OCRAB_IMPORT(ocrab_libc_safe__import_socketpair, function, "socketpair", 0, "socketpair")
OCRAB_IMPORT(ocrab_libc_safe__import_bind, function, "bind", 0, "bind")
OCRAB_IMPORT(ocrab_libc_safe__import_connect, function, "connect", 0, "connect")
OCRAB_IMPORT(ocrab_libc_safe__import_listen, function, "listen", 0, "listen")
OCRAB_IMPORT(ocrab_libc_safe__import_accept, function, "accept", 0, "accept")
OCRAB_IMPORT(ocrab_libc_safe__import_accept4, function, "accept4", 0, "accept4")
OCRAB_IMPORT(ocrab_libc_safe__import_shutdown, function, "shutdown", 0, "shutdown")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockname, function, "getsockname", 0, "getsockname")
OCRAB_IMPORT(ocrab_libc_safe__import_getpeername, function, "getpeername", 0, "getpeername")
OCRAB_IMPORT(ocrab_libc_safe__import_send, function, "send", 0, "send")
OCRAB_IMPORT(ocrab_libc_safe__import_recv, function, "recv", 0, "recv")
OCRAB_IMPORT(ocrab_libc_safe__import_sendto, function, "sendto", 0, "sendto")
OCRAB_IMPORT(ocrab_libc_safe__import_recvfrom, function, "recvfrom", 0, "recvfrom")
OCRAB_IMPORT(ocrab_libc_safe__import_sendmsg, function, "sendmsg", 0, "sendmsg")
OCRAB_IMPORT(ocrab_libc_safe__import_recvmsg, function, "recvmsg", 0, "recvmsg")
SAFE safe_writer write_Mmsghdr;
SAFE safe_reader read_Mmsghdr;
OCRAB_IMPORT(ocrab_libc_safe__import_sendmmsg_headers, function, "sendmmsg_headers", 0, "sendmmsg")
OCRAB_IMPORT(ocrab_libc_safe__import_recvmmsg_headers, function, "recvmmsg_headers", 0, "recvmmsg")
OCRAB_IMPORT(ocrab_libc_safe__import_sched_getaffinity, function, "sched_getaffinity", 0, "sched_getaffinity")
OCRAB_IMPORT(ocrab_libc_safe__import_sched_setaffinity, function, "sched_setaffinity", 0, "sched_setaffinity")
OCRAB_IMPORT(ocrab_libc_safe__pointee_pthread_self, function, "pthread_self", 0, "pthread_self")
OCRAB_IMPORT(ocrab_libc_safe__import_pthread_getaffinity_np, function, "pthread_getaffinity_np", 0, "pthread_getaffinity_np")
OCRAB_IMPORT(ocrab_libc_safe__import_pthread_setaffinity_np, function, "pthread_setaffinity_np", 0, "pthread_setaffinity_np")
SAFE safe_reader read_Capability_words;
OCRAB_IMPORT(ocrab_libc_safe__import_capget_words, function, "capget_words", 0, "capget")
SAFE safe_writer write_Capability_words;
OCRAB_IMPORT(ocrab_libc_safe__import_capset_words, function, "capset_words", 0, "capset")
SAFE safe_reader read_Rlimit;
OCRAB_IMPORT(ocrab_libc_safe__import_getrlimit, function, "getrlimit", 0, "getrlimit")
SAFE safe_writer write_Rlimit;
OCRAB_IMPORT(ocrab_libc_safe__import_setrlimit, function, "setrlimit", 0, "setrlimit")
OCRAB_IMPORT(ocrab_libc_safe__import_prlimit, function, "prlimit", 0, "prlimit")
OCRAB_IMPORT(ocrab_libc_safe__import_getdtablesize, function, "getdtablesize", 0, "getdtablesize")
SAFE safe_reader read_Rusage;
OCRAB_IMPORT(ocrab_libc_safe__import_getrusage, function, "getrusage", 0, "getrusage")
SAFE safe_reader read_Tms;
OCRAB_IMPORT(ocrab_libc_safe__import_times, function, "times", 0, "times")
OCRAB_IMPORT(ocrab_libc_safe__import_nice, function, "nice", 0, "nice")
OCRAB_IMPORT(ocrab_libc_safe__import_getpriority, function, "getpriority", 0, "getpriority")
OCRAB_IMPORT(ocrab_libc_safe__import_setpriority, function, "setpriority", 0, "setpriority")
OCRAB_IMPORT(ocrab_libc_safe__import_sched_yield, function, "sched_yield", 0, "sched_yield")
OCRAB_IMPORT(ocrab_libc_safe__import_sched_getcpu, function, "sched_getcpu", 0, "sched_getcpu")
OCRAB_IMPORT(ocrab_libc_safe__import_sched_get_priority_min, function, "sched_get_priority_min", 0, "sched_get_priority_min")
OCRAB_IMPORT(ocrab_libc_safe__import_sched_get_priority_max, function, "sched_get_priority_max", 0, "sched_get_priority_max")
OCRAB_IMPORT(ocrab_libc_safe__import_sched_getscheduler, function, "sched_getscheduler", 0, "sched_getscheduler")
SAFE safe_writer write_Sched_param;
OCRAB_IMPORT(ocrab_libc_safe__import_sched_setscheduler, function, "sched_setscheduler", 0, "sched_setscheduler")
SAFE safe_reader read_Sched_param;
OCRAB_IMPORT(ocrab_libc_safe__import_sched_getparam, function, "sched_getparam", 0, "sched_getparam")
OCRAB_IMPORT(ocrab_libc_safe__import_sched_setparam, function, "sched_setparam", 0, "sched_setparam")
OCRAB_IMPORT(ocrab_libc_safe__import_sched_rr_get_interval, function, "sched_rr_get_interval", 0, "sched_rr_get_interval")
OCRAB_IMPORT(ocrab_libc_safe__import_pthread_self, function, "pthread_self", 0, "pthread_self")
OCRAB_IMPORT(ocrab_libc_safe__import_pthread_kill, function, "pthread_kill", 0, "pthread_kill")
typedef struct { void *m0; } record_32893df5b804;
OCRAB_IMPORT(ocrab_libc_safe__import_pthread_sigqueue, function, "pthread_sigqueue", 0, "pthread_sigqueue")
OCRAB_IMPORT(ocrab_libc_safe__import_pthread_getcpuclockid, function, "pthread_getcpuclockid", 0, "pthread_getcpuclockid")
OCRAB_IMPORT(ocrab_libc_safe__import_pthread_getschedparam, function, "pthread_getschedparam", 0, "pthread_getschedparam")
OCRAB_IMPORT(ocrab_libc_safe__import_pthread_setschedparam, function, "pthread_setschedparam", 0, "pthread_setschedparam")
OCRAB_IMPORT(ocrab_libc_safe__import_pthread_setschedprio, function, "pthread_setschedprio", 0, "pthread_setschedprio")
OCRAB_IMPORT(ocrab_libc_safe__import_pthread_getname_np, function, "pthread_getname_np", 0, "pthread_getname_np")
OCRAB_IMPORT(ocrab_libc_safe__import_pthread_setname_np, function, "pthread_setname_np", 0, "pthread_setname_np")
OCRAB_IMPORT(ocrab_libc_safe__import_gettid, function, "gettid", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_tgkill, function, "tgkill", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_execveat, function, "execveat", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_signalfd, function, "signalfd", 0, "signalfd")
SAFE safe_reader read_Signalfd_siginfo;
OCRAB_IMPORT(ocrab_libc_safe__import_signalfd_read, function, "signalfd_read", 0, "read")
OCRAB_IMPORT(ocrab_libc_safe__import_pidfd_open, function, "pidfd_open", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_pidfd_send_signal, function, "pidfd_send_signal", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_pidfd_getfd, function, "pidfd_getfd", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_waitid_pidfd, function, "waitid_pidfd", 0, "waitid")
OCRAB_IMPORT(ocrab_libc_safe__import_unshare, function, "unshare", 0, "unshare")
OCRAB_IMPORT(ocrab_libc_safe__import_setns, function, "setns", 0, "setns")
OCRAB_IMPORT(ocrab_libc_safe__import_personality, function, "personality", 0, "personality")
OCRAB_IMPORT(ocrab_libc_safe__import_personality_get, function, "personality_get", 0, "personality")
SAFE safe_writer write_Remote_iovec;
OCRAB_IMPORT(ocrab_libc_safe__import_process_vm_readv, function, "process_vm_readv", 0, "process_vm_readv")
OCRAB_IMPORT(ocrab_libc_safe__import_ioprio_get, function, "ioprio_get", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_ioprio_set, function, "ioprio_set", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_cap_ambient_is_set, function, "prctl_cap_ambient_is_set", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_cap_ambient_raise, function, "prctl_cap_ambient_raise", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_cap_ambient_lower, function, "prctl_cap_ambient_lower", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_cap_ambient_clear_all, function, "prctl_cap_ambient_clear_all", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_kill, function, "kill", 0, "kill")
OCRAB_IMPORT(ocrab_libc_safe__import_killpg, function, "killpg", 0, "killpg")
OCRAB_IMPORT(ocrab_libc_safe__import_raise, function, "raise", 0, "raise")
OCRAB_IMPORT(ocrab_libc_safe__import_sigqueue, function, "sigqueue", 0, "sigqueue")
OCRAB_IMPORT(ocrab_libc_safe__import_strsignal, function, "strsignal", 0, "strsignal")
OCRAB_IMPORT(ocrab_libc_safe__import_sigemptyset, function, "sigemptyset", 0, "sigemptyset")
OCRAB_IMPORT(ocrab_libc_safe__import_sigfillset, function, "sigfillset", 0, "sigfillset")
OCRAB_IMPORT(ocrab_libc_safe__import_sigpending, function, "sigpending", 0, "sigpending")
OCRAB_IMPORT(ocrab_libc_safe__import_sigaddset, function, "sigaddset", 0, "sigaddset")
OCRAB_IMPORT(ocrab_libc_safe__import_sigdelset, function, "sigdelset", 0, "sigdelset")
OCRAB_IMPORT(ocrab_libc_safe__import_sigismember, function, "sigismember", 0, "sigismember")
OCRAB_IMPORT(ocrab_libc_safe__import_sigprocmask, function, "sigprocmask", 0, "sigprocmask")
OCRAB_IMPORT(ocrab_libc_safe__import_pthread_sigmask, function, "pthread_sigmask", 0, "pthread_sigmask")
OCRAB_IMPORT(ocrab_libc_safe__import_pause, function, "pause", 0, "pause")
OCRAB_IMPORT(ocrab_libc_safe__import_sigsuspend, function, "sigsuspend", 0, "sigsuspend")
OCRAB_IMPORT(ocrab_libc_safe__import_get_signal_mask, function, "get_signal_mask", 0, "pthread_sigmask")
OCRAB_IMPORT(ocrab_libc_safe__import_set_signal_mask, function, "set_signal_mask", 0, "pthread_sigmask")
OCRAB_IMPORT(ocrab_libc_safe__import_sigwait, function, "sigwait", 0, "sigwait")
OCRAB_IMPORT(ocrab_libc_safe__import_sigwaitinfo, function, "sigwaitinfo", 0, "sigwaitinfo")
OCRAB_IMPORT(ocrab_libc_safe__import_sigtimedwait, function, "sigtimedwait", 0, "sigtimedwait")
OCRAB_IMPORT(ocrab_libc_safe__import_getuid, function, "getuid", 0, "getuid")
OCRAB_IMPORT(ocrab_libc_safe__import_geteuid, function, "geteuid", 0, "geteuid")
OCRAB_IMPORT(ocrab_libc_safe__import_getgid, function, "getgid", 0, "getgid")
OCRAB_IMPORT(ocrab_libc_safe__import_getegid, function, "getegid", 0, "getegid")
OCRAB_IMPORT(ocrab_libc_safe__import_getresuid, function, "getresuid", 0, "getresuid")
OCRAB_IMPORT(ocrab_libc_safe__import_getresgid, function, "getresgid", 0, "getresgid")
OCRAB_IMPORT(ocrab_libc_safe__import_setuid, function, "setuid", 0, "setuid")
OCRAB_IMPORT(ocrab_libc_safe__import_seteuid, function, "seteuid", 0, "seteuid")
OCRAB_IMPORT(ocrab_libc_safe__import_setgid, function, "setgid", 0, "setgid")
OCRAB_IMPORT(ocrab_libc_safe__import_setegid, function, "setegid", 0, "setegid")
OCRAB_IMPORT(ocrab_libc_safe__import_setreuid, function, "setreuid", 0, "setreuid")
OCRAB_IMPORT(ocrab_libc_safe__import_setregid, function, "setregid", 0, "setregid")
OCRAB_IMPORT(ocrab_libc_safe__import_setresuid, function, "setresuid", 0, "setresuid")
OCRAB_IMPORT(ocrab_libc_safe__import_setresgid, function, "setresgid", 0, "setresgid")
OCRAB_IMPORT(ocrab_libc_safe__import_setfsuid, function, "setfsuid", 0, "setfsuid")
OCRAB_IMPORT(ocrab_libc_safe__import_setfsgid, function, "setfsgid", 0, "setfsgid")
OCRAB_IMPORT(ocrab_libc_safe__import_getgroups, function, "getgroups", 0, "getgroups")
OCRAB_IMPORT(ocrab_libc_safe__import_setgroups, function, "setgroups", 0, "setgroups")
SAFE long lock_group;
OCRAB_IMPORT(ocrab_libc_safe__import_initgroups, function, "initgroups", 0, "initgroups")
OCRAB_IMPORT(ocrab_libc_safe__import_getgrouplist, function, "getgrouplist", 0, "getgrouplist")
SAFE safe_reader read_Passwd;
OCRAB_IMPORT(ocrab_libc_safe__import_getpwnam, function, "getpwnam", 0, "getpwnam_r")
OCRAB_IMPORT(ocrab_libc_safe__import_getpwuid, function, "getpwuid", 0, "getpwuid_r")
SAFE safe_reader read_Group;
OCRAB_IMPORT(ocrab_libc_safe__import_getgrnam, function, "getgrnam", 0, "getgrnam_r")
OCRAB_IMPORT(ocrab_libc_safe__import_getgrgid, function, "getgrgid", 0, "getgrgid_r")
SAFE safe_reader read_Spwd;
OCRAB_IMPORT(ocrab_libc_safe__import_getspnam, function, "getspnam", 0, "getspnam_r")
SAFE long lock_passwd;
OCRAB_IMPORT(ocrab_libc_safe__import_setpwent, function, "setpwent", 0, "setpwent")
OCRAB_IMPORT(ocrab_libc_safe__import_endpwent, function, "endpwent", 0, "endpwent")
OCRAB_IMPORT(ocrab_libc_safe__import_getpwent, function, "getpwent", 0, "getpwent")
OCRAB_IMPORT(ocrab_libc_safe__import_setgrent, function, "setgrent", 0, "setgrent")
OCRAB_IMPORT(ocrab_libc_safe__import_endgrent, function, "endgrent", 0, "endgrent")
OCRAB_IMPORT(ocrab_libc_safe__import_getgrent, function, "getgrent", 0, "getgrent")
SAFE long lock_shadow;
OCRAB_IMPORT(ocrab_libc_safe__import_setspent, function, "setspent", 0, "setspent")
OCRAB_IMPORT(ocrab_libc_safe__import_endspent, function, "endspent", 0, "endspent")
OCRAB_IMPORT(ocrab_libc_safe__import_getspent, function, "getspent", 0, "getspent")
SAFE long lock_utmpx;
OCRAB_IMPORT(ocrab_libc_safe__import_getlogin, function, "getlogin", 0, "getlogin")
OCRAB_IMPORT(ocrab_libc_safe__import_setutxent, function, "setutxent", 0, "setutxent")
OCRAB_IMPORT(ocrab_libc_safe__import_endutxent, function, "endutxent", 0, "endutxent")
SAFE safe_reader read_Utmpx;
OCRAB_IMPORT(ocrab_libc_safe__import_getutxent, function, "getutxent", 0, "getutxent")
SAFE safe_writer write_Utmpx;
OCRAB_IMPORT(ocrab_libc_safe__import_getutxid, function, "getutxid", 0, "getutxid")
OCRAB_IMPORT(ocrab_libc_safe__import_getutxline, function, "getutxline", 0, "getutxline")
OCRAB_IMPORT(ocrab_libc_safe__import_pututxline, function, "pututxline", 0, "pututxline")
OCRAB_IMPORT(ocrab_libc_safe__import_utmpxname, function, "utmpxname", 0, "utmpxname")
OCRAB_IMPORT(ocrab_libc_safe__import_fork, function, "fork", 0, "fork")
OCRAB_IMPORT(ocrab_libc_safe__import_daemon, function, "daemon", 0, "daemon")
OCRAB_IMPORT(ocrab_libc_safe__import__exit, function, "_exit", 0, "_exit")
OCRAB_IMPORT(ocrab_libc_safe__import_abort, function, "abort", 0, "abort")
OCRAB_IMPORT(ocrab_libc_safe__import_execv, function, "execv", 0, "execv")
OCRAB_IMPORT(ocrab_libc_safe__import_execvp, function, "execvp", 0, "execvp")
OCRAB_IMPORT(ocrab_libc_safe__import_execve, function, "execve", 0, "execve")
OCRAB_IMPORT(ocrab_libc_safe__import_execvpe, function, "execvpe", 0, "execvpe")
OCRAB_IMPORT(ocrab_libc_safe__import_fexecve, function, "fexecve", 0, "fexecve")
OCRAB_IMPORT(ocrab_libc_safe__import_wait, function, "wait", 0, "wait")
OCRAB_IMPORT(ocrab_libc_safe__import_waitpid, function, "waitpid", 0, "waitpid")
OCRAB_IMPORT(ocrab_libc_safe__import_wait4, function, "wait4", 0, "wait4")
OCRAB_IMPORT(ocrab_libc_safe__import_waitid, function, "waitid", 0, "waitid")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawn, function, "posix_spawn", 0, "posix_spawn")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnp, function, "posix_spawnp", 0, "posix_spawnp")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawn_file_actions_init, function, "posix_spawn_file_actions_init", 0, "posix_spawn_file_actions_init")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawn_file_actions_destroy, function, "posix_spawn_file_actions_destroy", 0, "posix_spawn_file_actions_destroy")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawn_file_actions_addopen, function, "posix_spawn_file_actions_addopen", 0, "posix_spawn_file_actions_addopen")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawn_file_actions_adddup2, function, "posix_spawn_file_actions_adddup2", 0, "posix_spawn_file_actions_adddup2")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawn_file_actions_addclose, function, "posix_spawn_file_actions_addclose", 0, "posix_spawn_file_actions_addclose")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawn_file_actions_addclosefrom_np, function, "posix_spawn_file_actions_addclosefrom_np", 0, "posix_spawn_file_actions_addclosefrom_np")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawn_file_actions_addtcsetpgrp_np, function, "posix_spawn_file_actions_addtcsetpgrp_np", 0, "posix_spawn_file_actions_addtcsetpgrp_np")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawn_file_actions_addchdir_np, function, "posix_spawn_file_actions_addchdir_np", 0, "posix_spawn_file_actions_addchdir_np")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawn_file_actions_addfchdir_np, function, "posix_spawn_file_actions_addfchdir_np", 0, "posix_spawn_file_actions_addfchdir_np")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_init, function, "posix_spawnattr_init", 0, "posix_spawnattr_init")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_destroy, function, "posix_spawnattr_destroy", 0, "posix_spawnattr_destroy")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_getflags, function, "posix_spawnattr_getflags", 0, "posix_spawnattr_getflags")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_setflags, function, "posix_spawnattr_setflags", 0, "posix_spawnattr_setflags")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_getpgroup, function, "posix_spawnattr_getpgroup", 0, "posix_spawnattr_getpgroup")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_setpgroup, function, "posix_spawnattr_setpgroup", 0, "posix_spawnattr_setpgroup")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_getsigdefault, function, "posix_spawnattr_getsigdefault", 0, "posix_spawnattr_getsigdefault")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_getsigmask, function, "posix_spawnattr_getsigmask", 0, "posix_spawnattr_getsigmask")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_setsigdefault, function, "posix_spawnattr_setsigdefault", 0, "posix_spawnattr_setsigdefault")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_setsigmask, function, "posix_spawnattr_setsigmask", 0, "posix_spawnattr_setsigmask")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_getschedpolicy, function, "posix_spawnattr_getschedpolicy", 0, "posix_spawnattr_getschedpolicy")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_setschedpolicy, function, "posix_spawnattr_setschedpolicy", 0, "posix_spawnattr_setschedpolicy")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_getschedparam, function, "posix_spawnattr_getschedparam", 0, "posix_spawnattr_getschedparam")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_spawnattr_setschedparam, function, "posix_spawnattr_setschedparam", 0, "posix_spawnattr_setschedparam")
OCRAB_IMPORT(ocrab_libc_safe__import_getpid, function, "getpid", 0, "getpid")
OCRAB_IMPORT(ocrab_libc_safe__import_getppid, function, "getppid", 0, "getppid")
OCRAB_IMPORT(ocrab_libc_safe__import_getpgrp, function, "getpgrp", 0, "getpgrp")
OCRAB_IMPORT(ocrab_libc_safe__import_getpgid, function, "getpgid", 0, "getpgid")
OCRAB_IMPORT(ocrab_libc_safe__import_getsid, function, "getsid", 0, "getsid")
OCRAB_IMPORT(ocrab_libc_safe__import_setpgid, function, "setpgid", 0, "setpgid")
OCRAB_IMPORT(ocrab_libc_safe__import_setsid, function, "setsid", 0, "setsid")
OCRAB_IMPORT(ocrab_libc_safe__import_acct, function, "acct", 0, "acct")
OCRAB_IMPORT(ocrab_libc_safe__import_getenv, function, "getenv", 0, "getenv")
OCRAB_IMPORT(ocrab_libc_safe__import_setenv, function, "setenv", 0, "setenv")
OCRAB_IMPORT(ocrab_libc_safe__import_unsetenv, function, "unsetenv", 0, "unsetenv")
OCRAB_IMPORT(ocrab_libc_safe__import_clearenv, function, "clearenv", 0, "clearenv")
SAFE safe_reader read_Sysinfo;
OCRAB_IMPORT(ocrab_libc_safe__import_sysinfo, function, "sysinfo", 0, "sysinfo")
OCRAB_IMPORT(ocrab_libc_safe__import_getauxval, function, "getauxval", 0, "getauxval")
OCRAB_IMPORT(ocrab_libc_safe__import_swapon, function, "swapon", 0, "swapon")
OCRAB_IMPORT(ocrab_libc_safe__import_swapoff, function, "swapoff", 0, "swapoff")
OCRAB_IMPORT(ocrab_libc_safe__import_sysconf, function, "sysconf", 0, "sysconf")
OCRAB_IMPORT(ocrab_libc_safe__import_confstr, function, "confstr", 0, "confstr")
SAFE safe_reader read_Utsname;
OCRAB_IMPORT(ocrab_libc_safe__import_uname, function, "uname", 0, "uname")
OCRAB_IMPORT(ocrab_libc_safe__import_gethostname, function, "gethostname", 0, "gethostname")
OCRAB_IMPORT(ocrab_libc_safe__import_getdomainname, function, "getdomainname", 0, "getdomainname")
OCRAB_IMPORT(ocrab_libc_safe__import_sethostname, function, "sethostname", 0, "sethostname")
OCRAB_IMPORT(ocrab_libc_safe__import_setdomainname, function, "setdomainname", 0, "setdomainname")
OCRAB_IMPORT(ocrab_libc_safe__import_gethostid, function, "gethostid", 0, "gethostid")
OCRAB_IMPORT(ocrab_libc_safe__import_sethostid, function, "sethostid", 0, "sethostid")
OCRAB_IMPORT(ocrab_libc_safe__import_getloadavg, function, "getloadavg", 0, "getloadavg")
OCRAB_IMPORT(ocrab_libc_safe__import_gnu_get_libc_version, function, "gnu_get_libc_version", 0, "gnu_get_libc_version")
OCRAB_IMPORT(ocrab_libc_safe__import_gnu_get_libc_release, function, "gnu_get_libc_release", 0, "gnu_get_libc_release")
OCRAB_IMPORT(ocrab_libc_safe__import_reboot, function, "reboot", 0, "reboot")
SAFE long lock_syslog;
OCRAB_IMPORT(ocrab_libc_safe__import_openlog, function, "openlog", 0, "openlog")
OCRAB_IMPORT(ocrab_libc_safe__import_syslog, function, "syslog", 0, "syslog")
OCRAB_IMPORT(ocrab_libc_safe__import_setlogmask, function, "setlogmask", 0, "setlogmask")
OCRAB_IMPORT(ocrab_libc_safe__import_closelog, function, "closelog", 0, "closelog")
OCRAB_IMPORT(ocrab_libc_safe__import_getrandom, function, "getrandom", 0, "getrandom")
OCRAB_IMPORT(ocrab_libc_safe__import_getentropy, function, "getentropy", 0, "getentropy")
OCRAB_IMPORT(ocrab_libc_safe__import_isatty, function, "isatty", 0, "isatty")
OCRAB_IMPORT(ocrab_libc_safe__import_ttyname, function, "ttyname", 0, "ttyname_r")
SAFE long lock_terminal;
OCRAB_IMPORT(ocrab_libc_safe__import_ctermid, function, "ctermid", 0, "ctermid")
SAFE safe_reader read_Termios;
OCRAB_IMPORT(ocrab_libc_safe__import_tcgetattr, function, "tcgetattr", 0, "tcgetattr")
SAFE safe_writer write_Termios;
OCRAB_IMPORT(ocrab_libc_safe__import_tcsetattr, function, "tcsetattr", 0, "tcsetattr")
OCRAB_IMPORT_VERSION(ocrab_libc_safe__import_cfgetispeed, function, "cfgetispeed", 0, "cfgetispeed", "GLIBC_2.2.5")
OCRAB_IMPORT_VERSION(ocrab_libc_safe__import_cfgetospeed, function, "cfgetospeed", 0, "cfgetospeed", "GLIBC_2.2.5")
OCRAB_IMPORT_VERSION(ocrab_libc_safe__import_cfsetispeed, function, "cfsetispeed", 0, "cfsetispeed", "GLIBC_2.2.5")
OCRAB_IMPORT_VERSION(ocrab_libc_safe__import_cfsetospeed, function, "cfsetospeed", 0, "cfsetospeed", "GLIBC_2.2.5")
OCRAB_IMPORT_VERSION(ocrab_libc_safe__import_cfsetspeed, function, "cfsetspeed", 0, "cfsetspeed", "GLIBC_2.2.5")
OCRAB_IMPORT(ocrab_libc_safe__import_cfmakeraw, function, "cfmakeraw", 0, "cfmakeraw")
OCRAB_IMPORT(ocrab_libc_safe__import_tcdrain, function, "tcdrain", 0, "tcdrain")
OCRAB_IMPORT(ocrab_libc_safe__import_tcflow, function, "tcflow", 0, "tcflow")
OCRAB_IMPORT(ocrab_libc_safe__import_tcflush, function, "tcflush", 0, "tcflush")
OCRAB_IMPORT(ocrab_libc_safe__import_tcsendbreak, function, "tcsendbreak", 0, "tcsendbreak")
OCRAB_IMPORT(ocrab_libc_safe__import_tcgetpgrp, function, "tcgetpgrp", 0, "tcgetpgrp")
OCRAB_IMPORT(ocrab_libc_safe__import_tcgetsid, function, "tcgetsid", 0, "tcgetsid")
OCRAB_IMPORT(ocrab_libc_safe__import_tcsetpgrp, function, "tcsetpgrp", 0, "tcsetpgrp")
OCRAB_IMPORT(ocrab_libc_safe__import_vhangup, function, "vhangup", 0, "vhangup")
OCRAB_IMPORT(ocrab_libc_safe__import_posix_openpt, function, "posix_openpt", 0, "posix_openpt")
OCRAB_IMPORT(ocrab_libc_safe__import_getpt, function, "getpt", 0, "getpt")
OCRAB_IMPORT(ocrab_libc_safe__import_grantpt, function, "grantpt", 0, "grantpt")
OCRAB_IMPORT(ocrab_libc_safe__import_unlockpt, function, "unlockpt", 0, "unlockpt")
OCRAB_IMPORT(ocrab_libc_safe__import_login_tty, function, "login_tty", 0, "login_tty")
OCRAB_IMPORT(ocrab_libc_safe__import_ptsname, function, "ptsname", 0, "ptsname_r")
SAFE safe_writer write_Winsize;
OCRAB_IMPORT(ocrab_libc_safe__import_openpty, function, "openpty", 0, "openpty")
OCRAB_IMPORT(ocrab_libc_safe__import_forkpty, function, "forkpty", 0, "forkpty")
OCRAB_IMPORT(ocrab_libc_safe__import_setlocale, function, "setlocale", 0, "setlocale")
OCRAB_IMPORT(ocrab_libc_safe__import_nl_langinfo, function, "nl_langinfo", 0, "nl_langinfo")
SAFE safe_reader read_Lconv;
OCRAB_IMPORT(ocrab_libc_safe__import_localeconv, function, "localeconv", 0, "localeconv")
OCRAB_IMPORT(ocrab_libc_safe__import_strcoll, function, "strcoll", 0, "strcoll")
OCRAB_IMPORT(ocrab_libc_safe__pointee_regerror, function, "regerror", 0, "regerror")
OCRAB_IMPORT(ocrab_libc_safe__import_regcomp, function, "regcomp", 0, "regcomp")
SAFE safe_reader read_Regmatch;
OCRAB_IMPORT(ocrab_libc_safe__import_regexec, function, "regexec", 0, "regexec")
OCRAB_IMPORT(ocrab_libc_safe__import_regfree, function, "regfree", 0, "regfree")
OCRAB_IMPORT(ocrab_libc_safe__import_iconv_open, function, "iconv_open", 0, "iconv_open")
OCRAB_IMPORT(ocrab_libc_safe__import_iconv_close, function, "iconv_close", 0, "iconv_close")
OCRAB_IMPORT(ocrab_libc_safe__import_iconv, function, "iconv", 0, "iconv")
OCRAB_IMPORT(ocrab_libc_safe__import_iconv_flush, function, "iconv_flush", 0, "iconv")
OCRAB_IMPORT(ocrab_libc_safe__import_time, function, "time", 0, "time")
SAFE safe_reader read_Timeval;
OCRAB_IMPORT(ocrab_libc_safe__import_gettimeofday, function, "gettimeofday", 0, "gettimeofday")
OCRAB_IMPORT(ocrab_libc_safe__import_settimeofday, function, "settimeofday", 0, "settimeofday")
OCRAB_IMPORT(ocrab_libc_safe__import_clock_getres, function, "clock_getres", 0, "clock_getres")
OCRAB_IMPORT(ocrab_libc_safe__import_clock_settime, function, "clock_settime", 0, "clock_settime")
OCRAB_IMPORT(ocrab_libc_safe__import_clock_getcpuclockid, function, "clock_getcpuclockid", 0, "clock_getcpuclockid")
OCRAB_IMPORT(ocrab_libc_safe__import_adjtime, function, "adjtime", 0, "adjtime")
SAFE safe_writer write_Timex;
SAFE safe_reader read_Timex;
OCRAB_IMPORT(ocrab_libc_safe__import_adjtimex, function, "adjtimex", 0, "adjtimex")
OCRAB_IMPORT(ocrab_libc_safe__import_ntp_adjtime, function, "ntp_adjtime", 0, "ntp_adjtime")
OCRAB_IMPORT(ocrab_libc_safe__import_clock_adjtime, function, "clock_adjtime", 0, "clock_adjtime")
SAFE safe_reader read_Ntptimeval;
OCRAB_IMPORT(ocrab_libc_safe__import_ntp_gettime, function, "ntp_gettime", 0, "ntp_gettimex")
OCRAB_IMPORT(ocrab_libc_safe__import_tzset, function, "tzset", 0, "tzset")
SAFE safe_reader read_Tm;
OCRAB_IMPORT(ocrab_libc_safe__import_gmtime, function, "gmtime", 0, "gmtime_r")
OCRAB_IMPORT(ocrab_libc_safe__import_localtime, function, "localtime", 0, "localtime_r")
SAFE safe_writer write_Tm;
OCRAB_IMPORT(ocrab_libc_safe__import_mktime, function, "mktime", 0, "mktime")
OCRAB_IMPORT(ocrab_libc_safe__import_timegm, function, "timegm", 0, "timegm")
OCRAB_IMPORT(ocrab_libc_safe__import_difftime, function, "difftime", 0, "difftime")
OCRAB_IMPORT(ocrab_libc_safe__import_strftime, function, "strftime", 0, "strftime")
OCRAB_IMPORT(ocrab_libc_safe__import_strptime, function, "strptime", 0, "strptime")
OCRAB_IMPORT(ocrab_libc_safe__import_sleep, function, "sleep", 0, "sleep")
OCRAB_IMPORT(ocrab_libc_safe__import_usleep, function, "usleep", 0, "usleep")
OCRAB_IMPORT(ocrab_libc_safe__import_nanosleep, function, "nanosleep", 0, "nanosleep")
OCRAB_IMPORT(ocrab_libc_safe__import_nanosleep_left, function, "nanosleep_left", 0, "nanosleep")
OCRAB_IMPORT(ocrab_libc_safe__import_clock_nanosleep, function, "clock_nanosleep", 0, "clock_nanosleep")
OCRAB_IMPORT(ocrab_libc_safe__import_alarm, function, "alarm", 0, "alarm")
SAFE safe_reader read_Itimerval;
OCRAB_IMPORT(ocrab_libc_safe__import_getitimer, function, "getitimer", 0, "getitimer")
SAFE safe_writer write_Itimerval;
OCRAB_IMPORT(ocrab_libc_safe__import_setitimer, function, "setitimer", 0, "setitimer")
OCRAB_IMPORT(ocrab_libc_safe__import_timer_create, function, "timer_create", 0, "timer_create")
OCRAB_IMPORT(ocrab_libc_safe__import_timer_delete, function, "timer_delete", 0, "timer_delete")
OCRAB_IMPORT(ocrab_libc_safe__import_timer_getoverrun, function, "timer_getoverrun", 0, "timer_getoverrun")
SAFE safe_reader read_Itimerspec;
OCRAB_IMPORT(ocrab_libc_safe__import_timer_gettime, function, "timer_gettime", 0, "timer_gettime")
SAFE safe_writer write_Itimerspec;
OCRAB_IMPORT(ocrab_libc_safe__import_timer_settime, function, "timer_settime", 0, "timer_settime")
OCRAB_IMPORT(ocrab_libc_safe__import_timerfd_create, function, "timerfd_create", 0, "timerfd_create")
OCRAB_IMPORT(ocrab_libc_safe__import_timerfd_gettime, function, "timerfd_gettime", 0, "timerfd_gettime")
OCRAB_IMPORT(ocrab_libc_safe__import_timerfd_settime, function, "timerfd_settime", 0, "timerfd_settime")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_FIOQSIZE, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_FICLONE, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_FICLONERANGE, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_FS_IOC_GETFLAGS, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_FS_IOC_SETFLAGS, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_BLKSSZGET, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_fsconfig_Fsconfig_FSCONFIG_SET_FLAG, function, "fsconfig", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_fsconfig_Fsconfig_FSCONFIG_SET_STRING, function, "fsconfig", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_fsconfig_Fsconfig_FSCONFIG_SET_BINARY, function, "fsconfig", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_fsconfig_Fsconfig_FSCONFIG_SET_PATH, function, "fsconfig", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_fsconfig_Fsconfig_FSCONFIG_SET_FD, function, "fsconfig", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_fsconfig_Fsconfig_FSCONFIG_CMD_CREATE, function, "fsconfig", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_DUPFD, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_GETFD, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_SETFD, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_GETFL, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_SETFL, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_GETOWN, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_SETOWN, function, "fcntl", 0, "fcntl")
SAFE safe_writer write_Flock;
SAFE safe_reader read_Flock;
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_GETLK, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_SETLK, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_OFD_GETLK, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_OFD_SETLK, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_GETLEASE, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_SETLEASE, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_GETPIPE_SZ, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_SETPIPE_SZ, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_GET_SEALS, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_fcntl_Fcntl_F_ADD_SEALS, function, "fcntl", 0, "fcntl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_FIONREAD, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_FIONBIO, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_FIOCLEX, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_futex_Futex_FUTEX_WAIT, function, "futex", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_futex_Futex_FUTEX_WAKE, function, "futex", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_futex_Futex_FUTEX_WAIT_BITSET, function, "futex", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_futex_Futex_FUTEX_WAKE_BITSET, function, "futex", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_futex_Futex_FUTEX_CMP_REQUEUE, function, "futex", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_futex_Futex_FUTEX_LOCK_PI, function, "futex", 0, "syscall")
OCRAB_IMPORT(ocrab_libc_safe__import_futex_Futex_FUTEX_TRYLOCK_PI, function, "futex", 0, "syscall")
SAFE safe_reader read_Msqid_ds;
OCRAB_IMPORT(ocrab_libc_safe__import_msgctl_Msgctl_IPC_STAT, function, "msgctl", 0, "msgctl")
SAFE safe_writer write_Msqid_ds;
OCRAB_IMPORT(ocrab_libc_safe__import_msgctl_Msgctl_IPC_SET, function, "msgctl", 0, "msgctl")
OCRAB_IMPORT(ocrab_libc_safe__import_msgctl_Msgctl_IPC_RMID, function, "msgctl", 0, "msgctl")
SAFE safe_reader read_Semid_ds;
OCRAB_IMPORT(ocrab_libc_safe__import_semctl_Semctl_IPC_STAT, function, "semctl", 0, "semctl")
SAFE safe_writer write_Semid_ds;
OCRAB_IMPORT(ocrab_libc_safe__import_semctl_Semctl_IPC_SET, function, "semctl", 0, "semctl")
OCRAB_IMPORT(ocrab_libc_safe__import_semctl_Semctl_IPC_RMID, function, "semctl", 0, "semctl")
OCRAB_IMPORT(ocrab_libc_safe__import_semctl_Semctl_GETVAL, function, "semctl", 0, "semctl")
OCRAB_IMPORT(ocrab_libc_safe__import_semctl_Semctl_SETVAL, function, "semctl", 0, "semctl")
SAFE safe_reader read_Shmid_ds;
OCRAB_IMPORT(ocrab_libc_safe__import_shmctl_Shmctl_IPC_STAT, function, "shmctl", 0, "shmctl")
SAFE safe_writer write_Shmid_ds;
OCRAB_IMPORT(ocrab_libc_safe__import_shmctl_Shmctl_IPC_SET, function, "shmctl", 0, "shmctl")
OCRAB_IMPORT(ocrab_libc_safe__import_shmctl_Shmctl_IPC_RMID, function, "shmctl", 0, "shmctl")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_PASSCRED, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_PASSCRED, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_MARK, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_MARK, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_DETACH_FILTER, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_DETACH_FILTER, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ATTACH_BPF, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ATTACH_BPF, function, "setsockopt", 0, "setsockopt")
SAFE safe_reader read_Sock_fprog;
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF, function, "getsockopt", 0, "getsockopt")
SAFE safe_writer write_Sock_fprog;
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_COOKIE, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_COOKIE, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_BINDTODEVICE, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_BINDTODEVICE, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_PEERSEC, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_PEERSEC, function, "setsockopt", 0, "setsockopt")
SAFE safe_reader read_Ucred;
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_PEERCRED, function, "getsockopt", 0, "getsockopt")
SAFE safe_writer write_Ucred;
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_PEERCRED, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_TIMESTAMPING, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_TIMESTAMPING, function, "setsockopt", 0, "setsockopt")
SAFE safe_reader read_Sock_txtime;
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_TXTIME, function, "getsockopt", 0, "getsockopt")
SAFE safe_writer write_Sock_txtime;
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_TXTIME, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_QUICKACK, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_QUICKACK, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_USER_TIMEOUT, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_USER_TIMEOUT, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_ULP, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_ULP, function, "setsockopt", 0, "setsockopt")
SAFE safe_reader read_Tcp_info;
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_INFO, function, "getsockopt", 0, "getsockopt")
SAFE safe_writer write_Tcp_info;
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_INFO, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_UDP_CORK, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_UDP_CORK, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_UDP_SEGMENT, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_UDP_SEGMENT, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IP_FREEBIND, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IP_FREEBIND, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MTU, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MTU, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MTU_DISCOVER, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MTU_DISCOVER, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ORIGINAL_DST, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ORIGINAL_DST, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_FREEBIND, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_FREEBIND, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_MTU, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_MTU, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_MTU_DISCOVER, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_MTU_DISCOVER, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IP6T_SO_ORIGINAL_DST, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IP6T_SO_ORIGINAL_DST, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_NETLINK_PKTINFO, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_NETLINK_PKTINFO, function, "setsockopt", 0, "setsockopt")
SAFE safe_reader read_Packet_mreq;
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_PACKET_ADD_MEMBERSHIP, function, "getsockopt", 0, "getsockopt")
SAFE safe_writer write_Packet_mreq;
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_PACKET_ADD_MEMBERSHIP, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_PACKET_AUXDATA, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_PACKET_AUXDATA, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_TLS_TX, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_TLS_TX, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_ALG_SET_KEY, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_ALG_SET_KEY, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFINDEX, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFNAME, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCSIFNAME, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFHWADDR, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCSIFHWADDR, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFTXQLEN, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCSIFTXQLEN, function, "ioctl", 0, "ioctl")
SAFE safe_reader read_Ifreq;
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFCONF, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCOUTQNSD, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGSKNS, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFADDR, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCSIFADDR, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFFLAGS, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCSIFFLAGS, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFMTU, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_SIOCSIFMTU, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ACCEPTCONN, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ACCEPTCONN, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_RCVBUF, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_RCVBUF, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_RCVTIMEO, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_RCVTIMEO, function, "setsockopt", 0, "setsockopt")
SAFE safe_reader read_Linger;
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_LINGER, function, "getsockopt", 0, "getsockopt")
SAFE safe_writer write_Linger;
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_LINGER, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ERROR, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ERROR, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_TYPE, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_TYPE, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_SO_DOMAIN, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_SO_DOMAIN, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_NODELAY, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_NODELAY, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_MAXSEG, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_MAXSEG, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_CONGESTION, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_CONGESTION, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IP_TOS, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IP_TOS, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IP_HDRINCL, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IP_HDRINCL, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MULTICAST_TTL, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MULTICAST_TTL, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MULTICAST_LOOP, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MULTICAST_LOOP, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MULTICAST_IF, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MULTICAST_IF, function, "setsockopt", 0, "setsockopt")
SAFE safe_reader read_Ip_mreq;
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IP_ADD_MEMBERSHIP, function, "getsockopt", 0, "getsockopt")
SAFE safe_writer write_Ip_mreq;
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IP_ADD_MEMBERSHIP, function, "setsockopt", 0, "setsockopt")
SAFE safe_reader read_Ip_mreq_source;
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP, function, "getsockopt", 0, "getsockopt")
SAFE safe_writer write_Ip_mreq_source;
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_V6ONLY, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_V6ONLY, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_UNICAST_HOPS, function, "getsockopt", 0, "getsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_UNICAST_HOPS, function, "setsockopt", 0, "setsockopt")
SAFE safe_reader read_Ipv6_mreq;
OCRAB_IMPORT(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_JOIN_GROUP, function, "getsockopt", 0, "getsockopt")
SAFE safe_writer write_Ipv6_mreq;
OCRAB_IMPORT(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_JOIN_GROUP, function, "setsockopt", 0, "setsockopt")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_GET_DUMPABLE, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_SET_DUMPABLE, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_GET_CHILD_SUBREAPER, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_GET_NAME, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_SET_NAME, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_GET_PDEATHSIG, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_SET_PDEATHSIG, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_GET_TIMERSLACK, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_SET_TIMERSLACK, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_MCE_KILL_GET, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_MCE_KILL, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_GET_SECUREBITS, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_SET_SECUREBITS, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_GET_MDWE, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_SET_MDWE, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_CAPBSET_READ, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_CAPBSET_DROP, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_GET_SECCOMP, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_SET_PTRACER, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_SET_VMA, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_prctl_Prctl_PR_TASK_PERF_EVENTS_DISABLE, function, "prctl", 0, "prctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_NS_GET_USERNS, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_NS_GET_NSTYPE, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_NS_GET_OWNER_UID, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_klogctl_Klog_SYSLOG_ACTION_READ, function, "klogctl", 0, "klogctl")
OCRAB_IMPORT(ocrab_libc_safe__import_klogctl_Klog_SYSLOG_ACTION_CLEAR, function, "klogctl", 0, "klogctl")
OCRAB_IMPORT(ocrab_libc_safe__import_klogctl_Klog_SYSLOG_ACTION_CONSOLE_LEVEL, function, "klogctl", 0, "klogctl")
OCRAB_IMPORT(ocrab_libc_safe__import_klogctl_Klog_SYSLOG_ACTION_SIZE_UNREAD, function, "klogctl", 0, "klogctl")
SAFE safe_reader read_Winsize;
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCGWINSZ, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCSWINSZ, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCSCTTY, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCNOTTY, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCGPGRP, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCSPGRP, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCPKT, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCMGET, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCMSET, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCGPTN, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCGEXCL, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCSPTLCK, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__import_ioctl_Ioctl_TIOCGPTPEER, function, "ioctl", 0, "ioctl")
OCRAB_IMPORT(ocrab_libc_safe__pointee_timer_delete, function, "timer_delete", 0, "timer_delete")
OCRAB_IMPORT(ocrab_libc_safe__pointee_iconv_close, function, "iconv_close", 0, "iconv_close")
OCRAB_IMPORT(ocrab_libc_safe__pointee_regfree, function, "regfree", 0, "regfree")
OCRAB_IMPORT(ocrab_libc_safe__pointee_posix_spawnattr_destroy, function, "posix_spawnattr_destroy", 0, "posix_spawnattr_destroy")
OCRAB_IMPORT(ocrab_libc_safe__pointee_posix_spawn_file_actions_destroy, function, "posix_spawn_file_actions_destroy", 0, "posix_spawn_file_actions_destroy")
SAFE safe_reader read_Iovec;
SAFE safe_writer write_Iovec;
SAFE safe_reader read_Sock_filter;
OCRAB_IMPORT(ocrab_libc_safe__pointee_sem_close, function, "sem_close", 0, "sem_close")
OCRAB_IMPORT(ocrab_libc_safe__pointee_mq_close, function, "mq_close", 0, "mq_close")
SAFE safe_reader read_Ipc_perm;
SAFE safe_writer write_Ipc_perm;
OCRAB_IMPORT(ocrab_libc_safe__pointee_closedir, function, "closedir", 0, "closedir")
OCRAB_IMPORT(ocrab_libc_safe__pointee_endmntent, function, "endmntent", 0, "endmntent")
SAFE safe_reader read_Statx_timestamp;
SAFE void close_dcbcb06cf01a(uint64_t word) {
  int32_t (*function)(void *) = safe_look_up(&ocrab_libc_safe__pointee_timer_delete);
  if (function) function((void *) (intptr_t) word);
}
SAFE const struct safe_kind kind_Timer = {"Timer", NULL, 1, close_dcbcb06cf01a};
SAFE void close_891e134d7f99(uint64_t word) {
  int32_t (*function)(void *) = safe_look_up(&ocrab_libc_safe__pointee_iconv_close);
  if (function) function((void *) (intptr_t) word);
}
SAFE const struct safe_kind kind_Iconv = {"Iconv", NULL, 0, close_891e134d7f99};
SAFE void close_ff5ed1a38604(uint64_t word) {
  void (*function)(void *) = safe_look_up(&ocrab_libc_safe__pointee_regfree);
  if (function) function((void *) (intptr_t) word);
}
SAFE const struct safe_kind kind_Regex = {"Regex", NULL, 0, close_ff5ed1a38604};
SAFE void close_bad48dcc3b7d(uint64_t word) {
  int32_t (*function)(void *) = safe_look_up(&ocrab_libc_safe__pointee_posix_spawnattr_destroy);
  if (function) function((void *) (intptr_t) word);
}
SAFE const struct safe_kind kind_Posix_spawnattr = {"Posix_spawnattr", NULL, 0, close_bad48dcc3b7d};
SAFE void close_92958f290671(uint64_t word) {
  int32_t (*function)(void *) = safe_look_up(&ocrab_libc_safe__pointee_posix_spawn_file_actions_destroy);
  if (function) function((void *) (intptr_t) word);
}
SAFE const struct safe_kind kind_Posix_spawn_file_actions = {"Posix_spawn_file_actions", NULL, 0, close_92958f290671};
SAFE void close_fe4a97e57ace(uint64_t word) {
  int32_t (*function)(void *) = safe_look_up(&ocrab_libc_safe__pointee_sem_close);
  if (function) function((void *) (intptr_t) word);
}
SAFE const struct safe_kind kind_Sem = {"Sem", NULL, 1, close_fe4a97e57ace};
SAFE void close_933f0ba6ce62(uint64_t word) {
  int32_t (*function)(int32_t) = safe_look_up(&ocrab_libc_safe__pointee_mq_close);
  if (function) function((int32_t) word);
}
SAFE const struct safe_kind kind_Mq = {"Mq", NULL, 1, close_933f0ba6ce62};
SAFE void close_08312f2c795d(uint64_t word) {
  int32_t (*function)(void *) = safe_look_up(&ocrab_libc_safe__pointee_closedir);
  if (function) function((void *) (intptr_t) word);
}
SAFE const struct safe_kind kind_Dir = {"Dir", NULL, 0, close_08312f2c795d};
SAFE void close_a91cae7c8436(uint64_t word) {
  int32_t (*function)(void *) = safe_look_up(&ocrab_libc_safe__pointee_endmntent);
  if (function) function((void *) (intptr_t) word);
}
SAFE const struct safe_kind kind_Mount_table = {"Mount_table", NULL, 0, close_a91cae7c8436};
SAFE void write_f77f286ce155(struct safe_frame *f, void *place, value v) {
  safe_store_data(f, place, 128, v);
}
SAFE void write_f81da6a71f3f(struct safe_frame *f, void *place, value v) {
  safe_store_data(f, place, 136, v);
}
SAFE void write_5826b2192724(struct safe_frame *f, void *place, value v) {
  safe_store_elements(f, place, 2, v, SAFE_BLOCK, 16, write_Timeval);
}
SAFE void write_f835f541d1ac(struct safe_frame *f, void *place, value v) {
  safe_store_elements(f, place, 2, v, SAFE_BLOCK, 16, write_Timespec);
}
SAFE value read_645868048238(struct safe_frame *f, const void *place) {
  return safe_read_text(f, SAFE_AT(void *, place, 0), SIZE_MAX);
}
SAFE value read_33f122df4bfb(struct safe_frame *f, const void *place) {
  return Val_long(SAFE_AT(int32_t, place, 0));
}
SAFE void write_1525eacf0929(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int64_t, place, 0) = Int64_val(v);
}
SAFE void write_a5b98e1f5db7(struct safe_frame *f, void *place, value v) {
  safe_store_elements(f, place, 2, v, SAFE_BLOCK, 12, write_Capability_words);
}
SAFE void write_dba65c0d1ae1(struct safe_frame *f, void *place, value v) {
  SAFE_AT(void *, place, 0) = safe_text(f, v, NULL);
}
SAFE value read_961495585952(struct safe_frame *f, const void *place) {
  return safe_int(f, (intnat) SAFE_AT(uint32_t, place, 0));
}
SAFE void write_e1eba070a21b(struct safe_frame *f, void *place, value v) {
  SAFE_AT(uint32_t, place, 0) = safe_fit(f, Long_val(v), SAFE_LEAST_UINT32, 4294967295);
}
SAFE value read_fcdd7df5006b(struct safe_frame *f, const void *place) {
  return caml_copy_double(SAFE_AT(double, place, 0));
}
SAFE void write_9c33a38a4600(struct safe_frame *f, void *place, value v) {
  SAFE_AT(uint32_t, place, 0) = safe_fit(f, Safe_bits_val(v), -2147483648, 4294967295);
}
SAFE void write_4c7836f4796e(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int32_t, place, 0) = Bool_val(v);
}
SAFE void write_1aa6af86a837(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int32_t, place, 0) = safe_fit(f, Long_val(v), -2147483648, 2147483647);
}
SAFE void write_0b2618348de0(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int32_t, place, 0) = Long_val(v);
}
SAFE void write_e9a336ac2703(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int32_t, place, 0) = safe_fit(f, Safe_bits_val(v), -2147483648, 4294967295);
}
SAFE void write_a12e6042088a(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int32_t, place, 0) = safe_errno(f, v);
}
SAFE value read_30f49cb69f2b(struct safe_frame *f, const void *place) {
  return caml_copy_int64(SAFE_AT(uint64_t, place, 0));
}
SAFE value read_Ntptimeval(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(3, 3);
  Field(record, 0) = safe_young_int64(&young, SAFE_AT(int64_t, place, 0));
  Field(record, 1) = safe_young_int64(&young, SAFE_AT(int64_t, place, 16));
  Field(record, 2) = safe_young_int64(&young, SAFE_AT(int64_t, place, 24));
  return record;
}
SAFE value read_Timex(struct safe_frame *f, const void *place) {
  SAFE_RECORD(20);
  safe_set(&record, 0, safe_bits((uint32_t) SAFE_AT(uint32_t, place, 0)));
  safe_set(&record, 1, caml_copy_int64(SAFE_AT(int64_t, place, 8)));
  safe_set(&record, 2, caml_copy_int64(SAFE_AT(int64_t, place, 16)));
  safe_set(&record, 3, caml_copy_int64(SAFE_AT(int64_t, place, 24)));
  safe_set(&record, 4, caml_copy_int64(SAFE_AT(int64_t, place, 32)));
  safe_set(&record, 5, safe_bits((uint32_t) SAFE_AT(int32_t, place, 40)));
  safe_set(&record, 6, caml_copy_int64(SAFE_AT(int64_t, place, 48)));
  safe_set(&record, 7, caml_copy_int64(SAFE_AT(int64_t, place, 56)));
  safe_set(&record, 8, caml_copy_int64(SAFE_AT(int64_t, place, 64)));
  safe_set(&record, 9, read_Timeval(f, (char *) place + 72));
  safe_set(&record, 10, caml_copy_int64(SAFE_AT(int64_t, place, 88)));
  safe_set(&record, 11, caml_copy_int64(SAFE_AT(int64_t, place, 96)));
  safe_set(&record, 12, caml_copy_int64(SAFE_AT(int64_t, place, 104)));
  safe_set(&record, 13, safe_int(f, (intnat) SAFE_AT(int32_t, place, 112)));
  safe_set(&record, 14, caml_copy_int64(SAFE_AT(int64_t, place, 120)));
  safe_set(&record, 15, caml_copy_int64(SAFE_AT(int64_t, place, 128)));
  safe_set(&record, 16, caml_copy_int64(SAFE_AT(int64_t, place, 136)));
  safe_set(&record, 17, caml_copy_int64(SAFE_AT(int64_t, place, 144)));
  safe_set(&record, 18, caml_copy_int64(SAFE_AT(int64_t, place, 152)));
  safe_set(&record, 19, safe_int(f, (intnat) SAFE_AT(int32_t, place, 160)));
  CAMLreturn(record);
}
SAFE void write_Timex(struct safe_frame *f, void *place, value v) {
  SAFE_AT(uint32_t, place, 0) = safe_fit(f, Safe_bits_val(Field(v, 0)), -2147483648, 4294967295);
  SAFE_AT(int64_t, place, 8) = Int64_val(Field(v, 1));
  SAFE_AT(int64_t, place, 16) = Int64_val(Field(v, 2));
  SAFE_AT(int64_t, place, 24) = Int64_val(Field(v, 3));
  SAFE_AT(int64_t, place, 32) = Int64_val(Field(v, 4));
  SAFE_AT(int32_t, place, 40) = safe_fit(f, Safe_bits_val(Field(v, 5)), -2147483648, 4294967295);
  SAFE_AT(int64_t, place, 48) = Int64_val(Field(v, 6));
  SAFE_AT(int64_t, place, 56) = Int64_val(Field(v, 7));
  SAFE_AT(int64_t, place, 64) = Int64_val(Field(v, 8));
  write_Timeval(f, (char *) place + 72, Field(v, 9));
  SAFE_AT(int64_t, place, 88) = Int64_val(Field(v, 10));
  SAFE_AT(int64_t, place, 96) = Int64_val(Field(v, 11));
  SAFE_AT(int64_t, place, 104) = Int64_val(Field(v, 12));
  SAFE_AT(int32_t, place, 112) = safe_fit(f, Long_val(Field(v, 13)), -2147483648, 2147483647);
  SAFE_AT(int64_t, place, 120) = Int64_val(Field(v, 14));
  SAFE_AT(int64_t, place, 128) = Int64_val(Field(v, 15));
  SAFE_AT(int64_t, place, 136) = Int64_val(Field(v, 16));
  SAFE_AT(int64_t, place, 144) = Int64_val(Field(v, 17));
  SAFE_AT(int64_t, place, 152) = Int64_val(Field(v, 18));
  SAFE_AT(int32_t, place, 160) = safe_fit(f, Long_val(Field(v, 19)), -2147483648, 2147483647);
}
SAFE value read_Itimerspec(struct safe_frame *f, const void *place) {
  SAFE_RECORD(2);
  safe_set(&record, 0, read_Timespec(f, place));
  safe_set(&record, 1, read_Timespec(f, (char *) place + 16));
  CAMLreturn(record);
}
SAFE void write_Itimerspec(struct safe_frame *f, void *place, value v) {
  write_Timespec(f, place, Field(v, 0));
  write_Timespec(f, (char *) place + 16, Field(v, 1));
}
SAFE value read_Itimerval(struct safe_frame *f, const void *place) {
  SAFE_RECORD(2);
  safe_set(&record, 0, read_Timeval(f, place));
  safe_set(&record, 1, read_Timeval(f, (char *) place + 16));
  CAMLreturn(record);
}
SAFE void write_Itimerval(struct safe_frame *f, void *place, value v) {
  write_Timeval(f, place, Field(v, 0));
  write_Timeval(f, (char *) place + 16, Field(v, 1));
}
SAFE value read_Tm(struct safe_frame *f, const void *place) {
  SAFE_RECORD(11);
  safe_set(&record, 0, safe_int(f, (intnat) SAFE_AT(int32_t, place, 0)));
  safe_set(&record, 1, safe_int(f, (intnat) SAFE_AT(int32_t, place, 4)));
  safe_set(&record, 2, safe_int(f, (intnat) SAFE_AT(int32_t, place, 8)));
  safe_set(&record, 3, safe_int(f, (intnat) SAFE_AT(int32_t, place, 12)));
  safe_set(&record, 4, safe_int(f, (intnat) SAFE_AT(int32_t, place, 16)));
  safe_set(&record, 5, safe_int(f, (intnat) SAFE_AT(int32_t, place, 20)));
  safe_set(&record, 6, safe_int(f, (intnat) SAFE_AT(int32_t, place, 24)));
  safe_set(&record, 7, safe_int(f, (intnat) SAFE_AT(int32_t, place, 28)));
  safe_set(&record, 8, safe_int(f, (intnat) SAFE_AT(int32_t, place, 32)));
  safe_set(&record, 9, safe_int(f, SAFE_AT(int64_t, place, 40)));
  safe_set(&record, 10, SAFE_AT(void *, place, 48) == NULL ? Val_unit : safe_some(safe_read_text(f, SAFE_AT(void *, place, 48), SIZE_MAX)));
  CAMLreturn(record);
}
SAFE void write_Tm(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int32_t, place, 0) = safe_fit(f, Long_val(Field(v, 0)), -2147483648, 2147483647);
  SAFE_AT(int32_t, place, 4) = safe_fit(f, Long_val(Field(v, 1)), -2147483648, 2147483647);
  SAFE_AT(int32_t, place, 8) = safe_fit(f, Long_val(Field(v, 2)), -2147483648, 2147483647);
  SAFE_AT(int32_t, place, 12) = safe_fit(f, Long_val(Field(v, 3)), -2147483648, 2147483647);
  SAFE_AT(int32_t, place, 16) = safe_fit(f, Long_val(Field(v, 4)), -2147483648, 2147483647);
  SAFE_AT(int32_t, place, 20) = safe_fit(f, Long_val(Field(v, 5)), -2147483648, 2147483647);
  SAFE_AT(int32_t, place, 24) = safe_fit(f, Long_val(Field(v, 6)), -2147483648, 2147483647);
  SAFE_AT(int32_t, place, 28) = safe_fit(f, Long_val(Field(v, 7)), -2147483648, 2147483647);
  SAFE_AT(int32_t, place, 32) = safe_fit(f, Long_val(Field(v, 8)), -2147483648, 2147483647);
  SAFE_AT(int64_t, place, 40) = Long_val(Field(v, 9));
  SAFE_AT(void *, place, 48) = Is_block(Field(v, 10)) ? safe_text(f, Field(Field(v, 10), 0), NULL) : NULL;
}
SAFE value read_Lconv(struct safe_frame *f, const void *place) {
  SAFE_RECORD(24);
  safe_set(&record, 0, safe_read_text(f, SAFE_AT(void *, place, 0), SIZE_MAX));
  safe_set(&record, 1, safe_read_text(f, SAFE_AT(void *, place, 8), SIZE_MAX));
  safe_set(&record, 2, safe_read_text(f, SAFE_AT(void *, place, 16), SIZE_MAX));
  safe_set(&record, 3, safe_read_text(f, SAFE_AT(void *, place, 24), SIZE_MAX));
  safe_set(&record, 4, safe_read_text(f, SAFE_AT(void *, place, 32), SIZE_MAX));
  safe_set(&record, 5, safe_read_text(f, SAFE_AT(void *, place, 40), SIZE_MAX));
  safe_set(&record, 6, safe_read_text(f, SAFE_AT(void *, place, 48), SIZE_MAX));
  safe_set(&record, 7, safe_read_text(f, SAFE_AT(void *, place, 56), SIZE_MAX));
  safe_set(&record, 8, safe_read_text(f, SAFE_AT(void *, place, 64), SIZE_MAX));
  safe_set(&record, 9, safe_read_text(f, SAFE_AT(void *, place, 72), SIZE_MAX));
  safe_set(&record, 10, Val_long(SAFE_AT(int8_t, place, 80)));
  safe_set(&record, 11, Val_long(SAFE_AT(int8_t, place, 81)));
  safe_set(&record, 12, Val_long(SAFE_AT(int8_t, place, 82)));
  safe_set(&record, 13, Val_long(SAFE_AT(int8_t, place, 83)));
  safe_set(&record, 14, Val_long(SAFE_AT(int8_t, place, 84)));
  safe_set(&record, 15, Val_long(SAFE_AT(int8_t, place, 85)));
  safe_set(&record, 16, Val_long(SAFE_AT(int8_t, place, 86)));
  safe_set(&record, 17, Val_long(SAFE_AT(int8_t, place, 87)));
  safe_set(&record, 18, Val_long(SAFE_AT(int8_t, place, 88)));
  safe_set(&record, 19, Val_long(SAFE_AT(int8_t, place, 89)));
  safe_set(&record, 20, Val_long(SAFE_AT(int8_t, place, 90)));
  safe_set(&record, 21, Val_long(SAFE_AT(int8_t, place, 91)));
  safe_set(&record, 22, Val_long(SAFE_AT(int8_t, place, 92)));
  safe_set(&record, 23, Val_long(SAFE_AT(int8_t, place, 93)));
  CAMLreturn(record);
}
SAFE value read_Regmatch(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(2, 0);
  Field(record, 0) = safe_int(f, (intnat) SAFE_AT(int32_t, place, 0));
  Field(record, 1) = safe_int(f, (intnat) SAFE_AT(int32_t, place, 4));
  return record;
}
SAFE value read_Termios(struct safe_frame *f, const void *place) {
  SAFE_RECORD(6);
  safe_set(&record, 0, safe_bits((uint32_t) SAFE_AT(uint32_t, place, 0)));
  safe_set(&record, 1, safe_bits((uint32_t) SAFE_AT(uint32_t, place, 4)));
  safe_set(&record, 2, safe_bits((uint32_t) SAFE_AT(uint32_t, place, 8)));
  safe_set(&record, 3, safe_bits((uint32_t) SAFE_AT(uint32_t, place, 12)));
  safe_set(&record, 4, safe_read_data(f, (char *) place + 17, 32));
  safe_set(&record, 5, safe_read_data(f, place, 60));
  CAMLreturn(record);
}
SAFE void write_Termios(struct safe_frame *f, void *place, value v) {
  safe_store_data(f, place, 60, Field(v, 5));
  SAFE_AT(uint32_t, place, 0) = safe_fit(f, Safe_bits_val(Field(v, 0)), -2147483648, 4294967295);
  SAFE_AT(uint32_t, place, 4) = safe_fit(f, Safe_bits_val(Field(v, 1)), -2147483648, 4294967295);
  SAFE_AT(uint32_t, place, 8) = safe_fit(f, Safe_bits_val(Field(v, 2)), -2147483648, 4294967295);
  SAFE_AT(uint32_t, place, 12) = safe_fit(f, Safe_bits_val(Field(v, 3)), -2147483648, 4294967295);
  safe_store_data(f, (char *) place + 17, 32, Field(v, 4));
}
SAFE value read_Winsize(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(4, 0);
  Field(record, 0) = Val_long(SAFE_AT(uint16_t, place, 0));
  Field(record, 1) = Val_long(SAFE_AT(uint16_t, place, 2));
  Field(record, 2) = Val_long(SAFE_AT(uint16_t, place, 4));
  Field(record, 3) = Val_long(SAFE_AT(uint16_t, place, 6));
  return record;
}
SAFE void write_Winsize(struct safe_frame *f, void *place, value v) {
  SAFE_AT(uint16_t, place, 0) = safe_fit(f, Long_val(Field(v, 0)), -1, 65535);
  SAFE_AT(uint16_t, place, 2) = safe_fit(f, Long_val(Field(v, 1)), -1, 65535);
  SAFE_AT(uint16_t, place, 4) = safe_fit(f, Long_val(Field(v, 2)), -1, 65535);
  SAFE_AT(uint16_t, place, 6) = safe_fit(f, Long_val(Field(v, 3)), -1, 65535);
}
SAFE value read_Utsname(struct safe_frame *f, const void *place) {
  SAFE_RECORD(6);
  safe_set(&record, 0, safe_read_text(f, place, 65));
  safe_set(&record, 1, safe_read_text(f, (char *) place + 65, 65));
  safe_set(&record, 2, safe_read_text(f, (char *) place + 130, 65));
  safe_set(&record, 3, safe_read_text(f, (char *) place + 195, 65));
  safe_set(&record, 4, safe_read_text(f, (char *) place + 260, 65));
  safe_set(&record, 5, safe_read_text(f, (char *) place + 325, 65));
  CAMLreturn(record);
}
SAFE value read_Sysinfo(struct safe_frame *f, const void *place) {
  SAFE_RECORD(12);
  safe_set(&record, 0, caml_copy_int64(SAFE_AT(int64_t, place, 0)));
  safe_set(&record, 1, caml_copy_int64(SAFE_AT(uint64_t, place, 32)));
  safe_set(&record, 2, caml_copy_int64(SAFE_AT(uint64_t, place, 40)));
  safe_set(&record, 3, caml_copy_int64(SAFE_AT(uint64_t, place, 48)));
  safe_set(&record, 4, caml_copy_int64(SAFE_AT(uint64_t, place, 56)));
  safe_set(&record, 5, caml_copy_int64(SAFE_AT(uint64_t, place, 64)));
  safe_set(&record, 6, caml_copy_int64(SAFE_AT(uint64_t, place, 72)));
  safe_set(&record, 7, caml_copy_int64(SAFE_AT(uint64_t, place, 88)));
  safe_set(&record, 8, caml_copy_int64(SAFE_AT(uint64_t, place, 96)));
  safe_set(&record, 9, safe_read_elements(f, (char *) place + 8, 3, SAFE_LIST, 8, read_30f49cb69f2b));
  safe_set(&record, 10, Val_long(SAFE_AT(uint16_t, place, 80)));
  safe_set(&record, 11, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 104)));
  CAMLreturn(record);
}
SAFE value read_Utmpx(struct safe_frame *f, const void *place) {
  SAFE_RECORD(8);
  safe_set(&record, 0, safe_bits(SAFE_AT(int16_t, place, 0)));
  safe_set(&record, 1, safe_int(f, (intnat) SAFE_AT(int32_t, place, 4)));
  safe_set(&record, 2, safe_read_text(f, (char *) place + 8, 32));
  safe_set(&record, 3, safe_read_data(f, (char *) place + 40, 4));
  safe_set(&record, 4, safe_read_text(f, (char *) place + 44, 32));
  safe_set(&record, 5, safe_read_text(f, (char *) place + 76, 256));
  safe_set(&record, 6, caml_copy_int64(SAFE_AT(int32_t, place, 340)));
  safe_set(&record, 7, safe_int(f, (intnat) SAFE_AT(int32_t, place, 344)));
  CAMLreturn(record);
}
SAFE void write_Utmpx(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int16_t, place, 0) = safe_fit(f, Safe_bits_val(Field(v, 0)), -32768, 65535);
  SAFE_AT(int32_t, place, 4) = safe_fit(f, Long_val(Field(v, 1)), -2147483648, 2147483647);
  safe_store_text(f, (char *) place + 8, 32, Field(v, 2));
  safe_store_data(f, (char *) place + 40, 4, Field(v, 3));
  safe_store_text(f, (char *) place + 44, 32, Field(v, 4));
  safe_store_text(f, (char *) place + 76, 256, Field(v, 5));
  SAFE_AT(int32_t, place, 340) = safe_fit(f, Int64_val(Field(v, 6)), -2147483648, 2147483647);
  SAFE_AT(int32_t, place, 344) = safe_fit(f, Long_val(Field(v, 7)), -2147483648, 2147483647);
}
SAFE value read_Spwd(struct safe_frame *f, const void *place) {
  SAFE_RECORD(8);
  safe_set(&record, 0, safe_read_text(f, SAFE_AT(void *, place, 0), SIZE_MAX));
  safe_set(&record, 1, safe_read_text(f, SAFE_AT(void *, place, 8), SIZE_MAX));
  safe_set(&record, 2, SAFE_AT(int64_t, place, 16) == (int64_t) -1 ? Val_unit : safe_some(safe_int(f, SAFE_AT(int64_t, place, 16))));
  safe_set(&record, 3, SAFE_AT(int64_t, place, 24) == (int64_t) -1 ? Val_unit : safe_some(safe_int(f, SAFE_AT(int64_t, place, 24))));
  safe_set(&record, 4, SAFE_AT(int64_t, place, 32) == (int64_t) -1 ? Val_unit : safe_some(safe_int(f, SAFE_AT(int64_t, place, 32))));
  safe_set(&record, 5, SAFE_AT(int64_t, place, 40) == (int64_t) -1 ? Val_unit : safe_some(safe_int(f, SAFE_AT(int64_t, place, 40))));
  safe_set(&record, 6, SAFE_AT(int64_t, place, 48) == (int64_t) -1 ? Val_unit : safe_some(safe_int(f, SAFE_AT(int64_t, place, 48))));
  safe_set(&record, 7, SAFE_AT(int64_t, place, 56) == (int64_t) -1 ? Val_unit : safe_some(safe_int(f, SAFE_AT(int64_t, place, 56))));
  CAMLreturn(record);
}
SAFE value read_Group(struct safe_frame *f, const void *place) {
  SAFE_RECORD(4);
  safe_set(&record, 0, safe_read_text(f, SAFE_AT(void *, place, 0), SIZE_MAX));
  safe_set(&record, 1, safe_read_text(f, SAFE_AT(void *, place, 8), SIZE_MAX));
  safe_set(&record, 2, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 16)));
  safe_set(&record, 3, safe_read_elements(f, SAFE_AT(void *, place, 24), safe_terminated(SAFE_AT(void *, place, 24), 8, 8), SAFE_LIST, 8, read_645868048238));
  CAMLreturn(record);
}
SAFE value read_Passwd(struct safe_frame *f, const void *place) {
  SAFE_RECORD(7);
  safe_set(&record, 0, safe_read_text(f, SAFE_AT(void *, place, 0), SIZE_MAX));
  safe_set(&record, 1, safe_read_text(f, SAFE_AT(void *, place, 8), SIZE_MAX));
  safe_set(&record, 2, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 16)));
  safe_set(&record, 3, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 20)));
  safe_set(&record, 4, safe_read_text(f, SAFE_AT(void *, place, 24), SIZE_MAX));
  safe_set(&record, 5, safe_read_text(f, SAFE_AT(void *, place, 32), SIZE_MAX));
  safe_set(&record, 6, safe_read_text(f, SAFE_AT(void *, place, 40), SIZE_MAX));
  CAMLreturn(record);
}
SAFE void write_Remote_iovec(struct safe_frame *f, void *place, value v) {
  SAFE_AT(uintptr_t, place, 0) = Int64_val(Field(v, 0));
  SAFE_AT(uintptr_t, place, 8) = safe_fit(f, Long_val(Field(v, 1)), -1, 9223372036854775807);
}
SAFE value read_Signalfd_siginfo(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(14, 5);
  Field(record, 0) = safe_young_bits(&young, SAFE_AT(uint32_t, place, 0));
  Field(record, 1) = safe_int(f, (intnat) SAFE_AT(int32_t, place, 4));
  Field(record, 2) = safe_int(f, (intnat) SAFE_AT(int32_t, place, 8));
  Field(record, 3) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 12));
  Field(record, 4) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 16));
  Field(record, 5) = safe_int(f, (intnat) SAFE_AT(int32_t, place, 20));
  Field(record, 6) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 24));
  Field(record, 7) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 28));
  Field(record, 8) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 32));
  Field(record, 9) = safe_int(f, (intnat) SAFE_AT(int32_t, place, 40));
  Field(record, 10) = safe_young_int64(&young, SAFE_AT(int32_t, place, 44));
  Field(record, 11) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 48));
  Field(record, 12) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 56));
  Field(record, 13) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 64));
  return record;
}
SAFE value read_Sched_param(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(1, 0);
  Field(record, 0) = safe_int(f, (intnat) SAFE_AT(int32_t, place, 0));
  return record;
}
SAFE void write_Sched_param(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int32_t, place, 0) = safe_fit(f, Long_val(Field(v, 0)), -2147483648, 2147483647);
}
SAFE value read_Tms(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(4, 4);
  Field(record, 0) = safe_young_int64(&young, SAFE_AT(int64_t, place, 0));
  Field(record, 1) = safe_young_int64(&young, SAFE_AT(int64_t, place, 8));
  Field(record, 2) = safe_young_int64(&young, SAFE_AT(int64_t, place, 16));
  Field(record, 3) = safe_young_int64(&young, SAFE_AT(int64_t, place, 24));
  return record;
}
SAFE value read_Rusage(struct safe_frame *f, const void *place) {
  SAFE_RECORD(16);
  safe_set(&record, 0, read_Timeval(f, place));
  safe_set(&record, 1, read_Timeval(f, (char *) place + 16));
  safe_set(&record, 2, caml_copy_int64(SAFE_AT(int64_t, place, 32)));
  safe_set(&record, 3, caml_copy_int64(SAFE_AT(int64_t, place, 40)));
  safe_set(&record, 4, caml_copy_int64(SAFE_AT(int64_t, place, 48)));
  safe_set(&record, 5, caml_copy_int64(SAFE_AT(int64_t, place, 56)));
  safe_set(&record, 6, caml_copy_int64(SAFE_AT(int64_t, place, 64)));
  safe_set(&record, 7, caml_copy_int64(SAFE_AT(int64_t, place, 72)));
  safe_set(&record, 8, caml_copy_int64(SAFE_AT(int64_t, place, 80)));
  safe_set(&record, 9, caml_copy_int64(SAFE_AT(int64_t, place, 88)));
  safe_set(&record, 10, caml_copy_int64(SAFE_AT(int64_t, place, 96)));
  safe_set(&record, 11, caml_copy_int64(SAFE_AT(int64_t, place, 104)));
  safe_set(&record, 12, caml_copy_int64(SAFE_AT(int64_t, place, 112)));
  safe_set(&record, 13, caml_copy_int64(SAFE_AT(int64_t, place, 120)));
  safe_set(&record, 14, caml_copy_int64(SAFE_AT(int64_t, place, 128)));
  safe_set(&record, 15, caml_copy_int64(SAFE_AT(int64_t, place, 136)));
  CAMLreturn(record);
}
SAFE value read_Rlimit(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(2, 2);
  Field(record, 0) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 0));
  Field(record, 1) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 8));
  return record;
}
SAFE void write_Rlimit(struct safe_frame *f, void *place, value v) {
  SAFE_AT(uint64_t, place, 0) = Int64_val(Field(v, 0));
  SAFE_AT(uint64_t, place, 8) = Int64_val(Field(v, 1));
}
SAFE value read_Capability_words(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(3, 3);
  Field(record, 0) = safe_young_int64(&young, SAFE_AT(uint32_t, place, 0));
  Field(record, 1) = safe_young_int64(&young, SAFE_AT(uint32_t, place, 4));
  Field(record, 2) = safe_young_int64(&young, SAFE_AT(uint32_t, place, 8));
  return record;
}
SAFE void write_Capability_words(struct safe_frame *f, void *place, value v) {
  SAFE_AT(uint32_t, place, 0) = safe_fit(f, Int64_val(Field(v, 0)), -1, 4294967295);
  SAFE_AT(uint32_t, place, 4) = safe_fit(f, Int64_val(Field(v, 1)), -1, 4294967295);
  SAFE_AT(uint32_t, place, 8) = safe_fit(f, Int64_val(Field(v, 2)), -1, 4294967295);
}
SAFE value read_Mmsghdr(struct safe_frame *f, const void *place) {
  SAFE_RECORD(5);
  safe_set(&record, 0, SAFE_AT(void *, place, 0) == NULL ? Val_unit : safe_some(safe_read_data(f, SAFE_AT(void *, place, 0), safe_count(safe_count(SAFE_AT(uint32_t, place, 8), 1, SIZE_MAX), 1, 128))));
  safe_set(&record, 1, safe_read_elements(f, SAFE_AT(void *, place, 16), safe_count(SAFE_AT(uintptr_t, place, 24), 1, SIZE_MAX), SAFE_BLOCK, 16, read_Iovec));
  safe_set(&record, 2, SAFE_AT(void *, place, 32) == NULL ? Val_unit : safe_some(safe_read_data(f, SAFE_AT(void *, place, 32), safe_count(SAFE_AT(uintptr_t, place, 40), 1, SIZE_MAX))));
  safe_set(&record, 3, safe_bits((uint32_t) SAFE_AT(int32_t, place, 48)));
  safe_set(&record, 4, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 56)));
  CAMLreturn(record);
}
SAFE void write_Mmsghdr(struct safe_frame *f, void *place, value v) {
  size_t n0 = 0;
  SAFE_AT(void *, place, 0) = Is_block(Field(v, 0)) ? safe_data(f, Field(Field(v, 0), 0), 128, &n0) : NULL;
  size_t n2 = 0;
  SAFE_AT(void *, place, 16) = safe_elements(f, Field(v, 1), SAFE_BLOCK, 16, write_Iovec, &n2);
  size_t n4 = 0;
  SAFE_AT(void *, place, 32) = Is_block(Field(v, 2)) ? safe_data(f, Field(Field(v, 2), 0), 0, &n4) : NULL;
  SAFE_AT(int32_t, place, 48) = safe_fit(f, Safe_bits_val(Field(v, 3)), -2147483648, 4294967295);
  SAFE_AT(uint32_t, place, 56) = safe_fit(f, Long_val(Field(v, 4)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 8) = safe_length(f, n0, 1, 4294967295);
  SAFE_AT(uintptr_t, place, 24) = safe_length(f, n2, 1, 18446744073709551615u);
  SAFE_AT(uintptr_t, place, 40) = safe_length(f, n4, 1, 18446744073709551615u);
}
SAFE value read_Iovec(struct safe_frame *f, const void *place) {
  SAFE_RECORD(1);
  safe_set(&record, 0, safe_read_data(f, SAFE_AT(void *, place, 0), safe_count(SAFE_AT(uintptr_t, place, 8), 1, SIZE_MAX)));
  CAMLreturn(record);
}
SAFE void write_Iovec(struct safe_frame *f, void *place, value v) {
  size_t n0 = 0;
  SAFE_AT(void *, place, 0) = safe_data(f, Field(v, 0), 0, &n0);
  SAFE_AT(uintptr_t, place, 8) = safe_length(f, n0, 1, 18446744073709551615u);
}
SAFE value read_Sock_extended_err(struct safe_frame *f, const void *place) {
  SAFE_RECORD(6);
  safe_set(&record, 0, caml_unix_error_of_code(SAFE_AT(uint32_t, place, 0)));
  safe_set(&record, 1, Val_long(SAFE_AT(uint8_t, place, 4)));
  safe_set(&record, 2, Val_long(SAFE_AT(uint8_t, place, 5)));
  safe_set(&record, 3, Val_long(SAFE_AT(uint8_t, place, 6)));
  safe_set(&record, 4, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 8)));
  safe_set(&record, 5, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 12)));
  CAMLreturn(record);
}
SAFE value read_Ucred(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(3, 0);
  Field(record, 0) = safe_int(f, (intnat) SAFE_AT(int32_t, place, 0));
  Field(record, 1) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 4));
  Field(record, 2) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 8));
  return record;
}
SAFE void write_Ucred(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int32_t, place, 0) = safe_fit(f, Long_val(Field(v, 0)), -2147483648, 2147483647);
  SAFE_AT(uint32_t, place, 4) = safe_fit(f, Long_val(Field(v, 1)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 8) = safe_fit(f, Long_val(Field(v, 2)), SAFE_LEAST_UINT32, 4294967295);
}
SAFE value read_Ipv6_mreq(struct safe_frame *f, const void *place) {
  SAFE_RECORD(2);
  safe_set(&record, 0, safe_read_data(f, place, 16));
  safe_set(&record, 1, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 16)));
  CAMLreturn(record);
}
SAFE void write_Ipv6_mreq(struct safe_frame *f, void *place, value v) {
  safe_store_data(f, place, 16, Field(v, 0));
  SAFE_AT(uint32_t, place, 16) = safe_fit(f, Long_val(Field(v, 1)), SAFE_LEAST_UINT32, 4294967295);
}
SAFE value read_Ip_mreq_source(struct safe_frame *f, const void *place) {
  SAFE_RECORD(3);
  safe_set(&record, 0, safe_read_data(f, place, 4));
  safe_set(&record, 1, safe_read_data(f, (char *) place + 8, 4));
  safe_set(&record, 2, safe_read_data(f, (char *) place + 4, 4));
  CAMLreturn(record);
}
SAFE void write_Ip_mreq_source(struct safe_frame *f, void *place, value v) {
  safe_store_data(f, place, 4, Field(v, 0));
  safe_store_data(f, (char *) place + 8, 4, Field(v, 1));
  safe_store_data(f, (char *) place + 4, 4, Field(v, 2));
}
SAFE value read_Ip_mreq(struct safe_frame *f, const void *place) {
  SAFE_RECORD(2);
  safe_set(&record, 0, safe_read_data(f, place, 4));
  safe_set(&record, 1, safe_read_data(f, (char *) place + 4, 4));
  CAMLreturn(record);
}
SAFE void write_Ip_mreq(struct safe_frame *f, void *place, value v) {
  safe_store_data(f, place, 4, Field(v, 0));
  safe_store_data(f, (char *) place + 4, 4, Field(v, 1));
}
SAFE value read_Linger(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(2, 0);
  Field(record, 0) = Val_bool(SAFE_AT(int32_t, place, 0));
  Field(record, 1) = safe_int(f, (intnat) SAFE_AT(int32_t, place, 4));
  return record;
}
SAFE void write_Linger(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int32_t, place, 0) = Bool_val(Field(v, 0));
  SAFE_AT(int32_t, place, 4) = safe_fit(f, Long_val(Field(v, 1)), -2147483648, 2147483647);
}
SAFE value read_Ifaddrs(struct safe_frame *f, const void *place) {
  SAFE_RECORD(5);
  safe_set(&record, 0, safe_read_text(f, SAFE_AT(void *, place, 8), SIZE_MAX));
  safe_set(&record, 1, safe_bits((uint32_t) SAFE_AT(uint32_t, place, 16)));
  safe_set(&record, 2, SAFE_AT(void *, place, 24) == NULL ? Val_unit : safe_some(safe_read_data(f, SAFE_AT(void *, place, 24), SAFE_AT(uint16_t, safe_present(f, SAFE_AT(void *, place, 24)), 0) == 2 ? 16 : SAFE_AT(uint16_t, safe_present(f, SAFE_AT(void *, place, 24)), 0) == 10 ? 28 : SAFE_AT(uint16_t, safe_present(f, SAFE_AT(void *, place, 24)), 0) == 17 ? 20 : 2)));
  safe_set(&record, 3, SAFE_AT(void *, place, 32) == NULL ? Val_unit : safe_some(safe_read_data(f, SAFE_AT(void *, place, 32), SAFE_AT(uint16_t, safe_present(f, SAFE_AT(void *, place, 32)), 0) == 2 ? 16 : SAFE_AT(uint16_t, safe_present(f, SAFE_AT(void *, place, 32)), 0) == 10 ? 28 : SAFE_AT(uint16_t, safe_present(f, SAFE_AT(void *, place, 32)), 0) == 17 ? 20 : 2)));
  safe_set(&record, 4, SAFE_AT(void *, place, 40) == NULL ? Val_unit : safe_some(safe_read_data(f, SAFE_AT(void *, place, 40), SAFE_AT(uint16_t, safe_present(f, SAFE_AT(void *, place, 40)), 0) == 2 ? 16 : SAFE_AT(uint16_t, safe_present(f, SAFE_AT(void *, place, 40)), 0) == 10 ? 28 : SAFE_AT(uint16_t, safe_present(f, SAFE_AT(void *, place, 40)), 0) == 17 ? 20 : 2)));
  CAMLreturn(record);
}
SAFE value read_Addrinfo(struct safe_frame *f, const void *place) {
  SAFE_RECORD(5);
  safe_set(&record, 0, safe_bits(SAFE_AT(int32_t, place, 4)));
  safe_set(&record, 1, safe_bits((uint32_t) SAFE_AT(int32_t, place, 8)));
  safe_set(&record, 2, safe_int(f, (intnat) SAFE_AT(int32_t, place, 12)));
  safe_set(&record, 3, safe_read_data(f, SAFE_AT(void *, place, 24), safe_count(safe_count(SAFE_AT(uint32_t, place, 16), 1, SIZE_MAX), 1, 128)));
  safe_set(&record, 4, SAFE_AT(void *, place, 32) == NULL ? Val_unit : safe_some(safe_read_text(f, SAFE_AT(void *, place, 32), SIZE_MAX)));
  CAMLreturn(record);
}
SAFE value read_If_nameindex(struct safe_frame *f, const void *place) {
  SAFE_RECORD(2);
  safe_set(&record, 0, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 0)));
  safe_set(&record, 1, safe_read_text(f, SAFE_AT(void *, place, 8), SIZE_MAX));
  CAMLreturn(record);
}
SAFE value read_Netent(struct safe_frame *f, const void *place) {
  SAFE_RECORD(4);
  safe_set(&record, 0, safe_read_text(f, SAFE_AT(void *, place, 0), SIZE_MAX));
  safe_set(&record, 1, safe_read_elements(f, SAFE_AT(void *, place, 8), safe_terminated(SAFE_AT(void *, place, 8), 8, 8), SAFE_LIST, 8, read_645868048238));
  safe_set(&record, 2, safe_bits(SAFE_AT(int32_t, place, 16)));
  safe_set(&record, 3, caml_copy_int64(SAFE_AT(uint32_t, place, 20)));
  CAMLreturn(record);
}
SAFE value read_Protoent(struct safe_frame *f, const void *place) {
  SAFE_RECORD(3);
  safe_set(&record, 0, safe_read_text(f, SAFE_AT(void *, place, 0), SIZE_MAX));
  safe_set(&record, 1, safe_read_elements(f, SAFE_AT(void *, place, 8), safe_terminated(SAFE_AT(void *, place, 8), 8, 8), SAFE_LIST, 8, read_645868048238));
  safe_set(&record, 2, safe_int(f, (intnat) SAFE_AT(int32_t, place, 16)));
  CAMLreturn(record);
}
SAFE value read_Servent(struct safe_frame *f, const void *place) {
  SAFE_RECORD(4);
  safe_set(&record, 0, safe_read_text(f, SAFE_AT(void *, place, 0), SIZE_MAX));
  safe_set(&record, 1, safe_read_elements(f, SAFE_AT(void *, place, 8), safe_terminated(SAFE_AT(void *, place, 8), 8, 8), SAFE_LIST, 8, read_645868048238));
  safe_set(&record, 2, Val_long(safe_network(SAFE_AT(int32_t, place, 16))));
  safe_set(&record, 3, safe_read_text(f, SAFE_AT(void *, place, 24), SIZE_MAX));
  CAMLreturn(record);
}
SAFE value read_Ifreq(struct safe_frame *f, const void *place) {
  SAFE_RECORD(2);
  safe_set(&record, 0, safe_read_text(f, place, 16));
  safe_set(&record, 1, safe_read_data(f, (char *) place + 16, 16));
  CAMLreturn(record);
}
SAFE value read_Tcp_info(struct safe_frame *f, const void *place) {
  SAFE_RECORD(67);
  safe_set(&record, 0, Val_long(SAFE_AT(uint8_t, place, 0)));
  safe_set(&record, 1, Val_long(SAFE_AT(uint8_t, place, 1)));
  safe_set(&record, 2, Val_long(SAFE_AT(uint8_t, place, 2)));
  safe_set(&record, 3, Val_long(SAFE_AT(uint8_t, place, 3)));
  safe_set(&record, 4, Val_long(SAFE_AT(uint8_t, place, 4)));
  safe_set(&record, 5, Val_long(SAFE_AT(uint8_t, place, 5)));
  safe_set(&record, 6, Val_long(SAFE_AT(uint8_t, place, 6)));
  safe_set(&record, 7, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 8)));
  safe_set(&record, 8, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 12)));
  safe_set(&record, 9, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 16)));
  safe_set(&record, 10, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 20)));
  safe_set(&record, 11, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 24)));
  safe_set(&record, 12, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 28)));
  safe_set(&record, 13, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 32)));
  safe_set(&record, 14, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 36)));
  safe_set(&record, 15, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 40)));
  safe_set(&record, 16, caml_copy_int64(SAFE_AT(uint32_t, place, 44)));
  safe_set(&record, 17, caml_copy_int64(SAFE_AT(uint32_t, place, 48)));
  safe_set(&record, 18, caml_copy_int64(SAFE_AT(uint32_t, place, 52)));
  safe_set(&record, 19, caml_copy_int64(SAFE_AT(uint32_t, place, 56)));
  safe_set(&record, 20, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 60)));
  safe_set(&record, 21, caml_copy_int64(SAFE_AT(uint32_t, place, 64)));
  safe_set(&record, 22, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 68)));
  safe_set(&record, 23, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 72)));
  safe_set(&record, 24, caml_copy_int64(SAFE_AT(uint32_t, place, 76)));
  safe_set(&record, 25, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 80)));
  safe_set(&record, 26, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 84)));
  safe_set(&record, 27, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 88)));
  safe_set(&record, 28, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 92)));
  safe_set(&record, 29, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 96)));
  safe_set(&record, 30, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 100)));
  safe_set(&record, 31, caml_copy_int64(SAFE_AT(uint64_t, place, 104)));
  safe_set(&record, 32, caml_copy_int64(SAFE_AT(uint64_t, place, 112)));
  safe_set(&record, 33, caml_copy_int64(SAFE_AT(uint64_t, place, 120)));
  safe_set(&record, 34, caml_copy_int64(SAFE_AT(uint64_t, place, 128)));
  safe_set(&record, 35, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 136)));
  safe_set(&record, 36, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 140)));
  safe_set(&record, 37, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 144)));
  safe_set(&record, 38, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 148)));
  safe_set(&record, 39, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 152)));
  safe_set(&record, 40, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 156)));
  safe_set(&record, 41, caml_copy_int64(SAFE_AT(uint64_t, place, 160)));
  safe_set(&record, 42, caml_copy_int64(SAFE_AT(uint64_t, place, 168)));
  safe_set(&record, 43, caml_copy_int64(SAFE_AT(uint64_t, place, 176)));
  safe_set(&record, 44, caml_copy_int64(SAFE_AT(uint64_t, place, 184)));
  safe_set(&record, 45, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 192)));
  safe_set(&record, 46, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 196)));
  safe_set(&record, 47, caml_copy_int64(SAFE_AT(uint64_t, place, 200)));
  safe_set(&record, 48, caml_copy_int64(SAFE_AT(uint64_t, place, 208)));
  safe_set(&record, 49, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 216)));
  safe_set(&record, 50, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 220)));
  safe_set(&record, 51, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 224)));
  safe_set(&record, 52, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 228)));
  safe_set(&record, 53, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 232)));
  safe_set(&record, 54, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 236)));
  safe_set(&record, 55, Val_long(SAFE_AT(uint16_t, place, 240)));
  safe_set(&record, 56, Val_long(SAFE_AT(uint16_t, place, 242)));
  safe_set(&record, 57, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 244)));
  safe_set(&record, 58, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 248)));
  safe_set(&record, 59, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 252)));
  safe_set(&record, 60, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 256)));
  safe_set(&record, 61, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 260)));
  safe_set(&record, 62, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 264)));
  safe_set(&record, 63, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 268)));
  safe_set(&record, 64, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 272)));
  safe_set(&record, 65, Val_long(SAFE_AT(uint16_t, place, 276)));
  safe_set(&record, 66, Val_long(SAFE_AT(uint16_t, place, 278)));
  CAMLreturn(record);
}
SAFE void write_Tcp_info(struct safe_frame *f, void *place, value v) {
  SAFE_AT(uint8_t, place, 0) = safe_fit(f, Long_val(Field(v, 0)), -1, 255);
  SAFE_AT(uint8_t, place, 1) = safe_fit(f, Long_val(Field(v, 1)), -1, 255);
  SAFE_AT(uint8_t, place, 2) = safe_fit(f, Long_val(Field(v, 2)), -1, 255);
  SAFE_AT(uint8_t, place, 3) = safe_fit(f, Long_val(Field(v, 3)), -1, 255);
  SAFE_AT(uint8_t, place, 4) = safe_fit(f, Long_val(Field(v, 4)), -1, 255);
  SAFE_AT(uint8_t, place, 5) = safe_fit(f, Long_val(Field(v, 5)), -1, 255);
  SAFE_AT(uint8_t, place, 6) = safe_fit(f, Long_val(Field(v, 6)), -1, 255);
  SAFE_AT(uint32_t, place, 8) = safe_fit(f, Long_val(Field(v, 7)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 12) = safe_fit(f, Long_val(Field(v, 8)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 16) = safe_fit(f, Long_val(Field(v, 9)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 20) = safe_fit(f, Long_val(Field(v, 10)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 24) = safe_fit(f, Long_val(Field(v, 11)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 28) = safe_fit(f, Long_val(Field(v, 12)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 32) = safe_fit(f, Long_val(Field(v, 13)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 36) = safe_fit(f, Long_val(Field(v, 14)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 40) = safe_fit(f, Long_val(Field(v, 15)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 44) = safe_fit(f, Int64_val(Field(v, 16)), -1, 4294967295);
  SAFE_AT(uint32_t, place, 48) = safe_fit(f, Int64_val(Field(v, 17)), -1, 4294967295);
  SAFE_AT(uint32_t, place, 52) = safe_fit(f, Int64_val(Field(v, 18)), -1, 4294967295);
  SAFE_AT(uint32_t, place, 56) = safe_fit(f, Int64_val(Field(v, 19)), -1, 4294967295);
  SAFE_AT(uint32_t, place, 60) = safe_fit(f, Long_val(Field(v, 20)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 64) = safe_fit(f, Int64_val(Field(v, 21)), -1, 4294967295);
  SAFE_AT(uint32_t, place, 68) = safe_fit(f, Long_val(Field(v, 22)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 72) = safe_fit(f, Long_val(Field(v, 23)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 76) = safe_fit(f, Int64_val(Field(v, 24)), -1, 4294967295);
  SAFE_AT(uint32_t, place, 80) = safe_fit(f, Long_val(Field(v, 25)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 84) = safe_fit(f, Long_val(Field(v, 26)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 88) = safe_fit(f, Long_val(Field(v, 27)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 92) = safe_fit(f, Long_val(Field(v, 28)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 96) = safe_fit(f, Long_val(Field(v, 29)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 100) = safe_fit(f, Long_val(Field(v, 30)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint64_t, place, 104) = Int64_val(Field(v, 31));
  SAFE_AT(uint64_t, place, 112) = Int64_val(Field(v, 32));
  SAFE_AT(uint64_t, place, 120) = Int64_val(Field(v, 33));
  SAFE_AT(uint64_t, place, 128) = Int64_val(Field(v, 34));
  SAFE_AT(uint32_t, place, 136) = safe_fit(f, Long_val(Field(v, 35)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 140) = safe_fit(f, Long_val(Field(v, 36)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 144) = safe_fit(f, Long_val(Field(v, 37)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 148) = safe_fit(f, Long_val(Field(v, 38)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 152) = safe_fit(f, Long_val(Field(v, 39)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 156) = safe_fit(f, Long_val(Field(v, 40)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint64_t, place, 160) = Int64_val(Field(v, 41));
  SAFE_AT(uint64_t, place, 168) = Int64_val(Field(v, 42));
  SAFE_AT(uint64_t, place, 176) = Int64_val(Field(v, 43));
  SAFE_AT(uint64_t, place, 184) = Int64_val(Field(v, 44));
  SAFE_AT(uint32_t, place, 192) = safe_fit(f, Long_val(Field(v, 45)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 196) = safe_fit(f, Long_val(Field(v, 46)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint64_t, place, 200) = Int64_val(Field(v, 47));
  SAFE_AT(uint64_t, place, 208) = Int64_val(Field(v, 48));
  SAFE_AT(uint32_t, place, 216) = safe_fit(f, Long_val(Field(v, 49)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 220) = safe_fit(f, Long_val(Field(v, 50)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 224) = safe_fit(f, Long_val(Field(v, 51)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 228) = safe_fit(f, Long_val(Field(v, 52)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 232) = safe_fit(f, Long_val(Field(v, 53)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 236) = safe_fit(f, Long_val(Field(v, 54)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint16_t, place, 240) = safe_fit(f, Long_val(Field(v, 55)), -1, 65535);
  SAFE_AT(uint16_t, place, 242) = safe_fit(f, Long_val(Field(v, 56)), -1, 65535);
  SAFE_AT(uint32_t, place, 244) = safe_fit(f, Long_val(Field(v, 57)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 248) = safe_fit(f, Long_val(Field(v, 58)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 252) = safe_fit(f, Long_val(Field(v, 59)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 256) = safe_fit(f, Long_val(Field(v, 60)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 260) = safe_fit(f, Long_val(Field(v, 61)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 264) = safe_fit(f, Long_val(Field(v, 62)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 268) = safe_fit(f, Long_val(Field(v, 63)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 272) = safe_fit(f, Long_val(Field(v, 64)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint16_t, place, 276) = safe_fit(f, Long_val(Field(v, 65)), -1, 65535);
  SAFE_AT(uint16_t, place, 278) = safe_fit(f, Long_val(Field(v, 66)), -1, 65535);
}
SAFE value read_Packet_mreq(struct safe_frame *f, const void *place) {
  SAFE_RECORD(3);
  safe_set(&record, 0, safe_int(f, (intnat) SAFE_AT(int32_t, place, 0)));
  safe_set(&record, 1, Val_long(SAFE_AT(uint16_t, place, 4)));
  safe_set(&record, 2, safe_read_data(f, (char *) place + 8, safe_count(safe_count(SAFE_AT(uint16_t, place, 6), 1, SIZE_MAX), 1, 8)));
  CAMLreturn(record);
}
SAFE void write_Packet_mreq(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int32_t, place, 0) = safe_fit(f, Long_val(Field(v, 0)), -2147483648, 2147483647);
  SAFE_AT(uint16_t, place, 4) = safe_fit(f, Long_val(Field(v, 1)), -1, 65535);
  size_t n3 = 0;
  n3 = safe_store_data(f, (char *) place + 8, 8, Field(v, 2));
  SAFE_AT(uint16_t, place, 6) = safe_length(f, n3, 1, 65535);
}
SAFE value read_Sock_txtime(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(2, 1);
  Field(record, 0) = safe_young_bits(&young, SAFE_AT(int32_t, place, 0));
  Field(record, 1) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 4));
  return record;
}
SAFE void write_Sock_txtime(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int32_t, place, 0) = safe_fit(f, Safe_bits_val(Field(v, 0)), -2147483648, 4294967295);
  SAFE_AT(uint32_t, place, 4) = safe_fit(f, Long_val(Field(v, 1)), SAFE_LEAST_UINT32, 4294967295);
}
SAFE value read_Sock_fprog(struct safe_frame *f, const void *place) {
  SAFE_RECORD(1);
  safe_set(&record, 0, safe_read_elements(f, SAFE_AT(void *, place, 8), safe_count(SAFE_AT(uint16_t, place, 0), 1, SIZE_MAX), SAFE_LIST, 8, read_Sock_filter));
  CAMLreturn(record);
}
SAFE void write_Sock_fprog(struct safe_frame *f, void *place, value v) {
  size_t n1 = 0;
  SAFE_AT(void *, place, 8) = safe_elements(f, Field(v, 0), SAFE_LIST, 8, write_Sock_filter, &n1);
  SAFE_AT(uint16_t, place, 0) = safe_length(f, n1, 1, 65535);
}
SAFE value read_Sock_filter(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(4, 1);
  Field(record, 0) = Val_long(SAFE_AT(uint16_t, place, 0));
  Field(record, 1) = Val_long(SAFE_AT(uint8_t, place, 2));
  Field(record, 2) = Val_long(SAFE_AT(uint8_t, place, 3));
  Field(record, 3) = safe_young_int64(&young, SAFE_AT(uint32_t, place, 4));
  return record;
}
SAFE void write_Sock_filter(struct safe_frame *f, void *place, value v) {
  SAFE_AT(uint16_t, place, 0) = safe_fit(f, Long_val(Field(v, 0)), -1, 65535);
  SAFE_AT(uint8_t, place, 2) = safe_fit(f, Long_val(Field(v, 1)), -1, 255);
  SAFE_AT(uint8_t, place, 3) = safe_fit(f, Long_val(Field(v, 2)), -1, 255);
  SAFE_AT(uint32_t, place, 4) = safe_fit(f, Int64_val(Field(v, 3)), -1, 4294967295);
}
SAFE value read_Mallinfo2(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(10, 0);
  Field(record, 0) = safe_int(f, SAFE_AT(uintptr_t, place, 0));
  Field(record, 1) = safe_int(f, SAFE_AT(uintptr_t, place, 8));
  Field(record, 2) = safe_int(f, SAFE_AT(uintptr_t, place, 16));
  Field(record, 3) = safe_int(f, SAFE_AT(uintptr_t, place, 24));
  Field(record, 4) = safe_int(f, SAFE_AT(uintptr_t, place, 32));
  Field(record, 5) = safe_int(f, SAFE_AT(uintptr_t, place, 40));
  Field(record, 6) = safe_int(f, SAFE_AT(uintptr_t, place, 48));
  Field(record, 7) = safe_int(f, SAFE_AT(uintptr_t, place, 56));
  Field(record, 8) = safe_int(f, SAFE_AT(uintptr_t, place, 64));
  Field(record, 9) = safe_int(f, SAFE_AT(uintptr_t, place, 72));
  return record;
}
SAFE value read_Timeval(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(2, 1);
  Field(record, 0) = safe_young_int64(&young, SAFE_AT(int64_t, place, 0));
  Field(record, 1) = safe_int(f, SAFE_AT(int64_t, place, 8));
  return record;
}
SAFE void write_Timeval(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int64_t, place, 0) = Int64_val(Field(v, 0));
  SAFE_AT(int64_t, place, 8) = Long_val(Field(v, 1));
}
SAFE value read_Timespec(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(2, 1);
  Field(record, 0) = safe_young_int64(&young, SAFE_AT(int64_t, place, 0));
  Field(record, 1) = safe_int(f, SAFE_AT(int64_t, place, 8));
  return record;
}
SAFE void write_Timespec(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int64_t, place, 0) = Int64_val(Field(v, 0));
  SAFE_AT(int64_t, place, 8) = Long_val(Field(v, 1));
}
SAFE value read_Shmid_ds(struct safe_frame *f, const void *place) {
  SAFE_RECORD(8);
  safe_set(&record, 0, read_Ipc_perm(f, place));
  safe_set(&record, 1, caml_copy_int64(SAFE_AT(int64_t, place, 56)));
  safe_set(&record, 2, caml_copy_int64(SAFE_AT(int64_t, place, 64)));
  safe_set(&record, 3, caml_copy_int64(SAFE_AT(int64_t, place, 72)));
  safe_set(&record, 4, safe_int(f, SAFE_AT(uintptr_t, place, 48)));
  safe_set(&record, 5, safe_int(f, (intnat) SAFE_AT(int32_t, place, 80)));
  safe_set(&record, 6, safe_int(f, (intnat) SAFE_AT(int32_t, place, 84)));
  safe_set(&record, 7, safe_int(f, SAFE_AT(uint64_t, place, 88)));
  CAMLreturn(record);
}
SAFE void write_Shmid_ds(struct safe_frame *f, void *place, value v) {
  write_Ipc_perm(f, place, Field(v, 0));
  SAFE_AT(int64_t, place, 56) = Int64_val(Field(v, 1));
  SAFE_AT(int64_t, place, 64) = Int64_val(Field(v, 2));
  SAFE_AT(int64_t, place, 72) = Int64_val(Field(v, 3));
  SAFE_AT(uintptr_t, place, 48) = safe_fit(f, Long_val(Field(v, 4)), -1, 9223372036854775807);
  SAFE_AT(int32_t, place, 80) = safe_fit(f, Long_val(Field(v, 5)), -2147483648, 2147483647);
  SAFE_AT(int32_t, place, 84) = safe_fit(f, Long_val(Field(v, 6)), -2147483648, 2147483647);
  SAFE_AT(uint64_t, place, 88) = safe_fit(f, Long_val(Field(v, 7)), -1, 9223372036854775807);
}
SAFE value read_Semid_ds(struct safe_frame *f, const void *place) {
  SAFE_RECORD(4);
  safe_set(&record, 0, read_Ipc_perm(f, place));
  safe_set(&record, 1, caml_copy_int64(SAFE_AT(int64_t, place, 48)));
  safe_set(&record, 2, caml_copy_int64(SAFE_AT(int64_t, place, 64)));
  safe_set(&record, 3, safe_int(f, SAFE_AT(uint64_t, place, 80)));
  CAMLreturn(record);
}
SAFE void write_Semid_ds(struct safe_frame *f, void *place, value v) {
  write_Ipc_perm(f, place, Field(v, 0));
  SAFE_AT(int64_t, place, 48) = Int64_val(Field(v, 1));
  SAFE_AT(int64_t, place, 64) = Int64_val(Field(v, 2));
  SAFE_AT(uint64_t, place, 80) = safe_fit(f, Long_val(Field(v, 3)), -1, 9223372036854775807);
}
SAFE value read_Msqid_ds(struct safe_frame *f, const void *place) {
  SAFE_RECORD(8);
  safe_set(&record, 0, read_Ipc_perm(f, place));
  safe_set(&record, 1, caml_copy_int64(SAFE_AT(int64_t, place, 48)));
  safe_set(&record, 2, caml_copy_int64(SAFE_AT(int64_t, place, 56)));
  safe_set(&record, 3, caml_copy_int64(SAFE_AT(int64_t, place, 64)));
  safe_set(&record, 4, safe_int(f, SAFE_AT(uint64_t, place, 80)));
  safe_set(&record, 5, safe_int(f, SAFE_AT(uint64_t, place, 88)));
  safe_set(&record, 6, safe_int(f, (intnat) SAFE_AT(int32_t, place, 96)));
  safe_set(&record, 7, safe_int(f, (intnat) SAFE_AT(int32_t, place, 100)));
  CAMLreturn(record);
}
SAFE void write_Msqid_ds(struct safe_frame *f, void *place, value v) {
  write_Ipc_perm(f, place, Field(v, 0));
  SAFE_AT(int64_t, place, 48) = Int64_val(Field(v, 1));
  SAFE_AT(int64_t, place, 56) = Int64_val(Field(v, 2));
  SAFE_AT(int64_t, place, 64) = Int64_val(Field(v, 3));
  SAFE_AT(uint64_t, place, 80) = safe_fit(f, Long_val(Field(v, 4)), -1, 9223372036854775807);
  SAFE_AT(uint64_t, place, 88) = safe_fit(f, Long_val(Field(v, 5)), -1, 9223372036854775807);
  SAFE_AT(int32_t, place, 96) = safe_fit(f, Long_val(Field(v, 6)), -2147483648, 2147483647);
  SAFE_AT(int32_t, place, 100) = safe_fit(f, Long_val(Field(v, 7)), -2147483648, 2147483647);
}
SAFE void write_Sembuf(struct safe_frame *f, void *place, value v) {
  SAFE_AT(uint16_t, place, 0) = safe_fit(f, Long_val(Field(v, 0)), -1, 65535);
  SAFE_AT(int16_t, place, 2) = safe_fit(f, Long_val(Field(v, 1)), -32768, 32767);
  SAFE_AT(int16_t, place, 4) = safe_fit(f, Safe_bits_val(Field(v, 2)), -32768, 65535);
}
SAFE value read_Ipc_perm(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(5, 0);
  Field(record, 0) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 4));
  Field(record, 1) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 8));
  Field(record, 2) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 12));
  Field(record, 3) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 16));
  Field(record, 4) = Val_long(SAFE_AT(uint16_t, place, 20));
  return record;
}
SAFE void write_Ipc_perm(struct safe_frame *f, void *place, value v) {
  SAFE_AT(uint32_t, place, 4) = safe_fit(f, Long_val(Field(v, 0)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 8) = safe_fit(f, Long_val(Field(v, 1)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 12) = safe_fit(f, Long_val(Field(v, 2)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint32_t, place, 16) = safe_fit(f, Long_val(Field(v, 3)), SAFE_LEAST_UINT32, 4294967295);
  SAFE_AT(uint16_t, place, 20) = safe_fit(f, Long_val(Field(v, 4)), -1, 65535);
}
SAFE value read_Mq_attr(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(4, 1);
  Field(record, 0) = safe_young_bits(&young, (uint64_t) SAFE_AT(int64_t, place, 0));
  Field(record, 1) = safe_int(f, SAFE_AT(int64_t, place, 8));
  Field(record, 2) = safe_int(f, SAFE_AT(int64_t, place, 16));
  Field(record, 3) = safe_int(f, SAFE_AT(int64_t, place, 24));
  return record;
}
SAFE void write_Mq_attr(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int64_t, place, 0) = Safe_bits_val(Field(v, 0));
  SAFE_AT(int64_t, place, 8) = Long_val(Field(v, 1));
  SAFE_AT(int64_t, place, 16) = Long_val(Field(v, 2));
  SAFE_AT(int64_t, place, 24) = Long_val(Field(v, 3));
}
SAFE value read_Flock(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(5, 4);
  Field(record, 0) = safe_young_bits(&young, SAFE_AT(int16_t, place, 0));
  Field(record, 1) = safe_young_bits(&young, SAFE_AT(int16_t, place, 2));
  Field(record, 2) = safe_young_int64(&young, SAFE_AT(int64_t, place, 8));
  Field(record, 3) = safe_young_int64(&young, SAFE_AT(int64_t, place, 16));
  Field(record, 4) = safe_int(f, (intnat) SAFE_AT(int32_t, place, 24));
  return record;
}
SAFE void write_Flock(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int16_t, place, 0) = safe_fit(f, Safe_bits_val(Field(v, 0)), -32768, 65535);
  SAFE_AT(int16_t, place, 2) = safe_fit(f, Safe_bits_val(Field(v, 1)), -32768, 65535);
  SAFE_AT(int64_t, place, 8) = Int64_val(Field(v, 2));
  SAFE_AT(int64_t, place, 16) = Int64_val(Field(v, 3));
  SAFE_AT(int32_t, place, 24) = safe_fit(f, Long_val(Field(v, 4)), -2147483648, 2147483647);
}
SAFE value read_Dirent(struct safe_frame *f, const void *place) {
  SAFE_RECORD(3);
  safe_set(&record, 0, caml_copy_int64(SAFE_AT(uint64_t, place, 0)));
  safe_set(&record, 1, safe_bits(SAFE_AT(uint8_t, place, 18)));
  safe_set(&record, 2, safe_read_text(f, (char *) place + 19, 256));
  CAMLreturn(record);
}
SAFE value read_Statfs(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(9, 6);
  Field(record, 0) = safe_young_int64(&young, SAFE_AT(int64_t, place, 0));
  Field(record, 1) = safe_int(f, SAFE_AT(int64_t, place, 8));
  Field(record, 2) = safe_int(f, SAFE_AT(int64_t, place, 72));
  Field(record, 3) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 16));
  Field(record, 4) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 24));
  Field(record, 5) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 32));
  Field(record, 6) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 40));
  Field(record, 7) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 48));
  Field(record, 8) = safe_int(f, SAFE_AT(int64_t, place, 64));
  return record;
}
SAFE value read_Statvfs(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(11, 8);
  Field(record, 0) = safe_int(f, SAFE_AT(uint64_t, place, 0));
  Field(record, 1) = safe_int(f, SAFE_AT(uint64_t, place, 8));
  Field(record, 2) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 16));
  Field(record, 3) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 24));
  Field(record, 4) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 32));
  Field(record, 5) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 40));
  Field(record, 6) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 48));
  Field(record, 7) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 56));
  Field(record, 8) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 64));
  Field(record, 9) = safe_young_bits(&young, (uint64_t) SAFE_AT(uint64_t, place, 72));
  Field(record, 10) = safe_int(f, SAFE_AT(uint64_t, place, 80));
  return record;
}
SAFE value read_Stat(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(16, 8);
  Field(record, 0) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 0));
  Field(record, 1) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 8));
  Field(record, 2) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 24));
  Field(record, 3) = safe_int(f, SAFE_AT(uint64_t, place, 16));
  Field(record, 4) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 28));
  Field(record, 5) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 32));
  Field(record, 6) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 40));
  Field(record, 7) = safe_young_int64(&young, SAFE_AT(int64_t, place, 48));
  Field(record, 8) = safe_int(f, SAFE_AT(int64_t, place, 56));
  Field(record, 9) = safe_young_int64(&young, SAFE_AT(int64_t, place, 64));
  Field(record, 10) = safe_young_int64(&young, SAFE_AT(int64_t, place, 72));
  Field(record, 11) = safe_int(f, SAFE_AT(int64_t, place, 80));
  Field(record, 12) = safe_young_int64(&young, SAFE_AT(int64_t, place, 88));
  Field(record, 13) = safe_int(f, SAFE_AT(int64_t, place, 96));
  Field(record, 14) = safe_young_int64(&young, SAFE_AT(int64_t, place, 104));
  Field(record, 15) = safe_int(f, SAFE_AT(int64_t, place, 112));
  return record;
}
SAFE value read_Mntent(struct safe_frame *f, const void *place) {
  SAFE_RECORD(6);
  safe_set(&record, 0, safe_read_text(f, SAFE_AT(void *, place, 0), SIZE_MAX));
  safe_set(&record, 1, safe_read_text(f, SAFE_AT(void *, place, 8), SIZE_MAX));
  safe_set(&record, 2, safe_read_text(f, SAFE_AT(void *, place, 16), SIZE_MAX));
  safe_set(&record, 3, safe_read_text(f, SAFE_AT(void *, place, 24), SIZE_MAX));
  safe_set(&record, 4, safe_int(f, (intnat) SAFE_AT(int32_t, place, 32)));
  safe_set(&record, 5, safe_int(f, (intnat) SAFE_AT(int32_t, place, 36)));
  CAMLreturn(record);
}
SAFE void write_Mntent(struct safe_frame *f, void *place, value v) {
  SAFE_AT(void *, place, 0) = safe_text(f, Field(v, 0), NULL);
  SAFE_AT(void *, place, 8) = safe_text(f, Field(v, 1), NULL);
  SAFE_AT(void *, place, 16) = safe_text(f, Field(v, 2), NULL);
  SAFE_AT(void *, place, 24) = safe_text(f, Field(v, 3), NULL);
  SAFE_AT(int32_t, place, 32) = safe_fit(f, Long_val(Field(v, 4)), -2147483648, 2147483647);
  SAFE_AT(int32_t, place, 36) = safe_fit(f, Long_val(Field(v, 5)), -2147483648, 2147483647);
}
SAFE value read_Statx(struct safe_frame *f, const void *place) {
  SAFE_RECORD(22);
  safe_set(&record, 0, safe_bits((uint32_t) SAFE_AT(uint32_t, place, 0)));
  safe_set(&record, 1, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 4)));
  safe_set(&record, 2, safe_bits((uint64_t) SAFE_AT(uint64_t, place, 8)));
  safe_set(&record, 3, safe_bits((uint64_t) SAFE_AT(uint64_t, place, 56)));
  safe_set(&record, 4, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 16)));
  safe_set(&record, 5, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 20)));
  safe_set(&record, 6, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 24)));
  safe_set(&record, 7, Val_long(SAFE_AT(uint16_t, place, 28)));
  safe_set(&record, 8, caml_copy_int64(SAFE_AT(uint64_t, place, 32)));
  safe_set(&record, 9, caml_copy_int64(SAFE_AT(uint64_t, place, 40)));
  safe_set(&record, 10, caml_copy_int64(SAFE_AT(uint64_t, place, 48)));
  safe_set(&record, 11, read_Statx_timestamp(f, (char *) place + 64));
  safe_set(&record, 12, read_Statx_timestamp(f, (char *) place + 80));
  safe_set(&record, 13, read_Statx_timestamp(f, (char *) place + 96));
  safe_set(&record, 14, read_Statx_timestamp(f, (char *) place + 112));
  safe_set(&record, 15, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 128)));
  safe_set(&record, 16, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 132)));
  safe_set(&record, 17, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 136)));
  safe_set(&record, 18, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 140)));
  safe_set(&record, 19, caml_copy_int64(SAFE_AT(uint64_t, place, 144)));
  safe_set(&record, 20, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 152)));
  safe_set(&record, 21, safe_int(f, (intnat) SAFE_AT(uint32_t, place, 156)));
  CAMLreturn(record);
}
SAFE value read_Statx_timestamp(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(2, 1);
  Field(record, 0) = safe_young_int64(&young, SAFE_AT(int64_t, place, 0));
  Field(record, 1) = safe_int(f, (intnat) SAFE_AT(uint32_t, place, 8));
  return record;
}
SAFE value read_Epoll_event(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(2, 2);
  Field(record, 0) = safe_young_bits(&young, (uint32_t) SAFE_AT(uint32_t, place, 0));
  Field(record, 1) = safe_young_int64(&young, SAFE_AT(uint64_t, place, 4));
  return record;
}
SAFE void write_Epoll_event(struct safe_frame *f, void *place, value v) {
  SAFE_AT(uint32_t, place, 0) = safe_fit(f, Safe_bits_val(Field(v, 0)), -2147483648, 4294967295);
  SAFE_AT(uint64_t, place, 4) = Int64_val(Field(v, 1));
}
SAFE value read_Pollfd(struct safe_frame *f, const void *place) {
  SAFE_YOUNG_RECORD(3, 2);
  Field(record, 0) = Val_long(SAFE_AT(int32_t, place, 0));
  Field(record, 1) = safe_young_bits(&young, (uint16_t) SAFE_AT(int16_t, place, 4));
  Field(record, 2) = safe_young_bits(&young, (uint16_t) SAFE_AT(int16_t, place, 6));
  return record;
}
SAFE void write_Pollfd(struct safe_frame *f, void *place, value v) {
  SAFE_AT(int32_t, place, 0) = Long_val(Field(v, 0));
  SAFE_AT(int16_t, place, 4) = safe_fit(f, Safe_bits_val(Field(v, 1)), -32768, 65535);
  SAFE_AT(int16_t, place, 6) = safe_fit(f, Safe_bits_val(Field(v, 2)), -32768, 65535);
}
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2ecce3d0f5b6(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, uint64_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  void *a0;
  size_t n0 = 0;
  a0 = safe_elements(f, v[1], SAFE_BLOCK, 8, write_Pollfd, &n0);
  uint64_t a1;
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  a1 = safe_length(f, n0, 1, 18446744073709551615u);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  v[3] = safe_int(f, (intnat) result);
  v[4] = safe_read_elements(f, a0, n0, SAFE_BLOCK, 8, read_Pollfd);
  return safe_finish(f, safe_outcome(f, safe_block(0, &v[3], 2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_poll, OCRAB_PLAIN, ocrab_libc_safe__plain_poll, ocrab_libc_safe__stub_safe_2ecce3d0f5b6, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_poll, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_poll, ocrab_libc_safe__stub_safe_2ecce3d0f5b6, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4b2706d44085(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit, Val_unit};
  SAFE_FRAME(entry, OCRAB_SIGNALS | SAFE_COPIES);
  int32_t (*function)(void *, uint64_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 6);
  void *a0;
  size_t n0 = 0;
  a0 = safe_elements(f, v[1], SAFE_BLOCK, 8, write_Pollfd, &n0);
  uint64_t a1;
  void *a2;
  a2 = Is_block(v[2]) ? safe_indirect(f, 16, write_Timespec, Field(v[2], 0)) : NULL;
  void *a3;
  a3 = Is_block(v[3]) ? safe_indirect(f, 128, write_f77f286ce155, Field(v[3], 0)) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  a1 = safe_length(f, n0, 1, 18446744073709551615u);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  v[4] = safe_int(f, (intnat) result);
  v[5] = safe_read_elements(f, a0, n0, SAFE_BLOCK, 8, read_Pollfd);
  return safe_finish(f, safe_outcome(f, safe_block(0, &v[4], 2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ppoll, OCRAB_PLAIN, ocrab_libc_safe__plain_ppoll, ocrab_libc_safe__stub_safe_4b2706d44085, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_ppoll, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_ppoll, ocrab_libc_safe__stub_safe_4b2706d44085, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_db7579459668(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit, Val_unit, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *, void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 9);
  int32_t a0;
  a0 = (int32_t) 1024;
  void *a1;
  a1 = safe_indirect(f, 128, write_f77f286ce155, v[1]);
  void *a2;
  a2 = safe_indirect(f, 128, write_f77f286ce155, v[2]);
  void *a3;
  a3 = safe_indirect(f, 128, write_f77f286ce155, v[3]);
  void *a4;
  a4 = Is_block(v[4]) ? safe_indirect(f, 16, write_Timeval, Field(v[4], 0)) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[5] = safe_int(f, (intnat) result);
  v[6] = safe_read_data(f, a1, 128);
  v[7] = safe_read_data(f, a2, 128);
  v[8] = safe_read_data(f, a3, 128);
  return safe_finish(f, safe_block(0, &v[5], 4));
}
OCRAB_ENTRY(ocrab_libc_safe__import_select, OCRAB_PLAIN, ocrab_libc_safe__plain_select, ocrab_libc_safe__stub_safe_db7579459668, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e0b9fd7523e0(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit, Val_unit, Val_unit, Val_unit};
  SAFE_FRAME(entry, OCRAB_SIGNALS | SAFE_COPIES);
  int32_t (*function)(int32_t, void *, void *, void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 10);
  int32_t a0;
  a0 = (int32_t) 1024;
  void *a1;
  a1 = safe_indirect(f, 128, write_f77f286ce155, v[1]);
  void *a2;
  a2 = safe_indirect(f, 128, write_f77f286ce155, v[2]);
  void *a3;
  a3 = safe_indirect(f, 128, write_f77f286ce155, v[3]);
  void *a4;
  a4 = Is_block(v[4]) ? safe_indirect(f, 16, write_Timespec, Field(v[4], 0)) : NULL;
  void *a5;
  a5 = Is_block(v[5]) ? safe_indirect(f, 128, write_f77f286ce155, Field(v[5], 0)) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[6] = safe_int(f, (intnat) result);
  v[7] = safe_read_data(f, a1, 128);
  v[8] = safe_read_data(f, a2, 128);
  v[9] = safe_read_data(f, a3, 128);
  return safe_finish(f, safe_block(0, &v[6], 4));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pselect, OCRAB_PLAIN, ocrab_libc_safe__plain_pselect, ocrab_libc_safe__stub_safe_e0b9fd7523e0, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3aeac162f673(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_epoll_create, OCRAB_PLAIN, ocrab_libc_safe__plain_epoll_create, ocrab_libc_safe__stub_safe_3aeac162f673, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_467c592c39a4(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_epoll_create1, OCRAB_PLAIN, ocrab_libc_safe__plain_epoll_create1, ocrab_libc_safe__stub_safe_467c592c39a4, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_fb4576873297(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t a2;
  a2 = Long_val(v[3]);
  void *a3;
  a3 = safe_indirect(f, 12, write_Epoll_event, v[4]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_epoll_ctl, OCRAB_PLAIN, ocrab_libc_safe__plain_epoll_ctl, ocrab_libc_safe__stub_safe_fb4576873297, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_epoll_ctl, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_epoll_ctl, ocrab_libc_safe__stub_safe_fb4576873297, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f5b0245a7bad(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = safe_fit(f, Long_val(v[2]), 0, 2147483647);
  void *p1;
  int32_t a2;
  int32_t a3;
  a3 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 12);
  a1 = p1;
  a2 = safe_length(f, n1, 1, 2147483647);
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, safe_read_elements(f, p1, safe_count(result, 1, n1), SAFE_BLOCK, 12, read_Epoll_event)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_epoll_wait, OCRAB_PLAIN, ocrab_libc_safe__plain_epoll_wait, ocrab_libc_safe__stub_safe_f5b0245a7bad, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_epoll_wait, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_epoll_wait, ocrab_libc_safe__stub_safe_f5b0245a7bad, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e98bba877283(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(int32_t, void *, int32_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = safe_fit(f, Long_val(v[2]), 0, 2147483647);
  void *p1;
  int32_t a2;
  int32_t a3;
  a3 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  void *a4;
  a4 = Is_block(v[4]) ? safe_indirect(f, 128, write_f77f286ce155, Field(v[4], 0)) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 12);
  a1 = p1;
  a2 = safe_length(f, n1, 1, 2147483647);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, safe_read_elements(f, p1, safe_count(result, 1, n1), SAFE_BLOCK, 12, read_Epoll_event)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_epoll_pwait, OCRAB_PLAIN, ocrab_libc_safe__plain_epoll_pwait, ocrab_libc_safe__stub_safe_e98bba877283, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_epoll_pwait, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_epoll_pwait, ocrab_libc_safe__stub_safe_e98bba877283, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6dfd17ca6ebe(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(int32_t, void *, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = safe_fit(f, Long_val(v[2]), 0, 2147483647);
  void *p1;
  int32_t a2;
  void *a3;
  a3 = Is_block(v[3]) ? safe_indirect(f, 16, write_Timespec, Field(v[3], 0)) : NULL;
  void *a4;
  a4 = Is_block(v[4]) ? safe_indirect(f, 128, write_f77f286ce155, Field(v[4], 0)) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 12);
  a1 = p1;
  a2 = safe_length(f, n1, 1, 2147483647);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_elements(f, p1, safe_count(result, 1, n1), SAFE_BLOCK, 12, read_Epoll_event));
}
OCRAB_ENTRY(ocrab_libc_safe__import_epoll_pwait2, OCRAB_PLAIN, ocrab_libc_safe__plain_epoll_pwait2, ocrab_libc_safe__stub_safe_6dfd17ca6ebe, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c73dc83335e4(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  uint32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), SAFE_LEAST_UINT32, 4294967295);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_eventfd, OCRAB_PLAIN, ocrab_libc_safe__plain_eventfd, ocrab_libc_safe__stub_safe_c73dc83335e4, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9df57365402b(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 8);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, caml_copy_int64(SAFE_AT(uint64_t, p1, 0))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_eventfd_read, OCRAB_PLAIN, ocrab_libc_safe__plain_eventfd_read, ocrab_libc_safe__stub_safe_9df57365402b, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_eventfd_read, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_eventfd_read, ocrab_libc_safe__stub_safe_9df57365402b, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9ee3235ddc73(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  uint64_t a1;
  a1 = Int64_val(v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_eventfd_write, OCRAB_PLAIN, ocrab_libc_safe__plain_eventfd_write, ocrab_libc_safe__stub_safe_9ee3235ddc73, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_eventfd_write, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_eventfd_write, ocrab_libc_safe__stub_safe_9ee3235ddc73, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c1b9535c54e2(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(void *, void *, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  void *a2;
  size_t n2 = 1024;
  void *p2;
  uintptr_t a3;
  intptr_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p2 = safe_zeroed(f, n2, 1);
    a2 = p2;
    a3 = safe_length(f, n2, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1, a2, a3);
    safe_leave(f);
    failed = result == (intptr_t) -1;
    if (failed) code = errno;
    int again = 0;
    if (((failed && code == 34) || (failed ? 0 : safe_count(result, 1, SIZE_MAX)) >= n2) && safe_grow(f, &n2, 1, failed ? 0 : safe_count(result, 1, SIZE_MAX), failed)) again = 1;
    if (!again) break;
  }
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p2, safe_count(result, 1, n2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getxattr, OCRAB_PLAIN, ocrab_libc_safe__plain_getxattr, ocrab_libc_safe__stub_safe_c1b9535c54e2, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_lgetxattr, OCRAB_PLAIN, ocrab_libc_safe__plain_lgetxattr, ocrab_libc_safe__stub_safe_c1b9535c54e2, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0cfb6af16549(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  void *a2;
  size_t n2 = 1024;
  void *p2;
  uintptr_t a3;
  intptr_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p2 = safe_zeroed(f, n2, 1);
    a2 = p2;
    a3 = safe_length(f, n2, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1, a2, a3);
    safe_leave(f);
    failed = result == (intptr_t) -1;
    if (failed) code = errno;
    int again = 0;
    if (((failed && code == 34) || (failed ? 0 : safe_count(result, 1, SIZE_MAX)) >= n2) && safe_grow(f, &n2, 1, failed ? 0 : safe_count(result, 1, SIZE_MAX), failed)) again = 1;
    if (!again) break;
  }
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p2, safe_count(result, 1, n2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fgetxattr, OCRAB_PLAIN, ocrab_libc_safe__plain_fgetxattr, ocrab_libc_safe__stub_safe_0cfb6af16549, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_cc78b38136e5(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *, void *, uintptr_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  void *a2;
  size_t n2 = 0;
  a2 = safe_data(f, v[3], 0, &n2);
  uintptr_t a3;
  int32_t a4;
  a4 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  a3 = safe_length(f, n2, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setxattr, OCRAB_PLAIN, ocrab_libc_safe__plain_setxattr, ocrab_libc_safe__stub_safe_cc78b38136e5, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_lsetxattr, OCRAB_PLAIN, ocrab_libc_safe__plain_lsetxattr, ocrab_libc_safe__stub_safe_cc78b38136e5, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ee4889048b1c(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, void *, uintptr_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  void *a2;
  size_t n2 = 0;
  a2 = safe_data(f, v[3], 0, &n2);
  uintptr_t a3;
  int32_t a4;
  a4 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  a3 = safe_length(f, n2, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fsetxattr, OCRAB_PLAIN, ocrab_libc_safe__plain_fsetxattr, ocrab_libc_safe__stub_safe_ee4889048b1c, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_cc0279268427(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_removexattr, OCRAB_PLAIN, ocrab_libc_safe__plain_removexattr, ocrab_libc_safe__stub_safe_cc0279268427, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_lremovexattr, OCRAB_PLAIN, ocrab_libc_safe__plain_lremovexattr, ocrab_libc_safe__stub_safe_cc0279268427, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ede5e342a6d4(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fremovexattr, OCRAB_PLAIN, ocrab_libc_safe__plain_fremovexattr, ocrab_libc_safe__stub_safe_ede5e342a6d4, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6ce3e895ea61(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(void *, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  size_t n1 = 1024;
  void *p1;
  uintptr_t a2;
  intptr_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p1 = safe_zeroed(f, n1, 1);
    a1 = p1;
    a2 = safe_length(f, n1, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1, a2);
    safe_leave(f);
    failed = result == (intptr_t) -1;
    if (failed) code = errno;
    int again = 0;
    if (((failed && code == 34) || (failed ? 0 : safe_count(result, 1, SIZE_MAX)) >= n1) && safe_grow(f, &n1, 1, failed ? 0 : safe_count(result, 1, SIZE_MAX), failed)) again = 1;
    if (!again) break;
  }
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p1, safe_count(result, 1, n1)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_listxattr, OCRAB_PLAIN, ocrab_libc_safe__plain_listxattr, ocrab_libc_safe__stub_safe_6ce3e895ea61, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_llistxattr, OCRAB_PLAIN, ocrab_libc_safe__plain_llistxattr, ocrab_libc_safe__stub_safe_6ce3e895ea61, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5e2b33121ae9(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = 1024;
  void *p1;
  uintptr_t a2;
  intptr_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p1 = safe_zeroed(f, n1, 1);
    a1 = p1;
    a2 = safe_length(f, n1, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1, a2);
    safe_leave(f);
    failed = result == (intptr_t) -1;
    if (failed) code = errno;
    int again = 0;
    if (((failed && code == 34) || (failed ? 0 : safe_count(result, 1, SIZE_MAX)) >= n1) && safe_grow(f, &n1, 1, failed ? 0 : safe_count(result, 1, SIZE_MAX), failed)) again = 1;
    if (!again) break;
  }
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p1, safe_count(result, 1, n1)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_flistxattr, OCRAB_PLAIN, ocrab_libc_safe__plain_flistxattr, ocrab_libc_safe__stub_safe_5e2b33121ae9, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_600c6f7e4486(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 3);
  int64_t a0;
  a0 = (int64_t) 444;
  void *a1;
  a1 = (void *) (intptr_t) 0;
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 1;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_landlock_abi_version, OCRAB_PLAIN, ocrab_libc_safe__plain_landlock_abi_version, ocrab_libc_safe__stub_safe_600c6f7e4486, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_cf1d0d786f18(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 3);
  int64_t a0;
  a0 = (int64_t) 444;
  void *a1;
  size_t n1 = 0;
  a1 = safe_data(f, v[1], 0, &n1);
  intptr_t a2;
  intptr_t a3;
  a3 = (intptr_t) 0;
  int64_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 9223372036854775807);
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_landlock_create_ruleset, OCRAB_PLAIN, ocrab_libc_safe__plain_landlock_create_ruleset, ocrab_libc_safe__stub_safe_cf1d0d786f18, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_90fa559a29e4(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 3);
  int64_t a0;
  a0 = (int64_t) 445;
  int32_t a1;
  a1 = Long_val(v[1]);
  intptr_t a2;
  a2 = (intptr_t) 1;
  void *a3;
  a3 = safe_data(f, v[2], 0, NULL);
  intptr_t a4;
  a4 = (intptr_t) 0;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_landlock_add_rule, OCRAB_PLAIN, ocrab_libc_safe__plain_landlock_add_rule, ocrab_libc_safe__stub_safe_90fa559a29e4, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_99ca6a9246c1(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 3);
  int64_t a0;
  a0 = (int64_t) 445;
  int32_t a1;
  a1 = Long_val(v[1]);
  intptr_t a2;
  a2 = (intptr_t) 2;
  void *a3;
  a3 = safe_data(f, v[2], 0, NULL);
  intptr_t a4;
  a4 = (intptr_t) 0;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_landlock_add_net_rule, OCRAB_PLAIN, ocrab_libc_safe__plain_landlock_add_net_rule, ocrab_libc_safe__stub_safe_99ca6a9246c1, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7dd8f84e3146(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 2);
  int64_t a0;
  a0 = (int64_t) 446;
  int32_t a1;
  a1 = Long_val(v[1]);
  intptr_t a2;
  a2 = (intptr_t) 0;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_landlock_restrict_self, OCRAB_PLAIN, ocrab_libc_safe__plain_landlock_restrict_self, ocrab_libc_safe__stub_safe_7dd8f84e3146, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_794dc9e35014(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 6);
  int64_t a0;
  a0 = (int64_t) 332;
  int32_t a1;
  a1 = Long_val(v[1]);
  void *a2;
  a2 = safe_text(f, v[2], NULL);
  safe_path(f, a2);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  uint32_t a4;
  a4 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  void *a5;
  SAFE_LOCAL(p5, 256);
  a5 = p5;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, (intptr_t) a3, (intptr_t) a4, a5);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Statx(f, p5));
}
OCRAB_ENTRY(ocrab_libc_safe__import_statx, OCRAB_PLAIN, ocrab_libc_safe__plain_statx, ocrab_libc_safe__stub_safe_794dc9e35014, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1e2e7c3bc396(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 6);
  int64_t a0;
  a0 = (int64_t) 217;
  int32_t a1;
  a1 = Long_val(v[1]);
  void *a2;
  size_t n2 = Long_val(v[4]);
  void *p2 = safe_buffer(f, &v[2], 0);
  a2 = p2;
  intptr_t a3;
  int64_t result;
  int failed;
  intnat code = 0;
  a3 = safe_length(f, n2, 1, 9223372036854775807);
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, a3);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_copy_back(f, &v[2], p2, safe_count(result, 1, SIZE_MAX));
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getdents64, OCRAB_PLAIN, ocrab_libc_safe__plain_getdents64, ocrab_libc_safe__stub_safe_1e2e7c3bc396, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5a2db80990a2(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 7);
  int64_t a0;
  a0 = (int64_t) 437;
  int32_t a1;
  a1 = Long_val(v[1]);
  void *a2;
  a2 = safe_text(f, v[2], NULL);
  safe_path(f, a2);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 24);
  a3 = p3;
  SAFE_AT(uint64_t, p3, 0) = Safe_bits_val(v[3]);
  SAFE_AT(uint64_t, p3, 8) = safe_fit(f, Long_val(v[4]), -1, 9223372036854775807);
  SAFE_AT(uint64_t, p3, 16) = Safe_bits_val(v[5]);
  intptr_t a7;
  int64_t result;
  int failed;
  intnat code = 0;
  a7 = safe_length(f, n3, 24, 9223372036854775807);
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, a3, a7);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_openat2, OCRAB_PLAIN, ocrab_libc_safe__plain_openat2, ocrab_libc_safe__stub_safe_5a2db80990a2, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d7cf8f5563bb(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *, void *, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 7);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  void *a2;
  a2 = safe_indirect(f, 136, write_f81da6a71f3f, v[3]);
  void *a3;
  SAFE_LOCAL(p3, 4);
  a3 = p3;
  int32_t a4;
  a4 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[5] = safe_read_data(f, a2, 136);
  v[6] = safe_int(f, (intnat) SAFE_AT(int32_t, p3, 0));
  return safe_finish(f, safe_block(0, &v[5], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_name_to_handle_at, OCRAB_PLAIN, ocrab_libc_safe__plain_name_to_handle_at, ocrab_libc_safe__stub_safe_d7cf8f5563bb, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_bec3bd705ce4(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_data(f, v[2], 0, NULL);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_open_by_handle_at, OCRAB_PLAIN, ocrab_libc_safe__plain_open_by_handle_at, ocrab_libc_safe__stub_safe_bec3bd705ce4, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2756c14b8521(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *, void *, uint64_t, void *) = safe_callee(f);
  safe_root(f, v, 6);
  void *a0;
  a0 = Is_block(v[1]) ? safe_text(f, Field(v[1], 0), NULL) : NULL;
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  void *a2;
  a2 = Is_block(v[3]) ? safe_text(f, Field(v[3], 0), NULL) : NULL;
  uint64_t a3;
  a3 = Safe_bits_val(v[4]);
  void *a4;
  a4 = Is_block(v[5]) ? safe_text(f, Field(v[5], 0), NULL) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_mount, OCRAB_PLAIN, ocrab_libc_safe__plain_mount, ocrab_libc_safe__stub_safe_2756c14b8521, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ed035c2f1f49(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_umount, OCRAB_PLAIN, ocrab_libc_safe__plain_umount, ocrab_libc_safe__stub_safe_ed035c2f1f49, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4021a6651b02(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_umount2, OCRAB_PLAIN, ocrab_libc_safe__plain_umount2, ocrab_libc_safe__stub_safe_4021a6651b02, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e618c223c694(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 3);
  int64_t a0;
  a0 = (int64_t) 155;
  void *a1;
  a1 = safe_text(f, v[1], NULL);
  safe_path(f, a1);
  void *a2;
  a2 = safe_text(f, v[2], NULL);
  safe_path(f, a2);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_pivot_root, OCRAB_PLAIN, ocrab_libc_safe__plain_pivot_root, ocrab_libc_safe__stub_safe_e618c223c694, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_136e2fb7bd1e(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int64_t a0;
  a0 = (int64_t) 430;
  void *a1;
  a1 = safe_text(f, v[1], NULL);
  safe_path(f, a1);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, (intptr_t) a2);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fsopen, OCRAB_PLAIN, ocrab_libc_safe__plain_fsopen, ocrab_libc_safe__stub_safe_136e2fb7bd1e, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_471129a64ab1(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int64_t a0;
  a0 = (int64_t) 433;
  int32_t a1;
  a1 = Long_val(v[1]);
  void *a2;
  a2 = safe_text(f, v[2], NULL);
  safe_path(f, a2);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, (intptr_t) a3);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fspick, OCRAB_PLAIN, ocrab_libc_safe__plain_fspick, ocrab_libc_safe__stub_safe_471129a64ab1, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_19588669c1ea(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int64_t a0;
  a0 = (int64_t) 432;
  int32_t a1;
  a1 = Long_val(v[1]);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, (intptr_t) a2, (intptr_t) a3);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fsmount, OCRAB_PLAIN, ocrab_libc_safe__plain_fsmount, ocrab_libc_safe__stub_safe_19588669c1ea, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5823194b158a(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int64_t a0;
  a0 = (int64_t) 428;
  int32_t a1;
  a1 = Long_val(v[1]);
  void *a2;
  a2 = safe_text(f, v[2], NULL);
  safe_path(f, a2);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, (intptr_t) a3);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_open_tree, OCRAB_PLAIN, ocrab_libc_safe__plain_open_tree, ocrab_libc_safe__stub_safe_5823194b158a, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3527c54ef531(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 6);
  int64_t a0;
  a0 = (int64_t) 429;
  int32_t a1;
  a1 = Long_val(v[1]);
  void *a2;
  a2 = safe_text(f, v[2], NULL);
  safe_path(f, a2);
  int32_t a3;
  a3 = Long_val(v[3]);
  void *a4;
  a4 = safe_text(f, v[4], NULL);
  safe_path(f, a4);
  int32_t a5;
  a5 = safe_fit(f, Safe_bits_val(v[5]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, (intptr_t) a3, a4, (intptr_t) a5);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_move_mount, OCRAB_PLAIN, ocrab_libc_safe__plain_move_mount, ocrab_libc_safe__stub_safe_3527c54ef531, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1a0e3825b5c4(value *arguments, ocrab_entry entry) {
  value v[] = {Val_unit, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5], arguments[6]};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 8);
  int64_t a0;
  a0 = (int64_t) 442;
  int32_t a1;
  a1 = Long_val(v[1]);
  void *a2;
  a2 = safe_text(f, v[2], NULL);
  safe_path(f, a2);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  void *a4;
  size_t n4 = 1;
  SAFE_LOCAL(p4, 32);
  a4 = p4;
  SAFE_AT(uint64_t, p4, 0) = Safe_bits_val(v[4]);
  SAFE_AT(uint64_t, p4, 8) = Safe_bits_val(v[5]);
  SAFE_AT(uint64_t, p4, 16) = Safe_bits_val(v[6]);
  SAFE_AT(uint64_t, p4, 24) = Is_block(v[7]) ? Long_val(Field(v[7], 0)) : (uint64_t) -1;
  intptr_t a9;
  int64_t result;
  int failed;
  intnat code = 0;
  a9 = safe_length(f, n4, 32, 9223372036854775807);
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, (intptr_t) a3, a4, a9);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_BYTECODE_ENTRY(ocrab_libc_safe__import_mount_setattr, OCRAB_PLAIN, ocrab_libc_safe__byteplain_mount_setattr, ocrab_libc_safe__stub_safe_1a0e3825b5c4)
OCRAB_LONG_ENTRY(ocrab_libc_safe__import_mount_setattr, OCRAB_PLAIN, ocrab_libc_safe__plain_mount_setattr, ocrab_libc_safe__stub_safe_1a0e3825b5c4, (value v0, value v1, value v2, value v3, value v4, value v5, value v6), (v0, v1, v2, v3, v4, v5, v6))
OCRAB_SHARED value ocrab_libc_safe__stub_safe_70e3770d1b10(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_present(f, result);
  return safe_finish(f, safe_new_handle(f, &kind_Mount_table, (intptr_t) result, NULL));
}
OCRAB_ENTRY(ocrab_libc_safe__import_setmntent, OCRAB_PLAIN, ocrab_libc_safe__plain_setmntent, ocrab_libc_safe__stub_safe_70e3770d1b10, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1ae4e89d9dd2(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, &lock_mntent);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *result;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Mntent(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getmntent, OCRAB_PLAIN, ocrab_libc_safe__plain_getmntent, ocrab_libc_safe__stub_safe_1ae4e89d9dd2, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_412ee262f9ce(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  a1 = safe_indirect(f, 40, write_Mntent, v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_addmntent, OCRAB_PLAIN, ocrab_libc_safe__plain_addmntent, ocrab_libc_safe__stub_safe_412ee262f9ce, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_54613eeb7a9a(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  safe_use(f, &v[1], 0, 1);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t result;
  safe_consume(f, 0);
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_endmntent, OCRAB_PLAIN, ocrab_libc_safe__plain_endmntent, ocrab_libc_safe__stub_safe_54613eeb7a9a, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_cb228c00bcba(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  void *(*function)(void *, void *) = safe_callee(f);
  void *a0;
  a0 = safe_indirect(f, 40, write_Mntent, v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  void *result;
  result = function(a0, a1);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(safe_read_text(f, result, SIZE_MAX)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_hasmntopt, OCRAB_PLAIN, ocrab_libc_safe__plain_hasmntopt, ocrab_libc_safe__stub_safe_cb228c00bcba, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_47b655aa8868(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  SAFE_LOCAL(p1, 144);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Stat(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_stat, OCRAB_PLAIN, ocrab_libc_safe__plain_stat, ocrab_libc_safe__stub_safe_47b655aa8868, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_lstat, OCRAB_PLAIN, ocrab_libc_safe__plain_lstat, ocrab_libc_safe__stub_safe_47b655aa8868, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_00eedb56dbb8(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 144);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Stat(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fstat, OCRAB_PLAIN, ocrab_libc_safe__plain_fstat, ocrab_libc_safe__stub_safe_00eedb56dbb8, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_66f913d59e55(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  void *a2;
  SAFE_LOCAL(p2, 144);
  a2 = p2;
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Stat(f, p2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fstatat, OCRAB_PLAIN, ocrab_libc_safe__plain_fstatat, ocrab_libc_safe__stub_safe_66f913d59e55, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_abeb22561da8(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  SAFE_LOCAL(p1, 112);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Statvfs(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_statvfs, OCRAB_PLAIN, ocrab_libc_safe__plain_statvfs, ocrab_libc_safe__stub_safe_abeb22561da8, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0a5b2a21bd5f(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 112);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Statvfs(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fstatvfs, OCRAB_PLAIN, ocrab_libc_safe__plain_fstatvfs, ocrab_libc_safe__stub_safe_0a5b2a21bd5f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7db73db3d174(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  SAFE_LOCAL(p1, 120);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Statfs(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_statfs, OCRAB_PLAIN, ocrab_libc_safe__plain_statfs, ocrab_libc_safe__stub_safe_7db73db3d174, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ebd4b0fdb560(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 120);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Statfs(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fstatfs, OCRAB_PLAIN, ocrab_libc_safe__plain_fstatfs, ocrab_libc_safe__stub_safe_ebd4b0fdb560, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_54e4c69e97fe(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(void *, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, result == (int64_t) -1 ? Val_unit : safe_some(caml_copy_int64(result)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pathconf, OCRAB_PLAIN, ocrab_libc_safe__plain_pathconf, ocrab_libc_safe__stub_safe_54e4c69e97fe, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0376227920c3(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, result == (int64_t) -1 ? Val_unit : safe_some(caml_copy_int64(result)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fpathconf, OCRAB_PLAIN, ocrab_libc_safe__plain_fpathconf, ocrab_libc_safe__stub_safe_0376227920c3, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_access, OCRAB_PLAIN, ocrab_libc_safe__plain_access, ocrab_libc_safe__stub_safe_4021a6651b02, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_eaccess, OCRAB_PLAIN, ocrab_libc_safe__plain_eaccess, ocrab_libc_safe__stub_safe_4021a6651b02, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_euidaccess, OCRAB_PLAIN, ocrab_libc_safe__plain_euidaccess, ocrab_libc_safe__stub_safe_4021a6651b02, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e1b30ecbeb1a(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_faccessat, OCRAB_PLAIN, ocrab_libc_safe__plain_faccessat, ocrab_libc_safe__stub_safe_e1b30ecbeb1a, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5333fdc1aa29(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  uint32_t (*function)(uint32_t) = safe_callee(f);
  uint32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), SAFE_LEAST_UINT32, 4294967295);
  uint32_t result;
  result = function(a0);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_umask, OCRAB_PLAIN, ocrab_libc_safe__plain_umask, ocrab_libc_safe__stub_safe_5333fdc1aa29, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5d3a806a08d3(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_chmod, OCRAB_PLAIN, ocrab_libc_safe__plain_chmod, ocrab_libc_safe__stub_safe_5d3a806a08d3, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0ba5cf961882(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fchmod, OCRAB_PLAIN, ocrab_libc_safe__plain_fchmod, ocrab_libc_safe__stub_safe_0ba5cf961882, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_371627140cb1(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, uint32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  uint32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), SAFE_LEAST_UINT32, 4294967295);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fchmodat, OCRAB_PLAIN, ocrab_libc_safe__plain_fchmodat, ocrab_libc_safe__stub_safe_371627140cb1, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_242562fbfa7e(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uint32_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  uint32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_chown, OCRAB_PLAIN, ocrab_libc_safe__plain_chown, ocrab_libc_safe__stub_safe_242562fbfa7e, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_lchown, OCRAB_PLAIN, ocrab_libc_safe__plain_lchown, ocrab_libc_safe__stub_safe_242562fbfa7e, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_015703953c19(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint32_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  uint32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fchown, OCRAB_PLAIN, ocrab_libc_safe__plain_fchown, ocrab_libc_safe__stub_safe_015703953c19, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_601ad540e5e9(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, uint32_t, uint32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  uint32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), SAFE_LEAST_UINT32, 4294967295);
  uint32_t a3;
  a3 = safe_fit(f, Long_val(v[4]), SAFE_LEAST_UINT32, 4294967295);
  int32_t a4;
  a4 = safe_fit(f, Safe_bits_val(v[5]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fchownat, OCRAB_PLAIN, ocrab_libc_safe__plain_fchownat, ocrab_libc_safe__stub_safe_601ad540e5e9, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4f42df7e3874(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  SAFE_LOCAL(p1, 16);
  a1 = p1;
  SAFE_AT(int64_t, p1, 0) = Int64_val(v[2]);
  SAFE_AT(int64_t, p1, 8) = Int64_val(v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_utime, OCRAB_PLAIN, ocrab_libc_safe__plain_utime, ocrab_libc_safe__stub_safe_4f42df7e3874, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2ce0d79efb1c(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  a1 = Is_block(v[2]) ? safe_indirect(f, 32, write_5826b2192724, Field(v[2], 0)) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_utimes, OCRAB_PLAIN, ocrab_libc_safe__plain_utimes, ocrab_libc_safe__stub_safe_2ce0d79efb1c, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_lutimes, OCRAB_PLAIN, ocrab_libc_safe__plain_lutimes, ocrab_libc_safe__stub_safe_2ce0d79efb1c, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3108e34ef0f9(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = Is_block(v[2]) ? safe_indirect(f, 32, write_5826b2192724, Field(v[2], 0)) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_futimes, OCRAB_PLAIN, ocrab_libc_safe__plain_futimes, ocrab_libc_safe__stub_safe_3108e34ef0f9, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f46084a44173(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = Is_block(v[2]) ? safe_indirect(f, 32, write_f835f541d1ac, Field(v[2], 0)) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_futimens, OCRAB_PLAIN, ocrab_libc_safe__plain_futimens, ocrab_libc_safe__stub_safe_f46084a44173, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b53c9d59108a(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  void *a2;
  a2 = Is_block(v[3]) ? safe_indirect(f, 32, write_f835f541d1ac, Field(v[3], 0)) : NULL;
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_utimensat, OCRAB_PLAIN, ocrab_libc_safe__plain_utimensat, ocrab_libc_safe__stub_safe_b53c9d59108a, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_mkdir, OCRAB_PLAIN, ocrab_libc_safe__plain_mkdir, ocrab_libc_safe__stub_safe_5d3a806a08d3, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_mkfifo, OCRAB_PLAIN, ocrab_libc_safe__plain_mkfifo, ocrab_libc_safe__stub_safe_5d3a806a08d3, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_718915b6b537(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  uint32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_mkdirat, OCRAB_PLAIN, ocrab_libc_safe__plain_mkdirat, ocrab_libc_safe__stub_safe_718915b6b537, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_mkfifoat, OCRAB_PLAIN, ocrab_libc_safe__plain_mkfifoat, ocrab_libc_safe__stub_safe_718915b6b537, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4fc08e20d8aa(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uint32_t, uint64_t) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  uint64_t a2;
  a2 = Int64_val(v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_mknod, OCRAB_PLAIN, ocrab_libc_safe__plain_mknod, ocrab_libc_safe__stub_safe_4fc08e20d8aa, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e8fca9631769(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, uint32_t, uint64_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  uint32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), SAFE_LEAST_UINT32, 4294967295);
  uint64_t a3;
  a3 = Int64_val(v[4]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_mknodat, OCRAB_PLAIN, ocrab_libc_safe__plain_mknodat, ocrab_libc_safe__stub_safe_e8fca9631769, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b8a7c54dedbc(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_link, OCRAB_PLAIN, ocrab_libc_safe__plain_link, ocrab_libc_safe__stub_safe_b8a7c54dedbc, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_db4459120434(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  int32_t a2;
  a2 = Long_val(v[3]);
  void *a3;
  a3 = safe_text(f, v[4], NULL);
  safe_path(f, a3);
  int32_t a4;
  a4 = safe_fit(f, Safe_bits_val(v[5]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_linkat, OCRAB_PLAIN, ocrab_libc_safe__plain_linkat, ocrab_libc_safe__stub_safe_db4459120434, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f21be0cf95cd(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_symlink, OCRAB_PLAIN, ocrab_libc_safe__plain_symlink, ocrab_libc_safe__stub_safe_f21be0cf95cd, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ea8e65900961(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  int32_t a1;
  a1 = Long_val(v[2]);
  void *a2;
  a2 = safe_text(f, v[3], NULL);
  safe_path(f, a2);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_symlinkat, OCRAB_PLAIN, ocrab_libc_safe__plain_symlinkat, ocrab_libc_safe__stub_safe_ea8e65900961, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_37d89d5a1afc(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(void *, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  size_t n1 = 1024;
  void *p1;
  uintptr_t a2;
  intptr_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p1 = safe_zeroed(f, n1, 1);
    a1 = p1;
    a2 = safe_length(f, n1, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1, a2);
    safe_leave(f);
    failed = result == (intptr_t) -1;
    if (failed) code = errno;
    int again = 0;
    if ((failed ? 0 : safe_count(result, 1, SIZE_MAX)) >= n1 && safe_grow(f, &n1, 1, failed ? 0 : safe_count(result, 1, SIZE_MAX), failed)) again = 1;
    if (!again) break;
  }
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_text(f, p1, safe_count(result, 1, n1)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_readlink, OCRAB_PLAIN, ocrab_libc_safe__plain_readlink, ocrab_libc_safe__stub_safe_37d89d5a1afc, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6826efa692fe(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  void *a2;
  size_t n2 = 1024;
  void *p2;
  uintptr_t a3;
  intptr_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p2 = safe_zeroed(f, n2, 1);
    a2 = p2;
    a3 = safe_length(f, n2, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1, a2, a3);
    safe_leave(f);
    failed = result == (intptr_t) -1;
    if (failed) code = errno;
    int again = 0;
    if ((failed ? 0 : safe_count(result, 1, SIZE_MAX)) >= n2 && safe_grow(f, &n2, 1, failed ? 0 : safe_count(result, 1, SIZE_MAX), failed)) again = 1;
    if (!again) break;
  }
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_text(f, p2, safe_count(result, 1, n2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_readlinkat, OCRAB_PLAIN, ocrab_libc_safe__plain_readlinkat, ocrab_libc_safe__stub_safe_6826efa692fe, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_unlink, OCRAB_PLAIN, ocrab_libc_safe__plain_unlink, ocrab_libc_safe__stub_safe_ed035c2f1f49, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_rmdir, OCRAB_PLAIN, ocrab_libc_safe__plain_rmdir, ocrab_libc_safe__stub_safe_ed035c2f1f49, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_remove, OCRAB_PLAIN, ocrab_libc_safe__plain_remove, ocrab_libc_safe__stub_safe_ed035c2f1f49, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5731952594b4(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_unlinkat, OCRAB_PLAIN, ocrab_libc_safe__plain_unlinkat, ocrab_libc_safe__stub_safe_5731952594b4, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_rename, OCRAB_PLAIN, ocrab_libc_safe__plain_rename, ocrab_libc_safe__stub_safe_b8a7c54dedbc, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3ab9f6e759e3(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  int32_t a2;
  a2 = Long_val(v[3]);
  void *a3;
  a3 = safe_text(f, v[4], NULL);
  safe_path(f, a3);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_renameat, OCRAB_PLAIN, ocrab_libc_safe__plain_renameat, ocrab_libc_safe__stub_safe_3ab9f6e759e3, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ab532c00d900(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 6);
  int64_t a0;
  a0 = (int64_t) 316;
  int32_t a1;
  a1 = Long_val(v[1]);
  void *a2;
  a2 = safe_text(f, v[2], NULL);
  safe_path(f, a2);
  int32_t a3;
  a3 = Long_val(v[3]);
  void *a4;
  a4 = safe_text(f, v[4], NULL);
  safe_path(f, a4);
  int32_t a5;
  a5 = safe_fit(f, Safe_bits_val(v[5]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, (intptr_t) a3, a4, (intptr_t) a5);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_renameat2, OCRAB_PLAIN, ocrab_libc_safe__plain_renameat2, ocrab_libc_safe__stub_safe_ab532c00d900, 5)
OCRAB_ENTRY(ocrab_libc_safe__import_chdir, OCRAB_PLAIN, ocrab_libc_safe__plain_chdir, ocrab_libc_safe__stub_safe_ed035c2f1f49, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_chroot, OCRAB_PLAIN, ocrab_libc_safe__plain_chroot, ocrab_libc_safe__stub_safe_ed035c2f1f49, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_babcd26f5c9d(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 2);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fchdir, OCRAB_PLAIN, ocrab_libc_safe__plain_fchdir, ocrab_libc_safe__stub_safe_babcd26f5c9d, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_609f7755d6c4(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  void *(*function)(void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  size_t n0 = 1024;
  void *p0;
  uintptr_t a1;
  void *result;
  int failed;
  intnat code = 0;
  while (1) {
    p0 = safe_zeroed(f, n0, 1);
    a0 = p0;
    a1 = safe_length(f, n0, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1);
    safe_leave(f);
    failed = result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1;
    if (failed) code = errno;
    int again = 0;
    if (failed && code == 34 && safe_grow(f, &n0, 1, 0, failed)) again = 1;
    if (!again) break;
  }
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_text(f, p0, n0));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getcwd, OCRAB_PLAIN, ocrab_libc_safe__plain_getcwd, ocrab_libc_safe__stub_safe_609f7755d6c4, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5cf8558aaad9(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  a1 = (void *) (intptr_t) 0;
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_text(f, safe_freed(f, result, &ocrab_libc_safe__pointee_free), SIZE_MAX));
}
OCRAB_ENTRY(ocrab_libc_safe__import_realpath, OCRAB_PLAIN, ocrab_libc_safe__plain_realpath, ocrab_libc_safe__stub_safe_5cf8558aaad9, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_889438f0d06f(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_present(f, result);
  return safe_finish(f, safe_new_handle(f, &kind_Dir, (intptr_t) result, NULL));
}
OCRAB_ENTRY(ocrab_libc_safe__import_opendir, OCRAB_PLAIN, ocrab_libc_safe__plain_opendir, ocrab_libc_safe__stub_safe_889438f0d06f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c76264f9cf9f(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_present(f, result);
  return safe_finish(f, safe_new_handle(f, &kind_Dir, (intptr_t) result, NULL));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fdopendir, OCRAB_PLAIN, ocrab_libc_safe__plain_fdopendir, ocrab_libc_safe__stub_safe_c76264f9cf9f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9811a768c822(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0);
  safe_leave(f);
  failed = (result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1) && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Dirent(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_readdir, OCRAB_PLAIN, ocrab_libc_safe__plain_readdir, ocrab_libc_safe__stub_safe_9811a768c822, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_159c5c4bba30(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_dirfd, OCRAB_PLAIN, ocrab_libc_safe__plain_dirfd, ocrab_libc_safe__stub_safe_159c5c4bba30, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e0da1c2360a7(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0);
  safe_leave(f);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, caml_copy_int64(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_telldir, OCRAB_PLAIN, ocrab_libc_safe__plain_telldir, ocrab_libc_safe__stub_safe_e0da1c2360a7, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d4269756b4ff(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  void (*function)(void *, int64_t) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int64_t a1;
  a1 = Int64_val(v[2]);
  safe_enter(f);
  function(a0, a1);
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_seekdir, OCRAB_PLAIN, ocrab_libc_safe__plain_seekdir, ocrab_libc_safe__stub_safe_d4269756b4ff, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3c24b20f1a82(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  void (*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  safe_enter(f);
  function(a0);
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_rewinddir, OCRAB_PLAIN, ocrab_libc_safe__plain_rewinddir, ocrab_libc_safe__stub_safe_3c24b20f1a82, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_67ed90a431f3(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  safe_use(f, &v[1], 0, 1);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_consume(f, 0);
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_closedir, OCRAB_PLAIN, ocrab_libc_safe__plain_closedir, ocrab_libc_safe__stub_safe_67ed90a431f3, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ba24ad1ce155(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  void *a2;
  a2 = (void *) (intptr_t) 0;
  void *a3;
  SAFE_LOCAL(p3, 72);
  a3 = p3;
  size_t n5 = 0;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uintptr_t, p3, 0) = safe_length(f, n5, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result;
  if (failed && !(code == 3)) safe_error(f, code, NULL);
  safe_freed(f, p3, &ocrab_libc_safe__pointee_globfree);
  return safe_finish(f, safe_read_elements(f, SAFE_AT(void *, p3, 8), safe_count(SAFE_AT(uintptr_t, p3, 0), 1, SIZE_MAX), SAFE_LIST, 8, read_645868048238));
}
OCRAB_ENTRY(ocrab_libc_safe__import_glob, OCRAB_PLAIN, ocrab_libc_safe__plain_glob, ocrab_libc_safe__stub_safe_ba24ad1ce155, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_bf8db5d6f252(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2);
  failed = result != (int32_t) 0;
  if (failed) code = result;
  if (failed) {
    if (code == 1) return safe_finish(f, Val_unit);
    safe_error(f, code, NULL);
  }
  return safe_finish(f, safe_some(Val_unit));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fnmatch, OCRAB_PLAIN, ocrab_libc_safe__plain_fnmatch, ocrab_libc_safe__stub_safe_bf8db5d6f252, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f56ef8b9e96b(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function();
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_inotify_init, OCRAB_PLAIN, ocrab_libc_safe__plain_inotify_init, ocrab_libc_safe__stub_safe_f56ef8b9e96b, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_inotify_init1, OCRAB_PLAIN, ocrab_libc_safe__plain_inotify_init1, ocrab_libc_safe__stub_safe_467c592c39a4, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ee8e88c031ff(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  uint32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_inotify_add_watch, OCRAB_PLAIN, ocrab_libc_safe__plain_inotify_add_watch, ocrab_libc_safe__stub_safe_ee8e88c031ff, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_56e3ac6f06c0(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_inotify_rm_watch, OCRAB_PLAIN, ocrab_libc_safe__plain_inotify_rm_watch, ocrab_libc_safe__stub_safe_56e3ac6f06c0, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_93751e45b160(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint32_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 4);
  uint32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  uint32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fanotify_init, OCRAB_PLAIN, ocrab_libc_safe__plain_fanotify_init, ocrab_libc_safe__stub_safe_93751e45b160, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_cc1fd1c23db1(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint32_t, uint64_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  uint32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  uint64_t a2;
  a2 = Safe_bits_val(v[3]);
  int32_t a3;
  a3 = Long_val(v[4]);
  void *a4;
  a4 = Is_block(v[5]) ? safe_text(f, Field(v[5], 0), NULL) : NULL;
  safe_path(f, a4);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fanotify_mark, OCRAB_PLAIN, ocrab_libc_safe__plain_fanotify_mark, ocrab_libc_safe__stub_safe_cc1fd1c23db1, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_152d73041638(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = 1;
  SAFE_LOCAL(p1, 8);
  a1 = p1;
  SAFE_AT(int32_t, p1, 0) = Long_val(v[2]);
  SAFE_AT(uint32_t, p1, 4) = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  uintptr_t a4;
  intptr_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n1, 8, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a4);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fanotify_respond, OCRAB_PLAIN, ocrab_libc_safe__plain_fanotify_respond, ocrab_libc_safe__stub_safe_152d73041638, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_fanotify_respond, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_fanotify_respond, ocrab_libc_safe__stub_safe_152d73041638, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ee666482c61f(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, (intptr_t) a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_open, OCRAB_PLAIN, ocrab_libc_safe__plain_open, ocrab_libc_safe__stub_safe_ee666482c61f, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f21fccfa6696(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t a3;
  a3 = safe_fit(f, Long_val(v[4]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, (intptr_t) a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_openat, OCRAB_PLAIN, ocrab_libc_safe__plain_openat, ocrab_libc_safe__stub_safe_f21fccfa6696, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d5cf095cb7b4(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_creat, OCRAB_PLAIN, ocrab_libc_safe__plain_creat, ocrab_libc_safe__stub_safe_d5cf095cb7b4, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4d778836762c(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 2);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_close, OCRAB_PLAIN, ocrab_libc_safe__plain_close, ocrab_libc_safe__stub_safe_4d778836762c, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_close, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_close, ocrab_libc_safe__stub_safe_4d778836762c, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_54432dd605f2(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int64_t a0;
  a0 = (int64_t) 436;
  int32_t a1;
  a1 = Long_val(v[1]);
  int32_t a2;
  a2 = Is_block(v[2]) ? Long_val(Field(v[2], 0)) : (int32_t) -1;
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, (intptr_t) a2, (intptr_t) a3);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_close_range, OCRAB_PLAIN, ocrab_libc_safe__plain_close_range, ocrab_libc_safe__stub_safe_54432dd605f2, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a3ae00bf6ed4(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_dup, OCRAB_PLAIN, ocrab_libc_safe__plain_dup, ocrab_libc_safe__stub_safe_a3ae00bf6ed4, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_82439dd04172(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = Long_val(v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_dup2, OCRAB_PLAIN, ocrab_libc_safe__plain_dup2, ocrab_libc_safe__stub_safe_82439dd04172, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1bbd3b01d83d(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = Long_val(v[2]);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_dup3, OCRAB_PLAIN, ocrab_libc_safe__plain_dup3, ocrab_libc_safe__stub_safe_1bbd3b01d83d, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a0f14c9949c5(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  size_t n0 = 2;
  void *p0;
  int32_t result;
  int failed;
  intnat code = 0;
  p0 = safe_zeroed(f, n0, 4);
  a0 = p0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_elements(f, p0, n0, SAFE_BLOCK, 4, read_33f122df4bfb));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pipe, OCRAB_PLAIN, ocrab_libc_safe__plain_pipe, ocrab_libc_safe__stub_safe_a0f14c9949c5, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_76595798bc28(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  size_t n0 = 2;
  void *p0;
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  p0 = safe_zeroed(f, n0, 4);
  a0 = p0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_elements(f, p0, n0, SAFE_BLOCK, 4, read_33f122df4bfb));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pipe2, OCRAB_PLAIN, ocrab_libc_safe__plain_pipe2, ocrab_libc_safe__stub_safe_76595798bc28, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e64a87802de7(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_text(f, result, SIZE_MAX));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mkdtemp, OCRAB_PLAIN, ocrab_libc_safe__plain_mkdtemp, ocrab_libc_safe__stub_safe_e64a87802de7, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ab662ee41baa(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[2] = Val_long(result);
  v[3] = safe_read_text(f, a0, SIZE_MAX);
  return safe_finish(f, safe_block(0, &v[2], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mkstemp, OCRAB_PLAIN, ocrab_libc_safe__plain_mkstemp, ocrab_libc_safe__stub_safe_ab662ee41baa, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_99cd6be097af(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), 0, 4096);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[3] = Val_long(result);
  v[4] = safe_read_text(f, a0, SIZE_MAX);
  return safe_finish(f, safe_block(0, &v[3], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mkstemps, OCRAB_PLAIN, ocrab_libc_safe__plain_mkstemps, ocrab_libc_safe__stub_safe_99cd6be097af, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b903c79e834c(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[3] = Val_long(result);
  v[4] = safe_read_text(f, a0, SIZE_MAX);
  return safe_finish(f, safe_block(0, &v[3], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mkostemp, OCRAB_PLAIN, ocrab_libc_safe__plain_mkostemp, ocrab_libc_safe__stub_safe_b903c79e834c, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_effeb3dee087(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 6);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), 0, 4096);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[4] = Val_long(result);
  v[5] = safe_read_text(f, a0, SIZE_MAX);
  return safe_finish(f, safe_block(0, &v[4], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mkostemps, OCRAB_PLAIN, ocrab_libc_safe__plain_mkostemps, ocrab_libc_safe__stub_safe_effeb3dee087, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9f940e84a502(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 0);
  a1 = p1;
  uintptr_t a2;
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  safe_copy_back(f, &v[2], p1, safe_count(result, 1, SIZE_MAX));
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_read, OCRAB_PLAIN, ocrab_libc_safe__plain_read, ocrab_libc_safe__stub_safe_9f940e84a502, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_read, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_read, ocrab_libc_safe__stub_safe_9f940e84a502, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b57561526a1b(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 1);
  a1 = p1;
  uintptr_t a2;
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_write, OCRAB_PLAIN, ocrab_libc_safe__plain_write, ocrab_libc_safe__stub_safe_b57561526a1b, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_write, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_write, ocrab_libc_safe__stub_safe_b57561526a1b, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6243e657c071(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = 0;
  a1 = safe_data(f, v[2], 0, &n1);
  uintptr_t a2;
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_write_string, OCRAB_PLAIN, ocrab_libc_safe__plain_write_string, ocrab_libc_safe__stub_safe_6243e657c071, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_write_string, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_write_string, ocrab_libc_safe__stub_safe_6243e657c071, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_55989c25d950(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t, int64_t) = safe_callee(f);
  safe_root(f, v, 7);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 0);
  a1 = p1;
  uintptr_t a2;
  int64_t a3;
  a3 = Int64_val(v[5]);
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  safe_copy_back(f, &v[2], p1, safe_count(result, 1, SIZE_MAX));
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pread, OCRAB_PLAIN, ocrab_libc_safe__plain_pread, ocrab_libc_safe__stub_safe_55989c25d950, 5)
OCRAB_ENTRY(ocrab_libc_safe__import_pread, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_pread, ocrab_libc_safe__stub_safe_55989c25d950, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_79ebcfc4b701(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t, int64_t) = safe_callee(f);
  safe_root(f, v, 7);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 1);
  a1 = p1;
  uintptr_t a2;
  int64_t a3;
  a3 = Int64_val(v[5]);
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pwrite, OCRAB_PLAIN, ocrab_libc_safe__plain_pwrite, ocrab_libc_safe__stub_safe_79ebcfc4b701, 5)
OCRAB_ENTRY(ocrab_libc_safe__import_pwrite, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_pwrite, ocrab_libc_safe__stub_safe_79ebcfc4b701, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e717245ba933(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  struct caml__roots_block r1;
  size_t n1 = Wosize_val(v[2]);
  void *p1 = safe_vectors(f, v[2], 0, &r1);
  a1 = p1;
  int32_t a2;
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 2147483647);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  safe_copy_vectors_back(f, &r1, p1, safe_count(result, 1, SIZE_MAX));
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_readv, OCRAB_PLAIN, ocrab_libc_safe__plain_readv, ocrab_libc_safe__stub_safe_e717245ba933, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_readv, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_readv, ocrab_libc_safe__stub_safe_e717245ba933, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_86199a092fd4(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  struct caml__roots_block r1;
  size_t n1 = Wosize_val(v[2]);
  void *p1 = safe_vectors(f, v[2], 1, &r1);
  a1 = p1;
  int32_t a2;
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 2147483647);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_writev, OCRAB_PLAIN, ocrab_libc_safe__plain_writev, ocrab_libc_safe__stub_safe_86199a092fd4, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_writev, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_writev, ocrab_libc_safe__stub_safe_86199a092fd4, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e87b86e1823c(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, int32_t, int64_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  struct caml__roots_block r1;
  size_t n1 = Wosize_val(v[2]);
  void *p1 = safe_vectors(f, v[2], 0, &r1);
  a1 = p1;
  int32_t a2;
  int64_t a3;
  a3 = Int64_val(v[3]);
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 2147483647);
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  safe_copy_vectors_back(f, &r1, p1, safe_count(result, 1, SIZE_MAX));
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_preadv, OCRAB_PLAIN, ocrab_libc_safe__plain_preadv, ocrab_libc_safe__stub_safe_e87b86e1823c, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_preadv, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_preadv, ocrab_libc_safe__stub_safe_e87b86e1823c, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_13115216420f(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, int32_t, int64_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  struct caml__roots_block r1;
  size_t n1 = Wosize_val(v[2]);
  void *p1 = safe_vectors(f, v[2], 1, &r1);
  a1 = p1;
  int32_t a2;
  int64_t a3;
  a3 = Int64_val(v[3]);
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 2147483647);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pwritev, OCRAB_PLAIN, ocrab_libc_safe__plain_pwritev, ocrab_libc_safe__stub_safe_13115216420f, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_pwritev, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_pwritev, ocrab_libc_safe__stub_safe_13115216420f, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_36a5e3dd0725(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, int32_t, int64_t, int32_t) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  struct caml__roots_block r1;
  size_t n1 = Wosize_val(v[2]);
  void *p1 = safe_vectors(f, v[2], 0, &r1);
  a1 = p1;
  int32_t a2;
  int64_t a3;
  a3 = Int64_val(v[3]);
  int32_t a4;
  a4 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 2147483647);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  safe_copy_vectors_back(f, &r1, p1, safe_count(result, 1, SIZE_MAX));
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_preadv2, OCRAB_PLAIN, ocrab_libc_safe__plain_preadv2, ocrab_libc_safe__stub_safe_36a5e3dd0725, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_preadv2, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_preadv2, ocrab_libc_safe__stub_safe_36a5e3dd0725, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ace7acaad2fc(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, int32_t, int64_t, int32_t) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  struct caml__roots_block r1;
  size_t n1 = Wosize_val(v[2]);
  void *p1 = safe_vectors(f, v[2], 1, &r1);
  a1 = p1;
  int32_t a2;
  int64_t a3;
  a3 = Int64_val(v[3]);
  int32_t a4;
  a4 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 2147483647);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pwritev2, OCRAB_PLAIN, ocrab_libc_safe__plain_pwritev2, ocrab_libc_safe__stub_safe_ace7acaad2fc, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_pwritev2, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_pwritev2, ocrab_libc_safe__stub_safe_ace7acaad2fc, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3af7fe096022(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int32_t, int64_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  int64_t a1;
  a1 = Int64_val(v[2]);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, caml_copy_int64(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_lseek, OCRAB_PLAIN, ocrab_libc_safe__plain_lseek, ocrab_libc_safe__stub_safe_3af7fe096022, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a531dd7d8a3d(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, int32_t, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = Long_val(v[2]);
  void *a2;
  a2 = Is_block(v[3]) ? safe_indirect(f, 8, write_1525eacf0929, Field(v[3], 0)) : NULL;
  uintptr_t a3;
  a3 = safe_fit(f, Long_val(v[4]), -1, 9223372036854775807);
  intptr_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sendfile, OCRAB_PLAIN, ocrab_libc_safe__plain_sendfile, ocrab_libc_safe__stub_safe_a531dd7d8a3d, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_sendfile, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_sendfile, ocrab_libc_safe__stub_safe_a531dd7d8a3d, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ed7c4440b666(value *arguments, ocrab_entry entry) {
  value v[] = {Val_unit, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5], Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, int32_t, void *, uintptr_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 8);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = Is_block(v[2]) ? safe_indirect(f, 8, write_1525eacf0929, Field(v[2], 0)) : NULL;
  int32_t a2;
  a2 = Long_val(v[3]);
  void *a3;
  a3 = Is_block(v[4]) ? safe_indirect(f, 8, write_1525eacf0929, Field(v[4], 0)) : NULL;
  uintptr_t a4;
  a4 = safe_fit(f, Long_val(v[5]), -1, 9223372036854775807);
  uint32_t a5;
  a5 = safe_fit(f, Safe_bits_val(v[6]), -2147483648, 4294967295);
  intptr_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, result));
}
OCRAB_BYTECODE_ENTRY(ocrab_libc_safe__import_splice, OCRAB_PLAIN, ocrab_libc_safe__byteplain_splice, ocrab_libc_safe__stub_safe_ed7c4440b666)
OCRAB_BYTECODE_ENTRY(ocrab_libc_safe__import_splice, OCRAB_NONBLOCKING, ocrab_libc_safe__bytenonblocking_splice, ocrab_libc_safe__stub_safe_ed7c4440b666)
OCRAB_LONG_ENTRY(ocrab_libc_safe__import_splice, OCRAB_PLAIN, ocrab_libc_safe__plain_splice, ocrab_libc_safe__stub_safe_ed7c4440b666, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))
OCRAB_LONG_ENTRY(ocrab_libc_safe__import_splice, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_splice, ocrab_libc_safe__stub_safe_ed7c4440b666, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))
OCRAB_SHARED value ocrab_libc_safe__stub_safe_88d09195cf52(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, int32_t, void *, uintptr_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 7);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = Is_block(v[2]) ? safe_indirect(f, 8, write_1525eacf0929, Field(v[2], 0)) : NULL;
  int32_t a2;
  a2 = Long_val(v[3]);
  void *a3;
  a3 = Is_block(v[4]) ? safe_indirect(f, 8, write_1525eacf0929, Field(v[4], 0)) : NULL;
  uintptr_t a4;
  a4 = safe_fit(f, Long_val(v[5]), -1, 9223372036854775807);
  uint32_t a5;
  a5 = (uint32_t) 0;
  intptr_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_copy_file_range, OCRAB_PLAIN, ocrab_libc_safe__plain_copy_file_range, ocrab_libc_safe__stub_safe_88d09195cf52, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_852bee5e4fbb(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, int32_t, uintptr_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = Long_val(v[2]);
  uintptr_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -1, 9223372036854775807);
  uint32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  intptr_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_tee, OCRAB_PLAIN, ocrab_libc_safe__plain_tee, ocrab_libc_safe__stub_safe_852bee5e4fbb, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_tee, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_tee, ocrab_libc_safe__stub_safe_852bee5e4fbb, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c2e6ebb5e3bc(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, int64_t) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  int64_t a1;
  a1 = Int64_val(v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_truncate, OCRAB_PLAIN, ocrab_libc_safe__plain_truncate, ocrab_libc_safe__stub_safe_c2e6ebb5e3bc, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7e72bb9a199f(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int64_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  int64_t a1;
  a1 = Int64_val(v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ftruncate, OCRAB_PLAIN, ocrab_libc_safe__plain_ftruncate, ocrab_libc_safe__stub_safe_7e72bb9a199f, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9adc64657765(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int64_t, int64_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int64_t a2;
  a2 = Int64_val(v[3]);
  int64_t a3;
  a3 = Int64_val(v[4]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fallocate, OCRAB_PLAIN, ocrab_libc_safe__plain_fallocate, ocrab_libc_safe__stub_safe_9adc64657765, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_8a50e8ca6b60(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int64_t, int64_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  int64_t a1;
  a1 = Int64_val(v[2]);
  int64_t a2;
  a2 = Int64_val(v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_fallocate, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_fallocate, ocrab_libc_safe__stub_safe_8a50e8ca6b60, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_38fcba41a869(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int64_t, int64_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  int64_t a1;
  a1 = Int64_val(v[2]);
  int64_t a2;
  a2 = Int64_val(v[3]);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_fadvise, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_fadvise, ocrab_libc_safe__stub_safe_38fcba41a869, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7a9b10f7de09(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, int64_t, uintptr_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  int64_t a1;
  a1 = Int64_val(v[2]);
  uintptr_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -1, 9223372036854775807);
  intptr_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_readahead, OCRAB_PLAIN, ocrab_libc_safe__plain_readahead, ocrab_libc_safe__stub_safe_7a9b10f7de09, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ebabb0c578ec(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  void (*function)(void) = safe_callee(f);
  safe_root(f, v, 2);
  safe_enter(f);
  function();
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_sync, OCRAB_PLAIN, ocrab_libc_safe__plain_sync, ocrab_libc_safe__stub_safe_ebabb0c578ec, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_fsync, OCRAB_PLAIN, ocrab_libc_safe__plain_fsync, ocrab_libc_safe__stub_safe_babcd26f5c9d, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_fdatasync, OCRAB_PLAIN, ocrab_libc_safe__plain_fdatasync, ocrab_libc_safe__stub_safe_babcd26f5c9d, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_syncfs, OCRAB_PLAIN, ocrab_libc_safe__plain_syncfs, ocrab_libc_safe__stub_safe_babcd26f5c9d, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0ad507ad7cfb(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int64_t, int64_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  int64_t a1;
  a1 = Int64_val(v[2]);
  int64_t a2;
  a2 = Int64_val(v[3]);
  uint32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_sync_file_range, OCRAB_PLAIN, ocrab_libc_safe__plain_sync_file_range, ocrab_libc_safe__stub_safe_0ad507ad7cfb, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5f9c07fad9e0(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_flock, OCRAB_PLAIN, ocrab_libc_safe__plain_flock, ocrab_libc_safe__stub_safe_5f9c07fad9e0, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_94d15d656d5f(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int64_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int64_t a2;
  a2 = Int64_val(v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_lockf, OCRAB_PLAIN, ocrab_libc_safe__plain_lockf, ocrab_libc_safe__stub_safe_94d15d656d5f, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_deef45581a47(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 2);
  int64_t a0;
  a0 = (int64_t) 324;
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, a3);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_membarrier, OCRAB_PLAIN, ocrab_libc_safe__plain_membarrier, ocrab_libc_safe__stub_safe_deef45581a47, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a01242b311df(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 3);
  int64_t a0;
  a0 = (int64_t) 324;
  intptr_t a1;
  a1 = (intptr_t) 0;
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits((uint64_t) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_membarrier_query, OCRAB_PLAIN, ocrab_libc_safe__plain_membarrier_query, ocrab_libc_safe__stub_safe_a01242b311df, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c4fcb241ff9b(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 6);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  void *a3;
  a3 = Is_block(v[4]) ? safe_indirect(f, 64, write_Mq_attr, Field(v[4], 0)) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, (intptr_t) a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_new_handle(f, &kind_Mq, result, NULL));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mq_open, OCRAB_PLAIN, ocrab_libc_safe__plain_mq_open, ocrab_libc_safe__stub_safe_c4fcb241ff9b, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3ee132b7b323(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 2);
  safe_use(f, &v[1], 0, 1);
  safe_acquire(f, NULL);
  int32_t a0;
  a0 = (int32_t) safe_word(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_consume(f, 0);
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_mq_close, OCRAB_PLAIN, ocrab_libc_safe__plain_mq_close, ocrab_libc_safe__stub_safe_3ee132b7b323, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_mq_unlink, OCRAB_PLAIN, ocrab_libc_safe__plain_mq_unlink, ocrab_libc_safe__stub_safe_ed035c2f1f49, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9a0474cd6ab4(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  int32_t a0;
  a0 = (int32_t) safe_word(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 64);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Mq_attr(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mq_getattr, OCRAB_PLAIN, ocrab_libc_safe__plain_mq_getattr, ocrab_libc_safe__stub_safe_9a0474cd6ab4, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e84480d1ebe7(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  int32_t a0;
  a0 = (int32_t) safe_word(v[1]);
  void *a1;
  a1 = safe_indirect(f, 64, write_Mq_attr, v[2]);
  void *a2;
  SAFE_LOCAL(p2, 64);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Mq_attr(f, p2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mq_setattr, OCRAB_PLAIN, ocrab_libc_safe__plain_mq_setattr, ocrab_libc_safe__stub_safe_e84480d1ebe7, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_00dbedaeecb5(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, uintptr_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 6);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  int32_t a0;
  a0 = (int32_t) safe_word(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 1);
  a1 = p1;
  uintptr_t a2;
  uint32_t a3;
  a3 = safe_fit(f, Long_val(v[5]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_mq_send, OCRAB_PLAIN, ocrab_libc_safe__plain_mq_send, ocrab_libc_safe__stub_safe_00dbedaeecb5, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_537312faaefd(value *arguments, ocrab_entry entry) {
  value v[] = {Val_unit, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, uintptr_t, uint32_t, void *) = safe_callee(f);
  safe_root(f, v, 7);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  int32_t a0;
  a0 = (int32_t) safe_word(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 1);
  a1 = p1;
  uintptr_t a2;
  uint32_t a3;
  a3 = safe_fit(f, Long_val(v[5]), SAFE_LEAST_UINT32, 4294967295);
  void *a4;
  a4 = safe_indirect(f, 16, write_Timespec, v[6]);
  int32_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_BYTECODE_ENTRY(ocrab_libc_safe__import_mq_timedsend, OCRAB_PLAIN, ocrab_libc_safe__byteplain_mq_timedsend, ocrab_libc_safe__stub_safe_537312faaefd)
OCRAB_LONG_ENTRY(ocrab_libc_safe__import_mq_timedsend, OCRAB_PLAIN, ocrab_libc_safe__plain_mq_timedsend, ocrab_libc_safe__stub_safe_537312faaefd, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5dfc757aa941(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t, void *) = safe_callee(f);
  safe_root(f, v, 7);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  int32_t a0;
  a0 = (int32_t) safe_word(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 0);
  a1 = p1;
  uintptr_t a2;
  void *a3;
  SAFE_LOCAL(p3, 4);
  a3 = p3;
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_copy_back(f, &v[2], p1, safe_count(result, 1, SIZE_MAX));
  v[5] = safe_int(f, result);
  v[6] = safe_int(f, (intnat) SAFE_AT(uint32_t, p3, 0));
  return safe_finish(f, safe_block(0, &v[5], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mq_receive, OCRAB_PLAIN, ocrab_libc_safe__plain_mq_receive, ocrab_libc_safe__stub_safe_5dfc757aa941, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d7598eadd6cc(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 8);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  int32_t a0;
  a0 = (int32_t) safe_word(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 0);
  a1 = p1;
  uintptr_t a2;
  void *a3;
  SAFE_LOCAL(p3, 4);
  a3 = p3;
  void *a4;
  a4 = safe_indirect(f, 16, write_Timespec, v[5]);
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_copy_back(f, &v[2], p1, safe_count(result, 1, SIZE_MAX));
  v[6] = safe_int(f, result);
  v[7] = safe_int(f, (intnat) SAFE_AT(uint32_t, p3, 0));
  return safe_finish(f, safe_block(0, &v[6], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mq_timedreceive, OCRAB_PLAIN, ocrab_libc_safe__plain_mq_timedreceive, ocrab_libc_safe__stub_safe_d7598eadd6cc, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_db5b909c14f4(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 5);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  int32_t a0;
  a0 = (int32_t) safe_word(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 64);
  a1 = p1;
  SAFE_AT(int32_t, p1, 12) = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  SAFE_AT(int32_t, p1, 8) = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  SAFE_AT(uintptr_t, p1, 0) = Int64_val(v[4]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_mq_notify, OCRAB_PLAIN, ocrab_libc_safe__plain_mq_notify, ocrab_libc_safe__stub_safe_db5b909c14f4, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_eda93112e9b4(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 2);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  int32_t a0;
  a0 = (int32_t) safe_word(v[1]);
  void *a1;
  a1 = (void *) (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_mq_notify_cancel, OCRAB_PLAIN, ocrab_libc_safe__plain_mq_notify_cancel, ocrab_libc_safe__stub_safe_eda93112e9b4, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e71150ba43b0(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 6);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t a3;
  a3 = safe_fit(f, Long_val(v[4]), -2147483648, 2147483647);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, (intptr_t) a2, (intptr_t) a3);
  safe_leave(f);
  failed = result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_present(f, result);
  return safe_finish(f, safe_new_handle(f, &kind_Sem, (intptr_t) result, NULL));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sem_open, OCRAB_PLAIN, ocrab_libc_safe__plain_sem_open, ocrab_libc_safe__stub_safe_e71150ba43b0, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_sem_close, OCRAB_PLAIN, ocrab_libc_safe__plain_sem_close, ocrab_libc_safe__stub_safe_67ed90a431f3, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2810c218718d(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_sem_post, OCRAB_PLAIN, ocrab_libc_safe__plain_sem_post, ocrab_libc_safe__stub_safe_2810c218718d, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1ccbabecca83(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_sem_wait, OCRAB_PLAIN, ocrab_libc_safe__plain_sem_wait, ocrab_libc_safe__stub_safe_1ccbabecca83, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_sem_trywait, OCRAB_PLAIN, ocrab_libc_safe__plain_sem_trywait, ocrab_libc_safe__stub_safe_2810c218718d, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c95da1927570(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  a1 = safe_indirect(f, 16, write_Timespec, v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_sem_timedwait, OCRAB_PLAIN, ocrab_libc_safe__plain_sem_timedwait, ocrab_libc_safe__stub_safe_c95da1927570, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1b39a6b1413f(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) SAFE_AT(int32_t, p1, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sem_getvalue, OCRAB_PLAIN, ocrab_libc_safe__plain_sem_getvalue, ocrab_libc_safe__stub_safe_1b39a6b1413f, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_sem_unlink, OCRAB_PLAIN, ocrab_libc_safe__plain_sem_unlink, ocrab_libc_safe__stub_safe_ed035c2f1f49, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_967d19021d48(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, caml_copy_int64(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ftok, OCRAB_PLAIN, ocrab_libc_safe__plain_ftok, ocrab_libc_safe__stub_safe_967d19021d48, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_57debafaebcf(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = safe_fit(f, Int64_val(v[1]), -2147483648, 2147483647);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_msgget, OCRAB_PLAIN, ocrab_libc_safe__plain_msgget, ocrab_libc_safe__stub_safe_57debafaebcf, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1488084e0096(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, uintptr_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *a1;
  a1 = safe_data(f, v[2], 0, NULL);
  uintptr_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -1, 9223372036854775807);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_msgsnd, OCRAB_PLAIN, ocrab_libc_safe__plain_msgsnd, ocrab_libc_safe__stub_safe_1488084e0096, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e131d4868a65(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t, int64_t, int32_t) = safe_callee(f);
  safe_root(f, v, 7);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *a1;
  size_t n1 = 0;
  void *p1 = safe_bigstring(f, v[2], 1, 0, &n1);
  a1 = p1;
  uintptr_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -1, 9223372036854775807);
  int64_t a3;
  a3 = Long_val(v[4]);
  int32_t a4;
  a4 = safe_fit(f, Safe_bits_val(v[5]), -2147483648, 4294967295);
  intptr_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_msgrcv, OCRAB_PLAIN, ocrab_libc_safe__plain_msgrcv, ocrab_libc_safe__stub_safe_e131d4868a65, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1c7958cdc097(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Int64_val(v[1]), -2147483648, 2147483647);
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_semget, OCRAB_PLAIN, ocrab_libc_safe__plain_semget, ocrab_libc_safe__stub_safe_1c7958cdc097, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_803ea8c74d10(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *a1;
  size_t n1 = 0;
  a1 = safe_elements(f, v[2], SAFE_LIST, 6, write_Sembuf, &n1);
  uintptr_t a2;
  int32_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_semop, OCRAB_PLAIN, ocrab_libc_safe__plain_semop, ocrab_libc_safe__stub_safe_803ea8c74d10, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2e91c9576943(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uintptr_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Int64_val(v[1]), -2147483648, 2147483647);
  uintptr_t a1;
  a1 = safe_fit(f, Long_val(v[2]), -1, 9223372036854775807);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_shmget, OCRAB_PLAIN, ocrab_libc_safe__plain_shmget, ocrab_libc_safe__stub_safe_2e91c9576943, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f597014fd685(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  SAFE_LOCAL(p1, 16);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Timespec(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_clock_gettime, OCRAB_PLAIN, ocrab_libc_safe__plain_clock_gettime, ocrab_libc_safe__stub_safe_f597014fd685, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_32d92411fb15(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_environ);
  int32_t a0;
  a0 = safe_errno(f, v[1]);
  void *result;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, safe_read_text(f, result, SIZE_MAX));
}
OCRAB_ENTRY(ocrab_libc_safe__import_strerror, OCRAB_PLAIN, ocrab_libc_safe__plain_strerror, ocrab_libc_safe__stub_safe_32d92411fb15, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_882df554c1ed(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit};
  SAFE_FRAME(entry, 0);
  void *(*function)(void *, uintptr_t, int32_t, int32_t, int32_t, int64_t) = safe_callee(f);
  safe_root(f, v, 7);
  void *a0;
  a0 = (void *) (intptr_t) 0;
  uintptr_t a1;
  a1 = safe_fit(f, Long_val(v[1]), -1, 9223372036854775807);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t a4;
  a4 = Is_block(v[4]) ? Long_val(Field(v[4], 0)) : (int32_t) -1;
  int64_t a5;
  a5 = Int64_val(v[5]);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_mapping(result, Long_val(v[1])));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mmap, OCRAB_PLAIN, ocrab_libc_safe__plain_mmap, ocrab_libc_safe__stub_safe_882df554c1ed, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_73b5ed77f17d(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 144);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[2] = safe_int(f, (intnat) SAFE_AT(uint32_t, p1, 24));
  v[3] = caml_copy_int64(SAFE_AT(int64_t, p1, 48));
  return safe_finish(f, safe_block(0, &v[2], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mmap_file_status, OCRAB_PLAIN, ocrab_libc_safe__plain_mmap_file_status, ocrab_libc_safe__stub_safe_73b5ed77f17d, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c36e6229ea97(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uintptr_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  size_t n0 = 0;
  void *p0 = safe_bigstring(f, v[1], 0, 1, &n0);
  a0 = p0;
  uintptr_t a1;
  void *a2;
  size_t n2 = 0;
  void *p2 = safe_bigstring(f, v[2], 1, 0, &n2);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  a1 = safe_length(f, n0, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_mincore, OCRAB_PLAIN, ocrab_libc_safe__plain_mincore, ocrab_libc_safe__stub_safe_c36e6229ea97, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_31e688feab11(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uintptr_t, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  size_t n0 = 0;
  void *p0 = safe_bigstring(f, v[1], 0, 1, &n0);
  a0 = p0;
  uintptr_t a1;
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  a1 = safe_length(f, n0, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_msync, OCRAB_PLAIN, ocrab_libc_safe__plain_msync, ocrab_libc_safe__stub_safe_31e688feab11, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_madvise, OCRAB_PLAIN, ocrab_libc_safe__plain_madvise, ocrab_libc_safe__stub_safe_31e688feab11, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f1e55d2bf55b(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uintptr_t, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  size_t n0 = 0;
  void *p0 = safe_bigstring(f, v[1], 0, 1, &n0);
  a0 = p0;
  uintptr_t a1;
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  a1 = safe_length(f, n0, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_madvise, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_madvise, ocrab_libc_safe__stub_safe_f1e55d2bf55b, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0496d60aa429(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 2);
  void *a0;
  size_t n0 = 0;
  void *p0 = safe_bigstring(f, v[1], 0, 0, &n0);
  a0 = p0;
  uintptr_t a1;
  int32_t result;
  int failed;
  intnat code = 0;
  a1 = safe_length(f, n0, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_mlock, OCRAB_PLAIN, ocrab_libc_safe__plain_mlock, ocrab_libc_safe__stub_safe_0496d60aa429, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_munlock, OCRAB_PLAIN, ocrab_libc_safe__plain_munlock, ocrab_libc_safe__stub_safe_0496d60aa429, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_09259ad9af0f(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uintptr_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  size_t n0 = 0;
  void *p0 = safe_bigstring(f, v[1], 0, 0, &n0);
  a0 = p0;
  uintptr_t a1;
  uint32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  a1 = safe_length(f, n0, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_mlock2, OCRAB_PLAIN, ocrab_libc_safe__plain_mlock2, ocrab_libc_safe__stub_safe_09259ad9af0f, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a6cdd02d5cdd(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 2);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_mlockall, OCRAB_PLAIN, ocrab_libc_safe__plain_mlockall, ocrab_libc_safe__stub_safe_a6cdd02d5cdd, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4f5e8b667973(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void) = safe_callee(f);
  safe_root(f, v, 2);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function();
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_munlockall, OCRAB_PLAIN, ocrab_libc_safe__plain_munlockall, ocrab_libc_safe__stub_safe_4f5e8b667973, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c555d83d2a59(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  uint32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_memfd_create, OCRAB_PLAIN, ocrab_libc_safe__plain_memfd_create, ocrab_libc_safe__stub_safe_c555d83d2a59, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_01f4fb6a7249(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, int32_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  uint32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_shm_open, OCRAB_PLAIN, ocrab_libc_safe__plain_shm_open, ocrab_libc_safe__stub_safe_01f4fb6a7249, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_shm_unlink, OCRAB_PLAIN, ocrab_libc_safe__plain_shm_unlink, ocrab_libc_safe__stub_safe_ed035c2f1f49, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0a7cb576f235(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  record_708d7ec81e7c (*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  record_708d7ec81e7c result;
  safe_enter(f);
  result = function();
  safe_leave(f);
  return safe_finish(f, read_Mallinfo2(f, &result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mallinfo2, OCRAB_PLAIN, ocrab_libc_safe__plain_mallinfo2, ocrab_libc_safe__stub_safe_0a7cb576f235, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_66609618729c(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uintptr_t) = safe_callee(f);
  safe_root(f, v, 3);
  uintptr_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -1, 9223372036854775807);
  int32_t result;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, Val_bool(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_malloc_trim, OCRAB_PLAIN, ocrab_libc_safe__plain_malloc_trim, ocrab_libc_safe__stub_safe_66609618729c, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_15d8eedbecb3(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = (int32_t) 1;
  int32_t a2;
  a2 = (int32_t) 26;
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 16);
  a3 = p3;
  size_t n4 = 0;
  SAFE_AT(void *, p3, 8) = safe_elements(f, v[2], SAFE_LIST, 8, write_Sock_filter, &n4);
  uint32_t a6;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint16_t, p3, 0) = safe_length(f, n4, 1, 65535);
  a6 = safe_length(f, n3, 16, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a6);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_attach_filter, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_attach_filter, ocrab_libc_safe__stub_safe_15d8eedbecb3, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_attach_filter, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_attach_filter, ocrab_libc_safe__stub_safe_15d8eedbecb3, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2d5946ef2b82(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  void *(*function)(void *, void *, uintptr_t) = safe_callee(f);
  void *a0;
  SAFE_LOCAL(p0, 16);
  a0 = p0;
  void *a1;
  size_t n1 = 0;
  a1 = safe_data(f, v[1], 0, &n1);
  uintptr_t a2;
  void *result;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  result = function(a0, a1, a2);
  return safe_finish(f, read_Sock_extended_err(f, p0));
}
OCRAB_ENTRY(ocrab_libc_safe__import_extended_error_of_data, OCRAB_PLAIN, ocrab_libc_safe__plain_extended_error_of_data, ocrab_libc_safe__stub_safe_2d5946ef2b82, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2f39f08821c4(value *arguments, ocrab_entry entry) {
  value v[] = {Val_unit, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5], Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 8);
  void *a0;
  a0 = Is_block(v[1]) ? safe_text(f, Field(v[1], 0), NULL) : NULL;
  void *a1;
  a1 = Is_block(v[2]) ? safe_text(f, Field(v[2], 0), NULL) : NULL;
  void *a2;
  SAFE_LOCAL(p2, 48);
  a2 = p2;
  SAFE_AT(int32_t, p2, 0) = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  SAFE_AT(int32_t, p2, 4) = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  SAFE_AT(int32_t, p2, 8) = safe_fit(f, Safe_bits_val(v[5]), -2147483648, 4294967295);
  SAFE_AT(int32_t, p2, 12) = safe_fit(f, Long_val(v[6]), -2147483648, 2147483647);
  void *a7;
  SAFE_LOCAL(p7, 8);
  a7 = p7;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a7);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result;
  if (failed) {
    if (code == -2 || code == -5) return safe_finish(f, Val_unit);
    safe_error(f, code, ((void *(*)(int32_t)) safe_find(f, &ocrab_libc_safe__pointee_gai_strerror))(code));
  }
  return safe_finish(f, safe_some(safe_read_linked(f, safe_freed(f, SAFE_AT(void *, p7, 0), &ocrab_libc_safe__pointee_freeaddrinfo), 40, read_Addrinfo)));
}
OCRAB_BYTECODE_ENTRY(ocrab_libc_safe__import_getaddrinfo, OCRAB_PLAIN, ocrab_libc_safe__byteplain_getaddrinfo, ocrab_libc_safe__stub_safe_2f39f08821c4)
OCRAB_LONG_ENTRY(ocrab_libc_safe__import_getaddrinfo, OCRAB_PLAIN, ocrab_libc_safe__plain_getaddrinfo, ocrab_libc_safe__stub_safe_2f39f08821c4, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b9fc8aae863e(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, uint32_t, void *, uint32_t, void *, uint32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  void *a0;
  size_t n0 = 0;
  a0 = safe_data(f, v[1], 128, &n0);
  uint32_t a1;
  void *a2;
  size_t n2 = 1025;
  void *p2;
  uint32_t a3;
  void *a4;
  size_t n4 = 64;
  void *p4;
  uint32_t a5;
  int32_t a6;
  a6 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  p2 = safe_zeroed(f, n2, 1);
  a2 = p2;
  p4 = safe_zeroed(f, n4, 1);
  a4 = p4;
  a1 = safe_length(f, n0, 1, 4294967295);
  a3 = safe_length(f, n2, 1, 4294967295);
  a5 = safe_length(f, n4, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4, a5, a6);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result;
  if (failed) safe_error(f, code, ((void *(*)(int32_t)) safe_find(f, &ocrab_libc_safe__pointee_gai_strerror))(code));
  v[3] = safe_read_text(f, p2, n2);
  v[4] = safe_read_text(f, p4, n4);
  return safe_finish(f, safe_block(0, &v[3], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getnameinfo, OCRAB_PLAIN, ocrab_libc_safe__plain_getnameinfo, ocrab_libc_safe__stub_safe_b9fc8aae863e, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9cf43003228f(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_environ);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *result;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, safe_read_text(f, result, SIZE_MAX));
}
OCRAB_ENTRY(ocrab_libc_safe__import_gai_strerror, OCRAB_PLAIN, ocrab_libc_safe__plain_gai_strerror, ocrab_libc_safe__stub_safe_9cf43003228f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_df61335425d7(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_environ);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *result;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, safe_read_text(f, result, SIZE_MAX));
}
OCRAB_ENTRY(ocrab_libc_safe__import_hstrerror, OCRAB_PLAIN, ocrab_libc_safe__plain_hstrerror, ocrab_libc_safe__stub_safe_df61335425d7, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_be21401ff0b5(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_netdb);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *a1;
  a1 = Is_block(v[2]) ? safe_text(f, Field(v[2], 0), NULL) : NULL;
  void *result;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Servent(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getservbyname, OCRAB_PLAIN, ocrab_libc_safe__plain_getservbyname, ocrab_libc_safe__stub_safe_be21401ff0b5, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_04f3af4b0ea4(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_netdb);
  int32_t a0;
  a0 = safe_network(safe_fit(f, Long_val(v[1]), 0, 65535));
  void *a1;
  a1 = Is_block(v[2]) ? safe_text(f, Field(v[2], 0), NULL) : NULL;
  void *result;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Servent(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getservbyport, OCRAB_PLAIN, ocrab_libc_safe__plain_getservbyport, ocrab_libc_safe__stub_safe_04f3af4b0ea4, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9f0fc435e3cc(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_netdb);
  void *result;
  safe_enter(f);
  result = function();
  safe_leave(f);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Servent(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getservent, OCRAB_PLAIN, ocrab_libc_safe__plain_getservent, ocrab_libc_safe__stub_safe_9f0fc435e3cc, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6dac6aa81f36(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_netdb);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *result;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Protoent(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getprotobyname, OCRAB_PLAIN, ocrab_libc_safe__plain_getprotobyname, ocrab_libc_safe__stub_safe_6dac6aa81f36, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f04cb0e8677e(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_netdb);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *result;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Protoent(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getprotobynumber, OCRAB_PLAIN, ocrab_libc_safe__plain_getprotobynumber, ocrab_libc_safe__stub_safe_f04cb0e8677e, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ed4264293583(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_netdb);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *result;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Netent(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getnetbyname, OCRAB_PLAIN, ocrab_libc_safe__plain_getnetbyname, ocrab_libc_safe__stub_safe_ed4264293583, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_842f83ae6f64(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(uint32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_netdb);
  uint32_t a0;
  a0 = safe_fit(f, Int64_val(v[1]), -1, 4294967295);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  void *result;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Netent(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getnetbyaddr, OCRAB_PLAIN, ocrab_libc_safe__plain_getnetbyaddr, ocrab_libc_safe__stub_safe_842f83ae6f64, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_04f9fc646284(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_netdb);
  void *result;
  safe_enter(f);
  result = function();
  safe_leave(f);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Netent(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getnetent, OCRAB_PLAIN, ocrab_libc_safe__plain_getnetent, ocrab_libc_safe__stub_safe_04f9fc646284, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_959b9f1a1187(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  void (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 2);
  safe_acquire(f, &lock_netdb);
  int32_t a0;
  a0 = Bool_val(v[1]);
  safe_enter(f);
  function(a0);
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setservent, OCRAB_PLAIN, ocrab_libc_safe__plain_setservent, ocrab_libc_safe__stub_safe_959b9f1a1187, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_setnetent, OCRAB_PLAIN, ocrab_libc_safe__plain_setnetent, ocrab_libc_safe__stub_safe_959b9f1a1187, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_8abc91333501(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  void (*function)(void) = safe_callee(f);
  safe_root(f, v, 2);
  safe_acquire(f, &lock_netdb);
  safe_enter(f);
  function();
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_endservent, OCRAB_PLAIN, ocrab_libc_safe__plain_endservent, ocrab_libc_safe__stub_safe_8abc91333501, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_endnetent, OCRAB_PLAIN, ocrab_libc_safe__plain_endnetent, ocrab_libc_safe__stub_safe_8abc91333501, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2076f35ad28b(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  SAFE_LOCAL(p0, 8);
  a0 = p0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_linked(f, safe_freed(f, SAFE_AT(void *, p0, 0), &ocrab_libc_safe__pointee_freeifaddrs), 0, read_Ifaddrs));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getifaddrs, OCRAB_PLAIN, ocrab_libc_safe__plain_getifaddrs, ocrab_libc_safe__stub_safe_2076f35ad28b, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b868ee4a4e11(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function();
  safe_leave(f);
  failed = result == (void *) (intptr_t) 0;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_elements(f, safe_freed(f, result, &ocrab_libc_safe__pointee_if_freenameindex), safe_terminated(result, 16, 4), SAFE_LIST, 16, read_If_nameindex));
}
OCRAB_ENTRY(ocrab_libc_safe__import_if_nameindex, OCRAB_PLAIN, ocrab_libc_safe__plain_if_nameindex, ocrab_libc_safe__stub_safe_b868ee4a4e11, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_27b7e89a1c39(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  uint32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  uint32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (uint32_t) 0;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_if_nametoindex, OCRAB_PLAIN, ocrab_libc_safe__plain_if_nametoindex, ocrab_libc_safe__stub_safe_27b7e89a1c39, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_8dd062ad183c(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  void *(*function)(uint32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  uint32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), SAFE_LEAST_UINT32, 4294967295);
  void *a1;
  size_t n1 = 16;
  void *p1;
  void *result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 1);
  a1 = p1;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (void *) (intptr_t) 0;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_text(f, p1, n1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_if_indextoname, OCRAB_PLAIN, ocrab_libc_safe__plain_if_indextoname, ocrab_libc_safe__stub_safe_8dd062ad183c, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3179b8e6fa90(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_socket, OCRAB_PLAIN, ocrab_libc_safe__plain_socket, ocrab_libc_safe__stub_safe_3179b8e6fa90, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b2d70d0b1828(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  void *a3;
  size_t n3 = 2;
  void *p3;
  int32_t result;
  int failed;
  intnat code = 0;
  p3 = safe_zeroed(f, n3, 4);
  a3 = p3;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_elements(f, p3, n3, SAFE_BLOCK, 4, read_33f122df4bfb));
}
OCRAB_ENTRY(ocrab_libc_safe__import_socketpair, OCRAB_PLAIN, ocrab_libc_safe__plain_socketpair, ocrab_libc_safe__stub_safe_b2d70d0b1828, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_93ed79e257b8(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = 0;
  a1 = safe_data(f, v[2], 128, &n1);
  uint32_t a2;
  int32_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_bind, OCRAB_PLAIN, ocrab_libc_safe__plain_bind, ocrab_libc_safe__stub_safe_93ed79e257b8, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d421443a8701(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = 0;
  a1 = safe_data(f, v[2], 128, &n1);
  uint32_t a2;
  int32_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_connect, OCRAB_PLAIN, ocrab_libc_safe__plain_connect, ocrab_libc_safe__stub_safe_d421443a8701, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_connect, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_connect, ocrab_libc_safe__stub_safe_d421443a8701, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_listen, OCRAB_PLAIN, ocrab_libc_safe__plain_listen, ocrab_libc_safe__stub_safe_56e3ac6f06c0, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3b59e07dec38(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = 128;
  void *p1;
  void *a2;
  SAFE_LOCAL(p2, 4);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 1);
  a1 = p1;
  SAFE_AT(uint32_t, p2, 0) = safe_length(f, n1, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  v[2] = Val_long(result);
  v[3] = safe_read_data(f, p1, safe_count(safe_count(SAFE_AT(uint32_t, p2, 0), 1, n1), 1, 128));
  return safe_finish(f, safe_outcome(f, safe_block(0, &v[2], 2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_accept, OCRAB_PLAIN, ocrab_libc_safe__plain_accept, ocrab_libc_safe__stub_safe_3b59e07dec38, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_accept, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_accept, ocrab_libc_safe__stub_safe_3b59e07dec38, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_711f080215f8(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = 128;
  void *p1;
  void *a2;
  SAFE_LOCAL(p2, 4);
  a2 = p2;
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 1);
  a1 = p1;
  SAFE_AT(uint32_t, p2, 0) = safe_length(f, n1, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  v[3] = Val_long(result);
  v[4] = safe_read_data(f, p1, safe_count(safe_count(SAFE_AT(uint32_t, p2, 0), 1, n1), 1, 128));
  return safe_finish(f, safe_outcome(f, safe_block(0, &v[3], 2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_accept4, OCRAB_PLAIN, ocrab_libc_safe__plain_accept4, ocrab_libc_safe__stub_safe_711f080215f8, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_accept4, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_accept4, ocrab_libc_safe__stub_safe_711f080215f8, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_84de63a3efc3(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_shutdown, OCRAB_PLAIN, ocrab_libc_safe__plain_shutdown, ocrab_libc_safe__stub_safe_84de63a3efc3, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_shutdown, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_shutdown, ocrab_libc_safe__stub_safe_84de63a3efc3, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1c1c9e7e0e8c(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(int32_t, void *, void *) = safe_callee(f);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = 128;
  void *p1;
  void *a2;
  SAFE_LOCAL(p2, 4);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 1);
  a1 = p1;
  SAFE_AT(uint32_t, p2, 0) = safe_length(f, n1, 1, 4294967295);
  result = function(a0, a1, a2);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p1, safe_count(safe_count(SAFE_AT(uint32_t, p2, 0), 1, n1), 1, 128)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockname, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockname, ocrab_libc_safe__stub_safe_1c1c9e7e0e8c, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_getpeername, OCRAB_PLAIN, ocrab_libc_safe__plain_getpeername, ocrab_libc_safe__stub_safe_1c1c9e7e0e8c, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b2619a6a1a3e(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t, int32_t) = safe_callee(f);
  safe_root(f, v, 7);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 1);
  a1 = p1;
  uintptr_t a2;
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[5]), -2147483648, 4294967295);
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_send, OCRAB_PLAIN, ocrab_libc_safe__plain_send, ocrab_libc_safe__stub_safe_b2619a6a1a3e, 5)
OCRAB_ENTRY(ocrab_libc_safe__import_send, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_send, ocrab_libc_safe__stub_safe_b2619a6a1a3e, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2d27e6ff238c(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t, int32_t) = safe_callee(f);
  safe_root(f, v, 7);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 0);
  a1 = p1;
  uintptr_t a2;
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[5]), -2147483648, 4294967295);
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  safe_copy_back(f, &v[2], p1, safe_count(result, 1, SIZE_MAX));
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_recv, OCRAB_PLAIN, ocrab_libc_safe__plain_recv, ocrab_libc_safe__stub_safe_2d27e6ff238c, 5)
OCRAB_ENTRY(ocrab_libc_safe__import_recv, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_recv, ocrab_libc_safe__stub_safe_2d27e6ff238c, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9f2aa8bf2b32(value *arguments, ocrab_entry entry) {
  value v[] = {Val_unit, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5], Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 8);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 1);
  a1 = p1;
  uintptr_t a2;
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[5]), -2147483648, 4294967295);
  void *a4;
  size_t n4 = 0;
  a4 = safe_data(f, v[6], 128, &n4);
  uint32_t a5;
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  a5 = safe_length(f, n4, 1, 4294967295);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, result));
}
OCRAB_BYTECODE_ENTRY(ocrab_libc_safe__import_sendto, OCRAB_PLAIN, ocrab_libc_safe__byteplain_sendto, ocrab_libc_safe__stub_safe_9f2aa8bf2b32)
OCRAB_BYTECODE_ENTRY(ocrab_libc_safe__import_sendto, OCRAB_NONBLOCKING, ocrab_libc_safe__bytenonblocking_sendto, ocrab_libc_safe__stub_safe_9f2aa8bf2b32)
OCRAB_LONG_ENTRY(ocrab_libc_safe__import_sendto, OCRAB_PLAIN, ocrab_libc_safe__plain_sendto, ocrab_libc_safe__stub_safe_9f2aa8bf2b32, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))
OCRAB_LONG_ENTRY(ocrab_libc_safe__import_sendto, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_sendto, ocrab_libc_safe__stub_safe_9f2aa8bf2b32, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))
OCRAB_SHARED value ocrab_libc_safe__stub_safe_738cfdd214aa(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uintptr_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 8);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 0);
  a1 = p1;
  uintptr_t a2;
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[5]), -2147483648, 4294967295);
  void *a4;
  size_t n4 = 128;
  void *p4;
  void *a5;
  SAFE_LOCAL(p5, 4);
  a5 = p5;
  intptr_t result;
  int failed;
  intnat code = 0;
  p4 = safe_zeroed(f, n4, 1);
  a4 = p4;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  SAFE_AT(uint32_t, p5, 0) = safe_length(f, n4, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  safe_copy_back(f, &v[2], p1, safe_count(result, 1, SIZE_MAX));
  v[6] = safe_int(f, result);
  v[7] = safe_read_data(f, p4, safe_count(safe_count(SAFE_AT(uint32_t, p5, 0), 1, n4), 1, 128));
  return safe_finish(f, safe_outcome(f, safe_block(0, &v[6], 2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_recvfrom, OCRAB_PLAIN, ocrab_libc_safe__plain_recvfrom, ocrab_libc_safe__stub_safe_738cfdd214aa, 5)
OCRAB_ENTRY(ocrab_libc_safe__import_recvfrom, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_recvfrom, ocrab_libc_safe__stub_safe_738cfdd214aa, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6a009954df66(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 7);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 56);
  a1 = p1;
  size_t n2 = 0;
  SAFE_AT(void *, p1, 0) = Is_block(v[2]) ? safe_data(f, Field(v[2], 0), 128, &n2) : NULL;
  struct caml__roots_block r4;
  size_t n4 = Wosize_val(v[3]);
  void *p4 = safe_vectors(f, v[3], 1, &r4);
  SAFE_AT(void *, p1, 16) = p4;
  size_t n6 = 0;
  SAFE_AT(void *, p1, 32) = Is_block(v[4]) ? safe_data(f, Field(v[4], 0), 0, &n6) : NULL;
  int32_t a8;
  a8 = safe_fit(f, Safe_bits_val(v[5]), -2147483648, 4294967295);
  intptr_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p1, 8) = safe_length(f, n2, 1, 4294967295);
  SAFE_AT(uintptr_t, p1, 24) = safe_length(f, n4, 1, 18446744073709551615u);
  SAFE_AT(uintptr_t, p1, 40) = safe_length(f, n6, 1, 18446744073709551615u);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a8);
  safe_leave(f);
  failed = result == (intptr_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sendmsg, OCRAB_PLAIN, ocrab_libc_safe__plain_sendmsg, ocrab_libc_safe__stub_safe_6a009954df66, 5)
OCRAB_ENTRY(ocrab_libc_safe__import_sendmsg, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_sendmsg, ocrab_libc_safe__stub_safe_6a009954df66, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_87c41fe85eea(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit, Val_unit, Val_unit, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 9);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 56);
  a1 = p1;
  size_t n2 = 128;
  void *p2;
  struct caml__roots_block r4;
  size_t n4 = Wosize_val(v[2]);
  void *p4 = safe_vectors(f, v[2], 0, &r4);
  SAFE_AT(void *, p1, 16) = p4;
  size_t n6 = safe_fit(f, Long_val(v[3]), 0, 2147483647);
  void *p6;
  int32_t a9;
  a9 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  intptr_t result;
  int failed;
  intnat code = 0;
  p2 = safe_zeroed(f, n2, 1);
  SAFE_AT(void *, p1, 0) = p2;
  p6 = safe_zeroed(f, n6, 1);
  SAFE_AT(void *, p1, 32) = p6;
  SAFE_AT(uint32_t, p1, 8) = safe_length(f, n2, 1, 4294967295);
  SAFE_AT(uintptr_t, p1, 24) = safe_length(f, n4, 1, 18446744073709551615u);
  SAFE_AT(uintptr_t, p1, 40) = safe_length(f, n6, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a9);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  safe_copy_vectors_back(f, &r4, p4, safe_count(result, 1, SIZE_MAX));
  v[5] = safe_int(f, result);
  v[6] = safe_read_data(f, p2, safe_count(safe_count(SAFE_AT(uint32_t, p1, 8), 1, n2), 1, 128));
  v[7] = safe_read_data(f, p6, safe_count(SAFE_AT(uintptr_t, p1, 40), 1, n6));
  v[8] = safe_bits((uint32_t) SAFE_AT(int32_t, p1, 48));
  return safe_finish(f, safe_outcome(f, safe_block(0, &v[5], 4)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_recvmsg, OCRAB_PLAIN, ocrab_libc_safe__plain_recvmsg, ocrab_libc_safe__stub_safe_87c41fe85eea, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_recvmsg, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_recvmsg, ocrab_libc_safe__stub_safe_87c41fe85eea, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2ff1cac60bbc(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *, uint32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = 0;
  a1 = safe_elements(f, v[2], SAFE_BLOCK, 64, write_Mmsghdr, &n1);
  uint32_t a2;
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 4294967295);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  v[4] = safe_int(f, (intnat) result);
  v[5] = safe_read_elements(f, a1, n1, SAFE_BLOCK, 64, read_Mmsghdr);
  return safe_finish(f, safe_outcome(f, safe_block(0, &v[4], 2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sendmmsg_headers, OCRAB_PLAIN, ocrab_libc_safe__plain_sendmmsg_headers, ocrab_libc_safe__stub_safe_2ff1cac60bbc, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_sendmmsg_headers, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_sendmmsg_headers, ocrab_libc_safe__stub_safe_2ff1cac60bbc, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f3489616f981(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *, uint32_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 7);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = 0;
  a1 = safe_elements(f, v[2], SAFE_BLOCK, 64, write_Mmsghdr, &n1);
  uint32_t a2;
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  void *a4;
  a4 = Is_block(v[4]) ? safe_indirect(f, 16, write_Timespec, Field(v[4], 0)) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 4294967295);
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  v[5] = safe_int(f, (intnat) result);
  v[6] = safe_read_elements(f, a1, n1, SAFE_BLOCK, 64, read_Mmsghdr);
  return safe_finish(f, safe_outcome(f, safe_block(0, &v[5], 2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_recvmmsg_headers, OCRAB_PLAIN, ocrab_libc_safe__plain_recvmmsg_headers, ocrab_libc_safe__stub_safe_f3489616f981, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_recvmmsg_headers, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_recvmmsg_headers, ocrab_libc_safe__stub_safe_f3489616f981, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4cf69874063c(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(int32_t, uintptr_t, void *) = safe_callee(f);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  uintptr_t a1;
  void *a2;
  size_t n2 = 128;
  void *p2;
  int32_t result;
  int failed;
  intnat code = 0;
  p2 = safe_zeroed(f, n2, 1);
  a2 = p2;
  a1 = safe_length(f, n2, 1, 18446744073709551615u);
  result = function(a0, a1, a2);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p2, safe_count(n2, 1, 128)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sched_getaffinity, OCRAB_PLAIN, ocrab_libc_safe__plain_sched_getaffinity, ocrab_libc_safe__stub_safe_4cf69874063c, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4904aa796dc8(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uintptr_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  uintptr_t a1;
  void *a2;
  size_t n2 = 0;
  a2 = safe_data(f, v[2], 128, &n2);
  int32_t result;
  int failed;
  intnat code = 0;
  a1 = safe_length(f, n2, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_sched_setaffinity, OCRAB_PLAIN, ocrab_libc_safe__plain_sched_setaffinity, ocrab_libc_safe__stub_safe_4904aa796dc8, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4e324090881f(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint64_t, uintptr_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  uint64_t a0;
  a0 = ((uint64_t (*)(void)) safe_find(f, &ocrab_libc_safe__pointee_pthread_self))();
  uintptr_t a1;
  void *a2;
  size_t n2 = 128;
  void *p2;
  int32_t result;
  int failed;
  intnat code = 0;
  p2 = safe_zeroed(f, n2, 1);
  a2 = p2;
  a1 = safe_length(f, n2, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p2, safe_count(n2, 1, 128)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pthread_getaffinity_np, OCRAB_PLAIN, ocrab_libc_safe__plain_pthread_getaffinity_np, ocrab_libc_safe__stub_safe_4e324090881f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7628f886608e(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint64_t, uintptr_t, void *) = safe_callee(f);
  safe_root(f, v, 2);
  uint64_t a0;
  a0 = ((uint64_t (*)(void)) safe_find(f, &ocrab_libc_safe__pointee_pthread_self))();
  uintptr_t a1;
  void *a2;
  size_t n2 = 0;
  a2 = safe_data(f, v[1], 128, &n2);
  int32_t result;
  int failed;
  intnat code = 0;
  a1 = safe_length(f, n2, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_pthread_setaffinity_np, OCRAB_PLAIN, ocrab_libc_safe__plain_pthread_setaffinity_np, ocrab_libc_safe__stub_safe_7628f886608e, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b98623ca8d9a(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  void *a0;
  SAFE_LOCAL(p0, 8);
  a0 = p0;
  SAFE_AT(uint32_t, p0, 0) = (uint32_t) 537396514;
  SAFE_AT(int32_t, p0, 4) = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *a3;
  size_t n3 = 2;
  void *p3;
  int32_t result;
  int failed;
  intnat code = 0;
  p3 = safe_zeroed(f, n3, 12);
  a3 = p3;
  result = function(a0, a3);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_elements(f, p3, n3, SAFE_BLOCK, 12, read_Capability_words));
}
OCRAB_ENTRY(ocrab_libc_safe__import_capget_words, OCRAB_PLAIN, ocrab_libc_safe__plain_capget_words, ocrab_libc_safe__stub_safe_b98623ca8d9a, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_92262f6c69f3(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 2);
  void *a0;
  SAFE_LOCAL(p0, 8);
  a0 = p0;
  SAFE_AT(uint32_t, p0, 0) = (uint32_t) 537396514;
  void *a2;
  a2 = safe_indirect(f, 24, write_a5b98e1f5db7, v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_capset_words, OCRAB_PLAIN, ocrab_libc_safe__plain_capset_words, ocrab_libc_safe__stub_safe_92262f6c69f3, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1882b7e7bdac(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(uint32_t, void *) = safe_callee(f);
  uint32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  SAFE_LOCAL(p1, 16);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Rlimit(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getrlimit, OCRAB_PLAIN, ocrab_libc_safe__plain_getrlimit, ocrab_libc_safe__stub_safe_1882b7e7bdac, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b42084105543(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  uint32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  a1 = safe_indirect(f, 16, write_Rlimit, v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setrlimit, OCRAB_PLAIN, ocrab_libc_safe__plain_setrlimit, ocrab_libc_safe__stub_safe_b42084105543, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_eddc073e806a(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, uint32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  uint32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  void *a2;
  a2 = Is_block(v[3]) ? safe_indirect(f, 16, write_Rlimit, Field(v[3], 0)) : NULL;
  void *a3;
  SAFE_LOCAL(p3, 16);
  a3 = p3;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Rlimit(f, p3));
}
OCRAB_ENTRY(ocrab_libc_safe__import_prlimit, OCRAB_PLAIN, ocrab_libc_safe__plain_prlimit, ocrab_libc_safe__stub_safe_eddc073e806a, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3bc0d53ecbd1(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void) = safe_callee(f);
  int32_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function();
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getdtablesize, OCRAB_PLAIN, ocrab_libc_safe__plain_getdtablesize, ocrab_libc_safe__stub_safe_3bc0d53ecbd1, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9d2600875ab9(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  SAFE_LOCAL(p1, 144);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Rusage(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getrusage, OCRAB_PLAIN, ocrab_libc_safe__plain_getrusage, ocrab_libc_safe__stub_safe_9d2600875ab9, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_eada72e1e7e9(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int64_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  SAFE_LOCAL(p0, 32);
  a0 = p0;
  int64_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function(a0);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[2] = caml_copy_int64(result);
  v[3] = read_Tms(f, p0);
  return safe_finish(f, safe_block(0, &v[2], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_times, OCRAB_PLAIN, ocrab_libc_safe__plain_times, ocrab_libc_safe__stub_safe_eada72e1e7e9, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0c47726d2ca0(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_nice, OCRAB_PLAIN, ocrab_libc_safe__plain_nice, ocrab_libc_safe__stub_safe_0c47726d2ca0, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b31d1e534999(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(uint32_t, uint32_t) = safe_callee(f);
  uint32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getpriority, OCRAB_PLAIN, ocrab_libc_safe__plain_getpriority, ocrab_libc_safe__stub_safe_b31d1e534999, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_724c11225e1f(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint32_t, uint32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  uint32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setpriority, OCRAB_PLAIN, ocrab_libc_safe__plain_setpriority, ocrab_libc_safe__stub_safe_724c11225e1f, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_sched_yield, OCRAB_PLAIN, ocrab_libc_safe__plain_sched_yield, ocrab_libc_safe__stub_safe_4f5e8b667973, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_sched_getcpu, OCRAB_PLAIN, ocrab_libc_safe__plain_sched_getcpu, ocrab_libc_safe__stub_safe_3bc0d53ecbd1, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_004039581f47(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(int32_t) = safe_callee(f);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function(a0);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sched_get_priority_min, OCRAB_PLAIN, ocrab_libc_safe__plain_sched_get_priority_min, ocrab_libc_safe__stub_safe_004039581f47, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_sched_get_priority_max, OCRAB_PLAIN, ocrab_libc_safe__plain_sched_get_priority_max, ocrab_libc_safe__stub_safe_004039581f47, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6c9d5331df2c(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sched_getscheduler, OCRAB_PLAIN, ocrab_libc_safe__plain_sched_getscheduler, ocrab_libc_safe__stub_safe_6c9d5331df2c, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_67bc4acc26ed(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  void *a2;
  a2 = safe_indirect(f, 4, write_Sched_param, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_sched_setscheduler, OCRAB_PLAIN, ocrab_libc_safe__plain_sched_setscheduler, ocrab_libc_safe__stub_safe_67bc4acc26ed, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_482db9756150(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Sched_param(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sched_getparam, OCRAB_PLAIN, ocrab_libc_safe__plain_sched_getparam, ocrab_libc_safe__stub_safe_482db9756150, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f4b9a8f9544f(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *a1;
  a1 = safe_indirect(f, 4, write_Sched_param, v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_sched_setparam, OCRAB_PLAIN, ocrab_libc_safe__plain_sched_setparam, ocrab_libc_safe__stub_safe_f4b9a8f9544f, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f8fff6c3bcf6(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *a1;
  SAFE_LOCAL(p1, 16);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Timespec(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sched_rr_get_interval, OCRAB_PLAIN, ocrab_libc_safe__plain_sched_rr_get_interval, ocrab_libc_safe__stub_safe_f8fff6c3bcf6, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_43f77f9cbb8f(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  uint64_t (*function)(void) = safe_callee(f);
  uint64_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function();
  failed = result == (uint64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, caml_copy_int64(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pthread_self, OCRAB_PLAIN, ocrab_libc_safe__plain_pthread_self, ocrab_libc_safe__stub_safe_43f77f9cbb8f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c67a87ea1784(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(uint64_t, int32_t) = safe_callee(f);
  safe_root(f, v, 2);
  uint64_t a0;
  a0 = ((uint64_t (*)(void)) safe_find(f, &ocrab_libc_safe__pointee_pthread_self))();
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_pthread_kill, OCRAB_PLAIN, ocrab_libc_safe__plain_pthread_kill, ocrab_libc_safe__stub_safe_c67a87ea1784, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_8f201bae7621(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(uint64_t, int32_t, record_32893df5b804) = safe_callee(f);
  safe_root(f, v, 3);
  uint64_t a0;
  a0 = ((uint64_t (*)(void)) safe_find(f, &ocrab_libc_safe__pointee_pthread_self))();
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  record_32893df5b804 a2 = {0};
  void *p2 = &a2;
  SAFE_AT(uintptr_t, p2, 0) = Int64_val(v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_pthread_sigqueue, OCRAB_PLAIN, ocrab_libc_safe__plain_pthread_sigqueue, ocrab_libc_safe__stub_safe_8f201bae7621, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3affca6e8a78(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint64_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  uint64_t a0;
  a0 = ((uint64_t (*)(void)) safe_find(f, &ocrab_libc_safe__pointee_pthread_self))();
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits(SAFE_AT(int32_t, p1, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pthread_getcpuclockid, OCRAB_PLAIN, ocrab_libc_safe__plain_pthread_getcpuclockid, ocrab_libc_safe__stub_safe_3affca6e8a78, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_00fdb53cc05f(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(uint64_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  uint64_t a0;
  a0 = ((uint64_t (*)(void)) safe_find(f, &ocrab_libc_safe__pointee_pthread_self))();
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  void *a2;
  SAFE_LOCAL(p2, 4);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  v[2] = safe_bits(SAFE_AT(int32_t, p1, 0));
  v[3] = read_Sched_param(f, p2);
  return safe_finish(f, safe_block(0, &v[2], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pthread_getschedparam, OCRAB_PLAIN, ocrab_libc_safe__plain_pthread_getschedparam, ocrab_libc_safe__stub_safe_00fdb53cc05f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7d2f175530a1(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint64_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  uint64_t a0;
  a0 = ((uint64_t (*)(void)) safe_find(f, &ocrab_libc_safe__pointee_pthread_self))();
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a2;
  a2 = safe_indirect(f, 4, write_Sched_param, v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_pthread_setschedparam, OCRAB_PLAIN, ocrab_libc_safe__plain_pthread_setschedparam, ocrab_libc_safe__stub_safe_7d2f175530a1, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_254cb17974ef(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint64_t, int32_t) = safe_callee(f);
  safe_root(f, v, 2);
  uint64_t a0;
  a0 = ((uint64_t (*)(void)) safe_find(f, &ocrab_libc_safe__pointee_pthread_self))();
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_pthread_setschedprio, OCRAB_PLAIN, ocrab_libc_safe__plain_pthread_setschedprio, ocrab_libc_safe__stub_safe_254cb17974ef, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_cf72ca4d9895(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint64_t, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 3);
  uint64_t a0;
  a0 = ((uint64_t (*)(void)) safe_find(f, &ocrab_libc_safe__pointee_pthread_self))();
  void *a1;
  size_t n1 = 64;
  void *p1;
  uintptr_t a2;
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 1);
  a1 = p1;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_text(f, p1, n1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pthread_getname_np, OCRAB_PLAIN, ocrab_libc_safe__plain_pthread_getname_np, ocrab_libc_safe__stub_safe_cf72ca4d9895, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b3d487f26b38(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint64_t, void *) = safe_callee(f);
  safe_root(f, v, 2);
  uint64_t a0;
  a0 = ((uint64_t (*)(void)) safe_find(f, &ocrab_libc_safe__pointee_pthread_self))();
  void *a1;
  a1 = safe_text(f, v[1], NULL);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_pthread_setname_np, OCRAB_PLAIN, ocrab_libc_safe__plain_pthread_setname_np, ocrab_libc_safe__stub_safe_b3d487f26b38, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5a4ae077a223(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  int64_t a0;
  a0 = (int64_t) 186;
  int64_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function(a0);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_gettid, OCRAB_PLAIN, ocrab_libc_safe__plain_gettid, ocrab_libc_safe__stub_safe_5a4ae077a223, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5582222c7df6(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int64_t a0;
  a0 = (int64_t) 234;
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, (intptr_t) a2, (intptr_t) a3);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_tgkill, OCRAB_PLAIN, ocrab_libc_safe__plain_tgkill, ocrab_libc_safe__stub_safe_5582222c7df6, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_debf3f987731(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  int64_t a0;
  a0 = (int64_t) 322;
  int32_t a1;
  a1 = Long_val(v[1]);
  void *a2;
  a2 = safe_text(f, v[2], NULL);
  safe_path(f, a2);
  void *a3;
  a3 = safe_elements(f, v[3], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  void *a4;
  a4 = safe_elements(f, v[4], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  int32_t a5;
  a5 = safe_fit(f, Safe_bits_val(v[5]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  result = function(a0, (intptr_t) a1, a2, a3, a4, (intptr_t) a5);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_failure(f, "it returned");
}
OCRAB_ENTRY(ocrab_libc_safe__import_execveat, OCRAB_PLAIN, ocrab_libc_safe__plain_execveat, ocrab_libc_safe__stub_safe_debf3f987731, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_11f3c05c0c6b(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Is_block(v[1]) ? Long_val(Field(v[1], 0)) : (int32_t) -1;
  void *a1;
  a1 = safe_indirect(f, 128, write_f77f286ce155, v[2]);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_signalfd, OCRAB_PLAIN, ocrab_libc_safe__plain_signalfd, ocrab_libc_safe__stub_safe_11f3c05c0c6b, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5e6059ce24a7(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  intptr_t (*function)(int32_t, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = 1;
  SAFE_LOCAL(p1, 128);
  a1 = p1;
  uintptr_t a2;
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 128, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, read_Signalfd_siginfo(f, p1)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_signalfd_read, OCRAB_PLAIN, ocrab_libc_safe__plain_signalfd_read, ocrab_libc_safe__stub_safe_5e6059ce24a7, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_signalfd_read, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_signalfd_read, ocrab_libc_safe__stub_safe_5e6059ce24a7, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2ece0d1daab5(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int64_t a0;
  a0 = (int64_t) 434;
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, (intptr_t) a2);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pidfd_open, OCRAB_PLAIN, ocrab_libc_safe__plain_pidfd_open, ocrab_libc_safe__stub_safe_2ece0d1daab5, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4d5a88973cc8(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 3);
  int64_t a0;
  a0 = (int64_t) 424;
  int32_t a1;
  a1 = Long_val(v[1]);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  void *a3;
  a3 = (void *) (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, (intptr_t) a2, a3, a4);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_pidfd_send_signal, OCRAB_PLAIN, ocrab_libc_safe__plain_pidfd_send_signal, ocrab_libc_safe__stub_safe_4d5a88973cc8, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2bcdffa93a4e(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int64_t a0;
  a0 = (int64_t) 438;
  int32_t a1;
  a1 = Long_val(v[1]);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  intptr_t a3;
  a3 = (intptr_t) 0;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, (intptr_t) a2, a3);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pidfd_getfd, OCRAB_PLAIN, ocrab_libc_safe__plain_pidfd_getfd, ocrab_libc_safe__stub_safe_2bcdffa93a4e, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_87402692603b(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint32_t, uint32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  uint32_t a0;
  a0 = (uint32_t) 3;
  uint32_t a1;
  a1 = Long_val(v[1]);
  void *a2;
  size_t n2 = 128;
  void *p2;
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  p2 = safe_zeroed(f, n2, 1);
  a2 = p2;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p2, safe_count(n2, 1, 128)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_waitid_pidfd, OCRAB_PLAIN, ocrab_libc_safe__plain_waitid_pidfd, ocrab_libc_safe__stub_safe_87402692603b, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_unshare, OCRAB_PLAIN, ocrab_libc_safe__plain_unshare, ocrab_libc_safe__stub_safe_a6cdd02d5cdd, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_setns, OCRAB_PLAIN, ocrab_libc_safe__plain_setns, ocrab_libc_safe__stub_safe_5f9c07fad9e0, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_dfc0501ed011(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint64_t) = safe_callee(f);
  safe_root(f, v, 3);
  uint64_t a0;
  a0 = Safe_bits_val(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits((uint32_t) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_personality, OCRAB_PLAIN, ocrab_libc_safe__plain_personality, ocrab_libc_safe__stub_safe_dfc0501ed011, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_31ccbf1bb8dc(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(uint64_t) = safe_callee(f);
  uint64_t a0;
  a0 = (uint64_t) 4294967295;
  int32_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function(a0);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits((uint32_t) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_personality_get, OCRAB_PLAIN, ocrab_libc_safe__plain_personality_get, ocrab_libc_safe__stub_safe_31ccbf1bb8dc, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f9d159afe0f0(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(int32_t, void *, uint64_t, void *, uint64_t, uint64_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *a1;
  struct caml__roots_block r1;
  size_t n1 = Wosize_val(v[2]);
  void *p1 = safe_vectors(f, v[2], 0, &r1);
  a1 = p1;
  uint64_t a2;
  void *a3;
  size_t n3 = 0;
  a3 = safe_elements(f, v[3], SAFE_LIST, 16, write_Remote_iovec, &n3);
  uint64_t a4;
  uint64_t a5;
  a5 = (uint64_t) 0;
  intptr_t result;
  int failed;
  intnat code = 0;
  a2 = safe_length(f, n1, 1, 18446744073709551615u);
  a4 = safe_length(f, n3, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_copy_vectors_back(f, &r1, p1, safe_count(result, 1, SIZE_MAX));
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_process_vm_readv, OCRAB_PLAIN, ocrab_libc_safe__plain_process_vm_readv, ocrab_libc_safe__stub_safe_f9d159afe0f0, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_806d57a4fc6b(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int64_t a0;
  a0 = (int64_t) 252;
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, (intptr_t) a1, (intptr_t) a2);
  safe_leave(f);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioprio_get, OCRAB_PLAIN, ocrab_libc_safe__plain_ioprio_get, ocrab_libc_safe__stub_safe_806d57a4fc6b, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2e5d8efd59c7(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int64_t a0;
  a0 = (int64_t) 251;
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, (intptr_t) a2, (intptr_t) a3);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioprio_set, OCRAB_PLAIN, ocrab_libc_safe__plain_ioprio_set, ocrab_libc_safe__stub_safe_2e5d8efd59c7, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1c03298b666f(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = (int32_t) 47;
  intptr_t a1;
  a1 = (intptr_t) 1;
  uint64_t a2;
  a2 = Safe_bits_val(v[1]);
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_bool(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_cap_ambient_is_set, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_cap_ambient_is_set, ocrab_libc_safe__stub_safe_1c03298b666f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6ecf105653c0(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 2);
  int32_t a0;
  a0 = (int32_t) 47;
  intptr_t a1;
  a1 = (intptr_t) 2;
  uint64_t a2;
  a2 = Safe_bits_val(v[1]);
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_cap_ambient_raise, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_cap_ambient_raise, ocrab_libc_safe__stub_safe_6ecf105653c0, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_fc9933c3e38f(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 2);
  int32_t a0;
  a0 = (int32_t) 47;
  intptr_t a1;
  a1 = (intptr_t) 3;
  uint64_t a2;
  a2 = Safe_bits_val(v[1]);
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_cap_ambient_lower, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_cap_ambient_lower, ocrab_libc_safe__stub_safe_fc9933c3e38f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1bfa82b0582b(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 2);
  int32_t a0;
  a0 = (int32_t) 47;
  intptr_t a1;
  a1 = (intptr_t) 4;
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_cap_ambient_clear_all, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_cap_ambient_clear_all, ocrab_libc_safe__stub_safe_1bfa82b0582b, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_25337abf4c5c(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_kill, OCRAB_PLAIN, ocrab_libc_safe__plain_kill, ocrab_libc_safe__stub_safe_25337abf4c5c, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_killpg, OCRAB_PLAIN, ocrab_libc_safe__plain_killpg, ocrab_libc_safe__stub_safe_25337abf4c5c, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_df5d5cec12c3(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 2);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_raise, OCRAB_PLAIN, ocrab_libc_safe__plain_raise, ocrab_libc_safe__stub_safe_df5d5cec12c3, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d1319a21508b(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(int32_t, int32_t, record_32893df5b804) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  record_32893df5b804 a2 = {0};
  void *p2 = &a2;
  SAFE_AT(uintptr_t, p2, 0) = Int64_val(v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_sigqueue, OCRAB_PLAIN, ocrab_libc_safe__plain_sigqueue, ocrab_libc_safe__stub_safe_d1319a21508b, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_strsignal, OCRAB_PLAIN, ocrab_libc_safe__plain_strsignal, ocrab_libc_safe__stub_safe_9cf43003228f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_00696d3bde61(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *) = safe_callee(f);
  void *a0;
  size_t n0 = 128;
  void *p0;
  int32_t result;
  int failed;
  intnat code = 0;
  p0 = safe_zeroed(f, n0, 1);
  a0 = p0;
  result = function(a0);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p0, safe_count(n0, 1, 128)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sigemptyset, OCRAB_PLAIN, ocrab_libc_safe__plain_sigemptyset, ocrab_libc_safe__stub_safe_00696d3bde61, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_sigfillset, OCRAB_PLAIN, ocrab_libc_safe__plain_sigfillset, ocrab_libc_safe__stub_safe_00696d3bde61, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b8d243574483(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | OCRAB_SIGNALS);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  size_t n0 = 128;
  void *p0;
  int32_t result;
  int failed;
  intnat code = 0;
  p0 = safe_zeroed(f, n0, 1);
  a0 = p0;
  result = function(a0);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p0, safe_count(n0, 1, 128)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sigpending, OCRAB_PLAIN, ocrab_libc_safe__plain_sigpending, ocrab_libc_safe__stub_safe_b8d243574483, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_8c4daba0c799(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(void *, int32_t) = safe_callee(f);
  void *a0;
  a0 = safe_indirect(f, 128, write_f77f286ce155, v[1]);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, a0, 128));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sigaddset, OCRAB_PLAIN, ocrab_libc_safe__plain_sigaddset, ocrab_libc_safe__stub_safe_8c4daba0c799, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_sigdelset, OCRAB_PLAIN, ocrab_libc_safe__plain_sigdelset, ocrab_libc_safe__stub_safe_8c4daba0c799, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d7de3b348443(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, int32_t) = safe_callee(f);
  void *a0;
  a0 = safe_indirect(f, 128, write_f77f286ce155, v[1]);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_bool(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sigismember, OCRAB_PLAIN, ocrab_libc_safe__plain_sigismember, ocrab_libc_safe__stub_safe_d7de3b348443, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1b3b2102185d(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | OCRAB_SIGNALS);
  int32_t (*function)(int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  a1 = safe_indirect(f, 128, write_f77f286ce155, v[2]);
  void *a2;
  size_t n2 = 128;
  void *p2;
  int32_t result;
  int failed;
  intnat code = 0;
  p2 = safe_zeroed(f, n2, 1);
  a2 = p2;
  result = function(a0, a1, a2);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p2, safe_count(n2, 1, 128)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sigprocmask, OCRAB_PLAIN, ocrab_libc_safe__plain_sigprocmask, ocrab_libc_safe__stub_safe_1b3b2102185d, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_63102b373386(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | OCRAB_SIGNALS);
  int32_t (*function)(int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  a1 = safe_indirect(f, 128, write_f77f286ce155, v[2]);
  void *a2;
  size_t n2 = 128;
  void *p2;
  int32_t result;
  int failed;
  intnat code = 0;
  p2 = safe_zeroed(f, n2, 1);
  a2 = p2;
  result = function(a0, a1, a2);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p2, safe_count(n2, 1, 128)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_pthread_sigmask, OCRAB_PLAIN, ocrab_libc_safe__plain_pthread_sigmask, ocrab_libc_safe__stub_safe_63102b373386, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c4aacfc50864(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(void) = safe_callee(f);
  safe_root(f, v, 2);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function();
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed && !(code == 4)) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_pause, OCRAB_PLAIN, ocrab_libc_safe__plain_pause, ocrab_libc_safe__stub_safe_c4aacfc50864, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0aaa522f25b3(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  void *a0;
  a0 = safe_indirect(f, 128, write_f77f286ce155, v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed && !(code == 4)) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_sigsuspend, OCRAB_PLAIN, ocrab_libc_safe__plain_sigsuspend, ocrab_libc_safe__stub_safe_0aaa522f25b3, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2b79b620176b(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | OCRAB_SIGNALS);
  int32_t (*function)(int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = (int32_t) 0;
  void *a1;
  a1 = (void *) (intptr_t) 0;
  void *a2;
  size_t n2 = 128;
  void *p2;
  int32_t result;
  int failed;
  intnat code = 0;
  p2 = safe_zeroed(f, n2, 1);
  a2 = p2;
  result = function(a0, a1, a2);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p2, safe_count(n2, 1, 128)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_get_signal_mask, OCRAB_PLAIN, ocrab_libc_safe__plain_get_signal_mask, ocrab_libc_safe__stub_safe_2b79b620176b, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_875eabdf65fc(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | OCRAB_SIGNALS);
  int32_t (*function)(int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 2);
  int32_t a0;
  a0 = (int32_t) 2;
  void *a1;
  a1 = safe_indirect(f, 128, write_f77f286ce155, v[1]);
  void *a2;
  a2 = (void *) (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_set_signal_mask, OCRAB_PLAIN, ocrab_libc_safe__plain_set_signal_mask, ocrab_libc_safe__stub_safe_875eabdf65fc, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_fc820f167bc5(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_indirect(f, 128, write_f77f286ce155, v[1]);
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits(SAFE_AT(int32_t, p1, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sigwait, OCRAB_PLAIN, ocrab_libc_safe__plain_sigwait, ocrab_libc_safe__stub_safe_fc820f167bc5, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_91341e5d22a7(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_indirect(f, 128, write_f77f286ce155, v[1]);
  void *a1;
  size_t n1 = 128;
  void *p1;
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 1);
  a1 = p1;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p1, safe_count(n1, 1, 128)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sigwaitinfo, OCRAB_PLAIN, ocrab_libc_safe__plain_sigwaitinfo, ocrab_libc_safe__stub_safe_91341e5d22a7, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d02613b2b1ab(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  int32_t (*function)(void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_indirect(f, 128, write_f77f286ce155, v[1]);
  void *a1;
  size_t n1 = 128;
  void *p1;
  void *a2;
  a2 = safe_indirect(f, 16, write_Timespec, v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 1);
  a1 = p1;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (code == 11) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_some(safe_read_data(f, p1, safe_count(n1, 1, 128))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sigtimedwait, OCRAB_PLAIN, ocrab_libc_safe__plain_sigtimedwait, ocrab_libc_safe__stub_safe_d02613b2b1ab, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_671be5edcb0a(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  uint32_t (*function)(void) = safe_callee(f);
  uint32_t result;
  result = function();
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getuid, OCRAB_PLAIN, ocrab_libc_safe__plain_getuid, ocrab_libc_safe__stub_safe_671be5edcb0a, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_geteuid, OCRAB_PLAIN, ocrab_libc_safe__plain_geteuid, ocrab_libc_safe__stub_safe_671be5edcb0a, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_getgid, OCRAB_PLAIN, ocrab_libc_safe__plain_getgid, ocrab_libc_safe__stub_safe_671be5edcb0a, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_getegid, OCRAB_PLAIN, ocrab_libc_safe__plain_getegid, ocrab_libc_safe__stub_safe_671be5edcb0a, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a02d61e839a5(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit, Val_unit, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  void *a0;
  SAFE_LOCAL(p0, 4);
  a0 = p0;
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  void *a2;
  SAFE_LOCAL(p2, 4);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[2] = safe_int(f, (intnat) SAFE_AT(uint32_t, p0, 0));
  v[3] = safe_int(f, (intnat) SAFE_AT(uint32_t, p1, 0));
  v[4] = safe_int(f, (intnat) SAFE_AT(uint32_t, p2, 0));
  return safe_finish(f, safe_block(0, &v[2], 3));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getresuid, OCRAB_PLAIN, ocrab_libc_safe__plain_getresuid, ocrab_libc_safe__stub_safe_a02d61e839a5, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_getresgid, OCRAB_PLAIN, ocrab_libc_safe__plain_getresgid, ocrab_libc_safe__stub_safe_a02d61e839a5, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6ec430c5337f(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint32_t) = safe_callee(f);
  safe_root(f, v, 2);
  uint32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setuid, OCRAB_PLAIN, ocrab_libc_safe__plain_setuid, ocrab_libc_safe__stub_safe_6ec430c5337f, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_seteuid, OCRAB_PLAIN, ocrab_libc_safe__plain_seteuid, ocrab_libc_safe__stub_safe_6ec430c5337f, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_setgid, OCRAB_PLAIN, ocrab_libc_safe__plain_setgid, ocrab_libc_safe__stub_safe_6ec430c5337f, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_setegid, OCRAB_PLAIN, ocrab_libc_safe__plain_setegid, ocrab_libc_safe__stub_safe_6ec430c5337f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_273e88d42e8e(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint32_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 3);
  uint32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), SAFE_LEAST_UINT32, 4294967295);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setreuid, OCRAB_PLAIN, ocrab_libc_safe__plain_setreuid, ocrab_libc_safe__stub_safe_273e88d42e8e, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_setregid, OCRAB_PLAIN, ocrab_libc_safe__plain_setregid, ocrab_libc_safe__stub_safe_273e88d42e8e, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_70c656a2d2a8(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint32_t, uint32_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 4);
  uint32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), SAFE_LEAST_UINT32, 4294967295);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  uint32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setresuid, OCRAB_PLAIN, ocrab_libc_safe__plain_setresuid, ocrab_libc_safe__stub_safe_70c656a2d2a8, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setresgid, OCRAB_PLAIN, ocrab_libc_safe__plain_setresgid, ocrab_libc_safe__stub_safe_70c656a2d2a8, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c600fac86d2e(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint32_t) = safe_callee(f);
  safe_root(f, v, 3);
  uint32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_setfsuid, OCRAB_PLAIN, ocrab_libc_safe__plain_setfsuid, ocrab_libc_safe__stub_safe_c600fac86d2e, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_setfsgid, OCRAB_PLAIN, ocrab_libc_safe__plain_setfsgid, ocrab_libc_safe__stub_safe_c600fac86d2e, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_96b2fa992908(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  int32_t a0;
  void *a1;
  size_t n1 = 256;
  void *p1;
  int32_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p1 = safe_zeroed(f, n1, 4);
    a1 = p1;
    a0 = safe_length(f, n1, 1, 2147483647);
    result = function(a0, a1);
    failed = result == (int32_t) -1;
    if (failed) code = errno;
    int again = 0;
    if (((failed && code == 22) || (failed ? 0 : safe_count(result, 1, SIZE_MAX)) >= n1) && safe_grow(f, &n1, 4, failed ? 0 : safe_count(result, 1, SIZE_MAX), failed)) again = 1;
    if (!again) break;
  }
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_elements(f, p1, safe_count(result, 1, n1), SAFE_LIST, 4, read_961495585952));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getgroups, OCRAB_PLAIN, ocrab_libc_safe__plain_getgroups, ocrab_libc_safe__stub_safe_96b2fa992908, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_66b16addaaab(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uintptr_t, void *) = safe_callee(f);
  safe_root(f, v, 2);
  uintptr_t a0;
  void *a1;
  size_t n1 = 0;
  a1 = safe_elements(f, v[1], SAFE_LIST, 4, write_e1eba070a21b, &n1);
  int32_t result;
  int failed;
  intnat code = 0;
  a0 = safe_length(f, n1, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setgroups, OCRAB_PLAIN, ocrab_libc_safe__plain_setgroups, ocrab_libc_safe__stub_safe_66b16addaaab, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_8619ba909870(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_group);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_initgroups, OCRAB_PLAIN, ocrab_libc_safe__plain_initgroups, ocrab_libc_safe__stub_safe_8619ba909870, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_70f5aac11370(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uint32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_group);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  void *a2;
  size_t n2 = 256;
  void *p2;
  void *a3;
  SAFE_LOCAL(p3, 4);
  a3 = p3;
  int32_t result;
  while (1) {
    p2 = safe_zeroed(f, n2, 4);
    a2 = p2;
    SAFE_AT(int32_t, p3, 0) = safe_length(f, n2, 1, 2147483647);
    safe_enter(f);
    result = function(a0, a1, a2, a3);
    safe_leave(f);
    int again = 0;
    if (safe_count(SAFE_AT(int32_t, p3, 0), 1, SIZE_MAX) > n2 && safe_grow(f, &n2, 4, safe_count(SAFE_AT(int32_t, p3, 0), 1, SIZE_MAX), 0)) again = 1;
    if (!again) break;
  }
  return safe_finish(f, safe_read_elements(f, p2, safe_count(SAFE_AT(int32_t, p3, 0), 1, n2), SAFE_LIST, 4, read_961495585952));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getgrouplist, OCRAB_PLAIN, ocrab_libc_safe__plain_getgrouplist, ocrab_libc_safe__stub_safe_70f5aac11370, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c84ea65fbaf2(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, void *, void *, uintptr_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *a1;
  SAFE_LOCAL(p1, 48);
  a1 = p1;
  void *a2;
  size_t n2 = 1024;
  void *p2;
  uintptr_t a3;
  void *a4;
  void *p4 = NULL;
  a4 = &p4;
  int32_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p2 = safe_zeroed(f, n2, 1);
    a2 = p2;
    a3 = safe_length(f, n2, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1, a2, a3, a4);
    safe_leave(f);
    failed = result != (int32_t) 0;
    if (failed) code = result == (int32_t) -1 ? errno : result;
    int again = 0;
    if (failed && code == 34 && safe_grow(f, &n2, 1, 0, failed)) again = 1;
    if (!again) break;
  }
  if (failed) {
    if (code == 2 || code == 3) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  if (p4 == NULL) return safe_finish(f, Val_unit);
  return safe_finish(f, safe_some(read_Passwd(f, p1)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getpwnam, OCRAB_PLAIN, ocrab_libc_safe__plain_getpwnam, ocrab_libc_safe__stub_safe_c84ea65fbaf2, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a7e4f65839e2(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(uint32_t, void *, void *, uintptr_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  uint32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), SAFE_LEAST_UINT32, 4294967295);
  void *a1;
  SAFE_LOCAL(p1, 48);
  a1 = p1;
  void *a2;
  size_t n2 = 1024;
  void *p2;
  uintptr_t a3;
  void *a4;
  void *p4 = NULL;
  a4 = &p4;
  int32_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p2 = safe_zeroed(f, n2, 1);
    a2 = p2;
    a3 = safe_length(f, n2, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1, a2, a3, a4);
    safe_leave(f);
    failed = result != (int32_t) 0;
    if (failed) code = result == (int32_t) -1 ? errno : result;
    int again = 0;
    if (failed && code == 34 && safe_grow(f, &n2, 1, 0, failed)) again = 1;
    if (!again) break;
  }
  if (failed) {
    if (code == 2 || code == 3) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  if (p4 == NULL) return safe_finish(f, Val_unit);
  return safe_finish(f, safe_some(read_Passwd(f, p1)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getpwuid, OCRAB_PLAIN, ocrab_libc_safe__plain_getpwuid, ocrab_libc_safe__stub_safe_a7e4f65839e2, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_92d1f10171ae(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, void *, void *, uintptr_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *a1;
  SAFE_LOCAL(p1, 32);
  a1 = p1;
  void *a2;
  size_t n2 = 1024;
  void *p2;
  uintptr_t a3;
  void *a4;
  void *p4 = NULL;
  a4 = &p4;
  int32_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p2 = safe_zeroed(f, n2, 1);
    a2 = p2;
    a3 = safe_length(f, n2, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1, a2, a3, a4);
    safe_leave(f);
    failed = result != (int32_t) 0;
    if (failed) code = result == (int32_t) -1 ? errno : result;
    int again = 0;
    if (failed && code == 34 && safe_grow(f, &n2, 1, 0, failed)) again = 1;
    if (!again) break;
  }
  if (failed) {
    if (code == 2 || code == 3) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  if (p4 == NULL) return safe_finish(f, Val_unit);
  return safe_finish(f, safe_some(read_Group(f, p1)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getgrnam, OCRAB_PLAIN, ocrab_libc_safe__plain_getgrnam, ocrab_libc_safe__stub_safe_92d1f10171ae, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_985f6327f422(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(uint32_t, void *, void *, uintptr_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  uint32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), SAFE_LEAST_UINT32, 4294967295);
  void *a1;
  SAFE_LOCAL(p1, 32);
  a1 = p1;
  void *a2;
  size_t n2 = 1024;
  void *p2;
  uintptr_t a3;
  void *a4;
  void *p4 = NULL;
  a4 = &p4;
  int32_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p2 = safe_zeroed(f, n2, 1);
    a2 = p2;
    a3 = safe_length(f, n2, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1, a2, a3, a4);
    safe_leave(f);
    failed = result != (int32_t) 0;
    if (failed) code = result == (int32_t) -1 ? errno : result;
    int again = 0;
    if (failed && code == 34 && safe_grow(f, &n2, 1, 0, failed)) again = 1;
    if (!again) break;
  }
  if (failed) {
    if (code == 2 || code == 3) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  if (p4 == NULL) return safe_finish(f, Val_unit);
  return safe_finish(f, safe_some(read_Group(f, p1)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getgrgid, OCRAB_PLAIN, ocrab_libc_safe__plain_getgrgid, ocrab_libc_safe__stub_safe_985f6327f422, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_bd5a4d6a871d(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, void *, void *, uintptr_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *a1;
  SAFE_LOCAL(p1, 72);
  a1 = p1;
  void *a2;
  size_t n2 = 1024;
  void *p2;
  uintptr_t a3;
  void *a4;
  void *p4 = NULL;
  a4 = &p4;
  int32_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p2 = safe_zeroed(f, n2, 1);
    a2 = p2;
    a3 = safe_length(f, n2, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1, a2, a3, a4);
    safe_leave(f);
    failed = result != (int32_t) 0;
    if (failed) code = result == (int32_t) -1 ? errno : result;
    int again = 0;
    if (failed && code == 34 && safe_grow(f, &n2, 1, 0, failed)) again = 1;
    if (!again) break;
  }
  if (failed) {
    if (code == 2 || code == 3) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  if (p4 == NULL) return safe_finish(f, Val_unit);
  return safe_finish(f, safe_some(read_Spwd(f, p1)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getspnam, OCRAB_PLAIN, ocrab_libc_safe__plain_getspnam, ocrab_libc_safe__stub_safe_bd5a4d6a871d, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3264840cee6a(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  void (*function)(void) = safe_callee(f);
  safe_root(f, v, 2);
  safe_acquire(f, &lock_passwd);
  safe_enter(f);
  function();
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setpwent, OCRAB_PLAIN, ocrab_libc_safe__plain_setpwent, ocrab_libc_safe__stub_safe_3264840cee6a, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_endpwent, OCRAB_PLAIN, ocrab_libc_safe__plain_endpwent, ocrab_libc_safe__stub_safe_3264840cee6a, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f48685f8c21d(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_passwd);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function();
  safe_leave(f);
  failed = (result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1) && errno;
  if (failed) code = errno;
  if (failed) {
    if (code == 2) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Passwd(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getpwent, OCRAB_PLAIN, ocrab_libc_safe__plain_getpwent, ocrab_libc_safe__stub_safe_f48685f8c21d, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_bc2f99abbecc(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  void (*function)(void) = safe_callee(f);
  safe_root(f, v, 2);
  safe_acquire(f, &lock_group);
  safe_enter(f);
  function();
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setgrent, OCRAB_PLAIN, ocrab_libc_safe__plain_setgrent, ocrab_libc_safe__stub_safe_bc2f99abbecc, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_endgrent, OCRAB_PLAIN, ocrab_libc_safe__plain_endgrent, ocrab_libc_safe__stub_safe_bc2f99abbecc, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c51e2db4da7e(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_group);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function();
  safe_leave(f);
  failed = (result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1) && errno;
  if (failed) code = errno;
  if (failed) {
    if (code == 2) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Group(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getgrent, OCRAB_PLAIN, ocrab_libc_safe__plain_getgrent, ocrab_libc_safe__stub_safe_c51e2db4da7e, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ec43cb4694b3(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  void (*function)(void) = safe_callee(f);
  safe_root(f, v, 2);
  safe_acquire(f, &lock_shadow);
  safe_enter(f);
  function();
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setspent, OCRAB_PLAIN, ocrab_libc_safe__plain_setspent, ocrab_libc_safe__stub_safe_ec43cb4694b3, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_endspent, OCRAB_PLAIN, ocrab_libc_safe__plain_endspent, ocrab_libc_safe__stub_safe_ec43cb4694b3, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c48a8648a1b3(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_shadow);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function();
  safe_leave(f);
  failed = (result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1) && errno;
  if (failed) code = errno;
  if (failed) {
    if (code == 2) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Spwd(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getspent, OCRAB_PLAIN, ocrab_libc_safe__plain_getspent, ocrab_libc_safe__stub_safe_c48a8648a1b3, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6e3a2c4d9ee5(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_utmpx);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function();
  safe_leave(f);
  failed = (result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1) && errno;
  if (failed) code = errno;
  if (failed) {
    if (code == 2 || code == 6 || code == 25) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  return safe_finish(f, result == NULL ? Val_unit : safe_some(safe_read_text(f, result, SIZE_MAX)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getlogin, OCRAB_PLAIN, ocrab_libc_safe__plain_getlogin, ocrab_libc_safe__stub_safe_6e3a2c4d9ee5, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f2cc4db3e1a4(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  void (*function)(void) = safe_callee(f);
  safe_root(f, v, 2);
  safe_acquire(f, &lock_utmpx);
  safe_enter(f);
  function();
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setutxent, OCRAB_PLAIN, ocrab_libc_safe__plain_setutxent, ocrab_libc_safe__stub_safe_f2cc4db3e1a4, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_endutxent, OCRAB_PLAIN, ocrab_libc_safe__plain_endutxent, ocrab_libc_safe__stub_safe_f2cc4db3e1a4, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_06367f1e85f6(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_utmpx);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function();
  safe_leave(f);
  failed = (result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1) && errno;
  if (failed) code = errno;
  if (failed) {
    if (code == 2 || code == 3) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Utmpx(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getutxent, OCRAB_PLAIN, ocrab_libc_safe__plain_getutxent, ocrab_libc_safe__stub_safe_06367f1e85f6, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ea5958b67b3f(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_utmpx);
  void *a0;
  a0 = safe_indirect(f, 384, write_Utmpx, v[1]);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0);
  safe_leave(f);
  failed = (result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1) && errno;
  if (failed) code = errno;
  if (failed) {
    if (code == 2 || code == 3) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  return safe_finish(f, result == NULL ? Val_unit : safe_some(read_Utmpx(f, safe_present(f, result))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getutxid, OCRAB_PLAIN, ocrab_libc_safe__plain_getutxid, ocrab_libc_safe__stub_safe_ea5958b67b3f, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_getutxline, OCRAB_PLAIN, ocrab_libc_safe__plain_getutxline, ocrab_libc_safe__stub_safe_ea5958b67b3f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_981ba84d23eb(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  void *(*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  safe_acquire(f, &lock_utmpx);
  void *a0;
  a0 = safe_indirect(f, 384, write_Utmpx, v[1]);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_pututxline, OCRAB_PLAIN, ocrab_libc_safe__plain_pututxline, ocrab_libc_safe__stub_safe_981ba84d23eb, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_afe7972abf24(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  safe_acquire(f, &lock_utmpx);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_utmpxname, OCRAB_PLAIN, ocrab_libc_safe__plain_utmpxname, ocrab_libc_safe__stub_safe_afe7972abf24, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a5cc21bb6d48(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_FORKS);
  int32_t (*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function();
  safe_forked(f, result);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fork, OCRAB_PLAIN, ocrab_libc_safe__plain_fork, ocrab_libc_safe__stub_safe_a5cc21bb6d48, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f5f15d1495b3(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_FORKS);
  int32_t (*function)(int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Bool_val(v[1]);
  int32_t a1;
  a1 = Bool_val(v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  safe_forked(f, result);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_daemon, OCRAB_PLAIN, ocrab_libc_safe__plain_daemon, ocrab_libc_safe__stub_safe_f5f15d1495b3, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b5cd2f071bbf(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  void (*function)(int32_t) = safe_callee(f);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  function(a0);
  safe_failure(f, "it returned");
}
OCRAB_ENTRY(ocrab_libc_safe__import__exit, OCRAB_PLAIN, ocrab_libc_safe__plain__exit, ocrab_libc_safe__stub_safe_b5cd2f071bbf, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1a86af2a947d(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  void (*function)(void) = safe_callee(f);
  function();
  safe_failure(f, "it returned");
}
OCRAB_ENTRY(ocrab_libc_safe__import_abort, OCRAB_PLAIN, ocrab_libc_safe__plain_abort, ocrab_libc_safe__stub_safe_1a86af2a947d, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_322cc54115c6(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  a1 = safe_elements(f, v[2], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_failure(f, "it returned");
}
OCRAB_ENTRY(ocrab_libc_safe__import_execv, OCRAB_PLAIN, ocrab_libc_safe__plain_execv, ocrab_libc_safe__stub_safe_322cc54115c6, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_execvp, OCRAB_PLAIN, ocrab_libc_safe__plain_execvp, ocrab_libc_safe__stub_safe_322cc54115c6, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4469406ba361(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *, void *) = safe_callee(f);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  a1 = safe_elements(f, v[2], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  void *a2;
  a2 = safe_elements(f, v[3], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_failure(f, "it returned");
}
OCRAB_ENTRY(ocrab_libc_safe__import_execve, OCRAB_PLAIN, ocrab_libc_safe__plain_execve, ocrab_libc_safe__stub_safe_4469406ba361, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5e3a4326f233(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  safe_path(f, a0);
  void *a1;
  a1 = safe_elements(f, v[2], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  void *a2;
  a2 = safe_elements(f, v[3], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_failure(f, "it returned");
}
OCRAB_ENTRY(ocrab_libc_safe__import_execvpe, OCRAB_PLAIN, ocrab_libc_safe__plain_execvpe, ocrab_libc_safe__stub_safe_5e3a4326f233, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b47db2b924b1(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(int32_t, void *, void *) = safe_callee(f);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  a1 = safe_elements(f, v[2], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  void *a2;
  a2 = safe_elements(f, v[3], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_failure(f, "it returned");
}
OCRAB_ENTRY(ocrab_libc_safe__import_fexecve, OCRAB_PLAIN, ocrab_libc_safe__plain_fexecve, ocrab_libc_safe__stub_safe_b47db2b924b1, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2a6f47971fd6(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  size_t n0 = 4;
  void *p0;
  int32_t result;
  int failed;
  intnat code = 0;
  p0 = safe_zeroed(f, n0, 1);
  a0 = p0;
  safe_enter(f);
  errno = 0;
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[2] = safe_int(f, (intnat) result);
  v[3] = safe_read_data(f, p0, safe_count(n0, 1, 4));
  return safe_finish(f, safe_block(0, &v[2], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_wait, OCRAB_PLAIN, ocrab_libc_safe__plain_wait, ocrab_libc_safe__stub_safe_2a6f47971fd6, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_821f40ef6e57(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *a1;
  size_t n1 = 4;
  void *p1;
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 1);
  a1 = p1;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  v[3] = safe_int(f, (intnat) result);
  v[4] = safe_read_data(f, p1, safe_count(n1, 1, 4));
  return safe_finish(f, safe_outcome(f, safe_block(0, &v[3], 2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_waitpid, OCRAB_PLAIN, ocrab_libc_safe__plain_waitpid, ocrab_libc_safe__stub_safe_821f40ef6e57, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_waitpid, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_waitpid, ocrab_libc_safe__stub_safe_821f40ef6e57, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7928ddacad03(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *a1;
  size_t n1 = 4;
  void *p1;
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  void *a3;
  SAFE_LOCAL(p3, 144);
  a3 = p3;
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 1);
  a1 = p1;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[3] = safe_int(f, (intnat) result);
  v[4] = safe_read_data(f, p1, safe_count(n1, 1, 4));
  v[5] = read_Rusage(f, p3);
  return safe_finish(f, safe_block(0, &v[3], 3));
}
OCRAB_ENTRY(ocrab_libc_safe__import_wait4, OCRAB_PLAIN, ocrab_libc_safe__plain_wait4, ocrab_libc_safe__stub_safe_7928ddacad03, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_de0db67c0b0d(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(uint32_t, uint32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  uint32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  uint32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), SAFE_LEAST_UINT32, 4294967295);
  void *a2;
  size_t n2 = 128;
  void *p2;
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  p2 = safe_zeroed(f, n2, 1);
  a2 = p2;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p2, safe_count(n2, 1, 128)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_waitid, OCRAB_PLAIN, ocrab_libc_safe__plain_waitid, ocrab_libc_safe__stub_safe_de0db67c0b0d, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_fcf91f5b48c0(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *, void *, void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 7);
  safe_use(f, &v[2], 1, 0);
  safe_use(f, &v[3], 1, 0);
  safe_acquire(f, NULL);
  void *a0;
  SAFE_LOCAL(p0, 4);
  a0 = p0;
  void *a1;
  a1 = safe_text(f, v[1], NULL);
  safe_path(f, a1);
  void *a2;
  a2 = Is_block(v[2]) ? (void *) (intptr_t) safe_word(v[2]) : NULL;
  void *a3;
  a3 = Is_block(v[3]) ? (void *) (intptr_t) safe_word(v[3]) : NULL;
  void *a4;
  a4 = safe_elements(f, v[4], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  void *a5;
  a5 = safe_elements(f, v[5], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) SAFE_AT(int32_t, p0, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawn, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawn, ocrab_libc_safe__stub_safe_fcf91f5b48c0, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e0788f3553fe(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *, void *, void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 7);
  safe_use(f, &v[2], 1, 0);
  safe_use(f, &v[3], 1, 0);
  safe_acquire(f, &lock_environ);
  void *a0;
  SAFE_LOCAL(p0, 4);
  a0 = p0;
  void *a1;
  a1 = safe_text(f, v[1], NULL);
  safe_path(f, a1);
  void *a2;
  a2 = Is_block(v[2]) ? (void *) (intptr_t) safe_word(v[2]) : NULL;
  void *a3;
  a3 = Is_block(v[3]) ? (void *) (intptr_t) safe_word(v[3]) : NULL;
  void *a4;
  a4 = safe_elements(f, v[4], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  void *a5;
  a5 = safe_elements(f, v[5], SAFE_BLOCK, 8, write_dba65c0d1ae1, NULL);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) SAFE_AT(int32_t, p0, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnp, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnp, ocrab_libc_safe__stub_safe_e0788f3553fe, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_273ac5f3177b(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  void **p0 = safe_storage(f, 80);
  a0 = p0[0];
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_new_handle(f, &kind_Posix_spawn_file_actions, (intptr_t) p0[0], p0));
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawn_file_actions_init, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawn_file_actions_init, ocrab_libc_safe__stub_safe_273ac5f3177b, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1e90bc2ff318(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  safe_use(f, &v[1], 0, 1);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_consume(f, 0);
  result = function(a0);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawn_file_actions_destroy, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawn_file_actions_destroy, ocrab_libc_safe__stub_safe_1e90bc2ff318, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_dfb04bfb6987(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, int32_t, void *, int32_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 6);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t a1;
  a1 = Long_val(v[2]);
  void *a2;
  size_t n2 = 0;
  a2 = safe_text(f, v[3], &n2);
  a2 = safe_kept_bytes(f, a2, &n2);
  int32_t a3;
  a3 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  uint32_t a4;
  a4 = safe_fit(f, Long_val(v[5]), SAFE_LEAST_UINT32, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2, a3, a4);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawn_file_actions_addopen, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawn_file_actions_addopen, ocrab_libc_safe__stub_safe_dfb04bfb6987, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_8f9076b99e59(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t a1;
  a1 = Long_val(v[2]);
  int32_t a2;
  a2 = Long_val(v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawn_file_actions_adddup2, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawn_file_actions_adddup2, ocrab_libc_safe__stub_safe_8f9076b99e59, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b4c2953150d9(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t a1;
  a1 = Long_val(v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawn_file_actions_addclose, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawn_file_actions_addclose, ocrab_libc_safe__stub_safe_b4c2953150d9, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e847d6979f45(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawn_file_actions_addclosefrom_np, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawn_file_actions_addclosefrom_np, ocrab_libc_safe__stub_safe_e847d6979f45, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawn_file_actions_addtcsetpgrp_np, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawn_file_actions_addtcsetpgrp_np, ocrab_libc_safe__stub_safe_b4c2953150d9, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_41346c821fa4(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  safe_path(f, a1);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawn_file_actions_addchdir_np, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawn_file_actions_addchdir_np, ocrab_libc_safe__stub_safe_41346c821fa4, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawn_file_actions_addfchdir_np, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawn_file_actions_addfchdir_np, ocrab_libc_safe__stub_safe_b4c2953150d9, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c2e9d0bc0ff6(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  void **p0 = safe_storage(f, 336);
  a0 = p0[0];
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_new_handle(f, &kind_Posix_spawnattr, (intptr_t) p0[0], p0));
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_init, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_init, ocrab_libc_safe__stub_safe_c2e9d0bc0ff6, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_destroy, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_destroy, ocrab_libc_safe__stub_safe_1e90bc2ff318, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_711fccf6965a(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 2);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits((uint16_t) SAFE_AT(int16_t, p1, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_getflags, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_getflags, ocrab_libc_safe__stub_safe_711fccf6965a, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a07a706f78df(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, int16_t) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int16_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -32768, 65535);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_setflags, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_setflags, ocrab_libc_safe__stub_safe_a07a706f78df, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_63a2ec0c3c2d(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) SAFE_AT(int32_t, p1, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_getpgroup, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_getpgroup, ocrab_libc_safe__stub_safe_63a2ec0c3c2d, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_setpgroup, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_setpgroup, ocrab_libc_safe__stub_safe_e847d6979f45, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_70ed0a91a193(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  size_t n1 = 128;
  void *p1;
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 1);
  a1 = p1;
  result = function(a0, a1);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p1, safe_count(n1, 1, 128)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_getsigdefault, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_getsigdefault, ocrab_libc_safe__stub_safe_70ed0a91a193, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_getsigmask, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_getsigmask, ocrab_libc_safe__stub_safe_70ed0a91a193, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_61acfb474c57(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  a1 = safe_indirect(f, 128, write_f77f286ce155, v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_setsigdefault, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_setsigdefault, ocrab_libc_safe__stub_safe_61acfb474c57, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_setsigmask, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_setsigmask, ocrab_libc_safe__stub_safe_61acfb474c57, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_91c6de42d4bb(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits(SAFE_AT(int32_t, p1, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_getschedpolicy, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_getschedpolicy, ocrab_libc_safe__stub_safe_91c6de42d4bb, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a0459fe53da6(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_setschedpolicy, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_setschedpolicy, ocrab_libc_safe__stub_safe_a0459fe53da6, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a82a44653bbb(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Sched_param(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_getschedparam, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_getschedparam, ocrab_libc_safe__stub_safe_a82a44653bbb, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d2381d4c09aa(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  a1 = safe_indirect(f, 4, write_Sched_param, v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_posix_spawnattr_setschedparam, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_spawnattr_setschedparam, ocrab_libc_safe__stub_safe_d2381d4c09aa, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3c8d10c406c0(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void) = safe_callee(f);
  int32_t result;
  result = function();
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getpid, OCRAB_PLAIN, ocrab_libc_safe__plain_getpid, ocrab_libc_safe__stub_safe_3c8d10c406c0, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_getppid, OCRAB_PLAIN, ocrab_libc_safe__plain_getppid, ocrab_libc_safe__stub_safe_3c8d10c406c0, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_getpgrp, OCRAB_PLAIN, ocrab_libc_safe__plain_getpgrp, ocrab_libc_safe__stub_safe_3c8d10c406c0, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_877bb038e0b1(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(int32_t) = safe_callee(f);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function(a0);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getpgid, OCRAB_PLAIN, ocrab_libc_safe__plain_getpgid, ocrab_libc_safe__stub_safe_877bb038e0b1, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_getsid, OCRAB_PLAIN, ocrab_libc_safe__plain_getsid, ocrab_libc_safe__stub_safe_877bb038e0b1, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a4ea27c57586(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setpgid, OCRAB_PLAIN, ocrab_libc_safe__plain_setpgid, ocrab_libc_safe__stub_safe_a4ea27c57586, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ebef3b38ae3a(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function();
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsid, OCRAB_PLAIN, ocrab_libc_safe__plain_setsid, ocrab_libc_safe__stub_safe_ebef3b38ae3a, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b7f6ae66e277(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  void *a0;
  a0 = Is_block(v[1]) ? safe_text(f, Field(v[1], 0), NULL) : NULL;
  safe_path(f, a0);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_acct, OCRAB_PLAIN, ocrab_libc_safe__plain_acct, ocrab_libc_safe__stub_safe_b7f6ae66e277, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d501cdaeb123(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  void *(*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *result;
  result = function(a0);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(safe_read_text(f, result, SIZE_MAX)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getenv, OCRAB_PLAIN, ocrab_libc_safe__plain_getenv, ocrab_libc_safe__stub_safe_d501cdaeb123, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f1390914934e(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  int32_t a2;
  a2 = Bool_val(v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setenv, OCRAB_PLAIN, ocrab_libc_safe__plain_setenv, ocrab_libc_safe__stub_safe_f1390914934e, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_cee4803e6b91(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_unsetenv, OCRAB_PLAIN, ocrab_libc_safe__plain_unsetenv, ocrab_libc_safe__stub_safe_cee4803e6b91, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3aebb78d3ee1(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void) = safe_callee(f);
  safe_root(f, v, 2);
  safe_acquire(f, &lock_environ);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function();
  failed = result != (int32_t) 0;
  if (failed) code = 12;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_clearenv, OCRAB_PLAIN, ocrab_libc_safe__plain_clearenv, ocrab_libc_safe__stub_safe_3aebb78d3ee1, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_907b081cbb45(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  SAFE_LOCAL(p0, 112);
  a0 = p0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Sysinfo(f, p0));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sysinfo, OCRAB_PLAIN, ocrab_libc_safe__plain_sysinfo, ocrab_libc_safe__stub_safe_907b081cbb45, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9028a747f246(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  uint64_t (*function)(uint64_t) = safe_callee(f);
  uint64_t a0;
  a0 = Safe_bits_val(v[1]);
  uint64_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function(a0);
  failed = result == (uint64_t) 0 && errno;
  if (failed) code = errno;
  if (failed) {
    if (code == 2) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_some(caml_copy_int64(result)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getauxval, OCRAB_PLAIN, ocrab_libc_safe__plain_getauxval, ocrab_libc_safe__stub_safe_9028a747f246, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_swapon, OCRAB_PLAIN, ocrab_libc_safe__plain_swapon, ocrab_libc_safe__stub_safe_4021a6651b02, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_swapoff, OCRAB_PLAIN, ocrab_libc_safe__plain_swapoff, ocrab_libc_safe__stub_safe_ed035c2f1f49, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_db444163ec95(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0);
  safe_leave(f);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, result == (int64_t) -1 ? Val_unit : safe_some(caml_copy_int64(result)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sysconf, OCRAB_PLAIN, ocrab_libc_safe__plain_sysconf, ocrab_libc_safe__stub_safe_db444163ec95, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c2cf94f2c795(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  uintptr_t (*function)(int32_t, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  size_t n1 = 1024;
  void *p1;
  uintptr_t a2;
  uintptr_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p1 = safe_zeroed(f, n1, 1);
    a1 = p1;
    a2 = safe_length(f, n1, 1, 18446744073709551615u);
    safe_enter(f);
    errno = 0;
    result = function(a0, a1, a2);
    safe_leave(f);
    failed = result == (uintptr_t) 0 && errno;
    if (failed) code = errno;
    int again = 0;
    if ((failed ? 0 : safe_count(result, 1, SIZE_MAX)) >= n1 && safe_grow(f, &n1, 1, failed ? 0 : safe_count(result, 1, SIZE_MAX), failed)) again = 1;
    if (!again) break;
  }
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_text(f, p1, safe_count(result, 1, n1)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_confstr, OCRAB_PLAIN, ocrab_libc_safe__plain_confstr, ocrab_libc_safe__stub_safe_c2cf94f2c795, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2f7cbd39d646(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(void *) = safe_callee(f);
  void *a0;
  SAFE_LOCAL(p0, 390);
  a0 = p0;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Utsname(f, p0));
}
OCRAB_ENTRY(ocrab_libc_safe__import_uname, OCRAB_PLAIN, ocrab_libc_safe__plain_uname, ocrab_libc_safe__stub_safe_2f7cbd39d646, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9536e921b364(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  size_t n0 = 257;
  void *p0;
  uintptr_t a1;
  int32_t result;
  int failed;
  intnat code = 0;
  p0 = safe_zeroed(f, n0, 1);
  a0 = p0;
  a1 = safe_length(f, n0, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_text(f, p0, n0));
}
OCRAB_ENTRY(ocrab_libc_safe__import_gethostname, OCRAB_PLAIN, ocrab_libc_safe__plain_gethostname, ocrab_libc_safe__stub_safe_9536e921b364, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_getdomainname, OCRAB_PLAIN, ocrab_libc_safe__plain_getdomainname, ocrab_libc_safe__stub_safe_9536e921b364, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_cec87da0866c(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 2);
  void *a0;
  size_t n0 = 0;
  a0 = safe_text(f, v[1], &n0);
  uintptr_t a1;
  int32_t result;
  int failed;
  intnat code = 0;
  a1 = safe_length(f, n0, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_sethostname, OCRAB_PLAIN, ocrab_libc_safe__plain_sethostname, ocrab_libc_safe__stub_safe_cec87da0866c, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_setdomainname, OCRAB_PLAIN, ocrab_libc_safe__plain_setdomainname, ocrab_libc_safe__stub_safe_cec87da0866c, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_dc37486b7492(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  int64_t result;
  safe_enter(f);
  result = function();
  safe_leave(f);
  return safe_finish(f, caml_copy_int64(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_gethostid, OCRAB_PLAIN, ocrab_libc_safe__plain_gethostid, ocrab_libc_safe__stub_safe_dc37486b7492, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_25fd5ded0779(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int64_t) = safe_callee(f);
  safe_root(f, v, 2);
  int64_t a0;
  a0 = Int64_val(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_sethostid, OCRAB_PLAIN, ocrab_libc_safe__plain_sethostid, ocrab_libc_safe__stub_safe_25fd5ded0779, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9e1f27aeffac(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  size_t n0 = 3;
  void *p0;
  int32_t a1;
  int32_t result;
  int failed;
  intnat code = 0;
  p0 = safe_zeroed(f, n0, 8);
  a0 = p0;
  a1 = safe_length(f, n0, 1, 2147483647);
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_elements(f, p0, safe_count(result, 1, n0), SAFE_LIST, 8, read_fcdd7df5006b));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getloadavg, OCRAB_PLAIN, ocrab_libc_safe__plain_getloadavg, ocrab_libc_safe__stub_safe_9e1f27aeffac, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_77beb8699cdd(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  void *result;
  safe_enter(f);
  result = function();
  safe_leave(f);
  return safe_finish(f, safe_read_text(f, result, SIZE_MAX));
}
OCRAB_ENTRY(ocrab_libc_safe__import_gnu_get_libc_version, OCRAB_PLAIN, ocrab_libc_safe__plain_gnu_get_libc_version, ocrab_libc_safe__stub_safe_77beb8699cdd, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_gnu_get_libc_release, OCRAB_PLAIN, ocrab_libc_safe__plain_gnu_get_libc_release, ocrab_libc_safe__stub_safe_77beb8699cdd, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_reboot, OCRAB_PLAIN, ocrab_libc_safe__plain_reboot, ocrab_libc_safe__stub_safe_a6cdd02d5cdd, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e5f2d81440be(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  void (*function)(void *, int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_syslog);
  void *a0;
  size_t n0 = 0;
  a0 = safe_text(f, v[1], &n0);
  a0 = safe_kept_bytes(f, a0, &n0);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  safe_enter(f);
  function(a0, a1, a2);
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_openlog, OCRAB_PLAIN, ocrab_libc_safe__plain_openlog, ocrab_libc_safe__stub_safe_e5f2d81440be, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_efb1b37eacbe(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  void (*function)(int32_t, void *, ...) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_syslog);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  a1 = "%s";
  void *a2;
  a2 = safe_text(f, v[2], NULL);
  safe_enter(f);
  function(a0, a1, a2);
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_syslog, OCRAB_PLAIN, ocrab_libc_safe__plain_syslog, ocrab_libc_safe__stub_safe_efb1b37eacbe, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5b3bc3bdbb2b(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_syslog);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  int32_t result;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_setlogmask, OCRAB_PLAIN, ocrab_libc_safe__plain_setlogmask, ocrab_libc_safe__stub_safe_5b3bc3bdbb2b, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_56b212424d83(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  void (*function)(void) = safe_callee(f);
  safe_root(f, v, 2);
  safe_acquire(f, &lock_syslog);
  safe_enter(f);
  function();
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_closelog, OCRAB_PLAIN, ocrab_libc_safe__plain_closelog, ocrab_libc_safe__stub_safe_56b212424d83, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b79a43c31d1a(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, 0);
  intptr_t (*function)(void *, uintptr_t, uint32_t) = safe_callee(f);
  safe_root(f, v, 6);
  void *a0;
  size_t n0 = Long_val(v[3]);
  void *p0 = safe_buffer(f, &v[1], 0);
  a0 = p0;
  uintptr_t a1;
  uint32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  intptr_t result;
  int failed;
  intnat code = 0;
  a1 = safe_length(f, n0, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_copy_back(f, &v[1], p0, safe_count(result, 1, SIZE_MAX));
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getrandom, OCRAB_PLAIN, ocrab_libc_safe__plain_getrandom, ocrab_libc_safe__stub_safe_b79a43c31d1a, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_be15d44ee44b(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  size_t n0 = Long_val(v[3]);
  void *p0 = safe_buffer(f, &v[1], 1);
  a0 = p0;
  uintptr_t a1;
  int32_t result;
  int failed;
  intnat code = 0;
  a1 = safe_length(f, n0, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_copy_back(f, &v[1], p0, n0);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_getentropy, OCRAB_PLAIN, ocrab_libc_safe__plain_getentropy, ocrab_libc_safe__stub_safe_be15d44ee44b, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_853c941460c7(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t result;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, Val_bool(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_isatty, OCRAB_PLAIN, ocrab_libc_safe__plain_isatty, ocrab_libc_safe__stub_safe_853c941460c7, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_480083a639ff(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, uintptr_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  size_t n1 = 1024;
  void *p1;
  uintptr_t a2;
  int32_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p1 = safe_zeroed(f, n1, 1);
    a1 = p1;
    a2 = safe_length(f, n1, 1, 18446744073709551615u);
    safe_enter(f);
    result = function(a0, a1, a2);
    safe_leave(f);
    failed = result != (int32_t) 0;
    if (failed) code = result == (int32_t) -1 ? errno : result;
    int again = 0;
    if (failed && code == 34 && safe_grow(f, &n1, 1, 0, failed)) again = 1;
    if (!again) break;
  }
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_text(f, p1, n1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ttyname, OCRAB_PLAIN, ocrab_libc_safe__plain_ttyname, ocrab_libc_safe__stub_safe_480083a639ff, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7756cf1567f7(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  void *(*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_terminal);
  void *a0;
  a0 = (void *) (intptr_t) 0;
  void *result;
  result = function(a0);
  return safe_finish(f, safe_read_text(f, result, SIZE_MAX));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ctermid, OCRAB_PLAIN, ocrab_libc_safe__plain_ctermid, ocrab_libc_safe__stub_safe_7756cf1567f7, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b806a2d0c792(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 60);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Termios(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_tcgetattr, OCRAB_PLAIN, ocrab_libc_safe__plain_tcgetattr, ocrab_libc_safe__stub_safe_b806a2d0c792, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_930f859ffd27(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  void *a2;
  a2 = safe_indirect(f, 60, write_Termios, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_tcsetattr, OCRAB_PLAIN, ocrab_libc_safe__plain_tcsetattr, ocrab_libc_safe__stub_safe_930f859ffd27, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f23cd8091d20(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  uint32_t (*function)(void *) = safe_callee(f);
  void *a0;
  a0 = safe_indirect(f, 60, write_Termios, v[1]);
  uint32_t result;
  result = function(a0);
  return safe_finish(f, safe_bits(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_cfgetispeed, OCRAB_PLAIN, ocrab_libc_safe__plain_cfgetispeed, ocrab_libc_safe__stub_safe_f23cd8091d20, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_cfgetospeed, OCRAB_PLAIN, ocrab_libc_safe__plain_cfgetospeed, ocrab_libc_safe__stub_safe_f23cd8091d20, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f1079e2a0404(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(void *, uint32_t) = safe_callee(f);
  void *a0;
  a0 = safe_indirect(f, 60, write_Termios, v[1]);
  uint32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Termios(f, safe_present(f, a0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_cfsetispeed, OCRAB_PLAIN, ocrab_libc_safe__plain_cfsetispeed, ocrab_libc_safe__stub_safe_f1079e2a0404, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_cfsetospeed, OCRAB_PLAIN, ocrab_libc_safe__plain_cfsetospeed, ocrab_libc_safe__stub_safe_f1079e2a0404, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_cfsetspeed, OCRAB_PLAIN, ocrab_libc_safe__plain_cfsetspeed, ocrab_libc_safe__stub_safe_f1079e2a0404, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_523b2fcef610(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  void (*function)(void *) = safe_callee(f);
  void *a0;
  a0 = safe_indirect(f, 60, write_Termios, v[1]);
  function(a0);
  return safe_finish(f, read_Termios(f, safe_present(f, a0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_cfmakeraw, OCRAB_PLAIN, ocrab_libc_safe__plain_cfmakeraw, ocrab_libc_safe__stub_safe_523b2fcef610, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_tcdrain, OCRAB_PLAIN, ocrab_libc_safe__plain_tcdrain, ocrab_libc_safe__stub_safe_babcd26f5c9d, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_tcflow, OCRAB_PLAIN, ocrab_libc_safe__plain_tcflow, ocrab_libc_safe__stub_safe_5f9c07fad9e0, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_tcflush, OCRAB_PLAIN, ocrab_libc_safe__plain_tcflush, ocrab_libc_safe__stub_safe_5f9c07fad9e0, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_tcsendbreak, OCRAB_PLAIN, ocrab_libc_safe__plain_tcsendbreak, ocrab_libc_safe__stub_safe_56e3ac6f06c0, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_dfbb68b3784c(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_tcgetpgrp, OCRAB_PLAIN, ocrab_libc_safe__plain_tcgetpgrp, ocrab_libc_safe__stub_safe_dfbb68b3784c, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_tcgetsid, OCRAB_PLAIN, ocrab_libc_safe__plain_tcgetsid, ocrab_libc_safe__stub_safe_dfbb68b3784c, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_tcsetpgrp, OCRAB_PLAIN, ocrab_libc_safe__plain_tcsetpgrp, ocrab_libc_safe__stub_safe_56e3ac6f06c0, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_vhangup, OCRAB_PLAIN, ocrab_libc_safe__plain_vhangup, ocrab_libc_safe__stub_safe_4f5e8b667973, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_posix_openpt, OCRAB_PLAIN, ocrab_libc_safe__plain_posix_openpt, ocrab_libc_safe__stub_safe_467c592c39a4, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_getpt, OCRAB_PLAIN, ocrab_libc_safe__plain_getpt, ocrab_libc_safe__stub_safe_f56ef8b9e96b, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_grantpt, OCRAB_PLAIN, ocrab_libc_safe__plain_grantpt, ocrab_libc_safe__stub_safe_babcd26f5c9d, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_unlockpt, OCRAB_PLAIN, ocrab_libc_safe__plain_unlockpt, ocrab_libc_safe__stub_safe_babcd26f5c9d, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_login_tty, OCRAB_PLAIN, ocrab_libc_safe__plain_login_tty, ocrab_libc_safe__stub_safe_babcd26f5c9d, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_ptsname, OCRAB_PLAIN, ocrab_libc_safe__plain_ptsname, ocrab_libc_safe__stub_safe_480083a639ff, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4646979e9987(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *, void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  void *a0;
  SAFE_LOCAL(p0, 4);
  a0 = p0;
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  void *a2;
  a2 = (void *) (intptr_t) 0;
  void *a3;
  a3 = Is_block(v[1]) ? safe_indirect(f, 60, write_Termios, Field(v[1], 0)) : NULL;
  void *a4;
  a4 = Is_block(v[2]) ? safe_indirect(f, 8, write_Winsize, Field(v[2], 0)) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[3] = Val_long(SAFE_AT(int32_t, p0, 0));
  v[4] = Val_long(SAFE_AT(int32_t, p1, 0));
  return safe_finish(f, safe_block(0, &v[3], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_openpty, OCRAB_PLAIN, ocrab_libc_safe__plain_openpty, ocrab_libc_safe__stub_safe_4646979e9987, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2bfea96786d4(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit, Val_unit};
  SAFE_FRAME(entry, OCRAB_FORKS);
  int32_t (*function)(void *, void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  void *a0;
  SAFE_LOCAL(p0, 4);
  a0 = p0;
  void *a1;
  a1 = (void *) (intptr_t) 0;
  void *a2;
  a2 = Is_block(v[1]) ? safe_indirect(f, 60, write_Termios, Field(v[1], 0)) : NULL;
  void *a3;
  a3 = Is_block(v[2]) ? safe_indirect(f, 8, write_Winsize, Field(v[2], 0)) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function(a0, a1, a2, a3);
  safe_forked(f, result);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[3] = safe_int(f, (intnat) result);
  v[4] = Val_long(SAFE_AT(int32_t, p0, 0));
  return safe_finish(f, safe_block(0, &v[3], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_forkpty, OCRAB_PLAIN, ocrab_libc_safe__plain_forkpty, ocrab_libc_safe__stub_safe_2bfea96786d4, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f76008a25ebb(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_environ);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  a1 = Is_block(v[2]) ? safe_text(f, Field(v[2], 0), NULL) : NULL;
  void *result;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  return safe_finish(f, result == NULL ? Val_unit : safe_some(safe_read_text(f, result, SIZE_MAX)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_setlocale, OCRAB_PLAIN, ocrab_libc_safe__plain_setlocale, ocrab_libc_safe__stub_safe_f76008a25ebb, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_nl_langinfo, OCRAB_PLAIN, ocrab_libc_safe__plain_nl_langinfo, ocrab_libc_safe__stub_safe_9cf43003228f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_fa174fdb4523(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_environ);
  void *result;
  safe_enter(f);
  result = function();
  safe_leave(f);
  return safe_finish(f, read_Lconv(f, safe_present(f, result)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_localeconv, OCRAB_PLAIN, ocrab_libc_safe__plain_localeconv, ocrab_libc_safe__stub_safe_fa174fdb4523, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a18dc083526b(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  int32_t result;
  result = function(a0, a1);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_strcoll, OCRAB_PLAIN, ocrab_libc_safe__plain_strcoll, ocrab_libc_safe__stub_safe_a18dc083526b, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a9053b6317e2(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_environ);
  void *a0;
  void **p0 = safe_storage(f, 64);
  a0 = p0[0];
  void *a1;
  a1 = safe_text(f, v[1], NULL);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result;
  if (failed) {
    SAFE_LOCAL(message, 256);
    ((uintptr_t (*)(int32_t, void *, void *, uintptr_t)) safe_find(f, &ocrab_libc_safe__pointee_regerror))(code, NULL, message, 255);
    safe_error(f, code, message);
  }
  return safe_finish(f, safe_new_handle(f, &kind_Regex, (intptr_t) p0[0], p0));
}
OCRAB_ENTRY(ocrab_libc_safe__import_regcomp, OCRAB_PLAIN, ocrab_libc_safe__plain_regcomp, ocrab_libc_safe__stub_safe_a9053b6317e2, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4702ccbd16a8(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, void *, uintptr_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 6);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  uintptr_t a2;
  void *a3;
  size_t n3 = safe_fit(f, Long_val(v[3]), 0, 2147483647);
  void *p3;
  int32_t a4;
  a4 = safe_fit(f, Safe_bits_val(v[4]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  p3 = safe_zeroed(f, n3, 8);
  a3 = p3;
  a2 = safe_length(f, n3, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result;
  if (failed) {
    if (code == 1) return safe_finish(f, Val_unit);
    SAFE_LOCAL(message, 256);
    ((uintptr_t (*)(int32_t, void *, void *, uintptr_t)) safe_find(f, &ocrab_libc_safe__pointee_regerror))(code, (void *) (intptr_t) safe_ancestor(v[1], 0), message, 255);
    safe_error(f, code, message);
  }
  return safe_finish(f, safe_some(safe_read_elements(f, p3, n3, SAFE_BLOCK, 8, read_Regmatch)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_regexec, OCRAB_PLAIN, ocrab_libc_safe__plain_regexec, ocrab_libc_safe__stub_safe_4702ccbd16a8, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1d34973dc0c6(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  void (*function)(void *) = safe_callee(f);
  safe_root(f, v, 2);
  safe_use(f, &v[1], 0, 1);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  safe_consume(f, 0);
  function(a0);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_regfree, OCRAB_PLAIN, ocrab_libc_safe__plain_regfree, ocrab_libc_safe__stub_safe_1d34973dc0c6, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3d4e9ff7fc95(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (void *) (intptr_t) 0 || result == (void *) (intptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_present(f, result);
  return safe_finish(f, safe_new_handle(f, &kind_Iconv, (intptr_t) result, NULL));
}
OCRAB_ENTRY(ocrab_libc_safe__import_iconv_open, OCRAB_PLAIN, ocrab_libc_safe__plain_iconv_open, ocrab_libc_safe__stub_safe_3d4e9ff7fc95, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_iconv_close, OCRAB_PLAIN, ocrab_libc_safe__plain_iconv_close, ocrab_libc_safe__stub_safe_67ed90a431f3, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ad1fea66b867(value *arguments, ocrab_entry entry) {
  value v[] = {Val_unit, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5], arguments[6], Val_unit, Val_unit, Val_unit};
  SAFE_FRAME(entry, 0);
  uintptr_t (*function)(void *, void *, void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 11);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  size_t n1 = Long_val(v[4]);
  void *p1 = safe_buffer(f, &v[2], 1);
  void *q1 = p1;
  a1 = &q1;
  void *a2;
  SAFE_LOCAL(p2, 8);
  a2 = p2;
  void *a3;
  size_t n3 = Long_val(v[7]);
  void *p3 = safe_buffer(f, &v[5], 1);
  void *q3 = p3;
  a3 = &q3;
  void *a4;
  SAFE_LOCAL(p4, 8);
  a4 = p4;
  uintptr_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uintptr_t, p2, 0) = safe_length(f, n1, 1, 18446744073709551615u);
  SAFE_AT(uintptr_t, p4, 0) = safe_length(f, n3, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (uintptr_t) -1;
  if (failed) code = errno;
  if (failed && !(code == 7 || code == 84 || code == 22)) safe_unix_error(f, code);
  safe_copy_back(f, &v[5], p3, n3);
  v[8] = failed ? safe_some(caml_unix_error_of_code(code)) : Val_unit;
  v[9] = safe_int(f, SAFE_AT(uintptr_t, p2, 0));
  v[10] = safe_int(f, SAFE_AT(uintptr_t, p4, 0));
  return safe_finish(f, safe_block(0, &v[8], 3));
}
OCRAB_BYTECODE_ENTRY(ocrab_libc_safe__import_iconv, OCRAB_PLAIN, ocrab_libc_safe__byteplain_iconv, ocrab_libc_safe__stub_safe_ad1fea66b867)
OCRAB_LONG_ENTRY(ocrab_libc_safe__import_iconv, OCRAB_PLAIN, ocrab_libc_safe__plain_iconv, ocrab_libc_safe__stub_safe_ad1fea66b867, (value v0, value v1, value v2, value v3, value v4, value v5, value v6), (v0, v1, v2, v3, v4, v5, v6))
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7452f0e3cbff(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, 0);
  uintptr_t (*function)(void *, void *, void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 6);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  a1 = (void *) (intptr_t) 0;
  void *a2;
  a2 = (void *) (intptr_t) 0;
  void *a3;
  size_t n3 = Long_val(v[4]);
  void *p3 = safe_buffer(f, &v[2], 1);
  void *q3 = p3;
  a3 = &q3;
  void *a4;
  SAFE_LOCAL(p4, 8);
  a4 = p4;
  uintptr_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uintptr_t, p4, 0) = safe_length(f, n3, 1, 18446744073709551615u);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (uintptr_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  safe_copy_back(f, &v[2], p3, n3);
  return safe_finish(f, safe_int(f, SAFE_AT(uintptr_t, p4, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_iconv_flush, OCRAB_PLAIN, ocrab_libc_safe__plain_iconv_flush, ocrab_libc_safe__stub_safe_7452f0e3cbff, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_254c9f8525bc(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int64_t (*function)(void *) = safe_callee(f);
  void *a0;
  a0 = (void *) (intptr_t) 0;
  int64_t result;
  result = function(a0);
  return safe_finish(f, caml_copy_int64(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_time, OCRAB_PLAIN, ocrab_libc_safe__plain_time, ocrab_libc_safe__stub_safe_254c9f8525bc, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_8752eba58ed8(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(void *, void *) = safe_callee(f);
  void *a0;
  SAFE_LOCAL(p0, 16);
  a0 = p0;
  void *a1;
  a1 = (void *) (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Timeval(f, p0));
}
OCRAB_ENTRY(ocrab_libc_safe__import_gettimeofday, OCRAB_PLAIN, ocrab_libc_safe__plain_gettimeofday, ocrab_libc_safe__stub_safe_8752eba58ed8, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0bcba14c4acc(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 2);
  void *a0;
  a0 = safe_indirect(f, 16, write_Timeval, v[1]);
  void *a1;
  a1 = (void *) (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_settimeofday, OCRAB_PLAIN, ocrab_libc_safe__plain_settimeofday, ocrab_libc_safe__stub_safe_0bcba14c4acc, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_clock_getres, OCRAB_PLAIN, ocrab_libc_safe__plain_clock_getres, ocrab_libc_safe__stub_safe_f597014fd685, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c18b7ce54379(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  a1 = safe_indirect(f, 16, write_Timespec, v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_clock_settime, OCRAB_PLAIN, ocrab_libc_safe__plain_clock_settime, ocrab_libc_safe__stub_safe_c18b7ce54379, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_253274b73bf4(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), -2147483648, 2147483647);
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits(SAFE_AT(int32_t, p1, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_clock_getcpuclockid, OCRAB_PLAIN, ocrab_libc_safe__plain_clock_getcpuclockid, ocrab_libc_safe__stub_safe_253274b73bf4, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f37c284e1b95(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = Is_block(v[1]) ? safe_indirect(f, 16, write_Timeval, Field(v[1], 0)) : NULL;
  void *a1;
  SAFE_LOCAL(p1, 16);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Timeval(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_adjtime, OCRAB_PLAIN, ocrab_libc_safe__plain_adjtime, ocrab_libc_safe__stub_safe_f37c284e1b95, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_152f020e9188(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  a0 = safe_indirect(f, 208, write_Timex, v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[2] = safe_bits(result);
  v[3] = read_Timex(f, safe_present(f, a0));
  return safe_finish(f, safe_block(0, &v[2], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_adjtimex, OCRAB_PLAIN, ocrab_libc_safe__plain_adjtimex, ocrab_libc_safe__stub_safe_152f020e9188, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_ntp_adjtime, OCRAB_PLAIN, ocrab_libc_safe__plain_ntp_adjtime, ocrab_libc_safe__stub_safe_152f020e9188, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c6833e6865f9(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  a1 = safe_indirect(f, 208, write_Timex, v[2]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[3] = safe_bits(result);
  v[4] = read_Timex(f, safe_present(f, a1));
  return safe_finish(f, safe_block(0, &v[3], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_clock_adjtime, OCRAB_PLAIN, ocrab_libc_safe__plain_clock_adjtime, ocrab_libc_safe__stub_safe_c6833e6865f9, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5b353ac63107(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 4);
  void *a0;
  SAFE_LOCAL(p0, 72);
  a0 = p0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  v[2] = safe_bits(result);
  v[3] = read_Ntptimeval(f, p0);
  return safe_finish(f, safe_block(0, &v[2], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ntp_gettime, OCRAB_PLAIN, ocrab_libc_safe__plain_ntp_gettime, ocrab_libc_safe__stub_safe_5b353ac63107, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c9faaf8e708e(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  void (*function)(void) = safe_callee(f);
  safe_root(f, v, 2);
  safe_acquire(f, &lock_environ);
  safe_enter(f);
  function();
  safe_leave(f);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_tzset, OCRAB_PLAIN, ocrab_libc_safe__plain_tzset, ocrab_libc_safe__stub_safe_c9faaf8e708e, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b027fcd674ed(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  void *(*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_indirect(f, 8, write_1525eacf0929, v[1]);
  void *a1;
  SAFE_LOCAL(p1, 56);
  a1 = p1;
  void *result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result == (void *) (intptr_t) 0;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Tm(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_gmtime, OCRAB_PLAIN, ocrab_libc_safe__plain_gmtime, ocrab_libc_safe__stub_safe_b027fcd674ed, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b84aacbea9ee(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  void *(*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_indirect(f, 8, write_1525eacf0929, v[1]);
  void *a1;
  SAFE_LOCAL(p1, 56);
  a1 = p1;
  void *result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (void *) (intptr_t) 0;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Tm(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_localtime, OCRAB_PLAIN, ocrab_libc_safe__plain_localtime, ocrab_libc_safe__stub_safe_b84aacbea9ee, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_8cf8530510f3(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int64_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 4);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_indirect(f, 56, write_Tm, v[1]);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0);
  safe_leave(f);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  failed = failed && (code == 75 || code == 22);
  if (failed) safe_unix_error(f, code);
  v[2] = caml_copy_int64(result);
  v[3] = read_Tm(f, safe_present(f, a0));
  return safe_finish(f, safe_block(0, &v[2], 2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_mktime, OCRAB_PLAIN, ocrab_libc_safe__plain_mktime, ocrab_libc_safe__stub_safe_8cf8530510f3, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_timegm, OCRAB_PLAIN, ocrab_libc_safe__plain_timegm, ocrab_libc_safe__stub_safe_8cf8530510f3, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_99af0a1c2b5a(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  double (*function)(int64_t, int64_t) = safe_callee(f);
  int64_t a0;
  a0 = Int64_val(v[1]);
  int64_t a1;
  a1 = Int64_val(v[2]);
  double result;
  result = function(a0, a1);
  return safe_finish(f, caml_copy_double(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_difftime, OCRAB_PLAIN, ocrab_libc_safe__plain_difftime, ocrab_libc_safe__stub_safe_99af0a1c2b5a, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e365389055b0(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  uintptr_t (*function)(void *, uintptr_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  safe_acquire(f, &lock_environ);
  void *a0;
  size_t n0 = safe_fit(f, Long_val(v[1]), 0, 2147483647);
  void *p0;
  uintptr_t a1;
  void *a2;
  a2 = safe_text(f, v[2], NULL);
  void *a3;
  a3 = safe_indirect(f, 56, write_Tm, v[3]);
  uintptr_t result;
  p0 = safe_zeroed(f, n0, 1);
  a0 = p0;
  a1 = safe_length(f, n0, 1, 18446744073709551615u);
  result = function(a0, a1, a2, a3);
  return safe_finish(f, safe_read_data(f, p0, safe_count(result, 1, n0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_strftime, OCRAB_PLAIN, ocrab_libc_safe__plain_strftime, ocrab_libc_safe__stub_safe_e365389055b0, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4633e3a02391(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  void *(*function)(void *, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  safe_acquire(f, &lock_environ);
  void *a0;
  a0 = safe_text(f, v[1], NULL);
  void *a1;
  a1 = safe_text(f, v[2], NULL);
  void *a2;
  SAFE_LOCAL(p2, 56);
  a2 = p2;
  void *result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2);
  failed = result == (void *) (intptr_t) 0;
  if (failed) code = 22;
  if (failed) {
    if (code == 22) return safe_finish(f, Val_unit);
    safe_unix_error(f, code);
  }
  v[3] = safe_read_text(f, result, SIZE_MAX);
  v[4] = read_Tm(f, p2);
  return safe_finish(f, safe_some(safe_block(0, &v[3], 2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_strptime, OCRAB_PLAIN, ocrab_libc_safe__plain_strptime, ocrab_libc_safe__stub_safe_4633e3a02391, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4187895de48d(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_SIGNALS);
  uint32_t (*function)(uint32_t) = safe_callee(f);
  safe_root(f, v, 3);
  uint32_t a0;
  a0 = safe_fit(f, Long_val(v[1]), SAFE_LEAST_UINT32, 4294967295);
  uint32_t result;
  safe_enter(f);
  result = function(a0);
  safe_leave(f);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_sleep, OCRAB_PLAIN, ocrab_libc_safe__plain_sleep, ocrab_libc_safe__stub_safe_4187895de48d, 1)
OCRAB_ENTRY(ocrab_libc_safe__import_usleep, OCRAB_PLAIN, ocrab_libc_safe__plain_usleep, ocrab_libc_safe__stub_safe_6ec430c5337f, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_317ed29acb51(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 2);
  void *a0;
  a0 = safe_indirect(f, 16, write_Timespec, v[1]);
  void *a1;
  a1 = (void *) (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_nanosleep, OCRAB_PLAIN, ocrab_libc_safe__plain_nanosleep, ocrab_libc_safe__stub_safe_317ed29acb51, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_414f8dd0ac96(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  void *a0;
  a0 = safe_indirect(f, 16, write_Timespec, v[1]);
  void *a1;
  SAFE_LOCAL(p1, 16);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed && !(code == 4)) safe_unix_error(f, code);
  return safe_finish(f, read_Timespec(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_nanosleep_left, OCRAB_PLAIN, ocrab_libc_safe__plain_nanosleep_left, ocrab_libc_safe__stub_safe_414f8dd0ac96, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_bf35ddbb12c3(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  void *a2;
  a2 = safe_indirect(f, 16, write_Timespec, v[3]);
  void *a3;
  a3 = (void *) (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result != (int32_t) 0;
  if (failed) code = result == (int32_t) -1 ? errno : result;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_clock_nanosleep, OCRAB_PLAIN, ocrab_libc_safe__plain_clock_nanosleep, ocrab_libc_safe__stub_safe_bf35ddbb12c3, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_alarm, OCRAB_PLAIN, ocrab_libc_safe__plain_alarm, ocrab_libc_safe__stub_safe_5333fdc1aa29, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7dae2a294614(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  SAFE_LOCAL(p1, 32);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Itimerval(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getitimer, OCRAB_PLAIN, ocrab_libc_safe__plain_getitimer, ocrab_libc_safe__stub_safe_7dae2a294614, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_57c8b98cbe14(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(int32_t, void *, void *) = safe_callee(f);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  a1 = safe_indirect(f, 32, write_Itimerval, v[2]);
  void *a2;
  SAFE_LOCAL(p2, 32);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Itimerval(f, p2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_setitimer, OCRAB_PLAIN, ocrab_libc_safe__plain_setitimer, ocrab_libc_safe__stub_safe_57c8b98cbe14, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_88b89f24b003(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 6);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  void *a1;
  SAFE_LOCAL(p1, 64);
  a1 = p1;
  SAFE_AT(int32_t, p1, 12) = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  SAFE_AT(int32_t, p1, 8) = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  SAFE_AT(uintptr_t, p1, 0) = Int64_val(v[4]);
  void *a5;
  SAFE_LOCAL(p5, 8);
  a5 = p5;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a5);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_new_handle(f, &kind_Timer, (intptr_t) SAFE_AT(void *, p5, 0), NULL));
}
OCRAB_ENTRY(ocrab_libc_safe__import_timer_create, OCRAB_PLAIN, ocrab_libc_safe__plain_timer_create, ocrab_libc_safe__stub_safe_88b89f24b003, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_timer_delete, OCRAB_PLAIN, ocrab_libc_safe__plain_timer_delete, ocrab_libc_safe__stub_safe_67ed90a431f3, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0c5a0f6baae4(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS);
  int32_t (*function)(void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  errno = 0;
  result = function(a0);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_timer_getoverrun, OCRAB_PLAIN, ocrab_libc_safe__plain_timer_getoverrun, ocrab_libc_safe__stub_safe_0c5a0f6baae4, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_410fb0a4c638(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(void *, void *) = safe_callee(f);
  safe_root(f, v, 3);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 32);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Itimerspec(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_timer_gettime, OCRAB_PLAIN, ocrab_libc_safe__plain_timer_gettime, ocrab_libc_safe__stub_safe_410fb0a4c638, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_69f8477e739c(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(void *, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  safe_use(f, &v[1], 0, 0);
  safe_acquire(f, NULL);
  void *a0;
  a0 = (void *) (intptr_t) safe_word(v[1]);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  void *a2;
  a2 = safe_indirect(f, 32, write_Itimerspec, v[3]);
  void *a3;
  SAFE_LOCAL(p3, 32);
  a3 = p3;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2, a3);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Itimerspec(f, p3));
}
OCRAB_ENTRY(ocrab_libc_safe__import_timer_settime, OCRAB_PLAIN, ocrab_libc_safe__plain_timer_settime, ocrab_libc_safe__stub_safe_69f8477e739c, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_915362d21967(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = safe_fit(f, Safe_bits_val(v[1]), -2147483648, 4294967295);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_timerfd_create, OCRAB_PLAIN, ocrab_libc_safe__plain_timerfd_create, ocrab_libc_safe__stub_safe_915362d21967, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a26908c54812(value v0, ocrab_entry entry) {
  value v[] = {Val_unit, v0};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(int32_t, void *) = safe_callee(f);
  int32_t a0;
  a0 = Long_val(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 32);
  a1 = p1;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Itimerspec(f, p1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_timerfd_gettime, OCRAB_PLAIN, ocrab_libc_safe__plain_timerfd_gettime, ocrab_libc_safe__stub_safe_a26908c54812, 1)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_46b9def8e3ee(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, OCRAB_NEVER_BLOCKS | SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, void *, void *) = safe_callee(f);
  int32_t a0;
  a0 = Long_val(v[1]);
  int32_t a1;
  a1 = safe_fit(f, Safe_bits_val(v[2]), -2147483648, 4294967295);
  void *a2;
  a2 = safe_indirect(f, 32, write_Itimerspec, v[3]);
  void *a3;
  SAFE_LOCAL(p3, 32);
  a3 = p3;
  int32_t result;
  int failed;
  intnat code = 0;
  result = function(a0, a1, a2, a3);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Itimerspec(f, p3));
}
OCRAB_ENTRY(ocrab_libc_safe__import_timerfd_settime, OCRAB_PLAIN, ocrab_libc_safe__plain_timerfd_settime, ocrab_libc_safe__stub_safe_46b9def8e3ee, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7b730cc87938(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 8);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, caml_copy_int64(SAFE_AT(int64_t, p2, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_FIOQSIZE, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_FIOQSIZE, ocrab_libc_safe__stub_safe_7b730cc87938, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_301046502e96(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Long_val(v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, (intptr_t) a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_FICLONE, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_FICLONE, ocrab_libc_safe__stub_safe_301046502e96, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c1e16d4289e8(value *arguments, ocrab_entry entry) {
  value v[] = {Val_unit, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 7);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 32);
  a2 = p2;
  SAFE_AT(int64_t, p2, 0) = Long_val(v[3]);
  SAFE_AT(uint64_t, p2, 8) = Int64_val(v[4]);
  SAFE_AT(uint64_t, p2, 16) = Int64_val(v[5]);
  SAFE_AT(uint64_t, p2, 24) = Int64_val(v[6]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_BYTECODE_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_FICLONERANGE, OCRAB_PLAIN, ocrab_libc_safe__byteplain_ioctl_Ioctl_FICLONERANGE, ocrab_libc_safe__stub_safe_c1e16d4289e8)
OCRAB_LONG_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_FICLONERANGE, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_FICLONERANGE, ocrab_libc_safe__stub_safe_c1e16d4289e8, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4164e8b30785(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 4);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits((uint32_t) SAFE_AT(uint32_t, p2, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_FS_IOC_GETFLAGS, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_FS_IOC_GETFLAGS, ocrab_libc_safe__stub_safe_4164e8b30785, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5961559a60a1(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  a2 = safe_indirect(f, 4, write_9c33a38a4600, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_FS_IOC_SETFLAGS, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_FS_IOC_SETFLAGS, ocrab_libc_safe__stub_safe_5961559a60a1, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9850602a0323(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 4);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) SAFE_AT(int32_t, p2, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_BLKSSZGET, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_BLKSSZGET, ocrab_libc_safe__stub_safe_9850602a0323, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_66b71afa2f42(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int64_t a0;
  a0 = (int64_t) 431;
  int32_t a1;
  a1 = Long_val(v[2]);
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  void *a3;
  a3 = safe_text(f, v[3], NULL);
  void *a4;
  a4 = (void *) (intptr_t) 0;
  intptr_t a5;
  a5 = (intptr_t) 0;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fsconfig_Fsconfig_FSCONFIG_SET_FLAG, OCRAB_PLAIN, ocrab_libc_safe__plain_fsconfig_Fsconfig_FSCONFIG_SET_FLAG, ocrab_libc_safe__stub_safe_66b71afa2f42, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a3a9a9bef228(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int64_t a0;
  a0 = (int64_t) 431;
  int32_t a1;
  a1 = Long_val(v[2]);
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  void *a3;
  a3 = safe_text(f, v[3], NULL);
  void *a4;
  a4 = safe_text(f, v[4], NULL);
  intptr_t a5;
  a5 = (intptr_t) 0;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fsconfig_Fsconfig_FSCONFIG_SET_STRING, OCRAB_PLAIN, ocrab_libc_safe__plain_fsconfig_Fsconfig_FSCONFIG_SET_STRING, ocrab_libc_safe__stub_safe_a3a9a9bef228, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2223f90288d5(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int64_t a0;
  a0 = (int64_t) 431;
  int32_t a1;
  a1 = Long_val(v[2]);
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  void *a3;
  a3 = safe_text(f, v[3], NULL);
  void *a4;
  size_t n4 = 0;
  a4 = safe_data(f, v[4], 0, &n4);
  intptr_t a5;
  int64_t result;
  int failed;
  intnat code = 0;
  a5 = safe_length(f, n4, 1, 9223372036854775807);
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fsconfig_Fsconfig_FSCONFIG_SET_BINARY, OCRAB_PLAIN, ocrab_libc_safe__plain_fsconfig_Fsconfig_FSCONFIG_SET_BINARY, ocrab_libc_safe__stub_safe_2223f90288d5, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9270750a375d(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 6);
  int64_t a0;
  a0 = (int64_t) 431;
  int32_t a1;
  a1 = Long_val(v[2]);
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  void *a3;
  a3 = safe_text(f, v[3], NULL);
  void *a4;
  a4 = safe_text(f, v[4], NULL);
  safe_path(f, a4);
  int32_t a5;
  a5 = Long_val(v[5]);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, a3, a4, (intptr_t) a5);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fsconfig_Fsconfig_FSCONFIG_SET_PATH, OCRAB_PLAIN, ocrab_libc_safe__plain_fsconfig_Fsconfig_FSCONFIG_SET_PATH, ocrab_libc_safe__stub_safe_9270750a375d, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_46dd9dae56ae(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int64_t a0;
  a0 = (int64_t) 431;
  int32_t a1;
  a1 = Long_val(v[2]);
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  void *a3;
  a3 = safe_text(f, v[3], NULL);
  void *a4;
  a4 = (void *) (intptr_t) 0;
  int32_t a5;
  a5 = Long_val(v[4]);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, a3, a4, (intptr_t) a5);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fsconfig_Fsconfig_FSCONFIG_SET_FD, OCRAB_PLAIN, ocrab_libc_safe__plain_fsconfig_Fsconfig_FSCONFIG_SET_FD, ocrab_libc_safe__stub_safe_46dd9dae56ae, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6d4b9ba91f2f(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 3);
  int64_t a0;
  a0 = (int64_t) 431;
  int32_t a1;
  a1 = Long_val(v[2]);
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  void *a3;
  a3 = (void *) (intptr_t) 0;
  void *a4;
  a4 = (void *) (intptr_t) 0;
  intptr_t a5;
  a5 = (intptr_t) 0;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, (intptr_t) a1, a2, a3, a4, a5);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fsconfig_Fsconfig_FSCONFIG_CMD_CREATE, OCRAB_PLAIN, ocrab_libc_safe__plain_fsconfig_Fsconfig_FSCONFIG_CMD_CREATE, ocrab_libc_safe__stub_safe_6d4b9ba91f2f, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0f6d6bc412df(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[2]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, (intptr_t) a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_DUPFD, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_DUPFD, ocrab_libc_safe__stub_safe_0f6d6bc412df, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e0e8a9f03732(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits((uint32_t) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_GETFD, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_GETFD, ocrab_libc_safe__stub_safe_e0e8a9f03732, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_012ceeeb9cdd(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, (intptr_t) a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_SETFD, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_SETFD, ocrab_libc_safe__stub_safe_012ceeeb9cdd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_GETFL, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_GETFL, ocrab_libc_safe__stub_safe_e0e8a9f03732, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_SETFL, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_SETFL, ocrab_libc_safe__stub_safe_012ceeeb9cdd, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4d39551ba12a(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_GETOWN, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_GETOWN, ocrab_libc_safe__stub_safe_4d39551ba12a, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3ecd3f9ce75e(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, (intptr_t) a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_SETOWN, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_SETOWN, ocrab_libc_safe__stub_safe_3ecd3f9ce75e, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7a041f59b04a(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[2]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  a2 = safe_indirect(f, 32, write_Flock, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Flock(f, safe_present(f, a2)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_GETLK, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_GETLK, ocrab_libc_safe__stub_safe_7a041f59b04a, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4dde9667033e(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  a2 = safe_indirect(f, 32, write_Flock, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_SETLK, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_SETLK, ocrab_libc_safe__stub_safe_4dde9667033e, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_OFD_GETLK, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_OFD_GETLK, ocrab_libc_safe__stub_safe_7a041f59b04a, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_OFD_SETLK, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_OFD_SETLK, ocrab_libc_safe__stub_safe_4dde9667033e, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a72dc5e3ae47(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_GETLEASE, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_GETLEASE, ocrab_libc_safe__stub_safe_a72dc5e3ae47, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_SETLEASE, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_SETLEASE, ocrab_libc_safe__stub_safe_012ceeeb9cdd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_GETPIPE_SZ, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_GETPIPE_SZ, ocrab_libc_safe__stub_safe_4d39551ba12a, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d8482a4ba827(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[2]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, (intptr_t) a2);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_SETPIPE_SZ, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_SETPIPE_SZ, ocrab_libc_safe__stub_safe_d8482a4ba827, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_GET_SEALS, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_GET_SEALS, ocrab_libc_safe__stub_safe_e0e8a9f03732, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_fcntl_Fcntl_F_ADD_SEALS, OCRAB_PLAIN, ocrab_libc_safe__plain_fcntl_Fcntl_F_ADD_SEALS, ocrab_libc_safe__stub_safe_012ceeeb9cdd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_FIONREAD, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_FIONREAD, ocrab_libc_safe__stub_safe_9850602a0323, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c1a90f66367f(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  a2 = safe_indirect(f, 4, write_4c7836f4796e, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_FIONBIO, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_FIONBIO, ocrab_libc_safe__stub_safe_c1a90f66367f, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_fd486e8d3207(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  intptr_t a2;
  a2 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_FIOCLEX, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_FIOCLEX, ocrab_libc_safe__stub_safe_fd486e8d3207, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9a94a7870a3c(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int64_t a0;
  a0 = (int64_t) 202;
  void *a1;
  size_t n1 = 0;
  void *p1 = safe_bigstring(f, v[2], 4, 0, &n1);
  a1 = p1;
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  int32_t a3;
  a3 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  void *a4;
  a4 = Is_block(v[4]) ? safe_indirect(f, 16, write_Timespec, Field(v[4], 0)) : NULL;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, (intptr_t) a3, a4);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_futex_Futex_FUTEX_WAIT, OCRAB_PLAIN, ocrab_libc_safe__plain_futex_Futex_FUTEX_WAIT, ocrab_libc_safe__stub_safe_9a94a7870a3c, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_efed281f5ffa(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int64_t a0;
  a0 = (int64_t) 202;
  void *a1;
  size_t n1 = 0;
  void *p1 = safe_bigstring(f, v[2], 4, 0, &n1);
  a1 = p1;
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  int32_t a3;
  a3 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, (intptr_t) a3);
  safe_leave(f);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_futex_Futex_FUTEX_WAKE, OCRAB_PLAIN, ocrab_libc_safe__plain_futex_Futex_FUTEX_WAKE, ocrab_libc_safe__stub_safe_efed281f5ffa, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9db55a22ad2e(value v0, value v1, value v2, value v3, value v4, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, v4};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 6);
  int64_t a0;
  a0 = (int64_t) 202;
  void *a1;
  size_t n1 = 0;
  void *p1 = safe_bigstring(f, v[2], 4, 0, &n1);
  a1 = p1;
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  int32_t a3;
  a3 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  void *a4;
  a4 = Is_block(v[4]) ? safe_indirect(f, 16, write_Timespec, Field(v[4], 0)) : NULL;
  void *a5;
  a5 = (void *) (intptr_t) 0;
  int32_t a6;
  a6 = safe_fit(f, Long_val(v[5]), -2147483648, 2147483647);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, (intptr_t) a3, a4, a5, (intptr_t) a6);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_futex_Futex_FUTEX_WAIT_BITSET, OCRAB_PLAIN, ocrab_libc_safe__plain_futex_Futex_FUTEX_WAIT_BITSET, ocrab_libc_safe__stub_safe_9db55a22ad2e, 5)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1b6f6fbd5295(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3, Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 6);
  int64_t a0;
  a0 = (int64_t) 202;
  void *a1;
  size_t n1 = 0;
  void *p1 = safe_bigstring(f, v[2], 4, 0, &n1);
  a1 = p1;
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  int32_t a3;
  a3 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  void *a4;
  a4 = (void *) (intptr_t) 0;
  void *a5;
  a5 = (void *) (intptr_t) 0;
  int32_t a6;
  a6 = safe_fit(f, Long_val(v[4]), -2147483648, 2147483647);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, (intptr_t) a3, a4, a5, (intptr_t) a6);
  safe_leave(f);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_futex_Futex_FUTEX_WAKE_BITSET, OCRAB_PLAIN, ocrab_libc_safe__plain_futex_Futex_FUTEX_WAKE_BITSET, ocrab_libc_safe__stub_safe_1b6f6fbd5295, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1c9b3f2b7d3a(value *arguments, ocrab_entry entry) {
  value v[] = {Val_unit, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5], Val_unit};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 8);
  int64_t a0;
  a0 = (int64_t) 202;
  void *a1;
  size_t n1 = 0;
  void *p1 = safe_bigstring(f, v[2], 4, 0, &n1);
  a1 = p1;
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  int32_t a3;
  a3 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t a4;
  a4 = safe_fit(f, Long_val(v[4]), -2147483648, 2147483647);
  void *a5;
  size_t n5 = 0;
  void *p5 = safe_bigstring(f, v[5], 4, 0, &n5);
  a5 = p5;
  int32_t a6;
  a6 = safe_fit(f, Long_val(v[6]), -2147483648, 2147483647);
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, (intptr_t) a3, (intptr_t) a4, a5, (intptr_t) a6);
  safe_leave(f);
  failed = result == (int64_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, result));
}
OCRAB_BYTECODE_ENTRY(ocrab_libc_safe__import_futex_Futex_FUTEX_CMP_REQUEUE, OCRAB_PLAIN, ocrab_libc_safe__byteplain_futex_Futex_FUTEX_CMP_REQUEUE, ocrab_libc_safe__stub_safe_1c9b3f2b7d3a)
OCRAB_LONG_ENTRY(ocrab_libc_safe__import_futex_Futex_FUTEX_CMP_REQUEUE, OCRAB_PLAIN, ocrab_libc_safe__plain_futex_Futex_FUTEX_CMP_REQUEUE, ocrab_libc_safe__stub_safe_1c9b3f2b7d3a, (value v0, value v1, value v2, value v3, value v4, value v5), (v0, v1, v2, v3, v4, v5))
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b0632eddd889(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int64_t a0;
  a0 = (int64_t) 202;
  void *a1;
  size_t n1 = 0;
  void *p1 = safe_bigstring(f, v[2], 4, 0, &n1);
  a1 = p1;
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  intptr_t a3;
  a3 = (intptr_t) 0;
  void *a4;
  a4 = Is_block(v[3]) ? safe_indirect(f, 16, write_Timespec, Field(v[3], 0)) : NULL;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_futex_Futex_FUTEX_LOCK_PI, OCRAB_PLAIN, ocrab_libc_safe__plain_futex_Futex_FUTEX_LOCK_PI, ocrab_libc_safe__stub_safe_b0632eddd889, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_bf3098e820ed(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int64_t (*function)(int64_t, ...) = safe_callee(f);
  safe_root(f, v, 3);
  int64_t a0;
  a0 = (int64_t) 202;
  void *a1;
  size_t n1 = 0;
  void *p1 = safe_bigstring(f, v[2], 4, 0, &n1);
  a1 = p1;
  intptr_t a2;
  a2 = Safe_bits_val(v[1]);
  intptr_t a3;
  a3 = (intptr_t) 0;
  void *a4;
  a4 = (void *) (intptr_t) 0;
  int64_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int64_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_futex_Futex_FUTEX_TRYLOCK_PI, OCRAB_PLAIN, ocrab_libc_safe__plain_futex_Futex_FUTEX_TRYLOCK_PI, ocrab_libc_safe__stub_safe_bf3098e820ed, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b7949078abba(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 120);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Msqid_ds(f, p2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_msgctl_Msgctl_IPC_STAT, OCRAB_PLAIN, ocrab_libc_safe__plain_msgctl_Msgctl_IPC_STAT, ocrab_libc_safe__stub_safe_b7949078abba, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6b1674e48e36(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  a2 = safe_indirect(f, 120, write_Msqid_ds, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_msgctl_Msgctl_IPC_SET, OCRAB_PLAIN, ocrab_libc_safe__plain_msgctl_Msgctl_IPC_SET, ocrab_libc_safe__stub_safe_6b1674e48e36, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7a3b1b949f42(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  a2 = (void *) (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_msgctl_Msgctl_IPC_RMID, OCRAB_PLAIN, ocrab_libc_safe__plain_msgctl_Msgctl_IPC_RMID, ocrab_libc_safe__stub_safe_7a3b1b949f42, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_216d384aa71b(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t a2;
  a2 = Safe_bits_val(v[1]);
  void *a3;
  SAFE_LOCAL(p3, 104);
  a3 = p3;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Semid_ds(f, p3));
}
OCRAB_ENTRY(ocrab_libc_safe__import_semctl_Semctl_IPC_STAT, OCRAB_PLAIN, ocrab_libc_safe__plain_semctl_Semctl_IPC_STAT, ocrab_libc_safe__stub_safe_216d384aa71b, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5b9d513804c0(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t a2;
  a2 = Safe_bits_val(v[1]);
  void *a3;
  a3 = safe_indirect(f, 104, write_Semid_ds, v[4]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_semctl_Semctl_IPC_SET, OCRAB_PLAIN, ocrab_libc_safe__plain_semctl_Semctl_IPC_SET, ocrab_libc_safe__stub_safe_5b9d513804c0, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e699538138a5(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t a2;
  a2 = Safe_bits_val(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_semctl_Semctl_IPC_RMID, OCRAB_PLAIN, ocrab_libc_safe__plain_semctl_Semctl_IPC_RMID, ocrab_libc_safe__stub_safe_e699538138a5, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_5726aa98da54(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t a2;
  a2 = Safe_bits_val(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_semctl_Semctl_GETVAL, OCRAB_PLAIN, ocrab_libc_safe__plain_semctl_Semctl_GETVAL, ocrab_libc_safe__stub_safe_5726aa98da54, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e2bb0715b1c6(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a1;
  a1 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t a2;
  a2 = Safe_bits_val(v[1]);
  int32_t a3;
  a3 = safe_fit(f, Long_val(v[4]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, (intptr_t) a3);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_semctl_Semctl_SETVAL, OCRAB_PLAIN, ocrab_libc_safe__plain_semctl_Semctl_SETVAL, ocrab_libc_safe__stub_safe_e2bb0715b1c6, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3f979ecc2c2b(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 112);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Shmid_ds(f, p2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_shmctl_Shmctl_IPC_STAT, OCRAB_PLAIN, ocrab_libc_safe__plain_shmctl_Shmctl_IPC_STAT, ocrab_libc_safe__stub_safe_3f979ecc2c2b, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_db279ffad5ba(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, void *) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = safe_fit(f, Long_val(v[2]), -2147483648, 2147483647);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  a2 = safe_indirect(f, 112, write_Shmid_ds, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_shmctl_Shmctl_IPC_SET, OCRAB_PLAIN, ocrab_libc_safe__plain_shmctl_Shmctl_IPC_SET, ocrab_libc_safe__stub_safe_db279ffad5ba, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_shmctl_Shmctl_IPC_RMID, OCRAB_PLAIN, ocrab_libc_safe__plain_shmctl_Shmctl_IPC_RMID, ocrab_libc_safe__stub_safe_7a3b1b949f42, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f403875e3df0(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 4);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 4, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, Val_bool(SAFE_AT(int32_t, p3, 0))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_PASSCRED, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_PASSCRED, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_PASSCRED, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_PASSCRED, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d32e7eee402f(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 4, write_4c7836f4796e, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 4, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_PASSCRED, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_PASSCRED, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_PASSCRED, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_PASSCRED, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_0c72b36dbadd(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 4);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 4, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_int(f, (intnat) SAFE_AT(int32_t, p3, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_MARK, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_MARK, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_MARK, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_MARK, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_40c219064de1(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 4, write_1aa6af86a837, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 4, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_MARK, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_MARK, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_MARK, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_MARK, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_DETACH_FILTER, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_DETACH_FILTER, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_DETACH_FILTER, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_DETACH_FILTER, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_DETACH_FILTER, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_DETACH_FILTER, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_DETACH_FILTER, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_DETACH_FILTER, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ebe74f13c769(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 4);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 4, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, Val_long(SAFE_AT(int32_t, p3, 0))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ATTACH_BPF, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_ATTACH_BPF, ocrab_libc_safe__stub_safe_ebe74f13c769, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ATTACH_BPF, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_ATTACH_BPF, ocrab_libc_safe__stub_safe_ebe74f13c769, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e4b80b95840c(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 4, write_0b2618348de0, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 4, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ATTACH_BPF, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_ATTACH_BPF, ocrab_libc_safe__stub_safe_e4b80b95840c, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ATTACH_BPF, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_ATTACH_BPF, ocrab_libc_safe__stub_safe_e4b80b95840c, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_81c7a6d54d71(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 16);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 16, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, read_Sock_fprog(f, p3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF, ocrab_libc_safe__stub_safe_81c7a6d54d71, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF, ocrab_libc_safe__stub_safe_81c7a6d54d71, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_22dcb7a4a8ad(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 16, write_Sock_fprog, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 16, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF, ocrab_libc_safe__stub_safe_22dcb7a4a8ad, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_ATTACH_REUSEPORT_CBPF, ocrab_libc_safe__stub_safe_22dcb7a4a8ad, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e0efebdee77c(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 8);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 8, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, caml_copy_int64(SAFE_AT(int64_t, p3, 0))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_COOKIE, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_COOKIE, ocrab_libc_safe__stub_safe_e0efebdee77c, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_COOKIE, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_COOKIE, ocrab_libc_safe__stub_safe_e0efebdee77c, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_156de2528b88(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 8, write_1525eacf0929, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 8, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_COOKIE, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_COOKIE, ocrab_libc_safe__stub_safe_156de2528b88, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_COOKIE, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_COOKIE, ocrab_libc_safe__stub_safe_156de2528b88, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_576900e8cc3e(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 16;
  void *p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  p3 = safe_zeroed(f, n3, 1);
  a3 = p3;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, safe_read_text(f, p3, n3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_BINDTODEVICE, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_BINDTODEVICE, ocrab_libc_safe__stub_safe_576900e8cc3e, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_BINDTODEVICE, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_BINDTODEVICE, ocrab_libc_safe__stub_safe_576900e8cc3e, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_bbff1d43ba71(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 0;
  a3 = safe_text(f, v[4], &n3);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_BINDTODEVICE, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_BINDTODEVICE, ocrab_libc_safe__stub_safe_bbff1d43ba71, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_BINDTODEVICE, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_BINDTODEVICE, ocrab_libc_safe__stub_safe_bbff1d43ba71, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_87ad8fd867f4(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 4096;
  void *p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  p3 = safe_zeroed(f, n3, 1);
  a3 = p3;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, safe_read_text(f, p3, n3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_PEERSEC, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_PEERSEC, ocrab_libc_safe__stub_safe_87ad8fd867f4, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_PEERSEC, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_PEERSEC, ocrab_libc_safe__stub_safe_87ad8fd867f4, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_PEERSEC, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_PEERSEC, ocrab_libc_safe__stub_safe_bbff1d43ba71, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_PEERSEC, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_PEERSEC, ocrab_libc_safe__stub_safe_bbff1d43ba71, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6b512ba0d3ff(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 12);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 12, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, read_Ucred(f, p3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_PEERCRED, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_PEERCRED, ocrab_libc_safe__stub_safe_6b512ba0d3ff, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_PEERCRED, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_PEERCRED, ocrab_libc_safe__stub_safe_6b512ba0d3ff, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_062721c6e96b(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 12, write_Ucred, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 12, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_PEERCRED, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_PEERCRED, ocrab_libc_safe__stub_safe_062721c6e96b, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_PEERCRED, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_PEERCRED, ocrab_libc_safe__stub_safe_062721c6e96b, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7ebf3e33a63d(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 4);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 4, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, safe_bits((uint32_t) SAFE_AT(int32_t, p3, 0))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_TIMESTAMPING, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_TIMESTAMPING, ocrab_libc_safe__stub_safe_7ebf3e33a63d, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_TIMESTAMPING, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_TIMESTAMPING, ocrab_libc_safe__stub_safe_7ebf3e33a63d, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7374fa919a86(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 4, write_e9a336ac2703, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 4, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_TIMESTAMPING, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_TIMESTAMPING, ocrab_libc_safe__stub_safe_7374fa919a86, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_TIMESTAMPING, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_TIMESTAMPING, ocrab_libc_safe__stub_safe_7374fa919a86, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_80e30331ea38(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 8);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 8, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, read_Sock_txtime(f, p3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_TXTIME, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_TXTIME, ocrab_libc_safe__stub_safe_80e30331ea38, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_TXTIME, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_TXTIME, ocrab_libc_safe__stub_safe_80e30331ea38, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3e2aad737f87(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 8, write_Sock_txtime, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 8, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_TXTIME, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_TXTIME, ocrab_libc_safe__stub_safe_3e2aad737f87, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_TXTIME, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_TXTIME, ocrab_libc_safe__stub_safe_3e2aad737f87, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_QUICKACK, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_QUICKACK, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_QUICKACK, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_TCP_QUICKACK, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_QUICKACK, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_QUICKACK, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_QUICKACK, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_TCP_QUICKACK, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_USER_TIMEOUT, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_USER_TIMEOUT, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_USER_TIMEOUT, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_TCP_USER_TIMEOUT, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_USER_TIMEOUT, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_USER_TIMEOUT, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_USER_TIMEOUT, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_TCP_USER_TIMEOUT, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_ULP, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_ULP, ocrab_libc_safe__stub_safe_576900e8cc3e, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_ULP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_TCP_ULP, ocrab_libc_safe__stub_safe_576900e8cc3e, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_ULP, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_ULP, ocrab_libc_safe__stub_safe_bbff1d43ba71, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_ULP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_TCP_ULP, ocrab_libc_safe__stub_safe_bbff1d43ba71, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e0966ef5ed51(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 280);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 280, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, read_Tcp_info(f, p3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_INFO, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_INFO, ocrab_libc_safe__stub_safe_e0966ef5ed51, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_INFO, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_TCP_INFO, ocrab_libc_safe__stub_safe_e0966ef5ed51, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6a91cd2fded9(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 280, write_Tcp_info, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 280, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_INFO, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_INFO, ocrab_libc_safe__stub_safe_6a91cd2fded9, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_INFO, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_TCP_INFO, ocrab_libc_safe__stub_safe_6a91cd2fded9, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_UDP_CORK, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_UDP_CORK, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_UDP_CORK, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_UDP_CORK, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_UDP_CORK, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_UDP_CORK, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_UDP_CORK, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_UDP_CORK, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_UDP_SEGMENT, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_UDP_SEGMENT, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_UDP_SEGMENT, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_UDP_SEGMENT, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_UDP_SEGMENT, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_UDP_SEGMENT, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_UDP_SEGMENT, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_UDP_SEGMENT, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_FREEBIND, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IP_FREEBIND, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_FREEBIND, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IP_FREEBIND, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_FREEBIND, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IP_FREEBIND, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_FREEBIND, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IP_FREEBIND, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MTU, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IP_MTU, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MTU, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IP_MTU, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MTU, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IP_MTU, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MTU, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IP_MTU, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f2e6f11d8c6d(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 4);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 4, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, safe_bits(SAFE_AT(int32_t, p3, 0))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MTU_DISCOVER, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IP_MTU_DISCOVER, ocrab_libc_safe__stub_safe_f2e6f11d8c6d, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MTU_DISCOVER, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IP_MTU_DISCOVER, ocrab_libc_safe__stub_safe_f2e6f11d8c6d, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MTU_DISCOVER, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IP_MTU_DISCOVER, ocrab_libc_safe__stub_safe_7374fa919a86, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MTU_DISCOVER, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IP_MTU_DISCOVER, ocrab_libc_safe__stub_safe_7374fa919a86, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3bf99623391f(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 128;
  void *p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  p3 = safe_zeroed(f, n3, 1);
  a3 = p3;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, safe_read_data(f, p3, safe_count(safe_count(SAFE_AT(uint32_t, p4, 0), 1, n3), 1, 128))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ORIGINAL_DST, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_ORIGINAL_DST, ocrab_libc_safe__stub_safe_3bf99623391f, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ORIGINAL_DST, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_ORIGINAL_DST, ocrab_libc_safe__stub_safe_3bf99623391f, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_48353b4dfe46(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 0;
  a3 = safe_data(f, v[4], 128, &n3);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ORIGINAL_DST, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_ORIGINAL_DST, ocrab_libc_safe__stub_safe_48353b4dfe46, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ORIGINAL_DST, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_ORIGINAL_DST, ocrab_libc_safe__stub_safe_48353b4dfe46, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_FREEBIND, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IPV6_FREEBIND, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_FREEBIND, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IPV6_FREEBIND, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_FREEBIND, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IPV6_FREEBIND, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_FREEBIND, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IPV6_FREEBIND, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_MTU, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IPV6_MTU, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_MTU, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IPV6_MTU, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_MTU, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IPV6_MTU, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_MTU, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IPV6_MTU, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_MTU_DISCOVER, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IPV6_MTU_DISCOVER, ocrab_libc_safe__stub_safe_f2e6f11d8c6d, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_MTU_DISCOVER, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IPV6_MTU_DISCOVER, ocrab_libc_safe__stub_safe_f2e6f11d8c6d, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_MTU_DISCOVER, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IPV6_MTU_DISCOVER, ocrab_libc_safe__stub_safe_7374fa919a86, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_MTU_DISCOVER, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IPV6_MTU_DISCOVER, ocrab_libc_safe__stub_safe_7374fa919a86, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP6T_SO_ORIGINAL_DST, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IP6T_SO_ORIGINAL_DST, ocrab_libc_safe__stub_safe_3bf99623391f, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP6T_SO_ORIGINAL_DST, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IP6T_SO_ORIGINAL_DST, ocrab_libc_safe__stub_safe_3bf99623391f, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP6T_SO_ORIGINAL_DST, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IP6T_SO_ORIGINAL_DST, ocrab_libc_safe__stub_safe_48353b4dfe46, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP6T_SO_ORIGINAL_DST, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IP6T_SO_ORIGINAL_DST, ocrab_libc_safe__stub_safe_48353b4dfe46, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_NETLINK_ADD_MEMBERSHIP, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_NETLINK_PKTINFO, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_NETLINK_PKTINFO, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_NETLINK_PKTINFO, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_NETLINK_PKTINFO, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_NETLINK_PKTINFO, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_NETLINK_PKTINFO, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_NETLINK_PKTINFO, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_NETLINK_PKTINFO, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ba6ea6a7ea16(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 16);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 16, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, read_Packet_mreq(f, p3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_PACKET_ADD_MEMBERSHIP, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_PACKET_ADD_MEMBERSHIP, ocrab_libc_safe__stub_safe_ba6ea6a7ea16, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_PACKET_ADD_MEMBERSHIP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_PACKET_ADD_MEMBERSHIP, ocrab_libc_safe__stub_safe_ba6ea6a7ea16, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a2ebb5ad1d28(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 16, write_Packet_mreq, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 16, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_PACKET_ADD_MEMBERSHIP, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_PACKET_ADD_MEMBERSHIP, ocrab_libc_safe__stub_safe_a2ebb5ad1d28, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_PACKET_ADD_MEMBERSHIP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_PACKET_ADD_MEMBERSHIP, ocrab_libc_safe__stub_safe_a2ebb5ad1d28, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_PACKET_AUXDATA, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_PACKET_AUXDATA, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_PACKET_AUXDATA, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_PACKET_AUXDATA, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_PACKET_AUXDATA, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_PACKET_AUXDATA, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_PACKET_AUXDATA, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_PACKET_AUXDATA, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b6f1c6c6c886(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 64;
  void *p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  p3 = safe_zeroed(f, n3, 1);
  a3 = p3;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, safe_read_data(f, p3, safe_count(SAFE_AT(uint32_t, p4, 0), 1, n3))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TLS_TX, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_TLS_TX, ocrab_libc_safe__stub_safe_b6f1c6c6c886, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TLS_TX, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_TLS_TX, ocrab_libc_safe__stub_safe_b6f1c6c6c886, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_272efedc6cca(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 0;
  a3 = safe_data(f, v[4], 0, &n3);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TLS_TX, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_TLS_TX, ocrab_libc_safe__stub_safe_272efedc6cca, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TLS_TX, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_TLS_TX, ocrab_libc_safe__stub_safe_272efedc6cca, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e5011f70f4f1(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 4096;
  void *p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  p3 = safe_zeroed(f, n3, 1);
  a3 = p3;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, safe_read_data(f, p3, safe_count(SAFE_AT(uint32_t, p4, 0), 1, n3))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_ALG_SET_KEY, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_ALG_SET_KEY, ocrab_libc_safe__stub_safe_e5011f70f4f1, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_ALG_SET_KEY, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_ALG_SET_KEY, ocrab_libc_safe__stub_safe_e5011f70f4f1, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_ALG_SET_KEY, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_ALG_SET_KEY, ocrab_libc_safe__stub_safe_272efedc6cca, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_ALG_SET_KEY, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_ALG_SET_KEY, ocrab_libc_safe__stub_safe_272efedc6cca, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c7537e898bcb(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 40);
  a2 = p2;
  safe_store_text(f, p2, 16, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) SAFE_AT(int32_t, p2, 16)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFINDEX, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFINDEX, ocrab_libc_safe__stub_safe_c7537e898bcb, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_46db2666ca84(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 40);
  a2 = p2;
  SAFE_AT(int32_t, p2, 16) = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_text(f, p2, 16));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFNAME, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFNAME, ocrab_libc_safe__stub_safe_46db2666ca84, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b03929b27942(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 40);
  a2 = p2;
  safe_store_text(f, p2, 16, v[3]);
  safe_store_text(f, (char *) p2 + 16, 16, v[4]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCSIFNAME, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCSIFNAME, ocrab_libc_safe__stub_safe_b03929b27942, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1e65bb7eeb21(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 40);
  a2 = p2;
  safe_store_text(f, p2, 16, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, (char *) p2 + 16, 16));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFHWADDR, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFHWADDR, ocrab_libc_safe__stub_safe_1e65bb7eeb21, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_eaedbd6c31a3(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 40);
  a2 = p2;
  safe_store_text(f, p2, 16, v[3]);
  safe_store_data(f, (char *) p2 + 16, 16, v[4]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCSIFHWADDR, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCSIFHWADDR, ocrab_libc_safe__stub_safe_eaedbd6c31a3, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFTXQLEN, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFTXQLEN, ocrab_libc_safe__stub_safe_c7537e898bcb, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_8603304d8438(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 40);
  a2 = p2;
  safe_store_text(f, p2, 16, v[3]);
  SAFE_AT(int32_t, p2, 16) = safe_fit(f, Long_val(v[4]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCSIFTXQLEN, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCSIFTXQLEN, ocrab_libc_safe__stub_safe_8603304d8438, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1833ecbb74ff(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 16);
  a2 = p2;
  size_t n3 = 25;
  void *p3;
  int32_t result;
  int failed;
  intnat code = 0;
  while (1) {
    p3 = safe_zeroed(f, n3, 40);
    SAFE_AT(void *, p2, 8) = p3;
    SAFE_AT(int32_t, p2, 0) = safe_length(f, n3, 40, 2147483647);
    safe_enter(f);
    result = function(a0, a1, a2);
    safe_leave(f);
    failed = result == (int32_t) -1;
    if (failed) code = errno;
    int again = 0;
    if (safe_count(SAFE_AT(int32_t, p2, 0), 40, SIZE_MAX) > n3 && safe_grow(f, &n3, 40, safe_count(SAFE_AT(int32_t, p2, 0), 40, SIZE_MAX), failed)) again = 1;
    if (!again) break;
  }
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_elements(f, p3, safe_count(SAFE_AT(int32_t, p2, 0), 40, n3), SAFE_LIST, 40, read_Ifreq));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFCONF, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFCONF, ocrab_libc_safe__stub_safe_1833ecbb74ff, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCOUTQNSD, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCOUTQNSD, ocrab_libc_safe__stub_safe_9850602a0323, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d94eb4b768c4(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGSKNS, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGSKNS, ocrab_libc_safe__stub_safe_d94eb4b768c4, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFADDR, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFADDR, ocrab_libc_safe__stub_safe_1e65bb7eeb21, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCSIFADDR, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCSIFADDR, ocrab_libc_safe__stub_safe_eaedbd6c31a3, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_492217d13a6e(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 40);
  a2 = p2;
  safe_store_text(f, p2, 16, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits((uint16_t) SAFE_AT(int16_t, p2, 16)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFFLAGS, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFFLAGS, ocrab_libc_safe__stub_safe_492217d13a6e, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_82aedafde0a5(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 40);
  a2 = p2;
  safe_store_text(f, p2, 16, v[3]);
  SAFE_AT(int16_t, p2, 16) = safe_fit(f, Safe_bits_val(v[4]), -32768, 65535);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCSIFFLAGS, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCSIFFLAGS, ocrab_libc_safe__stub_safe_82aedafde0a5, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCGIFMTU, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCGIFMTU, ocrab_libc_safe__stub_safe_c7537e898bcb, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_SIOCSIFMTU, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_SIOCSIFMTU, ocrab_libc_safe__stub_safe_8603304d8438, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ACCEPTCONN, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_ACCEPTCONN, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ACCEPTCONN, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_ACCEPTCONN, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ACCEPTCONN, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_ACCEPTCONN, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ACCEPTCONN, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_ACCEPTCONN, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_RCVBUF, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_RCVBUF, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_RCVBUF, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_RCVBUF, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_RCVBUF, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_RCVBUF, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_RCVBUF, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_RCVBUF, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f488d1b6feaa(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 16);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 16, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, read_Timeval(f, p3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_RCVTIMEO, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_RCVTIMEO, ocrab_libc_safe__stub_safe_f488d1b6feaa, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_RCVTIMEO, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_RCVTIMEO, ocrab_libc_safe__stub_safe_f488d1b6feaa, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7fbd515db325(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 16, write_Timeval, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 16, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_RCVTIMEO, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_RCVTIMEO, ocrab_libc_safe__stub_safe_7fbd515db325, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_RCVTIMEO, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_RCVTIMEO, ocrab_libc_safe__stub_safe_7fbd515db325, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_26d6dc6aef67(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 8);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 8, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, read_Linger(f, p3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_LINGER, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_LINGER, ocrab_libc_safe__stub_safe_26d6dc6aef67, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_LINGER, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_LINGER, ocrab_libc_safe__stub_safe_26d6dc6aef67, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_c9b5f29c9a44(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 8, write_Linger, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 8, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_LINGER, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_LINGER, ocrab_libc_safe__stub_safe_c9b5f29c9a44, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_LINGER, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_LINGER, ocrab_libc_safe__stub_safe_c9b5f29c9a44, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_747fa496a252(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 4);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 4, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, SAFE_AT(int32_t, p3, 0) == 0 ? Val_unit : safe_some(caml_unix_error_of_code(SAFE_AT(int32_t, p3, 0)))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ERROR, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_ERROR, ocrab_libc_safe__stub_safe_747fa496a252, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_ERROR, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_ERROR, ocrab_libc_safe__stub_safe_747fa496a252, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ccde85f195c6(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = Is_block(v[4]) ? safe_indirect(f, 4, write_a12e6042088a, Field(v[4], 0)) : NULL;
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 4, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ERROR, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_ERROR, ocrab_libc_safe__stub_safe_ccde85f195c6, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_ERROR, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_ERROR, ocrab_libc_safe__stub_safe_ccde85f195c6, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_TYPE, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_TYPE, ocrab_libc_safe__stub_safe_7ebf3e33a63d, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_TYPE, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_TYPE, ocrab_libc_safe__stub_safe_7ebf3e33a63d, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_TYPE, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_TYPE, ocrab_libc_safe__stub_safe_7374fa919a86, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_TYPE, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_TYPE, ocrab_libc_safe__stub_safe_7374fa919a86, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_DOMAIN, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_SO_DOMAIN, ocrab_libc_safe__stub_safe_f2e6f11d8c6d, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_SO_DOMAIN, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_SO_DOMAIN, ocrab_libc_safe__stub_safe_f2e6f11d8c6d, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_DOMAIN, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_SO_DOMAIN, ocrab_libc_safe__stub_safe_7374fa919a86, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_SO_DOMAIN, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_SO_DOMAIN, ocrab_libc_safe__stub_safe_7374fa919a86, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_NODELAY, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_NODELAY, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_NODELAY, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_TCP_NODELAY, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_NODELAY, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_NODELAY, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_NODELAY, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_TCP_NODELAY, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_MAXSEG, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_MAXSEG, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_MAXSEG, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_TCP_MAXSEG, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_MAXSEG, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_MAXSEG, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_MAXSEG, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_TCP_MAXSEG, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_38a7ac4f41e0(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 32;
  void *p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  p3 = safe_zeroed(f, n3, 1);
  a3 = p3;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, safe_read_text(f, p3, n3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_CONGESTION, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_TCP_CONGESTION, ocrab_libc_safe__stub_safe_38a7ac4f41e0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_TCP_CONGESTION, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_TCP_CONGESTION, ocrab_libc_safe__stub_safe_38a7ac4f41e0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_CONGESTION, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_TCP_CONGESTION, ocrab_libc_safe__stub_safe_bbff1d43ba71, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_TCP_CONGESTION, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_TCP_CONGESTION, ocrab_libc_safe__stub_safe_bbff1d43ba71, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_TOS, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IP_TOS, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_TOS, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IP_TOS, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_TOS, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IP_TOS, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_TOS, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IP_TOS, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_HDRINCL, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IP_HDRINCL, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_HDRINCL, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IP_HDRINCL, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_HDRINCL, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IP_HDRINCL, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_HDRINCL, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IP_HDRINCL, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MULTICAST_TTL, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IP_MULTICAST_TTL, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MULTICAST_TTL, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IP_MULTICAST_TTL, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MULTICAST_TTL, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IP_MULTICAST_TTL, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MULTICAST_TTL, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IP_MULTICAST_TTL, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MULTICAST_LOOP, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IP_MULTICAST_LOOP, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MULTICAST_LOOP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IP_MULTICAST_LOOP, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MULTICAST_LOOP, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IP_MULTICAST_LOOP, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MULTICAST_LOOP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IP_MULTICAST_LOOP, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_f1e026ee0e67(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 4;
  void *p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  p3 = safe_zeroed(f, n3, 1);
  a3 = p3;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, safe_read_data(f, p3, safe_count(safe_count(SAFE_AT(uint32_t, p4, 0), 1, n3), 1, 4))));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MULTICAST_IF, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IP_MULTICAST_IF, ocrab_libc_safe__stub_safe_f1e026ee0e67, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_MULTICAST_IF, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IP_MULTICAST_IF, ocrab_libc_safe__stub_safe_f1e026ee0e67, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_e01d2521a210(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 0;
  a3 = safe_data(f, v[4], 4, &n3);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 1, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MULTICAST_IF, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IP_MULTICAST_IF, ocrab_libc_safe__stub_safe_e01d2521a210, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_MULTICAST_IF, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IP_MULTICAST_IF, ocrab_libc_safe__stub_safe_e01d2521a210, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a736eb941daf(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 8);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 8, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, read_Ip_mreq(f, p3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_ADD_MEMBERSHIP, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IP_ADD_MEMBERSHIP, ocrab_libc_safe__stub_safe_a736eb941daf, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_ADD_MEMBERSHIP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IP_ADD_MEMBERSHIP, ocrab_libc_safe__stub_safe_a736eb941daf, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_d2b0e8f3d6c7(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 8, write_Ip_mreq, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 8, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_ADD_MEMBERSHIP, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IP_ADD_MEMBERSHIP, ocrab_libc_safe__stub_safe_d2b0e8f3d6c7, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_ADD_MEMBERSHIP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IP_ADD_MEMBERSHIP, ocrab_libc_safe__stub_safe_d2b0e8f3d6c7, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_470d3f52a92c(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 12);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 12, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, read_Ip_mreq_source(f, p3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP, ocrab_libc_safe__stub_safe_470d3f52a92c, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP, ocrab_libc_safe__stub_safe_470d3f52a92c, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_9369736db395(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 12, write_Ip_mreq_source, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 12, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP, ocrab_libc_safe__stub_safe_9369736db395, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IP_ADD_SOURCE_MEMBERSHIP, ocrab_libc_safe__stub_safe_9369736db395, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_V6ONLY, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IPV6_V6ONLY, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_V6ONLY, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IPV6_V6ONLY, ocrab_libc_safe__stub_safe_f403875e3df0, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_V6ONLY, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IPV6_V6ONLY, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_V6ONLY, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IPV6_V6ONLY, ocrab_libc_safe__stub_safe_d32e7eee402f, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_UNICAST_HOPS, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IPV6_UNICAST_HOPS, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_UNICAST_HOPS, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IPV6_UNICAST_HOPS, ocrab_libc_safe__stub_safe_0c72b36dbadd, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_UNICAST_HOPS, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IPV6_UNICAST_HOPS, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_UNICAST_HOPS, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IPV6_UNICAST_HOPS, ocrab_libc_safe__stub_safe_40c219064de1, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_2f3b34f852e6(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, void *) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  SAFE_LOCAL(p3, 20);
  a3 = p3;
  void *a4;
  SAFE_LOCAL(p4, 4);
  a4 = p4;
  int32_t result;
  int failed;
  intnat code = 0;
  SAFE_AT(uint32_t, p4, 0) = safe_length(f, n3, 20, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, safe_wrap(1, Val_long(-code)));
    safe_unix_error(f, code);
  }
  return safe_finish(f, safe_outcome(f, read_Ipv6_mreq(f, p3)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_JOIN_GROUP, OCRAB_PLAIN, ocrab_libc_safe__plain_getsockopt_Sockopt_IPV6_JOIN_GROUP, ocrab_libc_safe__stub_safe_2f3b34f852e6, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_getsockopt_Sockopt_IPV6_JOIN_GROUP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_getsockopt_Sockopt_IPV6_JOIN_GROUP, ocrab_libc_safe__stub_safe_2f3b34f852e6, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7348a7589d55(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, int32_t, int32_t, void *, uint32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[3]);
  int32_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = Safe_bits_val(v[2]);
  void *a3;
  size_t n3 = 1;
  a3 = safe_indirect(f, 20, write_Ipv6_mreq, v[4]);
  uint32_t a4;
  int32_t result;
  int failed;
  intnat code = 0;
  a4 = safe_length(f, n3, 20, 4294967295);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) {
    if (safe_is_nonblocking(f)) return safe_finish(f, Val_long(-code));
    safe_unix_error(f, code);
  }
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_JOIN_GROUP, OCRAB_PLAIN, ocrab_libc_safe__plain_setsockopt_Sockopt_IPV6_JOIN_GROUP, ocrab_libc_safe__stub_safe_7348a7589d55, 4)
OCRAB_ENTRY(ocrab_libc_safe__import_setsockopt_Sockopt_IPV6_JOIN_GROUP, OCRAB_NONBLOCKING, ocrab_libc_safe__nonblocking_setsockopt_Sockopt_IPV6_JOIN_GROUP, ocrab_libc_safe__stub_safe_7348a7589d55, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b32bc374a4b8(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  intptr_t a1;
  a1 = (intptr_t) 0;
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_bool(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_GET_DUMPABLE, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_GET_DUMPABLE, ocrab_libc_safe__stub_safe_b32bc374a4b8, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ad6ee223bf0c(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  uint64_t a1;
  a1 = Bool_val(v[3]);
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_SET_DUMPABLE, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_SET_DUMPABLE, ocrab_libc_safe__stub_safe_ad6ee223bf0c, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4d3ce69ffea9(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_bool(SAFE_AT(int32_t, p1, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_GET_CHILD_SUBREAPER, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_GET_CHILD_SUBREAPER, ocrab_libc_safe__stub_safe_4d3ce69ffea9, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ceea850cc165(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  void *a1;
  size_t n1 = 16;
  void *p1;
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 1);
  a1 = p1;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_text(f, p1, n1));
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_GET_NAME, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_GET_NAME, ocrab_libc_safe__stub_safe_ceea850cc165, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1368c7b261dc(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  void *a1;
  a1 = safe_text(f, v[3], NULL);
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_SET_NAME, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_SET_NAME, ocrab_libc_safe__stub_safe_1368c7b261dc, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_8eee4fcee1d6(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  void *a1;
  SAFE_LOCAL(p1, 4);
  a1 = p1;
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits(SAFE_AT(int32_t, p1, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_GET_PDEATHSIG, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_GET_PDEATHSIG, ocrab_libc_safe__stub_safe_8eee4fcee1d6, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_92e1683d8fca(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  uint64_t a1;
  a1 = Safe_bits_val(v[3]);
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_SET_PDEATHSIG, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_SET_PDEATHSIG, ocrab_libc_safe__stub_safe_92e1683d8fca, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_81bfb92c9af1(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  intptr_t a1;
  a1 = (intptr_t) 0;
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_GET_TIMERSLACK, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_GET_TIMERSLACK, ocrab_libc_safe__stub_safe_81bfb92c9af1, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_58efae10c24e(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  uint64_t a1;
  a1 = safe_fit(f, Long_val(v[3]), -1, 9223372036854775807);
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_SET_TIMERSLACK, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_SET_TIMERSLACK, ocrab_libc_safe__stub_safe_58efae10c24e, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_3e66046de8d0(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  intptr_t a1;
  a1 = (intptr_t) 0;
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_MCE_KILL_GET, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_MCE_KILL_GET, ocrab_libc_safe__stub_safe_3e66046de8d0, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4264e6274907(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  intptr_t a1;
  a1 = (intptr_t) 1;
  uint64_t a2;
  a2 = Safe_bits_val(v[3]);
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_MCE_KILL, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_MCE_KILL, ocrab_libc_safe__stub_safe_4264e6274907, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_391bc980ebde(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  intptr_t a1;
  a1 = (intptr_t) 0;
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits((uint32_t) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_GET_SECUREBITS, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_GET_SECUREBITS, ocrab_libc_safe__stub_safe_391bc980ebde, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_SET_SECUREBITS, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_SET_SECUREBITS, ocrab_libc_safe__stub_safe_92e1683d8fca, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_GET_MDWE, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_GET_MDWE, ocrab_libc_safe__stub_safe_391bc980ebde, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_SET_MDWE, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_SET_MDWE, ocrab_libc_safe__stub_safe_92e1683d8fca, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_81630e3d8fc4(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  uint64_t a1;
  a1 = Safe_bits_val(v[3]);
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_bool(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_CAPBSET_READ, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_CAPBSET_READ, ocrab_libc_safe__stub_safe_81630e3d8fc4, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_CAPBSET_DROP, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_CAPBSET_DROP, ocrab_libc_safe__stub_safe_92e1683d8fca, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_GET_SECCOMP, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_GET_SECCOMP, ocrab_libc_safe__stub_safe_3e66046de8d0, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_SET_PTRACER, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_SET_PTRACER, ocrab_libc_safe__stub_safe_58efae10c24e, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_57ca29605dbb(value v0, value v1, value v2, value v3, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, v3};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  intptr_t a1;
  a1 = (intptr_t) 0;
  void *a2;
  size_t n2 = 0;
  void *p2 = safe_bigstring(f, v[3], 0, 0, &n2);
  a2 = p2;
  intptr_t a3;
  void *a4;
  a4 = Is_block(v[4]) ? safe_text(f, Field(v[4], 0), NULL) : NULL;
  int32_t result;
  int failed;
  intnat code = 0;
  a3 = safe_length(f, n2, 1, 9223372036854775807);
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_SET_VMA, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_SET_VMA, ocrab_libc_safe__stub_safe_57ca29605dbb, 4)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_fc5aae1ec2e5(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, ...) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  intptr_t a1;
  a1 = (intptr_t) 0;
  intptr_t a2;
  a2 = (intptr_t) 0;
  intptr_t a3;
  a3 = (intptr_t) 0;
  intptr_t a4;
  a4 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2, a3, a4);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_prctl_Prctl_PR_TASK_PERF_EVENTS_DISABLE, OCRAB_PLAIN, ocrab_libc_safe__plain_prctl_Prctl_PR_TASK_PERF_EVENTS_DISABLE, ocrab_libc_safe__stub_safe_fc5aae1ec2e5, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4fe31d2a2999(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  intptr_t a2;
  a2 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_NS_GET_USERNS, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_NS_GET_USERNS, ocrab_libc_safe__stub_safe_4fe31d2a2999, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a6b9f4a9ed17(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  intptr_t a2;
  a2 = (intptr_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits((uint32_t) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_NS_GET_NSTYPE, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_NS_GET_NSTYPE, ocrab_libc_safe__stub_safe_a6b9f4a9ed17, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_NS_GET_OWNER_UID, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_NS_GET_OWNER_UID, ocrab_libc_safe__stub_safe_9850602a0323, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_fb90a9d75ff8(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  void *a1;
  size_t n1 = safe_fit(f, Long_val(v[3]), 0, 2147483647);
  void *p1;
  int32_t a2;
  int32_t result;
  int failed;
  intnat code = 0;
  p1 = safe_zeroed(f, n1, 1);
  a1 = p1;
  a2 = safe_length(f, n1, 1, 2147483647);
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_read_data(f, p1, safe_count(result, 1, n1)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_klogctl_Klog_SYSLOG_ACTION_READ, OCRAB_PLAIN, ocrab_libc_safe__plain_klogctl_Klog_SYSLOG_ACTION_READ, ocrab_libc_safe__stub_safe_fb90a9d75ff8, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_1056c1e372c8(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 3);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  void *a1;
  a1 = (void *) (intptr_t) 0;
  int32_t a2;
  a2 = (int32_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_klogctl_Klog_SYSLOG_ACTION_CLEAR, OCRAB_PLAIN, ocrab_libc_safe__plain_klogctl_Klog_SYSLOG_ACTION_CLEAR, ocrab_libc_safe__stub_safe_1056c1e372c8, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_a5c3f6560ae2(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  void *a1;
  a1 = (void *) (intptr_t) 0;
  int32_t a2;
  a2 = safe_fit(f, Long_val(v[3]), -2147483648, 2147483647);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_klogctl_Klog_SYSLOG_ACTION_CONSOLE_LEVEL, OCRAB_PLAIN, ocrab_libc_safe__plain_klogctl_Klog_SYSLOG_ACTION_CONSOLE_LEVEL, ocrab_libc_safe__stub_safe_a5c3f6560ae2, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_7480e0c2f779(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, void *, int32_t) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Safe_bits_val(v[1]);
  void *a1;
  a1 = (void *) (intptr_t) 0;
  int32_t a2;
  a2 = (int32_t) 0;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  errno = 0;
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1 && errno;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_int(f, (intnat) result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_klogctl_Klog_SYSLOG_ACTION_SIZE_UNREAD, OCRAB_PLAIN, ocrab_libc_safe__plain_klogctl_Klog_SYSLOG_ACTION_SIZE_UNREAD, ocrab_libc_safe__stub_safe_7480e0c2f779, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_419c7ac41d32(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, SAFE_COPIES);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 8);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, read_Winsize(f, p2));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCGWINSZ, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCGWINSZ, ocrab_libc_safe__stub_safe_419c7ac41d32, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_b59950021f90(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  a2 = safe_indirect(f, 8, write_Winsize, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCSWINSZ, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCSWINSZ, ocrab_libc_safe__stub_safe_b59950021f90, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCSCTTY, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCSCTTY, ocrab_libc_safe__stub_safe_fd486e8d3207, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCNOTTY, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCNOTTY, ocrab_libc_safe__stub_safe_fd486e8d3207, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCGPGRP, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCGPGRP, ocrab_libc_safe__stub_safe_9850602a0323, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_72db10b8053a(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  a2 = safe_indirect(f, 4, write_1aa6af86a837, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCSPGRP, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCSPGRP, ocrab_libc_safe__stub_safe_72db10b8053a, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCPKT, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCPKT, ocrab_libc_safe__stub_safe_c1a90f66367f, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_ac6d67706cee(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 4);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, safe_bits((uint32_t) SAFE_AT(int32_t, p2, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCMGET, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCMGET, ocrab_libc_safe__stub_safe_ac6d67706cee, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_09005fc8015d(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  a2 = safe_indirect(f, 4, write_e9a336ac2703, v[3]);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_unit);
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCMSET, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCMSET, ocrab_libc_safe__stub_safe_09005fc8015d, 3)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCGPTN, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCGPTN, ocrab_libc_safe__stub_safe_9850602a0323, 2)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_4c83cba18a1c(value v0, value v1, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 4);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  void *a2;
  SAFE_LOCAL(p2, 4);
  a2 = p2;
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_bool(SAFE_AT(int32_t, p2, 0)));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCGEXCL, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCGEXCL, ocrab_libc_safe__stub_safe_4c83cba18a1c, 2)
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCSPTLCK, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCSPTLCK, ocrab_libc_safe__stub_safe_c1a90f66367f, 3)
OCRAB_SHARED value ocrab_libc_safe__stub_safe_6f72c01c74c7(value v0, value v1, value v2, ocrab_entry entry) {
  value v[] = {Val_unit, v0, v1, v2, Val_unit};
  SAFE_FRAME(entry, 0);
  int32_t (*function)(int32_t, uint64_t, ...) = safe_callee(f);
  safe_root(f, v, 5);
  int32_t a0;
  a0 = Long_val(v[2]);
  uint64_t a1;
  a1 = Safe_bits_val(v[1]);
  int32_t a2;
  a2 = safe_fit(f, Safe_bits_val(v[3]), -2147483648, 4294967295);
  int32_t result;
  int failed;
  intnat code = 0;
  safe_enter(f);
  result = function(a0, a1, (intptr_t) a2);
  safe_leave(f);
  failed = result == (int32_t) -1;
  if (failed) code = errno;
  if (failed) safe_unix_error(f, code);
  return safe_finish(f, Val_long(result));
}
OCRAB_ENTRY(ocrab_libc_safe__import_ioctl_Ioctl_TIOCGPTPEER, OCRAB_PLAIN, ocrab_libc_safe__plain_ioctl_Ioctl_TIOCGPTPEER, ocrab_libc_safe__stub_safe_6f72c01c74c7, 3)
