val pselect : Fd_set.t -> Fd_set.t -> Fd_set.t -> Timespec.t option -> Sigset.t option -> int * Fd_set.t * Fd_set.t * Fd_set.t
(** [pselect read write except timeout mask] is {!select} under that signal mask. The handler of a
    signal has run when it fails with [EINTR]. See pselect(2). *)
