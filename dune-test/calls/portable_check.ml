(* The part of Check that Windows has too. The programs run on 32 bits too, hence the conversions. *)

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
