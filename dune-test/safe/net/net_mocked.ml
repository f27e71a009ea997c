(* What would change an interface, or join a group on one. *)

open Libc_safe
open Check

let with_socket body = closing (Unix.socket PF_UNIX SOCK_DGRAM 0) body

let () =
  test "requests that change an interface" @@ fun () ->
  with_socket @@ fun fd ->
  let address = Sockaddr.inet (In_addr.of_string "192.0.2.7") 0 in
  Ioctl.[ ("SIOCSIFADDR", siocsifaddr); ("SIOCSIFDSTADDR", siocsifdstaddr); ("SIOCSIFBRDADDR", siocsifbrdaddr); ("SIOCSIFNETMASK", siocsifnetmask) ]
  |> List.iter (fun (name, request) -> Mock.expect name "mock0, 2, 0000c0000207" (fun () -> ioctl fd request "mock0" address));
  Mock.expect "SIOCSIFHWADDR" "mock0, 1, 020000000009" (fun () ->
      ioctl fd Ioctl.siocsifhwaddr "mock0" (Sockaddr.of_data (Af.of_int 1) "\002\000\000\000\000\009"));
  Mock.expect "SIOCSIFFLAGS" "mock0, 0x8001" (fun () -> ioctl fd Ioctl.siocsifflags "mock0" Iff.(up + dynamic));
  Mock.expect "SIOCSIFMTU" "mock0, 1280" (fun () -> ioctl fd Ioctl.siocsifmtu "mock0" 1280);
  Mock.expect "SIOCSIFTXQLEN" "mock0, 50" (fun () -> ioctl fd Ioctl.siocsiftxqlen "mock0" 50);
  Mock.expect "SIOCSIFNAME" "mock0, mock1" (fun () -> ioctl fd Ioctl.siocsifname "mock0" "mock1");
  Mock.fails "SIOCSIFMTU" EPERM (fun () -> ioctl fd Ioctl.siocsifmtu "mock0" 1280);
  let (), calls = Mock.calls [ "SIOCSIFADDR" ] (fun () -> is_invalid (fun () -> ioctl fd Ioctl.siocsifaddr "mock0" (Sockaddr.inet6 In6_addr.any 0))) in
  equal_strings [] calls

let () =
  test "options that join a group or hold a key" @@ fun () ->
  with_socket @@ fun fd ->
  let sets arguments option value = Mock.expect "setsockopt" arguments (fun () -> setsockopt fd option value) in
  let group = In_addr.of_string "233.252.0.1" and native_3 = if Sys.big_endian then "00000003" else "03000000" in
  sets "0, 35, e9fc00017f000001" Sockopt.ip_add_membership { imr_multiaddr = group; imr_interface = In_addr.loopback };
  sets "0, 39, e9fc00017f000001c0000207" Sockopt.ip_add_source_membership
    { imr_multiaddr = group; imr_interface = In_addr.loopback; imr_sourceaddr = In_addr.of_string "192.0.2.7" };
  sets "0, 32, 7f000001" Sockopt.ip_multicast_if In_addr.loopback;
  sets ("41, 20, ff010000000000000000000000000001" ^ native_3) Sockopt.ipv6_join_group
    { ipv6mr_multiaddr = In6_addr.of_string "ff01::1"; ipv6mr_interface = 3 };
  sets ("270, 1, " ^ native_3) Sockopt.netlink_add_membership 3;
  sets "279, 1, 6b0079" Sockopt.alg_set_key "k\000y"
