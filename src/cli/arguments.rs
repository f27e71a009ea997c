//! The command line's grammar and its help.

use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};

use crate::diagnostic::{Diagnostic, failure};
use crate::input::{BuildScripts, Crate, Options, parse_cfg};
use crate::model;
use crate::target::{Platforms, Target};

/// Translates Rust's libc crate, and other Rust FFI crates, into OCaml.
#[derive(Parser)]
#[command(name = "ocrab", version, arg_required_else_help = true)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(after_help = "\
Examples:
  ocrab bindings.rs                       print the OCaml for a file
  echo 'pub const N: c_int = 1;' | ocrab -
  ocrab libz-sys@1.1.22 --no-build-script -o zlib --pkg-config zlib --header zlib.h
                                          write a dune project that binds zlib
  ocrab generate zlib.toml                take the options from the notes' [binding]
  ocrab generate                          write the package `libc` to generated/
  ocrab show O_NONBLOCK                   its OCaml name, and its value on each platform
  ocrab diff libc@0.2.175 libc@0.2.192    review an upgrade

Exit status: 0 if done, 1 if `check` or `diff` found a difference, 2 on any error.")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub translate: Translate,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write the package for all platforms
    #[command(after_help = "\
Examples:
  ocrab generate
  ocrab generate zlib.toml
  ocrab generate --target x86_64-unknown-linux-gnu --target aarch64-apple-darwin -o libc
  ocrab generate linux-raw-sys@0.9 --emit facts -o facts")]
    Generate(Generate),
    /// Print how a folder differs from what `generate` would write
    #[command(after_help = "\
Examples:
  ocrab check
  ocrab check zlib.toml
  ocrab check bindings.rs -o lib/bindings")]
    Check(Generate),
    /// List what changed between two inputs, by item and platform
    #[command(after_help = "\
Examples:
  ocrab diff libc@0.2.175 libc@0.2.192
  ocrab diff old.rs new.rs --target i686-unknown-linux-gnu --format json")]
    Diff(Diff),
    /// Print an item's OCaml name, type and value across platforms, and its source line
    #[command(after_help = "\
Examples:
  ocrab show O_NONBLOCK
  ocrab show Stat.st_size
  ocrab show deflate libz-sys@1.1.22 --no-build-script")]
    Show(Show),
    /// Print a first draft of a crate's notes, or check its notes against it
    #[command(after_help = "\
Examples:
  ocrab notes libz-sys@1.1 --name zlib --pkg-config zlib --header zlib.h > zlib.toml
  ocrab notes zlib.toml --check
  ocrab notes bindings.rs --notes notes.toml")]
    Notes(Notes),
    /// List the items in which OCrab corrects the pinned libc, and fail if a correction is needless
    Corrections,
    /// List the platforms
    Targets,
    /// Print a script that gives a shell completions
    #[command(after_help = "\
Example:
  ocrab completions bash > ~/.local/share/bash-completion/completions/ocrab")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Translate {
    /// A `.rs` file, `-` for standard input, a crate's folder, `name@version`, or `.toml` notes
    #[arg(required = true, value_hint = ValueHint::AnyPath)]
    pub input: Option<PathBuf>,
    /// The platform [default: the host]
    #[arg(long, value_parser = TargetName, hide_possible_values = true)]
    pub target: Option<String>,
    /// The stage to print
    #[arg(long, value_enum, default_value = "ml", conflicts_with = "output")]
    pub emit: Stage,
    /// Write a dune project to this folder, and print nothing
    #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub output: Option<PathBuf>,
    /// Put the runtime in what is printed, so that it needs no `libc.runtime`
    #[arg(long, conflicts_with = "output")]
    pub standalone: bool,
    #[command(flatten)]
    pub library: Library,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Stage {
    Ml,
    Mli,
    C,
    Facts,
    Expanded,
}

#[derive(Args)]
pub struct Generate {
    /// A `.rs` file, `-`, a crate's folder, `name@version`, or `.toml` notes [default: the pinned libc]
    #[arg(value_hint = ValueHint::AnyPath)]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub targets: Targets,
    /// The OCaml package, or a table of facts for each platform
    #[arg(long, value_enum, default_value = "package")]
    pub emit: Product,
    /// The folder [default for the package: generated]
    #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    #[arg(required_if_eq("emit", "facts"))]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub library: Library,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Product {
    Package,
    Facts,
    /// The facts as the package has them, after the corrections to libc
    CorrectedFacts,
}

#[derive(Args)]
pub struct Notes {
    /// A `.rs` file, `-`, a crate's folder, `name@version`, or `.toml` notes [default: the pinned libc]
    #[arg(value_hint = ValueHint::AnyPath)]
    pub input: Option<PathBuf>,
    /// Check the notes, and print nothing. `--notes` implies it
    #[arg(long)]
    pub check: bool,
    #[command(flatten)]
    pub targets: Targets,
    #[command(flatten)]
    pub library: Library,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Args)]
