(* Parses numeric hosts with getaddrinfo, and prints each address back with getnameinfo. *)

open Libc

let describe info =
  let host = Ptr.alloc 64 and port = Ptr.alloc 8 in
  let flags = ni_numerichost lor ni_numericserv in
  ignore (Checked.getnameinfo (Addrinfo.ai_addr info) (Addrinfo.ai_addrlen info) host 64 port 8 flags);
  Printf.sprintf "%s port %s" (Ptr.to_string host) (Ptr.to_string port)

let rec describe_all info = if Ptr.is_null info then [] else describe info :: describe_all (Addrinfo.ai_next info)

(* Without [ai_numerichost], this would look names up too. *)
let resolve host port =
  let hints = Addrinfo.make () and found = Ptr.cell () in
  Addrinfo.set_ai_flags hints ai_numerichost;
  Addrinfo.set_ai_socktype hints sock_stream;
  ignore (Checked.getaddrinfo (Ptr.of_string host) (Ptr.of_string port) hints found);
  Fun.protect ~finally:(fun () -> freeaddrinfo (Ptr.get found)) @@ fun () ->
  describe_all (Ptr.get found)

let () =
  [ "127.0.0.1"; "0:0:0:0:0:0:0:1"; "not a number" ]
  |> List.iter @@ fun host ->
     match resolve host "8080" with
     | addresses -> List.iter print_endline addresses
     | exception Gai_error (code, _) when code = eai_noname -> Printf.printf "%S is no address\n" host
