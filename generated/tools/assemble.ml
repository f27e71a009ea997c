(* Usage: assemble PLATFORMS.txt --detect DETECT.c WORD_SIZE CC CFLAGS...
          assemble PLATFORMS.txt PLATFORM FILE...

   The first prints the platform's name. The second writes its lines of each FILE.in to FILE.
   A line "@@ MARK" says which platforms have the lines after it, and "@@include PART.in" stands
   for the lines of that file, which is beside PLATFORMS.txt. *)

type platform = { name : string; words : string list; traits : string; remoteness : int }

let iter_lines path f =
  let channel = open_in_bin path in
  let rec next () =
    match input_line channel with
    | exception End_of_file -> close_in channel
    | line ->
        (* git may have checked the package out with CRLF. *)
        let last = String.length line - 1 in
        f (if last >= 0 && line.[last] = '\r' then String.sub line 0 last else line);
        next ()
  in
  next ()

let fail format = Printf.ksprintf (fun message -> prerr_endline message; exit 1) format

let platforms =
  let rows = ref [] in
  iter_lines Sys.argv.(1) (fun line ->
      match String.split_on_char '\t' line with
      | [ name; words; traits; remoteness ] ->
          let words = name :: String.split_on_char ' ' words in
          rows := { name; words; traits; remoteness = int_of_string remoteness } :: !rows
      | _ -> ());
  List.rev !rows

let unknown what =
  fail
    "This package has no bindings for %s.\n\
     Set OCRAB_TARGET to a platform with the same C library and ABI, or generate the package again\n\
     for this one. Its platforms are listed in src/platforms.txt%s."
    what
    (if List.length platforms > 12 then ""
     else ": " ^ String.concat ", " (List.map (fun { name; _ } -> name) platforms))

let named wanted =
  match List.find_opt (fun { name; _ } -> name = wanted) platforms with
  | Some platform -> platform
  | None -> unknown (Printf.sprintf "the platform %S, which OCRAB_TARGET names" wanted)

let detect word_size compiler arguments =
  let output = Filename.temp_file "ocrab" ".i" and words = ref [] in
  let status = Sys.command (Filename.quote_command compiler ("-E" :: arguments) ~stdout:output) in
  iter_lines output (fun line ->
      match String.split_on_char '"' (String.trim line) with
      | [ "OCRAB "; word; "" ] -> words := word :: !words
      | _ -> ());
  Sys.remove output;
  if status <> 0 then fail "The C compiler %s failed, so the platform is unknown." compiler;
  (* Such as "x86_64 linux gnu little 64". *)
  let found = String.concat " " (List.rev (word_size :: !words)) in
  let alike = List.filter (fun { traits; _ } -> traits = found) platforms in
  match List.stable_sort (fun a b -> compare a.remoteness b.remoteness) alike with
  | nearest :: _ -> nearest
  | [] -> unknown (Printf.sprintf "the platform that %s compiles for (%s)" compiler found)

(* A mark is clauses such as "64-bit Linux", "Linux on arm, x86", "all but Windows" and "AIX, Apple". *)
let has platform mark =
  let is word = word = "all" || List.mem word platform.words in
  let is_any list = List.exists is (String.split_on_char ',' (String.concat "" list)) in
  let rec holds = function
    | [] -> true
    | "" :: rest -> holds rest
    | "on" :: list -> is_any list
    | "but" :: list -> not (is_any list)
    | word :: _ as list when String.ends_with ~suffix:"," word -> is_any list
    | word :: rest -> is word && holds rest
  in
  List.exists (fun clause -> holds (String.split_on_char ' ' clause)) (String.split_on_char ';' mark)

let known_marks = Hashtbl.create 4096

let rec assemble platform output input =
  let keep = ref true and after prefix line = String.(sub line (length prefix) (length line - length prefix)) in
  iter_lines input @@ fun line ->
  if String.starts_with ~prefix:"@@ " line then (
    if not (Hashtbl.mem known_marks line) then Hashtbl.add known_marks line (has platform (after "@@ " line));
    keep := Hashtbl.find known_marks line)
  else if String.starts_with ~prefix:"@@include " line then
    assemble platform output (Filename.concat (Filename.dirname Sys.argv.(1)) (after "@@include " line))
  else if !keep then (output_string output line; output_char output '\n')

let write platform file =
  let output = open_out_bin file in
  assemble platform output (file ^ ".in");
  close_out output

let () =
  match (List.filteri (fun index _ -> index > 1) (Array.to_list Sys.argv), Sys.getenv_opt "OCRAB_TARGET") with
  | "--detect" :: source :: word_size :: compiler :: flags, (None | Some "") ->
      print_endline (detect word_size compiler (flags @ [ source ])).name
  | "--detect" :: _, Some name -> print_endline (named name).name
  | name :: files, _ -> List.iter (write (named name)) files
  | [], _ -> fail "usage: assemble PLATFORMS.txt PLATFORM FILE..."
