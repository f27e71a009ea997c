//! Finds the structs that end in a slice or a string, so that a pointer to one holds a length too.

use super::paths::{in_core, is_core, is_non_null};
use super::types::case;
use super::{Evaluator, Scope};
use crate::limits;
use crate::model::{Path, Type};
use crate::resolve::{Meaning, Namespace};
use crate::syntax::ast::{self, ItemKind, Ty};
use crate::target::Witness;

/// The standard library's types that have no size.
const UNSIZED: &[&str] = &["ByteStr", "OsStr", "Path"];
/// Those that have none if their argument has none.
#[rustfmt::skip]
const WRAPPERS: &[&str] = &[
    "BufReader", "BufWriter", "LineWriter", "Mutex", "ReentrantLock", "RefCell", "RwLock",
];
/// Its traits that people make objects of, which before 2021 needs no `dyn`.
#[rustfmt::skip]
const TRAITS: &[&str] = &[
    "Any", "BufRead", "Debug", "Display", "Error", "Fn", "FnMut", "FnOnce", "Future", "Hasher",
    "Iterator", "Read", "Seek", "Send", "Sync", "Write",
];
/// Paths are followed this many times for one type.
const PATHS: usize = 256;

impl Evaluator {
    /// Whether a type has a size, as far as its source shows. It need not be one that OCrab can read.
    pub(super) fn is_written_with_size(&self, scope: Scope, ty: &Ty, witness: &Witness) -> bool {
        let arguments = scope.arguments.iter().all(|ty| match ty.peeled() {
            Type::Record(path) => self.surely_has_size(path, witness),
            other => !matches!(other, Type::Slice(_) | Type::Str | Type::CStr),
        });
        self.has_size(scope, ty, arguments, &mut PATHS.clone(), witness)
    }

    /// `parameters` says whether the scope's generic parameters all have a size.
    fn has_size(
        &self,
        scope: Scope,
        ty: &Ty,
        parameters: bool,
        left: &mut usize,
        witness: &Witness,
    ) -> bool {
        let mut has_size = |ty| self.has_size(scope, ty, parameters, left, witness);
        let path = match ty {
            Ty::Path(ast::Path { root: ast::Root::Type(_), .. }) => return false,
            Ty::Path(path) => path,
            Ty::Tuple(parts) => return parts.last().is_none_or(has_size),
            Ty::Cases(cases) => return has_size(case(cases, witness)),
            _ => {
                return !matches!(
                    ty,
                    Ty::Slice(_) | Ty::Gap(..) | Ty::Associated { .. } | Ty::Infer(_)
                );
            }
        };
        if self.generics(scope.definition).any(|generic| Some(generic.name) == path.as_name()) {
            return parameters;
        }
        let Some(last) = path.segments.last().filter(|_| *left > 0) else { return false };
        *left -= 1;
        let arguments = last.arguments.iter().all(|argument| match argument {
            ast::Argument::Type(ty) => self.has_size(scope, ty, parameters, left, witness),
            ast::Argument::Const(_) => true,
        });
        let name = last.name.as_str();
        match self.program.resolve(scope.module, path, Namespace::Types, witness) {
            Ok((Meaning::Unknown, _)) => {
                let may_be_trait =
                    self.krate(scope.definition).edition < 2021 && TRAITS.contains(&name);
                !UNSIZED.contains(&name)
                    && !may_be_trait
                    && (arguments || !WRAPPERS.contains(&name))
            }
            Ok((_, used)) if used < path.segments.len() => false,
            Ok((Meaning::Primitive(name), _)) => name != "str",
            Ok((Meaning::Definition(id), _)) => {
                let (item, scope) = (self.item(id), self.scope(id, &[]));
                let inner = match &item.kind {
                    ItemKind::Trait(_) => return false,
                    ItemKind::Enum(_) => return !(self.is_core(id) && item.name == "CStr"),
                    ItemKind::Alias(target) => Some(target),
                    _ => last_field(item, witness),
                };
                inner.is_none_or(|inner| self.has_size(scope, inner, arguments, left, witness))
            }
            _ => false,
        }
    }

    /// Whether a pointer to the record is thin, even if its layout is not known.
    pub(super) fn surely_has_size(&self, mut path: Path, witness: &Witness) -> bool {
        // Only an infinite type has more last fields within each other.
        for _ in 0..limits::TYPE_PARTS {
            let last = match path.arguments.last() {
                _ if !in_core(path) => {
                    let definition = self.definition(path, Namespace::Types, witness);
                    match last_field(self.item(definition), witness) {
                        None
                        | Some(
                            Ty::Pointer { .. }
                            | Ty::Reference { .. }
                            | Ty::Array(..)
                            | Ty::Function(_),
                        ) => return true,
                        Some(last) => {
                            let scope = self.scope(definition, &path.arguments);
                            match self.ty(scope, last, witness) {
                                Ok(last) => last,
                                Err(_) => return self.is_written_with_size(scope, last, witness),
                            }
                        }
                    }
                }
                Some(&last) if !is_non_null(path) && !is_core(path, "PhantomData") => last,
                _ => return true,
            };
            match last.peeled() {
                Type::Record(inner) => path = inner,
                Type::Slice(_) | Type::Str | Type::CStr => return false,
                _ => return true,
            }
        }
        false
    }

    /// Whether a value of the type is made of pointers to a struct that ends in a slice or the like.
    pub(super) fn may_hold_length(&self, ty: Type, witness: &Witness) -> bool {
        let path = match (ty.peeled(), ty.pointee().map(Type::peeled)) {
            (Type::Array(element, _), _) => return self.may_hold_length(*element, witness),
            (Type::Nullable(inner), None) => return self.may_hold_length(*inner, witness),
            (Type::Record(path), _) if is_non_null(path) => match path.arguments[0] {
                Type::Record(path) => path,
                _ => return false,
            },
            (_, Some(Type::Record(path))) => path,
            _ => return false,
        };
        // Most programs have no such struct, and then what a pointer points to need not be read.
        let any =
            || self.program.definitions.iter().any(|definition| may_lack_size(definition.item));
        (!path.arguments.is_empty() || *self.has_unsized_items.get_or_init(any))
            && !self.surely_has_size(path, witness)
    }
}

pub fn last_field(item: &'static ast::Item, witness: &Witness) -> Option<&'static Ty> {
    let ItemKind::Record { fields, .. } = &item.kind else { return None };
    fields.iter().rfind(|field| witness.is_in(field.platforms)).map(|last| &last.ty)
}

/// Whether a field or an alias is written as a type without a size.
fn may_lack_size(item: &ast::Item) -> bool {
    fn is_unsized(ty: &Ty) -> bool {
        match ty {
            Ty::Path(path) => path.segments.last().is_some_and(|last| {
                matches!(last.name.as_str(), "str" | "CStr" | "OsStr" | "Path")
                    || last.arguments.iter().any(
                        |argument| matches!(argument, ast::Argument::Type(ty) if is_unsized(ty)),
                    )
            }),
            Ty::Tuple(parts) => parts.last().is_some_and(is_unsized),
            _ => matches!(ty, Ty::Slice(_) | Ty::Gap(..) | Ty::Associated { .. }),
        }
    }
    match &item.kind {
        ItemKind::Record { fields, .. } => fields.iter().any(|field| is_unsized(&field.ty)),
        ItemKind::Alias(ty) => is_unsized(ty),
        _ => false,
    }
}
