[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Tls12_crypto_info_aes_gcm_256 : sig
  type t = [ `tls12_crypto_info_aes_gcm_256 ]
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

  (** An array of 32 [c_uchar]. *)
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

module Tls12_crypto_info_aria_gcm_128 : sig
  type t = [ `tls12_crypto_info_aria_gcm_128 ]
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

module Tls12_crypto_info_aria_gcm_256 : sig
  type t = [ `tls12_crypto_info_aria_gcm_256 ]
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

  (** An array of 32 [c_uchar]. *)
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

module Tls12_crypto_info_chacha20_poly1305 : sig
  type t = [ `tls12_crypto_info_chacha20_poly1305 ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val info : t Ptr.t -> Tls_crypto_info.t Ptr.t
  val set_info : t Ptr.t -> Tls_crypto_info.t Ptr.t -> unit
  val addr_info : t Ptr.t -> Tls_crypto_info.t Ptr.t

  (** An array of 12 [c_uchar]. *)
  val iv : t Ptr.t -> C_uchar.t Ptr.t

  val set_iv : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_iv : t Ptr.t -> C_uchar.t Ptr.t
  val iv_string : t Ptr.t -> string
  val set_iv_string : t Ptr.t -> string -> unit

  (** An array of 32 [c_uchar]. *)
  val key : t Ptr.t -> C_uchar.t Ptr.t

  val set_key : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_key : t Ptr.t -> C_uchar.t Ptr.t
  val key_string : t Ptr.t -> string
  val set_key_string : t Ptr.t -> string -> unit

  (** An array that goes on past the end of the struct. *)
  val salt : t Ptr.t -> C_uchar.t Ptr.t

  val addr_salt : t Ptr.t -> C_uchar.t Ptr.t

  (** An array of 8 [c_uchar]. *)
  val rec_seq : t Ptr.t -> C_uchar.t Ptr.t

  val set_rec_seq : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_rec_seq : t Ptr.t -> C_uchar.t Ptr.t
  val rec_seq_string : t Ptr.t -> string
  val set_rec_seq_string : t Ptr.t -> string -> unit
end

module Tls12_crypto_info_sm4_ccm : sig
  type t = [ `tls12_crypto_info_sm4_ccm ]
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

module Tls12_crypto_info_sm4_gcm : sig
  type t = [ `tls12_crypto_info_sm4_gcm ]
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

module Tls_crypto_info : sig
  type t = [ `tls_crypto_info ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val version : t Ptr.t -> __u16
  val set_version : t Ptr.t -> __u16 -> unit
  val addr_version : t Ptr.t -> U_'_u16.t Ptr.t
  val cipher_type : t Ptr.t -> __u16
  val set_cipher_type : t Ptr.t -> __u16 -> unit
  val addr_cipher_type : t Ptr.t -> U_'_u16.t Ptr.t
end

module Tm : sig
  type t = [ `tm ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tm_sec : t Ptr.t -> c_int
  val set_tm_sec : t Ptr.t -> c_int -> unit
  val addr_tm_sec : t Ptr.t -> C_int.t Ptr.t
  val tm_min : t Ptr.t -> c_int
  val set_tm_min : t Ptr.t -> c_int -> unit
  val addr_tm_min : t Ptr.t -> C_int.t Ptr.t
  val tm_hour : t Ptr.t -> c_int
  val set_tm_hour : t Ptr.t -> c_int -> unit
  val addr_tm_hour : t Ptr.t -> C_int.t Ptr.t
  val tm_mday : t Ptr.t -> c_int
  val set_tm_mday : t Ptr.t -> c_int -> unit
  val addr_tm_mday : t Ptr.t -> C_int.t Ptr.t
  val tm_mon : t Ptr.t -> c_int
  val set_tm_mon : t Ptr.t -> c_int -> unit
  val addr_tm_mon : t Ptr.t -> C_int.t Ptr.t
  val tm_year : t Ptr.t -> c_int
  val set_tm_year : t Ptr.t -> c_int -> unit
  val addr_tm_year : t Ptr.t -> C_int.t Ptr.t
  val tm_wday : t Ptr.t -> c_int
  val set_tm_wday : t Ptr.t -> c_int -> unit
  val addr_tm_wday : t Ptr.t -> C_int.t Ptr.t
  val tm_yday : t Ptr.t -> c_int
  val set_tm_yday : t Ptr.t -> c_int -> unit
  val addr_tm_yday : t Ptr.t -> C_int.t Ptr.t
  val tm_isdst : t Ptr.t -> c_int
  val set_tm_isdst : t Ptr.t -> c_int -> unit
  val addr_tm_isdst : t Ptr.t -> C_int.t Ptr.t
  val tm_gmtoff : t Ptr.t -> c_long
  val set_tm_gmtoff : t Ptr.t -> c_long -> unit
  val addr_tm_gmtoff : t Ptr.t -> C_long.t Ptr.t
  val tm_zone : t Ptr.t -> C_char.t Ptr.t
  val set_tm_zone : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_tm_zone : t Ptr.t -> C_char.t Ptr.t Ptr.t
end

module Tms : sig
  type t = [ `tms ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val tms_utime : t Ptr.t -> clock_t
  val set_tms_utime : t Ptr.t -> clock_t -> unit
  val addr_tms_utime : t Ptr.t -> Clock_t.t Ptr.t
  val tms_stime : t Ptr.t -> clock_t
  val set_tms_stime : t Ptr.t -> clock_t -> unit
  val addr_tms_stime : t Ptr.t -> Clock_t.t Ptr.t
  val tms_cutime : t Ptr.t -> clock_t
  val set_tms_cutime : t Ptr.t -> clock_t -> unit
  val addr_tms_cutime : t Ptr.t -> Clock_t.t Ptr.t
  val tms_cstime : t Ptr.t -> clock_t
  val set_tms_cstime : t Ptr.t -> clock_t -> unit
  val addr_tms_cstime : t Ptr.t -> Clock_t.t Ptr.t
end
