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

type t = Families'.Wait_status.t
val pp : Format.formatter -> t -> unit


type view =
  | Exited of int
  | Signaled of { signal : Signal.t; core_dumped : bool }
  | Stopped of Signal.t
  | Continued

val view : t -> view

val of_int : int -> t
(** A status as C has it. *)

val to_int : t -> int

val pp_view : Format.formatter -> view -> unit
(** Prints [exited with 0] or [killed by ...]. *)

val pp : Format.formatter -> t -> unit
