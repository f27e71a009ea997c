//! Integers of up to 64 bits, as OCaml expressions whose range is known.
//!
//! A number is an `int` wherever its range allows, and otherwise an `int32` or `int64` of its
//! type's width. Its value is right modulo that width: it is wrapped only for an operation that
//! looks at the high bits, and only if the range says that it may have left the type.

use ocaml_ast::{Expr, Literal, Op, Radix};

use super::range::Range;
use crate::model::Int;
use crate::model::body::{Binary, Comparison};
use crate::symbol::Symbol;

/// An integer type, and the width of the target's OCaml `int`.
#[derive(Clone, Copy)]
pub struct Kind {
    pub int: Int,
    pub native_bits: u8,
}

/// The expression has no effect, and its value does not change.
#[derive(Clone)]
pub struct Number {
    pub expr: Expr,
    pub kind: Kind,
    pub range: Range,
    pub is_boxed: bool,
    /// The name of the constant that it is.
    pub note: Option<Symbol>,
}

impl Kind {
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

    /// Calls a function of the standard module that has the type's width.
    pub fn boxed(self, function: &str, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        Expr::call(format!("Int{}.{function}", self.int.bits), arguments)
    }

    /// Calls the runtime's function for the type, such as `Arith.lt_u64`.
    pub fn runtime(self, function: &str, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        Expr::call(
            format!("Arith.{function}_{}", Int::new(self.int.bits, self.int.signed)),
            arguments,
        )
    }
}

impl Number {
    pub fn new(expr: Expr, kind: Kind, range: Range, is_boxed: bool) -> Self {
        Self { expr, kind, range, is_boxed, note: None }
    }

    /// Any value of the type, as [`Self::stored`] gives it.
    pub fn any(expr: Expr, kind: Kind) -> Self {
        Self::new(expr, kind, kind.stored(), !kind.is_small())
    }

    pub fn constant(bits: u128, kind: Kind) -> Self {
        let int = Int { signed: kind.int.signed || !kind.is_small(), ..kind.int };
        let value = int.extend(int.wrap(bits));
        let range = Range { low: value, high: value };
        Self::new(Expr::UNIT, kind, range, !range.within(kind.native()))
    }

    pub fn value(&self) -> Option<i128> {
        (self.range.low == self.range.high).then_some(self.range.low)
    }

    pub fn fits(&self) -> bool {
        self.range.within(self.kind.native())
    }

    /// As an `int`, without the bits that do not fit.
    pub fn native(self) -> Expr {
        self.written(false, Radix::Decimal)
    }

    pub fn boxed(self) -> Expr {
        self.written(true, Radix::Decimal)
    }

    /// As variables, parameters and results hold it.
    pub fn stored(self) -> Expr {
        if self.kind.is_small() { self.wrapped().native() } else { self.boxed() }
    }

    fn written(self, boxed: bool, radix: Radix) -> Expr {
        let Some(value) = self.value() else {
            return match (self.is_boxed, boxed) {
                (true, false) => self.kind.boxed("to_int", [self.expr]),
                (false, true) => self.kind.boxed("of_int", [self.expr]),
                _ => self.expr,
            };
        };
        let radix = if (-256..10).contains(&value) { Radix::Decimal } else { radix };
        let spare = 128 - self.kind.native_bits;
        let literal = Expr::from(match (boxed, self.kind.int.bits) {
            (false, _) => Literal::Int((value << spare >> spare) as i64, radix),
            (true, 32) => Literal::Int32(value as i32, radix),
            (true, _) => Literal::Int64(value as i64, radix),
        });
        match self.note {
            Some(name) => Expr::Commented(literal.into(), name.as_str().into()),
            None => literal,
        }
    }

    /// With its range inside [`Kind::stored`].
    pub fn wrapped(self) -> Self {
        let kind = self.kind;
        match self.value() {
            _ if self.range.within(kind.stored()) => self,
            Some(value) => Self::constant(value as u128, kind),
            None if kind.int.signed => Self::any(kind.runtime("to", [self.expr]), kind),
            None => self.combine(Binary::And, Self::constant(u128::MAX, kind)),
        }
    }

