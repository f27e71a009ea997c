//! Adds the `[binding]` of the notes to the command line. Its keys are the options of `generate`.

use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, CommandFactory, Parser, ValueHint};

use super::arguments::{Arguments, library_name, target};
use super::native;
use super::session::{Session, Stop};
use crate::diagnostic::{Diagnostic, Span, failure};
use crate::input::{Crate, Input, parse_cfg};
use crate::notes::binding::{Binding, Setting, Value};
use crate::notes::{self, Origin};

pub fn apply(mut arguments: Arguments, session: &Session) -> Result<Arguments, Stop> {
    let Some((input, notes)) = arguments.paths() else { return Ok(arguments) };
    let mut input = input.and_then(|input| input.clone());
    let in_place_of_input = input.take_if(|path| is_notes(path));
    let is_input = in_place_of_input.is_some();
    let path = match (in_place_of_input, notes.clone()) {
        (None, None) => return Ok(arguments),
        (Some(path), None) | (None, Some(path)) => path,
        (Some(path), Some(_)) => {
            let message = format!("{} is notes, and `--notes` names others", path.display());
            return Err(failure(message).into());
        }
    };
    let origin = Origin::Path(path.clone());
    let binding = match Binding::read(&origin, &session.reporter.sources)? {
        Some(binding) => binding,
        None if !is_input => return Ok(arguments),
        None => {
            notes::read(&origin, &session.reporter);
            return Err(failure(format!("{} does not say what to translate", path.display()))
                .help("give it a table `[binding]` with an `input`, or name it with `--notes`")
                .into());
        }
    };

    // Its relative paths stay so, however the notes were named.
    let folder = native::from_here(&binding.folder)?;
    let mut line = CommandLine::new();
    for setting in &binding.settings {
        let added = match setting.key.as_str() {
            "input" if input.is_some() => Ok(()),
            "input" => located_input(setting, &binding.folder).map(|path| input = Some(path)),
            _ => line.add(setting, &folder),
        };
        added.unwrap_or_else(|error| session.reporter.report(error));
    }
    if binding.settings.iter().all(|setting| setting.key != "output") {
        let values = vec![(Value::Text("generated".into()), Span::default())];
        line.add(
            &Setting { key: "output".into(), span: Span::default(), values, is_list: false },
            &folder,
        )?;
    }
    if is_input && binding.settings.iter().all(|setting| setting.key != "input") {
        let message = format!("the `[binding]` of {} has no `input`", path.display());
        session.reporter.report(
            failure(message).help("it is a `.rs` file, a crate's folder, or `name@version`"),
        );
    }
    if binding.is_alone {
        // Nothing else will check their format.
        notes::read(&origin, &session.reporter);
    }
    session.checkpoint()?;

    let mut arguments = line.parse()?;
    if let Some((own_input, notes)) = arguments.paths() {
        *notes = (!binding.is_alone).then_some(path);
        own_input.into_iter().for_each(|own| *own = input.clone());
    }
    Ok(arguments)
}

/// The table that says what the user has typed, for a draft of notes that is saved in this folder.
pub fn of_command_line(krate: &Crate, name: &str) -> String {
    let line = CommandLine::new();
    let Some((_, typed)) = line.typed.subcommand() else { return String::new() };
    let input = typed.get_one::<PathBuf>("input").filter(|path| !is_notes(path));
    let input = match input.map(|path| (path, Input::parse(path))) {
        None | Some((_, Ok(Input::Stdin))) => return String::new(),
        // So that the binding does not change with the crate's next release.
        Some((_, Ok(Input::Release { name, version }))) => {
            format!("{name}@{}", krate.version.as_ref().unwrap_or(&version))
        }
        Some((path, _)) => path.display().to_string(),
    };
    let mut settings = vec![("input", toml::Value::from(input)), ("output", name.into())];
    for (key, option) in line.keys().filter(|(key, _)| *key != "output") {
        let id = option.get_id().as_str();
        if typed.value_source(id) == Some(ValueSource::CommandLine) {
            let texts = typed.get_raw(id).into_iter().flatten();
            let texts = Vec::from_iter(texts.map(|text| text.to_string_lossy().into_owned()));
            settings.push(match &texts[..] {
                _ if !option.get_action().takes_values() => (key, true.into()),
                [text] => (key, text.as_str().into()),
                _ => (key, texts.into()),
            });
        }
    }
    settings.extend(typed.get_flag("no_build_script").then(|| ("build-script", false.into())));
    let lines = settings.iter().map(|(key, value)| format!("{key} = {value}\n"));
    format!("[binding]\n{}\n", String::from_iter(lines))
}

fn is_notes(path: &Path) -> bool {
    path.extension().is_some_and(|suffix| suffix == "toml") && !path.ends_with("Cargo.toml")
}

