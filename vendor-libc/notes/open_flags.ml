let with_large_files (flags : O.t) = flags
