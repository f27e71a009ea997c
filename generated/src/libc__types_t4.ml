[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Tpacket_req_u = struct
  type t = [ `tpacket_req_u ]
  let sizeof = 28
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let req = Mem.field_at 0
  let set_req p v = Mem.copy ~size:16 p 0 v
  let addr_req = Mem.field_at 0
  let req3 = Mem.field_at 0
  let set_req3 p v = Mem.copy ~size:28 p 0 v
  let addr_req3 = Mem.field_at 0
end

module Tpacket_rollover_stats = struct
  type t = [ `tpacket_rollover_stats ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] tp_all p = Mem.get_int64 p 0
  let[@inline] set_tp_all p v = Mem.set_int64 p 0 v
  let addr_tp_all = Mem.field_at 0
  let[@inline] tp_huge p = Mem.get_int64 p 8
  let[@inline] set_tp_huge p v = Mem.set_int64 p 8 v
  let addr_tp_huge = Mem.field_at 8
  let[@inline] tp_failed p = Mem.get_int64 p 16
  let[@inline] set_tp_failed p v = Mem.set_int64 p 16 v
  let addr_tp_failed = Mem.field_at 16
end

module Tpacket_stats = struct
  type t = [ `tpacket_stats ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] tp_packets p = Mem.get_u32 p 0
  let[@inline] set_tp_packets p v = Mem.put_32 p 0 v
  let addr_tp_packets = Mem.field_at 0
  let[@inline] tp_drops p = Mem.get_u32 p 4
  let[@inline] set_tp_drops p v = Mem.put_32 p 4 v
  let addr_tp_drops = Mem.field_at 4
end

module Tpacket_stats_v3 = struct
  type t = [ `tpacket_stats_v3 ]
  let sizeof = 12
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] tp_packets p = Mem.get_u32 p 0
  let[@inline] set_tp_packets p v = Mem.put_32 p 0 v
  let addr_tp_packets = Mem.field_at 0
  let[@inline] tp_drops p = Mem.get_u32 p 4
  let[@inline] set_tp_drops p v = Mem.put_32 p 4 v
  let addr_tp_drops = Mem.field_at 4
  let[@inline] tp_freeze_q_cnt p = Mem.get_u32 p 8
  let[@inline] set_tp_freeze_q_cnt p v = Mem.put_32 p 8 v
  let addr_tp_freeze_q_cnt = Mem.field_at 8
end

module Tpacket_versions = struct
  include Ocrab_scalars.U32
  let tpacket_v1 = 0
  let tpacket_v2 = 1
  let tpacket_v3 = 2
end

module U_'_c_anonymous_'_kernel_fsid_t = struct
  type t = [ `__c_anonymous__kernel_fsid_t ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let val_ = Mem.array_field_at ~size:8 0
  let set_val_ p v = Mem.copy ~size:8 p 0 v
  let set_val p v = Mem.copy ~size:8 p 0 v
  let addr_val_ = Mem.array_field_at ~size:8 0
  let addr_val = Mem.array_field_at ~size:8 0
end

module U_'_c_anonymous_elf32_rel = struct
  type t = [ `__c_anonymous_elf32_rel ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] r_offset p = Mem.get_u32 p 0
  let[@inline] set_r_offset p v = Mem.put_32 p 0 v
  let addr_r_offset = Mem.field_at 0
  let[@inline] r_info p = Mem.get_u32 p 4
  let[@inline] set_r_info p v = Mem.put_32 p 4 v
  let addr_r_info = Mem.field_at 4
end

