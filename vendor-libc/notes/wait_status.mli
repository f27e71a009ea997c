type view =
  | Exited of int
  | Signaled of { signal : Signal.t; core_dumped : bool }
  | Stopped of Signal.t
  | Continued

val view : t -> view

val of_int : int -> t
(** A status as C has it. *)

val to_int : t -> int

val pp_view : Format.formatter -> view -> unit
(** Prints [exited with 0] or [killed by ...]. *)

val pp : Format.formatter -> t -> unit
