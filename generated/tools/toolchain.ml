(* The C compiler, as OCaml runs it. *)

open Files

type t = { compiler : string; flags : string list; ocaml_libraries : string list }

(* Gives the path of the object. *)
let compile { compiler; flags; _ } options name text =
  let source = scratch (name ^ ".c") and obj = scratch (name ^ ".o") in
  write source text;
  must_run compiler (flags @ options @ [ "-c"; source; "-o"; obj ]);
  obj

(* Whether the preprocessor finds the condition true. *)
let holds { compiler; flags; _ } condition =
  let source = scratch "condition.c" in
  write source (Printf.sprintf "#include <limits.h>\n#if !(%s)\n#error\n#endif\n" condition);
  fst (run compiler (flags @ [ "-E"; source ]))

type outcome = { messages : string; executable : string option }

(* Nothing that is linked here is run. *)
let link { compiler; flags; ocaml_libraries } options text =
  let source = scratch "probe.c" and executable = scratch "probe.exe" in
  write source text;
  let ours = [ "-w"; "-g0"; "-O0"; "-fdata-sections"; source; "-o"; executable ] in
  let linked, messages = run compiler (flags @ ours @ options @ ocaml_libraries) in
  { messages; executable = (if linked then Some (read executable) else None) }