module U_'_c_anonymous_elf32_rela = struct
  type t = [ `__c_anonymous_elf32_rela ]
  let sizeof = 12
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] r_offset p = Mem.get_u32 p 0
  let[@inline] set_r_offset p v = Mem.put_32 p 0 v
  let addr_r_offset = Mem.field_at 0
  let[@inline] r_info p = Mem.get_u32 p 4
  let[@inline] set_r_info p v = Mem.put_32 p 4 v
  let addr_r_info = Mem.field_at 4
  let[@inline] r_addend p = Mem.get_i32 p 8
  let[@inline] set_r_addend p v = Mem.put_32 p 8 v
  let addr_r_addend = Mem.field_at 8
end

module U_'_c_anonymous_elf64_rel = struct
  type t = [ `__c_anonymous_elf64_rel ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] r_offset p = Mem.get_int64 p 0
  let[@inline] set_r_offset p v = Mem.set_int64 p 0 v
  let addr_r_offset = Mem.field_at 0
  let[@inline] r_info p = Mem.get_int64 p 8
  let[@inline] set_r_info p v = Mem.set_int64 p 8 v
  let addr_r_info = Mem.field_at 8
end

module U_'_c_anonymous_elf64_rela = struct
  type t = [ `__c_anonymous_elf64_rela ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] r_offset p = Mem.get_int64 p 0
  let[@inline] set_r_offset p v = Mem.set_int64 p 0 v
  let addr_r_offset = Mem.field_at 0
  let[@inline] r_info p = Mem.get_int64 p 8
  let[@inline] set_r_info p v = Mem.set_int64 p 8 v
  let addr_r_info = Mem.field_at 8
  let[@inline] r_addend p = Mem.get_int64 p 16
  let[@inline] set_r_addend p v = Mem.set_int64 p 16 v
  let addr_r_addend = Mem.field_at 16
end

module U_'_c_anonymous_ifc_ifcu = struct
  type t = [ `__c_anonymous_ifc_ifcu ]
  let sizeof = 8
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let ifcu_buf p = Mem.get_ptr p 0
  let set_ifcu_buf p v = Mem.set_ptr p 0 v
  let addr_ifcu_buf = Mem.field_at 0
  let ifcu_req p = Mem.get_ptr p 0
  let set_ifcu_req p v = Mem.set_ptr p 0 v
  let addr_ifcu_req = Mem.field_at 0
end

