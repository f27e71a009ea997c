[@@@warning "-3-32-33-34-37-39-60-66-69"]


(**/**)
module Core' := Libc_safe__core_
open! Libc_safe__core_
module Fsconfig := Libc_safe__requests_.Fsconfig
module Fcntl := Libc_safe__requests_.Fcntl
module Ioctl := Libc_safe__requests_.Ioctl
module Futex := Libc_safe__requests_.Futex
module Msgctl := Libc_safe__requests_.Msgctl
module Semctl := Libc_safe__requests_.Semctl
module Shmctl := Libc_safe__requests_.Shmctl
module Sockopt := Libc_safe__requests_.Sockopt
module Prctl := Libc_safe__requests_.Prctl
module Klog := Libc_safe__requests_.Klog

(**/**)


(** Atomic integers in a Bigarray. They hold between processes that map the same memory, and every
    operation is sequentially consistent. The names are those of [Stdlib.Atomic]. *)

type 'a t

val int32 : bigstring -> int -> int32 t
(** The integer at this position in bytes.
    @raise Invalid_argument if it is out of bounds, or its address is not a multiple of its size. *)

val int64 : bigstring -> int -> int64 t
(** @raise Failure if the processor has no atomic instructions of this size. *)

val get : 'a t -> 'a
val set : 'a t -> 'a -> unit
val exchange : 'a t -> 'a -> 'a

val compare_and_set : 'a t -> 'a -> 'a -> bool
(** [compare_and_set word seen value] stores [value] if [seen] is there, and says whether it did. *)

val fetch_and_add : 'a t -> 'a -> 'a
(** Gives what was there. The sum wraps. *)

val fence : unit -> unit
