(* C gives 0 both for an empty text and for one that does not fit, so a space goes first. *)
let strftime format tm =
  let rec within capacity =
    match strftime capacity (" " ^ format) tm with
    | "" when capacity >= 1 lsl 20 -> Stdlib.raise (Unix.Unix_error (ERANGE, "strftime", ""))
    | "" -> within (capacity * 16)
    | text -> String.sub text 1 (String.length text - 1)
  in
  within 256
