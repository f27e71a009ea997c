let scm_credentials =
  let set place { Ucred.pid; uid; gid } =
    Libc.Ucred.set_pid place (to_32 pid);
    Libc.Ucred.set_uid place (to_32 uid);
    Libc.Ucred.set_gid place (to_32 gid)
  in
  let get place = { Ucred.pid = of_32 (Libc.Ucred.pid place); uid = of_32 (Libc.Ucred.uid place); gid = of_32 (Libc.Ucred.gid place) } in
  sized Libc.Ucred.sizeof ~set ~get Libc.sol_socket Libc.scm_credentials

let set_timespec place { Timespec.tv_sec; tv_nsec } =
  Libc.Timespec.set_tv_sec place tv_sec;
  Libc.Timespec.set_tv_nsec place (Int64.of_int tv_nsec)

let get_timespec place = { Timespec.tv_sec = Libc.Timespec.tv_sec place; tv_nsec = Int64.to_int (Libc.Timespec.tv_nsec place) }
let scm_timestampns = sized Libc.Timespec.sizeof ~set:set_timespec ~get:get_timespec Libc.sol_socket Libc.scm_timestampns

(* The second of its three times is no longer used. *)
let scm_timestamping =
  let set place (software, hardware) =
    set_timespec place software;
    set_timespec (Libc.Timespec.nth place 2) hardware
  in
  let get place = (get_timespec place, get_timespec (Libc.Timespec.nth place 2)) in
  sized (3 * Libc.Timespec.sizeof) ~set ~get Libc.sol_socket Libc.scm_timestamping

let so_rxq_ovfl = integer Libc.sol_socket Libc.so_rxq_ovfl

let ip_pktinfo =
  let module C = Libc.In_pktinfo in
  let set place { In_pktinfo.ipi_ifindex; ipi_spec_dst; ipi_addr } =
    C.set_ipi_ifindex place (to_32 ipi_ifindex);
    set_in_addr (C.ipi_spec_dst place) ipi_spec_dst;
    set_in_addr (C.ipi_addr place) ipi_addr
  in
  let get place =
    { In_pktinfo.ipi_ifindex = of_32 (C.ipi_ifindex place); ipi_spec_dst = get_in_addr (C.ipi_spec_dst place); ipi_addr = get_in_addr (C.ipi_addr place) }
  in
  sized C.sizeof ~set ~get Libc.ipproto_ip Libc.ip_pktinfo

let ip_ttl = integer Libc.ipproto_ip Libc.ip_ttl
let ip_tos = sized 1 ~set:Libc.C_uchar.set ~get:Libc.C_uchar.get Libc.ipproto_ip Libc.ip_tos
let ipv6_hoplimit = integer Libc.ipproto_ipv6 Libc.ipv6_hoplimit
let ip_origdstaddr = address Libc.ipproto_ip Libc.ip_origdstaddr
let ipv6_origdstaddr = address Libc.ipproto_ipv6 Libc.ipv6_origdstaddr

let extended_error level number =
  let least = Libc.Sock_extended_err.sizeof in
  let decode data = (extended_error_of_data (String.sub data 0 least), get_address (String.sub data least (String.length data - least))) in
  { level; number; least; decode; encode = (fun _ -> invalid_arg "Control.make: only the kernel sends an error") }

let ip_recverr = extended_error Libc.ipproto_ip Libc.ip_recverr
let ipv6_recverr = extended_error Libc.ipproto_ipv6 Libc.ipv6_recverr
let udp_segment = sized 2 ~set:Libc.C_ushort.set ~get:Libc.C_ushort.get Libc.ipproto_udp Libc.udp_segment
let udp_gro = integer Libc.ipproto_udp Libc.udp_gro

let alg_set_op =
  let set place operation = Libc.C_int.set place (if operation = `Encrypt then Libc.alg_op_encrypt else Libc.alg_op_decrypt) in
  let get place = if Libc.C_int.get place = Libc.alg_op_encrypt then `Encrypt else `Decrypt in
  sized Libc.C_int.sizeof ~set ~get Libc.sol_alg Libc.alg_set_op

(* Its length comes before the vector. *)
let alg_set_iv =
  let length = integer Libc.sol_alg Libc.alg_set_iv in
  let decode data = String.sub data length.least (String.length data - length.least) in
  { length with encode = (fun vector -> length.encode (String.length vector) ^ vector); decode }

let alg_set_aead_assoclen = integer Libc.sol_alg Libc.alg_set_aead_assoclen
