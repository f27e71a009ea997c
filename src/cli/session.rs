//! What all commands share: reading an input into a model, diagnostics, and standard output.

use std::io::{self, ErrorKind, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::OnceLock;

use super::advice::{self, Request};
use super::arguments::Targets;
use crate::diagnostic::{Awaited, Diagnostic, Reporter, Severity, Span, failure, render};
use crate::input::{BuildScripts, Crate, Input, Options, lone_file};
use crate::model::{Item, Model};
use crate::syntax::Absence;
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
        self.explain(krate, model, &mut diagnostics);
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

    /// Boils the diagnostics down to their cause, says why there is little, and offers commands.
    fn explain(&self, krate: &Crate, model: &Model, diagnostics: &mut Vec<Diagnostic>) {
        let (platforms, are_open) = (model.platforms, self.platforms_are_open);
        let is_error = |diagnostic: &Diagnostic| diagnostic.severity == Severity::Error;
        let occupied = advice::occupied(model);
        if let Some(index) =
            diagnostics.iter().position(|each| is_error(each) && each.awaited.is_some())
        {
            let error = diagnostics.swap_remove(index);
            let broken: Platforms =
                diagnostics.iter().filter(|each| is_error(each)).map(Diagnostic::extent).collect();
            let can_do_without = error.awaited == Some(Awaited::Cfgs)
                && !(occupied - broken).is_empty()
                && (broken.is_empty() || are_open && krate.is_fetched);
            return *diagnostics = vec![advice::past_the_script(error, can_do_without, are_open)];
        }
        for warning in diagnostics.iter_mut().filter(|each| each.awaited.is_some()) {
            let can_do_without = warning.awaited == Some(Awaited::Cfgs);
            *warning = advice::past_the_script(warning.clone(), can_do_without, are_open);
        }
        let request = self.request.get().filter(|_| self.skipped != Skipped::Ignore);
        let another_target =
            || request.filter(|_| platforms.len() == 1)?.with_another_target(platforms);
        let absence = || crate::syntax::absence(krate, platforms, &self.reporter);
        if diagnostics.iter().any(is_error) {
            // Errors in the user's own source are for the user to mend.
            let a_feature = || request?.with_a_feature(&absence().features, platforms);
            let advice = krate.is_fetched.then(|| another_target().or_else(a_feature)).flatten();
            let errors = diagnostics.iter().filter(|each| is_error(each));
            let first = errors.min_by_key(|error| {
                self.reporter.sources.place(error.span.at).map(|at| (at.path != krate.root, at))
            });
            match first.zip(advice) {
                Some((first, advice)) => *diagnostics = vec![first.clone().help(advice)],
                None => diagnostics.extend(krate.unresolved.clone()),
            }
            return;
        }
        let Some(request) = request else { return };
        let is_lost = |each: &Diagnostic| each.is_collective && each.awaited.is_none();
        if diagnostics.iter().any(is_lost)
            && let Some(advice) = another_target()
        {
            diagnostics
                .iter_mut()
                .filter(|each| is_lost(each))
                .for_each(|each| each.help = Some(advice.clone()));
        } else if occupied.is_empty() {
            let Absence { if_empty, features, lacks_script } = absence();
            let is_bare = model.entries.iter().all(|entry| !entry.public);
            let advice =
                || another_target().or_else(|| request.with_a_feature(&features, platforms));
            match (lacks_script, (!lacks_script).then(advice).flatten()) {
                (true, _) => diagnostics.push(advice::past_the_script(if_empty, false, are_open)),
                (_, Some(advice)) => diagnostics.push(if_empty.help(advice)),
                _ => diagnostics.extend(is_bare.then_some(if_empty)),
            }
        } else if !krate.features.is_empty()
            && request.options.has_default_features()
            && krate.selection.is_everything()
            && krate.focus.is_none()
            && !model
                .entries
                .iter()
                .any(|entry| entry.public && matches!(entry.item, Item::Extern { .. }))
        {
            diagnostics.extend(advice::without_functions(krate, &absence().features));
        }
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
