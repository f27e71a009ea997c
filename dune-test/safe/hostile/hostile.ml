(* Usage: hostile [ROUNDS [SEED [FUNCTION...]]] *)

open Values
include Callers

let rounds, seed, chosen =
  match List.tl (Array.to_list Sys.argv) with
  | [] -> (24, 1, [])
  | [ rounds ] -> (int_of_string rounds, 1, [])
  | rounds :: seed :: chosen -> (int_of_string rounds, int_of_string seed, chosen)

let confine () =
  let before = Mocked.calls () in
  ignore (Libc_safe.(clock_gettime Clock.realtime));
  Check.holds "the mocks are in effect" (Mocked.calls () = before + 1);
  (* No account has this id. *)
  if Unix.geteuid () = 0 then (
    Unix.chown "." 65533 65533;
    Unix.setgroups [||];
    Unix.setgid 65533;
    Unix.setuid 65533);
  List.iter (fun signal -> Sys.set_signal signal Signal_ignore) [ Sys.sigpipe; Sys.sigxfsz ];
  (* A mock's descriptor is 0. *)
  Unix.dup2 (Unix.openfile "." [ O_RDONLY ] 0) Unix.stdin;
  ignore (Unix.alarm 900)

(* Calls close, replace and remove what the next function needs. *)
let furnish () =
  let attempt f = try f () with Unix.Unix_error _ -> () in
  List.iter (fun path -> attempt (fun () -> Unix.rename path (Printf.sprintf "old%d" (Mocked.real_calls ()) ^ path))) [ "file"; "folder"; "link" ];
  Unix.mkdir "folder" 0o700;
  Unix.symlink "file" "link";
  let file = Unix.openfile "file" [ O_RDWR; O_CREAT ] 0o600 and line = "device folder kind rw,size=1 0 0\n" in
  let reader, writer = Unix.pipe () and left, right = Unix.socketpair PF_UNIX SOCK_STREAM 0 in
  List.iter (fun fd -> ignore (Unix.write_substring fd line 0 (String.length line))) [ file; writer; left; right ];
  [ Unix.openfile "." [ O_RDONLY ] 0; file; reader; writer; left; right ]
  |> List.iteri (fun index fd ->
         Unix.set_nonblock fd;
         Unix.dup2 fd own_descriptors.(index);
         Unix.close fd)

let meddle is_done =
  let closers = Array.of_list (ignore :: !closers) and turn = ref 0 in
  while not !is_done do
    incr turn;
    closers.(!turn mod Array.length closers) ();
    if !turn mod 64 = 0 then Gc.compact () else Gc.minor ();
    (* What was in the minor heap is gone. *)
    ignore (Sys.opaque_identity (Bytes.make 1500 '!'));
    (* Spinning would starve the other thread on a busy machine. *)
    Thread.delay 0.0002
  done

let call_all ~has_meddler =
  confine ();
  Gc.set { (Gc.get ()) with minor_heap_size = 256; space_overhead = 40 };
  let is_done = ref false and faults = ref [] in
  let meddler = if has_meddler then Some (Thread.create meddle is_done) else None in
  is_alone := not has_meddler;
  if has_meddler then Mocked.start_yielding ();
  furnish ();
  let try_out ((name, _) as caller) =
    random := Random.State.make [| seed; Hashtbl.hash name |];
    let was_called = ref false in
    try
      for round = 0 to rounds - 1 do
        if attempt ~hostility:[| 0; 20; 50; 100 |].(round mod 4) caller then was_called := true
      done;
      if not !was_called then faults := (name ^ ": no function made its arguments") :: !faults
    with Broken fault -> faults := fault :: !faults
  in
  let furnished = ref 0 in
  List.rev !callers
  |> List.iter (fun ((name, _) as caller) ->
         if chosen = [] || List.mem name chosen then (
           try_out caller;
           if Mocked.real_calls () > !furnished then furnish ();
           furnished := Mocked.real_calls ()));
  is_done := true;
  Option.iter Thread.join meddler;
  Gc.full_major ();
  List.iter prerr_endline (List.rev !faults);
  Check.equal_int 0 (List.length !faults);
  if Array.length Sys.argv > 1 then
    Printf.printf "%d callers, %d real calls, %d mocked; %d of %d stubs reached C\n" (List.length !callers) (Mocked.real_calls ())
      (Mocked.calls ()) (Mocked.reached ()) (Mocked.imports ());
  if chosen = [] then Check.holds "nine in ten stubs reached their C function" (10 * Mocked.reached () >= 9 * Mocked.imports ())

(* The child writes the name of each call to memory that it shares, so that a crash has a culprit. *)
let survives ~has_meddler () =
  let shared = Check.closing (Unix.openfile "last call" [ O_RDWR; O_CREAT ] 0o600) (fun fd -> Unix.map_file fd Int C_layout true [| 1 |]) in
  let last = Bigarray.array1_of_genarray shared in
  on_call := (fun name -> last.{0} <- Hashtbl.hash name);
  try Check.in_child (fun () -> call_all ~has_meddler)
  with Failure why ->
    let names = List.filter (fun name -> Hashtbl.hash name = last.{0}) (List.map fst !callers) in
    Printf.ksprintf failwith "%s; the last call was of %s" why (String.concat " or " names)

let () =
  Check.test "hostile arguments" (survives ~has_meddler:false);
  Check.test "hostile arguments, while a thread closes handles and compacts" (survives ~has_meddler:true)
