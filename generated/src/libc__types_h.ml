[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Hostent = struct
  type t = [ `hostent ]
  let sizeof = 32
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let h_name p = Mem.get_ptr p 0
  let set_h_name p v = Mem.set_ptr p 0 v
  let addr_h_name = Mem.field_at 0
  let h_aliases p = Mem.get_ptr p 8
  let set_h_aliases p v = Mem.set_ptr p 8 v
  let addr_h_aliases = Mem.field_at 8
  let[@inline] h_addrtype p = Mem.get_i32 p 16
  let[@inline] set_h_addrtype p v = Mem.put_32 p 16 v
  let addr_h_addrtype = Mem.field_at 16
  let[@inline] h_length p = Mem.get_i32 p 20
  let[@inline] set_h_length p v = Mem.put_32 p 20 v
  let addr_h_length = Mem.field_at 20
  let h_addr_list p = Mem.get_ptr p 24
  let set_h_addr_list p v = Mem.set_ptr p 24 v
  let addr_h_addr_list = Mem.field_at 24
end

module Hwtstamp_config = struct
  type t = [ `hwtstamp_config ]
  let sizeof = 12
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] flags p = Mem.get_i32 p 0
  let[@inline] set_flags p v = Mem.put_32 p 0 v
  let addr_flags = Mem.field_at 0
  let[@inline] tx_type p = Mem.get_i32 p 4
  let[@inline] set_tx_type p v = Mem.put_32 p 4 v
  let addr_tx_type = Mem.field_at 4
  let[@inline] rx_filter p = Mem.get_i32 p 8
  let[@inline] set_rx_filter p v = Mem.put_32 p 8 v
  let addr_rx_filter = Mem.field_at 8
end

module Icmp6_filter = struct
  type t = [ `icmp6_filter ]
  let sizeof = 32
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Iconv_t = struct
  type t = Ptr.void Ptr.t
  let sizeof = 8
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let get p = Mem.get_ptr p 0
  let set p v = Mem.set_ptr p 0 v
end

module If_nameindex = struct
  type t = [ `if_nameindex ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] if_index p = Mem.get_u32 p 0
  let[@inline] set_if_index p v = Mem.put_32 p 0 v
  let addr_if_index = Mem.field_at 0
  let if_name p = Mem.get_ptr p 8
  let set_if_name p v = Mem.set_ptr p 8 v
  let addr_if_name = Mem.field_at 8
end

module Ifaddrmsg = struct
  type t = [ `ifaddrmsg ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] ifa_family p = Mem.get_u8 p 0
  let[@inline] set_ifa_family p v = Mem.put_8 p 0 v
  let addr_ifa_family = Mem.field_at 0
  let[@inline] ifa_prefixlen p = Mem.get_u8 p 1
  let[@inline] set_ifa_prefixlen p v = Mem.put_8 p 1 v
  let addr_ifa_prefixlen = Mem.field_at 1
  let[@inline] ifa_flags p = Mem.get_u8 p 2
  let[@inline] set_ifa_flags p v = Mem.put_8 p 2 v
  let addr_ifa_flags = Mem.field_at 2
  let[@inline] ifa_scope p = Mem.get_u8 p 3
  let[@inline] set_ifa_scope p v = Mem.put_8 p 3 v
  let addr_ifa_scope = Mem.field_at 3
  let[@inline] ifa_index p = Mem.get_u32 p 4
  let[@inline] set_ifa_index p v = Mem.put_32 p 4 v
  let addr_ifa_index = Mem.field_at 4
end

module Ifaddrs = struct
  type t = [ `ifaddrs ]
  let sizeof = 56
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let ifa_next p = Mem.get_ptr p 0
  let set_ifa_next p v = Mem.set_ptr p 0 v
  let addr_ifa_next = Mem.field_at 0
  let ifa_name p = Mem.get_ptr p 8
  let set_ifa_name p v = Mem.set_ptr p 8 v
  let addr_ifa_name = Mem.field_at 8
  let[@inline] ifa_flags p = Mem.get_u32 p 16
  let[@inline] set_ifa_flags p v = Mem.put_32 p 16 v
  let addr_ifa_flags = Mem.field_at 16
  let ifa_addr p = Mem.get_ptr p 24
  let set_ifa_addr p v = Mem.set_ptr p 24 v
  let addr_ifa_addr = Mem.field_at 24
  let ifa_netmask p = Mem.get_ptr p 32
  let set_ifa_netmask p v = Mem.set_ptr p 32 v
  let addr_ifa_netmask = Mem.field_at 32
  let ifa_ifu p = Mem.get_ptr p 40
  let set_ifa_ifu p v = Mem.set_ptr p 40 v
  let addr_ifa_ifu = Mem.field_at 40
  let ifa_data p = Mem.get_ptr p 48
  let set_ifa_data p v = Mem.set_ptr p 48 v
  let addr_ifa_data = Mem.field_at 48
end

