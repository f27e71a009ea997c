[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Elf64_Shdr = struct
  type t = [ `Elf64_Shdr ]
  let sizeof = 64
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] sh_name p = Mem.get_u32 p 0
  let[@inline] set_sh_name p v = Mem.put_32 p 0 v
  let addr_sh_name = Mem.field_at 0
  let[@inline] sh_type p = Mem.get_u32 p 4
  let[@inline] set_sh_type p v = Mem.put_32 p 4 v
  let addr_sh_type = Mem.field_at 4
  let[@inline] sh_flags p = Mem.get_int64 p 8
  let[@inline] set_sh_flags p v = Mem.set_int64 p 8 v
  let addr_sh_flags = Mem.field_at 8
  let[@inline] sh_addr p = Mem.get_int64 p 16
  let[@inline] set_sh_addr p v = Mem.set_int64 p 16 v
  let addr_sh_addr = Mem.field_at 16
  let[@inline] sh_offset p = Mem.get_int64 p 24
  let[@inline] set_sh_offset p v = Mem.set_int64 p 24 v
  let addr_sh_offset = Mem.field_at 24
  let[@inline] sh_size p = Mem.get_int64 p 32
  let[@inline] set_sh_size p v = Mem.set_int64 p 32 v
  let addr_sh_size = Mem.field_at 32
  let[@inline] sh_link p = Mem.get_u32 p 40
  let[@inline] set_sh_link p v = Mem.put_32 p 40 v
  let addr_sh_link = Mem.field_at 40
  let[@inline] sh_info p = Mem.get_u32 p 44
  let[@inline] set_sh_info p v = Mem.put_32 p 44 v
  let addr_sh_info = Mem.field_at 44
  let[@inline] sh_addralign p = Mem.get_int64 p 48
  let[@inline] set_sh_addralign p v = Mem.set_int64 p 48 v
  let addr_sh_addralign = Mem.field_at 48
  let[@inline] sh_entsize p = Mem.get_int64 p 56
  let[@inline] set_sh_entsize p v = Mem.set_int64 p 56 v
  let addr_sh_entsize = Mem.field_at 56
end

module Elf64_Sym = struct
  type t = [ `Elf64_Sym ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] st_name p = Mem.get_u32 p 0
  let[@inline] set_st_name p v = Mem.put_32 p 0 v
  let addr_st_name = Mem.field_at 0
  let[@inline] st_info p = Mem.get_u8 p 4
  let[@inline] set_st_info p v = Mem.put_8 p 4 v
  let addr_st_info = Mem.field_at 4
  let[@inline] st_other p = Mem.get_u8 p 5
  let[@inline] set_st_other p v = Mem.put_8 p 5 v
  let addr_st_other = Mem.field_at 5
  let[@inline] st_shndx p = Mem.get_u16 p 6
  let[@inline] set_st_shndx p v = Mem.put_16 p 6 v
  let addr_st_shndx = Mem.field_at 6
  let[@inline] st_value p = Mem.get_int64 p 8
  let[@inline] set_st_value p v = Mem.set_int64 p 8 v
  let addr_st_value = Mem.field_at 8
  let[@inline] st_size p = Mem.get_int64 p 16
  let[@inline] set_st_size p v = Mem.set_int64 p 16 v
  let addr_st_size = Mem.field_at 16
end

module Epoll_event = struct
  type t = [ `epoll_event ]
  let sizeof = 12
  let alignof = 1
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] events p = Mem.get_u32 p 0
  let[@inline] set_events p v = Mem.put_32 p 0 v
  let addr_events = Mem.field_at 0
  let[@inline] u64 p = Mem.get_int64 p 4
  let[@inline] set_u64 p v = Mem.set_int64 p 4 v
  let addr_u64 = Mem.field_at 4
end

module Epoll_params = struct
  type t = [ `epoll_params ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] busy_poll_usecs p = Mem.get_u32 p 0
  let[@inline] set_busy_poll_usecs p v = Mem.put_32 p 0 v
  let addr_busy_poll_usecs = Mem.field_at 0
  let[@inline] busy_poll_budget p = Mem.get_u16 p 4
  let[@inline] set_busy_poll_budget p v = Mem.put_16 p 4 v
  let addr_busy_poll_budget = Mem.field_at 4
  let[@inline] prefer_busy_poll p = Mem.get_u8 p 6
  let[@inline] set_prefer_busy_poll p v = Mem.put_8 p 6 v
  let addr_prefer_busy_poll = Mem.field_at 6
  let[@inline] __pad p = Mem.get_u8 p 7
  let[@inline] set___pad p v = Mem.put_8 p 7 v
  let addr___pad = Mem.field_at 7
end

module Ethhdr = struct
  type t = [ `ethhdr ]
  let sizeof = 14
  let alignof = 1
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let h_dest = Mem.array_field_at ~size:6 0
  let set_h_dest p v = Mem.copy ~size:6 p 0 v
  let addr_h_dest = Mem.array_field_at ~size:6 0
  let h_dest_string p = Mem.get_chars ~size:6 p 0
  let set_h_dest_string p v = Mem.set_chars ~size:6 p 0 v
  let h_source = Mem.array_field_at ~size:6 6
  let set_h_source p v = Mem.copy ~size:6 p 6 v
  let addr_h_source = Mem.array_field_at ~size:6 6
  let h_source_string p = Mem.get_chars ~size:6 p 6
  let set_h_source_string p v = Mem.set_chars ~size:6 p 6 v
  let[@inline] h_proto p = Mem.get_u16 p 12
  let[@inline] set_h_proto p v = Mem.put_16 p 12 v
  let addr_h_proto = Mem.field_at 12
end

module Fanotify_event_info_error = struct
  type t = [ `fanotify_event_info_error ]
  let sizeof = 12
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let hdr = Mem.field_at 0
  let set_hdr p v = Mem.copy ~size:4 p 0 v
  let addr_hdr = Mem.field_at 0
  let[@inline] error p = Mem.get_i32 p 4
  let[@inline] set_error p v = Mem.put_32 p 4 v
  let addr_error = Mem.field_at 4
  let[@inline] error_count p = Mem.get_u32 p 8
  let[@inline] set_error_count p v = Mem.put_32 p 8 v
  let addr_error_count = Mem.field_at 8
end

module Fanotify_event_info_fid = struct
  type t = [ `fanotify_event_info_fid ]
  let sizeof = 12
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let hdr = Mem.field_at 0
  let set_hdr p v = Mem.copy ~size:4 p 0 v
  let addr_hdr = Mem.field_at 0
  let fsid = Mem.field_at 4
  let set_fsid p v = Mem.copy ~size:8 p 4 v
  let addr_fsid = Mem.field_at 4
  let handle = Mem.field_at 12
  let addr_handle = Mem.field_at 12
end

module Fanotify_event_info_header = struct
  type t = [ `fanotify_event_info_header ]
  let sizeof = 4
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] info_type p = Mem.get_u8 p 0
  let[@inline] set_info_type p v = Mem.put_8 p 0 v
  let addr_info_type = Mem.field_at 0
  let[@inline] pad p = Mem.get_u8 p 1
  let[@inline] set_pad p v = Mem.put_8 p 1 v
  let addr_pad = Mem.field_at 1
  let[@inline] len p = Mem.get_u16 p 2
  let[@inline] set_len p v = Mem.put_16 p 2 v
  let addr_len = Mem.field_at 2
