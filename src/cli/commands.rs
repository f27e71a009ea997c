//! Each command, as the list of its stages.

use std::path::Path;

use clap::CommandFactory;
use rayon::prelude::*;

use super::arguments::{
    Arguments, Command, Diff, Format, Generate, Library, Product, Show, Stage, Translate,
    library_name_for, target,
};
use super::session::Status;
use super::session::{Session, Skipped, Stop, note};
use crate::diagnostic::{Diagnostic, Span, failure};
use crate::input::{Crate, Input};
use crate::model::Model;
use crate::output::{self, Files, Summary};
use crate::package::{self, Runtime};
use crate::report::{self, Facts};
use crate::target::{Platforms, Target};

pub fn run(arguments: Arguments, session: &mut Session) -> Result<Status, Stop> {
    let arguments = super::binding::apply(arguments, session)?;
    match arguments.command {
        None => translate(&arguments.translate, session)?,
        Some(Command::Generate(arguments)) => {
            write(folder(&arguments), generate(&arguments, session)?, session)?
        }
        Some(Command::Check(arguments)) => return check(&arguments, session),
        Some(Command::Diff(arguments)) => return diff(&arguments, session),
        Some(Command::Show(arguments)) => show(&arguments, session)?,
        Some(Command::Notes(arguments)) => super::notes::run(&arguments, session)?,
        Some(Command::Corrections) => super::corrections::run(session)?,
        Some(Command::Targets) => session.print(
            &Platforms::bare().iter().flat_map(|target| [target.name, "\n"]).collect::<String>(),
        )?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "ocrab", &mut script);
            session.print(&String::from_utf8_lossy(&script))?
        }
    }
    Ok(Status::Done)
}

fn translate(arguments: &Translate, session: &mut Session) -> Result<(), Stop> {
    let target = target(arguments.target.as_deref().unwrap_or(Target::HOST))?;
    session.platforms = Platforms::only(target);
    let (input, options) = (arguments.input.as_deref(), arguments.source.options()?);
    input.map(mistyped_command).transpose()?;
    if arguments.emit == Stage::Expanded {
        let krate = session.open(input, &options)?;
        return session.print(&crate::expand(&krate, target, &session.reporter));
    }
    session.skipped = skipped(&arguments.library);
    let is_corrected = arguments.emit != Stage::Facts;
    let krate = &Crate { is_corrected, ..session.open(input, &options)? };
    let model = &*session.translate(krate)?;
    if arguments.emit == Stage::Facts {
        return session.print(&Facts::of(model).table(target));
    }
    let options = library(&arguments.library, krate)?;
    if let Some(folder) = &arguments.output {
        let project = project(&arguments.library, krate, model, folder, session)?;
        return write(folder, project.for_one_platform(), session);
    }
    if arguments.emit == Stage::Ml && !arguments.library.native.header.is_empty() {
        let message = "what is printed is compared with no header";
        let help = "a project is, when dune builds it: write one with `-o DIR`";
        session.reporter.report(Diagnostic::note(Span::default(), message).help(help));
    }
    let runtime = if arguments.standalone { Runtime::Embedded } else { Runtime::Library };
    // One file has no safe layer, so the notes that are built in need no check.
    let given = arguments.library.notes.as_deref();
    let noted = given.map_or(Ok(None), |_| super::notes::checked(given, krate, model, session))?;
    let notes = noted.as_ref().map(|(notes, _)| notes);
    let file = crate::one_file(model, notes, &options.name, runtime, &session.reporter);
    session.print(&match arguments.emit {
        Stage::Mli => file.mli(),
        Stage::C => file.stubs(),
        _ => file.ml(),
    })
}

/// A word that is no input may be meant as a command.
fn mistyped_command(input: &Path) -> Result<Input, Diagnostic> {
    Input::parse(input).map_err(|error| {
        let grammar = Arguments::command();
        error.suggest(
            &input.to_string_lossy(),
            grammar.get_subcommands().map(|command| command.get_name()),
        )
    })
}

fn generate(arguments: &Generate, session: &mut Session) -> Result<Files, Stop> {
    session.choose(&arguments.targets)?;
    session.platforms = match arguments.emit {
        // Which variant is needed shows only when the package is built.
        Product::Package => session.platforms.with_variants(),
        _ if session.platforms_are_open => Platforms::bare(),
        _ => session.platforms,
    };
    session.skipped = skipped(&arguments.library);
    let krate = session.open(arguments.input.as_deref(), &arguments.source.options()?)?;
    let krate = &Crate { is_corrected: !matches!(arguments.emit, Product::Facts), ..krate };
    let model = &*session.translate(krate)?;
    Ok(match arguments.emit {
        Product::Package => project(&arguments.library, krate, model, folder(arguments), session)?
            .for_all_platforms(),
        Product::Facts | Product::CorrectedFacts => {
            let (facts, targets) = (Facts::of(model), Vec::from_iter(model.platforms.iter()));
            targets
                .par_iter()
                .map(|target| (format!("{}.tsv", target.name), facts.table(target)))
                .collect()
        }
    })
}

