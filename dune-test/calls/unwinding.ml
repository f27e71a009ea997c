(* A function that may leave by longjmp. *)

open Libc
open Check

external call_marked : unit -> unit = "call_marked"

let () =
  test "only a closure is refused a call that may unwind" @@ fun () ->
  let order _ _ = call_marked (); int 0 in
  call_marked ();
  raises_exactly (Failure "jump may unwind the stack, so a closure cannot call it") (fun () ->
      Fn.with_closure order (qsort (c "ba") (size 2) (size 1)));
  call_marked ()