    /// Whether OCaml takes it for negative although its type has no sign.
    pub fn has_top_bit(&self) -> bool {
        !self.kind.int.signed && self.range.low < 0
    }

    pub fn cast(self, kind: Kind) -> Self {
        let from = self.kind;
        if kind.int.bits <= from.int.bits {
            return match self.value() {
                Some(value) => Self { note: self.note, ..Self::constant(value as u128, kind) },
                None if kind.int.bits == from.int.bits => Self { kind, ..self },
                None if self.fits() => Self { kind, ..self.unboxed() },
                None if kind.is_small() => Self::new(self.native(), kind, kind.native(), false),
                None => Self::any(from.boxed("to_int32", [self.expr]), kind),
            };
        }
        let it = self.wrapped();
        let zero_extends = it.has_top_bit();
        let wide = match it.fits() {
            true => Self { kind, ..it.unboxed() },
            false => Self::new(kind.boxed("of_int32", [it.expr]), kind, it.range, true),
        };
        match zero_extends {
            true => wide.apply(Binary::And, Self::constant(from.int.max(), kind)),
            false => wide,
        }
    }

    pub fn unboxed(self) -> Self {
        Self { expr: self.clone().native(), is_boxed: false, ..self }
    }

    /// Any operation but a comparison. A division may raise, and must not overflow.
    pub fn apply(self, operator: Binary, other: Self) -> Self {
        use Binary::*;
        let kind = self.kind;
        let constant = |value: i128| Self::constant(value as u128, kind);
        let (a, b) = match operator {
            Shl => (self, other.count(kind)),
            Shr => (self.wrapped(), other.count(kind)),
            Div | Rem => (self.wrapped(), other.wrapped()),
            _ => (self, other),
        };
        let pattern = |it: &Self| it.value().map(|value| kind.int.wrap(value as u128));
        if let (Some(x), Some(y)) = (pattern(&a), pattern(&b))
            && let Some((bits, _)) = kind.int.apply(operator, x, y)
        {
            return Self::constant(bits, kind);
        }
        let halvings = pattern(&b).filter(|y| y.is_power_of_two() && a.has_top_bit());
        match (operator, a.value(), b.value(), halvings) {
            (Add | Sub | Or | Xor | Shl | Shr, _, Some(0), _) | (Mul | Div, _, Some(1), _) => a,
            (Add | Or | Xor, Some(0), _, _) | (Mul, Some(1), _, _) => b,
            (Div, _, _, Some(y)) => a.apply(Shr, constant(y.ilog2().into())),
            (Rem, _, _, Some(y)) => a.apply(And, constant(y as i128 - 1)),
            (Div | Rem, ..) if a.has_top_bit() || b.has_top_bit() => {
                let name = if operator == Div { "div" } else { "rem" };
                Self::any(kind.runtime(name, [a.boxed(), b.boxed()]), kind)
            }
            (Shr, ..) if a.has_top_bit() => {
                let end = 1 << (i128::from(kind.int.bits) - b.range.low);
                let range = if b.range.low > 0 { Range::below(end) } else { kind.stored() };
                Self::new(
                    kind.boxed("shift_right_logical", [a.boxed(), b.native()]),
                    kind,
                    range,
                    true,
                )
            }
            _ => a.combine(operator, b),
        }
    }

    /// `self >> count & mask`. If the mask ends below the sign, nothing needs wrapping.
    pub fn bit_field(self, count: Self, mask: Self) -> Self {
        let count = count.count(self.kind);
        let room = Range::below(1 << (i128::from(self.kind.int.bits) - count.range.high));
        let is_inside = self.kind.is_small()
            && self.value().is_none()
            && count.range.low > 0
            && mask.range.within(room);
        let shifted = if is_inside {
            self.combine(Binary::Shr, count)
        } else {
            self.apply(Binary::Shr, count)
        };
        shifted.apply(Binary::And, mask)
    }

