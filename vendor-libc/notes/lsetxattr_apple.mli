val lsetxattr : string -> string -> string -> Xattr.t -> unit
(** [lsetxattr path name value flags] is [setxattr] on a symbolic link itself. *)
