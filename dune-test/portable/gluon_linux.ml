(* The constants that gluon, a user of libc.ml, takes as plain ints on Linux, beside names of its own. *)

let all flags interest : int list =
  Libc.
    [ flags; interest; epollin; epollpri; epollout; epollerr; epollhup; epollrdhup; epollet; epoll_cloexec;
      epoll_ctl_add; epoll_ctl_mod; epoll_ctl_del ]
