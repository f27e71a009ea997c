val sigsuspend : Sigset.t -> unit
(** [sigsuspend mask] waits under that mask until a handler has run. See sigsuspend(2). *)
