let openat2 dirfd path flags mode resolve = openat2_as_given dirfd path (with_large_files flags) mode resolve
