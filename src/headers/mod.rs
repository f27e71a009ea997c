//! The comparison of a binding with its C headers, which happens when dune builds.
//!
//! The model goes in, and the table of what it takes C to declare comes out. The program in `tool/`
//! reads that table and the headers, and asks the C compiler for every size, offset and value.

mod bit_field;
mod rows;
mod shape;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::input::Selection;
use crate::model::{Entry, Item, Model, Path};
use crate::symbol::Symbol;
use crate::target::{Cases, Gated, Platforms};
use rows::Rows;

macro_rules! files {
    ($($name:literal),+) => { &[$(($name, include_str!(concat!("tool/", $name)))),+] };
}

/// The files of a project's `headers/` that are the same for every binding.
pub const TOOL: &[(&str, &str)] = files![
    "dune",
    "binding.ml",
    "c_lexer.ml",
    "c_parser.ml",
    "compare_headers.ml",
    "comparison.ml",
    "compiler.ml",
    "shape.ml"
];

/// What is not compared.
pub struct Scope<'a> {
    /// The values that have no OCaml form, and where.
    pub left_out: &'a FxHashMap<Path, Platforms>,
    /// Patterns of the items and members whose differences the user has called harmless.
    pub allowed: &'a [String],
}

impl Scope<'_> {
    fn platforms(&self, entry: &Entry) -> Platforms {
        match self.left_out.get(&entry.path) {
            _ if self.allows(entry.path, None) => Platforms::NONE,
            Some(&left_out) if !entry.item.is_type() => entry.platforms - left_out,
            _ => entry.platforms,
        }
    }

    fn allows(&self, path: Path, member: Option<Symbol>) -> bool {
        let modules = path.krate.iter().chain(path.modules.iter().filter(|_| path.krate.is_none()));
        let owner = path.owner.map(|owner| owner.name);
        let name = Vec::from_iter(modules.copied().chain(owner).chain([path.name]).chain(member));
        self.allowed.iter().any(|pattern| Selection::covers(&pattern.replace('.', "::"), &name))
    }
}

/// The lines of `declarations.tsv`.
pub fn declarations(model: &Model, scope: &Scope) -> Vec<Gated<String>> {
    let mut methods = FxHashMap::<Path, Vec<Gated<&Entry>>>::default();
    for entry in &model.entries {
        if let (Some(owner), Item::Function { .. }) = (entry.path.owner, &entry.item) {
            let platforms = scope.platforms(entry);
            methods.entry(owner).or_default().push(Gated { platforms, value: entry });
        }
    }
    let of_entry = |entry: &Entry| {
        let methods = methods.get(&entry.path).map_or(&[][..], Vec::as_slice);
        let is_compared = |member| !scope.allows(entry.path, Some(member));
        let cases = Cases::compute(scope.platforms(entry), |witness| {
            Rows { model, witness, entry, methods, is_compared: &is_compared }.text()
        });
        let cases = cases.into_iter().filter(|(_, rows)| !rows.is_empty());
        cases.map(|(platforms, value)| Gated { platforms, value })
    };
    model.entries.par_iter().flat_map_iter(of_entry).collect()
}
