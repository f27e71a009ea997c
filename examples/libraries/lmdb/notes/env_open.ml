(* With notls, any thread may use a read transaction, and the GC may end it. *)
let mdb_env_open ~mapsize path flags mode =
  let env = mdb_env_create () in
  try
    mdb_env_set_mapsize env mapsize;
    mdb_env_open env path Env_flags.(flags + notls) mode;
    env
  with exn ->
    mdb_env_close env;
    raise exn
