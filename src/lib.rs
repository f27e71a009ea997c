//! OCrab translates Rust FFI crates into OCaml. This is the driver, which runs the stages in order.

pub mod c;
pub mod cli;
pub mod diagnostic;
mod eval;
mod headers;
pub mod input;
pub mod limits;
pub mod lower;
pub mod model;
pub mod notes;
pub mod output;
pub mod package;
pub mod report;
mod resolve;
pub mod runtime;
mod safe;
pub mod symbol;
mod syntax;
pub mod target;

use diagnostic::{Reporter, Severity};
use input::Crate;
use lower::Lowering;
use model::Model;
use package::{OneFile, Options, Project, Runtime};
use target::{Platforms, Target};

/// The front end: reads a crate and finds out what its public items are on each of the platforms.
///
/// Errors and warnings go to the reporter; the model is of use only if there was no error.
/// Like all that follow, it needs threads with [`limits::STACK_BYTES`] of stack.
pub fn translate(krate: &Crate, platforms: Platforms, reporter: &Reporter) -> Model {
    let crates = keep(syntax::load(krate, platforms, false, reporter));
    let program = keep(resolve::Program::new(crates, platforms));
    program.check(reporter);
    let mut model = eval::model(program, platforms, reporter);
    model.linking = syntax::linking(crates);
    model.is_from_bindgen = reporter.sources.have_bindgen_header();
    model
}

/// The back end, for a dune project. Items that have no OCaml form are reported as skipped.
pub fn project(
    model: &'static Model,
    notes: Option<&notes::Notes>,
    interface: Option<&notes::Interface>,
    options: &Options,
    reporter: &Reporter,
) -> &'static Project<'static> {
    let lowering = keep(Lowering::new(model, &options.name).with_notes(notes));
    let safe =
        |interface| (interface, keep(safe::generate(interface, &lowering.library, reporter)));
    let (library, safe) =
        rayon::join(|| keep(lower::lower(lowering, reporter)), || interface.map(safe));
    keep(Project::new(lowering, library, safe, options, reporter))
}

/// The back end, for a library that is one `.ml`, one `.mli` and one C file.
pub fn one_file(
    model: &'static Model,
    notes: Option<&notes::Notes>,
    name: &str,
    runtime: Runtime,
    reporter: &Reporter,
) -> OneFile<'static> {
    let lowering = keep(Lowering::new(model, name).with_notes(notes).distinguished());
    let library = keep(lower::lower(lowering, reporter));
    OneFile { lowering, library, runtime, platforms: model.platforms }
}

/// The crate's source on one target, with its macros expanded and its modules inline.
pub fn expand(krate: &Crate, target: &Target, reporter: &Reporter) -> String {
    let source = syntax::load(krate, Platforms::only(target), true, reporter)
        .swap_remove(syntax::LOCAL_CRATE.into())
        .transcript;
    syn::parse_file(&source).map_or(source, |file| prettyplease::unparse(&file))
}

/// The names of the crate's corrections, and where each applies. Each that is needless is an error.
pub fn check_corrections(
    krate: &mut Crate,
    platforms: Platforms,
    reporter: &Reporter,
) -> Vec<(symbol::Symbol, Platforms)> {
    let corrections = syntax::corrections(krate, platforms, reporter);
    let corrected = corrections.iter().map(|correction| correction.platforms).collect();
    // Where the crate has errors of its own, its corrections cannot be judged.
    let own = Reporter::default();
    krate.is_corrected = false;
    let before = keep(translate(krate, corrected, &own));
    let errors = own.take().into_iter().filter(|fault| fault.severity == Severity::Error);
    let sound = errors.fold(corrected, |sound, error| sound - error.extent());
    krate.is_corrected = true;
    let after = keep(translate(krate, sound, reporter));
    let errors = report::corrections::needless(&corrections, [before, after]);
    errors.into_iter().for_each(|error| reporter.report(error));
    corrections.iter().map(|correction| (correction.name, correction.platforms)).collect()
}

/// Those of the platforms on which the crate's file in focus is a part of it.
pub fn platforms_using(krate: &Crate, platforms: Platforms) -> Platforms {
    syntax::load(krate, platforms, false, &Reporter::default())[usize::from(syntax::LOCAL_CRATE)]
        .focus_platforms
}

/// A run ends soon after it translates, and freeing its many small trees would only delay that.
fn keep<T>(tree: T) -> &'static T {
    Box::leak(Box::new(tree))
}
