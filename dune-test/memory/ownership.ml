(* Blocks outlive whatever C and other threads do with the pointers to them. *)

open Libc
open Check

let word = Sys.word_size / 8
let says text p = equal_string text (Ptr.to_string (Ptr.cast p))

let owns text p =
  churn ();
  assert (Ptr.room p <> None);
  says text p

(* Enough stores to make any block of these tests drop what it no longer points to. *)
let stir slot = for _ = 1 to 3000 do Ptr.set slot (c "passing"); Ptr.set slot Ptr.null done
let bigarray length = Bigarray.(Array1.create char c_layout length)

let () =
  test "an array that C has sorted keeps its strings" @@ fun () ->
  let array = apart (fun () -> Ptr.of_strings [ "plum"; "fig"; "date" ]) in
  let order a b = strcmp (Ptr.get (Ptr.cast a)) (Ptr.get (Ptr.cast b)) in
  Fn.with_closure order (qsort array (size 3) (size word));
  stir (Ptr.nth array 2);
  churn ();
  assert (Ptr.to_strings array = [ "date"; "fig" ])

let () =
  test "a pointer survives being moved to an odd offset and back" @@ fun () ->
  let block = Ptr.alloc 64 in
  apart (fun () -> Ptr.set_ptr block 0 (c "odd"));
  ignore (memmove (Ptr.add block 19) block (size word));
  stir (Ptr.cast block);
  owns "odd" (Ptr.get_ptr block 19)

(* bsearch on one element calls the closure once, with the block as an argument. *)
let during_call block body =
  Fn.with_closure (fun _ _ -> body (); int 0) (fun f -> ignore (bsearch block block (size 1) (size 1) f))

let () =
  test "C may hold a pointer elsewhere while a closure stores others" @@ fun () ->
  let array = Ptr.cells 3 in
  apart (fun () -> Ptr.set array (c "before"));
  during_call array (fun () ->
      apart (fun () -> Ptr.set (Ptr.nth array 1) (c "during"));
      let taken = Ptr.read_string array (2 * word) in
      Ptr.write_string array (String.make (2 * word) '\000');
      let is_alive = apart (fun () -> let p = c "replaced" in Ptr.set (Ptr.nth array 2) p; watch p) in
      stir (Ptr.nth array 2);
      assert (not (is_alive ()));
      Ptr.write_string array taken);
  owns "before" (Ptr.get array);
  owns "during" (Ptr.get (Ptr.nth array 1))

let () =
  test "memcpy and blit pass targets on, between blocks of any size" @@ fun () ->
  let by_c ~src ~dst bytes = ignore (memcpy dst src (size bytes)) in
  [ (1, 1); (1, 5000); (5000, 5000) ]
  |> List.iter @@ fun (used, slots) ->
     [ by_c; Ptr.blit ]
     |> List.iter @@ fun copy ->
        let dst = Ptr.cells slots in
        apart (fun () ->
            let src = Ptr.cells slots in
            for i = 0 to used - 1 do Ptr.set (Ptr.nth src i) (c (string_of_int i)) done;
            copy ~src ~dst (slots * word));
        owns (string_of_int (used - 1)) (Ptr.get (Ptr.nth dst (used - 1)))

let () =
  test "a retained block that comes back from C is owned" @@ fun () ->
  let job = Iovec.make () and thread = Pthread_t.make () in
  let fill job = Iovec.set_iov_base (Ptr.cast job) (c "done"); Ptr.null in
  Fn.with_closure fill (fun fill ->
      ignore (Checked.pthread_create thread Ptr.null fill job);
      ignore (Checked.pthread_join (Pthread_t.get thread) Ptr.null));
  owns "done" (Iovec.iov_base job);
  let foreign = Checked.malloc (size word) in
  apart (fun () -> let p = c "user data" in Ptr.retain p; Ptr.set_ptr foreign 0 p);
  let back = Ptr.get_ptr foreign 0 in
  Ptr.release back;
  owns "user data" back;
  free foreign

let () =
  test "strtok's later results are owned" @@ fun () ->
  let second = apart (fun () -> ignore (strtok (c "one two") (c " ")); strtok Ptr.null (c " ")) in
  ignore (strtok (c "other") (c " "));
  owns "two" second

let () =
  test "a reader gets the old target or the new" @@ fun () ->
  let cell = Ptr.cell () and finished = Atomic.make false in
  Ptr.set cell (c "steady");
  let wait =
    Parallel.start (fun () ->
        for i = 1 to 20_000 do
          Ptr.set cell (c "steady");
          if i mod 2000 = 0 then (Gc.major (); Thread.yield ())
        done;
        Atomic.set finished true)
  in
  let reads = ref 0 in
  while not (Atomic.get finished) do
    let p = Ptr.get cell in
    incr reads;
    if !reads land 1023 = 0 then Thread.yield ();
    assert (Ptr.room p = Some 7);
    says "steady" p
  done;
  wait ()

