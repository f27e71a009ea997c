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

include Libc_safe__families_s_.Sigset
external of_bytes : string -> t = "%identity"
external to_bytes : t -> string = "%identity"


let empty = sigemptyset ()
let full = sigfillset ()
let add signal set = sigaddset set signal
let remove signal set = sigdelset set signal
let mem signal set = sigismember set signal
let of_list signals = List.fold_left sigaddset empty signals

(* No system has more than 128 signals, and each refuses a number past its last. *)
let to_list set =
  let is_member signal = try mem signal set with Unix.Unix_error (EINVAL, _, _) -> false in
  List.filter is_member (List.init 128 (fun n -> Signal.of_int (n + 1)))

let pp formatter set =
  let pp_sep formatter () = Format.fprintf formatter ";@ " in
  Format.fprintf formatter "@[<1>[%a]@]" (Format.pp_print_list ~pp_sep Signal.pp) (to_list set)
