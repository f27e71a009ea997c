(* Atomic operations, and typed pointers into Bigarrays. *)

open Libc
open Check

let () =
  test "each operation gives what was there, and touches only its own bytes" @@ fun () ->
  let check (type v) (width : v Ptr.width) bytes (of_int : int -> v) (ones : v) =
    let p = Ptr.alloc 24 in
    Ptr.atomic_store width p 8 (of_int 5);
    assert (Ptr.atomic_exchange width p 8 (of_int 6) = of_int 5);
    assert (Ptr.atomic_compare_and_swap width p 8 ~expected:(of_int 5) (of_int 7) = of_int 6);
    assert (Ptr.atomic_compare_and_swap width p 8 ~expected:(of_int 6) (of_int 1) = of_int 6);
    assert (Ptr.atomic_fetch_and_add width p 8 (of_int (-2)) = of_int 1);
    Ptr.fence ();
    assert (Ptr.atomic_load width p 8 = ones);
    equal_string (String.init 24 (fun i -> if i >= 8 && i < 8 + bytes then '\255' else '\000')) (Ptr.read_string p 24);
    is_invalid (fun () -> Ptr.atomic_load width p 24);
    is_invalid (fun () -> Ptr.atomic_load width Ptr.null 0);
    if bytes > 1 then is_invalid (fun () -> Ptr.atomic_load width p (bytes / 2))
  in
  check Uint8 1 Fun.id 255;
  check Uint16 2 Fun.id 65535;
  check Int32 4 Int32.of_int (-1l);
  check Int64 8 Int64.of_int (-1L);
  is_invalid (fun () -> Ptr.atomic_store Uint8 (Ptr.alloc 1) 0 256)

let () =
  test "two processes lose no addition to a mapped Bigarray" @@ fun () ->
  with_file @@ fun path ->
  let file = Unix.openfile path [ O_RDWR ] 0 in
  let counter = Ptr.of_genarray Int32s (Unix.map_file file Bigarray.int32 Bigarray.c_layout true [| 1 |]) in
  let count () = for _ = 1 to 300_000 do ignore (Ptr.atomic_fetch_and_add Int32 counter 0 1l) done in
  (match Unix.fork () with 0 -> count (); _exit (int 0) | child -> count (); ignore (Unix.waitpid [] child));
  let view = apart (fun () -> Ptr.view Bigarray.int32 counter 1) in
  churn ();
  assert (view.{0} = 600_000l)

let () =
  test "a Bigarray of any rank and layout gives a typed pointer" @@ fun () ->
  let matrix = Bigarray.(Array2.init float64 fortran_layout 2 3 (fun i j -> float ((10 * i) + j))) in
  let p = Ptr.of_genarray Float64s (Bigarray.genarray_of_array2 matrix) in
  assert (Ptr.room p = Some 48 && C_double.get (C_double.nth p 1) = 21.);
  assert ((Ptr.view Bigarray.float64 p 6).{5} = 23.);
  let scalar = Bigarray.(genarray_of_array0 (Array0.of_value int16_signed c_layout (-3))) in
  equal_int (-3) (C_short.get (Ptr.of_genarray Int16s scalar))
