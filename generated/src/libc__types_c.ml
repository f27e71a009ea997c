[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Cap_user_data_t = struct
  type t = [ `__user_cap_data_struct ] Ptr.t
  let sizeof = 8
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let get p = Mem.get_ptr p 0
  let set p v = Mem.set_ptr p 0 v
end

module Cap_user_header_t = struct
  type t = [ `__user_cap_header_struct ] Ptr.t
  let sizeof = 8
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let get p = Mem.get_ptr p 0
  let set p v = Mem.set_ptr p 0 v
end

module Clone_args = struct
  type t = [ `clone_args ]
  let sizeof = 88
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] flags p = Mem.get_int64 p 0
  let[@inline] set_flags p v = Mem.set_int64 p 0 v
  let addr_flags = Mem.field_at 0
  let[@inline] pidfd p = Mem.get_int64 p 8
  let[@inline] set_pidfd p v = Mem.set_int64 p 8 v
  let addr_pidfd = Mem.field_at 8
  let[@inline] child_tid p = Mem.get_int64 p 16
  let[@inline] set_child_tid p v = Mem.set_int64 p 16 v
  let addr_child_tid = Mem.field_at 16
  let[@inline] parent_tid p = Mem.get_int64 p 24
  let[@inline] set_parent_tid p v = Mem.set_int64 p 24 v
  let addr_parent_tid = Mem.field_at 24
  let[@inline] exit_signal p = Mem.get_int64 p 32
  let[@inline] set_exit_signal p v = Mem.set_int64 p 32 v
  let addr_exit_signal = Mem.field_at 32
  let[@inline] stack p = Mem.get_int64 p 40
  let[@inline] set_stack p v = Mem.set_int64 p 40 v
  let addr_stack = Mem.field_at 40
  let[@inline] stack_size p = Mem.get_int64 p 48
  let[@inline] set_stack_size p v = Mem.set_int64 p 48 v
  let addr_stack_size = Mem.field_at 48
  let[@inline] tls p = Mem.get_int64 p 56
  let[@inline] set_tls p v = Mem.set_int64 p 56 v
  let addr_tls = Mem.field_at 56
  let[@inline] set_tid p = Mem.get_int64 p 64
  let[@inline] set_set_tid p v = Mem.set_int64 p 64 v
  let addr_set_tid = Mem.field_at 64
  let[@inline] set_tid_size p = Mem.get_int64 p 72
  let[@inline] set_set_tid_size p v = Mem.set_int64 p 72 v
  let addr_set_tid_size = Mem.field_at 72
  let[@inline] cgroup p = Mem.get_int64 p 80
  let[@inline] set_cgroup p v = Mem.set_int64 p 80 v
  let addr_cgroup = Mem.field_at 80
end

module Cmsghdr = struct
  type t = [ `cmsghdr ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] cmsg_len p = Mem.get_size p 0
  let[@inline] set_cmsg_len p v = Mem.set_size p 0 v
  let addr_cmsg_len = Mem.field_at 0
  let[@inline] cmsg_level p = Mem.get_i32 p 8
  let[@inline] set_cmsg_level p v = Mem.put_32 p 8 v
  let addr_cmsg_level = Mem.field_at 8
  let[@inline] cmsg_type p = Mem.get_i32 p 12
  let[@inline] set_cmsg_type p v = Mem.put_32 p 12 v
  let addr_cmsg_type = Mem.field_at 12
end

module Cpu_set_t = struct
  type t = [ `cpu_set_t ]
  let sizeof = 128
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module DIR = struct
  type t = [ `DIR ]
  let sizeof = 0
  let alignof = 1
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Dirent = struct
  type t = [ `dirent ]
  let sizeof = 280
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] d_ino p = Mem.get_int64 p 0
  let[@inline] set_d_ino p v = Mem.set_int64 p 0 v
  let addr_d_ino = Mem.field_at 0
  let[@inline] d_off p = Mem.get_int64 p 8
  let[@inline] set_d_off p v = Mem.set_int64 p 8 v
  let addr_d_off = Mem.field_at 8
  let[@inline] d_reclen p = Mem.get_u16 p 16
  let[@inline] set_d_reclen p v = Mem.put_16 p 16 v
  let addr_d_reclen = Mem.field_at 16
  let[@inline] d_type p = Mem.get_u8 p 18
  let[@inline] set_d_type p v = Mem.put_8 p 18 v
  let addr_d_type = Mem.field_at 18
  let d_name = Mem.array_field_at ~size:256 19
  let set_d_name p v = Mem.copy ~size:256 p 19 v
  let addr_d_name = Mem.array_field_at ~size:256 19
  let d_name_string p = Mem.get_chars ~size:256 p 19
  let set_d_name_string p v = Mem.set_chars ~size:256 p 19 v
end

module Dirent64 = struct
  type t = [ `dirent64 ]
  let sizeof = 280
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] d_ino p = Mem.get_int64 p 0
  let[@inline] set_d_ino p v = Mem.set_int64 p 0 v
  let addr_d_ino = Mem.field_at 0
  let[@inline] d_off p = Mem.get_int64 p 8
  let[@inline] set_d_off p v = Mem.set_int64 p 8 v
  let addr_d_off = Mem.field_at 8
  let[@inline] d_reclen p = Mem.get_u16 p 16
  let[@inline] set_d_reclen p v = Mem.put_16 p 16 v
  let addr_d_reclen = Mem.field_at 16
  let[@inline] d_type p = Mem.get_u8 p 18
  let[@inline] set_d_type p v = Mem.put_8 p 18 v
  let addr_d_type = Mem.field_at 18
  let d_name = Mem.array_field_at ~size:256 19
  let set_d_name p v = Mem.copy ~size:256 p 19 v
  let addr_d_name = Mem.array_field_at ~size:256 19
  let d_name_string p = Mem.get_chars ~size:256 p 19
  let set_d_name_string p v = Mem.set_chars ~size:256 p 19 v
