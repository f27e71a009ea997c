[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Statfs : sig
  type t = [ `statfs ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val f_type : t Ptr.t -> __fsword_t
  val set_f_type : t Ptr.t -> __fsword_t -> unit
  val addr_f_type : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_bsize : t Ptr.t -> __fsword_t
  val set_f_bsize : t Ptr.t -> __fsword_t -> unit
  val addr_f_bsize : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_blocks : t Ptr.t -> fsblkcnt_t
  val set_f_blocks : t Ptr.t -> fsblkcnt_t -> unit
  val addr_f_blocks : t Ptr.t -> Fsblkcnt_t.t Ptr.t
  val f_bfree : t Ptr.t -> fsblkcnt_t
  val set_f_bfree : t Ptr.t -> fsblkcnt_t -> unit
  val addr_f_bfree : t Ptr.t -> Fsblkcnt_t.t Ptr.t
  val f_bavail : t Ptr.t -> fsblkcnt_t
  val set_f_bavail : t Ptr.t -> fsblkcnt_t -> unit
  val addr_f_bavail : t Ptr.t -> Fsblkcnt_t.t Ptr.t
  val f_files : t Ptr.t -> fsfilcnt_t
  val set_f_files : t Ptr.t -> fsfilcnt_t -> unit
  val addr_f_files : t Ptr.t -> Fsfilcnt_t.t Ptr.t
  val f_ffree : t Ptr.t -> fsfilcnt_t
  val set_f_ffree : t Ptr.t -> fsfilcnt_t -> unit
  val addr_f_ffree : t Ptr.t -> Fsfilcnt_t.t Ptr.t
  val f_fsid : t Ptr.t -> Fsid_t.t Ptr.t
  val set_f_fsid : t Ptr.t -> Fsid_t.t Ptr.t -> unit
  val addr_f_fsid : t Ptr.t -> Fsid_t.t Ptr.t
  val f_namelen : t Ptr.t -> __fsword_t
  val set_f_namelen : t Ptr.t -> __fsword_t -> unit
  val addr_f_namelen : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_frsize : t Ptr.t -> __fsword_t
  val set_f_frsize : t Ptr.t -> __fsword_t -> unit
  val addr_f_frsize : t Ptr.t -> U_'_fsword_t.t Ptr.t
end

module Statfs64 : sig
  type t = [ `statfs64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val f_type : t Ptr.t -> __fsword_t
  val set_f_type : t Ptr.t -> __fsword_t -> unit
  val addr_f_type : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_bsize : t Ptr.t -> __fsword_t
  val set_f_bsize : t Ptr.t -> __fsword_t -> unit
  val addr_f_bsize : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_blocks : t Ptr.t -> int64
  val set_f_blocks : t Ptr.t -> int64 -> unit
  val addr_f_blocks : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_bfree : t Ptr.t -> int64
  val set_f_bfree : t Ptr.t -> int64 -> unit
  val addr_f_bfree : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_bavail : t Ptr.t -> int64
  val set_f_bavail : t Ptr.t -> int64 -> unit
  val addr_f_bavail : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_files : t Ptr.t -> int64
  val set_f_files : t Ptr.t -> int64 -> unit
  val addr_f_files : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_ffree : t Ptr.t -> int64
  val set_f_ffree : t Ptr.t -> int64 -> unit
  val addr_f_ffree : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_fsid : t Ptr.t -> Fsid_t.t Ptr.t
  val set_f_fsid : t Ptr.t -> Fsid_t.t Ptr.t -> unit
  val addr_f_fsid : t Ptr.t -> Fsid_t.t Ptr.t
  val f_namelen : t Ptr.t -> __fsword_t
  val set_f_namelen : t Ptr.t -> __fsword_t -> unit
  val addr_f_namelen : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_frsize : t Ptr.t -> __fsword_t
  val set_f_frsize : t Ptr.t -> __fsword_t -> unit
  val addr_f_frsize : t Ptr.t -> U_'_fsword_t.t Ptr.t
  val f_flags : t Ptr.t -> __fsword_t
  val set_f_flags : t Ptr.t -> __fsword_t -> unit
  val addr_f_flags : t Ptr.t -> U_'_fsword_t.t Ptr.t

  (** An array of 4 [__fsword_t]. *)
  val f_spare : t Ptr.t -> U_'_fsword_t.t Ptr.t

  val set_f_spare : t Ptr.t -> U_'_fsword_t.t Ptr.t -> unit
  val addr_f_spare : t Ptr.t -> U_'_fsword_t.t Ptr.t
end

module Statvfs : sig
  type t = [ `statvfs ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val f_bsize : t Ptr.t -> c_ulong
  val set_f_bsize : t Ptr.t -> c_ulong -> unit
  val addr_f_bsize : t Ptr.t -> C_ulong.t Ptr.t
  val f_frsize : t Ptr.t -> c_ulong
  val set_f_frsize : t Ptr.t -> c_ulong -> unit
  val addr_f_frsize : t Ptr.t -> C_ulong.t Ptr.t
  val f_blocks : t Ptr.t -> fsblkcnt_t
  val set_f_blocks : t Ptr.t -> fsblkcnt_t -> unit
  val addr_f_blocks : t Ptr.t -> Fsblkcnt_t.t Ptr.t
  val f_bfree : t Ptr.t -> fsblkcnt_t
  val set_f_bfree : t Ptr.t -> fsblkcnt_t -> unit
  val addr_f_bfree : t Ptr.t -> Fsblkcnt_t.t Ptr.t
  val f_bavail : t Ptr.t -> fsblkcnt_t
  val set_f_bavail : t Ptr.t -> fsblkcnt_t -> unit
  val addr_f_bavail : t Ptr.t -> Fsblkcnt_t.t Ptr.t
  val f_files : t Ptr.t -> fsfilcnt_t
  val set_f_files : t Ptr.t -> fsfilcnt_t -> unit
  val addr_f_files : t Ptr.t -> Fsfilcnt_t.t Ptr.t
  val f_ffree : t Ptr.t -> fsfilcnt_t
  val set_f_ffree : t Ptr.t -> fsfilcnt_t -> unit
  val addr_f_ffree : t Ptr.t -> Fsfilcnt_t.t Ptr.t
  val f_favail : t Ptr.t -> fsfilcnt_t
  val set_f_favail : t Ptr.t -> fsfilcnt_t -> unit
  val addr_f_favail : t Ptr.t -> Fsfilcnt_t.t Ptr.t
  val f_fsid : t Ptr.t -> c_ulong
  val set_f_fsid : t Ptr.t -> c_ulong -> unit
  val addr_f_fsid : t Ptr.t -> C_ulong.t Ptr.t
  val f_flag : t Ptr.t -> c_ulong
  val set_f_flag : t Ptr.t -> c_ulong -> unit
  val addr_f_flag : t Ptr.t -> C_ulong.t Ptr.t
  val f_namemax : t Ptr.t -> c_ulong
  val set_f_namemax : t Ptr.t -> c_ulong -> unit
  val addr_f_namemax : t Ptr.t -> C_ulong.t Ptr.t
  val f_type : t Ptr.t -> c_uint
  val set_f_type : t Ptr.t -> c_uint -> unit
  val addr_f_type : t Ptr.t -> C_uint.t Ptr.t
end

module Statvfs64 : sig
  type t = [ `statvfs64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val f_bsize : t Ptr.t -> c_ulong
  val set_f_bsize : t Ptr.t -> c_ulong -> unit
  val addr_f_bsize : t Ptr.t -> C_ulong.t Ptr.t
  val f_frsize : t Ptr.t -> c_ulong
  val set_f_frsize : t Ptr.t -> c_ulong -> unit
  val addr_f_frsize : t Ptr.t -> C_ulong.t Ptr.t
  val f_blocks : t Ptr.t -> int64
  val set_f_blocks : t Ptr.t -> int64 -> unit
  val addr_f_blocks : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_bfree : t Ptr.t -> int64
  val set_f_bfree : t Ptr.t -> int64 -> unit
  val addr_f_bfree : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_bavail : t Ptr.t -> int64
  val set_f_bavail : t Ptr.t -> int64 -> unit
  val addr_f_bavail : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_files : t Ptr.t -> int64
  val set_f_files : t Ptr.t -> int64 -> unit
  val addr_f_files : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_ffree : t Ptr.t -> int64
  val set_f_ffree : t Ptr.t -> int64 -> unit
  val addr_f_ffree : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_favail : t Ptr.t -> int64
  val set_f_favail : t Ptr.t -> int64 -> unit
  val addr_f_favail : t Ptr.t -> Ptr.bits64 Ptr.t
  val f_fsid : t Ptr.t -> c_ulong
  val set_f_fsid : t Ptr.t -> c_ulong -> unit
  val addr_f_fsid : t Ptr.t -> C_ulong.t Ptr.t
  val f_flag : t Ptr.t -> c_ulong
  val set_f_flag : t Ptr.t -> c_ulong -> unit
  val addr_f_flag : t Ptr.t -> C_ulong.t Ptr.t
  val f_namemax : t Ptr.t -> c_ulong
  val set_f_namemax : t Ptr.t -> c_ulong -> unit
  val addr_f_namemax : t Ptr.t -> C_ulong.t Ptr.t
  val f_type : t Ptr.t -> c_uint
  val set_f_type : t Ptr.t -> c_uint -> unit
  val addr_f_type : t Ptr.t -> C_uint.t Ptr.t
end

module Statx : sig
  type t = [ `statx ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val stx_mask : t Ptr.t -> __u32
  val set_stx_mask : t Ptr.t -> __u32 -> unit
  val addr_stx_mask : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_blksize : t Ptr.t -> __u32
  val set_stx_blksize : t Ptr.t -> __u32 -> unit
  val addr_stx_blksize : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_attributes : t Ptr.t -> __u64
  val set_stx_attributes : t Ptr.t -> __u64 -> unit
  val addr_stx_attributes : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_nlink : t Ptr.t -> __u32
  val set_stx_nlink : t Ptr.t -> __u32 -> unit
  val addr_stx_nlink : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_uid : t Ptr.t -> __u32
  val set_stx_uid : t Ptr.t -> __u32 -> unit
  val addr_stx_uid : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_gid : t Ptr.t -> __u32
  val set_stx_gid : t Ptr.t -> __u32 -> unit
  val addr_stx_gid : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_mode : t Ptr.t -> __u16
  val set_stx_mode : t Ptr.t -> __u16 -> unit
  val addr_stx_mode : t Ptr.t -> U_'_u16.t Ptr.t
  val stx_ino : t Ptr.t -> __u64
  val set_stx_ino : t Ptr.t -> __u64 -> unit
  val addr_stx_ino : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_size : t Ptr.t -> __u64
  val set_stx_size : t Ptr.t -> __u64 -> unit
  val addr_stx_size : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_blocks : t Ptr.t -> __u64
  val set_stx_blocks : t Ptr.t -> __u64 -> unit
  val addr_stx_blocks : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_attributes_mask : t Ptr.t -> __u64
  val set_stx_attributes_mask : t Ptr.t -> __u64 -> unit
  val addr_stx_attributes_mask : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_atime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val set_stx_atime : t Ptr.t -> Statx_timestamp.t Ptr.t -> unit
  val addr_stx_atime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val stx_btime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val set_stx_btime : t Ptr.t -> Statx_timestamp.t Ptr.t -> unit
  val addr_stx_btime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val stx_ctime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val set_stx_ctime : t Ptr.t -> Statx_timestamp.t Ptr.t -> unit
  val addr_stx_ctime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val stx_mtime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val set_stx_mtime : t Ptr.t -> Statx_timestamp.t Ptr.t -> unit
  val addr_stx_mtime : t Ptr.t -> Statx_timestamp.t Ptr.t
  val stx_rdev_major : t Ptr.t -> __u32
  val set_stx_rdev_major : t Ptr.t -> __u32 -> unit
  val addr_stx_rdev_major : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_rdev_minor : t Ptr.t -> __u32
  val set_stx_rdev_minor : t Ptr.t -> __u32 -> unit
  val addr_stx_rdev_minor : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_dev_major : t Ptr.t -> __u32
  val set_stx_dev_major : t Ptr.t -> __u32 -> unit
  val addr_stx_dev_major : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_dev_minor : t Ptr.t -> __u32
  val set_stx_dev_minor : t Ptr.t -> __u32 -> unit
  val addr_stx_dev_minor : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_mnt_id : t Ptr.t -> __u64
  val set_stx_mnt_id : t Ptr.t -> __u64 -> unit
  val addr_stx_mnt_id : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_dio_mem_align : t Ptr.t -> __u32
  val set_stx_dio_mem_align : t Ptr.t -> __u32 -> unit
  val addr_stx_dio_mem_align : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_dio_offset_align : t Ptr.t -> __u32
  val set_stx_dio_offset_align : t Ptr.t -> __u32 -> unit
  val addr_stx_dio_offset_align : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_subvol : t Ptr.t -> __u64
  val set_stx_subvol : t Ptr.t -> __u64 -> unit
  val addr_stx_subvol : t Ptr.t -> U_'_u64.t Ptr.t
  val stx_atomic_write_unit_min : t Ptr.t -> __u32
  val set_stx_atomic_write_unit_min : t Ptr.t -> __u32 -> unit
  val addr_stx_atomic_write_unit_min : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_atomic_write_unit_max : t Ptr.t -> __u32
  val set_stx_atomic_write_unit_max : t Ptr.t -> __u32 -> unit
  val addr_stx_atomic_write_unit_max : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_atomic_write_segments_max : t Ptr.t -> __u32
  val set_stx_atomic_write_segments_max : t Ptr.t -> __u32 -> unit
  val addr_stx_atomic_write_segments_max : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_dio_read_offset_align : t Ptr.t -> __u32
  val set_stx_dio_read_offset_align : t Ptr.t -> __u32 -> unit
  val addr_stx_dio_read_offset_align : t Ptr.t -> U_'_u32.t Ptr.t
  val stx_atomic_write_unit_max_opt : t Ptr.t -> __u32
  val set_stx_atomic_write_unit_max_opt : t Ptr.t -> __u32 -> unit
  val addr_stx_atomic_write_unit_max_opt : t Ptr.t -> U_'_u32.t Ptr.t
end
