let too_wide = Invalid_argument "an argument does not fit its integer type"
let[@inline] fit bits x = if (x + (1 lsl bits)) lsr (bits + 1) = 0 then x else raise too_wide
