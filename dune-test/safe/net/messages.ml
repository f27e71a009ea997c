open Libc_safe
open Check
open Loopback

let send_to b ?control a text = equal_int (String.length text) (sendmsg a (Some (name b)) [| whole text |] control Msg.empty)

let controls ?(flags = Msg.empty) fd =
  let _, _, control, _ = recvmsg fd [| whole (String.make 64 ' ') |] 512 flags in
  control

let the kind control = match Control.find_all kind control with [ one ] -> one | _ -> failwith (Format.asprintf "not just one in %a" Control.pp control)
let is_now seconds = Float.abs (Int64.to_float seconds -. Unix.time ()) < 600.

let () =
  native_test "sendmsg and recvmsg gather and scatter" @@ fun () ->
  udp @@ fun a b ->
  equal_int 7 (sendmsg a (Some (name b)) [| whole "abc"; (Bytes.of_string "..defg", 2, 4) |] None Msg.empty);
  let first = Bytes.make 4 '.' and second = Bytes.make 3 '.' in
  let length, sender, control, flags = recvmsg b [| (first, 1, 2); (second, 0, 3) |] 64 Msg.empty in
  equal_int 5 length;
  equal_strings [ ".ab."; "cde" ] (List.map Bytes.to_string [ first; second ]);
  equal_address (Unix.getsockname a) (Sockaddr.to_unix sender);
  holds "no control message" (Control.to_list control = []);
  equal_pp Msg.pp Msg.trunc flags;
  is_invalid (fun () -> recvmsg b [| (first, 3, 2) |] 0 Msg.dontwait);
  is_invalid (fun () -> recvmsg b [||] (-1) Msg.dontwait)

let () =
  native_test "descriptors and credentials" @@ fun () ->
  pair SOCK_DGRAM @@ fun a b ->
  both (Unix.pipe ()) @@ fun reader writer ->
  setsockopt b Sockopt.so_passcred true;
  let own = { Ucred.pid = Unix.getpid (); uid = Unix.getuid (); gid = Unix.getgid () } in
  let control = Control.(concat [ make scm_rights [ reader; writer; writer ]; make scm_credentials own ]) in
  equal_int 1 (sendmsg a None [| whole "x" |] (Some control) Msg.empty);
  let received = controls ~flags:Msg.cmsg_cloexec b in
  equal_pp Ucred.pp own (the Control.scm_credentials received);
  let fds = the Control.scm_rights received in
  equal_int 3 (List.length fds);
  holds "cloexec" (List.for_all is_cloexec fds);
  put (List.nth fds 2) "through";
  equal_string "through" (take (List.hd fds));
  List.iter Unix.close fds

let () =
  native_test "too little room for the descriptors" @@ fun () ->
  pair SOCK_STREAM @@ fun a b ->
  equal_int 1 (sendmsg a None [| whole "x" |] (Some Control.(make scm_rights (List.init 40 (fun _ -> a)))) Msg.empty);
  let _, _, control, flags = recvmsg b [| whole " " |] (Control.space 8) Msg.empty in
  let fds = the Control.scm_rights control in
  List.iter Unix.close fds;
  holds "it is cut short" (Msg.mem Msg.ctrunc flags && List.length fds >= 2 && List.length fds < 40)

let () =
  test "messages that are cut short or unknown" @@ fun () ->
  let level, timestamp = Libc.(C_int.to_int sol_socket, C_int.to_int scm_timestamp) in
  let short = Control.(make (other ~level timestamp) "abc") in
  holds "it is not decoded" (Control.(find scm_timestamp) short = None);
  holds "it is listed" (Control.(to_list (concat [ short; make (other ~level:7 8) "" ])) = [ (level, timestamp, "abc"); (7, 8, "") ]);
  is_invalid (fun () -> Control.space (-1))

let () =
  native_test "what IPv4 tells of a datagram" @@ fun () ->
  udp @@ fun a b ->
  or_skip (fun () -> List.iter (fun option -> setsockopt b option true) Sockopt.[ ip_pktinfo; ip_recvttl; ip_recvtos; ip_recvorigdstaddr; so_timestamp ]);
  send_to b a "x" ~control:Control.(concat [ make ip_ttl 9; make ip_tos 0x10 ]);
  let control = controls b in
  equal_int 9 (the Control.ip_ttl control);
  equal_int 0x10 (the Control.ip_tos control);
  equal_string "127.0.0.1" (In_addr.to_string (the Control.ip_pktinfo control).ipi_addr);
  equal_int (if_nametoindex "lo") (the Control.ip_pktinfo control).ipi_ifindex;
  equal_address (Unix.getsockname b) (Sockaddr.to_unix (the Control.ip_origdstaddr control));
  holds "the time" (is_now (the Control.scm_timestamp control).tv_sec)

