//! A Rust signature goes in, and its prototype comes out. The C types that it needs are defined.

use super::operand::{Kind, Operand};
use super::prototype::Prototype;
use super::{aggregate, pointer, rules};
use crate::c::mangle::{self, Role};
use crate::lower::platform::WIDENED;
use crate::lower::{Context, Lowered, Repr};
use crate::model::{Signature, Type};
use crate::notes::Trait;

pub fn prototype(cx: &Context, signature: &Signature) -> Lowered<Prototype> {
    let parameters = signature.parameters.iter().map(|parameter| operand(cx, parameter.ty));
    let parameters = parameters.collect::<Lowered<_>>()?;
    let result = operand(cx, signature.result)?;
    Prototype::new(cx.witness, &signature.abi, parameters, signature.variadic, result)
}

/// Defines the type of a function pointer, and gives the subject of its symbols.
pub fn function_pointer(cx: &Context, signature: &Signature) -> String {
    pointer::define(cx, prototype(cx, signature).ok().as_ref())
}

fn operand(cx: &Context, ty: Type) -> Lowered<Operand> {
    Ok(match cx.repr(ty) {
        Repr::Unit => Operand::new("void", Kind::Unit, "unit"),
        Repr::Never => Operand::new("void", Kind::Never, "never"),
        Repr::Bool => Operand::new("uint8_t", Kind::Bool, "bool"),
        Repr::Int(integer) => {
            let is_widened = matches!(ty, Type::Alias(path, _) if path == *WIDENED);
            Operand::integer(integer, is_widened || rules::has_trait(cx, ty, &Trait::BitPattern))
        }
        Repr::F32 => Operand::new("float", Kind::F32, "f32"),
        Repr::F64 => Operand::new("double", Kind::F64, "f64"),
        Repr::Pointer => {
            let is_mutable = matches!(
                cx.bare(ty),
                Type::Pointer { mutable: true, .. } | Type::Reference { mutable: true, .. }
            );
            let is_cell = is_mutable && cx.target(ty).pointee().is_some();
            Operand::address(Kind::Pointer { is_cell }, if is_cell { "cell" } else { "ptr" })
        }
        Repr::Function(signature) => {
            let subject = function_pointer(cx, signature);
            let symbol = cx.lowering.mangler.symbol(Role::Signature, &subject);
            Operand::address(Kind::Function(symbol), mangle::function_pointer(&subject))
        }
        // C passes no array by value.
        Repr::Memory if cx.model.is_from_bindgen && matches!(cx.bare(ty), Type::Array(..)) => {
            return Err(aggregate::may_be_long_double(ty));
        }
        Repr::Memory => aggregate::operand(cx, ty)?,
        Repr::Fat => return Err(format!("C has no type for `{ty}`").into()),
    })
}
