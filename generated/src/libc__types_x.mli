[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Xdp_umem_reg : sig
  type t = [ `xdp_umem_reg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val addr : t Ptr.t -> __u64
  val set_addr : t Ptr.t -> __u64 -> unit
  val addr_addr : t Ptr.t -> U_'_u64.t Ptr.t
  val len : t Ptr.t -> __u64
  val set_len : t Ptr.t -> __u64 -> unit
  val addr_len : t Ptr.t -> U_'_u64.t Ptr.t
  val chunk_size : t Ptr.t -> __u32
  val set_chunk_size : t Ptr.t -> __u32 -> unit
  val addr_chunk_size : t Ptr.t -> U_'_u32.t Ptr.t
  val headroom : t Ptr.t -> __u32
  val set_headroom : t Ptr.t -> __u32 -> unit
  val addr_headroom : t Ptr.t -> U_'_u32.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val tx_metadata_len : t Ptr.t -> __u32
  val set_tx_metadata_len : t Ptr.t -> __u32 -> unit
  val addr_tx_metadata_len : t Ptr.t -> U_'_u32.t Ptr.t
end

module Xdp_umem_reg_v1 : sig
  type t = [ `xdp_umem_reg_v1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val addr : t Ptr.t -> __u64
  val set_addr : t Ptr.t -> __u64 -> unit
  val addr_addr : t Ptr.t -> U_'_u64.t Ptr.t
  val len : t Ptr.t -> __u64
  val set_len : t Ptr.t -> __u64 -> unit
  val addr_len : t Ptr.t -> U_'_u64.t Ptr.t
  val chunk_size : t Ptr.t -> __u32
  val set_chunk_size : t Ptr.t -> __u32 -> unit
  val addr_chunk_size : t Ptr.t -> U_'_u32.t Ptr.t
  val headroom : t Ptr.t -> __u32
  val set_headroom : t Ptr.t -> __u32 -> unit
  val addr_headroom : t Ptr.t -> U_'_u32.t Ptr.t
end

module Xsk_tx_metadata : sig
  type t = [ `xsk_tx_metadata ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> __u64
  val set_flags : t Ptr.t -> __u64 -> unit
  val addr_flags : t Ptr.t -> U_'_u64.t Ptr.t
  val xsk_tx_metadata_union : t Ptr.t -> U_'_c_anonymous_xsk_tx_metadata_union.t Ptr.t
  val set_xsk_tx_metadata_union : t Ptr.t -> U_'_c_anonymous_xsk_tx_metadata_union.t Ptr.t -> unit
  val addr_xsk_tx_metadata_union : t Ptr.t -> U_'_c_anonymous_xsk_tx_metadata_union.t Ptr.t
end

module Xsk_tx_metadata_completion : sig
  type t = [ `xsk_tx_metadata_completion ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tx_timestamp : t Ptr.t -> __u64
  val set_tx_timestamp : t Ptr.t -> __u64 -> unit
  val addr_tx_timestamp : t Ptr.t -> U_'_u64.t Ptr.t
end

module Xsk_tx_metadata_request : sig
  type t = [ `xsk_tx_metadata_request ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val csum_start : t Ptr.t -> __u16
  val set_csum_start : t Ptr.t -> __u16 -> unit
  val addr_csum_start : t Ptr.t -> U_'_u16.t Ptr.t
  val csum_offset : t Ptr.t -> __u16
  val set_csum_offset : t Ptr.t -> __u16 -> unit
  val addr_csum_offset : t Ptr.t -> U_'_u16.t Ptr.t
end
