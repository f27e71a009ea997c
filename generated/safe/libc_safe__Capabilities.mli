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
module Cap := Libc_safe__Cap

(**/**)


type t = { effective : int64; permitted : int64; inheritable : int64 }
(** The capabilities of a thread. [Cap.of_mask] lists those of a field. *)

val make : ?effective:Cap.t list -> ?permitted:Cap.t list -> ?inheritable:Cap.t list -> unit -> t
val pp : Format.formatter -> t -> unit
