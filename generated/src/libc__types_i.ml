[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Input_absinfo = struct
  type t = [ `input_absinfo ]
  let sizeof = 24
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] value p = Mem.get_i32 p 0
  let[@inline] set_value p v = Mem.put_32 p 0 v
  let addr_value = Mem.field_at 0
  let[@inline] minimum p = Mem.get_i32 p 4
  let[@inline] set_minimum p v = Mem.put_32 p 4 v
  let addr_minimum = Mem.field_at 4
  let[@inline] maximum p = Mem.get_i32 p 8
  let[@inline] set_maximum p v = Mem.put_32 p 8 v
  let addr_maximum = Mem.field_at 8
  let[@inline] fuzz p = Mem.get_i32 p 12
  let[@inline] set_fuzz p v = Mem.put_32 p 12 v
  let addr_fuzz = Mem.field_at 12
  let[@inline] flat p = Mem.get_i32 p 16
  let[@inline] set_flat p v = Mem.put_32 p 16 v
  let addr_flat = Mem.field_at 16
  let[@inline] resolution p = Mem.get_i32 p 20
  let[@inline] set_resolution p v = Mem.put_32 p 20 v
  let addr_resolution = Mem.field_at 20
end

module Input_event = struct
  type t = [ `input_event ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let time = Mem.field_at 0
  let set_time p v = Mem.copy ~size:16 p 0 v
  let addr_time = Mem.field_at 0
  let[@inline] type_ p = Mem.get_u16 p 16
  let[@inline] set_type_ p v = Mem.put_16 p 16 v
  let addr_type_ = Mem.field_at 16
  let[@inline] code p = Mem.get_u16 p 18
  let[@inline] set_code p v = Mem.put_16 p 18 v
  let addr_code = Mem.field_at 18
  let[@inline] value p = Mem.get_i32 p 20
  let[@inline] set_value p v = Mem.put_32 p 20 v
  let addr_value = Mem.field_at 20
end

module Input_id = struct
  type t = [ `input_id ]
  let sizeof = 8
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] bustype p = Mem.get_u16 p 0
  let[@inline] set_bustype p v = Mem.put_16 p 0 v
  let addr_bustype = Mem.field_at 0
  let[@inline] vendor p = Mem.get_u16 p 2
  let[@inline] set_vendor p v = Mem.put_16 p 2 v
  let addr_vendor = Mem.field_at 2
  let[@inline] product p = Mem.get_u16 p 4
  let[@inline] set_product p v = Mem.put_16 p 4 v
  let addr_product = Mem.field_at 4
  let[@inline] version p = Mem.get_u16 p 6
  let[@inline] set_version p v = Mem.put_16 p 6 v
  let addr_version = Mem.field_at 6
end

module Input_keymap_entry = struct
  type t = [ `input_keymap_entry ]
  let sizeof = 40
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] flags p = Mem.get_u8 p 0
  let[@inline] set_flags p v = Mem.put_8 p 0 v
  let addr_flags = Mem.field_at 0
  let[@inline] len p = Mem.get_u8 p 1
  let[@inline] set_len p v = Mem.put_8 p 1 v
  let addr_len = Mem.field_at 1
  let[@inline] index p = Mem.get_u16 p 2
  let[@inline] set_index p v = Mem.put_16 p 2 v
  let addr_index = Mem.field_at 2
  let[@inline] keycode p = Mem.get_u32 p 4
  let[@inline] set_keycode p v = Mem.put_32 p 4 v
  let addr_keycode = Mem.field_at 4
  let scancode = Mem.array_field_at ~size:32 8
  let set_scancode p v = Mem.copy ~size:32 p 8 v
  let addr_scancode = Mem.array_field_at ~size:32 8
  let scancode_string p = Mem.get_chars ~size:32 p 8
  let set_scancode_string p v = Mem.set_chars ~size:32 p 8 v
end

module Input_mask = struct
  type t = [ `input_mask ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] type_ p = Mem.get_u32 p 0
  let[@inline] set_type_ p v = Mem.put_32 p 0 v
  let addr_type_ = Mem.field_at 0
  let[@inline] codes_size p = Mem.get_u32 p 4
  let[@inline] set_codes_size p v = Mem.put_32 p 4 v
  let addr_codes_size = Mem.field_at 4
  let[@inline] codes_ptr p = Mem.get_int64 p 8
  let[@inline] set_codes_ptr p v = Mem.set_int64 p 8 v
  let addr_codes_ptr = Mem.field_at 8
end

module Iocb = struct
  type t = [ `iocb ]
  let sizeof = 64
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] aio_data p = Mem.get_int64 p 0
  let[@inline] set_aio_data p v = Mem.set_int64 p 0 v
  let addr_aio_data = Mem.field_at 0
  let[@inline] aio_key p = Mem.get_u32 p 8
  let[@inline] set_aio_key p v = Mem.put_32 p 8 v
  let addr_aio_key = Mem.field_at 8
  let[@inline] aio_rw_flags p = Mem.get_i32 p 12
  let[@inline] set_aio_rw_flags p v = Mem.put_32 p 12 v
  let addr_aio_rw_flags = Mem.field_at 12
  let[@inline] aio_lio_opcode p = Mem.get_u16 p 16
  let[@inline] set_aio_lio_opcode p v = Mem.put_16 p 16 v
  let addr_aio_lio_opcode = Mem.field_at 16
  let[@inline] aio_reqprio p = Mem.get_i16 p 18
  let[@inline] set_aio_reqprio p v = Mem.put_16 p 18 v
  let addr_aio_reqprio = Mem.field_at 18
  let[@inline] aio_fildes p = Mem.get_u32 p 20
  let[@inline] set_aio_fildes p v = Mem.put_32 p 20 v
  let addr_aio_fildes = Mem.field_at 20
  let[@inline] aio_buf p = Mem.get_int64 p 24
  let[@inline] set_aio_buf p v = Mem.set_int64 p 24 v
  let addr_aio_buf = Mem.field_at 24
  let[@inline] aio_nbytes p = Mem.get_int64 p 32
  let[@inline] set_aio_nbytes p v = Mem.set_int64 p 32 v
  let addr_aio_nbytes = Mem.field_at 32
  let[@inline] aio_offset p = Mem.get_int64 p 40
  let[@inline] set_aio_offset p v = Mem.set_int64 p 40 v
  let addr_aio_offset = Mem.field_at 40
  let[@inline] aio_flags p = Mem.get_u32 p 56
  let[@inline] set_aio_flags p v = Mem.put_32 p 56 v
  let addr_aio_flags = Mem.field_at 56
  let[@inline] aio_resfd p = Mem.get_u32 p 60
  let[@inline] set_aio_resfd p v = Mem.put_32 p 60 v
  let addr_aio_resfd = Mem.field_at 60
