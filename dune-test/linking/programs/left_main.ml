let () = print_int (Left.counter_triple 14)
