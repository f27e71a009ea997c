//! The part of a stub that turns what C has returned and written into OCaml's result.

use super::build::{count_from, int, name, null, runtime, scalar_type, to_word};
use super::convert::{Object, number_from_c, scalar_of};
use super::stub::{Stub, root, variable};
use crate::c::{Expr, Operator, Statement};
use crate::notes::interface::{
    Buffer, Carrier, Number, Operand, ResultRole, Scalar, Sequence, Shape, Slot, Usage,
};

impl Stub<'_, '_> {
    pub fn outputs(&mut self) {
        let function = self.function;
        if function.result == ResultRole::Never {
            return self.push(runtime("safe_failure", [Expr::string("it returned")]));
        }
        let mut values = Vec::from_iter(self.result());
        for (number, slot) in function.slots.iter().enumerate() {
            self.output(number, slot, &mut values);
        }
        let afterwards = self.forget_memory();
        let first = self.layout.arity;
        let mut value = match values.len() {
            0 => name("Val_unit"),
            1 if afterwards.is_empty() => values.remove(0),
            count => {
                self.body.extend(
                    values
                        .into_iter()
                        .enumerate()
                        .map(|(index, value)| root(first + index).assign(value)),
                );
                if count == 1 {
                    root(first)
                } else {
                    Expr::call("safe_block", [int(0), root(first).address(), count.into()])
                }
            }
        };
        self.body.extend(afterwards);
        if self.layout.is_optional {
            value = value.pipe("safe_some");
        }
        if function.manner.nonblocking && !self.layout.is_int() {
            value = runtime("safe_outcome", [value]);
        }
        self.push(self.finish(value));
    }

    fn result(&mut self) -> Option<Expr> {
        let function = self.function;
        Some(match &function.result {
            ResultRole::Value(shape, counter) => {
                let count = counter.as_ref().map(|counter| {
                    count_from(self.c.found(counter).apply(self.arguments()), 1, name("SIZE_MAX"))
                });
                let object = if let Shape::Number(scalar, _) = shape
                    && function.callee.result == Operand::Scalar(Scalar::Pointer)
                {
                    Object::Value(
                        to_word(name("result"), Scalar::Pointer).cast(scalar_type(*scalar)),
                    )
                } else if scalar_of(shape).is_some() {
                    Object::Value(name("result"))
                } else {
                    Object::At(name("result").address(), 0)
                };
                self.c.load(shape, &object, count)
            }
            ResultRole::Length(slot)
                if matches!(function.slots[*slot].usage, Usage::Buffer { .. }) =>
            {
                runtime("safe_int", [name("result")])
            }
            ResultRole::Mapped(slot) => {
                Expr::call("safe_mapping", [name("result"), self.argument(*slot).pipe("Long_val")])
            }
            ResultRole::Error => self.allowed_error(),
            ResultRole::Is(value) => name("result")
                .binary(Operator::Eq, int(*value).cast(self.c.c_type(&function.callee.result)))
                .pipe("Val_bool"),
            ResultRole::Ignored | ResultRole::Length(_) | ResultRole::Never => return None,
        })
    }

    /// The count that C's result gives a slot, up to a limit.
    fn filled(&self, slot: usize, most: Expr) -> Option<Expr> {
        (self.function.result == ResultRole::Length(slot))
            .then(|| count_from(name("result"), 1, most))
    }

    fn output(&mut self, number: usize, slot: &Slot, values: &mut Vec<Expr>) {
        let function = self.function;
        let (count, memory) = (variable('n', number), variable('p', number));
        let unbounded = || name("SIZE_MAX");
        match &slot.usage {
            Usage::Found => self.push(Statement::when(
                memory.binary(Operator::Eq, null()),
                vec![self.finish(name("Val_unit"))],
            )),
            Usage::Struct { free: Some(free), .. } => {
                let freed = self.c.freed(memory, Some(free));
                self.push(freed);
            }
            Usage::Buffer { kind: Buffer::Bytes, is_filled: true, .. } => {
                let filled = self.filled(number, unbounded()).unwrap_or(count);
                self.push(runtime(
                    "safe_copy_back",
                    [self.argument(number).address(), memory, filled],
                ));
            }
            Usage::Buffer { kind: Buffer::Vectors, is_filled: true, .. } => {
                let filled = self.filled(number, unbounded()).unwrap_or_else(unbounded);
                self.push(runtime(
                    "safe_copy_vectors_back",
                    [variable('r', number).address(), memory, filled],
                ));
            }
            Usage::Output { target: target @ Shape::Sequence(sequence, _), .. } => {
                let told = self
                    .filled(number, count.clone())
                    .or_else(|| self.count_left(number, count.clone()));
                // The end of text is its NUL, whatever a length says.
                let told = told.filter(|_| {
                    *sequence != Sequence::Text || function.result == ResultRole::Length(number)
                });
                values.push(self.c.load(
                    target,
                    &Object::At(memory, 0),
                    Some(told.unwrap_or(count)),
                ));
            }
            Usage::Output { target, .. } => {
                let count = self
                    .count_left(number, unbounded())
                    .filter(|_| matches!(target.content(), Shape::Sequence(..)));
                values.push(self.c.load(target, &Object::At(memory, 0), count));
            }
            Usage::Update(shape) => {
                // C may have pointed a field at other memory, which is longer.
                let may_move = matches!(slot.place, Carrier::Field { .. })
                    && scalar_of(shape) == Some(Scalar::Pointer);
                let most = if may_move { unbounded() } else { count.clone() };
                let told = self.count_left(number, most).or(self.length_of(number).map(|_| count));
                values.push(self.c.load(shape, &self.object(number), told));
            }
            Usage::Read(shape) => {
                let (object, count) = (self.object(number), self.count_left(number, unbounded()));
                let left = self.length_of(number).and_then(|length| self.length_left(length));
                if let Some((length, size)) =
                    left.filter(|_| !matches!(shape.content(), Shape::Sequence(..)))
                {
                    self.push(runtime(
                        "safe_check_whole",
                        [object.scalar(Scalar::Pointer), length, size.into()],
                    ));
                }
                values.push(self.c.load(shape, &object, count));
            }
            Usage::NewHandle(module, _) => {
                let word = to_word(memory.clone().index(0_usize), Scalar::Pointer);
                values.push(runtime("safe_new_handle", [self.c.kind(*module), word, memory]));
            }
            Usage::Length { is_returned: true, int, .. } => {
                let length = self
                    .length_left(number)
                    .map_or_else(|| variable('a', number), |(length, _)| length);
                values.push(number_from_c(Scalar::Int(*int), Number::Int(None), length, false));
            }
            _ => {}
        }
    }
}
