//! The C libraries that a library is linked with.

use std::collections::BTreeMap;

use super::source::{Node, Nodes};
use crate::diagnostic::{Diagnostic, Reporter, Span};
use crate::model::{Item, Library, LibraryKind, Model};
use crate::target::Platforms;

/// The linker's arguments, one a line, for the given libraries and those that the source names.
/// OCaml hands them to a shell as they are.
pub fn flags(model: &Model, given: &[Library], reporter: &Reporter) -> Nodes<'static> {
    let mut named = BTreeMap::<Library, (Platforms, Span)>::new();
    for entry in &model.entries {
        if let Item::Extern { link, .. } | Item::ExternStatic { link, .. } = &entry.item {
            for &library in link.libraries.iter().filter(|library| library.name != "c") {
                let first = (Platforms::NONE, entry.annotations.span);
                named.entry(library).or_insert(first).0 |= entry.platforms;
            }
        }
    }
    let given = given.iter().map(|&library| (library, (model.platforms, Span::default())));
    let mut flags = Vec::new();
    for (Library { name, kind, .. }, (platforms, span)) in given.chain(named) {
        if !is_word(&name, ".+-:") {
            let message = format!("{:?} cannot be the name of a C library", name.as_str());
            let help = "such a name has only letters, digits and `_.+-:`, as in `z` for `-lz`";
            reporter.report(Diagnostic::error(span, message).help(help));
            continue;
        }
        let lines = if kind == LibraryKind::Framework {
            format!("-framework\n{name}\n")
        } else {
            format!("-l{name}\n")
        };
        flags.push(Node::Lines(platforms, lines.into()));
    }
    Nodes(flags)
}

/// Whether the text means only itself to dune, opam and a shell.
pub fn is_word(text: &str, punctuation: &str) -> bool {
    !text.is_empty()
        && !text.starts_with('-')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || punctuation.contains(c))
}
