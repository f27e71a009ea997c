//! Rust's types as OCaml's.

use ocaml_ast::{Path, Type as Ty};

use super::context::Context;
use super::names::{self, Namespace};
use super::platform::WIDENED;
use super::repr::Repr;
use crate::model::{Signature, Type};
use crate::runtime::primitive::{Fn, Ptr, Va};

/// Writes types in one of two ways.
#[derive(Clone, Copy)]
pub struct Types<'a> {
    cx: &'a Context<'a>,
    uses_names: bool,
}

impl<'a> Types<'a> {
    /// With the names that the library defines: `mode_t`, `Stat.t`.
    pub fn named(cx: &'a Context<'a>) -> Self {
        Self { cx, uses_names: true }
    }

    /// For the definitions of those names, which may then stand in any order: `int`, ``[ `stat ]``.
    pub fn structural(cx: &'a Context<'a>) -> Self {
        Self { cx, uses_names: false }
    }

    /// The type of a value. It is `Stat.t Ptr.t` for both `stat` and `*mut stat`.
    pub fn value(self, ty: Type) -> Ty {
        match (ty, self.cx.repr(ty)) {
            (_, Repr::Memory) => self.pointer_to(ty),
            (_, Repr::Unit | Repr::Never) => Ty::UNIT,
            (Type::Alias(path, _) | Type::Enum(path, _) | Type::Record(path), _)
                if self.uses_names && path != *WIDENED =>
            {
                Ty::name(self.cx.type_name(Namespace::Type, path))
            }
            (_, Repr::Bool) => Ty::BOOL,
            (_, Repr::Int(integer)) => integer.carrier.ty(),
            (_, Repr::F32 | Repr::F64) => Ty::FLOAT,
            (_, Repr::Pointer) => self.pointer_to(self.cx.target(ty)),
            (_, Repr::Fat) => Ty::Tuple(vec![self.pointer_to(self.cx.target(ty)), Ty::INT]),
            (_, Repr::Function(signature)) => {
                self.cx.needs_runtime();
                let fixed = signature.parameters.iter().map(|parameter| self.value(parameter.ty));
                let parameters = fixed.chain(signature.variadic.then(variadic));
                Ty::function(parameters, self.value(signature.result)).of(Fn::path("t"))
            }
        }
    }

    pub fn pointer_to(self, ty: Type) -> Ty {
        self.cx.needs_runtime();
        pointer(self.pointee(ty))
    }

    /// What a pointer to the type points to: `Mode_t.t`. An array has that of its elements.
    pub fn pointee(self, ty: Type) -> Ty {
        let scalar = |name| Ty::name(Ptr::path(name));
        match ty {
            Type::Alias(path, _) | Type::Enum(path, _) | Type::Record(path)
                if self.uses_names && path != *WIDENED =>
            {
                Ty::name(Path::new(self.cx.type_name(Namespace::Module, path), "t"))
            }
            Type::Alias(_, inner) | Type::Array(inner, _) | Type::Slice(inner) => {
                self.pointee(*inner)
            }
            Type::Record(path) => match self.cx.newtype(path) {
                Some(inner) => self.pointee(inner),
                None => {
                    let tag = names::tag(Some(self.cx.model.name), &path);
                    Ty::Tags(vec![(names::variant_tag(tag, self.cx.witness).into(), None)])
                }
            },
            Type::Int(int) | Type::Enum(_, int) => bits(int.bytes()),
            Type::Bool | Type::Str | Type::CStr => bits(1),
            Type::Char => bits(4),
            Type::F32 => scalar("float32"),
            Type::F64 => scalar("float64"),
            Type::Pointer { .. }
            | Type::Reference { .. }
            | Type::Function(_)
            | Type::Nullable(_) => self.value(ty),
            Type::Void | Type::Unit | Type::Never => scalar("void"),
            Type::Const(_) | Type::Sized(_) | Type::Unknown(_) => scalar("void"),
        }
    }

    /// The type of a value that is given to C. A `void` pointer takes any pointer, so it gets a
    /// type variable: the next of `variables`.
    pub fn argument(self, ty: Type, variables: &mut usize) -> Ty {
        if ty.pointee().map(Type::peeled) != Some(Type::Void) {
            return self.value(ty);
        }
        self.cx.needs_runtime();
        *variables += 1;
        pointer(variable(*variables - 1))
    }

    /// The types of a function's parameters, with a `Va.t list` for `...`.
    pub fn parameters(self, signature: &Signature) -> Vec<Ty> {
        let mut variables = 0;
        let fixed =
            signature.parameters.iter().map(|fixed| self.argument(fixed.ty, &mut variables));
        fixed.chain(signature.variadic.then(variadic)).collect()
    }

    /// The type of a function's result: `!` is any type.
    pub fn result(self, ty: Type) -> Ty {
        if ty.peeled() == Type::Never { Ty::variable("never") } else { self.value(ty) }
    }

    pub fn function(self, signature: &Signature) -> Ty {
        Ty::function(self.parameters(signature), self.result(signature.result))
    }
}

pub fn pointer(pointee: Ty) -> Ty {
    pointee.of(Ptr::path("t"))
}

/// The pointee that all integers of this size share.
pub fn bits(bytes: u64) -> Ty {
    let names = ["bits8", "bits16", "bits32", "bits64", "bits128"];
    Ty::name(Ptr::path(names[bytes.ilog2() as usize]))
}

fn variadic() -> Ty {
    Ty::name(Va::path("t")).of("list")
}

pub fn variable(index: usize) -> Ty {
    match u8::try_from(index) {
        Ok(index @ ..26) => Ty::variable(char::from(b'a' + index).to_string()),
        _ => Ty::variable(format!("p{index}")),
    }
}
