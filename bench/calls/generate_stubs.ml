let () =
  let errno = Cstubs.return_errno and prefix = "bench" and out = Format.std_formatter in
  if Sys.argv.(1) = "ml" then Cstubs.write_ml ~errno out ~prefix (module Bindings.Functions)
  else begin
    List.iter (Format.printf "#include <%s.h>\n") [ "sys/stat"; "time"; "unistd" ];
    Cstubs.write_c ~errno out ~prefix (module Bindings.Functions)
  end
