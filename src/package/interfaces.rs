//! Plain interfaces of a package on a few platforms, for people to read and review.

use ocaml_ast::{Doc, Item, ItemKind};

use super::one_file::{OneFile, Runtime};
use super::source::Nodes;
use crate::lower::{Library, Lowering, Side};
use crate::target::{Platforms, Target};

const REFERENCES: [&str; 4] = [
    "x86_64-unknown-linux-gnu",
    "aarch64-apple-darwin",
    "x86_64-unknown-freebsd",
    "x86_64-pc-windows-gnu",
];

/// Those of the platforms that stand for the rest: the usual ones, or else the first.
pub fn references(platforms: Platforms) -> Platforms {
    let usual = platforms & REFERENCES.into_iter().filter_map(Target::named).collect();
    if usual.is_empty() { platforms.iter().take(1).collect() } else { usual }
}

/// The name of each reference platform, and the interface that the library has there.
pub fn interfaces(lowering: &Lowering, library: &Library) -> Vec<(&'static str, String)> {
    let references = references(lowering.model.platforms);
    let (runtime, platforms) = (Runtime::Library, references);
    let mut file = OneFile { lowering, library, runtime, platforms };
    let text = file.nodes(Side::Signature).print(0, Some(without_stubs));
    let interface = |target: &'static Target| {
        let title = format!(
            "The interface on {}. It is for reading: the build does not use it.",
            target.name
        );
        let [title, body] =
            [&Nodes::items(references, [ItemKind::Text(Doc::text(title))]).print(0, None), &text]
                .map(|text| {
                    text.on(Platforms::only(target), &|_| {
                        unreachable!("one file includes no other")
                    })
                });
        (target.name, title + &body)
    };
    references.iter().map(interface).collect()
}

/// The names of stubs would only be in a reader's way.
fn without_stubs(item: &Item) -> Item {
    let ItemKind::External(name, ty, _) = &item.kind else { return item.clone() };
    let kind = ItemKind::Val(name.clone(), ty.clone());
    Item { kind, attributes: item.attributes.clone(), doc: item.doc.clone() }
}
