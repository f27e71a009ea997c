[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Protoent : sig
  type t = [ `protoent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val p_name : t Ptr.t -> C_char.t Ptr.t
  val set_p_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_p_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val p_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_p_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_p_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
  val p_proto : t Ptr.t -> c_int
  val set_p_proto : t Ptr.t -> c_int -> unit
  val addr_p_proto : t Ptr.t -> C_int.t Ptr.t
end

module Pthread_attr_t : sig
  type t = [ `pthread_attr_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_barrier_t : sig
  type t = [ `pthread_barrier_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_barrierattr_t : sig
  type t = [ `pthread_barrierattr_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_cond_t : sig
  type t = [ `pthread_cond_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_condattr_t : sig
  type t = [ `pthread_condattr_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_mutex_t : sig
  type t = [ `pthread_mutex_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_mutexattr_t : sig
  type t = [ `pthread_mutexattr_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_rwlock_t : sig
  type t = [ `pthread_rwlock_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Pthread_rwlockattr_t : sig
  type t = [ `pthread_rwlockattr_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Ptp_clock_caps : sig
  type t = [ `ptp_clock_caps ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val max_adj : t Ptr.t -> c_int
  val set_max_adj : t Ptr.t -> c_int -> unit
  val addr_max_adj : t Ptr.t -> C_int.t Ptr.t
  val n_alarm : t Ptr.t -> c_int
  val set_n_alarm : t Ptr.t -> c_int -> unit
  val addr_n_alarm : t Ptr.t -> C_int.t Ptr.t
  val n_ext_ts : t Ptr.t -> c_int
  val set_n_ext_ts : t Ptr.t -> c_int -> unit
  val addr_n_ext_ts : t Ptr.t -> C_int.t Ptr.t
  val n_per_out : t Ptr.t -> c_int
  val set_n_per_out : t Ptr.t -> c_int -> unit
  val addr_n_per_out : t Ptr.t -> C_int.t Ptr.t
  val pps : t Ptr.t -> c_int
  val set_pps : t Ptr.t -> c_int -> unit
  val addr_pps : t Ptr.t -> C_int.t Ptr.t
  val n_pins : t Ptr.t -> c_int
  val set_n_pins : t Ptr.t -> c_int -> unit
  val addr_n_pins : t Ptr.t -> C_int.t Ptr.t
  val cross_timestamping : t Ptr.t -> c_int
  val set_cross_timestamping : t Ptr.t -> c_int -> unit
  val addr_cross_timestamping : t Ptr.t -> C_int.t Ptr.t
  val adjust_phase : t Ptr.t -> c_int
  val set_adjust_phase : t Ptr.t -> c_int -> unit
  val addr_adjust_phase : t Ptr.t -> C_int.t Ptr.t
  val max_phase_adj : t Ptr.t -> c_int
  val set_max_phase_adj : t Ptr.t -> c_int -> unit
  val addr_max_phase_adj : t Ptr.t -> C_int.t Ptr.t

  (** An array of 11 [c_int]. *)
  val rsv : t Ptr.t -> C_int.t Ptr.t

  val set_rsv : t Ptr.t -> C_int.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_int.t Ptr.t
end

module Ptp_clock_time : sig
  type t = [ `ptp_clock_time ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sec : t Ptr.t -> __s64
  val set_sec : t Ptr.t -> __s64 -> unit
  val addr_sec : t Ptr.t -> U_'_s64.t Ptr.t
  val nsec : t Ptr.t -> __u32
  val set_nsec : t Ptr.t -> __u32 -> unit
  val addr_nsec : t Ptr.t -> U_'_u32.t Ptr.t
  val reserved : t Ptr.t -> __u32
  val set_reserved : t Ptr.t -> __u32 -> unit
  val addr_reserved : t Ptr.t -> U_'_u32.t Ptr.t
end

module Ptp_extts_event : sig
  type t = [ `ptp_extts_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val t : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_t : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_t : t Ptr.t -> Ptp_clock_time.t Ptr.t
end

module Ptp_extts_request : sig
  type t = [ `ptp_extts_request ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val index : t Ptr.t -> c_uint
  val set_index : t Ptr.t -> c_uint -> unit
  val addr_index : t Ptr.t -> C_uint.t Ptr.t
  val flags : t Ptr.t -> c_uint
  val set_flags : t Ptr.t -> c_uint -> unit
  val addr_flags : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 2 [c_uint]. *)
  val rsv : t Ptr.t -> C_uint.t Ptr.t

  val set_rsv : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_uint.t Ptr.t
end

module Ptp_perout_request : sig
  type t = [ `ptp_perout_request ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val anonymous_1 : t Ptr.t -> U_'_c_anonymous_ptp_perout_request_1.t Ptr.t
  val set_anonymous_1 : t Ptr.t -> U_'_c_anonymous_ptp_perout_request_1.t Ptr.t -> unit
  val addr_anonymous_1 : t Ptr.t -> U_'_c_anonymous_ptp_perout_request_1.t Ptr.t
  val period : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_period : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_period : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val index : t Ptr.t -> c_uint
  val set_index : t Ptr.t -> c_uint -> unit
  val addr_index : t Ptr.t -> C_uint.t Ptr.t
  val flags : t Ptr.t -> c_uint
  val set_flags : t Ptr.t -> c_uint -> unit
  val addr_flags : t Ptr.t -> C_uint.t Ptr.t
  val anonymous_2 : t Ptr.t -> U_'_c_anonymous_ptp_perout_request_2.t Ptr.t
  val set_anonymous_2 : t Ptr.t -> U_'_c_anonymous_ptp_perout_request_2.t Ptr.t -> unit
  val addr_anonymous_2 : t Ptr.t -> U_'_c_anonymous_ptp_perout_request_2.t Ptr.t
end

module Ptp_pin_desc : sig
  type t = [ `ptp_pin_desc ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 64 [c_char]. *)
  val name : t Ptr.t -> C_char.t Ptr.t

  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t
  val name_string : t Ptr.t -> string
  val set_name_string : t Ptr.t -> string -> unit
  val index : t Ptr.t -> c_uint
  val set_index : t Ptr.t -> c_uint -> unit
  val addr_index : t Ptr.t -> C_uint.t Ptr.t
  val func : t Ptr.t -> c_uint
  val set_func : t Ptr.t -> c_uint -> unit
  val addr_func : t Ptr.t -> C_uint.t Ptr.t
  val chan : t Ptr.t -> c_uint
  val set_chan : t Ptr.t -> c_uint -> unit
  val addr_chan : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 5 [c_uint]. *)
  val rsv : t Ptr.t -> C_uint.t Ptr.t

  val set_rsv : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_uint.t Ptr.t
end

module Ptp_sys_offset : sig
  type t = [ `ptp_sys_offset ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val n_samples : t Ptr.t -> c_uint
  val set_n_samples : t Ptr.t -> c_uint -> unit
  val addr_n_samples : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 3 [c_uint]. *)
  val rsv : t Ptr.t -> C_uint.t Ptr.t

  val set_rsv : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 51 [ptp_clock_time]. *)
  val ts : t Ptr.t -> Ptp_clock_time.t Ptr.t

  val set_ts : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_ts : t Ptr.t -> Ptp_clock_time.t Ptr.t
end

module Ptp_sys_offset_extended : sig
  type t = [ `ptp_sys_offset_extended ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val n_samples : t Ptr.t -> c_uint
  val set_n_samples : t Ptr.t -> c_uint -> unit
  val addr_n_samples : t Ptr.t -> C_uint.t Ptr.t
  val clockid : t Ptr.t -> __kernel_clockid_t
  val set_clockid : t Ptr.t -> __kernel_clockid_t -> unit
  val addr_clockid : t Ptr.t -> U_'_kernel_clockid_t.t Ptr.t

  (** An array of 2 [c_uint]. *)
  val rsv : t Ptr.t -> C_uint.t Ptr.t

  val set_rsv : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 25 [[ptp_clock_time; 3]]. *)
  val ts : t Ptr.t -> Ptp_clock_time.t Ptr.t

  val set_ts : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_ts : t Ptr.t -> Ptp_clock_time.t Ptr.t
end

module Ptp_sys_offset_precise : sig
  type t = [ `ptp_sys_offset_precise ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val device : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_device : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_device : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val sys_realtime : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_sys_realtime : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_sys_realtime : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val sys_monoraw : t Ptr.t -> Ptp_clock_time.t Ptr.t
  val set_sys_monoraw : t Ptr.t -> Ptp_clock_time.t Ptr.t -> unit
  val addr_sys_monoraw : t Ptr.t -> Ptp_clock_time.t Ptr.t

  (** An array of 4 [c_uint]. *)
  val rsv : t Ptr.t -> C_uint.t Ptr.t

  val set_rsv : t Ptr.t -> C_uint.t Ptr.t -> unit
  val addr_rsv : t Ptr.t -> C_uint.t Ptr.t
end

module Ptrace_peeksiginfo_args : sig
  type t = [ `ptrace_peeksiginfo_args ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val off : t Ptr.t -> __u64
  val set_off : t Ptr.t -> __u64 -> unit
  val addr_off : t Ptr.t -> U_'_u64.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val nr : t Ptr.t -> __s32
  val set_nr : t Ptr.t -> __s32 -> unit
  val addr_nr : t Ptr.t -> U_'_s32.t Ptr.t
end
