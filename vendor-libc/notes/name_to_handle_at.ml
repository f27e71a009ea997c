(* C's struct: the size of the handle, its type, and its bytes. *)
let file_handle_bytes handle_type f_handle =
  if Int32.to_int (Int32.of_int handle_type) <> handle_type || String.length f_handle > 128 then invalid_arg "open_by_handle_at: this is no handle";
  let header = Bytes.create 8 in
  Bytes.set_int32_ne header 0 (Int32.of_int (String.length f_handle));
  Bytes.set_int32_ne header 4 (Int32.of_int handle_type);
  Bytes.to_string header ^ f_handle

let name_to_handle_at dirfd path flags : File_handle.t * int =
  let bytes, mount_id = name_to_handle_at dirfd path (file_handle_bytes 0 (String.make 128 '\000')) flags in
  let field at = Int32.to_int (String.get_int32_ne bytes at) in
  ({ handle_type = field 4; f_handle = String.sub bytes 8 (field 0) }, mount_id)

let open_by_handle_at mount ({ handle_type; f_handle } : File_handle.t) flags =
  open_by_handle_at mount (file_handle_bytes handle_type f_handle) (with_large_files flags)
