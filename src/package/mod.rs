//! Packaging: a model goes in, and the text of files comes out.
//!
//! Items that have no OCaml form are reported as skipped.

mod dune;
mod large;
mod marks;
mod runtime;

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::diagnostic::Reporter;
use crate::lower::{self, Arrangement, Lowering, Text};
use crate::model::Model;
use dune::Project;
use marks::Marks;
use runtime::Face;

/// The text of each file, by its relative path with `/` between folders.
pub type Files = BTreeMap<String, String>;

/// What the user says about a library.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The name of the library and its package. Its main module is this with a capital.
    pub name: String,
    /// The crate's version, for the package's description.
    pub version: Option<String>,
    /// The C libraries to link with, besides those that the source names.
    pub link: Vec<String>,
}

/// The three files of a library that needs no others.
#[derive(Clone, Debug, Default)]
pub struct Standalone {
    pub ml: String,
    pub mli: String,
    pub c: String,
}

/// The package for all of the model's platforms. Its build finds out which one it is on.
pub fn package(model: &Model, options: &Options, reporter: &Reporter) -> Files {
    let project = Project::new(model, options, reporter);
    let marks = Marks::new(model.platforms, project.sources.iter().map(|(_, text)| text));
    let mut files = project.files(true);
    files.par_extend(
        project
            .sources
            .par_iter()
            .map(|(name, text)| (format!("src/{name}.in"), marks.write(text))),
    );
    files.insert("src/platforms.txt".into(), marks.table());
    files
}

/// A dune project for the model's one platform.
pub fn project(model: &Model, options: &Options, reporter: &Reporter) -> Files {
    let project = Project::new(model, options, reporter);
    let mut files = project.files(false);
    files.extend(project.sources.iter().map(|(name, text)| (format!("src/{name}"), joined(text))));
    files
}

/// The library for the model's one platform, with as much of the runtime as it uses.
pub fn standalone(model: &Model, options: &Options, reporter: &Reporter) -> Standalone {
    let lowering = Lowering::new(model, &options.name, Arrangement::Flat);
    let library = lowering.lower(reporter);
    let unit = &library.units[0];
    let [ml, mli] = [&unit.ml, &unit.mli].map(|text| text.as_ref().map(joined).unwrap_or_default());
    let (stubs, modules) = (joined(&library.c), runtime::used_by(&ml));
    let needs_c = !stubs.is_empty() || modules.iter().any(|module| module.ml.contains("\"ocrab_"));
    let complete = |face, text: String| {
        let quiet =
            (!modules.is_empty() || text.contains("let rec") || text.contains("[@@deprecated"))
                .then(quiet);
        let runtime =
            runtime::embedded(&unit.name, &lowering.unit_named("runtime"), &modules, face);
        (quiet.unwrap_or_default() + &runtime + &text).trim_start().to_owned()
    };
    let c = if needs_c { runtime::standalone_c() + &stubs } else { String::new() };
    Standalone { ml: complete(Face::Ml, ml), mli: complete(Face::Mli, mli), c }
}

fn joined(text: &Text) -> String {
    text.iter().map(|it| it.text.as_str()).collect()
}

fn printed(items: &[ocaml_ast::Item]) -> String {
    let mut text = String::new();
    ocaml_ast::print(items, 0, &mut text);
    text
}

fn quiet() -> String {
    printed(&lower::quiet()) + "\n"
}
