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
