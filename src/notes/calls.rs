//! Which clauses hold for a call of a function.

use super::syntax::{Clause, Notes};
use crate::symbol::Symbol;
use crate::target::Witness;

impl Notes {
    /// The clauses that `[calls]` gives the name. Of two that conflict, the later one holds.
    pub(super) fn listed_clauses(&self, witness: &Witness, name: Symbol) -> Vec<&Clause> {
        let mut matching: Vec<_> = (self.calls.iter())
            .filter_map(|rule| Some((rule.value.0.precedence(name)?, rule)))
            .filter(|(_, rule)| witness.is_in(rule.platforms))
            .collect();
        matching.sort_by_key(|(precedence, _)| *precedence);
        matching.into_iter().flat_map(|(_, rule)| &rule.value.1).collect()
    }

    /// The clauses of a C function: those of `[calls]`, then those of its own note or of the one
    /// that it is the twin of. Of two that conflict, the later one holds.
    pub fn clauses(&self, witness: &Witness, name: Symbol) -> Vec<&Clause> {
        let twin = self
            .twins
            .iter()
            .find(|twin| twin.value.1.text == name && witness.is_in(twin.platforms));
        let plain = twin.map_or(name, |twin| twin.value.0.text);
        let own = self.functions.iter().filter(|function| function.value.0.text == plain);
        let mut notes =
            own.flat_map(|function| function.value.1.iter().map(|note| (function.platforms, note)));
        let note = notes.find(|(platforms, note)| {
            note.callee.is_none() && witness.is_in(Clause::platforms(&note.clauses, *platforms))
        });
        let mut clauses = self.listed_clauses(witness, name);
        clauses.extend(note.into_iter().flat_map(|(_, note)| &note.clauses));
        clauses
    }
}
