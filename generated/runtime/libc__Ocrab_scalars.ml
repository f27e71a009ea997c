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
  module Integer = Libc__Integer
  module Arith = Libc__Arith
  module Int128 = Libc__Int128
  module Flow = Libc__Flow
end

module I8 = struct
  type t = Ptr.bits8
  let sizeof : int = 1
  let alignof : int = 1
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int = Mem.get_i8 p 0
  let[@inline] set (p : t Ptr.t) (v : int) : unit = Mem.put_8 p 0 v

  include Integer.Make (Integer.Int) (struct
    let bits = 8
    let signed = true
    let is_size = false
  end)
end

module U8 = struct
  type t = Ptr.bits8
  let sizeof : int = 1
  let alignof : int = 1
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int = Mem.get_u8 p 0
  let[@inline] set (p : t Ptr.t) (v : int) : unit = Mem.put_8 p 0 v

  include Integer.Make (Integer.Int) (struct
    let bits = 8
    let signed = false
    let is_size = false
  end)
end

module I16 = struct
  type t = Ptr.bits16
  let sizeof : int = 2
  let alignof : int = 2
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int = Mem.get_i16 p 0
  let[@inline] set (p : t Ptr.t) (v : int) : unit = Mem.put_16 p 0 v

  include Integer.Make (Integer.Int) (struct
    let bits = 16
    let signed = true
    let is_size = false
  end)
end

module U16 = struct
  type t = Ptr.bits16
  let sizeof : int = 2
  let alignof : int = 2
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int = Mem.get_u16 p 0
  let[@inline] set (p : t Ptr.t) (v : int) : unit = Mem.put_16 p 0 v

  include Integer.Make (Integer.Int) (struct
    let bits = 16
    let signed = false
    let is_size = false
  end)
end

module I32 = struct
  type t = Ptr.bits32
  let sizeof : int = 4
  let alignof : int = 4
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int = Mem.get_i32 p 0
  let[@inline] set (p : t Ptr.t) (v : int) : unit = Mem.put_32 p 0 v

  include Integer.Make (Integer.Int) (struct
    let bits = 32
    let signed = true
    let is_size = false
  end)
end

module U32 = struct
  type t = Ptr.bits32
  let sizeof : int = 4
  let alignof : int = 4
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int = Mem.get_u32 p 0
  let[@inline] set (p : t Ptr.t) (v : int) : unit = Mem.put_32 p 0 v

  include Integer.Make (Integer.Int) (struct
    let bits = 32
    let signed = false
    let is_size = false
  end)
end

module Isize = struct
  type t = Ptr.bits64
  let sizeof : int = 8
  let alignof : int = 8
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int = Mem.get_size p 0
  let[@inline] set (p : t Ptr.t) (v : int) : unit = Mem.set_size p 0 v

  include Integer.Make (Integer.Int) (struct
    let bits = 64
    let signed = true
    let is_size = true
  end)
end

module Usize = struct
  type t = Ptr.bits64
  let sizeof : int = 8
  let alignof : int = 8
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int = Mem.get_size p 0
  let[@inline] set (p : t Ptr.t) (v : int) : unit = Mem.set_size p 0 v

  include Integer.Make (Integer.Int) (struct
    let bits = 64
    let signed = false
    let is_size = true
  end)
end

module I8_in_int64 = struct
  type t = Ptr.bits8
  let sizeof : int = 1
  let alignof : int = 1
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int64 = Int64.of_int (Mem.get_i8 p 0)
  let[@inline] set (p : t Ptr.t) (v : int64) : unit = Mem.set_8 p 0 (Mem.narrow_exact ~bits:8 v)

  include Integer.Make (Integer.Int64) (struct
    let bits = 8
    let signed = true
    let is_size = false
  end)
end

