[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module U_'_c_anonymous_ptrace_syscall_info_data = struct
  type t = [ `__c_anonymous_ptrace_syscall_info_data ]
  let sizeof = 64
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let entry = Mem.field_at 0
  let set_entry p v = Mem.copy ~size:56 p 0 v
  let addr_entry = Mem.field_at 0
  let exit = Mem.field_at 0
  let set_exit p v = Mem.copy ~size:16 p 0 v
  let addr_exit = Mem.field_at 0
  let seccomp = Mem.field_at 0
  let set_seccomp p v = Mem.copy ~size:64 p 0 v
  let addr_seccomp = Mem.field_at 0
end

module U_'_c_anonymous_ptrace_syscall_info_entry = struct
  type t = [ `__c_anonymous_ptrace_syscall_info_entry ]
  let sizeof = 56
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] nr p = Mem.get_int64 p 0
  let[@inline] set_nr p v = Mem.set_int64 p 0 v
  let addr_nr = Mem.field_at 0
  let args = Mem.array_field_at ~size:48 8
  let set_args p v = Mem.copy ~size:48 p 8 v
  let addr_args = Mem.array_field_at ~size:48 8
end

module U_'_c_anonymous_ptrace_syscall_info_exit = struct
  type t = [ `__c_anonymous_ptrace_syscall_info_exit ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] sval p = Mem.get_int64 p 0
  let[@inline] set_sval p v = Mem.set_int64 p 0 v
  let addr_sval = Mem.field_at 0
  let[@inline] is_error p = Mem.get_u8 p 8
  let[@inline] set_is_error p v = Mem.put_8 p 8 v
  let addr_is_error = Mem.field_at 8
end

module U_'_c_anonymous_ptrace_syscall_info_seccomp = struct
  type t = [ `__c_anonymous_ptrace_syscall_info_seccomp ]
  let sizeof = 64
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] nr p = Mem.get_int64 p 0
  let[@inline] set_nr p v = Mem.set_int64 p 0 v
  let addr_nr = Mem.field_at 0
  let args = Mem.array_field_at ~size:48 8
  let set_args p v = Mem.copy ~size:48 p 8 v
  let addr_args = Mem.array_field_at ~size:48 8
  let[@inline] ret_data p = Mem.get_u32 p 56
  let[@inline] set_ret_data p v = Mem.put_32 p 56 v
  let addr_ret_data = Mem.field_at 56
end

module U_'_c_anonymous_sockaddr_can_can_addr = struct
  type t = [ `__c_anonymous_sockaddr_can_can_addr ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let tp = Mem.field_at 0
  let set_tp p v = Mem.copy ~size:8 p 0 v
  let addr_tp = Mem.field_at 0
  let j1939 = Mem.field_at 0
  let set_j1939 p v = Mem.copy ~size:16 p 0 v
  let addr_j1939 = Mem.field_at 0
end

module U_'_c_anonymous_sockaddr_can_j1939 = struct
  type t = [ `__c_anonymous_sockaddr_can_j1939 ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] name p = Mem.get_int64 p 0
  let[@inline] set_name p v = Mem.set_int64 p 0 v
  let addr_name = Mem.field_at 0
  let[@inline] pgn p = Mem.get_u32 p 8
  let[@inline] set_pgn p v = Mem.put_32 p 8 v
  let addr_pgn = Mem.field_at 8
  let[@inline] addr p = Mem.get_u8 p 12
  let[@inline] set_addr p v = Mem.put_8 p 12 v
  let addr_addr = Mem.field_at 12
end

module U_'_c_anonymous_sockaddr_can_tp = struct
  type t = [ `__c_anonymous_sockaddr_can_tp ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] rx_id p = Mem.get_u32 p 0
  let[@inline] set_rx_id p v = Mem.put_32 p 0 v
  let addr_rx_id = Mem.field_at 0
  let[@inline] tx_id p = Mem.get_u32 p 4
  let[@inline] set_tx_id p v = Mem.put_32 p 4 v
  let addr_tx_id = Mem.field_at 4
end

module U_'_c_anonymous_xsk_tx_metadata_union = struct
  type t = [ `__c_anonymous_xsk_tx_metadata_union ]
  let sizeof = 8
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let request = Mem.field_at 0
  let set_request p v = Mem.copy ~size:4 p 0 v
  let addr_request = Mem.field_at 0
  let completion = Mem.field_at 0
  let set_completion p v = Mem.copy ~size:8 p 0 v
  let addr_completion = Mem.field_at 0
end

module U_'_exit_status = struct
  type t = [ `__exit_status ]
  let sizeof = 4
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] e_termination p = Mem.get_i16 p 0
  let[@inline] set_e_termination p v = Mem.put_16 p 0 v
  let addr_e_termination = Mem.field_at 0
  let[@inline] e_exit p = Mem.get_i16 p 2
  let[@inline] set_e_exit p v = Mem.put_16 p 2 v
  let addr_e_exit = Mem.field_at 2
end

module U_'_timeval = struct
  type t = [ `__timeval ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] tv_sec p = Mem.get_i32 p 0
  let[@inline] set_tv_sec p v = Mem.put_32 p 0 v
  let addr_tv_sec = Mem.field_at 0
  let[@inline] tv_usec p = Mem.get_i32 p 4
  let[@inline] set_tv_usec p v = Mem.put_32 p 4 v
  let addr_tv_usec = Mem.field_at 4
end

