[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Addrinfo : sig
  type t = [ `addrinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ai_flags : t Ptr.t -> c_int
  val set_ai_flags : t Ptr.t -> c_int -> unit
  val addr_ai_flags : t Ptr.t -> C_int.t Ptr.t
  val ai_family : t Ptr.t -> c_int
  val set_ai_family : t Ptr.t -> c_int -> unit
  val addr_ai_family : t Ptr.t -> C_int.t Ptr.t
  val ai_socktype : t Ptr.t -> c_int
  val set_ai_socktype : t Ptr.t -> c_int -> unit
  val addr_ai_socktype : t Ptr.t -> C_int.t Ptr.t
  val ai_protocol : t Ptr.t -> c_int
  val set_ai_protocol : t Ptr.t -> c_int -> unit
  val addr_ai_protocol : t Ptr.t -> C_int.t Ptr.t
  val ai_addrlen : t Ptr.t -> socklen_t
  val set_ai_addrlen : t Ptr.t -> socklen_t -> unit
  val addr_ai_addrlen : t Ptr.t -> Socklen_t.t Ptr.t
  val ai_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ai_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ai_addr : t Ptr.t -> Sockaddr.t Ptr.t Ptr.t
  val ai_canonname : t Ptr.t -> C_char.t Ptr.t
  val set_ai_canonname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ai_canonname : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val ai_next : t Ptr.t -> Addrinfo.t Ptr.t
  val set_ai_next : t Ptr.t -> Addrinfo.t Ptr.t -> unit
  val addr_ai_next : t Ptr.t -> Addrinfo.t Ptr.t Ptr.t
end

module Af_alg_iv : sig
  type t = [ `af_alg_iv ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ivlen : t Ptr.t -> int
  val set_ivlen : t Ptr.t -> int -> unit
  val addr_ivlen : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array that goes on past the end of the struct. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
end

module Aiocb : sig
  type t = [ `aiocb ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val aio_fildes : t Ptr.t -> c_int
  val set_aio_fildes : t Ptr.t -> c_int -> unit
  val addr_aio_fildes : t Ptr.t -> C_int.t Ptr.t
  val aio_lio_opcode : t Ptr.t -> c_int
  val set_aio_lio_opcode : t Ptr.t -> c_int -> unit
  val addr_aio_lio_opcode : t Ptr.t -> C_int.t Ptr.t
  val aio_reqprio : t Ptr.t -> c_int
  val set_aio_reqprio : t Ptr.t -> c_int -> unit
  val addr_aio_reqprio : t Ptr.t -> C_int.t Ptr.t
  val aio_buf : t Ptr.t -> C_void.t Ptr.t
  val set_aio_buf : t Ptr.t -> 'a Ptr.t -> unit
  val addr_aio_buf : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val aio_nbytes : t Ptr.t -> size_t
  val set_aio_nbytes : t Ptr.t -> size_t -> unit
  val addr_aio_nbytes : t Ptr.t -> Size_t.t Ptr.t
  val aio_sigevent : t Ptr.t -> Sigevent.t Ptr.t
  val set_aio_sigevent : t Ptr.t -> Sigevent.t Ptr.t -> unit
  val addr_aio_sigevent : t Ptr.t -> Sigevent.t Ptr.t
  val aio_offset : t Ptr.t -> off_t
  val set_aio_offset : t Ptr.t -> off_t -> unit
  val addr_aio_offset : t Ptr.t -> Off_t.t Ptr.t
end

module Arpd_request : sig
  type t = [ `arpd_request ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val req : t Ptr.t -> c_ushort
  val set_req : t Ptr.t -> c_ushort -> unit
  val addr_req : t Ptr.t -> C_ushort.t Ptr.t
  val ip : t Ptr.t -> int
  val set_ip : t Ptr.t -> int -> unit
  val addr_ip : t Ptr.t -> Ptr.bits32 Ptr.t
  val dev : t Ptr.t -> c_ulong
  val set_dev : t Ptr.t -> c_ulong -> unit
  val addr_dev : t Ptr.t -> C_ulong.t Ptr.t
  val stamp : t Ptr.t -> c_ulong
  val set_stamp : t Ptr.t -> c_ulong -> unit
  val addr_stamp : t Ptr.t -> C_ulong.t Ptr.t
  val updated : t Ptr.t -> c_ulong
  val set_updated : t Ptr.t -> c_ulong -> unit
  val addr_updated : t Ptr.t -> C_ulong.t Ptr.t

  (** An array of 7 [c_uchar]. *)
  val ha : t Ptr.t -> C_uchar.t Ptr.t

  val set_ha : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_ha : t Ptr.t -> C_uchar.t Ptr.t
  val ha_string : t Ptr.t -> string
  val set_ha_string : t Ptr.t -> string -> unit
end

module Arphdr : sig
  type t = [ `arphdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ar_hrd : t Ptr.t -> int
  val set_ar_hrd : t Ptr.t -> int -> unit
  val addr_ar_hrd : t Ptr.t -> Ptr.bits16 Ptr.t
  val ar_pro : t Ptr.t -> int
  val set_ar_pro : t Ptr.t -> int -> unit
  val addr_ar_pro : t Ptr.t -> Ptr.bits16 Ptr.t
  val ar_hln : t Ptr.t -> int
  val set_ar_hln : t Ptr.t -> int -> unit
  val addr_ar_hln : t Ptr.t -> Ptr.bits8 Ptr.t
  val ar_pln : t Ptr.t -> int
  val set_ar_pln : t Ptr.t -> int -> unit
  val addr_ar_pln : t Ptr.t -> Ptr.bits8 Ptr.t
  val ar_op : t Ptr.t -> int
  val set_ar_op : t Ptr.t -> int -> unit
  val addr_ar_op : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Arpreq : sig
  type t = [ `arpreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val arp_pa : t Ptr.t -> Sockaddr.t Ptr.t
  val set_arp_pa : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_arp_pa : t Ptr.t -> Sockaddr.t Ptr.t
  val arp_ha : t Ptr.t -> Sockaddr.t Ptr.t
  val set_arp_ha : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_arp_ha : t Ptr.t -> Sockaddr.t Ptr.t
  val arp_flags : t Ptr.t -> c_int
  val set_arp_flags : t Ptr.t -> c_int -> unit
  val addr_arp_flags : t Ptr.t -> C_int.t Ptr.t
  val arp_netmask : t Ptr.t -> Sockaddr.t Ptr.t
  val set_arp_netmask : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_arp_netmask : t Ptr.t -> Sockaddr.t Ptr.t

  (** An array of 16 [c_char]. *)
  val arp_dev : t Ptr.t -> C_char.t Ptr.t

  val set_arp_dev : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_arp_dev : t Ptr.t -> C_char.t Ptr.t
  val arp_dev_string : t Ptr.t -> string
  val set_arp_dev_string : t Ptr.t -> string -> unit
end

module Arpreq_old : sig
  type t = [ `arpreq_old ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val arp_pa : t Ptr.t -> Sockaddr.t Ptr.t
  val set_arp_pa : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_arp_pa : t Ptr.t -> Sockaddr.t Ptr.t
  val arp_ha : t Ptr.t -> Sockaddr.t Ptr.t
  val set_arp_ha : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_arp_ha : t Ptr.t -> Sockaddr.t Ptr.t
  val arp_flags : t Ptr.t -> c_int
  val set_arp_flags : t Ptr.t -> c_int -> unit
  val addr_arp_flags : t Ptr.t -> C_int.t Ptr.t
  val arp_netmask : t Ptr.t -> Sockaddr.t Ptr.t
  val set_arp_netmask : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_arp_netmask : t Ptr.t -> Sockaddr.t Ptr.t
end
