(* Copies standard input to standard output with kqueue, and says so when a second passes in silence.
   It is for macOS and FreeBSD. *)

open Libc

let () =
  let queue = Checked.kqueue () and event = Kevent.make () in
  Kevent.set_ident event (Int64.of_int stdin_fileno);
  Kevent.set_filter event evfilt_read;
  Kevent.set_flags event ev_add;
  ignore (Checked.kevent queue event 1 Ptr.null 0 Ptr.null);
  let timeout = Timespec.make () and buffer = Ptr.alloc 4096 in
  Timespec.set_tv_sec timeout 1L;
  while true do
    match Checked.kevent queue Ptr.null 0 event 1 timeout with
    | exception Libc_error (errno, _) when errno = eintr -> ()
    | 0 -> prerr_endline "still waiting"
    | _ ->
        let length = Checked.read (Int64.to_int (Kevent.ident event)) buffer 4096 in
        if length = 0 then exit 0;
        print_string (Ptr.read_string buffer length);
        flush stdout
  done
