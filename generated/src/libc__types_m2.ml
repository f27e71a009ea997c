[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Msginfo = struct
  type t = [ `msginfo ]
  let sizeof = 32
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] msgpool p = Mem.get_i32 p 0
  let[@inline] set_msgpool p v = Mem.put_32 p 0 v
  let addr_msgpool = Mem.field_at 0
  let[@inline] msgmap p = Mem.get_i32 p 4
  let[@inline] set_msgmap p v = Mem.put_32 p 4 v
  let addr_msgmap = Mem.field_at 4
  let[@inline] msgmax p = Mem.get_i32 p 8
  let[@inline] set_msgmax p v = Mem.put_32 p 8 v
  let addr_msgmax = Mem.field_at 8
  let[@inline] msgmnb p = Mem.get_i32 p 12
  let[@inline] set_msgmnb p v = Mem.put_32 p 12 v
  let addr_msgmnb = Mem.field_at 12
  let[@inline] msgmni p = Mem.get_i32 p 16
  let[@inline] set_msgmni p v = Mem.put_32 p 16 v
  let addr_msgmni = Mem.field_at 16
  let[@inline] msgssz p = Mem.get_i32 p 20
  let[@inline] set_msgssz p v = Mem.put_32 p 20 v
  let addr_msgssz = Mem.field_at 20
  let[@inline] msgtql p = Mem.get_i32 p 24
  let[@inline] set_msgtql p v = Mem.put_32 p 24 v
  let addr_msgtql = Mem.field_at 24
  let[@inline] msgseg p = Mem.get_u16 p 28
  let[@inline] set_msgseg p v = Mem.put_16 p 28 v
  let addr_msgseg = Mem.field_at 28
end

module Msqid_ds = struct
  type t = [ `msqid_ds ]
  let sizeof = 120
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let msg_perm = Mem.field_at 0
  let set_msg_perm p v = Mem.copy ~size:48 p 0 v
  let addr_msg_perm = Mem.field_at 0
  let[@inline] msg_stime p = Mem.get_int64 p 48
  let[@inline] set_msg_stime p v = Mem.set_int64 p 48 v
  let addr_msg_stime = Mem.field_at 48
  let[@inline] msg_rtime p = Mem.get_int64 p 56
  let[@inline] set_msg_rtime p v = Mem.set_int64 p 56 v
  let addr_msg_rtime = Mem.field_at 56
  let[@inline] msg_ctime p = Mem.get_int64 p 64
  let[@inline] set_msg_ctime p v = Mem.set_int64 p 64 v
  let addr_msg_ctime = Mem.field_at 64
  let[@inline] __msg_cbytes p = Mem.get_int64 p 72
  let[@inline] set___msg_cbytes p v = Mem.set_int64 p 72 v
  let addr___msg_cbytes = Mem.field_at 72
  let[@inline] msg_qnum p = Mem.get_int64 p 80
  let[@inline] set_msg_qnum p v = Mem.set_int64 p 80 v
  let addr_msg_qnum = Mem.field_at 80
  let[@inline] msg_qbytes p = Mem.get_int64 p 88
  let[@inline] set_msg_qbytes p v = Mem.set_int64 p 88 v
  let addr_msg_qbytes = Mem.field_at 88
  let[@inline] msg_lspid p = Mem.get_i32 p 96
  let[@inline] set_msg_lspid p v = Mem.put_32 p 96 v
  let addr_msg_lspid = Mem.field_at 96
  let[@inline] msg_lrpid p = Mem.get_i32 p 100
  let[@inline] set_msg_lrpid p v = Mem.put_32 p 100 v
  let addr_msg_lrpid = Mem.field_at 100
end

module Netent = struct
  type t = [ `netent ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let n_name p = Mem.get_ptr p 0
  let set_n_name p v = Mem.set_ptr p 0 v
  let addr_n_name = Mem.field_at 0
  let n_aliases p = Mem.get_ptr p 8
  let set_n_aliases p v = Mem.set_ptr p 8 v
  let addr_n_aliases = Mem.field_at 8
  let[@inline] n_addrtype p = Mem.get_i32 p 16
  let[@inline] set_n_addrtype p v = Mem.put_32 p 16 v
  let addr_n_addrtype = Mem.field_at 16
  let[@inline] n_net p = Mem.get_u32 p 20
  let[@inline] set_n_net p v = Mem.put_32 p 20 v
  let addr_n_net = Mem.field_at 20
end

module Nl_mmap_hdr = struct
  type t = [ `nl_mmap_hdr ]
  let sizeof = 24
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] nm_status p = Mem.get_u32 p 0
  let[@inline] set_nm_status p v = Mem.put_32 p 0 v
  let addr_nm_status = Mem.field_at 0
  let[@inline] nm_len p = Mem.get_u32 p 4
  let[@inline] set_nm_len p v = Mem.put_32 p 4 v
  let addr_nm_len = Mem.field_at 4
  let[@inline] nm_group p = Mem.get_u32 p 8
  let[@inline] set_nm_group p v = Mem.put_32 p 8 v
  let addr_nm_group = Mem.field_at 8
  let[@inline] nm_pid p = Mem.get_u32 p 12
  let[@inline] set_nm_pid p v = Mem.put_32 p 12 v
  let addr_nm_pid = Mem.field_at 12
  let[@inline] nm_uid p = Mem.get_u32 p 16
  let[@inline] set_nm_uid p v = Mem.put_32 p 16 v
  let addr_nm_uid = Mem.field_at 16
  let[@inline] nm_gid p = Mem.get_u32 p 20
  let[@inline] set_nm_gid p v = Mem.put_32 p 20 v
  let addr_nm_gid = Mem.field_at 20
