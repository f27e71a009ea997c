//! How OCaml holds the values of each Rust type.

use ocaml_ast::{Expr, Literal, Radix, Type as Ty};

use crate::model::{Int, Signature};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Repr {
    Unit,
    Never,
    Bool,
    /// Also a `char` or an enum.
    Int(Integer),
    F32,
    F64,
    /// A `Ptr.t`: a thin pointer or reference.
    Pointer,
    /// A `Fn.t`.
    Function(&'static Signature),
    /// A `Ptr.t` and an `int`: a pointer to a slice or a string, and its length.
    Fat,
    /// A `Ptr.t` to the bytes of a record, an array or a 128-bit integer.
    Memory,
}

/// A C integer in an OCaml one. A wider carrier holds its value, and one of the same width its bits.
/// A size (`int.is_size`) of 64 bits in an `int` is sign-extended, and may not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Integer {
    pub int: Int,
    pub carrier: Carrier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Carrier {
    Int,
    Int32,
    Int64,
}

impl Carrier {
    pub fn ty(self) -> Ty {
        match self {
            Self::Int => Ty::INT,
            Self::Int32 => Ty::INT32,
            Self::Int64 => Ty::INT64,
        }
    }
}

impl Integer {
    /// Whether the carrier has room for these bits. Only a size can lack it.
    pub fn fits(self, bits: u128) -> bool {
        self.carrier != Carrier::Int || (-1 << 62..1 << 62).contains(&self.value(bits))
    }

    pub fn literal(self, bits: u128) -> Expr {
        let value = self.value(bits);
        // A negative decimal would be a puzzle where the type has no sign.
        let radix = if value < -1 && !self.int.signed { Radix::Hex } else { Radix::Decimal };
        Expr::Literal(match self.carrier {
            Carrier::Int => Literal::Int(value, Radix::Decimal),
            Carrier::Int32 if value as i32 != -1 && value > i32::MAX.into() => {
                Literal::Int32(value as i32, Radix::Hex)
            }
            Carrier::Int32 => Literal::Int32(value as i32, Radix::Decimal),
            Carrier::Int64 => Literal::Int64(value, radix),
        })
    }

    fn value(self, bits: u128) -> i64 {
        self.int.extend(bits) as i64
    }
}
