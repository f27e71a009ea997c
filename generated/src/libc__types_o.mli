[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Open_how : sig
  type t = [ `open_how ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> __u64
  val set_flags : t Ptr.t -> __u64 -> unit
  val addr_flags : t Ptr.t -> U_'_u64.t Ptr.t
  val mode : t Ptr.t -> __u64
  val set_mode : t Ptr.t -> __u64 -> unit
  val addr_mode : t Ptr.t -> U_'_u64.t Ptr.t
  val resolve : t Ptr.t -> __u64
  val set_resolve : t Ptr.t -> __u64 -> unit
  val addr_resolve : t Ptr.t -> U_'_u64.t Ptr.t
end

module Option_ : sig
  type t = [ `option ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val name : t Ptr.t -> C_char.t Ptr.t
  val set_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val has_arg : t Ptr.t -> c_int
  val set_has_arg : t Ptr.t -> c_int -> unit
  val addr_has_arg : t Ptr.t -> C_int.t Ptr.t
  val flag : t Ptr.t -> C_int.t Ptr.t
  val set_flag : t Ptr.t -> C_int.t Ptr.t -> unit
  val addr_flag : t Ptr.t -> C_int.t Ptr.t Ptr.t
  val val_ : t Ptr.t -> c_int
  val set_val_ : t Ptr.t -> c_int -> unit
  val set_val : t Ptr.t -> c_int -> unit
  val addr_val_ : t Ptr.t -> C_int.t Ptr.t
  val addr_val : t Ptr.t -> C_int.t Ptr.t
end

module Packet_mreq : sig
  type t = [ `packet_mreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mr_ifindex : t Ptr.t -> c_int
  val set_mr_ifindex : t Ptr.t -> c_int -> unit
  val addr_mr_ifindex : t Ptr.t -> C_int.t Ptr.t
  val mr_type : t Ptr.t -> c_ushort
  val set_mr_type : t Ptr.t -> c_ushort -> unit
  val addr_mr_type : t Ptr.t -> C_ushort.t Ptr.t
  val mr_alen : t Ptr.t -> c_ushort
  val set_mr_alen : t Ptr.t -> c_ushort -> unit
  val addr_mr_alen : t Ptr.t -> C_ushort.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val mr_address : t Ptr.t -> C_uchar.t Ptr.t

  val set_mr_address : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_mr_address : t Ptr.t -> C_uchar.t Ptr.t
  val mr_address_string : t Ptr.t -> string
  val set_mr_address_string : t Ptr.t -> string -> unit
end

module Page_region : sig
  type t = [ `page_region ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val start : t Ptr.t -> __u64
  val set_start : t Ptr.t -> __u64 -> unit
  val addr_start : t Ptr.t -> U_'_u64.t Ptr.t
  val end_ : t Ptr.t -> __u64
  val set_end_ : t Ptr.t -> __u64 -> unit
  val set_end : t Ptr.t -> __u64 -> unit
  val addr_end_ : t Ptr.t -> U_'_u64.t Ptr.t
  val addr_end : t Ptr.t -> U_'_u64.t Ptr.t
  val categories : t Ptr.t -> __u64
  val set_categories : t Ptr.t -> __u64 -> unit
  val addr_categories : t Ptr.t -> U_'_u64.t Ptr.t
end

module Passwd : sig
  type t = [ `passwd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val pw_name : t Ptr.t -> C_char.t Ptr.t
  val set_pw_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val pw_passwd : t Ptr.t -> C_char.t Ptr.t
  val set_pw_passwd : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_passwd : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val pw_uid : t Ptr.t -> uid_t
  val set_pw_uid : t Ptr.t -> uid_t -> unit
  val addr_pw_uid : t Ptr.t -> Uid_t.t Ptr.t
  val pw_gid : t Ptr.t -> gid_t
  val set_pw_gid : t Ptr.t -> gid_t -> unit
  val addr_pw_gid : t Ptr.t -> Gid_t.t Ptr.t
  val pw_gecos : t Ptr.t -> C_char.t Ptr.t
  val set_pw_gecos : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_gecos : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val pw_dir : t Ptr.t -> C_char.t Ptr.t
  val set_pw_dir : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_dir : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val pw_shell : t Ptr.t -> C_char.t Ptr.t
  val set_pw_shell : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_pw_shell : t Ptr.t -> C_char.t Ptr.t Ptr.t
end

module Pidfd_info : sig
  type t = [ `pidfd_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val mask : t Ptr.t -> __u64
  val set_mask : t Ptr.t -> __u64 -> unit
  val addr_mask : t Ptr.t -> U_'_u64.t Ptr.t
  val cgroupid : t Ptr.t -> __u64
  val set_cgroupid : t Ptr.t -> __u64 -> unit
  val addr_cgroupid : t Ptr.t -> U_'_u64.t Ptr.t
  val pid : t Ptr.t -> __u32
  val set_pid : t Ptr.t -> __u32 -> unit
  val addr_pid : t Ptr.t -> U_'_u32.t Ptr.t
  val tgid : t Ptr.t -> __u32
  val set_tgid : t Ptr.t -> __u32 -> unit
  val addr_tgid : t Ptr.t -> U_'_u32.t Ptr.t
  val ppid : t Ptr.t -> __u32
  val set_ppid : t Ptr.t -> __u32 -> unit
  val addr_ppid : t Ptr.t -> U_'_u32.t Ptr.t
  val ruid : t Ptr.t -> __u32
  val set_ruid : t Ptr.t -> __u32 -> unit
  val addr_ruid : t Ptr.t -> U_'_u32.t Ptr.t
  val rgid : t Ptr.t -> __u32
  val set_rgid : t Ptr.t -> __u32 -> unit
  val addr_rgid : t Ptr.t -> U_'_u32.t Ptr.t
  val euid : t Ptr.t -> __u32
  val set_euid : t Ptr.t -> __u32 -> unit
  val addr_euid : t Ptr.t -> U_'_u32.t Ptr.t
  val egid : t Ptr.t -> __u32
  val set_egid : t Ptr.t -> __u32 -> unit
  val addr_egid : t Ptr.t -> U_'_u32.t Ptr.t
  val suid : t Ptr.t -> __u32
  val set_suid : t Ptr.t -> __u32 -> unit
  val addr_suid : t Ptr.t -> U_'_u32.t Ptr.t
  val sgid : t Ptr.t -> __u32
  val set_sgid : t Ptr.t -> __u32 -> unit
  val addr_sgid : t Ptr.t -> U_'_u32.t Ptr.t
  val fsuid : t Ptr.t -> __u32
  val set_fsuid : t Ptr.t -> __u32 -> unit
  val addr_fsuid : t Ptr.t -> U_'_u32.t Ptr.t
  val fsgid : t Ptr.t -> __u32
  val set_fsgid : t Ptr.t -> __u32 -> unit
  val addr_fsgid : t Ptr.t -> U_'_u32.t Ptr.t
  val exit_code : t Ptr.t -> __s32
  val set_exit_code : t Ptr.t -> __s32 -> unit
  val addr_exit_code : t Ptr.t -> U_'_s32.t Ptr.t
end

module Pm_scan_arg : sig
  type t = [ `pm_scan_arg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val size : t Ptr.t -> __u64
  val set_size : t Ptr.t -> __u64 -> unit
  val addr_size : t Ptr.t -> U_'_u64.t Ptr.t
  val flags : t Ptr.t -> __u64
  val set_flags : t Ptr.t -> __u64 -> unit
  val addr_flags : t Ptr.t -> U_'_u64.t Ptr.t
  val start : t Ptr.t -> __u64
  val set_start : t Ptr.t -> __u64 -> unit
  val addr_start : t Ptr.t -> U_'_u64.t Ptr.t
  val end_ : t Ptr.t -> __u64
  val set_end_ : t Ptr.t -> __u64 -> unit
  val set_end : t Ptr.t -> __u64 -> unit
  val addr_end_ : t Ptr.t -> U_'_u64.t Ptr.t
  val addr_end : t Ptr.t -> U_'_u64.t Ptr.t
  val walk_end : t Ptr.t -> __u64
  val set_walk_end : t Ptr.t -> __u64 -> unit
  val addr_walk_end : t Ptr.t -> U_'_u64.t Ptr.t
  val vec : t Ptr.t -> __u64
  val set_vec : t Ptr.t -> __u64 -> unit
  val addr_vec : t Ptr.t -> U_'_u64.t Ptr.t
  val vec_len : t Ptr.t -> __u64
  val set_vec_len : t Ptr.t -> __u64 -> unit
  val addr_vec_len : t Ptr.t -> U_'_u64.t Ptr.t
  val max_pages : t Ptr.t -> __u64
  val set_max_pages : t Ptr.t -> __u64 -> unit
  val addr_max_pages : t Ptr.t -> U_'_u64.t Ptr.t
  val category_inverted : t Ptr.t -> __u64
  val set_category_inverted : t Ptr.t -> __u64 -> unit
  val addr_category_inverted : t Ptr.t -> U_'_u64.t Ptr.t
  val category_mask : t Ptr.t -> __u64
  val set_category_mask : t Ptr.t -> __u64 -> unit
  val addr_category_mask : t Ptr.t -> U_'_u64.t Ptr.t
  val category_anyof_mask : t Ptr.t -> __u64
  val set_category_anyof_mask : t Ptr.t -> __u64 -> unit
  val addr_category_anyof_mask : t Ptr.t -> U_'_u64.t Ptr.t
  val return_mask : t Ptr.t -> __u64
  val set_return_mask : t Ptr.t -> __u64 -> unit
  val addr_return_mask : t Ptr.t -> U_'_u64.t Ptr.t
end

module Pollfd : sig
  type t = [ `pollfd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fd : t Ptr.t -> c_int
  val set_fd : t Ptr.t -> c_int -> unit
  val addr_fd : t Ptr.t -> C_int.t Ptr.t
  val events : t Ptr.t -> c_short
  val set_events : t Ptr.t -> c_short -> unit
  val addr_events : t Ptr.t -> C_short.t Ptr.t
  val revents : t Ptr.t -> c_short
  val set_revents : t Ptr.t -> c_short -> unit
  val addr_revents : t Ptr.t -> C_short.t Ptr.t
end

module Posix_spawn_file_actions_t : sig
  type t = [ `posix_spawn_file_actions_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Posix_spawnattr_t : sig
  type t = [ `posix_spawnattr_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Procmap_query : sig
  type t = [ `procmap_query ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val size : t Ptr.t -> __u64
  val set_size : t Ptr.t -> __u64 -> unit
  val addr_size : t Ptr.t -> U_'_u64.t Ptr.t
  val query_flags : t Ptr.t -> __u64
  val set_query_flags : t Ptr.t -> __u64 -> unit
  val addr_query_flags : t Ptr.t -> U_'_u64.t Ptr.t
  val query_addr : t Ptr.t -> __u64
  val set_query_addr : t Ptr.t -> __u64 -> unit
  val addr_query_addr : t Ptr.t -> U_'_u64.t Ptr.t
  val vma_start : t Ptr.t -> __u64
  val set_vma_start : t Ptr.t -> __u64 -> unit
  val addr_vma_start : t Ptr.t -> U_'_u64.t Ptr.t
  val vma_end : t Ptr.t -> __u64
  val set_vma_end : t Ptr.t -> __u64 -> unit
  val addr_vma_end : t Ptr.t -> U_'_u64.t Ptr.t
  val vma_flags : t Ptr.t -> __u64
  val set_vma_flags : t Ptr.t -> __u64 -> unit
  val addr_vma_flags : t Ptr.t -> U_'_u64.t Ptr.t
  val vma_page_size : t Ptr.t -> __u64
  val set_vma_page_size : t Ptr.t -> __u64 -> unit
  val addr_vma_page_size : t Ptr.t -> U_'_u64.t Ptr.t
  val vma_offset : t Ptr.t -> __u64
  val set_vma_offset : t Ptr.t -> __u64 -> unit
  val addr_vma_offset : t Ptr.t -> U_'_u64.t Ptr.t
  val inode : t Ptr.t -> __u64
  val set_inode : t Ptr.t -> __u64 -> unit
  val addr_inode : t Ptr.t -> U_'_u64.t Ptr.t
  val dev_major : t Ptr.t -> __u32
  val set_dev_major : t Ptr.t -> __u32 -> unit
  val addr_dev_major : t Ptr.t -> U_'_u32.t Ptr.t
  val dev_minor : t Ptr.t -> __u32
  val set_dev_minor : t Ptr.t -> __u32 -> unit
  val addr_dev_minor : t Ptr.t -> U_'_u32.t Ptr.t
  val vma_name_size : t Ptr.t -> __u32
  val set_vma_name_size : t Ptr.t -> __u32 -> unit
  val addr_vma_name_size : t Ptr.t -> U_'_u32.t Ptr.t
  val build_id_size : t Ptr.t -> __u32
  val set_build_id_size : t Ptr.t -> __u32 -> unit
  val addr_build_id_size : t Ptr.t -> U_'_u32.t Ptr.t
  val vma_name_addr : t Ptr.t -> __u64
  val set_vma_name_addr : t Ptr.t -> __u64 -> unit
  val addr_vma_name_addr : t Ptr.t -> U_'_u64.t Ptr.t
  val build_id_addr : t Ptr.t -> __u64
  val set_build_id_addr : t Ptr.t -> __u64 -> unit
  val addr_build_id_addr : t Ptr.t -> U_'_u64.t Ptr.t
end
