//! Opens a crate that has a manifest, as cargo would present it to rustc.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::build_script::Script;
use super::manifest::{Manifest, Requirement, text};
use super::{BuildScripts, Cfg, Crate, Dependency, Options, Variable, cargo, features, pin};
use crate::diagnostic::{Diagnostic, failure};
use crate::symbol::Symbol;
use crate::target::Platforms;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Pin,
    Fetched,
    Local,
}

pub fn open(
    manifest: &Manifest,
    origin: Origin,
    options: &Options,
    platforms: Platforms,
) -> Result<Crate, Diagnostic> {
    let selection = features::select(manifest, options)?;
    let features = selection.features.iter().map(|it| ("feature".into(), Some(Symbol::from(it))));
    let cfgs: Vec<_> = features.chain(options.cfgs.iter().copied()).collect();
    let env = variables(manifest);
    let lock_file = (origin == Origin::Local).then(|| manifest.lock_file());
    let everywhere = |(name, value)| Variable { name, value, platforms: Platforms::all() };
    let mut krate = Crate {
        name: Symbol::from(&manifest.crate_name()),
        version: Some(manifest.version().into()),
        root: manifest.root(),
        text: None,
        edition: manifest.edition()?,
        cfgs: cfgs.iter().copied().map(Cfg::everywhere).collect(),
        env: env.iter().cloned().map(everywhere).collect(),
        dependencies: dependencies(&selection.dependencies, lock_file, options, platforms),
        focus: None,
        is_lone_file: false,
        is_fetched: origin != Origin::Local,
        awaits_build_script: false,
    };
    let Some(path) = manifest.build_script() else { return Ok(krate) };
    let is_libc = manifest.name == "libc";
    let is_that_of = |folder: Result<PathBuf, Diagnostic>| {
        let published = folder.ok().and_then(|folder| fs::read(folder.join("build.rs")).ok());
        published.is_some() && published == fs::read(&path).ok()
    };
    let is_pinned =
        origin == Origin::Pin || origin == Origin::Local && is_libc && is_that_of(pin::folder());
    // Anyone can name a folder's package `libc`, so its script is trusted only if libc published it.
    let is_trusted =
        || is_pinned || is_libc && is_that_of(cargo::fetch_release("libc", manifest.version()));
    let has_defaults =
        options.features.is_empty() && !options.all_features && !options.no_default_features;
    if is_pinned && has_defaults && options.cfgs.is_empty() {
        krate.cfgs.extend(pin::cfgs());
    } else if options.build_scripts == BuildScripts::Run || is_trusted() {
        let needs = selection.dependencies.iter().filter(|it| it.is_for_build).collect();
        let script = Script { manifest, path, needs, cfgs, env, in_clean_environment: is_libc };
        script.run(platforms, &mut krate)?;
    } else {
        krate.awaits_build_script = options.build_scripts == BuildScripts::Undecided;
    }
    Ok(krate)
}

/// What cargo sets, both for `env!` and for a build script.
fn variables(manifest: &Manifest) -> Vec<(String, String)> {
    let version = manifest.version().split('+').next().unwrap_or_default();
    let (numbers, pre) = version.split_once('-').unwrap_or((version, ""));
    let parts = ["MAJOR", "MINOR", "PATCH"].into_iter().zip(numbers.split('.'));
    let parts =
        parts.chain([("PRE", pre)]).map(|(key, it)| (format!("PKG_VERSION_{key}"), it.into()));
    let keys =
        "name authors description homepage repository license license-file rust-version readme";
    let fields = keys.split(' ').map(|key| {
        let value = manifest.package.get(key);
        let list = value.and_then(|it| it.as_array()).into_iter().flatten().chain(value);
        let value = list.filter_map(|it| it.as_str()).collect::<Vec<_>>().join(":");
        (format!("PKG_{}", key.to_uppercase().replace('-', "_")), value)
    });
    let folder = std::path::absolute(manifest.folder.join(".")).unwrap_or_default();
    let folder: PathBuf = folder.components().collect();
    let others = [
        ("PKG_VERSION", manifest.version().into()),
        ("CRATE_NAME", manifest.crate_name()),
        ("MANIFEST_DIR", folder.display().to_string()),
        ("MANIFEST_PATH", folder.join("Cargo.toml").display().to_string()),
    ];
    let links = text(&manifest.package, "links").map(|it| ("MANIFEST_LINKS", it.into()));
    let others = others.into_iter().chain(links).map(|(key, value)| (key.to_string(), value));
    parts.chain(fields).chain(others).map(|(key, value)| (format!("CARGO_{key}"), value)).collect()
}

fn dependencies(
    requirements: &[Requirement],
    lock_file: Option<PathBuf>,
    options: &Options,
    platforms: Platforms,
) -> Vec<Dependency> {
    let mut by_name = BTreeMap::<String, Vec<Requirement>>::new();
    for it in requirements.iter().filter(|it| !it.is_for_build && it.applies_to_any(platforms)) {
        by_name.entry(name_in_source(it)).or_default().push(it.clone());
    }
    let dependency = |(name, lines): (String, Vec<Requirement>)| {
        let options = Options {
            features: lines.iter().flat_map(Requirement::features).collect(),
            no_default_features: !lines.iter().any(Requirement::has_default_features),
            build_scripts: options.build_scripts,
            ..Options::default()
        };
        let lock_file = lock_file.clone();
        let open = move || open_dependency(&lines, lock_file.as_deref(), &options, platforms);
        Dependency { name: Symbol::from(&name), open: Box::new(open) }
    };
    by_name.into_iter().map(dependency).collect()
}

/// A library may have another name than its package, which is known here only if it is at hand.
fn name_in_source(requirement: &Requirement) -> String {
    let path = text(&requirement.details, "path");
    let path = path.filter(|_| !requirement.details.contains_key("package"));
    let manifest = path.and_then(|path| Manifest::read(Path::new(path)).ok());
    manifest.map_or_else(|| requirement.key.replace('-', "_"), |manifest| manifest.crate_name())
}

fn open_dependency(
    lines: &[Requirement],
    lock_file: Option<&Path>,
    options: &Options,
    platforms: Platforms,
) -> Result<Crate, Diagnostic> {
    let line = &lines[0];
    let place = |it: &Requirement| (it.package().to_string(), it.details.get("path").cloned());
    if lines.iter().any(|other| place(other) != place(line)) {
        return Err(failure(format!("`{}` names different crates on different targets", line.key))
            .help("choose targets that agree, with `--target`"));
    }
    let (folder, origin) = match text(&line.details, "path") {
        Some(path) => (path.into(), Origin::Local),
        None if !line.is_from_crates_io() => {
            (cargo::fetch(line.package(), line.source())?, Origin::Fetched)
        }
        // The OCaml shares these types with the package `libc`, so they must be the pin's.
        None if line.package() == "libc" && line.accepts(pin::version()) => {
            return pin::open(&Options::default(), platforms);
        }
        None => match lock_file.and_then(|lock_file| line.locked_version(lock_file)) {
            Some(version) => (cargo::fetch_release(line.package(), &version)?, Origin::Fetched),
            None => (cargo::fetch(line.package(), line.source())?, Origin::Fetched),
        },
    };
    open(&Manifest::read(&folder)?, origin, options, platforms)
}
