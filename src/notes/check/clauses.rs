//! Checks what clauses name. The raw layer passes over one that does not fit a function, since a
//! pattern meets many, so a slip would otherwise go unnoticed.

use super::scope::{Index, Rigor, Scope, Space};
use crate::diagnostic::Diagnostic;
use crate::model::{Entry, Item, Signature};
use crate::notes::interface::Scalar;
use crate::notes::names::{Names, is_pattern, matches};
use crate::notes::syntax::{Clause, On, Test, Trait, Until, Word};
use crate::symbol::Symbol;
use crate::target::{Cases, Platforms};

/// What a clause takes an argument for.
#[derive(Clone, Copy)]
enum Demand {
    /// Or a struct that holds one.
    Pointer,
    Integer,
}

fn constants(clause: &Clause) -> Vec<Word> {
    let mut words = Vec::new();
    match clause {
        Clause::Fails(fails) => {
            let _ = fails.try_map(|word| {
                words.push(word);
                Ok::<_, ()>(())
            });
        }
        Clause::Only(codes) | Clause::Allow(codes) | Clause::None(codes) | Clause::Grow(codes) => {
            words.extend(codes)
        }
        Clause::Keeps(_, Until::ReleasedIf(_, flag)) => words.push(*flag),
        _ => {}
    }
    words.retain(|word| word.number().is_none());
    words
}

fn demands(clause: &Clause) -> Vec<(usize, Demand)> {
    use Demand::{Integer, Pointer};
    match *clause {
        Clause::Keeps(kept, Until::ReleasedIf(flags, _)) => vec![(kept, Pointer), (flags, Integer)],
        Clause::Keeps(kept, Until::Dropped(Some(key))) => vec![(kept, Pointer), (key, Pointer)],
        Clause::Keeps(index, _) | Clause::Frees(index) | Clause::FreesTarget(index) => {
            vec![(index, Pointer)]
        }
        Clause::Drops => vec![(0, Pointer)],
        Clause::Parses => vec![(0, Pointer), (1, Pointer)],
        Clause::Formats => vec![(0, Pointer), (1, Integer)],
        Clause::Wide(index) => vec![(index, Integer)],
        Clause::Fails(fails) => match fails.test {
            Test::Below(index) => vec![(index, Integer)],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

impl Scope<'_> {
    fn meets(self, signature: &Signature, (index, demand): (usize, Demand)) -> bool {
        signature.parameters.get(index).is_some_and(|parameter| {
            matches!(
                (demand, self.scalar(parameter.ty)),
                (Demand::Pointer, Some(Scalar::Pointer) | None)
                    | (Demand::Integer, Some(Scalar::Int(_)))
            )
        })
    }
}

impl Index<'_> {
    pub fn check_clauses(&self) {
        if self.rigor != Rigor::Exact {
            return;
        }
        let listed = self
            .notes
            .calls
            .iter()
            .map(|rule| (rule.platforms, &rule.value.0.words[..], &rule.value.1));
        let own = self.notes.functions.iter().flat_map(|On { platforms, value: (name, notes) }| {
            notes.iter().map(move |note| {
                let callee = std::slice::from_ref(note.callee.as_ref().unwrap_or(name));
                (Clause::platforms(&note.clauses, *platforms), callee, &note.clauses)
            })
        });
        let rules: Vec<_> = listed.chain(own).collect();
        let locks: Vec<Symbol> = (rules.iter().flat_map(|(.., clauses)| *clauses))
            .filter_map(|clause| if let Clause::Lock(name) = clause { Some(*name) } else { None })
            .collect();
        for (platforms, functions, clauses) in rules {
            let platforms = platforms & self.model.platforms;
            for clause in clauses.iter().filter(|_| !platforms.is_empty()) {
                self.check_names(clause, &locks);
                for function in functions.iter().filter(|function| !is_pattern(&function.text)) {
                    demands(clause)
                        .into_iter()
                        .for_each(|demand| self.check_argument(platforms, *function, demand));
                }
            }
        }
        for On { platforms, value: (names, says) } in &self.notes.types {
            if *says == Trait::NoClosures && platforms.meets(self.model.platforms) {
                self.check_closure_refusers(names);
            }
        }
        for On { platforms, value: (_, says) } in &self.notes.constants {
            if let (Trait::HeldAs(holder), true) = (says, platforms.meets(self.model.platforms)) {
                self.check_holder(*platforms & self.model.platforms, *holder);
            }
        }
    }

    /// `no-closures` lists fields as well as types.
    fn check_closure_refusers(&self, names: &Names) {
        let own = |entry: &Entry| {
            let fields =
                if let Item::Record(record) = &entry.item { &record.fields[..] } else { &[] };
            fields
                .iter()
                .map(|field| field.name)
                .chain(entry.item.is_type().then_some(entry.path.name))
                .collect::<Vec<_>>()
        };
        let known: Vec<_> = self.model.entries.iter().flat_map(own).collect();
        for &word in
            names.words.iter().filter(|word| !known.iter().any(|name| matches(&word.text, name)))
        {
            self.report_unknown(word, "type or field", &known);
        }
    }

    fn check_names(&self, clause: &Clause, locks: &[Symbol]) {
        let check = |space, word: Word| {
            if !self.has(space, word.text) {
                self.unknown(space, word);
            }
        };
        constants(clause).into_iter().for_each(|word| check(Space::Constant, word));
        match clause {
            Clause::Message(functions) => {
                let functions = functions.iter().filter(|word| !word.text.contains('.'));
                functions.for_each(|word| check(Space::Function, *word))
            }
            Clause::Shares(lock) if !locks.contains(&lock.text) => {
                let error =
                    Diagnostic::error(lock.span, format!("no function has `lock {}`", lock.text));
                self.reporter.report(error.suggest(&lock.text, locks.iter().map(Symbol::as_str)));
            }
            _ => {}
        }
    }

    /// Whether the test fails on some platform, and holds on none. It may have no answer.
    fn never_holds(&self, platforms: Platforms, test: impl Fn(Scope) -> Option<bool>) -> bool {
        let answers = Cases::compute(platforms, |witness| test(Scope { index: self, witness }));
        let has = |wanted| answers.iter().any(|(_, answer)| *answer == Some(wanted));
        has(false) && !has(true)
    }

    fn check_argument(&self, platforms: Platforms, function: Word, demand: (usize, Demand)) {
        let meets = |scope: Scope| match &scope.find(Space::Function, function.text)?.item {
            Item::Extern { signature, .. } => Some(scope.meets(signature, demand)),
            _ => None,
        };
        if self.never_holds(platforms, meets) {
            let wanted = ["pointer", "integer"][demand.1 as usize];
            let message =
                format!("`{}` has no {wanted} as argument {}", function.text, demand.0 + 1);
            self.reporter.report(Diagnostic::error(function.span, message));
        }
    }

    fn check_holder(&self, platforms: Platforms, holder: Word) {
        let is_integer = |scope: Scope| {
            let part = |text: &str| Word { text: text.into(), ..holder };
            let ty = match holder.text.split_once('.') {
                Some((record, field)) => {
                    scope.field(scope.named_type(part(record)).ok()?, part(field)).map(|(_, ty)| ty)
                }
                None => Some(scope.named_type(holder).ok()?),
            };
            Some(matches!(ty.and_then(|ty| scope.scalar(ty)), Some(Scalar::Int(_))))
        };
        if self.never_holds(platforms, is_integer) {
            let message = format!("`{}` is neither a type nor a field of integers", holder.text);
            self.reporter.report(Diagnostic::error(holder.span, message));
        }
    }
}
