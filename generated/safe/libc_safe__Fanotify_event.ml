[@@@warning "-3-32-33-34-37-39-60-66-69"]

module Core' = Libc_safe__core_
open! Libc_safe__core_

module Scope' = struct
  module Fsconfig = Libc_safe__requests_.Fsconfig
  module Fcntl = Libc_safe__requests_.Fcntl
  module Ioctl = Libc_safe__requests_.Ioctl
  module Futex = Libc_safe__requests_.Futex
  module Msgctl = Libc_safe__requests_.Msgctl
  module Semctl = Libc_safe__requests_.Semctl
  module Shmctl = Libc_safe__requests_.Shmctl
  module Sockopt = Libc_safe__requests_.Sockopt
  module Prctl = Libc_safe__requests_.Prctl
  module Klog = Libc_safe__requests_.Klog
  module File_handle = Libc_safe__File_handle
end
open! Scope'


type file = { fsid : string; handle : File_handle.t; name : string option }

type info =
  | File of file
  | Folder of file
  | Old_folder of file
  | New_folder of file
  | Pidfd of Unix.file_descr option
  | Other of int * string

type t = { mask : Fan.t; fd : Unix.file_descr option; pid : int; info : info list }

let word bytes at = Int32.to_int (String.get_int32_ne bytes at)
let descriptor number : Unix.file_descr option = if number < 0 then None else Some (Obj.magic (number : int))

(* Cuts the bytes, from [at] on, into records that each hold their own size. *)
let rec records size_at bytes at =
  if at = String.length bytes then []
  else
    let size = size_at bytes at in
    if size <= 0 then invalid_arg "Fanotify_event.read";
    let record = String.sub bytes at size in
    record :: records size_at bytes (at + size)

(* After a header of 4 bytes come the file system's id, a file_handle, and perhaps a name. *)
let file ~is_named record =
  let f_handle = String.sub record 20 (word record 12) in
  let rest = 20 + String.length f_handle in
  let name () = List.hd (String.split_on_char '\000' (String.sub record rest (String.length record - rest))) in
  { fsid = String.sub record 4 8; handle = { handle_type = word record 16; f_handle }; name = (if is_named then Some (name ()) else None) }

(* The numbers are FAN_EVENT_INFO_TYPE_FID, DFID_NAME, DFID, PIDFD, OLD_DFID_NAME and NEW_DFID_NAME. *)
let info record =
  match String.get_uint8 record 0 with
  | 1 -> File (file ~is_named:false record)
  | 2 -> Folder (file ~is_named:true record)
  | 3 -> Folder (file ~is_named:false record)
  | 4 -> Pidfd (descriptor (word record 4))
  | 10 -> Old_folder (file ~is_named:true record)
  | 12 -> New_folder (file ~is_named:true record)
  | other -> Other (other, String.sub record 4 (String.length record - 4))

let event record =
  let info = List.map info (records (fun bytes at -> String.get_uint16_ne bytes (at + 2)) record (String.get_uint16_ne record 6)) in
  { mask = Fan.of_int64 (String.get_int64_ne record 8); fd = descriptor (word record 16); pid = word record 20; info }

let read fd =
  let buffer = Bytes.create 4096 in
  List.map event (records word (Bytes.sub_string buffer 0 (read fd buffer 0 (Bytes.length buffer))) 0)
