let[@inline] widen x = Int64.logand (Int64.of_int32 x) 0xffff_ffffL
let[@inline] div_u32 a b = Int64.to_int32 (Int64.div (widen a) (widen b))
let[@inline] rem_u32 a b = Int64.to_int32 (Int64.rem (widen a) (widen b))
