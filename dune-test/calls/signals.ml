(* OCaml's signal handlers, around the calls that send, mask and wait for signals. *)

open Libc
open Check

let handled = ref 0
let () = Sys.set_signal Sys.sigusr1 (Signal_handle (fun _ -> incr handled))

let set_of signals =
  let set = Sigset_t.make () in
  ignore (sigemptyset set);
  List.iter (fun signal -> ignore (sigaddset set signal)) signals;
  set

let usr1 = set_of [ sigusr1 ]
let nothing = set_of []
let mask how = ignore (Checked.sigprocmask how usr1 Ptr.null)

external record_while_masked : unit -> unit = "record_while_masked"

(* Leaves a masked signal pending in the kernel, or in OCaml. A test that waits for ever meets the alarm. *)
let with_pending name body =
  [ (" in the kernel", fun () -> ignore (Checked.raise_ sigusr1)); (" in OCaml", record_while_masked) ]
  |> List.iter @@ fun (place, send) ->
     test (name ^ place) @@ fun () ->
     ignore (Unix.alarm 60);
     handled := 0;
     mask sig_block;
     send ();
     pause_ms 1;
     equal_int 0 !handled;
     Fun.protect ~finally:(fun () -> mask sig_unblock) body

let () =
  with_pending "sigprocmask runs the handler of a signal" @@ fun () ->
  ignore (sigprocmask sig_unblock usr1 Ptr.null);
  equal_int 1 !handled

let () =
  with_pending "pthread_sigmask runs the handler of a signal" @@ fun () ->
  ignore (pthread_sigmask sig_setmask nothing Ptr.null);
  equal_int 1 !handled

let () =
  with_pending "sigsuspend returns for a signal" @@ fun () ->
  fails_with eintr "sigsuspend" (fun () -> Checked.sigsuspend nothing);
  mask sig_unblock;
  equal_int 1 !handled

let () =
  with_pending "ppoll returns for a signal" @@ fun () ->
  fails_with eintr "ppoll" (fun () -> Checked.ppoll Ptr.null (Nfds_t.of_int 0) Ptr.null nothing);
  mask sig_unblock;
  equal_int 1 !handled

let () =
  with_pending "sigpending and sigwait find a signal" @@ fun () ->
  let pending = set_of [] and number = C_int.make () in
  ignore (Checked.sigpending pending);
  assert (sigismember pending sigusr1 = int 1);
  ignore (Checked.sigwait usr1 number);
  assert (C_int.get number = sigusr1);
  mask sig_unblock;
  equal_int 0 !handled

let () =
  test "a signal to oneself is handled before the call returns" @@ fun () ->
  handled := 0;
  ignore (kill (getpid ()) sigusr1);
  equal_int 1 !handled;
  ignore (pthread_kill (pthread_self ()) sigusr1);
  equal_int 2 !handled
