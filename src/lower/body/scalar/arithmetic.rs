//! Rust's wrapping operations on numbers.

use ocaml_ast::{Op, Radix};

use super::number::{Number, Width};
use super::range::Range;
use crate::lower::body::ir::{Kind, Term};
use crate::model::Int;
use crate::model::body::{Binary, Comparison};
use crate::runtime::primitive::{Arith, Int32, Int64, Primitive, Stdlib};

impl Number {
    /// As variables, parameters and results hold it.
    pub fn stored(self) -> Term {
        if self.width.is_small() { self.wrapped().native() } else { self.boxed() }
    }

    /// With its range inside [`Width::stored`].
    pub fn wrapped(self) -> Self {
        let width = self.width;
        let extend_sign = match (self.value(), width.int.bits) {
            _ if self.range.within(width.stored()) => return self,
            (Some(value), _) => return Self::constant(value as u128, width),
            _ if !width.int.signed => {
                return self.combine(Binary::And, Self::constant(u128::MAX, width));
            }
            (_, 8) => Arith::to_i8,
            (_, 16) => Arith::to_i16,
            _ => Arith::to_i32,
        };
        Self::any(self.term.pipe(extend_sign), width)
    }

    pub fn cast(self, width: Width) -> Self {
        let from = self.width;
        if width.int.bits <= from.int.bits {
            return match self.value() {
                Some(value) => Self { name: self.name, ..Self::constant(value as u128, width) },
                None if width.int.bits == from.int.bits => Self { width, ..self },
                None if self.fits() => Self { width, ..self.unboxed() },
                None if width.is_small() => Self::new(self.native(), width, width.native(), false),
                None => Self::any(self.term.pipe(Int64::to_int32), width),
            };
        }
        let narrow = self.wrapped();
        let zero_extends = narrow.has_top_bit();
        let wide = match narrow.fits() {
            true => Self { width, ..narrow.unboxed() },
            false => Self::new(narrow.term.pipe(Int64::of_int32), width, narrow.range, true),
        };
        match zero_extends {
            true => wide.apply(Binary::And, Self::constant(from.int.max(), width)),
            false => wide,
        }
    }

    /// Any operation but a comparison. A division may raise, and must not overflow.
    pub fn apply(self, operator: Binary, other: Self) -> Self {
        use Binary::*;
        let width = self.width;
        let constant = |value: i128| Self::constant(value as u128, width);
        let (a, b) = match operator {
            Shl => (self, other.count(width)),
            Shr => (self.wrapped(), other.count(width)),
            Div | Rem => (self.wrapped(), other.wrapped()),
            _ => (self, other),
        };
        let pattern = |number: &Self| number.value().map(|value| width.int.wrap(value as u128));
        if let (Some(x), Some(y)) = (pattern(&a), pattern(&b))
            && let Some((bits, _)) = width.int.apply(operator, x, y)
        {
            return Self::constant(bits, width);
        }
        let halvings = pattern(&b).filter(|y| y.is_power_of_two() && a.has_top_bit());
        match (operator, a.value(), b.value(), halvings) {
            (Add | Sub | Or | Xor | Shl | Shr, _, Some(0), _) | (Mul | Div, _, Some(1), _) => a,
            (Add | Or | Xor, Some(0), _, _) | (Mul, Some(1), _, _) => b,
            (Div, _, _, Some(y)) => a.apply(Shr, constant(y.ilog2().into())),
            (Rem, _, _, Some(y)) => a.apply(And, constant(y as i128 - 1)),
            (Div | Rem, ..) if a.has_top_bit() || b.has_top_bit() => {
                let divide = match operator {
                    Div => width.pick(Arith::div_u32, Arith::div_u64),
                    _ => width.pick(Arith::rem_u32, Arith::rem_u64),
                };
                let divisor = b.range;
                Self::any(divided(Term::call(divide, [a.boxed(), b.boxed()]), divisor), width)
            }
            (Shr, ..) if a.has_top_bit() => {
                let end = 1 << (i128::from(width.int.bits) - b.range.low);
                let range = if b.range.low > 0 { Range::below(end) } else { width.stored() };
                let shift = width.pick(Int32::shift_right_logical, Int64::shift_right_logical);
                Self::new(Term::call(shift, [a.boxed(), b.native()]), width, range, true)
            }
            _ => a.combine(operator, b),
        }
    }

    /// `self >> count & mask`. If the mask ends below the sign, nothing needs wrapping.
    pub fn bit_field(self, count: Self, mask: Self) -> Self {
        let count = count.count(self.width);
        let room = Range::below(1 << (i128::from(self.width.int.bits) - count.range.high));
        let is_inside = self.width.is_small()
            && self.value().is_none()
            && count.range.low > 0
            && mask.range.within(room);
        let shift = if is_inside { Self::combine } else { Self::apply };
        shift(self, Binary::Shr, count).apply(Binary::And, mask)
    }