    /// A shift's count, for a value of the kind.
    pub fn count(self, of: Kind) -> Self {
        let kind = Kind { int: Int::U8, ..of };
        let count = self.cast(kind);
        match count.range.within(Range::below(of.int.bits.into())) {
            true => count,
            false => count.apply(Binary::And, Self::constant(u128::from(of.int.bits) - 1, kind)),
        }
    }

    fn combine(self, operator: Binary, other: Self) -> Self {
        use Binary::*;
        let kind = self.kind;
        let exact = self.range.apply(operator, other.range);
        let (op, function, radix) = match operator {
            Add => (Op::Add, "add", Radix::Decimal),
            Sub => (Op::Sub, "sub", Radix::Decimal),
            Mul => (Op::Mul, "mul", Radix::Decimal),
            Div => (Op::Div, "div", Radix::Decimal),
            Rem => (Op::Mod, "rem", Radix::Decimal),
            And => (Op::Land, "logand", Radix::Hex),
            Or => (Op::Lor, "logor", Radix::Hex),
            Xor => (Op::Lxor, "logxor", Radix::Hex),
            Shl => (Op::Lsl, "shift_left", Radix::Decimal),
            Shr if self.range.low >= 0 => (Op::Lsr, "shift_right", Radix::Decimal),
            Shr => (Op::Asr, "shift_right", Radix::Decimal),
            Compare(_) => unreachable!("a comparison is no number"),
        };
        let is_shift = matches!(operator, Shl | Shr);
        // Only these three depend on bits that an `int` may have dropped.
        let takes_ints = (!matches!(operator, Div | Rem | Shr) || self.fits() && other.fits())
            && !(is_shift && other.range.high >= kind.native_bits.into());
        let is_boxed = !(kind.is_small() || takes_ints && exact.within(kind.native()));
        let all = if is_boxed { kind.stored() } else { kind.native() };
        let (a, b) = (self.written(is_boxed, radix), other.written(is_boxed && !is_shift, radix));
        let expr = if is_boxed { kind.boxed(function, [a, b]) } else { a.op(op, b) };
        Self::new(expr, kind, if exact.within(all) { exact } else { all }, is_boxed)
    }

    pub fn negated(self) -> Self {
        let zero = Self::constant(0, self.kind);
        self.unary(zero, |it| Expr::Negate(it.into()), "neg")
    }

    pub fn inverted(self) -> Self {
        let minus_one = Self::new(Expr::UNIT, self.kind, Range { low: -1, high: -1 }, false);
        self.unary(minus_one, |it| it.pipe("lnot"), "lognot")
    }

    /// `from - self`, under its usual name.
    fn unary(self, from: Self, native: fn(Expr) -> Expr, boxed: &str) -> Self {
        let result = from.combine(Binary::Sub, Self { expr: Expr::UNIT, ..self });
        let expr = match result.is_boxed {
            true => self.kind.boxed(boxed, [self.boxed()]),
            false => native(self.native()),
        };
        Self { expr, ..result }
    }

    pub fn compare(self, test: Comparison, other: Self) -> Expr {
        let (a, b) = (self.wrapped(), other.wrapped());
        let is_order = !matches!(test, Comparison::Eq | Comparison::Ne);
        if is_order && (a.has_top_bit() || b.has_top_bit()) {
            let name = ["eq", "ne", "lt", "le", "gt", "ge"][test as usize];
            return a.kind.runtime(name, [a.boxed(), b.boxed()]);
        }
        let difference = a.range.apply(Binary::Sub, b.range);
        let [least, most] = [difference.low, difference.high].map(|it| test.holds(it.cmp(&0)));
        if least == most && !(difference.contains(0) && test.holds(0.cmp(&0)) != least) {
            return Expr::bool(least);
        }
        match a.fits() && b.fits() {
            true => a.native().op(operator(test), b.native()),
            false => a.boxed().op(operator(test), b.boxed()),
        }
    }
}

pub fn operator(test: Comparison) -> Op {
    [Op::Eq, Op::Ne, Op::Lt, Op::Le, Op::Gt, Op::Ge][test as usize]
}
