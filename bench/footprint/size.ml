let size_of_file path =
  let fd = Libc.Checked.open_ (Libc.Ptr.of_string path) Libc.(o_rdonly lor o_cloexec) [] in
  let st = Libc.Stat.make () in
  Fun.protect ~finally:(fun () -> ignore (Libc.close fd)) @@ fun () ->
  ignore (Libc.Checked.fstat fd st);
  Libc.Stat.st_size st

let () = print_string (Int64.to_string (size_of_file Sys.argv.(1)))
