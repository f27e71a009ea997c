(* An echo server on epoll. It listens on a free loopback port, and stops when its last client leaves. *)

open Libc

let listen_on_loopback () =
  let fd = Checked.socket af_inet (sock_stream lor sock_cloexec) 0 in
  let address = Sockaddr_in.make () and length = Socklen_t.make () in
  Sockaddr_in.set_sin_family address af_inet;
  In_addr.set_s_addr (Sockaddr_in.sin_addr address) (htonl inaddr_loopback);
  Socklen_t.set length Sockaddr_in.sizeof;
  ignore (Checked.bind fd (Ptr.cast address) Sockaddr_in.sizeof);
  ignore (Checked.listen fd 16);
  ignore (Checked.getsockname fd (Ptr.cast address) length);
  (fd, ntohs (Sockaddr_in.sin_port address))

let watch epoll fd =
  let event = Epoll_event.make () in
  Epoll_event.set_events event epollin;
  Epoll_event.set_u64 event (Int64.of_int fd);
  ignore (Checked.epoll_ctl epoll epoll_ctl_add fd event)

(* This waits for a slow reader. A server for strangers would queue the rest and watch for [epollout]. *)
let rec send_all fd data length =
  let sent = send fd data length msg_nosignal in
  sent = length || (sent > 0 && send_all fd (Ptr.add data sent) (length - sent))

let () =
  let listener, port = listen_on_loopback () in
  Printf.printf "listening on port %d\n%!" port;
  let epoll = Checked.epoll_create1 epoll_cloexec in
  let events = Epoll_event.make_array 16 and buffer = Ptr.alloc 4096 in
  let clients = ref 0 in
  let serve fd =
    if fd = listener then begin
      watch epoll (Checked.accept4 listener Ptr.null Ptr.null sock_cloexec);
      incr clients
    end
    else
      let length = read fd buffer 4096 in
      if length <= 0 || not (send_all fd buffer length) then begin
        ignore (close fd);
        decr clients;
        if !clients = 0 then exit 0
      end
  in
  watch epoll listener;
  while true do
    match Checked.epoll_wait epoll events 16 (-1) with
    | exception Libc_error (errno, _) when errno = eintr -> ()
    | ready ->
        for i = 0 to ready - 1 do
          serve (Int64.to_int (Epoll_event.u64 (Epoll_event.nth events i)))
        done
  done
