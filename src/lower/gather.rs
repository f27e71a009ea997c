//! Lowers the public items and all that they need, and leaves out what has no OCaml form.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::context::{Need, Support};
use super::names::Namespace;
use super::piece::{self, Marked, Piece, Place, Section};
use super::{Integer, Lowered, Lowering, Refusal, order};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::model::{Entry, Path};
use crate::target::Platforms;

/// A path, by the index of its first entry, in one of its namespaces.
type Key = (usize, Namespace);

/// An entry on some of its platforms, as far as it could be lowered.
pub struct Outcome<'a> {
    pub entry: &'a Entry,
    pub platforms: Platforms,
    pub piece: Lowered<Piece>,
}

pub type Outcomes<'a> = BTreeMap<Key, Vec<Outcome<'a>>>;

/// The public methods and constants of each type, each with the platforms where it is not left out.
type Associated<'a> = FxHashMap<Path, Vec<(&'a Entry, Platforms)>>;

impl<'a> Lowering<'a> {
    /// Every text of the library, in the order that each section needs.
    pub(super) fn gather(&self, reporter: &Reporter) -> Vec<(Place, Marked)> {
        let mut values = self.lower_values();
        self.spread_refusals(&mut values);
        let mut types = self.lower_types(&values);
        let mut shared = Shared::default();
        for outcome in values.values().chain(types.values()).flatten() {
            outcome.report(reporter);
            shared.note(outcome);
        }
        let mut texts = shared.lower(self);
        texts.extend(order::definitions(&mut values));
        values.append(&mut types);
        let items: Vec<_> = values.into_values().collect();
        texts.par_extend(items.into_par_iter().flat_map_iter(|outcomes| {
            piece::merge(
                outcomes.into_iter().filter_map(|it| Some((it.platforms, it.piece.ok()?.texts))),
            )
        }));
        texts
    }

    fn lower_values(&self) -> Outcomes<'a> {
        let mut wanted = self.public(|entry| !entry.item.is_type(), &[Namespace::Value]);
        let mut outcomes = Outcomes::new();

        while !wanted.is_empty() {
            let new = self.lower_each(wanted, |entry, _, platforms| {
                self.pieces(platforms, |cx, piece| cx.lower_value(entry, piece))
                    .into_iter()
                    .collect()
            });
            let needed = self.needs(new.iter().flat_map(|(_, it)| it), |namespace| {
                namespace == Namespace::Value
            });
            new.into_iter().for_each(|(key, it)| outcomes.entry(key).or_default().extend(it));
            wanted = missing(needed, &outcomes);
        }
        outcomes
    }

    fn lower_types(&self, values: &Outcomes<'a>) -> Outcomes<'a> {
        let mut associated = Associated::default();
        let mut wanted =
            self.public(|entry| entry.item.is_type(), &[Namespace::Type, Namespace::Module]);
        for it in values.values().flatten().filter(|it| it.entry.public && it.piece.is_ok()) {
            if let Some(owner) = it.entry.path.owner {
                associated.entry(owner).or_default().push((it.entry, it.platforms));
            }
        }
        let is_type = |namespace| namespace != Namespace::Value;
        for (key, platforms) in self.needs(values.values().flatten(), is_type) {
            *wanted.entry(key).or_default() |= platforms;
        }
        let mut outcomes = Outcomes::new();
        while !wanted.is_empty() {
            let new = self.lower_each(wanted, |entry, namespace, platforms| {
                if namespace == Namespace::Type {
                    return self
                        .pieces(platforms, |cx, piece| cx.lower_type(entry, piece))
                        .into_iter()
                        .collect();
                }
                let modules = self.pieces(platforms, |cx, piece| {
                    let all = associated.get(&entry.path).into_iter().flatten();
                    let here: Vec<_> =
                        all.filter(|(_, set)| cx.witness.is_in(*set)).map(|(it, _)| *it).collect();
                    cx.lower_module(entry, &here, piece)
                });
                self.pieces(platforms, |cx, piece| cx.lower_pointee(entry, piece))
                    .into_iter()
                    .chain(modules)
                    .collect()
            });
            let needed = self.needs(new.iter().flat_map(|(_, it)| it), is_type);
            new.into_iter().for_each(|(key, it)| outcomes.entry(key).or_default().extend(it));
            wanted = missing(needed, &outcomes);
        }
        outcomes
    }

    fn public(
        &self,
        test: impl Fn(&Entry) -> bool,
        namespaces: &[Namespace],
    ) -> BTreeMap<Key, Platforms> {
        let mut wanted = Vec::new();
        for entries in self.model.entries.chunk_by(|a, b| a.path == b.path) {
            let public = entries.iter().filter(|entry| entry.public && test(entry));
            let platforms = public.fold(Platforms::NONE, |all, entry| all | entry.platforms);
            if !platforms.is_empty() {
                let first = self.first_entry(entries[0].path);
                wanted.extend(namespaces.iter().map(|&namespace| ((first, namespace), platforms)));
            }
        }
        wanted.into_iter().collect()
    }

    fn lower_each(
        &self,
        wanted: BTreeMap<Key, Platforms>,
        lower: impl Fn(&Entry, Namespace, Platforms) -> Vec<(Platforms, Lowered<Piece>)> + Sync,
    ) -> Vec<(Key, Vec<Outcome<'a>>)> {
        let one = |((first, namespace), platforms): (Key, Platforms)| {
            let outcomes = self.entries_from(first, namespace).flat_map(|entry| {
                let pieces = lower(entry, namespace, platforms & entry.platforms);
                pieces.into_iter().map(move |(platforms, piece)| Outcome {
                    entry,
                    platforms,
                    piece,
                })
            });
            ((first, namespace), outcomes.collect())
        };
        Vec::from_iter(wanted).into_par_iter().with_min_len(32).map(one).collect()
    }

    fn needs<'o>(
        &self,
        outcomes: impl Iterator<Item = &'o Outcome<'o>>,
        test: impl Fn(Namespace) -> bool,
    ) -> BTreeMap<Key, Platforms> {
        let mut needed = BTreeMap::<Key, Platforms>::new();
        for outcome in outcomes {
            for (namespace, path) in outcome.named().filter(|(namespace, _)| test(*namespace)) {
                *needed.entry((self.first_entry(path), namespace)).or_default() |=
                    outcome.platforms;
            }
        }
        needed
    }

    /// Leaves out each value where it uses one that is left out.
    fn spread_refusals(&self, values: &mut Outcomes<'a>) {
        let mut users = FxHashMap::<Path, Vec<Key>>::default();
        let mut pending = std::collections::VecDeque::new();
        for (&key, outcome) in
            values.iter().flat_map(|(key, all)| all.iter().map(move |it| (key, it)))
        {
            outcome.values().for_each(|path| users.entry(path).or_default().push(key));
            if let Err(refusal) = &outcome.piece {
                pending.push_back((
                    outcome.entry.path,
                    outcome.platforms,
                    refusal.through(outcome.entry),
                ));
            }
        }
        while let Some((path, platforms, refusal)) = pending.pop_front() {
            for key in users.get(&path).into_iter().flatten() {
                let outcomes = values.get_mut(key).expect("a user has been lowered");
                let mut refused = Vec::new();
                for it in outcomes.iter_mut().filter(|it| {
                    it.platforms.meets(platforms) && it.values().any(|used| used == path)
                }) {
                    refused.push(Outcome {
                        entry: it.entry,
                        platforms: it.platforms & platforms,
                        piece: Err(refusal.clone()),
                    });
                    pending.push_back((it.entry.path, it.platforms & platforms, refusal.clone()));
                    it.platforms -= platforms;
                }
                outcomes.retain(|it| !it.platforms.is_empty());
                outcomes.extend(refused);
            }
        }
    }
}

