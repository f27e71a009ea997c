(* Flipping the top bit turns the unsigned order into the signed one. *)
let[@inline] lt_u64 a b = Int64.add a Int64.min_int < Int64.add b Int64.min_int
let[@inline] gt_u64 a b = lt_u64 b a
let[@inline] le_u64 a b = not (lt_u64 b a)
let[@inline] ge_u64 a b = not (lt_u64 a b)
