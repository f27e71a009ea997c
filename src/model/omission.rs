//! Leaves out whatever uses an item that is left out.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::target::Platforms;

/// On these platforms, `user` cannot do without `used`.
pub struct Use<Key> {
    pub user: Key,
    pub used: Key,
    pub platforms: Platforms,
}

/// An item that is left out on some platforms.
#[derive(Clone)]
pub struct Omission<Key, Reason> {
    pub item: Key,
    pub platforms: Platforms,
    /// The item that the reason is about: this one, or one that it uses, perhaps through others.
    pub culprit: Key,
    pub reason: Reason,
}

impl<Key: Copy, Reason> Omission<Key, Reason> {
    /// Of an item that is its own culprit.
    pub fn new(item: Key, platforms: Platforms, reason: Reason) -> Self {
        Self { item, platforms, culprit: item, reason }
    }
}

/// The omissions that follow from the first ones, and not those themselves.
///
/// An item is left out at most once on a platform. It blames the nearest culprit, and of those
/// the earliest in `first`.
pub fn propagate<Key: Copy + Eq + Hash, Reason: Clone>(
    first: &[Omission<Key, Reason>],
    uses: impl IntoIterator<Item = Use<Key>>,
) -> Vec<Omission<Key, Reason>> {
    if first.is_empty() {
        return Vec::new();
    }
    let mut users = FxHashMap::<Key, Vec<(Key, Platforms)>>::default();
    for Use { user, used, platforms } in uses {
        users.entry(used).or_default().push((user, platforms));
    }
    let mut omitted = FxHashMap::<Key, Platforms>::default();
    for omission in first {
        *omitted.entry(omission.item).or_default() |= omission.platforms;
    }
    let (mut pending, mut following) = (VecDeque::from(first.to_vec()), Vec::new());
    while let Some(cause) = pending.pop_front() {
        for &(item, platforms) in users.get(&cause.item).into_iter().flatten() {
            let already = omitted.entry(item).or_default();
            let platforms = (platforms & cause.platforms) - *already;
            if !platforms.is_empty() {
                *already |= platforms;
                let omission = Omission { item, platforms, ..cause.clone() };
                following.push(omission.clone());
                pending.push_back(omission);
            }
        }
    }
    following
}
