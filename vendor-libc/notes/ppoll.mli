val ppoll : Pollfd.t array -> Timespec.t option -> Sigset.t option -> int * Pollfd.t array
(** [ppoll fds timeout mask] is {!poll} under a signal mask, as in {!pselect}. See ppoll(2). *)
