[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Ptrace_rseq_configuration : sig
  type t = [ `ptrace_rseq_configuration ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rseq_abi_pointer : t Ptr.t -> __u64
  val set_rseq_abi_pointer : t Ptr.t -> __u64 -> unit
  val addr_rseq_abi_pointer : t Ptr.t -> U_'_u64.t Ptr.t
  val rseq_abi_size : t Ptr.t -> __u32
  val set_rseq_abi_size : t Ptr.t -> __u32 -> unit
  val addr_rseq_abi_size : t Ptr.t -> U_'_u32.t Ptr.t
  val signature : t Ptr.t -> __u32
  val set_signature : t Ptr.t -> __u32 -> unit
  val addr_signature : t Ptr.t -> U_'_u32.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val pad : t Ptr.t -> __u32
  val set_pad : t Ptr.t -> __u32 -> unit
  val addr_pad : t Ptr.t -> U_'_u32.t Ptr.t
end

module Ptrace_sud_config : sig
  type t = [ `ptrace_sud_config ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mode : t Ptr.t -> __u64
  val set_mode : t Ptr.t -> __u64 -> unit
  val addr_mode : t Ptr.t -> U_'_u64.t Ptr.t
  val selector : t Ptr.t -> __u64
  val set_selector : t Ptr.t -> __u64 -> unit
  val addr_selector : t Ptr.t -> U_'_u64.t Ptr.t
  val offset : t Ptr.t -> __u64
  val set_offset : t Ptr.t -> __u64 -> unit
  val addr_offset : t Ptr.t -> U_'_u64.t Ptr.t
  val len : t Ptr.t -> __u64
  val set_len : t Ptr.t -> __u64 -> unit
  val addr_len : t Ptr.t -> U_'_u64.t Ptr.t
end

module Ptrace_syscall_info : sig
  type t = [ `ptrace_syscall_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val op : t Ptr.t -> __u8
  val set_op : t Ptr.t -> __u8 -> unit
  val addr_op : t Ptr.t -> U_'_u8.t Ptr.t
  val flags : t Ptr.t -> __u16
  val set_flags : t Ptr.t -> __u16 -> unit
  val addr_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val arch : t Ptr.t -> __u32
  val set_arch : t Ptr.t -> __u32 -> unit
  val addr_arch : t Ptr.t -> U_'_u32.t Ptr.t
  val instruction_pointer : t Ptr.t -> __u64
  val set_instruction_pointer : t Ptr.t -> __u64 -> unit
  val addr_instruction_pointer : t Ptr.t -> U_'_u64.t Ptr.t
  val stack_pointer : t Ptr.t -> __u64
  val set_stack_pointer : t Ptr.t -> __u64 -> unit
  val addr_stack_pointer : t Ptr.t -> U_'_u64.t Ptr.t
  val u : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_data.t Ptr.t
  val set_u : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_data.t Ptr.t -> unit
  val addr_u : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_data.t Ptr.t
end

module Regex_t : sig
  type t = [ `regex_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Regmatch_t : sig
  type t = [ `regmatch_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rm_so : t Ptr.t -> regoff_t
  val set_rm_so : t Ptr.t -> regoff_t -> unit
  val addr_rm_so : t Ptr.t -> Regoff_t.t Ptr.t
  val rm_eo : t Ptr.t -> regoff_t
  val set_rm_eo : t Ptr.t -> regoff_t -> unit
  val addr_rm_eo : t Ptr.t -> Regoff_t.t Ptr.t
end

module Rlimit : sig
  type t = [ `rlimit ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rlim_cur : t Ptr.t -> rlim_t
  val set_rlim_cur : t Ptr.t -> rlim_t -> unit
  val addr_rlim_cur : t Ptr.t -> Rlim_t.t Ptr.t
  val rlim_max : t Ptr.t -> rlim_t
  val set_rlim_max : t Ptr.t -> rlim_t -> unit
  val addr_rlim_max : t Ptr.t -> Rlim_t.t Ptr.t
end

module Rlimit64 : sig
  type t = [ `rlimit64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rlim_cur : t Ptr.t -> rlim64_t
  val set_rlim_cur : t Ptr.t -> rlim64_t -> unit
  val addr_rlim_cur : t Ptr.t -> Rlim64_t.t Ptr.t
  val rlim_max : t Ptr.t -> rlim64_t
  val set_rlim_max : t Ptr.t -> rlim64_t -> unit
  val addr_rlim_max : t Ptr.t -> Rlim64_t.t Ptr.t
end

module Rtattr : sig
  type t = [ `rtattr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rta_len : t Ptr.t -> c_ushort
  val set_rta_len : t Ptr.t -> c_ushort -> unit
  val addr_rta_len : t Ptr.t -> C_ushort.t Ptr.t
  val rta_type : t Ptr.t -> c_ushort
  val set_rta_type : t Ptr.t -> c_ushort -> unit
  val addr_rta_type : t Ptr.t -> C_ushort.t Ptr.t
end

module Rtentry : sig
  type t = [ `rtentry ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rt_pad1 : t Ptr.t -> c_ulong
  val set_rt_pad1 : t Ptr.t -> c_ulong -> unit
  val addr_rt_pad1 : t Ptr.t -> C_ulong.t Ptr.t
  val rt_dst : t Ptr.t -> Sockaddr.t Ptr.t
  val set_rt_dst : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_rt_dst : t Ptr.t -> Sockaddr.t Ptr.t
  val rt_gateway : t Ptr.t -> Sockaddr.t Ptr.t
  val set_rt_gateway : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_rt_gateway : t Ptr.t -> Sockaddr.t Ptr.t
  val rt_genmask : t Ptr.t -> Sockaddr.t Ptr.t
  val set_rt_genmask : t Ptr.t -> Sockaddr.t Ptr.t -> unit
  val addr_rt_genmask : t Ptr.t -> Sockaddr.t Ptr.t
  val rt_flags : t Ptr.t -> c_ushort
  val set_rt_flags : t Ptr.t -> c_ushort -> unit
  val addr_rt_flags : t Ptr.t -> C_ushort.t Ptr.t
  val rt_pad2 : t Ptr.t -> c_short
  val set_rt_pad2 : t Ptr.t -> c_short -> unit
  val addr_rt_pad2 : t Ptr.t -> C_short.t Ptr.t
  val rt_pad3 : t Ptr.t -> c_ulong
  val set_rt_pad3 : t Ptr.t -> c_ulong -> unit
  val addr_rt_pad3 : t Ptr.t -> C_ulong.t Ptr.t
  val rt_tos : t Ptr.t -> c_uchar
  val set_rt_tos : t Ptr.t -> c_uchar -> unit
  val addr_rt_tos : t Ptr.t -> C_uchar.t Ptr.t
  val rt_class : t Ptr.t -> c_uchar
  val set_rt_class : t Ptr.t -> c_uchar -> unit
  val addr_rt_class : t Ptr.t -> C_uchar.t Ptr.t

  (** An array of 3 [c_short]. *)
  val rt_pad4 : t Ptr.t -> C_short.t Ptr.t

  val set_rt_pad4 : t Ptr.t -> C_short.t Ptr.t -> unit
  val addr_rt_pad4 : t Ptr.t -> C_short.t Ptr.t
  val rt_metric : t Ptr.t -> c_short
  val set_rt_metric : t Ptr.t -> c_short -> unit
  val addr_rt_metric : t Ptr.t -> C_short.t Ptr.t
  val rt_dev : t Ptr.t -> C_char.t Ptr.t
  val set_rt_dev : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_rt_dev : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val rt_mtu : t Ptr.t -> c_ulong
  val set_rt_mtu : t Ptr.t -> c_ulong -> unit
  val addr_rt_mtu : t Ptr.t -> C_ulong.t Ptr.t
  val rt_window : t Ptr.t -> c_ulong
  val set_rt_window : t Ptr.t -> c_ulong -> unit
  val addr_rt_window : t Ptr.t -> C_ulong.t Ptr.t
  val rt_irtt : t Ptr.t -> c_ushort
  val set_rt_irtt : t Ptr.t -> c_ushort -> unit
  val addr_rt_irtt : t Ptr.t -> C_ushort.t Ptr.t
end

module Rusage : sig
  type t = [ `rusage ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ru_utime : t Ptr.t -> Timeval.t Ptr.t
  val set_ru_utime : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_ru_utime : t Ptr.t -> Timeval.t Ptr.t
  val ru_stime : t Ptr.t -> Timeval.t Ptr.t
  val set_ru_stime : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_ru_stime : t Ptr.t -> Timeval.t Ptr.t
  val ru_maxrss : t Ptr.t -> c_long
  val set_ru_maxrss : t Ptr.t -> c_long -> unit
  val addr_ru_maxrss : t Ptr.t -> C_long.t Ptr.t
  val ru_ixrss : t Ptr.t -> c_long
  val set_ru_ixrss : t Ptr.t -> c_long -> unit
  val addr_ru_ixrss : t Ptr.t -> C_long.t Ptr.t
  val ru_idrss : t Ptr.t -> c_long
  val set_ru_idrss : t Ptr.t -> c_long -> unit
  val addr_ru_idrss : t Ptr.t -> C_long.t Ptr.t
  val ru_isrss : t Ptr.t -> c_long
  val set_ru_isrss : t Ptr.t -> c_long -> unit
  val addr_ru_isrss : t Ptr.t -> C_long.t Ptr.t
  val ru_minflt : t Ptr.t -> c_long
  val set_ru_minflt : t Ptr.t -> c_long -> unit
  val addr_ru_minflt : t Ptr.t -> C_long.t Ptr.t
  val ru_majflt : t Ptr.t -> c_long
  val set_ru_majflt : t Ptr.t -> c_long -> unit
  val addr_ru_majflt : t Ptr.t -> C_long.t Ptr.t
  val ru_nswap : t Ptr.t -> c_long
  val set_ru_nswap : t Ptr.t -> c_long -> unit
  val addr_ru_nswap : t Ptr.t -> C_long.t Ptr.t
  val ru_inblock : t Ptr.t -> c_long
  val set_ru_inblock : t Ptr.t -> c_long -> unit
  val addr_ru_inblock : t Ptr.t -> C_long.t Ptr.t
  val ru_oublock : t Ptr.t -> c_long
  val set_ru_oublock : t Ptr.t -> c_long -> unit
  val addr_ru_oublock : t Ptr.t -> C_long.t Ptr.t
  val ru_msgsnd : t Ptr.t -> c_long
  val set_ru_msgsnd : t Ptr.t -> c_long -> unit
  val addr_ru_msgsnd : t Ptr.t -> C_long.t Ptr.t
  val ru_msgrcv : t Ptr.t -> c_long
  val set_ru_msgrcv : t Ptr.t -> c_long -> unit
  val addr_ru_msgrcv : t Ptr.t -> C_long.t Ptr.t
  val ru_nsignals : t Ptr.t -> c_long
  val set_ru_nsignals : t Ptr.t -> c_long -> unit
  val addr_ru_nsignals : t Ptr.t -> C_long.t Ptr.t
  val ru_nvcsw : t Ptr.t -> c_long
  val set_ru_nvcsw : t Ptr.t -> c_long -> unit
  val addr_ru_nvcsw : t Ptr.t -> C_long.t Ptr.t
  val ru_nivcsw : t Ptr.t -> c_long
  val set_ru_nivcsw : t Ptr.t -> c_long -> unit
  val addr_ru_nivcsw : t Ptr.t -> C_long.t Ptr.t
end
