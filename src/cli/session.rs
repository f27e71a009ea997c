//! What all commands share: reading an input into a model, diagnostics, and standard output.

use std::io::{self, ErrorKind, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use super::Status;
use crate::diagnostic::{Diagnostic, Reporter, Severity, failure, render};
use crate::input::{BuildScripts, Crate, Input, Options, lone_file};
use crate::model::Model;
use crate::target::Platforms;

#[derive(Default)]
pub struct Session {
    pub reporter: Reporter,
    /// Those that the command was given.
    pub platforms: Platforms,
    pub skipped: Skipped,
}

/// What becomes of the warning that an item has no OCaml form.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Skipped {
    /// The command makes no OCaml.
    #[default]
    Ignore,
    Warn,
    Deny,
}

/// Why a command ends early: an error, unless the reporter has the errors already.
pub struct Stop(Option<Diagnostic>);

impl From<Diagnostic> for Stop {
    fn from(error: Diagnostic) -> Self {
        Self(Some(error))
    }
}

impl Session {
    /// Runs a command, and then prints its diagnostics.
    pub fn run(&mut self, command: impl FnOnce(&mut Self) -> Result<Status, Stop>) -> Status {
        let (status, error) = match catch_unwind(AssertUnwindSafe(|| command(self))) {
            Ok(Ok(status)) => (status, None),
            Ok(Err(Stop(error))) => (Status::Failed, error),
            Err(_) => (Status::Failed, Some(failure("OCrab has met a fault of its own"))),
        };
        error.into_iter().for_each(|error| self.reporter.report(error));
        self.print_diagnostics();
        status
    }

    pub fn print_diagnostics(&self) {
        let mut diagnostics = self.reporter.take();
        match self.skipped {
            Skipped::Ignore => diagnostics.retain(|it| it.severity == Severity::Error),
            Skipped::Warn => {}
            Skipped::Deny => diagnostics.iter_mut().for_each(|it| it.severity = Severity::Error),
        }
        if !diagnostics.is_empty() {
            note(&render(diagnostics, &self.reporter.sources, self.platforms));
        }
    }

    /// Stops if there has been an error, so that nothing is written.
    pub fn checkpoint(&self) -> Result<(), Stop> {
        let is_denied = self.skipped == Skipped::Deny && self.reporter.has(Severity::Skipped);
        if is_denied || self.reporter.has(Severity::Error) { Err(Stop(None)) } else { Ok(()) }
    }

    /// Opens an input, which by default is the pinned libc.
    pub fn open(&self, input: Option<&Path>, options: &Options) -> Result<Crate, Stop> {
        let input = input.map_or(Ok(Input::Pin), Input::parse)?;
        let krate = input.open(options, self.platforms)?;
        let (Input::File(file), Some(_)) = (&input, &krate.focus) else { return Ok(krate) };
        let mut users = crate::platforms_using(&krate);
        // Which other platforms use it may depend on what libc's build script sets for them.
        if !users.meets(self.platforms) && options.build_scripts != BuildScripts::Run {
            users = crate::platforms_using(&input.open(options, Platforms::all())?);
        }
        if users.is_empty() {
            return Ok(lone_file(file, options, self.platforms));
        } else if let Some(user) = users.first().filter(|_| !users.meets(self.platforms)) {
            let (file, all) = (file.display(), Platforms::all());
            let (chosen, users) = (self.platforms.describe(all), users.describe(all));
            return Err(failure(format!("`{}` does not use {file} on {chosen}", krate.name))
                .help(format!("it does on {users}; try `--target {}`", user.name))
                .into());
        }
        Ok(krate)
    }

    /// The crate and its model. They are never dropped: the system frees them sooner.
    pub fn read(
        &self,
        input: Option<&Path>,
        options: &Options,
    ) -> Result<(&'static Crate, &'static mut Model), Stop> {
        let krate = Box::leak(Box::new(self.open(input, options)?));
        let model = Box::leak(Box::new(crate::translate(krate, self.platforms, &self.reporter)));
        if self.reporter.has(Severity::Error) { Err(Stop(None)) } else { Ok((krate, model)) }
    }

    /// Prints source text or a table, byte for byte.
    pub fn print(&self, text: &str) -> Result<(), Stop> {
        self.print_to(io::stdout().lock(), text)
    }

    /// Prints a report, whose colours only a terminal gets.
    pub fn print_styled(&self, text: &str) -> Result<(), Stop> {
        self.print_to(anstream::stdout().lock(), text)
    }

    fn print_to(&self, mut stdout: impl Write, text: &str) -> Result<(), Stop> {
        self.checkpoint()?;
        match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(failure(format!("cannot write to standard output: {error}")).into())
            }
            _ => Ok(()),
        }
    }
}

/// Writes to standard error. If that fails, there is nowhere to say so.
pub fn note(text: &str) {
    let _ = match anstream::AutoStream::choice(&io::stderr()) {
        anstream::ColorChoice::Never => {
            io::stderr().write_all(anstream::adapter::strip_str(text).to_string().as_bytes())
        }
        _ => anstream::stderr().write_all(text.as_bytes()),
    };
}
