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

include Libc_safe__families_f_.Fd_set
external of_bytes : string -> t = "%identity"
external to_bytes : t -> string = "%identity"


let number (fd : Unix.file_descr) : int = Obj.magic fd
let capacity = 8 * Libc.Fd_set.sizeof
let fits fd = number fd >= 0 && number fd < capacity
let is_set number set = Libc.fd_isset (Libc.C_int.of_int number) set
let view t = Libc.Ptr.cast (Libc.Ptr.of_data (to_bytes t))

let of_list fds =
  let set = Libc.Fd_set.make () in
  List.iter (fun fd -> if fits fd then Libc.fd_set (Libc.C_int.of_int (number fd)) set else invalid_arg "Fd_set.of_list: a descriptor is too high") fds;
  of_bytes (Libc.Ptr.read_string set Libc.Fd_set.sizeof)

let empty = of_bytes (String.make Libc.Fd_set.sizeof '\000')
let mem fd t = fits fd && is_set (number fd) (view t)

let to_list t =
  let set = view t in
  let rec below limit fds : Unix.file_descr list =
    if limit = 0 then fds else below (limit - 1) (if is_set (limit - 1) set then Obj.magic (limit - 1) :: fds else fds)
  in
  below capacity []

let pp formatter t =
  let pp_sep formatter () = Format.fprintf formatter ";@ " in
  Format.fprintf formatter "@[<1>[%a]@]" (Format.pp_print_list ~pp_sep Format.pp_print_int) (List.map number (to_list t))
