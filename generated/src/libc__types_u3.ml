[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Utimbuf = struct
  type t = [ `utimbuf ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] actime p = Mem.get_int64 p 0
  let[@inline] set_actime p v = Mem.set_int64 p 0 v
  let addr_actime = Mem.field_at 0
  let[@inline] modtime p = Mem.get_int64 p 8
  let[@inline] set_modtime p v = Mem.set_int64 p 8 v
  let addr_modtime = Mem.field_at 8
end

module Utmpx = struct
  type t = [ `utmpx ]
  let sizeof = 384
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] ut_type p = Mem.get_i16 p 0
  let[@inline] set_ut_type p v = Mem.put_16 p 0 v
  let addr_ut_type = Mem.field_at 0
  let[@inline] ut_pid p = Mem.get_i32 p 4
  let[@inline] set_ut_pid p v = Mem.put_32 p 4 v
  let addr_ut_pid = Mem.field_at 4
  let ut_line = Mem.array_field_at ~size:32 8
  let set_ut_line p v = Mem.copy ~size:32 p 8 v
  let addr_ut_line = Mem.array_field_at ~size:32 8
  let ut_line_string p = Mem.get_chars ~size:32 p 8
  let set_ut_line_string p v = Mem.set_chars ~size:32 p 8 v
  let ut_id = Mem.array_field_at ~size:4 40
  let set_ut_id p v = Mem.copy ~size:4 p 40 v
  let addr_ut_id = Mem.array_field_at ~size:4 40
  let ut_id_string p = Mem.get_chars ~size:4 p 40
  let set_ut_id_string p v = Mem.set_chars ~size:4 p 40 v
  let ut_user = Mem.array_field_at ~size:32 44
  let set_ut_user p v = Mem.copy ~size:32 p 44 v
  let addr_ut_user = Mem.array_field_at ~size:32 44
  let ut_user_string p = Mem.get_chars ~size:32 p 44
  let set_ut_user_string p v = Mem.set_chars ~size:32 p 44 v
  let ut_host = Mem.array_field_at ~size:256 76
  let set_ut_host p v = Mem.copy ~size:256 p 76 v
  let addr_ut_host = Mem.array_field_at ~size:256 76
  let ut_host_string p = Mem.get_chars ~size:256 p 76
  let set_ut_host_string p v = Mem.set_chars ~size:256 p 76 v
  let ut_exit = Mem.field_at 332
  let set_ut_exit p v = Mem.copy ~size:4 p 332 v
  let addr_ut_exit = Mem.field_at 332
  let[@inline] ut_session p = Mem.get_i32 p 336
  let[@inline] set_ut_session p v = Mem.put_32 p 336 v
  let addr_ut_session = Mem.field_at 336
  let ut_tv = Mem.field_at 340
  let set_ut_tv p v = Mem.copy ~size:8 p 340 v
  let addr_ut_tv = Mem.field_at 340
  let ut_addr_v6 = Mem.array_field_at ~size:16 348
  let set_ut_addr_v6 p v = Mem.copy ~size:16 p 348 v
  let addr_ut_addr_v6 = Mem.array_field_at ~size:16 348
end