module U_'_c_anonymous_ifr_ifru = struct
  type t = [ `__c_anonymous_ifr_ifru ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let ifru_addr = Mem.field_at 0
  let set_ifru_addr p v = Mem.copy ~size:16 p 0 v
  let addr_ifru_addr = Mem.field_at 0
  let ifru_dstaddr = Mem.field_at 0
  let set_ifru_dstaddr p v = Mem.copy ~size:16 p 0 v
  let addr_ifru_dstaddr = Mem.field_at 0
  let ifru_broadaddr = Mem.field_at 0
  let set_ifru_broadaddr p v = Mem.copy ~size:16 p 0 v
  let addr_ifru_broadaddr = Mem.field_at 0
  let ifru_netmask = Mem.field_at 0
  let set_ifru_netmask p v = Mem.copy ~size:16 p 0 v
  let addr_ifru_netmask = Mem.field_at 0
  let ifru_hwaddr = Mem.field_at 0
  let set_ifru_hwaddr p v = Mem.copy ~size:16 p 0 v
  let addr_ifru_hwaddr = Mem.field_at 0
  let[@inline] ifru_flags p = Mem.get_i16 p 0
  let[@inline] set_ifru_flags p v = Mem.put_16 p 0 v
  let addr_ifru_flags = Mem.field_at 0
  let[@inline] ifru_ifindex p = Mem.get_i32 p 0
  let[@inline] set_ifru_ifindex p v = Mem.put_32 p 0 v
  let addr_ifru_ifindex = Mem.field_at 0
  let[@inline] ifru_metric p = Mem.get_i32 p 0
  let[@inline] set_ifru_metric p v = Mem.put_32 p 0 v
  let addr_ifru_metric = Mem.field_at 0
  let[@inline] ifru_mtu p = Mem.get_i32 p 0
  let[@inline] set_ifru_mtu p v = Mem.put_32 p 0 v
  let addr_ifru_mtu = Mem.field_at 0
  let ifru_map = Mem.field_at 0
  let set_ifru_map p v = Mem.copy ~size:24 p 0 v
  let addr_ifru_map = Mem.field_at 0
  let ifru_slave = Mem.array_field_at ~size:16 0
  let set_ifru_slave p v = Mem.copy ~size:16 p 0 v
  let addr_ifru_slave = Mem.array_field_at ~size:16 0
  let ifru_slave_string p = Mem.get_chars ~size:16 p 0
  let set_ifru_slave_string p v = Mem.set_chars ~size:16 p 0 v
  let ifru_newname = Mem.array_field_at ~size:16 0
  let set_ifru_newname p v = Mem.copy ~size:16 p 0 v
  let addr_ifru_newname = Mem.array_field_at ~size:16 0
  let ifru_newname_string p = Mem.get_chars ~size:16 p 0
  let set_ifru_newname_string p v = Mem.set_chars ~size:16 p 0 v
  let ifru_data p = Mem.get_ptr p 0
  let set_ifru_data p v = Mem.set_ptr p 0 v
  let addr_ifru_data = Mem.field_at 0
end

module U_'_c_anonymous_ifru_map = struct
  type t = [ `__c_anonymous_ifru_map ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] mem_start p = Mem.get_int64 p 0
  let[@inline] set_mem_start p v = Mem.set_int64 p 0 v
  let addr_mem_start = Mem.field_at 0
  let[@inline] mem_end p = Mem.get_int64 p 8
  let[@inline] set_mem_end p v = Mem.set_int64 p 8 v
  let addr_mem_end = Mem.field_at 8
  let[@inline] base_addr p = Mem.get_u16 p 16
  let[@inline] set_base_addr p v = Mem.put_16 p 16 v
  let addr_base_addr = Mem.field_at 16
  let[@inline] irq p = Mem.get_u8 p 18
  let[@inline] set_irq p v = Mem.put_8 p 18 v
  let addr_irq = Mem.field_at 18
  let[@inline] dma p = Mem.get_u8 p 19
  let[@inline] set_dma p v = Mem.put_8 p 19 v
  let addr_dma = Mem.field_at 19
  let[@inline] port p = Mem.get_u8 p 20
  let[@inline] set_port p v = Mem.put_8 p 20 v
  let addr_port = Mem.field_at 20
end

module U_'_c_anonymous_iwreq = struct
  type t = [ `__c_anonymous_iwreq ]
  let sizeof = 16
  let alignof = 1
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let ifrn_name = Mem.array_field_at ~size:16 0
  let set_ifrn_name p v = Mem.copy ~size:16 p 0 v
  let addr_ifrn_name = Mem.array_field_at ~size:16 0
  let ifrn_name_string p = Mem.get_chars ~size:16 p 0
  let set_ifrn_name_string p v = Mem.set_chars ~size:16 p 0 v
end

module U_'_c_anonymous_ptp_perout_request_1 = struct
  type t = [ `__c_anonymous_ptp_perout_request_1 ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let start = Mem.field_at 0
  let set_start p v = Mem.copy ~size:16 p 0 v
  let addr_start = Mem.field_at 0
  let phase = Mem.field_at 0
  let set_phase p v = Mem.copy ~size:16 p 0 v
  let addr_phase = Mem.field_at 0
end

module U_'_c_anonymous_ptp_perout_request_2 = struct
  type t = [ `__c_anonymous_ptp_perout_request_2 ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let on = Mem.field_at 0
  let set_on p v = Mem.copy ~size:16 p 0 v
  let addr_on = Mem.field_at 0
  let rsv = Mem.array_field_at ~size:16 0
  let set_rsv p v = Mem.copy ~size:16 p 0 v
  let addr_rsv = Mem.array_field_at ~size:16 0
end
