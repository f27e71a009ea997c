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

include Libc_safe__records_.Statfs


(* The number has 32 bits. On some platforms the field and the constants disagree about its sign. *)
let kind statfs =
  let is_signed = Fs_type.to_int64 Fs_type.btrfs_super_magic < 0L in
  Fs_type.of_int64 (if is_signed then Int64.of_int32 (Int64.to_int32 statfs.f_type) else Int64.logand statfs.f_type 0xffff_ffffL)
