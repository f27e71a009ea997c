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


(** What happened to a watched file. See inotify(7). *)

type t = {
  wd : int;  (** The watch, as [inotify_add_watch] gave it. *)
  mask : In.t;
  cookie : int32;  (** The same in both halves of a rename. *)
  name : string;  (** The entry of a watched folder, or [""] for the watched file itself. *)
}

val read : Unix.file_descr -> t list
(** The next events, oldest first. It waits for one, unless the descriptor is nonblocking. *)

val pp : Format.formatter -> t -> unit
