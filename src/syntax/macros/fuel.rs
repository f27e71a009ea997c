//! The limit on macros' work.

use crate::diagnostic::Position;
use crate::syntax::fault::{Fault, Parsed};

/// Parsing a token costs about as much as copying this many.
pub const PARSING_COST: usize = 8;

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
