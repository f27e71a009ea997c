(* How this machine's linker is told about the C libraries that src/linking.txt names. *)

open Files

type format = Elf | Mach_o | Windows | Other

type t = {
  cc : Toolchain.t;
  format : format;
  (* It takes the options of [dropping]. *)
  drops_unused : bool;
  (* The options that name folders. Their place in a command does not matter. *)
  search : string list;
  libraries : string list;
  (* The same, without the static ones. *)
  shared_libraries : string list;
  settings : (string * string) list;
}

(* A line "link WORDS NAME". The words are its kind, its modifiers, and "given" if the user named it. *)
type library = { name : string; is : string -> bool }

let library text =
  Scanf.sscanf text "%s %s" (fun words name ->
      { name; is = (fun word -> List.mem word (String.split_on_char ',' words)) })

let format_of executable =
  let starts prefix = String.starts_with ~prefix executable in
  if starts "\127ELF" then Elf else if starts "\xcf\xfa\xed\xfe" then Mach_o else if starts "MZ" then Windows else Other

(* The options with which a program drops the unused primitives, whose names have this prefix. *)
let dropping format prefix =
  match format with
  | Elf -> [ "-Wl,--gc-sections" ]
  | Mach_o -> [ "-Wl,-dead_strip,-export_dynamic,-unexported_symbol,_" ^ prefix ^ "*" ]
  | Windows | Other -> []

let search format folder =
  (("-L" ^ folder) :: (if format = Mach_o then [ "-F" ^ folder ] else []))
  @ if format = Elf || format = Mach_o then [ "-Xlinker"; "-rpath"; "-Xlinker"; folder ] else []

(* Only ELF's linkers search for a file by its whole name. *)
let file (cc : Toolchain.t) format folders name =
  match List.find_opt Sys.file_exists (List.map (fun folder -> Filename.concat folder name) folders) with
  | _ when format = Elf -> "-l:" ^ name
  | Some path -> path
  | None -> (
      match run cc.compiler (cc.flags @ [ "-print-file-name=" ^ name ]) with
      | true, path -> String.trim path
      | false, _ -> name)

let spell cc format folders { name; is } =
  let words =
    if is "framework" then [ "-framework"; name ]
    else if is "verbatim" then [ file cc format folders name ]
    else if is "static" && not (is "own") then [ file cc format folders ("lib" ^ name ^ ".a") ]
    else [ "-l" ^ name ]
  in
  match format with
  | Mach_o when is "whole-archive" -> "-Xlinker" :: "-force_load" :: "-Xlinker" :: words
  | Mach_o when is "needed" && is "framework" -> [ "-Wl,-needed_framework," ^ name ]
  | _ when is "whole-archive" -> ("-Wl,--whole-archive" :: words) @ [ "-Wl,--no-whole-archive" ]
  | Elf when is "needed" -> ("-Wl,--push-state,--no-as-needed" :: words) @ [ "-Wl,--pop-state" ]
  | _ -> words

let advice =
  "Generate the binding again with one of these options, or with that key in its notes' [binding]:\n\
  \  --pkg-config PACKAGE  a library that pkg-config knows\n\
  \  --link NAME           any other, with --library-path DIR if the linker does not look there\n\
  \  --archive FILE        a static archive, which a dune rule may have cc or cargo make\n\
  \  --linked-by-program   each program links the C itself, as with foreign_archives or foreign_stubs"

let nothing = "int main(void) { return 0; }\n"

(* Before 2.34, glibc keeps parts of itself in other libraries, which Rust links into every program. *)
let rest_of_glibc cc =
  if Toolchain.holds cc "__GLIBC__ == 2 && __GLIBC_MINOR__ < 34" then [ "-lutil"; "-lrt"; "-lpthread"; "-ldl" ] else []

let configure cc settings =
  let link options = Toolchain.link cc options nothing in
  let links options = (link options).executable <> None in
  let format, silence =
    match link [] with
    | { executable = Some executable; messages } -> (format_of executable, messages)
    | { messages; _ } -> stop "%s cannot link a C program:\n%s" cc.compiler messages
  in
  let drops_unused =
    let options = dropping format "ocrab_" in
    options <> [] && match link options with { executable = Some _; messages } -> messages = silence | _ -> false
  in
  let once known folder = if List.mem folder known then known else known @ [ folder ] in
  let folders = List.fold_left once [] (all "library-path" settings) and flags = all "flag" settings in
  let search = List.concat_map (search format) folders in
  let named = List.filter (fun { name; _ } -> name <> "c") (List.map library (all "link" settings)) in
  let spell = spell cc format folders and glibc = rest_of_glibc cc in
  let words named =
    let given, others = List.partition (fun { is; _ } -> is "given") named in
    let words = List.concat_map spell given @ flags @ List.concat_map spell others in
    (* Archives that need each other then link in any order. *)
    if format = Elf && List.length named > 1 && List.exists (fun { is; _ } -> is "static") named then
      ("-Wl,--start-group" :: words) @ [ "-Wl,--end-group" ]
    else words
  in
  (* The library's own archives are in this folder, which OCaml adds to each link. *)
  let searching words = ("-L." :: search) @ words @ glibc in
  let has_stand_in = List.exists (fun { is; _ } -> is "given") named || flags <> [] || List.mem_assoc "linked-by-program" settings in
  let exists library =
    match link (searching (spell { library with is = (fun word -> word <> "whole-archive" && library.is word) })) with
    | { executable = Some _; _ } -> true
    (* mingw lacks many of Windows's libraries. What only those have is then unavailable. *)
    | _ when (not (library.is "given")) && (has_stand_in || format = Windows) -> false
    | { messages; _ } ->
        stop "Cannot link the C library %s, which %s names:\n%s\nInstall its development files, unless it has another name or place.\n%s"
          library.name (if library.is "given" then "the binding" else "the crate") messages advice
  in
  let named =
    if words named = [] || links (searching (words named)) then named
    else
      let named = List.filter exists named in
      match link (searching (words named)) with
      | { executable = None; messages } -> stop "Cannot link a C program with %s:\n%s" (String.concat " " (words named)) messages
      | _ -> named
  in
  (* What only a static program needs is added if this machine has it, at no cost to the others. *)
  let for_static =
    let extra = ("-Wl,--push-state,--as-needed" :: all "static-flag" settings) @ [ "-Wl,--pop-state" ] in
    let works options = links (options @ searching (words named @ extra)) in
    if format = Elf && List.mem_assoc "static-flag" settings && works [ "-static" ] && works [] then extra else []
  in
  let shared_libraries = words (List.filter (fun { is; _ } -> not (is "static")) named) @ glibc in
  { cc; format; drops_unused; search; libraries = words named @ for_static @ glibc; shared_libraries; settings }

(* On Windows OCaml links through flexlink, which passes on only the options that it is told to. *)
let for_ocaml { format; _ } =
  let is_known word = word.[0] <> '-' || String.starts_with ~prefix:"-l" word || String.starts_with ~prefix:"-L" word in
  List.concat_map (fun word -> if format = Windows && not (is_known word) then [ "-link"; word ] else [ word ])

let link ?(options = []) { cc; search; libraries; _ } = Toolchain.link cc (options @ ("-L../src" :: search) @ libraries)
