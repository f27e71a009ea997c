(* It calls functions that its host does not. *)
let () =
  let open Libc in
  assert (Size_t.to_int (strlen (Ptr.of_string "four")) = 4);
  assert (Ptr.is_null (getpwnam (Ptr.of_string "no such user")));
  print_endline "loaded"
