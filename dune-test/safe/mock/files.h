/* Files and mounts. */

#include <sys/ioctl.h>

/* Older headers lack these. They are the same on the platforms that the tests run on. */
#ifndef SYS_open_tree
#define SYS_open_tree 428
#define SYS_move_mount 429
#define SYS_fsopen 430
#define SYS_fsconfig 431
#define SYS_fsmount 432
#define SYS_fspick 433
#endif
#ifndef SYS_mount_setattr
#define SYS_mount_setattr 442
#endif
#ifndef FICLONE
#define FICLONE _IOW(0x94, 9, int)
#define FICLONERANGE _IOW(0x94, 13, uint64_t[4])
#endif
#ifndef BLKPBSZGET
#define BLKSSZGET _IO(0x12, 104)
#define BLKIOMIN _IO(0x12, 120)
#define BLKIOOPT _IO(0x12, 121)
#define BLKPBSZGET _IO(0x12, 123)
#endif

#define INT(index) ((int) argument[index])
#define TEXT(index) or_null((const char *) argument[index])
#define FIELD(index, field) (((const unsigned long long *) argument[index])[field])

static long new_descriptor(int status) { return status ? status : 77; }

static long block_size(const long *argument, int status) {
  *(int *) argument[0] = 4096;
  return status;
}

MOCK(void, sync, void) { RECORD("%s", ""); }
MOCK(int, syncfs, int fd) { return RECORD("%d", fd); }
MOCK(int, chroot, const char *path) { return RECORD("%s", path); }
MOCK(int, umount, const char *target) { return RECORD("%s", target); }
MOCK(int, umount2, const char *target, int flags) { return RECORD("%s, %#x", target, flags); }

MOCK(int, mount, const char *source, const char *target, const char *type, unsigned long flags, const char *options) {
  return RECORD("%s, %s, %s, %#lx, %s", or_null(source), target, or_null(type), flags, or_null(options));
}

MOCK_REQUEST(syscall, SYS_pivot_root) { return RECORD("%s, %s", TEXT(0), TEXT(1)); }
MOCK_REQUEST(syscall, SYS_fsopen) { return new_descriptor(RECORD("%s, %#x", TEXT(0), INT(1))); }
MOCK_REQUEST(syscall, SYS_fspick) { return new_descriptor(RECORD("%d, %s, %#x", INT(0), TEXT(1), INT(2))); }
MOCK_REQUEST(syscall, SYS_fsmount) { return new_descriptor(RECORD("%d, %#x, %#x", INT(0), INT(1), INT(2))); }
MOCK_REQUEST(syscall, SYS_open_tree) { return new_descriptor(RECORD("%d, %s, %#x", INT(0), TEXT(1), INT(2))); }
MOCK_REQUEST(syscall, SYS_move_mount) { return RECORD("%d, %s, %d, %s, %#x", INT(0), TEXT(1), INT(2), TEXT(3), INT(4)); }

/* Only the value of FSCONFIG_SET_BINARY, which is 2, has a length. */
MOCK_REQUEST(syscall, SYS_fsconfig) {
  return RECORD("%d, %d, %s, %.*s, %d", INT(0), INT(1), TEXT(2), INT(1) == 2 ? INT(4) : -1, TEXT(3), INT(4));
}

MOCK_REQUEST(syscall, SYS_mount_setattr) {
  return RECORD("%d, %s, %#x, {%#llx, %#llx, %#llx, %lld}, %ld", INT(0), TEXT(1), INT(2), FIELD(3, 0), FIELD(3, 1), FIELD(3, 2),
                (long long) FIELD(3, 3), argument[4]);
}

MOCK_REQUEST(ioctl, FICLONE) { return RECORD("%d", INT(0)); }
MOCK_REQUEST(ioctl, FICLONERANGE) { return RECORD("%llu, %llu, %llu, %llu", FIELD(0, 0), FIELD(0, 1), FIELD(0, 2), FIELD(0, 3)); }
MOCK_REQUEST(ioctl, BLKSSZGET) { return block_size(argument, RECORD("%s", "")); }
MOCK_REQUEST(ioctl, BLKPBSZGET) { return block_size(argument, RECORD("%s", "")); }
MOCK_REQUEST(ioctl, BLKIOMIN) { return block_size(argument, RECORD("%s", "")); }
MOCK_REQUEST(ioctl, BLKIOOPT) { return block_size(argument, RECORD("%s", "")); }

#undef INT
#undef TEXT
#undef FIELD
