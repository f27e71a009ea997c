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

type t = Families'.Sigset.t
val pp : Format.formatter -> t -> unit


val empty : t
val full : t
val add : Signal.t -> t -> t
val remove : Signal.t -> t -> t
val mem : Signal.t -> t -> bool
val of_list : Signal.t list -> t

val to_list : t -> Signal.t list
(** In the order of their numbers. *)

val pp : Format.formatter -> t -> unit
