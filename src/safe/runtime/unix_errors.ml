
let () = Callback.register_exception "{{safe}}.Unix_error" (Unix.Unix_error (Unix.E2BIG, "", ""))
let rec retry f = try f () with Unix.Unix_error (Unix.EINTR, _, _) -> retry f
