//! Lowers the public items and all that they need, and leaves out what has no OCaml form.

use std::collections::{BTreeMap, VecDeque};

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::context::{Need, Support};
use super::names::Namespace;
use super::outcome::{Group, Outcome};
use super::piece::{self, Marked, Piece, Place, Section};
use super::{Integer, Lowering, order};
use crate::diagnostic::Reporter;
use crate::model::{Entry, Path};
use crate::target::{Platforms, Witness};

/// A path, by the index of its first entry, in one of its namespaces.
type Key = (usize, Namespace);

type Wanted = BTreeMap<Key, Platforms>;

pub type Groups<'a> = BTreeMap<Key, Group<'a>>;

/// The public methods and constants of each type, each with the platforms where it is not left out.
type Associated<'a> = FxHashMap<Path, Vec<(&'a Entry, Platforms)>>;

const VALUES: &[Namespace] = &[Namespace::Value];
const TYPES: &[Namespace] = &[Namespace::Type, Namespace::Module];

impl<'a> Lowering<'a> {
    /// Every text of the library, in the order that each section needs.
    pub(super) fn gather(&self, reporter: &Reporter) -> impl Iterator<Item = (Place, Marked)> {
        let mut values = self.lower_all(self.public(VALUES), VALUES, &Associated::default());
        spread_refusals(&mut values);
        let mut associated = Associated::default();
        for it in outcomes(&values).filter(|it| it.entry.public && it.refusal.is_none()) {
            if let Some(owner) = it.entry.path.owner {
                associated.entry(owner).or_default().push((it.entry, it.platforms));
            }
        }
        let wanted = self.with_needs(self.public(TYPES), outcomes(&values), TYPES);
        let types = self.lower_all(wanted, TYPES, &associated);
        let all = || outcomes(&values).chain(outcomes(&types));
        all().for_each(|outcome| outcome.report(reporter));
        let first = self.lower_shared(all()).into_iter().chain(order::definitions(&values));
        first.chain(values.into_values().chain(types.into_values()).flat_map(|group| group.texts))
    }

    fn public(&self, namespaces: &[Namespace]) -> Wanted {
        let (mut wanted, mut first) = (Vec::new(), 0);
        for entries in self.model.entries.chunk_by(|a, b| a.path == b.path) {
            let public =
                entries.iter().filter(|it| it.public && it.item.is_type() == (namespaces == TYPES));
            let platforms = public.fold(Platforms::NONE, |all, entry| all | entry.platforms);
            if !platforms.is_empty() {
                wanted.extend(namespaces.iter().map(|&namespace| ((first, namespace), platforms)));
            }
            first += entries.len();
        }
        wanted.into_iter().collect()
    }

