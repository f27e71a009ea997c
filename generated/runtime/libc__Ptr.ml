[@@@warning "-3-32-33-34-39-60-66-69"]

open struct
  module Block = Libc__Block
  module Mem = Libc__Mem
  module Call = Libc__Call
  module Errors = Libc__Errors
end

type 'a t = 'a Mem.t
type void = [ `void ]
type bits8 = [ `bits8 ]
type bits16 = [ `bits16 ]
type bits32 = [ `bits32 ]
type bits64 = [ `bits64 ]
type bits128 = [ `bits128 ]
type float32 = [ `float32 ]
type float64 = [ `float64 ]

external cast : 'a t -> 'b t = "%identity"

let null = Mem.null
let is_null = Mem.is_null
let address = Mem.address
let of_address = Mem.of_address
let room = Mem.room
let add = Mem.move
let equal p q = address p = address q
let compare p q = Nativeint.unsigned_compare (address p) (address q)
let hash p = Nativeint.(to_int (logxor (address p) (shift_right_logical (address p) 4))) land max_int

let diff p q =
  let bytes = Nativeint.sub (address p) (address q) in
  if Nativeint.(of_int (to_int bytes)) <> bytes then failwith "Ptr.diff: does not fit in an int";
  Nativeint.to_int bytes

external format : string -> nativeint -> string = "caml_nativeint_format"

let show p = if is_null p then "NULL" else format "0x%x" (address p)

let word = Sys.word_size / 8

let alloc ?(align = 16) size =
  if align <= 0 || align land (align - 1) <> 0 then invalid_arg "Ptr.alloc: bad alignment";
  Mem.make ~size ~align

let cell () = Mem.make ~size:word ~align:word
let cells count = Mem.make_array ~size:word ~align:word count
let get p = Mem.get_ptr p 0
let set p target = Mem.set_ptr p 0 target
let nth p index = Mem.nth ~size:word p index

(* These do without [List], which would add 55 kB to every program. *)
let rec fold f result = function [] -> result | item :: rest -> fold f (f result item) rest

let of_list_with convert items =
  let array = cells (fold (fun count _ -> count + 1) 1 items) in
  ignore (fold (fun index item -> set (nth array index) (convert item); index + 1) 0 items);
  array

let to_list_with convert array =
  let rec gather index items =
    let p = get (nth array index) in
    if is_null p then fold (fun items item -> item :: items) [] items
    else gather (index + 1) (convert p :: items)
  in
  gather 0 []

let of_list pointers = of_list_with (fun p -> p) pointers
let to_list array = to_list_with (fun p -> p) array
let of_data string = Mem.of_bytes ~align:16 string
let read_string p size = Mem.get_string ~size p 0
let write_string p string = Mem.set_string p 0 string
let of_bytes bytes = of_data (Bytes.unsafe_to_string bytes)
let read_bytes p size = Bytes.unsafe_of_string (read_string p size)
let blit_from_string string start p size = Mem.blit_from_string string start p 0 size
let blit_from_bytes bytes = blit_from_string (Bytes.unsafe_to_string bytes)
let blit_to_bytes p bytes start size = Mem.blit_to_bytes p 0 bytes start size
let blit ~src ~dst size = Mem.copy ~size dst 0 src
let fill p size byte = Mem.fill ~size p 0 (Char.code byte)

external is_c_safe : string -> bool = "ocrab2_is_c_safe" [@@noalloc]
external string_length : bits8 t -> int = "ocrab2_string_length" [@@noalloc]

let of_string string =
  if not (is_c_safe string) then invalid_arg "Ptr.of_string: the string holds a NUL";
  let p = alloc (String.length string + 1) in
  write_string p string;
  p

let to_string p =
  Mem.check p 0 1;
  let length = string_length p in
  if length < 0 then invalid_arg "Ptr.to_string: the block ends before a NUL";
  read_string p length

let to_string_opt p = if is_null p then None else Some (to_string p)
let of_strings strings = of_list_with of_string strings
let to_strings array = to_list_with to_string array

external of_bigarray : ('a, 'b, Bigarray.c_layout) Bigarray.Array1.t -> bits8 t
  = "ocrab2_of_bigarray"

