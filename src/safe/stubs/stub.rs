//! The stub of one function, while it is being written. `runtime/frame.h` has the order of its steps.
//!
//! For slot N, `aN` is the argument, `pN` the memory that it points to, `nN` the number of its
//! elements and `cN` its capacity. `v` has the roots: an exception, the arguments, the results.

use super::build::{count_from, int, name, runtime};
use super::convert::Object;
use super::definitions::Definitions;
use super::pace::Pace;
use crate::c::{Expr, Statement, Type};
use crate::notes::interface::{Carrier, Function, Operand, Scalar, Shape, Slot, Usage};
use crate::safe::signature::Layout;

/// The most arguments that bytecode passes one by one.
pub const BYTECODE_ARGUMENTS: usize = 5;

pub struct Stub<'a, 'b> {
    pub c: &'a mut Definitions<'b>,
    pub function: &'a Function,
    pub layout: Layout,
    pub pace: Pace,
    pub body: Vec<Statement>,
}

pub fn variable(letter: char, slot: usize) -> Expr {
    name(format!("{letter}{slot}"))
}

pub fn root(index: usize) -> Expr {
    Expr::name("v").index(index + 1)
}

impl Stub<'_, '_> {
    pub fn push(&mut self, statement: impl Into<Statement>) {
        self.body.push(statement.into());
    }

    pub fn declare(&mut self, ty: Type, letter: char, slot: usize, value: Expr) {
        self.push(ty.declare(format!("{letter}{slot}")).value(value));
    }

    pub fn slots(&self) -> impl Iterator<Item = (usize, &Slot)> + Clone {
        self.function.slots.iter().enumerate()
    }

    /// The first OCaml argument of a slot.
    pub fn argument(&self, slot: usize) -> Expr {
        root(self.layout.arguments[slot].expect("the slot has an argument"))
    }

    pub fn object(&self, slot: usize) -> Object {
        match self.function.slots[slot].place {
            Carrier::Argument(_) => Object::Value(variable('a', slot)),
            Carrier::Field { parent, offset } => {
                Object::At(variable('p', parent.expect("a call has no record")), offset)
            }
        }
    }

    pub fn length_of(&self, buffer: usize) -> Option<usize> {
        self.slots()
            .position(|(_, slot)| matches!(slot.usage, Usage::Length { of, .. } if of == buffer))
    }

    /// What C has left in a length.
    pub fn length_left(&self, length: usize) -> Option<(Expr, u64)> {
        let Slot { usage: Usage::Length { unit, int, indirect, .. }, place, .. } =
            &self.function.slots[length]
        else {
            return None;
        };
        let object = match place {
            _ if *indirect => Object::At(variable('p', length), 0),
            Carrier::Field { .. } => self.object(length),
            Carrier::Argument(_) => return None,
        };
        Some((object.scalar(Scalar::Int(*int)), *unit))
    }

    /// The count that C has given a slot in its length, up to a limit.
    pub fn count_left(&self, buffer: usize, most: Expr) -> Option<Expr> {
        let (length, unit) = self.length_left(self.length_of(buffer)?)?;
        Some(count_from(length, unit, most))
    }

    pub fn any(&self, test: impl Fn(&Usage) -> bool) -> bool {
        self.slots().any(|(_, slot)| test(&slot.usage))
    }

    pub fn finish(&self, value: Expr) -> Statement {
        match self.pace {
            Pace::Full => runtime("safe_finish", [value]),
            Pace::Quick { .. } => runtime("safe_finish_quickly", [value]),
            Pace::Bare => value,
        }
        .returned()
    }

    pub fn point(&mut self, slot: usize, to: Expr) {
        self.push(self.object(slot).scalar(Scalar::Pointer).assign(to));
    }

    /// The size of an element of a slot whose memory each attempt allocates anew.
    pub fn element_size(usage: &Usage) -> Option<u64> {
        match usage {
            Usage::Output { target: Shape::Sequence(..), size, .. } => Some(*size),
            Usage::Scratch => Some(1),
            _ => None,
        }
    }

    pub fn arguments(&self) -> Vec<Expr> {
        let declared = self.function.callee.parameters.len();
        let places = self.slots().filter_map(|(number, slot)| match &slot.place {
            Carrier::Argument(operand) => Some((variable('a', number), operand)),
            Carrier::Field { .. } => None,
        });
        // `syscall` and its like read a whole word, whatever they are given.
        let widened = |(index, (argument, operand)): (usize, (Expr, &Operand))| match operand {
            Operand::Scalar(Scalar::Int(int)) if index >= declared && int.bits < 64 => {
                argument.cast(Type::named("intptr_t"))
            }
            _ => argument,
        };
        places.enumerate().map(widened).collect()
    }

    /// Clears the fields of a handle's struct that are about this call's memory.
    pub fn forget_memory(&self) -> Vec<Statement> {
        let clear = |(number, slot): (usize, &Slot)| {
            let Carrier::Field { parent: Some(parent), .. } = slot.place else { return None };
            self.function.slots[parent].usage.given_handle()?;
            let scalar = match &slot.usage {
                Usage::Length { int, indirect: false, .. } => Scalar::Int(*int),
                Usage::Buffer { .. }
                | Usage::Output { .. }
                | Usage::Struct { .. }
                | Usage::Length { .. } => Scalar::Pointer,
                Usage::Input { shape, is_kept: false, .. } | Usage::Update(shape)
                    if matches!(shape.required(), Shape::Pointer { .. }) =>
                {
                    Scalar::Pointer
                }
                _ => return None,
            };
            Some(self.object(number).scalar(scalar).assign(int(0)))
        };
        self.slots().filter_map(clear).collect()
    }
}
