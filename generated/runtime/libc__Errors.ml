[@@@warning "-3-32-33-34-39-60-66-69"]

open struct
  module Block = Libc__Block
  module Mem = Libc__Mem
  module Call = Libc__Call
end

(* Bytecode cannot ask whether Printexc is linked, as Call does in a native program. *)

let () = Printexc.register_printer Call.show_exception
