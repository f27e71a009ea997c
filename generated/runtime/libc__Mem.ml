[@@@warning "-3-32-33-34-39-60-66-69"]

open struct
  module Block = Libc__Block
end

open Block

type 'a t = 'a pointer

external cast : 'a t -> 'b t = "%identity"

let null = typed { high = 0; low = 0; block = nowhere }
let[@inline] is_null p = (raw p).low lor (raw p).high = 0
let[@inline] keep_alive p = ignore (Sys.opaque_identity p)
let address = address
let of_address = of_address
let outside = Invalid_argument "Ptr: access through NULL or outside an owned block"

(* Where addresses have 32 bits, no limit covers all of C's memory. *)
let[@inline] check_limit p at (limit : int) =
  if (raw p).low + at - (block_of p).bias >= limit && (Sys.word_size = 64 || block_of p != foreign)
  then raise outside

let check p at length =
  let first = offset p + at and size = (block_of p).size in
  if length < 0 || (block_of p != foreign && (first < 0 || length > size || first > size - length))
  then raise outside

let room p =
  if block_of p == foreign || block_of p == nowhere then None else Some ((block_of p).size - offset p)

external move_far : 'a t -> nativeint -> 'b t = "ocrab2_move"

let[@inline never] move_native p bytes = move_far p bytes

(* C sees to it that an offset below 0, or one that overflows, cannot wrap into the block. *)
let[@inline] move p bytes =
  if offset p lor (offset p + bytes) >= 0 then at (block_of p) Nativeint.(add (address p) (of_int bytes))
  else move_native p (Nativeint.of_int bytes)

let[@inline never] field p bytes =
  if block_of p == nowhere then raise outside;
  move p bytes

(* The opaque value keeps the compiler from making one function of two arguments. *)
let[@inline never] field_at bytes =
  let bytes = Sys.opaque_identity bytes in
  fun p ->
    if block_of p == nowhere then raise outside;
    move p bytes

let times size count =
  (* Most products are small enough to need no division. *)
  if (size lor count) lsr 15 <> 0 && size > 0 && (count > max_int / size || count < min_int / size)
  then invalid_arg "Ptr: too many elements";
  size * count

let[@inline never] nth ~size p index = move p (times size index)

external allocate_small : int -> int -> Obj.t = "ocrab2_allocate_block"
external allocate_any : int -> int -> 'a t = "ocrab2_allocate"

let[@inline] allocate size align =
  let small = allocate_small size align in
  if Obj.is_int small then allocate_any size align
  else
    let block : Block.t = Obj.obj small in
    typed { high = block.start_high; low = block.start_low; block }

let[@inline never] make ~size ~align =
  if size < 0 then invalid_arg "Ptr: negative size";
  allocate size align

let[@inline never] make_array ~size ~align count =
  if count < 0 then invalid_arg "Ptr: negative number of elements";
  allocate (times size count) align

external adopt : 'a t -> 'b t -> 'b t = "ocrab2_adopt"
external window : 'a t -> int -> int -> 'b t = "ocrab2_window"

let[@inline never] array_field ~size p at =
  check p at size;
  window p at size

let[@inline never] array_field_at ~size at =
  let at = Sys.opaque_identity at in
  fun p -> array_field ~size p at

(* Native code reaches any address as an index into "bytes" that are really an immediate: the GC
   ignores it, and the machine adds its bits, which are odd, to the index. Bytecode's primitives
   would look for a length there, so it has stubs that do the same sum. *)
let[@inline] base p at : bytes =
  if Sys.word_size = 64 then Obj.magic 0
  else Obj.magic Nativeint.(to_int (shift_right (add (address p) (of_int at)) 1))

let[@inline] index p at = if Sys.word_size = 64 then (raw p).low + at - 1 else (((raw p).low + at) land 1) - 1

external backend : unit -> Sys.backend_type = "%backend_type"

module Native = struct
  external get8 : bytes -> int -> int = "%bytes_unsafe_get"
  external get16 : bytes -> int -> int = "%caml_bytes_get16u"
  external get32 : bytes -> int -> int32 = "%caml_bytes_get32u"
  external get64 : bytes -> int -> int64 = "%caml_bytes_get64u"
  external set8 : bytes -> int -> int -> unit = "%bytes_unsafe_set"
  external set16 : bytes -> int -> int -> unit = "%caml_bytes_set16u"
  external set32 : bytes -> int -> int32 -> unit = "%caml_bytes_set32u"
  external set64 : bytes -> int -> int64 -> unit = "%caml_bytes_set64u"
end

module Stubs = struct
  external get8 : 'a t -> int -> int = "ocrab2_get8"
  external get16 : 'a t -> int -> int = "ocrab2_get16"
  external get32 : 'a t -> int -> int32 = "ocrab2_get32"
  external get64 : 'a t -> int -> (int64[@unboxed]) = "ocrab2_get64" "ocrab2_get64_unboxed"
    [@@noalloc]
  external set8 : 'a t -> int -> int -> unit = "ocrab2_set8"
  external set16 : 'a t -> int -> int -> unit = "ocrab2_set16"
  external set32 : 'a t -> int -> int32 -> unit = "ocrab2_set32"
  external set64 : 'a t -> int -> (int64[@unboxed]) -> unit = "ocrab2_set64" "ocrab2_set64_unboxed"
    [@@noalloc]
end

let[@inline] is_native () = backend () == Sys.Native

(* With words of 32 bits, native code calls the bytecode's primitives for 64. *)
let[@inline] has_64_bits () = is_native () && Sys.word_size = 64

(* Nothing allocates between reading the address and the access, so the block cannot die there. *)
let[@inline] get_u8 p at =
  check_limit p at (block_of p).limit1;
  if is_native () then Native.get8 (base p at) (index p at) else Stubs.get8 p at

let[@inline] get_u16 p at =
  check_limit p at (block_of p).limit2;
  if is_native () then Native.get16 (base p at) (index p at) else Stubs.get16 p at

(* ocamlopt allocates the box of a result before it loads the value. *)
let[@inline] get_int32 p at =
  let block = block_of p in
  check_limit p at block.limit4;
  let v = if is_native () then Native.get32 (base p at) (index p at) else Stubs.get32 p at in
  keep_alive block;
  v

let[@inline] get_int64 p at =
  let block = block_of p in
  check_limit p at block.limit8;
  let v = if has_64_bits () then Native.get64 (base p at) (index p at) else Stubs.get64 p at in
  keep_alive block;
  v

let[@inline] set_8 p at v =
  check_limit p at (block_of p).limit1;
  if is_native () then Native.set8 (base p at) (index p at) v else Stubs.set8 p at v

let[@inline] set_16 p at v =
  check_limit p at (block_of p).limit2;
  if is_native () then Native.set16 (base p at) (index p at) v else Stubs.set16 p at v

let[@inline] set_int32 p at v =
  check_limit p at (block_of p).limit4;
  if is_native () then Native.set32 (base p at) (index p at) v else Stubs.set32 p at v

let[@inline] set_int64 p at v =
  check_limit p at (block_of p).limit8;
  if has_64_bits () then Native.set64 (base p at) (index p at) v else Stubs.set64 p at v

let[@inline] get_i8 p at = (get_u8 p at lxor 0x80) - 0x80
let[@inline] get_i16 p at = (get_u16 p at lxor 0x8000) - 0x8000
let[@inline] get_i32 p at = Int32.to_int (get_int32 p at)
let[@inline] get_i32_wide p at = Int64.of_int32 (get_int32 p at)
let[@inline] get_u32_wide p at = Int64.logand (get_i32_wide p at) 0xffff_ffffL
let[@inline] get_u32 p at = Int64.to_int (get_u32_wide p at)
let[@inline] set_32 p at v = set_int32 p at (Int32.of_int v)
let[@inline] set_32_wide p at v = set_int32 p at (Int64.to_int32 v)
let too_wide = Invalid_argument "the integer does not fit its C type"

(* What is cut off must be 0 or -1. *)
let[@inline] check_cut cut = if (cut + 1) lsr 1 <> 0 then raise too_wide
let[@inline] put_8 p at v = check_cut (v asr 8); set_8 p at v
let[@inline] put_16 p at v = check_cut (v asr 16); set_16 p at v
let[@inline] put_32 p at v = check_cut (v asr 32); set_32 p at v

let[@inline] put_32_wide p at v =
  let cut = Int64.(shift_right_logical (add v 0x1_0000_0000L) 33) in
  if Int64.to_int cut <> 0 then raise too_wide;
  set_32_wide p at v

let[@inline] put_32_exact p at v =
  if Int64.of_int32 (Int64.to_int32 v) <> v then raise too_wide;
  set_32_wide p at v

let narrow ~bits v =
  let cut = Int64.shift_right v bits in
  if cut <> 0L && cut <> -1L then raise too_wide;
  Int64.to_int v

let narrow_exact ~bits v = narrow ~bits:(bits - 1) v
let too_large = Failure "Ptr: a size does not fit in an int"

let[@inline] get_size p at =
  let bits = get_int64 p at in
  if Int64.of_int (Int64.to_int bits) <> bits then raise too_large;
  Int64.to_int bits

let[@inline] set_size p at v = set_int64 p at (Int64.of_int v)

let[@inline] get_native p at =
  if Sys.word_size = 64 then Int64.to_nativeint (get_int64 p at)
  else Nativeint.of_int32 (get_int32 p at)

let[@inline] set_native p at v =
  if Sys.word_size = 64 then set_int64 p at (Int64.of_nativeint v)
  else set_int32 p at (Nativeint.to_int32 v)

let[@inline] get_bool p at = get_u8 p at <> 0
let[@inline] set_bool p at v = set_8 p at (if v then 1 else 0)
let[@inline] get_f32 p at = Int32.float_of_bits (get_int32 p at)
let[@inline] set_f32 p at v = set_int32 p at (Int32.bits_of_float v)
let[@inline] get_f64 p at = Int64.float_of_bits (get_int64 p at)
let[@inline] set_f64 p at v = set_int64 p at (Int64.bits_of_float v)

external load_pointer : 'a t -> int -> 'b t = "ocrab2_load_pointer"
external store_pointer : 'a t -> int -> 'b t -> unit = "ocrab2_store_pointer"
external memmove : 'a t -> int -> 'b t -> int -> unit = "ocrab2_copy"
external memset : 'a t -> int -> int -> int -> unit = "ocrab2_fill" [@@noalloc]
external read : 'a t -> int -> bytes -> int -> int -> unit = "ocrab2_read" [@@noalloc]
external write : string -> int -> 'a t -> int -> int -> unit = "ocrab2_write" [@@noalloc]

let[@inline] check_word p at =
  check_limit p at (if Sys.word_size = 64 then (block_of p).limit8 else (block_of p).limit4)

let[@inline never] get_ptr p at =
  check_word p at;
  load_pointer p at

let[@inline never] set_ptr p at target =
  check_word p at;
  store_pointer p at target

let[@inline never] copy ~size p at source =
  check p at size;
  check source 0 size;
  memmove p at source size

let[@inline never] clone ~size ~align source =
  let p = make ~size ~align in
  copy ~size p 0 source;
  p

let fill ~size p at byte =
  check p at size;
  memset p at byte size

let blit_to_bytes p at bytes start size =
  check p at size;
  if start < 0 || start > Bytes.length bytes - size then invalid_arg "Ptr: outside the bytes";
  read p at bytes start size

let blit_from_string string start p at size =
  check p at size;
  if start < 0 || start > String.length string - size then invalid_arg "Ptr: outside the string";
  write string start p at size

let get_string ~size p at =
  check p at size;
  let bytes = Bytes.create size in
  read p at bytes 0 size;
  Bytes.unsafe_to_string bytes

let set_string p at string = blit_from_string string 0 p at (String.length string)

let get_chars ~size p at =
  let rec length n = if n < size && get_u8 p (at + n) <> 0 then length (n + 1) else n in
  get_string ~size:(length 0) p at

let set_chars ~size p at string =
  if String.length string >= size || String.contains string '\000' then
    invalid_arg "the string holds a NUL, or is too long for its array";
  fill ~size p at 0;
  set_string p at string

let of_bytes ~align string =
  let p = make ~size:(String.length string) ~align in
  set_string p 0 string;
  p

external attach : owner:'a t -> 'b t -> unit = "ocrab2_attach"
external retain : 'a t -> unit = "ocrab2_retain"
external release : 'a t -> unit = "ocrab2_release"
