//! The macros that are defined at a point in the text.

use std::sync::Arc;

use super::rules::Macro;
use crate::syntax::ast::MacroId;
use crate::target::Platforms;

/// A macro, and the platforms on which that definition holds.
pub type Definition = (Platforms, Arc<Macro>);

/// The macros defined so far in the text, the latest first.
#[derive(Clone, Default)]
pub struct MacroScope(Option<Arc<(Definition, MacroScope)>>);

impl MacroScope {
    pub fn latest(&self) -> Option<MacroId> {
        self.iter().next().map(|(_, rules)| rules.id)
    }

    pub fn with(&self, definition: Definition) -> Self {
        Self(Some(Arc::new((definition, self.clone()))))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Definition> {
        std::iter::successors(self.0.as_deref(), |(_, outer)| outer.0.as_deref())
            .map(|(definition, _)| definition)
    }
}
