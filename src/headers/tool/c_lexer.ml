(* Splits the output of [cc -E -dD] into tokens and macros. *)

type t = {
  tokens : string array;
  (* The body of each macro without parameters that is still defined at the end. *)
  macros : (string, string) Hashtbl.t;
}

let is_letter = function 'a' .. 'z' | 'A' .. 'Z' | '_' | '$' | '\128' .. '\255' -> true | _ -> false
let is_alphanumeric c = is_letter c || ('0' <= c && c <= '9')
let is_identifier token = token <> "" && is_letter token.[0]

let read text =
  let length = String.length text in
  let tokens = ref [] and macros = Hashtbl.create 4096 in
  let rec past holds at = if at < length && holds text.[at] then past holds (at + 1) else at in
  let between start stop = String.sub text start (stop - start) in
  let rec past_quote quote at =
    if at >= length then length
    else if text.[at] = quote || text.[at] = '\n' then at + 1
    else past_quote quote (if text.[at] = '\\' then at + 2 else at + 1)
  in
  let directive start stop =
    let gap = past is_letter start in
    let name_start = past (( = ) ' ') gap in
    let name_stop = past is_alphanumeric name_start in
    let name = between name_start name_stop and body = between name_stop stop in
    match between start gap with
    | "define" when not (String.starts_with ~prefix:"(" body) -> Hashtbl.replace macros name (String.trim body)
    | "define" | "undef" -> Hashtbl.remove macros name
    | _ -> ()
  in
  let rec scan at =
    let token stop =
      tokens := between at stop :: !tokens;
      scan stop
    in
    if at < length then
      match text.[at] with
      | '\000' .. ' ' -> scan (at + 1)
      | '#' ->
          let stop = past (( <> ) '\n') at in
          directive (at + 1) stop;
          scan stop
      | ('"' | '\'') as quote -> token (past_quote quote (at + 1))
      | '.' -> token (past (( = ) '.') at)
      | '0' .. '9' -> token (past (fun c -> is_alphanumeric c || c = '\'') at)
      | c when is_letter c -> token (past is_alphanumeric at)
      | _ -> token (at + 1)
  in
  scan 0;
  { tokens = Array.of_list (List.rev !tokens); macros }
