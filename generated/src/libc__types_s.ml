[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Sched_attr = struct
  type t = [ `sched_attr ]
  let sizeof = 48
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] size p = Mem.get_u32 p 0
  let[@inline] set_size p v = Mem.put_32 p 0 v
  let addr_size = Mem.field_at 0
  let[@inline] sched_policy p = Mem.get_u32 p 4
  let[@inline] set_sched_policy p v = Mem.put_32 p 4 v
  let addr_sched_policy = Mem.field_at 4
  let[@inline] sched_flags p = Mem.get_int64 p 8
  let[@inline] set_sched_flags p v = Mem.set_int64 p 8 v
  let addr_sched_flags = Mem.field_at 8
  let[@inline] sched_nice p = Mem.get_i32 p 16
  let[@inline] set_sched_nice p v = Mem.put_32 p 16 v
  let addr_sched_nice = Mem.field_at 16
  let[@inline] sched_priority p = Mem.get_u32 p 20
  let[@inline] set_sched_priority p v = Mem.put_32 p 20 v
  let addr_sched_priority = Mem.field_at 20
  let[@inline] sched_runtime p = Mem.get_int64 p 24
  let[@inline] set_sched_runtime p v = Mem.set_int64 p 24 v
  let addr_sched_runtime = Mem.field_at 24
  let[@inline] sched_deadline p = Mem.get_int64 p 32
  let[@inline] set_sched_deadline p v = Mem.set_int64 p 32 v
  let addr_sched_deadline = Mem.field_at 32
  let[@inline] sched_period p = Mem.get_int64 p 40
  let[@inline] set_sched_period p v = Mem.set_int64 p 40 v
  let addr_sched_period = Mem.field_at 40
end

module Sched_param = struct
  type t = [ `sched_param ]
  let sizeof = 4
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] sched_priority p = Mem.get_i32 p 0
  let[@inline] set_sched_priority p v = Mem.put_32 p 0 v
  let addr_sched_priority = Mem.field_at 0
end

module Sctp_authinfo = struct
  type t = [ `sctp_authinfo ]
  let sizeof = 2
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] auth_keynumber p = Mem.get_u16 p 0
  let[@inline] set_auth_keynumber p v = Mem.put_16 p 0 v
  let addr_auth_keynumber = Mem.field_at 0
end

module Sctp_initmsg = struct
  type t = [ `sctp_initmsg ]
  let sizeof = 8
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] sinit_num_ostreams p = Mem.get_u16 p 0
  let[@inline] set_sinit_num_ostreams p v = Mem.put_16 p 0 v
  let addr_sinit_num_ostreams = Mem.field_at 0
  let[@inline] sinit_max_instreams p = Mem.get_u16 p 2
  let[@inline] set_sinit_max_instreams p v = Mem.put_16 p 2 v
  let addr_sinit_max_instreams = Mem.field_at 2
  let[@inline] sinit_max_attempts p = Mem.get_u16 p 4
  let[@inline] set_sinit_max_attempts p v = Mem.put_16 p 4 v
  let addr_sinit_max_attempts = Mem.field_at 4
  let[@inline] sinit_max_init_timeo p = Mem.get_u16 p 6
  let[@inline] set_sinit_max_init_timeo p v = Mem.put_16 p 6 v
  let addr_sinit_max_init_timeo = Mem.field_at 6
end

module Sctp_nxtinfo = struct
  type t = [ `sctp_nxtinfo ]
  let sizeof = 16
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] nxt_sid p = Mem.get_u16 p 0
  let[@inline] set_nxt_sid p v = Mem.put_16 p 0 v
  let addr_nxt_sid = Mem.field_at 0
  let[@inline] nxt_flags p = Mem.get_u16 p 2
  let[@inline] set_nxt_flags p v = Mem.put_16 p 2 v
  let addr_nxt_flags = Mem.field_at 2
  let[@inline] nxt_ppid p = Mem.get_u32 p 4
  let[@inline] set_nxt_ppid p v = Mem.put_32 p 4 v
  let addr_nxt_ppid = Mem.field_at 4
  let[@inline] nxt_length p = Mem.get_u32 p 8
  let[@inline] set_nxt_length p v = Mem.put_32 p 8 v
  let addr_nxt_length = Mem.field_at 8
  let[@inline] nxt_assoc_id p = Mem.get_i32 p 12
  let[@inline] set_nxt_assoc_id p v = Mem.put_32 p 12 v
  let addr_nxt_assoc_id = Mem.field_at 12
end

module Sctp_prinfo = struct
  type t = [ `sctp_prinfo ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] pr_policy p = Mem.get_u16 p 0
  let[@inline] set_pr_policy p v = Mem.put_16 p 0 v
  let addr_pr_policy = Mem.field_at 0
  let[@inline] pr_value p = Mem.get_u32 p 4
  let[@inline] set_pr_value p v = Mem.put_32 p 4 v
  let addr_pr_value = Mem.field_at 4