/// What is needed and has not been lowered yet.
fn missing(mut needed: BTreeMap<Key, Platforms>, outcomes: &Outcomes) -> BTreeMap<Key, Platforms> {
    needed.retain(|key, platforms| {
        outcomes.get(key).into_iter().flatten().for_each(|it| *platforms -= it.platforms);
        !platforms.is_empty()
    });
    needed
}

impl Refusal {
    /// The reason of an item that uses the refused one.
    fn through(&self, entry: &Entry) -> Self {
        let why = if self.reason.is_empty() {
            "is left out".into()
        } else {
            format!("has no OCaml form: {}", self.reason)
        };
        Self { reason: format!("it uses `{}`, which {why}", entry.path), span: None }
    }
}

impl Outcome<'_> {
    fn needs(&self) -> impl Iterator<Item = &Need> {
        self.piece.iter().flat_map(|piece| &piece.needs)
    }

    fn named(&self) -> impl Iterator<Item = (Namespace, Path)> {
        self.needs().filter_map(|need| {
            if let Need::Named(namespace, path) = *need { Some((namespace, path)) } else { None }
        })
    }

    /// The values that it names.
    pub fn values(&self) -> impl Iterator<Item = Path> {
        self.named().filter(|(namespace, _)| *namespace == Namespace::Value).map(|(_, path)| path)
    }

    fn report(&self, reporter: &Reporter) {
        let skip =
            |span, message| reporter.report(Diagnostic::skipped(span, message).on(self.platforms));
        if let Err(Refusal { reason, span }) = &self.piece
            && self.entry.public
            && !reason.is_empty()
        {
            skip(
                span.unwrap_or(self.entry.notes.span),
                format!("`{}` is left out: {reason}", self.entry.path),
            );
        }
        for need in self.needs() {
            if let Need::Warning(span, message) = need {
                skip(*span, message.clone());
            }
        }
    }
}

/// What stands once, however many items need it.
#[derive(Default)]
struct Shared<'o> {
    integers: BTreeMap<Integer, Platforms>,
    /// By their C, in the order in which they were first needed.
    supports: indexmap::IndexMap<&'o str, Vec<(Platforms, &'o Support)>, rustc_hash::FxBuildHasher>,
}

impl<'o> Shared<'o> {
    fn note(&mut self, outcome: &'o Outcome) {
        for need in outcome.needs() {
            match need {
                Need::Integer(integer) => {
                    *self.integers.entry(*integer).or_default() |= outcome.platforms
                }
                Need::Support(support) => {
                    let alike = self.supports.entry(&support.c).or_default();
                    match alike.iter_mut().find(|(_, known)| *known == support) {
                        Some((platforms, _)) => *platforms |= outcome.platforms,
                        None => alike.push((outcome.platforms, support)),
                    }
                }
                Need::Named(..) | Need::Warning(..) => {}
            }
        }
    }

    fn lower(self, lowering: &Lowering) -> Vec<(Place, Marked)> {
        let integers = self.integers.into_iter().flat_map(|(integer, platforms)| {
            let pieces = lowering.pieces(platforms, |cx, piece| cx.lower_integer(integer, piece));
            pieces
                .into_iter()
                .map(|(platforms, piece)| (platforms, piece.expect("an integer has a size").texts))
        });
        let supports = self.supports.into_values().flatten().map(|(platforms, support)| {
            let mut piece = Piece::default();
            piece.add_stubs(Section::Support, support.clone());
            (platforms, piece.texts)
        });
        piece::merge(integers.chain(supports))
    }
}