let () =
  test "a Bigarray is not finalised while a pointer or a view needs it" @@ fun () ->
  let freed = ref false in
  let view =
    apart @@ fun () ->
    let p =
      apart @@ fun () ->
      let memory = Checked.calloc (size 1) (size 8) in
      let array = Ptr.to_bigarray memory 8 in
      Gc.finalise (fun _ -> freed := true; free memory) array;
      Ptr.of_bigarray array
    in
    churn ();
    ref (Some (Ptr.to_bigarray p 8))
  in
  churn ();
  assert (not !freed);
  Sys.opaque_identity view := None;
  churn ();
  churn ();
  assert !freed

let () =
  test "pointers to one Bigarray keep what was stored through each" @@ fun () ->
  let array = bigarray (3 * word) and holder = Ptr.cell () in
  List.iteri
    (fun i is_stored_first ->
      apart @@ fun () ->
      let p = Ptr.of_bigarray array in
      if is_stored_first then Ptr.set holder p;
      Ptr.set_ptr p (i * word) (c (string_of_int i));
      Ptr.set holder p)
    [ false; false; true ];
  List.iter (fun i -> owns (string_of_int i) (Ptr.get_ptr (Ptr.get holder) (i * word))) [ 0; 1; 2 ]

let () =
  test "a pointer into overlapping Bigarrays has the room of the longest" @@ fun () ->
  let array = bigarray 100 and slots = Ptr.cells 3 in
  Ptr.set slots (Ptr.of_bigarray array);
  Ptr.set (Ptr.nth slots 1) (Ptr.of_bigarray (Bigarray.Array1.sub array 0 10));
  stir (Ptr.nth slots 2);
  assert (Ptr.room (Ptr.get slots) = Some 100);
  raises (fun _ -> true) (fun () -> Marshal.to_string (Ptr.get slots) [])

let () =
  test "a stored pointer may lie outside its block" @@ fun () ->
  let slots = Ptr.cells 2 in
  apart (fun () -> Ptr.set slots (Ptr.add (c "far") (-5000)));
  stir (Ptr.nth slots 1);
  owns "far" (Ptr.add (Ptr.get slots) 5000)

let[@inline never] read_last p = Ptr.get_int64 (Ptr.add p 32) 0

let () =
  test "a block lives until a boxed result has been read" @@ fun () ->
  for round = 1 to 100_000 do
    let p = Ptr.alloc 48 in
    Ptr.set_int64 p 32 7L;
    ignore (Sys.opaque_identity (Array.make (1 + (round * round land 31)) 0));
    equal_int64 7L (read_last p)
  done

let () =
  test "an array field has bounds of its own" @@ fun () ->
  let entry = Utmpx.make () in
  Utmpx.set_ut_user_string entry "root";
  let id = Utmpx.ut_id entry in
  assert (Ptr.room id = Some 4);
  is_invalid (fun () -> Ptr.write_string id "12345");
  is_invalid (fun () -> Ptr.get_char id (-1));
  is_invalid (fun () -> Utmpx.set_ut_id_string entry "1234");
  is_invalid (fun () -> Utmpx.set_ut_id_string entry "1\000");
  Ptr.write_string id "1234";
  says "1234" id;
  equal_string "1234 root" (Utmpx.ut_id_string entry ^ " " ^ Utmpx.ut_user_string entry);
  owns "x" (apart (fun () -> let e = Utmpx.make () in Utmpx.set_ut_id_string e "x"; Utmpx.ut_id e));
  let foreign = Checked.calloc (size 1) (size Utmpx.sizeof) in
  is_invalid (fun () -> Ptr.write_string (Utmpx.ut_id (Ptr.cast foreign)) "12345");
  free foreign

let () =
  test "no offset wraps into a block" @@ fun () ->
  let p = c "near" in
  let far = List.fold_left Ptr.add p in
  List.iter
    (fun (steps, at) ->
      is_invalid (fun () -> Ptr.get_char (far steps) at);
      is_invalid (fun () -> Ptr.get_ptr (far steps) at);
      is_invalid (fun () -> Ptr.read_string (Ptr.add (far steps) at) 1))
    [ ([ max_int; max_int; 2 ], 0); ([ min_int; min_int ], 0); ([ min_int ], min_int); ([ max_int; 3 ], max_int) ];
  says "near" (far [ max_int; max_int; -max_int; -max_int ])

let () =
  test "no setter or conversion loses bits" @@ fun () ->
  let p = Ptr.alloc 8 and poll = Pollfd.make () in
  Ptr.set_uint8 p 0 (lnot 0x80);
  equal_int 0x7f (Ptr.get_uint8 p 0);
  is_invalid (fun () -> Ptr.set_uint8 p 0 256);
  is_invalid (fun () -> Ptr.set_int16 p 0 (-65537));
  is_invalid (fun () -> Pollfd.set_events poll 0x10000);
  is_invalid (fun () -> C_short.of_int 0x10000);
  is_invalid (fun () -> C_int.of_int64 0x1_0000_0000L);
  equal_int64 (-1L) (C_int.to_int64 (C_int.of_int64 0xffff_ffffL));
  equal_int 0 (C_short.to_int (C_short.shift_left (C_short.of_int 0x100) 8));
  if Off_t.sizeof = 4 then begin
    is_invalid (fun () -> Off_t.of_int64 0x8000_0000L);
    is_invalid (fun () -> Stat.set_st_size (Stat.make ()) 0x8000_0000L)
  end
