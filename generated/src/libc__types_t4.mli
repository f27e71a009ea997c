[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Tpacket_req_u : sig
  type t = [ `tpacket_req_u ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val req : t Ptr.t -> Tpacket_req.t Ptr.t
  val set_req : t Ptr.t -> Tpacket_req.t Ptr.t -> unit
  val addr_req : t Ptr.t -> Tpacket_req.t Ptr.t
  val req3 : t Ptr.t -> Tpacket_req3.t Ptr.t
  val set_req3 : t Ptr.t -> Tpacket_req3.t Ptr.t -> unit
  val addr_req3 : t Ptr.t -> Tpacket_req3.t Ptr.t
end

module Tpacket_rollover_stats : sig
  type t = [ `tpacket_rollover_stats ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_all : t Ptr.t -> __u64
  val set_tp_all : t Ptr.t -> __u64 -> unit
  val addr_tp_all : t Ptr.t -> U_'_u64.t Ptr.t
  val tp_huge : t Ptr.t -> __u64
  val set_tp_huge : t Ptr.t -> __u64 -> unit
  val addr_tp_huge : t Ptr.t -> U_'_u64.t Ptr.t
  val tp_failed : t Ptr.t -> __u64
  val set_tp_failed : t Ptr.t -> __u64 -> unit
  val addr_tp_failed : t Ptr.t -> U_'_u64.t Ptr.t
end

module Tpacket_stats : sig
  type t = [ `tpacket_stats ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_packets : t Ptr.t -> c_uint
  val set_tp_packets : t Ptr.t -> c_uint -> unit
  val addr_tp_packets : t Ptr.t -> C_uint.t Ptr.t
  val tp_drops : t Ptr.t -> c_uint
  val set_tp_drops : t Ptr.t -> c_uint -> unit
  val addr_tp_drops : t Ptr.t -> C_uint.t Ptr.t
end

module Tpacket_stats_v3 : sig
  type t = [ `tpacket_stats_v3 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_packets : t Ptr.t -> c_uint
  val set_tp_packets : t Ptr.t -> c_uint -> unit
  val addr_tp_packets : t Ptr.t -> C_uint.t Ptr.t
  val tp_drops : t Ptr.t -> c_uint
  val set_tp_drops : t Ptr.t -> c_uint -> unit
  val addr_tp_drops : t Ptr.t -> C_uint.t Ptr.t
  val tp_freeze_q_cnt : t Ptr.t -> c_uint
  val set_tp_freeze_q_cnt : t Ptr.t -> c_uint -> unit
  val addr_tp_freeze_q_cnt : t Ptr.t -> C_uint.t Ptr.t
end

module Tpacket_versions : sig
  include Integer.S with type t = Ptr.bits32 and type value = tpacket_versions
  val tpacket_v1 : tpacket_versions
  val tpacket_v2 : tpacket_versions
  val tpacket_v3 : tpacket_versions
end

module U_'_c_anonymous_'_kernel_fsid_t : sig
  type t = [ `__c_anonymous__kernel_fsid_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 2 [c_int]. *)
  val val_ : t Ptr.t -> C_int.t Ptr.t

  val set_val_ : t Ptr.t -> C_int.t Ptr.t -> unit
  val set_val : t Ptr.t -> C_int.t Ptr.t -> unit
  val addr_val_ : t Ptr.t -> C_int.t Ptr.t
  val addr_val : t Ptr.t -> C_int.t Ptr.t
end

module U_'_c_anonymous_elf32_rel : sig
  type t = [ `__c_anonymous_elf32_rel ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val r_offset : t Ptr.t -> elf32_addr
  val set_r_offset : t Ptr.t -> elf32_addr -> unit
  val addr_r_offset : t Ptr.t -> Elf32_Addr.t Ptr.t
  val r_info : t Ptr.t -> elf32_word
  val set_r_info : t Ptr.t -> elf32_word -> unit
  val addr_r_info : t Ptr.t -> Elf32_Word.t Ptr.t
end

module U_'_c_anonymous_elf32_rela : sig
  type t = [ `__c_anonymous_elf32_rela ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val r_offset : t Ptr.t -> elf32_addr
  val set_r_offset : t Ptr.t -> elf32_addr -> unit
  val addr_r_offset : t Ptr.t -> Elf32_Addr.t Ptr.t
  val r_info : t Ptr.t -> elf32_word
  val set_r_info : t Ptr.t -> elf32_word -> unit
  val addr_r_info : t Ptr.t -> Elf32_Word.t Ptr.t
  val r_addend : t Ptr.t -> elf32_sword
  val set_r_addend : t Ptr.t -> elf32_sword -> unit
  val addr_r_addend : t Ptr.t -> Elf32_Sword.t Ptr.t
end

module U_'_c_anonymous_elf64_rel : sig
  type t = [ `__c_anonymous_elf64_rel ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val r_offset : t Ptr.t -> elf64_addr
  val set_r_offset : t Ptr.t -> elf64_addr -> unit
  val addr_r_offset : t Ptr.t -> Elf64_Addr.t Ptr.t
  val r_info : t Ptr.t -> elf64_xword
  val set_r_info : t Ptr.t -> elf64_xword -> unit
  val addr_r_info : t Ptr.t -> Elf64_Xword.t Ptr.t
end

module U_'_c_anonymous_elf64_rela : sig
  type t = [ `__c_anonymous_elf64_rela ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val r_offset : t Ptr.t -> elf64_addr
  val set_r_offset : t Ptr.t -> elf64_addr -> unit
  val addr_r_offset : t Ptr.t -> Elf64_Addr.t Ptr.t
  val r_info : t Ptr.t -> elf64_xword
  val set_r_info : t Ptr.t -> elf64_xword -> unit
  val addr_r_info : t Ptr.t -> Elf64_Xword.t Ptr.t
  val r_addend : t Ptr.t -> elf64_sxword
  val set_r_addend : t Ptr.t -> elf64_sxword -> unit
  val addr_r_addend : t Ptr.t -> Elf64_Sxword.t Ptr.t
end

module U_'_c_anonymous_ifc_ifcu : sig
  type t = [ `__c_anonymous_ifc_ifcu ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifcu_buf : t Ptr.t -> C_char.t Ptr.t
  val set_ifcu_buf : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifcu_buf : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val ifcu_req : t Ptr.t -> Ifreq.t Ptr.t
  val set_ifcu_req : t Ptr.t -> Ifreq.t Ptr.t -> unit
  val addr_ifcu_req : t Ptr.t -> Ifreq.t Ptr.t Ptr.t
end

module U_'_c_anonymous_ifr_ifru : sig
  type t = [ `__c_anonymous_ifr_ifru ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifru_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifru_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifru_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val ifru_dstaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifru_dstaddr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifru_dstaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val ifru_broadaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifru_broadaddr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifru_broadaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val ifru_netmask : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifru_netmask : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifru_netmask : t Ptr.t -> Sockaddr.t Ptr.t
  val ifru_hwaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ifru_hwaddr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ifru_hwaddr : t Ptr.t -> Sockaddr.t Ptr.t
  val ifru_flags : t Ptr.t -> c_short
  val set_ifru_flags : t Ptr.t -> c_short -> unit
  val addr_ifru_flags : t Ptr.t -> C_short.t Ptr.t
  val ifru_ifindex : t Ptr.t -> c_int
  val set_ifru_ifindex : t Ptr.t -> c_int -> unit
  val addr_ifru_ifindex : t Ptr.t -> C_int.t Ptr.t
  val ifru_metric : t Ptr.t -> c_int
  val set_ifru_metric : t Ptr.t -> c_int -> unit
  val addr_ifru_metric : t Ptr.t -> C_int.t Ptr.t
  val ifru_mtu : t Ptr.t -> c_int
  val set_ifru_mtu : t Ptr.t -> c_int -> unit
  val addr_ifru_mtu : t Ptr.t -> C_int.t Ptr.t
  val ifru_map : t Ptr.t -> U_'_c_anonymous_ifru_map.t Ptr.t
  val set_ifru_map : t Ptr.t -> U_'_c_anonymous_ifru_map.t Ptr.t -> unit
  val addr_ifru_map : t Ptr.t -> U_'_c_anonymous_ifru_map.t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifru_slave : t Ptr.t -> C_char.t Ptr.t

  val set_ifru_slave : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifru_slave : t Ptr.t -> C_char.t Ptr.t
  val ifru_slave_string : t Ptr.t -> string
  val set_ifru_slave_string : t Ptr.t -> string -> unit

  (** An array of 16 [c_char]. *)
  val ifru_newname : t Ptr.t -> C_char.t Ptr.t

  val set_ifru_newname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifru_newname : t Ptr.t -> C_char.t Ptr.t
  val ifru_newname_string : t Ptr.t -> string
  val set_ifru_newname_string : t Ptr.t -> string -> unit
  val ifru_data : t Ptr.t -> C_char.t Ptr.t
  val set_ifru_data : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifru_data : t Ptr.t -> C_char.t Ptr.t Ptr.t
end

module U_'_c_anonymous_ifru_map : sig
  type t = [ `__c_anonymous_ifru_map ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mem_start : t Ptr.t -> c_ulong
  val set_mem_start : t Ptr.t -> c_ulong -> unit
  val addr_mem_start : t Ptr.t -> C_ulong.t Ptr.t
  val mem_end : t Ptr.t -> c_ulong
  val set_mem_end : t Ptr.t -> c_ulong -> unit
  val addr_mem_end : t Ptr.t -> C_ulong.t Ptr.t
  val base_addr : t Ptr.t -> c_ushort
  val set_base_addr : t Ptr.t -> c_ushort -> unit
  val addr_base_addr : t Ptr.t -> C_ushort.t Ptr.t
  val irq : t Ptr.t -> c_uchar
  val set_irq : t Ptr.t -> c_uchar -> unit
  val addr_irq : t Ptr.t -> C_uchar.t Ptr.t
  val dma : t Ptr.t -> c_uchar
  val set_dma : t Ptr.t -> c_uchar -> unit
  val addr_dma : t Ptr.t -> C_uchar.t Ptr.t
  val port : t Ptr.t -> c_uchar
  val set_port : t Ptr.t -> c_uchar -> unit
  val addr_port : t Ptr.t -> C_uchar.t Ptr.t
end

module U_'_c_anonymous_iwreq : sig
  type t = [ `__c_anonymous_iwreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val ifrn_name : t Ptr.t -> C_char.t Ptr.t

  val set_ifrn_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ifrn_name : t Ptr.t -> C_char.t Ptr.t
  val ifrn_name_string : t Ptr.t -> string
  val set_ifrn_name_string : t Ptr.t -> string -> unit
end

module U_'_c_anonymous_ptp_perout_request_1 : sig
  type t = [ `__c_anonymous_ptp_perout_request_1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val start : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_start : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_start : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val phase : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_phase : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_phase : t Ptr.t -> Ptp_clock_time.t Ptr.t
end

module U_'_c_anonymous_ptp_perout_request_2 : sig
  type t = [ `__c_anonymous_ptp_perout_request_2 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val on : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_on : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_on : t Ptr.t -> Ptp_clock_time.t Ptr.t

  (** An array of 4 [c_uint]. *)
  val rsv : t Ptr.t -> C_uint.t Ptr.t

  val set_rsv : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_uint.t Ptr.t
end
