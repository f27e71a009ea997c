(* Bytecode cannot ask whether Printexc is linked, as Call does in a native program. *)

let () = Printexc.register_printer Call.show_exception
