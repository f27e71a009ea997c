(* The command line of build_stubs, and the C compiler that it names. *)

let usage () =
  failwith
    "usage: build_stubs LIBRARY STUBS.c OCRAB.h OCAMLC OCAML_WHERE EXT_DLL HAS_DLLS -- CC CFLAGS... -- \
     LIBRARIES... -- OCAML_LIBRARIES..."

let groups =
  let add word = function
    | group :: groups when word <> "--" -> (word :: group) :: groups
    | groups -> [] :: groups
  in
  List.fold_right add (List.tl (Array.to_list Sys.argv)) [ [] ]

let operands, compiler, flags, named_libraries, ocaml_libraries =
  match groups with
  | [ operands; compiler :: flags; libraries; ocaml_libraries ] ->
      (* LTO would lose the names of sections, and what only assembly refers to. *)
      let flags = List.filter (fun flag -> not (String.starts_with ~prefix:"-flto" flag)) flags in
      (operands, compiler, flags, libraries, ocaml_libraries)
  | _ -> usage ()

let read path =
  let channel = open_in_bin path in
  Fun.protect ~finally:(fun () -> close_in channel) @@ fun () ->
  really_input_string channel (in_channel_length channel)

let write path text =
  let channel = open_out_bin path in
  Fun.protect ~finally:(fun () -> close_out channel) @@ fun () -> output_string channel text

(* The path of a file that lasts until the program ends. It is relative, because ocamlmklib would
   split one with a space. *)
let scratch =
  let folder = Filename.temp_file ~temp_dir:Filename.current_dir_name "ocrab" "" in
  Sys.remove folder;
  Sys.mkdir folder 0o700;
  at_exit (fun () ->
      Array.iter (fun name -> Sys.remove (Filename.concat folder name)) (Sys.readdir folder);
      Sys.rmdir folder);
  Filename.concat folder

(* Whether the command succeeded, and what it printed. *)
let run program arguments =
  let log = scratch "log" in
  let status = Sys.command (Filename.quote_command program arguments ~stdout:log ~stderr:log) in
  (status = 0, read log)

let must_run program arguments =
  let succeeded, messages = run program arguments in
  if not succeeded then (
    Printf.eprintf "%s failed:\n%s" program messages;
    exit 1)

(* Gives the path of the object. *)
let compile options name text =
  let source = scratch (name ^ ".c") and obj = scratch (name ^ ".o") in
  write source text;
  must_run compiler (flags @ options @ [ "-c"; source; "-o"; obj ]);
  obj

(* Before 2.34, glibc keeps parts of itself in other libraries, which Rust links into every program. *)
let libraries =
  let source = scratch "glibc.c" in
  write source "#include <limits.h>\n#if __GLIBC__ != 2 || __GLIBC_MINOR__ >= 34\n#error\n#endif\n";
  let is_old_glibc, _ = run compiler (flags @ [ "-E"; source ]) in
  named_libraries @ if is_old_glibc then [ "-lutil"; "-lrt"; "-lpthread"; "-ldl" ] else []

type outcome = { messages : string; executable : string option }

(* Nothing that is linked here is run. *)
let link options text =
  let source = scratch "probe.c" and executable = scratch "probe.exe" in
  write source text;
  let ours = [ "-w"; "-g0"; "-O0"; "-fdata-sections"; source; "-o"; executable ] in
  let linked, messages = run compiler (flags @ options @ ours @ libraries @ ocaml_libraries) in
  { messages; executable = (if linked then Some (read executable) else None) }
