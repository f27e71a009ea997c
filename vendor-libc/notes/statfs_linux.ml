(* The number has 32 bits. On some platforms the field and the constants disagree about its sign. *)
let kind statfs =
  let is_signed = Fs_type.to_int64 Fs_type.btrfs_super_magic < 0L in
  Fs_type.of_int64 (if is_signed then Int64.of_int32 (Int64.to_int32 statfs.f_type) else Int64.logand statfs.f_type 0xffff_ffffL)
