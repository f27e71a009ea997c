let outside = Invalid_argument "index out of bounds"
let[@inline] out_of_bounds () = raise outside
let[@inline] index i length = if i < 0 || i >= length then raise outside else i
let[@inline] length n = if n < 0 then raise outside else n
let[@inline] offset_i64 x = if fits x then Int64.to_int x else raise outside
let[@inline] offset_i32 x = if Int32.of_int (Int32.to_int x) = x then Int32.to_int x else raise outside
