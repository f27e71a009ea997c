let[@inline] to_i8 x = (x lsl (Sys.int_size - 8)) asr (Sys.int_size - 8)
let[@inline] to_i16 x = (x lsl (Sys.int_size - 16)) asr (Sys.int_size - 16)
let[@inline] to_i32 x = (x lsl (Sys.int_size - 32)) asr (Sys.int_size - 32)
