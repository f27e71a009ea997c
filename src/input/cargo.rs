//! Runs cargo, has it fetch releases, and finds those that it has fetched before.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

use serde_json::Value;
use tempfile::TempDir;
use toml::{Table, toml};

use crate::diagnostic::{Diagnostic, cannot, failure};

/// The source of a release on crates.io, even if a mirror or a vendored copy stands in for it.
pub const CRATES_IO: &str = "registry+https://github.com/rust-lang/crates.io-index";

static SCRATCH: Mutex<Vec<TempDir>> = Mutex::new(Vec::new());

/// An empty folder that lasts until [`remove_scratch`].
pub fn scratch() -> Result<PathBuf, Diagnostic> {
    let folder = TempDir::with_prefix("ocrab-").map_err(cannot("write in", &env::temp_dir()))?;
    let path = folder.path().into();
    SCRATCH.lock().unwrap().push(folder);
    Ok(path)
}

/// Removes what build scripts have written. No [`super::Crate`] is of use after this.
pub fn remove_scratch() {
    SCRATCH.lock().unwrap().clear();
}

/// Runs a program to its end, and returns what it printed. `purpose` completes "cannot ...".
pub fn run(command: &mut Command, purpose: &str) -> Result<String, Diagnostic> {
    let program = Path::new(command.get_program()).display().to_string();
    let output = command.stdin(Stdio::null()).output();
    let output = output.map_err(|e| failure(format!("cannot {purpose}: `{program}`: {e}")))?;
    match output.status.success() {
        true => Ok(String::from_utf8_lossy(&output.stdout).into()),
        false => {
            Err(failure(format!("cannot {purpose}\n{}", String::from_utf8_lossy(&output.stderr))))
        }
    }
}

/// Cargo runs in the current folder, so the user's settings hold.
pub fn command(arguments: &[&str], manifest: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments).args(["--quiet", "--color=never", "--manifest-path"]).arg(manifest);
    cargo
}

pub fn json(command: &mut Command, purpose: &str) -> Result<Value, Diagnostic> {
    serde_json::from_str(&run(command, purpose)?)
        .map_err(|error| failure(format!("cannot {purpose}: cargo's answer is no JSON: {error}")))
}

pub fn home() -> PathBuf {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default()
}

/// A cargo project in a scratch folder.
pub struct Project(pub PathBuf);

impl Project {
    pub fn new(mut manifest: Table) -> Result<Self, Diagnostic> {
        manifest.extend(toml! {
            package = { name = "ocrab-scratch", edition = "2021" }
            workspace = {}
        });
        let project = Self(scratch()?);
        project.write("Cargo.toml", &manifest.to_string())?;
        Ok(project)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Diagnostic> {
        let path = self.0.join(name);
        fs::write(&path, text).map_err(cannot("write", &path))
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        command(arguments, &self.0.join("Cargo.toml"))
    }
}

/// The folder of a release on crates.io. A version such as `0.2` stands for its newest release.
pub fn fetch_release(name: &str, version: &str) -> Result<PathBuf, Diagnostic> {
    let from_crates_io = |folder: &PathBuf| {
        let registry = folder.parent().and_then(Path::file_name).unwrap_or_default();
        registry.to_string_lossy().starts_with("index.crates.io-")
    };
    if let Some(folder) = unpacked(name, version).find(from_crates_io) {
        return Ok(folder);
    }
    let purpose = format!("fetch {name}@{version}");
    let requiring = |requirement: String| depending_on(name, toml! { version = requirement });
    let requirement = if version == "latest" { "*".into() } else { format!("={version}") };
    locate(&requiring(requirement)?, &purpose).or_else(|error| {
        // Cargo takes a yanked release only as an update to exactly that one.
        let project = requiring("*".into())?;
        let update = run(&mut project.cargo(&["update", name, "--precise", version]), &purpose);
        update.and_then(|_| locate(&project, &purpose)).map_err(|_| error)
    })
}

fn depending_on(name: &str, mut source: Table) -> Result<Project, Diagnostic> {
    source.extend(toml! { package = name default-features = false });
    Project::new(toml! { lib = { path = "lib.rs" } dependencies = { wanted = source } })
}

/// The folder of the project's one dependency.
fn locate(project: &Project, purpose: &str) -> Result<PathBuf, Diagnostic> {
    let metadata = json(&mut project.cargo(&["metadata", "--format-version=1"]), purpose)?;
    let find = |metadata: Value| {
        let by_id =
            |list: &Value, id| list.as_array()?.iter().find(|entry| &entry["id"] == id).cloned();
        let root = by_id(&metadata["resolve"]["nodes"], &metadata["resolve"]["root"])?;
        let package = by_id(&metadata["packages"], &root["dependencies"][0])?;
        Some(Path::new(package["manifest_path"].as_str()?).parent()?.into())
    };
    find(metadata).ok_or_else(|| failure(format!("cannot {purpose}: it is not a library")))
}

/// The copies of a release in cargo's cache, one for each registry that has served it.
pub fn unpacked(name: &str, version: &str) -> impl Iterator<Item = PathBuf> {
    let registries = fs::read_dir(home().join("registry/src")).into_iter().flatten().flatten();
    let release = format!("{name}-{version}");
    // Cargo writes this file last.
    registries
        .map(move |registry| registry.path().join(&release))
        .filter(|copy| copy.join(".cargo-ok").exists())
}

/// The archive that cargo unpacked into a folder of its cache.
pub fn archive_of(folder: &Path) -> Option<PathBuf> {
    let (registry, release) = (folder.parent()?, folder.file_name()?.to_str()?);
    let cache = registry.parent()?.with_file_name("cache");
    Some(cache.join(registry.file_name()?).join(format!("{release}.crate")))
}
