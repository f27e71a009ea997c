//! The part of a stub that finds out whether the call failed, and what then happens.

use super::build::{conditional, flag, from_word, int, name, null, runtime, scalar_type, to_word};
use super::call::{Stub, finish, variable};
use super::convert::Object;
use super::modules::equals;
use crate::c::{Expr, Operator, Prefix, Statement, Type};
use crate::model::Int;
use crate::notes::interface::{
    Callee, Capacity, Carrier, MessageArgument, Number, Operand, ResultRole, Scalar, Shape, Usage,
};
use crate::notes::{ErrorCode, Test};

/// The size of the buffer for a message.
const MESSAGE_BYTES: u64 = 256;

fn any(conditions: impl IntoIterator<Item = Expr>) -> Option<Expr> {
    conditions.into_iter().reduce(|a, b| a.binary(Operator::Or, b))
}

fn has_code(codes: &[i64]) -> Option<Expr> {
    any(codes.iter().map(|code| name("code").binary(Operator::Eq, int(*code))))
}

impl Stub<'_, '_> {
    fn can_fail(&self) -> bool {
        self.function.failure.fails.test != Test::Never
    }

    /// Whether the result that means failure may also be a valid one.
    fn is_ambiguous(&self) -> bool {
        let fails = self.function.failure.fails;
        let is_any_value = |shape: &Shape| match shape {
            Shape::Number(_, number) => *number != Number::Fd,
            shape => matches!(shape, Shape::Optional(_) | Shape::Linked { .. }),
        };
        fails.needs_errno
            && (fails.test != Test::MinusOne
                || matches!(&self.function.result, ResultRole::Value(shape, _) if is_any_value(shape)))
    }

    pub fn clears_errno(&self) -> bool {
        self.can_fail()
            && (self.function.failure.fails.needs_errno && self.is_ambiguous()
                || self.function.failure.fails.test == Test::Errno)
    }

    pub fn declare_failure(&mut self) {
        if self.can_fail() {
            self.push(Type::INT.declare("failed"));
            self.push(Type::named("intnat").declare("code").value(int(0)));
        }
    }

    pub fn find_failure(&mut self) {
        let (fails, result) = (self.function.failure.fails, || name("result"));
        let scalar = if let Operand::Scalar(scalar) = self.function.callee.result {
            scalar
        } else {
            Scalar::Int(Int::I32)
        };
        let mut test = match (fails.test, scalar) {
            (Test::Never, _) => return,
            (Test::MinusOne, Scalar::Pointer) => {
                equals(result(), scalar, 0).binary(Operator::Or, equals(result(), scalar, -1))
            }
            (Test::MinusOne, _) => equals(result(), scalar, -1),
            (Test::Is(value), _) => equals(result(), scalar, value),
            (Test::IsNot(value), _) => result().binary(Operator::Ne, from_word(int(value), scalar)),
            (Test::Negative, Scalar::Int(c)) => result()
                .cast(scalar_type(Scalar::Int(Int { signed: true, ..c })))
                .binary(Operator::Lt, int(0)),
            (Test::Below(argument), _) => {
                let mut arguments =
                    self.slots().filter(|(_, slot)| matches!(slot.place, Carrier::Argument(_)));
                result().binary(
                    Operator::Lt,
                    variable('a', arguments.nth(argument).expect("the notes were checked").0),
                )
            }
            (Test::Errno | Test::Negative, _) => name("errno").binary(Operator::Ne, int(0)),
        };
        if self.is_ambiguous() {
            test = test.binary(Operator::And, name("errno"));
        }
        let code = match fails.code {
            ErrorCode::Errno | ErrorCode::LastError | ErrorCode::Winsock => name("errno"),
            ErrorCode::Result => to_word(result(), scalar),
            // Some systems' versions of such functions follow the usual rule.
            ErrorCode::Number => {
                conditional(equals(result(), scalar, -1), name("errno"), to_word(result(), scalar))
            }
            ErrorCode::Constant(code) => int(code),
        };
        self.push(name("failed").assign(test));
        self.push(Statement::when(name("failed"), vec![name("code").assign(code)]));
        if let Some(counts) = has_code(&self.function.failure.only).filter(|_| self.is_ambiguous())
        {
            self.push(name("failed").assign(name("failed").binary(Operator::And, counts)));
        }
    }

