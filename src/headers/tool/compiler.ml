(* Asks the C compiler questions about the headers, many in one run.

   A question is a type and its initializer. The answer is the bytes that the compiler puts in the
   object file for them, so nothing is linked or run, and a cross compiler will do. *)

type question = { ty : string; initial : string }

type t = {
  command : string list;
  header : string;
  declared : C_parser.t;
  (* [None] if the question does not compile, as when a macro is no constant, or is still pending. *)
  answers : (question, string option) Hashtbl.t;
  mutable pending : question list;
}

(* The headers themselves do not compile, and these are the messages. *)
exception Failed of string

let read path =
  let channel = open_in_bin path in
  Fun.protect ~finally:(fun () -> close_in channel) @@ fun () -> really_input_string channel (in_channel_length channel)

let write path text =
  let channel = open_out_bin path in
  Fun.protect ~finally:(fun () -> close_out channel) @@ fun () -> output_string channel text

let with_file suffix use =
  let path = Filename.temp_file "ocrab" suffix in
  Fun.protect ~finally:(fun () -> if Sys.file_exists path then Sys.remove path) (fun () -> use path)

(* What the compiler makes of the header and the text after it, or else its messages. *)
let run command header options text =
  with_file ".c" @@ fun source ->
  with_file ".o" @@ fun output ->
  with_file ".log" @@ fun log ->
  write source text;
  let arguments = List.tl command @ options @ [ "-w"; "-O0"; "-include"; header; source; "-o"; output ] in
  match Sys.command (Filename.quote_command (List.hd command) arguments ~stdout:log ~stderr:log) with
  | 0 -> Ok (read output)
  | _ -> Error (read log)

let start command header =
  match run command header [ "-E"; "-dD" ] "" with
  | Error messages -> raise (Failed messages)
  | Ok text -> { command; header; declared = C_parser.parse (C_lexer.read text); answers = Hashtbl.create 4096; pending = [] }

let macro compiler name = Hashtbl.find_opt compiler.declared.macros name
let is_big_endian compiler = macro compiler "__BYTE_ORDER__" = Some "__ORDER_BIG_ENDIAN__"

let number compiler bytes at =
  (if is_big_endian compiler then String.get_int64_be else String.get_int64_le) bytes at

(* The place after each occurrence of [mark]. *)
let ends_of mark text =
  let length = String.length mark in
  let rec search from found =
    match String.index_from_opt text from mark.[0] with
    | Some at when at + length <= String.length text ->
        search (at + 1) (if String.sub text at length = mark then (at + length) :: found else found)
    | _ -> found
  in
  search 0 []

let answer_mark = "OCRAB=>"
let file_name = "ocrab_question"

(* Each question has one line, whose number the compiler's messages give. GCC reports an undeclared
   name once in each function, so to find all that are at fault it takes a function for each. *)
let program ~apart questions =
  let text = Buffer.create 65536 in
  Printf.bprintf text "#line 1 \"%s\"\n" file_name;
  let add index { ty; initial } =
    if apart then Printf.bprintf text "void ocrab_scope%d(void) { " index;
    Printf.bprintf text
      "static struct __attribute__((__packed__)) { char ocrab_mark[%d]; unsigned long long ocrab_index, ocrab_size; \
       __typeof__(%s) ocrab_bytes; } ocrab_answer%d __attribute__((__used__)) = { \"%s\", %d, sizeof(%s), %s };%s\n"
      (String.length answer_mark) ty index answer_mark index ty initial (if apart then " }" else "")
  in
  Array.iteri add questions;
  Buffer.contents text

(* The first question, which has all that the others need of the compiler. If it is blamed, they are not at fault. *)
let control = { ty = "int"; initial = "_Generic(0, default: _Alignof(int)) + __builtin_classify_type(0)" }

let rec settle ?(apart = false) compiler questions =
  let all_errors = if macro compiler "__clang__" = None then [] else [ "-ferror-limit=0"; "-fno-spell-checking" ] in
  match run compiler.command compiler.header (all_errors @ [ "-c"; "-g0"; "-fno-lto" ]) (program ~apart questions) with
  | Ok bytes ->
      let int at = Int64.to_int (number compiler bytes at) in
      let note at = Hashtbl.replace compiler.answers questions.(int at) (Some (String.sub bytes (at + 16) (int (at + 8)))) in
      let places = ends_of answer_mark bytes in
      if List.length places <> Array.length questions then raise (Failed "Its object file does not hold the data in plain.\n");
      List.iter note places
  | Error messages ->
      let blamed = Hashtbl.create 64 in
      let note at =
        let rest = String.sub messages at (min 9 (String.length messages - at)) in
        Scanf.sscanf rest "%[0-9]" (fun line -> Hashtbl.replace blamed line ())
      in
      List.iter note (ends_of (file_name ^ ":") messages);
      let sound = List.filteri (fun index _ -> not (Hashtbl.mem blamed (string_of_int (index + 1)))) (Array.to_list questions) in
      if List.length sound = Array.length questions || Hashtbl.mem blamed "1" then raise (Failed messages);
      settle ~apart:true compiler (Array.of_list sound)

let ask compiler ty initial =
  let question = { ty; initial } in
  match Hashtbl.find_opt compiler.answers question with
  | Some answer -> answer
  | None ->
      Hashtbl.add compiler.answers question None;
      compiler.pending <- question :: compiler.pending;
      None

(* The values of integer constant expressions. *)
let integers compiler expressions =
  let count = List.length expressions in
  let initial = String.concat ", " (List.map (Printf.sprintf "(unsigned long long) (%s)") expressions) in
  ask compiler (Printf.sprintf "unsigned long long[%d]" count) ("{ " ^ initial ^ " }")
  |> Option.map (fun bytes -> List.init count (fun index -> number compiler bytes (8 * index)))

(* Runs [compute] until all that it asks has been put to the compiler. *)
let rec with_answers compiler compute =
  let result = compute () in
  match List.rev compiler.pending with
  | [] -> result
  | questions ->
      compiler.pending <- [];
      settle compiler (Array.of_list (control :: questions));
      with_answers compiler compute
