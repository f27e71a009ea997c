//! Resolves names: the crates' items go in, and a [`Program`] comes out that says what a path means.
//!
//! A name is looked up for all platforms at once, and only when it is asked for.

mod check;
mod collect;
mod exports;
mod lookup;
mod losses;
mod paths;
mod symbols;

use std::sync::{OnceLock, RwLock};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use exports::Export;

use crate::diagnostic::Span;
use crate::symbol::Symbol;
use crate::syntax::Syntax;
use crate::syntax::ast::{CrateId, Item, Path};
use crate::target::{Cases, Platforms};

/// An index into [`Program::definitions`].
pub type DefId = usize;
/// An index into [`Program::modules`]. A module comes after those around it.
pub type ModuleId = usize;

pub struct Program {
    pub crates: &'static [Syntax],
    pub modules: Vec<Module>,
    pub definitions: Vec<Definition>,
    /// The modules that bind each name other than by a glob.
    binders: FxHashMap<Symbol, SmallVec<[ModuleId; 2]>>,
}

/// An item that is neither a module nor an import.
pub struct Definition {
    pub item: &'static Item,
    pub module: ModuleId,
    /// The `impl` that it is a member of.
    pub owner: Option<DefId>,
    /// The first of the modules of its scopes. That of an enum's variants comes just before.
    pub inner: ModuleId,
}

/// A module, a block with items, or an enum's variants.
#[derive(Default)]
pub struct Module {
    pub krate: CrateId,
    pub parent: Option<ModuleId>,
    pub name: Symbol,
    /// Names that it lacks are looked for in its parent.
    is_block: bool,
    /// It may have items that OCrab could not read.
    is_incomplete: bool,
    is_public: bool,
    in_focus: bool,
    platforms: Platforms,
    bindings: Bindings,
    globs: Vec<Glob>,
    /// For each module whose names may come in by globs, those globs.
    routes: OnceLock<FxHashMap<ModuleId, SmallVec<[usize; 2]>>>,
    found: RwLock<Lookups>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Namespace {
    Types,
    Values,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Definition(DefId),
    Module(ModuleId),
    Variant(DefId, usize),
    Primitive(Symbol),
    /// Something of the standard library's or a dependency's that OCrab does not know.
    Unknown,
    /// Two globs bring in different items.
    Ambiguous,
}

/// The module within which something can be named, or `None` if it is public. The greater is the narrower.
type Reach = Option<ModuleId>;

type Bindings = FxHashMap<Symbol, SmallVec<[Binding; 1]>>;

/// What the names that have been looked up in a module mean there.
type Lookups = FxHashMap<(Symbol, Namespace), Cases<Option<Found>>>;

#[derive(Clone, Copy, PartialEq)]
struct Found {
    meaning: Meaning,
    reach: Reach,
}

struct Binding {
    platforms: Platforms,
    reach: Reach,
    span: Span,
    /// Both, for an import or a struct with a constructor.
    namespace: Option<Namespace>,
    target: Target,
}

#[derive(Clone, Copy)]
enum Target {
    Known(Meaning),
    Import(&'static Path),
}

struct Glob {
    platforms: Platforms,
    reach: Reach,
    path: &'static Path,
    sources: Cases<Option<Meaning>>,
}

/// The crates' roots are the first modules.
fn root_of(krate: CrateId) -> ModuleId {
    krate.into()
}

impl Program {
    pub fn crate_of(&self, definition: DefId) -> CrateId {
        self.modules[self.definitions[definition].module].krate
    }

    /// The module and those around it.
    pub fn ancestors(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> {
        std::iter::successors(Some(module), |&module| self.modules[module].parent)
    }

    /// The module that `self` means.
    fn named_module(&self, module: ModuleId) -> ModuleId {
        self.ancestors(module).find(|&module| !self.modules[module].is_block).unwrap_or(module)
    }

    /// Whether all of `audience` lies within `reach`.
    fn reaches(&self, reach: Reach, audience: Reach) -> bool {
        reach.is_none_or(|reach| {
            audience.is_some_and(|audience| self.ancestors(audience).any(|module| module == reach))
        })
    }
}
