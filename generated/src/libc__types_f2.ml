[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Fsverity_digest = struct
  type t = [ `fsverity_digest ]
  let sizeof = 4
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] digest_algorithm p = Mem.get_u16 p 0
  let[@inline] set_digest_algorithm p v = Mem.put_16 p 0 v
  let addr_digest_algorithm = Mem.field_at 0
  let[@inline] digest_size p = Mem.get_u16 p 2
  let[@inline] set_digest_size p v = Mem.put_16 p 2 v
  let addr_digest_size = Mem.field_at 2
  let digest = Mem.field_at 4
  let addr_digest = Mem.field_at 4
end

module Fsverity_enable_arg = struct
  type t = [ `fsverity_enable_arg ]
  let sizeof = 128
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] version p = Mem.get_u32 p 0
  let[@inline] set_version p v = Mem.put_32 p 0 v
  let addr_version = Mem.field_at 0
  let[@inline] hash_algorithm p = Mem.get_u32 p 4
  let[@inline] set_hash_algorithm p v = Mem.put_32 p 4 v
  let addr_hash_algorithm = Mem.field_at 4
  let[@inline] block_size p = Mem.get_u32 p 8
  let[@inline] set_block_size p v = Mem.put_32 p 8 v
  let addr_block_size = Mem.field_at 8
  let[@inline] salt_size p = Mem.get_u32 p 12
  let[@inline] set_salt_size p v = Mem.put_32 p 12 v
  let addr_salt_size = Mem.field_at 12
  let[@inline] salt_ptr p = Mem.get_int64 p 16
  let[@inline] set_salt_ptr p v = Mem.set_int64 p 16 v
  let addr_salt_ptr = Mem.field_at 16
  let[@inline] sig_size p = Mem.get_u32 p 24
  let[@inline] set_sig_size p v = Mem.put_32 p 24 v
  let addr_sig_size = Mem.field_at 24
  let[@inline] sig_ptr p = Mem.get_int64 p 32
  let[@inline] set_sig_ptr p v = Mem.set_int64 p 32 v
  let addr_sig_ptr = Mem.field_at 32
end

module Fsverity_formatted_digest = struct
  type t = [ `fsverity_formatted_digest ]
  let sizeof = 12
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let magic = Mem.array_field_at ~size:8 0
  let set_magic p v = Mem.copy ~size:8 p 0 v
  let addr_magic = Mem.array_field_at ~size:8 0
  let magic_string p = Mem.get_chars ~size:8 p 0
  let set_magic_string p v = Mem.set_chars ~size:8 p 0 v
  let[@inline] digest_algorithm p = Mem.get_u16 p 8
  let[@inline] set_digest_algorithm p v = Mem.put_16 p 8 v
  let addr_digest_algorithm = Mem.field_at 8
  let[@inline] digest_size p = Mem.get_u16 p 10
  let[@inline] set_digest_size p v = Mem.put_16 p 10 v
  let addr_digest_size = Mem.field_at 10
  let digest = Mem.field_at 12
  let addr_digest = Mem.field_at 12
end

module Fsverity_read_metadata_arg = struct
  type t = [ `fsverity_read_metadata_arg ]
  let sizeof = 40
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] metadata_type p = Mem.get_int64 p 0
  let[@inline] set_metadata_type p v = Mem.set_int64 p 0 v
  let addr_metadata_type = Mem.field_at 0
  let[@inline] offset p = Mem.get_int64 p 8
  let[@inline] set_offset p v = Mem.set_int64 p 8 v
  let addr_offset = Mem.field_at 8
  let[@inline] length p = Mem.get_int64 p 16
  let[@inline] set_length p v = Mem.set_int64 p 16 v
  let addr_length = Mem.field_at 16
  let[@inline] buf_ptr p = Mem.get_int64 p 24
  let[@inline] set_buf_ptr p v = Mem.set_int64 p 24 v
  let addr_buf_ptr = Mem.field_at 24
end

