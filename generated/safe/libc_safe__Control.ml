[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Core' = Libc_safe__core_
open! Libc_safe__core_

module Scope' = struct
  module Fsconfig = Libc_safe__requests_.Fsconfig
  module Fcntl = Libc_safe__requests_.Fcntl
  module Ioctl = Libc_safe__requests_.Ioctl
  module Futex = Libc_safe__requests_.Futex
  module Msgctl = Libc_safe__requests_.Msgctl
  module Semctl = Libc_safe__requests_.Semctl
  module Shmctl = Libc_safe__requests_.Shmctl
  module Sockopt = Libc_safe__requests_.Sockopt
  module Prctl = Libc_safe__requests_.Prctl
  module Klog = Libc_safe__requests_.Klog
end
open! Scope'

include Libc_safe__families_a_.Control
external of_bytes : string -> t = "%identity"
external to_bytes : t -> string = "%identity"


module Ptr = Libc.Ptr

let of_32 = Libc.C_int.to_int
let to_32 = Libc.C_uint.of_int

(* A message with fewer than [least] bytes was cut short. *)
type 'a kind = { level : Libc.c_int; number : Libc.c_int; least : int; encode : 'a -> string; decode : string -> 'a }

let header = of_32 (Libc.cmsg_len (to_32 0))

(* cmsg_len is a size_t or a socklen_t. With any zeros that pad it, it reaches to cmsg_level. *)
let is_length_wide place = Ptr.diff (Libc.Cmsghdr.addr_cmsg_level place) (Libc.Cmsghdr.addr_cmsg_len place) = 8

let get_length place =
  let field = Libc.Cmsghdr.addr_cmsg_len place in
  if is_length_wide place then Int64.to_int (Ptr.get_int64 field 0) else Int32.to_int (Ptr.get_int32 field 0)

let set_length place length =
  let field = Libc.Cmsghdr.addr_cmsg_len place in
  if is_length_wide place then Ptr.set_int64 field 0 (Int64.of_int length) else Ptr.set_int32 field 0 (Int32.of_int length)

let space length =
  if length < 0 || length > 0x100_0000 then invalid_arg "Control: the length is out of range";
  of_32 (Libc.cmsg_space (to_32 length))

let encode (level, number, data) =
  let size = space (String.length data) in
  let place = Ptr.cast (Ptr.alloc size) in
  set_length place (header + String.length data);
  Libc.Cmsghdr.set_cmsg_level place level;
  Libc.Cmsghdr.set_cmsg_type place number;
  Ptr.write_string (Ptr.add place header) data;
  Ptr.read_string place size

let messages t =
  let bytes = to_bytes t in
  let start = Ptr.cast (Ptr.of_data bytes) in
  let rec from offset =
    let place = Ptr.add start offset and left = String.length bytes - offset in
    (* macOS leaves the full length in a message that it has cut short. *)
    let length = if left < header then -1 else min left (get_length place) - header in
    if length < 0 then []
    else
      let data = String.sub bytes (offset + header) length in
      (Libc.Cmsghdr.cmsg_level place, Libc.Cmsghdr.cmsg_type place, data) :: from (offset + space length)
  in
  from 0

let to_list t = List.map (fun (level, number, data) -> (of_32 level, of_32 number, data)) (messages t)
let make kind value = of_bytes (encode (kind.level, kind.number, kind.encode value))
let concat controls = of_bytes (String.concat "" (List.map encode (List.concat_map messages controls)))

let find_all kind t =
  let decode (level, number, data) =
    if level = kind.level && number = kind.number && String.length data >= kind.least then Some (kind.decode data) else None
  in
  List.filter_map decode (messages t)

let find kind t = List.nth_opt (find_all kind t) 0

let pp formatter t =
  let pp_sep formatter () = Format.fprintf formatter ";@ " in
  let message formatter (level, number, data) = Format.fprintf formatter "(%d, %d, %S)" level number data in
  Format.fprintf formatter "@[<1>[%a]@]" (Format.pp_print_list ~pp_sep message) (to_list t)

let other ~level number = { level = to_32 level; number = to_32 number; least = 0; encode = (fun data -> data); decode = (fun data -> data) }

(* A kind whose value is one object of C's. *)
let sized size ~set ~get level number =
  let encode value =
    let place = Ptr.cast (Ptr.alloc size) in
    set place value;
    Ptr.read_string place size
  in
  { level; number; least = size; encode; decode = (fun data -> get (Ptr.cast (Ptr.of_data data))) }

let integer = sized Libc.C_int.sizeof ~set:(fun place n -> Libc.C_int.set place (to_32 n)) ~get:(fun place -> of_32 (Libc.C_int.get place))
let set_in_addr place address = Ptr.write_string place (In_addr.to_bytes address)
let get_in_addr place = In_addr.of_bytes (Ptr.read_string place 4)

let scm_rights =
  let number = integer Libc.sol_socket Libc.scm_rights in
  let encode fds = String.concat "" (List.map (fun (fd : Unix.file_descr) -> number.encode (Obj.magic fd)) fds) in
  let nth data index : Unix.file_descr = Obj.magic (number.decode (String.sub data (index * number.least) number.least)) in
  { number with least = 0; encode; decode = (fun data -> List.init (String.length data / number.least) (nth data)) }

let scm_timestamp =
  let set place { Timeval.tv_sec; tv_usec } =
    Libc.Timeval.set_tv_sec place tv_sec;
    Libc.Timeval.set_tv_usec place (Int64.of_int tv_usec)
  in
  let get place = { Timeval.tv_sec = Libc.Timeval.tv_sec place; tv_usec = Int64.to_int (Libc.Timeval.tv_usec place) } in
  sized Libc.Timeval.sizeof ~set ~get Libc.sol_socket Libc.scm_timestamp

let ipv6_pktinfo =
  let set place { In6_pktinfo.ipi6_addr; ipi6_ifindex } =
    Ptr.write_string (Libc.In6_pktinfo.ipi6_addr place) (In6_addr.to_bytes ipi6_addr);
    Libc.In6_pktinfo.set_ipi6_ifindex place (to_32 ipi6_ifindex)
  in
  let get place =
    let ipi6_addr = In6_addr.of_bytes (Ptr.read_string (Libc.In6_pktinfo.ipi6_addr place) 16) in
    { In6_pktinfo.ipi6_addr; ipi6_ifindex = of_32 (Libc.In6_pktinfo.ipi6_ifindex place) }
  in
  sized Libc.In6_pktinfo.sizeof ~set ~get Libc.ipproto_ipv6 Libc.ipv6_pktinfo

let ipv6_tclass = integer Libc.ipproto_ipv6 Libc.ipv6_tclass

let get_address data = Sockaddr.of_bytes (String.sub data 0 (min (String.length data) Libc.Sockaddr_storage.sizeof))
let address level number = { level; number; least = 2; encode = Sockaddr.to_bytes; decode = get_address }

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
