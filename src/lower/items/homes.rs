//! Shares the modules of types out among units.

use rustc_hash::FxHashMap;

use crate::model::{Item, Model, Path};
use crate::symbol::Symbol;

/// Which unit holds each type's module. Small units build faster, and programs link fewer modules.
pub struct Homes(FxHashMap<Path, Symbol>);

impl Homes {
    /// The number of fields that the types of one unit have, on the average platform.
    const FIELDS: usize = 120;

    pub fn new(model: &Model) -> Self {
        let mut weights = indexmap::IndexMap::<Path, usize, rustc_hash::FxBuildHasher>::default();
        for entry in model.entries.iter().filter(|entry| entry.item.is_type()) {
            let fields = if let Item::Record(it) = &entry.item { it.fields.len() + 2 } else { 0 };
            *weights.entry(entry.path).or_default() += fields * entry.platforms.len();
        }
        let initial = |path: &Path| {
            path.name.chars().find(char::is_ascii_alphabetic).unwrap_or('a').to_ascii_lowercase()
        };
        weights.sort_by_cached_key(|path, _| initial(path));
        let limit = Self::FIELDS * model.platforms.len();
        let (mut homes, mut home, mut load, mut last, mut part) =
            (FxHashMap::default(), Symbol::default(), usize::MAX / 2, ' ', 0);
        // A unit is named after its first initial. It ends with a letter where it can, so that few types move when one is added.
        for (path, weight) in weights {
            let letter = initial(&path);
            if load >= if letter == last { limit } else { limit / 2 } {
                part = if home.starts_with(letter) { part + 1 } else { 1 };
                home =
                    if part == 1 { letter.to_string() } else { format!("{letter}{part}") }.into();
                load = 0;
            }
            homes.insert(path, home);
            (load, last) = (load + weight, letter);
        }
        Self(homes)
    }

    pub fn of(&self, path: Path) -> Symbol {
        self.0[&path]
    }
}
