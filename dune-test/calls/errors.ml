(* How errors are shown. *)

open Libc
open Check

let shown body = match body () with _ -> "nothing" | exception exn -> Printexc.to_string exn
let open_missing () = Checked.open_ (c "/no/such/file") o_rdonly []

let () =
  test "an errno has its name and message" @@ fun () ->
  equal_string {|Libc_error (ENOENT, "open"): No such file or directory|} (shown open_missing);
  [ (eagain, "EAGAIN"); (edeadlk, "EDEADLK"); (econnrefused, "ECONNREFUSED"); (ehwpoison, "EHWPOISON"); (int 4000, "4000") ]
  |> List.iter @@ fun (errno, name) ->
     equal_string
       (Printf.sprintf {|Libc_error (%s, "f"): %s|} name (Ptr.to_string (strerror errno)))
       (Printexc.to_string (Libc_error (C_int.to_int errno, "f")))

let () =
  test "so has a resolver's code" @@ fun () ->
  equal_string
    ({|Gai_error (EAI_NONAME, "getaddrinfo"): |} ^ Ptr.to_string (gai_strerror eai_noname))
    (shown (fun () -> Checked.getaddrinfo Ptr.null Ptr.null Ptr.null (Ptr.cell ())))

let () =
  test "an unavailable function is explained" @@ fun () ->
  equal_string {|Unavailable "pthread_exit": The C library lacks it, or OCaml cannot call it safely|}
    (shown (fun () -> pthread_exit Ptr.null))
