val name_to_handle_at : Unix.file_descr -> string -> At_handle.t -> File_handle.t * int
(** [name_to_handle_at dirfd path flags] is the file's handle, and the id of its mount. See name_to_handle_at(2). *)

val open_by_handle_at : Unix.file_descr -> File_handle.t -> O.t -> Unix.file_descr
(** [open_by_handle_at mount handle flags], where [mount] is any open file of the same file system. See open_by_handle_at(2). *)
