//! The copy of the runtime that a library holds: one module, with a submodule for each file.

use ocaml_ast::{Block, Doc, Item, ItemKind, Module as Ml, Type};

use super::printed;
use crate::lower::indent_lines;
use crate::runtime::{self, MODULES, Module};

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Ml,
    Mli,
}

pub fn all() -> Vec<&'static Module> {
    MODULES.iter().collect()
}

/// The modules that some OCaml uses, directly or not. A mention in a comment counts too.
pub fn used_by(code: &str) -> Vec<&'static Module> {
    let mentions = |text: &str, name: &str| {
        let is_whole =
            |at: usize| !text[..at].ends_with(|c: char| c.is_alphanumeric() || "_'.".contains(c));
        text.match_indices(&format!("{name}.")).any(|(at, _)| is_whole(at))
    };
    // Whoever is given a pointer needs all the public modules, and they need those before them.
    let last_public = MODULES.iter().rposition(|module| module.public).unwrap_or(0);
    let (memory, extras) = MODULES.split_at(last_public + 1);
    let mut used = Vec::<&Module>::new();
    let is_used = |used: &[&Module], module: &Module| {
        mentions(code, module.name) || used.iter().any(|user| mentions(user.ml, module.name))
    };
    for module in extras.iter().rev() {
        used.extend(is_used(&used, module).then_some(module));
    }
    if memory.iter().any(|module| is_used(&used, module)) {
        used.extend(memory.iter().rev());
    }
    used.reverse();
    used
}

/// The modules, as the items of a file of their own.
pub fn submodules(library: &str, modules: &[&Module], face: Face) -> String {
    let submodule = |module: &&Module| {
        let (body, source) = match face {
            Face::Ml => (Ml::Struct(Vec::new()), module.ml),
            Face::Mli => (Ml::Sig(Vec::new()), module.mli?),
        };
        let home = Doc(vec![Block::Canonical(format!("{library}.{}", module.name).into())]);
        let empty = Item::module(module.name, body)
            .doc((module.public && face == Face::Mli).then_some(home));
        Some(wrapped(
            &empty,
            &source.replace("@canonical LIBRARY.", &format!("@canonical {library}.")),
        ))
    };
    modules.iter().filter_map(submodule).collect()
}

/// The modules inside a library's only file, open, and with their public names.
pub fn embedded(library: &str, name: &str, modules: &[&Module], face: Face) -> String {
    if modules.is_empty() {
        return String::new();
    }
    let body = if face == Face::Ml { Ml::Struct(Vec::new()) } else { Ml::Sig(Vec::new()) };
    let runtime = wrapped(
        &Item::module(name.to_owned(), body),
        submodules(library, modules, face).trim_start(),
    );
    let exports = modules.iter().any(|module| module.public).then(|| exports(name, modules, face));
    [runtime, "\n".into(), opening(name), exports.unwrap_or_default()].concat()
}

fn wrapped(empty: &Item, source: &str) -> String {
    let (opening, closing) = ocaml_ast::print_around(empty, 0);
    [opening, indent_lines(source), closing].concat()
}

pub fn opening(unit: &str) -> String {
    printed(&[ItemKind::OpenShadowing(unit.to_owned().into()).into()])
}

/// What users see of the runtime, in the library's own module.
pub fn exports(unit: &str, modules: &[&Module], face: Face) -> String {
    let exceptions = [
        ("Libc_error", true, "A function of Checked failed: the errno, and the function's name."),
        (
            "Gai_error",
            true,
            "Checked.getaddrinfo or Checked.getnameinfo failed: the EAI_ code, and the name.",
        ),
        (
            "Unavailable",
            false,
            "This C library lacks the function or static, or OCaml cannot call it safely.",
        ),
    ];
    let exceptions = exceptions.map(|(name, has_code, summary)| match face {
        Face::Ml => {
            Item::from(ItemKind::ExceptionAlias(name.into(), format!("{unit}.Call.{name}").into()))
        }
        Face::Mli => {
            let arguments = has_code.then_some(Type::INT).into_iter().chain([Type::STRING]);
            Item::from(ItemKind::Exception(name.into(), arguments.collect()))
                .doc(Doc::text(summary))
        }
    });
    let integer = modules.iter().any(|module| module.name == "Integer").then(|| {
        Item::from(ItemKind::ModuleType("INTEGER".into(), Ml::name(format!("{unit}.Integer.S"))))
    });
    let public = modules.iter().filter(|module| module.public);
    let aliases =
        public.map(|module| Item::module(module.name, Ml::name(format!("{unit}.{}", module.name))));
    format!("\n{}\n", printed(&aliases.chain(integer).chain(exceptions).collect::<Vec<_>>()))
}

/// The runtime's C, for the start of a file that has no other beside it.
pub fn standalone_c() -> String {
    let source = runtime::c_source().replacen("#include \"ocrab.h\"\n", runtime::HEADER, 1);
    format!("#define OCRAB_STANDALONE\n\n{source}\n")
}