end

module Nl_mmap_req = struct
  type t = [ `nl_mmap_req ]
  let sizeof = 16
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] nm_block_size p = Mem.get_u32 p 0
  let[@inline] set_nm_block_size p v = Mem.put_32 p 0 v
  let addr_nm_block_size = Mem.field_at 0
  let[@inline] nm_block_nr p = Mem.get_u32 p 4
  let[@inline] set_nm_block_nr p v = Mem.put_32 p 4 v
  let addr_nm_block_nr = Mem.field_at 4
  let[@inline] nm_frame_size p = Mem.get_u32 p 8
  let[@inline] set_nm_frame_size p v = Mem.put_32 p 8 v
  let addr_nm_frame_size = Mem.field_at 8
  let[@inline] nm_frame_nr p = Mem.get_u32 p 12
  let[@inline] set_nm_frame_nr p v = Mem.put_32 p 12 v
  let addr_nm_frame_nr = Mem.field_at 12
end

module Nl_pktinfo = struct
  type t = [ `nl_pktinfo ]
  let sizeof = 4
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] group p = Mem.get_u32 p 0
  let[@inline] set_group p v = Mem.put_32 p 0 v
  let addr_group = Mem.field_at 0
end

module Nlattr = struct
  type t = [ `nlattr ]
  let sizeof = 4
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] nla_len p = Mem.get_u16 p 0
  let[@inline] set_nla_len p v = Mem.put_16 p 0 v
  let addr_nla_len = Mem.field_at 0
  let[@inline] nla_type p = Mem.get_u16 p 2
  let[@inline] set_nla_type p v = Mem.put_16 p 2 v
  let addr_nla_type = Mem.field_at 2
end

module Nlmsgerr = struct
  type t = [ `nlmsgerr ]
  let sizeof = 20
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] error p = Mem.get_i32 p 0
  let[@inline] set_error p v = Mem.put_32 p 0 v
  let addr_error = Mem.field_at 0
  let msg = Mem.field_at 4
  let set_msg p v = Mem.copy ~size:16 p 4 v
  let addr_msg = Mem.field_at 4
end

module Nlmsghdr = struct
  type t = [ `nlmsghdr ]
  let sizeof = 16
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] nlmsg_len p = Mem.get_u32 p 0
  let[@inline] set_nlmsg_len p v = Mem.put_32 p 0 v
  let addr_nlmsg_len = Mem.field_at 0
  let[@inline] nlmsg_type p = Mem.get_u16 p 4
  let[@inline] set_nlmsg_type p v = Mem.put_16 p 4 v
  let addr_nlmsg_type = Mem.field_at 4
  let[@inline] nlmsg_flags p = Mem.get_u16 p 6
  let[@inline] set_nlmsg_flags p v = Mem.put_16 p 6 v
  let addr_nlmsg_flags = Mem.field_at 6
  let[@inline] nlmsg_seq p = Mem.get_u32 p 8
  let[@inline] set_nlmsg_seq p v = Mem.put_32 p 8 v
  let addr_nlmsg_seq = Mem.field_at 8
  let[@inline] nlmsg_pid p = Mem.get_u32 p 12
  let[@inline] set_nlmsg_pid p v = Mem.put_32 p 12 v
  let addr_nlmsg_pid = Mem.field_at 12
end

module Ntptimeval = struct
  type t = [ `ntptimeval ]
  let sizeof = 72
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let time = Mem.field_at 0
  let set_time p v = Mem.copy ~size:16 p 0 v
  let addr_time = Mem.field_at 0
  let[@inline] maxerror p = Mem.get_int64 p 16
  let[@inline] set_maxerror p v = Mem.set_int64 p 16 v
  let addr_maxerror = Mem.field_at 16
  let[@inline] esterror p = Mem.get_int64 p 24
  let[@inline] set_esterror p v = Mem.set_int64 p 24 v
  let addr_esterror = Mem.field_at 24
  let[@inline] tai p = Mem.get_int64 p 32
  let[@inline] set_tai p v = Mem.set_int64 p 32 v
  let addr_tai = Mem.field_at 32
  let[@inline] __glibc_reserved1 p = Mem.get_int64 p 40
  let[@inline] set___glibc_reserved1 p v = Mem.set_int64 p 40 v
  let addr___glibc_reserved1 = Mem.field_at 40
  let[@inline] __glibc_reserved2 p = Mem.get_int64 p 48
  let[@inline] set___glibc_reserved2 p v = Mem.set_int64 p 48 v
  let addr___glibc_reserved2 = Mem.field_at 48
  let[@inline] __glibc_reserved3 p = Mem.get_int64 p 56
  let[@inline] set___glibc_reserved3 p v = Mem.set_int64 p 56 v
  let addr___glibc_reserved3 = Mem.field_at 56
  let[@inline] __glibc_reserved4 p = Mem.get_int64 p 64
  let[@inline] set___glibc_reserved4 p v = Mem.set_int64 p 64 v
  let addr___glibc_reserved4 = Mem.field_at 64
end
