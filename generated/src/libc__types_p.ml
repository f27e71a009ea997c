[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Protoent = struct
  type t = [ `protoent ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let p_name p = Mem.get_ptr p 0
  let set_p_name p v = Mem.set_ptr p 0 v
  let addr_p_name = Mem.field_at 0
  let p_aliases p = Mem.get_ptr p 8
  let set_p_aliases p v = Mem.set_ptr p 8 v
  let addr_p_aliases = Mem.field_at 8
  let[@inline] p_proto p = Mem.get_i32 p 16
  let[@inline] set_p_proto p v = Mem.put_32 p 16 v
  let addr_p_proto = Mem.field_at 16
end

module Pthread_attr_t = struct
  type t = [ `pthread_attr_t ]
  let sizeof = 56
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Pthread_barrier_t = struct
  type t = [ `pthread_barrier_t ]
  let sizeof = 32
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Pthread_barrierattr_t = struct
  type t = [ `pthread_barrierattr_t ]
  let sizeof = 4
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Pthread_cond_t = struct
  type t = [ `pthread_cond_t ]
  let sizeof = 48
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Pthread_condattr_t = struct
  type t = [ `pthread_condattr_t ]
  let sizeof = 4
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Pthread_mutex_t = struct
  type t = [ `pthread_mutex_t ]
  let sizeof = 40
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Pthread_mutexattr_t = struct
  type t = [ `pthread_mutexattr_t ]
  let sizeof = 4
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Pthread_rwlock_t = struct
  type t = [ `pthread_rwlock_t ]
  let sizeof = 56
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Pthread_rwlockattr_t = struct
  type t = [ `pthread_rwlockattr_t ]
  let sizeof = 8
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Ptp_clock_caps = struct
  type t = [ `ptp_clock_caps ]
  let sizeof = 80
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] max_adj p = Mem.get_i32 p 0
  let[@inline] set_max_adj p v = Mem.put_32 p 0 v
  let addr_max_adj = Mem.field_at 0
  let[@inline] n_alarm p = Mem.get_i32 p 4
  let[@inline] set_n_alarm p v = Mem.put_32 p 4 v
  let addr_n_alarm = Mem.field_at 4
  let[@inline] n_ext_ts p = Mem.get_i32 p 8
  let[@inline] set_n_ext_ts p v = Mem.put_32 p 8 v
  let addr_n_ext_ts = Mem.field_at 8
  let[@inline] n_per_out p = Mem.get_i32 p 12
  let[@inline] set_n_per_out p v = Mem.put_32 p 12 v
  let addr_n_per_out = Mem.field_at 12
  let[@inline] pps p = Mem.get_i32 p 16
  let[@inline] set_pps p v = Mem.put_32 p 16 v
  let addr_pps = Mem.field_at 16
  let[@inline] n_pins p = Mem.get_i32 p 20
  let[@inline] set_n_pins p v = Mem.put_32 p 20 v
  let addr_n_pins = Mem.field_at 20
  let[@inline] cross_timestamping p = Mem.get_i32 p 24
  let[@inline] set_cross_timestamping p v = Mem.put_32 p 24 v
  let addr_cross_timestamping = Mem.field_at 24
  let[@inline] adjust_phase p = Mem.get_i32 p 28
  let[@inline] set_adjust_phase p v = Mem.put_32 p 28 v
  let addr_adjust_phase = Mem.field_at 28
  let[@inline] max_phase_adj p = Mem.get_i32 p 32
  let[@inline] set_max_phase_adj p v = Mem.put_32 p 32 v
  let addr_max_phase_adj = Mem.field_at 32
  let rsv = Mem.array_field_at ~size:44 36
  let set_rsv p v = Mem.copy ~size:44 p 36 v
  let addr_rsv = Mem.array_field_at ~size:44 36
end

module Ptp_clock_time = struct
  type t = [ `ptp_clock_time ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] sec p = Mem.get_int64 p 0
  let[@inline] set_sec p v = Mem.set_int64 p 0 v
  let addr_sec = Mem.field_at 0
  let[@inline] nsec p = Mem.get_u32 p 8
  let[@inline] set_nsec p v = Mem.put_32 p 8 v
  let addr_nsec = Mem.field_at 8
  let[@inline] reserved p = Mem.get_u32 p 12
  let[@inline] set_reserved p v = Mem.put_32 p 12 v
  let addr_reserved = Mem.field_at 12
end

module Ptp_extts_event = struct
  type t = [ `ptp_extts_event ]
  let sizeof = 32
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let t = Mem.field_at 0
  let set_t p v = Mem.copy ~size:16 p 0 v
  let addr_t = Mem.field_at 0
end

module Ptp_extts_request = struct
  type t = [ `ptp_extts_request ]
  let sizeof = 16
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] index p = Mem.get_u32 p 0
  let[@inline] set_index p v = Mem.put_32 p 0 v
  let addr_index = Mem.field_at 0
  let[@inline] flags p = Mem.get_u32 p 4
  let[@inline] set_flags p v = Mem.put_32 p 4 v
  let addr_flags = Mem.field_at 4
  let rsv = Mem.array_field_at ~size:8 8
  let set_rsv p v = Mem.copy ~size:8 p 8 v
  let addr_rsv = Mem.array_field_at ~size:8 8
