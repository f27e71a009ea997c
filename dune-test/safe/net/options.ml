open Libc_safe
open Check
open Loopback

let () =
  test "flags, as Unix sees them" @@ fun () ->
  bound SOCK_STREAM @@ fun fd ->
  Sockopt.
    [
      (so_broadcast, Unix.SO_BROADCAST);
      (so_dontroute, SO_DONTROUTE);
      (so_keepalive, SO_KEEPALIVE);
      (so_oobinline, SO_OOBINLINE);
      (so_reuseaddr, SO_REUSEADDR);
      (so_reuseport, SO_REUSEPORT);
      (tcp_nodelay, TCP_NODELAY);
    ]
  |> List.iter @@ fun (option, twin) ->
     setsockopt fd option true;
     holds "it is set" (Unix.getsockopt fd twin && getsockopt fd option);
     Unix.setsockopt fd twin false;
     holds "it is clear" (not (getsockopt fd option))

let () =
  native_test "numbers, times and lingering, as Unix sees them" @@ fun () ->
  bound SOCK_STREAM @@ fun fd ->
  setsockopt fd Sockopt.so_sndbuf 20000;
  equal_int 40000 (Unix.getsockopt_int fd SO_SNDBUF);
  equal_int (Unix.getsockopt_int fd SO_RCVBUF) (getsockopt fd Sockopt.so_rcvbuf);
  setsockopt fd Sockopt.so_rcvtimeo { tv_sec = 2L; tv_usec = 500_000 };
  equal string_of_float 2.5 (Unix.getsockopt_float fd SO_RCVTIMEO);
  Unix.setsockopt_float fd SO_SNDTIMEO 3.;
  equal_pp Timeval.pp { tv_sec = 3L; tv_usec = 0 } (getsockopt fd Sockopt.so_sndtimeo);
  setsockopt fd Sockopt.so_linger { l_onoff = true; l_linger = 7 };
  holds "lingering" (Unix.getsockopt_optint fd SO_LINGER = Some 7);
  equal_pp Linger.pp { l_onoff = true; l_linger = 7 } (getsockopt fd Sockopt.so_linger)

let () =
  native_test "what a socket is" @@ fun () ->
  listener @@ fun fd ->
  equal_pp Sock.pp Sock.stream (getsockopt fd Sockopt.so_type);
  equal_pp Af.pp Af.inet (getsockopt fd Sockopt.so_domain);
  equal_int ipproto_tcp (getsockopt fd Sockopt.so_protocol);
  holds "it listens" (getsockopt fd Sockopt.so_acceptconn);
  fails_with ENOPROTOOPT (fun () -> setsockopt fd Sockopt.so_type Sock.dgram)

let () =
  native_test "the pending error" @@ fun () ->
  udp @@ fun a b ->
  holds "none at first" (getsockopt a Sockopt.so_error = None);
  (* A socket that has another peer refuses the datagram. *)
  Unix.connect b (Unix.getsockname b);
  Unix.connect a (Unix.getsockname b);
  put a "x";
  equal_int 1 (fst (poll [| Pollfd.make ~fd:a () |] 60_000));
  holds "refused" (getsockopt a Sockopt.so_error = Some ECONNREFUSED)

let keeps fd option value = or_skip @@ fun () ->
  setsockopt fd option value;
  holds "the option keeps its value" (getsockopt fd option = value)

let () =
  native_test "options of TCP and IP" @@ fun () ->
  bound SOCK_STREAM @@ fun fd ->
  List.iteri (fun index option -> keeps fd option (index + 3)) Sockopt.[ tcp_keepidle; tcp_keepintvl; tcp_keepcnt; tcp_user_timeout; tcp_syncnt; ip_ttl ];
  keeps fd Sockopt.tcp_cork true;
  keeps fd Sockopt.ip_mtu_discover Pmtudisc.probe;
  udp @@ fun a _ ->
  keeps a Sockopt.so_rcvmark true;
  keeps a Sockopt.ip_origdstaddr true;
  keeps a Sockopt.ip_multicast_ttl 200;
  keeps a Sockopt.ip_multicast_loop false

let () =
  native_test "options of IPv6" @@ fun () ->
  udp6 @@ fun a _ ->
  keeps a Sockopt.ipv6_unicast_hops 11;
  keeps a Sockopt.ipv6_origdstaddr true;
  equal string_of_bool (Unix.getsockopt a IPV6_ONLY) (getsockopt a Sockopt.ipv6_v6only)

let () =
  native_test "options that are text or structs" @@ fun () ->
  pair SOCK_STREAM (fun a _ -> equal_pp Ucred.pp { pid = Unix.getpid (); uid = Unix.geteuid (); gid = Unix.getegid () } (getsockopt a Sockopt.so_peercred));
  tcp @@ fun a _ ->
  keeps a Sockopt.tcp_congestion "reno";
  let info = getsockopt a Sockopt.tcp_info in
  equal_int 1 info.tcpi_state;
  equal_int (getsockopt a Sockopt.tcp_maxseg) info.tcpi_snd_mss;
  equal_string "" (getsockopt a Sockopt.so_bindtodevice);
  keeps a Sockopt.so_bindtodevice "lo"

let () =
  native_test "a filter cuts what arrives" @@ fun () ->
  pair SOCK_DGRAM @@ fun a b ->
  let return = 6 in
  setsockopt_attach_filter b [ Sock_filter.make ~code:return ~k:2L () ];
  put a "hello";
  equal_string "he" (take b);
  setsockopt b Sockopt.so_detach_filter 0;
  put a "hello";
  equal_string "hello" (take b)
