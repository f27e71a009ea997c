type t = { handle_type : int; f_handle : string }
(** What identifies a file in its file system, whatever its names. *)
