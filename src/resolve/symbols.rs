//! Gives a public path to each function and static that the compiled crate exports by a symbol.

use rustc_hash::FxHashMap;

use super::{Export, Namespace, Program};
use crate::model::{Path, PathData};
use crate::symbol::Symbol;
use crate::syntax::LOCAL_CRATE;
use crate::target::{Cases, Platforms};

impl Program {
    /// C sees a symbol wherever its item stands, so one that Rust's users cannot name goes to the
    /// top level: under its own name if that is free, and else, as a method does, under its symbol.
    pub(super) fn add_symbols(&self, exports: &mut Vec<Export>) {
        let has_focus = self.crates[usize::from(LOCAL_CRATE)].has_focus;
        let mut unnamed = FxHashMap::default();
        for (id, definition) in self.definitions.iter().enumerate() {
            let platforms = definition.item.exported_by_symbol();
            if !platforms.is_empty()
                && self.crate_of(id) == LOCAL_CRATE
                && (definition.item.in_focus || !has_focus)
                && definition
                    .owner
                    .is_none_or(|owner| self.definitions[owner].item.generics.is_empty())
            {
                unnamed.insert(id, platforms);
            }
        }
        if unnamed.is_empty() {
            return;
        }
        let mut taken = FxHashMap::<Symbol, Platforms>::default();
        for export in exports.iter().filter(|export| export.namespace == Namespace::Values) {
            for (platforms, id) in export.definitions.iter() {
                unnamed.entry(*id).and_modify(|left| *left -= platforms);
                if export.path.modules.is_empty() {
                    *taken.entry(export.path.name).or_default() |= platforms;
                }
            }
        }
        let mut claims = Vec::new();
        for (id, mut left) in unnamed {
            let item = self.definitions[id].item;
            let renamed = item.attributes.iter().flat_map(|attributes| &attributes.link_names);
            for &(platforms, symbol) in renamed.chain([&(left, item.name)]) {
                claims.push((symbol != item.name, id, platforms & left, symbol));
                left -= platforms;
            }
        }
        claims.sort_by_key(|&(is_renamed, id, ..)| (is_renamed, id));
        for (_, id, platforms, symbol) in claims.into_iter().filter(|claim| !claim.2.is_empty()) {
            let definition = &self.definitions[id];
            let own = definition.owner.is_none().then_some(definition.item.name);
            let symbol = Symbol::from(symbol.trim_start_matches('\x01'));
            let others =
                std::iter::successors(Some(symbol), |name| Some(format!("{name}_").into()));
            let is_free = |name: &Symbol| taken.get(name).is_none_or(|set| !set.meets(platforms));
            let name = own.into_iter().chain(others).find(is_free).expect("the names never end");
            *taken.entry(name).or_default() |= platforms;
            exports.push(Export {
                path: Path::new(PathData { name, ..PathData::default() }),
                namespace: Namespace::Values,
                definitions: Cases::one(platforms, id),
            });
        }
    }
}
