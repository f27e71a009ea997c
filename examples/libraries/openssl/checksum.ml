(* Usage: checksum ALGORITHM FILE...
   Prints each file's digest as sha256sum does, with any of OpenSSL's algorithms. *)

open Openssl_safe

let digest md channel =
  let context = evp_digest_init md and buffer = Bytes.create 65536 in
  let rec feed () =
    match input channel buffer 0 (Bytes.length buffer) with
    | 0 -> evp_digestfinal_ex context
    | length -> evp_digestupdate context buffer 0 length; feed ()
  in
  Fun.protect ~finally:(fun () -> evp_md_ctx_free context) feed

let print md path =
  let channel = open_in_bin path in
  let sum = Fun.protect ~finally:(fun () -> close_in channel) (fun () -> digest md channel) in
  String.iter (fun byte -> Printf.printf "%02x" (Char.code byte)) sum;
  Printf.printf "  %s\n" path

let () =
  match evp_get_digestbyname Sys.argv.(1) with
  | Some md -> Array.iteri (fun index path -> if index > 1 then print md path) Sys.argv
  | None ->
      prerr_endline "checksum: there is no such algorithm";
      exit 1
