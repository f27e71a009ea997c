let rec digits base x =
  let last = String.sub "0123456789abcdef" (Int64.to_int (Int64.unsigned_rem x base)) 1 in
  let rest = Int64.unsigned_div x base in
  if rest = 0L then last else digits base rest ^ last
