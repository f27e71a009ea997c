let[@inline] fit_int64 bits x =
  if Int64.(shift_right_logical (add x (shift_left 1L bits)) (bits + 1)) = 0L then x else raise too_wide
