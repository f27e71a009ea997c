//! The part of a stub that calls C, as often as its buffers must grow.

use super::build::{flag, int, length_from, name, runtime, to_word};
use super::convert::Object;
use super::stub::{Stub, variable};
use crate::c::Statement;
use crate::notes::interface::{Operand, Scalar, Usage};

impl Stub<'_, '_> {
    pub fn call(&mut self) {
        let function = self.function;
        let has_result = function.callee.result != Operand::Void;
        if has_result {
            let result = self.c.c_type(&function.callee.result).declare("result");
            self.push(result);
        }
        self.declare_failure();
        let before = std::mem::take(&mut self.body);
        for (number, slot) in function.slots.iter().enumerate() {
            if let Some(size) = Self::element_size(&slot.usage) {
                self.push(
                    variable('p', number)
                        .assign(runtime("safe_zeroed", [variable('n', number), size.into()])),
                );
                self.point(number, variable('p', number));
            }
        }
        for (number, slot) in function.slots.iter().enumerate() {
            if let Usage::Length { of, unit, int, indirect, .. } = slot.usage {
                let object = if indirect {
                    Object::At(variable('p', number), 0)
                } else {
                    self.object(number)
                };
                self.push(object.scalar(Scalar::Int(int)).assign(length_from(
                    variable('n', of),
                    unit,
                    int,
                )));
            }
        }
        if self.any(|usage| matches!(usage, Usage::Input { is_consumed: true, .. })) {
            self.push(runtime("safe_consume", [flag(false)]));
        }
        let may_block = !function.manner.never_blocks && !function.manner.forks;
        if may_block {
            self.push(runtime("safe_enter", []));
        }
        let arguments = self.arguments();
        if let Some(request) = function.manner.context {
            let shared = arguments[..arguments.len().saturating_sub(2)].iter().cloned();
            self.push(name("function").apply(shared.chain([int(request), name("context")])));
        }
        if self.clears_errno() {
            self.push(name("errno").assign(int(0)));
        }
        let call = name("function").apply(arguments);
        self.push(if has_result { name("result").assign(call) } else { call.into() });
        if may_block {
            self.push(runtime("safe_leave", []));
        } else if function.manner.forks {
            let result = if let Operand::Scalar(scalar) = function.callee.result {
                to_word(name("result"), scalar)
            } else {
                int(1)
            };
            self.push(runtime("safe_forked", [result]));
        }
        self.find_failure();
        let attempt = std::mem::replace(&mut self.body, before);
        match self.growth() {
            Some(growth) => {
                self.push(Statement::While { condition: int(1), body: [attempt, growth].concat() })
            }
            None => self.body.extend(attempt),
        }
        self.report_failure();
    }
}
