//! Errors and warnings: every stage adds to one [`Reporter`], and a run prints them all.

mod render;
mod source;

use std::fmt::Display;
use std::path::Path;
use std::sync::Mutex;

pub use render::{Locator, Place, render};
pub use source::{Position, SourceFile, Sources, Span};

use crate::target::Platforms;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Nothing may be written.
    Error,
    /// A valid public item has no OCaml form and is left out.
    Skipped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    /// The default span stands for no place.
    pub span: Span,
    /// Empty if the fault has nothing to do with platforms.
    pub platforms: Platforms,
    pub help: Option<String>,
}

impl Diagnostic {
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { severity: Severity::Error, message, span, platforms: Platforms::NONE, help: None }
    }

    pub fn skipped(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Skipped, ..Self::error(span, message) }
    }

    pub fn on(self, platforms: Platforms) -> Self {
        Self { platforms, ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

/// Gathers a run's diagnostics from all its threads. The same fault may be reported many times.
#[derive(Default)]
pub struct Reporter {
    pub sources: Sources,
    diagnostics: Mutex<Vec<Diagnostic>>,
}

impl Reporter {
    pub fn report(&self, diagnostic: Diagnostic) {
        self.diagnostics.lock().unwrap().push(diagnostic);
    }

    pub fn has(&self, severity: Severity) -> bool {
        self.diagnostics.lock().unwrap().iter().any(|known| known.severity == severity)
    }

    /// An error that names no platform counts for all.
    pub fn platforms_with_errors(&self) -> Platforms {
        let diagnostics = self.diagnostics.lock().unwrap();
        let errors = diagnostics.iter().filter(|known| known.severity == Severity::Error);
        errors.fold(Platforms::NONE, |all, it| {
            if it.platforms.is_empty() { Platforms::all() } else { all | it.platforms }
        })
    }

    pub fn take(&self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.diagnostics.lock().unwrap())
    }
}

/// An error that belongs to no place in the source.
pub fn failure(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Span::default(), message)
}

/// The error of a failed operation on a file: `cannot("read", path)`.
pub fn cannot<E: Display>(action: &str, path: &Path) -> impl FnOnce(E) -> Diagnostic {
    move |error| failure(format!("cannot {action} {}: {error}", path.display()))
}

impl Diagnostic {
    /// Adds the names that are nearest to a mistyped one, if any is near.
    pub fn suggest<S: AsRef<str>>(self, typed: &str, names: impl IntoIterator<Item = S>) -> Self {
        let typed = typed.to_lowercase();
        let words = || typed.split(['-', '_']);
        let mut near = Vec::new();
        for name in names {
            let lower = name.as_ref().to_lowercase();
            let distance = strsim::osa_distance(&typed, &lower);
            let has_words = typed.len() > 2 && words().all(|word| lower.contains(word));
            if distance <= (typed.len() / 3).clamp(1, 4) || has_words {
                near.push((distance, format!("`{}`", name.as_ref())));
            }
        }
        near.sort();
        near.dedup();
        let Some(&(least, _)) = near.first() else { return self };
        let near = near.into_iter().take_while(|(distance, _)| *distance <= least + 1).take(3);
        let near: Vec<_> = near.map(|(_, name)| name).collect();
        self.help(format!("did you mean {}?", near.join(" or ")))
    }
}
