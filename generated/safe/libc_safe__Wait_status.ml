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

include Libc_safe__families_t_.Wait_status
external of_bytes : string -> t = "%identity"
external to_bytes : t -> string = "%identity"


type view =
  | Exited of int
  | Signaled of { signal : Signal.t; core_dumped : bool }
  | Stopped of Signal.t
  | Continued

let to_int status = Int32.to_int (String.get_int32_ne (to_bytes status) 0)

let of_int number =
  if Int32.to_int (Int32.of_int number) <> number then invalid_arg "Wait_status.of_int";
  let bytes = Bytes.create 4 in
  Bytes.set_int32_ne bytes 0 (Int32.of_int number);
  of_bytes (Bytes.to_string bytes)

let view status =
  let status = Libc.C_int.of_int (to_int status) in
  let field get = Libc.C_int.to_int (get status) in
  if Libc.wifcontinued status then Continued
  else if Libc.wifexited status then Exited (field Libc.wexitstatus)
  else if Libc.wifstopped status then Stopped (Signal.of_int (field Libc.wstopsig))
  else Signaled { signal = Signal.of_int (field Libc.wtermsig); core_dumped = Libc.wcoredump status }

let pp_view formatter = function
  | Exited code -> Format.fprintf formatter "exited with %d" code
  | Signaled { signal; core_dumped } ->
      Format.fprintf formatter "killed by %a%s" Signal.pp signal (if core_dumped then ", core dumped" else "")
  | Stopped signal -> Format.fprintf formatter "stopped by %a" Signal.pp signal
  | Continued -> Format.pp_print_string formatter "continued"

let pp formatter status = pp_view formatter (view status)