module Futex_waitv = struct
  type t = [ `futex_waitv ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] val_ p = Mem.get_int64 p 0
  let[@inline] set_val_ p v = Mem.set_int64 p 0 v
  let[@inline] set_val p v = Mem.set_int64 p 0 v
  let addr_val_ = Mem.field_at 0
  let addr_val = Mem.field_at 0
  let[@inline] uaddr p = Mem.get_int64 p 8
  let[@inline] set_uaddr p v = Mem.set_int64 p 8 v
  let addr_uaddr = Mem.field_at 8
  let[@inline] flags p = Mem.get_u32 p 16
  let[@inline] set_flags p v = Mem.put_32 p 16 v
  let addr_flags = Mem.field_at 16
end

module Genlmsghdr = struct
  type t = [ `genlmsghdr ]
  let sizeof = 4
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] cmd p = Mem.get_u8 p 0
  let[@inline] set_cmd p v = Mem.put_8 p 0 v
  let addr_cmd = Mem.field_at 0
  let[@inline] version p = Mem.get_u8 p 1
  let[@inline] set_version p v = Mem.put_8 p 1 v
  let addr_version = Mem.field_at 1
  let[@inline] reserved p = Mem.get_u16 p 2
  let[@inline] set_reserved p v = Mem.put_16 p 2 v
  let addr_reserved = Mem.field_at 2
end

module Glob64_t = struct
  type t = [ `glob64_t ]
  let sizeof = 72
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] gl_pathc p = Mem.get_size p 0
  let[@inline] set_gl_pathc p v = Mem.set_size p 0 v
  let addr_gl_pathc = Mem.field_at 0
  let gl_pathv p = Mem.get_ptr p 8
  let set_gl_pathv p v = Mem.set_ptr p 8 v
  let addr_gl_pathv = Mem.field_at 8
  let[@inline] gl_offs p = Mem.get_size p 16
  let[@inline] set_gl_offs p v = Mem.set_size p 16 v
  let addr_gl_offs = Mem.field_at 16
  let[@inline] gl_flags p = Mem.get_i32 p 24
  let[@inline] set_gl_flags p v = Mem.put_32 p 24 v
  let addr_gl_flags = Mem.field_at 24
end

module Glob_t = struct
  type t = [ `glob_t ]
  let sizeof = 72
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] gl_pathc p = Mem.get_size p 0
  let[@inline] set_gl_pathc p v = Mem.set_size p 0 v
  let addr_gl_pathc = Mem.field_at 0
  let gl_pathv p = Mem.get_ptr p 8
  let set_gl_pathv p v = Mem.set_ptr p 8 v
  let addr_gl_pathv = Mem.field_at 8
  let[@inline] gl_offs p = Mem.get_size p 16
  let[@inline] set_gl_offs p v = Mem.set_size p 16 v
  let addr_gl_offs = Mem.field_at 16
  let[@inline] gl_flags p = Mem.get_i32 p 24
  let[@inline] set_gl_flags p v = Mem.put_32 p 24 v
  let addr_gl_flags = Mem.field_at 24
end

module Group = struct
  type t = [ `group ]
  let sizeof = 32
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let gr_name p = Mem.get_ptr p 0
  let set_gr_name p v = Mem.set_ptr p 0 v
  let addr_gr_name = Mem.field_at 0
  let gr_passwd p = Mem.get_ptr p 8
  let set_gr_passwd p v = Mem.set_ptr p 8 v
  let addr_gr_passwd = Mem.field_at 8
  let[@inline] gr_gid p = Mem.get_u32 p 16
  let[@inline] set_gr_gid p v = Mem.put_32 p 16 v
  let addr_gr_gid = Mem.field_at 16
  let gr_mem p = Mem.get_ptr p 24
  let set_gr_mem p v = Mem.set_ptr p 24 v
  let addr_gr_mem = Mem.field_at 24
end

module Group_req = struct
  type t = [ `group_req ]
  let sizeof = 136
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] gr_interface p = Mem.get_u32 p 0
  let[@inline] set_gr_interface p v = Mem.put_32 p 0 v
  let addr_gr_interface = Mem.field_at 0
  let gr_group = Mem.field_at 8
  let set_gr_group p v = Mem.copy ~size:128 p 8 v
  let addr_gr_group = Mem.field_at 8
end

module Group_source_req = struct
  type t = [ `group_source_req ]
  let sizeof = 264
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] gsr_interface p = Mem.get_u32 p 0
  let[@inline] set_gsr_interface p v = Mem.put_32 p 0 v
  let addr_gsr_interface = Mem.field_at 0
  let gsr_group = Mem.field_at 8
  let set_gsr_group p v = Mem.copy ~size:128 p 8 v
  let addr_gsr_group = Mem.field_at 8
  let gsr_source = Mem.field_at 136
  let set_gsr_source p v = Mem.copy ~size:128 p 136 v
  let addr_gsr_source = Mem.field_at 136
end
