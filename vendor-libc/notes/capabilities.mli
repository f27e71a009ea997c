type t = { effective : int64; permitted : int64; inheritable : int64 }
(** The capabilities of a thread. [Cap.of_mask] lists those of a field. *)

val make : ?effective:Cap.t list -> ?permitted:Cap.t list -> ?inheritable:Cap.t list -> unit -> t
val pp : Format.formatter -> t -> unit
