(* Usage: assemble PLATFORMS.txt FILE.in... -- WORD_SIZE CC CFLAGS... DETECT.c

   Finds the platform, writes its name to the file [platform], and writes its lines of each FILE.in
   to FILE. A line "@@ MARK" says which platforms have the lines after it. *)

type platform = { index : int; name : string; remoteness : int; traits : string }

let iter_lines path f =
  let channel = open_in_bin path in
  let rec next () =
    match input_line channel with
    | exception End_of_file -> close_in channel
    | line ->
        (* git may have checked the package out with CRLF. *)
        let length = String.length line - Bool.to_int (String.ends_with ~suffix:"\r" line) in
        f (String.sub line 0 length);
        next ()
  in
  next ()

let fail format = Printf.ksprintf (fun message -> prerr_endline message; exit 1) format

let table, inputs, word_size, compiler, arguments =
  let rec split inputs = function
    | "--" :: word_size :: compiler :: arguments -> (Sys.argv.(1), inputs, word_size, compiler, arguments)
    | input :: rest -> split (input :: inputs) rest
    | [] -> fail "usage: assemble PLATFORMS.txt FILE.in... -- WORD_SIZE CC CFLAGS... DETECT.c"
  in
  split [] (List.filteri (fun index _ -> index > 1) (Array.to_list Sys.argv))

let platforms, masks =
  let platforms = ref [] and masks = Hashtbl.create 4096 in
  iter_lines table (fun line ->
      match String.split_on_char '\t' line with
      | [ "platform"; name; remoteness; traits ] ->
          let index = List.length !platforms in
          platforms := { index; name; remoteness = int_of_string remoteness; traits } :: !platforms
      | [ "mark"; mask; mark ] -> Hashtbl.add masks ("@@ " ^ mark) mask
      | _ -> ());
  (List.rev !platforms, masks)

let unknown what =
  fail
    "This package has no bindings for %s.\n\
     Set OCRAB_TARGET to a platform with the same C library and ABI, or generate the package again\n\
     for this one. Its platforms are listed in src/platforms.txt%s."
    what
    (if List.length platforms > 12 then ""
     else ": " ^ String.concat ", " (List.map (fun { name; _ } -> name) platforms))

(* Such as "x86_64 linux gnu little 64". *)
let detect () =
  let output = Filename.temp_file "ocrab" ".i" and words = ref [] in
  let status = Sys.command (Filename.quote_command compiler ("-E" :: arguments) ~stdout:output) in
  iter_lines output (fun line ->
      match String.split_on_char '"' (String.trim line) with
      | [ "OCRAB "; word; "" ] -> words := word :: !words
      | _ -> ());
  Sys.remove output;
  if status <> 0 then fail "The C compiler %s failed, so the platform is unknown." compiler;
  String.concat " " (List.rev (word_size :: !words))

let platform =
  match Sys.getenv_opt "OCRAB_TARGET" with
  | None | Some "" -> (
      let found = detect () in
      let alike = List.filter (fun { traits; _ } -> traits = found) platforms in
      match List.stable_sort (fun a b -> compare a.remoteness b.remoteness) alike with
      | nearest :: _ -> nearest
      | [] -> unknown (Printf.sprintf "the platform that %s compiles for (%s)" compiler found))
  | Some wanted -> (
      match List.find_opt (fun { name; _ } -> name = wanted) platforms with
      | Some platform -> platform
      | None -> unknown (Printf.sprintf "the platform %S, which OCRAB_TARGET names" wanted))

let has mark =
  match Hashtbl.find_opt masks mark with
  | None -> fail "%s lacks the mark %S. Generate the package again." table mark
  | Some mask ->
      let digit = int_of_string ("0x" ^ String.sub mask (platform.index / 4) 1) in
      digit land (8 lsr (platform.index mod 4)) <> 0

let write path fill =
  let channel = open_out_bin path in
  fill (fun line -> output_string channel line; output_char channel '\n');
  close_out channel

let assemble input =
  write (Filename.remove_extension input) @@ fun print ->
  let keep = ref true in
  iter_lines input (fun line ->
      if String.starts_with ~prefix:"@@ " line then keep := has line else if !keep then print line)

let () =
  write "platform" (fun print -> print platform.name);
  List.iter assemble inputs
