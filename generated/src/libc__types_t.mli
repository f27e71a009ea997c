[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Termios : sig
  type t = [ `termios ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val c_iflag : t Ptr.t -> tcflag_t
  val set_c_iflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_iflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_oflag : t Ptr.t -> tcflag_t
  val set_c_oflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_oflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_cflag : t Ptr.t -> tcflag_t
  val set_c_cflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_cflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_lflag : t Ptr.t -> tcflag_t
  val set_c_lflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_lflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_line : t Ptr.t -> cc_t
  val set_c_line : t Ptr.t -> cc_t -> unit
  val addr_c_line : t Ptr.t -> Cc_t.t Ptr.t

  (** An array of 32 [cc_t]. *)
  val c_cc : t Ptr.t -> Cc_t.t Ptr.t

  val set_c_cc : t Ptr.t -> Cc_t.t Ptr.t -> unit
  val addr_c_cc : t Ptr.t -> Cc_t.t Ptr.t
  val c_cc_string : t Ptr.t -> string
  val set_c_cc_string : t Ptr.t -> string -> unit
  val c_ispeed : t Ptr.t -> speed_t
  val set_c_ispeed : t Ptr.t -> speed_t -> unit
  val addr_c_ispeed : t Ptr.t -> Speed_t.t Ptr.t
  val c_ospeed : t Ptr.t -> speed_t
  val set_c_ospeed : t Ptr.t -> speed_t -> unit
  val addr_c_ospeed : t Ptr.t -> Speed_t.t Ptr.t
end

module Termios2 : sig
  type t = [ `termios2 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val c_iflag : t Ptr.t -> tcflag_t
  val set_c_iflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_iflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_oflag : t Ptr.t -> tcflag_t
  val set_c_oflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_oflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_cflag : t Ptr.t -> tcflag_t
  val set_c_cflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_cflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_lflag : t Ptr.t -> tcflag_t
  val set_c_lflag : t Ptr.t -> tcflag_t -> unit
  val addr_c_lflag : t Ptr.t -> Tcflag_t.t Ptr.t
  val c_line : t Ptr.t -> cc_t
  val set_c_line : t Ptr.t -> cc_t -> unit
  val addr_c_line : t Ptr.t -> Cc_t.t Ptr.t

  (** An array of 19 [cc_t]. *)
  val c_cc : t Ptr.t -> Cc_t.t Ptr.t

  val set_c_cc : t Ptr.t -> Cc_t.t Ptr.t -> unit
  val addr_c_cc : t Ptr.t -> Cc_t.t Ptr.t
  val c_cc_string : t Ptr.t -> string
  val set_c_cc_string : t Ptr.t -> string -> unit
  val c_ispeed : t Ptr.t -> speed_t
  val set_c_ispeed : t Ptr.t -> speed_t -> unit
  val addr_c_ispeed : t Ptr.t -> Speed_t.t Ptr.t
  val c_ospeed : t Ptr.t -> speed_t
  val set_c_ospeed : t Ptr.t -> speed_t -> unit
  val addr_c_ospeed : t Ptr.t -> Speed_t.t Ptr.t
end

module Timer_t : sig
  type t = Ptr.void Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> timer_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end

module Timespec : sig
  type t = [ `timespec ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tv_sec : t Ptr.t -> time_t
  val set_tv_sec : t Ptr.t -> time_t -> unit
  val addr_tv_sec : t Ptr.t -> Time_t.t Ptr.t
  val tv_nsec : t Ptr.t -> c_long
  val set_tv_nsec : t Ptr.t -> c_long -> unit
  val addr_tv_nsec : t Ptr.t -> C_long.t Ptr.t
end

module Timeval : sig
  type t = [ `timeval ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tv_sec : t Ptr.t -> time_t
  val set_tv_sec : t Ptr.t -> time_t -> unit
  val addr_tv_sec : t Ptr.t -> Time_t.t Ptr.t
  val tv_usec : t Ptr.t -> suseconds_t
  val set_tv_usec : t Ptr.t -> suseconds_t -> unit
  val addr_tv_usec : t Ptr.t -> Suseconds_t.t Ptr.t
end

module Timex : sig
  type t = [ `timex ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val modes : t Ptr.t -> c_uint
  val set_modes : t Ptr.t -> c_uint -> unit
  val addr_modes : t Ptr.t -> C_uint.t Ptr.t
  val offset : t Ptr.t -> c_long
  val set_offset : t Ptr.t -> c_long -> unit
  val addr_offset : t Ptr.t -> C_long.t Ptr.t
  val freq : t Ptr.t -> c_long
  val set_freq : t Ptr.t -> c_long -> unit
  val addr_freq : t Ptr.t -> C_long.t Ptr.t
  val maxerror : t Ptr.t -> c_long
  val set_maxerror : t Ptr.t -> c_long -> unit
  val addr_maxerror : t Ptr.t -> C_long.t Ptr.t
  val esterror : t Ptr.t -> c_long
  val set_esterror : t Ptr.t -> c_long -> unit
  val addr_esterror : t Ptr.t -> C_long.t Ptr.t
  val status : t Ptr.t -> c_int
  val set_status : t Ptr.t -> c_int -> unit
  val addr_status : t Ptr.t -> C_int.t Ptr.t
  val constant : t Ptr.t -> c_long
  val set_constant : t Ptr.t -> c_long -> unit
  val addr_constant : t Ptr.t -> C_long.t Ptr.t
  val precision : t Ptr.t -> c_long
  val set_precision : t Ptr.t -> c_long -> unit
  val addr_precision : t Ptr.t -> C_long.t Ptr.t
  val tolerance : t Ptr.t -> c_long
  val set_tolerance : t Ptr.t -> c_long -> unit
  val addr_tolerance : t Ptr.t -> C_long.t Ptr.t
  val time : t Ptr.t -> Timeval.t Ptr.t
  val set_time : t Ptr.t -> Timeval.t Ptr.t -> unit
  val addr_time : t Ptr.t -> Timeval.t Ptr.t
  val tick : t Ptr.t -> c_long
  val set_tick : t Ptr.t -> c_long -> unit
  val addr_tick : t Ptr.t -> C_long.t Ptr.t
  val ppsfreq : t Ptr.t -> c_long
  val set_ppsfreq : t Ptr.t -> c_long -> unit
  val addr_ppsfreq : t Ptr.t -> C_long.t Ptr.t
  val jitter : t Ptr.t -> c_long
  val set_jitter : t Ptr.t -> c_long -> unit
  val addr_jitter : t Ptr.t -> C_long.t Ptr.t
  val shift : t Ptr.t -> c_int
  val set_shift : t Ptr.t -> c_int -> unit
  val addr_shift : t Ptr.t -> C_int.t Ptr.t
  val stabil : t Ptr.t -> c_long
  val set_stabil : t Ptr.t -> c_long -> unit
  val addr_stabil : t Ptr.t -> C_long.t Ptr.t
  val jitcnt : t Ptr.t -> c_long
  val set_jitcnt : t Ptr.t -> c_long -> unit
  val addr_jitcnt : t Ptr.t -> C_long.t Ptr.t
  val calcnt : t Ptr.t -> c_long
  val set_calcnt : t Ptr.t -> c_long -> unit
  val addr_calcnt : t Ptr.t -> C_long.t Ptr.t
  val errcnt : t Ptr.t -> c_long
  val set_errcnt : t Ptr.t -> c_long -> unit
  val addr_errcnt : t Ptr.t -> C_long.t Ptr.t
  val stbcnt : t Ptr.t -> c_long
  val set_stbcnt : t Ptr.t -> c_long -> unit
  val addr_stbcnt : t Ptr.t -> C_long.t Ptr.t
  val tai : t Ptr.t -> c_int
  val set_tai : t Ptr.t -> c_int -> unit
  val addr_tai : t Ptr.t -> C_int.t Ptr.t
  val __unused1 : t Ptr.t -> int
  val set___unused1 : t Ptr.t -> int -> unit
  val addr___unused1 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused2 : t Ptr.t -> int
  val set___unused2 : t Ptr.t -> int -> unit
  val addr___unused2 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused3 : t Ptr.t -> int
  val set___unused3 : t Ptr.t -> int -> unit
  val addr___unused3 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused4 : t Ptr.t -> int
  val set___unused4 : t Ptr.t -> int -> unit
  val addr___unused4 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused5 : t Ptr.t -> int
  val set___unused5 : t Ptr.t -> int -> unit
  val addr___unused5 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused6 : t Ptr.t -> int
  val set___unused6 : t Ptr.t -> int -> unit
  val addr___unused6 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused7 : t Ptr.t -> int
  val set___unused7 : t Ptr.t -> int -> unit
  val addr___unused7 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused8 : t Ptr.t -> int
  val set___unused8 : t Ptr.t -> int -> unit
  val addr___unused8 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused9 : t Ptr.t -> int
  val set___unused9 : t Ptr.t -> int -> unit
  val addr___unused9 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused10 : t Ptr.t -> int
  val set___unused10 : t Ptr.t -> int -> unit
  val addr___unused10 : t Ptr.t -> Ptr.bits32 Ptr.t
  val __unused11 : t Ptr.t -> int
  val set___unused11 : t Ptr.t -> int -> unit
  val addr___unused11 : t Ptr.t -> Ptr.bits32 Ptr.t
end

module Timezone : sig
  type t = [ `timezone ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end

module Tls12_crypto_info_aes_ccm_128 : sig
  type t = [ `tls12_crypto_info_aes_ccm_128 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info : t Ptr.t -> Tls_crypto_info.t Ptr.t
  val set_info : t Ptr.t -> Tls_crypto_info.t Ptr.t -> unit
  val addr_info : t Ptr.t -> Tls_crypto_info.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val set_iv : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
  val iv_string : t Ptr.t -> string
  val set_iv_string : t Ptr.t -> string -> unit

  (** An array of 16 [c_uchar]. *)
  val key : t Ptr.t -> C_uchar.t Ptr.t

  val set_key : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_key : t Ptr.t -> C_uchar.t Ptr.t
  val key_string : t Ptr.t -> string
  val set_key_string : t Ptr.t -> string -> unit

  (** An array of 4 [c_uchar]. *)
  val salt : t Ptr.t -> C_uchar.t Ptr.t

  val set_salt : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salt : t Ptr.t -> C_uchar.t Ptr.t
  val salt_string : t Ptr.t -> string
  val set_salt_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_uchar]. *)
  val rec_seq : t Ptr.t -> C_uchar.t Ptr.t

  val set_rec_seq : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_rec_seq : t Ptr.t -> C_uchar.t Ptr.t
  val rec_seq_string : t Ptr.t -> string
  val set_rec_seq_string : t Ptr.t -> string -> unit
end

module Tls12_crypto_info_aes_gcm_128 : sig
  type t = [ `tls12_crypto_info_aes_gcm_128 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info : t Ptr.t -> Tls_crypto_info.t Ptr.t
  val set_info : t Ptr.t -> Tls_crypto_info.t Ptr.t -> unit
  val addr_info : t Ptr.t -> Tls_crypto_info.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val set_iv : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
  val iv_string : t Ptr.t -> string
  val set_iv_string : t Ptr.t -> string -> unit

  (** An array of 16 [c_uchar]. *)
  val key : t Ptr.t -> C_uchar.t Ptr.t

  val set_key : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_key : t Ptr.t -> C_uchar.t Ptr.t
  val key_string : t Ptr.t -> string
  val set_key_string : t Ptr.t -> string -> unit

  (** An array of 4 [c_uchar]. *)
  val salt : t Ptr.t -> C_uchar.t Ptr.t

  val set_salt : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_salt : t Ptr.t -> C_uchar.t Ptr.t
  val salt_string : t Ptr.t -> string
  val set_salt_string : t Ptr.t -> string -> unit

  (** An array of 8 [c_uchar]. *)
  val rec_seq : t Ptr.t -> C_uchar.t Ptr.t

  val set_rec_seq : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_rec_seq : t Ptr.t -> C_uchar.t Ptr.t
  val rec_seq_string : t Ptr.t -> string
  val set_rec_seq_string : t Ptr.t -> string -> unit
end
