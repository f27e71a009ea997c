//! The entries gathered so far, and the items that had to be left out.

use rustc_hash::FxHashMap;

use super::mentions::{Name, mentioned};
use super::{Answer, Failure};
use crate::diagnostic::{Diagnostic, Reporter, Severity};
use crate::model::{Annotations, Entry, Item};
use crate::resolve::Namespace;
use crate::target::Platforms;

/// What comes of describing some names.
#[derive(Default)]
pub struct Harvest {
    pub entries: Vec<Entry>,
    pub lost: Vec<Loss>,
}

/// An item that is left out, or a function whose body is.
pub struct Loss {
    pub name: Name,
    pub platforms: Platforms,
    public: bool,
    failure: Failure,
}

/// An item, its annotations, and why a function has no body.
pub type Outcome = Answer<(Item, Annotations, Option<Failure>)>;

impl Harvest {
    /// The name's earlier entries begin at `start`.
    pub fn add(
        &mut self,
        start: usize,
        name: Name,
        platforms: Platforms,
        public: bool,
        outcome: Outcome,
    ) {
        let (item, annotations, failure) = match outcome {
            Ok(described) => described,
            Err(failure) => return self.lost.push(Loss { name, platforms, public, failure }),
        };
        self.lost.extend(failure.map(|failure| Loss { name, platforms, public, failure }));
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

    pub fn extend(&mut self, parts: Vec<Self>) {
        // Entries are large, so there is room for the hidden ones from the start.
        let count: usize = parts.iter().map(|part| part.entries.len()).sum();
        self.entries.reserve(count + count / 8);
        for part in parts {
            self.entries.extend(part.entries);
            self.lost.extend(part.lost);
        }
    }

    /// What mentions a missing item is left out too, and a body that calls a missing body.
    pub fn spread_losses(&mut self) {
        let mut seen = 0;
        while seen < self.lost.len() {
            self.lost[seen..].sort_by_key(|loss| loss.name);
            let mut missing = FxHashMap::<Name, Vec<_>>::default();
            for loss in &self.lost[std::mem::replace(&mut seen, self.lost.len())..] {
                missing.entry(loss.name).or_default().push((loss.platforms, loss.failure.clone()));
            }
            let mut bodiless = Vec::new();
            for entry in &mut self.entries {
                let mut causes = Vec::new();
                mentioned(&entry.item, &mut |name| {
                    causes.extend(missing.get(&name).into_iter().flatten())
                });
                for (platforms, failure) in causes {
                    let (name, platforms) = (name_of(entry), *platforms & entry.platforms);
                    if platforms.is_empty() {
                        continue;
                    }
                    if let Item::Function { signature, body: Some(_) } = &entry.item {
                        let item = Item::Function { signature: signature.clone(), body: None };
                        let mut keeps_entry = true;
                        mentioned(&item, &mut |other| keeps_entry &= !missing.contains_key(&other));
                        bodiless.extend(keeps_entry.then(|| Entry {
                            item,
                            platforms,
                            annotations: entry.annotations.clone(),
                            ..*entry
                        }));
                    }
                    entry.platforms -= platforms;
                    self.lost.push(Loss {
                        name,
                        platforms,
                        public: entry.public,
                        failure: failure.clone(),
                    });
                }
            }
            self.entries.retain(|entry| !entry.platforms.is_empty());
            self.entries.extend(bodiless);
        }
    }

    pub fn report(&self, reporter: &Reporter) {
        let errors = self.lost.iter().filter(|loss| loss.failure.severity == Severity::Error);
        errors
            .for_each(|loss| reporter.report(Diagnostic::clone(&loss.failure).on(loss.platforms)));
        if !reporter.has(Severity::Error) {
            for Loss { name: (path, _), platforms, failure, .. } in
                self.lost.iter().filter(|loss| loss.public)
            {
                reporter.report(
                    Diagnostic::skipped(
                        failure.span,
                        format!("`{path}` is left out: {}", failure.message),
                    )
                    .on(*platforms),
                );
            }
        }
    }
}

pub fn name_of(entry: &Entry) -> Name {
    (entry.path, if entry.item.is_type() { Namespace::Types } else { Namespace::Values })
}
