let () = print_int (int_of_string Sys.argv.(1))
