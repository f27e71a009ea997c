//! `macro_rules`: definitions are read into rules, and a call's tokens go in and others come out.
//!
//! Nothing here knows of files, or of what the tokens mean.

mod fragment;
mod fuel;
mod matcher;
mod rules;
mod scope;
mod transcriber;

pub use fuel::{Fuel, PARSING_COST};
pub use rules::Macro;
pub use scope::{Definition, MacroScope};

use super::token::Token;
use crate::diagnostic::Position;
use crate::syntax::fault::{Fault, Parsed};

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
