(* The name follows the inode, an offset of 8 bytes and a length of 2. *)
let readdir dir : Dirent.t option =
  match readdir dir with
  | None -> None
  | Some entry -> Some { d_ino = String.get_int64_ne entry 0; d_name = String.sub entry 18 (String.index_from entry 18 '\000' - 18) }
