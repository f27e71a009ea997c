(* Builds a library's stubs, so that a program has only those that it calls. Its steps write:

   - configure: linker.bin, for the next step, and link_flags.sexp, the C libraries of a program;
   - compile: libLIBRARY_stubs.a and dllLIBRARY_stubs.so; link_options.sexp, with which programs
     find those libraries and drop unused sections; plugin_flags.sexp; and imports.txt, how each symbol is reached;
   - declare: LIBRARY__export.ml, which declares every primitive. It needs no C library.

   OCaml has the linker export every symbol of a program, and what is exported is never dropped.
   So the stubs need a symbol, [visibility], that two members of the archive define. The first
   hides all primitives, which an ELF linker does if any object says so. The second is linked
   instead if the program needs [export]. Only LIBRARY__export does, which nothing uses. So a
   program that is linked with -linkall keeps every primitive, for its plugins or its toplevel. *)

open Files

let prefix library = "ocrab_" ^ library ^ "__"
let export library = prefix library ^ "export"

(* dune reads "%{" as the start of a variable, and a decimal escape as text. *)
let sexp words =
  let quote word = String.concat "\\037" (String.split_on_char '%' (Printf.sprintf "%S" word)) in
  "(" ^ String.concat " " (List.map quote words) ^ ")\n"

(* OCaml hands these to a shell as they are. *)
let ccopts = List.concat_map (fun option -> [ "-ccopt"; Filename.quote option ])

let configure linking compiler flags ocaml_libraries =
  (* LTO would lose the names of sections, and what only assembly refers to. *)
  let flags = List.filter (fun flag -> not (String.starts_with ~prefix:"-flto" flag)) flags in
  let linker = Linker.configure { compiler; flags; ocaml_libraries } (settings linking) in
  let whole word = if String.contains word ' ' then stop "OCaml cannot link %S, as it has a space." word in
  List.iter whole linker.libraries;
  write "linker.bin" (Marshal.to_string linker []);
  write "link_flags.sexp" (sexp (Linker.for_ocaml linker linker.libraries))

let declare library lines =
  let declare = Printf.sprintf "external primitive : unit -> unit = %S\n" in
  write (library ^ "__export.ml")
    (String.concat "" ("[@@@warning \"-a\"]\n" :: List.rev_map declare (export library :: Stubs.primitives lines)))

