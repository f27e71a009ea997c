[@@@warning "-3-32-33-34-39-60-66-69"]


(**/**)

module Block := Libc__Block
module Mem := Libc__Mem
module Call := Libc__Call
module Errors := Libc__Errors


(**/**)

(** Pointers to memory outside the OCaml heap.

    Memory from {!alloc} or a type's [make] is an {e owned block}: zeroed, aligned, and freed by
    the GC once no pointer into it is left. A pointer stored in another owned block counts, and so
    does one that a call returns into its argument. Reading or writing outside an owned block, or
    through NULL, raises [Invalid_argument].

    Any other memory is C's. It is neither checked nor freed.

    [( = )], [compare] and [Hashtbl.hash] go by address. *)

type 'a t = 'a Mem.t
(** A pointer to an ['a], such as [Stat.t].

    @canonical Libc.Ptr.t *)

(** {1 Pointees}

    The [t] of each scalar type's module is one of these. Signs are erased, like [const]. *)

type void = [ `void ]
(** @canonical Libc.Ptr.void *)

type bits8 = [ `bits8 ]
(** [C_char.t], and every other byte.

    @canonical Libc.Ptr.bits8 *)

type bits16 = [ `bits16 ]
(** @canonical Libc.Ptr.bits16 *)

type bits32 = [ `bits32 ]
(** @canonical Libc.Ptr.bits32 *)

type bits64 = [ `bits64 ]
(** @canonical Libc.Ptr.bits64 *)

type bits128 = [ `bits128 ]
(** @canonical Libc.Ptr.bits128 *)

type float32 = [ `float32 ]
(** @canonical Libc.Ptr.float32 *)

type float64 = [ `float64 ]
(** @canonical Libc.Ptr.float64 *)

(** {1 Addresses} *)

val null : 'a t
val is_null : 'a t -> bool
val equal : 'a t -> 'a t -> bool

val compare : 'a t -> 'a t -> int
(** The order of the addresses, unsigned. *)

val hash : 'a t -> int

external cast : 'a t -> 'b t = "%identity"

val add : 'a t -> int -> 'a t
(** [add p n] is [n] {e bytes} after [p], in the same block. A type's [nth] moves by elements. *)

val diff : 'a t -> 'b t -> int
(** [diff p q] is the number of bytes from [q] to [p].
    @raise Failure if that does not fit. *)

val address : 'a t -> nativeint

val of_address : nativeint -> 'a t
(** The result keeps nothing alive. *)

val room : 'a t -> int option
(** The number of bytes from the pointer to the end of its owned block, or of its array field. *)

val show : 'a t -> string
(** [NULL], or the address in hexadecimal. *)

(** {1 Allocation} *)

val alloc : ?align:int -> int -> bits8 t
(** [alloc n] is a block of [n] zero bytes, aligned as by [malloc] or to [align]. *)

val cell : unit -> 'a t t
(** A block that holds one NULL pointer: the argument for a [T **]. *)

val cells : int -> 'a t t
(** An array of NULL pointers. *)

(** {1 Pointers to pointers} *)

val get : 'a t t -> 'a t
val set : 'a t t -> 'a t -> unit

val nth : 'a t t -> int -> 'a t t
(** The place of an element in an array of pointers. *)

val of_list : 'a t list -> 'a t t
(** An array of the pointers and a closing NULL. *)

val to_list : 'a t t -> 'a t list
(** The pointers before the first NULL. *)

(** {1 Strings} *)

val of_string : string -> bits8 t
(** A copy with a closing NUL.
    @raise Invalid_argument if the string holds a NUL. *)

val to_string : bits8 t -> string
(** The bytes before the first NUL, or up to the end of an array field.
    @raise Invalid_argument on NULL, or if an owned block ends first. *)

val to_string_opt : bits8 t -> string option
(** [None] for NULL. *)

val of_strings : string list -> bits8 t t
(** An [argv] or [envp]: C strings and a closing NULL. *)

val to_strings : bits8 t t -> string list

(** {1 Bytes}

    These add no NUL and stop at none. *)

val of_data : string -> bits8 t
(** A block with exactly these bytes. *)

val read_string : 'a t -> int -> string
(** [read_string p n] is the [n] bytes at [p]. *)

val write_string : 'a t -> string -> unit
val of_bytes : bytes -> bits8 t
val read_bytes : 'a t -> int -> bytes

val blit_from_string : string -> int -> 'a t -> int -> unit
(** [blit_from_string s start p n] copies [n] bytes of [s] to [p]. *)

val blit_from_bytes : bytes -> int -> 'a t -> int -> unit

val blit_to_bytes : 'a t -> bytes -> int -> int -> unit
(** [blit_to_bytes p b start n] copies [n] bytes from [p] into [b]. *)

val blit : src:'a t -> dst:'b t -> int -> unit
(** Copies bytes, which may overlap. The pointers among them keep their targets alive. *)

val fill : 'a t -> int -> char -> unit
(** [fill p n c] writes [c] to [n] bytes. *)

(** {1 Bigarrays}

    Nothing is copied, and either side keeps the memory alive. *)

val of_bigarray : ('a, 'b, Bigarray.c_layout) Bigarray.Array1.t -> bits8 t

(** The pointee of each kind of element. [Chars] is for [int8_unsigned] too. *)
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

val of_genarray : ('element, 'pointee) elements -> ('a, 'element, 'layout) Bigarray.Genarray.t -> 'pointee t
(** The first element of an array of any rank: [of_genarray Float64s (Bigarray.genarray_of_array2 m)]. *)

val to_bigarray : 'a t -> int -> (char, Bigarray.int8_unsigned_elt, Bigarray.c_layout) Bigarray.Array1.t
(** [to_bigarray p n] is a view of [n] bytes. One of C's memory is valid as long as that is. *)

val view : ('a, 'b) Bigarray.kind -> 'c t -> int -> ('a, 'b, Bigarray.c_layout) Bigarray.Array1.t
(** [view kind p n] is a view of [n] elements. *)

(** {1 Scalars}

    Each takes an offset in bytes, needs no alignment, and uses the machine's byte order. A setter
    raises [Invalid_argument] unless the bits that do not fit are all zeros or all ones.
    For a C type, use its module: [C_int.get], [Size_t.set]. *)

val get_char : 'a t -> int -> char
val set_char : 'a t -> int -> char -> unit
val get_bool : 'a t -> int -> bool
val set_bool : 'a t -> int -> bool -> unit
val get_int8 : 'a t -> int -> int
val get_uint8 : 'a t -> int -> int
val set_int8 : 'a t -> int -> int -> unit
val set_uint8 : 'a t -> int -> int -> unit
val get_int16 : 'a t -> int -> int
val get_uint16 : 'a t -> int -> int
val set_int16 : 'a t -> int -> int -> unit
val set_uint16 : 'a t -> int -> int -> unit
val get_int32 : 'a t -> int -> int32
val set_int32 : 'a t -> int -> int32 -> unit
val get_int64 : 'a t -> int -> int64
val set_int64 : 'a t -> int -> int64 -> unit
val get_nativeint : 'a t -> int -> nativeint
val set_nativeint : 'a t -> int -> nativeint -> unit
val get_float32 : 'a t -> int -> float
val set_float32 : 'a t -> int -> float -> unit
val get_float64 : 'a t -> int -> float
val set_float64 : 'a t -> int -> float -> unit
val get_ptr : 'a t -> int -> 'b t
val set_ptr : 'a t -> int -> 'b t -> unit

(** {1 Atomic operations}

    Each takes an offset in bytes, is sequentially consistent, and holds between processes that
    share the memory. For a mapped Bigarray, take {!of_bigarray} once.

    They raise [Invalid_argument] on an address that is not a multiple of the width, and [Failure]
    where the processor has no such instruction, as for 64 bits on some that have 32. *)

type 'v width = Uint8 : int width | Uint16 : int width | Int32 : int32 width | Int64 : int64 width

val atomic_load : 'v width -> 'a t -> int -> 'v
val atomic_store : 'v width -> 'a t -> int -> 'v -> unit

val atomic_exchange : 'v width -> 'a t -> int -> 'v -> 'v
(** Gives what was there, as the next two do. *)

val atomic_compare_and_swap : 'v width -> 'a t -> int -> expected:'v -> 'v -> 'v
(** Stores the value if [expected] was there. *)

val atomic_fetch_and_add : 'v width -> 'a t -> int -> 'v -> 'v
(** The sum wraps. *)

val fence : unit -> unit
(** No access to memory moves across it. *)

(** {1 Lifetimes}

    The GC cannot see a pointer that C keeps, or one in C's memory. These say so in its place, and
    do nothing to a pointer that owns no block. *)

val keep_alive : 'a t -> unit
(** The block lives at least until this call. [ignore p] does not do that. *)

val attach : owner:'a t -> 'b t -> unit
(** The block lives as long as that of [owner], and pointers read from [owner] find it.
    @raise Invalid_argument if [owner] is C's memory, whose end the GC cannot see. *)

val retain : 'a t -> unit
(** The block lives until as many calls of {!release}. A pointer into it that C gives back owns it. *)

val release : 'a t -> unit
(** Undoes one {!retain}. The pointer may be one that C gave back. *)
