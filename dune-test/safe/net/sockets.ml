open Libc_safe
open Check
open Loopback

let () =
  test "socket, bind, listen, getsockname, accept, getpeername" @@ fun () ->
  closing (socket Af.inet Sock.(stream + cloexec) ipproto_tcp) @@ fun server ->
  holds "cloexec" (is_cloexec server);
  bind server (Sockaddr.inet In_addr.loopback 0);
  listen server 4;
  equal_address (Unix.getsockname server) (Sockaddr.to_unix (getsockname server));
  fails_with ENOTCONN (fun () -> getpeername server);
  bound SOCK_STREAM @@ fun client ->
  Unix.connect client (Unix.getsockname server);
  let fd, peer = accept server in
  closing fd @@ fun fd ->
  equal_address (Unix.getsockname client) (Sockaddr.to_unix peer);
  holds "the peer" (Sockaddr.equal peer (getpeername fd));
  put client "hello";
  equal_string "hello" (take fd)

let () =
  test "connect, accept4, shutdown" @@ fun () ->
  listener @@ fun server ->
  bound SOCK_STREAM @@ fun client ->
  connect client (name server);
  closing (fst (accept4 server Sock.(cloexec + nonblock))) @@ fun fd ->
  holds "cloexec" (is_cloexec fd);
  fails_with EAGAIN (fun () -> take fd);
  shutdown fd Shut.wr;
  equal_string "" (take client)

let () =
  test "a refused connection" @@ fun () ->
  bound SOCK_STREAM @@ fun deaf ->
  bound SOCK_STREAM @@ fun client ->
  raises (( = ) (Unix.Unix_error (ECONNREFUSED, "connect", ""))) (fun () -> connect client (name deaf))

let () =
  native_test "paths and abstract names" @@ fun () ->
  [ "socket"; String.make 107 's'; Printf.sprintf "\000libc-safe-%d" (Unix.getpid ()) ]
  |> List.iter @@ fun path ->
     closing (socket Af.unix Sock.stream 0) @@ fun server ->
     bind server (Sockaddr.unix path);
     listen server 1;
     equal_address (ADDR_UNIX path) (Sockaddr.to_unix (getsockname server));
     closing (Unix.socket PF_UNIX SOCK_STREAM 0) @@ fun client ->
     Unix.connect client (ADDR_UNIX path);
     let fd, peer = accept server in
     Unix.close fd;
     equal_address (ADDR_UNIX "") (Sockaddr.to_unix peer)

let () =
  native_test "socketpair, send, recv" @@ fun () ->
  both (socketpair Af.unix Sock.dgram 0) @@ fun a b ->
  equal_int 5 (send a (Bytes.of_string "..hello..") 2 5 Msg.empty);
  let buffer = Bytes.make 6 '.' in
  equal_int 5 (recv b buffer 1 2 Msg.(peek + trunc));
  equal_string ".he..." (Bytes.to_string buffer);
  equal_string "hello" (take b);
  fails_with EAGAIN (fun () -> recv b buffer 0 6 Msg.dontwait);
  is_invalid (fun () -> recv b buffer 1 6 Msg.dontwait);
  is_invalid (fun () -> send a buffer (-1) 1 Msg.empty)

let exchange a b =
  equal_int 4 (sendto a (Bytes.of_string "ping") 0 4 Msg.empty (name b));
  let buffer = Bytes.make 6 '.' in
  let length, sender = recvfrom b buffer 1 5 Msg.empty in
  equal_int 4 length;
  equal_string ".ping." (Bytes.to_string buffer);
  equal_address (Unix.getsockname a) (Sockaddr.to_unix sender)

let () = test "sendto, recvfrom" @@ fun () -> udp exchange
let () = test "sendto, recvfrom on IPv6" @@ fun () -> udp6 exchange

let () =
  test "a datagram socket leaves its peer" @@ fun () ->
  udp @@ fun a b ->
  connect a (name b);
  equal_address (Unix.getsockname b) (Unix.getpeername a);
  connect a Sockaddr.unspecified;
  fails_with ENOTCONN (fun () -> Unix.getpeername a)

let () =
  native_test "Nonblocking and Bigstring" @@ fun () ->
  tcp @@ fun a b ->
  let buffer = Bytes.make 4 '.' in
  equal_int (-Libc.(C_int.to_int eagain)) (Nonblocking.recv b buffer 0 4 Msg.dontwait);
  holds "no datagram" (Result.is_error (Nonblocking.recvfrom b buffer 0 4 Msg.dontwait));
  let big = Bigarray.Array1.init Bigarray.char Bigarray.c_layout 4 (String.get "abcd") in
  equal_int 3 (Bigstring.send a big 1 3 Msg.empty);
  let length, sender = Result.get_ok (Nonblocking.recvfrom b buffer 0 3 Msg.waitall) in
  equal_int 3 length;
  equal_string "bcd." (Bytes.to_string buffer);
  equal_pp Af.pp Af.unspec (Sockaddr.family sender)

let () =
  native_test "SIOCOUTQNSD" @@ fun () ->
  tcp @@ fun a _ ->
  let unsent () = try ioctl a Ioctl.siocoutqnsd with Unix.Unix_error (ENOTTY, _, _) -> skip "the request is unknown" in
  equal_int 0 (unsent ());
  Unix.set_nonblock a;
  let block = Bytes.create 65536 in
  while Nonblocking.send a block 0 65536 Msg.empty > 0 do () done;
  holds "a peer that does not read leaves bytes unsent" (unsent () > 0)
