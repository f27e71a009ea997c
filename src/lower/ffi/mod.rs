//! Extern functions and statics, and function pointers: their C, and the primitives that reach it.
//!
//! Each form of a function is an `external` whose entry jumps to a stub, which all functions of one
//! prototype share. What is shared is named after its contents, so it is the same on every platform.

mod aggregate;
mod declare;
mod exposure;
mod expr;
mod failure;
mod import;
mod item;
mod operand;
mod pointer;
mod prototype;
mod rules;
mod shortcut;
mod step;
mod stub;
pub mod verdict;

use std::fmt::Write;

pub use exposure::Exposure;
pub use expr::{address, call, call_pointer, guard, signature, static_address, variadic};
pub use import::{Import, role};
pub use item::{Extern, function, static_};

use crate::c;
use crate::model::{Item, Model};

/// The start of a library's C.
pub fn prelude() -> c::Item {
    c::Item::Include("ocrab.h".into())
}

/// A text that differs between two libraries whenever their C could.
pub fn contents(model: &Model) -> String {
    let mut text = String::new();
    for entry in &model.entries {
        let path = entry.path;
        match &entry.item {
            Item::Extern { signature, link } => {
                let ty = crate::model::Type::Function(signature.clone().into());
                writeln!(text, "fn {path} {} {} {ty}", link.symbol, signature.abi)
            }
            Item::ExternStatic { link, .. } => writeln!(text, "static {path} {}", link.symbol),
            Item::Alias(ty) => writeln!(text, "type {path} {ty}"),
            Item::Enum(definition) => writeln!(text, "enum {path} {}", definition.int),
            Item::Record(record) => record.fields.iter().try_for_each(|field| {
                writeln!(text, "field {path} {} {} {}", record.layout.align, field.offset, field.ty)
            }),
            Item::Function { signature, .. } => {
                writeln!(
                    text,
                    "body {path} {}",
                    crate::model::Type::Function(signature.clone().into())
                )
            }
            _ => Ok(()),
        }
        .expect("a string takes any text");
    }
    text
}