let () =
  native_test "a message chooses its source" @@ fun () ->
  udp @@ fun a b ->
  or_skip (fun () -> setsockopt b Sockopt.so_timestampns true);
  send_to b a "x" ~control:(Control.make Control.ip_pktinfo (In_pktinfo.make ~ipi_spec_dst:(In_addr.of_string "127.0.0.9") ()));
  let _, sender, control, _ = recvmsg b [| whole " " |] 64 Msg.empty in
  equal_address (ADDR_INET (Unix.inet_addr_of_string "127.0.0.9", Sockaddr.port (name a))) (Sockaddr.to_unix sender);
  holds "the time" (is_now (the Control.scm_timestampns control).tv_sec)

let () =
  native_test "what IPv6 tells of a datagram" @@ fun () ->
  udp6 @@ fun a b ->
  or_skip (fun () -> List.iter (fun option -> setsockopt b option true) Sockopt.[ ipv6_recvpktinfo; ipv6_recvhoplimit; ipv6_recvtclass; ipv6_recvorigdstaddr ]);
  let source = In6_pktinfo.make ~ipi6_addr:In6_addr.loopback () in
  send_to b a "x" ~control:Control.(concat [ make ipv6_hoplimit 9; make ipv6_tclass 0x20; make ipv6_pktinfo source ]);
  let control = controls b in
  equal_int 9 (the Control.ipv6_hoplimit control);
  equal_int 0x20 (the Control.ipv6_tclass control);
  equal_string "::1" (In6_addr.to_string (the Control.ipv6_pktinfo control).ipi6_addr);
  equal_address (Unix.getsockname b) (Sockaddr.to_unix (the Control.ipv6_origdstaddr control))

let () =
  native_test "the queue of errors" @@ fun () ->
  udp @@ fun a b ->
  (* A socket that has another peer refuses the datagram. *)
  Unix.connect b (Unix.getsockname b);
  setsockopt a Sockopt.ip_recverr true;
  send_to b a "x";
  equal_int 1 (fst (poll [| Pollfd.make ~fd:a () |] 60_000));
  let error, reporter = the Control.ip_recverr (controls ~flags:Msg.errqueue a) in
  equal Unix.error_message ECONNREFUSED error.ee_errno;
  equal_string "127.0.0.1:0" (Sockaddr.to_string reporter)

let () =
  native_test "a datagram in segments" @@ fun () ->
  udp @@ fun a b ->
  or_skip (fun () -> setsockopt b Sockopt.udp_gro false);
  send_to b a "abcde" ~control:Control.(make udp_segment 3);
  equal_string "abc" (take b);
  equal_string "de" (take b)

let () =
  test "sendmmsg" @@ fun () ->
  udp @@ fun a b ->
  let message parts = (Some (name b), Array.map whole parts, None) in
  holds "the lengths" (sendmmsg a [| message [| "one" |]; message [| "t"; "wo!" |] |] Msg.empty = [| 3; 4 |]);
  equal_string "one" (take b);
  equal_string "two!" (take b);
  is_invalid (fun () -> sendmmsg a [| (None, [| (Bytes.empty, 0, 1) |], None) |] Msg.empty)

let () =
  native_test "recvmmsg" @@ fun () ->
  pair SOCK_DGRAM @@ fun a b ->
  put a "one";
  equal_int 6 (sendmsg a None [| whole "second" |] (Some Control.(make scm_rights [ a ])) Msg.empty);
  let buffer = Bytes.make 16 '.' in
  let places = [| ([| (buffer, 0, 2); (buffer, 3, 3) |], 0); ([| (buffer, 7, 4) |], 64); ([| (buffer, 12, 4) |], 0) |] in
  let received = recvmmsg b places Msg.dontwait None in
  equal_string "on.e...seco....." (Bytes.to_string buffer);
  holds "lengths and flags" (Array.map (fun (length, _, _, flags) -> (length, flags)) received = [| (3, Msg.empty); (4, Msg.trunc) |]);
  let _, _, control, _ = received.(1) in
  closing (List.hd (the Control.scm_rights control)) (fun copy -> put copy "again");
  equal_string "again" (take b);
  fails_with EAGAIN (fun () -> recvmmsg b places Msg.dontwait None);
  is_invalid (fun () -> recvmmsg b [| ([| (buffer, 16, 1) |], 0) |] Msg.dontwait None)

let () =
  native_test "recvmmsg names the sender" @@ fun () ->
  udp @@ fun a b ->
  send_to b a "x";
  let _, sender, _, _ = (recvmmsg b [| ([| whole " " |], 0) |] Msg.empty None).(0) in
  holds "the sender" (Sockaddr.equal (name a) sender)
