(* The constants that gluon, a user of libc.ml, takes as plain ints on macOS and FreeBSD, beside names of its own. *)

let all flags interest : int list =
  Libc.
    [ flags; interest; evfilt_read; evfilt_write; ev_add; ev_delete; ev_clear; ev_receipt; ev_error; ev_eof;
      f_setfd; f_dupfd_cloexec; epipe; enoent ]
