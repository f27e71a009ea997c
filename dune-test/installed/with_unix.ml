let () = assert (Libc_unix.to_file_descr Libc.stdout_fileno = Unix.stdout)
