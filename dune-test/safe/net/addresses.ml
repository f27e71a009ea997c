open Libc_safe
open Check

let native_32 n =
  let bytes = Bytes.create 4 in
  Bytes.set_int32_ne bytes 0 (Int32.of_int n);
  Bytes.to_string bytes

let () =
  test "addresses of hosts" @@ fun () ->
  equal_string "192.0.2.7" (Unix.string_of_inet_addr (In_addr.to_unix (In_addr.of_string "192.0.2.7")));
  equal_strings [ "0.0.0.0"; "127.0.0.1" ] (List.map In_addr.to_string In_addr.[ any; loopback ]);
  equal_strings [ "::"; "::1"; "2001:db8::5" ] (List.map In6_addr.to_string In6_addr.[ any; loopback; of_string "2001:db8:0::5" ]);
  is_invalid (fun () -> In_addr.of_string "::1");
  is_invalid (fun () -> In6_addr.of_unix Unix.inet_addr_loopback)

let () =
  test "to and from Unix" @@ fun () ->
  let inet host port = Unix.ADDR_INET (Unix.inet_addr_of_string host, port) in
  [ inet "192.0.2.7" 65535; inet "2001:db8::5" 1; ADDR_UNIX "a/path"; ADDR_UNIX "\000abstract\000"; ADDR_UNIX ""; ADDR_UNIX (String.make 107 'p') ]
  |> List.iter (fun address -> Loopback.equal_address address Sockaddr.(to_unix (of_unix address)));
  [ inet "192.0.2.7" 65536; inet "::1" (-1); ADDR_UNIX "a\000b"; ADDR_UNIX (String.make 108 'p') ]
  |> List.iter (fun address -> is_invalid (fun () -> Sockaddr.of_unix address));
  is_invalid (fun () -> Sockaddr.(to_unix (netlink ~pid:0 ~groups:0)))

let () =
  test "the Internet's families" @@ fun () ->
  let v4 = Sockaddr.inet (In_addr.of_string "192.0.2.7") 0x1234 in
  equal_string ("\x12\x34\192\000\002\007" ^ String.make 8 '\000') (Sockaddr.data v4);
  equal_pp Af.pp Af.inet (Sockaddr.family v4);
  equal_string "192.0.2.7:4660" (Sockaddr.to_string v4);
  let v6 = Sockaddr.inet6 ~flowinfo:0xabcdef1 ~scope_id:3 In6_addr.loopback 80 in
  equal_string ("\000\080\x0a\xbc\xde\xf1" ^ String.make 15 '\000' ^ "\001" ^ native_32 3) (Sockaddr.data v6);
  holds "its parts" (Sockaddr.(port v6, flowinfo v6, scope_id v6) = (80, 0xabcdef1, 3));
  equal_string "[::1%3]:80" (Format.asprintf "%a" Sockaddr.pp v6);
  holds "equal" Sockaddr.(equal v4 (of_data Af.inet (data v4)) && not (equal v4 v6));
  is_invalid (fun () -> Sockaddr.scope_id v4);
  is_invalid (fun () -> Sockaddr.(port (unix "path")));
  is_invalid (fun () -> Sockaddr.of_data Af.inet (String.make 127 'x'));
  equal_int 0 Sockaddr.(port (of_data Af.inet6 ""))

let () =
  test "Linux's families" @@ fun () ->
  let netlink = Sockaddr.netlink ~pid:77 ~groups:5 in
  equal_string ("\000\000" ^ native_32 77 ^ native_32 5) (Sockaddr.data netlink);
  holds "netlink" (Sockaddr.to_netlink netlink = { pid = 77; groups = 5 });
  let packet = Sockaddr.packet ~address:"abcdef" ~protocol:0x0806 2 in
  equal_string ("\x08\x06" ^ native_32 2 ^ "\000\000\000\006abcdef\000\000") (Sockaddr.data packet);
  holds "packet" (Sockaddr.to_packet packet = { protocol = 0x0806; ifindex = 2; hatype = 0; pkttype = 0; address = "abcdef" });
  is_invalid (fun () -> Sockaddr.packet ~address:"nine long" ~protocol:0 1);
  let vsock = Sockaddr.vsock ~cid:(-1) ~port:1024 in
  equal_string ("\000\000" ^ native_32 1024 ^ "\255\255\255\255\000\000\000\000") (Sockaddr.data vsock);
  holds "vsock" (Sockaddr.to_vsock vsock = { cid = -1; port = 1024 });
  let alg = Sockaddr.alg ~kind:"hash" "sha256" in
  equal_string ("hash" ^ String.make 18 '\000' ^ "sha256" ^ String.make 58 '\000') (Sockaddr.data alg);
  holds "families" (List.map Sockaddr.family [ netlink; packet; vsock; alg ] = Af.[ netlink; packet; vsock; alg ]);
  is_invalid (fun () -> Sockaddr.to_vsock netlink)
