[@@@warning "-3-32-33-34-39-60-66-69"]

open struct
  module Block = Libc__Block
  module Mem = Libc__Mem
  module Call = Libc__Call
  module Errors = Libc__Errors
  module Ptr = Libc__Ptr
  module Fn = Libc__Fn
  module Va = Libc__Va
  module Print = Libc__Print
  module Integer = Libc__Integer
  module Arith = Libc__Arith
  module Int128 = Libc__Int128
end

exception Return
exception Break
exception Continue

let unreachable _ = failwith "entered unreachable code"

let[@inline never] apart steps = steps ()

let rec digits base x =
  let last = String.sub "0123456789abcdef" (Int64.to_int (Int64.unsigned_rem x base)) 1 in
  let rest = Int64.unsigned_div x base in
  if rest = 0L then last else digits base rest ^ last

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

let utf_8 code =
  let last = if code < 0x80 then 0 else if code < 0x800 then 1 else if code < 0x10000 then 2 else 3 in
  String.init (last + 1) (fun index ->
      let bits = code lsr (6 * (last - index)) in
      Char.unsafe_chr (if index > 0 then 0x80 lor (bits land 0x3f) else [| 0; 0xc0; 0xe0; 0xf0 |].(last) lor bits))

let quoted quote text =
  let escape index =
    match text.[index] with
    | '\000' -> "\\0"
    | '\t' -> "\\t"
    | '\n' -> "\\n"
    | '\r' -> "\\r"
    | c when c < ' ' || c = '\127' -> "\\u{" ^ digits 16L (Int64.of_int (Char.code c)) ^ "}"
    | c -> (if c = '\\' || c = quote.[0] then "\\" else "") ^ String.make 1 c
  in
  let rec escapes index later = if index < 0 then later else escapes (index - 1) (escape index :: later) in
  String.concat "" (quote :: escapes (String.length text - 1) [ quote ])

type cell = unit Mem.t ref

let cell () : cell = ref Mem.null

let once cell make =
  if Mem.is_null !cell then begin
    let data = make () in
    Mem.retain data;
    cell := Mem.cast data
  end;
  Mem.cast !cell
