//! Finds the methods and associated constants that a type has under a name.

use rustc_hash::FxHashMap;

use super::infer::{Class, is_open, length_type, optional};
use super::paths::{in_core, with_arguments};
use super::{Evaluator, Scope};
use crate::model::{Int, Path, Type};
use crate::resolve::{DefId, Meaning, Namespace};
use crate::symbol::Symbol;
use crate::syntax::ast::{Item, ItemKind, Receiver, TraitImpl, Ty};
use crate::target::Witness;

/// The name of the one struct, union or enum that an `impl` can be of, if its source shows that.
/// A crate may have thousands of `impl`s of one trait, and a search need then see only a few.
type Key = Option<Symbol>;

/// A trait or an `impl`, and how its member takes `self`.
type Declarer = (DefId, Receiver);

#[derive(Default)]
pub struct Members {
    /// The members of all `impl`s that have been read.
    read: FxHashMap<(Symbol, Key), Vec<DefId>>,
    /// The traits and `impl`s that declare each name. Those under `None` may declare any.
    declared: FxHashMap<(Option<Symbol>, Key), Vec<Declarer>>,
    of_traits: FxHashMap<Key, Vec<DefId>>,
}

/// A member that a type has, or may have.
#[derive(Clone)]
pub struct Candidate {
    pub origin: Origin,
    pub receiver: Receiver,
    /// With the arguments of its `impl`, if OCrab can use it.
    pub member: Option<(DefId, Vec<Type>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// In `src/core`.
    Core,
    Inherent,
    /// A trait of the standard library, or of a crate that has not been read.
    LibraryTrait(Symbol),
    Trait(DefId),
}

impl Evaluator {
    fn members(&self) -> &Members {
        self.members.get_or_init(|| {
            let (mut members, mut keys) = (Members::default(), FxHashMap::default());
            for (id, definition) in self.program.definitions.iter().enumerate() {
                let item = definition.owner.map_or(definition.item, |owner| self.item(owner));
                let key = written_owner(item).filter(|&name| {
                    *keys.entry(name).or_insert_with(|| self.program.is_plain_type_name(name))
                });
                let declarations = match &definition.item.kind {
                    ItemKind::Trait(declarations) => &declarations[..],
                    ItemKind::Impl { of_trait: Some(of_trait), .. } => {
                        members.of_traits.entry(key).or_default().push(id);
                        &of_trait.declarations
                    }
                    _ => &[],
                };
                for declaration in declarations {
                    let all = members.declared.entry((declaration.name, key)).or_default();
                    all.push((id, declaration.receiver));
                }
                if definition.owner.is_some() {
                    members.read.entry((definition.item.name, key)).or_default().push(id);
                }
            }
            members
        })
    }

    /// `ty` may hold variables of the scope's.
    pub(super) fn candidates(
        &self,
        scope: Scope,
        ty: Type,
        name: Symbol,
        witness: &Witness,
    ) -> Vec<Candidate> {
        let members = self.members();
        let class = scope.holes.and_then(|holes| holes.inference.class(ty));
        let (mut found, mut owners) = (Vec::new(), Vec::new());
        let keys = self.keys(ty, witness);
        for &member in keys.clone().filter_map(|key| members.read.get(&(name, key))).flatten() {
            let owner = self.program.definitions[member].owner.expect("a member has an owner");
            if witness.is_in(self.item(member).platforms)
                && let Some(arguments) = self.fit(owner, ty, class, witness)
            {
                owners.push(owner);
                let (origin, receiver) = (self.origin(owner, witness), self.receiver(member));
                found.push(Candidate {
                    origin,
                    receiver,
                    member: arguments
                        .filter(|_| !matches!(self.item(member).kind, ItemKind::Broken))
                        .map(|all| (member, all)),
                });
            }
        }
        let declared = keys.clone().flat_map(|key| [(Some(name), key), (None, key)]);
        let declared = declared.filter_map(|wanted| members.declared.get(&wanted));
        for &(declarer, receiver) in declared.flatten() {
            let is_trait = matches!(self.item(declarer).kind, ItemKind::Trait(_));
            let impls = match is_trait {
                true => keys
                    .clone()
                    .filter_map(|key| members.of_traits.get(&key))
                    .flatten()
                    .copied()
                    .collect(),
                false => vec![declarer],
            };
            for owner in impls {
                if !owners.contains(&owner)
                    && witness.is_in(self.item(owner).platforms)
                    && self.fit(owner, ty, class, witness).is_some()
                    && let origin = self.origin(owner, witness)
                    && (!is_trait || origin == Origin::Trait(declarer))
                {
                    owners.push(owner);
                    found.push(Candidate { origin, receiver, member: None });
                }
            }
        }
        found
    }

