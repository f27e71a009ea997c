[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Tpacket2_hdr : sig
  type t = [ `tpacket2_hdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_status : t Ptr.t -> int
  val set_tp_status : t Ptr.t -> int -> unit
  val addr_tp_status : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_len : t Ptr.t -> int
  val set_tp_len : t Ptr.t -> int -> unit
  val addr_tp_len : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_snaplen : t Ptr.t -> int
  val set_tp_snaplen : t Ptr.t -> int -> unit
  val addr_tp_snaplen : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_mac : t Ptr.t -> int
  val set_tp_mac : t Ptr.t -> int -> unit
  val addr_tp_mac : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_net : t Ptr.t -> int
  val set_tp_net : t Ptr.t -> int -> unit
  val addr_tp_net : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_sec : t Ptr.t -> int
  val set_tp_sec : t Ptr.t -> int -> unit
  val addr_tp_sec : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_nsec : t Ptr.t -> int
  val set_tp_nsec : t Ptr.t -> int -> unit
  val addr_tp_nsec : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_vlan_tci : t Ptr.t -> int
  val set_tp_vlan_tci : t Ptr.t -> int -> unit
  val addr_tp_vlan_tci : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_vlan_tpid : t Ptr.t -> int
  val set_tp_vlan_tpid : t Ptr.t -> int -> unit
  val addr_tp_vlan_tpid : t Ptr.t -> Ptr.bits16 Ptr.t

  (** An array of 4 [u8]. *)
  val tp_padding : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_tp_padding : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_tp_padding : t Ptr.t -> Ptr.bits8 Ptr.t
  val tp_padding_string : t Ptr.t -> string
  val set_tp_padding_string : t Ptr.t -> string -> unit
end

module Tpacket3_hdr : sig
  type t = [ `tpacket3_hdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_next_offset : t Ptr.t -> int
  val set_tp_next_offset : t Ptr.t -> int -> unit
  val addr_tp_next_offset : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_sec : t Ptr.t -> int
  val set_tp_sec : t Ptr.t -> int -> unit
  val addr_tp_sec : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_nsec : t Ptr.t -> int
  val set_tp_nsec : t Ptr.t -> int -> unit
  val addr_tp_nsec : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_snaplen : t Ptr.t -> int
  val set_tp_snaplen : t Ptr.t -> int -> unit
  val addr_tp_snaplen : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_len : t Ptr.t -> int
  val set_tp_len : t Ptr.t -> int -> unit
  val addr_tp_len : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_status : t Ptr.t -> int
  val set_tp_status : t Ptr.t -> int -> unit
  val addr_tp_status : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_mac : t Ptr.t -> int
  val set_tp_mac : t Ptr.t -> int -> unit
  val addr_tp_mac : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_net : t Ptr.t -> int
  val set_tp_net : t Ptr.t -> int -> unit
  val addr_tp_net : t Ptr.t -> Ptr.bits16 Ptr.t
  val hv1 : t Ptr.t -> Tpacket_hdr_variant1.t Ptr.t
  val set_hv1 : t Ptr.t -> Tpacket_hdr_variant1.t Ptr.t -> unit
  val addr_hv1 : t Ptr.t -> Tpacket_hdr_variant1.t Ptr.t

  (** An array of 8 [u8]. *)
  val tp_padding : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_tp_padding : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_tp_padding : t Ptr.t -> Ptr.bits8 Ptr.t
  val tp_padding_string : t Ptr.t -> string
  val set_tp_padding_string : t Ptr.t -> string -> unit
end

module Tpacket_auxdata : sig
  type t = [ `tpacket_auxdata ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_status : t Ptr.t -> int
  val set_tp_status : t Ptr.t -> int -> unit
  val addr_tp_status : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_len : t Ptr.t -> int
  val set_tp_len : t Ptr.t -> int -> unit
  val addr_tp_len : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_snaplen : t Ptr.t -> int
  val set_tp_snaplen : t Ptr.t -> int -> unit
  val addr_tp_snaplen : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_mac : t Ptr.t -> int
  val set_tp_mac : t Ptr.t -> int -> unit
  val addr_tp_mac : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_net : t Ptr.t -> int
  val set_tp_net : t Ptr.t -> int -> unit
  val addr_tp_net : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_vlan_tci : t Ptr.t -> int
  val set_tp_vlan_tci : t Ptr.t -> int -> unit
  val addr_tp_vlan_tci : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_vlan_tpid : t Ptr.t -> int
  val set_tp_vlan_tpid : t Ptr.t -> int -> unit
  val addr_tp_vlan_tpid : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Tpacket_bd_header_u : sig
  type t = [ `tpacket_bd_header_u ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bh1 : t Ptr.t -> Tpacket_hdr_v1.t Ptr.t
  val set_bh1 : t Ptr.t -> Tpacket_hdr_v1.t Ptr.t -> unit
  val addr_bh1 : t Ptr.t -> Tpacket_hdr_v1.t Ptr.t
end

module Tpacket_bd_ts : sig
  type t = [ `tpacket_bd_ts ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ts_sec : t Ptr.t -> c_uint
  val set_ts_sec : t Ptr.t -> c_uint -> unit
  val addr_ts_sec : t Ptr.t -> C_uint.t Ptr.t
  val ts_usec : t Ptr.t -> c_uint
  val set_ts_usec : t Ptr.t -> c_uint -> unit
  val addr_ts_usec : t Ptr.t -> C_uint.t Ptr.t
end

module Tpacket_block_desc : sig
  type t = [ `tpacket_block_desc ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val version : t Ptr.t -> int
  val set_version : t Ptr.t -> int -> unit
  val addr_version : t Ptr.t -> Ptr.bits32 Ptr.t
  val offset_to_priv : t Ptr.t -> int
  val set_offset_to_priv : t Ptr.t -> int -> unit
  val addr_offset_to_priv : t Ptr.t -> Ptr.bits32 Ptr.t
  val hdr : t Ptr.t -> Tpacket_bd_header_u.t Ptr.t
  val set_hdr : t Ptr.t -> Tpacket_bd_header_u.t Ptr.t -> unit
  val addr_hdr : t Ptr.t -> Tpacket_bd_header_u.t Ptr.t
end

module Tpacket_hdr : sig
  type t = [ `tpacket_hdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_status : t Ptr.t -> c_ulong
  val set_tp_status : t Ptr.t -> c_ulong -> unit
  val addr_tp_status : t Ptr.t -> C_ulong.t Ptr.t
  val tp_len : t Ptr.t -> c_uint
  val set_tp_len : t Ptr.t -> c_uint -> unit
  val addr_tp_len : t Ptr.t -> C_uint.t Ptr.t
  val tp_snaplen : t Ptr.t -> c_uint
  val set_tp_snaplen : t Ptr.t -> c_uint -> unit
  val addr_tp_snaplen : t Ptr.t -> C_uint.t Ptr.t
  val tp_mac : t Ptr.t -> c_ushort
  val set_tp_mac : t Ptr.t -> c_ushort -> unit
  val addr_tp_mac : t Ptr.t -> C_ushort.t Ptr.t
  val tp_net : t Ptr.t -> c_ushort
  val set_tp_net : t Ptr.t -> c_ushort -> unit
  val addr_tp_net : t Ptr.t -> C_ushort.t Ptr.t
  val tp_sec : t Ptr.t -> c_uint
  val set_tp_sec : t Ptr.t -> c_uint -> unit
  val addr_tp_sec : t Ptr.t -> C_uint.t Ptr.t
  val tp_usec : t Ptr.t -> c_uint
  val set_tp_usec : t Ptr.t -> c_uint -> unit
  val addr_tp_usec : t Ptr.t -> C_uint.t Ptr.t
end

module Tpacket_hdr_v1 : sig
  type t = [ `tpacket_hdr_v1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val block_status : t Ptr.t -> int
  val set_block_status : t Ptr.t -> int -> unit
  val addr_block_status : t Ptr.t -> Ptr.bits32 Ptr.t
  val num_pkts : t Ptr.t -> int
  val set_num_pkts : t Ptr.t -> int -> unit
  val addr_num_pkts : t Ptr.t -> Ptr.bits32 Ptr.t
  val offset_to_first_pkt : t Ptr.t -> int
  val set_offset_to_first_pkt : t Ptr.t -> int -> unit
  val addr_offset_to_first_pkt : t Ptr.t -> Ptr.bits32 Ptr.t
  val blk_len : t Ptr.t -> int
  val set_blk_len : t Ptr.t -> int -> unit
  val addr_blk_len : t Ptr.t -> Ptr.bits32 Ptr.t
  val seq_num : t Ptr.t -> __u64
  val set_seq_num : t Ptr.t -> __u64 -> unit
  val addr_seq_num : t Ptr.t -> U_'_u64.t Ptr.t
  val ts_first_pkt : t Ptr.t -> Tpacket_bd_ts.t Ptr.t
  val set_ts_first_pkt : t Ptr.t -> Tpacket_bd_ts.t Ptr.t -> unit
  val addr_ts_first_pkt : t Ptr.t -> Tpacket_bd_ts.t Ptr.t
  val ts_last_pkt : t Ptr.t -> Tpacket_bd_ts.t Ptr.t
  val set_ts_last_pkt : t Ptr.t -> Tpacket_bd_ts.t Ptr.t -> unit
  val addr_ts_last_pkt : t Ptr.t -> Tpacket_bd_ts.t Ptr.t
end

module Tpacket_hdr_variant1 : sig
  type t = [ `tpacket_hdr_variant1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_rxhash : t Ptr.t -> int
  val set_tp_rxhash : t Ptr.t -> int -> unit
  val addr_tp_rxhash : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_vlan_tci : t Ptr.t -> int
  val set_tp_vlan_tci : t Ptr.t -> int -> unit
  val addr_tp_vlan_tci : t Ptr.t -> Ptr.bits32 Ptr.t
  val tp_vlan_tpid : t Ptr.t -> int
  val set_tp_vlan_tpid : t Ptr.t -> int -> unit
  val addr_tp_vlan_tpid : t Ptr.t -> Ptr.bits16 Ptr.t
  val tp_padding : t Ptr.t -> int
  val set_tp_padding : t Ptr.t -> int -> unit
  val addr_tp_padding : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Tpacket_req : sig
  type t = [ `tpacket_req ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_block_size : t Ptr.t -> c_uint
  val set_tp_block_size : t Ptr.t -> c_uint -> unit
  val addr_tp_block_size : t Ptr.t -> C_uint.t Ptr.t
  val tp_block_nr : t Ptr.t -> c_uint
  val set_tp_block_nr : t Ptr.t -> c_uint -> unit
  val addr_tp_block_nr : t Ptr.t -> C_uint.t Ptr.t
  val tp_frame_size : t Ptr.t -> c_uint
  val set_tp_frame_size : t Ptr.t -> c_uint -> unit
  val addr_tp_frame_size : t Ptr.t -> C_uint.t Ptr.t
  val tp_frame_nr : t Ptr.t -> c_uint
  val set_tp_frame_nr : t Ptr.t -> c_uint -> unit
  val addr_tp_frame_nr : t Ptr.t -> C_uint.t Ptr.t
end

module Tpacket_req3 : sig
  type t = [ `tpacket_req3 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp_block_size : t Ptr.t -> c_uint
  val set_tp_block_size : t Ptr.t -> c_uint -> unit
  val addr_tp_block_size : t Ptr.t -> C_uint.t Ptr.t
  val tp_block_nr : t Ptr.t -> c_uint
  val set_tp_block_nr : t Ptr.t -> c_uint -> unit
  val addr_tp_block_nr : t Ptr.t -> C_uint.t Ptr.t
  val tp_frame_size : t Ptr.t -> c_uint
  val set_tp_frame_size : t Ptr.t -> c_uint -> unit
  val addr_tp_frame_size : t Ptr.t -> C_uint.t Ptr.t
  val tp_frame_nr : t Ptr.t -> c_uint
  val set_tp_frame_nr : t Ptr.t -> c_uint -> unit
  val addr_tp_frame_nr : t Ptr.t -> C_uint.t Ptr.t
  val tp_retire_blk_tov : t Ptr.t -> c_uint
  val set_tp_retire_blk_tov : t Ptr.t -> c_uint -> unit
  val addr_tp_retire_blk_tov : t Ptr.t -> C_uint.t Ptr.t
  val tp_sizeof_priv : t Ptr.t -> c_uint
  val set_tp_sizeof_priv : t Ptr.t -> c_uint -> unit
  val addr_tp_sizeof_priv : t Ptr.t -> C_uint.t Ptr.t
  val tp_feature_req_word : t Ptr.t -> c_uint
  val set_tp_feature_req_word : t Ptr.t -> c_uint -> unit
  val addr_tp_feature_req_word : t Ptr.t -> C_uint.t Ptr.t
end
