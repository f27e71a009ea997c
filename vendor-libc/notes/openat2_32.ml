let openat2 dirfd path flags mode resolve = openat2 dirfd path (with_large_files flags) mode resolve
