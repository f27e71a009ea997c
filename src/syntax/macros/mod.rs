//! `macro_rules`: definitions are read into rules, and a call's tokens go in and others come out.
//!
//! Nothing here knows of platforms, files or what the tokens mean.

mod fragment;
mod matcher;
mod rules;
mod transcriber;

pub use rules::Macro;

use super::token::Token;
use super::{Fault, Parsed};
use crate::diagnostic::Position;

/// What is left of the work that a file's macros may do.
pub struct Fuel(pub u64);

impl Fuel {
    /// Does work that may burn no more than `most`. If that runs out, so does all the rest.
    pub fn within<T>(&mut self, most: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let reserve = self.0.saturating_sub(most);
        self.0 -= reserve;
        let result = work(self);
        self.0 += if self.0 == 0 { 0 } else { reserve };
        result
    }

    pub fn burn(&mut self, amount: usize, at: Position) -> Parsed<()> {
        self.0 = self.0.saturating_sub(amount as u64);
        if self.0 == 0 {
            Fault::at(at, "the macros of this file expand to too much")
        } else {
            Ok(())
        }
    }
}

impl Macro {
    /// Expands the call at `at`.
    pub fn expand(&self, input: &[Token], at: Position, fuel: &mut Fuel) -> Parsed<Vec<Token>> {
        for rule in &self.rules {
            if let Some(bindings) = matcher::bind(rule, input, self.edition, at, fuel)? {
                return transcriber::transcribe(&rule.template, &bindings, at, self.id, fuel);
            }
        }
        Fault::at(at, format!("no rule of `{}!` matches this call", self.name))
    }
}