module U8_in_int64 = struct
  type t = Ptr.bits8
  let sizeof : int = 1
  let alignof : int = 1
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int64 = Int64.of_int (Mem.get_u8 p 0)
  let[@inline] set (p : t Ptr.t) (v : int64) : unit = Mem.set_8 p 0 (Mem.narrow ~bits:8 v)

  include Integer.Make (Integer.Int64) (struct
    let bits = 8
    let signed = false
    let is_size = false
  end)
end

module I16_in_int64 = struct
  type t = Ptr.bits16
  let sizeof : int = 2
  let alignof : int = 2
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int64 = Int64.of_int (Mem.get_i16 p 0)
  let[@inline] set (p : t Ptr.t) (v : int64) : unit = Mem.set_16 p 0 (Mem.narrow_exact ~bits:16 v)

  include Integer.Make (Integer.Int64) (struct
    let bits = 16
    let signed = true
    let is_size = false
  end)
end

module U16_in_int64 = struct
  type t = Ptr.bits16
  let sizeof : int = 2
  let alignof : int = 2
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int64 = Int64.of_int (Mem.get_u16 p 0)
  let[@inline] set (p : t Ptr.t) (v : int64) : unit = Mem.set_16 p 0 (Mem.narrow ~bits:16 v)

  include Integer.Make (Integer.Int64) (struct
    let bits = 16
    let signed = false
    let is_size = false
  end)
end

module I32_in_int64 = struct
  type t = Ptr.bits32
  let sizeof : int = 4
  let alignof : int = 4
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int64 = Mem.get_i32_wide p 0
  let[@inline] set (p : t Ptr.t) (v : int64) : unit = Mem.put_32_exact p 0 v

  include Integer.Make (Integer.Int64) (struct
    let bits = 32
    let signed = true
    let is_size = false
  end)
end

module U32_in_int64 = struct
  type t = Ptr.bits32
  let sizeof : int = 4
  let alignof : int = 4
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int64 = Mem.get_u32_wide p 0
  let[@inline] set (p : t Ptr.t) (v : int64) : unit = Mem.put_32_wide p 0 v

  include Integer.Make (Integer.Int64) (struct
    let bits = 32
    let signed = false
    let is_size = false
  end)
end

module I64_in_int64 = struct
  type t = Ptr.bits64
  let sizeof : int = 8
  let alignof : int = 8
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int64 = Mem.get_int64 p 0
  let[@inline] set (p : t Ptr.t) (v : int64) : unit = Mem.set_int64 p 0 v

  include Integer.Make (Integer.Int64) (struct
    let bits = 64
    let signed = true
    let is_size = false
  end)
end

module U64_in_int64 = struct
  type t = Ptr.bits64
  let sizeof : int = 8
  let alignof : int = 8
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : int64 = Mem.get_int64 p 0
  let[@inline] set (p : t Ptr.t) (v : int64) : unit = Mem.set_int64 p 0 v

  include Integer.Make (Integer.Int64) (struct
    let bits = 64
    let signed = false
    let is_size = false
  end)
end

module F32 = struct
  type t = Ptr.float32
  let sizeof : int = 4
  let alignof : int = 4
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : float = Mem.get_f32 p 0
  let[@inline] set (p : t Ptr.t) (v : float) : unit = Mem.set_f32 p 0 v
end

module F64 = struct
  type t = Ptr.float64
  let sizeof : int = 8
  let alignof : int = 8
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
  let[@inline] get (p : t Ptr.t) : float = Mem.get_f64 p 0
  let[@inline] set (p : t Ptr.t) (v : float) : unit = Mem.set_f64 p 0 v
end

module Void = struct
  type t = Ptr.void
  let sizeof : int = 1
  let alignof : int = 1
  let make () : t Ptr.t = Mem.make ~size:sizeof ~align:alignof
  let make_array (n : int) : t Ptr.t = Mem.make_array ~size:sizeof ~align:alignof n
  let nth (p : t Ptr.t) (i : int) : t Ptr.t = Mem.nth ~size:sizeof p i
end
