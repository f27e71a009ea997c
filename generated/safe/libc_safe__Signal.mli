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

include Support'.CHOICES with type t = Families'.Signal.t
val abrt : t
val alrm : t
val bus : t
val chld : t
val cont : t
val fpe : t
val hup : t
val ill : t
val int : t
val io : t
val iot : t
val kill : t
val pipe : t
val poll : t
val prof : t
val pwr : t
val quit : t
val segv : t
val stkflt : t
val stop : t
val sys : t
val term : t
val trap : t
val tstp : t
val ttin : t
val ttou : t
val urg : t
val usr1 : t
val usr2 : t
val vtalrm : t
val winch : t
val xcpu : t
val xfsz : t


val none : t
(** Number 0. [kill] sends nothing for it, and only checks that it could. *)

val to_sys : t -> int
(** The number that [Sys] and [Unix] use. *)

val of_sys : int -> t
(** @raise Invalid_argument if this system has no such signal. *)

val realtime : int -> t
(** [realtime n] is [SIGRTMIN + n].
    @raise Invalid_argument unless that is between [SIGRTMIN] and [SIGRTMAX]. *)
