//! OCrab translates Rust FFI crates into OCaml.

pub mod cli;
pub mod diagnostic;
pub mod input;
pub mod lower;
pub mod model;
pub mod output;
pub mod package;
pub mod report;
pub mod runtime;
pub mod target;

/// An interned string: copying, comparing for equality and hashing it cost as much as a pointer.
pub type Symbol = ustr::Ustr;

/// The front end: reads a crate and finds out what its public items are on each of the platforms.
///
/// Errors and warnings go to the reporter; the model is of use only if there was no error.
pub fn translate(
    krate: &input::Crate,
    platforms: target::Platforms,
    reporter: &diagnostic::Reporter,
) -> model::Model {
    let _ = reporter;
    model::Model::new(krate.name, platforms, Vec::new())
}

/// The crate's source on one target, with its macros expanded and its modules inline.
pub fn expand(
    krate: &input::Crate,
    target: &target::Target,
    reporter: &diagnostic::Reporter,
) -> String {
    let _ = (krate, target, reporter);
    String::new()
}

/// The platforms on which the file is part of the crate's module tree.
pub fn platforms_using(krate: &input::Crate, file: &std::path::Path) -> target::Platforms {
    let _ = (krate, file);
    target::Platforms::NONE
}
