//! Chooses the member that `value.name()` or `Type::name` means, or refuses where rustc might choose another.
//!
//! rustc dereferences the receiver step by step, and at last turns an array into a slice. At each
//! step it tries the value, then `&` and then `&mut` of it, and each time inherent methods before traits'.

use super::Checker;
use super::build::reference_to;
use crate::eval::Answer;
use crate::eval::members::{Candidate, Origin};
use crate::eval::paths::is_users;
use crate::model::Type;
use crate::model::body::{Expr, Place};
use crate::resolve::{DefId, Meaning, Namespace};
use crate::symbol::Symbol;
use crate::syntax::ast::{self, Receiver, Visibility};

/// The methods that a type has through the library's traits without the source naming them.
#[rustfmt::skip]
const PROVIDED: &[(&str, Receiver, &[&str])] = &[
    ("Clone", Receiver::Reference(false), &["clone", "to_owned"]),
    ("Clone", Receiver::Reference(true), &["clone_from"]),
    ("Default", Receiver::None, &["default"]),
    ("PartialEq", Receiver::Reference(false), &["eq", "ne"]),
    ("PartialOrd", Receiver::Reference(false), &["partial_cmp", "lt", "le", "gt", "ge"]),
    ("Ord", Receiver::Reference(false), &["cmp"]),
    ("Ord", Receiver::Value, &["max", "min", "clamp"]),
    ("Iterator", Receiver::Reference(false), &["size_hint"]),
    ("Iterator", Receiver::Reference(true), &[
        "all", "any", "by_ref", "find", "find_map", "nth", "nth_back", "position", "rfind", "rposition", "try_fold",
        "try_for_each",
    ]),
    ("Iterator", Receiver::Value, &[
        "chain", "cloned", "cmp", "collect", "copied", "count", "cycle", "enumerate", "eq", "filter", "filter_map",
        "flat_map", "flatten", "fold", "for_each", "fuse", "ge", "gt", "inspect", "into_iter", "is_sorted",
        "is_sorted_by", "is_sorted_by_key", "last", "le", "lt", "map", "map_while", "max", "max_by", "max_by_key",
        "min", "min_by", "min_by_key", "ne", "partial_cmp", "partition", "peekable", "product", "reduce", "rev",
        "rfold", "scan", "skip", "skip_while", "step_by", "sum", "take", "take_while", "unzip", "zip",
    ]),
    ("ExactSizeIterator", Receiver::Reference(false), &["len"]),
    (ANY_TYPE, Receiver::Value, &["into", "try_into"]),
    (ANY_TYPE, Receiver::Reference(false), &["borrow", "fmt", "hash", "to_string", "type_id"]),
    (ANY_TYPE, Receiver::Reference(true), &["borrow_mut"]),
];
const ANY_TYPE: &str = "";

/// The traits with methods that are always in scope.
const PRELUDE: &[&str] =
    &["Clone", "Default", "Iterator", "PartialEq", "PartialOrd", "Ord", ANY_TYPE];

/// A method, and the receiver as it takes it.
pub struct Method {
    pub candidate: Candidate,
    pub receiver: Expr,
    /// The type that has it.
    pub owner: Type,
}