fn project(
    arguments: &Library,
    krate: &Crate,
    model: &'static Model,
    folder: &Path,
    session: &Session,
) -> Result<&'static package::Project<'static>, Stop> {
    let (native, headers) = super::native::options(&arguments.native, model, folder)?;
    let allowed_differences = super::arguments::words(&arguments.native.allow_difference);
    let options =
        package::Options { native, headers, allowed_differences, ..library(arguments, krate)? };
    let notes = super::notes::checked(arguments.notes.as_deref(), krate, model, session)?;
    let noted = Box::leak(Box::new(notes)).as_ref().map(|(notes, interface)| (notes, interface));
    let (notes, interface) = noted.unzip();
    // The OCaml beside libc's notes is written for all of the pinned release, and may not compile with less.
    let fits = arguments.notes.is_some() || super::notes::is_whole_pin(krate);
    let project =
        crate::project(model, notes, interface.filter(|_| fits), &options, &session.reporter);
    if project.is_unchecked && !session.only_checks {
        let message = "no header is named, so nothing is compared with the installed C library";
        let help =
            "with `--header FILE.h`, a size, value or prototype that differs stops the build";
        session.reporter.report(Diagnostic::note(Span::default(), message).help(help));
    }
    Ok(project)
}

fn write(folder: &Path, files: Files, session: &Session) -> Result<(), Stop> {
    session.checkpoint()?;
    let Summary { written, removed } = output::write(folder, &files)?;
    session.print_diagnostics();
    let (folder, unchanged) = (folder.display(), files.len() - written);
    note_on_terminal(&format!(
        "{folder}: {written} written, {unchanged} unchanged, {removed} removed\n"
    ));
    Ok(())
}

fn check(arguments: &Generate, session: &mut Session) -> Result<Status, Stop> {
    session.only_checks = true;
    let (files, folder) = (generate(arguments, session)?, folder(arguments));
    session.checkpoint()?;
    let reports = output::check(folder, files)?;
    session.print_styled(&reports.concat())?;
    session.print_diagnostics();
    let folder = folder.display();
    if reports.is_empty() {
        note_on_terminal(&format!("{folder} is up to date\n"));
        return Ok(Status::Done);
    }
    note(&format!("{folder} is not what `ocrab generate` would write\n"));
    Ok(Status::Different)
}

fn diff(arguments: &Diff, session: &mut Session) -> Result<Status, Stop> {
    session.choose(&arguments.targets)?;
    if arguments.old == Path::new("-") && arguments.new == arguments.old {
        return Err(failure("standard input can be only one of the two inputs").into());
    }
    let options = arguments.source.options()?;
    let open = |input| session.open(Some(input), &options);
    let (old, new) = rayon::join(|| open(&arguments.old), || open(&arguments.new));
    let mut crates = [old?, new?];
    // A correction is no change between two releases.
    if crates[0].name == crates[1].name {
        let corrections = crates[0].corrections.or(crates[1].corrections);
        crates.iter_mut().for_each(|krate| krate.corrections = corrections);
    }
    let (old, new) = (session.translate(&crates[0]), session.translate(&crates[1]));
    let (old, new) = (old?, new?);
    // The name is part of each struct's OCaml type, but a new file name is no change to an item.
    old.name = new.name;
    let noted =
        |krate, model| super::notes::fitted(arguments.notes.as_deref(), krate, model, session);
    let noted = [noted(&crates[0], old)?, noted(&crates[1], new)?];
    let changes = report::Diff::between([old, new], noted.each_ref().map(Option::as_ref));
    let [old, new] = [&arguments.old, &arguments.new].map(|input| input.display().to_string());
    match arguments.format {
        Format::Text => session.print_styled(&changes.text(&old, &new))?,
        Format::Json => session.print(&changes.json(&old, &new))?,
    }
    Ok(if changes.is_empty() { Status::Done } else { Status::Different })
}

fn show(arguments: &Show, session: &mut Session) -> Result<(), Stop> {
    session.choose(&arguments.targets)?;
    let krate = &session.open(arguments.input.as_deref(), &arguments.source.options()?)?;
    let model = &*session.translate(krate)?;
    let noted = super::notes::checked(arguments.notes.as_deref(), krate, model, session)?;
    let sources = &session.reporter.sources;
    session.print_styled(&report::show(&arguments.name, krate, model, noted.as_ref(), sources)?)
}

fn folder(arguments: &Generate) -> &Path {
    arguments.output.as_deref().unwrap_or(Path::new("generated"))
}

fn skipped(arguments: &Library) -> Skipped {
    if arguments.deny_skipped { Skipped::Deny } else { Skipped::Warn }
}

fn library(arguments: &Library, krate: &Crate) -> Result<package::Options, Diagnostic> {
    let name = library_name_for(arguments, krate)?;
    Ok(package::Options { name, version: krate.version.clone(), ..Default::default() })
}

/// Success is silent in a build rule.
fn note_on_terminal(text: &str) {
    if std::io::IsTerminal::is_terminal(&std::io::stderr()) {
        note(text);
    }
}
