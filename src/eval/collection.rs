//! The entries gathered so far, and the items that had to be left out.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::mentions::{Mention, Name, mentioned};
use super::{Answer, Failure};
use crate::diagnostic::{Diagnostic, Reporter, Severity};
use crate::model::omission::{self, Omission, Use};
use crate::model::{Annotations, Entry, Enum, Int, Item, Layout, Path};
use crate::resolve::Namespace;
use crate::target::Platforms;

/// What comes of describing some names.
#[derive(Default)]
pub struct Collection {
    pub entries: Vec<Entry>,
    /// The items that are left out, and the functions whose bodies are.
    pub omissions: Vec<Omission<Name, Failure>>,
    /// Where those are public.
    public: FxHashMap<Name, Platforms>,
    /// The types that are meant to be opaque, so that neither they nor their members are missed.
    opaque: FxHashSet<Path>,
}

/// An item, its annotations, and why a function has no body.
pub type Description = Answer<(Item, Annotations, Option<Failure>)>;

impl Collection {
    /// The name's earlier entries begin at `start`.
    pub fn add(
        &mut self,
        start: usize,
        name: Name,
        platforms: Platforms,
        public: bool,
        description: Description,
    ) {
        let (item, annotations, failure) = match description {
            Ok(described) => described,
            Err(failure) => return self.omit(Omission::new(name, platforms, failure), public),
        };
        if let Some(failure) = failure {
            self.omit(Omission::new(name, platforms, failure), public);
        }
        match self.entries[start..].iter_mut().find(|entry| {
            entry.item == item && entry.annotations == annotations && entry.path == name.0
        }) {
            Some(entry) => {
                if (entry.platforms | platforms)
                    .first()
                    .is_some_and(|first| platforms.contains(first))
                {
                    (entry.item, entry.annotations) = (item, annotations);
                }
                entry.platforms |= platforms;
            }
            None => self.entries.push(Entry { path: name.0, platforms, public, item, annotations }),
        }
    }

    fn omit(&mut self, omission: Omission<Name, Failure>, public: bool) {
        if public {
            *self.public.entry(omission.item).or_default() |= omission.platforms;
        }
        self.omissions.push(omission);
    }

    pub fn extend(&mut self, parts: Vec<Self>) {
        // Entries are large, so there is room for the hidden ones from the start.
        let count: usize = parts.iter().map(|part| part.entries.len()).sum();
        self.entries.reserve(count + count / 8);
        for part in parts {
            self.entries.extend(part.entries);
            self.omissions.extend(part.omissions);
            self.public.extend(part.public);
        }
    }

    /// The names of the public items, whether or not they are left out.
    pub fn public_names(&self) -> impl Iterator<Item = Name> {
        let entries = self.entries.iter().filter(|entry| entry.public).map(name_of);
        entries.chain(self.public.keys().copied())
    }

    /// `omissions` has those of the types that have entries so far.
    pub fn make_opaque(&mut self, types: FxHashSet<Path>, omissions: Vec<Omission<Name, Failure>>) {
        let omitted: FxHashMap<_, _> =
            omissions.iter().fold(FxHashMap::default(), |mut all, omission| {
                *all.entry(omission.item).or_insert(Platforms::NONE) |= omission.platforms;
                all
            });
        for entry in &mut self.entries {
            let Some(&platforms) = omitted.get(&name_of(entry)) else { continue };
            if entry.public {
                *self.public.entry(name_of(entry)).or_default() |= platforms & entry.platforms;
            }
            entry.platforms -= platforms;
        }
        self.entries.retain(|entry| !entry.platforms.is_empty());
        self.omissions.extend(omissions);
        self.opaque = types;
    }

