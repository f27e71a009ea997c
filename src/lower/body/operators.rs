//! Arithmetic and comparisons.

use ocaml_ast::{self as ml, Op};

use super::Translator;
use super::number::{Number, operator};
use super::value::{Pointer, Scalar, integer, null};
use crate::model::body::{Binary, Comparison, Unary};
use crate::model::{Int, Type};

pub fn not(condition: ml::Expr) -> ml::Expr {
    match condition {
        ml::Expr::Literal(ml::Literal::Bool(value)) => ml::Expr::bool(!value),
        ml::Expr::Infix(a, Op::Eq, b) => ml::Expr::Infix(a, Op::Ne, b),
        ml::Expr::Infix(a, Op::Ne, b) => ml::Expr::Infix(a, Op::Eq, b),
        // Floats have no such law, because of NaN.
        ml::Expr::Infix(a, op @ (Op::Lt | Op::Le | Op::Gt | Op::Ge), b) if is_integer(&b) => {
            let opposite = match op {
                Op::Lt => Op::Ge,
                Op::Le => Op::Gt,
                Op::Gt => Op::Le,
                _ => Op::Lt,
            };
            ml::Expr::Infix(a, opposite, b)
        }
        ml::Expr::Apply(f, mut arguments) if *f == ml::Expr::name("not") => arguments.remove(0),
        other => other.pipe("not"),
    }
}

fn is_integer(expr: &ml::Expr) -> bool {
    use ml::Literal::{Int, Int32, Int64};
    matches!(expr, ml::Expr::Literal(Int(..) | Int32(..) | Int64(..)) | ml::Expr::Commented(..))
}

/// Unlike `failwith` this is no call, so the code around it keeps its variables in registers.
pub fn panic(message: &str) -> ml::Expr {
    ml::Expr::string(message).pipe("Failure").pipe("raise")
}

/// A double has more than twice the digits of an `f32`, so rounding one result twice is harmless.
pub fn rounded(expr: ml::Expr, ty: Type) -> Scalar {
    Scalar::Float(if ty == Type::F32 { expr.pipe("Arith.to_f32") } else { expr })
}

pub fn wide(function: &str, arguments: impl IntoIterator<Item = ml::Expr>) -> ml::Expr {
    ml::Expr::call(format!("Int128.{function}"), arguments)
}

