[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Addrinfo = struct
  type t = [ `addrinfo ]
  let sizeof = 48
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] ai_flags p = Mem.get_i32 p 0
  let[@inline] set_ai_flags p v = Mem.put_32 p 0 v
  let addr_ai_flags = Mem.field_at 0
  let[@inline] ai_family p = Mem.get_i32 p 4
  let[@inline] set_ai_family p v = Mem.put_32 p 4 v
  let addr_ai_family = Mem.field_at 4
  let[@inline] ai_socktype p = Mem.get_i32 p 8
  let[@inline] set_ai_socktype p v = Mem.put_32 p 8 v
  let addr_ai_socktype = Mem.field_at 8
  let[@inline] ai_protocol p = Mem.get_i32 p 12
  let[@inline] set_ai_protocol p v = Mem.put_32 p 12 v
  let addr_ai_protocol = Mem.field_at 12
  let[@inline] ai_addrlen p = Mem.get_u32 p 16
  let[@inline] set_ai_addrlen p v = Mem.put_32 p 16 v
  let addr_ai_addrlen = Mem.field_at 16
  let ai_addr p = Mem.get_ptr p 24
  let set_ai_addr p v = Mem.set_ptr p 24 v
  let addr_ai_addr = Mem.field_at 24
  let ai_canonname p = Mem.get_ptr p 32
  let set_ai_canonname p v = Mem.set_ptr p 32 v
  let addr_ai_canonname = Mem.field_at 32
  let ai_next p = Mem.get_ptr p 40
  let set_ai_next p v = Mem.set_ptr p 40 v
  let addr_ai_next = Mem.field_at 40
end

module Af_alg_iv = struct
  type t = [ `af_alg_iv ]
  let sizeof = 4
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] ivlen p = Mem.get_u32 p 0
  let[@inline] set_ivlen p v = Mem.put_32 p 0 v
  let addr_ivlen = Mem.field_at 0
  let iv = Mem.field_at 4
  let addr_iv = Mem.field_at 4
end

module Aiocb = struct
  type t = [ `aiocb ]
  let sizeof = 168
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] aio_fildes p = Mem.get_i32 p 0
  let[@inline] set_aio_fildes p v = Mem.put_32 p 0 v
  let addr_aio_fildes = Mem.field_at 0
  let[@inline] aio_lio_opcode p = Mem.get_i32 p 4
  let[@inline] set_aio_lio_opcode p v = Mem.put_32 p 4 v
  let addr_aio_lio_opcode = Mem.field_at 4
  let[@inline] aio_reqprio p = Mem.get_i32 p 8
  let[@inline] set_aio_reqprio p v = Mem.put_32 p 8 v
  let addr_aio_reqprio = Mem.field_at 8
  let aio_buf p = Mem.get_ptr p 16
  let set_aio_buf p v = Mem.set_ptr p 16 v
  let addr_aio_buf = Mem.field_at 16
  let[@inline] aio_nbytes p = Mem.get_size p 24
  let[@inline] set_aio_nbytes p v = Mem.set_size p 24 v
  let addr_aio_nbytes = Mem.field_at 24
  let aio_sigevent = Mem.field_at 32
  let set_aio_sigevent p v = Mem.copy ~size:64 p 32 v
  let addr_aio_sigevent = Mem.field_at 32
  let[@inline] aio_offset p = Mem.get_int64 p 128
  let[@inline] set_aio_offset p v = Mem.set_int64 p 128 v
  let addr_aio_offset = Mem.field_at 128
end

module Arpd_request = struct
  type t = [ `arpd_request ]
  let sizeof = 40
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] req p = Mem.get_u16 p 0
  let[@inline] set_req p v = Mem.put_16 p 0 v
  let addr_req = Mem.field_at 0
  let[@inline] ip p = Mem.get_u32 p 4
  let[@inline] set_ip p v = Mem.put_32 p 4 v
  let addr_ip = Mem.field_at 4
  let[@inline] dev p = Mem.get_int64 p 8
  let[@inline] set_dev p v = Mem.set_int64 p 8 v
  let addr_dev = Mem.field_at 8
  let[@inline] stamp p = Mem.get_int64 p 16
  let[@inline] set_stamp p v = Mem.set_int64 p 16 v
  let addr_stamp = Mem.field_at 16
  let[@inline] updated p = Mem.get_int64 p 24
  let[@inline] set_updated p v = Mem.set_int64 p 24 v
  let addr_updated = Mem.field_at 24
  let ha = Mem.array_field_at ~size:7 32
  let set_ha p v = Mem.copy ~size:7 p 32 v
  let addr_ha = Mem.array_field_at ~size:7 32
  let ha_string p = Mem.get_chars ~size:7 p 32
  let set_ha_string p v = Mem.set_chars ~size:7 p 32 v
