//! The types that a binding takes from libc with 32 bits, although its C library may have been built with 64.

use crate::model::{Item, Model, Type};
use crate::target::{Gated, Platforms};

/// Each type's name, and the macro that would widen it.
pub fn narrow_types(model: &Model) -> Vec<Gated<(&'static str, &'static str)>> {
    let rows = include_str!("../../vendor-libc/widened-types.tsv").lines();
    let rows = Vec::from_iter(rows.filter_map(|row| row.split_once('\t')));
    let linux = Platforms::with_cfg("target_os", Some("linux"));
    let of_libc = model.entries.iter().filter(|entry| entry.path.krate == Some("libc".into()));
    let narrow = of_libc.filter_map(|entry| {
        let Item::Alias(ty) = entry.item else { return None };
        let &value = rows.iter().find(|(name, _)| entry.path.name == *name)?;
        matches!(ty.peeled(), Type::Int(int) if int.bytes() == 4)
            .then_some(Gated { platforms: entry.platforms & linux, value })
    });
    Gated::merge(narrow)
}
