(* Usage: assemble PLATFORMS.txt --detect DETECT.c WORD_SIZE CC CFLAGS...
          assemble PLATFORMS.txt PLATFORM FILE...

   The first prints the platform's name. The second writes its lines of each FILE.in to FILE.
   A line "@@ MARK" says which platforms have the lines after it, and "@@include PART.in" stands
   for the lines of that file, which is beside PLATFORMS.txt. *)

type platform = { name : string; words : string list; traits : string; hints : string list; remoteness : int }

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
      | [ name; words; traits; hints; remoteness ] ->
          let words = name :: String.split_on_char ' ' words in
          let hints = List.filter (( <> ) "") (String.split_on_char ' ' hints) in
          rows := { name; words; traits; hints; remoteness = int_of_string remoteness } :: !rows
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

(* A name is a triple, and perhaps "+" and a variant of its ABI. *)
let split name = match String.split_on_char '+' name with [ triple; variant ] -> (triple, variant) | _ -> (name, "")

let has_variants triple = List.exists (fun { name; _ } -> String.starts_with ~prefix:(triple ^ "+") name) platforms

(* A bare target's own variant is one of its words, as in "i686-unknown-linux-gnu+time32". *)
let named wanted =
  let triple, variant = split wanted in
  let is_wanted { name; words; _ } = name = wanted || (name = triple && List.mem variant words) in
  match List.find_opt is_wanted platforms with
  | Some platform -> platform
  | None -> unknown (Printf.sprintf "the platform %S, which OCRAB_TARGET names" wanted)

(* What detect.c says after each of its keywords. *)
let ask compiler arguments =
  let output = Filename.temp_file "ocrab" ".i" and answers = ref [] in
  let status = Sys.command (Filename.quote_command compiler ("-E" :: arguments) ~stdout:output) in
  iter_lines output (fun line ->
      match String.split_on_char '"' (String.trim line) with
      | [ keyword; word; "" ] -> answers := (String.trim keyword, word) :: !answers
      | _ -> ());
  Sys.remove output;
  if status <> 0 then fail "The C compiler %s failed, so the platform is unknown." compiler;
  fun keyword -> List.rev_map snd (List.filter (fun (key, _) -> key = keyword) !answers)

(* [chosen] is the triple that the user gave, if any. The compiler then only says which variant. *)
let detect chosen word_size compiler arguments =
  let says = ask compiler arguments in
  (* Such as "x86_64 linux gnu little 64". *)
  let found = String.concat " " (says "OCRAB" @ [ word_size ]) in
  let is_allowed { name; _ } = chosen = None || chosen = Some (fst (split name)) in
  let alike = List.filter (fun platform -> platform.traits = found && is_allowed platform) platforms in
  let distance { hints; remoteness; _ } =
    let only_in a b = List.length (List.filter (fun hint -> not (List.mem hint b)) a) in
    (only_in hints (says "OCRAB_HINT"), only_in (says "OCRAB_HINT") hints, remoteness)
  in
  let nearest = List.stable_sort (fun a b -> compare (distance a) (distance b)) alike in
  let having variant = List.find_opt (fun { name; _ } -> snd (split name) = variant) nearest in
  match (List.find_map having (says "OCRAB_VARIANT"), chosen) with
  | Some platform, _ -> platform
  | None, Some triple when alike = [] -> named triple
  | None, _ ->
      let variant = List.filteri (fun index variant -> index = 0 && variant <> "") (says "OCRAB_VARIANT") in
      unknown (Printf.sprintf "the platform that %s compiles for (%s)" compiler (String.concat " " (found :: variant)))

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
  | "--detect" :: _, Some name when name <> "" && not (has_variants name) -> print_endline (named name).name
  | "--detect" :: source :: word_size :: compiler :: flags, chosen ->
      let chosen = if chosen = Some "" then None else chosen in
      print_endline (detect chosen word_size compiler (flags @ [ source ])).name
  | name :: files, _ -> List.iter (write (named name)) files
  | [], _ -> fail "usage: assemble PLATFORMS.txt PLATFORM FILE..."
