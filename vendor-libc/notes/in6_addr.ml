(* Unix keeps an address as a string of C's bytes. *)
let of_unix (address : Unix.inet_addr) =
  let bytes : string = Obj.magic address in
  if String.length bytes = 16 then of_bytes bytes else invalid_arg "In6_addr: this is no IPv6 address"

let to_unix t : Unix.inet_addr = Obj.magic (to_bytes t)
let any = of_bytes (String.make 16 '\000')
let loopback = of_bytes (String.make 15 '\000' ^ "\001")
let of_string text = of_unix (Unix.inet_addr_of_string text)
let to_string t = Unix.string_of_inet_addr (to_unix t)
let pp formatter t = Format.pp_print_string formatter (to_string t)
