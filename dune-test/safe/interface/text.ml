let fail format = Printf.ksprintf (fun message -> prerr_endline message; exit 1) format

let read path =
  let channel = open_in_bin path in
  Fun.protect ~finally:(fun () -> close_in channel) (fun () -> really_input_string channel (in_channel_length channel))

let lines path = String.split_on_char '\n' (read path)

let is_at text index part =
  let rec from i = i = String.length part || (text.[index + i] = part.[i] && from (i + 1)) in
  index + String.length part <= String.length text && from 0

let rec find ?(from = 0) part text =
  match String.index_from_opt text from part.[0] with
  | Some index when not (is_at text index part) -> find ~from:(index + 1) part text
  | found -> found

let contains part text = find part text <> None
let drop count text = String.sub text count (String.length text - count)

(* What comes before the part, and what after it. *)
let cut part text = Option.map (fun index -> (String.sub text 0 index, drop (index + String.length part) text)) (find part text)

let before part text = match cut part text with Some (start, _) -> start | None -> text
let is_name = function 'a' .. 'z' | 'A' .. 'Z' | '0' .. '9' | '_' | '\'' | '.' -> true | _ -> false

(* OCaml's tokens, roughly. A path is one token. *)
let tokens text =
  let rec string i = if text.[i] = '"' then i + 1 else string (i + if text.[i] = '\\' then 2 else 1) in
  let rec comment i = if is_at text i "*)" then i + 2 else comment (if is_at text i "(*" then comment (i + 2) else i + 1) in
  let rec name i = if i < String.length text && is_name text.[i] then name (i + 1) else i in
  let rec from i found =
    let up_to next = from next (String.sub text i (next - i) :: found) in
    if i = String.length text then List.rev found
    else
      match text.[i] with
      | ' ' | '\n' | '\r' -> from (i + 1) found
      | '(' when is_at text i "(*" -> from (comment (i + 2)) found
      | '\'' when is_at text i "'\"'" -> up_to (i + 3)
      | '"' -> up_to (string (i + 1))
      | c when is_name c -> up_to (name i)
      | _ -> up_to (if is_at text i "->" || is_at text i ":=" then i + 2 else i + 1)
  in
  from 0 []
