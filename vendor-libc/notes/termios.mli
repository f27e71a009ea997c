val cc : t -> Cc.t -> char
(** One of the special characters. [Cc.vmin] and [Cc.vtime] are numbers. *)

val with_cc : t -> Cc.t -> char -> t
