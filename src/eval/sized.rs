//! Finds the structs that end in a slice or a string, so that a pointer to one holds a length too.

use super::Evaluator;
use super::paths::{in_core, is_core};
use crate::limits;
use crate::model::{Path, Type};
use crate::resolve::Namespace;
use crate::syntax::ast::{self, ItemKind, Ty};
use crate::target::Witness;

impl Evaluator {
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
                            self.ty(self.scope(definition, &path.arguments), last, witness).ok()
                        }
                    }
                }
                Some(&last) if !is_core(path, "NonNull") && !is_core(path, "PhantomData") => {
                    Some(last)
                }
                _ => return true,
            };
            match last.map(Type::peeled) {
                Some(Type::Record(inner)) => path = inner,
                None | Some(Type::Slice(_) | Type::Str | Type::CStr) => return false,
                Some(_) => return true,
            }
        }
        false
    }

    /// Whether a value of the type is made of pointers to a struct that ends in a slice or the like.
    pub(super) fn may_hold_length(&self, ty: Type, witness: &Witness) -> bool {
        let path = match (ty.peeled(), ty.pointee().map(Type::peeled)) {
            (Type::Array(element, _), _) => return self.may_hold_length(*element, witness),
            (Type::Nullable(inner), None) => return self.may_hold_length(*inner, witness),
            (Type::Record(path), _) if is_core(path, "NonNull") => match path.arguments[0] {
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
            _ => matches!(ty, Ty::Slice(_) | Ty::Gap(..)),
        }
    }
    match &item.kind {
        ItemKind::Record { fields, .. } => fields.iter().any(|field| is_unsized(&field.ty)),
        ItemKind::Alias(ty) => is_unsized(ty),
        _ => false,
    }
}
