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


(**/**)

(** What Rust's arithmetic needs beyond OCaml's. All of it is inlined, and allocates nothing. *)

(** {1 Wrapping and rounding} *)

val to_i8 : int -> int
val to_i16 : int -> int

val to_i32 : int -> int
(** For 64-bit targets. *)

val to_f32 : float -> float

(** {1 Arguments} *)

val fit : int -> int -> int
(** [fit bits x] is [x]. Raises [Invalid_argument] unless the rest of its bits are all alike. *)

val fit_i32 : int -> int
(** [to_i32 (fit 32 x)] *)

val fit_int64 : int -> int64 -> int64

(** {1 Bit patterns without a sign} *)

val lt_u32 : int32 -> int32 -> bool
val le_u32 : int32 -> int32 -> bool
val gt_u32 : int32 -> int32 -> bool
val ge_u32 : int32 -> int32 -> bool
val div_u32 : int32 -> int32 -> int32
val rem_u32 : int32 -> int32 -> int32
val lt_u64 : int64 -> int64 -> bool
val le_u64 : int64 -> int64 -> bool
val gt_u64 : int64 -> int64 -> bool
val ge_u64 : int64 -> int64 -> bool
val div_u64 : int64 -> int64 -> int64
val rem_u64 : int64 -> int64 -> int64

(** {1 Between floats and integers}

    A float goes towards zero and stops at the type's bounds. A NaN gives zero. *)

val f64_of_i64 : int64 -> float
val f64_of_u64 : int64 -> float
val f32_of_i64 : int64 -> float
val f32_of_u64 : int64 -> float
val saturate : float -> float -> float -> int64
val saturate_i64 : float -> int64
val saturate_u64 : float -> int64

(** {1 Indexes and sizes} *)

val out_of_bounds : unit -> 'a

val index : int -> int -> int
(** [index i length] is [i], if that is a valid index. *)

val length : int -> int
(** That of a slice, if it is not negative. *)

val offset_i32 : int32 -> int
val offset_i64 : int64 -> int

val size : int64 -> int
(** A [usize] or [isize] that leaves translated code. Raises [Failure] if it does not fit. *)

val limit_u64 : int64 -> int
(** The end of a counting loop, or 2{^58} - 1, which would take years to reach. *)
