let get_family bytes = String.get_uint16_ne bytes 0
let set_header bytes family = Bytes.set_uint16_ne bytes 0 family
