//! The C of a callback: its trampoline, and the conversions that `runtime/closures.h` asks for.

use super::build::{
    block_of, conditional, field, from_word, int, length_from, name, null, reader_head, runtime,
    scalar_type, writer_head,
};
use super::convert::{Object, scalar_of};
use super::definitions::{Definitions, Section};
use super::modules::counted;
use crate::c::{Expr, Statement, Type};
use crate::notes::interface::{Callback, CallbackResult, Carrier, Scalar, Shape, Usage};

/// C's argument of this number, or after the last one its result.
fn object(number: usize) -> Object {
    Object::At(name("place").cast(Type::VOID.pointer().constant().pointer()).index(number), 0)
}

fn argument(number: usize) -> Expr {
    name(format!("a{number}"))
}

fn capacity(callback: &Callback, slot: usize) -> Expr {
    counted(&callback.slots, slot, object).expect("the notes were checked")
}

fn result_scalar(callback: &Callback) -> Option<Scalar> {
    match &callback.result {
        CallbackResult::Void => None,
        CallbackResult::Value(shape) => scalar_of(shape),
        CallbackResult::Length(_, scalar) => Some(*scalar),
    }
}

impl Definitions<'_> {
    /// The function that C is given for the closure of this index.
    pub fn trampoline(&mut self, callback: &Callback, index: usize) -> Expr {
        let context = match &callback.context {
            (number, None) => argument(*number),
            (number, Some(callee)) => self
                .import(callee)
                .member("address")
                .cast(self.pointer_type(callee))
                .apply([argument(*number)]),
        };
        let scalar = result_scalar(callback);
        let returned = scalar.map(scalar_type);
        let declare = |scalar| {
            scalar_type(scalar)
                .declare("result")
                .value(from_word(int(callback.fallback), scalar))
                .into()
        };
        let mut body = Vec::<Statement>::from_iter(scalar.map(declare));
        let objects = (0..callback.slots.len())
            .map(argument)
            .chain(returned.as_ref().map(|_| name("result")));
        let addresses = Expr::Initializer(objects.map(Expr::address).collect());
        body.push(Type::VOID.pointer().array(None).declare("arguments").value(addresses).into());
        let (read, write) = (self.arguments_reader(callback), self.result_writer(callback));
        body.push(
            Expr::call(
                "safe_call_closure",
                [context, index.into(), read, write, name("arguments")],
            )
            .into(),
        );
        body.extend(returned.as_ref().map(|_| name("result").returned()));
        let parameters =
            callback.slots.iter().enumerate().map(|(number, slot)| match &slot.place {
                Carrier::Argument(operand) => self.c_type(operand).declare(format!("a{number}")),
                Carrier::Field { .. } => unreachable!("a callback has only arguments"),
            });
        let head = returned
            .unwrap_or(Type::VOID)
            .function(parameters.collect::<Vec<_>>())
            .declare("")
            .specifier("SAFE");
        self.function(Section::Converters, "callback", head, body)
    }

    fn arguments_reader(&mut self, callback: &Callback) -> Expr {
        let values =
            callback.slots.iter().enumerate().filter_map(|(number, slot)| match &slot.usage {
                Usage::Output { .. } => Some(runtime("safe_int", [capacity(callback, number)])),
                usage => Some(self.load(
                    usage.shape()?,
                    &object(number),
                    counted(&callback.slots, number, object),
                )),
            });
        let mut values: Vec<_> = values.collect();
        if values.is_empty() {
            values.push(name("Val_unit"));
        }
        self.function(
            Section::Converters,
            "arguments",
            reader_head(),
            block_of(values, "safe_record"),
        )
    }

    fn result_writer(&mut self, callback: &Callback) -> Expr {
        let text = |value| runtime("safe_returned_text", [value]);
        let value = match &callback.result {
            CallbackResult::Void => return null(),
            CallbackResult::Value(Shape::Pointer { .. }) => text(name("v")),
            CallbackResult::Value(shape) if scalar_of(shape) == Some(Scalar::Pointer) => {
                conditional(name("v").pipe("Is_block"), text(field(name("v"), 0)), null())
            }
            CallbackResult::Value(shape) => self.scalar_for(shape, name("v"), None),
            CallbackResult::Length(slot, scalar) => {
                let (Scalar::Int(ty), buffer) = (*scalar, object(*slot).scalar(Scalar::Pointer))
                else {
                    unreachable!("the notes were checked")
                };
                length_from(
                    runtime("safe_returned_data", [buffer, capacity(callback, *slot), name("v")]),
                    1,
                    ty,
                )
            }
        };
        let result = result_scalar(callback)
            .map(|scalar| object(callback.slots.len()).scalar(scalar).assign(value));
        self.function(Section::Converters, "result", writer_head(), Vec::from_iter(result))
    }
}
