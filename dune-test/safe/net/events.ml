open Libc_safe
open Check
open Loopback

let pipe body = both (Unix.pipe ()) body
let soon = { Timespec.tv_sec = 0L; tv_nsec = 20_000_000 }

let waits body =
  let start = Unix.gettimeofday () in
  let result = body () in
  holds "it waits" (Unix.gettimeofday () -. start >= 0.015);
  result

(* A signal is blocked and pending, so only a call that changes the mask is interrupted. *)
let unmasks call =
  in_child @@ fun () ->
  let handled = ref 0 in
  Sys.set_signal Sys.sigusr1 (Signal_handle (fun _ -> incr handled));
  holds "it was not blocked" (not (List.mem Sys.sigusr1 (Unix.sigprocmask SIG_BLOCK [ Sys.sigusr1 ])));
  Unix.kill (Unix.getpid ()) Sys.sigusr1;
  fails_with EINTR (fun () -> call (Some Sigset.empty));
  equal_int 1 !handled;
  holds "it is blocked again" (List.mem Sys.sigusr1 (Unix.sigprocmask SIG_BLOCK []))

let polls call =
  pipe @@ fun reader writer ->
  let fds = [| Pollfd.make ~fd:reader ~events:Poll.in_ (); Pollfd.make ~fd:writer ~events:Poll.out () |] in
  let ready fds = match call fds with count, fds -> (count, Array.map (fun entry -> entry.Pollfd.revents) fds) in
  holds "nothing to read" (waits (fun () -> ready [| fds.(0) |]) = (0, [| Poll.empty |]));
  holds "room to write" (ready fds = (1, [| Poll.empty; Poll.out |]));
  put writer "x";
  holds "both" (ready fds = (2, [| Poll.in_; Poll.out |]));
  equal_pp Poll.pp Poll.empty fds.(0).revents

let () = test "poll" @@ fun () -> polls (fun fds -> poll fds 20)
let () = test "Nonblocking.poll" @@ fun () -> polls (fun fds -> Result.get_ok (Nonblocking.poll fds 20))

let () =
  test "ppoll" @@ fun () ->
  polls (fun fds -> ppoll fds (Some soon) None);
  unmasks (ppoll [||] None)

let selects call =
  pipe @@ fun reader writer ->
  let ready read write =
    let count, read, write, except = call (Fd_set.of_list read) (Fd_set.of_list write) Fd_set.empty in
    (count, List.map Fd_set.to_list [ read; write; except ])
  in
  holds "nothing to read" (waits (fun () -> ready [ reader ] []) = (0, [ []; []; [] ]));
  holds "room to write" (ready [ reader ] [ writer ] = (1, [ []; [ writer ]; [] ]));
  put writer "x";
  holds "both" (ready [ reader ] [ writer ] = (2, [ [ reader ]; [ writer ]; [] ]))

let () = test "select" @@ fun () -> selects (fun read write except -> select read write except (Some { tv_sec = 0L; tv_usec = 20_000 }))

let () =
  test "pselect" @@ fun () ->
  selects (fun read write except -> pselect read write except (Some soon) None);
  unmasks Fd_set.(pselect empty empty empty None)

let () =
  test "the bounds of a set" @@ fun () ->
  let fd (n : int) : Unix.file_descr = Obj.magic n in
  let set = Fd_set.of_list [ fd 1023; fd 0 ] in
  equal_string "[0; 1023]" (Format.asprintf "%a" Fd_set.pp set);
  holds "members" (List.map (fun n -> Fd_set.mem (fd n) set) [ -1; 0; 1; 1023; 1024 ] = [ false; true; false; true; false ]);
  List.iter (fun n -> is_invalid (fun () -> Fd_set.of_list [ fd n ])) [ -1; 1024 ]

let epolls call =
  closing (epoll_create1 Epoll_create.cloexec) @@ fun epoll ->
  holds "cloexec" (is_cloexec epoll);
  pipe @@ fun reader writer ->
  let tagged = { Epoll_event.events = Epoll.in_; u64 = 0x8765_4321_0fed_cba9L } in
  epoll_ctl epoll Epoll_ctl.add reader { tagged with events = Epoll.(in_ + et) };
  holds "nothing to read" (waits (fun () -> call epoll 4) = [||]);
  put writer "x";
  holds "the edge" (call epoll 4 = [| tagged |]);
  holds "only once" (call epoll 4 = [||]);
  epoll_ctl epoll Epoll_ctl.mod_ reader (Epoll_event.of_fd reader Epoll.in_);
  epoll_ctl epoll Epoll_ctl.add writer (Epoll_event.of_fd writer Epoll.out);
  holds "both" (List.sort compare (List.map Epoll_event.fd (Array.to_list (call epoll 4))) = List.sort compare [ reader; writer ]);
  equal_int 1 (Array.length (call epoll 1));
  epoll_ctl epoll Epoll_ctl.del writer (Epoll_event.make ());
  holds "the other is left" (Array.map Epoll_event.fd (call epoll 4) = [| reader |]);
  is_invalid (fun () -> call epoll (-1))

let () = test "epoll_create1, epoll_ctl, epoll_wait" @@ fun () -> epolls (fun epoll most -> epoll_wait epoll most 20)

let () =
  test "epoll_create, epoll_pwait" @@ fun () ->
  epolls (fun epoll most -> epoll_pwait epoll most 20 None);
  closing (epoll_create 1) @@ fun epoll -> unmasks (epoll_pwait epoll 1 (-1))

let () =
  test "epoll_pwait2" @@ fun () ->
  epolls (fun epoll most -> epoll_pwait2 epoll most (Some soon) None);
  closing (epoll_create 1) @@ fun epoll -> unmasks (epoll_pwait2 epoll 1 None)

let () =
  test "eventfd, eventfd_write, eventfd_read" @@ fun () ->
  closing (eventfd 2 Efd.nonblock) @@ fun fd ->
  eventfd_write fd 0x1_0000_0000L;
  equal_int64 0x1_0000_0002L (String.get_int64_ne (take fd) 0);
  fails_with EAGAIN (fun () -> eventfd_read fd);
  closing (eventfd 5 Efd.semaphore) @@ fun fd -> equal_int64 1L (eventfd_read fd)