    /// Those under which the type's `impl`s stand.
    fn keys(&self, ty: Type, witness: &Witness) -> impl Iterator<Item = Key> + Clone + use<> {
        let own = match ty {
            Type::Record(path) | Type::Enum(path, _) if !in_core(path) => {
                Some(self.item(self.definition(path, Namespace::Types, witness)).name)
            }
            _ => None,
        };
        own.map(Some).into_iter().chain([None])
    }

    /// Whether some `impl` with such a member may be of a type that is defined under this name.
    pub(super) fn may_have_member(&self, ty: Symbol, name: Symbol) -> bool {
        [Some(ty), None].into_iter().any(|key| self.members().read.contains_key(&(name, key)))
    }

    /// Whether the source has an `impl` for the type of a trait by this name.
    pub(super) fn has_impl(&self, ty: Type, name: &str, witness: &Witness) -> bool {
        let impls = self.keys(ty, witness).filter_map(|key| self.members().of_traits.get(&key));
        impls.flatten().any(|&owner| {
            matches!(&self.item(owner).kind, ItemKind::Impl { of_trait: Some(of), .. } if trait_name(of) == name)
                && witness.is_in(self.item(owner).platforms)
                && self.fit(owner, ty, None, witness).is_some()
        })
    }

    /// Whether a trait of the source's may have a member by this name.
    pub(super) fn is_in_a_trait(&self, name: Symbol) -> bool {
        let declared = [Some(name), None]
            .into_iter()
            .filter_map(|name| self.members().declared.get(&(name, None)));
        declared
            .flatten()
            .any(|&(declarer, _)| matches!(self.item(declarer).kind, ItemKind::Trait(_)))
    }

    /// Whether a method of `core` by this name takes `&mut self`.
    pub(super) fn may_take_mutable_self(&self, name: Symbol) -> bool {
        let mut all = self.members().read.get(&(name, None)).into_iter().flatten();
        all.any(|&member| {
            self.is_core(member) && self.receiver(member) == Receiver::Reference(true)
        })
    }

    fn origin(&self, owner: DefId, witness: &Witness) -> Origin {
        let ItemKind::Impl { of_trait: Some(of_trait), .. } = &self.item(owner).kind else {
            return if self.is_core(owner) { Origin::Core } else { Origin::Inherent };
        };
        let module = self.program.definitions[owner].module;
        match self.program.resolve(module, &of_trait.path, Namespace::Types, witness) {
            Ok((Meaning::Definition(definition), _)) => Origin::Trait(definition),
            _ => Origin::LibraryTrait(trait_name(of_trait)),
        }
    }

    fn receiver(&self, member: DefId) -> Receiver {
        match &self.item(member).kind {
            ItemKind::Function(function) if function.has_receiver => {
                match function.signature.parameters[0].ty {
                    Ty::Reference { mutable, .. } => Receiver::Reference(mutable),
                    _ => Receiver::Value,
                }
            }
            ItemKind::Broken => Receiver::Unknown,
            _ => Receiver::None,
        }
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
        let compute = |witness: &Witness| {
            let variables: Vec<_> = (0..item.generics.len() as u32).map(Type::Unknown).collect();
            self.ty(self.scope(owner, &variables), ty, witness).map(Type::canonical)
        };
        self.remember(owner, &[], |memos| &memos.ty, witness, compute).ok()
    }

