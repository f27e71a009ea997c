let[@inline] saturate low high (x : float) =
  if x <> x then 0L else Int64.of_float (if x < low then low else if x > high then high else x)

let[@inline] saturate_i64 x = if x >= 0x1p63 then Int64.max_int else saturate (-0x1p63) 0x1p63 x

let[@inline] saturate_u64 x =
  if x >= 0x1p64 then -1L
  else if x >= 0x1p63 then Int64.add (Int64.of_float (x -. 0x1p63)) Int64.min_int
  else saturate 0. 0x1p63 x
