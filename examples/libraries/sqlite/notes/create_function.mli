val sqlite3_create_function : Db.t -> string -> int -> (Context.t -> Value.t array -> unit) -> unit
(** [sqlite3_create_function db name arity f]. An exception of [f] aborts the statement, whose step raises it. *)