    /// The end of the loop that calls again with larger buffers.
    pub fn growth(&self) -> Option<Vec<Statement>> {
        let codes = self.function.failure.grow.as_ref()?;
        let failed = || if self.can_fail() { name("failed") } else { flag(false) };
        let mut statements: Vec<Statement> = vec![Type::INT.declare("again").value(int(0)).into()];
        for (number, slot) in self.slots() {
            if !matches!(
                slot.usage,
                Usage::Scratch | Usage::Output { capacity: Capacity::Growing(_), .. }
            ) {
                continue;
            }
            let (capacity, unbounded) = (|| variable('n', number), || name("SIZE_MAX"));
            let is_counted = self.function.result == ResultRole::Length(number);
            let returned = is_counted.then(|| {
                conditional(
                    failed(),
                    int(0),
                    super::modules::count_from(name("result"), 1, unbounded()),
                )
            });
            let left = self.count_left(number, unbounded());
            let is_short = any([
                has_code(codes)
                    .filter(|_| self.can_fail())
                    .map(|has| failed().binary(Operator::And, has)),
                returned.clone().map(|count| count.binary(Operator::Ge, capacity())),
                left.clone().map(|count| count.binary(Operator::Gt, capacity())),
            ]
            .into_iter()
            .flatten());
            let (unit, asked) =
                (Self::element_size(&slot.usage)?.into(), left.or(returned).unwrap_or(int(0)));
            let grown = runtime("safe_grow", [capacity().address(), unit, asked, failed()]);
            statements.extend(is_short.map(|is_short| {
                Statement::when(
                    is_short.binary(Operator::And, grown),
                    vec![name("again").assign(int(1))],
                )
            }));
        }
        statements.push(Statement::when(name("again").prefix(Prefix::Not), vec![Statement::Break]));
        Some(statements)
    }

    pub fn report_failure(&mut self) {
        let (function, mut report) = (self.function, self.forget_memory());
        if !self.can_fail() {
            return;
        }
        let failure = &function.failure;
        for &slot in &failure.made_handles {
            if let Some(Shape::Handle(module, scalar)) = function.slots[slot].usage.shape() {
                let word = to_word(Object::At(variable('p', slot), 0).scalar(*scalar), *scalar);
                report.push(runtime("safe_discard", [self.c.kind(*module), word]).into());
            }
        }
        let nonblocking = function.manner.nonblocking;
        let none = if nonblocking {
            runtime("safe_outcome", [name("Val_unit")])
        } else {
            name("Val_unit")
        };
        report.extend(
            has_code(&failure.absent)
                .map(|is_absent| Statement::when(is_absent, vec![finish(none)])),
        );
        if nonblocking {
            let minus = name("code").prefix(Prefix::Negate).pipe("Val_long");
            let value =
                if self.layout.is_int() { minus } else { Expr::call("safe_wrap", [int(1), minus]) };
            report.push(Statement::when(runtime("safe_is_nonblocking", []), vec![finish(value)]));
        }
        let is_errno = failure.fails.code != ErrorCode::Result;
        if is_errno && self.c.unix_errors {
            report.push(runtime("safe_unix_error", [name("code")]).into());
        } else {
            let message = match &failure.message {
                Some((callee, arguments)) => self.message(callee, arguments, &mut report),
                None if is_errno => name("code").pipe("strerror"),
                None => null(),
            };
            report.push(runtime("safe_error", [name("code"), message]).into());
        }
        let is_allowed =
            has_code(&failure.allowed).map(|is_allowed| is_allowed.prefix(Prefix::Not));
        let condition = is_allowed
            .into_iter()
            .fold(name("failed"), |failed, other| failed.binary(Operator::And, other));
        self.push(Statement::when(condition, report));
    }

    fn message(
        &mut self,
        callee: &Callee,
        arguments: &[MessageArgument],
        before: &mut Vec<Statement>,
    ) -> Expr {
        let argument = |argument: &MessageArgument| match *argument {
            MessageArgument::Code => name("code"),
            MessageArgument::Handle(slot, _)
                if self.function.slots[slot].usage.given_handle().is_none() =>
            {
                Object::At(variable('p', slot), 0).scalar(Scalar::Pointer)
            }
            MessageArgument::Handle(slot, generations) => from_word(
                Expr::call("safe_ancestor", [self.argument(slot), generations.into()]),
                Scalar::Pointer,
            ),
            MessageArgument::Null => null(),
            MessageArgument::Buffer => name("message"),
            MessageArgument::BufferSize => (MESSAGE_BYTES - 1).into(),
        };
        let values: Vec<_> = arguments.iter().map(argument).collect();
        let handles = arguments
            .iter()
            .zip(&values)
            .filter(|(argument, _)| matches!(argument, MessageArgument::Handle(..)));
        let is_missing = any(handles.map(|(_, handle)| handle.clone().prefix(Prefix::Not)));
        let call = self.c.found(callee).apply(values.clone());
        if arguments.contains(&MessageArgument::Buffer) {
            before.extend([
                Expr::call("SAFE_LOCAL", [name("message"), MESSAGE_BYTES.into()]).into(),
                call.into(),
            ]);
            return name("message");
        }
        is_missing.into_iter().fold(call, |call, is_missing| conditional(is_missing, null(), call))
    }

    /// The failure that was allowed, as a `Unix.error option`.
    pub fn allowed_error(&self) -> Expr {
        match self.can_fail() {
            true => conditional(
                name("failed"),
                name("code").pipe("caml_unix_error_of_code").pipe("safe_some"),
                name("Val_unit"),
            ),
            false => name("Val_unit"),
        }
    }
}