impl Translator<'_> {
    pub fn unary(&mut self, operator: Unary, operand: Scalar, ty: Type) -> Scalar {
        match (operator, operand) {
            (_, Scalar::Bool(it)) => Scalar::Bool(not(it)),
            (Unary::Neg, Scalar::Number(it)) => Scalar::Number(it.negated()),
            (_, Scalar::Number(it)) => Scalar::Number(it.inverted()),
            (Unary::Neg, Scalar::Wide(it)) => Scalar::Wide(wide("neg", [it])),
            (_, Scalar::Wide(it)) => Scalar::Wide(wide("lognot", [it])),
            (_, operand) => {
                let it = operand.stored(ty);
                match operator {
                    Unary::Sqrt => rounded(it.pipe("Float.sqrt"), ty),
                    Unary::Floor => Scalar::Float(it.pipe("Float.floor")),
                    Unary::Ceil => Scalar::Float(it.pipe("Float.ceil")),
                    Unary::Trunc => Scalar::Float(it.pipe("Float.trunc")),
                    Unary::Round => Scalar::Float(it.pipe("Float.round")),
                    Unary::Neg | Unary::Not => Scalar::Float(ml::Expr::NegateFloat(it.into())),
                }
            }
        }
    }

    /// `ty` is that of the left operand.
    pub fn binary(&mut self, op: Binary, a: Scalar, b: Scalar, ty: Type) -> Scalar {
        match (op, a, b) {
            (Binary::Compare(test), a, b) => Scalar::Bool(self.compare(test, a, b, ty)),
            (Binary::Div | Binary::Rem, Scalar::Number(a), Scalar::Number(b)) => {
                Scalar::Number(self.divide(op, a, b))
            }
            (_, Scalar::Number(a), b) => Scalar::Number(a.apply(op, self.low_bits(b))),
            (_, Scalar::Wide(a), b) => {
                let signed = integer(ty).is_some_and(|int| int.signed);
                let function = match (op, signed) {
                    (Binary::Add, _) => "add",
                    (Binary::Sub, _) => "sub",
                    (Binary::Mul, _) => "mul",
                    (Binary::Div, true) => "div",
                    (Binary::Div, false) => "unsigned_div",
                    (Binary::Rem, true) => "rem",
                    (Binary::Rem, false) => "unsigned_rem",
                    (Binary::And, _) => "logand",
                    (Binary::Or, _) => "logor",
                    (Binary::Xor, _) => "logxor",
                    (Binary::Shl, _) => "shift_left",
                    (_, true) => "shift_right",
                    (_, false) => "shift_right_logical",
                };
                let b = match op {
                    Binary::Shl | Binary::Shr => {
                        self.low_bits(b).count(self.kind(Int::new(128, false))).native()
                    }
                    _ => b.stored(ty),
                };
                Scalar::Wide(self.hold(wide(function, [a, b])))
            }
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
                    _ => ml::Expr::call("Float.rem", [a, b]),
                };
                rounded(result, ty)
            }
        }
    }

    fn divide(&mut self, op: Binary, a: Number, b: Number) -> Number {
        let (mut a, mut b, kind) = (a.clone().wrapped(), b.wrapped(), a.kind);
        let least = kind.stored().low;
        if kind.int.signed && a.range.contains(least) && b.range.contains(-1) {
            (a, b) = (self.share_number(a, None), self.share_number(b, None));
            let is = |it: &Number, value: i128| {
                it.clone().compare(Comparison::Eq, Number::constant(value as u128, kind))
            };
            let overflows = super::flow::choice(is(&a, least), is(&b, -1), ml::Expr::bool(false));
            self.perform(ml::Expr::if_(
                overflows,
                panic("attempt to divide with overflow"),
                ml::Expr::UNIT,
            ));
        }
        let may_raise = b.range.contains(0);
        let result = a.apply(op, b);
        if may_raise { Number { expr: self.hold(result.expr), ..result } } else { result }
    }

    fn compare(&mut self, test: Comparison, a: Scalar, b: Scalar, ty: Type) -> ml::Expr {
        match (a, b) {
            (Scalar::Number(a), Scalar::Number(b)) => a.compare(test, b),
            (Scalar::Wide(a), Scalar::Wide(b)) => {
                let signed = integer(ty).is_some_and(|int| int.signed);
                let order = wide(if signed { "compare" } else { "unsigned_compare" }, [a, b]);
                order.op(operator(test), ml::Expr::int(0))
            }
            (Scalar::Pointer(a), Scalar::Pointer(b)) => {
                let is_null = |it: &Pointer| it.base == null() && it.offset.value() == Some(0);
                let (a, b) = if is_null(&a) && test == Comparison::Eq { (b, a) } else { (a, b) };
                let absent = match (test, &a.guard, a.offset.value()) {
                    (Comparison::Eq | Comparison::Ne, Some(guard), _) if is_null(&b) => {
                        not(guard.clone())
                    }
                    (Comparison::Eq | Comparison::Ne, _, Some(0)) if is_null(&b) => {
                        a.base.pipe("Mem.is_null")
                    }
                    _ => return self.address_of(*a).compare(test, self.address_of(*b)),
                };
                if test == Comparison::Eq { absent } else { not(absent) }
            }
            (Scalar::Bool(a), Scalar::Bool(ml::Expr::Literal(ml::Literal::Bool(b))))
                if matches!(test, Comparison::Eq | Comparison::Ne) =>
            {
                if b == (test == Comparison::Eq) { a } else { not(a) }
            }
            (a, b) => a.stored(ty).op(operator(test), b.stored(ty)),
        }
    }
}
