//! The part of a stub that finds out whether the call failed, and what then happens.

use super::build::{conditional, count_from, flag, from_word, int, name, null, runtime, to_word};
use super::convert::Object;
use super::stub::{Stub, variable};
use crate::c::{Expr, Operator, Prefix, Statement, Type};
use crate::lower::ffi::verdict::{Class, Returned, errno, is_one_of};
use crate::notes::interface::{
    Callee, Capacity, Function, Message, MessageArgument, Number, Operand, ResultRole, Scalar,
    Shape, Usage,
};
use crate::notes::{ErrorCode, Test};

/// The size of the buffer for a message.
const MESSAGE_BYTES: u64 = 256;

fn any(conditions: impl IntoIterator<Item = Expr>) -> Option<Expr> {
    conditions.into_iter().reduce(|a, b| a.binary(Operator::Or, b))
}

fn has_code(codes: &[i64]) -> Option<Expr> {
    is_one_of(name("code"), codes.iter().copied().map(int))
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

    /// Whether any failure is simply a `Unix_error`, as most of libc's are.
    fn fails_plainly(&self) -> bool {
        let Function { failure, result, .. } = self.function;
        self.c.interface.unix_errors
            && failure.fails.code != ErrorCode::Result
            && [&failure.only, &failure.allowed, &failure.absent]
                .iter()
                .all(|codes| codes.is_empty())
            && failure.grow.is_none()
            && failure.made_handles.is_empty()
            && *result != ResultRole::Error
            && self.forget_memory().is_empty()
    }

    pub fn declare_failure(&mut self) {
        if self.can_fail() && !self.fails_plainly() {
            self.push(Type::INT.declare("failed"));
            self.push(Type::named("intnat").declare("code").value(int(0)));
        }
    }

    fn returned(&mut self) -> Returned {
        let result = &self.function.callee.result;
        let class = match result {
            Operand::Scalar(Scalar::Int(int)) => Class::Int(*int),
            Operand::Scalar(Scalar::Pointer) => Class::Address,
            Operand::Scalar(Scalar::F32 | Scalar::F64) => Class::Float,
            _ => Class::Other,
        };
        Returned { variable: "result", ty: self.c.c_type(result), class }
    }

    pub fn find_failure(&mut self) {
        if !self.can_fail() {
            return;
        }
        let (fails, returned) = (self.function.failure.fails, self.returned());
        let mut test =
            returned.has_failed(fails.test, int, |index| self.arguments().swap_remove(index));
        if self.is_ambiguous() {
            test = test.binary(Operator::And, errno());
        }
        let code = returned.code(fails.code, int);
        if self.fails_plainly() {
            let is_int = flag(self.layout.is_int());
            let outcome = match fails.code {
                ErrorCode::Errno => runtime("safe_fail_with_errno", [is_int]),
                _ => runtime("safe_fail", [code, is_int]),
            };
            return self.push(Statement::when(test, vec![outcome.returned()]));
        }
        self.push(name("failed").assign(test.pipe("Safe_unlikely")));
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
            let returned = is_counted
                .then(|| conditional(failed(), int(0), count_from(name("result"), 1, unbounded())));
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
        if !self.can_fail() || self.fails_plainly() {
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
                .map(|is_absent| Statement::when(is_absent, vec![self.finish(none)])),
        );
        if nonblocking {
            let minus = name("code").prefix(Prefix::Negate).pipe("Val_long");
            let value =
                if self.layout.is_int() { minus } else { Expr::call("safe_wrap", [int(1), minus]) };
            report.push(Statement::when(
                runtime("safe_is_nonblocking", []),
                vec![self.finish(value)],
            ));
        }
        let is_errno = failure.fails.code != ErrorCode::Result;
        if is_errno && self.c.interface.unix_errors {
            report.push(runtime("safe_unix_error", [name("code")]).into());
        } else {
            let message = match &failure.message {
                Some(Message::Call(callee, arguments)) => {
                    self.message(callee, arguments, &mut report)
                }
                Some(Message::Field { slot, offset }) => {
                    let record = from_word(self.argument(*slot).pipe("safe_word"), Scalar::Pointer);
                    Object::At(record, *offset).scalar(Scalar::Pointer)
                }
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
