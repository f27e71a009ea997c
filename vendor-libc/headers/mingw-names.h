/* libc gives these names to the structs with 64-bit sizes and times, and links the functions that take them. */
#undef stat
#define stat _stat64
#define utimbuf __utimbuf64
