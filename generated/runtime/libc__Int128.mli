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


(**/**)

(** Rust's [i128] and [u128] inside translated functions. The names follow [Int64]. *)

type t

val make : int64 -> int64 -> t
(** [make high low] *)

val of_int64 : int64 -> t
val of_unsigned_int64 : int64 -> t
val to_int64 : t -> int64
val high : t -> int64
val compare : t -> t -> int
val unsigned_compare : t -> t -> int
val logand : t -> t -> t
val logor : t -> t -> t
val logxor : t -> t -> t
val lognot : t -> t
val shift_left : t -> int -> t
val shift_right : t -> int -> t
val shift_right_logical : t -> int -> t
val neg : t -> t
val add : t -> t -> t
val sub : t -> t -> t
val mul : t -> t -> t
val div : t -> t -> t
val rem : t -> t -> t
val unsigned_div : t -> t -> t
val unsigned_rem : t -> t -> t

(** {1 Floats, as Rust's [as] converts them} *)

val to_f32 : t -> float
val to_f64 : t -> float
val unsigned_to_f32 : t -> float
val unsigned_to_f64 : t -> float
val of_float : float -> t
val unsigned_of_float : float -> t

(** {1 Text} *)

val digits : int64 -> t -> string
(** [digits base x], without a sign. *)

val to_string : t -> string
