//! Walks a crate's tokens: applies `cfg`s, follows modules and expands macro calls.

mod attributes;
mod builtin;
mod calls;
mod cfg;
mod containers;
mod deferred;
mod files;
mod items;
mod link;
mod opaque;
mod traits;
mod transcript;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use attributes::Header;
pub(super) use calls::{Call, Expansion};
pub(super) use items::{Context, Definition};

use super::ast::{CrateId, Scope};
use super::macros::{self, Fuel, MacroScope};
use crate::diagnostic::{Diagnostic, Position, Sources, Span};
use crate::input::Crate;
use crate::model::Library;
use crate::symbol::Symbol;
use crate::syntax::fault::Fault;
use crate::syntax::krate::Syntax;
use crate::target::{Gated, Platforms};

/// One reading of one crate, which its threads share.
pub(super) struct Pass<'a> {
    pub krate: &'a Crate,
    id: CrateId,
    /// Those read so far, with this one's previous reading.
    crates: &'a [Syntax],
    sources: &'a Sources,
    findings: Mutex<Findings>,
}

#[derive(Default)]
pub(super) struct Findings {
    pub diagnostics: Vec<Diagnostic>,
    /// The dependencies that the source names.
    pub mentioned: FxHashSet<Symbol>,
    pub lacks_macro: bool,
    /// The cfgs that make a difference, and that only a build script which has not run could set.
    pub script_cfgs: Vec<Mention>,
    /// The uses of `OUT_DIR` and of the script's other variables, if the script has not run.
    pub script_files: Vec<Mention>,
    /// The predicates that hold on no platform. They are noted only along with a transcript.
    pub false_cfgs: Vec<Mention>,
    libraries: Vec<(Span, Gated<Library>)>,
    /// The features that are off in those of them that remove a module or a block of items.
    pub off_features: Vec<Symbol>,
    /// The features that are off, in conditions of `no_mangle` and `export_name` that hold nowhere.
    pub exporting_features: Vec<Symbol>,
    exported: Vec<macros::Definition>,
    macros: FxHashSet<Symbol>,
    focus_platforms: Platforms,
    readings: FxHashMap<PathBuf, u32>,
}

impl Findings {
    pub fn failed(error: Diagnostic) -> Self {
        Self { diagnostics: vec![error], ..Self::default() }
    }
}

/// Some source that a message about the whole crate may quote.
#[derive(Clone)]
pub(super) struct Mention {
    pub text: String,
    pub span: Span,
    pub platforms: Platforms,
}

/// Reads one file, and the expansions in it.
pub(super) struct Reader<'a, 'pool> {
    pub pass: &'pool Pass<'pool>,
    pool: &'a rayon::Scope<'pool>,
    pub here: Here,
    pub macros: MacroScope,
    location: Arc<Location>,
    fuel: Fuel,
    /// The blocks with items in the item being read, and the innermost open one.
    pub scopes: Vec<Scope>,
    pub scope: Option<usize>,
    transcript: Option<String>,
}

/// Where in the file system the code being read is.
#[derive(Default)]
struct Location {
    file: PathBuf,
    /// Where `mod name;` looks.
    modules: PathBuf,
    /// What `#[path]` is relative to.
    paths: PathBuf,
    /// The code that led here.
    outer: Option<Arc<Location>>,
}

/// What the code being read inherits from the code around it.
#[derive(Clone, Copy)]
pub(super) struct Here {
    pub platforms: Platforms,
    /// The innermost macro call that the user wrote.
    call: Position,
    module_path: Symbol,
    /// Of macro calls and modules.
    depth: u32,
    /// Of the syntax tree.
    nesting: usize,
    /// The tokens of the expansions that are open.
    held: u64,
    pub in_body: bool,
    in_focus: bool,
    pub lets_literals_wrap: bool,
}

impl<'a> Pass<'a> {
    pub fn new(krate: &'a Crate, id: CrateId, crates: &'a [Syntax], sources: &'a Sources) -> Self {
        Self { krate, id, crates, sources, findings: Mutex::default() }
    }

    pub fn run(self, platforms: Platforms, transcribe: bool) -> (Syntax, Findings) {
        let Crate { name, edition, is_lone_file, .. } = *self.krate;
        let here = Here {
            platforms,
            call: 0,
            module_path: name,
            depth: 0,
            nesting: 0,
            held: 0,
            in_body: false,
            in_focus: false,
            lets_literals_wrap: self.krate.is_fetched,
        };
        let (items, transcript) = rayon::in_place_scope(|pool| {
            let mut reader = Reader::new(&self, pool, here, MacroScope::default(), Arc::default());
            reader.transcript = transcribe.then(String::new);
            (reader.root(), reader.transcript.unwrap_or_default())
        });
        let mut findings = self.findings.into_inner().unwrap();
        let syntax = Syntax {
            name,
            edition,
            is_lone_file,
            has_focus: self.krate.focus.is_some(),
            selection: self.krate.selection.clone(),
            is_fetched: self.krate.is_fetched,
            is_proc_macro: self.krate.is_proc_macro,
            items,
            dependencies: Vec::new(),
            linking: link::of_crate(
                self.krate,
                std::mem::take(&mut findings.libraries),
                self.sources,
            ),
            macros: std::mem::take(&mut findings.macros),
            fault: None,
            warnings: Vec::new(),
            focus_platforms: findings.focus_platforms,
            transcript,
            root: self.krate.root.clone(),
            exported: std::mem::take(&mut findings.exported),
        };
        (syntax, findings)
    }

    fn findings(&self) -> std::sync::MutexGuard<'_, Findings> {
        self.findings.lock().unwrap()
    }
}

impl<'a, 'pool> Reader<'a, 'pool> {
    fn new(
        pass: &'pool Pass<'pool>,
        pool: &'a rayon::Scope<'pool>,
        here: Here,
        macros: MacroScope,
        location: Arc<Location>,
    ) -> Self {
        let fuel = Fuel(crate::limits::EXPANSION_WORK);
        Self {
            pass,
            pool,
            here,
            macros,
            location,
            fuel,
            scopes: Vec::new(),
            scope: None,
            transcript: None,
        }
    }

    pub fn span(&self, at: Position) -> Span {
        Span { at, call: self.here.call }
    }

    pub fn report(&self, Fault { at, message }: Fault) {
        self.tell(Diagnostic::error(self.span(at), message));
    }

    fn tell(&self, diagnostic: Diagnostic) {
        self.pass.findings().diagnostics.push(diagnostic.on(self.here.platforms));
    }

    /// Notes a name that starts a path, as it may be a dependency's.
    pub fn mention(&self, name: Symbol) {
        if self.pass.krate.dependencies.iter().any(|dependency| dependency.name == name) {
            self.pass.findings().mentioned.insert(name);
        }
    }

    /// Reads something that only some platforms have, if any does.
    pub fn on<T>(&mut self, platforms: Platforms, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let outer = self.here;
        self.here.platforms &= platforms;
        let result = (!self.here.platforms.is_empty()).then(|| read(self));
        self.here = outer;
        result
    }
}
