val capacity : int
(** No set holds a processor with this number or a higher one. *)

val empty : t

val of_list : int list -> t
(** @raise Invalid_argument on a number that no set can hold. *)

val to_list : t -> int list
val add : int -> t -> t
val remove : int -> t -> t
val mem : int -> t -> bool
val cardinal : t -> int
val pp : Format.formatter -> t -> unit
