(* Makes the calls in the file [calls]. caller.rs.in does the same in Rust. *)

external map_arena : unit -> unit = "map_arena"

let pointer address = Ptr.of_address (Int64.to_nativeint address)
let arena : unit Ptr.t = pointer 0x2000_0000_0000L
let number = Int64.to_string
let address p = Nativeint.to_string (Ptr.address p)

let bytes size p =
  let digit i = "0123456789abcdef".[(Ptr.get_uint8 p (i / 2) lsr if i mod 2 = 0 then 4 else 0) land 15] in
  String.init (2 * size) digit

let helpers : (int64 array -> string) array = [| (* helpers *) |]

let call line =
  Scanf.sscanf line "%d %[^x]x%s" @@ fun helper numbers memory ->
  let numbers = List.filter (( <> ) "") (String.split_on_char ' ' numbers) in
  let size = String.length memory / 2 in
  for i = 0 to size - 1 do
    Ptr.set_uint8 arena i (int_of_string ("0x" ^ String.sub memory (2 * i) 2))
  done;
  match helpers.(helper) (Array.of_list (List.map Int64.of_string numbers)) with
  | result -> Printf.printf "%s %s\n" result (bytes size arena)
  | exception (Failure _ | Invalid_argument _ | Division_by_zero) -> print_string "raises\n"

let () =
  map_arena ();
  let calls = open_in "calls" in
  try
    while true do
      call (input_line calls)
    done
  with End_of_file -> ()
