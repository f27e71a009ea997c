//! Runs cargo's resolver on a package, and writes nothing in the package's folder.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use toml::{Table, toml};

use super::cargo::{self, Project};
use super::manifest::{Kind, Manifest, read_table};
use super::{Options, features};
use crate::diagnostic::{Diagnostic, cannot};
use crate::target::{Platforms, Target};

pub struct Workspace {
    /// The package's `Cargo.toml`.
    manifest: PathBuf,
    /// The workspace's.
    root_manifest: PathBuf,
    lock: Lock,
    feature_flags: Vec<String>,
    target_folder: PathBuf,
    purpose: String,
}

enum Lock {
    /// The user's lock file, which cargo may only read.
    Frozen,
    /// A file in a scratch folder, in place of a user's that is missing or out of date.
    Redirected(PathBuf),
    /// The whole workspace is in a scratch folder.
    Scratch,
}

impl Workspace {
    /// Also returns what `cargo metadata` prints, whose features are those of no single build.
    pub fn resolve(
        package: &Manifest,
        options: &Options,
        platforms: Platforms,
    ) -> Result<(Self, Value), Diagnostic> {
        let purpose = format!("resolve the dependencies of `{}`", package.name);
        let own_prefix = format!("{}/", package.name);
        let features = options.features.iter().map(|name| name.trim_start_matches(&own_prefix));
        let features = features
            .filter(|name| *name != "default" || package.features.contains_key("default"))
            .map(|name| format!("--features={name}"));
        let feature_flags = features
            .chain(options.all_features.then(|| "--all-features".into()))
            .chain(options.no_default_features.then(|| "--no-default-features".into()))
            .collect();
        let (manifest, lock) = match is_published(&package.folder) {
            true => (copy_of_published(package, options)?, Lock::Scratch),
            false => (package.folder.join("Cargo.toml"), Lock::Frozen),
        };
        let root_manifest = match lock {
            Lock::Scratch => manifest.clone(),
            _ => {
                let arguments = ["locate-project", "--workspace", "--message-format=plain"];
                cargo::run(&mut cargo::command(&arguments, &manifest), &purpose)?.trim_end().into()
            }
        };
        let target_folder = cargo::scratch()?;
        let mut workspace =
            Self { manifest, root_manifest, lock, feature_flags, target_folder, purpose };
        if let Lock::Frozen = workspace.lock {
            let (original, copy) =
                (workspace.lock_file(), workspace.target_folder.join("Cargo.lock"));
            if original.exists() {
                if let Ok(metadata) = workspace.metadata(platforms) {
                    return Ok((workspace, metadata));
                }
                copy_text(&original, &copy)?;
            }
            workspace.lock = Lock::Redirected(copy);
        }
        let metadata = workspace.metadata(platforms)?;
        Ok((workspace, metadata))
    }

    fn metadata(&self, platforms: Platforms) -> Result<Value, Diagnostic> {
        let mut command = self.cargo(&["metadata", "--format-version=1"]);
        // Cargo then fetches no other target's dependencies.
        if let [only] = Vec::from_iter(platforms.iter())[..] {
            command.args(["--filter-platform", only.name]);
        }
        cargo::json(&mut command, &self.purpose)
    }

    /// The libraries of a build for the target, each on a line as `FEATURES NAME vVERSION (SOURCE)`.
    pub fn libraries(&self, target: &Target) -> Result<String, Diagnostic> {
        let arguments =
            ["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--format={f} {p}"];
        cargo::run(self.cargo(&arguments).args(["--target", target.triple]), &self.purpose)
    }

    fn cargo(&self, arguments: &[&str]) -> Command {
        let mut cargo = cargo::command(arguments, &self.manifest);
        cargo.args(&self.feature_flags).env("CARGO_TARGET_DIR", &self.target_folder);
        cargo.env("CARGO_BUILD_BUILD_DIR", &self.target_folder);
        // Cargo asks rustc for each target's cfgs, which must be those of the target table.
        for name in ["CARGO_ENCODED_RUSTFLAGS", "RUSTC_WRAPPER", "RUSTC_WORKSPACE_WRAPPER"] {
            cargo.env(name, "");
        }
        match &self.lock {
            Lock::Frozen => cargo.arg("--locked"),
            // `resolver.lockfile-path` is unstable in cargo 1.95. Nothing is compiled under it.
            Lock::Redirected(path) => cargo
                .arg("-Zlockfile-path")
                .env("RUSTC_BOOTSTRAP", "1")
                .env("CARGO_RESOLVER_LOCKFILE_PATH", path),
            Lock::Scratch => &mut cargo,
        };
        cargo
    }

