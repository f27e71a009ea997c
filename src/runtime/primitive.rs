//! The values and constructors that generated code names, each with the effect of calling it.
//!
//! They are spelled here as in OCaml: `Mem::get_ptr.call([pointer, offset])`.

#![allow(non_upper_case_globals)]

use ocaml_ast::{Expr, Path};

use super::fragment::Fragment;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Primitive {
    pub module: &'static str,
    pub name: &'static str,
    pub effect: Effect,
    /// The part of the runtime that defines it, if that is plain OCaml.
    pub fragment: Option<Fragment>,
}

/// From the weakest. An expression has the strongest effect of its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Effect {
    /// It may allocate, and nothing else.
    Pure,
    /// It reads memory or a `ref`, and raises only where Rust's behaviour is undefined.
    Reads,
    /// It may raise `Invalid_argument`, for an index or an argument that is out of range.
    Checks,
    /// It may raise anything.
    Raises,
    /// It may do anything.
    Writes,
    /// It never returns.
    Diverges,
}

impl Effect {
    /// Whether the order of two expressions with these effects cannot be observed.
    pub fn commutes(self, other: Self) -> bool {
        match self.min(other) {
            Self::Pure => true,
            Self::Reads => self.max(other) < Self::Writes,
            _ => self.max(other) == Self::Checks,
        }
    }
}

impl Primitive {
    /// Whether it is neither OCaml's own nor in a fragment.
    pub fn needs_runtime(self) -> bool {
        let own = [
            Stdlib::NAME,
            Bool::NAME,
            Int32::NAME,
            Int64::NAME,
            Nativeint::NAME,
            String::NAME,
            Float::NAME,
        ];
        self.fragment.is_none() && !own.contains(&self.module)
    }

    pub fn expr(self) -> Expr {
        Expr::name(self)
    }

    /// Without arguments it is given `()`.
    pub fn call(self, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        Expr::call(self, arguments)
    }
}

impl From<Primitive> for Path {
    fn from(primitive: Primitive) -> Self {
        Self::new(primitive.module, primitive.name)
    }
}

/// `Module { Effect in Fragment: name, rust_name = "ocaml_name"; }`.
macro_rules! primitives {
    ($($module:ident {
        $($effect:ident $(in $fragment:ident)?: $($name:ident $(= $spelling:literal)?),+;)+
    })+) => {
        $(pub enum $module {}

        impl $module {
            pub const NAME: &str = stringify!($module);

            /// One of the module's types or submodules.
            pub fn path(name: &'static str) -> Path {
                Path::new(Self::NAME, name)
            }

            $(primitives!(@row $effect, primitives!(@first $(Some(Fragment::$fragment),)? None,),
                $($name = primitives!(@first $($spelling,)? stringify!($name),)),+);)+
        })+

        pub const ALL: &[Primitive] = &[$($($($module::$name,)+)+)+];
    };
    (@row $effect:ident, $fragment:expr, $($name:ident = $spelling:expr),+) => {
        $(pub const $name: Primitive = Primitive {
            module: Self::NAME,
            name: $spelling,
            effect: Effect::$effect,
            fragment: $fragment,
        };)+
    };
    (@first $first:expr, $($rest:expr,)*) => { $first };
}

primitives! {
    Mem {
        Pure: null, is_null, cast, make, move_ = "move", move_native, address, of_address, of_bytes;
        Reads: get_i8, get_u8, get_i16, get_u16, get_i32, get_u32, get_int32, get_int64,
            get_i32_wide, get_u32_wide, get_native, get_bool, get_f32, get_f64, get_ptr, adopt,
            clone, get_string;
        Raises: make_array, nth, field, get_size;
        Pure: field_at, array_field_at;
        Writes: set_8, set_16, set_32, set_size, set_int32, set_int64, set_32_wide, set_native,
            set_bool, set_f32, set_f64, set_ptr, set_string, copy;
        Writes: put_8, put_16, put_32, put_32_wide, put_32_exact, set_chars;
        Raises: narrow, narrow_exact, get_chars;
        Writes: keep_alive, retain;
    }
    Ptr {
        Pure: null, cast, address, of_address;
    }
    Call {
        Pure: Plain, Checked, With_errno, Nonblocking, Unavailable, result, fn_of_address, fn_of_ptr;
        Reads: get_fn;
        Raises: refuse_closure;
        Writes: set_fn, fn_address, fn_to_ptr, function_address;
    }
    Fn {
        Pure: null;
        Writes: call;
    }
    Va {
        Pure: Int, Int32, Int64, Float, Ptr;
    }
    Arith {
        Pure in Wrap: to_i8, to_i16, to_i32;
        Checks in Fit: fit;
        Checks in FitI32: fit_i32;
        Checks in FitInt64: fit_int64;
        Pure in Round: to_f32;
        Pure in Order32: lt_u32, le_u32, gt_u32, ge_u32;
        Raises in Divide32: div_u32, rem_u32;
        Pure in Order64: lt_u64, le_u64, gt_u64, ge_u64;
        Raises in Divide64: div_u64, rem_u64;
        Pure in ToFloat: f32_of_i64, f32_of_u64, f64_of_i64, f64_of_u64;
        Pure in OfFloat: saturate, saturate_i64, saturate_u64;
        Raises in Size: size;
        Pure in Limit: limit_u64;
        Checks in Bounds: index, length, offset_i32, offset_i64;
        Diverges in Bounds: out_of_bounds;
    }
    Int128 {
        Pure in Int128: make, high, of_int64, of_unsigned_int64, to_int64, compare, unsigned_compare,
            logand, logor, logxor, lognot, shift_left, shift_right, shift_right_logical, neg, add,
            sub, mul, to_f32, to_f64, unsigned_to_f32, unsigned_to_f64, of_float, unsigned_of_float;
        Pure in Int128: digits, to_string;
        Raises in Int128: div, rem, unsigned_div, unsigned_rem;
    }
    Flow {
        Pure in Jumps: Return, Break, Continue;
        Diverges in Jumps: unreachable;
        Pure in ShowInteger: digits;
        Pure in ShowFloat: decimal;
        Pure in ShowText: utf_8, quoted;
        Pure: cell, once;
        Writes in Apart: apart;
    }
    Stdlib {
        Pure: not, lnot, float, ignore, ref_ = "ref", Failure, string_of_int, string_of_bool;
        Diverges: raise, raise_notrace;
    }
    Bool {
        Pure: to_int;
    }
    Int32 {
        Pure: of_int, to_int, bits_of_float, float_of_bits, neg, add, sub, mul, logand, logor,
            logxor, lognot, shift_left, shift_right, shift_right_logical;
        Raises: div, rem;
    }
    Int64 {
        Pure: of_int, to_int, of_int32, to_int32, of_nativeint, to_nativeint, bits_of_float,
            float_of_bits, neg, add, sub, mul, logand, logor, logxor, lognot, shift_left,
            shift_right, shift_right_logical, to_string;
        Raises: div, rem;
    }
    Nativeint {
        Pure: of_int, to_int, of_int32, to_int32;
    }
    String {
        Pure: uppercase_ascii;
    }
    Float {
        Pure: sqrt, floor, ceil, trunc, round, rem;
    }
}
