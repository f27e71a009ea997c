let () = assert (Array.length Sys.argv > 0)
