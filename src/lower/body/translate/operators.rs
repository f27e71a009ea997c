//! Arithmetic and comparisons.

use ocaml_ast::Op;

use super::panic::failure;
use super::translator::Translator;
use crate::lower::body::ir::{Kind, Term, choice, not};
use crate::lower::body::scalar::{Number, Pointer, Scalar, comparison, integer};
use crate::model::body::{Binary, Comparison, Unary};
use crate::model::{Int, Type};
use crate::runtime::primitive::{Arith, Float, Int128, Mem, Primitive};

/// A double has more than twice the digits of an `f32`, so rounding one result twice is harmless.
pub fn rounded(float: Term, ty: Type) -> Scalar {
    Scalar::Float(if ty == Type::F32 { float.pipe(Arith::to_f32) } else { float })
}

pub fn unary(operator: Unary, operand: Scalar, ty: Type) -> Scalar {
    match (operator, operand) {
        (_, Scalar::Bool(truth)) => Scalar::Bool(not(truth)),
        (Unary::Neg, Scalar::Number(number)) => number.negated().into(),
        (_, Scalar::Number(number)) => number.inverted().into(),
        (Unary::Neg, Scalar::Wide(wide)) => Scalar::Wide(wide.pipe(Int128::neg)),
        (_, Scalar::Wide(wide)) => Scalar::Wide(wide.pipe(Int128::lognot)),
        (_, operand) => {
            let float = operand.stored(ty);
            Scalar::Float(match operator {
                Unary::Sqrt => return rounded(float.pipe(Float::sqrt), ty),
                Unary::Floor => float.pipe(Float::floor),
                Unary::Ceil => float.pipe(Float::ceil),
                Unary::Trunc => float.pipe(Float::trunc),
                Unary::Round => float.pipe(Float::round),
                Unary::Neg | Unary::Not => float.inside(Kind::NegateFloat),
            })
        }
    }
}

fn wide_operator(operator: Binary, signed: bool) -> Primitive {
    match (operator, signed) {
        (Binary::Add, _) => Int128::add,
        (Binary::Sub, _) => Int128::sub,
        (Binary::Mul, _) => Int128::mul,
        (Binary::Div, true) => Int128::div,
        (Binary::Div, false) => Int128::unsigned_div,
        (Binary::Rem, true) => Int128::rem,
        (Binary::Rem, false) => Int128::unsigned_rem,
        (Binary::And, _) => Int128::logand,
        (Binary::Or, _) => Int128::logor,
        (Binary::Xor, _) => Int128::logxor,
        (Binary::Shl, _) => Int128::shift_left,
        (Binary::Shr, true) => Int128::shift_right,
        (Binary::Shr, false) => Int128::shift_right_logical,
        (Binary::Compare(_), true) => Int128::compare,
        (Binary::Compare(_), false) => Int128::unsigned_compare,
    }
}

impl Translator<'_> {
    /// `ty` is that of the left operand.
    pub fn binary(&mut self, op: Binary, a: Scalar, b: Scalar, ty: Type) -> Scalar {
        match (op, a, b) {
            (_, Scalar::Wide(a), b) => {
                let b = match op {
                    Binary::Shl | Binary::Shr => {
                        self.low_bits(b).count(self.width(Int::new(128, false))).native()
                    }
                    _ => b.stored(ty),
                };
                let signed = integer(ty).is_some_and(|int| int.signed);
                let result = Term::call(wide_operator(op, signed), [a, b]);
                match op {
                    Binary::Compare(test) => {
                        Scalar::Bool(result.op(comparison(test), Term::int(0)))
                    }
                    _ => Scalar::Wide(self.evaluate(result)),
                }
            }
            (Binary::Compare(test), a, b) => Scalar::Bool(self.compare(test, a, b, ty)),
            (Binary::Div | Binary::Rem, Scalar::Number(a), b) => {
                self.divide(op, a, b.number()).into()
            }
            (_, Scalar::Number(a), b) => a.apply(op, self.low_bits(b)).into(),
            (_, Scalar::Bool(a), b) => {
                let op = match op {
                    Binary::And => Op::And,
                    Binary::Or => Op::Or,
                    _ => Op::Ne,
                };
                Scalar::Bool(a.op(op, b.stored(ty)))
            }
            (_, a, b) => {
                let (a, b) = (a.stored(ty), b.stored(ty));
                let result = match op {
                    Binary::Add => a.op(Op::AddFloat, b),
                    Binary::Sub => a.op(Op::SubFloat, b),
                    Binary::Mul => a.op(Op::MulFloat, b),
                    Binary::Div => a.op(Op::DivFloat, b),
                    _ => Term::call(Float::rem, [a, b]),
                };
                rounded(result, ty)
            }
        }
    }

    fn divide(&mut self, op: Binary, a: Number, b: Number) -> Number {
        let (width, mut a, mut b) = (a.width, a.wrapped(), b.wrapped());
        let least = width.stored().low;
        if width.int.signed && a.range.contains(least) && b.range.contains(-1) {
            (a, b) = (self.share_number(a, None), self.share_number(b, None));
            let equals = |number: &Number, value: i128| {
                number.clone().compare(Comparison::Eq, Number::constant(value as u128, width))
            };
            let overflows = choice(equals(&a, least), equals(&b, -1), Term::bool(false));
            let message = Term::string(match op {
                Binary::Div => "attempt to divide with overflow",
                _ => "attempt to calculate the remainder with overflow",
            });
            self.perform(Term::if_(overflows, failure(message), Term::unit()));
        }
        let may_raise = b.range.contains(0);
        let result = a.apply(op, b);
        if may_raise { Number { term: self.evaluate(result.term), ..result } } else { result }
    }

    fn compare(&self, test: Comparison, a: Scalar, b: Scalar, ty: Type) -> Term {
        let is_equality = matches!(test, Comparison::Eq | Comparison::Ne);
        let (equal, answer) = match (a, b) {
            (Scalar::Number(a), Scalar::Number(b)) => return a.compare(test, b),
            (Scalar::Pointer(a), Scalar::Pointer(b)) => match self.equals_null(&a, &b) {
                Some(equal) if is_equality => (equal, true),
                _ => return self.address_of(*a).compare(test, self.address_of(*b)),
            },
            (Scalar::Bool(a), Scalar::Bool(b)) if is_equality && let Some(b) = b.as_bool() => {
                (a, b)
            }
            (a, b) => return a.stored(ty).op(comparison(test), b.stored(ty)),
        };
        if answer == (test == Comparison::Eq) { equal } else { not(equal) }
    }

    /// Whether the pointers are equal, if one is NULL and that needs no address.
    fn equals_null(&self, a: &Pointer, b: &Pointer) -> Option<Term> {
        let is_null = |pointer: &Pointer| pointer.is_null() && pointer.guard.is_none();
        let other = if is_null(b) { a } else { is_null(a).then_some(b)? };
        match &other.guard {
            Some(guard) => Some(not(guard.clone())),
            None => {
                (other.offset.value() == Some(0)).then(|| other.base.clone().pipe(Mem::is_null))
            }
        }
    }
}
