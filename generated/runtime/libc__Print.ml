[@@@warning "-3-32-33-34-39-60-66-69"]

open struct
  module Block = Libc__Block
  module Mem = Libc__Mem
  module Call = Libc__Call
  module Errors = Libc__Errors
  module Ptr = Libc__Ptr
  module Fn = Libc__Fn
  module Va = Libc__Va
end

type 'a t = Format.formatter -> 'a Ptr.t -> unit

let pointer out p = Format.pp_print_string out (Ptr.show p)
let function_pointer out f = Format.pp_print_string out (Fn.show f)

type shape =
  | Scalar of string
  | Chars of int
  | Array of { length : int; stride : int; element : shape }
  | Record of (string * int * shape) list

let rec parse = function
  | "chars" :: length :: rest -> (Chars (int_of_string length), rest)
  | "array" :: length :: stride :: rest ->
      let element, rest = parse rest in
      (Array { length = int_of_string length; stride = int_of_string stride; element }, rest)
  | "{" :: rest -> parse_fields [] rest
  | scalar :: rest -> (Scalar scalar, rest)
  | [] -> invalid_arg "Print.record"

and parse_fields fields = function
  | [] -> (Record (List.rev fields), [])
  | "}" :: rest -> (Record (List.rev fields), rest)
  | name :: offset :: rest ->
      let shape, rest = parse rest in
      parse_fields ((name, int_of_string offset, shape) :: fields) rest
  | [ _ ] -> invalid_arg "Print.record"

let scalar p at = function
  | "i8" -> string_of_int (Mem.get_i8 p at)
  | "u8" -> string_of_int (Mem.get_u8 p at)
  | "i16" -> string_of_int (Mem.get_i16 p at)
  | "u16" -> string_of_int (Mem.get_u16 p at)
  | "i32" -> Int32.to_string (Mem.get_int32 p at)
  | "u32" -> Printf.sprintf "%lu" (Mem.get_int32 p at)
  | "i64" -> Int64.to_string (Mem.get_int64 p at)
  | "u64" -> Printf.sprintf "%Lu" (Mem.get_int64 p at)
  | "f32" -> string_of_float (Mem.get_f32 p at)
  | "f64" -> string_of_float (Mem.get_f64 p at)
  | "bool" -> string_of_bool (Mem.get_bool p at)
  | "ptr" -> Ptr.show (Mem.of_address (Mem.get_native p at))
  | _ -> "_"

let most_elements = 16
let separator out () = Format.fprintf out ";@ "

let rec print p at out = function
  | Scalar name -> Format.pp_print_string out (scalar p at name)
  | Chars length ->
      (* The bytes may not be text, so only the zeros at the end are left out. *)
      let bytes = Mem.get_string ~size:length p at in
      let rec used length = if length > 0 && bytes.[length - 1] = '\000' then used (length - 1) else length in
      Format.fprintf out "%S" (String.sub bytes 0 (used length))
  | Array { length; stride; element } ->
      let print_element out index = print p (at + (index * stride)) out element in
      Format.fprintf out "@[<1>[%a%s]@]"
        (Format.pp_print_list ~pp_sep:separator print_element)
        (List.init (min length most_elements) (fun index -> index))
        (if length > most_elements then "; ..." else "")
  | Record fields ->
      let print_field out (name, offset, shape) =
        Format.fprintf out "@[<2>%s =@ %a@]" name (print p (at + offset)) shape
      in
      Format.fprintf out "@[<1>{%a}@]" (Format.pp_print_list ~pp_sep:separator print_field) fields

let rec size = function
  | Scalar ("i8" | "u8" | "bool") -> 1
  | Scalar ("i16" | "u16") -> 2
  | Scalar ("i32" | "u32" | "f32") -> 4
  | Scalar ("i64" | "u64" | "f64") -> 8
  | Scalar "ptr" -> Sys.word_size / 8
  | Scalar _ -> 0
  | Chars length -> length
  | Array { length; stride; _ } -> length * stride
  | Record fields -> List.fold_left (fun most (_, offset, shape) -> max most (offset + size shape)) 0 fields

let record description out p =
  let shape, _ = parse_fields [] (String.split_on_char ' ' description) in
  match Mem.check p 0 (size shape) with
  | () when Mem.room p <> None -> print p 0 out shape
  | () | (exception Invalid_argument _) -> pointer out p
