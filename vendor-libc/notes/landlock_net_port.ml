let make allowed port =
  let bytes = Bytes.create 16 in
  Bytes.set_int64_ne bytes 0 (Landlock_access_net.to_int64 allowed);
  Bytes.set_int64_ne bytes 8 (Int64.of_int port);
  of_bytes (Bytes.to_string bytes)
