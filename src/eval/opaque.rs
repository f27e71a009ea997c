//! Opaque types: what a pointer may point to, although OCaml knows nothing of its contents.

use rustc_hash::{FxHashMap, FxHashSet};

use super::collection::Collection;
use super::mentions::mentioned;
use super::paths::{in_core, is_non_null};
use super::{Answer, Evaluator, Scope, unsupported};
use crate::diagnostic::Severity;
use crate::model::omission::Omission;
use crate::model::{Entry, Item, Path, PathData, RecordRepr, Type};
use crate::resolve::Namespace;
use crate::syntax::ast::{self, Argument, ItemKind, Ty};
use crate::target::{Cases, Platforms, Witness};

/// The module of `core` that has the stand-ins for types which OCrab cannot read, such as `String`.
const STAND_INS: &str = "opaque";

pub fn is_stand_in(path: Path) -> bool {
    path.modules == [STAND_INS] && in_core(path)
}

/// The pointer that C sees in place of a thin reference, a `Box`, a `NonNull` or an `Option` of one.
pub fn as_raw_pointer(ty: Type) -> Type {
    let pointer = |mutable, to| Type::Pointer { mutable, to: as_raw_pointer(to).into() };
    match ty {
        Type::Pointer { mutable, to } => pointer(mutable, *to),
        Type::Reference { mutable, to } if !ty.is_fat() => pointer(mutable, *to),
        Type::Record(path) if is_non_null(path) => pointer(true, path.arguments[0]),
        Type::Nullable(inner) if let raw @ Type::Pointer { .. } = as_raw_pointer(*inner) => raw,
        Type::Alias(_, target)
            if let raw = as_raw_pointer(*target)
                && raw != *target =>
        {
            raw
        }
        _ => ty,
    }
}

impl Evaluator {
    /// A type behind a pointer. Where C sees the pointer, one that cannot be read has a stand-in.
    pub(super) fn pointee(&self, scope: Scope, ty: &Ty, witness: &Witness) -> Answer<Type> {
        match (self.ty(scope, ty, witness), ty) {
            (Err(failure), Ty::Path(path))
                if failure.severity == Severity::Skipped
                    && self.is_seen_by_c(scope, witness)
                    && self.is_written_with_size(scope, ty, witness) =>
            {
                Ok(Type::Record(Path::new(PathData {
                    krate: Some("core".into()),
                    modules: vec![STAND_INS.into()],
                    name: self.stand_in_name(scope, path, witness).into(),
                    ..PathData::default()
                })))
            }
            (answer, _) => answer,
        }
    }

    fn is_seen_by_c(&self, scope: Scope, witness: &Witness) -> bool {
        let item = self.item(scope.definition);
        scope.holes.is_none()
            && match &item.kind {
                ItemKind::Alias(_) | ItemKind::Static { value: None, .. } => true,
                ItemKind::Function(function) if function.body.is_none() => true,
                ItemKind::Record { .. } => !self.has_rusts_layout(item, witness),
                _ => witness.is_in(item.exported_by_symbol()),
            }
    }

    /// The words of the type, so that `Vec<u8>` and `Vec<String>` stay apart.
    fn stand_in_name(&self, scope: Scope, path: &ast::Path, witness: &Witness) -> String {
        let last = &path.segments[path.segments.len() - 1];
        let mut name = last.name.to_string();
        for argument in &last.arguments {
            let Argument::Type(argument) = argument else { continue };
            let text = match (self.ty(scope, argument, witness), argument) {
                (Ok(ty), _) => ty.canonical().to_string(),
                (_, Ty::Path(path)) => self.stand_in_name(scope, path, witness),
                _ => "other".into(),
            };
            let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
            words.filter(|word| !word.is_empty()).for_each(|word| name.extend(["_", word]));
        }
        name
    }

    fn has_rusts_layout(&self, item: &ast::Item, witness: &Witness) -> bool {
        let mut reprs = item.attributes.iter().flat_map(|attributes| &attributes.reprs);
        !reprs.any(|&(platforms, repr)| {
            !matches!(repr, ast::Repr::Packed(_) | ast::Repr::Align(_)) && witness.is_in(platforms)
        })
    }

    /// Only the compiled crate knows the layout of the Rust types that its symbols lead to.
    pub(super) fn make_rust_types_opaque(&self, collection: &mut Collection) {
        if self.exporting.iter().all(|platforms| platforms.is_empty()) {
            return;
        }
        let (mut types, mut pending) = (FxHashMap::<Path, Vec<&Entry>>::default(), Vec::new());
        for entry in &collection.entries {
            match &entry.item {
                Item::Extern { link, .. } | Item::ExternStatic { link, .. } if link.is_rusts => {
                    pending.push((entry, entry.platforms))
                }
                item if item.is_type() => types.entry(entry.path).or_default().push(entry),
                _ => {}
            }
        }
        let (mut reached, mut opaque) = (FxHashMap::<Path, Platforms>::default(), Vec::new());
        while let Some((user, platforms)) = pending.pop() {
            mentioned(&user.item, &mut |(path, _), _| {
                let seen = reached.entry(path).or_default();
                let new = platforms - *seen;
                *seen |= new;
                let entries = types.get(&path).map_or(&[][..], Vec::as_slice);
                for (platforms, is_opaque) in
                    Cases::compute(new, |witness| self.is_rusts_own(path, entries, witness))
                {
                    if is_opaque {
                        opaque.push((path, platforms));
                    } else {
                        let here = entries.iter().filter(|entry| entry.platforms.meets(platforms));
                        pending.extend(here.map(|&entry| (entry, entry.platforms & platforms)));
                    }
                }
            });
        }
        let mut omissions = Vec::new();
        for &(path, platforms) in &opaque {
            for entry in types.get(&path).into_iter().flatten() {
                let what = format_args!("`{}`, whose layout is rustc's to choose,", path.name);
                let reason = unsupported::<()>(entry.annotations.span, what).unwrap_err();
                let platforms = platforms & entry.platforms;
                omissions.push(Omission::new((path, Namespace::Types), platforms, reason));
            }
        }
        omissions.retain(|omission| !omission.platforms.is_empty());
        collection.make_opaque(FxHashSet::from_iter(opaque.iter().map(|each| each.0)), omissions);
    }

    /// Whether a type's contents are not for C to see, unless it is a mere marker.
    /// One that is left out has no entry.
    fn is_rusts_own(&self, path: Path, entries: &[&Entry], witness: &Witness) -> bool {
        match entries.iter().find(|entry| witness.is_in(entry.platforms)).map(|entry| &entry.item) {
            _ if in_core(path) => false,
            Some(Item::Record(record)) => record.repr == RecordRepr::Rust && record.layout.size > 0,
            Some(_) => false,
            None => {
                let item = self.item(self.definition(path, Namespace::Types, witness));
                match &item.kind {
                    ItemKind::Alias(_) => false,
                    ItemKind::Record { fields, .. } if fields.iter().all(|field| !field.public) => {
                        true
                    }
                    _ => self.has_rusts_layout(item, witness),
                }
            }
        }
    }
}
