val empty : t

val of_list : Unix.file_descr list -> t
(** @raise Invalid_argument if a descriptor's number is too high. [poll] has no such limit. *)

val to_list : t -> Unix.file_descr list
val mem : Unix.file_descr -> t -> bool
val pp : Format.formatter -> t -> unit
