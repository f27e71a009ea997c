let size_of_file path =
  let fd = Libc.Checked.open_ (Libc.Ptr.of_string path) Libc.(C_int.(o_rdonly lor o_cloexec)) [] in
  let st = Libc.Stat.make () in
  Fun.protect ~finally:(fun () -> ignore (Libc.close fd)) @@ fun () ->
  ignore (Libc.Checked.fstat fd st);
  Libc.Stat.st_size st

let () = Printf.printf "%Ld\n" (size_of_file Sys.argv.(1))