    /// As the count of a shift of a value of that width.
    pub fn count(self, shifted: Width) -> Self {
        let (width, bits) = (Width { int: Int::U8, ..shifted }, shifted.int.bits);
        let count = self.cast(width);
        match count.range.within(Range::below(bits.into())) {
            true => count,
            false => count.apply(Binary::And, Self::constant(u128::from(bits) - 1, width)),
        }
    }

    fn combine(self, operator: Binary, other: Self) -> Self {
        use Binary::*;
        let (width, right) = (self.width, other.range);
        let (op, narrow, wide) = match operator {
            Add => (Op::Add, Int32::add, Int64::add),
            Sub => (Op::Sub, Int32::sub, Int64::sub),
            Mul => (Op::Mul, Int32::mul, Int64::mul),
            Div => (Op::Div, Int32::div, Int64::div),
            Rem => (Op::Mod, Int32::rem, Int64::rem),
            And => (Op::Land, Int32::logand, Int64::logand),
            Or => (Op::Lor, Int32::logor, Int64::logor),
            Xor => (Op::Lxor, Int32::logxor, Int64::logxor),
            Shl => (Op::Lsl, Int32::shift_left, Int64::shift_left),
            Shr if self.range.low >= 0 => (Op::Lsr, Int32::shift_right, Int64::shift_right),
            Shr => (Op::Asr, Int32::shift_right, Int64::shift_right),
            Compare(_) => unreachable!("a comparison is no number"),
        };
        let radix = if matches!(operator, And | Or | Xor) { Radix::Hex } else { Radix::Decimal };
        let is_shift = matches!(operator, Shl | Shr);
        // Only these three depend on bits that an `int` may have dropped.
        let takes_ints = (!matches!(operator, Div | Rem | Shr) || self.fits() && other.fits())
            && !(is_shift && right.high >= width.native_bits.into());
        let (range, is_boxed) =
            representation(width, self.range.apply(operator, right), takes_ints);
        let (a, b) = (self.written(is_boxed, radix), other.written(is_boxed && !is_shift, radix));
        let term =
            if is_boxed { Term::call(width.pick(narrow, wide), [a, b]) } else { a.op(op, b) };
        let term = if matches!(operator, Div | Rem) { divided(term, right) } else { term };
        Self::new(term, width, range, is_boxed)
    }

    pub fn negated(self) -> Self {
        let boxed = self.width.pick(Int32::neg, Int64::neg);
        self.subtracted_from(0, Kind::Negate, boxed)
    }

    pub fn inverted(self) -> Self {
        let boxed = self.width.pick(Int32::lognot, Int64::lognot);
        self.subtracted_from(-1, Kind::Primitive(Stdlib::lnot), boxed)
    }

    /// `minuend - self`, under its usual name.
    fn subtracted_from(self, minuend: i128, native: Kind, boxed: Primitive) -> Self {
        let width = self.width;
        let exact = Range { low: minuend, high: minuend }.apply(Binary::Sub, self.range);
        let (range, is_boxed) = representation(width, exact, true);
        let term = if is_boxed { self.boxed().pipe(boxed) } else { self.native().inside(native) };
        Self::new(term, width, range, is_boxed)
    }

    pub fn compare(self, test: Comparison, other: Self) -> Term {
        let (a, b) = (self.wrapped(), other.wrapped());
        let unsigned = match test {
            Comparison::Eq | Comparison::Ne => None,
            Comparison::Lt => Some((Arith::lt_u32, Arith::lt_u64)),
            Comparison::Le => Some((Arith::le_u32, Arith::le_u64)),
            Comparison::Gt => Some((Arith::gt_u32, Arith::gt_u64)),
            Comparison::Ge => Some((Arith::ge_u32, Arith::ge_u64)),
        };
        if let Some((narrow, wide)) = unsigned.filter(|_| a.has_top_bit() || b.has_top_bit()) {
            return Term::call(a.width.pick(narrow, wide), [a.boxed(), b.boxed()]);
        }
        let difference = a.range.apply(Binary::Sub, b.range);
        let [least, most] = [difference.low, difference.high].map(|end| test.holds(end.cmp(&0)));
        if least == most && !(difference.contains(0) && test.holds(0.cmp(&0)) != least) {
            return Term::bool(least);
        }
        match a.fits() && b.fits() {
            true => a.native().op(comparison(test), b.native()),
            false => a.boxed().op(comparison(test), b.boxed()),
        }
    }
}

/// The range of a result that is exactly in this one before it wraps, and whether it is boxed.
fn representation(width: Width, exact: Range, takes_ints: bool) -> (Range, bool) {
    let is_boxed = !(width.is_small() || takes_ints && exact.within(width.native()));
    let all = if is_boxed { width.stored() } else { width.native() };
    (if exact.within(all) { exact } else { all }, is_boxed)
}

fn divided(division: Term, divisor: Range) -> Term {
    if divisor.contains(0) { division } else { division.inside(Kind::Total) }
}

pub fn comparison(test: Comparison) -> Op {
    [Op::Eq, Op::Ne, Op::Lt, Op::Le, Op::Gt, Op::Ge][test as usize]
}