pub struct Diff {
    /// A `.rs` file, `-`, a crate's folder, or `name@version`
    #[arg(value_hint = ValueHint::AnyPath)]
    pub old: PathBuf,
    /// The same, to compare it with
    #[arg(value_hint = ValueHint::AnyPath)]
    pub new: PathBuf,
    /// A TOML file of notes, or a folder of them [default for libc: those built in]
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub notes: Option<PathBuf>,
    #[command(flatten)]
    pub targets: Targets,
    /// For people, or for programs
    #[arg(long, value_enum, default_value = "text")]
    pub format: Format,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(Args)]
pub struct Show {
    /// A Rust name (`O_NONBLOCK`, `stat.st_size`) or an OCaml one (`o_nonblock`, `Stat.st_size`)
    pub name: String,
    /// A `.rs` file, `-`, a crate's folder, `name@version`, or `.toml` notes [default: the pinned libc]
    #[arg(value_hint = ValueHint::AnyPath)]
    pub input: Option<PathBuf>,
    /// A TOML file of notes, or a folder of them [default for libc: those built in]
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub notes: Option<PathBuf>,
    #[command(flatten)]
    pub targets: Targets,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Args)]
pub struct Targets {
    /// Only this platform; may be repeated [default: all]
    #[arg(long, value_parser = TargetName, hide_possible_values = true)]
    target: Vec<String>,
}

#[derive(Args)]
pub struct Library {
    /// The OCaml library's name [default: the crate's]
    #[arg(long)]
    pub name: Option<String>,
    /// A TOML file of notes, or a folder of them [default for libc: those built in]
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub notes: Option<PathBuf>,
    /// Make it an error when a public item has no OCaml form
    #[arg(long)]
    pub deny_skipped: bool,
    #[command(flatten)]
    pub native: Native,
}

#[derive(Args)]
#[command(next_help_heading = "Finding the C library (each may be repeated)")]
pub struct Native {
    /// A package for pkg-config to find when dune builds, such as 'libgit2 >= 1.5'
    #[arg(long, value_name = "PACKAGE", value_parser = package)]
    pub pkg_config: Vec<String>,
    /// A library to link, as for rustc's -l: `z`, `static=z`, `dylib:+verbatim=libz.so.1`
    #[arg(short, long, value_name = "LIB")]
    pub link: Vec<model::Library>,
    /// A folder to search for libraries and frameworks
    #[arg(short = 'L', long, value_name = "DIR", value_hint = ValueHint::DirPath, value_parser = line)]
    pub library_path: Vec<String>,
    /// A static archive to link and install with the library. A dune rule may make it
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, value_parser = line)]
    pub archive: Vec<String>,
    /// A framework to link on Apple's systems
    #[arg(long, value_name = "NAME", value_parser = framework)]
    pub framework: Vec<model::Library>,
    /// Each program links the C library itself, so the build need not find it
    #[arg(long)]
    pub linked_by_program: bool,
    /// A header to compare the binding with when dune builds, as in `#include <HEADER>`
    #[arg(long, value_parser = header)]
    pub header: Vec<String>,
    /// Items whose difference from the headers is harmless: names, in which `*` is any text
    #[arg(long, value_name = "PATTERN")]
    pub allow_difference: Vec<String>,
    /// A folder to search for headers
    #[arg(short = 'I', long, value_name = "DIR", value_hint = ValueHint::DirPath, value_parser = line)]
    pub include_path: Vec<String>,
    /// A macro that the headers need
    #[arg(short = 'D', long, value_name = "NAME[=VALUE]", value_parser = definition)]
    pub define: Vec<String>,
}

fn line(text: &str) -> Result<String, String> {
    let is_line = !text.trim().is_empty() && !text.contains(char::is_control);
    is_line.then(|| text.into()).ok_or_else(|| format!("expected one line of text, not {text:?}"))
}

fn package(text: &str) -> Result<String, String> {
    match text.split([' ', ',']).any(|word| word.starts_with('-')) {
        true => Err(format!("{text:?} cannot name a package, as 'libgit2 >= 1.5' does")),
        false => line(text),
    }
}

fn framework(name: &str) -> Result<model::Library, String> {
    model::Library::new(name, Some("framework"), None)
}

fn header(text: &str) -> Result<String, String> {
    match text.contains(['<', '>', '"']) {
        true => Err(format!("{text:?} cannot name a header, as `git2.h` does")),
        false => line(text),
    }
}

