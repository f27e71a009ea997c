[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime
open! Libc__Types
open! Libc__code

module Ff_constant_effect = struct
  type t = [ `ff_constant_effect ]
  let sizeof = 10
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] level p = Mem.get_i16 p 0
  let[@inline] set_level p v = Mem.put_16 p 0 v
  let addr_level = Mem.field_at 0
  let envelope = Mem.field_at 2
  let set_envelope p v = Mem.copy ~size:8 p 2 v
  let addr_envelope = Mem.field_at 2
end

module Ff_effect = struct
  type t = [ `ff_effect ]
  let sizeof = 48
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] type_ p = Mem.get_u16 p 0
  let[@inline] set_type_ p v = Mem.put_16 p 0 v
  let addr_type_ = Mem.field_at 0
  let[@inline] id p = Mem.get_i16 p 2
  let[@inline] set_id p v = Mem.put_16 p 2 v
  let addr_id = Mem.field_at 2
  let[@inline] direction p = Mem.get_u16 p 4
  let[@inline] set_direction p v = Mem.put_16 p 4 v
  let addr_direction = Mem.field_at 4
  let trigger = Mem.field_at 6
  let set_trigger p v = Mem.copy ~size:4 p 6 v
  let addr_trigger = Mem.field_at 6
  let replay = Mem.field_at 10
  let set_replay p v = Mem.copy ~size:4 p 10 v
  let addr_replay = Mem.field_at 10
  let u = Mem.array_field_at ~size:32 16
  let set_u p v = Mem.copy ~size:32 p 16 v
  let addr_u = Mem.array_field_at ~size:32 16
end

module Ff_envelope = struct
  type t = [ `ff_envelope ]
  let sizeof = 8
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] attack_length p = Mem.get_u16 p 0
  let[@inline] set_attack_length p v = Mem.put_16 p 0 v
  let addr_attack_length = Mem.field_at 0
  let[@inline] attack_level p = Mem.get_u16 p 2
  let[@inline] set_attack_level p v = Mem.put_16 p 2 v
  let addr_attack_level = Mem.field_at 2
  let[@inline] fade_length p = Mem.get_u16 p 4
  let[@inline] set_fade_length p v = Mem.put_16 p 4 v
  let addr_fade_length = Mem.field_at 4
  let[@inline] fade_level p = Mem.get_u16 p 6
  let[@inline] set_fade_level p v = Mem.put_16 p 6 v
  let addr_fade_level = Mem.field_at 6
end

module Ff_periodic_effect = struct
  type t = [ `ff_periodic_effect ]
  let sizeof = 32
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] waveform p = Mem.get_u16 p 0
  let[@inline] set_waveform p v = Mem.put_16 p 0 v
  let addr_waveform = Mem.field_at 0
  let[@inline] period p = Mem.get_u16 p 2
  let[@inline] set_period p v = Mem.put_16 p 2 v
  let addr_period = Mem.field_at 2
  let[@inline] magnitude p = Mem.get_i16 p 4
  let[@inline] set_magnitude p v = Mem.put_16 p 4 v
  let addr_magnitude = Mem.field_at 4
  let[@inline] offset p = Mem.get_i16 p 6
  let[@inline] set_offset p v = Mem.put_16 p 6 v
  let addr_offset = Mem.field_at 6
  let[@inline] phase p = Mem.get_u16 p 8
  let[@inline] set_phase p v = Mem.put_16 p 8 v
  let addr_phase = Mem.field_at 8
  let envelope = Mem.field_at 10
  let set_envelope p v = Mem.copy ~size:8 p 10 v
  let addr_envelope = Mem.field_at 10
  let[@inline] custom_len p = Mem.get_u32 p 20
  let[@inline] set_custom_len p v = Mem.put_32 p 20 v
  let addr_custom_len = Mem.field_at 20
  let custom_data p = Mem.get_ptr p 24
  let set_custom_data p v = Mem.set_ptr p 24 v
  let addr_custom_data = Mem.field_at 24
