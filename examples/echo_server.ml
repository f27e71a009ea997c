(* An echo server on epoll. It listens on a free loopback port, and stops when its last client leaves. *)

open Libc_safe

(* This waits for a slow reader. A server for strangers would queue the rest and watch for [Epoll.out]. *)
let rec send_all fd buffer position length =
  if length > 0 then
    let sent = send fd buffer position length Msg.nosignal in
    send_all fd buffer (position + sent) (length - sent)

(* Says whether the client is still there. *)
let echo fd buffer =
  try
    let length = recv fd buffer 0 (Bytes.length buffer) Msg.empty in
    send_all fd buffer 0 length;
    length > 0
  with Unix.Unix_error ((ECONNRESET | EPIPE), _, _) -> false

let () =
  let listener = socket Af.inet Sock.(stream + cloexec) 0 in
  bind listener (Sockaddr.inet In_addr.loopback 0);
  listen listener 16;
  Printf.printf "listening on port %d\n%!" (Sockaddr.port (getsockname listener));
  let epoll = epoll_create1 Epoll_create.cloexec in
  let watch fd = epoll_ctl epoll Epoll_ctl.add fd (Epoll_event.of_fd fd Epoll.in_) in
  let buffer = Bytes.create 4096 and clients = ref 0 in
  let serve event =
    let fd = Epoll_event.fd event in
    if fd = listener then begin
      let client, _address = accept4 listener Sock.cloexec in
      watch client;
      incr clients
    end
    else if not (echo fd buffer) then begin
      close fd;
      decr clients;
      if !clients = 0 then exit 0
    end
  in
  watch listener;
  while true do
    Array.iter serve (retry (fun () -> epoll_wait epoll 16 (-1)))
  done
