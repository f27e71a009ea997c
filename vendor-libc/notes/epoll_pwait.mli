val epoll_pwait : Unix.file_descr -> int -> int -> Sigset.t option -> Epoll_event.t array
(** [epoll_pwait epoll most milliseconds mask] is {!epoll_wait} under a signal mask, as in {!pselect}. See epoll_pwait(2). *)
