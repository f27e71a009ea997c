val none : t
(** Number 0. [kill] sends nothing for it, and only checks that it could. *)

val to_sys : t -> int
(** The number that [Sys] and [Unix] use. *)

val of_sys : int -> t
(** @raise Invalid_argument if this system has no such signal. *)
