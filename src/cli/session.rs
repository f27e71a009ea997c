//! What all commands share: reading an input into a model, diagnostics, and standard output.

use std::io::{self, ErrorKind, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::OnceLock;

use super::advice::{self, Request};
use super::arguments::Targets;
use super::outcome::Outcome;
use crate::diagnostic::{Diagnostic, Reporter, Severity, Span, failure, render};
use crate::input::{BuildScripts, Crate, Input, Options, lone_file};
use crate::model::Model;
use crate::target::Platforms;

#[derive(Default)]
pub struct Session {
    pub reporter: Reporter,
    /// Those that the command was given.
    pub platforms: Platforms,
    /// The user named none, and so means all that the input is for.
    pub platforms_are_open: bool,
    pub skipped: Skipped,
    /// The first input that was opened.
    request: OnceLock<Request>,
    /// The command is `check`, which does not repeat the advice of `generate`.
    pub only_checks: bool,
}

/// The exit status.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Done = 0,
    Different = 1,
    Failed = 2,
}

/// What becomes of the warning that an item has no OCaml form.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Skipped {
    /// The command only reports. It still warns of what has no place, such as a platform left out.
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
            Skipped::Ignore => diagnostics.retain(|diagnostic| {
                diagnostic.severity == Severity::Error || diagnostic.span.at == 0
            }),
            Skipped::Warn => {}
            Skipped::Deny => diagnostics
                .iter_mut()
                .filter(|diagnostic| diagnostic.severity == Severity::Skipped)
                .for_each(|warning| warning.severity = Severity::Error),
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
        _ = self.request.set(Request { input: input.clone(), options: options.clone() });
        let krate = input
            .open(options, self.platforms)
            .map_err(|error| advice::for_this_machine(error, options, self.platforms_are_open))?;
        let (Input::File(file), Some(_)) = (&input, &krate.focus) else { return Ok(krate) };
        let mut users = crate::platforms_using(&krate, self.platforms);
        if users.is_empty() {
            // Which others use it may depend on what libc's build script sets for them.
            let is_cheap = options.build_scripts != BuildScripts::Run;
            let everywhere = is_cheap.then(|| input.open(options, Platforms::all())).transpose()?;
            users = crate::platforms_using(everywhere.as_ref().unwrap_or(&krate), Platforms::all());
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

    pub fn choose(&mut self, targets: &Targets) -> Result<(), Stop> {
        let named = targets.platforms()?;
        (self.platforms, self.platforms_are_open) =
            (named.unwrap_or(Platforms::all()), named.is_none());
        Ok(())
    }

    /// The crate's model. It is never dropped: the system frees it sooner.
    pub fn translate(&self, krate: &Crate) -> Result<&'static mut Model, Stop> {
        let earlier = self.reporter.take();
        let (model, mut diagnostics) = self.translate_sound_platforms(krate);
        let request = self.request.get().filter(|_| self.skipped != Skipped::Ignore);
        let (reporter, platforms_are_open) = (&self.reporter, self.platforms_are_open);
        Outcome { krate, model, request, reporter, platforms_are_open }.explain(&mut diagnostics);
        let broken = self.platforms - model.platforms;
        if let Some(example) = broken.first() {
            let (name, version) = (krate.name, krate.version.as_deref().unwrap_or_default());
            let message =
                format!("{name} {version} has errors on some platforms, which are left out");
            let warning = Diagnostic::skipped(Span::default(), message).on(broken);
            diagnostics
                .push(warning.help(format!("`--target {}` shows those of one", example.name)));
        }
        diagnostics
            .into_iter()
            .chain(earlier)
            .for_each(|diagnostic| self.reporter.report(diagnostic));
        if self.reporter.has(Severity::Error) { Err(Stop(None)) } else { Ok(model) }
    }

    /// Nobody can mend a published crate, and most libc releases are broken on a few platforms.
    /// So unless the user has named them, those with errors are left out.
    fn translate_sound_platforms(&self, krate: &Crate) -> (&'static mut Model, Vec<Diagnostic>) {
        let mut platforms = self.platforms;
        loop {
            let model = Box::leak(Box::new(crate::translate(krate, platforms, &self.reporter)));
            let diagnostics = self.reporter.take();
            let errors =
                diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error);
            let sound = errors.fold(platforms, |sound, error| sound - error.extent());
            let may_leave_out = self.platforms_are_open
                && krate.is_fetched
                && !diagnostics
                    .iter()
                    .any(|each| each.severity == Severity::Error && each.awaited.is_some());
            if !may_leave_out || sound == platforms || sound.is_empty() {
                return (model, diagnostics);
            }
            platforms = sound;
        }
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