end

module Iovec = struct
  type t = [ `iovec ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let iov_base p = Mem.get_ptr p 0
  let set_iov_base p v = Mem.set_ptr p 0 v
  let addr_iov_base = Mem.field_at 0
  let[@inline] iov_len p = Mem.get_size p 8
  let[@inline] set_iov_len p v = Mem.set_size p 8 v
  let addr_iov_len = Mem.field_at 8
end

module Ip_mreq = struct
  type t = [ `ip_mreq ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let imr_multiaddr = Mem.field_at 0
  let set_imr_multiaddr p v = Mem.copy ~size:4 p 0 v
  let addr_imr_multiaddr = Mem.field_at 0
  let imr_interface = Mem.field_at 4
  let set_imr_interface p v = Mem.copy ~size:4 p 4 v
  let addr_imr_interface = Mem.field_at 4
end

module Ip_mreq_source = struct
  type t = [ `ip_mreq_source ]
  let sizeof = 12
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let imr_multiaddr = Mem.field_at 0
  let set_imr_multiaddr p v = Mem.copy ~size:4 p 0 v
  let addr_imr_multiaddr = Mem.field_at 0
  let imr_interface = Mem.field_at 4
  let set_imr_interface p v = Mem.copy ~size:4 p 4 v
  let addr_imr_interface = Mem.field_at 4
  let imr_sourceaddr = Mem.field_at 8
  let set_imr_sourceaddr p v = Mem.copy ~size:4 p 8 v
  let addr_imr_sourceaddr = Mem.field_at 8
end

module Ip_mreqn = struct
  type t = [ `ip_mreqn ]
  let sizeof = 12
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let imr_multiaddr = Mem.field_at 0
  let set_imr_multiaddr p v = Mem.copy ~size:4 p 0 v
  let addr_imr_multiaddr = Mem.field_at 0
  let imr_address = Mem.field_at 4
  let set_imr_address p v = Mem.copy ~size:4 p 4 v
  let addr_imr_address = Mem.field_at 4
  let[@inline] imr_ifindex p = Mem.get_i32 p 8
  let[@inline] set_imr_ifindex p v = Mem.put_32 p 8 v
  let addr_imr_ifindex = Mem.field_at 8
end

module Ipc_perm = struct
  type t = [ `ipc_perm ]
  let sizeof = 48
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] __key p = Mem.get_i32_wide p 0
  let[@inline] set___key p v = Mem.put_32_exact p 0 v
  let addr___key = Mem.field_at 0
  let[@inline] uid p = Mem.get_u32 p 4
  let[@inline] set_uid p v = Mem.put_32 p 4 v
  let addr_uid = Mem.field_at 4
  let[@inline] gid p = Mem.get_u32 p 8
  let[@inline] set_gid p v = Mem.put_32 p 8 v
  let addr_gid = Mem.field_at 8
  let[@inline] cuid p = Mem.get_u32 p 12
  let[@inline] set_cuid p v = Mem.put_32 p 12 v
  let addr_cuid = Mem.field_at 12
  let[@inline] cgid p = Mem.get_u32 p 16
  let[@inline] set_cgid p v = Mem.put_32 p 16 v
  let addr_cgid = Mem.field_at 16
  let[@inline] mode p = Mem.get_u16 p 20
  let[@inline] set_mode p v = Mem.put_16 p 20 v
  let addr_mode = Mem.field_at 20
  let[@inline] __seq p = Mem.get_u16 p 24
  let[@inline] set___seq p v = Mem.put_16 p 24 v
  let addr___seq = Mem.field_at 24
end

module Ipv6_mreq = struct
  type t = [ `ipv6_mreq ]
  let sizeof = 20
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let ipv6mr_multiaddr = Mem.field_at 0
  let set_ipv6mr_multiaddr p v = Mem.copy ~size:16 p 0 v
  let addr_ipv6mr_multiaddr = Mem.field_at 0
  let[@inline] ipv6mr_interface p = Mem.get_u32 p 16
  let[@inline] set_ipv6mr_interface p v = Mem.put_32 p 16 v
  let addr_ipv6mr_interface = Mem.field_at 16
end

module Itimerspec = struct
  type t = [ `itimerspec ]
  let sizeof = 32
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let it_interval = Mem.field_at 0
  let set_it_interval p v = Mem.copy ~size:16 p 0 v
  let addr_it_interval = Mem.field_at 0
  let it_value = Mem.field_at 16
  let set_it_value p v = Mem.copy ~size:16 p 16 v
  let addr_it_value = Mem.field_at 16
end
