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
module File_handle := Libc_safe__File_handle

(**/**)


(** What happened to a marked file, or is about to. See fanotify(7). *)

type file = {
  fsid : string;  (** The 8 bytes that identify its file system. *)
  handle : File_handle.t;
  name : string option;  (** The entry, if the handle is that of its folder. *)
}

(** What the [report_] flags of [fanotify_init] add. *)
type info =
  | File of file
  | Folder of file
  | Old_folder of file  (** Of a rename. *)
  | New_folder of file
  | Pidfd of Unix.file_descr option  (** The caller must close it. *)
  | Other of int * string  (** The type of the record, and the bytes after its header. *)

type t = { mask : Fan.t; fd : Unix.file_descr option;  (** The caller must close it. *) pid : int; info : info list }

val read : Unix.file_descr -> t list
(** The next events, oldest first. It waits for one, unless the descriptor is nonblocking. *)
