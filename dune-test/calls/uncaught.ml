(* An uncaught error, in a native program that does not link Printexc. *)

open Libc

let () =
  at_exit (fun () -> print_string "at exit\n");
  if Array.length Sys.argv > 1 then failwith Sys.argv.(1);
  ignore (Checked.open_ (Ptr.of_string "/no/such/file") o_rdonly [])
