//! The items that `--only` and `--skip` choose.

use crate::symbol::{Symbol, matches};

#[derive(Clone, Default)]
pub struct Selection {
    pub only: Vec<String>,
    pub skip: Vec<String>,
}

impl Selection {
    pub fn is_everything(&self) -> bool {
        self.only.is_empty() && self.skip.is_empty()
    }

    /// Each name is a path: modules, perhaps a type, and the item. An item may have several.
    pub fn chooses(&self, names: &[Vec<Symbol>]) -> bool {
        let is_met = |pattern: &String| names.iter().any(|name| Self::covers(pattern, name));
        (self.only.is_empty() || self.only.iter().any(is_met)) && !self.skip.iter().any(is_met)
    }

    /// Whether to warn of source that cannot be read, and that seems to define these names.
    pub fn concerns(&self, names: &[Vec<Symbol>]) -> bool {
        names.is_empty() && self.only.is_empty() || names.chunks(1).any(|name| self.chooses(name))
    }

    /// A pattern covers an item if it matches the end of its path, or of a module or a type around it.
    pub fn covers(pattern: &str, name: &[Symbol]) -> bool {
        name.windows(pattern.split("::").count()).any(|run| {
            pattern.split("::").zip(run).all(|(pattern, segment)| matches(pattern, segment))
        })
    }
}
