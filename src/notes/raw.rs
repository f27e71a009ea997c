//! What notes say to the raw layer, indexed by name.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::syntax::{Clause, Fails, Notes, On, Trait, Word};
use super::{Names, Origin, read};
use crate::diagnostic::Reporter;
use crate::symbol::Symbol;
use crate::target::{Platforms, Witness};

/// A witness is asked only about what matters to a name, since each answer splits the platforms.
pub struct RawNotes {
    calls: Vec<On<(Names, Vec<Clause>)>>,
    /// The alternatives of a function's own note, or of the one that it is the twin of.
    own: FxHashMap<Symbol, Vec<On<Vec<Clause>>>>,
    types: Vec<On<(Names, Trait)>>,
    constants: Vec<On<(Names, Trait)>>,
    defined: Vec<On<(Word, i128)>>,
}

impl RawNotes {
    pub fn new(notes: &Notes) -> Self {
        let mut own = FxHashMap::<_, Vec<_>>::default();
        for On { platforms, value: (name, alternatives) } in &notes.functions {
            for note in alternatives.iter().filter(|note| note.callee.is_none()) {
                let platforms = Clause::platforms(&note.clauses, *platforms);
                let value = note.clauses.iter().filter(|clause| is_about_c(clause)).cloned();
                own.entry(name.text).or_default().push(On { platforms, value: value.collect() });
            }
        }
        own.retain(|_, notes| notes.iter().any(|note: &On<Vec<_>>| !note.value.is_empty()));
        for On { platforms, value: (plain, twin) } in &notes.twins {
            let mut shared = own.get(&plain.text).cloned().unwrap_or_default();
            shared.iter_mut().for_each(|note| note.platforms &= *platforms);
            own.entry(twin.text).or_default().extend(shared);
        }
        let traits = |list: &[On<(Names, Trait)>]| {
            list.iter().filter(|rule| !matches!(rule.value.1, Trait::Role(_))).cloned().collect()
        };
        let (types, constants) = (traits(&notes.types), traits(&notes.constants));
        Self { calls: notes.calls.clone(), own, types, constants, defined: notes.defined.clone() }
    }

    /// Those that are built in.
    pub fn libc() -> &'static Self {
        static LIBC: LazyLock<RawNotes> =
            LazyLock::new(|| RawNotes::new(&read(&Origin::Libc, &Reporter::default())));
        &LIBC
    }

    /// The clauses of a C function, the weakest first: those of patterns, of its own note, and of
    /// its name under `[calls]`.
    pub fn clauses(&self, witness: &Witness, name: Symbol) -> Vec<&Clause> {
        let listed = self.calls.iter().filter_map(|On { platforms, value: (names, clauses) }| {
            Some((names.precedence(name)?, clauses)).filter(|_| witness.is_in(*platforms))
        });
        let own =
            self.own.get(&name).into_iter().flatten().find(|note| witness.is_in(note.platforms));
        let mut all: Vec<_> = listed.chain(own.map(|note| (usize::MAX - 1, &note.value))).collect();
        all.sort_by_key(|(precedence, _)| *precedence);
        all.into_iter().flat_map(|(_, clauses)| clauses).collect()
    }

    pub fn type_has(&self, witness: &Witness, name: Symbol, wanted: &Trait) -> bool {
        let mut rules = self.types.iter().filter(|rule| rule.value.1 == *wanted);
        rules.any(|rule| rule.value.0.contains(name) && witness.is_in(rule.platforms))
    }

    pub fn constant_traits(&self, witness: &Witness, name: Symbol) -> impl Iterator<Item = &Trait> {
        let holds = move |names: &Names, platforms: Platforms| {
            names.contains(name) && witness.is_in(platforms)
        };
        (self.constants.iter())
            .filter(move |rule| holds(&rule.value.0, rule.platforms))
            .map(|rule| &rule.value.1)
    }

    /// The value that `[define]` gives the name.
    pub fn defined(&self, witness: &Witness, name: Symbol) -> Option<i128> {
        let mut named = self.defined.iter().filter(|each| each.value.0.text == name);
        named.find(|each| witness.is_in(each.platforms)).map(|each| each.value.1)
    }
}

/// The others are about what the safe layer makes of a call. `fails never` is too: it
/// hands over a result, such as NULL, that `Checked` should still raise on.
fn is_about_c(clause: &Clause) -> bool {
    use Clause::{Allow, Context, Doc, Grow, Hidden, If, Lock, OneThread, Shares};
    if *clause == Clause::Fails(Fails::NEVER) {
        return false;
    }
    !matches!(
        clause,
        If(_)
            | Lock(_)
            | Shares(_)
            | OneThread
            | Allow(_)
            | Clause::None(_)
            | Grow(_)
            | Context(_)
            | Hidden
            | Doc(_)
    )
}
