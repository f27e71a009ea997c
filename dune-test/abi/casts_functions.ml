open Casts

let is_refused body = match body () with _ -> false | exception Invalid_argument _ -> true
let find name = Any.to_ptr (casts_find (Ptr.of_string name))

(* A closure goes through [...], and outlives a collection. *)
let () =
  let seen = ref "" and data = Ptr.of_string "mine" in
  let write = Fn.of_closure (fun text length data -> seen := Ptr.read_string text length ^ Ptr.to_string (Ptr.cast data); length) in
  casts_set_option (C_int.of_int 1) Va.[ Ptr (Writer.to_ptr write) ];
  casts_set_option (C_int.of_int 2) Va.[ Ptr data ];
  Gc.compact ();
  assert (casts_perform () = 4 && !seen = "bodymine");
  Ptr.keep_alive data;
  Fn.release write;
  assert (is_refused (fun () -> Writer.to_ptr write))

(* A closure of a type with no name stands in for one of another. *)
let () =
  let prototype () = Fn.(Int @-> Bool @-> Ptr @-> returning Int) and data = Ptr.of_string "four" in
  let handle number flag data =
    Gc.minor ();
    if number = 0 then raise Exit;
    (if flag then number else -number) * String.length (Ptr.to_string data)
  in
  (* More than C could hold, if releasing one did not free what was made for it. *)
  for _ = 1 to 600 do
    Fn.with_closure handle @@ fun handler ->
    assert (Fn.to_ptr (prototype ()) handler = Fn.to_ptr (prototype ()) handler);
    casts_connect (Any.of_ptr (Fn.to_ptr (prototype ()) handler)) data;
    let emit number flag = C_int.to_int (casts_emit (C_int.of_int number) flag) in
    assert (emit (-3) true = -12 && emit (-3) false = 12);
    assert (match emit 0 true with _ -> false | exception Exit -> true)
  done;
  Ptr.keep_alive data;
  assert (is_refused (fun () -> Fn.to_ptr (prototype ()) (Fn.with_closure handle Fun.id)));
  assert (Ptr.is_null (Fn.to_ptr (prototype ()) Fn.null))

(* A pointer from C is called as another type. *)
let () =
  assert (Fn.call (Scale.of_ptr (find "scale")) 1.5 (C_int.of_int 3) = 4.5);
  assert (Fn.(call_ptr (Void @-> returning Int)) (find "minus_seven") () = -7);
  let skip = Fn.(call_ptr (Ptr @-> Int @-> Size @-> Bool @-> returning Ptr)) (find "skip") (Ptr.of_string "abcdef") in
  let once = skip (-1) 3 false and twice = skip (-1) 3 true in
  Gc.compact ();
  assert (Ptr.to_string once = "cdef" && Ptr.to_string twice = "ef");
  assert (Fn.is_null (Scale.of_ptr (find "none")));
  assert (is_refused (fun () -> Fn.(call_ptr (Void @-> returning Int)) (find "none") ()));
  assert (is_refused (fun () -> Fn.(call_ptr (Int @-> Int @-> Int @-> Int @-> Int @-> Int @-> returning Void)) (find "skip")))
