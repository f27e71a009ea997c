[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Sigset_t : sig
  type t = [ `sigset_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Sigval : sig
  type t = [ `sigval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sival_ptr : t Ptr.t -> C_void.t Ptr.t
  val set_sival_ptr : t Ptr.t -> 'a Ptr.t -> unit
  val addr_sival_ptr : t Ptr.t -> C_void.t Ptr.t Ptr.t
end

module Sock_extended_err : sig
  type t = [ `sock_extended_err ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ee_errno : t Ptr.t -> int
  val set_ee_errno : t Ptr.t -> int -> unit
  val addr_ee_errno : t Ptr.t -> Ptr.bits32 Ptr.t
  val ee_origin : t Ptr.t -> int
  val set_ee_origin : t Ptr.t -> int -> unit
  val addr_ee_origin : t Ptr.t -> Ptr.bits8 Ptr.t
  val ee_type : t Ptr.t -> int
  val set_ee_type : t Ptr.t -> int -> unit
  val addr_ee_type : t Ptr.t -> Ptr.bits8 Ptr.t
  val ee_code : t Ptr.t -> int
  val set_ee_code : t Ptr.t -> int -> unit
  val addr_ee_code : t Ptr.t -> Ptr.bits8 Ptr.t
  val ee_pad : t Ptr.t -> int
  val set_ee_pad : t Ptr.t -> int -> unit
  val addr_ee_pad : t Ptr.t -> Ptr.bits8 Ptr.t
  val ee_info : t Ptr.t -> int
  val set_ee_info : t Ptr.t -> int -> unit
  val addr_ee_info : t Ptr.t -> Ptr.bits32 Ptr.t
  val ee_data : t Ptr.t -> int
  val set_ee_data : t Ptr.t -> int -> unit
  val addr_ee_data : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sock_filter : sig
  type t = [ `sock_filter ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val code : t Ptr.t -> __u16
  val set_code : t Ptr.t -> __u16 -> unit
  val addr_code : t Ptr.t -> U_'_u16.t Ptr.t
  val jt : t Ptr.t -> __u8
  val set_jt : t Ptr.t -> __u8 -> unit
  val addr_jt : t Ptr.t -> U_'_u8.t Ptr.t
  val jf : t Ptr.t -> __u8
  val set_jf : t Ptr.t -> __u8 -> unit
  val addr_jf : t Ptr.t -> U_'_u8.t Ptr.t
  val k : t Ptr.t -> __u32
  val set_k : t Ptr.t -> __u32 -> unit
  val addr_k : t Ptr.t -> U_'_u32.t Ptr.t
end

module Sock_fprog : sig
  type t = [ `sock_fprog ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val len : t Ptr.t -> c_ushort
  val set_len : t Ptr.t -> c_ushort -> unit
  val addr_len : t Ptr.t -> C_ushort.t Ptr.t
  val filter : t Ptr.t -> Sock_filter.t Ptr.t
  val set_filter : t Ptr.t -> Sock_filter.t Ptr.t -> unit
  val addr_filter : t Ptr.t -> Sock_filter.t Ptr.t Ptr.t
end

module Sock_txtime : sig
  type t = [ `sock_txtime ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val clockid : t Ptr.t -> clockid_t
  val set_clockid : t Ptr.t -> clockid_t -> unit
  val addr_clockid : t Ptr.t -> Clockid_t.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
end

module Sockaddr : sig
  type t = [ `sockaddr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sa_family : t Ptr.t -> sa_family_t
  val set_sa_family : t Ptr.t -> sa_family_t -> unit
  val addr_sa_family : t Ptr.t -> Sa_family_t.t Ptr.t

  (** An array of 14 [c_char]. *)
  val sa_data : t Ptr.t -> C_char.t Ptr.t

  val set_sa_data : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sa_data : t Ptr.t -> C_char.t Ptr.t
  val sa_data_string : t Ptr.t -> string
  val set_sa_data_string : t Ptr.t -> string -> unit
end

module Sockaddr_alg : sig
  type t = [ `sockaddr_alg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val salg_family : t Ptr.t -> sa_family_t
  val set_salg_family : t Ptr.t -> sa_family_t -> unit
  val addr_salg_family : t Ptr.t -> Sa_family_t.t Ptr.t

  (** An array of 14 [c_uchar]. *)
  val salg_type : t Ptr.t -> C_uchar.t Ptr.t

  val set_salg_type : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salg_type : t Ptr.t -> C_uchar.t Ptr.t
  val salg_type_string : t Ptr.t -> string
  val set_salg_type_string : t Ptr.t -> string -> unit
  val salg_feat : t Ptr.t -> int
  val set_salg_feat : t Ptr.t -> int -> unit
  val addr_salg_feat : t Ptr.t -> Ptr.bits32 Ptr.t
  val salg_mask : t Ptr.t -> int
  val set_salg_mask : t Ptr.t -> int -> unit
  val addr_salg_mask : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 64 [c_uchar]. *)
  val salg_name : t Ptr.t -> C_uchar.t Ptr.t

  val set_salg_name : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salg_name : t Ptr.t -> C_uchar.t Ptr.t
  val salg_name_string : t Ptr.t -> string
  val set_salg_name_string : t Ptr.t -> string -> unit
end

module Sockaddr_can : sig
  type t = [ `sockaddr_can ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val can_family : t Ptr.t -> sa_family_t
  val set_can_family : t Ptr.t -> sa_family_t -> unit
  val addr_can_family : t Ptr.t -> Sa_family_t.t Ptr.t
  val can_ifindex : t Ptr.t -> c_int
  val set_can_ifindex : t Ptr.t -> c_int -> unit
  val addr_can_ifindex : t Ptr.t -> C_int.t Ptr.t
  val can_addr : t Ptr.t -> U_'_c_anonymous_sockaddr_can_can_addr.t Ptr.t
  val set_can_addr : t Ptr.t -> U_'_c_anonymous_sockaddr_can_can_addr.t Ptr.t -> unit
  val addr_can_addr : t Ptr.t -> U_'_c_anonymous_sockaddr_can_can_addr.t Ptr.t
end

module Sockaddr_in : sig
  type t = [ `sockaddr_in ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sin_family : t Ptr.t -> sa_family_t
  val set_sin_family : t Ptr.t -> sa_family_t -> unit
  val addr_sin_family : t Ptr.t -> Sa_family_t.t Ptr.t
  val sin_port : t Ptr.t -> in_port_t
  val set_sin_port : t Ptr.t -> in_port_t -> unit
  val addr_sin_port : t Ptr.t -> In_port_t.t Ptr.t
  val sin_addr : t Ptr.t -> In_addr.t Ptr.t
  val set_sin_addr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_sin_addr : t Ptr.t -> In_addr.t Ptr.t

  (** An array of 8 [u8]. *)
  val sin_zero : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_sin_zero : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_sin_zero : t Ptr.t -> Ptr.bits8 Ptr.t
  val sin_zero_string : t Ptr.t -> string
  val set_sin_zero_string : t Ptr.t -> string -> unit
end

module Sockaddr_in6 : sig
  type t = [ `sockaddr_in6 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sin6_family : t Ptr.t -> sa_family_t
  val set_sin6_family : t Ptr.t -> sa_family_t -> unit
  val addr_sin6_family : t Ptr.t -> Sa_family_t.t Ptr.t
  val sin6_port : t Ptr.t -> in_port_t
  val set_sin6_port : t Ptr.t -> in_port_t -> unit
  val addr_sin6_port : t Ptr.t -> In_port_t.t Ptr.t
  val sin6_flowinfo : t Ptr.t -> int
  val set_sin6_flowinfo : t Ptr.t -> int -> unit
  val addr_sin6_flowinfo : t Ptr.t -> Ptr.bits32 Ptr.t
  val sin6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val set_sin6_addr : t Ptr.t -> In6_addr.t Ptr.t -> unit
  val addr_sin6_addr : t Ptr.t -> In6_addr.t Ptr.t
  val sin6_scope_id : t Ptr.t -> int
  val set_sin6_scope_id : t Ptr.t -> int -> unit
  val addr_sin6_scope_id : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Sockaddr_iucv : sig
  type t = [ `sockaddr_iucv ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val siucv_family : t Ptr.t -> sa_family_t
  val set_siucv_family : t Ptr.t -> sa_family_t -> unit
  val addr_siucv_family : t Ptr.t -> Sa_family_t.t Ptr.t

  (** An array of 8 [c_char]. *)
  val siucv_nodeid : t Ptr.t -> C_char.t Ptr.t

  val set_siucv_nodeid : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_siucv_nodeid : t Ptr.t -> C_char.t Ptr.t
  val siucv_nodeid_string : t Ptr.t -> string
  val set_siucv_nodeid_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_char]. *)
  val siucv_user_id : t Ptr.t -> C_char.t Ptr.t

  val set_siucv_user_id : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_siucv_user_id : t Ptr.t -> C_char.t Ptr.t
  val siucv_user_id_string : t Ptr.t -> string
  val set_siucv_user_id_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_char]. *)
  val siucv_name : t Ptr.t -> C_char.t Ptr.t

  val set_siucv_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_siucv_name : t Ptr.t -> C_char.t Ptr.t
  val siucv_name_string : t Ptr.t -> string
  val set_siucv_name_string : t Ptr.t -> string -> unit
end

module Sockaddr_ll : sig
  type t = [ `sockaddr_ll ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sll_family : t Ptr.t -> c_ushort
  val set_sll_family : t Ptr.t -> c_ushort -> unit
  val addr_sll_family : t Ptr.t -> C_ushort.t Ptr.t
  val sll_protocol : t Ptr.t -> c_ushort
  val set_sll_protocol : t Ptr.t -> c_ushort -> unit
  val addr_sll_protocol : t Ptr.t -> C_ushort.t Ptr.t
  val sll_ifindex : t Ptr.t -> c_int
  val set_sll_ifindex : t Ptr.t -> c_int -> unit
  val addr_sll_ifindex : t Ptr.t -> C_int.t Ptr.t
  val sll_hatype : t Ptr.t -> c_ushort
  val set_sll_hatype : t Ptr.t -> c_ushort -> unit
  val addr_sll_hatype : t Ptr.t -> C_ushort.t Ptr.t
  val sll_pkttype : t Ptr.t -> c_uchar
  val set_sll_pkttype : t Ptr.t -> c_uchar -> unit
  val addr_sll_pkttype : t Ptr.t -> C_uchar.t Ptr.t
  val sll_halen : t Ptr.t -> c_uchar
  val set_sll_halen : t Ptr.t -> c_uchar -> unit
  val addr_sll_halen : t Ptr.t -> C_uchar.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val sll_addr : t Ptr.t -> C_uchar.t Ptr.t

  val set_sll_addr : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_sll_addr : t Ptr.t -> C_uchar.t Ptr.t
  val sll_addr_string : t Ptr.t -> string
  val set_sll_addr_string : t Ptr.t -> string -> unit
end

module Sockaddr_nl : sig
  type t = [ `sockaddr_nl ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nl_family : t Ptr.t -> sa_family_t
  val set_nl_family : t Ptr.t -> sa_family_t -> unit
  val addr_nl_family : t Ptr.t -> Sa_family_t.t Ptr.t
  val nl_pid : t Ptr.t -> int
  val set_nl_pid : t Ptr.t -> int -> unit
  val addr_nl_pid : t Ptr.t -> Ptr.bits32 Ptr.t
  val nl_groups : t Ptr.t -> int
  val set_nl_groups : t Ptr.t -> int -> unit
  val addr_nl_groups : t Ptr.t -> Ptr.bits32 Ptr.t
end
