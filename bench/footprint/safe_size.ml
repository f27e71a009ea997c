open Libc_safe

let size_of_file path =
  let fd = open_ path O.(rdonly + cloexec) 0 in
  Fun.protect ~finally:(fun () -> close fd) @@ fun () -> (fstat fd).st_size

let () = print_string (Int64.to_string (size_of_file Sys.argv.(1)))
