//! Constants.

use ocaml_ast::{Binding, Expr, Type as Ty};

use crate::lower::context::name;
use crate::lower::names::Namespace;
use crate::lower::{Context, Lowered, Repr};
use crate::model::{Int, Path, Pointee, Type, Value};

impl Context<'_> {
    /// A constant's type in the interface. What lies in memory is a function that gives a copy.
    pub(in crate::lower) fn constant_ty(
        &self,
        ty: Type,
        value: &Value,
        spell: impl Fn(Type) -> Ty,
    ) -> Ty {
        match self.repr(ty) {
            Repr::Pointer | Repr::Fat if self.string(ty, value).is_some() => Ty::STRING,
            Repr::Memory => Ty::function([], spell(ty)),
            _ => spell(ty),
        }
    }

    pub(super) fn constant_binding(&self, path: Path, ty: Type, value: &Value) -> Lowered<Binding> {
        let name = name(self.naming(Namespace::Value, path).internal);
        Ok(match self.string(ty, value) {
            Some(bytes) => Binding::value(name, Expr::string(bytes)),
            None => match (self.repr(ty), self.expr(ty, value)?) {
                (Repr::Memory, copy) => Binding::function(name, [], copy).typed(self.ty(ty)),
                (_, literal @ Expr::Literal(_)) => Binding::value(name, literal),
                (_, other) => Binding::value(name, other).typed(self.ty(ty)),
            },
        })
    }

    /// The text of a constant that points to bytes, without its closing NUL.
    fn string<'v>(&self, ty: Type, value: &'v Value) -> Option<&'v [u8]> {
        let Value::Pointer(pointer) = value else { return None };
        let Pointee::Data(blob) = &pointer.to else { return None };
        let is_byte = |ty: Type| matches!(ty.peeled(), Type::Int(Int { bits: 8, .. }));
        let rest = blob.bytes.get(pointer.offset as usize..)?;
        let counted = |length: u64| rest.get(..length as usize);
        let bytes = match self.bare(ty).pointee()?.peeled() {
            Type::Str | Type::CStr => counted(pointer.length?)?,
            Type::Slice(element) if is_byte(*element) => counted(pointer.length?)?,
            Type::Array(element, length) if is_byte(*element) => counted(length)?,
            byte if is_byte(byte)
                && matches!(self.bare(ty), Type::Pointer { .. })
                && rest.ends_with(&[0]) =>
            {
                rest
            }
            _ => return None,
        };
        Some(bytes.strip_suffix(&[0]).unwrap_or(bytes))
    }
}
