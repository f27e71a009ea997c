[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module J1939_filter : sig
  type t = [ `j1939_filter ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val name : t Ptr.t -> name_t
  val set_name : t Ptr.t -> name_t -> unit
  val addr_name : t Ptr.t -> Name_t.t Ptr.t
  val name_mask : t Ptr.t -> name_t
  val set_name_mask : t Ptr.t -> name_t -> unit
  val addr_name_mask : t Ptr.t -> Name_t.t Ptr.t
  val pgn : t Ptr.t -> pgn_t
  val set_pgn : t Ptr.t -> pgn_t -> unit
  val addr_pgn : t Ptr.t -> Pgn_t.t Ptr.t
  val pgn_mask : t Ptr.t -> pgn_t
  val set_pgn_mask : t Ptr.t -> pgn_t -> unit
  val addr_pgn_mask : t Ptr.t -> Pgn_t.t Ptr.t
  val addr : t Ptr.t -> int
  val set_addr : t Ptr.t -> int -> unit
  val addr_addr : t Ptr.t -> Ptr.bits8 Ptr.t
  val addr_mask : t Ptr.t -> int
  val set_addr_mask : t Ptr.t -> int -> unit
  val addr_addr_mask : t Ptr.t -> Ptr.bits8 Ptr.t
end

module Lconv : sig
  type t = [ `lconv ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val decimal_point : t Ptr.t -> C_char.t Ptr.t
  val set_decimal_point : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_decimal_point : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val thousands_sep : t Ptr.t -> C_char.t Ptr.t
  val set_thousands_sep : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_thousands_sep : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val grouping : t Ptr.t -> C_char.t Ptr.t
  val set_grouping : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_grouping : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val int_curr_symbol : t Ptr.t -> C_char.t Ptr.t
  val set_int_curr_symbol : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_int_curr_symbol : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val currency_symbol : t Ptr.t -> C_char.t Ptr.t
  val set_currency_symbol : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_currency_symbol : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mon_decimal_point : t Ptr.t -> C_char.t Ptr.t
  val set_mon_decimal_point : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mon_decimal_point : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mon_thousands_sep : t Ptr.t -> C_char.t Ptr.t
  val set_mon_thousands_sep : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mon_thousands_sep : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val mon_grouping : t Ptr.t -> C_char.t Ptr.t
  val set_mon_grouping : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_mon_grouping : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val positive_sign : t Ptr.t -> C_char.t Ptr.t
  val set_positive_sign : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_positive_sign : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val negative_sign : t Ptr.t -> C_char.t Ptr.t
  val set_negative_sign : t Ptr.t -> C_char.t Ptr.t -> unit
  val addr_negative_sign : t Ptr.t -> C_char.t Ptr.t Ptr.t
  val int_frac_digits : t Ptr.t -> c_char
  val set_int_frac_digits : t Ptr.t -> c_char -> unit
  val addr_int_frac_digits : t Ptr.t -> C_char.t Ptr.t
  val frac_digits : t Ptr.t -> c_char
  val set_frac_digits : t Ptr.t -> c_char -> unit
  val addr_frac_digits : t Ptr.t -> C_char.t Ptr.t
  val p_cs_precedes : t Ptr.t -> c_char
  val set_p_cs_precedes : t Ptr.t -> c_char -> unit
  val addr_p_cs_precedes : t Ptr.t -> C_char.t Ptr.t
  val p_sep_by_space : t Ptr.t -> c_char
  val set_p_sep_by_space : t Ptr.t -> c_char -> unit
  val addr_p_sep_by_space : t Ptr.t -> C_char.t Ptr.t
  val n_cs_precedes : t Ptr.t -> c_char
  val set_n_cs_precedes : t Ptr.t -> c_char -> unit
  val addr_n_cs_precedes : t Ptr.t -> C_char.t Ptr.t
  val n_sep_by_space : t Ptr.t -> c_char
  val set_n_sep_by_space : t Ptr.t -> c_char -> unit
  val addr_n_sep_by_space : t Ptr.t -> C_char.t Ptr.t
  val p_sign_posn : t Ptr.t -> c_char
  val set_p_sign_posn : t Ptr.t -> c_char -> unit
  val addr_p_sign_posn : t Ptr.t -> C_char.t Ptr.t
  val n_sign_posn : t Ptr.t -> c_char
  val set_n_sign_posn : t Ptr.t -> c_char -> unit
  val addr_n_sign_posn : t Ptr.t -> C_char.t Ptr.t
  val int_p_cs_precedes : t Ptr.t -> c_char
  val set_int_p_cs_precedes : t Ptr.t -> c_char -> unit
  val addr_int_p_cs_precedes : t Ptr.t -> C_char.t Ptr.t
  val int_p_sep_by_space : t Ptr.t -> c_char
  val set_int_p_sep_by_space : t Ptr.t -> c_char -> unit
  val addr_int_p_sep_by_space : t Ptr.t -> C_char.t Ptr.t
  val int_n_cs_precedes : t Ptr.t -> c_char
  val set_int_n_cs_precedes : t Ptr.t -> c_char -> unit
  val addr_int_n_cs_precedes : t Ptr.t -> C_char.t Ptr.t
  val int_n_sep_by_space : t Ptr.t -> c_char
  val set_int_n_sep_by_space : t Ptr.t -> c_char -> unit
  val addr_int_n_sep_by_space : t Ptr.t -> C_char.t Ptr.t
  val int_p_sign_posn : t Ptr.t -> c_char
  val set_int_p_sign_posn : t Ptr.t -> c_char -> unit
  val addr_int_p_sign_posn : t Ptr.t -> C_char.t Ptr.t
  val int_n_sign_posn : t Ptr.t -> c_char
  val set_int_n_sign_posn : t Ptr.t -> c_char -> unit
  val addr_int_n_sign_posn : t Ptr.t -> C_char.t Ptr.t
end

module Linger : sig
  type t = [ `linger ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val l_onoff : t Ptr.t -> c_int
  val set_l_onoff : t Ptr.t -> c_int -> unit
  val addr_l_onoff : t Ptr.t -> C_int.t Ptr.t
  val l_linger : t Ptr.t -> c_int
  val set_l_linger : t Ptr.t -> c_int -> unit
  val addr_l_linger : t Ptr.t -> C_int.t Ptr.t
end

module Locale_t : sig
  type t = Ptr.void Ptr.t
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> locale_t
  val set : t Ptr.t -> 'a Ptr.t -> unit
end
