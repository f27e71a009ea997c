(* Installs each printer of {{module}}.{{printers}} in the toplevel. *)

let parse name = Parse.longident (Lexing.from_string name)
let install name = Topdirs.dir_install_printer Format.err_formatter (parse ("{{module}}.{{printers}}." ^ name))

(* The toplevel tries the latest printer first, and [pointer] would do for any struct. *)
let () =
  let add name _ _ names = if name = "pointer" then name :: names else names @ [ name ] in
  List.iter install (Env.fold_values add (Some (parse "{{module}}.{{printers}}")) !Toploop.toplevel_env [])
