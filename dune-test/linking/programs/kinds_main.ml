open Kinds

let () = assert (String.starts_with ~prefix:"1." (Ptr.to_string (bz2_bzlibversion ())))
let () = assert (Ptr.get_int32 (exact_value ()) 0 = 7l)
let () = assert (base_factor () = 3)
let () = print_int (counter_triple 14)
