(* Every way to make a child, beside a thread that wants the runtime lock. *)

open Libc
open Check

let beside_busy_thread body =
  let stop = ref false in
  let busy = Thread.create (fun () -> while not !stop do ignore (Ptr.alloc 8); Thread.yield () done) () in
  Fun.protect ~finally:(fun () -> stop := true; Thread.join busy) body

let status_of pid =
  let status = C_int.make () in
  ignore (Checked.waitpid (Pid_t.of_int pid) status (int 0));
  C_int.to_int (C_int.get status)

(* A child that hangs is ended by its alarm. *)
let as_child body =
  Sys.set_signal Sys.sigalrm Signal_default;
  ignore (Unix.alarm 60);
  _exit (int (match body () with () -> 42 | exception _ -> 1))

let check_children ?(times = 5) spawn body =
  beside_busy_thread @@ fun () ->
  for _ = 1 to times do
    Thread.yield ();
    match spawn () with 0 -> as_child body | pid -> equal_int (42 lsl 8) (status_of pid)
  done

let use_runtime () =
  Gc.full_major ();
  pause_ms 1;
  flush stdout

(* qemu-user cannot start a thread in a forked child. *)
let is_emulated = Sys.getenv_opt "OCRAB_EMULATED" <> None

let use_threads () =
  use_runtime ();
  Thread.yield ();
  if not is_emulated then Thread.join (Thread.create use_runtime ())

let libc_fork () = Pid_t.to_int (Checked.fork ())
let system_call number arguments = C_long.to_int (Checked.syscall number arguments)
let word n = Va.Long (Int64.of_int n)

(* s390x takes the stack first. *)
let raw_clone flags () =
  let flags = word (C_int.to_int (flags ||| sigchld)) in
  system_call sys_clone ((if Sys.big_endian then [ word 0; flags ] else [ flags; word 0 ]) @ [ word 0; word 0; word 0 ])

(* Not every platform's libc has the struct. Its fields have 64 bits: flags first, exit_signal fifth. *)
let raw_clone3 flags () =
  let arguments = Ptr.alloc 64 in
  Ptr.set_int64 arguments 0 (C_int.to_int64 flags);
  Ptr.set_int64 arguments 32 (C_int.to_int64 sigchld);
  system_call (C_long.of_int 435) [ Ptr arguments; word 64 ]

let has_clone3 = snd (With_errno.syscall (C_long.of_int 435) [ word 0; word 0 ]) <> C_int.to_int enosys
let clones = raw_clone :: (if has_clone3 then [ raw_clone3 ] else [])
let () = test "fork's child can use threads" @@ fun () -> check_children libc_fork use_threads

let () =
  test "so can that of a system call that only forks" @@ fun () ->
  List.iter (fun clone -> check_children (clone (int 0)) use_threads) clones

let () =
  test "a system call with flags gives a child that runs" @@ fun () ->
  List.iter (fun clone -> check_children ~times:20 (clone clone_child_cleartid) use_runtime) clones

let () =
  test "a child that would share the stack is refused" @@ fun () ->
  List.iter (fun clone -> is_invalid (clone (clone_vm ||| clone_vfork))) [ raw_clone; raw_clone3 ]

let () =
  test "forkpty's child writes to its terminal" @@ fun () ->
  let master = C_int.make () in
  let spawn () = Pid_t.to_int (Checked.forkpty master Ptr.null Ptr.null Ptr.null) in
  check_children ~times:1 spawn (fun () -> use_threads (); assert (isatty (int 1) = int 1); put (int 1) "tty");
  equal_string "tty" (take (C_int.get master) 3)

let () =
  test "daemon goes on in a session of its own" @@ fun () ->
  let source, sink = pipe () and session = getsid (Pid_t.of_int 0) in
  match libc_fork () with
  | 0 ->
      as_child @@ fun () ->
      if not is_emulated then ignore (Thread.create (fun () -> while true do Thread.yield () done) ());
      Thread.yield ();
      ignore (Checked.daemon (int 1) (int 1));
      as_child @@ fun () ->
      use_threads ();
      put sink (if getsid (Pid_t.of_int 0) = session then "old" else "new")
  | pid ->
      ignore (close sink);
      equal_int 0 (status_of pid);
      equal_string "new" (take source 3)

let () =
  test "closures are fork handlers, for Unix.fork too" @@ fun () ->
  let seen = ref [] and failing = ref false in
  let handler name = Fn.of_closure (fun () -> use_runtime (); seen := name :: !seen; if !failing then raise Exit) in
  ignore (Checked.pthread_atfork (handler "prepare") (handler "parent") (handler "child"));
  [ libc_fork; Unix.fork ]
  |> List.iter (fun fork ->
         check_children (fun () -> seen := []; fork ()) (fun () -> assert (!seen = [ "child"; "prepare" ]); use_threads ());
         assert (!seen = [ "parent"; "prepare" ]));
  failing := true;
  let parent = getpid () in
  raises_exactly Exit (fun () -> Fun.protect libc_fork ~finally:(fun () -> if getpid () <> parent then _exit (int 0)));
  ignore (Checked.wait Ptr.null)

let () =
  test "pthread_cancel is refused" @@ fun () ->
  raises_exactly (Unavailable "pthread_cancel") (fun () -> pthread_cancel (pthread_self ()))
