(* Flipping the top bit turns the unsigned order into the signed one. *)
let[@inline] lt_u32 a b = Int32.add a Int32.min_int < Int32.add b Int32.min_int
let[@inline] gt_u32 a b = lt_u32 b a
let[@inline] le_u32 a b = not (lt_u32 b a)
let[@inline] ge_u32 a b = not (lt_u32 a b)
