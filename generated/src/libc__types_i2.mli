[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Itimerval : sig
  type t = [ `itimerval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val it_interval : t Ptr.t -> Timeval.t Ptr.t
  val set_it_interval : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_it_interval : t Ptr.t -> Timeval.t Ptr.t
  val it_value : t Ptr.t -> Timeval.t Ptr.t
  val set_it_value : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_it_value : t Ptr.t -> Timeval.t Ptr.t
end

module Iw_discarded : sig
  type t = [ `iw_discarded ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nwid : t Ptr.t -> __u32
  val set_nwid : t Ptr.t -> __u32 -> unit
  val addr_nwid : t Ptr.t -> U_'_u32.t Ptr.t
  val code : t Ptr.t -> __u32
  val set_code : t Ptr.t -> __u32 -> unit
  val addr_code : t Ptr.t -> U_'_u32.t Ptr.t
  val fragment : t Ptr.t -> __u32
  val set_fragment : t Ptr.t -> __u32 -> unit
  val addr_fragment : t Ptr.t -> U_'_u32.t Ptr.t
  val retries : t Ptr.t -> __u32
  val set_retries : t Ptr.t -> __u32 -> unit
  val addr_retries : t Ptr.t -> U_'_u32.t Ptr.t
end

module Iw_encode_ext : sig
  type t = [ `iw_encode_ext ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ext_flags : t Ptr.t -> __u32
  val set_ext_flags : t Ptr.t -> __u32 -> unit
  val addr_ext_flags : t Ptr.t -> U_'_u32.t Ptr.t

  (** An array of 8 [__u8]. *)
  val tx_seq : t Ptr.t -> U_'_u8.t Ptr.t

  val set_tx_seq : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_tx_seq : t Ptr.t -> U_'_u8.t Ptr.t
  val tx_seq_string : t Ptr.t -> string
  val set_tx_seq_string : t Ptr.t -> string -> unit

  (** An array of 8 [__u8]. *)
  val rx_seq : t Ptr.t -> U_'_u8.t Ptr.t

  val set_rx_seq : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_rx_seq : t Ptr.t -> U_'_u8.t Ptr.t
  val rx_seq_string : t Ptr.t -> string
  val set_rx_seq_string : t Ptr.t -> string -> unit
  val addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val alg : t Ptr.t -> __u16
  val set_alg : t Ptr.t -> __u16 -> unit
  val addr_alg : t Ptr.t -> U_'_u16.t Ptr.t
  val key_len : t Ptr.t -> __u16
  val set_key_len : t Ptr.t -> __u16 -> unit
  val addr_key_len : t Ptr.t -> U_'_u16.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val key : t Ptr.t -> U_'_u8.t Ptr.t

  val addr_key : t Ptr.t -> U_'_u8.t Ptr.t
end

module Iw_event : sig
  type t = [ `iw_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val len : t Ptr.t -> __u16
  val set_len : t Ptr.t -> __u16 -> unit
  val addr_len : t Ptr.t -> U_'_u16.t Ptr.t
  val cmd : t Ptr.t -> __u16
  val set_cmd : t Ptr.t -> __u16 -> unit
  val addr_cmd : t Ptr.t -> U_'_u16.t Ptr.t
  val u : t Ptr.t -> Iwreq_data.t Ptr.t
  val set_u : t Ptr.t -> Iwreq_data.t Ptr.t -> unit
  val addr_u : t Ptr.t -> Iwreq_data.t Ptr.t
end

module Iw_freq : sig
  type t = [ `iw_freq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val m : t Ptr.t -> __s32
  val set_m : t Ptr.t -> __s32 -> unit
  val addr_m : t Ptr.t -> U_'_s32.t Ptr.t
  val e : t Ptr.t -> __s16
  val set_e : t Ptr.t -> __s16 -> unit
  val addr_e : t Ptr.t -> U_'_s16.t Ptr.t
  val i : t Ptr.t -> __u8
  val set_i : t Ptr.t -> __u8 -> unit
  val addr_i : t Ptr.t -> U_'_u8.t Ptr.t
  val flags : t Ptr.t -> __u8
  val set_flags : t Ptr.t -> __u8 -> unit
  val addr_flags : t Ptr.t -> U_'_u8.t Ptr.t
end

module Iw_michaelmicfailure : sig
  type t = [ `iw_michaelmicfailure ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val src_addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_src_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_src_addr : t Ptr.t -> Sockaddr.t Ptr.t

  (** An array of 8 [__u8]. *)
  val tsc : t Ptr.t -> U_'_u8.t Ptr.t

  val set_tsc : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_tsc : t Ptr.t -> U_'_u8.t Ptr.t
  val tsc_string : t Ptr.t -> string
  val set_tsc_string : t Ptr.t -> string -> unit
end

module Iw_missed : sig
  type t = [ `iw_missed ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val beacon : t Ptr.t -> __u32
  val set_beacon : t Ptr.t -> __u32 -> unit
  val addr_beacon : t Ptr.t -> U_'_u32.t Ptr.t
end

module Iw_mlme : sig
  type t = [ `iw_mlme ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmd : t Ptr.t -> __u16
  val set_cmd : t Ptr.t -> __u16 -> unit
  val addr_cmd : t Ptr.t -> U_'_u16.t Ptr.t
  val reason_code : t Ptr.t -> __u16
  val set_reason_code : t Ptr.t -> __u16 -> unit
  val addr_reason_code : t Ptr.t -> U_'_u16.t Ptr.t
  val addr : t Ptr.t -> Sockaddr.t Ptr.t
  val set_addr : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_addr : t Ptr.t -> Sockaddr.t Ptr.t
end

module Iw_param : sig
  type t = [ `iw_param ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val value : t Ptr.t -> __s32
  val set_value : t Ptr.t -> __s32 -> unit
  val addr_value : t Ptr.t -> U_'_s32.t Ptr.t
  val fixed : t Ptr.t -> __u8
  val set_fixed : t Ptr.t -> __u8 -> unit
  val addr_fixed : t Ptr.t -> U_'_u8.t Ptr.t
  val disabled : t Ptr.t -> __u8
  val set_disabled : t Ptr.t -> __u8 -> unit
  val addr_disabled : t Ptr.t -> U_'_u8.t Ptr.t
  val flags : t Ptr.t -> __u16
  val set_flags : t Ptr.t -> __u16 -> unit
  val addr_flags : t Ptr.t -> U_'_u16.t Ptr.t
end

module Iw_pmkid_cand : sig
  type t = [ `iw_pmkid_cand ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val index : t Ptr.t -> __u32
  val set_index : t Ptr.t -> __u32 -> unit
  val addr_index : t Ptr.t -> U_'_u32.t Ptr.t
  val bssid : t Ptr.t -> Sockaddr.t Ptr.t
  val set_bssid : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_bssid : t Ptr.t -> Sockaddr.t Ptr.t
end

module Iw_pmksa : sig
  type t = [ `iw_pmksa ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmd : t Ptr.t -> __u32
  val set_cmd : t Ptr.t -> __u32 -> unit
  val addr_cmd : t Ptr.t -> U_'_u32.t Ptr.t
  val bssid : t Ptr.t -> Sockaddr.t Ptr.t
  val set_bssid : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_bssid : t Ptr.t -> Sockaddr.t Ptr.t

  (** An array of 16 [__u8]. *)
  val pmkid : t Ptr.t -> U_'_u8.t Ptr.t

  val set_pmkid : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_pmkid : t Ptr.t -> U_'_u8.t Ptr.t
  val pmkid_string : t Ptr.t -> string
  val set_pmkid_string : t Ptr.t -> string -> unit
end

module Iw_point : sig
  type t = [ `iw_point ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pointer : t Ptr.t -> C_void.t Ptr.t
  val set_pointer : t Ptr.t -> 'a Ptr.t -> unit
  val addr_pointer : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val length : t Ptr.t -> __u16
  val set_length : t Ptr.t -> __u16 -> unit
  val addr_length : t Ptr.t -> U_'_u16.t Ptr.t
  val flags : t Ptr.t -> __u16
  val set_flags : t Ptr.t -> __u16 -> unit
  val addr_flags : t Ptr.t -> U_'_u16.t Ptr.t
end

module Iw_priv_args : sig
  type t = [ `iw_priv_args ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmd : t Ptr.t -> __u32
  val set_cmd : t Ptr.t -> __u32 -> unit
  val addr_cmd : t Ptr.t -> U_'_u32.t Ptr.t
  val set_args : t Ptr.t -> __u16
  val set_set_args : t Ptr.t -> __u16 -> unit
  val addr_set_args : t Ptr.t -> U_'_u16.t Ptr.t
  val get_args : t Ptr.t -> __u16
  val set_get_args : t Ptr.t -> __u16 -> unit
  val addr_get_args : t Ptr.t -> U_'_u16.t Ptr.t

  (** An array of 16 [c_char]. *)
  val name : t Ptr.t -> C_char.t Ptr.t

  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t
  val name_string : t Ptr.t -> string
  val set_name_string : t Ptr.t -> string -> unit
end

module Iw_quality : sig
  type t = [ `iw_quality ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val qual : t Ptr.t -> __u8
  val set_qual : t Ptr.t -> __u8 -> unit
  val addr_qual : t Ptr.t -> U_'_u8.t Ptr.t
  val level : t Ptr.t -> __u8
  val set_level : t Ptr.t -> __u8 -> unit
  val addr_level : t Ptr.t -> U_'_u8.t Ptr.t
  val noise : t Ptr.t -> __u8
  val set_noise : t Ptr.t -> __u8 -> unit
  val addr_noise : t Ptr.t -> U_'_u8.t Ptr.t
  val updated : t Ptr.t -> __u8
  val set_updated : t Ptr.t -> __u8 -> unit
  val addr_updated : t Ptr.t -> U_'_u8.t Ptr.t
end

module Iw_range : sig
  type t = [ `iw_range ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val throughput : t Ptr.t -> __u32
  val set_throughput : t Ptr.t -> __u32 -> unit
  val addr_throughput : t Ptr.t -> U_'_u32.t Ptr.t
  val min_nwid : t Ptr.t -> __u32
  val set_min_nwid : t Ptr.t -> __u32 -> unit
  val addr_min_nwid : t Ptr.t -> U_'_u32.t Ptr.t
  val max_nwid : t Ptr.t -> __u32
  val set_max_nwid : t Ptr.t -> __u32 -> unit
  val addr_max_nwid : t Ptr.t -> U_'_u32.t Ptr.t
  val old_num_channels : t Ptr.t -> __u16
  val set_old_num_channels : t Ptr.t -> __u16 -> unit
  val addr_old_num_channels : t Ptr.t -> U_'_u16.t Ptr.t
  val old_num_frequency : t Ptr.t -> __u8
  val set_old_num_frequency : t Ptr.t -> __u8 -> unit
  val addr_old_num_frequency : t Ptr.t -> U_'_u8.t Ptr.t
  val scan_capa : t Ptr.t -> __u8
  val set_scan_capa : t Ptr.t -> __u8 -> unit
  val addr_scan_capa : t Ptr.t -> U_'_u8.t Ptr.t

  (** An array of 6 [__u32]. *)
  val event_capa : t Ptr.t -> U_'_u32.t Ptr.t

  val set_event_capa : t Ptr.t -> U_'_u32.t Ptr.t -> unit
  val addr_event_capa : t Ptr.t -> U_'_u32.t Ptr.t
  val sensitivity : t Ptr.t -> __s32
  val set_sensitivity : t Ptr.t -> __s32 -> unit
  val addr_sensitivity : t Ptr.t -> U_'_s32.t Ptr.t
  val max_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val set_max_qual : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_max_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val avg_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val set_avg_qual : t Ptr.t -> Iw_quality.t Ptr.t -> unit
  val addr_avg_qual : t Ptr.t -> Iw_quality.t Ptr.t
  val num_bitrates : t Ptr.t -> __u8
  val set_num_bitrates : t Ptr.t -> __u8 -> unit
  val addr_num_bitrates : t Ptr.t -> U_'_u8.t Ptr.t

  (** An array of 32 [__s32]. *)
  val bitrate : t Ptr.t -> U_'_s32.t Ptr.t

  val set_bitrate : t Ptr.t -> U_'_s32.t Ptr.t -> unit
  val addr_bitrate : t Ptr.t -> U_'_s32.t Ptr.t
  val min_rts : t Ptr.t -> __s32
  val set_min_rts : t Ptr.t -> __s32 -> unit
  val addr_min_rts : t Ptr.t -> U_'_s32.t Ptr.t
  val max_rts : t Ptr.t -> __s32
  val set_max_rts : t Ptr.t -> __s32 -> unit
  val addr_max_rts : t Ptr.t -> U_'_s32.t Ptr.t
  val min_frag : t Ptr.t -> __s32
  val set_min_frag : t Ptr.t -> __s32 -> unit
  val addr_min_frag : t Ptr.t -> U_'_s32.t Ptr.t
  val max_frag : t Ptr.t -> __s32
  val set_max_frag : t Ptr.t -> __s32 -> unit
  val addr_max_frag : t Ptr.t -> U_'_s32.t Ptr.t
  val min_pmp : t Ptr.t -> __s32
  val set_min_pmp : t Ptr.t -> __s32 -> unit
  val addr_min_pmp : t Ptr.t -> U_'_s32.t Ptr.t
  val max_pmp : t Ptr.t -> __s32
  val set_max_pmp : t Ptr.t -> __s32 -> unit
  val addr_max_pmp : t Ptr.t -> U_'_s32.t Ptr.t
  val min_pmt : t Ptr.t -> __s32
  val set_min_pmt : t Ptr.t -> __s32 -> unit
  val addr_min_pmt : t Ptr.t -> U_'_s32.t Ptr.t
  val max_pmt : t Ptr.t -> __s32
  val set_max_pmt : t Ptr.t -> __s32 -> unit
  val addr_max_pmt : t Ptr.t -> U_'_s32.t Ptr.t
  val pmp_flags : t Ptr.t -> __u16
  val set_pmp_flags : t Ptr.t -> __u16 -> unit
  val addr_pmp_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val pmt_flags : t Ptr.t -> __u16
  val set_pmt_flags : t Ptr.t -> __u16 -> unit
  val addr_pmt_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val pm_capa : t Ptr.t -> __u16
  val set_pm_capa : t Ptr.t -> __u16 -> unit
  val addr_pm_capa : t Ptr.t -> U_'_u16.t Ptr.t

  (** An array of 8 [__u16]. *)
  val encoding_size : t Ptr.t -> U_'_u16.t Ptr.t

  val set_encoding_size : t Ptr.t -> U_'_u16.t Ptr.t -> unit
  val addr_encoding_size : t Ptr.t -> U_'_u16.t Ptr.t
  val num_encoding_sizes : t Ptr.t -> __u8
  val set_num_encoding_sizes : t Ptr.t -> __u8 -> unit
  val addr_num_encoding_sizes : t Ptr.t -> U_'_u8.t Ptr.t
  val max_encoding_tokens : t Ptr.t -> __u8
  val set_max_encoding_tokens : t Ptr.t -> __u8 -> unit
  val addr_max_encoding_tokens : t Ptr.t -> U_'_u8.t Ptr.t
  val encoding_login_index : t Ptr.t -> __u8
  val set_encoding_login_index : t Ptr.t -> __u8 -> unit
  val addr_encoding_login_index : t Ptr.t -> U_'_u8.t Ptr.t
  val txpower_capa : t Ptr.t -> __u16
  val set_txpower_capa : t Ptr.t -> __u16 -> unit
  val addr_txpower_capa : t Ptr.t -> U_'_u16.t Ptr.t
  val num_txpower : t Ptr.t -> __u8
  val set_num_txpower : t Ptr.t -> __u8 -> unit
  val addr_num_txpower : t Ptr.t -> U_'_u8.t Ptr.t

  (** An array of 8 [__s32]. *)
  val txpower : t Ptr.t -> U_'_s32.t Ptr.t

  val set_txpower : t Ptr.t -> U_'_s32.t Ptr.t -> unit
  val addr_txpower : t Ptr.t -> U_'_s32.t Ptr.t
  val we_version_compiled : t Ptr.t -> __u8
  val set_we_version_compiled : t Ptr.t -> __u8 -> unit
  val addr_we_version_compiled : t Ptr.t -> U_'_u8.t Ptr.t
  val we_version_source : t Ptr.t -> __u8
  val set_we_version_source : t Ptr.t -> __u8 -> unit
  val addr_we_version_source : t Ptr.t -> U_'_u8.t Ptr.t
  val retry_capa : t Ptr.t -> __u16
  val set_retry_capa : t Ptr.t -> __u16 -> unit
  val addr_retry_capa : t Ptr.t -> U_'_u16.t Ptr.t
  val retry_flags : t Ptr.t -> __u16
  val set_retry_flags : t Ptr.t -> __u16 -> unit
  val addr_retry_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val r_time_flags : t Ptr.t -> __u16
  val set_r_time_flags : t Ptr.t -> __u16 -> unit
  val addr_r_time_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val min_retry : t Ptr.t -> __s32
  val set_min_retry : t Ptr.t -> __s32 -> unit
  val addr_min_retry : t Ptr.t -> U_'_s32.t Ptr.t
  val max_retry : t Ptr.t -> __s32
  val set_max_retry : t Ptr.t -> __s32 -> unit
  val addr_max_retry : t Ptr.t -> U_'_s32.t Ptr.t
  val min_r_time : t Ptr.t -> __s32
  val set_min_r_time : t Ptr.t -> __s32 -> unit
  val addr_min_r_time : t Ptr.t -> U_'_s32.t Ptr.t
  val max_r_time : t Ptr.t -> __s32
  val set_max_r_time : t Ptr.t -> __s32 -> unit
  val addr_max_r_time : t Ptr.t -> U_'_s32.t Ptr.t
  val num_channels : t Ptr.t -> __u16
  val set_num_channels : t Ptr.t -> __u16 -> unit
  val addr_num_channels : t Ptr.t -> U_'_u16.t Ptr.t
  val num_frequency : t Ptr.t -> __u8
  val set_num_frequency : t Ptr.t -> __u8 -> unit
  val addr_num_frequency : t Ptr.t -> U_'_u8.t Ptr.t

  (** An array of 32 [iw_freq]. *)
  val freq : t Ptr.t -> Iw_freq.t Ptr.t

  val set_freq : t Ptr.t -> Iw_freq.t Ptr.t -> unit
  val addr_freq : t Ptr.t -> Iw_freq.t Ptr.t
  val enc_capa : t Ptr.t -> __u32
  val set_enc_capa : t Ptr.t -> __u32 -> unit
  val addr_enc_capa : t Ptr.t -> U_'_u32.t Ptr.t
end
