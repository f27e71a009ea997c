[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Bcm_msg_head = struct
  type t = [ `bcm_msg_head ]
  let sizeof = 56
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] opcode p = Mem.get_u32 p 0
  let[@inline] set_opcode p v = Mem.put_32 p 0 v
  let addr_opcode = Mem.field_at 0
  let[@inline] flags p = Mem.get_u32 p 4
  let[@inline] set_flags p v = Mem.put_32 p 4 v
  let addr_flags = Mem.field_at 4
  let[@inline] count p = Mem.get_u32 p 8
  let[@inline] set_count p v = Mem.put_32 p 8 v
  let addr_count = Mem.field_at 8
  let ival1 = Mem.field_at 16
  let set_ival1 p v = Mem.copy ~size:16 p 16 v
  let addr_ival1 = Mem.field_at 16
  let ival2 = Mem.field_at 32
  let set_ival2 p v = Mem.copy ~size:16 p 32 v
  let addr_ival2 = Mem.field_at 32
  let[@inline] can_id p = Mem.get_u32 p 48
  let[@inline] set_can_id p v = Mem.put_32 p 48 v
  let addr_can_id = Mem.field_at 48
  let[@inline] nframes p = Mem.get_u32 p 52
  let[@inline] set_nframes p v = Mem.put_32 p 52 v
  let addr_nframes = Mem.field_at 52
  let frames = Mem.field_at 56
  let addr_frames = Mem.field_at 56
end

module Bcm_timeval = struct
  type t = [ `bcm_timeval ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] tv_sec p = Mem.get_int64 p 0
  let[@inline] set_tv_sec p v = Mem.set_int64 p 0 v
  let addr_tv_sec = Mem.field_at 0
  let[@inline] tv_usec p = Mem.get_int64 p 8
  let[@inline] set_tv_usec p v = Mem.set_int64 p 8 v
  let addr_tv_usec = Mem.field_at 8
end

module Can_berr_counter = struct
  type t = [ `can_berr_counter ]
  let sizeof = 4
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] txerr p = Mem.get_u16 p 0
  let[@inline] set_txerr p v = Mem.put_16 p 0 v
  let addr_txerr = Mem.field_at 0
  let[@inline] rxerr p = Mem.get_u16 p 2
  let[@inline] set_rxerr p v = Mem.put_16 p 2 v
  let addr_rxerr = Mem.field_at 2
end

module Can_bittiming = struct
  type t = [ `can_bittiming ]
  let sizeof = 32
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] bitrate p = Mem.get_u32 p 0
  let[@inline] set_bitrate p v = Mem.put_32 p 0 v
  let addr_bitrate = Mem.field_at 0
  let[@inline] sample_point p = Mem.get_u32 p 4
  let[@inline] set_sample_point p v = Mem.put_32 p 4 v
  let addr_sample_point = Mem.field_at 4
  let[@inline] tq p = Mem.get_u32 p 8
  let[@inline] set_tq p v = Mem.put_32 p 8 v
  let addr_tq = Mem.field_at 8
  let[@inline] prop_seg p = Mem.get_u32 p 12
  let[@inline] set_prop_seg p v = Mem.put_32 p 12 v
  let addr_prop_seg = Mem.field_at 12
  let[@inline] phase_seg1 p = Mem.get_u32 p 16
  let[@inline] set_phase_seg1 p v = Mem.put_32 p 16 v
  let addr_phase_seg1 = Mem.field_at 16
  let[@inline] phase_seg2 p = Mem.get_u32 p 20
  let[@inline] set_phase_seg2 p v = Mem.put_32 p 20 v
  let addr_phase_seg2 = Mem.field_at 20
  let[@inline] sjw p = Mem.get_u32 p 24
  let[@inline] set_sjw p v = Mem.put_32 p 24 v
  let addr_sjw = Mem.field_at 24
  let[@inline] brp p = Mem.get_u32 p 28
  let[@inline] set_brp p v = Mem.put_32 p 28 v
  let addr_brp = Mem.field_at 28
end

module Can_bittiming_const = struct
  type t = [ `can_bittiming_const ]
  let sizeof = 48
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let name = Mem.array_field_at ~size:16 0
  let set_name p v = Mem.copy ~size:16 p 0 v
  let addr_name = Mem.array_field_at ~size:16 0
  let name_string p = Mem.get_chars ~size:16 p 0
  let set_name_string p v = Mem.set_chars ~size:16 p 0 v
  let[@inline] tseg1_min p = Mem.get_u32 p 16
  let[@inline] set_tseg1_min p v = Mem.put_32 p 16 v
  let addr_tseg1_min = Mem.field_at 16
  let[@inline] tseg1_max p = Mem.get_u32 p 20
  let[@inline] set_tseg1_max p v = Mem.put_32 p 20 v
  let addr_tseg1_max = Mem.field_at 20
  let[@inline] tseg2_min p = Mem.get_u32 p 24
  let[@inline] set_tseg2_min p v = Mem.put_32 p 24 v
  let addr_tseg2_min = Mem.field_at 24
  let[@inline] tseg2_max p = Mem.get_u32 p 28
  let[@inline] set_tseg2_max p v = Mem.put_32 p 28 v
  let addr_tseg2_max = Mem.field_at 28
  let[@inline] sjw_max p = Mem.get_u32 p 32
  let[@inline] set_sjw_max p v = Mem.put_32 p 32 v
  let addr_sjw_max = Mem.field_at 32
  let[@inline] brp_min p = Mem.get_u32 p 36
  let[@inline] set_brp_min p v = Mem.put_32 p 36 v
  let addr_brp_min = Mem.field_at 36
  let[@inline] brp_max p = Mem.get_u32 p 40
  let[@inline] set_brp_max p v = Mem.put_32 p 40 v
  let addr_brp_max = Mem.field_at 40
  let[@inline] brp_inc p = Mem.get_u32 p 44
  let[@inline] set_brp_inc p v = Mem.put_32 p 44 v
  let addr_brp_inc = Mem.field_at 44
end

module Can_clock = struct
  type t = [ `can_clock ]
  let sizeof = 4
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] freq p = Mem.get_u32 p 0
  let[@inline] set_freq p v = Mem.put_32 p 0 v
  let addr_freq = Mem.field_at 0
