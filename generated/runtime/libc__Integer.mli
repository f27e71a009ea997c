[@@@warning "-3-32-33-34-39-60-66-69"]


(**/**)

module Block := Libc__Block
module Mem := Libc__Mem
module Call := Libc__Call
module Errors := Libc__Errors
module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va
module Print := Libc__Print


(**/**)

(** The modules of C's integer types. *)

(** What every integer type's module has. Code that uses it compiles whether a platform holds the
    type in an [int], an [int32] or an [int64].

    @canonical Libc.INTEGER *)
module type S = sig
  type t
  (** The pointee. *)

  type value

  (** {1 Memory} *)

  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> value
  val set : t Ptr.t -> value -> unit

  (** {1 Conversions} *)

  val of_int : int -> value
  (** @raise Invalid_argument unless the bits that do not fit are all zeros or all ones. A signed
      type that is an [int64] everywhere, such as [off_t], must hold the very number. *)

  val to_int : value -> int
  (** @raise Failure if the value does not fit. *)

  val of_int64 : int64 -> value
  (** Like {!of_int}.
      @raise Failure for a size of 64 bits that does not fit an [int]. *)

  val to_int64 : value -> int64
  (** The bit pattern, for 64 bits without a sign. *)

  val to_string : value -> string
  val equal : value -> value -> bool
  val compare : value -> value -> int

  (** {1 Bits}

      These work at the width of the C type. *)

  val logand : value -> value -> value
  val logor : value -> value -> value
  val logxor : value -> value -> value
  val lognot : value -> value
  val shift_left : value -> int -> value

  val shift_right : value -> int -> value
  (** Arithmetic if the type has a sign. *)

  val ( land ) : value -> value -> value
  val ( lor ) : value -> value -> value
  val ( lxor ) : value -> value -> value
  val lnot : value -> value
  val ( lsl ) : value -> int -> value

  val ( lsr ) : value -> int -> value
  (** Shifts zeros in. *)

  val ( asr ) : value -> int -> value
  (** Shifts the top bit in. *)
end

(** An OCaml integer type. *)
module type Carrier = sig
  type t

  val is_wide : bool
  val of_int : int -> t
  val to_int : t -> int
  val of_int64 : int64 -> t
  val to_int64 : t -> int64
  val equal : t -> t -> bool
  val logand : t -> t -> t
  val logor : t -> t -> t
  val logxor : t -> t -> t
end

module Int : Carrier with type t = int
module Int32 : Carrier with type t = int32
module Int64 : Carrier with type t = int64

(** A C integer type. *)
module type Width = sig
  val bits : int
  val signed : bool

  val is_size : bool
  (** It is sign-extended even without a sign, so that [SIZE_MAX] is -1. *)
end

(** All of {!S} but its memory. *)
module Make (C : Carrier) (_ : Width) : sig
  type value = C.t

  val of_int : int -> value
  val to_int : value -> int
  val of_int64 : int64 -> value
  val to_int64 : value -> int64
  val to_string : value -> string
  val equal : value -> value -> bool
  val compare : value -> value -> int
  val logand : value -> value -> value
  val logor : value -> value -> value
  val logxor : value -> value -> value
  val lognot : value -> value
  val shift_left : value -> int -> value
  val shift_right : value -> int -> value
  val ( land ) : value -> value -> value
  val ( lor ) : value -> value -> value
  val ( lxor ) : value -> value -> value
  val lnot : value -> value
  val ( lsl ) : value -> int -> value
  val ( lsr ) : value -> int -> value
  val ( asr ) : value -> int -> value
end
