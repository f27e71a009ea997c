(* Builds a library's stubs, so that a program has only those that it calls. It writes:

   - libLIBRARY_stubs.a and dllLIBRARY_stubs.so;
   - link_options.sexp, the linker's options with which programs drop unused sections;
   - link_flags.sexp, the C libraries that they need;
   - LIBRARY__export.ml, which declares every primitive;
   - imports.txt, which says how each symbol is reached.

   OCaml has the linker export every symbol of a program, and what is exported is never dropped.
   So the stubs need a symbol, [visibility], that two members of the archive define. The first
   hides all primitives, which an ELF linker does if any object says so. The second is linked
   instead if the program needs [export]. Only LIBRARY__export does, which nothing uses. So a
   program that is linked with -linkall keeps every primitive, for its plugins or its toplevel. *)

open Toolchain

let library, stubs, header, ocamlc, ocaml_where, ext_dll, has_dlls =
  match operands with
  | [ library; stubs; header; ocamlc; ocaml_where; ext_dll; has_dlls ] ->
      (library, stubs, header, ocamlc, ocaml_where, ext_dll, bool_of_string has_dlls)
  | _ -> usage ()

let prefix = "ocrab_" ^ library ^ "__"
let export = prefix ^ "export"
let visibility = prefix ^ "visibility"

(* The lines of the stubs. ocrab_import.h defines the macros, each of which is given one line. *)
type line =
  | Import of { symbol : Probe.symbol; start : string list; name : string }
  | Entries of { id : string; primitives : string list }
  | Primitive of string
  | Other

let parse text =
  match String.split_on_char '(' text with
  | head :: _ :: _ when String.starts_with ~prefix:"value " head ->
      Primitive (String.sub head 6 (String.length head - 6))
  | macro :: arguments :: _ when String.starts_with ~prefix:"OCRAB_" macro -> (
      let arguments = List.hd (String.split_on_char ')' arguments) in
      let unquote literal = String.sub literal 1 (String.length literal - 2) in
      match (macro, List.map String.trim (String.split_on_char ',' arguments)) with
      | ("OCRAB_ENTRY" | "OCRAB_LONG_ENTRY" | "OCRAB_BYTECODE_ENTRY"), id :: _ :: primitive :: _ ->
          Entries { id; primitives = [ primitive ] }
      | "OCRAB_FORMS", _ :: id :: plain :: checked :: with_errno :: _ ->
          Entries { id; primitives = [ plain; checked; with_errno ] }
      | _, id :: kind :: shown :: flags :: name :: rest -> (
          let import label version = Import { symbol = { id; label; version }; start = [ id; kind; shown; flags; name ]; name } in
          match (macro, rest) with
          | "OCRAB_IMPORT", [] -> import ("OCRAB_PREFIX " ^ name) None
          | "OCRAB_IMPORT_LABEL", [ label ] -> import label None
          | "OCRAB_IMPORT_VERSION", [ version ] -> import name (Some (unquote name, unquote version))
          | _ -> Other)
      | _ -> Other)
  | _ -> Other

let lines = List.rev (List.rev_map (fun text -> (text, parse text)) (String.split_on_char '\n' (read stubs)))
let imports = List.filter_map (function _, Import { symbol; name; _ } -> Some (symbol, name) | _ -> None) lines

let format, link_options =
  Probe.linker_options @@ function
  | Elf -> [ "-Wl,--gc-sections" ]
  | Mach_o -> [ "-Wl,-dead_strip,-export_dynamic,-unexported_symbol,_" ^ prefix ^ "*" ]
  | Other -> []

let way_of = Hashtbl.find_opt (Hashtbl.of_seq (List.to_seq (Probe.ways format (List.map fst imports))))

