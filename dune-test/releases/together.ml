open Libc

let () =
  Old.register ();
  assert (Old.allocate () = 10);
  assert (Ptr.to_string (strchr (Ptr.of_string "a=b") (C_int.of_int (Char.code '='))) = "=b");
  assert (Ptr.room (getenv (Ptr.of_string "PATH")) = None);
  match Checked.close (C_int.of_int (-1)) with _ -> assert false | exception Libc_error _ -> ()
