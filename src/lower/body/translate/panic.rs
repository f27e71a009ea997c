//! Panics, and their messages.

use ocaml_ast::{Literal, Op, Radix};

use super::translator::{Translated, Translator};
use crate::lower::body::ir::{Kind, Term};
use crate::lower::body::scalar::{Scalar, integer};
use crate::model::body::{Expr, ExprKind, Format, MessagePart};
use crate::model::{Int, Type, Value};
use crate::runtime::primitive::{self as runtime, Flow, Int64, Int128, Mem, Stdlib};

/// Unlike `failwith` this is no call, so the code around it keeps its variables in registers.
pub fn failure(message: Term) -> Term {
    message.pipe(Stdlib::Failure).pipe(Stdlib::raise)
}

/// That of a part that is the same each time.
fn known_text(part: &MessagePart) -> Option<String> {
    match part {
        MessagePart::Text(text) => Some(text.to_string()),
        MessagePart::Value(
            Expr { kind: ExprKind::Const(Value::Bits(bits), _), ty: Type::Int(int), .. },
            Format::Display | Format::Debug,
        ) => Some(if int.signed { int.extend(*bits).to_string() } else { bits.to_string() }),
        MessagePart::Value(..) => None,
    }
}

impl Translator<'_> {
    pub fn panic(&mut self, message: &[MessagePart]) -> Translated<Term> {
        let mut texts = Vec::new();
        for run in message.chunk_by(|a, b| known_text(a).and(known_text(b)).is_some()) {
            texts.push(match run {
                [part @ MessagePart::Value(value, format)] if known_text(part).is_none() => {
                    self.show(value, *format)?
                }
                _ => Term::string(&run.iter().filter_map(known_text).collect::<String>()),
            });
        }
        let message = texts.into_iter().rev().reduce(|rest, text| text.op(Op::Concat, rest));
        Ok(failure(message.unwrap_or_else(|| Term::string(""))))
    }

    fn show(&mut self, expr: &Expr, format: Format) -> Translated<Term> {
        let is_debug = format == Format::Debug;
        let quoted = |quote, text| match is_debug {
            true => Term::call(Flow::quoted, [Term::string(quote), text]),
            false => text,
        };
        let mut value = self.value(expr)?;
        Ok(match value.remove(0) {
            Scalar::Bool(truth) => truth.pipe(Stdlib::string_of_bool),
            Scalar::Float(float) => {
                let flag = |label, holds| Term::bool(holds).inside(Kind::Labelled(label));
                let (single, debug) =
                    (flag("single", expr.ty == Type::F32), flag("debug", is_debug));
                Term::call(Flow::decimal, [single, debug, float])
            }
            Scalar::Pointer(data) => {
                let size = self.offset(value.remove(0).number()).inside(Kind::Labelled("size"));
                let text = Term::call(Mem::get_string, [size, data.to(None), Term::int(0)]);
                quoted("\"", self.evaluate(text))
            }
            Scalar::Number(code) if expr.ty == Type::Char => {
                quoted("'", code.wrapped().native().pipe(Flow::utf_8))
            }
            scalar => self.show_integer(scalar, expr.ty, format),
        })
    }

    fn show_integer(&mut self, scalar: Scalar, ty: Type, format: Format) -> Term {
        let int = integer(ty).expect("the body is well typed");
        let (base, prefix) = match format {
            Format::Display | Format::Debug => (10, None),
            Format::Hex { prefix, .. } => (16, prefix.then_some("0x")),
            Format::Octal { prefix } => (8, prefix.then_some("0o")),
            Format::Binary { prefix } => (2, prefix.then_some("0b")),
        };
        // In any other base, a negative number shows its bits.
        let signed = int.signed && base == 10;
        let radix = Term::from(Literal::Int64(base, Radix::Decimal));
        let mut text = match self.cast(scalar, ty, Type::Int(Int { signed, ..int })) {
            Scalar::Wide(wide) if signed => wide.pipe(Int128::to_string),
            Scalar::Wide(wide) => Term::call(Int128::digits, [radix, wide]),
            scalar => match scalar.number().wrapped() {
                number if base == 10 && number.fits() && !number.has_top_bit() => {
                    number.native().pipe(Stdlib::string_of_int)
                }
                number if signed => self.widened(number).pipe(Int64::to_string),
                number => Term::call(Flow::digits, [radix, self.widened(number)]),
            },
        };
        if matches!(format, Format::Hex { upper: true, .. }) {
            text = text.pipe(runtime::String::uppercase_ascii);
        }
        prefix.into_iter().fold(text, |text, prefix| Term::string(prefix).op(Op::Concat, text))
    }
}
