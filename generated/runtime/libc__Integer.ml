[@@@warning "-3-32-33-34-39-60-66-69"]

open struct
  module Block = Libc__Block
  module Mem = Libc__Mem
  module Call = Libc__Call
  module Errors = Libc__Errors
  module Ptr = Libc__Ptr
  module Fn = Libc__Fn
  module Va = Libc__Va
  module Print = Libc__Print
end

external format_int64 : string -> int64 -> string = "caml_int64_format"

module type S = sig
  type t
  type value
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val get : t Ptr.t -> value
  val set : t Ptr.t -> value -> unit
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

module type Carrier = sig
  type t

  val is_wide : bool
  val of_int : int -> t
  val to_int : t -> int
  val of_int64 : int64 -> t
  val to_int64 : t -> int64
  val equal : t -> t -> bool
  val logand : t -> t -> t
  val logor : t -> t -> t
  val logxor : t -> t -> t
end

module type Width = sig
  val bits : int
  val signed : bool
  val is_size : bool
end

module Make (C : Carrier) (W : Width) = struct
  type value = C.t

  let spare = 64 - W.bits
  let with_sign n = Int64.(shift_right (shift_left n spare) spare)
  let without_sign n = Int64.(shift_right_logical (shift_left n spare) spare)
  let extends_sign = W.signed || W.is_size
  let extend n = if extends_sign then with_sign n else without_sign n
  let wrap n = C.of_int64 (extend n)

  (* A signed wide name holds a quantity, such as an offset. Any other type may hold flags. *)
  let kept_bits = if W.signed && C.is_wide then W.bits - 1 else W.bits

  let of_int64 n =
    let cut = if W.bits = 64 then 0L else Int64.shift_right n kept_bits in
    if cut <> 0L && cut <> -1L then raise Mem.too_wide;
    wrap n

  let to_int64 x = extend (C.to_int64 x)

  (* The [int]s that are values of the type, which need no [int64] on their way. *)
  let greatest =
    let bits = W.bits - (if extends_sign then 1 else 0) in
    if bits >= Sys.int_size - 1 then max_int else (1 lsl bits) - 1

  let least = if extends_sign then lnot greatest else 0
  let of_int n = if least <= n && n <= greatest then C.of_int n else of_int64 (Int64.of_int n)

  let to_string x =
    if W.signed then Int64.to_string (to_int64 x) else format_int64 "%u" (without_sign (to_int64 x))

  let to_int x =
    let n = C.to_int x in
    if least <= n && n <= greatest && C.equal (C.of_int n) x then n
    else
      let n = Int64.to_int (to_int64 x) in
      if n >= least && Int64.of_int n = to_int64 x then n
      else failwith (to_string x ^ " does not fit an int")

  let equal x y = C.equal x y || to_int64 x = to_int64 y
  let compare x y = (if W.signed then Int64.compare else Int64.unsigned_compare) (to_int64 x) (to_int64 y)
  let logand = C.logand
  let logor = C.logor
  let logxor = C.logxor
  let lognot x = wrap (Int64.lognot (to_int64 x))
  let shift_left x count = wrap (Int64.shift_left (to_int64 x) count)
  let ( land ) = logand
  let ( lor ) = logor
  let ( lxor ) = logxor
  let lnot = lognot
  let ( lsl ) = shift_left
  let ( lsr ) x count = wrap (Int64.shift_right_logical (without_sign (to_int64 x)) count)
  let ( asr ) x count = wrap (Int64.shift_right (with_sign (to_int64 x)) count)
  let shift_right = if W.signed then ( asr ) else ( lsr )
end

module Int = struct
  include Int

  let is_wide = false
  let of_int n = n
  let to_int n = n
  let to_int64 = Int64.of_int

  let of_int64 n =
    if Int64.of_int (Int64.to_int n) = n then Int64.to_int n
    else failwith (format_int64 "%u" n ^ " does not fit an int")
end

module Int32 = struct
  include Int32

  let is_wide = false
  let of_int64 = Int64.to_int32
  let to_int64 = Int64.of_int32
end

module Int64 = struct
  include Int64

  let is_wide = true
  let of_int64 n = n
  let to_int64 n = n
end
