//! Finds the crate that a command names: an INPUT goes in, and a [`Crate`] comes out.

mod build_script;
mod cargo;
mod features;
mod folder;
mod graph;
mod link_lines;
mod manifest;
mod open;
pub mod pin;
mod script_text;
mod selection;
mod workspace;

use std::path::PathBuf;

pub use cargo::remove_scratch;
pub use open::{Input, lone_file};
pub use selection::Selection;

use crate::diagnostic::{Diagnostic, failure};
use crate::model::Linking;
use crate::symbol::Symbol;
use crate::target::{Platforms, Target};

#[derive(Clone, Default)]
pub struct Options {
    pub features: Vec<String>,
    pub all_features: bool,
    pub no_default_features: bool,
    pub cfgs: Vec<(Symbol, Option<Symbol>)>,
    pub build_scripts: BuildScripts,
    /// Of a lone file.
    pub edition: Option<u16>,
    /// The patterns of `--only` and `--skip`.
    pub only: Vec<String>,
    pub skip: Vec<String>,
}

/// What to do with build scripts other than libc's.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum BuildScripts {
    /// None is run, and a cfg that only one could set is an error.
    #[default]
    Undecided,
    Run,
    Ignore,
}

/// What cargo would tell rustc about a crate.
pub struct Crate {
    /// With `_` for `-`.
    pub name: Symbol,
    pub version: Option<String>,
    /// That of its manifest, which `file!()` is relative to.
    pub folder: PathBuf,
    pub root: PathBuf,
    /// The root's text, if it is not in a file.
    pub text: Option<String>,
    pub edition: u16,
    /// Those of the chosen platforms whose builds have it.
    pub platforms: Platforms,
    /// Those that its manifest declares, whether or not they are on.
    pub features: Vec<Symbol>,
    /// Features, `--cfg`s and what the build script sets; not the target's own.
    pub cfgs: Vec<Cfg>,
    /// What `env!` reads.
    pub env: Vec<Variable>,
    /// The `DEP_*` variables that its build script passes on.
    pub metadata: Vec<Variable>,
    /// What its build script links.
    pub linking: Linking,
    pub dependencies: Vec<Dependency>,
    /// Why cargo could not resolve them, which matters only if the source needs one.
    pub unresolved: Option<Diagnostic>,
    /// Only this file's own items are wanted.
    pub focus: Option<PathBuf>,
    pub selection: Selection,
    /// There is no manifest, so the C type names need no `use`.
    pub is_lone_file: bool,
    /// Cargo fetched it, and so would turn its lints off.
    pub is_fetched: bool,
    pub is_proc_macro: bool,
    pub unrun_script: Option<UnrunScript>,
    /// Rust source, whose public items replace those of the same names.
    pub corrections: Option<&'static str>,
    /// Corrections apply, to it and to its dependencies. Otherwise all is as rustc sees it.
    pub is_corrected: bool,
}

/// A build script that has not run.
pub struct UnrunScript {
    /// The user has said to take its cfgs to be off. Otherwise it is an error to test one.
    pub is_waived: bool,
    text: script_text::ScriptText,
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

/// A crate that the source may name. It is opened only if the source does.
pub struct Dependency {
    /// The name that the source uses.
    pub name: Symbol,
    pub open: Box<dyn Fn() -> Result<Crate, Diagnostic> + Send + Sync>,
}

impl Crate {
    /// A crate of the 2021 edition with no manifest, cfgs or dependencies.
    pub fn new(name: &str, root: PathBuf, platforms: Platforms) -> Self {
        Self {
            name: name.into(),
            version: None,
            folder: PathBuf::new(),
            root,
            text: None,
            edition: 2021,
            platforms,
            features: Vec::new(),
            cfgs: Vec::new(),
            env: Vec::new(),
            metadata: Vec::new(),
            linking: Linking::default(),
            dependencies: Vec::new(),
            unresolved: None,
            focus: None,
            selection: Selection::default(),
            is_lone_file: false,
            is_fetched: false,
            is_proc_macro: false,
            unrun_script: None,
            corrections: None,
            is_corrected: true,
        }
    }
}

impl Options {
    pub fn has_default_features(&self) -> bool {
        self.features.is_empty() && !self.all_features && !self.no_default_features
    }

    fn selection(&self) -> Selection {
        Selection { only: self.only.clone(), skip: self.skip.clone() }
    }
}

impl UnrunScript {
    /// Whether its text gives `env!` this variable.
    pub fn sets_variable(&self, name: &str) -> bool {
        self.text.sets_variable(name)
    }

    /// `features` are those that the manifest declares.
    pub fn may_set(&self, name: &str, value: Option<&str>, features: &[Symbol]) -> bool {
        // Clippy used to set this feature itself.
        let is_undeclared = |feature| {
            feature != "cargo-clippy" && features.iter().all(|declared| *declared != feature)
        };
        !Target::is_well_known_cfg(name)
            || name == "feature" && value.is_some_and(is_undeclared)
            || self.text.may_set(name, value)
    }
}

impl Dependency {
    fn new(
        name: &str,
        open: impl Fn() -> Result<Crate, Diagnostic> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), open: Box::new(open) }
    }
}

impl Cfg {
    fn everywhere((name, value): (Symbol, Option<Symbol>)) -> Self {
        Self { name, value, platforms: Platforms::all() }
    }
}

/// Reads `name` or `name="value"`, as rustc's `--cfg` does.
pub fn parse_cfg(text: &str) -> Result<(Symbol, Option<Symbol>), Diagnostic> {
    use cargo_platform::Cfg;
    match text.parse() {
        Ok(Cfg::Name(name)) => Ok((name.as_str().into(), None)),
        Ok(Cfg::KeyPair(name, value)) => Ok((name.as_str().into(), Some(value.into()))),
        Err(_) => Err(failure(format!("`{text}` is not a cfg"))
            .help("write `name` or `name=\"value\"`; a shell needs `--cfg 'name=\"value\"'`")),
    }
}
