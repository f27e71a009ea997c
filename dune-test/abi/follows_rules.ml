open Rules

let is_refused name body =
  let before = rules_calls () in
  match body () with
  | _ -> failwith (name ^ " took an integer that does not fit")
  | exception Invalid_argument message ->
      assert (String.starts_with ~prefix:(name ^ ":") message && rules_calls () = before)

(* Bits may be lost if they are all zeros or all ones. *)
let () =
  assert (rules_small 255 (lnot 1) = 65533L && rules_small (-256) 65535 = 65535L);
  is_refused "rules_small" (fun () -> rules_small 256 0);
  is_refused "rules_small" (fun () -> rules_small 0 (-65537));
  is_refused "rules_small" (fun () -> Checked.rules_small 0 min_int);
  is_refused "rules_many" (fun () -> With_errno.rules_many 0 0 0 0 0 300);
  is_refused "Fn.call" (fun () -> Fn.call (rules_taker ()) 0 65536);
  assert (rules_wide 0L (Int64.lognot 1L) = 0xffff_fffeL);
  is_refused "rules_wide" (fun () -> rules_wide 0L 0x1_0000_0000L);
  (* A 32-bit target has them as int32. *)
  if Sys.word_size = 64 then (
    let rules_int : int -> int -> int64 = Obj.magic rules_int in
    assert (rules_int (1 lsl 31) (-1) = 0x7fff_ffffL);
    is_refused "rules_int" (fun () -> rules_int (1 lsl 32) 0);
    is_refused "rules_int" (fun () -> rules_int 0 (1 lsl 40)))

(* A signed wide type takes only its own range. *)
let () =
  assert (rules_wide 0x7fff_ffffL 0L = 0x7fff_ffffL && rules_wide (-0x8000_0000L) 0L = -0x8000_0000L);
  List.iter
    (fun offset -> is_refused "rules_wide" (fun () -> rules_wide offset 0L))
    [ 0x8000_0000L; -0x8000_0001L; 0x1_0000_0010L; Int64.min_int ]

(* So it is with a closure's result. *)
let () =
  assert (Fn.with_closure (fun () -> -1) rules_small_result = 255L);
  is_refused "Fn" (fun () -> Fn.with_closure (fun () -> 256) rules_small_result);
  assert (Fn.with_closure (fun _ -> -5L) rules_wide_result = -5L);
  is_refused "Fn" (fun () -> Fn.with_closure (fun _ -> 0x8000_0000L) rules_wide_result)

(* Complex numbers *)
let () =
  let single () =
    let z = Ptr.alloc 8 in
    Ptr.set_float32 z 0 1.5;
    Ptr.set_float32 z 4 (-2.);
    Ptr.cast z
  in
  let parts z = (Ptr.get_float32 z 0, Ptr.get_float32 z 4) in
  assert (parts (rules_conjugate (single ())) = (1.5, 2.));
  assert (parts (rules_phasor (single ())) = (-1.5, 2.));
  assert (Fn.with_closure rules_conjugate rules_with_complex = -2.);
  let z = Ptr.alloc 16 in
  Ptr.set_float64 z 0 3.;
  Ptr.set_float64 z 8 0.25;
  let z = rules_scale 4. (Ptr.cast z) in
  assert ((Ptr.get_float64 z 0, Ptr.get_float64 z 8) = (12., 1.))

(* A thread-local variable *)
let () =
  let set n = Ptr.set_int16 (rules_per_thread ()) 0 n and seen = ref 0 in
  set 1;
  Thread.join (Thread.create (fun () -> set 2; seen := rules_own_value ()) ());
  assert ((rules_own_value (), !seen) = (1, 2))

external frames_by_hand : unit -> int = "rules_frames_by_hand"

(* The stack unwinds through a stub as far as through one written by hand, which is to the start of
   the program wherever OCaml describes its own frames. On i386, backtrace crashes in them from either. *)
let () =
  let rec below frames depth = if depth = 0 then frames () else 0 + Sys.opaque_identity (below frames (depth - 1)) in
  if Sys.word_size = 64 then List.iter (fun depth -> assert (below rules_frames depth >= below frames_by_hand depth)) [ 1; 20 ]
