//! What only some platforms have.

use std::hash::Hash;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::platforms::Platforms;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gated<T> {
    pub platforms: Platforms,
    pub value: T,
}

impl<T: Eq + Hash> Gated<T> {
    /// Each distinct value once, where it first stood, with all the platforms that have it.
    pub fn merge(all: impl IntoIterator<Item = Self>) -> Vec<Self> {
        // Values may be large, so they stay where they are.
        let mut all = Vec::from_iter(all);
        let mut merged = vec![Platforms::NONE; all.len()];
        let mut firsts = FxHashMap::with_capacity_and_hasher(all.len(), FxBuildHasher);
        for (index, Self { platforms, value }) in all.iter().enumerate() {
            merged[*firsts.entry(value).or_insert(index)] |= *platforms;
        }
        all.iter_mut().zip(merged).for_each(|(gated, platforms)| gated.platforms = platforms);
        all.retain(|gated| !gated.platforms.is_empty());
        all.shrink_to_fit();
        all
    }
}
