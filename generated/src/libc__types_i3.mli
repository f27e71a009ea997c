[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Iw_scan_req : sig
  type t = [ `iw_scan_req ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val scan_type : t Ptr.t -> __u8
  val set_scan_type : t Ptr.t -> __u8 -> unit
  val addr_scan_type : t Ptr.t -> U_'_u8.t Ptr.t
  val essid_len : t Ptr.t -> __u8
  val set_essid_len : t Ptr.t -> __u8 -> unit
  val addr_essid_len : t Ptr.t -> U_'_u8.t Ptr.t
  val num_channels : t Ptr.t -> __u8
  val set_num_channels : t Ptr.t -> __u8 -> unit
  val addr_num_channels : t Ptr.t -> U_'_u8.t Ptr.t
  val flags : t Ptr.t -> __u8
  val set_flags : t Ptr.t -> __u8 -> unit
  val addr_flags : t Ptr.t -> U_'_u8.t Ptr.t
  val bssid : t Ptr.t -> Sockaddr.t Ptr.t
  val set_bssid : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_bssid : t Ptr.t -> Sockaddr.t Ptr.t

  (** An array of 32 [__u8]. *)
  val essid : t Ptr.t -> U_'_u8.t Ptr.t

  val set_essid : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_essid : t Ptr.t -> U_'_u8.t Ptr.t
  val essid_string : t Ptr.t -> string
  val set_essid_string : t Ptr.t -> string -> unit
  val min_channel_time : t Ptr.t -> __u32
  val set_min_channel_time : t Ptr.t -> __u32 -> unit
  val addr_min_channel_time : t Ptr.t -> U_'_u32.t Ptr.t
  val max_channel_time : t Ptr.t -> __u32
  val set_max_channel_time : t Ptr.t -> __u32 -> unit
  val addr_max_channel_time : t Ptr.t -> U_'_u32.t Ptr.t

  (** An array of 32 [iw_freq]. *)
  val channel_list : t Ptr.t -> Iw_freq.t Ptr.t

  val set_channel_list : t Ptr.t -> Iw_freq.t Ptr.t -> unit
  val addr_channel_list : t Ptr.t -> Iw_freq.t Ptr.t
end

module Iw_statistics : sig
  type t = [ `iw_statistics ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val status : t Ptr.t -> __u16
  val set_status : t Ptr.t -> __u16 -> unit
  val addr_status : t Ptr.t -> U_'_u16.t Ptr.t
  val qual : t Ptr.t -> Iw_quality.t Ptr.t
  val set_qual : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val discard : t Ptr.t -> Iw_discarded.t Ptr.t
  val set_discard : t Ptr.t -> Iw_discarded.t Ptr.t -> unit
  val addr_discard : t Ptr.t -> Iw_discarded.t Ptr.t
  val miss : t Ptr.t -> Iw_missed.t Ptr.t
  val set_miss : t Ptr.t -> Iw_missed.t Ptr.t -> unit
  val addr_miss : t Ptr.t -> Iw_missed.t Ptr.t
end

module Iw_thrspy : sig
  type t = [ `iw_thrspy ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val qual : t Ptr.t -> Iw_quality.t Ptr.t
  val set_qual : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val low : t Ptr.t -> Iw_quality.t Ptr.t
  val set_low : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_low : t Ptr.t -> Iw_quality.t Ptr.t
  val high : t Ptr.t -> Iw_quality.t Ptr.t
  val set_high : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_high : t Ptr.t -> Iw_quality.t Ptr.t
end

module Iwreq : sig
  type t = [ `iwreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ifr_ifrn : t Ptr.t -> U_'_c_anonymous_iwreq.t Ptr.t
  val set_ifr_ifrn : t Ptr.t -> U_'_c_anonymous_iwreq.t Ptr.t -> unit
  val addr_ifr_ifrn : t Ptr.t -> U_'_c_anonymous_iwreq.t Ptr.t
  val u : t Ptr.t -> Iwreq_data.t Ptr.t
  val set_u : t Ptr.t -> Iwreq_data.t Ptr.t -> unit
  val addr_u : t Ptr.t -> Iwreq_data.t Ptr.t
end

module Iwreq_data : sig
  type t = [ `iwreq_data ]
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
  val essid : t Ptr.t -> Iw_point.t Ptr.t
  val set_essid : t Ptr.t -> Iw_point.t Ptr.t -> unit
  val addr_essid : t Ptr.t -> Iw_point.t Ptr.t
  val nwid : t Ptr.t -> Iw_param.t Ptr.t
  val set_nwid : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_nwid : t Ptr.t -> Iw_param.t Ptr.t
  val freq : t Ptr.t -> Iw_freq.t Ptr.t
  val set_freq : t Ptr.t -> Iw_freq.t Ptr.t -> unit
  val addr_freq : t Ptr.t -> Iw_freq.t Ptr.t
  val sens : t Ptr.t -> Iw_param.t Ptr.t
  val set_sens : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_sens : t Ptr.t -> Iw_param.t Ptr.t
  val bitrate : t Ptr.t -> Iw_param.t Ptr.t
  val set_bitrate : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_bitrate : t Ptr.t -> Iw_param.t Ptr.t
  val txpower : t Ptr.t -> Iw_param.t Ptr.t
  val set_txpower : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_txpower : t Ptr.t -> Iw_param.t Ptr.t
  val rts : t Ptr.t -> Iw_param.t Ptr.t
  val set_rts : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_rts : t Ptr.t -> Iw_param.t Ptr.t
  val frag : t Ptr.t -> Iw_param.t Ptr.t
  val set_frag : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_frag : t Ptr.t -> Iw_param.t Ptr.t
  val mode : t Ptr.t -> __u32
  val set_mode : t Ptr.t -> __u32 -> unit
  val addr_mode : t Ptr.t -> U_'_u32.t Ptr.t
  val retry : t Ptr.t -> Iw_param.t Ptr.t
  val set_retry : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_retry : t Ptr.t -> Iw_param.t Ptr.t
  val encoding : t Ptr.t -> Iw_point.t Ptr.t
  val set_encoding : t Ptr.t -> Iw_point.t Ptr.t -> unit
  val addr_encoding : t Ptr.t -> Iw_point.t Ptr.t
  val power : t Ptr.t -> Iw_param.t Ptr.t
  val set_power : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_power : t Ptr.t -> Iw_param.t Ptr.t
  val qual : t Ptr.t -> Iw_quality.t Ptr.t
  val set_qual : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val ap_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_ap_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_ap_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val param : t Ptr.t -> Iw_param.t Ptr.t
  val set_param : t Ptr.t -> Iw_param.t Ptr.t -> unit
  val addr_param : t Ptr.t -> Iw_param.t Ptr.t
  val data : t Ptr.t -> Iw_point.t Ptr.t
  val set_data : t Ptr.t -> Iw_point.t Ptr.t -> unit
  val addr_data : t Ptr.t -> Iw_point.t Ptr.t
end
