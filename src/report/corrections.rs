//! Finds the corrections that change nothing, as when a newer release has mended the item itself.

use super::facts;
use crate::diagnostic::Diagnostic;
use crate::model::{Entry, Model};
use crate::syntax::Correction;
use crate::target::{Cases, Platforms};

/// An error for each. The models are of one crate, without its corrections and with them.
pub fn needless(corrections: &[Correction], models: [&Model; 2]) -> Vec<Diagnostic> {
    let judge = |&Correction { name, is_type, platforms, span }: &Correction| {
        let is_named = |entry: &&Entry| {
            let is_item = entry.public && entry.path.owner.is_none();
            is_item && entry.path.name == name && entry.item.is_type() == is_type
        };
        let entries = models.map(|model| Vec::from_iter(model.entries.iter().filter(is_named)));
        let present: Platforms = entries[0].iter().map(|entry| entry.platforms).collect();
        let platforms = platforms & models[1].platforms;
        if !platforms.is_empty() && !present.meets(platforms) {
            let error = Diagnostic::error(span, format!("the crate has no `{name}` to correct"));
            return Some(error.on(platforms).help("remove this correction"));
        }
        let cases = Cases::compute(present & platforms, |witness| {
            let [before, after] = [0, 1].map(|side| {
                let here = entries[side].iter().filter(|entry| witness.is_in(entry.platforms));
                Vec::from_iter(here.flat_map(|entry| facts::rows(models[side], witness, entry)))
            });
            before == after
        });
        let (unchanged, _) = cases.into_iter().find(|&(_, is_same)| is_same)?;
        let error = Diagnostic::error(span, format!("the correction of `{name}` is needless"));
        Some(error.on(unchanged).help("the crate says the same: remove it, or narrow its `cfg`"))
    };
    corrections.iter().filter_map(judge).collect()
}
