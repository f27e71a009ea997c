//! Constants.

use ocaml_ast::{Binding, Expr, Type as Ty};

use crate::lower::context::Context;
use crate::lower::platform::Platform;
use crate::lower::refusal::Lowered;
use crate::lower::repr::Repr;
use crate::lower::types::Types;
use crate::model::{Int, Path, Pointee, Type, Value};

/// A constant's type in the interface. What lies in memory is a function that gives a copy.
pub fn declared_type(platform: &Platform, types: Types, ty: Type, value: &Value) -> Ty {
    match platform.repr(ty) {
        Repr::Pointer | Repr::Fat if string(platform, ty, value).is_some() => Ty::STRING,
        Repr::Memory => Ty::function([], types.value(ty)),
        _ => types.value(ty),
    }
}

/// It has a type unless it is a literal.
pub fn binding(cx: &Context, path: Path, ty: Type, value: &Value) -> Lowered<Binding> {
    let name = cx.name(path);
    if let Some(bytes) = string(cx, ty, value) {
        return Ok(Binding::value(name, Expr::string(bytes)));
    }
    let typed = |binding: Binding| binding.typed(Types::named(cx).value(ty));
    if cx.repr(ty) == Repr::Memory {
        return Ok(typed(Binding::function(name, [], cx.copy_of_constant(path, ty, value)?)));
    }
    Ok(match cx.expr(ty, value)? {
        literal @ Expr::Literal(_) => Binding::value(name, literal),
        other => {
            cx.needs_runtime();
            typed(Binding::value(name, other))
        }
    })
}

/// The text of a constant that points to bytes, without its closing NUL.
fn string<'v>(platform: &Platform, ty: Type, value: &'v Value) -> Option<&'v [u8]> {
    let Value::Pointer(pointer) = value else { return None };
    let Pointee::Data(blob) = &pointer.to else { return None };
    let is_byte = |ty: Type| matches!(ty.peeled(), Type::Int(Int { bits: 8, .. }));
    let rest = blob.bytes.get(pointer.offset as usize..)?;
    let counted = |length: u64| rest.get(..length as usize);
    let bytes = match platform.bare(ty).pointee()?.peeled() {
        Type::Str | Type::CStr => counted(pointer.length?)?,
        Type::Slice(element) if is_byte(*element) => counted(pointer.length?)?,
        Type::Array(element, length) if is_byte(*element) => counted(length)?,
        byte if is_byte(byte)
            && matches!(platform.bare(ty), Type::Pointer { .. })
            && rest.ends_with(&[0]) =>
        {
            rest
        }
        _ => return None,
    };
    Some(bytes.strip_suffix(&[0]).unwrap_or(bytes))
}
