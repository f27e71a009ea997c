[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Input_absinfo : sig
  type t = [ `input_absinfo ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val value : t Ptr.t -> __s32
  val set_value : t Ptr.t -> __s32 -> unit
  val addr_value : t Ptr.t -> U_'_s32.t Ptr.t
  val minimum : t Ptr.t -> __s32
  val set_minimum : t Ptr.t -> __s32 -> unit
  val addr_minimum : t Ptr.t -> U_'_s32.t Ptr.t
  val maximum : t Ptr.t -> __s32
  val set_maximum : t Ptr.t -> __s32 -> unit
  val addr_maximum : t Ptr.t -> U_'_s32.t Ptr.t
  val fuzz : t Ptr.t -> __s32
  val set_fuzz : t Ptr.t -> __s32 -> unit
  val addr_fuzz : t Ptr.t -> U_'_s32.t Ptr.t
  val flat : t Ptr.t -> __s32
  val set_flat : t Ptr.t -> __s32 -> unit
  val addr_flat : t Ptr.t -> U_'_s32.t Ptr.t
  val resolution : t Ptr.t -> __s32
  val set_resolution : t Ptr.t -> __s32 -> unit
  val addr_resolution : t Ptr.t -> U_'_s32.t Ptr.t
end

module Input_event : sig
  type t = [ `input_event ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val time : t Ptr.t -> Timeval.t Ptr.t
  val set_time : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_time : t Ptr.t -> Timeval.t Ptr.t
  val type_ : t Ptr.t -> __u16
  val set_type_ : t Ptr.t -> __u16 -> unit
  val addr_type_ : t Ptr.t -> U_'_u16.t Ptr.t
  val code : t Ptr.t -> __u16
  val set_code : t Ptr.t -> __u16 -> unit
  val addr_code : t Ptr.t -> U_'_u16.t Ptr.t
  val value : t Ptr.t -> __s32
  val set_value : t Ptr.t -> __s32 -> unit
  val addr_value : t Ptr.t -> U_'_s32.t Ptr.t
end

module Input_id : sig
  type t = [ `input_id ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val bustype : t Ptr.t -> __u16
  val set_bustype : t Ptr.t -> __u16 -> unit
  val addr_bustype : t Ptr.t -> U_'_u16.t Ptr.t
  val vendor : t Ptr.t -> __u16
  val set_vendor : t Ptr.t -> __u16 -> unit
  val addr_vendor : t Ptr.t -> U_'_u16.t Ptr.t
  val product : t Ptr.t -> __u16
  val set_product : t Ptr.t -> __u16 -> unit
  val addr_product : t Ptr.t -> U_'_u16.t Ptr.t
  val version : t Ptr.t -> __u16
  val set_version : t Ptr.t -> __u16 -> unit
  val addr_version : t Ptr.t -> U_'_u16.t Ptr.t
end

module Input_keymap_entry : sig
  type t = [ `input_keymap_entry ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val flags : t Ptr.t -> __u8
  val set_flags : t Ptr.t -> __u8 -> unit
  val addr_flags : t Ptr.t -> U_'_u8.t Ptr.t
  val len : t Ptr.t -> __u8
  val set_len : t Ptr.t -> __u8 -> unit
  val addr_len : t Ptr.t -> U_'_u8.t Ptr.t
  val index : t Ptr.t -> __u16
  val set_index : t Ptr.t -> __u16 -> unit
  val addr_index : t Ptr.t -> U_'_u16.t Ptr.t
  val keycode : t Ptr.t -> __u32
  val set_keycode : t Ptr.t -> __u32 -> unit
  val addr_keycode : t Ptr.t -> U_'_u32.t Ptr.t

  (** An array of 32 [__u8]. *)
  val scancode : t Ptr.t -> U_'_u8.t Ptr.t

  val set_scancode : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_scancode : t Ptr.t -> U_'_u8.t Ptr.t
  val scancode_string : t Ptr.t -> string
  val set_scancode_string : t Ptr.t -> string -> unit
end

module Input_mask : sig
  type t = [ `input_mask ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val type_ : t Ptr.t -> __u32
  val set_type_ : t Ptr.t -> __u32 -> unit
  val addr_type_ : t Ptr.t -> U_'_u32.t Ptr.t
  val codes_size : t Ptr.t -> __u32
  val set_codes_size : t Ptr.t -> __u32 -> unit
  val addr_codes_size : t Ptr.t -> U_'_u32.t Ptr.t
  val codes_ptr : t Ptr.t -> __u64
  val set_codes_ptr : t Ptr.t -> __u64 -> unit
  val addr_codes_ptr : t Ptr.t -> U_'_u64.t Ptr.t
end

module Iocb : sig
  type t = [ `iocb ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val aio_data : t Ptr.t -> __u64
  val set_aio_data : t Ptr.t -> __u64 -> unit
  val addr_aio_data : t Ptr.t -> U_'_u64.t Ptr.t
  val aio_key : t Ptr.t -> __u32
  val set_aio_key : t Ptr.t -> __u32 -> unit
  val addr_aio_key : t Ptr.t -> U_'_u32.t Ptr.t
  val aio_rw_flags : t Ptr.t -> __kernel_rwf_t
  val set_aio_rw_flags : t Ptr.t -> __kernel_rwf_t -> unit
  val addr_aio_rw_flags : t Ptr.t -> U_'_kernel_rwf_t.t Ptr.t
  val aio_lio_opcode : t Ptr.t -> __u16
  val set_aio_lio_opcode : t Ptr.t -> __u16 -> unit
  val addr_aio_lio_opcode : t Ptr.t -> U_'_u16.t Ptr.t
  val aio_reqprio : t Ptr.t -> __s16
  val set_aio_reqprio : t Ptr.t -> __s16 -> unit
  val addr_aio_reqprio : t Ptr.t -> U_'_s16.t Ptr.t
  val aio_fildes : t Ptr.t -> __u32
  val set_aio_fildes : t Ptr.t -> __u32 -> unit
  val addr_aio_fildes : t Ptr.t -> U_'_u32.t Ptr.t
  val aio_buf : t Ptr.t -> __u64
  val set_aio_buf : t Ptr.t -> __u64 -> unit
  val addr_aio_buf : t Ptr.t -> U_'_u64.t Ptr.t
  val aio_nbytes : t Ptr.t -> __u64
  val set_aio_nbytes : t Ptr.t -> __u64 -> unit
  val addr_aio_nbytes : t Ptr.t -> U_'_u64.t Ptr.t
  val aio_offset : t Ptr.t -> __s64
  val set_aio_offset : t Ptr.t -> __s64 -> unit
  val addr_aio_offset : t Ptr.t -> U_'_s64.t Ptr.t
  val aio_flags : t Ptr.t -> __u32
  val set_aio_flags : t Ptr.t -> __u32 -> unit
  val addr_aio_flags : t Ptr.t -> U_'_u32.t Ptr.t
  val aio_resfd : t Ptr.t -> __u32
  val set_aio_resfd : t Ptr.t -> __u32 -> unit
  val addr_aio_resfd : t Ptr.t -> U_'_u32.t Ptr.t
end

module Iovec : sig
  type t = [ `iovec ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val iov_base : t Ptr.t -> C_void.t Ptr.t
  val set_iov_base : t Ptr.t -> 'a Ptr.t -> unit
  val addr_iov_base : t Ptr.t -> C_void.t Ptr.t Ptr.t
  val iov_len : t Ptr.t -> size_t
  val set_iov_len : t Ptr.t -> size_t -> unit
  val addr_iov_len : t Ptr.t -> Size_t.t Ptr.t
end

module Ip_mreq : sig
  type t = [ `ip_mreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t
  val imr_interface : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_interface : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_interface : t Ptr.t -> In_addr.t Ptr.t
end

module Ip_mreq_source : sig
  type t = [ `ip_mreq_source ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t
  val imr_interface : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_interface : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_interface : t Ptr.t -> In_addr.t Ptr.t
  val imr_sourceaddr : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_sourceaddr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_sourceaddr : t Ptr.t -> In_addr.t Ptr.t
end

module Ip_mreqn : sig
  type t = [ `ip_mreqn ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_multiaddr : t Ptr.t -> In_addr.t Ptr.t
  val imr_address : t Ptr.t -> In_addr.t Ptr.t
  val set_imr_address : t Ptr.t -> In_addr.t Ptr.t -> unit
  val addr_imr_address : t Ptr.t -> In_addr.t Ptr.t
  val imr_ifindex : t Ptr.t -> c_int
  val set_imr_ifindex : t Ptr.t -> c_int -> unit
  val addr_imr_ifindex : t Ptr.t -> C_int.t Ptr.t
end

module Ipc_perm : sig
  type t = [ `ipc_perm ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val __key : t Ptr.t -> key_t
  val set___key : t Ptr.t -> key_t -> unit
  val addr___key : t Ptr.t -> Key_t.t Ptr.t
  val uid : t Ptr.t -> uid_t
  val set_uid : t Ptr.t -> uid_t -> unit
  val addr_uid : t Ptr.t -> Uid_t.t Ptr.t
  val gid : t Ptr.t -> gid_t
  val set_gid : t Ptr.t -> gid_t -> unit
  val addr_gid : t Ptr.t -> Gid_t.t Ptr.t
  val cuid : t Ptr.t -> uid_t
  val set_cuid : t Ptr.t -> uid_t -> unit
  val addr_cuid : t Ptr.t -> Uid_t.t Ptr.t
  val cgid : t Ptr.t -> gid_t
  val set_cgid : t Ptr.t -> gid_t -> unit
  val addr_cgid : t Ptr.t -> Gid_t.t Ptr.t
  val mode : t Ptr.t -> c_ushort
  val set_mode : t Ptr.t -> c_ushort -> unit
  val addr_mode : t Ptr.t -> C_ushort.t Ptr.t
  val __seq : t Ptr.t -> c_ushort
  val set___seq : t Ptr.t -> c_ushort -> unit
  val addr___seq : t Ptr.t -> C_ushort.t Ptr.t
end

module Ipv6_mreq : sig
  type t = [ `ipv6_mreq ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ipv6mr_multiaddr : t Ptr.t -> In6_addr.t Ptr.t
  val set_ipv6mr_multiaddr : t Ptr.t -> In6_addr.t Ptr.t -> unit
  val addr_ipv6mr_multiaddr : t Ptr.t -> In6_addr.t Ptr.t
  val ipv6mr_interface : t Ptr.t -> c_uint
  val set_ipv6mr_interface : t Ptr.t -> c_uint -> unit
  val addr_ipv6mr_interface : t Ptr.t -> C_uint.t Ptr.t
end

module Itimerspec : sig
  type t = [ `itimerspec ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val it_interval : t Ptr.t -> Timespec.t Ptr.t
  val set_it_interval : t Ptr.t -> Timespec.t Ptr.t -> unit
  val addr_it_interval : t Ptr.t -> Timespec.t Ptr.t
  val it_value : t Ptr.t -> Timespec.t Ptr.t
  val set_it_value : t Ptr.t -> Timespec.t Ptr.t -> unit
  val addr_it_value : t Ptr.t -> Timespec.t Ptr.t
end
