//! The forms whose stub only converts and calls: they keep the lock, and have nothing to record.

use super::operand::{Kind, Operand};
use super::prototype::Prototype;
use super::rules::Rules;
use crate::c::{Expr, Operator, Statement, Type};
use crate::lower::{Carrier, Form};

#[derive(Clone, Copy)]
pub enum Shortcut {
    Plain,
    Checked,
    Nonblocking,
}

impl Shortcut {
    pub fn of(prototype: &Prototype, rules: &Rules, form: Form) -> Option<Self> {
        let parameters = || prototype.parameters.iter();
        let is_simple = |operand: &Operand| {
            !matches!(operand.kind, Kind::Function(_) | Kind::Pointer { is_cell: true })
        };
        if prototype.variadic
            || !parameters().all(is_simple)
            || rules.steps.iter().any(|step| step.keeps())
        {
            return None;
        }
        let result = &prototype.result;
        let is_immediate =
            matches!(result.kind, Kind::Int(integer, _) if integer.carrier == Carrier::Int);
        let is_scalar = match result.kind {
            Kind::Int(..) | Kind::F32 | Kind::F64 | Kind::Bool => true,
            // With two pointers it may be copying, and the runtime must see what a copy keeps alive.
            Kind::Unit => parameters().filter(|operand| operand.is_pointer()).count() < 2,
            _ => false,
        };
        let only_calls =
            rules.flags.iter().all(|flag| !["OCRAB_SIGNALS", "OCRAB_UNWINDS"].contains(flag));
        let is_quick = rules.never_blocks && only_calls && is_scalar;
        let fails_as_usual = rules.flags == ["OCRAB_NEVER_BLOCKS"]
            && rules.failure.is_none()
            && matches!(result.kind, Kind::Int(..));
        let sets_errno =
            rules.failure.as_ref().is_none_or(|failure| !failure.fails.code.is_last_error());
        match form {
            Form::Plain if is_quick => Some(Self::Plain),
            Form::Checked if is_quick && rules.flags.contains(&"OCRAB_NEVER_FAILS") => {
                Some(Self::Plain)
            }
            Form::Checked if fails_as_usual => Some(Self::Checked),
            Form::Nonblocking
                if is_immediate && sets_errno && !rules.flags.contains(&"OCRAB_UNWINDS") =>
            {
                Some(Self::Nonblocking)
            }
            _ => None,
        }
    }

    /// What stands for it in the name of a stub.
    pub fn word(self) -> &'static str {
        match self {
            Self::Plain => "quick",
            Self::Checked => "quickcheck",
            Self::Nonblocking => "nonblocking",
        }
    }

    /// Makes the call, and returns the OCaml value of its result.
    pub fn statements(self, result: &Operand, call: Expr) -> Vec<Statement> {
        let variable = || Expr::name("result");
        let boxed = match result.kind {
            Kind::Int(integer, _) if integer.carrier == Carrier::Int && integer.int.bits < 64 => {
                variable().cast(Type::named("intnat")).pipe("Val_long")
            }
            _ => result.boxed(variable(), Expr::name("NULL")),
        };
        let store = |call| result.ty.clone().declare("result").value(call).into();
        match self {
            Self::Plain if result.is_void() => vec![call.into(), boxed.returned()],
            Self::Plain => vec![store(call), boxed.returned()],
            Self::Checked => {
                let all_ones =
                    variable().binary(Operator::Eq, Expr::Int(-1).cast(result.ty.clone()));
                let check = Statement::when(
                    all_ones,
                    vec![Expr::name("entry").pipe("ocrab_check_errno").into()],
                );
                vec![Expr::name("errno").assign(Expr::Int(0)), store(call), check, boxed.returned()]
            }
            Self::Nonblocking => vec![call.pipe("OCRAB_OR_MINUS_ERRNO").returned()],
        }
    }
}
