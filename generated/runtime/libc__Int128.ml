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
end

type t = { high : int64; low : int64 }

let make high low = { high; low }
let of_int64 low = { high = Int64.shift_right low 63; low }
let of_unsigned_int64 low = { high = 0L; low }
let to_int64 x = x.low
let high x = x.high
let zero = { high = 0L; low = 0L }
let one = { high = 0L; low = 1L }
let least = { high = Int64.min_int; low = 0L }

let order compare_high a b =
  if a.high <> b.high then compare_high a.high b.high else Int64.unsigned_compare a.low b.low

let compare a b = order Int64.compare a b
let unsigned_compare a b = order Int64.unsigned_compare a b
let logand a b = { high = Int64.logand a.high b.high; low = Int64.logand a.low b.low }
let logor a b = { high = Int64.logor a.high b.high; low = Int64.logor a.low b.low }
let logxor a b = { high = Int64.logxor a.high b.high; low = Int64.logxor a.low b.low }
let lognot a = { high = Int64.lognot a.high; low = Int64.lognot a.low }

let shift_left a n =
  let open Int64 in
  if n = 0 then a
  else if n >= 64 then { high = shift_left a.low (n - 64); low = 0L }
  else
    { high = logor (shift_left a.high n) (shift_right_logical a.low (64 - n)); low = shift_left a.low n }

let shift_right_logical a n =
  let open Int64 in
  if n = 0 then a
  else if n >= 64 then { high = 0L; low = shift_right_logical a.high (n - 64) }
  else
    {
      high = shift_right_logical a.high n;
      low = logor (shift_right_logical a.low n) (shift_left a.high (64 - n));
    }

let is_negative a = a.high < 0L

let shift_right a n =
  if is_negative a then lognot (shift_right_logical (lognot a) n) else shift_right_logical a n

let add a b =
  let low = Int64.add a.low b.low in
  let carry = if Arith.lt_u64 low a.low then 1L else 0L in
  { high = Int64.add (Int64.add a.high b.high) carry; low }

let neg a = add (lognot a) one
let sub a b = add a (neg b)
let abs a = if is_negative a then neg a else a

(* The upper half of a product of 64 bits by 64, from those of 32 by 32. *)
let carried a b =
  let open Int64 in
  let top x = shift_right_logical x 32 and bottom x = logand x 0xffff_ffffL in
  let first = add (mul (top a) (bottom b)) (top (mul (bottom a) (bottom b))) in
  let second = add (mul (bottom a) (top b)) (bottom first) in
  add (mul (top a) (top b)) (add (top first) (top second))

let mul a b =
  let across = Int64.add (Int64.mul a.high b.low) (Int64.mul a.low b.high) in
  { high = Int64.add across (carried a.low b.low); low = Int64.mul a.low b.low }

let rec bit_length a = if a = zero then 0 else 1 + bit_length (shift_right_logical a 1)

let divide a b =
  let rec step bit quotient rest =
    if bit < 0 then (quotient, rest)
    else
      let part = shift_left b bit in
      if unsigned_compare rest part < 0 then step (bit - 1) quotient rest
      else step (bit - 1) (logor quotient (shift_left one bit)) (sub rest part)
  in
  if a.high = 0L && b.high = 0L then
    (of_unsigned_int64 (Arith.div_u64 a.low b.low), of_unsigned_int64 (Arith.rem_u64 a.low b.low))
  else if b = zero then raise Division_by_zero
  else step (bit_length a - bit_length b) zero a

let unsigned_div a b = fst (divide a b)
let unsigned_rem a b = snd (divide a b)

let div a b =
  if a = least && b = lognot zero then failwith "attempt to divide with overflow";
  let quotient = unsigned_div (abs a) (abs b) in
  if is_negative a <> is_negative b then neg quotient else quotient

let rem a b = sub a (mul (div a b) b)

(* Converts the top 64 bits, with the last one set if any below it was. *)
let scaled convert a =
  let dropped = max 0 (bit_length a - 64) in
  let top = shift_right_logical a dropped in
  ldexp (convert (if shift_left top dropped = a then top.low else Int64.logor top.low 1L)) dropped

let unsigned_to_f64 a = scaled Arith.f64_of_u64 a
let unsigned_to_f32 a = Arith.to_f32 (scaled Arith.f32_of_u64 a)
let with_sign convert a = if is_negative a then -.convert (neg a) else convert a
let to_f64 a = with_sign unsigned_to_f64 a
let to_f32 a = with_sign unsigned_to_f32 a

let unsigned_of_float x =
  if x >= 0x1p128 then lognot zero
  else { high = Arith.saturate_u64 (x *. 0x1p-64); low = Arith.saturate_u64 (mod_float x 0x1p64) }

let of_float x =
  if x >= 0x1p127 then lognot least
  else if x <= -0x1p127 then least
  else if x < 0. then neg (unsigned_of_float (-.x))
  else unsigned_of_float x

let rec digits base a =
  let rest, last = divide a (of_int64 base) in
  (if rest = zero then "" else digits base rest) ^ String.sub "0123456789abcdef" (Int64.to_int last.low) 1

let to_string a = (if is_negative a then "-" else "") ^ digits 10L (abs a)
