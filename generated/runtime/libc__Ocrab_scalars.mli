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
module Integer := Libc__Integer
module Arith := Libc__Arith
module Int128 := Libc__Int128
module Flow := Libc__Flow


(**/**)

module I8 : Libc__Integer.S with type t = Ptr.bits8 and type value = int
module U8 : Libc__Integer.S with type t = Ptr.bits8 and type value = int
module I16 : Libc__Integer.S with type t = Ptr.bits16 and type value = int
module U16 : Libc__Integer.S with type t = Ptr.bits16 and type value = int
module I32 : Libc__Integer.S with type t = Ptr.bits32 and type value = int
module U32 : Libc__Integer.S with type t = Ptr.bits32 and type value = int
module Isize : Libc__Integer.S with type t = Ptr.bits64 and type value = int
module Usize : Libc__Integer.S with type t = Ptr.bits64 and type value = int
module I8_in_int64 : Libc__Integer.S with type t = Ptr.bits8 and type value = int64
module U8_in_int64 : Libc__Integer.S with type t = Ptr.bits8 and type value = int64
module I16_in_int64 : Libc__Integer.S with type t = Ptr.bits16 and type value = int64
module U16_in_int64 : Libc__Integer.S with type t = Ptr.bits16 and type value = int64
module I32_in_int64 : Libc__Integer.S with type t = Ptr.bits32 and type value = int64
module U32_in_int64 : Libc__Integer.S with type t = Ptr.bits32 and type value = int64
module I64_in_int64 : Libc__Integer.S with type t = Ptr.bits64 and type value = int64
module U64_in_int64 : Libc__Integer.S with type t = Ptr.bits64 and type value = int64

module F32 : sig
  type t = Ptr.float32
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> float
  val set : t Ptr.t -> float -> unit
end

module F64 : sig
  type t = Ptr.float64
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> float
  val set : t Ptr.t -> float -> unit
end

module Void : sig
  type t = Ptr.void
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
end
