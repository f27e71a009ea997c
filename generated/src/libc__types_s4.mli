[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Sockaddr_pkt : sig
  type t = [ `sockaddr_pkt ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val spkt_family : t Ptr.t -> c_ushort
  val set_spkt_family : t Ptr.t -> c_ushort -> unit
  val addr_spkt_family : t Ptr.t -> C_ushort.t Ptr.t

  (** An array of 14 [c_uchar]. *)
  val spkt_device : t Ptr.t -> C_uchar.t Ptr.t

  val set_spkt_device : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_spkt_device : t Ptr.t -> C_uchar.t Ptr.t
  val spkt_device_string : t Ptr.t -> string
  val set_spkt_device_string : t Ptr.t -> string -> unit
  val spkt_protocol : t Ptr.t -> c_ushort
  val set_spkt_protocol : t Ptr.t -> c_ushort -> unit
  val addr_spkt_protocol : t Ptr.t -> C_ushort.t Ptr.t
end [@@deprecated "sockaddr_ll type should be used instead"]

module Sockaddr_storage : sig
  type t = [ `sockaddr_storage ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ss_family : t Ptr.t -> sa_family_t
  val set_ss_family : t Ptr.t -> sa_family_t -> unit
  val addr_ss_family : t Ptr.t -> Sa_family_t.t Ptr.t
end

module Sockaddr_un : sig
  type t = [ `sockaddr_un ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sun_family : t Ptr.t -> sa_family_t
  val set_sun_family : t Ptr.t -> sa_family_t -> unit
  val addr_sun_family : t Ptr.t -> Sa_family_t.t Ptr.t

  (** An array of 108 [c_char]. *)
  val sun_path : t Ptr.t -> C_char.t Ptr.t

  val set_sun_path : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sun_path : t Ptr.t -> C_char.t Ptr.t
  val sun_path_string : t Ptr.t -> string
  val set_sun_path_string : t Ptr.t -> string -> unit
end

module Sockaddr_vm : sig
  type t = [ `sockaddr_vm ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val svm_family : t Ptr.t -> sa_family_t
  val set_svm_family : t Ptr.t -> sa_family_t -> unit
  val addr_svm_family : t Ptr.t -> Sa_family_t.t Ptr.t
  val svm_reserved1 : t Ptr.t -> c_ushort
  val set_svm_reserved1 : t Ptr.t -> c_ushort -> unit
  val addr_svm_reserved1 : t Ptr.t -> C_ushort.t Ptr.t
  val svm_port : t Ptr.t -> c_uint
  val set_svm_port : t Ptr.t -> c_uint -> unit
  val addr_svm_port : t Ptr.t -> C_uint.t Ptr.t
  val svm_cid : t Ptr.t -> c_uint
  val set_svm_cid : t Ptr.t -> c_uint -> unit
  val addr_svm_cid : t Ptr.t -> C_uint.t Ptr.t

  (** An array of 4 [u8]. *)
  val svm_zero : t Ptr.t -> Ptr.bits8 Ptr.t

  val set_svm_zero : t Ptr.t -> Ptr.bits8 Ptr.t -> unit
  val addr_svm_zero : t Ptr.t -> Ptr.bits8 Ptr.t
  val svm_zero_string : t Ptr.t -> string
  val set_svm_zero_string : t Ptr.t -> string -> unit
end

module Sockaddr_xdp : sig
  type t = [ `sockaddr_xdp ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sxdp_family : t Ptr.t -> __u16
  val set_sxdp_family : t Ptr.t -> __u16 -> unit
  val addr_sxdp_family : t Ptr.t -> U_'_u16.t Ptr.t
  val sxdp_flags : t Ptr.t -> __u16
  val set_sxdp_flags : t Ptr.t -> __u16 -> unit
  val addr_sxdp_flags : t Ptr.t -> U_'_u16.t Ptr.t
  val sxdp_ifindex : t Ptr.t -> __u32
  val set_sxdp_ifindex : t Ptr.t -> __u32 -> unit
  val addr_sxdp_ifindex : t Ptr.t -> U_'_u32.t Ptr.t
  val sxdp_queue_id : t Ptr.t -> __u32
  val set_sxdp_queue_id : t Ptr.t -> __u32 -> unit
  val addr_sxdp_queue_id : t Ptr.t -> U_'_u32.t Ptr.t
  val sxdp_shared_umem_fd : t Ptr.t -> __u32
  val set_sxdp_shared_umem_fd : t Ptr.t -> __u32 -> unit
  val addr_sxdp_shared_umem_fd : t Ptr.t -> U_'_u32.t Ptr.t
end

module Spwd : sig
  type t = [ `spwd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sp_namp : t Ptr.t -> C_char.t Ptr.t
  val set_sp_namp : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sp_namp : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val sp_pwdp : t Ptr.t -> C_char.t Ptr.t
  val set_sp_pwdp : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_sp_pwdp : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val sp_lstchg : t Ptr.t -> c_long
  val set_sp_lstchg : t Ptr.t -> c_long -> unit
  val addr_sp_lstchg : t Ptr.t -> C_long.t Ptr.t
  val sp_min : t Ptr.t -> c_long
  val set_sp_min : t Ptr.t -> c_long -> unit
  val addr_sp_min : t Ptr.t -> C_long.t Ptr.t
  val sp_max : t Ptr.t -> c_long
  val set_sp_max : t Ptr.t -> c_long -> unit
  val addr_sp_max : t Ptr.t -> C_long.t Ptr.t
  val sp_warn : t Ptr.t -> c_long
  val set_sp_warn : t Ptr.t -> c_long -> unit
  val addr_sp_warn : t Ptr.t -> C_long.t Ptr.t
  val sp_inact : t Ptr.t -> c_long
  val set_sp_inact : t Ptr.t -> c_long -> unit
  val addr_sp_inact : t Ptr.t -> C_long.t Ptr.t
  val sp_expire : t Ptr.t -> c_long
  val set_sp_expire : t Ptr.t -> c_long -> unit
  val addr_sp_expire : t Ptr.t -> C_long.t Ptr.t
  val sp_flag : t Ptr.t -> c_ulong
  val set_sp_flag : t Ptr.t -> c_ulong -> unit
  val addr_sp_flag : t Ptr.t -> C_ulong.t Ptr.t
end

module Stack_t : sig
  type t = [ `stack_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ss_sp : t Ptr.t -> C_void.t Ptr.t
  val set_ss_sp : t Ptr.t -> 'a Ptr.t -> unit
  val addr_ss_sp : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val ss_flags : t Ptr.t -> c_int
  val set_ss_flags : t Ptr.t -> c_int -> unit
  val addr_ss_flags : t Ptr.t -> C_int.t Ptr.t
  val ss_size : t Ptr.t -> size_t
  val set_ss_size : t Ptr.t -> size_t -> unit
  val addr_ss_size : t Ptr.t -> Size_t.t Ptr.t
end

module Stat : sig
  type t = [ `stat ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val st_dev : t Ptr.t -> dev_t
  val set_st_dev : t Ptr.t -> dev_t -> unit
  val addr_st_dev : t Ptr.t -> Dev_t.t Ptr.t
  val st_ino : t Ptr.t -> ino_t
  val set_st_ino : t Ptr.t -> ino_t -> unit
  val addr_st_ino : t Ptr.t -> Ino_t.t Ptr.t
  val st_nlink : t Ptr.t -> nlink_t
  val set_st_nlink : t Ptr.t -> nlink_t -> unit
  val addr_st_nlink : t Ptr.t -> Nlink_t.t Ptr.t
  val st_mode : t Ptr.t -> mode_t
  val set_st_mode : t Ptr.t -> mode_t -> unit
  val addr_st_mode : t Ptr.t -> Mode_t.t Ptr.t
  val st_uid : t Ptr.t -> uid_t
  val set_st_uid : t Ptr.t -> uid_t -> unit
  val addr_st_uid : t Ptr.t -> Uid_t.t Ptr.t
  val st_gid : t Ptr.t -> gid_t
  val set_st_gid : t Ptr.t -> gid_t -> unit
  val addr_st_gid : t Ptr.t -> Gid_t.t Ptr.t
  val st_rdev : t Ptr.t -> dev_t
  val set_st_rdev : t Ptr.t -> dev_t -> unit
  val addr_st_rdev : t Ptr.t -> Dev_t.t Ptr.t
  val st_size : t Ptr.t -> off_t
  val set_st_size : t Ptr.t -> off_t -> unit
  val addr_st_size : t Ptr.t -> Off_t.t Ptr.t
  val st_blksize : t Ptr.t -> blksize_t
  val set_st_blksize : t Ptr.t -> blksize_t -> unit
  val addr_st_blksize : t Ptr.t -> Blksize_t.t Ptr.t
  val st_blocks : t Ptr.t -> blkcnt_t
  val set_st_blocks : t Ptr.t -> blkcnt_t -> unit
  val addr_st_blocks : t Ptr.t -> Blkcnt_t.t Ptr.t
  val st_atime : t Ptr.t -> time_t
  val set_st_atime : t Ptr.t -> time_t -> unit
  val addr_st_atime : t Ptr.t -> Time_t.t Ptr.t
  val st_atime_nsec : t Ptr.t -> int64
  val set_st_atime_nsec : t Ptr.t -> int64 -> unit
  val addr_st_atime_nsec : t Ptr.t -> Ptr.bits64 Ptr.t
  val st_mtime : t Ptr.t -> time_t
  val set_st_mtime : t Ptr.t -> time_t -> unit
  val addr_st_mtime : t Ptr.t -> Time_t.t Ptr.t
  val st_mtime_nsec : t Ptr.t -> int64
  val set_st_mtime_nsec : t Ptr.t -> int64 -> unit
  val addr_st_mtime_nsec : t Ptr.t -> Ptr.bits64 Ptr.t
  val st_ctime : t Ptr.t -> time_t
  val set_st_ctime : t Ptr.t -> time_t -> unit
  val addr_st_ctime : t Ptr.t -> Time_t.t Ptr.t
  val st_ctime_nsec : t Ptr.t -> int64
  val set_st_ctime_nsec : t Ptr.t -> int64 -> unit
  val addr_st_ctime_nsec : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Stat64 : sig
  type t = [ `stat64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val st_dev : t Ptr.t -> dev_t
  val set_st_dev : t Ptr.t -> dev_t -> unit
  val addr_st_dev : t Ptr.t -> Dev_t.t Ptr.t
  val st_ino : t Ptr.t -> ino64_t
  val set_st_ino : t Ptr.t -> ino64_t -> unit
  val addr_st_ino : t Ptr.t -> Ino64_t.t Ptr.t
  val st_nlink : t Ptr.t -> nlink_t
  val set_st_nlink : t Ptr.t -> nlink_t -> unit
  val addr_st_nlink : t Ptr.t -> Nlink_t.t Ptr.t
  val st_mode : t Ptr.t -> mode_t
  val set_st_mode : t Ptr.t -> mode_t -> unit
  val addr_st_mode : t Ptr.t -> Mode_t.t Ptr.t
  val st_uid : t Ptr.t -> uid_t
  val set_st_uid : t Ptr.t -> uid_t -> unit
  val addr_st_uid : t Ptr.t -> Uid_t.t Ptr.t
  val st_gid : t Ptr.t -> gid_t
  val set_st_gid : t Ptr.t -> gid_t -> unit
  val addr_st_gid : t Ptr.t -> Gid_t.t Ptr.t
  val st_rdev : t Ptr.t -> dev_t
  val set_st_rdev : t Ptr.t -> dev_t -> unit
  val addr_st_rdev : t Ptr.t -> Dev_t.t Ptr.t
  val st_size : t Ptr.t -> off_t
  val set_st_size : t Ptr.t -> off_t -> unit
  val addr_st_size : t Ptr.t -> Off_t.t Ptr.t
  val st_blksize : t Ptr.t -> blksize_t
  val set_st_blksize : t Ptr.t -> blksize_t -> unit
  val addr_st_blksize : t Ptr.t -> Blksize_t.t Ptr.t
  val st_blocks : t Ptr.t -> blkcnt64_t
  val set_st_blocks : t Ptr.t -> blkcnt64_t -> unit
  val addr_st_blocks : t Ptr.t -> Blkcnt64_t.t Ptr.t
  val st_atime : t Ptr.t -> time_t
  val set_st_atime : t Ptr.t -> time_t -> unit
  val addr_st_atime : t Ptr.t -> Time_t.t Ptr.t
  val st_atime_nsec : t Ptr.t -> int64
  val set_st_atime_nsec : t Ptr.t -> int64 -> unit
  val addr_st_atime_nsec : t Ptr.t -> Ptr.bits64 Ptr.t
  val st_mtime : t Ptr.t -> time_t
  val set_st_mtime : t Ptr.t -> time_t -> unit
  val addr_st_mtime : t Ptr.t -> Time_t.t Ptr.t
  val st_mtime_nsec : t Ptr.t -> int64
  val set_st_mtime_nsec : t Ptr.t -> int64 -> unit
  val addr_st_mtime_nsec : t Ptr.t -> Ptr.bits64 Ptr.t
  val st_ctime : t Ptr.t -> time_t
  val set_st_ctime : t Ptr.t -> time_t -> unit
  val addr_st_ctime : t Ptr.t -> Time_t.t Ptr.t
  val st_ctime_nsec : t Ptr.t -> int64
  val set_st_ctime_nsec : t Ptr.t -> int64 -> unit
  val addr_st_ctime_nsec : t Ptr.t -> Ptr.bits64 Ptr.t
end
