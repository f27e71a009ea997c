(* Finds out how each symbol can be reached, by linking C programs that refer to them. The stubs
   mention every symbol, so one that is missing would break all programs, and one that the linker
   warns about would have it warn for all. *)

open Files

type symbol = {
  id : string;
  (* A C expression, as the stubs spell it. *)
  label : string;
  (* The bare name, and the version that is wanted. *)
  version : (string * string) option;
}

type way =
  | Direct
  (* A static link warns if it is mentioned, so only the programs that use it may do so. *)
  | Apart
  | Weak
  | Lookup
  (* Each program links it in. *)
  | Program

let marker = "ocrab_probe_"

(* Each reference has a section and a name of its own, one of which every linker quotes. *)
let program symbols =
  let refer index { label; _ } =
    Printf.sprintf "extern char symbol_%d[] __asm__(%s);\nvoid *%s%d = symbol_%d;\n" index label marker index index
  in
  let use index _ = Printf.sprintf "&%s%d, " marker index in
  String.concat ""
    ([ "#define TEXT_(x) #x\n#define TEXT(x) TEXT_(x)\n#define OCRAB_PREFIX TEXT(__USER_LABEL_PREFIX__)\n" ]
    @ List.mapi refer symbols
    (* So that no linker drops them as unused. *)
    @ ("void *all[] = {" :: List.mapi use symbols)
    @ [ "0};\nint main(int count, char **words) { return !all[count]; }\n" ])

let link linker options symbols = Linker.link ~options linker (program symbols)

(* The symbols that the messages name, and the others. *)
let blame symbols messages =
  let named = Hashtbl.create 64 in
  let note at =
    let start = at + String.length marker in
    let rest = String.sub messages start (min 9 (String.length messages - start)) in
    Scanf.sscanf rest "%[0-9]" (fun digits -> Hashtbl.replace named digits ())
  in
  List.iter note (occurrences marker messages);
  let pick wanted = List.filteri (fun index _ -> Hashtbl.mem named (string_of_int index) = wanted) in
  (pick true symbols, pick false symbols)

type sorted = { missing : symbol list; warned : symbol list; quiet : symbol list; executable : string }

let nothing = { missing = []; warned = []; quiet = []; executable = "" }

(* Some linkers stop after a few errors, and some name no reference. *)
let rec sort ~on_no_name link symbols =
  let { Toolchain.messages; executable } = link symbols in
  match (executable, blame symbols messages) with
  | Some executable, (warned, quiet) -> { missing = []; warned; quiet; executable }
  | None, ([], _) -> on_no_name messages symbols
  | None, (blamed, others) ->
      let sorted = sort ~on_no_name link others in
      { sorted with missing = blamed @ sorted.missing }

let rec by_halves link _ = function
  | ([] | [ _ ]) as missing -> { nothing with missing }
  | symbols ->
      let half parity = sort ~on_no_name:(by_halves link) link (List.filteri (fun index _ -> index mod 2 = parity) symbols) in
      let a = half 0 and b = half 1 in
      { nothing with missing = a.missing @ b.missing; warned = a.warned @ b.warned; quiet = a.quiet @ b.quiet }

let dynamic linker =
  let link = link linker [] in
  let names_references () =
    let absent = [ { id = ""; label = "\"ocrab_absent\""; version = None } ] in
    fst (blame absent (link absent).messages) <> []
  in
  sort link ~on_no_name:(fun messages symbols ->
      if occurrences "ndefined" messages <> [] && names_references () then
        stop "The C library needs another, which the binding does not name:\n%s\n%s" messages Linker.advice;
      by_halves link messages symbols)

(* A static link knows no versions, so the plain name is used wherever it means the same. GNU ld
   writes the version that it chose beside the name. Any linker writes it into a shared object
   that needs nothing else. *)