end

module Fanotify_event_info_pidfd = struct
  type t = [ `fanotify_event_info_pidfd ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let hdr = Mem.field_at 0
  let set_hdr p v = Mem.copy ~size:4 p 0 v
  let addr_hdr = Mem.field_at 0
  let[@inline] pidfd p = Mem.get_i32 p 4
  let[@inline] set_pidfd p v = Mem.put_32 p 4 v
  let addr_pidfd = Mem.field_at 4
end

module Fanotify_event_metadata = struct
  type t = [ `fanotify_event_metadata ]
  let sizeof = 24
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] event_len p = Mem.get_u32 p 0
  let[@inline] set_event_len p v = Mem.put_32 p 0 v
  let addr_event_len = Mem.field_at 0
  let[@inline] vers p = Mem.get_u8 p 4
  let[@inline] set_vers p v = Mem.put_8 p 4 v
  let addr_vers = Mem.field_at 4
  let[@inline] reserved p = Mem.get_u8 p 5
  let[@inline] set_reserved p v = Mem.put_8 p 5 v
  let addr_reserved = Mem.field_at 5
  let[@inline] metadata_len p = Mem.get_u16 p 6
  let[@inline] set_metadata_len p v = Mem.put_16 p 6 v
  let addr_metadata_len = Mem.field_at 6
  let[@inline] mask p = Mem.get_int64 p 8
  let[@inline] set_mask p v = Mem.set_int64 p 8 v
  let addr_mask = Mem.field_at 8
  let[@inline] fd p = Mem.get_i32 p 16
  let[@inline] set_fd p v = Mem.put_32 p 16 v
  let addr_fd = Mem.field_at 16
  let[@inline] pid p = Mem.get_i32 p 20
  let[@inline] set_pid p v = Mem.put_32 p 20 v
  let addr_pid = Mem.field_at 20
