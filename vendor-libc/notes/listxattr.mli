val listxattr : string -> string list
(** [listxattr path] is the names of the file's extended attributes. See listxattr(2). *)

val llistxattr : string -> string list
(** The same, but of a symbolic link itself. *)

val flistxattr : Unix.file_descr -> string list
(** The same, of an open file. *)
