[@@@warning "-32-33-34-39-60-66-69"]
[@@@alert "-deprecated"]
module Block := Libc__Block
module Mem := Libc__Mem
module Call := Libc__Call
module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va
module Print := Libc__Print
module Integer := Libc__Integer
module Arith := Libc__Arith
module Int128 := Libc__Int128
module Flow := Libc__Flow
module I8 : Integer.S with type t = Ptr.bits8 and type value = int
module U8 : Integer.S with type t = Ptr.bits8 and type value = int
module I16 : Integer.S with type t = Ptr.bits16 and type value = int
module U16 : Integer.S with type t = Ptr.bits16 and type value = int
module I32 : Integer.S with type t = Ptr.bits32 and type value = int
module U32 : Integer.S with type t = Ptr.bits32 and type value = int
module Isize : Integer.S with type t = Ptr.bits64 and type value = int
module Usize : Integer.S with type t = Ptr.bits64 and type value = int
module I32_in_int32 : Integer.S with type t = Ptr.bits32 and type value = int32
module U32_in_int32 : Integer.S with type t = Ptr.bits32 and type value = int32
module Isize_in_int32 : Integer.S with type t = Ptr.bits32 and type value = int32
module Usize_in_int32 : Integer.S with type t = Ptr.bits32 and type value = int32
module I8_in_int64 : Integer.S with type t = Ptr.bits8 and type value = int64
module U8_in_int64 : Integer.S with type t = Ptr.bits8 and type value = int64
module I16_in_int64 : Integer.S with type t = Ptr.bits16 and type value = int64
module U16_in_int64 : Integer.S with type t = Ptr.bits16 and type value = int64
module I32_in_int64 : Integer.S with type t = Ptr.bits32 and type value = int64
module U32_in_int64 : Integer.S with type t = Ptr.bits32 and type value = int64
module I64_in_int64 : Integer.S with type t = Ptr.bits64 and type value = int64
module U64_in_int64 : Integer.S with type t = Ptr.bits64 and type value = int64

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
