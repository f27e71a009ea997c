[@@@warning "-3-32-33-34-39-60-66-69"]


(**/**)

module Block := Libc__Block
module Mem := Libc__Mem
module Call := Libc__Call
module Errors := Libc__Errors
module Ptr := Libc__Ptr
module Fn := Libc__Fn


(**/**)

(** The arguments that stand for C's [...].

    {[
      snprintf buffer 64 (Ptr.of_string "%s: %d") Va.[ Ptr name; Int 3 ]
    ]}

    A call takes at most 16 of them, in any mix, and raises [Invalid_argument] on more. It also raises
    on an [Int] or a [Long] that would lose bits, unless they are all zeros or all ones. *)

type t =
  | Int of int  (** C's [int] or [unsigned], and the narrower types that C promotes to them *)
  | Int32 of int32  (** the same, for the constants of a 32-bit target *)
  | Long of int64  (** C's [long] or [unsigned long] *)
  | Int64 of int64  (** C's [long long] or [int64_t] *)
  | Float of float  (** C's [double] *)
  | Ptr : 'a Ptr.t -> t  (** any pointer, or what [to_ptr] makes of an {!Fn.t} *)
  | Size of int  (** C's [size_t] or [ssize_t] *)
