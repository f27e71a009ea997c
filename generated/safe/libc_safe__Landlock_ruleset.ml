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

include Libc_safe__families_j_.Landlock_ruleset
external of_bytes : string -> t = "%identity"
external to_bytes : t -> string = "%identity"


let make ?(fs = Landlock_access_fs.empty) ?(net = Landlock_access_net.empty) ?(scoped = Landlock_scope.empty) () =
  let bytes = Bytes.create 24 in
  Bytes.set_int64_ne bytes 0 (Landlock_access_fs.to_int64 fs);
  Bytes.set_int64_ne bytes 8 (Landlock_access_net.to_int64 net);
  Bytes.set_int64_ne bytes 16 (Landlock_scope.to_int64 scoped);
  of_bytes (Bytes.to_string bytes)
