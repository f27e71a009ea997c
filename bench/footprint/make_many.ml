let () =
  for _ = 1 to int_of_string Sys.argv.(1) do
    ignore (Sys.opaque_identity (Libc.Stat.make ()))
  done
