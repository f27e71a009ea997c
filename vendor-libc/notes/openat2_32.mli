val openat2 : Unix.file_descr -> string -> O.t -> int -> Resolve.t -> Unix.file_descr
(** [openat2 dirfd path flags mode resolve]. See openat2(2). *)
