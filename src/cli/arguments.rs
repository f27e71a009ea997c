//! The command line's grammar and its help.

use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};

use crate::diagnostic::{Diagnostic, failure};
use crate::input::{BuildScripts, Options, parse_cfg};
use crate::target::{Platforms, Target};

/// Translates Rust's libc crate, and other Rust FFI crates, into OCaml.
#[derive(Parser)]
#[command(name = "ocrab", version, arg_required_else_help = true)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(after_help = "\
Examples:
  ocrab bindings.rs                       print the OCaml for a file
  echo 'pub const N: c_int = 1;' | ocrab -
  ocrab libz-sys@1.1.22 --no-build-script -o zlib --link z
                                          write a dune project that binds zlib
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
  ocrab generate --target x86_64-unknown-linux-gnu --target aarch64-apple-darwin -o libc
  ocrab generate linux-raw-sys@0.9 --emit facts -o facts")]
    Generate(Generate),
    /// Print how a folder differs from what `generate` would write
    #[command(after_help = "\
Examples:
  ocrab check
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
  ocrab notes bindings.rs > notes.toml
  ocrab notes bindings.rs --notes notes.toml --check")]
    Notes(Notes),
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
    /// A `.rs` file, `-` for standard input, a crate's folder, or `name@version`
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
    /// A `.rs` file, `-`, a crate's folder, or `name@version` [default: the pinned libc]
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
}

#[derive(Args)]
pub struct Notes {
    /// A `.rs` file, `-`, a crate's folder, or `name@version` [default: the pinned libc]
    #[arg(value_hint = ValueHint::AnyPath)]
    pub input: Option<PathBuf>,
    /// A TOML file of notes, or a folder of them [default for libc: those built in]
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub notes: Option<PathBuf>,
    /// Check the notes, and print nothing. `--notes` implies it
    #[arg(long)]
    pub check: bool,
    #[command(flatten)]
    pub targets: Targets,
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
    /// A `.rs` file, `-`, a crate's folder, or `name@version` [default: the pinned libc]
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
    /// A C library to link, as in `-lLIB`; may be repeated
    #[arg(long, value_name = "LIB")]
    pub link: Vec<String>,
    /// A TOML file of notes, or a folder of them [default for libc: those built in]
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub notes: Option<PathBuf>,
    /// Make it an error when a public item has no OCaml form
    #[arg(long)]
    pub deny_skipped: bool,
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
}

impl Source {
    pub fn options(&self) -> Result<Options, Diagnostic> {
        let features = self.features.iter().flat_map(|list| list.split([',', ' ']));
        Ok(Options {
            features: features.filter(|name| !name.is_empty()).map(String::from).collect(),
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
