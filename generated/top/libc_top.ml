(* Installs each printer of Libc.Pp in the toplevel. *)

let parse name = Parse.longident (Lexing.from_string name)
let install name = Topdirs.dir_install_printer Format.err_formatter (parse ("Libc.Pp." ^ name))

(* The toplevel tries the latest printer first, and [pointer] would do for any struct. *)
let () =
  let add name _ _ names = if name = "pointer" then name :: names else names @ [ name ] in
  List.iter install (Env.fold_values add (Some (parse "Libc.Pp")) !Toploop.toplevel_env [])
