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

type t = Families'.In6_addr.t
val pp : Format.formatter -> t -> unit


val any : t
val loopback : t

val of_unix : Unix.inet_addr -> t
(** @raise Invalid_argument unless it is an IPv6 address. *)

val to_unix : t -> Unix.inet_addr

val of_string : string -> t
(** @raise Failure or [Invalid_argument] unless it is an IPv6 address in numbers. *)

val to_string : t -> string
val pp : Format.formatter -> t -> unit