module Utsname = struct
  type t = [ `utsname ]
  let sizeof = 390
  let alignof = 1
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let sysname = Mem.array_field_at ~size:65 0
  let set_sysname p v = Mem.copy ~size:65 p 0 v
  let addr_sysname = Mem.array_field_at ~size:65 0
  let sysname_string p = Mem.get_chars ~size:65 p 0
  let set_sysname_string p v = Mem.set_chars ~size:65 p 0 v
  let nodename = Mem.array_field_at ~size:65 65
  let set_nodename p v = Mem.copy ~size:65 p 65 v
  let addr_nodename = Mem.array_field_at ~size:65 65
  let nodename_string p = Mem.get_chars ~size:65 p 65
  let set_nodename_string p v = Mem.set_chars ~size:65 p 65 v
  let release = Mem.array_field_at ~size:65 130
  let set_release p v = Mem.copy ~size:65 p 130 v
  let addr_release = Mem.array_field_at ~size:65 130
  let release_string p = Mem.get_chars ~size:65 p 130
  let set_release_string p v = Mem.set_chars ~size:65 p 130 v
  let version = Mem.array_field_at ~size:65 195
  let set_version p v = Mem.copy ~size:65 p 195 v
  let addr_version = Mem.array_field_at ~size:65 195
  let version_string p = Mem.get_chars ~size:65 p 195
  let set_version_string p v = Mem.set_chars ~size:65 p 195 v
  let machine = Mem.array_field_at ~size:65 260
  let set_machine p v = Mem.copy ~size:65 p 260 v
  let addr_machine = Mem.array_field_at ~size:65 260
  let machine_string p = Mem.get_chars ~size:65 p 260
  let set_machine_string p v = Mem.set_chars ~size:65 p 260 v
  let domainname = Mem.array_field_at ~size:65 325
  let set_domainname p v = Mem.copy ~size:65 p 325 v
  let addr_domainname = Mem.array_field_at ~size:65 325
  let domainname_string p = Mem.get_chars ~size:65 p 325
  let set_domainname_string p v = Mem.set_chars ~size:65 p 325 v
end

module Winsize = struct
  type t = [ `winsize ]
  let sizeof = 8
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] ws_row p = Mem.get_u16 p 0
  let[@inline] set_ws_row p v = Mem.put_16 p 0 v
  let addr_ws_row = Mem.field_at 0
  let[@inline] ws_col p = Mem.get_u16 p 2
  let[@inline] set_ws_col p v = Mem.put_16 p 2 v
  let addr_ws_col = Mem.field_at 2
  let[@inline] ws_xpixel p = Mem.get_u16 p 4
  let[@inline] set_ws_xpixel p v = Mem.put_16 p 4 v
  let addr_ws_xpixel = Mem.field_at 4
  let[@inline] ws_ypixel p = Mem.get_u16 p 6
  let[@inline] set_ws_ypixel p v = Mem.put_16 p 6 v
  let addr_ws_ypixel = Mem.field_at 6
end

module Xdp_desc = struct
  type t = [ `xdp_desc ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] addr p = Mem.get_int64 p 0
  let[@inline] set_addr p v = Mem.set_int64 p 0 v
  let addr_addr = Mem.field_at 0
  let[@inline] len p = Mem.get_u32 p 8
  let[@inline] set_len p v = Mem.put_32 p 8 v
  let addr_len = Mem.field_at 8
  let[@inline] options p = Mem.get_u32 p 12
  let[@inline] set_options p v = Mem.put_32 p 12 v
  let addr_options = Mem.field_at 12
end

module Xdp_mmap_offsets = struct
  type t = [ `xdp_mmap_offsets ]
  let sizeof = 128
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let rx = Mem.field_at 0
  let set_rx p v = Mem.copy ~size:32 p 0 v
  let addr_rx = Mem.field_at 0
  let tx = Mem.field_at 32
  let set_tx p v = Mem.copy ~size:32 p 32 v
  let addr_tx = Mem.field_at 32
  let fr = Mem.field_at 64
  let set_fr p v = Mem.copy ~size:32 p 64 v
  let addr_fr = Mem.field_at 64
  let cr = Mem.field_at 96
  let set_cr p v = Mem.copy ~size:32 p 96 v
  let addr_cr = Mem.field_at 96
end

module Xdp_mmap_offsets_v1 = struct
  type t = [ `xdp_mmap_offsets_v1 ]
  let sizeof = 96
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let rx = Mem.field_at 0
  let set_rx p v = Mem.copy ~size:24 p 0 v
  let addr_rx = Mem.field_at 0
  let tx = Mem.field_at 24
  let set_tx p v = Mem.copy ~size:24 p 24 v
  let addr_tx = Mem.field_at 24
  let fr = Mem.field_at 48
  let set_fr p v = Mem.copy ~size:24 p 48 v
  let addr_fr = Mem.field_at 48
  let cr = Mem.field_at 72
  let set_cr p v = Mem.copy ~size:24 p 72 v
  let addr_cr = Mem.field_at 72
end

module Xdp_options = struct
  type t = [ `xdp_options ]
  let sizeof = 4
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] flags p = Mem.get_u32 p 0
  let[@inline] set_flags p v = Mem.put_32 p 0 v
  let addr_flags = Mem.field_at 0