end

module Sctp_rcvinfo = struct
  type t = [ `sctp_rcvinfo ]
  let sizeof = 28
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] rcv_sid p = Mem.get_u16 p 0
  let[@inline] set_rcv_sid p v = Mem.put_16 p 0 v
  let addr_rcv_sid = Mem.field_at 0
  let[@inline] rcv_ssn p = Mem.get_u16 p 2
  let[@inline] set_rcv_ssn p v = Mem.put_16 p 2 v
  let addr_rcv_ssn = Mem.field_at 2
  let[@inline] rcv_flags p = Mem.get_u16 p 4
  let[@inline] set_rcv_flags p v = Mem.put_16 p 4 v
  let addr_rcv_flags = Mem.field_at 4
  let[@inline] rcv_ppid p = Mem.get_u32 p 8
  let[@inline] set_rcv_ppid p v = Mem.put_32 p 8 v
  let addr_rcv_ppid = Mem.field_at 8
  let[@inline] rcv_tsn p = Mem.get_u32 p 12
  let[@inline] set_rcv_tsn p v = Mem.put_32 p 12 v
  let addr_rcv_tsn = Mem.field_at 12
  let[@inline] rcv_cumtsn p = Mem.get_u32 p 16
  let[@inline] set_rcv_cumtsn p v = Mem.put_32 p 16 v
  let addr_rcv_cumtsn = Mem.field_at 16
  let[@inline] rcv_context p = Mem.get_u32 p 20
  let[@inline] set_rcv_context p v = Mem.put_32 p 20 v
  let addr_rcv_context = Mem.field_at 20
  let[@inline] rcv_assoc_id p = Mem.get_i32 p 24
  let[@inline] set_rcv_assoc_id p v = Mem.put_32 p 24 v
  let addr_rcv_assoc_id = Mem.field_at 24
end

module Sctp_sndinfo = struct
  type t = [ `sctp_sndinfo ]
  let sizeof = 16
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] snd_sid p = Mem.get_u16 p 0
  let[@inline] set_snd_sid p v = Mem.put_16 p 0 v
  let addr_snd_sid = Mem.field_at 0
  let[@inline] snd_flags p = Mem.get_u16 p 2
  let[@inline] set_snd_flags p v = Mem.put_16 p 2 v
  let addr_snd_flags = Mem.field_at 2
  let[@inline] snd_ppid p = Mem.get_u32 p 4
  let[@inline] set_snd_ppid p v = Mem.put_32 p 4 v
  let addr_snd_ppid = Mem.field_at 4
  let[@inline] snd_context p = Mem.get_u32 p 8
  let[@inline] set_snd_context p v = Mem.put_32 p 8 v
  let addr_snd_context = Mem.field_at 8
  let[@inline] snd_assoc_id p = Mem.get_i32 p 12
  let[@inline] set_snd_assoc_id p v = Mem.put_32 p 12 v
  let addr_snd_assoc_id = Mem.field_at 12
end