(* The objects of both libraries, and those that only the archive has. *)
let objects (linker : Linker.t) library lines way_of ~includes ~left_to_program =
  let visibility = prefix library ^ "visibility" in
  let directives directive symbols =
    if linker.format <> Elf then ""
    else String.concat "" (List.rev_map (Printf.sprintf "__asm__(\"%s %s\");\n" directive) symbols)
  in
  (* An import without entries is one that stubs name themselves, so it stays with them. *)
  let entered = Seq.filter_map (function _, Stubs.Entries { id; _ } -> Some (id, ()) | _ -> None) (List.to_seq lines) in
  let has_entries = Hashtbl.mem (Hashtbl.of_seq entered) in
  (* The import whose own object the line belongs in. *)
  let owner = function
    | _, Stubs.(Import { symbol = { id; _ }; _ } | Entries { id; _ }) when way_of id = Probe.Apart && has_entries id -> Some id
    | _ -> None
  in
  let apart, together = List.partition (fun line -> owner line <> None) lines in
  (* The raw layer's stubs only convert arguments, so more optimisation gives the same code. It makes
     the safe layer's faster, but for hundreds of them it takes seconds. *)
  let is_small_safe_layer = List.mem_assoc {|#include "ocrab_safe.h"|} lines && List.compare_length_with lines 5000 < 0 in
  let compile =
    Toolchain.compile linker.cc
      ([ (if is_small_safe_layer then "-O2" else "-Og"); "-g0"; "-foptimize-sibling-calls"; "-fno-stack-protector"; "-DOCRAB_PROJECT" ]
      @ (if linker.drops_unused then [ "-ffunction-sections"; "-fdata-sections" ] else [])
      @ List.concat_map (fun folder -> [ "-I"; folder ]) includes)
  in
  let own index id =
    compile (Printf.sprintf "apart%d" index)
      ("typedef __INTPTR_TYPE__ value;\n#include \"ocrab_import.h\"\n"
      ^ Stubs.source way_of (List.filter (fun line -> owner line = Some id) apart))
  in
  (* dune links programs again when this archive changes, so it must change with the C libraries. *)
  let inputs = List.map snd linker.settings in
  let exporting =
    Printf.sprintf "char %s;\nvoid *%s(void *unit) { return unit; }\nchar %sinputs_%s;\n" visibility (export library)
      (prefix library) (Digest.to_hex (Digest.string (String.concat "\n" inputs)))
  in
  let hiding = Printf.sprintf "__attribute__((weak)) char %s;\n" visibility ^ directives ".hidden" (Stubs.primitives together) in
  let wanting symbols =
    let want { Probe.label; _ } = Printf.sprintf "__asm__(\".globl \" %s);\n" label in
    compile "want" (Printf.sprintf "#define OCRAB_PREFIX\nchar %swanted;\n" (prefix library) ^ String.concat "" (List.map want symbols))
  in
  ( compile "export" exporting
    :: compile "finder" (Stubs.finder (prefix library ^ "find_import") way_of lines)
    :: compile "stubs" (Stubs.source way_of together ^ directives ".globl" [ visibility ])
    :: List.mapi own (List.sort_uniq compare (List.filter_map owner apart)),
    compile "hide" hiding :: (if left_to_program = [] then [] else [ wanting left_to_program ]) )

(* That of the toolchain, which in a cross build is not the one on the PATH. *)
let ocamlmklib ocamlc = Filename.concat (Filename.dirname ocamlc) "ocamlmklib"

let configured () : Linker.t = Marshal.from_string (read "../src/linker.bin") 0

let empty_dll name ocamlc ext_dll =
  let nothing = Toolchain.compile (configured ()).cc [] "nothing" (Printf.sprintf "char ocrab_%s;\n" name) in
  let file = "dll" ^ name ^ ext_dll in
  write file (if fst (run (ocamlmklib ocamlc) [ "-oc"; scratch name; nothing ]) then read (scratch file) else "")

(* Gives the options with which it links, or the linker's messages. Only the raw layer's DLL has the static
   libraries, or each layer would have its own copy of their variables. *)
let dll (linker : Linker.t) ~is_raw ocamlmklib name objects =
  let libraries = if is_raw then linker.libraries else linker.shared_libraries in
  let system = if linker.format = Windows then linker.cc.ocaml_libraries else [] in
  let words = Linker.for_ocaml linker (("-L../src" :: linker.search) @ libraries @ system) in
  let links extra =
    let options = List.concat_map (fun word -> [ "-ldopt"; Filename.quote word ]) (extra @ words) in
    match run ocamlmklib ([ "-oc"; scratch name ] @ objects @ options) with
    | true, _ -> Ok extra
    | false, messages -> Error messages
  in
  match links [] with
  (* An archive that was compiled for programs assumes that nothing replaces its symbols. *)
  | Error _ when linker.format = Elf -> links [ "-Wl,-Bsymbolic" ]
  | outcome -> outcome

let compile ~is_raw library stubs header ocamlc ocaml_where ext_dll has_dlls =
  let linker = configured () in
  let lines = Stubs.read stubs in
  let imports = Stubs.imports lines in
  let symbols = List.map fst imports in
  let ways = Hashtbl.of_seq (List.to_seq (Probe.ways ~is_required:is_raw linker symbols)) in
  let way_of id = Option.value (Hashtbl.find_opt ways id) ~default:Probe.Direct in
  (* A program's own archives come first in its link, where an ELF linker takes only what is wanted by then. *)
  let left_to_program = List.filter (fun { Probe.id; _ } -> linker.format = Elf && way_of id = Program) symbols in
  let includes = [ ocaml_where; Filename.dirname header; Filename.dirname stubs ] in
  let objects, static_only = objects linker library lines way_of ~includes ~left_to_program in
  let ocamlmklib = ocamlmklib ocamlc in
  let name = library ^ "_stubs" in
  must_run ocamlmklib ([ "-custom"; "-oc"; name ] @ static_only @ objects);
  let file = "dll" ^ name ^ ext_dll in
  let linked = if has_dlls then dll linker ~is_raw ocamlmklib name objects else Error "" in
  write file (if Result.is_ok linked then read (scratch file) else "");
  (match linked with
  | Error messages when has_dlls && is_raw ->
      Printf.eprintf
        "Only native programs and (modes byte_complete) can use this library, as it makes no shared object.\n\
         The usual cause is an archive that was compiled without -fPIC.\n%s%!" messages
  | _ -> ());
  (* dune always makes a plugin of the library, which must link even if it cannot be loaded. *)
  write "plugin_flags.sexp" (sexp (match linked with Ok options -> ccopts options | Error _ -> [ "-noautolink" ]));
  let options =
    (if linker.drops_unused then Linker.dropping linker.format (prefix library) else [])
    @ (if is_raw then Linker.for_ocaml linker linker.search else [])
    @ if left_to_program = [] then [] else [ "-Wl,-u," ^ prefix library ^ "wanted"; "-l" ^ name ]
  in
  write "link_options.sexp" (sexp (ccopts options));
  let describe ({ Probe.id; _ }, name) =
    Printf.sprintf "%s %s\n" name
      (match way_of id with Lookup -> "lookup" | Weak -> "weak" | Apart -> "apart" | Program -> "program" | Direct -> "direct")
  in
  write "imports.txt" (String.concat "" (List.map describe imports))

let () =
  let add word = function group :: groups when word <> "--" -> (word :: group) :: groups | groups -> [] :: groups in
  match List.fold_right add (List.tl (Array.to_list Sys.argv)) [ [] ] with
  | [ "configure" :: linking :: compiler :: flags; ocaml_libraries ] -> configure linking compiler flags ocaml_libraries
  | [ [ "compile"; layer; library; stubs; header; ocamlc; ocaml_where; ext_dll; has_dlls ] ] ->
      compile ~is_raw:(layer = "raw") library stubs header ocamlc ocaml_where ext_dll (bool_of_string has_dlls)
  | [ [ "empty-dll"; name; ocamlc; ext_dll ] ] -> empty_dll name ocamlc ext_dll
  | [ [ "declare"; library; stubs ] ] -> declare library (Stubs.read stubs)
  | _ -> stop "build_stubs takes the arguments that src/dune gives it"
