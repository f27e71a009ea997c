val empty : t
val full : t
val add : Signal.t -> t -> t
val remove : Signal.t -> t -> t
val mem : Signal.t -> t -> bool
val of_list : Signal.t list -> t

val to_list : t -> Signal.t list
(** In the order of their numbers. *)

val pp : Format.formatter -> t -> unit
