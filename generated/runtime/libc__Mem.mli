[@@@warning "-3-32-33-34-39-60-66-69"]


(**/**)

module Block := Libc__Block


(**/**)

(** Memory as generated code sees it. Programs use {!Ptr}.

    An accessor takes a pointer and an offset in bytes, needs no alignment, and uses the machine's
    byte order. It raises [Invalid_argument] through NULL or outside an owned block. Those of
    scalars are inlined and allocate nothing. A [set_] function keeps the low bits of its value, as
    Rust's [as] does. A [put_] function raises [Invalid_argument] where that would lose any. *)

type 'a t = < ocrab2_pointer : 'a >
(** {!Ptr.t}. It is no object: the type is structural so that all generated libraries share it. *)

(** {1 Pointers} *)

val null : 'a t
val is_null : 'a t -> bool

external cast : 'a t -> 'b t = "%identity"

val make : size:int -> align:int -> 'a t
(** A zeroed block that the GC frees. *)

val make_array : size:int -> align:int -> int -> 'a t
(** A block for that many elements. *)

val move : 'a t -> int -> 'b t
(** Moves by bytes. The result keeps the block alive even if it has left it. *)

val move_native : 'a t -> nativeint -> 'b t

val nth : size:int -> 'a t -> int -> 'a t
(** Moves by elements. Raises if the distance overflows. *)

val field : 'a t -> int -> 'b t
(** {!move}, but raises on NULL: the address of a field. *)

val array_field : size:int -> 'a t -> int -> 'b t
(** The address of an array of [size] bytes. OCaml cannot reach outside the array through it. *)

val field_at : int -> 'a t -> 'b t
val array_field_at : size:int -> int -> 'a t -> 'b t
(** The same, to be applied to the offset first. Such a closure takes a tenth of a function's room. *)

val address : 'a t -> nativeint

val of_address : nativeint -> 'a t
(** A pointer that owns nothing. *)

val adopt : 'a t -> 'b t -> 'b t
(** [adopt source p] is [p] as a pointer into the block of [source], one that it keeps alive or
    one that is retained, if [p] owns nothing and lies there. Otherwise it is [p]. *)

val room : 'a t -> int option
(** The bytes from the pointer to the end of its block, if it has one. *)

val check : 'a t -> int -> int -> unit
(** [check p offset length] raises unless OCaml may touch those bytes. *)

(** {1 Integers as [int]}

    Those of 32 bits and [size] are for 64-bit targets. *)

val get_i8 : 'a t -> int -> int
val get_u8 : 'a t -> int -> int
val get_i16 : 'a t -> int -> int
val get_u16 : 'a t -> int -> int
val get_i32 : 'a t -> int -> int
val get_u32 : 'a t -> int -> int

val get_size : 'a t -> int -> int
(** 64 bits, sign-extended. Raises [Failure] if they do not fit. *)

val set_8 : 'a t -> int -> int -> unit
val set_16 : 'a t -> int -> int -> unit
val set_32 : 'a t -> int -> int -> unit
val set_size : 'a t -> int -> int -> unit

(** {1 Integers that must fit}

    The bits that are cut off must be all zeros or all ones, so that complemented flags fit. An
    [exact] function is for a signed wide name, such as [off_t]: the value must be in its range. *)

val too_wide : exn
val put_8 : 'a t -> int -> int -> unit
val put_16 : 'a t -> int -> int -> unit
val put_32 : 'a t -> int -> int -> unit
val put_32_wide : 'a t -> int -> int64 -> unit
val put_32_exact : 'a t -> int -> int64 -> unit

val narrow : bits:int -> int64 -> int
(** A wide name's value, for {!set_8} or {!set_16}. *)

val narrow_exact : bits:int -> int64 -> int

(** {1 Other scalars} *)

val get_int32 : 'a t -> int -> int32
val set_int32 : 'a t -> int -> int32 -> unit
val get_int64 : 'a t -> int -> int64
val set_int64 : 'a t -> int -> int64 -> unit

val get_i32_wide : 'a t -> int -> int64
val get_u32_wide : 'a t -> int -> int64
val set_32_wide : 'a t -> int -> int64 -> unit

val get_native : 'a t -> int -> nativeint
val set_native : 'a t -> int -> nativeint -> unit
val get_bool : 'a t -> int -> bool
val set_bool : 'a t -> int -> bool -> unit
val get_f32 : 'a t -> int -> float
val set_f32 : 'a t -> int -> float -> unit
val get_f64 : 'a t -> int -> float
val set_f64 : 'a t -> int -> float -> unit

(** {1 Pointers in memory}

    Function pointers are in {!Call}. *)

val get_ptr : 'a t -> int -> 'b t
(** The result owns its target if the block that held it does. *)

val set_ptr : 'a t -> int -> 'b t -> unit
(** The block that is written keeps the target alive, while any of its bytes point there. *)

(** {1 Runs of bytes} *)

val copy : size:int -> 'a t -> int -> 'b t -> unit
(** [copy ~size p offset source] is the setter of a struct or an array: [memmove], and the
    pointers among the bytes keep their targets alive in their new place too. *)

val clone : size:int -> align:int -> 'a t -> 'a t
(** A copy in a fresh block. *)

val fill : size:int -> 'a t -> int -> int -> unit
(** [fill ~size p offset byte] *)

val get_string : size:int -> 'a t -> int -> string
val set_string : 'a t -> int -> string -> unit

val get_chars : size:int -> 'a t -> int -> string
(** The text in an array of [size] bytes: up to its first NUL, or all of it. *)

val set_chars : size:int -> 'a t -> int -> string -> unit
(** Fills the array with the text and then NULs. Raises unless at least one fits, and if the text
    holds one. *)

val blit_to_bytes : 'a t -> int -> bytes -> int -> int -> unit
val blit_from_string : string -> int -> 'a t -> int -> int -> unit

val of_bytes : align:int -> string -> 'a t
(** A fresh block with exactly these bytes: the value of a constant. *)

(** {1 Lifetimes} *)

val keep_alive : 'a t -> unit
val attach : owner:'a t -> 'b t -> unit
val retain : 'a t -> unit
val release : 'a t -> unit
