//! What only some platforms have.

use std::hash::Hash;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::platforms::Platforms;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gated<T> {
    pub platforms: Platforms,
    pub value: T,
}

impl<T: Eq + Hash> Gated<T> {
    /// Each distinct value once, where it first stood, with all the platforms that have it.
    pub fn merge(all: impl IntoIterator<Item = Self>) -> impl Iterator<Item = Self> {
        let all = all.into_iter();
        let mut distinct =
            IndexMap::<T, Platforms, _>::with_capacity_and_hasher(all.size_hint().0, FxBuildHasher);
        all.for_each(|Self { platforms, value }| *distinct.entry(value).or_default() |= platforms);
        distinct.into_iter().map(|(value, platforms)| Self { platforms, value })
    }
}