module Sctp_sndrcvinfo = struct
  type t = [ `sctp_sndrcvinfo ]
  let sizeof = 32
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] sinfo_stream p = Mem.get_u16 p 0
  let[@inline] set_sinfo_stream p v = Mem.put_16 p 0 v
  let addr_sinfo_stream = Mem.field_at 0
  let[@inline] sinfo_ssn p = Mem.get_u16 p 2
  let[@inline] set_sinfo_ssn p v = Mem.put_16 p 2 v
  let addr_sinfo_ssn = Mem.field_at 2
  let[@inline] sinfo_flags p = Mem.get_u16 p 4
  let[@inline] set_sinfo_flags p v = Mem.put_16 p 4 v
  let addr_sinfo_flags = Mem.field_at 4
  let[@inline] sinfo_ppid p = Mem.get_u32 p 8
  let[@inline] set_sinfo_ppid p v = Mem.put_32 p 8 v
  let addr_sinfo_ppid = Mem.field_at 8
  let[@inline] sinfo_context p = Mem.get_u32 p 12
  let[@inline] set_sinfo_context p v = Mem.put_32 p 12 v
  let addr_sinfo_context = Mem.field_at 12
  let[@inline] sinfo_timetolive p = Mem.get_u32 p 16
  let[@inline] set_sinfo_timetolive p v = Mem.put_32 p 16 v
  let addr_sinfo_timetolive = Mem.field_at 16
  let[@inline] sinfo_tsn p = Mem.get_u32 p 20
  let[@inline] set_sinfo_tsn p v = Mem.put_32 p 20 v
  let addr_sinfo_tsn = Mem.field_at 20
  let[@inline] sinfo_cumtsn p = Mem.get_u32 p 24
  let[@inline] set_sinfo_cumtsn p v = Mem.put_32 p 24 v
  let addr_sinfo_cumtsn = Mem.field_at 24
  let[@inline] sinfo_assoc_id p = Mem.get_i32 p 28
  let[@inline] set_sinfo_assoc_id p v = Mem.put_32 p 28 v
  let addr_sinfo_assoc_id = Mem.field_at 28
end

module Seccomp_data = struct
  type t = [ `seccomp_data ]
  let sizeof = 64
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] nr p = Mem.get_i32 p 0
  let[@inline] set_nr p v = Mem.put_32 p 0 v
  let addr_nr = Mem.field_at 0
  let[@inline] arch p = Mem.get_u32 p 4
  let[@inline] set_arch p v = Mem.put_32 p 4 v
  let addr_arch = Mem.field_at 4
  let[@inline] instruction_pointer p = Mem.get_int64 p 8
  let[@inline] set_instruction_pointer p v = Mem.set_int64 p 8 v
  let addr_instruction_pointer = Mem.field_at 8
  let args = Mem.array_field_at ~size:48 16
  let set_args p v = Mem.copy ~size:48 p 16 v
  let addr_args = Mem.array_field_at ~size:48 16
end

module Seccomp_notif = struct
  type t = [ `seccomp_notif ]
  let sizeof = 80
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] id p = Mem.get_int64 p 0
  let[@inline] set_id p v = Mem.set_int64 p 0 v
  let addr_id = Mem.field_at 0
  let[@inline] pid p = Mem.get_u32 p 8
  let[@inline] set_pid p v = Mem.put_32 p 8 v
  let addr_pid = Mem.field_at 8
  let[@inline] flags p = Mem.get_u32 p 12
  let[@inline] set_flags p v = Mem.put_32 p 12 v
  let addr_flags = Mem.field_at 12
  let data = Mem.field_at 16
  let set_data p v = Mem.copy ~size:64 p 16 v
  let addr_data = Mem.field_at 16
end

module Seccomp_notif_addfd = struct
  type t = [ `seccomp_notif_addfd ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] id p = Mem.get_int64 p 0
  let[@inline] set_id p v = Mem.set_int64 p 0 v
  let addr_id = Mem.field_at 0
  let[@inline] flags p = Mem.get_u32 p 8
  let[@inline] set_flags p v = Mem.put_32 p 8 v
  let addr_flags = Mem.field_at 8
  let[@inline] srcfd p = Mem.get_u32 p 12
  let[@inline] set_srcfd p v = Mem.put_32 p 12 v
  let addr_srcfd = Mem.field_at 12
  let[@inline] newfd p = Mem.get_u32 p 16
  let[@inline] set_newfd p v = Mem.put_32 p 16 v
  let addr_newfd = Mem.field_at 16
  let[@inline] newfd_flags p = Mem.get_u32 p 20
  let[@inline] set_newfd_flags p v = Mem.put_32 p 20 v
  let addr_newfd_flags = Mem.field_at 20
end
