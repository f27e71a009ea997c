let[@inline] fits x = Int64.of_int (Int64.to_int x) = x
let too_large = Failure "a size does not fit in an int"
let[@inline] size x = if fits x then Int64.to_int x else raise too_large
