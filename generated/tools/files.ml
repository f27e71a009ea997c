(* Files, other programs, and how the build stops. *)

let stop format = Printf.ksprintf (fun message -> prerr_endline message; exit 1) format

let read path =
  let channel = open_in_bin path in
  Fun.protect ~finally:(fun () -> close_in channel) @@ fun () ->
  really_input_string channel (in_channel_length channel)

let write path text =
  let channel = open_out_bin path in
  Fun.protect ~finally:(fun () -> close_out channel) @@ fun () -> output_string channel text

(* The lines "KEY TEXT" of a file, which git may have checked out with CRLF. *)
let settings path =
  let split line = Scanf.sscanf line "%s%_1[ ]%[^\r]" (fun key text -> (key, text)) in
  List.map split (List.filter (( <> ) "") (String.split_on_char '\n' (read path)))

let all key = List.filter_map (fun (own, text) -> if own = key then Some text else None)

let scratch_folder =
  lazy
    (let folder = Filename.temp_file ~temp_dir:Filename.current_dir_name "ocrab" "" in
     Sys.remove folder;
     Sys.mkdir folder 0o700;
     at_exit (fun () ->
         Array.iter (fun name -> Sys.remove (Filename.concat folder name)) (Sys.readdir folder);
         Sys.rmdir folder);
     folder)

(* The path of a file that lasts until the program ends. It is relative, because ocamlmklib would
   split one with a space. *)
let scratch name = Filename.concat (Lazy.force scratch_folder) name

(* Whether the command succeeded, and what it printed. *)
let run ?stdout program arguments =
  let log = scratch "log" in
  let stdout = Option.value stdout ~default:log in
  let status = Sys.command (Filename.quote_command program arguments ~stdout ~stderr:log) in
  (status = 0, read log)

let must_run program arguments =
  let succeeded, messages = run program arguments in
  if not succeeded then stop "%s failed:\n%s" program messages

let pkg_config () = match Sys.getenv_opt "PKG_CONFIG" with None | Some "" -> "pkg-config" | Some name -> name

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
