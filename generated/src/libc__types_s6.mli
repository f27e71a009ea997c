[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Statx_timestamp : sig
  type t = [ `statx_timestamp ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tv_sec : t Ptr.t -> __s64
  val set_tv_sec : t Ptr.t -> __s64 -> unit
  val addr_tv_sec : t Ptr.t -> U_'_s64.t Ptr.t
  val tv_nsec : t Ptr.t -> __u32
  val set_tv_nsec : t Ptr.t -> __u32 -> unit
  val addr_tv_nsec : t Ptr.t -> U_'_u32.t Ptr.t
end

module Sysinfo : sig
  type t = [ `sysinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val uptime : t Ptr.t -> int64
  val set_uptime : t Ptr.t -> int64 -> unit
  val addr_uptime : t Ptr.t -> Ptr.bits64 Ptr.t

  (** An array of 3 [u64]. *)
  val loads : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_loads : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_loads : t Ptr.t -> Ptr.bits64 Ptr.t
  val totalram : t Ptr.t -> int64
  val set_totalram : t Ptr.t -> int64 -> unit
  val addr_totalram : t Ptr.t -> Ptr.bits64 Ptr.t
  val freeram : t Ptr.t -> int64
  val set_freeram : t Ptr.t -> int64 -> unit
  val addr_freeram : t Ptr.t -> Ptr.bits64 Ptr.t
  val sharedram : t Ptr.t -> int64
  val set_sharedram : t Ptr.t -> int64 -> unit
  val addr_sharedram : t Ptr.t -> Ptr.bits64 Ptr.t
  val bufferram : t Ptr.t -> int64
  val set_bufferram : t Ptr.t -> int64 -> unit
  val addr_bufferram : t Ptr.t -> Ptr.bits64 Ptr.t
  val totalswap : t Ptr.t -> int64
  val set_totalswap : t Ptr.t -> int64 -> unit
  val addr_totalswap : t Ptr.t -> Ptr.bits64 Ptr.t
  val freeswap : t Ptr.t -> int64
  val set_freeswap : t Ptr.t -> int64 -> unit
  val addr_freeswap : t Ptr.t -> Ptr.bits64 Ptr.t
  val procs : t Ptr.t -> c_ushort
  val set_procs : t Ptr.t -> c_ushort -> unit
  val addr_procs : t Ptr.t -> C_ushort.t Ptr.t
  val pad : t Ptr.t -> c_ushort
  val set_pad : t Ptr.t -> c_ushort -> unit
  val addr_pad : t Ptr.t -> C_ushort.t Ptr.t
  val totalhigh : t Ptr.t -> int64
  val set_totalhigh : t Ptr.t -> int64 -> unit
  val addr_totalhigh : t Ptr.t -> Ptr.bits64 Ptr.t
  val freehigh : t Ptr.t -> int64
  val set_freehigh : t Ptr.t -> int64 -> unit
  val addr_freehigh : t Ptr.t -> Ptr.bits64 Ptr.t
  val mem_unit : t Ptr.t -> c_uint
  val set_mem_unit : t Ptr.t -> c_uint -> unit
  val addr_mem_unit : t Ptr.t -> C_uint.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val _f : t Ptr.t -> C_char.t Ptr.t

  val addr__f : t Ptr.t -> C_char.t Ptr.t
end

module Tcp_info : sig
  type t = [ `tcp_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tcpi_state : t Ptr.t -> int
  val set_tcpi_state : t Ptr.t -> int -> unit
  val addr_tcpi_state : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_ca_state : t Ptr.t -> int
  val set_tcpi_ca_state : t Ptr.t -> int -> unit
  val addr_tcpi_ca_state : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_retransmits : t Ptr.t -> int
  val set_tcpi_retransmits : t Ptr.t -> int -> unit
  val addr_tcpi_retransmits : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_probes : t Ptr.t -> int
  val set_tcpi_probes : t Ptr.t -> int -> unit
  val addr_tcpi_probes : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_backoff : t Ptr.t -> int
  val set_tcpi_backoff : t Ptr.t -> int -> unit
  val addr_tcpi_backoff : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_options : t Ptr.t -> int
  val set_tcpi_options : t Ptr.t -> int -> unit
  val addr_tcpi_options : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_snd_rcv_wscale : t Ptr.t -> int
  val set_tcpi_snd_rcv_wscale : t Ptr.t -> int -> unit
  val addr_tcpi_snd_rcv_wscale : t Ptr.t -> Ptr.bits8 Ptr.t
  val tcpi_rto : t Ptr.t -> int
  val set_tcpi_rto : t Ptr.t -> int -> unit
  val addr_tcpi_rto : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_ato : t Ptr.t -> int
  val set_tcpi_ato : t Ptr.t -> int -> unit
  val addr_tcpi_ato : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_mss : t Ptr.t -> int
  val set_tcpi_snd_mss : t Ptr.t -> int -> unit
  val addr_tcpi_snd_mss : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_mss : t Ptr.t -> int
  val set_tcpi_rcv_mss : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_mss : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_unacked : t Ptr.t -> int
  val set_tcpi_unacked : t Ptr.t -> int -> unit
  val addr_tcpi_unacked : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_sacked : t Ptr.t -> int
  val set_tcpi_sacked : t Ptr.t -> int -> unit
  val addr_tcpi_sacked : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_lost : t Ptr.t -> int
  val set_tcpi_lost : t Ptr.t -> int -> unit
  val addr_tcpi_lost : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_retrans : t Ptr.t -> int
  val set_tcpi_retrans : t Ptr.t -> int -> unit
  val addr_tcpi_retrans : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_fackets : t Ptr.t -> int
  val set_tcpi_fackets : t Ptr.t -> int -> unit
  val addr_tcpi_fackets : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_last_data_sent : t Ptr.t -> int
  val set_tcpi_last_data_sent : t Ptr.t -> int -> unit
  val addr_tcpi_last_data_sent : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_last_ack_sent : t Ptr.t -> int
  val set_tcpi_last_ack_sent : t Ptr.t -> int -> unit
  val addr_tcpi_last_ack_sent : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_last_data_recv : t Ptr.t -> int
  val set_tcpi_last_data_recv : t Ptr.t -> int -> unit
  val addr_tcpi_last_data_recv : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_last_ack_recv : t Ptr.t -> int
  val set_tcpi_last_ack_recv : t Ptr.t -> int -> unit
  val addr_tcpi_last_ack_recv : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_pmtu : t Ptr.t -> int
  val set_tcpi_pmtu : t Ptr.t -> int -> unit
  val addr_tcpi_pmtu : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_ssthresh : t Ptr.t -> int
  val set_tcpi_rcv_ssthresh : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_ssthresh : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rtt : t Ptr.t -> int
  val set_tcpi_rtt : t Ptr.t -> int -> unit
  val addr_tcpi_rtt : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rttvar : t Ptr.t -> int
  val set_tcpi_rttvar : t Ptr.t -> int -> unit
  val addr_tcpi_rttvar : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_ssthresh : t Ptr.t -> int
  val set_tcpi_snd_ssthresh : t Ptr.t -> int -> unit
  val addr_tcpi_snd_ssthresh : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_cwnd : t Ptr.t -> int
  val set_tcpi_snd_cwnd : t Ptr.t -> int -> unit
  val addr_tcpi_snd_cwnd : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_advmss : t Ptr.t -> int
  val set_tcpi_advmss : t Ptr.t -> int -> unit
  val addr_tcpi_advmss : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_reordering : t Ptr.t -> int
  val set_tcpi_reordering : t Ptr.t -> int -> unit
  val addr_tcpi_reordering : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_rtt : t Ptr.t -> int
  val set_tcpi_rcv_rtt : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_rtt : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_space : t Ptr.t -> int
  val set_tcpi_rcv_space : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_space : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_total_retrans : t Ptr.t -> int
  val set_tcpi_total_retrans : t Ptr.t -> int -> unit
  val addr_tcpi_total_retrans : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_pacing_rate : t Ptr.t -> int64
  val set_tcpi_pacing_rate : t Ptr.t -> int64 -> unit
  val addr_tcpi_pacing_rate : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_max_pacing_rate : t Ptr.t -> int64
  val set_tcpi_max_pacing_rate : t Ptr.t -> int64 -> unit
  val addr_tcpi_max_pacing_rate : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_bytes_acked : t Ptr.t -> int64
  val set_tcpi_bytes_acked : t Ptr.t -> int64 -> unit
  val addr_tcpi_bytes_acked : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_bytes_received : t Ptr.t -> int64
  val set_tcpi_bytes_received : t Ptr.t -> int64 -> unit
  val addr_tcpi_bytes_received : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_segs_out : t Ptr.t -> int
  val set_tcpi_segs_out : t Ptr.t -> int -> unit
  val addr_tcpi_segs_out : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_segs_in : t Ptr.t -> int
  val set_tcpi_segs_in : t Ptr.t -> int -> unit
  val addr_tcpi_segs_in : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_notsent_bytes : t Ptr.t -> int
  val set_tcpi_notsent_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_notsent_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_min_rtt : t Ptr.t -> int
  val set_tcpi_min_rtt : t Ptr.t -> int -> unit
  val addr_tcpi_min_rtt : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_data_segs_in : t Ptr.t -> int
  val set_tcpi_data_segs_in : t Ptr.t -> int -> unit
  val addr_tcpi_data_segs_in : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_data_segs_out : t Ptr.t -> int
  val set_tcpi_data_segs_out : t Ptr.t -> int -> unit
  val addr_tcpi_data_segs_out : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_delivery_rate : t Ptr.t -> int64
  val set_tcpi_delivery_rate : t Ptr.t -> int64 -> unit
  val addr_tcpi_delivery_rate : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_busy_time : t Ptr.t -> int64
  val set_tcpi_busy_time : t Ptr.t -> int64 -> unit
  val addr_tcpi_busy_time : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_rwnd_limited : t Ptr.t -> int64
  val set_tcpi_rwnd_limited : t Ptr.t -> int64 -> unit
  val addr_tcpi_rwnd_limited : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_sndbuf_limited : t Ptr.t -> int64
  val set_tcpi_sndbuf_limited : t Ptr.t -> int64 -> unit
  val addr_tcpi_sndbuf_limited : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_delivered : t Ptr.t -> int
  val set_tcpi_delivered : t Ptr.t -> int -> unit
  val addr_tcpi_delivered : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_delivered_ce : t Ptr.t -> int
  val set_tcpi_delivered_ce : t Ptr.t -> int -> unit
  val addr_tcpi_delivered_ce : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_bytes_sent : t Ptr.t -> int64
  val set_tcpi_bytes_sent : t Ptr.t -> int64 -> unit
  val addr_tcpi_bytes_sent : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_bytes_retrans : t Ptr.t -> int64
  val set_tcpi_bytes_retrans : t Ptr.t -> int64 -> unit
  val addr_tcpi_bytes_retrans : t Ptr.t -> Ptr.bits64 Ptr.t
  val tcpi_dsack_dups : t Ptr.t -> int
  val set_tcpi_dsack_dups : t Ptr.t -> int -> unit
  val addr_tcpi_dsack_dups : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_reord_seen : t Ptr.t -> int
  val set_tcpi_reord_seen : t Ptr.t -> int -> unit
  val addr_tcpi_reord_seen : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_ooopack : t Ptr.t -> int
  val set_tcpi_rcv_ooopack : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_ooopack : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_snd_wnd : t Ptr.t -> int
  val set_tcpi_snd_wnd : t Ptr.t -> int -> unit
  val addr_tcpi_snd_wnd : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rcv_wnd : t Ptr.t -> int
  val set_tcpi_rcv_wnd : t Ptr.t -> int -> unit
  val addr_tcpi_rcv_wnd : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_rehash : t Ptr.t -> int
  val set_tcpi_rehash : t Ptr.t -> int -> unit
  val addr_tcpi_rehash : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_total_rto : t Ptr.t -> int
  val set_tcpi_total_rto : t Ptr.t -> int -> unit
  val addr_tcpi_total_rto : t Ptr.t -> Ptr.bits16 Ptr.t
  val tcpi_total_rto_recoveries : t Ptr.t -> int
  val set_tcpi_total_rto_recoveries : t Ptr.t -> int -> unit
  val addr_tcpi_total_rto_recoveries : t Ptr.t -> Ptr.bits16 Ptr.t
  val tcpi_total_rto_time : t Ptr.t -> int
  val set_tcpi_total_rto_time : t Ptr.t -> int -> unit
  val addr_tcpi_total_rto_time : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_received_ce : t Ptr.t -> int
  val set_tcpi_received_ce : t Ptr.t -> int -> unit
  val addr_tcpi_received_ce : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_delivered_e1_bytes : t Ptr.t -> int
  val set_tcpi_delivered_e1_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_delivered_e1_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_delivered_e0_bytes : t Ptr.t -> int
  val set_tcpi_delivered_e0_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_delivered_e0_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_delivered_ce_bytes : t Ptr.t -> int
  val set_tcpi_delivered_ce_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_delivered_ce_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_received_e1_bytes : t Ptr.t -> int
  val set_tcpi_received_e1_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_received_e1_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_received_e0_bytes : t Ptr.t -> int
  val set_tcpi_received_e0_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_received_e0_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_received_ce_bytes : t Ptr.t -> int
  val set_tcpi_received_ce_bytes : t Ptr.t -> int -> unit
  val addr_tcpi_received_ce_bytes : t Ptr.t -> Ptr.bits32 Ptr.t
  val tcpi_accecn_fail_mode : t Ptr.t -> int
  val set_tcpi_accecn_fail_mode : t Ptr.t -> int -> unit
  val addr_tcpi_accecn_fail_mode : t Ptr.t -> Ptr.bits16 Ptr.t
  val tcpi_accecn_opt_seen : t Ptr.t -> int
  val set_tcpi_accecn_opt_seen : t Ptr.t -> int -> unit
  val addr_tcpi_accecn_opt_seen : t Ptr.t -> Ptr.bits16 Ptr.t
end