    /// What mentions a missing item is left out too, and a body that calls a missing body. But a
    /// pointer needs nothing of a type that `has_size`, so a missing one becomes opaque.
    pub fn propagate_omissions(
        &mut self,
        has_size: impl Fn(Path, Platforms) -> bool,
        annotations: impl Fn(Path, Platforms) -> Annotations,
    ) {
        if self.omissions.is_empty() {
            return;
        }
        let is_dispensable = |(path, _): Name, mention, platforms| {
            mention == Mention::Pointee && has_size(path, platforms)
        };
        self.omissions.sort_by_key(|omission| omission.item);
        let (mut uses, mut pointees) = (Vec::new(), BTreeMap::<Name, Platforms>::new());
        for entry in &self.entries {
            let (user, platforms) = (name_of(entry), entry.platforms);
            mentioned(&entry.item, &mut |used, mention| match is_dispensable(
                used, mention, platforms,
            ) {
                true => *pointees.entry(used).or_default() |= platforms,
                false => uses.push(Use { user, used, platforms }),
            });
        }
        self.omissions.extend(omission::propagate(&self.omissions, uses));
        let mut omitted = FxHashMap::<Name, Platforms>::default();
        for omission in &self.omissions {
            *omitted.entry(omission.item).or_default() |= omission.platforms;
        }
        let missing =
            |name, platforms| omitted.get(&name).map_or(Platforms::NONE, |&set| set & platforms);
        let mut remains = Vec::new();
        for entry in self.entries.iter_mut().filter(|entry| omitted.contains_key(&name_of(entry))) {
            let (mut interface, mut body) = (Platforms::NONE, Platforms::NONE);
            mentioned(&entry.item, &mut |name, mention| match mention {
                Mention::Body => body |= missing(name, entry.platforms),
                _ if is_dispensable(name, mention, entry.platforms) => {}
                _ => interface |= missing(name, entry.platforms),
            });
            if entry.public {
                *self.public.entry(name_of(entry)).or_default() |= interface | body;
            }
            if let Item::Function { signature, .. } = &entry.item {
                remains.push(Entry {
                    item: Item::Function { signature: signature.clone(), body: None },
                    platforms: body - interface,
                    annotations: entry.annotations.clone(),
                    ..*entry
                });
            }
            entry.platforms -= interface | body;
        }
        for (name @ (path, _), platforms) in pointees {
            let platforms = missing(name, platforms);
            let public = self.public.get(&name).filter(|_| self.opaque.contains(&path));
            let public = platforms & public.copied().unwrap_or_default();
            for (platforms, public) in [(public, true), (platforms - public, false)] {
                let layout = Layout { size: 0, align: 1 };
                let item = Item::Enum(Enum {
                    int: Int::U8,
                    layout,
                    variants: Vec::new(),
                    is_stand_in: true,
                });
                let annotations =
                    if public { annotations(path, platforms) } else { Annotations::default() };
                remains.push(Entry { path, platforms, public, item, annotations });
            }
        }
        self.entries.extend(remains);
        self.entries.retain(|entry| !entry.platforms.is_empty());
    }

    pub fn report(&self, reporter: &Reporter) {
        for Omission { platforms, reason, .. } in &self.omissions {
            if reason.severity == Severity::Error {
                reporter.report(Diagnostic::clone(reason).on(*platforms));
            }
        }
        if reporter.has(Severity::Error) {
            return;
        }
        for Omission { item: name @ (path, _), platforms, reason, .. } in &self.omissions {
            let public = *platforms & self.public.get(name).copied().unwrap_or_default();
            if !public.is_empty() && !self.opaque.contains(&path.owner.unwrap_or(*path)) {
                let message = format!("`{path}` is left out: {}", reason.message);
                let warning = match reason.is_collective {
                    true => Diagnostic::clone(reason),
                    false => Diagnostic::skipped(reason.span, message),
                };
                reporter.report(warning.on(public));
            }
        }
    }
}

pub fn name_of(entry: &Entry) -> Name {
    (entry.path, if entry.item.is_type() { Namespace::Types } else { Namespace::Values })
}
