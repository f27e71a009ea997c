val mkostemp : string -> O.t -> Unix.file_descr * string
(** [mkostemp template flags]. See mkostemp(3). *)

val mkostemps : string -> int -> O.t -> Unix.file_descr * string
(** [mkostemps template suffix_length flags]. See mkostemps(3). *)
