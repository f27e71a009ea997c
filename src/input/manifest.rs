//! Reads `Cargo.toml`, with what it inherits from its workspace.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use cargo_platform::{Cfg, Ident, Platform};
use semver::{Version, VersionReq};
use toml::{Table, Value};

use crate::diagnostic::{Diagnostic, cannot, failure};
use crate::target::{Platforms, Target};

pub struct Manifest {
    pub folder: PathBuf,
    pub name: String,
    pub package: Table,
    pub features: BTreeMap<String, Vec<String>>,
    pub dependencies: Vec<Requirement>,
    library: Table,
    /// The folder of its workspace, which is its own if it has none.
    workspace: PathBuf,
}

/// A line of `[dependencies]` or `[build-dependencies]`.
#[derive(Clone)]
pub struct Requirement {
    /// The name on the left.
    pub key: String,
    /// Always a table. Its `path` is absolute.
    pub details: Table,
    pub is_for_build: bool,
    /// The key of its `[target]` table.
    pub condition: Option<String>,
}

fn read_table(path: &Path) -> Result<Table, Diagnostic> {
    fs::read_to_string(path).map_err(cannot("read", path))?.parse().map_err(cannot("read", path))
}

fn table(parent: &Table, key: &str) -> Table {
    parent.get(key).and_then(Value::as_table).cloned().unwrap_or_default()
}

pub fn text<'a>(table: &'a Table, key: &str) -> Option<&'a str> {
    table.get(key)?.as_str()
}

fn texts(list: Option<&Value>) -> Vec<String> {
    let list = list.and_then(Value::as_array).into_iter().flatten();
    list.filter_map(|text| Some(text.as_str()?.into())).collect()
}

/// The folder and manifest of the workspace that a package lies in.
fn find_workspace(folder: &Path, own: &Table) -> Option<(PathBuf, Table)> {
    let start = folder.join(text(&table(own, "package"), "workspace").unwrap_or("."));
    start.canonicalize().ok()?.ancestors().find_map(|folder| {
        let manifest = read_table(&folder.join("Cargo.toml")).ok()?;
        manifest.contains_key("workspace").then(|| (folder.into(), manifest))
    })
}

/// A dependency as a table, with its path made independent of the manifest that it stands in.
fn details(line: &Value, folder: &Path) -> Table {
    let Some(mut details) = line.as_table().cloned() else {
        return Table::from_iter([("version".into(), line.clone())]);
    };
    if let Some(Value::String(path)) = details.get_mut("path") {
        let joined = folder.join(&*path);
        *path = joined.canonicalize().unwrap_or(joined).to_string_lossy().into();
    }
    details
}

impl Manifest {
    pub fn read(folder: &Path) -> Result<Self, Diagnostic> {
        let path = folder.join("Cargo.toml");
        let own = read_table(&path)?;
        let mut package = table(&own, "package");
        let Some(name) = text(&package, "name").map(String::from) else {
            return Err(failure(format!("{} describes no package", path.display()))
                .help("for a workspace, name the folder of one of its members"));
        };
        // Cargo leaves this file in what it publishes, and that stands alone.
        let is_published = folder.join("Cargo.toml.orig").exists();
        let found = if is_published { None } else { find_workspace(folder, &own) };
        let (workspace, root) = found.unwrap_or_else(|| (folder.into(), own.clone()));
        let shared = table(&root, "workspace");
        let inherit = |section: &str, key: &str, line: &Value| match line.get("workspace") {
            None => Ok(None),
            Some(_) => shared.get(section).and_then(|it| it.get(key)).map(Some).ok_or_else(|| {
                let path = path.display();
                failure(format!("{path} inherits `{key}`, which no workspace above it has"))
            }),
        };
        for (key, value) in package.iter_mut().filter(|(key, _)| *key != "metadata") {
            if let Some(inherited) = inherit("package", key, value)? {
                *value = inherited.clone();
            }
        }

        let patches = table(&table(&root, "patch"), "crates-io");
        let targets = table(&own, "target");
        let conditional = targets.iter().filter_map(|(key, it)| Some((Some(key), it.as_table()?)));
        let mut dependencies = Vec::new();
        for (condition, sections) in [(None, &own)].into_iter().chain(conditional) {
            for section in ["dependencies", "build-dependencies", "build_dependencies"] {
                for (key, line) in table(sections, section) {
                    let mut details = details(&line, folder);
                    if let Some(inherited) = inherit("dependencies", &key, &line)? {
                        details.remove("workspace");
                        let inherited = self::details(inherited, &workspace);
                        let features = [&inherited, &details].map(|it| texts(it.get("features")));
                        details = inherited.into_iter().chain(details).collect();
                        details.insert("features".into(), features.concat().into());
                    }
                    let (is_for_build, condition) = (section != "dependencies", condition.cloned());
                    let mut requirement = Requirement { key, details, is_for_build, condition };
                    let patch = patches.get(requirement.package());
                    if let Some(patch) = patch.filter(|_| requirement.is_from_crates_io()) {
                        requirement.details.extend(self::details(patch, &workspace));
                    }
                    dependencies.push(requirement);
                }
            }
        }
        let features = table(&own, "features").into_iter();
        let features = features.map(|(name, implied)| (name, texts(Some(&implied)))).collect();
        let (folder, library) = (folder.into(), table(&own, "lib"));
        Ok(Self { folder, name, package, features, dependencies, library, workspace })
    }

