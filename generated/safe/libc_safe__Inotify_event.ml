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
end
open! Scope'


type t = { wd : int; mask : In.t; cookie : int32; name : string }

(* An event is four words, the last of which counts the bytes of the name and of the NULs after it. *)
let read fd =
  let buffer = Bytes.create 4096 in
  let events = Bytes.sub_string buffer 0 (read fd buffer 0 (Bytes.length buffer)) in
  let rec from at =
    if at = String.length events then []
    else
      let word index = String.get_int32_ne events (at + (4 * index)) in
      let padded = String.sub events (at + 16) (Int32.to_int (word 3)) in
      let mask = In.of_int64 (Int64.logand (Int64.of_int32 (word 1)) 0xffff_ffffL) in
      let name = List.hd (String.split_on_char '\000' padded) in
      { wd = Int32.to_int (word 0); mask; cookie = word 2; name } :: from (at + 16 + String.length padded)
  in
  from 0

let pp formatter { wd; mask; cookie; name } =
  Format.fprintf formatter "@[<hv 2>{ wd = %d;@ mask = %a;@ cookie = %ldl;@ name = %S }@]" wd In.pp mask cookie name
