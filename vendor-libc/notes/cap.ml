let bit capability =
  let number = to_int capability in
  if number < 0 || number > 63 then invalid_arg "Cap.to_mask";
  Int64.shift_left 1L number

let to_mask capabilities = List.fold_left (fun mask capability -> Int64.logor mask (bit capability)) 0L capabilities
let of_mask mask = List.filter (fun capability -> Int64.logand mask (bit capability) <> 0L) (List.init 64 of_int)
