[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Utimbuf : sig
  type t = [ `utimbuf ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val actime : t Ptr.t -> time_t
  val set_actime : t Ptr.t -> time_t -> unit
  val addr_actime : t Ptr.t -> Time_t.t Ptr.t
  val modtime : t Ptr.t -> time_t
  val set_modtime : t Ptr.t -> time_t -> unit
  val addr_modtime : t Ptr.t -> Time_t.t Ptr.t
end

module Utmpx : sig
  type t = [ `utmpx ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ut_type : t Ptr.t -> c_short
  val set_ut_type : t Ptr.t -> c_short -> unit
  val addr_ut_type : t Ptr.t -> C_short.t Ptr.t
  val ut_pid : t Ptr.t -> pid_t
  val set_ut_pid : t Ptr.t -> pid_t -> unit
  val addr_ut_pid : t Ptr.t -> Pid_t.t Ptr.t

  (** An array of 32 [c_char]. *)
  val ut_line : t Ptr.t -> C_char.t Ptr.t

  val set_ut_line : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_line : t Ptr.t -> C_char.t Ptr.t
  val ut_line_string : t Ptr.t -> string
  val set_ut_line_string : t Ptr.t -> string -> unit

  (** An array of 4 [c_char]. *)
  val ut_id : t Ptr.t -> C_char.t Ptr.t

  val set_ut_id : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_id : t Ptr.t -> C_char.t Ptr.t
  val ut_id_string : t Ptr.t -> string
  val set_ut_id_string : t Ptr.t -> string -> unit

  (** An array of 32 [c_char]. *)
  val ut_user : t Ptr.t -> C_char.t Ptr.t

  val set_ut_user : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_user : t Ptr.t -> C_char.t Ptr.t
  val ut_user_string : t Ptr.t -> string
  val set_ut_user_string : t Ptr.t -> string -> unit

  (** An array of 256 [c_char]. *)
  val ut_host : t Ptr.t -> C_char.t Ptr.t

  val set_ut_host : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_ut_host : t Ptr.t -> C_char.t Ptr.t
  val ut_host_string : t Ptr.t -> string
  val set_ut_host_string : t Ptr.t -> string -> unit
  val ut_exit : t Ptr.t -> U_'_exit_status.t Ptr.t
  val set_ut_exit : t Ptr.t -> U_'_exit_status.t Ptr.t -> unit
  val addr_ut_exit : t Ptr.t -> U_'_exit_status.t Ptr.t
  val ut_session : t Ptr.t -> int
  val set_ut_session : t Ptr.t -> int -> unit
  val addr_ut_session : t Ptr.t -> Ptr.bits32 Ptr.t
  val ut_tv : t Ptr.t -> U_'_timeval.t Ptr.t
  val set_ut_tv : t Ptr.t -> U_'_timeval.t Ptr.t -> unit
  val addr_ut_tv : t Ptr.t -> U_'_timeval.t Ptr.t

  (** An array of 4 [i32]. *)
  val ut_addr_v6 : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_ut_addr_v6 : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_ut_addr_v6 : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Utsname : sig
  type t = [ `utsname ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 65 [c_char]. *)
  val sysname : t Ptr.t -> C_char.t Ptr.t

  val set_sysname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sysname : t Ptr.t -> C_char.t Ptr.t
  val sysname_string : t Ptr.t -> string
  val set_sysname_string : t Ptr.t -> string -> unit

  (** An array of 65 [c_char]. *)
  val nodename : t Ptr.t -> C_char.t Ptr.t

  val set_nodename : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_nodename : t Ptr.t -> C_char.t Ptr.t
  val nodename_string : t Ptr.t -> string
  val set_nodename_string : t Ptr.t -> string -> unit

  (** An array of 65 [c_char]. *)
  val release : t Ptr.t -> C_char.t Ptr.t

  val set_release : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_release : t Ptr.t -> C_char.t Ptr.t
  val release_string : t Ptr.t -> string
  val set_release_string : t Ptr.t -> string -> unit

  (** An array of 65 [c_char]. *)
  val version : t Ptr.t -> C_char.t Ptr.t

  val set_version : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_version : t Ptr.t -> C_char.t Ptr.t
  val version_string : t Ptr.t -> string
  val set_version_string : t Ptr.t -> string -> unit

  (** An array of 65 [c_char]. *)
  val machine : t Ptr.t -> C_char.t Ptr.t

  val set_machine : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_machine : t Ptr.t -> C_char.t Ptr.t
  val machine_string : t Ptr.t -> string
  val set_machine_string : t Ptr.t -> string -> unit

  (** An array of 65 [c_char]. *)
  val domainname : t Ptr.t -> C_char.t Ptr.t

  val set_domainname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_domainname : t Ptr.t -> C_char.t Ptr.t
  val domainname_string : t Ptr.t -> string
  val set_domainname_string : t Ptr.t -> string -> unit
end

module Winsize : sig
  type t = [ `winsize ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ws_row : t Ptr.t -> c_ushort
  val set_ws_row : t Ptr.t -> c_ushort -> unit
  val addr_ws_row : t Ptr.t -> C_ushort.t Ptr.t
  val ws_col : t Ptr.t -> c_ushort
  val set_ws_col : t Ptr.t -> c_ushort -> unit
  val addr_ws_col : t Ptr.t -> C_ushort.t Ptr.t
  val ws_xpixel : t Ptr.t -> c_ushort
  val set_ws_xpixel : t Ptr.t -> c_ushort -> unit
  val addr_ws_xpixel : t Ptr.t -> C_ushort.t Ptr.t
  val ws_ypixel : t Ptr.t -> c_ushort
  val set_ws_ypixel : t Ptr.t -> c_ushort -> unit
  val addr_ws_ypixel : t Ptr.t -> C_ushort.t Ptr.t
end

module Xdp_desc : sig
  type t = [ `xdp_desc ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val addr : t Ptr.t -> __u64
  val set_addr : t Ptr.t -> __u64 -> unit
  val addr_addr : t Ptr.t -> U_'_u64.t Ptr.t
  val len : t Ptr.t -> __u32
  val set_len : t Ptr.t -> __u32 -> unit
  val addr_len : t Ptr.t -> U_'_u32.t Ptr.t
  val options : t Ptr.t -> __u32
  val set_options : t Ptr.t -> __u32 -> unit
  val addr_options : t Ptr.t -> U_'_u32.t Ptr.t
end

module Xdp_mmap_offsets : sig
  type t = [ `xdp_mmap_offsets ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rx : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val set_rx : t Ptr.t -> Xdp_ring_offset.t Ptr.t -> unit
  val addr_rx : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val tx : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val set_tx : t Ptr.t -> Xdp_ring_offset.t Ptr.t -> unit
  val addr_tx : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val fr : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val set_fr : t Ptr.t -> Xdp_ring_offset.t Ptr.t -> unit
  val addr_fr : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val cr : t Ptr.t -> Xdp_ring_offset.t Ptr.t
  val set_cr : t Ptr.t -> Xdp_ring_offset.t Ptr.t -> unit
  val addr_cr : t Ptr.t -> Xdp_ring_offset.t Ptr.t
end

module Xdp_mmap_offsets_v1 : sig
  type t = [ `xdp_mmap_offsets_v1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rx : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val set_rx : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t -> unit
  val addr_rx : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val tx : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val set_tx : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t -> unit
  val addr_tx : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val fr : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val set_fr : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t -> unit
  val addr_fr : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val cr : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
  val set_cr : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t -> unit
  val addr_cr : t Ptr.t -> Xdp_ring_offset_v1.t Ptr.t
end

module Xdp_options : sig
  type t = [ `xdp_options ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
end

module Xdp_ring_offset : sig
  type t = [ `xdp_ring_offset ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val producer : t Ptr.t -> __u64
  val set_producer : t Ptr.t -> __u64 -> unit
  val addr_producer : t Ptr.t -> U_'_u64.t Ptr.t
  val consumer : t Ptr.t -> __u64
  val set_consumer : t Ptr.t -> __u64 -> unit
  val addr_consumer : t Ptr.t -> U_'_u64.t Ptr.t
  val desc : t Ptr.t -> __u64
  val set_desc : t Ptr.t -> __u64 -> unit
  val addr_desc : t Ptr.t -> U_'_u64.t Ptr.t
  val flags : t Ptr.t -> __u64
  val set_flags : t Ptr.t -> __u64 -> unit
  val addr_flags : t Ptr.t -> U_'_u64.t Ptr.t
end

module Xdp_ring_offset_v1 : sig
  type t = [ `xdp_ring_offset_v1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val producer : t Ptr.t -> __u64
  val set_producer : t Ptr.t -> __u64 -> unit
  val addr_producer : t Ptr.t -> U_'_u64.t Ptr.t
  val consumer : t Ptr.t -> __u64
  val set_consumer : t Ptr.t -> __u64 -> unit
  val addr_consumer : t Ptr.t -> U_'_u64.t Ptr.t
  val desc : t Ptr.t -> __u64
  val set_desc : t Ptr.t -> __u64 -> unit
  val addr_desc : t Ptr.t -> U_'_u64.t Ptr.t
end

module Xdp_statistics : sig
  type t = [ `xdp_statistics ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rx_dropped : t Ptr.t -> __u64
  val set_rx_dropped : t Ptr.t -> __u64 -> unit
  val addr_rx_dropped : t Ptr.t -> U_'_u64.t Ptr.t
  val rx_invalid_descs : t Ptr.t -> __u64
  val set_rx_invalid_descs : t Ptr.t -> __u64 -> unit
  val addr_rx_invalid_descs : t Ptr.t -> U_'_u64.t Ptr.t
  val tx_invalid_descs : t Ptr.t -> __u64
  val set_tx_invalid_descs : t Ptr.t -> __u64 -> unit
  val addr_tx_invalid_descs : t Ptr.t -> U_'_u64.t Ptr.t
  val rx_ring_full : t Ptr.t -> __u64
  val set_rx_ring_full : t Ptr.t -> __u64 -> unit
  val addr_rx_ring_full : t Ptr.t -> U_'_u64.t Ptr.t
  val rx_fill_ring_empty_descs : t Ptr.t -> __u64
  val set_rx_fill_ring_empty_descs : t Ptr.t -> __u64 -> unit
  val addr_rx_fill_ring_empty_descs : t Ptr.t -> U_'_u64.t Ptr.t
  val tx_ring_empty_descs : t Ptr.t -> __u64
  val set_tx_ring_empty_descs : t Ptr.t -> __u64 -> unit
  val addr_tx_ring_empty_descs : t Ptr.t -> U_'_u64.t Ptr.t
end

module Xdp_statistics_v1 : sig
  type t = [ `xdp_statistics_v1 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rx_dropped : t Ptr.t -> __u64
  val set_rx_dropped : t Ptr.t -> __u64 -> unit
  val addr_rx_dropped : t Ptr.t -> U_'_u64.t Ptr.t
  val rx_invalid_descs : t Ptr.t -> __u64
  val set_rx_invalid_descs : t Ptr.t -> __u64 -> unit
  val addr_rx_invalid_descs : t Ptr.t -> U_'_u64.t Ptr.t
  val tx_invalid_descs : t Ptr.t -> __u64
  val set_tx_invalid_descs : t Ptr.t -> __u64 -> unit
  val addr_tx_invalid_descs : t Ptr.t -> U_'_u64.t Ptr.t
end
