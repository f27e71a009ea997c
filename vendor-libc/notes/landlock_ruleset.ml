let make ?(fs = Landlock_access_fs.empty) ?(net = Landlock_access_net.empty) ?(scoped = Landlock_scope.empty) () =
  let bytes = Bytes.create 24 in
  Bytes.set_int64_ne bytes 0 (Landlock_access_fs.to_int64 fs);
  Bytes.set_int64_ne bytes 8 (Landlock_access_net.to_int64 net);
  Bytes.set_int64_ne bytes 16 (Landlock_scope.to_int64 scoped);
  of_bytes (Bytes.to_string bytes)
