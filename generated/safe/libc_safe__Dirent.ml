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

include Libc_safe__records_.Dirent


(* An entry has its inode, an offset, its own size, its type, and a name that ends in NUL. *)
let decode buffer position length =
  let entries = Bytes.sub_string buffer position length in
  let rec from at found =
    if at = length then List.rev found
    else
      let size = String.get_uint16_ne entries (at + 16) and name = at + 19 in
      match String.index_from_opt entries name '\000' with
      | Some stop when stop < at + size && at + size <= length ->
          let d_type = Dt.of_int (String.get_uint8 entries (at + 18)) in
          from (at + size) ({ d_ino = String.get_int64_ne entries at; d_type; d_name = String.sub entries name (stop - name) } :: found)
      | _ -> invalid_arg "Dirent.decode"
  in
  from 0 []
