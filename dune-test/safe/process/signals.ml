open Libc_safe
open Check
open Witness

let usr1 = Sigset.of_list [ Signal.usr1 ]
let equal_set = equal_pp Sigset.pp

(* Runs the body in a child that has these signals blocked. *)
let blocking signals body =
  in_child (fun () ->
      ignore (Unix.sigprocmask SIG_BLOCK (List.map Signal.to_sys signals));
      body ())

let () =
  test "numbers" @@ fun () ->
  [ ("HUP", Signal.hup, Sys.sighup); ("USR1", Signal.usr1, Sys.sigusr1); ("CHLD", Signal.chld, Sys.sigchld) ]
  |> List.iter (fun (name, signal, number) ->
         equal_string name (shell (Printf.sprintf "kill -l %d" (Signal.to_int signal)));
         equal_int number (Signal.to_sys signal);
         equal_signal signal (Signal.of_sys number));
  is_invalid (fun () -> Signal.of_sys (-1000));
  is_invalid (fun () -> Signal.realtime (-1));
  is_invalid (fun () -> Signal.realtime max_int);
  equal_string "Terminated" (strsignal Signal.term);
  holds "an unknown signal has a text" (strsignal (Signal.of_int 1000) <> "")

let () =
  test "to_sys agrees with the runtime" @@ fun () ->
  in_child @@ fun () ->
  let can_block signal = signal <> Signal.kill && signal <> Signal.stop && signal <> Signal.vtalrm in
  List.filter can_block (List.init 31 (fun n -> Signal.of_int (n + 1)))
  |> List.iter @@ fun signal ->
     ignore (Unix.sigprocmask SIG_SETMASK [ Signal.to_sys signal ]);
     equal_set (Sigset.of_list [ signal ]) (sigprocmask Sig.block Sigset.empty);
     equal_ints [ Signal.to_sys signal ] (Unix.sigprocmask SIG_BLOCK [])

let () =
  test "sets" @@ fun () ->
  let both = sigaddset usr1 (Signal.realtime 2) in
  holds "both are members" (Sigset.to_list both = [ Signal.usr1; Signal.realtime 2 ]);
  holds "the argument is as it was" (not (sigismember usr1 (Signal.realtime 2)));
  equal_set usr1 (sigdelset both (Signal.realtime 2));
  equal_set (sigemptyset ()) Sigset.(remove Signal.int (add Signal.int empty));
  holds "a full set has SIGINT" (Sigset.mem Signal.int (sigfillset ()) && Sigset.full = sigfillset ());
  List.iter (fun number -> fails_with EINVAL (fun () -> sigaddset usr1 (Signal.of_int number))) [ -1; 0; 100_000 ]

let () =
  test "masks" @@ fun () ->
  in_child @@ fun () ->
  [ sigprocmask; pthread_sigmask ]
  |> List.iter @@ fun change ->
     ignore (Unix.sigprocmask SIG_SETMASK [ Sys.sigusr2 ]);
     equal_set (Sigset.of_list [ Signal.usr2 ]) (change Sig.setmask usr1);
     equal_ints [ Sys.sigusr1 ] (Unix.sigprocmask SIG_BLOCK []);
     equal_set usr1 (change Sig.unblock usr1);
     equal_ints [] (Unix.sigprocmask SIG_BLOCK []);
     fails_with EINVAL (fun () -> change (Sig.of_int 99) usr1)

let () =
  test "a handler has run when the sender returns" @@ fun () ->
  in_child @@ fun () ->
  let count = ref 0 in
  Sys.set_signal Sys.sigusr1 (Signal_handle (fun _ -> incr count));
  [ raise_; pthread_kill; kill (getpid ()); tgkill (getpid ()) (gettid ()) ]
  |> List.iteri @@ fun before send ->
     send Signal.usr1;
     equal_int (before + 1) !count

