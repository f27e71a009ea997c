(* Through a directive, since the toplevel hides the rest of the compiler from what it loads. *)
let printer name =
  let directive = !Toploop.parse_toplevel_phrase (Lexing.from_string ("#install_printer " ^ name ^ ";;")) in
  ignore (Toploop.execute_phrase false Format.err_formatter directive)
