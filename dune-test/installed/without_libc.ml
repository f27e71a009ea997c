let () = print_endline Sys.argv.(0)
