(* Asks no name service, but glibc's static link warns all the same. *)
let () =
  let open Libc in
  let hints = Addrinfo.make () and found = Ptr.cell () in
  Addrinfo.set_ai_flags hints ai_numerichost;
  ignore (Checked.getaddrinfo (Ptr.of_string "127.0.0.1") Ptr.null hints found);
  assert (Addrinfo.ai_family (Ptr.get_ptr found 0) = af_inet)
