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
