[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Xdp_umem_reg = struct
  type t = [ `xdp_umem_reg ]
  let sizeof = 32
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] addr p = Mem.get_int64 p 0
  let[@inline] set_addr p v = Mem.set_int64 p 0 v
  let addr_addr = Mem.field_at 0
  let[@inline] len p = Mem.get_int64 p 8
  let[@inline] set_len p v = Mem.set_int64 p 8 v
  let addr_len = Mem.field_at 8
  let[@inline] chunk_size p = Mem.get_u32 p 16
  let[@inline] set_chunk_size p v = Mem.put_32 p 16 v
  let addr_chunk_size = Mem.field_at 16
  let[@inline] headroom p = Mem.get_u32 p 20
  let[@inline] set_headroom p v = Mem.put_32 p 20 v
  let addr_headroom = Mem.field_at 20
  let[@inline] flags p = Mem.get_u32 p 24
  let[@inline] set_flags p v = Mem.put_32 p 24 v
  let addr_flags = Mem.field_at 24
  let[@inline] tx_metadata_len p = Mem.get_u32 p 28
  let[@inline] set_tx_metadata_len p v = Mem.put_32 p 28 v
  let addr_tx_metadata_len = Mem.field_at 28
end

module Xdp_umem_reg_v1 = struct
  type t = [ `xdp_umem_reg_v1 ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] addr p = Mem.get_int64 p 0
  let[@inline] set_addr p v = Mem.set_int64 p 0 v
  let addr_addr = Mem.field_at 0
  let[@inline] len p = Mem.get_int64 p 8
  let[@inline] set_len p v = Mem.set_int64 p 8 v
  let addr_len = Mem.field_at 8
  let[@inline] chunk_size p = Mem.get_u32 p 16
  let[@inline] set_chunk_size p v = Mem.put_32 p 16 v
  let addr_chunk_size = Mem.field_at 16
  let[@inline] headroom p = Mem.get_u32 p 20
  let[@inline] set_headroom p v = Mem.put_32 p 20 v
  let addr_headroom = Mem.field_at 20
end

module Xsk_tx_metadata = struct
  type t = [ `xsk_tx_metadata ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] flags p = Mem.get_int64 p 0
  let[@inline] set_flags p v = Mem.set_int64 p 0 v
  let addr_flags = Mem.field_at 0
  let xsk_tx_metadata_union = Mem.field_at 8
  let set_xsk_tx_metadata_union p v = Mem.copy ~size:8 p 8 v
  let addr_xsk_tx_metadata_union = Mem.field_at 8
end

module Xsk_tx_metadata_completion = struct
  type t = [ `xsk_tx_metadata_completion ]
  let sizeof = 8
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] tx_timestamp p = Mem.get_int64 p 0
  let[@inline] set_tx_timestamp p v = Mem.set_int64 p 0 v
  let addr_tx_timestamp = Mem.field_at 0
end

module Xsk_tx_metadata_request = struct
  type t = [ `xsk_tx_metadata_request ]
  let sizeof = 4
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] csum_start p = Mem.get_u16 p 0
  let[@inline] set_csum_start p v = Mem.put_16 p 0 v
  let addr_csum_start = Mem.field_at 0
  let[@inline] csum_offset p = Mem.get_u16 p 2
  let[@inline] set_csum_offset p v = Mem.put_16 p 2 v
  let addr_csum_offset = Mem.field_at 2
end
