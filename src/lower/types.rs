//! Rust's types as OCaml's.

use ocaml_ast::Type as Ty;

use super::context::{WIDENED, name};
use super::names::{self, Namespace};
use super::{Context, Repr};
use crate::model::{Signature, Type};

/// Whether a type may be written with the names that the library defines.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    Named,
    /// For the definitions of those names, which may then stand in any order.
    Structural,
}

impl Context<'_> {
    /// The type of a value: `mode_t`, or `Stat.t Ptr.t` for both `stat` and `*mut stat`.
    pub fn ty(&self, ty: Type) -> Ty {
        self.spelled(ty, Spelling::Named)
    }

    /// What a pointer to the type points to: `Mode_t.t`. An array has that of its elements.
    pub fn pointee(&self, ty: Type) -> Ty {
        self.pointee_spelled(ty, Spelling::Named)
    }

    /// The type of the parameter at an index: a `void` pointer takes any pointer.
    pub fn parameter(&self, ty: Type, index: usize) -> Ty {
        if is_void_pointer(ty) { variable(index).of("Ptr.t") } else { self.ty(ty) }
    }

    /// The types of a function's parameters, with a `Va.t list` for `...`.
    pub fn parameters(&self, signature: &Signature) -> Vec<Ty> {
        self.parameters_spelled(signature, Spelling::Named)
    }

    /// The type of a function's result: `!` is any type.
    pub fn result(&self, ty: Type) -> Ty {
        self.result_spelled(ty, Spelling::Named)
    }

    pub fn function_type(&self, signature: &Signature) -> Ty {
        self.function_spelled(signature, Spelling::Named)
    }

    pub(super) fn function_spelled(&self, signature: &Signature, spelling: Spelling) -> Ty {
        Ty::function(
            self.parameters_spelled(signature, spelling),
            self.result_spelled(signature.result, spelling),
        )
    }

    fn parameters_spelled(&self, signature: &Signature, spelling: Spelling) -> Vec<Ty> {
        let mut voids = 0..;
        let fixed = signature.parameters.iter().map(|it| match is_void_pointer(it.ty) {
            true => variable(voids.next().expect("it has no end")).of("Ptr.t"),
            false => self.spelled(it.ty, spelling),
        });
        fixed.chain(signature.variadic.then(variadic)).collect()
    }

    fn result_spelled(&self, ty: Type, spelling: Spelling) -> Ty {
        if ty.peeled() == Type::Never { Ty::variable("never") } else { self.spelled(ty, spelling) }
    }

    pub(super) fn spelled(&self, ty: Type, spelling: Spelling) -> Ty {
        let pointer = |to| self.pointee_spelled(to, spelling).of("Ptr.t");
        match (ty, self.repr(ty)) {
            (_, Repr::Memory) => pointer(ty),
            (_, Repr::Unit | Repr::Never) => Ty::UNIT,
            (Type::Alias(path, _) | Type::Enum(path, _) | Type::Record(path), _)
                if spelling == Spelling::Named && path != *WIDENED =>
            {
                Ty::name(name(self.mention(Namespace::Type, path)))
            }
            (_, Repr::Bool) => Ty::BOOL,
            (_, Repr::Int(integer)) => integer.carrier.ty(),
            (_, Repr::F32 | Repr::F64) => Ty::FLOAT,
            (_, Repr::Pointer) => pointer(self.target(ty)),
            (_, Repr::Fat) => Ty::Tuple(vec![pointer(self.target(ty)), Ty::INT]),
            (_, Repr::Function(signature)) => {
                let fixed = signature.parameters.iter().map(|it| self.spelled(it.ty, spelling));
                let parameters = fixed.chain(signature.variadic.then(variadic));
                Ty::function(parameters, self.spelled(signature.result, spelling)).of("Fn.t")
            }
        }
    }

    pub(super) fn pointee_spelled(&self, ty: Type, spelling: Spelling) -> Ty {
        let scalar = |name: &'static str| Ty::name(name);
        match ty {
            Type::Alias(path, _) | Type::Enum(path, _) | Type::Record(path)
                if spelling == Spelling::Named && path != *WIDENED =>
            {
                Ty::name(format!("{}.t", self.mention(Namespace::Module, path)))
            }
            Type::Alias(_, inner) | Type::Array(inner, _) | Type::Slice(inner) => {
                self.pointee_spelled(*inner, spelling)
            }
            Type::Record(path) => match self.newtype(path) {
                Some(inner) => self.pointee_spelled(inner, spelling),
                None => Ty::Tags(vec![(names::tag(Some(self.model.name), &path).into(), None)]),
            },
            Type::Int(int) | Type::Enum(_, int) => Ty::name(format!("Ptr.bits{}", int.bits)),
            Type::Bool | Type::Str | Type::CStr => scalar("Ptr.bits8"),
            Type::Char => scalar("Ptr.bits32"),
            Type::F32 => scalar("Ptr.float32"),
            Type::F64 => scalar("Ptr.float64"),
            Type::Pointer { .. }
            | Type::Reference { .. }
            | Type::Function(_)
            | Type::Nullable(_) => self.spelled(ty, spelling),
            Type::Void | Type::Unit | Type::Never => scalar("Ptr.void"),
            Type::Const(_) | Type::Sized(_) | Type::Unknown(_) => scalar("Ptr.void"),
        }
    }

    /// The type without its outer aliases and newtypes.
    pub fn bare(&self, ty: Type) -> Type {
        match ty.peeled() {
            Type::Record(path) => self.newtype(path).map_or(ty.peeled(), |inner| self.bare(inner)),
            other => other,
        }
    }

    /// What a type that OCaml holds as a pointer points to.
    pub fn target(&self, ty: Type) -> Type {
        match self.bare(ty) {
            Type::Nullable(pointer) => self.target(*pointer),
            pointer => pointer.pointee().expect("a pointer has a pointee"),
        }
    }
}

fn is_void_pointer(ty: Type) -> bool {
    ty.pointee().map(Type::peeled) == Some(Type::Void)
}

fn variadic() -> Ty {
    Ty::name("Va.t").of("list")
}

fn variable(index: usize) -> Ty {
    match u8::try_from(index) {
        Ok(index @ ..26) => Ty::variable(char::from(b'a' + index).to_string()),
        _ => Ty::variable(format!("p{index}")),
    }
}
