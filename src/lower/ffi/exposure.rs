//! Finds where C would see a struct whose fields rustc may have reordered.

use rustc_hash::FxHashMap;

use crate::lower::refusal::Lowered;
use crate::model::{Item, Model, Path, Record, RecordRepr, Type};
use crate::target::{Cases, Platforms, Witness};

/// For each record that is such a struct or leads to one, which struct that is.
pub struct Exposure(FxHashMap<Path, Cases<Path>>);

impl Exposure {
    pub fn new(model: &Model) -> Self {
        let mut users = FxHashMap::<Path, Vec<(Path, Platforms)>>::default();
        let mut pending = Vec::new();
        for entry in &model.entries {
            let Item::Record(record) = &entry.item else { continue };
            for field in &record.fields {
                let mut note =
                    |used| users.entry(used).or_default().push((entry.path, entry.platforms));
                each_record(field.ty, &mut note);
            }
            let platforms = unordered(model, record, entry.platforms);
            pending.extend(platforms.map(|platforms| (entry.path, platforms, entry.path)));
        }
        let mut exposed = FxHashMap::<Path, Cases<Path>>::default();
        while let Some((path, platforms, culprit)) = pending.pop() {
            let known = exposed.entry(path).or_default();
            let new = platforms - known.platforms();
            if !new.is_empty() {
                known.add(new, culprit);
                let users = users.get(&path).into_iter().flatten();
                pending.extend(users.map(|&(user, platforms)| (user, platforms & new, culprit)));
            }
        }
        Self(exposed)
    }

    /// Refuses if C could reach such a struct from a value of one of the types.
    pub fn check(&self, witness: &Witness, types: impl IntoIterator<Item = Type>) -> Lowered<()> {
        let mut culprit = None;
        for ty in types {
            each_record(ty, &mut |path| {
                culprit = culprit.or_else(|| witness.pick(self.0.get(&path)?).copied());
            });
        }
        match culprit.map(Type::Record) {
            Some(ty) => Err(format!("`{ty}` crosses into C without `#[repr(C)]`").into()),
            None => Ok(()),
        }
    }
}

/// The platforms on which the order of the record's fields matters and is rustc's to choose.
fn unordered(model: &Model, record: &Record, platforms: Platforms) -> Option<Platforms> {
    if record.repr != RecordRepr::Rust || record.is_union {
        return None;
    }
    let cases = Cases::compute(platforms, |witness| {
        record.fields.iter().filter(|field| model.layout(witness, field.ty).size > 0).count() > 1
    });
    cases.iter().find_map(|(platforms, &matters)| matters.then_some(platforms))
}

fn each_record(ty: Type, visit: &mut impl FnMut(Path)) {
    match ty {
        Type::Record(path) => visit(path),
        Type::Pointer { to, .. } | Type::Reference { to, .. } => each_record(*to, visit),
        Type::Array(inner, _)
        | Type::Slice(inner)
        | Type::Nullable(inner)
        | Type::Alias(_, inner) => {
            each_record(*inner, visit);
        }
        Type::Function(signature) if signature.abi != "Rust" => {
            signature.parameters.iter().for_each(|parameter| each_record(parameter.ty, visit));
            each_record(signature.result, visit);
        }
        _ => {}
    }
}
