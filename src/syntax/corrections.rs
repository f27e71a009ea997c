//! Puts declarations of our own in place of those that a crate has wrong.
//!
//! They become a private module of the crate, and each item that one replaces becomes an import of
//! it. So whatever mentions that item, such as a struct around it, is corrected too.

use std::sync::Arc;

use super::ast::{Item, ItemKind, Path, Root, Segment, Ty, Visibility};
use super::read::Pass;
use super::{CrateId, LOCAL_CRATE, Syntax};
use crate::diagnostic::{Reporter, Span};
use crate::input::{Cfg, Crate};
use crate::symbol::Symbol;
use crate::target::Platforms;

const MODULE: &str = "ocrab_corrections";

pub struct Correction {
    pub name: Symbol,
    pub is_type: bool,
    pub platforms: Platforms,
    pub span: Span,
}

pub fn corrections(krate: &Crate, platforms: Platforms, reporter: &Reporter) -> Vec<Correction> {
    let correction = |item: &Item| {
        let Item { name, platforms, span, .. } = *item;
        Some(Correction { name, is_type: name_of(item)?.1, platforms, span })
    };
    read(krate, LOCAL_CRATE, platforms, reporter).iter().filter_map(correction).collect()
}

fn read(krate: &Crate, id: CrateId, platforms: Platforms, reporter: &Reporter) -> Vec<Item> {
    let Some(text) = krate.corrections else { return Vec::new() };
    let file = Crate {
        text: Some(text.into()),
        cfgs: krate.cfgs.iter().map(|cfg| Cfg { ..*cfg }).collect(),
        ..Crate::new(&krate.name, "vendor-libc/corrections.rs".into(), platforms)
    };
    // They call no macro, so they need nothing of the crates that have been read.
    let crates = Vec::from_iter((0..=id).map(|_| Syntax::default()));
    let (syntax, findings) = Pass::new(&file, id, &crates, &reporter.sources).run(platforms, false);
    findings.diagnostics.into_iter().for_each(|diagnostic| reporter.report(diagnostic));
    syntax.items
}

pub(super) fn apply(
    krate: &Crate,
    id: CrateId,
    platforms: Platforms,
    Syntax { items, .. }: &mut Syntax,
    reporter: &Reporter,
) {
    let mut corrections = read(krate, id, platforms, reporter);
    if corrections.is_empty() {
        return;
    }
    // Elsewhere the crate may lack even the types that they import.
    let platforms = replace(&corrections, items, id);
    corrections.iter_mut().for_each(|item| item.platforms &= platforms);
    corrections.retain(|item| !item.platforms.is_empty());
    let Some(first) = corrections.first() else { return };
    let span = first.span;
    items.push(Item {
        name: MODULE.into(),
        span,
        platforms,
        visibility: Visibility::Private,
        attributes: None,
        generics: Box::default(),
        kind: ItemKind::Module(Arc::new(corrections.into())),
        scopes: Box::default(),
        in_focus: false,
        lets_literals_wrap: false,
    });
}

/// A public definition's name, and whether it is that of a type.
fn name_of(item: &Item) -> Option<(Symbol, bool)> {
    match item.kind {
        _ if !matches!(item.visibility, Visibility::Public) => None,
        ItemKind::Const(..) | ItemKind::Static { .. } | ItemKind::Function(_) => {
            Some((item.name, false))
        }
        ItemKind::Alias(_) | ItemKind::Record { .. } | ItemKind::Enum(_) => Some((item.name, true)),
        _ => None,
    }
}

/// Returns the platforms on which it has replaced any.
fn replace(corrections: &[Item], items: &mut Vec<Item>, id: CrateId) -> Platforms {
    let (mut imports, mut replaced) = (Vec::new(), Platforms::NONE);
    for item in items.iter_mut() {
        if let ItemKind::Module(inner) = &mut item.kind
            && let Some(inner) = Arc::get_mut(inner).and_then(|inner| inner.get_mut())
        {
            replaced |= replace(corrections, inner, id);
        }
        // A trait's `impl`, such as that of `Default`, may name fields that the correction lacks.
        let (subject, is_impl) = match &item.kind {
            ItemKind::Impl { ty: Ty::Path(path), of_trait: Some(_), .. } => {
                (path.segments.last().map(|segment| (segment.name, true)), true)
            }
            _ => (name_of(item), false),
        };
        let Some(subject) = subject else { continue };
        let replacements = corrections.iter().filter(|item| name_of(item) == Some(subject));
        let corrected =
            replacements.map(|item| item.platforms).collect::<Platforms>() & item.platforms;
        if !corrected.is_empty() {
            imports.extend((!is_impl).then(|| import(item, corrected, id)));
            item.platforms -= corrected;
            replaced |= corrected;
        }
    }
    if !imports.is_empty() {
        items.retain(|item| !item.platforms.is_empty());
        items.extend(imports);
    }
    replaced
}

/// `pub use crate::MODULE::name;`
fn import(item: &Item, platforms: Platforms, id: CrateId) -> Item {
    let segments =
        [MODULE.into(), item.name].map(|name| Segment { name, arguments: Default::default() });
    let (root, segments) = (Root::Crate(id), segments.into_iter().collect());
    let path = Path { root, segments, span: item.span, mark: Default::default() };
    Item {
        platforms,
        visibility: Visibility::Public,
        attributes: None,
        generics: Box::default(),
        kind: ItemKind::Use {
            path,
            is_glob: false,
            types_only: name_of(item) == Some((item.name, true)),
        },
        scopes: Box::default(),
        ..*item
    }
}
