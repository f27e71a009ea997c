(* Hosts are given in numbers, and all else is in this machine's files. *)

open Libc_safe
open Check

let numeric = Ai.(numerichost + numericserv)

let () =
  test "getaddrinfo" @@ fun () ->
  [ "192.0.2.7"; "2001:db8::5" ]
  |> List.iter (fun host ->
         let expected = List.hd (Unix.getaddrinfo host "80" [ AI_NUMERICHOST; AI_SOCKTYPE SOCK_DGRAM ]) in
         match getaddrinfo (Some host) (Some "80") numeric Af.unspec Sock.dgram 0 with
         | Some [ found ] ->
             Loopback.equal_address expected.ai_addr (Sockaddr.to_unix found.ai_addr);
             equal_int expected.ai_protocol found.ai_protocol;
             holds "its kind" (found.ai_socktype = Sock.dgram && found.ai_family = Sockaddr.family found.ai_addr)
         | _ -> failwith "not just one address");
  let all = Option.get (getaddrinfo None (Some "80") Ai.(numeric + passive) Af.inet Sock.empty 0) in
  holds "one for each type" (List.length all >= 2);
  List.iter (fun { Addrinfo.ai_addr; _ } -> equal_string "0.0.0.0:80" (Sockaddr.to_string ai_addr)) all;
  holds "no address" (getaddrinfo (Some "not a number") None numeric Af.unspec Sock.stream 0 = None);
  is_invalid (fun () -> getaddrinfo (Some "127.0.0.1\000") None numeric Af.inet Sock.stream 0)

let is_bad_family name = function
  | Call_error { call; code; message } -> call = name && Eai.of_int code = Eai.family && message = gai_strerror Eai.family
  | _ -> false

let () =
  test "getnameinfo, gai_strerror, hstrerror" @@ fun () ->
  let flags = Ni.(numerichost + numericserv) in
  holds "IPv4" (getnameinfo (Sockaddr.inet In_addr.loopback 8080) flags = ("127.0.0.1", "8080"));
  holds "IPv6" (getnameinfo (Sockaddr.inet6 In6_addr.loopback 1) flags = ("::1", "1"));
  raises (is_bad_family "getnameinfo") (fun () -> getnameinfo (Sockaddr.of_data Af.inet6 "") flags);
  raises (is_bad_family "getaddrinfo") (fun () -> getaddrinfo (Some "127.0.0.1") None numeric Af.netlink Sock.stream 0);
  equal_string Libc.(Ptr.to_string (gai_strerror eai_noname)) (gai_strerror Eai.noname);
  equal_string Libc.(Ptr.to_string (hstrerror (C_int.of_int 1))) (hstrerror 1)

let rec all next = match next () with Some entry -> entry :: all next | None -> []
let first_words path = if Sys.file_exists path then String.split_on_char '\n' (shell ("awk '/^[a-z]/ { print $1 }' " ^ path)) else skip ("there is no " ^ path)

let () =
  test "getservbyname, getservbyport" @@ fun () ->
  let expected = try Unix.getservbyname "smtp" "tcp" with Not_found -> skip "no service is known" in
  let entry = Option.get (getservbyname "smtp" (Some "tcp")) in
  equal_pp Servent.pp { s_name = "smtp"; s_aliases = Array.to_list expected.s_aliases; s_port = 25; s_proto = "tcp" } entry;
  equal_string "smtp" (Option.get (getservbyport 25 None)).s_name;
  holds "no such service" (getservbyname "no such service" None = None)

let () =
  test "setservent, getservent, endservent" @@ fun () ->
  let expected = first_words "/etc/services" in
  setservent false;
  let entries = all getservent in
  if entries = [] then skip "this C library lists no services";
  equal_strings expected (List.map (fun entry -> entry.Servent.s_name) entries);
  endservent ();
  holds "it starts again" (getservent () = Some (List.hd entries));
  endservent ()

let () =
  test "getprotobyname, getprotobynumber" @@ fun () ->
  let expected = try Unix.getprotobyname "udp" with Not_found -> skip "no protocol is known" in
  let entry = { Protoent.p_name = "udp"; p_aliases = Array.to_list expected.p_aliases; p_proto = 17 } in
  holds "by name" (getprotobyname "udp" = Some entry);
  holds "by number" (getprotobynumber 17 = Some entry);
  holds "no such protocol" (getprotobyname "no such protocol" = None)

let () =
  test "setnetent, getnetent, endnetent, getnetbyname, getnetbyaddr" @@ fun () ->
  let expected = first_words "/etc/networks" in
  setnetent false;
  let entries = all getnetent in
  endnetent ();
  if entries = [] then skip "this C library lists no networks";
  equal_strings expected (List.map (fun entry -> entry.Netent.n_name) entries);
  entries
  |> List.iter @@ fun entry ->
     holds "by name" (getnetbyname entry.Netent.n_name = Some entry);
     equal_int64 entry.n_net (Option.get (getnetbyaddr entry.n_net Af.inet)).n_net

let of_loopback file = int_of_string (shell ("cat /sys/class/net/lo/" ^ file))

let () =
  Loopback.native_test "if_nametoindex, if_indextoname, if_nameindex" @@ fun () ->
  let index = of_loopback "ifindex" in
  equal_int index (if_nametoindex "lo");
  equal_string "lo" (if_indextoname index);
  raises (( = ) (Unix.Unix_error (ENODEV, "if_nametoindex", "no such"))) (fun () -> if_nametoindex "no such");
  fails_with ENXIO (fun () -> if_indextoname 0x3fff_ffff);
  let listed = String.split_on_char '\n' (shell "sed -n 's/^ *\\([^ ]*\\):.*/\\1/p' /proc/net/dev") in
  let interfaces = if_nameindex () in
  equal_strings (List.sort compare listed) (List.sort compare (List.map (fun entry -> entry.If_nameindex.if_name) interfaces));
  holds "the loopback" (List.mem { If_nameindex.if_index = index; if_name = "lo" } interfaces)

let () =
  Loopback.native_test "getifaddrs" @@ fun () ->
  let find family = List.find (fun { Ifaddrs.ifa_name; ifa_addr; _ } -> ifa_name = "lo" && Option.map Sockaddr.family ifa_addr = Some family) (getifaddrs ()) in
  let { Ifaddrs.ifa_addr; ifa_netmask; ifa_flags; _ } = find Af.inet in
  equal_strings [ "127.0.0.1:0"; "255.0.0.0:0" ] (List.filter_map (Option.map Sockaddr.to_string) [ ifa_addr; ifa_netmask ]);
  holds "its flags" Iff.(mem (up + loopback) ifa_flags);
  let link = Sockaddr.to_packet (Option.get (find Af.packet).ifa_addr) in
  equal_int (of_loopback "ifindex") link.ifindex;
  equal_int (of_loopback "type") link.hatype;
  equal_string (String.make 6 '\000') link.address

let () =
  Loopback.native_test "requests about an interface" @@ fun () ->
  Loopback.bound SOCK_DGRAM @@ fun fd ->
  equal_int (of_loopback "ifindex") (ioctl fd Ioctl.siocgifindex "lo");
  equal_string "lo" (ioctl fd Ioctl.siocgifname (of_loopback "ifindex"));
  equal_int (of_loopback "mtu") (ioctl fd Ioctl.siocgifmtu "lo");
  equal_int (of_loopback "tx_queue_len") (ioctl fd Ioctl.siocgiftxqlen "lo");
  equal_pp Iff.pp Iff.(up + loopback + running) (ioctl fd Ioctl.siocgifflags "lo");
  Ioctl.[ (siocgifaddr, "127.0.0.1:0"); (siocgifdstaddr, "127.0.0.1:0"); (siocgifnetmask, "255.0.0.0:0"); (siocgifbrdaddr, "0.0.0.0:0") ]
  |> List.iter (fun (request, expected) -> equal_string expected (Sockaddr.to_string (ioctl fd request "lo")));
  equal_int (of_loopback "type") (Af.to_int (Sockaddr.family (ioctl fd Ioctl.siocgifhwaddr "lo")));
  let loopback = List.find (fun { Ifreq.ifr_name; _ } -> ifr_name = "lo") (ioctl fd Ioctl.siocgifconf) in
  equal_string "127.0.0.1:0" (Sockaddr.to_string loopback.ifr_addr);
  fails_with ENODEV (fun () -> ioctl fd Ioctl.siocgifmtu "no such");
  is_invalid (fun () -> ioctl fd Ioctl.siocgifmtu (String.make 16 'n'))
