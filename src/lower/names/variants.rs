//! Keeps apart the layouts that one of libc's structs has in the variants of a platform.
//!
//! Libraries share a struct through its tag. But `Libc` may use 64-bit times while another library
//! was built without them, and passing that one a `Libc.Stat.t` must be a type error.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::target::{Platforms, Witness};

/// For each struct that differs, the variants in which it does.
static VARIANTS: LazyLock<FxHashMap<&str, Vec<(&str, Platforms)>>> = LazyLock::new(|| {
    let rows = include_str!("../../../vendor-libc/variant-types.tsv").lines();
    let mut variants = FxHashMap::<_, Vec<_>>::default();
    for (name, variant) in rows.filter_map(|row| row.split_once('\t')) {
        let platforms = Platforms::matching(|target| target.variant == Some(variant));
        variants.entry(name).or_default().push((variant, platforms));
    }
    variants
});

/// `stat'time64` for `stat` on that variant. Only libc's tags lack a crate's name.
pub fn variant_tag(tag: String, witness: &Witness) -> String {
    let mut variants = VARIANTS.get(tag.as_str()).into_iter().flatten();
    match variants.find(|(_, platforms)| witness.is_in(*platforms)) {
        Some((variant, _)) => format!("{tag}'{variant}"),
        None => tag,
    }
}

/// Whether the struct of this tag differs in a variant that one of these platforms is.
pub fn differs_in(tag: &str, platforms: Platforms) -> bool {
    VARIANTS.get(tag).into_iter().flatten().any(|(_, variant)| variant.meets(platforms))
}
