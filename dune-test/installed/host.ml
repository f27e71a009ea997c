let () = Dynlink.loadfile Sys.argv.(1)
