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

  module In_addr = struct
    include Libc_safe__In_addr
    external of_bytes : string -> t = "%identity"
    external to_bytes : t -> string = "%identity"
  end

  module In6_addr = struct
    include Libc_safe__In6_addr
    external of_bytes : string -> t = "%identity"
    external to_bytes : t -> string = "%identity"
  end
end
open! Scope'

include Libc_safe__families_s_.Sockaddr
external of_bytes : string -> t = "%identity"
external to_bytes : t -> string = "%identity"


let get_family bytes = String.get_uint16_ne bytes 0
let set_header bytes family = Bytes.set_uint16_ne bytes 0 family

module Ptr = Libc.Ptr

let of_32 = Libc.C_int.to_int
let to_32 = Libc.C_uint.of_int

(* The length and the family take two bytes on every system. *)
let header = 2

let family t =
  let bytes = to_bytes t in
  if String.length bytes < header then Af.unspec else Af.of_int (get_family bytes)

let data t =
  let bytes = to_bytes t in
  if String.length bytes < header then "" else String.sub bytes header (String.length bytes - header)

let of_data family data =
  if header + String.length data > Libc.Sockaddr_storage.sizeof then invalid_arg "Sockaddr: the address is too long";
  let bytes = Bytes.cat (Bytes.create header) (Bytes.of_string data) in
  set_header bytes (Af.to_int family);
  of_bytes (Bytes.unsafe_to_string bytes)

let build family size fill =
  let place = Ptr.cast (Ptr.alloc size) in
  fill place;
  of_data family (Ptr.read_string (Ptr.add place header) (size - header))