    fn lock_file(&self) -> PathBuf {
        match &self.lock {
            Lock::Redirected(path) => path.clone(),
            _ => self.root_manifest.with_file_name("Cargo.lock"),
        }
    }

    /// A scratch project whose dependencies are locked and patched as this workspace's are.
    pub fn project(&self, mut manifest: Table) -> Result<Project, Diagnostic> {
        if let Some(mut patches) = read_table(&self.root_manifest)?.remove("patch") {
            for line in values(&mut patches).flat_map(values) {
                if let Some(toml::Value::String(path)) = line.get_mut("path") {
                    *path = self.root_manifest.with_file_name(&*path).display().to_string();
                }
            }
            manifest.insert("patch".into(), patches);
        }
        let project = Project::new(manifest)?;
        copy_text(&self.lock_file(), &project.0.join("Cargo.lock"))?;
        Ok(project)
    }
}

/// Unlike `fs::copy`, this leaves the copy of a read-only file writable.
fn copy_text(from: &Path, to: &Path) -> Result<(), Diagnostic> {
    fs::write(to, fs::read(from).map_err(cannot("read", from))?).map_err(cannot("write", to))
}

fn values(table: &mut toml::Value) -> impl Iterator<Item = &mut toml::Value> {
    table.as_table_mut().into_iter().flatten().map(|(_, value)| value)
}

/// Whether the folder is in cargo's cache, or was made by `cargo vendor`.
fn is_published(folder: &Path) -> bool {
    folder.join("Cargo.toml.orig").exists()
        && [".cargo-ok", ".cargo-checksum.json"].iter().any(|mark| folder.join(mark).exists())
}

/// A manifest that resolves as a published package does for a dependent: by resolver 2, and
/// without its dev-dependencies or the optional ones that are off, which need not even exist.
fn copy_of_published(package: &Manifest, options: &Options) -> Result<PathBuf, Diagnostic> {
    let lines = features::select(package, options)?.requirements;
    let is_on = |key: &str| lines.iter().any(|line| line.key == key && line.kind != Kind::Dev);
    let prune = |tables: &mut Table| {
        tables.retain(|name, table| {
            let kind = match name {
                "dependencies" => Kind::Normal,
                "build-dependencies" | "build_dependencies" => Kind::Build,
                _ => return name == "features" || name == "target",
            };
            if let Some(table) = table.as_table_mut() {
                table
                    .retain(|key, _| lines.iter().any(|line| line.key == key && line.kind == kind));
            }
            true
        })
    };
    let mut manifest = read_table(&package.folder.join("Cargo.toml"))?;
    prune(&mut manifest);
    let conditional = manifest.get_mut("target").into_iter().flat_map(values);
    conditional.filter_map(toml::Value::as_table_mut).for_each(prune);
    // Cargo refuses a feature that names a dependency which is gone.
    let is_valid = |switch: &str| {
        let key = switch.trim_start_matches("dep:").split(['?', '/']).next().unwrap_or_default();
        package.features.contains_key(switch) || is_on(key)
    };
    let features = manifest.get_mut("features").into_iter().flat_map(values);
    for implied in features.filter_map(toml::Value::as_array_mut) {
        implied.retain(|switch| switch.as_str().is_some_and(is_valid));
    }
    manifest.extend(toml! { lib = { path = "lib.rs" } });
    Ok(Project::new(manifest)?.0.join("Cargo.toml"))
}

/// Whether a manifest or a cargo setting may put another source in place of one on crates.io.
pub fn may_override_sources(folder: &Path) -> bool {
    let folder = folder.join(".").canonicalize().unwrap_or_default();
    let here = env::current_dir().unwrap_or_default();
    let manifests = folder.ancestors().map(|folder| folder.join("Cargo.toml"));
    let homes = here.ancestors().map(|folder| folder.join(".cargo")).chain([cargo::home()]);
    let settings = homes.flat_map(|home| [home.join("config.toml"), home.join("config")]);
    manifests.chain(settings).filter_map(|path| read_table(&path).ok()).any(|table| {
        ["patch", "replace", "paths", "include"].iter().any(|key| table.contains_key(*key))
            || table.get("package").is_some_and(|package| package.get("workspace").is_some())
    })
}