let rewritten (text, line) =
  match line with
  | Import { symbol = { id; label; version }; start; _ } ->
      let macro, last =
        match (way_of id, version) with
        | Some Lookup, Some (_, version) -> ("LOOKUP", Printf.sprintf "%S" version)
        | Some Lookup, None -> ("LOOKUP", "0")
        | Some Weak, _ -> ("WEAK", label)
        | _ -> ("LABEL", label)
      in
      Printf.sprintf "OCRAB_IMPORT_%s(%s, %s)\n" macro (String.concat ", " start) last
  | _ -> text ^ "\n"

let source_of lines = String.concat "" (List.rev (List.rev_map rewritten lines))

(* An import without entries is one that stubs name themselves, so it stays with them. *)
let has_entries =
  Hashtbl.mem (Hashtbl.of_seq (Seq.filter_map (function _, Entries { id; _ } -> Some (id, ()) | _ -> None) (List.to_seq lines)))

(* The import whose own object the line belongs in. *)
let owner = function
  | _, (Import { symbol = { id; _ }; _ } | Entries { id; _ }) when way_of id = Some Apart && has_entries id -> Some id
  | _ -> None

let apart, together = List.partition (fun line -> owner line <> None) lines

let primitives =
  List.concat_map (function _, Entries { primitives; _ } -> primitives | _, Primitive name -> [ name ] | _ -> [])

let directives directive symbols =
  if format <> Elf then ""
  else String.concat "" (List.rev_map (Printf.sprintf "__asm__(\"%s %s\");\n" directive) symbols)

(* The stubs only convert arguments. More optimisation gives the same code, and takes longer. *)
let compile =
  let sections = if link_options = [] then [] else [ "-ffunction-sections"; "-fdata-sections" ] in
  compile
    ([ "-Og"; "-g0"; "-foptimize-sibling-calls"; "-fno-stack-protector"; "-DOCRAB_PROJECT" ]
    @ sections
    @ [ "-I"; ocaml_where; "-I"; Filename.dirname header; "-I"; Filename.dirname stubs ])

let objects =
  let exporting = Printf.sprintf "char %s;\nvoid *%s(void *unit) { return unit; }\n" visibility export in
  let own index id =
    let lines = List.filter (fun line -> owner line = Some id) apart in
    compile (Printf.sprintf "apart%d" index)
      ("typedef __INTPTR_TYPE__ value;\n#include \"ocrab_import.h\"\n" ^ source_of lines)
  in
  compile "export" exporting
  :: compile "stubs" (source_of together ^ directives ".globl" [ visibility ])
  :: List.mapi own (List.sort_uniq compare (List.filter_map owner apart))

let () =
  (* That of the toolchain, which in a cross build is not the one on the PATH. *)
  let ocamlmklib = Filename.concat (Filename.dirname ocamlc) "ocamlmklib" in
  let name = library ^ "_stubs" in
  let hiding = Printf.sprintf "__attribute__((weak)) char %s;\n" visibility ^ directives ".hidden" (primitives together) in
  must_run ocamlmklib ([ "-custom"; "-oc"; name ] @ (compile "hide" hiding :: objects));
  let dll = "dll" ^ name ^ ext_dll in
  if has_dlls then must_run ocamlmklib ([ "-failsafe"; "-oc"; scratch name ] @ objects @ libraries);
  write dll (if Sys.file_exists (scratch dll) then read (scratch dll) else "");
  let sexp words = "(" ^ String.concat " " (List.map (Printf.sprintf "%S") words) ^ ")\n" in
  write "link_options.sexp" (sexp (List.concat_map (fun option -> [ "-ccopt"; option ]) link_options));
  write "link_flags.sexp" (sexp libraries);
  let declare = Printf.sprintf "external primitive : unit -> unit = %S\n" in
  write (library ^ "__export.ml")
    (String.concat "" ("[@@@warning \"-a\"]\n" :: List.rev_map declare (export :: primitives lines)));
  let describe ({ Probe.id; _ }, name) =
    let way = match way_of id with Some Lookup -> "lookup" | Some Weak -> "weak" | Some Apart -> "apart" | _ -> "direct" in
    Printf.sprintf "%s %s\n" name way
  in
  write "imports.txt" (String.concat "" (List.map describe imports))
