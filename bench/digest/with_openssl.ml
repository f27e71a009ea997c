(* A program that uses one digest of OpenSSL's, and checks it against FIPS 180's example. *)

open Openssl_sys

let sha256 text =
  let context = evp_md_ctx_new () and digest = Ptr.alloc 32 in
  assert (evp_digestinit_ex context (evp_sha256 ()) Ptr.null = 1);
  assert (evp_digestupdate context (Ptr.of_data text) (String.length text) = 1);
  assert (evp_digestfinal_ex context digest Ptr.null = 1);
  evp_md_ctx_free context;
  Ptr.read_string digest 32

let () = assert (String.sub (sha256 "abc") 0 4 = "\xba\x78\x16\xbf")
