(* Both layers reach one copy of the C library. *)
let () = assert (Found.counter_next () = 1)
let () = assert (Found_safe.counter_next () = 2)
let () = print_int (Found_safe.counter_triple 14)
