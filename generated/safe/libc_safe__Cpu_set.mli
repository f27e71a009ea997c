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

type t = Families'.Cpu_set.t
val pp : Format.formatter -> t -> unit


val capacity : int
(** No set holds a processor with this number or a higher one. *)

val empty : t

val of_list : int list -> t
(** @raise Invalid_argument on a number that no set can hold. *)

val to_list : t -> int list
val add : int -> t -> t
val remove : int -> t -> t
val mem : int -> t -> bool
val cardinal : t -> int
val pp : Format.formatter -> t -> unit
