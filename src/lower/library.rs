//! What lowering gives: syntax trees, each bound for a section of the library.

use std::collections::{BTreeMap, BTreeSet};

use ocaml_ast::Item;
use rustc_hash::FxHashMap;

use super::form::Form;
use super::names::Scope;
use crate::c;
use crate::model::Path;
use crate::runtime::fragment::Fragment;
use crate::symbol::Symbol;
use crate::target::{Gated, Platforms};

/// A part of a library. Each may use those before it, and names what they define unqualified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    /// For each type, a module with only its `t`, so that no type's module needs another's.
    Pointees,
    /// The types of values: `type mode_t = int`.
    Aliases,
    /// The `external`s that definitions and accessors call.
    Imports,
    /// The constant data that definitions share.
    Data,
    /// The memory of Rust's statics.
    Storage,
    /// Functions with a body, and constants that are not literals.
    Definitions,
    /// What fills the statics, which may point to any of those.
    Initializers,
    /// The module of a type, without its members.
    Header(Symbol),
    /// The members of that module which the others use.
    Layout(Symbol),
    /// These have no signature side: [`declaration`](super::members::declaration) gives it.
    Members(Symbol),
    /// A printer for each struct.
    Printers,
    /// What users see in one of the library's public modules.
    Public(Scope, Group),
    /// Names of the top level that are those of their definitions. If the definitions are in the
    /// same file, they need not be repeated.
    Repeated(Group),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    Types,
    /// Those of types.
    Modules,
    /// Literals, which need nothing else.
    Constants,
    /// Both sides would have the same items, so only the signature has them.
    Externals(Form),
    /// The names of definitions.
    Values(Form),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Structure,
    Signature,
}

/// One of the trees that an item becomes.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Declaration {
    OCaml(Section, Side, Box<Item>),
    C(Vec<c::Item>),
    /// The name of an item of [`Section::Printers`].
    Printer(Symbol),
}

/// An item is large, so it stays where it was made.
pub type Items = Vec<Box<Item>>;

#[derive(Default)]
pub struct Library {
    /// Neighbours with the same platforms are kept together.
    sections: FxHashMap<(Section, Side), Vec<Gated<Items>>>,
    pub c: Vec<Gated<Vec<c::Item>>>,
    pub printers: Vec<Gated<Symbol>>,
    /// The internal names of the types' modules.
    pub modules: BTreeSet<Symbol>,
    /// The public modules directly in each other.
    pub scopes: BTreeMap<Scope, BTreeSet<Scope>>,
    /// Whether it needs more of the runtime than `fragments`, were the modules of types that are
    /// not public left out.
    pub needs_runtime: bool,
    pub fragments: BTreeSet<Fragment>,
    /// The values that have no OCaml form, and where.
    pub left_out: FxHashMap<Path, Platforms>,
}

impl Library {
    pub fn section(&self, section: Section, side: Side) -> &[Gated<Items>] {
        self.sections.get(&(section, side)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn add(&mut self, Gated { platforms, value }: Gated<Declaration>) {
        match value {
            Declaration::C(value) => self.c.push(Gated { platforms, value }),
            Declaration::Printer(value) => self.printers.push(Gated { platforms, value }),
            Declaration::OCaml(section, side, value) => {
                let runs = self.sections.entry((section, side)).or_default();
                match runs.last_mut() {
                    Some(run) if run.platforms == platforms => run.value.push(value),
                    last => {
                        let is_new = last.is_none();
                        runs.push(Gated { platforms, value: vec![value] });
                        is_new.then(|| self.index(section));
                    }
                }
            }
        }
    }

    fn index(&mut self, section: Section) {
        match section {
            Section::Header(module) => _ = self.modules.insert(module),
            Section::Public(mut scope, _) => {
                while let Some(parent) = scope.parent() {
                    self.scopes.entry(parent).or_default().insert(scope);
                    scope = parent;
                }
            }
            _ => {}
        }
    }
}
