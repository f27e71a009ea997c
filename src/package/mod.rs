//! Packaging: a model goes in, and the text of files comes out.
//!
//! Items that have no OCaml form are reported as skipped.

use std::collections::BTreeMap;

use crate::diagnostic::Reporter;
use crate::model::Model;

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
pub fn package(_: &Model, _: &Options, _: &Reporter) -> Files {
    Files::new()
}

/// A dune project for the model's one platform.
pub fn project(_: &Model, _: &Options, _: &Reporter) -> Files {
    Files::new()
}

/// The library for the model's one platform.
pub fn standalone(_: &Model, _: &Options, _: &Reporter) -> Standalone {
    Standalone::default()
}
