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

include Libc_safe__families_a_.Cpu_set
external of_bytes : string -> t = "%identity"
external to_bytes : t -> string = "%identity"


let size = Libc.Cpu_set_t.sizeof

let capacity = 8 * size

(* C keeps the bits in an array of words. *)
let byte_of cpu = (cpu / 8) lxor if Sys.big_endian then (Sys.word_size / 8) - 1 else 0
let bit_of cpu = 1 lsl (cpu mod 8)
let is_set bytes cpu = cpu >= 0 && cpu < capacity && String.get_uint8 bytes (byte_of cpu) land bit_of cpu <> 0
let mem cpu set = is_set (to_bytes set) cpu
let to_list set = List.filter (is_set (to_bytes set)) (List.init capacity (fun cpu -> cpu))

let of_list cpus =
  let bytes = Bytes.make size '\000' in
  let add cpu =
    if cpu < 0 || cpu >= capacity then invalid_arg "Cpu_set: no such processor";
    Bytes.set_uint8 bytes (byte_of cpu) (Bytes.get_uint8 bytes (byte_of cpu) lor bit_of cpu)
  in
  List.iter add cpus;
  of_bytes (Bytes.to_string bytes)

let empty = of_list []
let add cpu set = of_list (cpu :: to_list set)
let remove cpu set = of_list (List.filter (( <> ) cpu) (to_list set))
let cardinal set = List.length (to_list set)

let pp formatter set =
  let pp_sep formatter () = Format.fprintf formatter ";@ " in
  Format.fprintf formatter "@[<1>[%a]@]" (Format.pp_print_list ~pp_sep Format.pp_print_int) (to_list set)