fn located_input(setting: &Setting, folder: &Path) -> Result<PathBuf, Diagnostic> {
    let ([(Value::Text(text), span)], false) = (&setting.values[..], setting.is_list) else {
        return Err(Diagnostic::error(setting.span, "`input` is one string"));
    };
    let beside = folder.join(text);
    let path = if text.contains('@') && !beside.exists() { text.into() } else { beside };
    Input::parse(&path).map(|_| path).map_err(|error| Diagnostic { span: *span, ..error })
}

/// The user's command, and the options that the notes add to it.
struct CommandLine {
    grammar: clap::Command,
    typed: ArgMatches,
    added: Vec<OsString>,
}

impl CommandLine {
    fn new() -> Self {
        let mut grammar = Arguments::command();
        let typed = grammar.get_matches_mut();
        grammar.build();
        Self { grammar, typed, added: Vec::new() }
    }

    fn parse(self) -> Result<Arguments, Diagnostic> {
        let mut words: Vec<_> = std::env::args_os().collect();
        let start = 1 + usize::from(self.typed.subcommand().is_some());
        words.splice(start..start, self.added);
        Arguments::try_parse_from(words).map_err(|error| refusal(&error, Span::default()))
    }

    /// The options that may be keys.
    fn keys(&self) -> impl Iterator<Item = (&str, &Arg)> {
        let generate = self.grammar.find_subcommand("generate").expect("it is a command");
        let options = generate.get_arguments().filter_map(|arg| Some((arg.get_long()?, arg)));
        options.filter(|(key, _)| !matches!(*key, "emit" | "help" | "notes" | "no-build-script"))
    }

    fn add(&mut self, setting: &Setting, folder: &Path) -> Result<(), Diagnostic> {
        let Setting { key, span, values, is_list } = setting;
        let Some((_, option)) = self.keys().find(|(known, _)| known == key) else {
            let keys = || ["input"].into_iter().chain(self.keys().map(|(key, _)| key));
            return Err(Diagnostic::error(*span, format!("`{key}` is not a key of `[binding]`"))
                .help(format!("the keys are {}", keys().collect::<Vec<_>>().join(", ")))
                .suggest(key, keys()));
        };
        let repeats = matches!(option.get_action(), ArgAction::Append);
        if *is_list && !repeats {
            return Err(Diagnostic::error(*span, format!("`{key}` has one value, not a list")));
        }
        let mut words = Vec::new();
        for (value, span) in values {
            words.extend(word(key, option, value, folder, *span)?);
        }
        if self.takes(option, repeats) {
            self.added.extend(words);
        }
        Ok(())
    }

    /// Whether the command has the option, and the user has not overridden it.
    fn takes(&self, option: &Arg, repeats: bool) -> bool {
        let id = option.get_id().as_str();
        let (grammar, typed) = match self.typed.subcommand() {
            Some((name, typed)) => (self.grammar.find_subcommand(name), typed),
            // `ocrab INPUT` is for one platform, and prints unless it is told where to write.
            None if matches!(id, "target" | "output") => return false,
            None => (Some(&self.grammar), &self.typed),
        };
        let is_typed = |id| typed.value_source(id) == Some(ValueSource::CommandLine);
        grammar.is_some_and(|grammar| grammar.get_arguments().any(|own| own.get_id() == id))
            && match id {
                "build_script" => !is_typed(id) && !is_typed("no_build_script"),
                "target" => !is_typed(id),
                _ => repeats || !is_typed(id),
            }
    }
}

/// A value as a word of the command line, if it needs one.
fn word(
    key: &str,
    option: &Arg,
    value: &Value,
    folder: &Path,
    span: Span,
) -> Result<Option<OsString>, Diagnostic> {
    let text = match (value, option.get_action().takes_values()) {
        (Value::Text(text), true) => text,
        (Value::Flag(true), false) => return Ok(Some(format!("--{key}").into())),
        (Value::Flag(false), false) => {
            return Ok((key == "build-script").then(|| "--no-build-script".into()));
        }
        (_, true) => return Err(Diagnostic::error(span, "expected a string")),
        (_, false) => return Err(Diagnostic::error(span, "expected true or false")),
    };
    let is_valid = match key {
        "target" => target(text).map(drop),
        "cfg" => parse_cfg(text).map(drop),
        "name" => library_name(text).map(drop),
        _ => Ok(()),
    };
    is_valid.map_err(|error| Diagnostic { span, ..error })?;
    let mut word = OsString::from(format!("--{key}="));
    match option.get_value_hint() {
        ValueHint::DirPath | ValueHint::FilePath => word.push(folder.join(text)),
        _ if key == "header" && native::is_relative_file(text) => {
            word.push(Path::new(".").join(folder).join(text))
        }
        _ => word.push(text),
    }
    Arguments::try_parse_from(["ocrab".into(), "generate".into(), word.clone()])
        .map_err(|error| refusal(&error, span))?;
    Ok(Some(word))
}

/// clap's error, without its usage.
fn refusal(error: &clap::Error, span: Span) -> Diagnostic {
    let text = error.source().map_or(error.to_string(), ToString::to_string);
    let lines = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
    Diagnostic::error(span, lines.map(str::trim).collect::<Vec<_>>().join(" "))
}
