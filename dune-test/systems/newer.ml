(* macOS has had mkfifoat since version 13. *)

let () =
  match Libc.(mkfifoat at_fdcwd (Ptr.of_string "fifo") 0o600) with
  | _ -> print_endline "called"
  | exception Libc.Unavailable _ -> print_endline "unavailable"
