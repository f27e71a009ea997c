//! Reads source: a [`Crate`] goes in, and its items come out, with those of the crates it names.
//!
//! Each file is lexed, expanded and parsed once for all platforms. No name is resolved here but a macro's.

pub mod ast;
mod bridge;
pub mod c_types;
mod convert;
mod corrections;
mod depth;
mod explain;
mod fault;
mod hygiene;
mod krate;
mod lexer;
mod literal;
mod macros;
mod read;
mod split;
mod token;

use crate::diagnostic::{Diagnostic, Reporter, Severity};
use crate::input::Crate;
use crate::model::Linking;
use crate::target::Platforms;
use ast::CrateId;
pub use corrections::{Correction, corrections};
pub use explain::Absence;
pub use krate::{CORE, LOCAL_CRATE, Syntax};
use read::{Findings, Pass};

/// Returns the crates in the order of their ids.
pub fn load(
    local: &Crate,
    platforms: Platforms,
    transcribe: bool,
    reporter: &Reporter,
) -> Vec<Syntax> {
    let mut loader = Loader { crates: Vec::new(), corrects: local.is_corrected, reporter };
    for (krate, transcribe) in [(&core(), false), (local, transcribe)] {
        let id = loader.add(krate);
        let findings = loader.read(krate, id, platforms, transcribe);
        findings.diagnostics.into_iter().for_each(|diagnostic| reporter.report(diagnostic));
    }
    loader.crates
}

/// What the crates link. As for rustc, those count that the source names.
pub fn linking(crates: &[Syntax]) -> Linking {
    let mut all = crates[usize::from(LOCAL_CRATE)].linking.clone();
    for Syntax { linking, .. } in &crates[usize::from(LOCAL_CRATE) + 1..] {
        all.libraries.extend_from_slice(&linking.libraries);
        all.folders.extend_from_slice(&linking.folders);
    }
    all
}

/// Reads a crate again that has turned out to have little to offer, and notes what its cfgs remove.
pub fn absence(krate: &Crate, platforms: Platforms, reporter: &Reporter) -> Absence {
    let mut loader = Loader { crates: Vec::new(), corrects: false, reporter };
    let [_, findings] = [&core(), krate].map(|krate| {
        let id = loader.add(krate);
        loader.read(krate, id, platforms, true)
    });
    explain::absence(krate, &findings, &reporter.sources)
}

struct Loader<'a> {
    crates: Vec<Syntax>,
    corrects: bool,
    reporter: &'a Reporter,
}

impl Loader<'_> {
    fn add(&mut self, krate: &Crate) -> usize {
        self.crates.push(Syntax { root: krate.root.clone(), ..Syntax::default() });
        self.crates.len() - 1
    }

    /// A macro may be called by its path before the file or crate that defines it has been read.
    /// Then the crate is read again, with the macros that are known by now.
    fn read(
        &mut self,
        krate: &Crate,
        id: usize,
        platforms: Platforms,
        transcribe: bool,
    ) -> Findings {
        let mut known = 0;
        loop {
            let pass = Pass::new(krate, id as CrateId, &self.crates, &self.reporter.sources);
            let (mut syntax, mut findings) = pass.run(platforms, transcribe);
            if self.corrects {
                corrections::apply(krate, id as CrateId, platforms, &mut syntax, self.reporter);
            }
            syntax.dependencies = std::mem::take(&mut self.crates[id].dependencies);
            for dependency in
                krate.dependencies.iter().filter(|known| findings.mentioned.contains(&known.name))
            {
                if syntax.dependencies.iter().all(|(name, _)| *name != dependency.name) {
                    match (dependency.open)() {
                        Ok(opened) => {
                            syntax.dependencies.push((dependency.name, self.dependency(&opened)))
                        }
                        Err(error) => return Findings::failed(error),
                    }
                }
            }
            let of_dependencies =
                syntax.dependencies.iter().map(|(_, id)| self.crates[*id as usize].exported.len());
            let available = syntax.exported.len() + of_dependencies.sum::<usize>();
            self.crates[id] = syntax;
            if !findings.lacks_macro || available <= std::mem::replace(&mut known, available) {
                let script = explain::unrun_script(krate, &findings, &self.reporter.sources);
                let symbols = explain::unexported(krate, &findings)
                    .filter(|_| id == usize::from(LOCAL_CRATE));
                findings.diagnostics.extend(script.into_iter().chain(symbols));
                return findings;
            }
        }
    }

    /// An error in a dependency costs its items on that platform, and matters only to their users.
    fn dependency(&mut self, krate: &Crate) -> CrateId {
        if let Some(id) = self.crates.iter().position(|known| known.root == krate.root) {
            return id as CrateId;
        }
        let id = self.add(krate);
        let (mut errors, mut warnings) = (Vec::new(), Vec::new());
        for diagnostic in self.read(krate, id, krate.platforms, false).diagnostics {
            match diagnostic.severity {
                Severity::Error => errors.push(diagnostic),
                Severity::Skipped => warnings.push(diagnostic),
                Severity::Note => self.reporter.report(diagnostic),
            }
        }
        let sound = errors.iter().fold(krate.platforms, |sound, error| sound - error.extent());
        let cause =
            errors.into_iter().min_by_key(|error| (error.awaited.is_none(), error.message.clone()));
        if let Some(cause) = cause {
            self.read(krate, id, sound, false);
            let message = format!(
                "the items of `{}` are left out, with their users: {}",
                krate.name, cause.message
            );
            let warning = Diagnostic::skipped(cause.span, message).on(krate.platforms - sound);
            let warning = Diagnostic {
                help: cause.help,
                awaited: cause.awaited,
                is_collective: true,
                ..warning
            };
            warnings.push(warning.clone());
            self.crates[id].fault = Some(warning);
        }
        self.crates[id].warnings = warnings;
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
    Crate { text: Some(text.to_owned()), ..Crate::new("core", "<core>".into(), Platforms::all()) }
}