    pub fn version(&self) -> &str {
        text(&self.package, "version").unwrap_or("0.0.0")
    }

    pub fn crate_name(&self) -> String {
        text(&self.library, "name").unwrap_or(&self.name).replace('-', "_")
    }

    pub fn edition(&self) -> Result<u16, Diagnostic> {
        let edition = text(&self.library, "edition").or(text(&self.package, "edition"));
        let edition = edition.unwrap_or("2015");
        let known = edition.parse().ok().filter(|year| [2015, 2018, 2021, 2024].contains(year));
        known.ok_or_else(|| failure(format!("`{}` has the unknown edition {edition}", self.name)))
    }

    /// The library's root file, or the program's if there is no library.
    pub fn root(&self) -> PathBuf {
        let library = self.folder.join(text(&self.library, "path").unwrap_or("src/lib.rs"));
        let program = self.folder.join("src/main.rs");
        if !library.exists() && program.exists() { program } else { library }
    }

    pub fn build_script(&self) -> Option<PathBuf> {
        match self.package.get("build") {
            Some(Value::String(path)) => Some(self.folder.join(path)),
            Some(Value::Boolean(false)) => None,
            _ => Some(self.folder.join("build.rs")).filter(|path| path.exists()),
        }
    }

    pub fn lock_file(&self) -> PathBuf {
        self.workspace.join("Cargo.lock")
    }
}

impl Requirement {
    pub fn package(&self) -> &str {
        text(&self.details, "package").unwrap_or(&self.key)
    }

    pub fn is_optional(&self) -> bool {
        self.details.get("optional") == Some(&true.into())
    }

    pub fn features(&self) -> Vec<String> {
        texts(self.details.get("features"))
    }

    pub fn has_default_features(&self) -> bool {
        let keys = ["default-features", "default_features"];
        keys.iter().all(|key| self.details.get(*key) != Some(&false.into()))
    }

    pub fn is_from_crates_io(&self) -> bool {
        ["path", "git", "registry", "registry-index"]
            .iter()
            .all(|it| !self.details.contains_key(*it))
    }

    /// Where it comes from, without what is asked of it.
    pub fn source(&self) -> Table {
        let asked = ["features", "optional", "default-features", "default_features", "public"];
        self.details.clone().into_iter().filter(|(key, _)| !asked.contains(&key.as_str())).collect()
    }

    pub fn accepts(&self, version: &str) -> bool {
        let requirement = VersionReq::parse(text(&self.details, "version").unwrap_or("*"));
        matches!((requirement, Version::parse(version)), (Ok(it), Ok(version)) if it.matches(&version))
    }

    /// The newest release in a lock file that meets it.
    pub fn locked_version(&self, lock_file: &Path) -> Option<String> {
        let lock = read_table(lock_file).ok()?;
        let packages = lock.get("package")?.as_array()?.iter().filter_map(Value::as_table);
        let mut versions = packages
            .filter(|it| text(it, "name") == Some(self.package()) && it.contains_key("checksum"))
            .filter_map(|it| text(it, "version"));
        versions.rfind(|version| self.accepts(version)).map(String::from)
    }

    pub fn applies_to_any(&self, platforms: Platforms) -> bool {
        let Some(condition) = &self.condition else { return true };
        let cfg = |(name, value): (&str, Option<&str>)| {
            let name = Ident { name: name.into(), raw: false };
            value.map_or(Cfg::Name(name.clone()), |value| Cfg::KeyPair(name, value.into()))
        };
        let cfgs = |target: &Target| target.cfgs().map(cfg).collect::<Vec<_>>();
        let holds = |it: Platform| platforms.iter().any(|t| it.matches(t.name, &cfgs(t)));
        condition.parse().is_ok_and(holds)
    }
}
