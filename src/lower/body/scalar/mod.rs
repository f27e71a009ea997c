//! Values while they are translated.
//!
//! A scalar, a slice or a small struct is a list of scalars, each in a variable of its own.
//! Anything else lives in a block of memory, and its one scalar is the pointer to it.

mod arithmetic;
mod number;
mod pointer;
mod range;

use smallvec::{SmallVec, smallvec};

pub use arithmetic::comparison;
pub use number::{Number, Width};
pub use pointer::Pointer;
pub use range::Range;

use super::ir::Term;
use crate::model::{Int, Type};

pub type Value = SmallVec<[Scalar; 1]>;

/// Its terms have no effect and do not change, so they may be moved or dropped.
#[derive(Clone)]
pub enum Scalar {
    Bool(Term),
    Number(Number),
    /// An `Int128.t`.
    Wide(Term),
    Float(Term),
    /// Function pointers too.
    Pointer(Box<Pointer>),
}

pub fn one(scalar: impl Into<Scalar>) -> Value {
    smallvec![scalar.into()]
}

pub fn pointer_to(ty: Type) -> Type {
    Type::Pointer { mutable: true, to: ty.into() }
}

/// The integer type that a scalar type is, or is stored as.
pub fn integer(ty: Type) -> Option<Int> {
    match ty {
        Type::Int(int) | Type::Enum(_, int) => Some(int),
        Type::Char => Some(Int::U32),
        Type::Void => Some(Int::U8),
        _ => None,
    }
}

impl From<Pointer> for Scalar {
    fn from(pointer: Pointer) -> Self {
        Self::Pointer(Box::new(pointer))
    }
}

impl From<Number> for Scalar {
    fn from(number: Number) -> Self {
        Self::Number(number)
    }
}

impl Scalar {
    pub fn number(self) -> Number {
        let Self::Number(number) = self else { unreachable!("the body is well typed") };
        number
    }

    pub fn pointer(self) -> Pointer {
        let Self::Pointer(pointer) = self else { unreachable!("the body is well typed") };
        *pointer
    }

    /// As variables, parameters and results of the type hold it.
    pub fn stored(self, ty: Type) -> Term {
        match self {
            Self::Bool(term) | Self::Wide(term) | Self::Float(term) => term,
            Self::Number(number) => number.stored(),
            Self::Pointer(pointer) => pointer.to(ty.pointee()),
        }
    }
}
