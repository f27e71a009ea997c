(* The poller of examples/. *)

let fails_with error f = match f () with _ -> false | exception Unix.Unix_error (found, _, _) -> found = error

let () =
  let poller = Poller.create () in
  let quiet, _ = Unix.pipe () and ours, theirs = Unix.socketpair PF_UNIX SOCK_STREAM 0 in
  List.iter (Poller.add poller) [ quiet; ours ];
  assert (Poller.wait poller ~milliseconds:10 = []);
  assert (Poller.send theirs "tide" = 4);
  assert (Poller.wait poller ~milliseconds:60_000 = [ ours ]);
  Poller.remove poller ours;
  assert (Poller.wait poller ~milliseconds:0 = []);
  assert (Poller.mechanism poller = if (Libc_safe.uname ()).sysname = "Linux" then "epoll" else "kqueue");
  Poller.close poller;

  (* SIGPIPE would end this program. *)
  Sys.set_signal Sys.sigpipe Signal_default;
  Unix.close ours;
  assert (fails_with EPIPE (fun () -> Poller.send theirs "lost"));

  (* Not every file system records it. *)
  let path = Filename.temp_file "poller" "" in
  Option.iter (fun time -> assert (Float.abs (Int64.to_float time -. Unix.time ()) < 600.)) (Poller.created path);
  Sys.remove path;
  if Libc_portable.available "statx" then assert (fails_with ENOENT (fun () -> Poller.created path))