type ('element, 'pointee) elements =
  | Chars : (Bigarray.int8_unsigned_elt, bits8) elements
  | Int8s : (Bigarray.int8_signed_elt, bits8) elements
  | Int16s : (Bigarray.int16_signed_elt, bits16) elements
  | Uint16s : (Bigarray.int16_unsigned_elt, bits16) elements
  | Int32s : (Bigarray.int32_elt, bits32) elements
  | Int64s : (Bigarray.int64_elt, bits64) elements
  | Float32s : (Bigarray.float32_elt, float32) elements
  | Float64s : (Bigarray.float64_elt, float64) elements
  | Untyped : ('element, void) elements

external start_of : ('a, 'b, 'c) Bigarray.Genarray.t -> 'd t = "ocrab2_of_bigarray"

let of_genarray _ array = start_of array

external unsafe_view :
  ('a, 'b) Bigarray.kind -> 'c t -> int -> ('a, 'b, Bigarray.c_layout) Bigarray.Array1.t
  = "ocrab2_view"

external kind_size : ('a, 'b) Bigarray.kind -> int = "ocrab2_kind_size" [@@noalloc]

external is_external : 'a t -> bool = "ocrab2_is_external" [@@noalloc]
external finalise_last : (unit -> unit) -> 'a -> unit = "caml_final_register_called_without_value"

let view kind p count =
  let size = kind_size kind in
  if count < 0 || count > max_int / size then invalid_arg "Ptr.view: bad number of elements";
  Mem.check p 0 (count * size);
  let view = unsafe_view kind p count in
  (* A finaliser of the first array may free such memory, and no count holds that back. *)
  if is_external p then finalise_last (fun () -> Mem.keep_alive p) view;
  view

let to_bigarray p size = view Bigarray.Char p size
let[@inline] get_char p at = Char.unsafe_chr (Mem.get_u8 p at)
let[@inline] set_char p at c = Mem.set_8 p at (Char.code c)
let get_bool = Mem.get_bool
let set_bool = Mem.set_bool
let get_int8 = Mem.get_i8
let get_uint8 = Mem.get_u8
let set_int8 = Mem.put_8
let set_uint8 = Mem.put_8
let get_int16 = Mem.get_i16
let get_uint16 = Mem.get_u16
let set_int16 = Mem.put_16
let set_uint16 = Mem.put_16
let get_int32 = Mem.get_int32
let set_int32 = Mem.set_int32
let get_int64 = Mem.get_int64
let set_int64 = Mem.set_int64
let get_nativeint = Mem.get_native
let set_nativeint = Mem.set_native
let get_float32 = Mem.get_f32
let set_float32 = Mem.set_f32
let get_float64 = Mem.get_f64
let set_float64 = Mem.set_f64
let get_ptr = Mem.get_ptr
let set_ptr = Mem.set_ptr

type 'v width = Uint8 : int width | Uint16 : int width | Int32 : int32 width | Int64 : int64 width

(* atomics.c numbers these. *)
type operation = Load | Store | Exchange | Compare_and_swap | Fetch_and_add

external number : operation -> int = "%identity"
external fence : unit -> unit = "ocrab2_fence" [@@noalloc]

external atomic_bits : int -> 'a t -> int -> (int64[@unboxed]) -> (int64[@unboxed]) -> (int64[@unboxed])
  = "ocrab2_atomic_boxed" "ocrab2_atomic"

let atomic : type v. operation -> v width -> 'a t -> int -> v -> v -> v =
 fun operation width p at expected operand ->
  let[@inline] run size expected operand =
    Mem.check p at size;
    atomic_bits ((16 * number operation) + size) p at expected operand
  in
  let small size expected operand =
    let[@inline] fit n = Int64.of_int (Mem.narrow ~bits:(8 * size) (Int64.of_int n)) in
    Int64.to_int (run size (fit expected) (fit operand))
  in
  match width with
  | Uint8 -> small 1 expected operand
  | Uint16 -> small 2 expected operand
  | Int32 -> Int64.to_int32 (run 4 (Int64.of_int32 expected) (Int64.of_int32 operand))
  | Int64 -> run 8 expected operand

let zero : type v. v width -> v = function Uint8 -> 0 | Uint16 -> 0 | Int32 -> 0l | Int64 -> 0L
let atomic_load width p at = atomic Load width p at (zero width) (zero width)
let atomic_store width p at v = ignore (atomic Store width p at v v)
let atomic_exchange width p at v = atomic Exchange width p at v v
let atomic_compare_and_swap width p at ~expected v = atomic Compare_and_swap width p at expected v
let atomic_fetch_and_add width p at v = atomic Fetch_and_add width p at v v
let keep_alive = Mem.keep_alive
let attach = Mem.attach
let retain = Mem.retain
let release = Mem.release
