(* A key's destructor runs after its thread's domain has ended. *)

open Libc
open Check

let () =
  test "a closure is a key's destructor in a domain" @@ fun () ->
  let key = Pthread_key_t.make () and source, sink = pipe () in
  let destroy text =
    Gc.full_major ();
    put sink (Ptr.to_string (Ptr.cast text));
    Ptr.release text
  in
  ignore (Checked.pthread_key_create key (Fn.of_closure destroy));
  for _ = 1 to 10 do
    Domain.join (Domain.spawn (fun () -> ignore (Checked.pthread_setspecific (Pthread_key_t.get key) (c "gone"))));
    equal_string "gone" (take source 4)
  done
