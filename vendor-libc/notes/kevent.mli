val of_fd : ?fflags:Note.t -> Unix.file_descr -> Evfilt.t -> Ev.t -> t
(** An event whose [ident] is the descriptor's number. *)

val fd : t -> Unix.file_descr
(** The [ident] of an event whose filter watches a descriptor. *)
