(* Finds out how each symbol can be reached, by linking C programs that refer to them. The stubs
   mention every symbol, so one that is missing would break all programs, and one that the linker
   warns about would have it warn for all. *)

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

type format = Elf | Mach_o | Other

(* The places where [text] has [part]. *)
let occurrences part text =
  let length = String.length part in
  let rec search from found =
    match String.index_from_opt text from part.[0] with
    | Some at when at + length <= String.length text ->
        search (at + 1) (if String.sub text at length = part then at :: found else found)
    | _ -> found
  in
  search 0 []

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

let link options symbols = Toolchain.link options (program symbols)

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
let rec sort ~on_no_name options symbols =
  let { Toolchain.messages; executable } = link options symbols in
  match (executable, blame symbols messages) with
  | Some executable, (warned, quiet) -> { missing = []; warned; quiet; executable }
  | None, ([], _) -> on_no_name symbols
  | None, (blamed, others) ->
      let sorted = sort ~on_no_name options others in
      { sorted with missing = blamed @ sorted.missing }

let rec by_halves = function
  | ([] | [ _ ]) as missing -> { nothing with missing }
  | symbols ->
      let half parity = sort ~on_no_name:by_halves [] (List.filteri (fun index _ -> index mod 2 = parity) symbols) in
      let a = half 0 and b = half 1 in
      { nothing with missing = a.missing @ b.missing; warned = a.warned @ b.warned; quiet = a.quiet @ b.quiet }

(* A static link knows no versions, so the plain name is used wherever it means the same. GNU ld
   writes the version that it chose beside the name. Any linker writes it into a shared object
   that needs nothing else. *)
let has_default_version executable symbol =
  let has text name = occurrences ("\000" ^ name ^ "\000") text <> [] in
  match symbol.version with
  | None -> true
  | Some (name, version) when has executable (name ^ "@" ^ version) || has executable (name ^ "@@" ^ version) -> true
  | Some (_, version) -> (
      match link [ "-shared"; "-fPIC"; "-nostartfiles"; "-fno-stack-protector" ] [ symbol ] with
      | { executable = Some shared; _ } -> has shared version
      | _ -> false)

let format_of executable =
  if String.starts_with ~prefix:"\127ELF" executable then Elf
  else if String.starts_with ~prefix:"\xcf\xfa\xed\xfe" executable then Mach_o
  else Other

(* The format of executables, and those of [wanted format] if the linker takes them in silence. *)
let linker_options wanted =
  match link [] [] with
  | { executable = None; messages } ->
      Printf.eprintf "Cannot link a C program with [%s]:\n%s" (String.concat " " Toolchain.libraries) messages;
      exit 1
  | { executable = Some executable; messages } ->
      let format = format_of executable in
      let tried = link (wanted format) [] in
      (format, if tried.executable <> None && tried.messages = messages then wanted format else [])

let ways format symbols =
  let dynamic = sort ~on_no_name:by_halves [] symbols in
  let plain, other_versions = List.partition (has_default_version dynamic.executable) dynamic.quiet in
  (* A static link that fails for no fault of ours lacks an archive, and says nothing. *)
  let static = sort ~on_no_name:(fun quiet -> { nothing with quiet }) [ "-static" ] plain in
  let all way = List.map (fun { id; _ } -> (id, way)) in
  (* What is missing may yet be in the C library that the program runs with. *)
  all Lookup (dynamic.missing @ dynamic.warned @ other_versions)
  (* A weak reference works in a dynamic program, and a static one links without it. *)
  @ all Weak static.missing
  @ all Apart static.warned
  (* Apple's SDK may be newer than the system that runs the program. *)
  @ all (if format = Mach_o then Weak else Direct) static.quiet
