(* Both layers reach one copy of the C library. *)
let () = assert (Archived.counter_next () = 1)
let () = assert (Archived_safe.counter_next () = 2)
let () = print_int (Archived_safe.counter_triple 14)
