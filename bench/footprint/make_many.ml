let () =
  let fd = Libc.Checked.open_ (Libc.Ptr.of_string "/") Libc.o_rdonly [] in
  for _ = 1 to int_of_string Sys.argv.(1) do
    ignore (Sys.opaque_identity (Libc.Stat.make ()))
  done;
  ignore (Libc.Checked.fstat fd (Libc.Stat.make ()));
  ignore (Libc.close fd)
