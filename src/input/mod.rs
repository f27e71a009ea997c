//! Finds the crate that a command names: an INPUT goes in, and a [`Crate`] comes out.

mod build_script;
mod cargo;
mod features;
mod folder;
mod manifest;
mod open;
pub mod pin;

use std::path::PathBuf;

pub use cargo::remove_scratch;
pub use open::{BuildScripts, Input, Options, lone_file, parse_cfg};

use crate::diagnostic::Diagnostic;
use crate::symbol::Symbol;
use crate::target::Platforms;

/// What cargo would tell rustc about a crate.
pub struct Crate {
    /// With `_` for `-`.
    pub name: Symbol,
    pub version: Option<String>,
    pub root: PathBuf,
    /// The root's text, if it is not in a file.
    pub text: Option<String>,
    pub edition: u16,
    /// Features, `--cfg`s and what the build script sets; not the target's own.
    pub cfgs: Vec<Cfg>,
    /// What `env!` reads.
    pub env: Vec<Variable>,
    pub dependencies: Vec<Dependency>,
    /// Only this file's own items are wanted.
    pub focus: Option<PathBuf>,
    /// There is no manifest, so the C type names need no `use`.
    pub is_lone_file: bool,
    /// Cargo fetched it, and so would turn its lints off.
    pub is_fetched: bool,
    /// It has a build script which was neither run nor waived, so unknown cfgs are errors.
    pub awaits_build_script: bool,
}

pub struct Cfg {
    pub name: Symbol,
    pub value: Option<Symbol>,
    pub platforms: Platforms,
}

pub struct Variable {
    pub name: String,
    pub value: String,
    pub platforms: Platforms,
}

/// A crate that the source may name. It is opened, and fetched, only if the source does.
pub struct Dependency {
    /// The name that the source uses.
    pub name: Symbol,
    pub open: Box<dyn Fn() -> Result<Crate, Diagnostic> + Send + Sync>,
}
