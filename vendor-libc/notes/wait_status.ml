type view =
  | Exited of int
  | Signaled of { signal : Signal.t; core_dumped : bool }
  | Stopped of Signal.t
  | Continued

let to_int status = Int32.to_int (String.get_int32_ne (to_bytes status) 0)

let of_int number =
  if Int32.to_int (Int32.of_int number) <> number then invalid_arg "Wait_status.of_int";
  let bytes = Bytes.create 4 in
  Bytes.set_int32_ne bytes 0 (Int32.of_int number);
  of_bytes (Bytes.to_string bytes)

let view status =
  let status = Libc.C_int.of_int (to_int status) in
  let field get = Libc.C_int.to_int (get status) in
  if Libc.wifcontinued status then Continued
  else if Libc.wifexited status then Exited (field Libc.wexitstatus)
  else if Libc.wifstopped status then Stopped (Signal.of_int (field Libc.wstopsig))
  else Signaled { signal = Signal.of_int (field Libc.wtermsig); core_dumped = Libc.wcoredump status }

let pp_view formatter = function
  | Exited code -> Format.fprintf formatter "exited with %d" code
  | Signaled { signal; core_dumped } ->
      Format.fprintf formatter "killed by %a%s" Signal.pp signal (if core_dumped then ", core dumped" else "")
  | Stopped signal -> Format.fprintf formatter "stopped by %a" Signal.pp signal
  | Continued -> Format.pp_print_string formatter "continued"

let pp formatter status = pp_view formatter (view status)
