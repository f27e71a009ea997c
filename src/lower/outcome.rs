//! What has come of lowering one path, on all the platforms that want it.

use ocaml_ast::Binding;

use super::context::Need;
use super::names::Namespace;
use super::piece::{self, Marked, Piece, Place};
use super::{Lowered, Refusal};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::model::{Entry, Path};
use crate::target::Platforms;

#[derive(Default)]
pub struct Group<'a> {
    /// Where it has been lowered or refused.
    pub platforms: Platforms,
    /// Each distinct text once.
    pub texts: Vec<(Place, Marked)>,
    /// Only those that bear on something else.
    pub outcomes: Vec<Outcome<'a>>,
}

/// An entry on some of its platforms, without its texts.
pub struct Outcome<'a> {
    pub entry: &'a Entry,
    pub platforms: Platforms,
    pub definition: Vec<Binding>,
    pub needs: Vec<Need>,
    pub refusal: Option<Refusal>,
}

impl<'a> Group<'a> {
    pub fn add(
        &mut self,
        entry: &'a Entry,
        pieces: impl IntoIterator<Item = (Platforms, Lowered<Piece>)>,
    ) {
        for (platforms, piece) in pieces {
            let refusal = piece.as_ref().err().cloned();
            let Piece { texts, definition, needs, .. } = piece.unwrap_or_default();
            self.platforms |= platforms;
            self.texts
                .extend(texts.into_iter().map(|(place, text)| (place, Marked { platforms, text })));
            if refusal.is_some() || !definition.is_empty() || !needs.is_empty() {
                self.outcomes.push(Outcome { entry, platforms, definition, needs, refusal });
            }
        }
    }

    /// Takes in what was lowered for further platforms.
    pub fn join(&mut self, other: Self) {
        if self.platforms.is_empty() {
            *self = other;
            return;
        }
        self.platforms |= other.platforms;
        self.outcomes.extend(other.outcomes);
        self.texts = piece::merge(self.texts.drain(..).chain(other.texts).collect());
    }

    /// Leaves the value out where it uses the path, and says where that is.
    pub fn refuse_users(
        &mut self,
        path: Path,
        platforms: Platforms,
        refusal: &Refusal,
    ) -> Vec<(Path, Platforms)> {
        let mut refused = Vec::new();
        for it in &mut self.outcomes {
            if it.platforms.meets(platforms) && it.values().any(|used| used == path) {
                refused.push((it.entry, it.platforms & platforms));
                it.platforms -= platforms;
            }
        }
        for &(entry, platforms) in &refused {
            self.texts.iter_mut().for_each(|(_, text)| text.platforms -= platforms);
            self.add(entry, [(platforms, Err(refusal.clone()))]);
        }
        self.outcomes.retain(|it| !it.platforms.is_empty());
        self.texts.retain(|(_, text)| !text.platforms.is_empty());
        refused.into_iter().map(|(entry, platforms)| (entry.path, platforms)).collect()
    }
}

impl Outcome<'_> {
    pub fn named(&self) -> impl Iterator<Item = (Namespace, Path)> {
        self.needs.iter().filter_map(|need| match *need {
            Need::Named(namespace, path) => Some((namespace, path)),
            _ => None,
        })
    }

    /// The values that it names.
    pub fn values(&self) -> impl Iterator<Item = Path> {
        self.named().filter(|(namespace, _)| *namespace == Namespace::Value).map(|(_, path)| path)
    }

    /// Why whatever uses it is left out, if it is itself.
    pub fn refusal_of_users(&self) -> Option<Refusal> {
        let why = match self.refusal.as_ref()?.reason.as_str() {
            "" => "is left out".into(),
            reason => format!("has no OCaml form: {reason}"),
        };
        Some(format!("it uses `{}`, which {why}", self.entry.path).into())
    }

    pub fn report(&self, reporter: &Reporter) {
        let skip =
            |span, message| reporter.report(Diagnostic::skipped(span, message).on(self.platforms));
        if let Some(Refusal { reason, span }) = &self.refusal
            && self.entry.public
            && !reason.is_empty()
        {
            let message = format!("`{}` is left out: {reason}", self.entry.path);
            skip(span.unwrap_or(self.entry.annotations.span), message);
        }
        for need in &self.needs {
            if let Need::Warning(span, message) = need {
                skip(*span, message.clone());
            }
        }
    }
}
