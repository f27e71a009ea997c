(* The index after the bracket expression whose content starts here. *)
let after_bracket pattern start =
  let length = String.length pattern in
  let is index char = index < length && pattern.[index] = char in
  let rec after_class mark index = if index >= length || (is index mark && is (index + 1) ']') then index + 2 else after_class mark (index + 1) in
  let rec scan index =
    if index >= length || is index ']' then index + 1
    else if is index '[' && List.exists (is (index + 1)) [ ':'; '.'; '=' ] then scan (after_class pattern.[index + 1] (index + 2))
    else scan (index + 1)
  in
  let start = if is start '^' then start + 1 else start in
  scan (if is start ']' then start + 1 else start)

let regcomp pattern flags =
  let limit = 4000 and length = String.length pattern in
  (* The largest number in an interval, and the index after it. *)
  let rec interval index number most =
    match if index < length then pattern.[index] else '}' with
    | '0' .. '9' as digit -> interval (index + 1) (min limit ((number * 10) + Char.code digit - Char.code '0')) most
    | '\\' -> interval (index + 1) number most
    | ',' -> interval (index + 1) 0 (max number most)
    | char -> (max number most, if char = '}' then index + 1 else index)
  in
  (* Of the [total] parts so far, [last] would be repeated. [groups] has the total where each open group began. *)
  let rec scan index ~total ~last groups =
    if total > limit then invalid_arg "regcomp: the pattern is too large";
    if index < length then
      let is_escaped = pattern.[index] = '\\' && index + 1 < length in
      let next = if is_escaped then index + 2 else index + 1 in
      let is_operator = is_escaped <> Regcomp.mem Regcomp.extended flags in
      let repeat ?(next = next) copies = scan next ~total:(total + (last * (copies - 1)) + 1) ~last:((last * copies) + 1) groups in
      match (pattern.[next - 1], groups) with
      | '1' .. '9', _ when is_escaped -> invalid_arg "regcomp: the pattern has a back-reference"
      | '[', _ when not is_escaped -> scan (after_bracket pattern next) ~total:(total + 1) ~last:1 groups
      | '(', _ when is_operator -> scan next ~total:(total + 1) ~last:1 (total :: groups)
      | ')', start :: outer when is_operator -> scan next ~total:(total + 1) ~last:(total + 1 - start) outer
      | '{', _ when is_operator ->
          let most, next = interval next 0 0 in
          repeat ~next (most + 1)
      | '+', _ when is_operator -> repeat 2
      | '?', _ when is_operator -> repeat 1
      | '*', _ when not is_escaped -> repeat 1
      | _ -> scan next ~total:(total + 1) ~last:1 groups
  in
  scan 0 ~total:0 ~last:0 [];
  regcomp pattern flags
