(* Parses numeric hosts with getaddrinfo, and prints each address back with getnameinfo. *)

open Libc_safe

let describe (info : Addrinfo.t) =
  let host, port = getnameinfo info.ai_addr Ni.(numerichost + numericserv) in
  Printf.printf "%s port %s\n" host port

(* Without [Ai.numerichost], this would look names up too. *)
let resolve host =
  match getaddrinfo (Some host) (Some "8080") Ai.numerichost Af.unspec Sock.stream 0 with
  | Some addresses -> List.iter describe addresses
  | None -> Printf.printf "%S is no address\n" host

let () = List.iter resolve [ "127.0.0.1"; "0:0:0:0:0:0:0:1"; "not a number" ]
