[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module U_'_c_anonymous_ptrace_syscall_info_data : sig
  type t = [ `__c_anonymous_ptrace_syscall_info_data ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val entry : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_entry.t Ptr.t
  val set_entry : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_entry.t Ptr.t -> unit
  val addr_entry : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_entry.t Ptr.t
  val exit : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_exit.t Ptr.t
  val set_exit : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_exit.t Ptr.t -> unit
  val addr_exit : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_exit.t Ptr.t
  val seccomp : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_seccomp.t Ptr.t
  val set_seccomp : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_seccomp.t Ptr.t -> unit
  val addr_seccomp : t Ptr.t -> U_'_c_anonymous_ptrace_syscall_info_seccomp.t Ptr.t
end

module U_'_c_anonymous_ptrace_syscall_info_entry : sig
  type t = [ `__c_anonymous_ptrace_syscall_info_entry ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nr : t Ptr.t -> __u64
  val set_nr : t Ptr.t -> __u64 -> unit
  val addr_nr : t Ptr.t -> U_'_u64.t Ptr.t

  (** An array of 6 [__u64]. *)
  val args : t Ptr.t -> U_'_u64.t Ptr.t

  val set_args : t Ptr.t -> U_'_u64.t Ptr.t -> unit
  val addr_args : t Ptr.t -> U_'_u64.t Ptr.t
end

module U_'_c_anonymous_ptrace_syscall_info_exit : sig
  type t = [ `__c_anonymous_ptrace_syscall_info_exit ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sval : t Ptr.t -> __s64
  val set_sval : t Ptr.t -> __s64 -> unit
  val addr_sval : t Ptr.t -> U_'_s64.t Ptr.t
  val is_error : t Ptr.t -> __u8
  val set_is_error : t Ptr.t -> __u8 -> unit
  val addr_is_error : t Ptr.t -> U_'_u8.t Ptr.t
end

module U_'_c_anonymous_ptrace_syscall_info_seccomp : sig
  type t = [ `__c_anonymous_ptrace_syscall_info_seccomp ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nr : t Ptr.t -> __u64
  val set_nr : t Ptr.t -> __u64 -> unit
  val addr_nr : t Ptr.t -> U_'_u64.t Ptr.t

  (** An array of 6 [__u64]. *)
  val args : t Ptr.t -> U_'_u64.t Ptr.t

  val set_args : t Ptr.t -> U_'_u64.t Ptr.t -> unit
  val addr_args : t Ptr.t -> U_'_u64.t Ptr.t
  val ret_data : t Ptr.t -> __u32
  val set_ret_data : t Ptr.t -> __u32 -> unit
  val addr_ret_data : t Ptr.t -> U_'_u32.t Ptr.t
end

module U_'_c_anonymous_sockaddr_can_can_addr : sig
  type t = [ `__c_anonymous_sockaddr_can_can_addr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tp : t Ptr.t -> U_'_c_anonymous_sockaddr_can_tp.t Ptr.t
  val set_tp : t Ptr.t -> U_'_c_anonymous_sockaddr_can_tp.t Ptr.t -> unit
  val addr_tp : t Ptr.t -> U_'_c_anonymous_sockaddr_can_tp.t Ptr.t
  val j1939 : t Ptr.t -> U_'_c_anonymous_sockaddr_can_j1939.t Ptr.t
  val set_j1939 : t Ptr.t -> U_'_c_anonymous_sockaddr_can_j1939.t Ptr.t -> unit
  val addr_j1939 : t Ptr.t -> U_'_c_anonymous_sockaddr_can_j1939.t Ptr.t
end

module U_'_c_anonymous_sockaddr_can_j1939 : sig
  type t = [ `__c_anonymous_sockaddr_can_j1939 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val name : t Ptr.t -> int64
  val set_name : t Ptr.t -> int64 -> unit
  val addr_name : t Ptr.t -> Ptr.bits64 Ptr.t
  val pgn : t Ptr.t -> int
  val set_pgn : t Ptr.t -> int -> unit
  val addr_pgn : t Ptr.t -> Ptr.bits32 Ptr.t
  val addr : t Ptr.t -> int
  val set_addr : t Ptr.t -> int -> unit
  val addr_addr : t Ptr.t -> Ptr.bits8 Ptr.t
end

module U_'_c_anonymous_sockaddr_can_tp : sig
  type t = [ `__c_anonymous_sockaddr_can_tp ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val rx_id : t Ptr.t -> canid_t
  val set_rx_id : t Ptr.t -> canid_t -> unit
  val addr_rx_id : t Ptr.t -> Canid_t.t Ptr.t
  val tx_id : t Ptr.t -> canid_t
  val set_tx_id : t Ptr.t -> canid_t -> unit
  val addr_tx_id : t Ptr.t -> Canid_t.t Ptr.t
end

module U_'_c_anonymous_xsk_tx_metadata_union : sig
  type t = [ `__c_anonymous_xsk_tx_metadata_union ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val request : t Ptr.t -> Xsk_tx_metadata_request.t Ptr.t
  val set_request : t Ptr.t -> Xsk_tx_metadata_request.t Ptr.t -> unit
  val addr_request : t Ptr.t -> Xsk_tx_metadata_request.t Ptr.t
  val completion : t Ptr.t -> Xsk_tx_metadata_completion.t Ptr.t
  val set_completion : t Ptr.t -> Xsk_tx_metadata_completion.t Ptr.t -> unit
  val addr_completion : t Ptr.t -> Xsk_tx_metadata_completion.t Ptr.t
end

module U_'_exit_status : sig
  type t = [ `__exit_status ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val e_termination : t Ptr.t -> c_short
  val set_e_termination : t Ptr.t -> c_short -> unit
  val addr_e_termination : t Ptr.t -> C_short.t Ptr.t
  val e_exit : t Ptr.t -> c_short
  val set_e_exit : t Ptr.t -> c_short -> unit
  val addr_e_exit : t Ptr.t -> C_short.t Ptr.t
end

module U_'_timeval : sig
  type t = [ `__timeval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tv_sec : t Ptr.t -> int
  val set_tv_sec : t Ptr.t -> int -> unit
  val addr_tv_sec : t Ptr.t -> Ptr.bits32 Ptr.t
  val tv_usec : t Ptr.t -> int
  val set_tv_usec : t Ptr.t -> int -> unit
  val addr_tv_usec : t Ptr.t -> Ptr.bits32 Ptr.t
end

module U_'_user_cap_data_struct : sig
  type t = [ `__user_cap_data_struct ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val effective : t Ptr.t -> __u32
  val set_effective : t Ptr.t -> __u32 -> unit
  val addr_effective : t Ptr.t -> U_'_u32.t Ptr.t
  val permitted : t Ptr.t -> __u32
  val set_permitted : t Ptr.t -> __u32 -> unit
  val addr_permitted : t Ptr.t -> U_'_u32.t Ptr.t
  val inheritable : t Ptr.t -> __u32
  val set_inheritable : t Ptr.t -> __u32 -> unit
  val addr_inheritable : t Ptr.t -> U_'_u32.t Ptr.t
end

module U_'_user_cap_header_struct : sig
  type t = [ `__user_cap_header_struct ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val version : t Ptr.t -> __u32
  val set_version : t Ptr.t -> __u32 -> unit
  val addr_version : t Ptr.t -> U_'_u32.t Ptr.t
  val pid : t Ptr.t -> c_int
  val set_pid : t Ptr.t -> c_int -> unit
  val addr_pid : t Ptr.t -> C_int.t Ptr.t
end

module U_libc_fpstate : sig
  type t = [ `_libc_fpstate ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cwd : t Ptr.t -> int
  val set_cwd : t Ptr.t -> int -> unit
  val addr_cwd : t Ptr.t -> Ptr.bits16 Ptr.t
  val swd : t Ptr.t -> int
  val set_swd : t Ptr.t -> int -> unit
  val addr_swd : t Ptr.t -> Ptr.bits16 Ptr.t
  val ftw : t Ptr.t -> int
  val set_ftw : t Ptr.t -> int -> unit
  val addr_ftw : t Ptr.t -> Ptr.bits16 Ptr.t
  val fop : t Ptr.t -> int
  val set_fop : t Ptr.t -> int -> unit
  val addr_fop : t Ptr.t -> Ptr.bits16 Ptr.t
  val rip : t Ptr.t -> int64
  val set_rip : t Ptr.t -> int64 -> unit
  val addr_rip : t Ptr.t -> Ptr.bits64 Ptr.t
  val rdp : t Ptr.t -> int64
  val set_rdp : t Ptr.t -> int64 -> unit
  val addr_rdp : t Ptr.t -> Ptr.bits64 Ptr.t
  val mxcsr : t Ptr.t -> int
  val set_mxcsr : t Ptr.t -> int -> unit
  val addr_mxcsr : t Ptr.t -> Ptr.bits32 Ptr.t
  val mxcr_mask : t Ptr.t -> int
  val set_mxcr_mask : t Ptr.t -> int -> unit
  val addr_mxcr_mask : t Ptr.t -> Ptr.bits32 Ptr.t

  (** An array of 8 [_libc_fpxreg]. *)
  val _st : t Ptr.t -> U_libc_fpxreg.t Ptr.t

  val set__st : t Ptr.t -> U_libc_fpxreg.t Ptr.t -> unit
  val addr__st : t Ptr.t -> U_libc_fpxreg.t Ptr.t

  (** An array of 16 [_libc_xmmreg]. *)
  val _xmm : t Ptr.t -> U_libc_xmmreg.t Ptr.t

  val set__xmm : t Ptr.t -> U_libc_xmmreg.t Ptr.t -> unit
  val addr__xmm : t Ptr.t -> U_libc_xmmreg.t Ptr.t
end

module U_libc_fpxreg : sig
  type t = [ `_libc_fpxreg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 4 [u16]. *)
  val significand : t Ptr.t -> Ptr.bits16 Ptr.t

  val set_significand : t Ptr.t -> Ptr.bits16 Ptr.t -> unit
  val addr_significand : t Ptr.t -> Ptr.bits16 Ptr.t
  val exponent : t Ptr.t -> int
  val set_exponent : t Ptr.t -> int -> unit
  val addr_exponent : t Ptr.t -> Ptr.bits16 Ptr.t
end

module U_libc_xmmreg : sig
  type t = [ `_libc_xmmreg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 4 [u32]. *)
  val element : t Ptr.t -> Ptr.bits32 Ptr.t

  val set_element : t Ptr.t -> Ptr.bits32 Ptr.t -> unit
  val addr_element : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Ucontext_t : sig
  type t = [ `ucontext_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val uc_flags : t Ptr.t -> c_ulong
  val set_uc_flags : t Ptr.t -> c_ulong -> unit
  val addr_uc_flags : t Ptr.t -> C_ulong.t Ptr.t
  val uc_link : t Ptr.t -> Ucontext_t.t Ptr.t
  val set_uc_link : t Ptr.t -> Ucontext_t.t Ptr.t -> unit
  val addr_uc_link : t Ptr.t -> Ucontext_t.t Ptr.t Ptr.t
  val uc_stack : t Ptr.t -> Stack_t.t Ptr.t
  val set_uc_stack : t Ptr.t -> Stack_t.t Ptr.t -> unit
  val addr_uc_stack : t Ptr.t -> Stack_t.t Ptr.t
  val uc_mcontext : t Ptr.t -> Mcontext_t.t Ptr.t
  val set_uc_mcontext : t Ptr.t -> Mcontext_t.t Ptr.t -> unit
  val addr_uc_mcontext : t Ptr.t -> Mcontext_t.t Ptr.t
  val uc_sigmask : t Ptr.t -> Sigset_t.t Ptr.t
  val set_uc_sigmask : t Ptr.t -> Sigset_t.t Ptr.t -> unit
  val addr_uc_sigmask : t Ptr.t -> Sigset_t.t Ptr.t
end

module Ucred : sig
  type t = [ `ucred ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pid : t Ptr.t -> pid_t
  val set_pid : t Ptr.t -> pid_t -> unit
  val addr_pid : t Ptr.t -> Pid_t.t Ptr.t
  val uid : t Ptr.t -> uid_t
  val set_uid : t Ptr.t -> uid_t -> unit
  val addr_uid : t Ptr.t -> Uid_t.t Ptr.t
  val gid : t Ptr.t -> gid_t
  val set_gid : t Ptr.t -> gid_t -> unit
  val addr_gid : t Ptr.t -> Gid_t.t Ptr.t
end
