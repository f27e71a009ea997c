[@@@warning "-3-32-33-34-39-60-66-69"]

open struct
  module Block = Libc__Block
  module Mem = Libc__Mem
  module Call = Libc__Call
  module Errors = Libc__Errors
  module Ptr = Libc__Ptr
end

type 'f t = 'f Call.fn

let null = Call.null
let is_null f = f == null
let equal = Call.equal
let of_address = Call.of_address

let address f =
  match Call.address f with
  | Some address -> address
  | None -> invalid_arg "Fn.address: a closure has none"

let show f =
  match Call.address f with Some address -> Ptr.show (Ptr.of_address address) | None -> "<closure>"

let of_closure = Call.of_closure
let release = Call.release

let with_closure code use =
  let f = of_closure code in
  match use f with
  | result -> release f; result
  | exception exn -> release f; raise exn

let call = Call.call