let () =
  test "kill and killpg" @@ fun () ->
  with_sleeper (fun child ->
      kill child Signal.none;
      kill child Signal.term;
      holds "SIGTERM ends it" (snd (Unix.waitpid [] child) = WSIGNALED Sys.sigterm));
  with_sleeper @@ fun child ->
  setpgid child child;
  killpg child Signal.usr2;
  holds "SIGUSR2 ends it" (snd (Unix.waitpid [] child) = WSIGNALED Sys.sigusr2)

let () =
  test "sigpending and sigwait" @@ fun () ->
  blocking [ Signal.usr1 ] @@ fun () ->
  Unix.kill (Unix.getpid ()) Sys.sigusr1;
  equal_set usr1 (sigpending ());
  equal_signal Signal.usr1 (sigwait usr1);
  equal_ints [] (Unix.sigpending ())

let () =
  test "sigqueue, sigwaitinfo and sigtimedwait" @@ fun () ->
  blocking [ Signal.usr1 ] @@ fun () ->
  let soon = Timespec.make ~tv_nsec:1_000_000 () in
  holds "the time runs out" (sigtimedwait usr1 soon = None);
  [ (fun () -> sigwaitinfo usr1); (fun () -> Option.get (sigtimedwait usr1 soon)) ]
  |> List.iter @@ fun receive ->
     sigqueue (getpid ()) Signal.usr1 42L;
     let info = receive () in
     equal_signal Signal.usr1 (Siginfo.si_signo info);
     equal_ints [ Libc.(C_int.to_int si_queue); Unix.getpid (); Unix.getuid () ] Siginfo.[ si_code info; si_pid info; si_uid info ];
     equal_int64 42L (Siginfo.si_value info);
     holds "it is about no child" (Siginfo.child info = None)

let () =
  test "sigsuspend" @@ fun () ->
  blocking [ Signal.usr1 ] @@ fun () ->
  let count = ref 0 in
  Sys.set_signal Sys.sigusr1 (Signal_handle (fun _ -> incr count));
  Unix.kill (Unix.getpid ()) Sys.sigusr1;
  equal_int 0 !count;
  let mask = sigprocmask Sig.block Sigset.empty in
  sigsuspend Sigset.empty;
  equal_int 1 !count;
  Sys.set_signal Sys.sigusr1 (Signal_handle (fun _ -> raise Exit));
  Unix.kill (Unix.getpid ()) Sys.sigusr1;
  raises (( = ) Exit) (fun () -> sigsuspend Sigset.empty);
  equal_set mask (sigprocmask Sig.block Sigset.empty)

let () =
  test "pause" @@ fun () ->
  in_child @@ fun () ->
  let count = ref 0 in
  Sys.set_signal Sys.sigalrm (Signal_handle (fun _ -> incr count));
  ignore (Unix.setitimer ITIMER_REAL { it_value = 0.02; it_interval = 0.02 });
  pause ();
  ignore (Unix.setitimer ITIMER_REAL { it_value = 0.; it_interval = 0. });
  holds "the handler has run" (!count > 0)

let () =
  test "signalfd" @@ fun () ->
  blocking [ Signal.usr1; Signal.usr2 ] @@ fun () ->
  let fd = signalfd None usr1 Sfd.(cloexec + nonblock) in
  Unix.kill (Unix.getpid ()) Sys.sigusr2;
  fails_with EAGAIN (fun () -> signalfd_read fd);
  sigqueue (getpid ()) Signal.usr1 9L;
  let info = signalfd_read fd in
  equal_signal Signal.usr1 info.ssi_signo;
  equal_ints [ Unix.getpid (); Unix.getuid () ] [ info.ssi_pid; info.ssi_uid ];
  equal_int64 9L info.ssi_ptr;
  holds "the descriptor stays" (signalfd (Some fd) (Sigset.of_list [ Signal.usr2 ]) Sfd.empty = fd);
  equal_signal Signal.usr2 (signalfd_read fd).ssi_signo