end

module Fanotify_response = struct
  type t = [ `fanotify_response ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] fd p = Mem.get_i32 p 0
  let[@inline] set_fd p v = Mem.put_32 p 0 v
  let addr_fd = Mem.field_at 0
  let[@inline] response p = Mem.get_u32 p 4
  let[@inline] set_response p v = Mem.put_32 p 4 v
  let addr_response = Mem.field_at 4
end

module Fanout_args = struct
  type t = [ `fanout_args ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] id p = Mem.get_u16 p 0
  let[@inline] set_id p v = Mem.put_16 p 0 v
  let addr_id = Mem.field_at 0
  let[@inline] type_flags p = Mem.get_u16 p 2
  let[@inline] set_type_flags p v = Mem.put_16 p 2 v
  let addr_type_flags = Mem.field_at 2
  let[@inline] max_num_members p = Mem.get_u32 p 4
  let[@inline] set_max_num_members p v = Mem.put_32 p 4 v
  let addr_max_num_members = Mem.field_at 4
end

module Fd_set = struct
  type t = [ `fd_set ]
  let sizeof = 128
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Ff_condition_effect = struct
  type t = [ `ff_condition_effect ]
  let sizeof = 12
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] right_saturation p = Mem.get_u16 p 0
  let[@inline] set_right_saturation p v = Mem.put_16 p 0 v
  let addr_right_saturation = Mem.field_at 0
  let[@inline] left_saturation p = Mem.get_u16 p 2
  let[@inline] set_left_saturation p v = Mem.put_16 p 2 v
  let addr_left_saturation = Mem.field_at 2
  let[@inline] right_coeff p = Mem.get_i16 p 4
  let[@inline] set_right_coeff p v = Mem.put_16 p 4 v
  let addr_right_coeff = Mem.field_at 4
  let[@inline] left_coeff p = Mem.get_i16 p 6
  let[@inline] set_left_coeff p v = Mem.put_16 p 6 v
  let addr_left_coeff = Mem.field_at 6
  let[@inline] deadband p = Mem.get_u16 p 8
  let[@inline] set_deadband p v = Mem.put_16 p 8 v
  let addr_deadband = Mem.field_at 8
  let[@inline] center p = Mem.get_i16 p 10
  let[@inline] set_center p v = Mem.put_16 p 10 v
  let addr_center = Mem.field_at 10
end
