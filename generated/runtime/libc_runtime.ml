(** What the code that OCrab generates needs. Programs use only Ptr, Fn and Va. *)

module Block = Libc__Block
module Mem = Libc__Mem
module Call = Libc__Call
module Errors = Libc__Errors
module Ptr = Libc__Ptr
module Fn = Libc__Fn
module Va = Libc__Va
module Print = Libc__Print
module Integer = Libc__Integer
module Arith = Libc__Arith
module Int128 = Libc__Int128
module Flow = Libc__Flow
module Ocrab_scalars = Libc__Ocrab_scalars

module type Exports = sig
  module Ptr = Ptr
  module Fn = Fn
  module Va = Va
  module type INTEGER = Integer.S

  (** A function of Checked failed: the errno, and the function's name. *)
  exception Libc_error of int * string

  (** Checked.getaddrinfo or Checked.getnameinfo failed: the EAI_ code, and the name. *)
  exception Gai_error of int * string

  (** A function of Checked failed with a code that is no errno: the code, and the name. *)
  exception Code_error of int * string

  (** This C library lacks the function or static, or OCaml cannot call it safely. *)
  exception Unavailable of string
end

module Exports = struct
  module Ptr = Ptr
  module Fn = Fn
  module Va = Va
  module type INTEGER = Integer.S
  exception Libc_error = Call.Libc_error
  exception Gai_error = Call.Gai_error
  exception Code_error = Call.Code_error
  exception Unavailable = Call.Unavailable
end
