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
end

let[@inline] to_i8 x = (x lsl (Sys.int_size - 8)) asr (Sys.int_size - 8)
let[@inline] to_i16 x = (x lsl (Sys.int_size - 16)) asr (Sys.int_size - 16)
let[@inline] to_i32 x = (x lsl (Sys.int_size - 32)) asr (Sys.int_size - 32)

let too_wide = Invalid_argument "an argument does not fit its integer type"
let[@inline] fit bits x = if (x + (1 lsl bits)) lsr (bits + 1) = 0 then x else raise too_wide

let[@inline] fit_i32 x = if to_i32 x = x then x else to_i32 (fit 32 x)

let[@inline] fit_int64 bits x =
  if Int64.(shift_right_logical (add x (shift_left 1L bits)) (bits + 1)) = 0L then x else raise too_wide

let[@inline] to_f32 x = Int32.float_of_bits (Int32.bits_of_float x)

(* Flipping the top bit turns the unsigned order into the signed one. *)
let[@inline] lt_u32 a b = Int32.add a Int32.min_int < Int32.add b Int32.min_int
let[@inline] gt_u32 a b = lt_u32 b a
let[@inline] le_u32 a b = not (lt_u32 b a)
let[@inline] ge_u32 a b = not (lt_u32 a b)

let[@inline] widen x = Int64.logand (Int64.of_int32 x) 0xffff_ffffL
let[@inline] div_u32 a b = Int64.to_int32 (Int64.div (widen a) (widen b))
let[@inline] rem_u32 a b = Int64.to_int32 (Int64.rem (widen a) (widen b))

(* Flipping the top bit turns the unsigned order into the signed one. *)
let[@inline] lt_u64 a b = Int64.add a Int64.min_int < Int64.add b Int64.min_int
let[@inline] gt_u64 a b = lt_u64 b a
let[@inline] le_u64 a b = not (lt_u64 b a)
let[@inline] ge_u64 a b = not (lt_u64 a b)

(* Dividing half of [a] and doubling falls short by one at most. *)
let[@inline] div_u64 a b =
  let near = if b < 0L then 0L else Int64.(shift_left (div (shift_right_logical a 1) b) 1) in
  if lt_u64 (Int64.sub a (Int64.mul near b)) b then near else Int64.add near 1L

let[@inline] rem_u64 a b = Int64.sub a (Int64.mul (div_u64 a b) b)

(* Drops low bits, but remembers whether any was set, so that a later rounding goes the right way. *)
let[@inline] shorten x bits =
  let mask = Int64.(sub (shift_left 1L bits) 1L) in
  Int64.(logand (logor x (add (logand x mask) mask)) (lognot mask))

let[@inline] f64_of_i64 x = Int64.to_float x

let[@inline] f64_of_u64 x =
  if x >= 0L then Int64.to_float x
  else 2. *. Int64.to_float (Int64.shift_right_logical (shorten x 1) 1)

let[@inline] f32_of_u64 x = to_f32 (f64_of_u64 (if lt_u64 x 0x20_0000_0000_0000L then x else shorten x 11))
let[@inline] f32_of_i64 x = if x >= 0L then f32_of_u64 x else -.f32_of_u64 (Int64.neg x)

let[@inline] saturate low high (x : float) =
  if x <> x then 0L else Int64.of_float (if x < low then low else if x > high then high else x)

let[@inline] saturate_i64 x = if x >= 0x1p63 then Int64.max_int else saturate (-0x1p63) 0x1p63 x

let[@inline] saturate_u64 x =
  if x >= 0x1p64 then -1L
  else if x >= 0x1p63 then Int64.add (Int64.of_float (x -. 0x1p63)) Int64.min_int
  else saturate 0. 0x1p63 x

let[@inline] fits x = Int64.of_int (Int64.to_int x) = x
let too_large = Failure "a size does not fit in an int"
let[@inline] size x = if fits x then Int64.to_int x else raise too_large

let[@inline] limit_u64 x = Int64.to_int (if lt_u64 x 0x3ff_ffff_ffff_ffffL then x else 0x3ff_ffff_ffff_ffffL)

let outside = Invalid_argument "index out of bounds"
let[@inline] out_of_bounds () = raise outside
let[@inline] index i length = if i < 0 || i >= length then raise outside else i
let[@inline] length n = if n < 0 then raise outside else n
let[@inline] offset_i64 x = if fits x then Int64.to_int x else raise outside
let[@inline] offset_i32 x = if Int32.of_int (Int32.to_int x) = x then Int32.to_int x else raise outside

