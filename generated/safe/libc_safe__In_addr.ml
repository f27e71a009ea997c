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

include Libc_safe__families_f_.In_addr
external of_bytes : string -> t = "%identity"
external to_bytes : t -> string = "%identity"


(* Unix keeps an address as a string of C's bytes. *)
let of_unix (address : Unix.inet_addr) =
  let bytes : string = Obj.magic address in
  if String.length bytes = 4 then of_bytes bytes else invalid_arg "In_addr: this is no IPv4 address"

let to_unix t : Unix.inet_addr = Obj.magic (to_bytes t)
let any = of_unix Unix.inet_addr_any
let loopback = of_unix Unix.inet_addr_loopback
let of_string text = of_unix (Unix.inet_addr_of_string text)
let to_string t = Unix.string_of_inet_addr (to_unix t)
let pp formatter t = Format.pp_print_string formatter (to_string t)
