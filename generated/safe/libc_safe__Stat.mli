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
  Records'.Stat.t =
  { st_dev : int64;
    st_ino : int64;
    st_mode : int;
    st_nlink : int;
    st_uid : int;
    st_gid : int;
    st_rdev : int64;
    st_size : int64;
    st_blksize : int;
    st_blocks : int64;
    st_atime : int64;
    st_atime_nsec : int;
    st_mtime : int64;
    st_mtime_nsec : int;
    st_ctime : int64;
    st_ctime_nsec : int }

val make :
  ?st_dev:int64 ->
  ?st_ino:int64 ->
  ?st_mode:int ->
  ?st_nlink:int ->
  ?st_uid:int ->
  ?st_gid:int ->
  ?st_rdev:int64 ->
  ?st_size:int64 ->
  ?st_blksize:int ->
  ?st_blocks:int64 ->
  ?st_atime:int64 ->
  ?st_atime_nsec:int ->
  ?st_mtime:int64 ->
  ?st_mtime_nsec:int ->
  ?st_ctime:int64 ->
  ?st_ctime_nsec:int ->
  unit ->
  t

val pp : Format.formatter -> t -> unit


val kind : t -> Dt.t
(** The type in [st_mode]. *)

val permissions : t -> int
(** The rest of [st_mode], as [chmod] takes it. *)