end

module Ff_ramp_effect = struct
  type t = [ `ff_ramp_effect ]
  let sizeof = 12
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] start_level p = Mem.get_i16 p 0
  let[@inline] set_start_level p v = Mem.put_16 p 0 v
  let addr_start_level = Mem.field_at 0
  let[@inline] end_level p = Mem.get_i16 p 2
  let[@inline] set_end_level p v = Mem.put_16 p 2 v
  let addr_end_level = Mem.field_at 2
  let envelope = Mem.field_at 4
  let set_envelope p v = Mem.copy ~size:8 p 4 v
  let addr_envelope = Mem.field_at 4
end

module Ff_replay = struct
  type t = [ `ff_replay ]
  let sizeof = 4
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] length p = Mem.get_u16 p 0
  let[@inline] set_length p v = Mem.put_16 p 0 v
  let addr_length = Mem.field_at 0
  let[@inline] delay p = Mem.get_u16 p 2
  let[@inline] set_delay p v = Mem.put_16 p 2 v
  let addr_delay = Mem.field_at 2
end

module Ff_rumble_effect = struct
  type t = [ `ff_rumble_effect ]
  let sizeof = 4
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] strong_magnitude p = Mem.get_u16 p 0
  let[@inline] set_strong_magnitude p v = Mem.put_16 p 0 v
  let addr_strong_magnitude = Mem.field_at 0
  let[@inline] weak_magnitude p = Mem.get_u16 p 2
  let[@inline] set_weak_magnitude p v = Mem.put_16 p 2 v
  let addr_weak_magnitude = Mem.field_at 2
end

module Ff_trigger = struct
  type t = [ `ff_trigger ]
  let sizeof = 4
  let alignof = 2
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] button p = Mem.get_u16 p 0
  let[@inline] set_button p v = Mem.put_16 p 0 v
  let addr_button = Mem.field_at 0
  let[@inline] interval p = Mem.get_u16 p 2
  let[@inline] set_interval p v = Mem.put_16 p 2 v
  let addr_interval = Mem.field_at 2
end

module FILE = struct
  type t = [ `FILE ]
  let sizeof = 0
  let alignof = 1
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module File_clone_range = struct
  type t = [ `file_clone_range ]
  let sizeof = 32
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] src_fd p = Mem.get_int64 p 0
  let[@inline] set_src_fd p v = Mem.set_int64 p 0 v
  let addr_src_fd = Mem.field_at 0
  let[@inline] src_offset p = Mem.get_int64 p 8
  let[@inline] set_src_offset p v = Mem.set_int64 p 8 v
  let addr_src_offset = Mem.field_at 8
  let[@inline] src_length p = Mem.get_int64 p 16
  let[@inline] set_src_length p v = Mem.set_int64 p 16 v
  let addr_src_length = Mem.field_at 16
  let[@inline] dest_offset p = Mem.get_int64 p 24
  let[@inline] set_dest_offset p v = Mem.set_int64 p 24 v
  let addr_dest_offset = Mem.field_at 24
end

module File_handle = struct
  type t = [ `file_handle ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] handle_bytes p = Mem.get_u32 p 0
  let[@inline] set_handle_bytes p v = Mem.put_32 p 0 v
  let addr_handle_bytes = Mem.field_at 0
  let[@inline] handle_type p = Mem.get_i32 p 4
  let[@inline] set_handle_type p v = Mem.put_32 p 4 v
  let addr_handle_type = Mem.field_at 4
  let f_handle = Mem.field_at 8
  let addr_f_handle = Mem.field_at 8
end

module Flock = struct
  type t = [ `flock ]
  let sizeof = 32
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] l_type p = Mem.get_i16 p 0
  let[@inline] set_l_type p v = Mem.put_16 p 0 v
  let addr_l_type = Mem.field_at 0
  let[@inline] l_whence p = Mem.get_i16 p 2
  let[@inline] set_l_whence p v = Mem.put_16 p 2 v
  let addr_l_whence = Mem.field_at 2
  let[@inline] l_start p = Mem.get_int64 p 8
  let[@inline] set_l_start p v = Mem.set_int64 p 8 v
  let addr_l_start = Mem.field_at 8
  let[@inline] l_len p = Mem.get_int64 p 16
  let[@inline] set_l_len p v = Mem.set_int64 p 16 v
  let addr_l_len = Mem.field_at 16
  let[@inline] l_pid p = Mem.get_i32 p 24
  let[@inline] set_l_pid p v = Mem.put_32 p 24 v
  let addr_l_pid = Mem.field_at 24
