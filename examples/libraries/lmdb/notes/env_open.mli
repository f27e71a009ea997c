val mdb_env_open : mapsize:int -> string -> Env_flags.t -> int -> Env.t
(** [mdb_env_open ~mapsize path flags mode]. A process must not have one path open twice. *)
