[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Hostent : sig
  type t = [ `hostent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val h_name : t Ptr.t -> C_char.t Ptr.t
  val set_h_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_h_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val h_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_h_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_h_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
  val h_addrtype : t Ptr.t -> c_int
  val set_h_addrtype : t Ptr.t -> c_int -> unit
  val addr_h_addrtype : t Ptr.t -> C_int.t Ptr.t
  val h_length : t Ptr.t -> c_int
  val set_h_length : t Ptr.t -> c_int -> unit
  val addr_h_length : t Ptr.t -> C_int.t Ptr.t
  val h_addr_list : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_h_addr_list : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_h_addr_list : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
end

module Hwtstamp_config : sig
  type t = [ `hwtstamp_config ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> c_int
  val set_flags : t Ptr.t -> c_int -> unit
  val addr_flags : t Ptr.t -> C_int.t Ptr.t
  val tx_type : t Ptr.t -> c_int
  val set_tx_type : t Ptr.t -> c_int -> unit
  val addr_tx_type : t Ptr.t -> C_int.t Ptr.t
  val rx_filter : t Ptr.t -> c_int
  val set_rx_filter : t Ptr.t -> c_int -> unit
  val addr_rx_filter : t Ptr.t -> C_int.t Ptr.t
end

module Icmp6_filter : sig
  type t = [ `icmp6_filter ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Iconv_t : sig
  type t = Ptr.void Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> iconv_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module If_nameindex : sig
  type t = [ `if_nameindex ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val if_index : t Ptr.t -> c_uint
  val set_if_index : t Ptr.t -> c_uint -> unit
  val addr_if_index : t Ptr.t -> C_uint.t Ptr.t
  val if_name : t Ptr.t -> C_char.t Ptr.t
  val set_if_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_if_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
end

module Ifaddrmsg : sig
  type t = [ `ifaddrmsg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifa_family : t Ptr.t -> int
  val set_ifa_family : t Ptr.t -> int -> unit
  val addr_ifa_family : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifa_prefixlen : t Ptr.t -> int
  val set_ifa_prefixlen : t Ptr.t -> int -> unit
  val addr_ifa_prefixlen : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifa_flags : t Ptr.t -> int
  val set_ifa_flags : t Ptr.t -> int -> unit
  val addr_ifa_flags : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifa_scope : t Ptr.t -> int
  val set_ifa_scope : t Ptr.t -> int -> unit
  val addr_ifa_scope : t Ptr.t -> Ptr.bits8 Ptr.t
  val ifa_index : t Ptr.t -> int
  val set_ifa_index : t Ptr.t -> int -> unit
  val addr_ifa_index : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Ifaddrs : sig
  type t = [ `ifaddrs ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifa_next : t Ptr.t -> Ifaddrs.t Ptr.t
  val set_ifa_next : t Ptr.t -> Ifaddrs.t Ptr.t -> unit
  val addr_ifa_next : t Ptr.t -> Ifaddrs.t Ptr.t Ptr.t
  val ifa_name : t Ptr.t -> C_char.t Ptr.t
  val set_ifa_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifa_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val ifa_flags : t Ptr.t -> c_uint
  val set_ifa_flags : t Ptr.t -> c_uint -> unit
  val addr_ifa_flags : t Ptr.t -> C_uint.t Ptr.t
  val ifa_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifa_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifa_addr : t Ptr.t -> Sockaddr.t Ptr.t Ptr.t
  val ifa_netmask : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifa_netmask : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifa_netmask : t Ptr.t -> Sockaddr.t Ptr.t Ptr.t
  val ifa_ifu : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifa_ifu : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifa_ifu : t Ptr.t -> Sockaddr.t Ptr.t Ptr.t
  val ifa_data : t Ptr.t -> C_void.t Ptr.t
  val set_ifa_data : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ifa_data : t Ptr.t -> C_void.t Ptr.t Ptr.t
end

module Ifconf : sig
  type t = [ `ifconf ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifc_len : t Ptr.t -> c_int
  val set_ifc_len : t Ptr.t -> c_int -> unit
  val addr_ifc_len : t Ptr.t -> C_int.t Ptr.t
  val ifc_ifcu : t Ptr.t -> U_'_c_anonymous_ifc_ifcu.t Ptr.t
  val set_ifc_ifcu : t Ptr.t -> U_'_c_anonymous_ifc_ifcu.t Ptr.t -> unit
  val addr_ifc_ifcu : t Ptr.t -> U_'_c_anonymous_ifc_ifcu.t Ptr.t
end

module Ifinfomsg : sig
  type t = [ `ifinfomsg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifi_family : t Ptr.t -> c_uchar
  val set_ifi_family : t Ptr.t -> c_uchar -> unit
  val addr_ifi_family : t Ptr.t -> C_uchar.t Ptr.t
  val ifi_type : t Ptr.t -> c_ushort
  val set_ifi_type : t Ptr.t -> c_ushort -> unit
  val addr_ifi_type : t Ptr.t -> C_ushort.t Ptr.t
  val ifi_index : t Ptr.t -> c_int
  val set_ifi_index : t Ptr.t -> c_int -> unit
  val addr_ifi_index : t Ptr.t -> C_int.t Ptr.t
  val ifi_flags : t Ptr.t -> c_uint
  val set_ifi_flags : t Ptr.t -> c_uint -> unit
  val addr_ifi_flags : t Ptr.t -> C_uint.t Ptr.t
  val ifi_change : t Ptr.t -> c_uint
  val set_ifi_change : t Ptr.t -> c_uint -> unit
  val addr_ifi_change : t Ptr.t -> C_uint.t Ptr.t
end

module Ifreq : sig
  type t = [ `ifreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifr_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifr_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifr_name : t Ptr.t -> C_char.t Ptr.t
  val ifr_name_string : t Ptr.t -> string
  val set_ifr_name_string : t Ptr.t -> string -> unit
  val ifr_ifru : t Ptr.t -> U_'_c_anonymous_ifr_ifru.t Ptr.t
  val set_ifr_ifru : t Ptr.t -> U_'_c_anonymous_ifr_ifru.t Ptr.t -> unit
  val addr_ifr_ifru : t Ptr.t -> U_'_c_anonymous_ifr_ifru.t Ptr.t
end

module In6_addr : sig
  type t = [ `in6_addr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [u8]. *)
  val s6_addr : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_s6_addr : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_s6_addr : t Ptr.t -> Ptr.bits8 Ptr.t
  val s6_addr_string : t Ptr.t -> string
  val set_s6_addr_string : t Ptr.t -> string -> unit
end

module In6_ifreq : sig
  type t = [ `in6_ifreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifr6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val set_ifr6_addr : t Ptr.t -> In6_addr.t Ptr.t -> unit
  val addr_ifr6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val ifr6_prefixlen : t Ptr.t -> int
  val set_ifr6_prefixlen : t Ptr.t -> int -> unit
  val addr_ifr6_prefixlen : t Ptr.t -> Ptr.bits32 Ptr.t
  val ifr6_ifindex : t Ptr.t -> c_int
  val set_ifr6_ifindex : t Ptr.t -> c_int -> unit
  val addr_ifr6_ifindex : t Ptr.t -> C_int.t Ptr.t
end

module In6_pktinfo : sig
  type t = [ `in6_pktinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ipi6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val set_ipi6_addr : t Ptr.t -> In6_addr.t Ptr.t -> unit
  val addr_ipi6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val ipi6_ifindex : t Ptr.t -> c_uint
  val set_ipi6_ifindex : t Ptr.t -> c_uint -> unit
  val addr_ipi6_ifindex : t Ptr.t -> C_uint.t Ptr.t
end

module In6_rtmsg : sig
  type t = [ `in6_rtmsg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module In_addr : sig
  type t = [ `in_addr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val s_addr : t Ptr.t -> in_addr_t
  val set_s_addr : t Ptr.t -> in_addr_t -> unit
  val addr_s_addr : t Ptr.t -> In_addr_t.t Ptr.t
end

module In_pktinfo : sig
  type t = [ `in_pktinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ipi_ifindex : t Ptr.t -> c_int
  val set_ipi_ifindex : t Ptr.t -> c_int -> unit
  val addr_ipi_ifindex : t Ptr.t -> C_int.t Ptr.t
  val ipi_spec_dst : t Ptr.t -> In_addr.t Ptr.t
  val set_ipi_spec_dst : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_ipi_spec_dst : t Ptr.t -> In_addr.t Ptr.t
  val ipi_addr : t Ptr.t -> In_addr.t Ptr.t
  val set_ipi_addr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_ipi_addr : t Ptr.t -> In_addr.t Ptr.t
end

module Inotify_event : sig
  type t = [ `inotify_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val wd : t Ptr.t -> c_int
  val set_wd : t Ptr.t -> c_int -> unit
  val addr_wd : t Ptr.t -> C_int.t Ptr.t
  val mask : t Ptr.t -> int
  val set_mask : t Ptr.t -> int -> unit
  val addr_mask : t Ptr.t -> Ptr.bits32 Ptr.t
  val cookie : t Ptr.t -> int
  val set_cookie : t Ptr.t -> int -> unit
  val addr_cookie : t Ptr.t -> Ptr.bits32 Ptr.t
  val len : t Ptr.t -> int
  val set_len : t Ptr.t -> int -> unit
  val addr_len : t Ptr.t -> Ptr.bits32 Ptr.t
end
