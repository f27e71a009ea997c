[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Mallinfo : sig
  type t = [ `mallinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val arena : t Ptr.t -> c_int
  val set_arena : t Ptr.t -> c_int -> unit
  val addr_arena : t Ptr.t -> C_int.t Ptr.t
  val ordblks : t Ptr.t -> c_int
  val set_ordblks : t Ptr.t -> c_int -> unit
  val addr_ordblks : t Ptr.t -> C_int.t Ptr.t
  val smblks : t Ptr.t -> c_int
  val set_smblks : t Ptr.t -> c_int -> unit
  val addr_smblks : t Ptr.t -> C_int.t Ptr.t
  val hblks : t Ptr.t -> c_int
  val set_hblks : t Ptr.t -> c_int -> unit
  val addr_hblks : t Ptr.t -> C_int.t Ptr.t
  val hblkhd : t Ptr.t -> c_int
  val set_hblkhd : t Ptr.t -> c_int -> unit
  val addr_hblkhd : t Ptr.t -> C_int.t Ptr.t
  val usmblks : t Ptr.t -> c_int
  val set_usmblks : t Ptr.t -> c_int -> unit
  val addr_usmblks : t Ptr.t -> C_int.t Ptr.t
  val fsmblks : t Ptr.t -> c_int
  val set_fsmblks : t Ptr.t -> c_int -> unit
  val addr_fsmblks : t Ptr.t -> C_int.t Ptr.t
  val uordblks : t Ptr.t -> c_int
  val set_uordblks : t Ptr.t -> c_int -> unit
  val addr_uordblks : t Ptr.t -> C_int.t Ptr.t
  val fordblks : t Ptr.t -> c_int
  val set_fordblks : t Ptr.t -> c_int -> unit
  val addr_fordblks : t Ptr.t -> C_int.t Ptr.t
  val keepcost : t Ptr.t -> c_int
  val set_keepcost : t Ptr.t -> c_int -> unit
  val addr_keepcost : t Ptr.t -> C_int.t Ptr.t
end

module Mallinfo2 : sig
  type t = [ `mallinfo2 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val arena : t Ptr.t -> size_t
  val set_arena : t Ptr.t -> size_t -> unit
  val addr_arena : t Ptr.t -> Size_t.t Ptr.t
  val ordblks : t Ptr.t -> size_t
  val set_ordblks : t Ptr.t -> size_t -> unit
  val addr_ordblks : t Ptr.t -> Size_t.t Ptr.t
  val smblks : t Ptr.t -> size_t
  val set_smblks : t Ptr.t -> size_t -> unit
  val addr_smblks : t Ptr.t -> Size_t.t Ptr.t
  val hblks : t Ptr.t -> size_t
  val set_hblks : t Ptr.t -> size_t -> unit
  val addr_hblks : t Ptr.t -> Size_t.t Ptr.t
  val hblkhd : t Ptr.t -> size_t
  val set_hblkhd : t Ptr.t -> size_t -> unit
  val addr_hblkhd : t Ptr.t -> Size_t.t Ptr.t
  val usmblks : t Ptr.t -> size_t
  val set_usmblks : t Ptr.t -> size_t -> unit
  val addr_usmblks : t Ptr.t -> Size_t.t Ptr.t
  val fsmblks : t Ptr.t -> size_t
  val set_fsmblks : t Ptr.t -> size_t -> unit
  val addr_fsmblks : t Ptr.t -> Size_t.t Ptr.t
  val uordblks : t Ptr.t -> size_t
  val set_uordblks : t Ptr.t -> size_t -> unit
  val addr_uordblks : t Ptr.t -> Size_t.t Ptr.t
  val fordblks : t Ptr.t -> size_t
  val set_fordblks : t Ptr.t -> size_t -> unit
  val addr_fordblks : t Ptr.t -> Size_t.t Ptr.t
  val keepcost : t Ptr.t -> size_t
  val set_keepcost : t Ptr.t -> size_t -> unit
  val addr_keepcost : t Ptr.t -> Size_t.t Ptr.t
end

module Max_align_t : sig
  type t = [ `max_align_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Mbstate_t : sig
  type t = [ `mbstate_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Mcontext_t : sig
  type t = [ `mcontext_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 23 [greg_t]. *)
  val gregs : t Ptr.t -> Greg_t.t Ptr.t

  val set_gregs : t Ptr.t -> Greg_t.t Ptr.t -> unit
  val addr_gregs : t Ptr.t -> Greg_t.t Ptr.t
  val fpregs : t Ptr.t -> U_libc_fpstate.t Ptr.t
  val set_fpregs : t Ptr.t -> U_libc_fpstate.t Ptr.t -> unit
  val addr_fpregs : t Ptr.t -> U_libc_fpstate.t Ptr.t Ptr.t
end

module Mmc_ioc_cmd : sig
  type t = [ `mmc_ioc_cmd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val write_flag : t Ptr.t -> c_int
  val set_write_flag : t Ptr.t -> c_int -> unit
  val addr_write_flag : t Ptr.t -> C_int.t Ptr.t
  val is_acmd : t Ptr.t -> c_int
  val set_is_acmd : t Ptr.t -> c_int -> unit
  val addr_is_acmd : t Ptr.t -> C_int.t Ptr.t
  val opcode : t Ptr.t -> __u32
  val set_opcode : t Ptr.t -> __u32 -> unit
  val addr_opcode : t Ptr.t -> U_'_u32.t Ptr.t
  val arg : t Ptr.t -> __u32
  val set_arg : t Ptr.t -> __u32 -> unit
  val addr_arg : t Ptr.t -> U_'_u32.t Ptr.t

  (** An array of 4 [__u32]. *)
  val response : t Ptr.t -> U_'_u32.t Ptr.t

  val set_response : t Ptr.t -> U_'_u32.t Ptr.t -> unit
  val addr_response : t Ptr.t -> U_'_u32.t Ptr.t
  val flags : t Ptr.t -> c_uint
  val set_flags : t Ptr.t -> c_uint -> unit
  val addr_flags : t Ptr.t -> C_uint.t Ptr.t
  val blksz : t Ptr.t -> c_uint
  val set_blksz : t Ptr.t -> c_uint -> unit
  val addr_blksz : t Ptr.t -> C_uint.t Ptr.t
  val blocks : t Ptr.t -> c_uint
  val set_blocks : t Ptr.t -> c_uint -> unit
  val addr_blocks : t Ptr.t -> C_uint.t Ptr.t
  val postsleep_min_us : t Ptr.t -> c_uint
  val set_postsleep_min_us : t Ptr.t -> c_uint -> unit
  val addr_postsleep_min_us : t Ptr.t -> C_uint.t Ptr.t
  val postsleep_max_us : t Ptr.t -> c_uint
  val set_postsleep_max_us : t Ptr.t -> c_uint -> unit
  val addr_postsleep_max_us : t Ptr.t -> C_uint.t Ptr.t
  val data_timeout_ns : t Ptr.t -> c_uint
  val set_data_timeout_ns : t Ptr.t -> c_uint -> unit
  val addr_data_timeout_ns : t Ptr.t -> C_uint.t Ptr.t
  val cmd_timeout_ms : t Ptr.t -> c_uint
  val set_cmd_timeout_ms : t Ptr.t -> c_uint -> unit
  val addr_cmd_timeout_ms : t Ptr.t -> C_uint.t Ptr.t
  val data_ptr : t Ptr.t -> __u64
  val set_data_ptr : t Ptr.t -> __u64 -> unit
  val addr_data_ptr : t Ptr.t -> U_'_u64.t Ptr.t
end

module Mmc_ioc_multi_cmd : sig
  type t = [ `mmc_ioc_multi_cmd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val num_of_cmds : t Ptr.t -> __u64
  val set_num_of_cmds : t Ptr.t -> __u64 -> unit
  val addr_num_of_cmds : t Ptr.t -> U_'_u64.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val cmds : t Ptr.t -> Mmc_ioc_cmd.t Ptr.t

  val addr_cmds : t Ptr.t -> Mmc_ioc_cmd.t Ptr.t
end

module Mmsghdr : sig
  type t = [ `mmsghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val msg_hdr : t Ptr.t -> Msghdr.t Ptr.t
  val set_msg_hdr : t Ptr.t -> Msghdr.t Ptr.t -> unit
  val addr_msg_hdr : t Ptr.t -> Msghdr.t Ptr.t
  val msg_len : t Ptr.t -> c_uint
  val set_msg_len : t Ptr.t -> c_uint -> unit
  val addr_msg_len : t Ptr.t -> C_uint.t Ptr.t
end

module Mnt_ns_info : sig
  type t = [ `mnt_ns_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val size : t Ptr.t -> __u32
  val set_size : t Ptr.t -> __u32 -> unit
  val addr_size : t Ptr.t -> U_'_u32.t Ptr.t
  val nr_mounts : t Ptr.t -> __u32
  val set_nr_mounts : t Ptr.t -> __u32 -> unit
  val addr_nr_mounts : t Ptr.t -> U_'_u32.t Ptr.t
  val mnt_ns_id : t Ptr.t -> __u64
  val set_mnt_ns_id : t Ptr.t -> __u64 -> unit
  val addr_mnt_ns_id : t Ptr.t -> U_'_u64.t Ptr.t
end

module Mntent : sig
  type t = [ `mntent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mnt_fsname : t Ptr.t -> C_char.t Ptr.t
  val set_mnt_fsname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mnt_fsname : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mnt_dir : t Ptr.t -> C_char.t Ptr.t
  val set_mnt_dir : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mnt_dir : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mnt_type : t Ptr.t -> C_char.t Ptr.t
  val set_mnt_type : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mnt_type : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mnt_opts : t Ptr.t -> C_char.t Ptr.t
  val set_mnt_opts : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mnt_opts : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mnt_freq : t Ptr.t -> c_int
  val set_mnt_freq : t Ptr.t -> c_int -> unit
  val addr_mnt_freq : t Ptr.t -> C_int.t Ptr.t
  val mnt_passno : t Ptr.t -> c_int
  val set_mnt_passno : t Ptr.t -> c_int -> unit
  val addr_mnt_passno : t Ptr.t -> C_int.t Ptr.t
end

module Mount_attr : sig
  type t = [ `mount_attr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val attr_set : t Ptr.t -> __u64
  val set_attr_set : t Ptr.t -> __u64 -> unit
  val addr_attr_set : t Ptr.t -> U_'_u64.t Ptr.t
  val attr_clr : t Ptr.t -> __u64
  val set_attr_clr : t Ptr.t -> __u64 -> unit
  val addr_attr_clr : t Ptr.t -> U_'_u64.t Ptr.t
  val propagation : t Ptr.t -> __u64
  val set_propagation : t Ptr.t -> __u64 -> unit
  val addr_propagation : t Ptr.t -> U_'_u64.t Ptr.t
  val userns_fd : t Ptr.t -> __u64
  val set_userns_fd : t Ptr.t -> __u64 -> unit
  val addr_userns_fd : t Ptr.t -> U_'_u64.t Ptr.t
end

module Mq_attr : sig
  type t = [ `mq_attr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mq_flags : t Ptr.t -> c_long
  val set_mq_flags : t Ptr.t -> c_long -> unit
  val addr_mq_flags : t Ptr.t -> C_long.t Ptr.t
  val mq_maxmsg : t Ptr.t -> c_long
  val set_mq_maxmsg : t Ptr.t -> c_long -> unit
  val addr_mq_maxmsg : t Ptr.t -> C_long.t Ptr.t
  val mq_msgsize : t Ptr.t -> c_long
  val set_mq_msgsize : t Ptr.t -> c_long -> unit
  val addr_mq_msgsize : t Ptr.t -> C_long.t Ptr.t
  val mq_curmsgs : t Ptr.t -> c_long
  val set_mq_curmsgs : t Ptr.t -> c_long -> unit
  val addr_mq_curmsgs : t Ptr.t -> C_long.t Ptr.t
end

module Msghdr : sig
  type t = [ `msghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val msg_name : t Ptr.t -> C_void.t Ptr.t
  val set_msg_name : t Ptr.t -> 'a Ptr.t -> unit
  val addr_msg_name : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val msg_namelen : t Ptr.t -> socklen_t
  val set_msg_namelen : t Ptr.t -> socklen_t -> unit
  val addr_msg_namelen : t Ptr.t -> Socklen_t.t Ptr.t
  val msg_iov : t Ptr.t -> Iovec.t Ptr.t
  val set_msg_iov : t Ptr.t -> Iovec.t Ptr.t -> unit
  val addr_msg_iov : t Ptr.t -> Iovec.t Ptr.t Ptr.t
  val msg_iovlen : t Ptr.t -> size_t
  val set_msg_iovlen : t Ptr.t -> size_t -> unit
  val addr_msg_iovlen : t Ptr.t -> Size_t.t Ptr.t
  val msg_control : t Ptr.t -> C_void.t Ptr.t
  val set_msg_control : t Ptr.t -> 'a Ptr.t -> unit
  val addr_msg_control : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val msg_controllen : t Ptr.t -> size_t
  val set_msg_controllen : t Ptr.t -> size_t -> unit
  val addr_msg_controllen : t Ptr.t -> Size_t.t Ptr.t
  val msg_flags : t Ptr.t -> c_int
  val set_msg_flags : t Ptr.t -> c_int -> unit
  val addr_msg_flags : t Ptr.t -> C_int.t Ptr.t
end