end

module Xdp_ring_offset = struct
  type t = [ `xdp_ring_offset ]
  let sizeof = 32
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] producer p = Mem.get_int64 p 0
  let[@inline] set_producer p v = Mem.set_int64 p 0 v
  let addr_producer = Mem.field_at 0
  let[@inline] consumer p = Mem.get_int64 p 8
  let[@inline] set_consumer p v = Mem.set_int64 p 8 v
  let addr_consumer = Mem.field_at 8
  let[@inline] desc p = Mem.get_int64 p 16
  let[@inline] set_desc p v = Mem.set_int64 p 16 v
  let addr_desc = Mem.field_at 16
  let[@inline] flags p = Mem.get_int64 p 24
  let[@inline] set_flags p v = Mem.set_int64 p 24 v
  let addr_flags = Mem.field_at 24
end

module Xdp_ring_offset_v1 = struct
  type t = [ `xdp_ring_offset_v1 ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] producer p = Mem.get_int64 p 0
  let[@inline] set_producer p v = Mem.set_int64 p 0 v
  let addr_producer = Mem.field_at 0
  let[@inline] consumer p = Mem.get_int64 p 8
  let[@inline] set_consumer p v = Mem.set_int64 p 8 v
  let addr_consumer = Mem.field_at 8
  let[@inline] desc p = Mem.get_int64 p 16
  let[@inline] set_desc p v = Mem.set_int64 p 16 v
  let addr_desc = Mem.field_at 16
end

module Xdp_statistics = struct
  type t = [ `xdp_statistics ]
  let sizeof = 48
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] rx_dropped p = Mem.get_int64 p 0
  let[@inline] set_rx_dropped p v = Mem.set_int64 p 0 v
  let addr_rx_dropped = Mem.field_at 0
  let[@inline] rx_invalid_descs p = Mem.get_int64 p 8
  let[@inline] set_rx_invalid_descs p v = Mem.set_int64 p 8 v
  let addr_rx_invalid_descs = Mem.field_at 8
  let[@inline] tx_invalid_descs p = Mem.get_int64 p 16
  let[@inline] set_tx_invalid_descs p v = Mem.set_int64 p 16 v
  let addr_tx_invalid_descs = Mem.field_at 16
  let[@inline] rx_ring_full p = Mem.get_int64 p 24
  let[@inline] set_rx_ring_full p v = Mem.set_int64 p 24 v
  let addr_rx_ring_full = Mem.field_at 24
  let[@inline] rx_fill_ring_empty_descs p = Mem.get_int64 p 32
  let[@inline] set_rx_fill_ring_empty_descs p v = Mem.set_int64 p 32 v
  let addr_rx_fill_ring_empty_descs = Mem.field_at 32
  let[@inline] tx_ring_empty_descs p = Mem.get_int64 p 40
  let[@inline] set_tx_ring_empty_descs p v = Mem.set_int64 p 40 v
  let addr_tx_ring_empty_descs = Mem.field_at 40
end

module Xdp_statistics_v1 = struct
  type t = [ `xdp_statistics_v1 ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] rx_dropped p = Mem.get_int64 p 0
  let[@inline] set_rx_dropped p v = Mem.set_int64 p 0 v
  let addr_rx_dropped = Mem.field_at 0
  let[@inline] rx_invalid_descs p = Mem.get_int64 p 8
  let[@inline] set_rx_invalid_descs p v = Mem.set_int64 p 8 v
  let addr_rx_invalid_descs = Mem.field_at 8
  let[@inline] tx_invalid_descs p = Mem.get_int64 p 16
  let[@inline] set_tx_invalid_descs p v = Mem.set_int64 p 16 v
  let addr_tx_invalid_descs = Mem.field_at 16
end
