//! The forms of INPUT.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::folder::{self, Origin};
use super::manifest::Manifest;
use super::{Cfg, Crate, Options, cargo, pin};
use crate::diagnostic::{Diagnostic, cannot, failure, shell_word};
use crate::symbol::Symbol;
use crate::target::Platforms;

const MOST_PIPED_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Pin,
    Stdin,
    File(PathBuf),
    Folder(PathBuf),
    Release { name: String, version: String },
}

impl Input {
    pub fn parse(argument: &Path) -> Result<Self, Diagnostic> {
        let release = argument.to_str().and_then(|text| text.split_once('@'));
        let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        match (argument.metadata(), release) {
            _ if argument == Path::new("-") => Ok(Self::Stdin),
            (Ok(found), _) if found.is_dir() => Ok(Self::Folder(argument.into())),
            (Ok(_), _) if argument.ends_with("Cargo.toml") => {
                Ok(Self::Folder(argument.with_file_name("")))
            }
            (Ok(_), _) if is_c_source(argument) => Err(needs_bindgen(argument)),
            (Ok(_), _) => Ok(Self::File(argument.into())),
            (_, Some(("libc", version))) if version == pin::version() => Ok(Self::Pin),
            (_, Some((name, version))) if is_name(name) && !version.ends_with(".rs") => {
                Ok(Self::Release { name: name.into(), version: version.into() })
            }
            (Err(_), _) if is_c_source(argument) => Err(needs_bindgen(argument)),
            (Err(error), _) if let Some(name) = argument.to_str().filter(|name| is_name(name)) => {
                let help = format!("for the crate on crates.io, write `{name}@latest`");
                Err(cannot("read", argument)(error).help(help))
            }
            (Err(error), _) => Err(cannot("read", argument)(error)
                .help("INPUT is a `.rs` file, `-`, a crate's folder, or `name@version`")),
        }
    }

    /// A file that lies among a crate's sources is opened in that crate, as its [`Crate::focus`].
    /// Only the front end can tell whether the crate uses it.
    pub fn open(&self, options: &Options, platforms: Platforms) -> Result<Crate, Diagnostic> {
        let open = |folder: &Path, origin| {
            folder::open(&Manifest::read(folder)?, origin, options, platforms)
        };
        match self {
            Self::Pin => folder::open_pin(options, platforms),
            Self::Folder(folder) => open(folder, Origin::Local),
            Self::Release { name, version } => {
                open(&cargo::fetch_release(name, version)?, Origin::Fetched)
            }
            Self::Stdin => {
                let name = Path::new("<stdin>");
                Ok(Crate { text: Some(read_stdin(name)?), ..lone_file(name, options, platforms) })
            }
            Self::File(file) => match enclosing_crate(file) {
                None => Ok(lone_file(file, options, platforms)),
                Some((manifest, focus)) => Ok(Crate {
                    focus,
                    ..folder::open(&manifest, Origin::Local, options, platforms)?
                }),
            },
        }
    }
}

fn is_c_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    ["h", "hh", "hpp", "hxx", "c", "cc", "cpp"].iter().any(|known| extension == *known)
}

fn needs_bindgen(header: &Path) -> Diagnostic {
    let rust = Path::new(header.file_name().unwrap_or_default()).with_extension("rs");
    let [header, rust] = [header, &rust].map(|path| shell_word(&path.to_string_lossy()));
    failure(format!("{header} is C, and OCrab reads Rust"))
        .help(format!("run bindgen first: bindgen {header} -o {rust} && ocrab {rust}"))
}

fn read_stdin(name: &Path) -> Result<String, Diagnostic> {
    let mut bytes = Vec::new();
    std::io::stdin()
        .take(MOST_PIPED_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(cannot("read", name))?;
    if bytes.len() as u64 > MOST_PIPED_BYTES {
        return Err(failure(format!(
            "standard input is longer than {} MiB",
            MOST_PIPED_BYTES >> 20
        )));
    }
    String::from_utf8(bytes).map_err(|error| {
        let before = String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
        let line = before.split('\n').count();
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        failure(format!("the text at {}:{line}:{column} is not UTF-8", name.display()))
    })
}

/// The nearest crate that may use the file, and the file's path unless it is that crate's root.
fn enclosing_crate(file: &Path) -> Option<(Manifest, Option<PathBuf>)> {
    let file = file.canonicalize().ok()?;
    let folder = file.ancestors().skip(1).find(|folder| folder.join("Cargo.toml").is_file())?;
    let here = std::env::current_dir().unwrap_or_default();
    let manifest = Manifest::read(folder.strip_prefix(&here).unwrap_or(folder)).ok()?;
    let root = manifest.root.canonicalize().ok()?;
    let is_named_by_root = || {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        std::fs::read_to_string(&root).is_ok_and(|text| text.contains(&*name))
    };
    let focus = manifest.folder.join(file.strip_prefix(folder).ok()?);
    (file.starts_with(root.parent()?) || is_named_by_root())
        .then(|| (manifest, (file != root).then_some(focus)))
}

/// A crate of one file with no manifest. Its one dependency is the pinned libc.
pub fn lone_file(file: &Path, options: &Options, platforms: Platforms) -> Crate {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.trim_matches(['<', '>']).replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let features = options.features.iter().map(|name| ("feature".into(), Some(Symbol::from(name))));
    let cfgs = features.chain(options.cfgs.iter().copied());
    Crate {
        edition: options.edition.unwrap_or(2021),
        cfgs: cfgs.map(Cfg::everywhere).collect(),
        dependencies: vec![folder::pinned_libc("libc", platforms)],
        is_lone_file: true,
        selection: options.selection(),
        ..Crate::new(&name, file.into(), platforms)
    }
}
