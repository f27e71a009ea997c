val capget : int -> Capabilities.t
(** [capget tid] is what that thread has, or the caller for 0. See capget(2). *)

val capset : Capabilities.t -> unit
(** [capset capabilities] changes the calling thread. See capset(2). *)
