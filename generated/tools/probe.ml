(* Usage: probe STUBS.c CC CFLAGS... -- LIBRARIES...

   Prints ocrab_links.h, which says how to reach each symbol of the stubs that cannot simply be
   linked. OCaml refers to every stub, so one missing symbol would otherwise break every program,
   and one that the linker warns about would have it warn for all. Nothing linked here is run. *)

type import = { id : string; label : string; version : string option; weak : bool }

let read path =
  let channel = open_in_bin path in
  Fun.protect ~finally:(fun () -> close_in channel) @@ fun () ->
  really_input_string channel (in_channel_length channel)

(* The labels are C expressions, which need no more than to be copied. *)
let import line =
  let scan format make = try Some (Scanf.sscanf line format make) with _ -> None in
  match
    scan "OCRAB_IMPORT_VERSION(%s@, %S, %S)" (fun id symbol version ->
        { id; label = Printf.sprintf "%S" symbol; version = Some (symbol ^ "@" ^ version); weak = false })
  with
  | None -> scan "OCRAB_IMPORT(%s@, %s@," (fun id label -> { id; label; version = None; weak = false })
  | versioned -> versioned

let stubs, compiler, flags, libraries =
  let rec split before = function
    | "--" :: after -> (List.rev before, after)
    | argument :: rest -> split (argument :: before) rest
    | [] -> (List.rev before, [])
  in
  match split [] (List.tl (Array.to_list Sys.argv)) with
  | stubs :: compiler :: flags, libraries -> (stubs, compiler, flags, libraries)
  | _ -> failwith "usage: probe STUBS.c CC CFLAGS... -- LIBRARIES..."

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
let program imports =
  let refer index { label; weak; _ } =
    Printf.sprintf "extern char symbol_%d[] __asm__(%s)%s;\nvoid *%s%d = symbol_%d;\n" index label
      (if weak then " __attribute__((weak))" else "")
      marker index index
  in
  let use index _ = Printf.sprintf "&%s%d, " marker index in
  String.concat ""
    ([ "#define TEXT_(x) #x\n#define TEXT(x) TEXT_(x)\n#define OCRAB_PREFIX TEXT(__USER_LABEL_PREFIX__)\n" ]
    @ List.mapi refer imports
    (* So that no linker drops them as unused. *)
    @ ("void *all[] = {" :: List.mapi use imports)
    @ [ "0};\nint main(int count, char **words) { return !all[count]; }\n" ])

type outcome = { messages : string; executable : string option }

let link options imports =
  let temporary suffix = Filename.temp_file "ocrab" suffix in
  let source = temporary ".c" and executable = temporary ".exe" and log = temporary ".log" in
  let remove path = if Sys.file_exists path then Sys.remove path in
  Fun.protect ~finally:(fun () -> List.iter remove [ source; executable; log ]) @@ fun () ->
  let channel = open_out_bin source in
  output_string channel (program imports);
  close_out channel;
  let ours = [ "-w"; "-g0"; "-O0"; "-fdata-sections"; source; "-o"; executable ] in
  (* LTO would lose the sections' names. -fno-lto would hide warnings that a real link has. *)
  let flags = List.filter (fun flag -> not (String.starts_with ~prefix:"-flto" flag)) flags in
  let command =
    Filename.quote_command compiler (flags @ options @ ours @ libraries) ~stdout:log ~stderr:log
  in
  let linked = Sys.command command = 0 in
  { messages = read log; executable = (if linked then Some (read executable) else None) }

(* The imports that the messages name, and the others. *)
let blame imports { messages; _ } =
  let named = Hashtbl.create 64 in
  let note at =
    let start = at + String.length marker in
    let rest = String.sub messages start (min 9 (String.length messages - start)) in
    Scanf.sscanf rest "%[0-9]" (fun digits -> Hashtbl.replace named digits ())
  in
  List.iter note (occurrences marker messages);
  let pick wanted = List.filteri (fun index _ -> Hashtbl.mem named (string_of_int index) = wanted) in
  (pick true imports, pick false imports)

(* The imports that do not link, those that link with a warning, and those that link quietly.
   Some linkers stop after a few errors, and some name no reference. *)
let rec sort ~on_no_name options imports =
  let outcome = link options imports in
  match (outcome.executable, blame imports outcome) with
  | Some _, (warned, quiet) -> ([], warned, quiet)
  | None, ([], _) -> on_no_name imports
  | None, (blamed, others) ->
      let missing, warned, quiet = sort ~on_no_name options others in
      (blamed @ missing, warned, quiet)

let rec by_halves = function
  | ([] | [ _ ]) as imports -> (imports, [], [])
  | imports ->
      let half parity =
        sort ~on_no_name:by_halves [] (List.filteri (fun index _ -> index mod 2 = parity) imports)
      in
      let missing, warned, quiet = half 0 and missing', warned', quiet' = half 1 in
      (missing @ missing', warned @ warned', quiet @ quiet')

let choose way = List.iter (fun { id; _ } -> Printf.printf "#define OCRAB_LINK_%s ~, %s\n" id way)

(* A static link knows no versions, so the plain name is used wherever it means the same. The
   linker writes the version that it chose beside the name. *)
let choose_versions imports =
  let executable = lazy (Option.value (link [] imports).executable ~default:"") in
  let is_default versioned =
    let doubled = String.concat "@@" (String.split_on_char '@' versioned) in
    let has name = occurrences ("\000" ^ name ^ "\000") (Lazy.force executable) <> [] in
    has versioned || has doubled
  in
  List.partition (fun { version; _ } -> Option.fold version ~none:true ~some:is_default) imports

let () =
  let imports = List.filter_map import (String.split_on_char '\n' (read stubs)) in
  (match link [] [] with
  | { executable = None; messages } ->
      Printf.eprintf "Cannot link a C program with [%s]:\n%s" (String.concat " " libraries) messages;
      exit 1
  | _ -> ());
  let missing, warned, quiet = sort ~on_no_name:by_halves [] imports in
  let plain, other_versions = choose_versions quiet in
  (* A static link that fails for no fault of ours lacks an archive, and says nothing. *)
  let static_missing, static_warned, direct =
    sort ~on_no_name:(fun imports -> ([], [], imports)) [ "-static" ] plain
  in
  (* Even a weak reference warns if another symbol takes its object out of the archive, as
     freeaddrinfo does for getaddrinfo. *)
  let still_warned, quiet_if_weak =
    if static_warned = [] then ([], [])
    else
      let weakened = List.map (fun import -> { import with weak = true }) static_warned in
      blame weakened (link [ "-static" ] (weakened @ direct))
  in
  (* What is missing may yet be in the C library that the program runs with. *)
  choose "LOOKUP" (missing @ warned @ still_warned @ other_versions);
  (* A weak reference works in a dynamic program, and takes nothing out of an archive. *)
  choose "WEAK" (static_missing @ quiet_if_weak);
  choose "DIRECT" (List.filter (fun { version; _ } -> version <> None) direct)
