(* Winsock's errors, and libc.unix. Unix has started Winsock. *)

open Libc
open Check

let () =
  test "a code that has no errno stands for itself" @@ fun () ->
  fails_with 10044 "socket" (fun () -> Checked.socket 2 999 0);
  assert (Libc_unix.to_error 10044 = ESOCKTNOSUPPORT);
  assert (Libc_unix.to_error 10093 = EUNKNOWNERR (-10093));
  equal_int 10093 (Libc_unix.of_error (EUNKNOWNERR (-10093)))

let tcp_socket () = Checked.socket 2 1 0

let loopback port =
  let address = Sockaddr.make () in
  Ptr.write_string address (Printf.sprintf "\002\000%c%c\127\000\000\001" (Char.chr (port lsr 8)) (Char.chr (port land 255)));
  address

let () =
  test "each form reports a socket's error" @@ fun () ->
  let no_socket = SOCKET.of_int 0x7770 in
  fails_with eafnosupport "socket" (fun () -> Checked.socket 999 1 0);
  fails_with enotsock "listen" (fun () -> Checked.listen no_socket 1);
  fails_with enotsock "accept" (fun () -> Checked.accept no_socket Ptr.null Ptr.null);
  assert (With_errno.listen no_socket 1 = (-1, enotsock));
  equal_int (-enotsock) (Nonblocking.connect no_socket (loopback 1) Sockaddr.sizeof)

let () =
  test "a connection is refused, and then made" @@ fun () ->
  let server = Unix.socket PF_INET SOCK_STREAM 0 in
  Unix.bind server (ADDR_INET (Unix.inet_addr_loopback, 0));
  let address = match Unix.getsockname server with ADDR_INET (_, port) -> loopback port | _ -> assert false in
  let connect () = Checked.connect (tcp_socket ()) address Sockaddr.sizeof in
  fails_with econnrefused "connect" connect;
  raises_exactly (Unix.Unix_error (ECONNREFUSED, "connect", "")) (fun () -> Libc_unix.with_unix_error connect);
  Unix.listen server 1;
  let client = tcp_socket () and buffer = Bytes.create 4 in
  assert (With_errno.connect client address Sockaddr.sizeof = (0, 0));
  equal_int 4 (Nonblocking.sendto client (c "crab") 4 0 Ptr.null 0);
  equal_int 4 (Unix.recv (fst (Unix.accept server)) buffer 0 4 [])

let () =
  test "a socket's error is shown with Windows' text" @@ fun () ->
  equal_string
    ({|Libc_error (ECONNREFUSED, "connect"): |} ^ String.trim (Unix.error_message ECONNREFUSED))
    (Printexc.to_string (Libc_error (econnrefused, "connect")))

let () =
  test "errors convert both ways" @@ fun () ->
  let converts (error, errno) =
    equal_int errno (Libc_unix.of_error error);
    assert (Libc_unix.to_error errno = error)
  in
  List.iter converts
    [ (Unix.ENOENT, enoent); (EAGAIN, eagain); (EINTR, eintr); (ENOTEMPTY, enotempty); (ENAMETOOLONG, enametoolong);
      (ELOOP, eloop); (EOVERFLOW, eoverflow); (EWOULDBLOCK, ewouldblock); (EINPROGRESS, einprogress);
      (ECONNREFUSED, econnrefused); (EADDRINUSE, eaddrinuse); (ETIMEDOUT, etimedout); (EHOSTDOWN, 10064);
      (EUNKNOWNERR ecanceled, ecanceled) ];
  for errno = 0 to 200 do equal_int errno (Libc_unix.of_error (Libc_unix.to_error errno)) done

let () =
  test "descriptors convert both ways" @@ fun () ->
  equal_int stderr_fileno (Libc_unix.of_file_descr Unix.stderr);
  let reader, writer = Unix.pipe () and buffer = Bytes.create 4 in
  equal_int 4 (Checked.write (Libc_unix.of_file_descr writer) (c "crab") 4);
  equal_int 4 (Unix.read (Libc_unix.to_file_descr (Checked.dup (Libc_unix.of_file_descr reader))) buffer 0 4);
  equal_string "crab" (Bytes.to_string buffer)

let () =
  test "signals convert both ways" @@ fun () ->
  equal_int sigterm (Libc_unix.of_signal Sys.sigterm);
  equal_int Sys.sigint (Libc_unix.to_signal sigint);
  is_invalid (fun () -> Libc_unix.of_signal Sys.sigusr1)