    /// Whether an `impl` may be of the type, and then its arguments if that is certain.
    fn fit(
        &self,
        owner: DefId,
        ty: Type,
        class: Option<Class>,
        witness: &Witness,
    ) -> Option<Option<Vec<Type>>> {
        let (item, is_core) = (self.item(owner), self.is_core(owner));
        let Some(pattern) = self.pattern(owner, witness) else {
            // `<T as Trait>::Name` may be any type.
            return matches!(
                item.kind,
                ItemKind::Impl { ty: Ty::Gap(..) | Ty::Associated { .. }, of_trait: Some(_), .. }
            )
            .then_some(None);
        };
        // In `core`, the name of a bare parameter says which types it stands for.
        if let (Type::Unknown(index), true) = (pattern, is_core) {
            return Some(Some(match (item.generics[index as usize].name.as_str(), ty) {
                ("Integer", Type::Int(_))
                | ("Float", Type::F32 | Type::F64)
                | ("Character", Type::Char | Type::Int(Int::U8)) => vec![ty],
                ("Integer", _) if class == Some(Class::Integer) => vec![ty],
                ("Float", _) if class == Some(Class::Float) => vec![ty],
                ("Pointer", Type::Pointer { to, .. }) if !ty.is_fat() => vec![*to, ty],
                _ => return None,
            }));
        }
        let mut matcher = Matcher { arguments: vec![None; item.generics.len()], is_certain: true };
        let fits = matcher.matches(pattern, ty) && (matcher.is_certain || !is_core);
        fits.then(|| Option::from_iter(matcher.arguments).filter(|_| matcher.is_certain))
    }
}

/// The last name in the type of an `impl`, unless that is one of its parameters.
fn written_owner(item: &Item) -> Option<Symbol> {
    let ItemKind::Impl { ty: Ty::Path(path), .. } = &item.kind else { return None };
    let name = path.segments.last()?.name;
    item.generics.iter().all(|generic| generic.name != name).then_some(name)
}

fn trait_name(of_trait: &TraitImpl) -> Symbol {
    of_trait.path.segments.last().map(|last| last.name).unwrap_or_default()
}

/// Finds whether a type is an instance of a pattern, whose variables it fills in.
struct Matcher {
    arguments: Vec<Option<Type>>,
    /// The answer does not depend on what is still to be inferred.
    is_certain: bool,
}

impl Matcher {
    fn matches(&mut self, pattern: Type, ty: Type) -> bool {
        match (pattern, ty) {
            (Type::Unknown(index), _) => {
                let known = *self.arguments[index as usize].get_or_insert(ty);
                self.is_certain &= known == ty;
                known == ty || is_open(known) || is_open(ty)
            }
            (_, Type::Unknown(_)) => {
                self.is_certain = false;
                // Only a number's methods are looked for before its type is known.
                matches!(pattern, Type::Int(_) | Type::F32 | Type::F64 | Type::Const(_))
            }
            _ if let Some((pattern, ty)) = optional(pattern).zip(optional(ty)) => {
                self.matches(pattern, ty)
            }
            (Type::Pointer { mutable: a, to: pattern }, Type::Pointer { mutable: b, to })
            | (Type::Reference { mutable: a, to: pattern }, Type::Reference { mutable: b, to }) => {
                a == b && self.matches(*pattern, *to)
            }
            (Type::Slice(pattern), Type::Slice(element)) => self.matches(*pattern, *element),
            (Type::Array(pattern, a), Type::Array(element, b)) => {
                self.matches(*pattern, *element) && self.matches(length_type(a), length_type(b))
            }
            (Type::Function(a), Type::Function(b)) => {
                a.parameters.len() == b.parameters.len()
                    && a.abi == b.abi
                    && a.types().zip(b.types()).all(|(a, b)| self.matches(a, b))
            }
            (Type::Record(a), Type::Record(b)) => {
                a.name == b.name
                    && a.arguments.len() == b.arguments.len()
                    && with_arguments(a, &[]) == with_arguments(b, &[])
                    && a.arguments.iter().zip(&b.arguments).all(|(&a, &b)| self.matches(a, b))
            }
            _ => pattern == ty,
        }
    }
}
