val si_signo : t -> Signal.t

val si_code : t -> int
(** Why it was sent. The meaning depends on the signal. *)

val si_pid : t -> int
(** The process that sent it, or the child that it is about. Other signals have none. *)

val si_uid : t -> int
(** The real user of that process. *)

val si_value : t -> int64
(** What [sigqueue] sent with it. *)

val child : t -> Wait_status.view option
(** What happened to the child of a [SIGCHLD], or of [waitid]. [None] for another signal, and if
    [Wait.nohang] found no change. *)

val pp : Format.formatter -> t -> unit
