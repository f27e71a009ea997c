let size_of_file path =
  let fd = Unix.openfile path [ O_RDONLY; O_CLOEXEC ] 0 in
  Fun.protect ~finally:(fun () -> Unix.close fd) @@ fun () -> (Unix.LargeFile.fstat fd).st_size

let () = print_string (Int64.to_string (size_of_file Sys.argv.(1)))