impl Checker<'_> {
    /// Syntax and `core` itself mean the methods of `core`, whatever else has their names.
    pub(super) fn probe(&self, receiver: Place, name: Symbol, only_core: bool) -> Answer<Method> {
        let refusal = || {
            self.unsupported(format_args!("the method `{name}` of `{}`", self.known(receiver.ty)))
        };
        let places = std::iter::successors(Some(receiver.clone()), |place| self.step_in(place));
        let mut steps = Vec::from_iter(places.map(|place| (self.known(place.ty), place)));
        if let Some((Type::Array(element, _), array)) = steps.last().cloned() {
            steps.push((Type::Slice(element), array));
        }
        // Each candidate with its rank, the step and borrow that reach it, and the type that has it.
        let mut found = Vec::new();
        for (step, (ty, _)) in steps.iter().enumerate() {
            for (rank, borrow) in (3 * step..).zip([None, Some(false), Some(true)]) {
                let given = borrow.map_or(*ty, |mutable| reference_to(*ty, mutable));
                let mut owners = vec![(given, Receiver::Value)];
                if let Type::Reference { mutable, to } = given {
                    owners.push((*to, Receiver::Reference(mutable)));
                }
                for (owner, wanted) in owners {
                    let all = self.candidates(owner, name, only_core).into_iter();
                    let fitting = all.filter(|candidate| {
                        [wanted, Receiver::Unknown].contains(&candidate.receiver)
                    });
                    found.extend(fitting.map(|candidate| (rank, candidate, (step, borrow, owner))));
                }
            }
        }
        let ranked = Vec::from_iter(
            found.iter().map(|(rank, candidate, (.., owner))| (*rank, candidate, *owner)),
        );
        let Some(chosen) = self.choose(&ranked) else { return refusal() };
        let (_, candidate, (step, borrow, owner)) = found.swap_remove(chosen);
        let place = steps.swap_remove(step).1;
        let receiver = match borrow {
            Some(mutable) => self.borrow(place, mutable)?,
            None => self.read(place),
        };
        Ok(Method { candidate, receiver, owner })
    }

    /// What `Type::name` means: `None` if the source and `core` give the type no such member.
    pub(super) fn associated(&self, ty: Type, name: Symbol) -> Answer<Option<(DefId, Vec<Type>)>> {
        let found = self.candidates(ty, name, self.is_in_core());
        let ranked = Vec::from_iter(found.iter().map(|candidate| (0, candidate, ty)));
        match self.choose(&ranked).map(|chosen| &found[chosen]) {
            Some(Candidate { member: Some(member), .. }) => Ok(Some(member.clone())),
            Some(Candidate { origin: Origin::LibraryTrait(of), .. }) if *of == "Default" => {
                Ok(None)
            }
            None if found.is_empty() => Ok(None),
            _ => self.unsupported(format_args!("`{ty}::{name}`")),
        }
    }

    fn candidates(&self, ty: Type, name: Symbol, only_core: bool) -> Vec<Candidate> {
        let mut found = self.evaluator.candidates(self.scope(), ty, name, self.witness);
        if only_core {
            found.retain(|candidate| candidate.origin == Origin::Core);
            return found;
        }
        let is_sized = !matches!(ty, Type::Slice(_) | Type::Str | Type::CStr);
        for &(of, receiver, names) in PROVIDED {
            if names.contains(&name.as_str())
                && let origin = Origin::LibraryTrait(of.into())
                && (is_sized || receiver != Receiver::Value)
                && found.iter().all(|candidate| candidate.origin != origin)
                && self.may_implement(ty, of)
            {
                found.push(Candidate { origin, receiver, member: None });
            }
        }
        found
    }

    fn may_implement(&self, ty: Type, name: &str) -> bool {
        let is_iterator = name.ends_with("Iterator");
        match ty {
            _ if name == ANY_TYPE => true,
            Type::Reference { mutable, .. } if name == "Clone" => !mutable,
            Type::Reference { mutable: false, .. } if is_iterator => false,
            Type::Reference { to, .. } => self.may_implement(*to, name),
            Type::Record(path) | Type::Enum(path, _) if is_users(ty) => {
                self.derives(path, name) || self.evaluator.has_impl(ty, name, self.witness)
            }
            Type::Slice(_) | Type::Str | Type::CStr if name == "Clone" => false,
            _ => !is_iterator,
        }
    }

    /// The index of the candidate that rustc surely takes, among some in the order of their ranks.
    fn choose(&self, ranked: &[(usize, &Candidate, Type)]) -> Option<usize> {
        let is_inherent =
            |candidate: &Candidate| matches!(candidate.origin, Origin::Core | Origin::Inherent);
        let key =
            |&(rank, candidate, _): &(usize, &Candidate, Type)| (rank, !is_inherent(candidate));
        let (index, best @ &(_, chosen, owner)) =
            ranked.iter().enumerate().min_by_key(|(_, entry)| key(entry))?;
        if ranked.iter().filter(|entry| key(entry) == key(best)).count() > 1 {
            return None;
        }
        // One member may be reached in several ways, as `&self` is from `&T` and from `T`.
        let mut rivals =
            ranked.iter().filter(|(_, other, ty)| (other.origin, *ty) != (chosen.origin, owner));
        let member = chosen.member.as_ref();
        // OCrab checks no bounds: neither an `impl`'s, nor those that give a type parameter its methods.
        let is_generic = self.is_generic();
        let has_bounds = member.is_some_and(|(_, arguments)| !arguments.is_empty());
        let is_sure = match chosen.origin {
            // `core` has methods that the real library gives only to some types, or to none.
            Origin::Core => {
                let is_real = member.is_some_and(|&(member, _)| {
                    let item = self.evaluator.item(member);
                    matches!(
                        (&item.kind, &item.visibility),
                        (ast::ItemKind::Const(..), Visibility::Public)
                    )
                });
                is_real && !is_generic
                    || !rivals.any(|(_, rival, _)| matches!(rival.origin, Origin::Trait(_)))
            }
            Origin::Inherent => {
                rivals.next().is_none() || !is_generic && !has_bounds && self.sees(member?.0)
            }
            Origin::LibraryTrait(name) if member.is_none() => {
                let is_reference = matches!(owner, Type::Reference { .. });
                PRELUDE.contains(&name.as_str())
                    && (!is_generic
                        || rivals.all(|(_, rival, _)| rival.origin == chosen.origin)
                            && !is_reference)
                    && !(is_generic
                        && self
                            .frame
                            .arguments
                            .iter()
                            .any(|ty| matches!(ty, Type::Reference { .. })))
            }
            // The library's types have inherent methods that OCrab does not know.
            _ if !is_users(peel_references(owner)) => false,
            origin => {
                let is_alone =
                    rivals.next().is_none() && !self.implements(peel_references(owner), "deref");
                is_alone || !is_generic && !has_bounds && self.is_in_scope(origin)
            }
        };
        is_sure.then_some(index)
    }

    fn is_in_scope(&self, origin: Origin) -> bool {
        let evaluator = self.evaluator;
        match origin {
            Origin::Trait(definition) => {
                let path = ast::Path::single(
                    evaluator.item(definition).name,
                    self.span,
                    Default::default(),
                );
                let meaning = evaluator.program.resolve(
                    self.frame.module,
                    &path,
                    Namespace::Types,
                    self.witness,
                );
                matches!(meaning, Ok((Meaning::Definition(found), _)) if found == definition)
            }
            Origin::LibraryTrait(name) => PRELUDE.contains(&name.as_str()),
            Origin::Core | Origin::Inherent => true,
        }
    }

    /// rustc passes over what is private. `pub(crate)` and the like count as private here.
    fn sees(&self, member: DefId) -> bool {
        matches!(self.evaluator.item(member).visibility, Visibility::Public)
            || self.is_inside_module_of(member)
    }

    pub(super) fn is_inside_module_of(&self, definition: DefId) -> bool {
        let program = self.evaluator.program;
        program
            .ancestors(self.frame.module)
            .any(|module| module == program.definitions[definition].module)
    }

    /// Whether the source gives the type, or what it refers to, a member by this name.
    pub(super) fn has_own(&self, ty: Type, name: Symbol) -> bool {
        let (ty, scope) = (self.known(ty), self.scope());
        let mut types = std::iter::successors(Some(reference_to(ty, false)), |ty| ty.pointee());
        !self.is_in_core()
            && types.any(|ty| {
                let found = self.evaluator.candidates(scope, ty, name, self.witness);
                found.iter().any(|candidate| candidate.origin != Origin::Core)
            })
    }
}

pub fn peel_references(ty: Type) -> Type {
    if let Type::Reference { to, .. } = ty { peel_references(*to) } else { ty }
}
