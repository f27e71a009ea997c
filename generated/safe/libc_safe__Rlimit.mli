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

type t = Records'.Rlimit.t = { rlim_cur : int64; rlim_max : int64 }
val make : ?rlim_cur:int64 -> ?rlim_max:int64 -> unit -> t
val pp : Format.formatter -> t -> unit


val infinity : int64
(** No limit. It is negative on some systems, so compare limits with [Int64.unsigned_compare]. *)

val both : int64 -> t
(** This soft and hard limit. *)
