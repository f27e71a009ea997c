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
  module Cap = Libc_safe__Cap
end
open! Scope'


type t = { effective : int64; permitted : int64; inheritable : int64 }

let make ?(effective = []) ?(permitted = []) ?(inheritable = []) () =
  { effective = Cap.to_mask effective; permitted = Cap.to_mask permitted; inheritable = Cap.to_mask inheritable }

let pp formatter { effective; permitted; inheritable } =
  Format.fprintf formatter "@[<2>{ effective = 0x%Lx;@ permitted = 0x%Lx;@ inheritable = 0x%Lx }@]" effective permitted inheritable