end

module Arphdr = struct
  type t = [ `arphdr ]
  let sizeof = 8
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] ar_hrd p = Mem.get_u16 p 0
  let[@inline] set_ar_hrd p v = Mem.put_16 p 0 v
  let addr_ar_hrd = Mem.field_at 0
  let[@inline] ar_pro p = Mem.get_u16 p 2
  let[@inline] set_ar_pro p v = Mem.put_16 p 2 v
  let addr_ar_pro = Mem.field_at 2
  let[@inline] ar_hln p = Mem.get_u8 p 4
  let[@inline] set_ar_hln p v = Mem.put_8 p 4 v
  let addr_ar_hln = Mem.field_at 4
  let[@inline] ar_pln p = Mem.get_u8 p 5
  let[@inline] set_ar_pln p v = Mem.put_8 p 5 v
  let addr_ar_pln = Mem.field_at 5
  let[@inline] ar_op p = Mem.get_u16 p 6
  let[@inline] set_ar_op p v = Mem.put_16 p 6 v
  let addr_ar_op = Mem.field_at 6
end

module Arpreq = struct
  type t = [ `arpreq ]
  let sizeof = 68
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let arp_pa = Mem.field_at 0
  let set_arp_pa p v = Mem.copy ~size:16 p 0 v
  let addr_arp_pa = Mem.field_at 0
  let arp_ha = Mem.field_at 16
  let set_arp_ha p v = Mem.copy ~size:16 p 16 v
  let addr_arp_ha = Mem.field_at 16
  let[@inline] arp_flags p = Mem.get_i32 p 32
  let[@inline] set_arp_flags p v = Mem.put_32 p 32 v
  let addr_arp_flags = Mem.field_at 32
  let arp_netmask = Mem.field_at 36
  let set_arp_netmask p v = Mem.copy ~size:16 p 36 v
  let addr_arp_netmask = Mem.field_at 36
  let arp_dev = Mem.array_field_at ~size:16 52
  let set_arp_dev p v = Mem.copy ~size:16 p 52 v
  let addr_arp_dev = Mem.array_field_at ~size:16 52
  let arp_dev_string p = Mem.get_chars ~size:16 p 52
  let set_arp_dev_string p v = Mem.set_chars ~size:16 p 52 v
end

module Arpreq_old = struct
  type t = [ `arpreq_old ]
  let sizeof = 52
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let arp_pa = Mem.field_at 0
  let set_arp_pa p v = Mem.copy ~size:16 p 0 v
  let addr_arp_pa = Mem.field_at 0
  let arp_ha = Mem.field_at 16
  let set_arp_ha p v = Mem.copy ~size:16 p 16 v
  let addr_arp_ha = Mem.field_at 16
  let[@inline] arp_flags p = Mem.get_i32 p 32
  let[@inline] set_arp_flags p v = Mem.put_32 p 32 v
  let addr_arp_flags = Mem.field_at 32
  let arp_netmask = Mem.field_at 36
  let set_arp_netmask p v = Mem.copy ~size:16 p 36 v
  let addr_arp_netmask = Mem.field_at 36
end
