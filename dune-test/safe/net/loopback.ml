(* Sockets that Unix has made, on this machine only, and what Unix sees of them. *)

let bound ?(host = Unix.inet_addr_loopback) kind body =
  let address = Unix.ADDR_INET (host, 0) in
  match Unix.socket (Unix.domain_of_sockaddr address) kind 0 with
  | exception Unix.Unix_error (EAFNOSUPPORT, _, _) -> Check.skip "there is no IPv6"
  | fd ->
      Check.closing fd @@ fun fd ->
      (try Unix.bind fd address with Unix.Unix_error (EADDRNOTAVAIL, _, _) -> Check.skip "the loopback lacks this address");
      body fd

let udp ?host body = bound ?host SOCK_DGRAM @@ fun a -> bound ?host SOCK_DGRAM @@ fun b -> body a b
let udp6 body = udp ~host:(Unix.inet_addr_of_string "::1") body

let listener body =
  bound SOCK_STREAM @@ fun fd ->
  Unix.listen fd 4;
  body fd

let tcp body =
  listener @@ fun server ->
  bound SOCK_STREAM @@ fun client ->
  Unix.connect client (Unix.getsockname server);
  Check.closing (fst (Unix.accept server)) (body client)

let both (a, b) body = Check.closing a @@ fun a -> Check.closing b (body a)
let pair kind body = both (Unix.socketpair PF_UNIX kind 0) body
let put fd text = Check.equal_int (String.length text) (Unix.write_substring fd text 0 (String.length text))

let take fd =
  let buffer = Bytes.create 4096 in
  Bytes.sub_string buffer 0 (Unix.read fd buffer 0 4096)

let whole text = (Bytes.of_string text, 0, String.length text)
let name fd = Libc_safe.Sockaddr.of_unix (Unix.getsockname fd)

let equal_address =
  Check.equal @@ function
  | Unix.ADDR_UNIX path -> String.escaped path
  | ADDR_INET (host, port) -> Printf.sprintf "%s port %d" (Unix.string_of_inet_addr host) port

let has_flag flag fd =
  let flags = Check.shell (Printf.sprintf "sed -n 's/^flags:\\s*//p' /proc/%d/fdinfo/%d" (Unix.getpid ()) (Obj.magic (fd : Unix.file_descr))) in
  int_of_string ("0o" ^ flags) land flag <> 0

let is_cloexec = has_flag Libc_safe.O.(to_int cloexec)

(* qemu translates only some options, messages and addresses, and names its own processor in uname. *)
let native_test name body =
  Check.test name @@ fun () ->
  if (Libc_safe.uname ()).machine <> Check.shell "uname -m" then Check.skip "an emulator stands before the kernel";
  body ()

let or_skip body = try body () with Unix.Unix_error (ENOPROTOOPT, call, _) -> Check.skip ("the kernel's " ^ call ^ " lacks an option")
