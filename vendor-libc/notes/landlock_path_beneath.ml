let make allowed (file : Unix.file_descr) =
  let bytes = Bytes.create 12 in
  Bytes.set_int64_ne bytes 0 (Landlock_access_fs.to_int64 allowed);
  Bytes.set_int32_ne bytes 8 (Int32.of_int (Obj.magic file));
  of_bytes (Bytes.to_string bytes)