module U_'_user_cap_data_struct = struct
  type t = [ `__user_cap_data_struct ]
  let sizeof = 12
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] effective p = Mem.get_u32 p 0
  let[@inline] set_effective p v = Mem.put_32 p 0 v
  let addr_effective = Mem.field_at 0
  let[@inline] permitted p = Mem.get_u32 p 4
  let[@inline] set_permitted p v = Mem.put_32 p 4 v
  let addr_permitted = Mem.field_at 4
  let[@inline] inheritable p = Mem.get_u32 p 8
  let[@inline] set_inheritable p v = Mem.put_32 p 8 v
  let addr_inheritable = Mem.field_at 8
end

module U_'_user_cap_header_struct = struct
  type t = [ `__user_cap_header_struct ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] version p = Mem.get_u32 p 0
  let[@inline] set_version p v = Mem.put_32 p 0 v
  let addr_version = Mem.field_at 0
  let[@inline] pid p = Mem.get_i32 p 4
  let[@inline] set_pid p v = Mem.put_32 p 4 v
  let addr_pid = Mem.field_at 4
end

module U_libc_fpstate = struct
  type t = [ `_libc_fpstate ]
  let sizeof = 512
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] cwd p = Mem.get_u16 p 0
  let[@inline] set_cwd p v = Mem.put_16 p 0 v
  let addr_cwd = Mem.field_at 0
  let[@inline] swd p = Mem.get_u16 p 2
  let[@inline] set_swd p v = Mem.put_16 p 2 v
  let addr_swd = Mem.field_at 2
  let[@inline] ftw p = Mem.get_u16 p 4
  let[@inline] set_ftw p v = Mem.put_16 p 4 v
  let addr_ftw = Mem.field_at 4
  let[@inline] fop p = Mem.get_u16 p 6
  let[@inline] set_fop p v = Mem.put_16 p 6 v
  let addr_fop = Mem.field_at 6
  let[@inline] rip p = Mem.get_int64 p 8
  let[@inline] set_rip p v = Mem.set_int64 p 8 v
  let addr_rip = Mem.field_at 8
  let[@inline] rdp p = Mem.get_int64 p 16
  let[@inline] set_rdp p v = Mem.set_int64 p 16 v
  let addr_rdp = Mem.field_at 16
  let[@inline] mxcsr p = Mem.get_u32 p 24
  let[@inline] set_mxcsr p v = Mem.put_32 p 24 v
  let addr_mxcsr = Mem.field_at 24
  let[@inline] mxcr_mask p = Mem.get_u32 p 28
  let[@inline] set_mxcr_mask p v = Mem.put_32 p 28 v
  let addr_mxcr_mask = Mem.field_at 28
  let _st = Mem.array_field_at ~size:128 32
  let set__st p v = Mem.copy ~size:128 p 32 v
  let addr__st = Mem.array_field_at ~size:128 32
  let _xmm = Mem.array_field_at ~size:256 160
  let set__xmm p v = Mem.copy ~size:256 p 160 v
  let addr__xmm = Mem.array_field_at ~size:256 160
end

module U_libc_fpxreg = struct
  type t = [ `_libc_fpxreg ]
  let sizeof = 16
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let significand = Mem.array_field_at ~size:8 0
  let set_significand p v = Mem.copy ~size:8 p 0 v
  let addr_significand = Mem.array_field_at ~size:8 0
  let[@inline] exponent p = Mem.get_u16 p 8
  let[@inline] set_exponent p v = Mem.put_16 p 8 v
  let addr_exponent = Mem.field_at 8
end

module U_libc_xmmreg = struct
  type t = [ `_libc_xmmreg ]
  let sizeof = 16
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let element = Mem.array_field_at ~size:16 0
  let set_element p v = Mem.copy ~size:16 p 0 v
  let addr_element = Mem.array_field_at ~size:16 0
end

module Ucontext_t = struct
  type t = [ `ucontext_t ]
  let sizeof = 968
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] uc_flags p = Mem.get_int64 p 0
  let[@inline] set_uc_flags p v = Mem.set_int64 p 0 v
  let addr_uc_flags = Mem.field_at 0
  let uc_link p = Mem.get_ptr p 8
  let set_uc_link p v = Mem.set_ptr p 8 v
  let addr_uc_link = Mem.field_at 8
  let uc_stack = Mem.field_at 16
  let set_uc_stack p v = Mem.copy ~size:24 p 16 v
  let addr_uc_stack = Mem.field_at 16
  let uc_mcontext = Mem.field_at 40
  let set_uc_mcontext p v = Mem.copy ~size:256 p 40 v
  let addr_uc_mcontext = Mem.field_at 40
  let uc_sigmask = Mem.field_at 296
  let set_uc_sigmask p v = Mem.copy ~size:128 p 296 v
  let addr_uc_sigmask = Mem.field_at 296
end

module Ucred = struct
  type t = [ `ucred ]
  let sizeof = 12
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] pid p = Mem.get_i32 p 0
  let[@inline] set_pid p v = Mem.put_32 p 0 v
  let addr_pid = Mem.field_at 0
  let[@inline] uid p = Mem.get_u32 p 4
  let[@inline] set_uid p v = Mem.put_32 p 4 v
  let addr_uid = Mem.field_at 4
  let[@inline] gid p = Mem.get_u32 p 8
  let[@inline] set_gid p v = Mem.put_32 p 8 v
  let addr_gid = Mem.field_at 8
end
