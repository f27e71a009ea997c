let sqlite3_create_function db name arity f =
  sqlite3_create_function_v2 db name arity (fun context arguments ->
      try f context arguments
      with exn ->
        sqlite3_result_error context (Printexc.to_string exn);
        raise exn)
