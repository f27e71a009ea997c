let[@inline] fit_i32 x = if to_i32 x = x then x else to_i32 (fit 32 x)
