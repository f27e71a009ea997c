[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Elf64_Shdr : sig
  type t = [ `Elf64_Shdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sh_name : t Ptr.t -> elf64_word
  val set_sh_name : t Ptr.t -> elf64_word -> unit
  val addr_sh_name : t Ptr.t -> Elf64_Word.t Ptr.t
  val sh_type : t Ptr.t -> elf64_word
  val set_sh_type : t Ptr.t -> elf64_word -> unit
  val addr_sh_type : t Ptr.t -> Elf64_Word.t Ptr.t
  val sh_flags : t Ptr.t -> elf64_xword
  val set_sh_flags : t Ptr.t -> elf64_xword -> unit
  val addr_sh_flags : t Ptr.t -> Elf64_Xword.t Ptr.t
  val sh_addr : t Ptr.t -> elf64_addr
  val set_sh_addr : t Ptr.t -> elf64_addr -> unit
  val addr_sh_addr : t Ptr.t -> Elf64_Addr.t Ptr.t
  val sh_offset : t Ptr.t -> elf64_off
  val set_sh_offset : t Ptr.t -> elf64_off -> unit
  val addr_sh_offset : t Ptr.t -> Elf64_Off.t Ptr.t
  val sh_size : t Ptr.t -> elf64_xword
  val set_sh_size : t Ptr.t -> elf64_xword -> unit
  val addr_sh_size : t Ptr.t -> Elf64_Xword.t Ptr.t
  val sh_link : t Ptr.t -> elf64_word
  val set_sh_link : t Ptr.t -> elf64_word -> unit
  val addr_sh_link : t Ptr.t -> Elf64_Word.t Ptr.t
  val sh_info : t Ptr.t -> elf64_word
  val set_sh_info : t Ptr.t -> elf64_word -> unit
  val addr_sh_info : t Ptr.t -> Elf64_Word.t Ptr.t
  val sh_addralign : t Ptr.t -> elf64_xword
  val set_sh_addralign : t Ptr.t -> elf64_xword -> unit
  val addr_sh_addralign : t Ptr.t -> Elf64_Xword.t Ptr.t
  val sh_entsize : t Ptr.t -> elf64_xword
  val set_sh_entsize : t Ptr.t -> elf64_xword -> unit
  val addr_sh_entsize : t Ptr.t -> Elf64_Xword.t Ptr.t
end

module Elf64_Sym : sig
  type t = [ `Elf64_Sym ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val st_name : t Ptr.t -> elf64_word
  val set_st_name : t Ptr.t -> elf64_word -> unit
  val addr_st_name : t Ptr.t -> Elf64_Word.t Ptr.t
  val st_info : t Ptr.t -> c_uchar
  val set_st_info : t Ptr.t -> c_uchar -> unit
  val addr_st_info : t Ptr.t -> C_uchar.t Ptr.t
  val st_other : t Ptr.t -> c_uchar
  val set_st_other : t Ptr.t -> c_uchar -> unit
  val addr_st_other : t Ptr.t -> C_uchar.t Ptr.t
  val st_shndx : t Ptr.t -> elf64_section
  val set_st_shndx : t Ptr.t -> elf64_section -> unit
  val addr_st_shndx : t Ptr.t -> Elf64_Section.t Ptr.t
  val st_value : t Ptr.t -> elf64_addr
  val set_st_value : t Ptr.t -> elf64_addr -> unit
  val addr_st_value : t Ptr.t -> Elf64_Addr.t Ptr.t
  val st_size : t Ptr.t -> elf64_xword
  val set_st_size : t Ptr.t -> elf64_xword -> unit
  val addr_st_size : t Ptr.t -> Elf64_Xword.t Ptr.t
end

module Epoll_event : sig
  type t = [ `epoll_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val events : t Ptr.t -> int
  val set_events : t Ptr.t -> int -> unit
  val addr_events : t Ptr.t -> Ptr.bits32 Ptr.t
  val u64 : t Ptr.t -> int64
  val set_u64 : t Ptr.t -> int64 -> unit
  val addr_u64 : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Epoll_params : sig
  type t = [ `epoll_params ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val busy_poll_usecs : t Ptr.t -> int
  val set_busy_poll_usecs : t Ptr.t -> int -> unit
  val addr_busy_poll_usecs : t Ptr.t -> Ptr.bits32 Ptr.t
  val busy_poll_budget : t Ptr.t -> int
  val set_busy_poll_budget : t Ptr.t -> int -> unit
  val addr_busy_poll_budget : t Ptr.t -> Ptr.bits16 Ptr.t
  val prefer_busy_poll : t Ptr.t -> int
  val set_prefer_busy_poll : t Ptr.t -> int -> unit
  val addr_prefer_busy_poll : t Ptr.t -> Ptr.bits8 Ptr.t
  val __pad : t Ptr.t -> int
  val set___pad : t Ptr.t -> int -> unit
  val addr___pad : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Ethhdr : sig
  type t = [ `ethhdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 6 [c_uchar]. *)
  val h_dest : t Ptr.t -> C_uchar.t Ptr.t

  val set_h_dest : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_h_dest : t Ptr.t -> C_uchar.t Ptr.t
  val h_dest_string : t Ptr.t -> string
  val set_h_dest_string : t Ptr.t -> string -> unit

  (** An array of 6 [c_uchar]. *)
  val h_source : t Ptr.t -> C_uchar.t Ptr.t

  val set_h_source : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_h_source : t Ptr.t -> C_uchar.t Ptr.t
  val h_source_string : t Ptr.t -> string
  val set_h_source_string : t Ptr.t -> string -> unit
  val h_proto : t Ptr.t -> __be16
  val set_h_proto : t Ptr.t -> __be16 -> unit
  val addr_h_proto : t Ptr.t -> U_'_be16.t Ptr.t
end

module Fanotify_event_info_error : sig
  type t = [ `fanotify_event_info_error ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t
  val set_hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t -> unit
  val addr_hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t
  val error : t Ptr.t -> __s32
  val set_error : t Ptr.t -> __s32 -> unit
  val addr_error : t Ptr.t -> U_'_s32.t Ptr.t
  val error_count : t Ptr.t -> __u32
  val set_error_count : t Ptr.t -> __u32 -> unit
  val addr_error_count : t Ptr.t -> U_'_u32.t Ptr.t
end

module Fanotify_event_info_fid : sig
  type t = [ `fanotify_event_info_fid ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t
  val set_hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t -> unit
  val addr_hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t
  val fsid : t Ptr.t -> U_'_kernel_fsid_t.t Ptr.t
  val set_fsid : t Ptr.t -> U_'_kernel_fsid_t.t Ptr.t -> unit
  val addr_fsid : t Ptr.t -> U_'_kernel_fsid_t.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val handle : t Ptr.t -> C_uchar.t Ptr.t

  val addr_handle : t Ptr.t -> C_uchar.t Ptr.t
end

module Fanotify_event_info_header : sig
  type t = [ `fanotify_event_info_header ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info_type : t Ptr.t -> __u8
  val set_info_type : t Ptr.t -> __u8 -> unit
  val addr_info_type : t Ptr.t -> U_'_u8.t Ptr.t
  val pad : t Ptr.t -> __u8
  val set_pad : t Ptr.t -> __u8 -> unit
  val addr_pad : t Ptr.t -> U_'_u8.t Ptr.t
  val len : t Ptr.t -> __u16
  val set_len : t Ptr.t -> __u16 -> unit
  val addr_len : t Ptr.t -> U_'_u16.t Ptr.t
end

module Fanotify_event_info_pidfd : sig
  type t = [ `fanotify_event_info_pidfd ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t
  val set_hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t -> unit
  val addr_hdr : t Ptr.t -> Fanotify_event_info_header.t Ptr.t
  val pidfd : t Ptr.t -> __s32
  val set_pidfd : t Ptr.t -> __s32 -> unit
  val addr_pidfd : t Ptr.t -> U_'_s32.t Ptr.t
end

module Fanotify_event_metadata : sig
  type t = [ `fanotify_event_metadata ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val event_len : t Ptr.t -> __u32
  val set_event_len : t Ptr.t -> __u32 -> unit
  val addr_event_len : t Ptr.t -> U_'_u32.t Ptr.t
  val vers : t Ptr.t -> __u8
  val set_vers : t Ptr.t -> __u8 -> unit
  val addr_vers : t Ptr.t -> U_'_u8.t Ptr.t
  val reserved : t Ptr.t -> __u8
  val set_reserved : t Ptr.t -> __u8 -> unit
  val addr_reserved : t Ptr.t -> U_'_u8.t Ptr.t
  val metadata_len : t Ptr.t -> __u16
  val set_metadata_len : t Ptr.t -> __u16 -> unit
  val addr_metadata_len : t Ptr.t -> U_'_u16.t Ptr.t
  val mask : t Ptr.t -> __u64
  val set_mask : t Ptr.t -> __u64 -> unit
  val addr_mask : t Ptr.t -> U_'_u64.t Ptr.t
  val fd : t Ptr.t -> c_int
  val set_fd : t Ptr.t -> c_int -> unit
  val addr_fd : t Ptr.t -> C_int.t Ptr.t
  val pid : t Ptr.t -> c_int
  val set_pid : t Ptr.t -> c_int -> unit
  val addr_pid : t Ptr.t -> C_int.t Ptr.t
end

module Fanotify_response : sig
  type t = [ `fanotify_response ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val fd : t Ptr.t -> c_int
  val set_fd : t Ptr.t -> c_int -> unit
  val addr_fd : t Ptr.t -> C_int.t Ptr.t
  val response : t Ptr.t -> __u32
  val set_response : t Ptr.t -> __u32 -> unit
  val addr_response : t Ptr.t -> U_'_u32.t Ptr.t
end

module Fanout_args : sig
  type t = [ `fanout_args ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val id : t Ptr.t -> int
  val set_id : t Ptr.t -> int -> unit
  val addr_id : t Ptr.t -> Ptr.bits16 Ptr.t
  val type_flags : t Ptr.t -> int
  val set_type_flags : t Ptr.t -> int -> unit
  val addr_type_flags : t Ptr.t -> Ptr.bits16 Ptr.t
  val max_num_members : t Ptr.t -> int
  val set_max_num_members : t Ptr.t -> int -> unit
  val addr_max_num_members : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Fd_set : sig
  type t = [ `fd_set ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Ff_condition_effect : sig
  type t = [ `ff_condition_effect ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val right_saturation : t Ptr.t -> __u16
  val set_right_saturation : t Ptr.t -> __u16 -> unit
  val addr_right_saturation : t Ptr.t -> U_'_u16.t Ptr.t
  val left_saturation : t Ptr.t -> __u16
  val set_left_saturation : t Ptr.t -> __u16 -> unit
  val addr_left_saturation : t Ptr.t -> U_'_u16.t Ptr.t
  val right_coeff : t Ptr.t -> __s16
  val set_right_coeff : t Ptr.t -> __s16 -> unit
  val addr_right_coeff : t Ptr.t -> U_'_s16.t Ptr.t
  val left_coeff : t Ptr.t -> __s16
  val set_left_coeff : t Ptr.t -> __s16 -> unit
  val addr_left_coeff : t Ptr.t -> U_'_s16.t Ptr.t
  val deadband : t Ptr.t -> __u16
  val set_deadband : t Ptr.t -> __u16 -> unit
  val addr_deadband : t Ptr.t -> U_'_u16.t Ptr.t
  val center : t Ptr.t -> __s16
  val set_center : t Ptr.t -> __s16 -> unit
  val addr_center : t Ptr.t -> U_'_s16.t Ptr.t
end