end

module Ptp_perout_request = struct
  type t = [ `ptp_perout_request ]
  let sizeof = 56
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let anonymous_1 = Mem.field_at 0
  let set_anonymous_1 p v = Mem.copy ~size:16 p 0 v
  let addr_anonymous_1 = Mem.field_at 0
  let period = Mem.field_at 16
  let set_period p v = Mem.copy ~size:16 p 16 v
  let addr_period = Mem.field_at 16
  let[@inline] index p = Mem.get_u32 p 32
  let[@inline] set_index p v = Mem.put_32 p 32 v
  let addr_index = Mem.field_at 32
  let[@inline] flags p = Mem.get_u32 p 36
  let[@inline] set_flags p v = Mem.put_32 p 36 v
  let addr_flags = Mem.field_at 36
  let anonymous_2 = Mem.field_at 40
  let set_anonymous_2 p v = Mem.copy ~size:16 p 40 v
  let addr_anonymous_2 = Mem.field_at 40
end

module Ptp_pin_desc = struct
  type t = [ `ptp_pin_desc ]
  let sizeof = 96
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let name = Mem.array_field_at ~size:64 0
  let set_name p v = Mem.copy ~size:64 p 0 v
  let addr_name = Mem.array_field_at ~size:64 0
  let name_string p = Mem.get_chars ~size:64 p 0
  let set_name_string p v = Mem.set_chars ~size:64 p 0 v
  let[@inline] index p = Mem.get_u32 p 64
  let[@inline] set_index p v = Mem.put_32 p 64 v
  let addr_index = Mem.field_at 64
  let[@inline] func p = Mem.get_u32 p 68
  let[@inline] set_func p v = Mem.put_32 p 68 v
  let addr_func = Mem.field_at 68
  let[@inline] chan p = Mem.get_u32 p 72
  let[@inline] set_chan p v = Mem.put_32 p 72 v
  let addr_chan = Mem.field_at 72
  let rsv = Mem.array_field_at ~size:20 76
  let set_rsv p v = Mem.copy ~size:20 p 76 v
  let addr_rsv = Mem.array_field_at ~size:20 76
end

module Ptp_sys_offset = struct
  type t = [ `ptp_sys_offset ]
  let sizeof = 832
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] n_samples p = Mem.get_u32 p 0
  let[@inline] set_n_samples p v = Mem.put_32 p 0 v
  let addr_n_samples = Mem.field_at 0
  let rsv = Mem.array_field_at ~size:12 4
  let set_rsv p v = Mem.copy ~size:12 p 4 v
  let addr_rsv = Mem.array_field_at ~size:12 4
  let ts = Mem.array_field_at ~size:816 16
  let set_ts p v = Mem.copy ~size:816 p 16 v
  let addr_ts = Mem.array_field_at ~size:816 16
end

module Ptp_sys_offset_extended = struct
  type t = [ `ptp_sys_offset_extended ]
  let sizeof = 1216
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] n_samples p = Mem.get_u32 p 0
  let[@inline] set_n_samples p v = Mem.put_32 p 0 v
  let addr_n_samples = Mem.field_at 0
  let[@inline] clockid p = Mem.get_i32 p 4
  let[@inline] set_clockid p v = Mem.put_32 p 4 v
  let addr_clockid = Mem.field_at 4
  let rsv = Mem.array_field_at ~size:8 8
  let set_rsv p v = Mem.copy ~size:8 p 8 v
  let addr_rsv = Mem.array_field_at ~size:8 8
  let ts = Mem.array_field_at ~size:1200 16
  let set_ts p v = Mem.copy ~size:1200 p 16 v
  let addr_ts = Mem.array_field_at ~size:1200 16
end

module Ptp_sys_offset_precise = struct
  type t = [ `ptp_sys_offset_precise ]
  let sizeof = 64
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let device = Mem.field_at 0
  let set_device p v = Mem.copy ~size:16 p 0 v
  let addr_device = Mem.field_at 0
  let sys_realtime = Mem.field_at 16
  let set_sys_realtime p v = Mem.copy ~size:16 p 16 v
  let addr_sys_realtime = Mem.field_at 16
  let sys_monoraw = Mem.field_at 32
  let set_sys_monoraw p v = Mem.copy ~size:16 p 32 v
  let addr_sys_monoraw = Mem.field_at 32
  let rsv = Mem.array_field_at ~size:16 48
  let set_rsv p v = Mem.copy ~size:16 p 48 v
  let addr_rsv = Mem.array_field_at ~size:16 48
end

module Ptrace_peeksiginfo_args = struct
  type t = [ `ptrace_peeksiginfo_args ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] off p = Mem.get_int64 p 0
  let[@inline] set_off p v = Mem.set_int64 p 0 v
  let addr_off = Mem.field_at 0
  let[@inline] flags p = Mem.get_u32 p 8
  let[@inline] set_flags p v = Mem.put_32 p 8 v
  let addr_flags = Mem.field_at 8
  let[@inline] nr p = Mem.get_i32 p 12
  let[@inline] set_nr p v = Mem.put_32 p 12 v
  let addr_nr = Mem.field_at 12
end
