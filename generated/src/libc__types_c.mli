[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Cap_user_data_t : sig
  type t = [ `__user_cap_data_struct ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> cap_user_data_t
  val set : t Ptr.t -> cap_user_data_t -> unit
end

module Cap_user_header_t : sig
  type t = [ `__user_cap_header_struct ] Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> cap_user_header_t
  val set : t Ptr.t -> cap_user_header_t -> unit
end

module Clone_args : sig
  type t = [ `clone_args ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> c_ulonglong
  val set_flags : t Ptr.t -> c_ulonglong -> unit
  val addr_flags : t Ptr.t -> C_ulonglong.t Ptr.t
  val pidfd : t Ptr.t -> c_ulonglong
  val set_pidfd : t Ptr.t -> c_ulonglong -> unit
  val addr_pidfd : t Ptr.t -> C_ulonglong.t Ptr.t
  val child_tid : t Ptr.t -> c_ulonglong
  val set_child_tid : t Ptr.t -> c_ulonglong -> unit
  val addr_child_tid : t Ptr.t -> C_ulonglong.t Ptr.t
  val parent_tid : t Ptr.t -> c_ulonglong
  val set_parent_tid : t Ptr.t -> c_ulonglong -> unit
  val addr_parent_tid : t Ptr.t -> C_ulonglong.t Ptr.t
  val exit_signal : t Ptr.t -> c_ulonglong
  val set_exit_signal : t Ptr.t -> c_ulonglong -> unit
  val addr_exit_signal : t Ptr.t -> C_ulonglong.t Ptr.t
  val stack : t Ptr.t -> c_ulonglong
  val set_stack : t Ptr.t -> c_ulonglong -> unit
  val addr_stack : t Ptr.t -> C_ulonglong.t Ptr.t
  val stack_size : t Ptr.t -> c_ulonglong
  val set_stack_size : t Ptr.t -> c_ulonglong -> unit
  val addr_stack_size : t Ptr.t -> C_ulonglong.t Ptr.t
  val tls : t Ptr.t -> c_ulonglong
  val set_tls : t Ptr.t -> c_ulonglong -> unit
  val addr_tls : t Ptr.t -> C_ulonglong.t Ptr.t
  val set_tid : t Ptr.t -> c_ulonglong
  val set_set_tid : t Ptr.t -> c_ulonglong -> unit
  val addr_set_tid : t Ptr.t -> C_ulonglong.t Ptr.t
  val set_tid_size : t Ptr.t -> c_ulonglong
  val set_set_tid_size : t Ptr.t -> c_ulonglong -> unit
  val addr_set_tid_size : t Ptr.t -> C_ulonglong.t Ptr.t
  val cgroup : t Ptr.t -> c_ulonglong
  val set_cgroup : t Ptr.t -> c_ulonglong -> unit
  val addr_cgroup : t Ptr.t -> C_ulonglong.t Ptr.t
end

module Cmsghdr : sig
  type t = [ `cmsghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmsg_len : t Ptr.t -> size_t
  val set_cmsg_len : t Ptr.t -> size_t -> unit
  val addr_cmsg_len : t Ptr.t -> Size_t.t Ptr.t
  val cmsg_level : t Ptr.t -> c_int
  val set_cmsg_level : t Ptr.t -> c_int -> unit
  val addr_cmsg_level : t Ptr.t -> C_int.t Ptr.t
  val cmsg_type : t Ptr.t -> c_int
  val set_cmsg_type : t Ptr.t -> c_int -> unit
  val addr_cmsg_type : t Ptr.t -> C_int.t Ptr.t
end

module Cpu_set_t : sig
  type t = [ `cpu_set_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module DIR : sig
  type t = [ `DIR ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Dirent : sig
  type t = [ `dirent ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val d_ino : t Ptr.t -> ino_t
  val set_d_ino : t Ptr.t -> ino_t -> unit
  val addr_d_ino : t Ptr.t -> Ino_t.t Ptr.t
  val d_off : t Ptr.t -> off_t
  val set_d_off : t Ptr.t -> off_t -> unit
  val addr_d_off : t Ptr.t -> Off_t.t Ptr.t
  val d_reclen : t Ptr.t -> c_ushort
  val set_d_reclen : t Ptr.t -> c_ushort -> unit
  val addr_d_reclen : t Ptr.t -> C_ushort.t Ptr.t
  val d_type : t Ptr.t -> c_uchar
  val set_d_type : t Ptr.t -> c_uchar -> unit
  val addr_d_type : t Ptr.t -> C_uchar.t Ptr.t

  (** An array of 256 [c_char]. *)
  val d_name : t Ptr.t -> C_char.t Ptr.t

  val set_d_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_d_name : t Ptr.t -> C_char.t Ptr.t
  val d_name_string : t Ptr.t -> string
  val set_d_name_string : t Ptr.t -> string -> unit
end

module Dirent64 : sig
  type t = [ `dirent64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val d_ino : t Ptr.t -> ino64_t
  val set_d_ino : t Ptr.t -> ino64_t -> unit
  val addr_d_ino : t Ptr.t -> Ino64_t.t Ptr.t
  val d_off : t Ptr.t -> off64_t
  val set_d_off : t Ptr.t -> off64_t -> unit
  val addr_d_off : t Ptr.t -> Off64_t.t Ptr.t
  val d_reclen : t Ptr.t -> c_ushort
  val set_d_reclen : t Ptr.t -> c_ushort -> unit
  val addr_d_reclen : t Ptr.t -> C_ushort.t Ptr.t
  val d_type : t Ptr.t -> c_uchar
  val set_d_type : t Ptr.t -> c_uchar -> unit
  val addr_d_type : t Ptr.t -> C_uchar.t Ptr.t

  (** An array of 256 [c_char]. *)
  val d_name : t Ptr.t -> C_char.t Ptr.t

  val set_d_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_d_name : t Ptr.t -> C_char.t Ptr.t
  val d_name_string : t Ptr.t -> string
  val set_d_name_string : t Ptr.t -> string -> unit
end

module Dl_info : sig
  type t = [ `Dl_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val dli_fname : t Ptr.t -> C_char.t Ptr.t
  val set_dli_fname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_dli_fname : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val dli_fbase : t Ptr.t -> C_void.t Ptr.t
  val set_dli_fbase : t Ptr.t -> 'a Ptr.t -> unit
  val addr_dli_fbase : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val dli_sname : t Ptr.t -> C_char.t Ptr.t
  val set_dli_sname : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_dli_sname : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val dli_saddr : t Ptr.t -> C_void.t Ptr.t
  val set_dli_saddr : t Ptr.t -> 'a Ptr.t -> unit
  val addr_dli_saddr : t Ptr.t -> C_void.t Ptr.t Ptr.t
end

module Dl_phdr_info : sig
  type t = [ `dl_phdr_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val dlpi_addr : t Ptr.t -> elf64_addr
  val set_dlpi_addr : t Ptr.t -> elf64_addr -> unit
  val addr_dlpi_addr : t Ptr.t -> Elf64_Addr.t Ptr.t
  val dlpi_name : t Ptr.t -> C_char.t Ptr.t
  val set_dlpi_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_dlpi_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val dlpi_phdr : t Ptr.t -> Elf64_Phdr.t Ptr.t
  val set_dlpi_phdr : t Ptr.t -> Elf64_Phdr.t Ptr.t -> unit
  val addr_dlpi_phdr : t Ptr.t -> Elf64_Phdr.t Ptr.t Ptr.t
  val dlpi_phnum : t Ptr.t -> elf64_half
  val set_dlpi_phnum : t Ptr.t -> elf64_half -> unit
  val addr_dlpi_phnum : t Ptr.t -> Elf64_Half.t Ptr.t
  val dlpi_adds : t Ptr.t -> c_ulonglong
  val set_dlpi_adds : t Ptr.t -> c_ulonglong -> unit
  val addr_dlpi_adds : t Ptr.t -> C_ulonglong.t Ptr.t
  val dlpi_subs : t Ptr.t -> c_ulonglong
  val set_dlpi_subs : t Ptr.t -> c_ulonglong -> unit
  val addr_dlpi_subs : t Ptr.t -> C_ulonglong.t Ptr.t
  val dlpi_tls_modid : t Ptr.t -> size_t
  val set_dlpi_tls_modid : t Ptr.t -> size_t -> unit
  val addr_dlpi_tls_modid : t Ptr.t -> Size_t.t Ptr.t
  val dlpi_tls_data : t Ptr.t -> C_void.t Ptr.t
  val set_dlpi_tls_data : t Ptr.t -> 'a Ptr.t -> unit
  val addr_dlpi_tls_data : t Ptr.t -> C_void.t Ptr.t Ptr.t
end

module Dmabuf_cmsg : sig
  type t = [ `dmabuf_cmsg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val frag_offset : t Ptr.t -> __u64
  val set_frag_offset : t Ptr.t -> __u64 -> unit
  val addr_frag_offset : t Ptr.t -> U_'_u64.t Ptr.t
  val frag_size : t Ptr.t -> __u32
  val set_frag_size : t Ptr.t -> __u32 -> unit
  val addr_frag_size : t Ptr.t -> U_'_u32.t Ptr.t
  val frag_token : t Ptr.t -> __u32
  val set_frag_token : t Ptr.t -> __u32 -> unit
  val addr_frag_token : t Ptr.t -> U_'_u32.t Ptr.t
  val dmabuf_id : t Ptr.t -> __u32
  val set_dmabuf_id : t Ptr.t -> __u32 -> unit
  val addr_dmabuf_id : t Ptr.t -> U_'_u32.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
end

module Dmabuf_token : sig
  type t = [ `dmabuf_token ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val token_start : t Ptr.t -> __u32
  val set_token_start : t Ptr.t -> __u32 -> unit
  val addr_token_start : t Ptr.t -> U_'_u32.t Ptr.t
  val token_count : t Ptr.t -> __u32
  val set_token_count : t Ptr.t -> __u32 -> unit
  val addr_token_count : t Ptr.t -> U_'_u32.t Ptr.t
end

module Dqblk : sig
  type t = [ `dqblk ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val dqb_bhardlimit : t Ptr.t -> int64
  val set_dqb_bhardlimit : t Ptr.t -> int64 -> unit
  val addr_dqb_bhardlimit : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_bsoftlimit : t Ptr.t -> int64
  val set_dqb_bsoftlimit : t Ptr.t -> int64 -> unit
  val addr_dqb_bsoftlimit : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_curspace : t Ptr.t -> int64
  val set_dqb_curspace : t Ptr.t -> int64 -> unit
  val addr_dqb_curspace : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_ihardlimit : t Ptr.t -> int64
  val set_dqb_ihardlimit : t Ptr.t -> int64 -> unit
  val addr_dqb_ihardlimit : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_isoftlimit : t Ptr.t -> int64
  val set_dqb_isoftlimit : t Ptr.t -> int64 -> unit
  val addr_dqb_isoftlimit : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_curinodes : t Ptr.t -> int64
  val set_dqb_curinodes : t Ptr.t -> int64 -> unit
  val addr_dqb_curinodes : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_btime : t Ptr.t -> int64
  val set_dqb_btime : t Ptr.t -> int64 -> unit
  val addr_dqb_btime : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_itime : t Ptr.t -> int64
  val set_dqb_itime : t Ptr.t -> int64 -> unit
  val addr_dqb_itime : t Ptr.t -> Ptr.bits64 Ptr.t
  val dqb_valid : t Ptr.t -> int
  val set_dqb_valid : t Ptr.t -> int -> unit
  val addr_dqb_valid : t Ptr.t -> Ptr.bits32 Ptr.t
end
