//! A crate that has been read.

use std::path::PathBuf;

use rustc_hash::FxHashSet;

use super::ast::{CrateId, Item};
use super::macros::Definition;
use crate::diagnostic::Diagnostic;
use crate::input::Selection;
use crate::model::Linking;
use crate::symbol::Symbol;
use crate::target::Platforms;

/// The part of Rust's `core` that OCrab knows is the first crate, and the one asked for the second.
pub const CORE: CrateId = 0;
pub const LOCAL_CRATE: CrateId = 1;

#[derive(Default)]
pub struct Syntax {
    pub name: Symbol,
    pub edition: u16,
    pub is_lone_file: bool,
    pub has_focus: bool,
    pub selection: Selection,
    pub is_fetched: bool,
    pub is_proc_macro: bool,
    pub items: Vec<Item>,
    pub dependencies: Vec<(Symbol, CrateId)>,
    pub linking: Linking,
    /// The names of its macros, which a `use` may mention.
    pub macros: FxHashSet<Symbol>,
    /// Why a dependency has no items on some platforms.
    pub fault: Option<Diagnostic>,
    /// What is left out of a dependency, which matters only if it is re-exported.
    pub warnings: Vec<Diagnostic>,
    /// The platforms that read the file in focus.
    pub focus_platforms: Platforms,
    /// Its expanded source, if that was asked for.
    pub transcript: String,
    pub(super) root: PathBuf,
    /// The macros that a path can name.
    pub(super) exported: Vec<Definition>,
}
