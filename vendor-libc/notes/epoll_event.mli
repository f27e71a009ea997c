val of_fd : Unix.file_descr -> Epoll.t -> t
(** An event whose [u64] is the descriptor's number. *)

val fd : t -> Unix.file_descr
(** The descriptor of an event that came from {!of_fd}. *)
