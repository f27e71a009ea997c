(* Closures that C calls. *)

open Libc
open Check

let ints values =
  let array = C_int.make_array (List.length values) in
  List.iteri (fun i v -> C_int.set (C_int.nth array i) (int v)) values;
  array

let read_int p = C_int.to_int (C_int.get (Ptr.cast p))
let ascending a b = int (compare (read_int a) (read_int b))

let sort order values =
  let array = ints values and count = List.length values in
  qsort array (size count) (size C_int.sizeof) order;
  List.init count (fun i -> read_int (C_int.nth array i))

let () =
  test "qsort sorts with a closure that collects and calls C" @@ fun () ->
  let values = List.init 200 (fun i -> i * 7919 mod 200) in
  let order a b =
    if read_int a = 0 then Gc.compact ();
    assert (Fn.with_closure ascending (fun inner -> sort inner [ 2; 1 ]) = [ 1; 2 ]);
    ascending a b
  in
  assert (Fn.with_closure order (fun f -> sort f values) = List.sort compare values)

let () =
  test "an exception waits for C to return" @@ fun () ->
  let calls = ref 0 in
  let order _ _ = incr calls; Gc.minor (); failwith (string_of_int !calls) in
  raises_exactly (Failure "1") (fun () -> Fn.with_closure order (fun f -> sort f [ 4; 3; 2; 1 ]));
  assert (!calls > 1)

let () =
  test "C calls a closure that only it holds, after a compaction" @@ fun () ->
  let key = Pthread_key_t.make () and seen = ref 0 and id = Pthread_t.make () in
  apart (fun () ->
      let step = Sys.opaque_identity (ref 7) in
      ignore (Checked.pthread_key_create key (Fn.of_closure (fun _ -> seen := !step))));
  churn ();
  Fn.with_closure
    (fun _ -> ignore (Checked.pthread_setspecific (Pthread_key_t.get key) (c "set")); Ptr.null)
    (fun start ->
      ignore (Checked.pthread_create id Ptr.null start Ptr.null);
      ignore (Checked.pthread_join (Pthread_t.get id) Ptr.null));
  equal_int 7 !seen

let () =
  test "pthread_create runs closures" @@ fun () ->
  let start i =
    let id = Pthread_t.make () in
    let greet name = pause_ms 5; Gc.minor (); Ptr.cast (c (Ptr.to_string (Ptr.cast name) ^ string_of_int i)) in
    let f = Fn.of_closure greet in
    ignore (Checked.pthread_create id Ptr.null f (c "thread "));
    (id, f)
  in
  let finish i (id, f) =
    let result = Ptr.cell () in
    ignore (Checked.pthread_join (Pthread_t.get id) result);
    equal_string (Printf.sprintf "thread %d" i) (Ptr.to_string (Ptr.cast (Ptr.get result)));
    Fn.release f
  in
  let threads = List.init 20 start in
  churn ();
  List.iteri finish threads

let () =
  test "a closure runs while the lock is held" @@ fun () ->
  let prepared = ref 0 in
  ignore (Checked.pthread_atfork (Fn.of_closure (fun () -> Gc.minor (); incr prepared)) Fn.null Fn.null);
  let child = Checked.fork () in
  if child = Pid_t.of_int 0 then _exit (int 0);
  ignore (Checked.waitpid child Ptr.null (int 0));
  equal_int 1 !prepared

let () =
  test "a released closure is refused, and collected" @@ fun () ->
  let weak = Weak.create 1 in
  let f = Fn.of_closure ascending in
  Fn.release f;
  Fn.release f;
  is_invalid (fun () -> sort f [ 1 ]);
  apart (fun () ->
      let state = ref 0 in
      Weak.set weak 0 (Some state);
      ignore (Fn.with_closure (fun _ _ -> int !state) (fun f -> sort f [ 1; 2 ])));
  churn ();
  assert (not (Weak.check weak 0))

let () =
  test "the pool has a limit, and release makes room" @@ fun () ->
  let held = ref [] in
  is_failure (fun () ->
      for _ = 1 to 513 do
        held := Fn.of_closure ascending :: !held;
        assert (sort (List.hd !held) [ 2; 1 ] = [ 1; 2 ])
      done);
  assert (List.length !held > 500);
  List.iter Fn.release !held;
  for _ = 1 to 1000 do
    assert (Fn.with_closure ascending (fun f -> sort f [ 2; 1 ]) = [ 1; 2 ])
  done

let () =
  test "a closure is never a signal handler" @@ fun () ->
  is_invalid (fun () -> Fn.address (Fn.of_closure ignore));
  is_invalid (fun () -> Sigaction.set_sa_restorer (Sigaction.make ()) (Fn.of_closure ignore))

let () =
  test "an address without a type cannot be called" @@ fun () ->
  assert (Fn.of_address 0n = Fn.null && Fn.address (Fn.of_address (-1n)) = -1n);
  is_invalid (fun () -> Fn.call Fn.null ());
  is_invalid (fun () -> Fn.call (Fn.of_address 1n) ())
