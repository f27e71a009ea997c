val msgsnd : int -> int -> string -> Msgflg.t -> unit
(** [msgsnd id kind text flags]. See msgsnd(2). *)

val msgrcv : int -> int -> int -> Msgflg.t -> int * string
(** [msgrcv id capacity kind flags] is a message's type and its text. See msgrcv(2). *)
