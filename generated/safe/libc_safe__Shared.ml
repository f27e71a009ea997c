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


module Ptr = Libc.Ptr

type 'a t = { width : 'a Ptr.width; memory : unit Ptr.t; position : int }

let get { width; memory; position } = Ptr.atomic_load width memory position
let set { width; memory; position } value = Ptr.atomic_store width memory position value
let exchange { width; memory; position } value = Ptr.atomic_exchange width memory position value
let fetch_and_add { width; memory; position } value = Ptr.atomic_fetch_and_add width memory position value
let compare_and_set { width; memory; position } expected value = Ptr.atomic_compare_and_swap width memory position ~expected value = expected
let fence = Ptr.fence

(* The first load refuses a bad position. *)
let at width (bigstring : bigstring) position =
  let word = { width; memory = Ptr.cast (Ptr.of_bigarray bigstring); position } in
  ignore (get word);
  word

let int32 = at Ptr.Int32
let int64 = at Ptr.Int64
