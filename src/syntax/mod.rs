//! Reads source: a [`Crate`] goes in, and its items come out, with those of the crates it names.
//!
//! Each file is lexed, expanded and parsed once for all platforms. No name is resolved here but a macro's.

pub mod ast;
mod bridge;
mod convert;
mod depth;
mod hygiene;
mod lexer;
mod literal;
mod macros;
mod read;
mod split;
mod token;

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::diagnostic::{Diagnostic, Position, Reporter, Severity};
use crate::input::Crate;
use crate::symbol::Symbol;
use crate::target::Platforms;
use ast::{CrateId, Item};
use read::{Exported, Pass};

/// The part of Rust's `core` that OCrab knows is the first crate, and the one asked for the second.
pub const CORE: CrateId = 0;
pub const SUBJECT: CrateId = 1;

/// Parsing a token costs about as much as copying this many.
const PARSING_COST: usize = 8;

#[derive(Default)]
pub struct Syntax {
    pub name: Symbol,
    pub edition: u16,
    pub is_lone_file: bool,
    pub has_focus: bool,
    pub is_fetched: bool,
    pub items: Vec<Item>,
    pub dependencies: Vec<(Symbol, CrateId)>,
    /// The names of its macros, which a `use` may mention.
    pub macros: FxHashSet<Symbol>,
    /// Why a dependency cannot be relied on.
    pub fault: Option<String>,
    /// The platforms that read the file in focus.
    pub focus_platforms: Platforms,
    /// Its expanded source, if that was asked for.
    pub transcript: String,
    root: PathBuf,
    exported: Vec<Exported>,
}

#[derive(Debug)]
struct Fault {
    at: Position,
    message: String,
}

type Parsed<T> = Result<T, Fault>;

impl Fault {
    fn at<T>(at: Position, message: impl Into<String>) -> Parsed<T> {
        Err(Self { at, message: message.into() })
    }
}

/// Returns the crates in the order of their ids.
pub fn load(
    subject: &Crate,
    platforms: Platforms,
    transcribe: bool,
    reporter: &Reporter,
) -> Vec<Syntax> {
    let mut loader = Loader { crates: Vec::new(), platforms, reporter };
    for (krate, transcribe) in [(&core(), false), (subject, transcribe)] {
        loader
            .load(krate, transcribe)
            .into_iter()
            .for_each(|diagnostic| reporter.report(diagnostic));
    }
    loader.crates
}

struct Loader<'a> {
    crates: Vec<Syntax>,
    platforms: Platforms,
    reporter: &'a Reporter,
}

impl Loader<'_> {
    /// A macro may be called by its path before the file or crate that defines it has been read.
    /// Then the crate is read again, with the macros that are known by now.
    fn load(&mut self, krate: &Crate, transcribe: bool) -> Vec<Diagnostic> {
        let id = self.crates.len();
        self.crates.push(Syntax {
            name: krate.name,
            root: krate.root.clone(),
            ..Syntax::default()
        });
        let mut known = 0;
        loop {
            let pass = Pass::new(krate, id as CrateId, &self.crates, &self.reporter.sources);
            let (mut syntax, mut findings) = pass.run(self.platforms, transcribe);
            syntax.dependencies = std::mem::take(&mut self.crates[id].dependencies);
            for dependency in
                krate.dependencies.iter().filter(|it| findings.mentioned.contains(&it.name))
            {
                if syntax.dependencies.iter().all(|(name, _)| *name != dependency.name) {
                    match (dependency.open)() {
                        Ok(opened) => {
                            syntax.dependencies.push((dependency.name, self.dependency(&opened)))
                        }
                        Err(diagnostic) => return vec![diagnostic],
                    }
                }
            }
            let of_dependencies =
                syntax.dependencies.iter().map(|(_, id)| self.crates[*id as usize].exported.len());
            let available = syntax.exported.len() + of_dependencies.sum::<usize>();
            self.crates[id] = syntax;
            if !findings.lacks_macro || available <= std::mem::replace(&mut known, available) {
                return std::mem::take(&mut findings.diagnostics);
            }
        }
    }

    /// A fault in a dependency matters only to the items that use it.
    fn dependency(&mut self, krate: &Crate) -> CrateId {
        let id =
            self.crates.iter().position(|known| known.root == krate.root).unwrap_or_else(|| {
                let id = self.crates.len();
                let errors =
                    self.load(krate, false).into_iter().filter(|it| it.severity == Severity::Error);
                self.crates[id].fault = errors.map(|error| error.message).min();
                id
            });
        id as CrateId
    }
}

fn core() -> Crate {
    let text = concat!(
        include_str!("../core/lib.rs"),
        "mod integer {",
        include_str!("../core/integer.rs"),
        "} mod methods {",
        include_str!("../core/methods.rs"),
        "}",
    );
    Crate {
        name: "core".into(),
        version: None,
        root: "<core>".into(),
        text: Some(text.to_owned()),
        edition: 2021,
        cfgs: Vec::new(),
        env: Vec::new(),
        dependencies: Vec::new(),
        focus: None,
        is_lone_file: false,
        is_fetched: false,
        awaits_build_script: false,
    }
}

/// A macro, and the platforms on which that definition holds.
type Definition = (Platforms, Arc<macros::Macro>);
