[@@@warning "-32-34-39-60-66-69"]
[@@@alert "-deprecated"]

module Mem : sig
  (** Memory as generated code sees it. Programs use {!Ptr}.

      An accessor takes a pointer and an offset in bytes, needs no alignment, and uses the machine's
      byte order. It raises [Invalid_argument] through NULL or outside an owned block. Those of
      scalars are inlined and allocate nothing. A setter keeps the low bits of its value. *)

  type 'a t = < ocrab_pointer : 'a >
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

  val address : 'a t -> nativeint

  val of_address : nativeint -> 'a t
  (** A pointer that owns nothing. *)

  val adopt : 'a t -> 'b t -> 'b t
  (** [adopt source p] is [p] as a pointer into the block of [source], or into one that it keeps
      alive, if [p] owns nothing and lies there. Otherwise it is [p]. *)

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
  (** The block that is written keeps the target alive, until that place is written again. *)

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
  val blit_to_bytes : 'a t -> int -> bytes -> int -> int -> unit
  val blit_from_string : string -> int -> 'a t -> int -> int -> unit

  val of_bytes : align:int -> string -> 'a t
  (** A fresh block with exactly these bytes: the value of a constant. *)

  (** {1 Lifetimes} *)

  val keep_alive : 'a t -> unit
  val attach : owner:'a t -> 'b t -> unit

  val lend : owner:'a t -> 'b t -> unit
  (** Like {!attach}, but in place of what was last lent to [owner]: C is about to fill [owner] with
      pointers into the other block. If [owner] is C's memory, the block is retained. *)

  val retain : 'a t -> unit
  val release : 'a t -> unit

  val hold : key:'a t -> 'b t -> unit
  (** The block lives until the address [key], such as a stream's, is given to {!take}. *)

  type held

  val take : key:'a t -> held
  (** What was held for [key] lives until {!let_go}. *)

  val let_go : held -> unit

  val hold_last : string -> 'a t -> unit
  (** The block lives until the same name comes with another pointer that is not NULL. *)

  val refuse_owned : string -> 'a t -> unit
  (** Raises [Invalid_argument] if the GC is to free the memory, which the named function would. *)
end

module Call : sig
  (** Calls as generated code sees them. *)

  (** {1 Failures} *)

  exception Libc_error of int * string
  (** A function of [Checked] failed: the errno, and the function's name. *)

  exception Gai_error of int * string
  (** [Checked.getaddrinfo] or [Checked.getnameinfo] failed: the [EAI_] code, and the name. *)

  exception Unavailable of string
  (** This C library lacks the function or static, or OCaml cannot call it safely. *)

  (** {1 Stubs} *)

  (** A stub's first argument. It turns C's result ['c] into ['r]. *)
  type ('c, 'r) form =
    | Plain : ('c, 'c) form
    | Checked : ('c, 'c) form
    | With_errno : ('c, 'c * int) form
    | Nonblocking : ('c, 'c) form

  val result : ('c, 'r) form -> 'r -> 'c

  (** {1 Function pointers} *)

  type 'f fn = < ocrab_function : 'f >
  (** {!Fn.t} *)

  type 'f signature
  (** The C type of a function pointer. Only stubs make one. *)

  val get_fn : 'f signature -> 'a Mem.t -> int -> 'f fn
  val set_fn : 'f signature -> 'a Mem.t -> int -> 'f fn -> unit

  val fn_of_address : 'f signature -> nativeint -> 'f fn
  (** A pointer that can be called. *)

  val fn_address : 'f signature -> 'f fn -> nativeint
  (** What C is given. *)

  val function_address : string -> ('a -> 'b) signature -> ('a -> 'b) -> nativeint
  (** The address of a translated function, which is the same each time for one name. *)

  val refuse_closure : string -> 'f fn -> 'f fn
  (** Raises [Invalid_argument] on a closure, for the named function or field. *)

  val require_threads : string -> 'f fn -> unit
  (** Raises [Failure] on a closure, unless a thread of C's could call it. *)

  (** {1 The implementation of Fn} *)

  val null : 'f fn
  val of_address : nativeint -> 'f fn
  val of_closure : ('a -> 'b) -> ('a -> 'b) fn
  val address : 'f fn -> nativeint option
  val equal : 'f fn -> 'f fn -> bool
  val call : 'f fn -> 'f
  val release : 'f fn -> unit
end

(** @canonical Libc.Ptr *)
module Ptr : sig
  (** Pointers to memory outside the OCaml heap.

      Memory from {!alloc} or a type's [make] is an {e owned block}: zeroed, aligned, and freed by
      the GC once no pointer into it is left. A pointer stored in another owned block counts, and so
      does one that a call returns into its argument. Reading or writing outside an owned block, or
      through NULL, raises [Invalid_argument].

      Any other memory is C's. It is neither checked nor freed.

      [( = )], [compare] and [Hashtbl.hash] go by address. *)

  type 'a t = 'a Mem.t
  (** A pointer to an ['a], such as [Stat.t]. *)

  (** {1 Pointees}

      The [t] of each scalar type's module is one of these. Signs are erased, like [const]. *)

  type void = [ `void ]

  type bits8 = [ `bits8 ]
  (** [C_char.t], and every other byte. *)

  type bits16 = [ `bits16 ]
  type bits32 = [ `bits32 ]
  type bits64 = [ `bits64 ]
  type bits128 = [ `bits128 ]
  type float32 = [ `float32 ]
  type float64 = [ `float64 ]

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
  (** The number of bytes from the pointer to the end of its owned block. *)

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
  (** The bytes before the first NUL.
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

  val to_bigarray : 'a t -> int -> (char, Bigarray.int8_unsigned_elt, Bigarray.c_layout) Bigarray.Array1.t
  (** [to_bigarray p n] is a view of [n] bytes. One of C's memory is valid as long as that is. *)

  val view : ('a, 'b) Bigarray.kind -> 'c t -> int -> ('a, 'b, Bigarray.c_layout) Bigarray.Array1.t
  (** [view kind p n] is a view of [n] elements. *)

  (** {1 Scalars}

      Each takes an offset in bytes, needs no alignment, and uses the machine's byte order. A setter
      keeps the low bits of its value. For a C type, use its module: [C_int.get], [Size_t.set]. *)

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

  (** {1 Lifetimes}

      The GC cannot see a pointer that C keeps, or one in C's memory. These say so in its place, and
      do nothing to a pointer that owns no block. *)

  val keep_alive : 'a t -> unit
  (** The block lives at least until this call. [ignore p] does not do that. *)

  val attach : owner:'a t -> 'b t -> unit
  (** The block lives as long as that of [owner], and pointers read from [owner] find it.
      @raise Invalid_argument if [owner] is C's memory, whose end the GC cannot see. *)

  val retain : 'a t -> unit
  (** The block lives until as many calls of {!release}. *)

  val release : 'a t -> unit
  (** Undoes one {!retain}. The pointer may be one that C gave back. *)
end

(** @canonical Libc.Fn *)
module Fn : sig
  (** C function pointers.

      {[
        let sort ints count =
          let order a b = compare (C_int.get (Ptr.cast a)) (C_int.get (Ptr.cast b)) in
          Fn.with_closure order (qsort ints count C_int.sizeof)
      ]} *)

  type 'f t = 'f Call.fn
  (** A pointer to a function whose OCaml type is ['f]. *)

  (** {1 Addresses} *)

  val null : 'f t
  val is_null : 'f t -> bool
  val equal : 'f t -> 'f t -> bool

  val of_address : nativeint -> 'f t
  (** An address to give to C, such as SQLite's [SQLITE_TRANSIENT], which is [-1n]. *)

  val address : 'f t -> nativeint
  (** @raise Invalid_argument on a closure, so that none becomes a signal handler. *)

  val show : 'f t -> string

  (** {1 OCaml functions for C} *)

  val of_closure : ('a -> 'b) -> ('a -> 'b) t
  (** A pointer that C may call until {!release}, whatever the GC does.

      C may call it from a thread of its own if the program links [threads.posix].

      If the closure raises, C gets zero for a result, and the call that OCaml made raises the first
      such exception once C has returned. Where there is no such call, the exception is printed.

      C can hold 512 closures at once that take at most five integers or pointers, and 32 of each
      other type. Giving it one more raises [Failure]. *)

  val release : 'f t -> unit
  (** Says that C will not call the closure again. Giving it to C afterwards raises
      [Invalid_argument]. It does nothing to another pointer, or a second time. *)

  val with_closure : ('a -> 'b) -> (('a -> 'b) t -> 'r) -> 'r
  (** [with_closure f use] is [use (of_closure f)], and then releases it, even if [use] raises. *)

  (** {1 C functions for OCaml} *)

  val call : 'f t -> 'f
  (** [call f x y] calls a closure, or a pointer that came from C, with the runtime lock released.

      @raise Invalid_argument on NULL, and on a pointer from {!of_address}, whose C type is unknown.
      Store that in a field or a cell of the right type and read it back. *)
end

(** @canonical Libc.Va *)
module Va : sig
  (** The arguments that stand for C's [...].

      {[
        snprintf buffer 64 (Ptr.of_string "%s: %d") Va.[ Ptr name; Int 3 ]
      ]}

      A call takes at most 16 of them, in any mix, and raises [Invalid_argument] on more. *)

  type t =
    | Int of int  (** C's [int] or [unsigned], and the narrower types that C promotes to them *)
    | Int32 of int32  (** the same, for the constants of a 32-bit target *)
    | Long of int64  (** C's [long] or [unsigned long] *)
    | Int64 of int64  (** C's [long long] or [int64_t] *)
    | Float of float  (** C's [double] *)
    | Ptr : 'a Ptr.t -> t  (** any pointer *)
end

module Integer : sig
  (** The modules of C's integer types. *)

  (** What every integer type's module has. Code that uses it compiles whether a platform holds the
      type in an [int], an [int32] or an [int64].

      @canonical Libc.INTEGER *)
  module type S = sig
    type t
    (** The pointee. *)

    type value

    (** {1 Memory} *)

    val sizeof : int
    val alignof : int
    val make : unit -> t Ptr.t
    val make_array : int -> t Ptr.t
    val nth : t Ptr.t -> int -> t Ptr.t
    val get : t Ptr.t -> value
    val set : t Ptr.t -> value -> unit

    (** {1 Conversions} *)

    val of_int : int -> value
    (** Keeps the bits that fit, as a cast does. *)

    val to_int : value -> int
    (** @raise Failure if the value does not fit. *)

    val of_int64 : int64 -> value
    (** Keeps the bits that fit, as a cast does.
        @raise Failure for a size of 64 bits that does not fit an [int]. *)

    val to_int64 : value -> int64
    (** The bit pattern, for 64 bits without a sign. *)

    val to_string : value -> string
    val equal : value -> value -> bool
    val compare : value -> value -> int

    (** {1 Bits}

        These work at the width of the C type. *)

    val logand : value -> value -> value
    val logor : value -> value -> value
    val logxor : value -> value -> value
    val lognot : value -> value
    val shift_left : value -> int -> value

    val shift_right : value -> int -> value
    (** Arithmetic if the type has a sign. *)

    val ( land ) : value -> value -> value
    val ( lor ) : value -> value -> value
    val ( lxor ) : value -> value -> value
    val lnot : value -> value
    val ( lsl ) : value -> int -> value

    val ( lsr ) : value -> int -> value
    (** Shifts zeros in. *)

    val ( asr ) : value -> int -> value
    (** Shifts the top bit in. *)
  end

  (** An OCaml integer type. *)
  module type Carrier = sig
    type t

    val of_int : int -> t
    val to_int : t -> int
    val of_int64 : int64 -> t
    val to_int64 : t -> int64
    val equal : t -> t -> bool
    val logand : t -> t -> t
    val logor : t -> t -> t
    val logxor : t -> t -> t
  end

  module Int : Carrier with type t = int
  module Int32 : Carrier with type t = int32
  module Int64 : Carrier with type t = int64

  (** A C integer type. *)
  module type Width = sig
    val bits : int
    val signed : bool

    val is_size : bool
    (** It is sign-extended even without a sign, so that [SIZE_MAX] is -1. *)
  end

  (** All of {!S} but its memory. *)
  module Make (C : Carrier) (_ : Width) : sig
    type value = C.t

    val of_int : int -> value
    val to_int : value -> int
    val of_int64 : int64 -> value
    val to_int64 : value -> int64
    val to_string : value -> string
    val equal : value -> value -> bool
    val compare : value -> value -> int
    val logand : value -> value -> value
    val logor : value -> value -> value
    val logxor : value -> value -> value
    val lognot : value -> value
    val shift_left : value -> int -> value
    val shift_right : value -> int -> value
    val ( land ) : value -> value -> value
    val ( lor ) : value -> value -> value
    val ( lxor ) : value -> value -> value
    val lnot : value -> value
    val ( lsl ) : value -> int -> value
    val ( lsr ) : value -> int -> value
    val ( asr ) : value -> int -> value
  end
end

module Arith : sig
  (** What Rust's arithmetic needs beyond OCaml's. All of it is inlined, and allocates nothing. *)

  (** {1 Wrapping and rounding} *)

  val to_i8 : int -> int
  val to_i16 : int -> int

  val to_i32 : int -> int
  (** For 64-bit targets. *)

  val to_f32 : float -> float

  (** {1 Bit patterns without a sign} *)

  val lt_u32 : int32 -> int32 -> bool
  val le_u32 : int32 -> int32 -> bool
  val gt_u32 : int32 -> int32 -> bool
  val ge_u32 : int32 -> int32 -> bool
  val div_u32 : int32 -> int32 -> int32
  val rem_u32 : int32 -> int32 -> int32
  val lt_u64 : int64 -> int64 -> bool
  val le_u64 : int64 -> int64 -> bool
  val gt_u64 : int64 -> int64 -> bool
  val ge_u64 : int64 -> int64 -> bool
  val div_u64 : int64 -> int64 -> int64
  val rem_u64 : int64 -> int64 -> int64

  (** {1 Between floats and integers}

      A float goes towards zero and stops at the type's bounds. A NaN gives zero. *)

  val f64_of_i64 : int64 -> float
  val f64_of_u64 : int64 -> float
  val f32_of_i64 : int64 -> float
  val f32_of_u64 : int64 -> float
  val saturate : float -> float -> float -> int64
  val saturate_i64 : float -> int64
  val saturate_u64 : float -> int64

  (** {1 Indexes and sizes} *)

  val out_of_bounds : unit -> 'a

  val index : int -> int -> int
  (** [index i length] is [i], if that is a valid index. *)

  val length : int -> int
  (** That of a slice, if it is not negative. *)

  val offset_i32 : int32 -> int
  val offset_i64 : int64 -> int

  val size : int64 -> int
  (** A [usize] or [isize] that leaves translated code. Raises [Failure] if it does not fit. *)

  val limit_u64 : int64 -> int
  (** The end of a counting loop, or 2{^58} - 1, which would take years to reach. *)
end

module Int128 : sig
  (** Rust's [i128] and [u128] inside translated functions. The names follow [Int64]. *)

  type t

  val make : int64 -> int64 -> t
  (** [make high low] *)

  val of_int64 : int64 -> t
  val of_unsigned_int64 : int64 -> t
  val to_int64 : t -> int64
  val get : 'a Mem.t -> int -> t
  val set : 'a Mem.t -> int -> t -> unit
  val compare : t -> t -> int
  val unsigned_compare : t -> t -> int
  val logand : t -> t -> t
  val logor : t -> t -> t
  val logxor : t -> t -> t
  val lognot : t -> t
  val shift_left : t -> int -> t
  val shift_right : t -> int -> t
  val shift_right_logical : t -> int -> t
  val neg : t -> t
  val add : t -> t -> t
  val sub : t -> t -> t
  val mul : t -> t -> t
  val div : t -> t -> t
  val rem : t -> t -> t
  val unsigned_div : t -> t -> t
  val unsigned_rem : t -> t -> t

  (** {1 Floats, as Rust's [as] converts them} *)

  val to_f32 : t -> float
  val to_f64 : t -> float
  val unsigned_to_f32 : t -> float
  val unsigned_to_f64 : t -> float
  val of_float : float -> t
  val unsigned_of_float : float -> t
end

module Flow : sig
  (** Jumps in translated functions. None of these exceptions leaves the function that raises it. *)

  exception Return
  exception Break
  exception Continue

  val unreachable : 'a -> 'b
  (** Takes the result of something that never gives one. *)

  type cell

  val cell : unit -> cell

  val once : cell -> (unit -> 'a Mem.t) -> 'b Mem.t
  (** Constant data: it is made when it is first needed, and lives as long as the program. *)
end
