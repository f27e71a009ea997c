val strftime : string -> Tm.t -> string
(** [strftime format tm]. See strftime(3). It fails with [ERANGE] if the text would pass a megabyte. *)
