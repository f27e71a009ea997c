//! Finds a command that works, for a crate that gives nothing or only errors as it was asked for.

use crate::diagnostic::{Diagnostic, Reporter, Severity, Span, shell_word};
use crate::input::{BuildScripts, Crate, Input, Options};
use crate::model::{Entry, Item, Model};
use crate::symbol::Symbol;
use crate::target::{Platforms, Target};

/// The targets that are tried for a crate which is not for the one that was asked for.
const OTHER_TARGETS: [&str; 6] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-gnu",
    "aarch64-apple-darwin",
    "x86_64-unknown-freebsd",
    "aarch64-linux-android",
    "wasm32-wasip2",
];

/// Each try may take as long as the run itself.
const MOST_FEATURES_TRIED: usize = 8;

/// With more public items than this, a crate without C functions is taken to be meant so.
const FEW_ITEMS: usize = 200;

/// The platforms on which a model is good enough.
type Wanted = fn(&Model) -> Platforms;

/// What the user asked for.
pub struct Request {
    pub input: Input,
    pub options: Options,
}

impl Request {
    /// The command for another target, if the crate is for one of the usual ones.
    pub fn with_another_target(&self, tried: Platforms) -> Option<String> {
        let others = OTHER_TARGETS.into_iter().filter_map(Target::named);
        let (sound, added) = self.attempt(
            self.options.clone(),
            Platforms::from_iter(others.clone()) - tried,
            occupied,
        )?;
        let target = others.into_iter().find(|target| sound.contains(target))?;
        let command = command(&[&["--target", target.name], added].concat());
        Some(format!("it does translate for another target: {command}"))
    }

    /// The command with the first of these features that gives what is wanted.
    pub fn with_a_feature(
        &self,
        features: &[Symbol],
        platforms: Platforms,
        wanted: Wanted,
    ) -> Option<String> {
        features.iter().take(MOST_FEATURES_TRIED).find_map(|feature| {
            let mut options = self.options.clone();
            options.features.push(feature.to_string());
            let (_, added) = self.attempt(options, platforms, wanted)?;
            let command = command(&[&["--features", feature.as_str()], added].concat());
            Some(format!("the feature `{feature}` helps: {command}"))
        })
    }

    /// Where the crate translates with these options, and what else that takes. It runs no script.
    fn attempt(
        &self,
        options: Options,
        platforms: Platforms,
        wanted: Wanted,
    ) -> Option<(Platforms, &'static [&'static str])> {
        if self.input == Input::Stdin || options.build_scripts == BuildScripts::Run {
            return None;
        }
        let reporter = Reporter::default();
        let krate = self.input.open(&options, platforms).ok()?;
        let model = crate::translate(&krate, platforms, &reporter);
        let diagnostics = reporter.take();
        if options.build_scripts == BuildScripts::Undecided
            && diagnostics.iter().any(|each| each.awaited.is_some())
        {
            let options = Options { build_scripts: BuildScripts::Ignore, ..options };
            return Some((self.attempt(options, platforms, wanted)?.0, &["--no-build-script"]));
        }
        let faults = diagnostics
            .iter()
            .filter(|each| each.severity == Severity::Error || each.is_collective);
        let sound = faults.fold(wanted(&model), |sound, fault| sound - fault.extent());
        (!sound.is_empty()).then_some((sound, &[]))
    }
}

/// The platforms on which the library offers more than C's own types under new names.
pub fn occupied(model: &Model) -> Platforms {
    let is_cs = |entry: &Entry| match entry.item {
        Item::Synonym(path) => path.krate.is_some_and(|krate| krate == "libc"),
        Item::Alias(_) => entry.path.name.starts_with("c_"),
        _ => false,
    };
    let own = model.entries.iter().filter(|entry| entry.public && !is_cs(entry));
    own.map(|entry| entry.platforms).collect()
}

fn with_functions(model: &Model) -> Platforms {
    let public = model.entries.iter().filter(|entry| entry.public);
    public
        .filter(|entry| matches!(entry.item, Item::Extern { .. }))
        .map(|entry| entry.platforms)
        .collect()
}

/// Whether the library is only the few items that all of a crate's features share.
pub fn is_a_stump(model: &Model) -> bool {
    with_functions(model).is_empty()
        && model.entries.iter().filter(|entry| entry.public).count() <= FEW_ITEMS
}

/// The commands that get past a build script which has not run.
/// A script looks for a library on this machine, so it would fail for most of all platforms.
pub fn past_the_script(
    awaited: Diagnostic,
    can_do_without: bool,
    platforms_are_open: bool,
) -> Diagnostic {
    let mut help = match platforms_are_open {
        true => format!(
            "to run it, with all your rights, for the targets that you name: {}",
            command(&["--build-script", "--target", Target::HOST])
        ),
        false => format!("to run it, with all your rights: {}", command(&["--build-script"])),
    };
    if can_do_without {
        help += "\nto take those that no --cfg sets to be off: ";
        help += &command(&["--no-build-script"]);
    }
    awaited.help(help)
}

/// A build script that has failed for another target may well run for this machine's.
pub fn for_this_machine(
    error: Diagnostic,
    options: &Options,
    platforms_are_open: bool,
) -> Diagnostic {
    let is_elsewhere =
        Target::named(Target::HOST).is_some_and(|host| !error.extent().contains(host));
    match options.build_scripts == BuildScripts::Run && platforms_are_open && is_elsewhere {
        true => error.help(format!(
            "name the targets that it can run for: {}",
            command(&["--target", Target::HOST])
        )),
        false => error,
    }
}

/// The note for a crate that has no C function until one of these features is on.
pub fn without_functions(
    request: &Request,
    krate: &Crate,
    features: &[Symbol],
    platforms: Platforms,
) -> Option<Diagnostic> {
    features.first()?;
    let help = request.with_a_feature(features, platforms, with_functions);
    let help = help
        .unwrap_or_else(|| "--features turns them on, and its Cargo.toml lists them all".into());
    let mut names = Vec::from_iter(features.iter().take(12).map(|feature| format!("`{feature}`")));
    if features.len() > names.len() {
        names.push(format!("and {} more", features.len() - names.len()));
    }
    let message = format!(
        "`{}` has no C function, and these features are off: {}",
        krate.name,
        names.join(", ")
    );
    Some(Diagnostic::note(Span::default(), message).help(help))
}

/// The user's command with more options, and without those that they replace.
fn command(added: &[&str]) -> String {
    let sets_target = added.contains(&"--target");
    let runs_script = added.contains(&"--build-script");
    let mut given = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let mut words = vec!["ocrab".to_owned()];
    while let Some(word) = given.next() {
        match word.as_str() {
            "--target" if sets_target => _ = given.next(),
            _ if sets_target && word.starts_with("--target=") => {}
            "--no-build-script" if runs_script => {}
            _ => words.push(shell_word(&word)),
        }
    }
    words.extend(added.iter().map(|word| shell_word(word)));
    words.join(" ")
}
