//! The C libraries that a library is linked with. Its build reads them from `src/linking.txt`,
//! whose lines are a key and a text, and only then spells them for a linker.

use std::collections::BTreeSet;

use super::narrow_types::narrow_types;
use super::source::{Node, Nodes};
use crate::diagnostic::{Reporter, failure};
use crate::model::{Item, Library, LibraryKind, Link, Linking, Model};
use crate::target::{Gated, Platforms};

/// What the user says about the C library. A relative path starts at the project's `src/`.
#[derive(Clone, Debug, Default)]
pub struct Native {
    /// For pkg-config, each with any bound on its version.
    pub packages: Vec<String>,
    pub libraries: Vec<Library>,
    pub library_paths: Vec<Gated<String>>,
    pub archives: Vec<Archive>,
    pub is_linked_by_program: bool,
    pub include_paths: Vec<String>,
    pub defines: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Archive {
    pub path: String,
    /// dune can depend on the path, and so a rule may make the file.
    pub is_tracked: bool,
}

/// How a project links.
pub struct Plan<'a> {
    model: &'a Model,
    native: &'a Native,
    headers: &'a [String],
    /// The names of the project's copies of the archives.
    archives: Vec<String>,
    libraries: Vec<Gated<Library>>,
}

impl<'a> Plan<'a> {
    pub fn new(model: &'a Model, library: &str, native: &'a Native, headers: &'a [String]) -> Self {
        let mut of_items = Vec::new();
        for (platforms, link) in imports(model) {
            let linked = link.libraries.iter().filter(|library| !library.is_raw_dylib());
            of_items.extend(linked.map(|&value| Gated { platforms, value }));
        }
        of_items.sort_by_key(|library| library.value);
        let own = model.linking.libraries.iter().cloned().chain(of_items);
        let mut linking = Linking { libraries: Gated::merge(own), ..Linking::default() };
        for &library in &native.libraries {
            let apple = Platforms::with_cfg("target_vendor", Some("apple"));
            let is_framework = library.kind == LibraryKind::Framework;
            linking.add(library, if is_framework { apple } else { Platforms::all() });
        }
        let mut libraries =
            Gated::merge(linking.libraries.into_iter().map(|library| Gated {
                platforms: library.platforms & model.platforms,
                ..library
            }));
        libraries.retain(|library| !library.value.is_raw_dylib());
        let archives = (0..native.archives.len()).map(|n| format!("{library}_archive{n}"));
        Self { model, native, headers, archives: archives.collect(), libraries }
    }

