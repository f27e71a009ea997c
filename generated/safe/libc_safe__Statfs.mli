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
  Records'.Statfs.t =
  { f_type : int64;
    f_bsize : int;
    f_frsize : int;
    f_blocks : int64;
    f_bfree : int64;
    f_bavail : int64;
    f_files : int64;
    f_ffree : int64;
    f_namelen : int }

val make :
  ?f_type:int64 ->
  ?f_bsize:int ->
  ?f_frsize:int ->
  ?f_blocks:int64 ->
  ?f_bfree:int64 ->
  ?f_bavail:int64 ->
  ?f_files:int64 ->
  ?f_ffree:int64 ->
  ?f_namelen:int ->
  unit ->
  t

val pp : Format.formatter -> t -> unit


val kind : t -> Fs_type.t
(** What [f_type] stands for. *)
