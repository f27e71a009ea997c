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
