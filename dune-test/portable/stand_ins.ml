(* What libc.portable makes of the names that this system has, and of those that it lacks. *)

open Libc_portable

let is_linux = (uname ()).sysname = "Linux"
let is_unavailable name f = match f () with _ -> false | exception Unavailable found -> found = name

(* Flags of another system can be combined, even while a module starts. *)
let _ = (Ev.(add + oneshot), Epoll.(in_ + et), Ev.mem Ev.add Ev.empty)

let () =
  assert (available "epoll_wait" = is_linux && available "kevent" = not is_linux);
  assert (available "open" && available "open_" && available "sendmsg" && available "setsockopt");
  assert (match available "epoll_wiat" with _ -> false | exception Invalid_argument _ -> true);
  assert (Optional.O.rdwr = Some O.rdwr);
  assert (Optional.at_fdcwd = Some at_fdcwd);
  assert (Option.is_some Optional.O.tmpfile = is_linux && Option.is_some Optional.Evfilt.read = not is_linux);
  assert (Option.is_some Optional.Control.scm_credentials = is_linux);
  if is_linux then (
    assert (Optional.Sockopt.so_nosigpipe = None);
    assert (is_unavailable "kqueue" kqueue);
    assert (is_unavailable "Kevent.make" (fun () -> Kevent.make ~ident:1L ())))
  else assert (is_unavailable "epoll_create1" (fun () -> epoll_create1 Epoll_create.cloexec))

(* Only some C libraries have these. *)
let () =
  let agrees name call = assert (available name = not (is_unavailable name call)) in
  agrees "mallinfo2" (fun () -> ignore (mallinfo2 ()));
  agrees "arc4random_uniform" (fun () -> ignore (arc4random_uniform 2));
  agrees "sched_getcpu" (fun () -> ignore (sched_getcpu ()));
  assert (Libc_imports.available "getpid" && not (Libc_imports.available "no_such_function"))
