//! Keeps a macro's variables and labels apart from its caller's.
//!
//! A name means the binding that has the same mark. A search for it goes outwards, and on passing
//! the definition of the macro that wrote the name, it goes on with the mark that the name had there.

use std::sync::atomic::{AtomicU32, Ordering};

/// Tells one `macro_rules!` definition from all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MacroId(u32);

impl MacroId {
    pub fn fresh() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// The expansions that a token has been written by. What the user wrote has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark(Option<&'static Expansion>);

#[derive(Debug)]
struct Expansion {
    of: MacroId,
    /// The token's mark in the macro's definition.
    before: Mark,
}

impl Mark {
    /// A mark unlike any other, for the tokens with this one that a call of the macro writes.
    pub fn expanded_by(self, of: MacroId) -> Self {
        Self(Some(Box::leak(Box::new(Expansion { of, before: self }))))
    }

    /// The mark with which a search goes on beyond the macro's definition.
    pub fn beyond(self, definition: MacroId) -> Self {
        self.0.filter(|last| last.of == definition).map_or(self, |last| last.before)
    }
}

impl PartialEq for Mark {
    fn eq(&self, other: &Self) -> bool {
        self.0.map(std::ptr::from_ref) == other.0.map(std::ptr::from_ref)
    }
}
