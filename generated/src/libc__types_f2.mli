[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Fsverity_digest : sig
  type t = [ `fsverity_digest ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val digest_algorithm : t Ptr.t -> __u16
  val set_digest_algorithm : t Ptr.t -> __u16 -> unit
  val addr_digest_algorithm : t Ptr.t -> U_'_u16.t Ptr.t
  val digest_size : t Ptr.t -> __u16
  val set_digest_size : t Ptr.t -> __u16 -> unit
  val addr_digest_size : t Ptr.t -> U_'_u16.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val digest : t Ptr.t -> U_'_u8.t Ptr.t

  val addr_digest : t Ptr.t -> U_'_u8.t Ptr.t
end

module Fsverity_enable_arg : sig
  type t = [ `fsverity_enable_arg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val version : t Ptr.t -> __u32
  val set_version : t Ptr.t -> __u32 -> unit
  val addr_version : t Ptr.t -> U_'_u32.t Ptr.t
  val hash_algorithm : t Ptr.t -> __u32
  val set_hash_algorithm : t Ptr.t -> __u32 -> unit
  val addr_hash_algorithm : t Ptr.t -> U_'_u32.t Ptr.t
  val block_size : t Ptr.t -> __u32
  val set_block_size : t Ptr.t -> __u32 -> unit
  val addr_block_size : t Ptr.t -> U_'_u32.t Ptr.t
  val salt_size : t Ptr.t -> __u32
  val set_salt_size : t Ptr.t -> __u32 -> unit
  val addr_salt_size : t Ptr.t -> U_'_u32.t Ptr.t
  val salt_ptr : t Ptr.t -> __u64
  val set_salt_ptr : t Ptr.t -> __u64 -> unit
  val addr_salt_ptr : t Ptr.t -> U_'_u64.t Ptr.t
  val sig_size : t Ptr.t -> __u32
  val set_sig_size : t Ptr.t -> __u32 -> unit
  val addr_sig_size : t Ptr.t -> U_'_u32.t Ptr.t
  val sig_ptr : t Ptr.t -> __u64
  val set_sig_ptr : t Ptr.t -> __u64 -> unit
  val addr_sig_ptr : t Ptr.t -> U_'_u64.t Ptr.t
end

module Fsverity_formatted_digest : sig
  type t = [ `fsverity_formatted_digest ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 8 [c_char]. *)
  val magic : t Ptr.t -> C_char.t Ptr.t

  val set_magic : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_magic : t Ptr.t -> C_char.t Ptr.t
  val magic_string : t Ptr.t -> string
  val set_magic_string : t Ptr.t -> string -> unit
  val digest_algorithm : t Ptr.t -> __u16
  val set_digest_algorithm : t Ptr.t -> __u16 -> unit
  val addr_digest_algorithm : t Ptr.t -> U_'_u16.t Ptr.t
  val digest_size : t Ptr.t -> __u16
  val set_digest_size : t Ptr.t -> __u16 -> unit
  val addr_digest_size : t Ptr.t -> U_'_u16.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val digest : t Ptr.t -> U_'_u8.t Ptr.t

  val addr_digest : t Ptr.t -> U_'_u8.t Ptr.t
end

module Fsverity_read_metadata_arg : sig
  type t = [ `fsverity_read_metadata_arg ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val metadata_type : t Ptr.t -> __u64
  val set_metadata_type : t Ptr.t -> __u64 -> unit
  val addr_metadata_type : t Ptr.t -> U_'_u64.t Ptr.t
  val offset : t Ptr.t -> __u64
  val set_offset : t Ptr.t -> __u64 -> unit
  val addr_offset : t Ptr.t -> U_'_u64.t Ptr.t
  val length : t Ptr.t -> __u64
  val set_length : t Ptr.t -> __u64 -> unit
  val addr_length : t Ptr.t -> U_'_u64.t Ptr.t
  val buf_ptr : t Ptr.t -> __u64
  val set_buf_ptr : t Ptr.t -> __u64 -> unit
  val addr_buf_ptr : t Ptr.t -> U_'_u64.t Ptr.t
end

module Futex_waitv : sig
  type t = [ `futex_waitv ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val val_ : t Ptr.t -> __u64
  val set_val_ : t Ptr.t -> __u64 -> unit
  val set_val : t Ptr.t -> __u64 -> unit
  val addr_val_ : t Ptr.t -> U_'_u64.t Ptr.t
  val addr_val : t Ptr.t -> U_'_u64.t Ptr.t
  val uaddr : t Ptr.t -> __u64
  val set_uaddr : t Ptr.t -> __u64 -> unit
  val addr_uaddr : t Ptr.t -> U_'_u64.t Ptr.t
  val flags : t Ptr.t -> __u32
  val set_flags : t Ptr.t -> __u32 -> unit
  val addr_flags : t Ptr.t -> U_'_u32.t Ptr.t
end

module Genlmsghdr : sig
  type t = [ `genlmsghdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val cmd : t Ptr.t -> int
  val set_cmd : t Ptr.t -> int -> unit
  val addr_cmd : t Ptr.t -> Ptr.bits8 Ptr.t
  val version : t Ptr.t -> int
  val set_version : t Ptr.t -> int -> unit
  val addr_version : t Ptr.t -> Ptr.bits8 Ptr.t
  val reserved : t Ptr.t -> int
  val set_reserved : t Ptr.t -> int -> unit
  val addr_reserved : t Ptr.t -> Ptr.bits16 Ptr.t
end

module Glob64_t : sig
  type t = [ `glob64_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val gl_pathc : t Ptr.t -> size_t
  val set_gl_pathc : t Ptr.t -> size_t -> unit
  val addr_gl_pathc : t Ptr.t -> Size_t.t Ptr.t
  val gl_pathv : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_gl_pathv : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_gl_pathv : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
  val gl_offs : t Ptr.t -> size_t
  val set_gl_offs : t Ptr.t -> size_t -> unit
  val addr_gl_offs : t Ptr.t -> Size_t.t Ptr.t
  val gl_flags : t Ptr.t -> c_int
  val set_gl_flags : t Ptr.t -> c_int -> unit
  val addr_gl_flags : t Ptr.t -> C_int.t Ptr.t
end

module Glob_t : sig
  type t = [ `glob_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val gl_pathc : t Ptr.t -> size_t
  val set_gl_pathc : t Ptr.t -> size_t -> unit
  val addr_gl_pathc : t Ptr.t -> Size_t.t Ptr.t
  val gl_pathv : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_gl_pathv : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_gl_pathv : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
  val gl_offs : t Ptr.t -> size_t
  val set_gl_offs : t Ptr.t -> size_t -> unit
  val addr_gl_offs : t Ptr.t -> Size_t.t Ptr.t
  val gl_flags : t Ptr.t -> c_int
  val set_gl_flags : t Ptr.t -> c_int -> unit
  val addr_gl_flags : t Ptr.t -> C_int.t Ptr.t
end

module Group : sig
  type t = [ `group ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val gr_name : t Ptr.t -> C_char.t Ptr.t
  val set_gr_name : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_gr_name : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val gr_passwd : t Ptr.t -> C_char.t Ptr.t
  val set_gr_passwd : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_gr_passwd : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val gr_gid : t Ptr.t -> gid_t
  val set_gr_gid : t Ptr.t -> gid_t -> unit
  val addr_gr_gid : t Ptr.t -> Gid_t.t Ptr.t
  val gr_mem : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val set_gr_mem : t Ptr.t -> C_char.t Ptr.t Ptr.t -> unit
  val addr_gr_mem : t Ptr.t -> C_char.t Ptr.t Ptr.t Ptr.t
end

module Group_req : sig
  type t = [ `group_req ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val gr_interface : t Ptr.t -> int
  val set_gr_interface : t Ptr.t -> int -> unit
  val addr_gr_interface : t Ptr.t -> Ptr.bits32 Ptr.t
  val gr_group : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val set_gr_group : t Ptr.t -> Sockaddr_storage.t Ptr.t -> unit
  val addr_gr_group : t Ptr.t -> Sockaddr_storage.t Ptr.t
end

module Group_source_req : sig
  type t = [ `group_source_req ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val gsr_interface : t Ptr.t -> int
  val set_gsr_interface : t Ptr.t -> int -> unit
  val addr_gsr_interface : t Ptr.t -> Ptr.bits32 Ptr.t
  val gsr_group : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val set_gsr_group : t Ptr.t -> Sockaddr_storage.t Ptr.t -> unit
  val addr_gsr_group : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val gsr_source : t Ptr.t -> Sockaddr_storage.t Ptr.t
  val set_gsr_source : t Ptr.t -> Sockaddr_storage.t Ptr.t -> unit
  val addr_gsr_source : t Ptr.t -> Sockaddr_storage.t Ptr.t
end
