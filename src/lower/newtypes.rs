//! Finds the transparent structs that OCaml holds as it holds their field.

use rustc_hash::FxHashMap;

use crate::model::{Item, Model, Path, Record, RecordRepr, Type};
use crate::target::{Cases, Witness};

/// The type of each such struct's one field with a size.
pub struct Newtypes(FxHashMap<Path, Cases<Type>>);

impl Newtypes {
    pub fn new(model: &Model) -> Self {
        let mut newtypes = FxHashMap::<Path, Cases<Type>>::default();
        for entry in &model.entries {
            let Item::Record(Record { repr: RecordRepr::Transparent, fields, .. }) = &entry.item
            else {
                continue;
            };
            let field = |witness: &Witness| {
                let has_size = |ty: &Type| model.layout(witness, *ty).size > 0;
                let ty = fields.iter().map(|field| field.ty).find(has_size)?;
                (!leads_to_itself(model, witness, ty, &mut vec![entry.path])).then_some(ty)
            };
            for (platforms, field) in Cases::compute(entry.platforms, field) {
                field.inspect(|&ty| newtypes.entry(entry.path).or_default().add(platforms, ty));
            }
        }
        Self(newtypes)
    }

    pub fn get(&self, witness: &Witness, path: Path) -> Option<Type> {
        witness.pick(self.0.get(&path)?).copied()
    }
}

/// Whether seeing through newtypes would never end, as for a callback that takes its own type.
fn leads_to_itself(model: &Model, witness: &Witness, ty: Type, around: &mut Vec<Path>) -> bool {
    let Type::Record(path) = ty else {
        let mut found = false;
        ty.map(&mut |inner| {
            found = found || leads_to_itself(model, witness, inner, around);
            inner
        });
        return found;
    };
    match &model.type_entry(witness, path).item {
        _ if around.contains(&path) => true,
        Item::Record(Record { repr: RecordRepr::Transparent, fields, .. }) => {
            around.push(path);
            let found =
                fields.iter().any(|field| leads_to_itself(model, witness, field.ty, around));
            around.pop();
            found
        }
        _ => false,
    }
}
