let in_class number level =
  if level < 0 || level > 7 then invalid_arg "Ioprio: no such level";
  of_int ((number lsl 13) lor level)

let realtime = in_class 1
let best_effort = in_class 2
