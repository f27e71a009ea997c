//! Integers of up to 64 bits, as terms whose range is known.
//!
//! A number is an `int` wherever its range allows, and otherwise an `int32` or `int64` of its
//! type's width. Its value is right modulo that width: it is wrapped only for an operation that
//! looks at the high bits, and only if the range says that it may have left the type.

use ocaml_ast::{Literal, Radix};

use super::range::Range;
use crate::lower::body::ir::{Kind, Term};
use crate::model::Int;
use crate::runtime::primitive::{Int32, Int64, Nativeint, Primitive};
use crate::symbol::Symbol;

/// An integer type, and the width of the target's OCaml `int`.
#[derive(Clone, Copy)]
pub struct Width {
    pub int: Int,
    pub native_bits: u8,
}

/// The term has no effect, and its value does not change.
#[derive(Clone)]
pub struct Number {
    pub term: Term,
    pub width: Width,
    pub range: Range,
    pub is_boxed: bool,
    /// The name of the constant that it is.
    pub name: Option<Symbol>,
}

impl Width {
    /// Whether an `int` holds every value of the type.
    pub fn is_small(self) -> bool {
        self.int.bits < self.native_bits
    }

    pub fn native(self) -> Range {
        Range::signed(self.native_bits)
    }

    /// The values in variables: those of the type, or its bit patterns if it is not small.
    pub fn stored(self) -> Range {
        if self.is_small() { Range::of(self.int) } else { Range::signed(self.int.bits) }
    }

    /// Of a function for 32 bits and one for 64, the one for this type.
    pub fn pick(self, narrow: Primitive, wide: Primitive) -> Primitive {
        if self.int.bits == 32 { narrow } else { wide }
    }
}

impl Number {
    pub fn new(term: Term, width: Width, range: Range, is_boxed: bool) -> Self {
        Self { term, width, range, is_boxed, name: None }
    }

    /// Any value of the type, as [`Self::stored`] gives it.
    pub fn any(term: Term, width: Width) -> Self {
        Self::new(term, width, width.stored(), !width.is_small())
    }

    pub fn constant(bits: u128, width: Width) -> Self {
        let int = Int { signed: width.int.signed || !width.is_small(), ..width.int };
        let value = int.extend(int.wrap(bits));
        let range = Range { low: value, high: value };
        Self::new(Term::unit(), width, range, !range.within(width.native()))
    }

    pub fn value(&self) -> Option<i128> {
        (self.range.low == self.range.high).then_some(self.range.low)
    }

    pub fn fits(&self) -> bool {
        self.range.within(self.width.native())
    }

    /// Whether OCaml may take it for negative although its type has no sign.
    pub fn has_top_bit(&self) -> bool {
        !self.width.int.signed && self.range.low < 0
    }

    /// As an `int`, without the bits that do not fit.
    pub fn native(self) -> Term {
        self.written(false, Radix::Decimal)
    }

    pub fn boxed(self) -> Term {
        self.written(true, Radix::Decimal)
    }

    pub fn nativeint(self) -> Term {
        if self.fits() {
            return self.native().pipe(Nativeint::of_int);
        }
        let convert = self.width.pick(Nativeint::of_int32, Int64::to_nativeint);
        self.boxed().pipe(convert)
    }

    pub fn unboxed(self) -> Self {
        let Self { width, range, name, .. } = self;
        Self { term: self.native(), width, range, is_boxed: false, name }
    }

    pub(super) fn written(self, boxed: bool, radix: Radix) -> Term {
        let width = self.width;
        let Some(value) = self.value() else {
            return match (self.is_boxed, boxed) {
                (true, false) => self.term.pipe(width.pick(Int32::to_int, Int64::to_int)),
                (false, true) => self.term.pipe(width.pick(Int32::of_int, Int64::of_int)),
                _ => self.term,
            };
        };
        let radix = if (-256..10).contains(&value) { Radix::Decimal } else { radix };
        let spare = 128 - width.native_bits;
        let literal = match (boxed, width.int.bits) {
            (false, _) => Literal::Int((value << spare >> spare) as i64, radix),
            (true, 32) => Literal::Int32(value as i32, radix),
            (true, _) => Literal::Int64(value as i64, radix),
        };
        Term::new(Kind::Literal(literal, self.name), [])
    }
}
