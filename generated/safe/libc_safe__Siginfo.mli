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
module Wait_status := Libc_safe__Wait_status

(**/**)

type t = Families'.Siginfo.t
val pp : Format.formatter -> t -> unit


val si_signo : t -> Signal.t

val si_code : t -> int
(** Why it was sent. The meaning depends on the signal. *)

val si_pid : t -> int
(** The process that sent it, or the child that it is about. Other signals have none. *)

val si_uid : t -> int
(** The real user of that process. *)

val si_value : t -> int64
(** What [sigqueue] sent with it. *)

val child : t -> Wait_status.view option
(** What happened to the child of a [SIGCHLD], or of [waitid]. [None] for another signal, and if
    [Wait.nohang] found no change. *)

val pp : Format.formatter -> t -> unit
