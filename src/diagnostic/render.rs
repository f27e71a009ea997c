//! Turns a run's diagnostics into text: each fault once, in the order of the source.

use std::collections::BTreeMap;
use std::path::PathBuf;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use rustc_lexer::FrontmatterAllowed;

use super::{Diagnostic, Position, Severity, Sources};
use crate::target::Platforms;

/// Of a longer line, only this many bytes on each side of the fault are shown.
const MARGIN: usize = 200;

/// A position as people give it. Places sort by file name, whatever order the files were read in.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub path: PathBuf,
    pub line: usize,
    /// The line, or the part of it around the position.
    pub text: Box<str>,
    /// The bytes of the line that are left out before `text`.
    cut: usize,
    /// Into `text`.
    offset: usize,
    column: usize,
}

impl Sources {
    pub fn place(&self, position: Position) -> Option<Place> {
        let (file, offset) = self.locate(position)?;
        let (text, offset) = (&file.text, file.text.floor_char_boundary(offset));
        let (line, start) = file.line(offset);
        let end = text.floor_char_boundary(offset + MARGIN);
        let end = text[offset..end].find('\n').map_or(end, |length| offset + length);
        let from = text.floor_char_boundary(offset.saturating_sub(MARGIN).max(start));
        let shown = text[from..end].trim_end();
        Some(Place {
            path: file.path.clone(),
            line,
            text: shown.into(),
            cut: from - start,
            offset: (offset - from).min(shown.len()),
            column: file.column(offset),
        })
    }
}

impl Place {
    fn annotate(&self, group: Group<'static>, label: Option<&'static str>) -> Group<'static> {
        let mut tokens = rustc_lexer::tokenize(&self.text[self.offset..], FrontmatterAllowed::No);
        let end = self.offset + tokens.next().map_or(0, |token| token.len as usize);
        let kind = if label.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
        let snippet = Snippet::source(self.text.to_string())
            .line_start(self.line)
            .annotation(kind.span(self.offset..end).label(label));
        let path = self.path.display().to_string();
        if self.cut == 0 {
            return group.element(snippet.path(path));
        }
        let origin = Origin::path(path).line(self.line).char_column(self.column);
        group.elements([Element::from(origin), snippet.into()])
    }
}

/// The text has colours, which `anstream` takes out unless it writes to a terminal.
pub fn render(diagnostics: Vec<Diagnostic>, sources: &Sources, among: Platforms) -> String {
    let mut faults = BTreeMap::<_, (Platforms, Option<String>)>::new();
    for Diagnostic { severity, message, span, platforms, help, .. } in diagnostics {
        let (at, call) = (sources.place(span.at), sources.place(span.call));
        let call = call.filter(|call| Some(call) != at.as_ref());
        let order = at.as_ref().map(|at| (at.path.clone(), at.line, at.column));
        let fault = faults.entry((order, at, call, severity, message)).or_default();
        *fault = (fault.0 | platforms, fault.1.take().max(help));
    }
    let mut descriptions = FxHashMap::default();
    for (platforms, _) in faults.values() {
        descriptions.entry(*platforms).or_insert_with(|| platforms.describe(among));
    }
    let render = |((_, at, call, severity, message), (platforms, help)): (_, (Platforms, _))| {
        let level = match severity {
            Severity::Error => Level::ERROR,
            Severity::Skipped => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let message: String = message;
        // A tool's own report, such as cargo's, keeps its lines.
        let (title, detail) = message.split_once('\n').unwrap_or((&message, ""));
        let mut group = Group::with_title(level.primary_title(title.to_string()));
        for (place, label) in [(at, None), (call, Some("in this macro call"))] {
            if let Some::<Place>(place) = place {
                group = place.annotate(group, label);
            }
        }
        let platforms = (!platforms.is_empty()).then(|| format!("on {}", descriptions[&platforms]));
        let detail = (!detail.is_empty()).then(|| detail.trim_end().to_string());
        let notes = [(Level::NOTE, detail), (Level::NOTE, platforms), (Level::HELP, help)];
        let notes = notes.into_iter().filter_map(|(level, text)| Some(level.message(text?)));
        Renderer::styled().render(&[group.elements(notes)]) + "\n\n"
    };
    faults.into_par_iter().map(render).collect()
}
