(* An entry has its inode, an offset, its own size, its type, and a name that ends in NUL. *)
let decode buffer position length =
  let entries = Bytes.sub_string buffer position length in
  let rec from at found =
    if at = length then List.rev found
    else
      let size = String.get_uint16_ne entries (at + 16) and name = at + 19 in
      match String.index_from_opt entries name '\000' with
      | Some stop when stop < at + size && at + size <= length ->
          let d_type = Dt.of_int (String.get_uint8 entries (at + 18)) in
          from (at + size) ({ d_ino = String.get_int64_ne entries at; d_type; d_name = String.sub entries name (stop - name) } :: found)
      | _ -> invalid_arg "Dirent.decode"
  in
  from 0 []
