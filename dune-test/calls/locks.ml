(* The runtime lock, errno and fork, beside other threads. *)

open Libc
open Check

(* The result of a thread. *)
let spawn body =
  let result = ref (Error Exit) in
  let thread = Thread.create (fun () -> result := try Ok (body ()) with exn -> Error exn) () in
  fun () ->
    Thread.join thread;
    match !result with Ok it -> it | Error exn -> raise exn

let () =
  test "a blocked call holds its buffer, and not the lock" @@ fun () ->
  let source, sink = pipe () and is_alive = ref (fun () -> false) in
  let buffer () = let p = Ptr.alloc 5 in is_alive := watch p; p in
  let reader = spawn (fun () -> Checked.read source (buffer ()) (size 5)) in
  let rec wait tries = !is_alive () || (tries > 0 && (pause_ms 10; wait (tries - 1))) in
  let was_alive = wait 500 && (pause_ms 50; !is_alive ()) in
  put sink "hello";
  equal_int 5 (Ssize_t.to_int (reader ()));
  assert was_alive

let () =
  test "each thread sees its own errno, under a handler that calls libc" @@ fun () ->
  let handled = ref 0 and missing = c "/no/such/file" and root = c "/" in
  let handler _ = incr handled; ignore (With_errno.kill (getpid ()) (int (-7))) in
  Sys.set_signal Sys.sigalrm (Signal_handle handler);
  let every seconds = ignore (Unix.setitimer ITIMER_REAL { it_interval = seconds; it_value = seconds }) in
  let insist expected call () =
    let rounds = ref 0 in
    while !rounds < 2000 || (!handled < 50 && !rounds < 5_000_000) do
      incr rounds;
      equal_int (C_int.to_int expected) (call ())
    done
  in
  let raised call () = try ignore (call ()); 0 with Libc_error (errno, _) -> errno in
  every 0.0005;
  Fun.protect ~finally:(fun () -> every 0.) @@ fun () ->
  [
    insist ebadf (fun () -> snd (With_errno.close (int (-1))));
    insist enoent (raised (fun () -> Checked.access missing f_ok));
    insist eisdir (raised (fun () -> Checked.open_ root o_wronly []));
    insist ebadf (fun () -> -C_int.to_int (Nonblocking.close (int (-1))));
    insist (int 0) (fun () -> snd (With_errno.access root f_ok));
  ]
  |> List.map spawn
  |> List.iter (fun join -> join ());
  assert (!handled > 0)

let () =
  test "a signal's exception interrupts a blocked call" @@ fun () ->
  let source, _ = pipe () in
  Sys.set_signal Sys.sigalrm (Signal_handle (fun _ -> raise Exit));
  ignore (Unix.setitimer ITIMER_REAL { it_interval = 0.; it_value = 0.05 });
  raises_exactly Exit (fun () -> ignore (read source (Ptr.alloc 1) (size 1)); pause_ms 1; churn ());
  churn ()

let () =
  test "fork beside a running thread" @@ fun () ->
  let stop = ref false in
  let busy = spawn (fun () -> while not !stop do ignore (Ptr.alloc 8); Thread.yield () done) in
  Fun.protect ~finally:(fun () -> stop := true; busy ()) @@ fun () ->
  for _ = 1 to 5 do
    let child = Checked.fork () and status = C_int.make () in
    if child = Pid_t.of_int 0 then begin
      churn ();
      pause_ms 1;
      _exit (int 42)
    end;
    ignore (Checked.waitpid child status (int 0));
    equal_int (42 lsl 8) (C_int.to_int (C_int.get status))
  done

let () =
  test "fileno waits for a stream's lock without the runtime's" @@ fun () ->
  let reader, writer = pipe () in
  let stream = Checked.fdopen reader (c "r") in
  let reading = Thread.create (fun () -> ignore (fgets (Ptr.alloc 8) (int 8) stream)) () in
  let writing = Thread.create (fun () -> pause_ms 60; put writer "a\n") () in
  pause_ms 20;
  assert (fileno stream = reader);
  List.iter Thread.join [ reading; writing ]