end

module Flock64 = struct
  type t = [ `flock64 ]
  let sizeof = 32
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] l_type p = Mem.get_i16 p 0
  let[@inline] set_l_type p v = Mem.put_16 p 0 v
  let addr_l_type = Mem.field_at 0
  let[@inline] l_whence p = Mem.get_i16 p 2
  let[@inline] set_l_whence p v = Mem.put_16 p 2 v
  let addr_l_whence = Mem.field_at 2
  let[@inline] l_start p = Mem.get_int64 p 8
  let[@inline] set_l_start p v = Mem.set_int64 p 8 v
  let addr_l_start = Mem.field_at 8
  let[@inline] l_len p = Mem.get_int64 p 16
  let[@inline] set_l_len p v = Mem.set_int64 p 16 v
  let addr_l_len = Mem.field_at 16
  let[@inline] l_pid p = Mem.get_i32 p 24
  let[@inline] set_l_pid p v = Mem.put_32 p 24 v
  let addr_l_pid = Mem.field_at 24
end

module Fpos64_t = struct
  type t = [ `fpos64_t ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Fpos_t = struct
  type t = [ `fpos_t ]
  let sizeof = 16
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Fsid_t = struct
  type t = [ `fsid_t ]
  let sizeof = 8
  let alignof = 4
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
end

module Fsverity_descriptor = struct
  type t = [ `fsverity_descriptor ]
  let sizeof = 256
  let alignof = 8
  let make () = Mem.make ~size:sizeof ~align:alignof
  let make_array n = Mem.make_array ~size:sizeof ~align:alignof n
  let nth p i = Mem.nth ~size:sizeof p i
  let[@inline] version p = Mem.get_u8 p 0
  let[@inline] set_version p v = Mem.put_8 p 0 v
  let addr_version = Mem.field_at 0
  let[@inline] hash_algorithm p = Mem.get_u8 p 1
  let[@inline] set_hash_algorithm p v = Mem.put_8 p 1 v
  let addr_hash_algorithm = Mem.field_at 1
  let[@inline] log_blocksize p = Mem.get_u8 p 2
  let[@inline] set_log_blocksize p v = Mem.put_8 p 2 v
  let addr_log_blocksize = Mem.field_at 2
  let[@inline] salt_size p = Mem.get_u8 p 3
  let[@inline] set_salt_size p v = Mem.put_8 p 3 v
  let addr_salt_size = Mem.field_at 3
  let[@inline] data_size p = Mem.get_int64 p 8
  let[@inline] set_data_size p v = Mem.set_int64 p 8 v
  let addr_data_size = Mem.field_at 8
  let root_hash = Mem.array_field_at ~size:64 16
  let set_root_hash p v = Mem.copy ~size:64 p 16 v
  let addr_root_hash = Mem.array_field_at ~size:64 16
  let root_hash_string p = Mem.get_chars ~size:64 p 16
  let set_root_hash_string p v = Mem.set_chars ~size:64 p 16 v
  let salt = Mem.array_field_at ~size:32 80
  let set_salt p v = Mem.copy ~size:32 p 80 v
  let addr_salt = Mem.array_field_at ~size:32 80
  let salt_string p = Mem.get_chars ~size:32 p 80
  let set_salt_string p v = Mem.set_chars ~size:32 p 80 v
end
