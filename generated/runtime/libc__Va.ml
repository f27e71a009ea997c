[@@@warning "-3-32-33-34-39-60-66-69"]

open struct
  module Block = Libc__Block
  module Mem = Libc__Mem
  module Call = Libc__Call
  module Errors = Libc__Errors
  module Ptr = Libc__Ptr
  module Fn = Libc__Fn
end

type t =
  | Int of int
  | Int32 of int32
  | Long of int64
  | Int64 of int64
  | Float of float
  | Ptr : 'a Ptr.t -> t
  | Size of int
