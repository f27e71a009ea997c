[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Sched_attr : sig
  type t = [ `sched_attr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val size : t Ptr.t -> __u32
  val set_size : t Ptr.t -> __u32 -> unit
  val addr_size : t Ptr.t -> U_'_u32.t Ptr.t
  val sched_policy : t Ptr.t -> __u32
  val set_sched_policy : t Ptr.t -> __u32 -> unit
  val addr_sched_policy : t Ptr.t -> U_'_u32.t Ptr.t
  val sched_flags : t Ptr.t -> __u64
  val set_sched_flags : t Ptr.t -> __u64 -> unit
  val addr_sched_flags : t Ptr.t -> U_'_u64.t Ptr.t
  val sched_nice : t Ptr.t -> __s32
  val set_sched_nice : t Ptr.t -> __s32 -> unit
  val addr_sched_nice : t Ptr.t -> U_'_s32.t Ptr.t
  val sched_priority : t Ptr.t -> __u32
  val set_sched_priority : t Ptr.t -> __u32 -> unit
  val addr_sched_priority : t Ptr.t -> U_'_u32.t Ptr.t
  val sched_runtime : t Ptr.t -> __u64
  val set_sched_runtime : t Ptr.t -> __u64 -> unit
  val addr_sched_runtime : t Ptr.t -> U_'_u64.t Ptr.t
  val sched_deadline : t Ptr.t -> __u64
  val set_sched_deadline : t Ptr.t -> __u64 -> unit
  val addr_sched_deadline : t Ptr.t -> U_'_u64.t Ptr.t
  val sched_period : t Ptr.t -> __u64
  val set_sched_period : t Ptr.t -> __u64 -> unit
  val addr_sched_period : t Ptr.t -> U_'_u64.t Ptr.t
end

module Sched_param : sig
  type t = [ `sched_param ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sched_priority : t Ptr.t -> c_int
  val set_sched_priority : t Ptr.t -> c_int -> unit
  val addr_sched_priority : t Ptr.t -> C_int.t Ptr.t
end

module Sctp_authinfo : sig
  type t = [ `sctp_authinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val auth_keynumber : t Ptr.t -> __u16
  val set_auth_keynumber : t Ptr.t -> __u16 -> unit
  val addr_auth_keynumber : t Ptr.t -> U_'_u16.t Ptr.t
end

module Sctp_initmsg : sig
  type t = [ `sctp_initmsg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sinit_num_ostreams : t Ptr.t -> __u16
  val set_sinit_num_ostreams : t Ptr.t -> __u16 -> unit
  val addr_sinit_num_ostreams : t Ptr.t -> U_'_u16.t Ptr.t
  val sinit_max_instreams : t Ptr.t -> __u16
  val set_sinit_max_instreams : t Ptr.t -> __u16 -> unit
  val addr_sinit_max_instreams : t Ptr.t -> U_'_u16.t Ptr.t
  val sinit_max_attempts : t Ptr.t -> __u16
  val set_sinit_max_attempts : t Ptr.t -> __u16 -> unit
  val addr_sinit_max_attempts : t Ptr.t -> U_'_u16.t Ptr.t
  val sinit_max_init_timeo : t Ptr.t -> __u16
  val set_sinit_max_init_timeo : t Ptr.t -> __u16 -> unit
  val addr_sinit_max_init_timeo : t Ptr.t -> U_'_u16.t Ptr.t
end

module Sctp_nxtinfo : sig
  type t = [ `sctp_nxtinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nxt_sid : t Ptr.t -> __u16
  val set_nxt_sid : t Ptr.t -> __u16 -> unit
  val addr_nxt_sid : t Ptr.t -> U_'_u16.t Ptr.t
  val nxt_flags : t Ptr.t -> __u16
  val set_nxt_flags : t Ptr.t -> __u16 -> unit
  val addr_nxt_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val nxt_ppid : t Ptr.t -> __u32
  val set_nxt_ppid : t Ptr.t -> __u32 -> unit
  val addr_nxt_ppid : t Ptr.t -> U_'_u32.t Ptr.t
  val nxt_length : t Ptr.t -> __u32
  val set_nxt_length : t Ptr.t -> __u32 -> unit
  val addr_nxt_length : t Ptr.t -> U_'_u32.t Ptr.t
  val nxt_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_nxt_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_nxt_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_prinfo : sig
  type t = [ `sctp_prinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pr_policy : t Ptr.t -> __u16
  val set_pr_policy : t Ptr.t -> __u16 -> unit
  val addr_pr_policy : t Ptr.t -> U_'_u16.t Ptr.t
  val pr_value : t Ptr.t -> __u32
  val set_pr_value : t Ptr.t -> __u32 -> unit
  val addr_pr_value : t Ptr.t -> U_'_u32.t Ptr.t
end

module Sctp_rcvinfo : sig
  type t = [ `sctp_rcvinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rcv_sid : t Ptr.t -> __u16
  val set_rcv_sid : t Ptr.t -> __u16 -> unit
  val addr_rcv_sid : t Ptr.t -> U_'_u16.t Ptr.t
  val rcv_ssn : t Ptr.t -> __u16
  val set_rcv_ssn : t Ptr.t -> __u16 -> unit
  val addr_rcv_ssn : t Ptr.t -> U_'_u16.t Ptr.t
  val rcv_flags : t Ptr.t -> __u16
  val set_rcv_flags : t Ptr.t -> __u16 -> unit
  val addr_rcv_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val rcv_ppid : t Ptr.t -> __u32
  val set_rcv_ppid : t Ptr.t -> __u32 -> unit
  val addr_rcv_ppid : t Ptr.t -> U_'_u32.t Ptr.t
  val rcv_tsn : t Ptr.t -> __u32
  val set_rcv_tsn : t Ptr.t -> __u32 -> unit
  val addr_rcv_tsn : t Ptr.t -> U_'_u32.t Ptr.t
  val rcv_cumtsn : t Ptr.t -> __u32
  val set_rcv_cumtsn : t Ptr.t -> __u32 -> unit
  val addr_rcv_cumtsn : t Ptr.t -> U_'_u32.t Ptr.t
  val rcv_context : t Ptr.t -> __u32
  val set_rcv_context : t Ptr.t -> __u32 -> unit
  val addr_rcv_context : t Ptr.t -> U_'_u32.t Ptr.t
  val rcv_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_rcv_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_rcv_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_sndinfo : sig
  type t = [ `sctp_sndinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val snd_sid : t Ptr.t -> __u16
  val set_snd_sid : t Ptr.t -> __u16 -> unit
  val addr_snd_sid : t Ptr.t -> U_'_u16.t Ptr.t
  val snd_flags : t Ptr.t -> __u16
  val set_snd_flags : t Ptr.t -> __u16 -> unit
  val addr_snd_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val snd_ppid : t Ptr.t -> __u32
  val set_snd_ppid : t Ptr.t -> __u32 -> unit
  val addr_snd_ppid : t Ptr.t -> U_'_u32.t Ptr.t
  val snd_context : t Ptr.t -> __u32
  val set_snd_context : t Ptr.t -> __u32 -> unit
  val addr_snd_context : t Ptr.t -> U_'_u32.t Ptr.t
  val snd_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_snd_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_snd_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Sctp_sndrcvinfo : sig
  type t = [ `sctp_sndrcvinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sinfo_stream : t Ptr.t -> __u16
  val set_sinfo_stream : t Ptr.t -> __u16 -> unit
  val addr_sinfo_stream : t Ptr.t -> U_'_u16.t Ptr.t
  val sinfo_ssn : t Ptr.t -> __u16
  val set_sinfo_ssn : t Ptr.t -> __u16 -> unit
  val addr_sinfo_ssn : t Ptr.t -> U_'_u16.t Ptr.t
  val sinfo_flags : t Ptr.t -> __u16
  val set_sinfo_flags : t Ptr.t -> __u16 -> unit
  val addr_sinfo_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val sinfo_ppid : t Ptr.t -> __u32
  val set_sinfo_ppid : t Ptr.t -> __u32 -> unit
  val addr_sinfo_ppid : t Ptr.t -> U_'_u32.t Ptr.t
  val sinfo_context : t Ptr.t -> __u32
  val set_sinfo_context : t Ptr.t -> __u32 -> unit
  val addr_sinfo_context : t Ptr.t -> U_'_u32.t Ptr.t
  val sinfo_timetolive : t Ptr.t -> __u32
  val set_sinfo_timetolive : t Ptr.t -> __u32 -> unit
  val addr_sinfo_timetolive : t Ptr.t -> U_'_u32.t Ptr.t
  val sinfo_tsn : t Ptr.t -> __u32
  val set_sinfo_tsn : t Ptr.t -> __u32 -> unit
  val addr_sinfo_tsn : t Ptr.t -> U_'_u32.t Ptr.t
  val sinfo_cumtsn : t Ptr.t -> __u32
  val set_sinfo_cumtsn : t Ptr.t -> __u32 -> unit
  val addr_sinfo_cumtsn : t Ptr.t -> U_'_u32.t Ptr.t
  val sinfo_assoc_id : t Ptr.t -> sctp_assoc_t
  val set_sinfo_assoc_id : t Ptr.t -> sctp_assoc_t -> unit
  val addr_sinfo_assoc_id : t Ptr.t -> Sctp_assoc_t.t Ptr.t
end

module Seccomp_data : sig
  type t = [ `seccomp_data ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nr : t Ptr.t -> c_int
  val set_nr : t Ptr.t -> c_int -> unit
  val addr_nr : t Ptr.t -> C_int.t Ptr.t
  val arch : t Ptr.t -> __u32
  val set_arch : t Ptr.t -> __u32 -> unit
  val addr_arch : t Ptr.t -> U_'_u32.t Ptr.t
  val instruction_pointer : t Ptr.t -> __u64
  val set_instruction_pointer : t Ptr.t -> __u64 -> unit
  val addr_instruction_pointer : t Ptr.t -> U_'_u64.t Ptr.t

  (** An array of 6 [__u64]. *)
  val args : t Ptr.t -> U_'_u64.t Ptr.t

  val set_args : t Ptr.t -> U_'_u64.t Ptr.t -> unit
  val addr_args : t Ptr.t -> U_'_u64.t Ptr.t
end

module Seccomp_notif : sig
  type t = [ `seccomp_notif ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val id : t Ptr.t -> __u64
  val set_id : t Ptr.t -> __u64 -> unit
  val addr_id : t Ptr.t -> U_'_u64.t Ptr.t
  val pid : t Ptr.t -> __u32
  val set_pid : t Ptr.t -> __u32 -> unit
  val addr_pid : t Ptr.t -> U_'_u32.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val data : t Ptr.t -> Seccomp_data.t Ptr.t
  val set_data : t Ptr.t -> Seccomp_data.t Ptr.t -> unit
  val addr_data : t Ptr.t -> Seccomp_data.t Ptr.t
end

module Seccomp_notif_addfd : sig
  type t = [ `seccomp_notif_addfd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val id : t Ptr.t -> __u64
  val set_id : t Ptr.t -> __u64 -> unit
  val addr_id : t Ptr.t -> U_'_u64.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val srcfd : t Ptr.t -> __u32
  val set_srcfd : t Ptr.t -> __u32 -> unit
  val addr_srcfd : t Ptr.t -> U_'_u32.t Ptr.t
  val newfd : t Ptr.t -> __u32
  val set_newfd : t Ptr.t -> __u32 -> unit
  val addr_newfd : t Ptr.t -> U_'_u32.t Ptr.t
  val newfd_flags : t Ptr.t -> __u32
  val set_newfd_flags : t Ptr.t -> __u32 -> unit
  val addr_newfd_flags : t Ptr.t -> U_'_u32.t Ptr.t
end
