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
}
