//! Finds the methods and associated constants of a type.

use rustc_hash::FxHashMap;

use super::infer::{Class, length_type, optional};
use super::names::with_arguments;
use super::{Evaluator, Scope};
use crate::model::{Int, Path, Type};
use crate::resolve::DefId;
use crate::symbol::Symbol;
use crate::syntax::ast::ItemKind;
use crate::target::Witness;

/// The members of all `impl`s, by their name.
pub type Members = FxHashMap<Symbol, Vec<DefId>>;

impl Evaluator {
    /// The member, and the arguments of its `impl`. `ty` may hold variables of the scope's.
    pub(super) fn member(
        &self,
        scope: Scope,
        ty: Type,
        name: Symbol,
        witness: &Witness,
    ) -> Option<(DefId, Vec<Type>)> {
        let members = self.members.get_or_init(|| {
            let mut members = Members::default();
            for (id, definition) in
                self.program.definitions.iter().enumerate().filter(|(_, it)| it.owner.is_some())
            {
                members.entry(definition.item.name).or_default().push(id);
            }
            members
        });
        let bare = if let Type::Record(path) | Type::Enum(path, _) = ty {
            Some(with_arguments(path, &[]))
        } else {
            None
        };
        let class = scope.holes.and_then(|holes| holes.inference.class(ty));
        members.get(&name)?.iter().find_map(|&member| {
            let owner = self.program.definitions[member].owner?;
            let arguments = match self.is_core(owner) {
                true => self.fit(owner, ty, class, witness),
                false if bare.is_none() || !witness.is_in(self.item(member).platforms) => None,
                false => self
                    .implemented(owner, witness)
                    .filter(|path| Some(with_arguments(*path, &[])) == bare)
                    .and_then(|_| self.fit(owner, ty, class, witness)),
            };
            Some((member, arguments?))
        })
    }

    /// The record or enum that an `impl` is of. A generic one has variables for arguments.
    pub(super) fn implemented(&self, owner: DefId, witness: &Witness) -> Option<Path> {
        if let Type::Record(path) | Type::Enum(path, _) = self.pattern(owner, witness)? {
            Some(path)
        } else {
            None
        }
    }

    /// The type of an `impl`, with the variable `i` for its `i`th parameter.
    fn pattern(&self, owner: DefId, witness: &Witness) -> Option<Type> {
        let item = self.item(owner);
        let ItemKind::Impl { ty, .. } = &item.kind else { return None };
        let pattern = self.remember(
            owner,
            &[],
            |memos| &memos.ty,
            witness,
            |witness| {
                let variables: Vec<_> =
                    (0..item.generics.len() as u32).map(Type::Unknown).collect();
                self.ty(self.scope(owner, &variables), ty, witness).map(Type::canonical)
            },
        );
        pattern.ok()
    }

    /// The arguments with which an `impl` is of the type.
    fn fit(
        &self,
        owner: DefId,
        ty: Type,
        class: Option<Class>,
        witness: &Witness,
    ) -> Option<Vec<Type>> {
        let (pattern, generics) = (self.pattern(owner, witness)?, &self.item(owner).generics);
        let Type::Unknown(index) = pattern else {
            let mut arguments = vec![None; generics.len()];
            return matches(pattern, ty, &mut arguments)
                .then(|| arguments.into_iter().collect())?;
        };
        // In `core`, the name of a bare parameter says which types it stands for.
        match (generics[index as usize].name.as_str(), ty) {
            ("Integer", Type::Int(_))
            | ("Float", Type::F32 | Type::F64)
            | ("Character", Type::Char | Type::Int(Int::U8)) => Some(vec![ty]),
            ("Integer", _) if class == Some(Class::Integer) => Some(vec![ty]),
            ("Float", _) if class == Some(Class::Float) => Some(vec![ty]),
            ("Pointer", Type::Pointer { to, .. }) if !ty.is_fat() => Some(vec![*to, ty]),
            _ => None,
        }
    }
}

/// Whether the type is an instance of the pattern, whose variables this fills in.
fn matches(pattern: Type, ty: Type, arguments: &mut [Option<Type>]) -> bool {
    match (pattern, ty) {
        (Type::Unknown(index), _) => *arguments[index as usize].get_or_insert(ty) == ty,
        _ if let Some((pattern, ty)) = optional(pattern).zip(optional(ty)) => {
            matches(pattern, ty, arguments)
        }
        (Type::Pointer { mutable: a, to: pattern }, Type::Pointer { mutable: b, to }) => {
            a == b && matches(*pattern, *to, arguments)
        }
        (Type::Reference { to: pattern, .. }, Type::Reference { to, .. })
        | (Type::Slice(pattern), Type::Slice(to)) => matches(*pattern, *to, arguments),
        (Type::Array(pattern, a), Type::Array(element, b)) => {
            matches(*pattern, *element, arguments)
                && matches(length_type(a), length_type(b), arguments)
        }
        (Type::Record(a), Type::Record(b)) => {
            with_arguments(a, &[]) == with_arguments(b, &[])
                && a.arguments.iter().zip(&b.arguments).all(|(&a, &b)| matches(a, b, arguments))
        }
        _ => pattern == ty,
    }
}
