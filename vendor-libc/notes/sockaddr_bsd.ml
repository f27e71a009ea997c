(* An address starts with its length, and then its family. *)
let get_family bytes = String.get_uint8 bytes 1

let set_header bytes family =
  Bytes.set_uint8 bytes 0 (min 255 (Bytes.length bytes));
  Bytes.set_uint8 bytes 1 family
