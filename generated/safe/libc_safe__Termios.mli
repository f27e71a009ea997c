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

type t =
  Records'.Termios.t =
  { c_iflag : Iflag.t;
    c_oflag : Oflag.t;
    c_cflag : Cflag.t;
    c_lflag : Lflag.t;
    c_cc : string;
    rest : Support'.rest }

val make :
  ?c_iflag:Iflag.t ->
  ?c_oflag:Oflag.t ->
  ?c_cflag:Cflag.t ->
  ?c_lflag:Lflag.t ->
  ?c_cc:string ->
  ?rest:Support'.rest ->
  unit ->
  t

val pp : Format.formatter -> t -> unit


val cc : t -> Cc.t -> char
(** One of the special characters. [Cc.vmin] and [Cc.vtime] are numbers. *)

val with_cc : t -> Cc.t -> char -> t