(* A copy in which any family's fields can be read: the system may leave out the zeros at the end. *)
let view expected t =
  if not (Af.equal (family t) expected) then invalid_arg "Sockaddr: the address is of another family";
  let place = Ptr.alloc (2 * Libc.Sockaddr_storage.sizeof) in
  Ptr.write_string place (to_bytes t);
  Ptr.cast place

let unspecified = of_data Af.unspec (String.make (Libc.Sockaddr.sizeof - header) '\000')

let unix path =
  let is_path = path <> "" && path.[0] <> '\000' in
  if is_path && String.contains path '\000' then invalid_arg "Sockaddr.unix: the path holds a NUL";
  let name = if is_path then path ^ "\000" else path in
  if header + String.length name > Libc.Sockaddr_un.sizeof then invalid_arg "Sockaddr.unix: the path is too long";
  of_data Af.unix name

(* macOS and the BSDs give a socket that has no name a path of zeros. *)
let path t =
  let name = data t in
  match String.index_opt name '\000' with
  | Some 0 when String.exists (( <> ) '\000') name -> name
  | Some length -> String.sub name 0 length
  | None -> name

let network_16 n = if n < 0 || n > 0xffff then invalid_arg "Sockaddr: the number does not fit in 16 bits" else Libc.htons n

let inet address port =
  build Af.inet Libc.Sockaddr_in.sizeof @@ fun place ->
  Libc.Sockaddr_in.set_sin_port place (network_16 port);
  Ptr.write_string (Libc.Sockaddr_in.sin_addr place) (In_addr.to_bytes address)

(* The flow has 28 bits, so it fits in any int, but not once its bytes are in network order. *)
let flow_place place = Libc.Sockaddr_in6.addr_sin6_flowinfo place

let inet6 ?(flowinfo = 0) ?(scope_id = 0) address port =
  if flowinfo < 0 || flowinfo > 0xfff_ffff then invalid_arg "Sockaddr.inet6: the flow does not fit in 28 bits";
  let flow = Bytes.create 4 in
  Bytes.set_int32_be flow 0 (Int32.of_int flowinfo);
  build Af.inet6 Libc.Sockaddr_in6.sizeof @@ fun place ->
  Libc.Sockaddr_in6.set_sin6_port place (network_16 port);
  Libc.Sockaddr_in6.set_sin6_scope_id place (to_32 scope_id);
  Ptr.write_string (flow_place place) (Bytes.to_string flow);
  Ptr.write_string (Libc.Sockaddr_in6.sin6_addr place) (In6_addr.to_bytes address)

let is expected t = Af.equal (family t) expected
let flowinfo t = Int32.to_int (String.get_int32_be (Ptr.read_string (flow_place (view Af.inet6 t)) 4) 0) land 0xfff_ffff
let scope_id t = of_32 (Libc.Sockaddr_in6.sin6_scope_id (view Af.inet6 t))

let port t =
  Libc.ntohs (if is Af.inet t then Libc.Sockaddr_in.sin_port (view Af.inet t) else Libc.Sockaddr_in6.sin6_port (view Af.inet6 t))

let host t =
  if is Af.inet t then In_addr.to_unix (In_addr.of_bytes (Ptr.read_string (Libc.Sockaddr_in.sin_addr (view Af.inet t)) 4))
  else In6_addr.to_unix (In6_addr.of_bytes (Ptr.read_string (Libc.Sockaddr_in6.sin6_addr (view Af.inet6 t)) 16))

let of_unix : Unix.sockaddr -> t = function
  | ADDR_UNIX path -> unix path
  | ADDR_INET (host, port) when Unix.is_inet6_addr host -> inet6 (In6_addr.of_unix host) port
  | ADDR_INET (host, port) -> inet (In_addr.of_unix host) port

let to_unix t : Unix.sockaddr = if is Af.unix t || data t = "" then ADDR_UNIX (path t) else ADDR_INET (host t, port t)
let equal a b = is (family a) b && if is Af.unix a then path a = path b else data a = data b

let to_string t =
  if is Af.unix t then path t
  else if is Af.inet t then Printf.sprintf "%s:%d" (Unix.string_of_inet_addr (host t)) (port t)
  else if is Af.inet6 t then
    let scope = if scope_id t = 0 then "" else Printf.sprintf "%%%d" (scope_id t) in
    Printf.sprintf "[%s%s]:%d" (Unix.string_of_inet_addr (host t)) scope (port t)
  else Format.asprintf "%a %S" Af.pp (family t) (data t)

let pp formatter t = Format.pp_print_string formatter (to_string t)

type netlink = { pid : int; groups : int }
type packet = { protocol : int; ifindex : int; hatype : int; pkttype : int; address : string }

let netlink ~pid ~groups =
  build Af.netlink Libc.Sockaddr_nl.sizeof @@ fun place ->
  Libc.Sockaddr_nl.set_nl_pid place (to_32 pid);
  Libc.Sockaddr_nl.set_nl_groups place (to_32 groups)

let to_netlink t =
  let place = view Af.netlink t in
  { pid = of_32 (Libc.Sockaddr_nl.nl_pid place); groups = of_32 (Libc.Sockaddr_nl.nl_groups place) }

let packet ?(address = "") ~protocol ifindex =
  build Af.packet Libc.Sockaddr_ll.sizeof @@ fun place ->
  Libc.Sockaddr_ll.set_sll_protocol place (network_16 protocol);
  Libc.Sockaddr_ll.set_sll_ifindex place (to_32 ifindex);
  Ptr.write_string (Libc.Sockaddr_ll.sll_addr place) address;
  Libc.Sockaddr_ll.set_sll_halen place (String.length address)

let to_packet t =
  let place = view Af.packet t in
  {
    protocol = Libc.ntohs (Libc.Sockaddr_ll.sll_protocol place);
    ifindex = of_32 (Libc.Sockaddr_ll.sll_ifindex place);
    hatype = Libc.Sockaddr_ll.sll_hatype place;
    pkttype = Libc.Sockaddr_ll.sll_pkttype place;
    address = Ptr.read_string (Libc.Sockaddr_ll.sll_addr place) (min 8 (Libc.Sockaddr_ll.sll_halen place));
  }

let alg ~kind name =
  build Af.alg Libc.Sockaddr_alg.sizeof @@ fun place ->
  Libc.Sockaddr_alg.set_salg_type_string place kind;
  Libc.Sockaddr_alg.set_salg_name_string place name

type vsock = { cid : int; port : int }

let vsock ~cid ~port =
  build Af.vsock Libc.Sockaddr_vm.sizeof @@ fun place ->
  Libc.Sockaddr_vm.set_svm_cid place (to_32 cid);
  Libc.Sockaddr_vm.set_svm_port place (to_32 port)

let to_vsock t =
  let place = view Af.vsock t in
  let or_any n = if Int32.of_int (of_32 n) = -1l then -1 else of_32 n in
  { cid = or_any (Libc.Sockaddr_vm.svm_cid place); port = or_any (Libc.Sockaddr_vm.svm_port place) }