fn definition(text: &str) -> Result<String, String> {
    match text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
        true => line(text),
        false => Err(format!("{text:?} does not begin with the name of a macro")),
    }
}

#[derive(Args)]
#[command(next_help_heading = "Reading the crate")]
pub struct Source {
    /// Features to turn on, separated by commas or spaces
    #[arg(short = 'F', long)]
    features: Vec<String>,
    /// Turn all features on
    #[arg(long)]
    all_features: bool,
    /// Leave the feature `default` off
    #[arg(long)]
    no_default_features: bool,
    /// Set a cfg: `name` or `name="value"`; may be repeated
    #[arg(long, value_name = "SPEC")]
    cfg: Vec<String>,
    /// Run the build scripts of the crate and its dependencies. They can do all that you can
    #[arg(long, conflicts_with = "no_build_script")]
    build_script: bool,
    /// Take the cfgs that only a build script could set to be off
    #[arg(long)]
    no_build_script: bool,
    /// The edition of a file that is in no crate [default: 2021]
    #[arg(long, value_name = "YEAR", value_parser = ["2015", "2018", "2021", "2024"])]
    edition: Option<String>,
    /// Only these items, and the types that they need: names, in which `*` is any text
    #[arg(long, value_name = "PATTERN")]
    only: Vec<String>,
    /// Leave these items out
    #[arg(long, value_name = "PATTERN")]
    skip: Vec<String>,
}

impl Arguments {
    /// The command's INPUT if it has one, and its notes.
    pub fn paths(&mut self) -> Option<(Option<&mut Option<PathBuf>>, &mut Option<PathBuf>)> {
        match &mut self.command {
            None => Some((Some(&mut self.translate.input), &mut self.translate.library.notes)),
            Some(Command::Generate(Generate { input, library, .. }))
            | Some(Command::Check(Generate { input, library, .. }))
            | Some(Command::Notes(Notes { input, library, .. })) => {
                Some((Some(input), &mut library.notes))
            }
            Some(Command::Show(Show { input, notes, .. })) => Some((Some(input), notes)),
            Some(Command::Diff(diff)) => Some((None, &mut diff.notes)),
            Some(Command::Corrections | Command::Targets | Command::Completions { .. }) => None,
        }
    }
}

impl Source {
    pub fn options(&self) -> Result<Options, Diagnostic> {
        Ok(Options {
            features: words(&self.features),
            only: words(&self.only),
            skip: words(&self.skip),
            all_features: self.all_features,
            no_default_features: self.no_default_features,
            cfgs: self.cfg.iter().map(|cfg| parse_cfg(cfg)).collect::<Result<_, _>>()?,
            build_scripts: match (self.build_script, self.no_build_script) {
                (true, _) => BuildScripts::Run,
                (_, true) => BuildScripts::Ignore,
                _ => BuildScripts::Undecided,
            },
            edition: self.edition.as_ref().and_then(|year| year.parse().ok()),
        })
    }
}

impl Targets {
    pub fn platforms(&self) -> Result<Option<Platforms>, Diagnostic> {
        let named = self.target.iter().map(|name| target(name));
        (!self.target.is_empty()).then(|| named.collect()).transpose()
    }
}

pub fn library_name_for(arguments: &Library, krate: &Crate) -> Result<String, Diagnostic> {
    let Some(name) = &arguments.name else {
        let name = krate.name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        return Ok(library_name(&name).unwrap_or_else(|_| format!("lib{name}")));
    };
    library_name(name)
}

/// The members of lists that commas or spaces divide.
pub fn words(lists: &[String]) -> Vec<String> {
    let words = lists.iter().flat_map(|list| list.split(',').flat_map(str::split_whitespace));
    words.map(String::from).collect()
}

pub fn library_name(name: &str) -> Result<String, Diagnostic> {
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    is_name.then(|| name.replace('-', "_")).ok_or_else(|| {
        failure(format!("{name:?} cannot name an OCaml library"))
            .help("a name begins with an ASCII letter, and goes on with letters, digits and `_`")
    })
}

pub fn target(name: &str) -> Result<&'static Target, Diagnostic> {
    Target::named(name).ok_or_else(|| {
        failure(format!("`{name}` is not a platform that OCrab knows"))
            .help("`ocrab targets` lists them")
            .suggest(name, Target::all().iter().map(|target| target.name))
    })
}

/// Offers the targets to completions, but leaves a mistyped one to [`target`], whose error is shorter.
#[derive(Clone)]
struct TargetName;

impl TypedValueParser for TargetName {
    type Value = String;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        name: &std::ffi::OsStr,
    ) -> Result<String, clap::Error> {
        Ok(name.to_string_lossy().into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Target::all().iter().map(|target| PossibleValue::new(target.name))))
    }
}