end

module Dl_info = struct
  type t = [ `Dl_info ]
  let sizeof = 32
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let dli_fname p = Mem.get_ptr p 0
  let set_dli_fname p v = Mem.set_ptr p 0 v
  let addr_dli_fname = Mem.field_at 0
  let dli_fbase p = Mem.get_ptr p 8
  let set_dli_fbase p v = Mem.set_ptr p 8 v
  let addr_dli_fbase = Mem.field_at 8
  let dli_sname p = Mem.get_ptr p 16
  let set_dli_sname p v = Mem.set_ptr p 16 v
  let addr_dli_sname = Mem.field_at 16
  let dli_saddr p = Mem.get_ptr p 24
  let set_dli_saddr p v = Mem.set_ptr p 24 v
  let addr_dli_saddr = Mem.field_at 24
end

module Dl_phdr_info = struct
  type t = [ `dl_phdr_info ]
  let sizeof = 64
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] dlpi_addr p = Mem.get_int64 p 0
  let[@inline] set_dlpi_addr p v = Mem.set_int64 p 0 v
  let addr_dlpi_addr = Mem.field_at 0
  let dlpi_name p = Mem.get_ptr p 8
  let set_dlpi_name p v = Mem.set_ptr p 8 v
  let addr_dlpi_name = Mem.field_at 8
  let dlpi_phdr p = Mem.get_ptr p 16
  let set_dlpi_phdr p v = Mem.set_ptr p 16 v
  let addr_dlpi_phdr = Mem.field_at 16
  let[@inline] dlpi_phnum p = Mem.get_u16 p 24
  let[@inline] set_dlpi_phnum p v = Mem.put_16 p 24 v
  let addr_dlpi_phnum = Mem.field_at 24
  let[@inline] dlpi_adds p = Mem.get_int64 p 32
  let[@inline] set_dlpi_adds p v = Mem.set_int64 p 32 v
  let addr_dlpi_adds = Mem.field_at 32
  let[@inline] dlpi_subs p = Mem.get_int64 p 40
  let[@inline] set_dlpi_subs p v = Mem.set_int64 p 40 v
  let addr_dlpi_subs = Mem.field_at 40
  let[@inline] dlpi_tls_modid p = Mem.get_size p 48
  let[@inline] set_dlpi_tls_modid p v = Mem.set_size p 48 v
  let addr_dlpi_tls_modid = Mem.field_at 48
  let dlpi_tls_data p = Mem.get_ptr p 56
  let set_dlpi_tls_data p v = Mem.set_ptr p 56 v
  let addr_dlpi_tls_data = Mem.field_at 56
