//! The types that a binding takes from libc with 32 bits, although its C library may have been built with 64.

use super::source::{Node, Nodes};
use crate::c;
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

/// The output for one platform detects no variant, so its C checks that the compiler's is that one.
pub fn time_check(model: &Model) -> Nodes<'static> {
    let platforms = model.platforms;
    let may_differ = platforms.len() == 1 && platforms.with_variants() != platforms;
    if !may_differ || narrow_types(model).iter().all(|narrow| narrow.value.0 != "time_t") {
        return Nodes::default();
    }
    let size = c::Expr::name("time_t").pipe("sizeof");
    let message =
        "libraries have 64-bit times here, so generate this one for the target's variant +time64";
    let check = c::Item::Assert(size.binary(c::Operator::Eq, 4usize.into()), message.into());
    Nodes(vec![Node::C(platforms, vec![c::Item::Include("sys/types.h".into()), check].into())])
}
