let[@inline] to_f32 x = Int32.float_of_bits (Int32.bits_of_float x)
