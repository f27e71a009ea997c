[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Ff_constant_effect : sig
  type t = [ `ff_constant_effect ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val level : t Ptr.t -> __s16
  val set_level : t Ptr.t -> __s16 -> unit
  val addr_level : t Ptr.t -> U_'_s16.t Ptr.t
  val envelope : t Ptr.t -> Ff_envelope.t Ptr.t
  val set_envelope : t Ptr.t -> Ff_envelope.t Ptr.t -> unit
  val addr_envelope : t Ptr.t -> Ff_envelope.t Ptr.t
end

module Ff_effect : sig
  type t = [ `ff_effect ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val type_ : t Ptr.t -> __u16
  val set_type_ : t Ptr.t -> __u16 -> unit
  val addr_type_ : t Ptr.t -> U_'_u16.t Ptr.t
  val id : t Ptr.t -> __s16
  val set_id : t Ptr.t -> __s16 -> unit
  val addr_id : t Ptr.t -> U_'_s16.t Ptr.t
  val direction : t Ptr.t -> __u16
  val set_direction : t Ptr.t -> __u16 -> unit
  val addr_direction : t Ptr.t -> U_'_u16.t Ptr.t
  val trigger : t Ptr.t -> Ff_trigger.t Ptr.t
  val set_trigger : t Ptr.t -> Ff_trigger.t Ptr.t -> unit
  val addr_trigger : t Ptr.t -> Ff_trigger.t Ptr.t
  val replay : t Ptr.t -> Ff_replay.t Ptr.t
  val set_replay : t Ptr.t -> Ff_replay.t Ptr.t -> unit
  val addr_replay : t Ptr.t -> Ff_replay.t Ptr.t

  (** An array of 4 [u64]. *)
  val u : t Ptr.t -> Ptr.bits64 Ptr.t

  val set_u : t Ptr.t -> Ptr.bits64 Ptr.t -> unit
  val addr_u : t Ptr.t -> Ptr.bits64 Ptr.t
end

module Ff_envelope : sig
  type t = [ `ff_envelope ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val attack_length : t Ptr.t -> __u16
  val set_attack_length : t Ptr.t -> __u16 -> unit
  val addr_attack_length : t Ptr.t -> U_'_u16.t Ptr.t
  val attack_level : t Ptr.t -> __u16
  val set_attack_level : t Ptr.t -> __u16 -> unit
  val addr_attack_level : t Ptr.t -> U_'_u16.t Ptr.t
  val fade_length : t Ptr.t -> __u16
  val set_fade_length : t Ptr.t -> __u16 -> unit
  val addr_fade_length : t Ptr.t -> U_'_u16.t Ptr.t
  val fade_level : t Ptr.t -> __u16
  val set_fade_level : t Ptr.t -> __u16 -> unit
  val addr_fade_level : t Ptr.t -> U_'_u16.t Ptr.t
end

module Ff_periodic_effect : sig
  type t = [ `ff_periodic_effect ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val waveform : t Ptr.t -> __u16
  val set_waveform : t Ptr.t -> __u16 -> unit
  val addr_waveform : t Ptr.t -> U_'_u16.t Ptr.t
  val period : t Ptr.t -> __u16
  val set_period : t Ptr.t -> __u16 -> unit
  val addr_period : t Ptr.t -> U_'_u16.t Ptr.t
  val magnitude : t Ptr.t -> __s16
  val set_magnitude : t Ptr.t -> __s16 -> unit
  val addr_magnitude : t Ptr.t -> U_'_s16.t Ptr.t
  val offset : t Ptr.t -> __s16
  val set_offset : t Ptr.t -> __s16 -> unit
  val addr_offset : t Ptr.t -> U_'_s16.t Ptr.t
  val phase : t Ptr.t -> __u16
  val set_phase : t Ptr.t -> __u16 -> unit
  val addr_phase : t Ptr.t -> U_'_u16.t Ptr.t
  val envelope : t Ptr.t -> Ff_envelope.t Ptr.t
  val set_envelope : t Ptr.t -> Ff_envelope.t Ptr.t -> unit
  val addr_envelope : t Ptr.t -> Ff_envelope.t Ptr.t
  val custom_len : t Ptr.t -> __u32
  val set_custom_len : t Ptr.t -> __u32 -> unit
  val addr_custom_len : t Ptr.t -> U_'_u32.t Ptr.t
  val custom_data : t Ptr.t -> U_'_s16.t Ptr.t
  val set_custom_data : t Ptr.t -> U_'_s16.t Ptr.t -> unit
  val addr_custom_data : t Ptr.t -> U_'_s16.t Ptr.t Ptr.t
end

module Ff_ramp_effect : sig
  type t = [ `ff_ramp_effect ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val start_level : t Ptr.t -> __s16
  val set_start_level : t Ptr.t -> __s16 -> unit
  val addr_start_level : t Ptr.t -> U_'_s16.t Ptr.t
  val end_level : t Ptr.t -> __s16
  val set_end_level : t Ptr.t -> __s16 -> unit
  val addr_end_level : t Ptr.t -> U_'_s16.t Ptr.t
  val envelope : t Ptr.t -> Ff_envelope.t Ptr.t
  val set_envelope : t Ptr.t -> Ff_envelope.t Ptr.t -> unit
  val addr_envelope : t Ptr.t -> Ff_envelope.t Ptr.t
end

module Ff_replay : sig
  type t = [ `ff_replay ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val length : t Ptr.t -> __u16
  val set_length : t Ptr.t -> __u16 -> unit
  val addr_length : t Ptr.t -> U_'_u16.t Ptr.t
  val delay : t Ptr.t -> __u16
  val set_delay : t Ptr.t -> __u16 -> unit
  val addr_delay : t Ptr.t -> U_'_u16.t Ptr.t
end

module Ff_rumble_effect : sig
  type t = [ `ff_rumble_effect ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val strong_magnitude : t Ptr.t -> __u16
  val set_strong_magnitude : t Ptr.t -> __u16 -> unit
  val addr_strong_magnitude : t Ptr.t -> U_'_u16.t Ptr.t
  val weak_magnitude : t Ptr.t -> __u16
  val set_weak_magnitude : t Ptr.t -> __u16 -> unit
  val addr_weak_magnitude : t Ptr.t -> U_'_u16.t Ptr.t
end

module Ff_trigger : sig
  type t = [ `ff_trigger ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val button : t Ptr.t -> __u16
  val set_button : t Ptr.t -> __u16 -> unit
  val addr_button : t Ptr.t -> U_'_u16.t Ptr.t
  val interval : t Ptr.t -> __u16
  val set_interval : t Ptr.t -> __u16 -> unit
  val addr_interval : t Ptr.t -> U_'_u16.t Ptr.t
end

module FILE : sig
  type t = [ `FILE ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module File_clone_range : sig
  type t = [ `file_clone_range ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val src_fd : t Ptr.t -> __s64
  val set_src_fd : t Ptr.t -> __s64 -> unit
  val addr_src_fd : t Ptr.t -> U_'_s64.t Ptr.t
  val src_offset : t Ptr.t -> __u64
  val set_src_offset : t Ptr.t -> __u64 -> unit
  val addr_src_offset : t Ptr.t -> U_'_u64.t Ptr.t
  val src_length : t Ptr.t -> __u64
  val set_src_length : t Ptr.t -> __u64 -> unit
  val addr_src_length : t Ptr.t -> U_'_u64.t Ptr.t
  val dest_offset : t Ptr.t -> __u64
  val set_dest_offset : t Ptr.t -> __u64 -> unit
  val addr_dest_offset : t Ptr.t -> U_'_u64.t Ptr.t
end

module File_handle : sig
  type t = [ `file_handle ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val handle_bytes : t Ptr.t -> c_uint
  val set_handle_bytes : t Ptr.t -> c_uint -> unit
  val addr_handle_bytes : t Ptr.t -> C_uint.t Ptr.t
  val handle_type : t Ptr.t -> c_int
  val set_handle_type : t Ptr.t -> c_int -> unit
  val addr_handle_type : t Ptr.t -> C_int.t Ptr.t

  (** An array that goes on past the end of the struct. *)
  val f_handle : t Ptr.t -> C_uchar.t Ptr.t

  val addr_f_handle : t Ptr.t -> C_uchar.t Ptr.t
end

module Flock : sig
  type t = [ `flock ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val l_type : t Ptr.t -> c_short
  val set_l_type : t Ptr.t -> c_short -> unit
  val addr_l_type : t Ptr.t -> C_short.t Ptr.t
  val l_whence : t Ptr.t -> c_short
  val set_l_whence : t Ptr.t -> c_short -> unit
  val addr_l_whence : t Ptr.t -> C_short.t Ptr.t
  val l_start : t Ptr.t -> off_t
  val set_l_start : t Ptr.t -> off_t -> unit
  val addr_l_start : t Ptr.t -> Off_t.t Ptr.t
  val l_len : t Ptr.t -> off_t
  val set_l_len : t Ptr.t -> off_t -> unit
  val addr_l_len : t Ptr.t -> Off_t.t Ptr.t
  val l_pid : t Ptr.t -> pid_t
  val set_l_pid : t Ptr.t -> pid_t -> unit
  val addr_l_pid : t Ptr.t -> Pid_t.t Ptr.t
end

module Flock64 : sig
  type t = [ `flock64 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val l_type : t Ptr.t -> c_short
  val set_l_type : t Ptr.t -> c_short -> unit
  val addr_l_type : t Ptr.t -> C_short.t Ptr.t
  val l_whence : t Ptr.t -> c_short
  val set_l_whence : t Ptr.t -> c_short -> unit
  val addr_l_whence : t Ptr.t -> C_short.t Ptr.t
  val l_start : t Ptr.t -> off64_t
  val set_l_start : t Ptr.t -> off64_t -> unit
  val addr_l_start : t Ptr.t -> Off64_t.t Ptr.t
  val l_len : t Ptr.t -> off64_t
  val set_l_len : t Ptr.t -> off64_t -> unit
  val addr_l_len : t Ptr.t -> Off64_t.t Ptr.t
  val l_pid : t Ptr.t -> pid_t
  val set_l_pid : t Ptr.t -> pid_t -> unit
  val addr_l_pid : t Ptr.t -> Pid_t.t Ptr.t
end

module Fpos64_t : sig
  type t = [ `fpos64_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Fpos_t : sig
  type t = [ `fpos_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Fsid_t : sig
  type t = [ `fsid_t ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Fsverity_descriptor : sig
  type t = [ `fsverity_descriptor ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val version : t Ptr.t -> __u8
  val set_version : t Ptr.t -> __u8 -> unit
  val addr_version : t Ptr.t -> U_'_u8.t Ptr.t
  val hash_algorithm : t Ptr.t -> __u8
  val set_hash_algorithm : t Ptr.t -> __u8 -> unit
  val addr_hash_algorithm : t Ptr.t -> U_'_u8.t Ptr.t
  val log_blocksize : t Ptr.t -> __u8
  val set_log_blocksize : t Ptr.t -> __u8 -> unit
  val addr_log_blocksize : t Ptr.t -> U_'_u8.t Ptr.t
  val salt_size : t Ptr.t -> __u8
  val set_salt_size : t Ptr.t -> __u8 -> unit
  val addr_salt_size : t Ptr.t -> U_'_u8.t Ptr.t
  val data_size : t Ptr.t -> __u64
  val set_data_size : t Ptr.t -> __u64 -> unit
  val addr_data_size : t Ptr.t -> U_'_u64.t Ptr.t

  (** An array of 64 [__u8]. *)
  val root_hash : t Ptr.t -> U_'_u8.t Ptr.t

  val set_root_hash : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_root_hash : t Ptr.t -> U_'_u8.t Ptr.t
  val root_hash_string : t Ptr.t -> string
  val set_root_hash_string : t Ptr.t -> string -> unit

  (** An array of 32 [__u8]. *)
  val salt : t Ptr.t -> U_'_u8.t Ptr.t

  val set_salt : t Ptr.t -> U_'_u8.t Ptr.t -> unit
  val addr_salt : t Ptr.t -> U_'_u8.t Ptr.t
  val salt_string : t Ptr.t -> string
  val set_salt_string : t Ptr.t -> string -> unit
end
