open Abi

let raises is_expected body =
  match body () with _ -> failwith "nothing was raised" | exception exn when is_expected exn -> ()

let is_invalid body = raises (function Invalid_argument _ -> true | _ -> false) body
let is_failure body = raises (function Failure _ -> true | _ -> false) body

(* Symbols *)
let () =
  raises (( = ) (Unavailable "abi_absent")) (fun () -> abi_absent 1);
  raises (( = ) (Unavailable "abi_absent_static")) abi_absent_static;
  raises (( = ) (Unavailable "abi_hostile")) abi_hostile;
  Ptr.set_int16 (abi_counter ()) 0 1;
  assert (renamed () = 2 && Ptr.get_int16 (abi_counter ()) 0 = 2)

(* Scalars *)
let () =
  assert (abi_narrow 255 0 true = -1 && abi_narrow 0 (-2) false = 127);
  assert (abi_fail_u16 () = 65535);
  raises (function Libc_error (_, "abi_fail_u16") -> true | _ -> false) Checked.abi_fail_u16;
  if Sys.word_size = 64 then is_failure abi_huge;
  let six = Ptr.cast (Ptr.alloc 2) in
  Ptr.set_int16 six 0 6;
  assert (abi_many 1 2. 3L 4. 5 six 7 8L 9 0 = 1234567890.)

(* Every mix of variadic kinds after fixed ones that shift them *)
let () =
  Random.init 1;
  for round = 0 to 3000 do
    let kinds = String.init (round mod 17) (fun _ -> "ildd".[Random.int 4]) in
    let digits = List.init (String.length kinds) (fun _ -> Random.int 5) in
    let argument i n =
      match kinds.[i] with 'i' -> Va.Int n | 'l' -> Va.Int64 (Int64.of_int n) | _ -> Va.Float (float n)
    in
    let expected = List.fold_left (fun sum n -> (sum *. 5.) +. float n) 3. digits in
    assert (abi_variadic 5. 1 2L (Ptr.of_string kinds) (List.mapi argument digits) = expected)
  done

(* Structs by value *)
let () =
  let pair = Floats.make () in
  Floats.set_x pair 1.5;
  Floats.set_y pair 2.5;
  let swapped = abi_floats pair in
  assert (Floats.(x swapped, y swapped, x pair) = (2.5, 1.5, 1.5));
  is_invalid (fun () -> abi_floats Ptr.null);
  is_invalid (fun () -> abi_floats (Ptr.add pair 1));
  let it = Mixed.make () in
  Mixed.set_real it 0.5;
  Ptr.set_int16 (Mixed.small it) 2 10;
  let result = abi_mixed (-3) it in
  assert (Mixed.real result = -1.5 && Ptr.get_int16 (Mixed.small result) 4 = 1);
  let large = Large.make () in
  Large.set_first large it;
  Ptr.set_int64 (Large.rest large) 32 5L;
  assert (Ptr.get_int64 (Large.rest (abi_large large)) 32 = 15L);
  let tight = Tight.make () in
  Tight.set_tag tight 2;
  Tight.set_wide tight (-3L);
  assert (Tight.wide (abi_tight tight) = -1L);
  let either = Either_.make () in
  Either_.set_real either 2.;
  assert (Either_.real (abi_either either) = -2.);
  assert (abi_metres 3. = 1.5);
  let span = abi_span (Ptr.of_string "(text") in
  Gc.compact ();
  assert (Ptr.room (Span.start span) = Some 5 && Ptr.to_string (Span.start span) = "text")

(* Pointers that C hands back *)
let () =
  assert (Fn.call (abi_adder ()) 2 0.5 = 2.5);
  let text = Ptr.alloc 32 in
  ignore (Fn.call (abi_printer ()) text (Ptr.of_string "%d %.1f") Va.[ Int 1; Float 2.5 ]);
  assert (Ptr.to_string text = "1 2.5");
  let handlers = Handlers.make () in
  Handlers.set_on_number handlers (Fn.of_address (Fn.address (abi_adder ())));
  assert (abi_handle handlers = -2.5 && Fn.call (Handlers.on_number handlers) 1 1. = 2.)

(* Closures *)
let () =
  let handlers = Handlers.make () in
  Handlers.set_on_number handlers (Fn.of_closure (fun a b -> float a *. b));
  Gc.compact ();
  assert (abi_handle handlers = -1.5);
  Fn.release (Handlers.on_number handlers);
  is_invalid (fun () -> Handlers.set_sa_handler handlers (Fn.of_closure ignore));
  let narrow a b flag c = if (a, b, flag, c) = (-1, 255, true, -300) then 254 else 0 in
  assert (Fn.with_closure narrow abi_with_narrow = -2);
  let many a b c d e f g h = if (a, c, d, e, f, g, h) = (1, 3.5, 4, 5, 6, 7, 8.25) then Int64.succ b else 0L in
  assert (Fn.with_closure many abi_with_many = Int64.(succ min_int));
  let convert mixed =
    let pair = Floats.make () in
    Floats.set_y pair (Mixed.real mixed +. float (Ptr.get_int16 (Mixed.small mixed) 4));
    pair
  in
  assert (Fn.with_closure convert abi_with_struct = 4.5);
  is_invalid (fun () -> Fn.with_closure (fun _ -> Ptr.null) abi_with_struct);
  assert (Fn.with_closure (fun add -> Fn.call add 1 0.25) abi_with_function = 1.25);
  if Sys.word_size = 64 then is_failure (fun () -> Fn.with_closure ignore abi_with_huge);
  assert (Fn.with_closure (fun () -> ignore (abi_fail_u16 ())) abi_keeps_errno = 1)

(* From C's thread, where an exception is printed and C gets zero *)
let () =
  let calls = ref 0 in
  let count () = Gc.compact (); incr calls; if !calls = 3 then raise Not_found else !calls in
  Fn.with_closure count @@ fun f ->
  assert (abi_in_thread f = 3);
  assert (abi_in_thread f = 4)
