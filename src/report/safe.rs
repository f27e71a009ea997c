//! What a user sees of the safe layer: its values, and the fields of its records.

use ocaml_ast::ItemKind;

use super::view::View;
use crate::diagnostic::Reporter;
use crate::lower::names;
use crate::notes::Interface;
use crate::safe::{self, Items};
use crate::target::Platforms;

/// What the names of these views begin with.
pub const PREFIX: &str = "safe::";

pub fn views(interface: &Interface, library: &str) -> Vec<(View, Platforms)> {
    let safe = safe::generate(interface, &names::library(library), &Reporter::default());
    let top = safe.library[..1].to_uppercase() + &safe.library[1..];
    let mut views = Vec::new();
    let mut add = |module: &str, name: &str, ty: String, platforms: Platforms| {
        let path = if module.is_empty() { name.into() } else { format!("{module}.{name}") };
        let ty = ty.split_whitespace().collect::<Vec<_>>().join(" ");
        let view = View {
            name: format!("{PREFIX}{}", path.replace('.', "::")),
            is_value: true,
            kind: "val",
            ocaml_name: format!("{top}.{path}"),
            ocaml_type: ty.clone(),
            expanded_ocaml_type: ty,
            ..View::default()
        };
        views.push((view, platforms & interface.platforms));
    };
    let forms = ["Bigstring", "Nonblocking", "Nonblocking.Bigstring"]
        .into_iter()
        .zip(&safe.form_signatures);
    let modules = safe.modules.iter().filter(|module| !module.hidden);
    let modules = modules.map(|module| (module.name.as_str(), &module.signature));
    let signatures: Vec<(&str, &Items)> =
        [("", &safe.signature)].into_iter().chain(forms).chain(modules).collect();
    for (module, items) in signatures {
        for item in items {
            let mut add = |name: &str, ty: &ocaml_ast::Type| {
                add(module, name, ty.to_string(), item.platforms)
            };
            match &item.value.kind {
                ItemKind::Val(name, ty) | ItemKind::External(name, ty, _) => add(name, ty),
                ItemKind::Type(record) => record.fields.iter().for_each(|(name, ty)| add(name, ty)),
                _ => {}
            }
        }
    }
    for (platforms, code) in interface.code.iter().filter(|(platforms, _)| !platforms.is_empty()) {
        for (name, ty) in declared(code.mli.as_deref().unwrap_or_default()) {
            add(code.module.map_or("", |module| module.text.as_str()), name, ty, *platforms);
        }
    }
    views
}

/// The values at the top level of an interface that was written by hand. A type goes on while its
/// lines are indented.
fn declared(mli: &str) -> impl Iterator<Item = (&str, String)> {
    let lines: Vec<_> = mli.lines().collect();
    (0..lines.len()).filter_map(move |first| {
        let (name, start) = lines[first].strip_prefix("val ")?.split_once(':')?;
        let rest = lines[first + 1..].iter().take_while(|line| line.starts_with(' '));
        let ty: String = [&start].into_iter().chain(rest).copied().collect();
        Some((name.trim(), ty.split("(*").next()?.to_owned()))
    })
}
