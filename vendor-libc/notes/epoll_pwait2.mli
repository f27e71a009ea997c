val epoll_pwait2 : Unix.file_descr -> int -> Timespec.t option -> Sigset.t option -> Epoll_event.t array
(** [epoll_pwait2 epoll most timeout mask] is {!epoll_pwait} with a finer timeout. See epoll_pwait2(2). *)
