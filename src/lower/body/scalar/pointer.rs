//! Pointers that are not made until something needs them whole: loads and stores take the parts.

use super::number::Number;
use crate::lower::body::ir::{Kind, Term};
use crate::model::Type;
use crate::runtime::primitive::{Flow, Mem};

#[derive(Clone)]
pub struct Pointer {
    pub base: Term,
    /// What OCaml takes `base` to point to, if that is known.
    pub pointee: Option<Type>,
    /// In bytes.
    pub offset: Number,
    /// The pointer is NULL unless this holds, and otherwise it is not.
    pub guard: Option<Term>,
}

impl Pointer {
    /// The pointer, with this pointee or with any.
    pub fn to(self, pointee: Option<Type>) -> Term {
        let is_polymorphic = matches!(self.base.kind(), Kind::Primitive(Mem::null | Flow::once));
        let is_typed = pointee.is_none() || pointee == self.pointee || is_polymorphic;
        let whole = match self.offset.value() {
            Some(0) if is_typed => self.base,
            Some(0) => self.base.pipe(Mem::cast),
            _ if self.offset.fits() => Term::call(Mem::move_, [self.base, self.offset.native()]),
            _ => Term::call(Mem::move_native, [self.base, self.offset.nativeint()]),
        };
        match self.guard {
            Some(guard) => Term::if_(guard, whole, Term::null()),
            None => whole,
        }
    }

    /// Whether it is known to be NULL.
    pub fn is_null(&self) -> bool {
        self.base.is_null() && self.offset.value() == Some(0)
    }
}
