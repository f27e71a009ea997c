val extattr_list_file : string -> Extattr_namespace.t -> string list
(** [extattr_list_file path namespace] is the names of the file's extended attributes. See extattr(2). *)

val extattr_list_link : string -> Extattr_namespace.t -> string list
(** The same, but of a symbolic link itself. *)

val extattr_list_fd : Unix.file_descr -> Extattr_namespace.t -> string list
(** The same, of an open file. *)
