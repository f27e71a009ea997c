external format_float : string -> float -> string = "caml_format_float"

(* The fewest digits that [round] turns back into [x], and the exponent of the first. *)
let rec shortest round x precision =
  let text = format_float ("%." ^ string_of_int precision ^ "e") x in
  match String.split_on_char 'e' text with
  | [ mantissa; exponent ] when precision = 16 || round (float_of_string text) = x ->
    (String.concat "" (String.split_on_char '.' mantissa), int_of_string exponent)
  | _ -> shortest round x (precision + 1)

let rec decimal ~single ~debug x =
  let round x = if single then Int32.float_of_bits (Int32.bits_of_float x) else x in
  let point digits at = String.sub digits 0 at ^ "." ^ String.sub digits at (String.length digits - at) in
  if x <> x then "NaN"
  else if copysign 1. x < 0. then "-" ^ decimal ~single ~debug (-.x)
  else if x = infinity then "inf"
  else
    let digits, exponent = shortest round x 0 in
    let zeros = exponent + 1 - String.length digits in
    if debug && (exponent < -4 || exponent >= 16) then
      (if String.length digits > 1 then point digits 1 else digits) ^ "e" ^ string_of_int exponent
    else if exponent < 0 then point (String.make (-exponent) '0' ^ digits) 1
    else if zeros < 0 then point digits (exponent + 1)
    else digits ^ String.make zeros '0' ^ if debug then ".0" else ""
