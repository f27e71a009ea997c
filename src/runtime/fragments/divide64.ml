(* Dividing half of [a] and doubling falls short by one at most. *)
let[@inline] div_u64 a b =
  let near = if b < 0L then 0L else Int64.(shift_left (div (shift_right_logical a 1) b) 1) in
  if lt_u64 (Int64.sub a (Int64.mul near b)) b then near else Int64.add near 1L

let[@inline] rem_u64 a b = Int64.sub a (Int64.mul (div_u64 a b) b)
