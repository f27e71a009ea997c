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