end

module Can_ctrlmode = struct
  type t = [ `can_ctrlmode ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] mask p = Mem.get_u32 p 0
  let[@inline] set_mask p v = Mem.put_32 p 0 v
  let addr_mask = Mem.field_at 0
  let[@inline] flags p = Mem.get_u32 p 4
  let[@inline] set_flags p v = Mem.put_32 p 4 v
  let addr_flags = Mem.field_at 4
end

module Can_device_stats = struct
  type t = [ `can_device_stats ]
  let sizeof = 24
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] bus_error p = Mem.get_u32 p 0
  let[@inline] set_bus_error p v = Mem.put_32 p 0 v
  let addr_bus_error = Mem.field_at 0
  let[@inline] error_warning p = Mem.get_u32 p 4
  let[@inline] set_error_warning p v = Mem.put_32 p 4 v
  let addr_error_warning = Mem.field_at 4
  let[@inline] error_passive p = Mem.get_u32 p 8
  let[@inline] set_error_passive p v = Mem.put_32 p 8 v
  let addr_error_passive = Mem.field_at 8
  let[@inline] bus_off p = Mem.get_u32 p 12
  let[@inline] set_bus_off p v = Mem.put_32 p 12 v
  let addr_bus_off = Mem.field_at 12
  let[@inline] arbitration_lost p = Mem.get_u32 p 16
  let[@inline] set_arbitration_lost p v = Mem.put_32 p 16 v
  let addr_arbitration_lost = Mem.field_at 16
  let[@inline] restarts p = Mem.get_u32 p 20
  let[@inline] set_restarts p v = Mem.put_32 p 20 v
  let addr_restarts = Mem.field_at 20
end

module Can_filter = struct
  type t = [ `can_filter ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] can_id p = Mem.get_u32 p 0
  let[@inline] set_can_id p v = Mem.put_32 p 0 v
  let addr_can_id = Mem.field_at 0
  let[@inline] can_mask p = Mem.get_u32 p 4
  let[@inline] set_can_mask p v = Mem.put_32 p 4 v
  let addr_can_mask = Mem.field_at 4
end

module Can_frame = struct
  type t = [ `can_frame ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] can_id p = Mem.get_u32 p 0
  let[@inline] set_can_id p v = Mem.put_32 p 0 v
  let addr_can_id = Mem.field_at 0
  let[@inline] can_dlc p = Mem.get_u8 p 4
  let[@inline] set_can_dlc p v = Mem.put_8 p 4 v
  let addr_can_dlc = Mem.field_at 4
  let[@inline] len8_dlc p = Mem.get_u8 p 7
  let[@inline] set_len8_dlc p v = Mem.put_8 p 7 v
  let addr_len8_dlc = Mem.field_at 7
  let data = Mem.array_field_at ~size:8 8
  let set_data p v = Mem.copy ~size:8 p 8 v
  let addr_data = Mem.array_field_at ~size:8 8
  let data_string p = Mem.get_chars ~size:8 p 8
  let set_data_string p v = Mem.set_chars ~size:8 p 8 v
end

module Canfd_frame = struct
  type t = [ `canfd_frame ]
  let sizeof = 72
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] can_id p = Mem.get_u32 p 0
  let[@inline] set_can_id p v = Mem.put_32 p 0 v
  let addr_can_id = Mem.field_at 0
  let[@inline] len p = Mem.get_u8 p 4
  let[@inline] set_len p v = Mem.put_8 p 4 v
  let addr_len = Mem.field_at 4
  let[@inline] flags p = Mem.get_u8 p 5
  let[@inline] set_flags p v = Mem.put_8 p 5 v
  let addr_flags = Mem.field_at 5
  let data = Mem.array_field_at ~size:64 8
  let set_data p v = Mem.copy ~size:64 p 8 v
  let addr_data = Mem.array_field_at ~size:64 8
  let data_string p = Mem.get_chars ~size:64 p 8
  let set_data_string p v = Mem.set_chars ~size:64 p 8 v
end

module Canxl_frame = struct
  type t = [ `canxl_frame ]
  let sizeof = 2060
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] prio p = Mem.get_u32 p 0
  let[@inline] set_prio p v = Mem.put_32 p 0 v
  let addr_prio = Mem.field_at 0
  let[@inline] flags p = Mem.get_u8 p 4
  let[@inline] set_flags p v = Mem.put_8 p 4 v
  let addr_flags = Mem.field_at 4
  let[@inline] sdt p = Mem.get_u8 p 5
  let[@inline] set_sdt p v = Mem.put_8 p 5 v
  let addr_sdt = Mem.field_at 5
  let[@inline] len p = Mem.get_u16 p 6
  let[@inline] set_len p v = Mem.put_16 p 6 v
  let addr_len = Mem.field_at 6
  let[@inline] af p = Mem.get_u32 p 8
  let[@inline] set_af p v = Mem.put_32 p 8 v
  let addr_af = Mem.field_at 8
  let data = Mem.array_field_at ~size:2048 12
  let set_data p v = Mem.copy ~size:2048 p 12 v
  let addr_data = Mem.array_field_at ~size:2048 12
  let data_string p = Mem.get_chars ~size:2048 p 12
  let set_data_string p v = Mem.set_chars ~size:2048 p 12 v
end
