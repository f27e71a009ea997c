(* What the programs of this folder share. They run on 32 bits too, hence the conversions. *)

open Libc

let failures = ref 0
let () = at_exit (fun () -> if !failures > 0 then (flush_all (); _exit (C_int.of_int 1)))

let test name body =
  try body ()
  with exn ->
    incr failures;
    Printf.eprintf "FAILED %s: %s\n%!" name (Printexc.to_string exn)

let equal show expected actual =
  if expected <> actual then Printf.ksprintf failwith "expected %s, got %s" (show expected) (show actual)

let equal_int = equal string_of_int
let equal_int64 = equal Int64.to_string
let equal_string = equal (Printf.sprintf "%S")

let raises is_expected body =
  match body () with
  | _ -> failwith "nothing was raised"
  | exception exn when is_expected exn -> ()

let raises_exactly exn body = raises (( = ) exn) body
let is_invalid body = raises (function Invalid_argument _ -> true | _ -> false) body
let is_failure body = raises (function Failure _ -> true | _ -> false) body
let fails_with errno name body = raises_exactly (Libc_error (C_int.to_int errno, name)) body
let c = Ptr.of_string
let int = C_int.of_int
let size = Size_t.of_int
let ( ||| ) = C_int.logor

(* Collects what can be, and writes over it. *)
let churn () =
  Gc.compact ();
  List.init 400 (fun i -> Ptr.of_data (String.make (i mod 100 * 4) '#')) |> Sys.opaque_identity |> ignore;
  Gc.compact ()

(* Tells, later, whether the pointer's block is still alive. It knows where a pointer has that. *)
let watch (p : _ Ptr.t) =
  let weak = Weak.create 1 in
  Weak.set weak 0 (Some (Obj.field (Obj.repr p) 2));
  fun () ->
    churn ();
    Weak.check weak 0

(* Runs the function in a frame of its own, so that bytecode's stack forgets its locals. *)
let[@inline never] apart body = Sys.opaque_identity (body ())

let pipe () =
  let ends = C_int.make_array 2 in
  ignore (Checked.pipe ends);
  (C_int.get ends, C_int.get (C_int.nth ends 1))

let put fd text = ignore (Checked.write fd (Ptr.of_data text) (size (String.length text)))

let take fd count =
  let buffer = Ptr.alloc count in
  Ptr.read_string buffer (Ssize_t.to_int (Checked.read fd buffer (size count)))

let with_file body =
  let path = Filename.temp_file "calls" "" in
  Fun.protect ~finally:(fun () -> Sys.remove path) (fun () -> body path)

let pause_ms count = ignore (poll Ptr.null (Nfds_t.of_int 0) (int count))