let has_default_version linker executable symbol =
  let has text name = occurrences ("\000" ^ name ^ "\000") text <> [] in
  match symbol.version with
  | None -> true
  | Some (name, version) when has executable (name ^ "@" ^ version) || has executable (name ^ "@@" ^ version) -> true
  | Some (_, version) -> (
      match link { linker with libraries = linker.Linker.shared_libraries } [ "-shared"; "-fPIC"; "-nostartfiles"; "-fno-stack-protector" ] [ symbol ] with
      | { executable = Some shared; _ } -> has shared version
      | _ -> false)

(* The options that may name a library of about this name, each with its flags. *)
let guesses name =
  let lines arguments =
    match run (pkg_config ()) arguments with true, text -> String.split_on_char '\n' text | false, _ -> []
  in
  let words line = List.filter (( <> ) "") (String.split_on_char ' ' line) in
  let is_like package = List.exists (fun prefix -> String.starts_with ~prefix package) [ name; "lib" ^ name ] in
  let packages = List.filter_map (fun line -> List.nth_opt (words line) 0) (lines [ "--list-all" ]) in
  let packages = List.filteri (fun index _ -> index < 8) (List.sort compare (List.filter is_like packages)) in
  List.map (fun package -> ("--pkg-config " ^ package, List.concat_map words (lines [ "--libs"; package ]))) packages
  @ [ ("--link " ^ name, [ "-l" ^ name ]) ]

(* A binding that names no library, or the wrong one, would build and then fail at each call.
   bindgen's output often declares a few functions of the C library as well, which prove nothing. *)
let require_library (linker : Linker.t) symbols { missing; warned; quiet; _ } =
  let found = warned @ quiet and count = List.length in
  let using libraries = { linker with libraries } in
  let is_c text = (Linker.library text).name = "c" in
  let is_all_of_c () = (dynamic (using (Linker.rest_of_glibc linker.cc)) found).missing = [] in
  let is_for_c = List.exists is_c (all "link" linker.settings) in
  if count missing > 3 * count found && (not is_for_c) && (found = [] || is_all_of_c ()) then
    let tried (option, libraries) =
      let linker = using libraries in
      if (link linker [] []).executable = None then ""
      else
        match count missing - count (dynamic linker missing).missing with
        | 0 -> ""
        | found -> Printf.sprintf "With %s, %d of them are found.\n" option found
    in
    let shown { label; _ } = List.nth (String.split_on_char '"' label) 1 in
    stop "%s: %s%s\n%s%s%s"
      (if found = [] then Printf.sprintf "None of this binding's %d symbols is found" (count symbols)
       else Printf.sprintf "Only the symbols that this binding shares with libc are found, and its %d others are not" (count missing))
      (String.concat ", " (List.map shown (List.filteri (fun index _ -> index < 3) missing)))
      (if count missing > 3 then ", ..." else "")
      (if linker.libraries = [] then "" else "They were sought with: " ^ String.concat " " linker.libraries ^ "\n")
      (String.concat "" (List.map tried (List.concat_map guesses (all "guess" linker.settings))))
      Linker.advice

let ways ~is_required (linker : Linker.t) symbols =
  let dynamic = dynamic linker symbols in
  let is_left_to_program = List.mem_assoc "linked-by-program" linker.settings in
  if is_required && not is_left_to_program then require_library linker symbols dynamic;
  let plain, other_versions = List.partition (has_default_version linker dynamic.executable) dynamic.quiet in
  (* A static link that fails for no fault of ours lacks an archive, and says nothing. *)
  let static = sort ~on_no_name:(fun _ quiet -> { nothing with quiet }) (link linker [ "-static" ]) plain in
  let all way = List.map (fun { id; _ } -> (id, way)) in
  (* What is missing may yet be in the library that the program runs with. *)
  all (if is_left_to_program then Program else Lookup) dynamic.missing
  @ all Lookup (dynamic.warned @ other_versions)
  (* A weak reference works in a dynamic program, and a static one links without it. *)
  @ all Weak static.missing
  @ all Apart static.warned
  (* Apple's SDK may be newer than the system that runs the program. *)
  @ all (if linker.format = Mach_o then Weak else Direct) static.quiet
