[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Bcm_msg_head : sig
  type t = [ `bcm_msg_head ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val opcode : t Ptr.t -> int
  val set_opcode : t Ptr.t -> int -> unit
  val addr_opcode : t Ptr.t -> Ptr.bits32 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits32 Ptr.t
  val count : t Ptr.t -> int
  val set_count : t Ptr.t -> int -> unit
  val addr_count : t Ptr.t -> Ptr.bits32 Ptr.t
  val ival1 : t Ptr.t -> Bcm_timeval.t Ptr.t
  val set_ival1 : t Ptr.t -> Bcm_timeval.t Ptr.t -> unit
  val addr_ival1 : t Ptr.t -> Bcm_timeval.t Ptr.t
  val ival2 : t Ptr.t -> Bcm_timeval.t Ptr.t
  val set_ival2 : t Ptr.t -> Bcm_timeval.t Ptr.t -> unit
  val addr_ival2 : t Ptr.t -> Bcm_timeval.t Ptr.t
  val can_id : t Ptr.t -> canid_t
  val set_can_id : t Ptr.t -> canid_t -> unit
  val addr_can_id : t Ptr.t -> Canid_t.t Ptr.t
  val nframes : t Ptr.t -> int
  val set_nframes : t Ptr.t -> int -> unit
  val addr_nframes : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array that goes on past the end of the struct. *)
  val frames : t Ptr.t -> Can_frame.t Ptr.t

  val addr_frames : t Ptr.t -> Can_frame.t Ptr.t
end

module Bcm_timeval : sig
  type t = [ `bcm_timeval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tv_sec : t Ptr.t -> c_long
  val set_tv_sec : t Ptr.t -> c_long -> unit
  val addr_tv_sec : t Ptr.t -> C_long.t Ptr.t
  val tv_usec : t Ptr.t -> c_long
  val set_tv_usec : t Ptr.t -> c_long -> unit
  val addr_tv_usec : t Ptr.t -> C_long.t Ptr.t
end

module Can_berr_counter : sig
  type t = [ `can_berr_counter ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val txerr : t Ptr.t -> int
  val set_txerr : t Ptr.t -> int -> unit
  val addr_txerr : t Ptr.t -> Ptr.bits16 Ptr.t
  val rxerr : t Ptr.t -> int
  val set_rxerr : t Ptr.t -> int -> unit
  val addr_rxerr : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Can_bittiming : sig
  type t = [ `can_bittiming ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bitrate : t Ptr.t -> int
  val set_bitrate : t Ptr.t -> int -> unit
  val addr_bitrate : t Ptr.t -> Ptr.bits32 Ptr.t
  val sample_point : t Ptr.t -> int
  val set_sample_point : t Ptr.t -> int -> unit
  val addr_sample_point : t Ptr.t -> Ptr.bits32 Ptr.t
  val tq : t Ptr.t -> int
  val set_tq : t Ptr.t -> int -> unit
  val addr_tq : t Ptr.t -> Ptr.bits32 Ptr.t
  val prop_seg : t Ptr.t -> int
  val set_prop_seg : t Ptr.t -> int -> unit
  val addr_prop_seg : t Ptr.t -> Ptr.bits32 Ptr.t
  val phase_seg1 : t Ptr.t -> int
  val set_phase_seg1 : t Ptr.t -> int -> unit
  val addr_phase_seg1 : t Ptr.t -> Ptr.bits32 Ptr.t
  val phase_seg2 : t Ptr.t -> int
  val set_phase_seg2 : t Ptr.t -> int -> unit
  val addr_phase_seg2 : t Ptr.t -> Ptr.bits32 Ptr.t
  val sjw : t Ptr.t -> int
  val set_sjw : t Ptr.t -> int -> unit
  val addr_sjw : t Ptr.t -> Ptr.bits32 Ptr.t
  val brp : t Ptr.t -> int
  val set_brp : t Ptr.t -> int -> unit
  val addr_brp : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Can_bittiming_const : sig
  type t = [ `can_bittiming_const ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_char]. *)
  val name : t Ptr.t -> C_char.t Ptr.t

  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t
  val name_string : t Ptr.t -> string
  val set_name_string : t Ptr.t -> string -> unit
  val tseg1_min : t Ptr.t -> int
  val set_tseg1_min : t Ptr.t -> int -> unit
  val addr_tseg1_min : t Ptr.t -> Ptr.bits32 Ptr.t
  val tseg1_max : t Ptr.t -> int
  val set_tseg1_max : t Ptr.t -> int -> unit
  val addr_tseg1_max : t Ptr.t -> Ptr.bits32 Ptr.t
  val tseg2_min : t Ptr.t -> int
  val set_tseg2_min : t Ptr.t -> int -> unit
  val addr_tseg2_min : t Ptr.t -> Ptr.bits32 Ptr.t
  val tseg2_max : t Ptr.t -> int
  val set_tseg2_max : t Ptr.t -> int -> unit
  val addr_tseg2_max : t Ptr.t -> Ptr.bits32 Ptr.t
  val sjw_max : t Ptr.t -> int
  val set_sjw_max : t Ptr.t -> int -> unit
  val addr_sjw_max : t Ptr.t -> Ptr.bits32 Ptr.t
  val brp_min : t Ptr.t -> int
  val set_brp_min : t Ptr.t -> int -> unit
  val addr_brp_min : t Ptr.t -> Ptr.bits32 Ptr.t
  val brp_max : t Ptr.t -> int
  val set_brp_max : t Ptr.t -> int -> unit
  val addr_brp_max : t Ptr.t -> Ptr.bits32 Ptr.t
  val brp_inc : t Ptr.t -> int
  val set_brp_inc : t Ptr.t -> int -> unit
  val addr_brp_inc : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Can_clock : sig
  type t = [ `can_clock ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val freq : t Ptr.t -> int
  val set_freq : t Ptr.t -> int -> unit
  val addr_freq : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Can_ctrlmode : sig
  type t = [ `can_ctrlmode ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mask : t Ptr.t -> int
  val set_mask : t Ptr.t -> int -> unit
  val addr_mask : t Ptr.t -> Ptr.bits32 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Can_device_stats : sig
  type t = [ `can_device_stats ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bus_error : t Ptr.t -> int
  val set_bus_error : t Ptr.t -> int -> unit
  val addr_bus_error : t Ptr.t -> Ptr.bits32 Ptr.t
  val error_warning : t Ptr.t -> int
  val set_error_warning : t Ptr.t -> int -> unit
  val addr_error_warning : t Ptr.t -> Ptr.bits32 Ptr.t
  val error_passive : t Ptr.t -> int
  val set_error_passive : t Ptr.t -> int -> unit
  val addr_error_passive : t Ptr.t -> Ptr.bits32 Ptr.t
  val bus_off : t Ptr.t -> int
  val set_bus_off : t Ptr.t -> int -> unit
  val addr_bus_off : t Ptr.t -> Ptr.bits32 Ptr.t
  val arbitration_lost : t Ptr.t -> int
  val set_arbitration_lost : t Ptr.t -> int -> unit
  val addr_arbitration_lost : t Ptr.t -> Ptr.bits32 Ptr.t
  val restarts : t Ptr.t -> int
  val set_restarts : t Ptr.t -> int -> unit
  val addr_restarts : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Can_filter : sig
  type t = [ `can_filter ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val can_id : t Ptr.t -> canid_t
  val set_can_id : t Ptr.t -> canid_t -> unit
  val addr_can_id : t Ptr.t -> Canid_t.t Ptr.t
  val can_mask : t Ptr.t -> canid_t
  val set_can_mask : t Ptr.t -> canid_t -> unit
  val addr_can_mask : t Ptr.t -> Canid_t.t Ptr.t
end

module Can_frame : sig
  type t = [ `can_frame ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val can_id : t Ptr.t -> canid_t
  val set_can_id : t Ptr.t -> canid_t -> unit
  val addr_can_id : t Ptr.t -> Canid_t.t Ptr.t
  val can_dlc : t Ptr.t -> int
  val set_can_dlc : t Ptr.t -> int -> unit
  val addr_can_dlc : t Ptr.t -> Ptr.bits8 Ptr.t
  val len8_dlc : t Ptr.t -> int
  val set_len8_dlc : t Ptr.t -> int -> unit
  val addr_len8_dlc : t Ptr.t -> Ptr.bits8 Ptr.t

  (** An array of 8 [u8]. *)
  val data : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_data : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_data : t Ptr.t -> Ptr.bits8 Ptr.t
  val data_string : t Ptr.t -> string
  val set_data_string : t Ptr.t -> string -> unit
end

module Canfd_frame : sig
  type t = [ `canfd_frame ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val can_id : t Ptr.t -> canid_t
  val set_can_id : t Ptr.t -> canid_t -> unit
  val addr_can_id : t Ptr.t -> Canid_t.t Ptr.t
  val len : t Ptr.t -> int
  val set_len : t Ptr.t -> int -> unit
  val addr_len : t Ptr.t -> Ptr.bits8 Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits8 Ptr.t

  (** An array of 64 [u8]. *)
  val data : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_data : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_data : t Ptr.t -> Ptr.bits8 Ptr.t
  val data_string : t Ptr.t -> string
  val set_data_string : t Ptr.t -> string -> unit
end

module Canxl_frame : sig
  type t = [ `canxl_frame ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val prio : t Ptr.t -> canid_t
  val set_prio : t Ptr.t -> canid_t -> unit
  val addr_prio : t Ptr.t -> Canid_t.t Ptr.t
  val flags : t Ptr.t -> int
  val set_flags : t Ptr.t -> int -> unit
  val addr_flags : t Ptr.t -> Ptr.bits8 Ptr.t
  val sdt : t Ptr.t -> int
  val set_sdt : t Ptr.t -> int -> unit
  val addr_sdt : t Ptr.t -> Ptr.bits8 Ptr.t
  val len : t Ptr.t -> int
  val set_len : t Ptr.t -> int -> unit
  val addr_len : t Ptr.t -> Ptr.bits16 Ptr.t
  val af : t Ptr.t -> int
  val set_af : t Ptr.t -> int -> unit
  val addr_af : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 2048 [u8]. *)
  val data : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_data : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_data : t Ptr.t -> Ptr.bits8 Ptr.t
  val data_string : t Ptr.t -> string
  val set_data_string : t Ptr.t -> string -> unit
end
