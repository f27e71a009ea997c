//! Errors and warnings: every stage adds to one [`Reporter`], and a run prints them all.

mod source;

use std::sync::Mutex;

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

    pub fn take(&self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.diagnostics.lock().unwrap())
    }
}