module Ifconf = struct
  type t = [ `ifconf ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] ifc_len p = Mem.get_i32 p 0
  let[@inline] set_ifc_len p v = Mem.put_32 p 0 v
  let addr_ifc_len = Mem.field_at 0
  let ifc_ifcu = Mem.field_at 8
  let set_ifc_ifcu p v = Mem.copy ~size:8 p 8 v
  let addr_ifc_ifcu = Mem.field_at 8
end

module Ifinfomsg = struct
  type t = [ `ifinfomsg ]
  let sizeof = 16
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] ifi_family p = Mem.get_u8 p 0
  let[@inline] set_ifi_family p v = Mem.put_8 p 0 v
  let addr_ifi_family = Mem.field_at 0
  let[@inline] ifi_type p = Mem.get_u16 p 2
  let[@inline] set_ifi_type p v = Mem.put_16 p 2 v
  let addr_ifi_type = Mem.field_at 2
  let[@inline] ifi_index p = Mem.get_i32 p 4
  let[@inline] set_ifi_index p v = Mem.put_32 p 4 v
  let addr_ifi_index = Mem.field_at 4
  let[@inline] ifi_flags p = Mem.get_u32 p 8
  let[@inline] set_ifi_flags p v = Mem.put_32 p 8 v
  let addr_ifi_flags = Mem.field_at 8
  let[@inline] ifi_change p = Mem.get_u32 p 12
  let[@inline] set_ifi_change p v = Mem.put_32 p 12 v
  let addr_ifi_change = Mem.field_at 12
end

module Ifreq = struct
  type t = [ `ifreq ]
  let sizeof = 40
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let ifr_name = Mem.array_field_at ~size:16 0
  let set_ifr_name p v = Mem.copy ~size:16 p 0 v
  let addr_ifr_name = Mem.array_field_at ~size:16 0
  let ifr_name_string p = Mem.get_chars ~size:16 p 0
  let set_ifr_name_string p v = Mem.set_chars ~size:16 p 0 v
  let ifr_ifru = Mem.field_at 16
  let set_ifr_ifru p v = Mem.copy ~size:24 p 16 v
  let addr_ifr_ifru = Mem.field_at 16
end

module In6_addr = struct
  type t = [ `in6_addr ]
  let sizeof = 16
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let s6_addr = Mem.array_field_at ~size:16 0
  let set_s6_addr p v = Mem.copy ~size:16 p 0 v
  let addr_s6_addr = Mem.array_field_at ~size:16 0
  let s6_addr_string p = Mem.get_chars ~size:16 p 0
  let set_s6_addr_string p v = Mem.set_chars ~size:16 p 0 v
end

module In6_ifreq = struct
  type t = [ `in6_ifreq ]
  let sizeof = 24
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let ifr6_addr = Mem.field_at 0
  let set_ifr6_addr p v = Mem.copy ~size:16 p 0 v
  let addr_ifr6_addr = Mem.field_at 0
  let[@inline] ifr6_prefixlen p = Mem.get_u32 p 16
  let[@inline] set_ifr6_prefixlen p v = Mem.put_32 p 16 v
  let addr_ifr6_prefixlen = Mem.field_at 16
  let[@inline] ifr6_ifindex p = Mem.get_i32 p 20
  let[@inline] set_ifr6_ifindex p v = Mem.put_32 p 20 v
  let addr_ifr6_ifindex = Mem.field_at 20
end

module In6_pktinfo = struct
  type t = [ `in6_pktinfo ]
  let sizeof = 20
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let ipi6_addr = Mem.field_at 0
  let set_ipi6_addr p v = Mem.copy ~size:16 p 0 v
  let addr_ipi6_addr = Mem.field_at 0
  let[@inline] ipi6_ifindex p = Mem.get_u32 p 16
  let[@inline] set_ipi6_ifindex p v = Mem.put_32 p 16 v
  let addr_ipi6_ifindex = Mem.field_at 16
end

module In6_rtmsg = struct
  type t = [ `in6_rtmsg ]
  let sizeof = 80
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module In_addr = struct
  type t = [ `in_addr ]
  let sizeof = 4
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] s_addr p = Mem.get_u32 p 0
  let[@inline] set_s_addr p v = Mem.put_32 p 0 v
  let addr_s_addr = Mem.field_at 0
end

module In_pktinfo = struct
  type t = [ `in_pktinfo ]
  let sizeof = 12
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] ipi_ifindex p = Mem.get_i32 p 0
  let[@inline] set_ipi_ifindex p v = Mem.put_32 p 0 v
  let addr_ipi_ifindex = Mem.field_at 0
  let ipi_spec_dst = Mem.field_at 4
  let set_ipi_spec_dst p v = Mem.copy ~size:4 p 4 v
  let addr_ipi_spec_dst = Mem.field_at 4
  let ipi_addr = Mem.field_at 8
  let set_ipi_addr p v = Mem.copy ~size:4 p 8 v
  let addr_ipi_addr = Mem.field_at 8
end

module Inotify_event = struct
  type t = [ `inotify_event ]
  let sizeof = 16
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] wd p = Mem.get_i32 p 0
  let[@inline] set_wd p v = Mem.put_32 p 0 v
  let addr_wd = Mem.field_at 0
  let[@inline] mask p = Mem.get_u32 p 4
  let[@inline] set_mask p v = Mem.put_32 p 4 v
  let addr_mask = Mem.field_at 4
  let[@inline] cookie p = Mem.get_u32 p 8
  let[@inline] set_cookie p v = Mem.put_32 p 8 v
  let addr_cookie = Mem.field_at 8
  let[@inline] len p = Mem.get_u32 p 12
  let[@inline] set_len p v = Mem.put_32 p 12 v
  let addr_len = Mem.field_at 12
end