    fn with_needs<'o>(
        &self,
        mut wanted: Wanted,
        outcomes: impl Iterator<Item = &'o Outcome<'o>>,
        namespaces: &[Namespace],
    ) -> Wanted {
        for outcome in outcomes {
            for (namespace, path) in outcome.named().filter(|(it, _)| namespaces.contains(it)) {
                *wanted.entry((self.first_entry(path), namespace)).or_default() |=
                    outcome.platforms;
            }
        }
        wanted
    }

    /// Lowers what is wanted, then what that needs in the same namespaces, and so on.
    fn lower_all(
        &self,
        mut wanted: Wanted,
        namespaces: &[Namespace],
        associated: &Associated,
    ) -> Groups<'a> {
        let mut groups = Groups::new();
        while !wanted.is_empty() {
            let keys = Vec::from_iter(wanted).into_par_iter().with_min_len(32);
            let new: Vec<_> = keys
                .map(|(key, platforms)| (key, self.lower_group(key, platforms, associated)))
                .collect();
            wanted = self.with_needs(
                Wanted::new(),
                new.iter().flat_map(|(_, it)| &it.outcomes),
                namespaces,
            );
            new.into_iter().for_each(|(key, group)| groups.entry(key).or_default().join(group));
            wanted.retain(|key, platforms| {
                *platforms -= groups.get(key).map_or(Platforms::NONE, |group| group.platforms);
                !platforms.is_empty()
            });
        }
        groups
    }

    fn lower_group(
        &self,
        (first, namespace): Key,
        platforms: Platforms,
        associated: &Associated,
    ) -> Group<'a> {
        let mut group = Group::default();
        // The variants of a struct have most of their fields in common.
        let mut accessors = IndexMap::<_, (&Entry, Platforms), FxBuildHasher>::default();
        for entry in self.entries_from(first, namespace) {
            let platforms = platforms & entry.platforms;
            if namespace == Namespace::Value {
                group.add(entry, self.pieces(platforms, |cx, piece| cx.lower_value(entry, piece)));
            } else if namespace == Namespace::Type {
                group.add(entry, self.pieces(platforms, |cx, piece| cx.lower_type(entry, piece)));
            } else {
                group
                    .add(entry, self.pieces(platforms, |cx, piece| cx.lower_pointee(entry, piece)));
                let here = |witness: &Witness| -> Vec<_> {
                    let all = associated.get(&entry.path).into_iter().flatten();
                    all.filter(|(_, set)| witness.is_in(*set)).map(|(it, _)| *it).collect()
                };
                let modules = self.pieces(platforms, |cx, piece| {
                    cx.lower_module(entry, &here(cx.witness), piece)
                });
                for (platforms, piece) in modules.iter() {
                    for accessor in piece.iter().flat_map(|piece| &piece.accessors) {
                        accessors.entry(accessor.clone()).or_insert((entry, platforms)).1 |=
                            platforms;
                    }
                }
                group.add(entry, modules);
            }
        }
        for (accessor, (entry, platforms)) in accessors {
            group.add(
                entry,
                self.pieces(platforms, |cx, piece| cx.lower_accessor(entry, &accessor, piece)),
            );
        }
        Group { platforms, texts: piece::merge(group.texts), ..group }
    }

    /// What stands once, however many items need it.
    fn lower_shared<'o>(
        &self,
        outcomes: impl Iterator<Item = &'o Outcome<'o>>,
    ) -> Vec<(Place, Marked)> {
        let mut integers = BTreeMap::<Integer, Platforms>::new();
        // By their C, in the order in which they were first needed.
        let mut supports = IndexMap::<&str, Vec<(Platforms, &Support)>, FxBuildHasher>::default();
        for (need, platforms) in
            outcomes.flat_map(|it| it.needs.iter().map(|need| (need, it.platforms)))
        {
            match need {
                Need::Integer(integer) => *integers.entry(*integer).or_default() |= platforms,
                Need::Support(support) => {
                    let alike = supports.entry(&support.c).or_default();
                    match alike.iter_mut().find(|(_, known)| *known == support) {
                        Some((all, _)) => *all |= platforms,
                        None => alike.push((platforms, support)),
                    }
                }
                Need::Named(..) | Need::Warning(..) => {}
            }
        }
        let integers = integers.into_iter().flat_map(|(integer, platforms)| {
            let pieces = self.pieces(platforms, |cx, piece| cx.lower_integer(integer, piece));
            pieces
                .into_iter()
                .map(|(platforms, it)| (platforms, it.expect("an integer has a size")))
        });
        let supports = supports.into_values().flatten().map(|(platforms, support)| {
            let mut piece = Piece::default();
            piece.add_stubs(Section::Support, support.clone());
            (platforms, piece)
        });
        let marked = integers.chain(supports).flat_map(|(platforms, piece)| {
            piece.texts.into_iter().map(move |(place, text)| (place, Marked { platforms, text }))
        });
        piece::merge(marked.collect())
    }
}

pub fn outcomes<'g, 'a>(
    groups: &'g Groups<'a>,
) -> impl DoubleEndedIterator<Item = &'g Outcome<'a>> {
    groups.values().flat_map(|group| &group.outcomes)
}

/// Leaves out each value where it uses one that is left out.
fn spread_refusals(values: &mut Groups) {
    let refused = outcomes(values)
        .filter_map(|it| Some((it.entry.path, it.platforms, it.refusal_of_users()?)));
    let mut pending: VecDeque<_> = refused.collect();
    let mut users = FxHashMap::<Path, Vec<Key>>::default();
    for (&key, group) in values.iter() {
        group
            .outcomes
            .iter()
            .flat_map(Outcome::values)
            .for_each(|path| users.entry(path).or_default().push(key));
    }
    while let Some((path, platforms, refusal)) = pending.pop_front() {
        for key in users.get(&path).into_iter().flatten() {
            let user = values.get_mut(key).expect("a user has been lowered");
            let refused = user.refuse_users(path, platforms, &refusal);
            pending.extend(
                refused.into_iter().map(|(path, platforms)| (path, platforms, refusal.clone())),
            );
        }
    }
}