end

module Dmabuf_cmsg = struct
  type t = [ `dmabuf_cmsg ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] frag_offset p = Mem.get_int64 p 0
  let[@inline] set_frag_offset p v = Mem.set_int64 p 0 v
  let addr_frag_offset = Mem.field_at 0
  let[@inline] frag_size p = Mem.get_u32 p 8
  let[@inline] set_frag_size p v = Mem.put_32 p 8 v
  let addr_frag_size = Mem.field_at 8
  let[@inline] frag_token p = Mem.get_u32 p 12
  let[@inline] set_frag_token p v = Mem.put_32 p 12 v
  let addr_frag_token = Mem.field_at 12
  let[@inline] dmabuf_id p = Mem.get_u32 p 16
  let[@inline] set_dmabuf_id p v = Mem.put_32 p 16 v
  let addr_dmabuf_id = Mem.field_at 16
  let[@inline] flags p = Mem.get_u32 p 20
  let[@inline] set_flags p v = Mem.put_32 p 20 v
  let addr_flags = Mem.field_at 20
end

module Dmabuf_token = struct
  type t = [ `dmabuf_token ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] token_start p = Mem.get_u32 p 0
  let[@inline] set_token_start p v = Mem.put_32 p 0 v
  let addr_token_start = Mem.field_at 0
  let[@inline] token_count p = Mem.get_u32 p 4
  let[@inline] set_token_count p v = Mem.put_32 p 4 v
  let addr_token_count = Mem.field_at 4
end

module Dqblk = struct
  type t = [ `dqblk ]
  let sizeof = 72
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] dqb_bhardlimit p = Mem.get_int64 p 0
  let[@inline] set_dqb_bhardlimit p v = Mem.set_int64 p 0 v
  let addr_dqb_bhardlimit = Mem.field_at 0
  let[@inline] dqb_bsoftlimit p = Mem.get_int64 p 8
  let[@inline] set_dqb_bsoftlimit p v = Mem.set_int64 p 8 v
  let addr_dqb_bsoftlimit = Mem.field_at 8
  let[@inline] dqb_curspace p = Mem.get_int64 p 16
  let[@inline] set_dqb_curspace p v = Mem.set_int64 p 16 v
  let addr_dqb_curspace = Mem.field_at 16
  let[@inline] dqb_ihardlimit p = Mem.get_int64 p 24
  let[@inline] set_dqb_ihardlimit p v = Mem.set_int64 p 24 v
  let addr_dqb_ihardlimit = Mem.field_at 24
  let[@inline] dqb_isoftlimit p = Mem.get_int64 p 32
  let[@inline] set_dqb_isoftlimit p v = Mem.set_int64 p 32 v
  let addr_dqb_isoftlimit = Mem.field_at 32
  let[@inline] dqb_curinodes p = Mem.get_int64 p 40
  let[@inline] set_dqb_curinodes p v = Mem.set_int64 p 40 v
  let addr_dqb_curinodes = Mem.field_at 40
  let[@inline] dqb_btime p = Mem.get_int64 p 48
  let[@inline] set_dqb_btime p v = Mem.set_int64 p 48 v
  let addr_dqb_btime = Mem.field_at 48
  let[@inline] dqb_itime p = Mem.get_int64 p 56
  let[@inline] set_dqb_itime p v = Mem.set_int64 p 56 v
  let addr_dqb_itime = Mem.field_at 56
  let[@inline] dqb_valid p = Mem.get_u32 p 64
  let[@inline] set_dqb_valid p v = Mem.put_32 p 64 v
  let addr_dqb_valid = Mem.field_at 64
end
