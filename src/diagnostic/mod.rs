//! Errors and warnings: every stage adds to one [`Reporter`], and a run prints them all.

mod render;
mod source;

use std::fmt::Display;
use std::path::Path;
use std::sync::Mutex;

pub use render::{Place, render};
pub use source::{Position, SourceFile, Sources, Span};

use crate::target::Platforms;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Nothing may be written.
    Error,
    /// A valid public item has no OCaml form and is left out.
    Skipped,
    /// Something that the user should know, but that `--deny-skipped` lets pass.
    Note,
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
    /// It is about a build script that has not run, which may be the cause of every other error.
    pub awaited: Option<Awaited>,
    /// It is about a dependency that cannot be read, and speaks for all the items that this costs.
    pub is_collective: bool,
}

/// What the source needs of a build script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Awaited {
    Cfgs,
    Files,
}

impl Diagnostic {
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            message: message.into(),
            span,
            platforms: Platforms::NONE,
            help: None,
            awaited: None,
            is_collective: false,
        }
    }

    pub fn skipped(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Skipped, ..Self::error(span, message) }
    }

    pub fn note(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Note, ..Self::error(span, message) }
    }

    /// The platforms that it is about. One that names none is about all.
    pub fn extent(&self) -> Platforms {
        if self.platforms.is_empty() { Platforms::all() } else { self.platforms }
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

/// An error that belongs to no place in the source.
pub fn failure(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Span::default(), message)
}

/// The error of a failed operation on a file: `cannot("read", path)`.
pub fn cannot<E: Display>(action: &str, path: &Path) -> impl FnOnce(E) -> Diagnostic {
    move |error| failure(format!("cannot {action} {}: {error}", path.display()))
}

/// Text as one word of a shell command.
pub fn shell_word(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./@+=,:".contains(c);
    match !text.is_empty() && text.chars().all(is_plain) {
        true => text.into(),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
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
