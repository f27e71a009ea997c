val realtime : int -> t
(** That class, at a level from 0, the highest, to 7.
    @raise Invalid_argument on any other level. *)

val best_effort : int -> t
(** Likewise. *)