    /// The lines of `linking.txt`.
    pub fn settings(&self, reporter: &Reporter) -> Nodes<'static> {
        let (Self { model, native, .. }, all) = (self, self.model.platforms);
        let mut lines = Vec::new();
        let mut add = |platforms, key: &str, text: &str| {
            let line = format!("{key} {text}");
            lines.push(Node::Lines(platforms & all, format!("{}\n", line.trim_start()).into()))
        };
        for (key, texts) in [
            ("pkg-config", &native.packages[..]),
            ("include-path", &native.include_paths),
            ("define", &native.defines),
            ("header", self.headers),
            ("link given,static,own", &self.archives),
        ] {
            texts.iter().for_each(|text| add(all, key, text));
        }
        for Gated { platforms, value } in &native.library_paths {
            add(*platforms, "library-path", value);
        }
        for Gated { platforms, value } in &self.libraries {
            if !is_word(&value.name, ".+-") {
                let message =
                    format!("{:?} cannot be the name of a C library", value.name.as_str());
                let help = "such a name has only letters, digits and `_.+-`, as in `z` for `-lz`";
                reporter.report(failure(message).help(help));
            }
            add(*platforms, &format!("link {}", self.words(value)), &value.name);
        }
        for Gated { platforms, value: (name, widening) } in narrow_types(model) {
            add(platforms, "narrow", &format!("{name} -D{widening}"));
        }
        if native.is_linked_by_program {
            add(all, "linked-by-program", "true");
        }
        // libc is the C library, whatever part of it a system has.
        if model.name == "libc" {
            add(all, "link named", "c");
        } else if imports(model).any(|(_, link)| !link.is_rusts) {
            let own = model.name.split('_').take(1);
            let names = own.chain(model.linking.guesses.iter().map(String::as_str));
            let guesses = BTreeSet::from_iter(names.map(|name| name.trim_start_matches("lib")));
            for name in guesses.into_iter().filter(|name| is_word(name, ".+-")) {
                add(all, "guess", name);
            }
        }
        Nodes(lines)
    }

    fn words(&self, library: &Library) -> String {
        let is_given = self.native.libraries.iter().any(|given| given.name == library.name);
        let words = [
            (is_given, "given"),
            (!is_given, "named"),
            (library.kind == LibraryKind::Static, "static"),
            (library.kind == LibraryKind::Framework, "framework"),
            (library.verbatim, "verbatim"),
            (library.whole_archive, "whole-archive"),
            (!library.as_needed, "needed"),
        ];
        Vec::from_iter(words.into_iter().filter_map(|(holds, word)| holds.then_some(word)))
            .join(",")
    }

    /// Whether it links a library other than libc, whose C it compares with no header.
    pub fn is_unchecked(&self) -> bool {
        let Native { packages, archives, is_linked_by_program, .. } = self.native;
        let links = self.libraries.iter().any(|library| library.value.name != "c")
            || !(packages.is_empty() && archives.is_empty())
            || *is_linked_by_program;
        let is_c = imports(self.model).any(|(_, link)| !link.is_rusts);
        links && is_c && self.headers.is_empty() && self.model.name != "libc"
    }

    /// Whether the build looks at anything that dune cannot watch.
    pub fn searches(&self) -> bool {
        let Native { packages, library_paths, archives, .. } = self.native;
        !(packages.is_empty() && library_paths.is_empty() && self.headers.is_empty())
            || archives.iter().any(|archive| !archive.is_tracked)
    }

    /// What each `{{name}}` of the templates stands for.
    pub fn blanks(&self) -> [(&'static str, String); 5] {
        let is_static = |library: &Gated<Library>| library.value.kind == LibraryKind::Static;
        // OCaml is then compiled only after the C, so it is not done for all.
        let may_have_archive = !(self.archives.is_empty() && self.native.library_paths.is_empty())
            || self.libraries.iter().any(is_static);
        let plugin_flags =
            if may_have_archive { " (:include ../src/plugin_flags.sexp)" } else { "" };
        [
            ("linking", if self.searches() { "found.txt" } else { "linking.txt" }.into()),
            (
                "archives",
                self.archives.iter().map(|name| format!("\n  ../src/lib{name}.a")).collect(),
            ),
            ("own_archives", self.archives.iter().map(|name| format!(" {name}")).collect()),
            ("plugin_flags", plugin_flags.into()),
            (
                "compared",
                if self.headers.is_empty() { "" } else { "\n  ../headers/compared.tsv" }.into(),
            ),
        ]
    }

    /// The rules that copy each archive into the library.
    pub fn archive_rules(&self) -> String {
        let rules = self.native.archives.iter().zip(&self.archives).map(|(archive, name)| {
            let (path, copy) = (dune_string(&archive.path), format!("lib{name}.a"));
            let rule = match archive.is_tracked {
                true => format!("(copy {path} {copy})"),
                false => format!(
                    "(deps\n  (universe))\n (targets {copy})\n (action\n  \
                     (run ../tools/find_libraries.exe %{{workspace_root}} --copy {path} {copy}))"
                ),
            };
            let dll = include_str!("templates/archive.dune").replace("{{archive}}", name);
            format!("\n(rule\n {rule})\n{dll}")
        });
        rules.collect()
    }
}

fn imports(model: &Model) -> impl Iterator<Item = (Platforms, &Link)> {
    model.entries.iter().filter_map(|entry| match &entry.item {
        Item::Extern { link, .. } | Item::ExternStatic { link, .. } => {
            Some((entry.platforms, link))
        }
        _ => None,
    })
}

fn dune_string(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace("%{", "\\%{"))
}

/// Whether the text means only itself to dune, opam and a shell.
pub fn is_word(text: &str, punctuation: &str) -> bool {
    !text.is_empty()
        && !text.starts_with('-')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || punctuation.contains(c))
}
