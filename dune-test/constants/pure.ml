open Libc_constants

let () = Printf.printf "%d %d %d %Ld %Lu\n" pollin pollhup dt_dir b9600 rlim_infinity
