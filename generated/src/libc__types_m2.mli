[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Msginfo : sig
  type t = [ `msginfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val msgpool : t Ptr.t -> c_int
  val set_msgpool : t Ptr.t -> c_int -> unit
  val addr_msgpool : t Ptr.t -> C_int.t Ptr.t
  val msgmap : t Ptr.t -> c_int
  val set_msgmap : t Ptr.t -> c_int -> unit
  val addr_msgmap : t Ptr.t -> C_int.t Ptr.t
  val msgmax : t Ptr.t -> c_int
  val set_msgmax : t Ptr.t -> c_int -> unit
  val addr_msgmax : t Ptr.t -> C_int.t Ptr.t
  val msgmnb : t Ptr.t -> c_int
  val set_msgmnb : t Ptr.t -> c_int -> unit
  val addr_msgmnb : t Ptr.t -> C_int.t Ptr.t
  val msgmni : t Ptr.t -> c_int
  val set_msgmni : t Ptr.t -> c_int -> unit
  val addr_msgmni : t Ptr.t -> C_int.t Ptr.t
  val msgssz : t Ptr.t -> c_int
  val set_msgssz : t Ptr.t -> c_int -> unit
  val addr_msgssz : t Ptr.t -> C_int.t Ptr.t
  val msgtql : t Ptr.t -> c_int
  val set_msgtql : t Ptr.t -> c_int -> unit
  val addr_msgtql : t Ptr.t -> C_int.t Ptr.t
  val msgseg : t Ptr.t -> c_ushort
  val set_msgseg : t Ptr.t -> c_ushort -> unit
  val addr_msgseg : t Ptr.t -> C_ushort.t Ptr.t
end

module Msqid_ds : sig
  type t = [ `msqid_ds ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val msg_perm : t Ptr.t -> Ipc_perm.t Ptr.t
  val set_msg_perm : t Ptr.t -> Ipc_perm.t Ptr.t -> unit
  val addr_msg_perm : t Ptr.t -> Ipc_perm.t Ptr.t
  val msg_stime : t Ptr.t -> time_t
  val set_msg_stime : t Ptr.t -> time_t -> unit
  val addr_msg_stime : t Ptr.t -> Time_t.t Ptr.t
  val msg_rtime : t Ptr.t -> time_t
  val set_msg_rtime : t Ptr.t -> time_t -> unit
  val addr_msg_rtime : t Ptr.t -> Time_t.t Ptr.t
  val msg_ctime : t Ptr.t -> time_t
  val set_msg_ctime : t Ptr.t -> time_t -> unit
  val addr_msg_ctime : t Ptr.t -> Time_t.t Ptr.t
  val __msg_cbytes : t Ptr.t -> int64
  val set___msg_cbytes : t Ptr.t -> int64 -> unit
  val addr___msg_cbytes : t Ptr.t -> Ptr.bits64 Ptr.t
  val msg_qnum : t Ptr.t -> msgqnum_t
  val set_msg_qnum : t Ptr.t -> msgqnum_t -> unit
  val addr_msg_qnum : t Ptr.t -> Msgqnum_t.t Ptr.t
  val msg_qbytes : t Ptr.t -> msglen_t
  val set_msg_qbytes : t Ptr.t -> msglen_t -> unit
  val addr_msg_qbytes : t Ptr.t -> Msglen_t.t Ptr.t
  val msg_lspid : t Ptr.t -> pid_t
  val set_msg_lspid : t Ptr.t -> pid_t -> unit
  val addr_msg_lspid : t Ptr.t -> Pid_t.t Ptr.t
  val msg_lrpid : t Ptr.t -> pid_t
  val set_msg_lrpid : t Ptr.t -> pid_t -> unit
  val addr_msg_lrpid : t Ptr.t -> Pid_t.t Ptr.t
end

module Netent : sig
  type t = [ `netent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val n_name : t Ptr.t -> C_char.t Ptr.t
  val set_n_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_n_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val n_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_n_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_n_aliases : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
  val n_addrtype : t Ptr.t -> c_int
  val set_n_addrtype : t Ptr.t -> c_int -> unit
  val addr_n_addrtype : t Ptr.t -> C_int.t Ptr.t
  val n_net : t Ptr.t -> int
  val set_n_net : t Ptr.t -> int -> unit
  val addr_n_net : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Nl_mmap_hdr : sig
  type t = [ `nl_mmap_hdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nm_status : t Ptr.t -> c_uint
  val set_nm_status : t Ptr.t -> c_uint -> unit
  val addr_nm_status : t Ptr.t -> C_uint.t Ptr.t
  val nm_len : t Ptr.t -> c_uint
  val set_nm_len : t Ptr.t -> c_uint -> unit
  val addr_nm_len : t Ptr.t -> C_uint.t Ptr.t
  val nm_group : t Ptr.t -> int
  val set_nm_group : t Ptr.t -> int -> unit
  val addr_nm_group : t Ptr.t -> Ptr.bits32 Ptr.t
  val nm_pid : t Ptr.t -> int
  val set_nm_pid : t Ptr.t -> int -> unit
  val addr_nm_pid : t Ptr.t -> Ptr.bits32 Ptr.t
  val nm_uid : t Ptr.t -> int
  val set_nm_uid : t Ptr.t -> int -> unit
  val addr_nm_uid : t Ptr.t -> Ptr.bits32 Ptr.t
  val nm_gid : t Ptr.t -> int
  val set_nm_gid : t Ptr.t -> int -> unit
  val addr_nm_gid : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Nl_mmap_req : sig
  type t = [ `nl_mmap_req ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nm_block_size : t Ptr.t -> c_uint
  val set_nm_block_size : t Ptr.t -> c_uint -> unit
  val addr_nm_block_size : t Ptr.t -> C_uint.t Ptr.t
  val nm_block_nr : t Ptr.t -> c_uint
  val set_nm_block_nr : t Ptr.t -> c_uint -> unit
  val addr_nm_block_nr : t Ptr.t -> C_uint.t Ptr.t
  val nm_frame_size : t Ptr.t -> c_uint
  val set_nm_frame_size : t Ptr.t -> c_uint -> unit
  val addr_nm_frame_size : t Ptr.t -> C_uint.t Ptr.t
  val nm_frame_nr : t Ptr.t -> c_uint
  val set_nm_frame_nr : t Ptr.t -> c_uint -> unit
  val addr_nm_frame_nr : t Ptr.t -> C_uint.t Ptr.t
end

module Nl_pktinfo : sig
  type t = [ `nl_pktinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val group : t Ptr.t -> int
  val set_group : t Ptr.t -> int -> unit
  val addr_group : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Nlattr : sig
  type t = [ `nlattr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nla_len : t Ptr.t -> int
  val set_nla_len : t Ptr.t -> int -> unit
  val addr_nla_len : t Ptr.t -> Ptr.bits16 Ptr.t
  val nla_type : t Ptr.t -> int
  val set_nla_type : t Ptr.t -> int -> unit
  val addr_nla_type : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Nlmsgerr : sig
  type t = [ `nlmsgerr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val error : t Ptr.t -> c_int
  val set_error : t Ptr.t -> c_int -> unit
  val addr_error : t Ptr.t -> C_int.t Ptr.t
  val msg : t Ptr.t -> Nlmsghdr.t Ptr.t
  val set_msg : t Ptr.t -> Nlmsghdr.t Ptr.t -> unit
  val addr_msg : t Ptr.t -> Nlmsghdr.t Ptr.t
end

module Nlmsghdr : sig
  type t = [ `nlmsghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val nlmsg_len : t Ptr.t -> int
  val set_nlmsg_len : t Ptr.t -> int -> unit
  val addr_nlmsg_len : t Ptr.t -> Ptr.bits32 Ptr.t
  val nlmsg_type : t Ptr.t -> int
  val set_nlmsg_type : t Ptr.t -> int -> unit
  val addr_nlmsg_type : t Ptr.t -> Ptr.bits16 Ptr.t
  val nlmsg_flags : t Ptr.t -> int
  val set_nlmsg_flags : t Ptr.t -> int -> unit
  val addr_nlmsg_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val nlmsg_seq : t Ptr.t -> int
  val set_nlmsg_seq : t Ptr.t -> int -> unit
  val addr_nlmsg_seq : t Ptr.t -> Ptr.bits32 Ptr.t
  val nlmsg_pid : t Ptr.t -> int
  val set_nlmsg_pid : t Ptr.t -> int -> unit
  val addr_nlmsg_pid : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Ntptimeval : sig
  type t = [ `ntptimeval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val time : t Ptr.t -> Timeval.t Ptr.t
  val set_time : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_time : t Ptr.t -> Timeval.t Ptr.t
  val maxerror : t Ptr.t -> c_long
  val set_maxerror : t Ptr.t -> c_long -> unit
  val addr_maxerror : t Ptr.t -> C_long.t Ptr.t
  val esterror : t Ptr.t -> c_long
  val set_esterror : t Ptr.t -> c_long -> unit
  val addr_esterror : t Ptr.t -> C_long.t Ptr.t
  val tai : t Ptr.t -> c_long
  val set_tai : t Ptr.t -> c_long -> unit
  val addr_tai : t Ptr.t -> C_long.t Ptr.t
  val __glibc_reserved1 : t Ptr.t -> c_long
  val set___glibc_reserved1 : t Ptr.t -> c_long -> unit
  val addr___glibc_reserved1 : t Ptr.t -> C_long.t Ptr.t
  val __glibc_reserved2 : t Ptr.t -> c_long
  val set___glibc_reserved2 : t Ptr.t -> c_long -> unit
  val addr___glibc_reserved2 : t Ptr.t -> C_long.t Ptr.t
  val __glibc_reserved3 : t Ptr.t -> c_long
  val set___glibc_reserved3 : t Ptr.t -> c_long -> unit
  val addr___glibc_reserved3 : t Ptr.t -> C_long.t Ptr.t
  val __glibc_reserved4 : t Ptr.t -> c_long
  val set___glibc_reserved4 : t Ptr.t -> c_long -> unit
  val addr___glibc_reserved4 : t Ptr.t -> C_long.t Ptr.t
end
