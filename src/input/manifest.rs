//! What a `Cargo.toml` says. One that stands alone is read directly; cargo reads any other.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use cargo_platform::{Cfg, Ident, Platform};
use semver::{Version, VersionReq};
use serde_json::{Value, json};
use toml::Table;

use super::cargo;
use crate::diagnostic::{Diagnostic, cannot, failure};
use crate::target::{Platforms, Target};

pub struct Manifest {
    pub folder: PathBuf,
    pub name: String,
    pub version: String,
    pub crate_name: String,
    pub edition: u16,
    /// The library's root file, or the program's if there is no library.
    pub root: PathBuf,
    pub is_proc_macro: bool,
    pub build_script: Option<PathBuf>,
    pub links: Option<String>,
    pub features: BTreeMap<String, Vec<String>>,
    pub requirements: Vec<Requirement>,
    /// The values of [`DESCRIPTIVE_KEYS`].
    descriptions: [String; 8],
}

/// A line of `[dependencies]` or its like.
#[derive(Clone)]
pub struct Requirement {
    /// The name on the left.
    pub key: String,
    pub package: String,
    pub kind: Kind,
    pub is_optional: bool,
    pub is_from_crates_io: bool,
    pub has_default_features: bool,
    pub features: Vec<String>,
    /// The key of its `[target]` table.
    pub condition: Option<String>,
    versions: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Normal,
    Build,
    Dev,
}

const DESCRIPTIVE_KEYS: [&str; 8] = [
    "authors",
    "description",
    "homepage",
    "repository",
    "license",
    "license-file",
    "rust-version",
    "readme",
];

pub fn read_table(path: &Path) -> Result<Table, Diagnostic> {
    fs::read_to_string(path).map_err(cannot("read", path))?.parse().map_err(cannot("read", path))
}

pub fn text(value: &Value) -> Option<String> {
    value.as_str().map(String::from)
}

pub fn elements(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn texts(value: &Value) -> Vec<String> {
    elements(value).chain([value]).filter_map(text).collect()
}

/// A manifest spells some keys with `-` or `_`, and `cargo metadata` all with `_`.
fn field<'a>(table: &'a Value, key: &str) -> &'a Value {
    table.get(key).unwrap_or(&table[key.replace('-', "_")])
}

/// The dependencies of a `Cargo.toml`, each with its `[target]` condition and its key.
fn dependency_lines(manifest: &Value) -> Vec<(Kind, Option<&String>, &String, &Value)> {
    let conditional = entries(&manifest["target"]).map(|(key, tables)| (Some(key), tables));
    let mut lines = Vec::new();
    for (condition, tables) in [(None, manifest)].into_iter().chain(conditional) {
        for (kind, table) in [
            (Kind::Normal, "dependencies"),
            (Kind::Build, "build-dependencies"),
            (Kind::Dev, "dev-dependencies"),
        ] {
            let table = entries(field(tables, table));
            lines.extend(table.map(|(key, line)| (kind, condition, key, line)));
        }
    }
    lines
}

impl Manifest {
    pub fn read(folder: &Path) -> Result<Self, Diagnostic> {
        let path = folder.join("Cargo.toml");
        let manifest = json!(read_table(&path)?);
        let no_package = || {
            failure(format!("{} describes no package", path.display()))
                .help("for a workspace, name the folder of one of its members")
        };
        let name = manifest["package"]["name"].as_str().ok_or_else(no_package)?;
        let keys = entries(&manifest["package"]).filter(|(key, _)| *key != "metadata");
        let lines = dependency_lines(&manifest).into_iter().map(|(.., line)| line);
        if keys.map(|(_, value)| value).chain(lines).all(|value| value["workspace"].is_null()) {
            return Self::from_toml(&manifest, folder);
        }
        let mut command = cargo::command(&["metadata", "--no-deps", "--format-version=1"], &path);
        let workspace = cargo::json(&mut command, &format!("read {}", path.display()))?;
        let package = elements(&workspace["packages"]).find(|package| package["name"] == name);
        Self::from_metadata(package.ok_or_else(no_package)?, Some(folder))
    }

    fn from_toml(manifest: &Value, folder: &Path) -> Result<Self, Diagnostic> {
        let (package, library) = (&manifest["package"], &manifest["lib"]);
        let name = library["name"].as_str().or(package["name"].as_str()).unwrap_or_default();
        let existing = |path: &str| Some(folder.join(path)).filter(|path| path.exists());
        let root = library["path"].as_str().map(|path| folder.join(path)).or_else(|| {
            ["src/lib.rs", "src/main.rs", &format!("src/{name}.rs")].into_iter().find_map(existing)
        });
        let requirement = |(kind, condition, key, line): (_, Option<&String>, &String, &Value)| {
            let sources = ["path", "git", "registry", "registry-index"];
            Requirement {
                key: key.clone(),
                package: text(&line["package"]).unwrap_or(key.clone()),
                kind,
                is_optional: line["optional"] == true,
                is_from_crates_io: sources.iter().all(|source| line[source].is_null()),
                has_default_features: field(line, "default-features") != false,
                features: texts(&line["features"]),
                condition: condition.cloned(),
                versions: text(line).or(text(&line["version"])).unwrap_or("*".into()),
            }
        };
        Ok(Self {
            root: root.unwrap_or(folder.join("src/lib.rs")),
            is_proc_macro: field(library, "proc-macro") == true,
            build_script: match &package["build"] {
                Value::String(path) => Some(folder.join(path)),
                Value::Bool(false) => None,
                _ => existing("build.rs"),
            },
            requirements: dependency_lines(manifest).into_iter().map(requirement).collect(),
            ..Self::new(package, library, &manifest["features"], folder)?
        })
    }

    /// Reads a package of `cargo metadata`. Its paths begin with `folder`, if that is given.
    pub fn from_metadata(package: &Value, folder: Option<&Path>) -> Result<Self, Diagnostic> {
        let path = |value: &Value| PathBuf::from(value.as_str().unwrap_or_default());
        let absolute = path(&package["manifest_path"]).with_file_name("");
        let folder = folder.unwrap_or(&absolute);
        let source = |target: &Value| {
            let path = path(&target["src_path"]);
            folder.join(path.strip_prefix(&absolute).unwrap_or(&path))
        };
        let target = |kinds: &[&str]| {
            let has_kind = |target: &&Value| kinds.iter().any(|kind| target["kind"][0] == *kind);
            elements(&package["targets"]).find(has_kind)
        };
        let library = target(&["lib", "rlib", "dylib", "cdylib", "staticlib", "proc-macro"]);
        let library = library.or(target(&["bin"])).unwrap_or(&Value::Null);
        let requirement = |line: &Value| Requirement {
            key: text(&line["rename"]).or(text(&line["name"])).unwrap_or_default(),
            package: text(&line["name"]).unwrap_or_default(),
            kind: Kind::from_metadata(line),
            is_optional: line["optional"] == true,
            is_from_crates_io: line["source"] == cargo::CRATES_IO,
            has_default_features: line["uses_default_features"] == true,
            features: texts(&line["features"]),
            condition: text(&line["target"]),
            versions: text(&line["req"]).unwrap_or_default(),
        };
        Ok(Self {
            root: source(library),
            is_proc_macro: target(&["proc-macro"]).is_some(),
            build_script: target(&["custom-build"]).map(source),
            requirements: elements(&package["dependencies"]).map(requirement).collect(),
            ..Self::new(package, library, &package["features"], folder)?
        })
    }

    /// The parts that a `Cargo.toml` and `cargo metadata` give in the same form.
    fn new(
        package: &Value,
        library: &Value,
        features: &Value,
        folder: &Path,
    ) -> Result<Self, Diagnostic> {
        let of_library = |key: &str| text(&library[key]).or(text(&package[key]));
        let name = text(&package["name"]).unwrap_or_default();
        let edition = of_library("edition").unwrap_or("2015".into());
        let known = edition.parse().ok().filter(|year| [2015, 2018, 2021, 2024].contains(year));
        Ok(Self {
            folder: folder.into(),
            version: text(&package["version"]).unwrap_or("0.0.0".into()),
            crate_name: of_library("name").unwrap_or_default().replace('-', "_"),
            edition: known
                .ok_or_else(|| failure(format!("`{name}` has the unknown edition {edition}")))?,
            name,
            root: PathBuf::new(),
            is_proc_macro: false,
            build_script: None,
            links: text(&package["links"]),
            features: entries(features).map(|(name, list)| (name.clone(), texts(list))).collect(),
            requirements: Vec::new(),
            descriptions: DESCRIPTIVE_KEYS.map(|key| texts(field(package, key)).join(":")),
        })
    }

    /// What cargo sets, both for `env!` and for a build script.
    pub fn variables(&self) -> Vec<(String, String)> {
        let version = self.version.split('+').next().unwrap_or_default();
        let (numbers, pre) = version.split_once('-').unwrap_or((version, ""));
        let folder = std::path::absolute(self.folder.join(".")).unwrap_or_default();
        let folder: PathBuf = folder.components().collect();
        let mut variables = Vec::new();
        let mut set = |key: &str, value: &str| {
            let name = format!("CARGO_{}", key.to_uppercase().replace('-', "_"));
            variables.push((name, value.to_string()));
        };
        for (part, number) in ["major", "minor", "patch"].into_iter().zip(numbers.split('.')) {
            set(&format!("pkg-version-{part}"), number);
        }
        for (key, value) in DESCRIPTIVE_KEYS.iter().zip(&self.descriptions) {
            set(&format!("pkg-{key}"), value);
        }
        set("pkg-version-pre", pre);
        set("pkg-version", &self.version);
        set("pkg-name", &self.name);
        set("crate-name", &self.crate_name);
        set("manifest-dir", &folder.to_string_lossy());
        set("manifest-path", &folder.join("Cargo.toml").to_string_lossy());
        self.links.iter().for_each(|links| set("manifest-links", links));
        variables
    }
}

impl Kind {
    pub fn from_metadata(dependency: &Value) -> Self {
        match dependency["kind"].as_str() {
            None => Self::Normal,
            Some("build") => Self::Build,
            Some(_) => Self::Dev,
        }
    }
}

impl Requirement {
    pub fn accepts(&self, version: &str) -> bool {
        let parsed = VersionReq::parse(&self.versions).ok().zip(Version::parse(version).ok());
        parsed.is_some_and(|(versions, version)| versions.matches(&version))
    }
}

/// Those of the platforms on which the key of a `[target]` table holds.
pub fn platforms_where(condition: Option<&str>, platforms: Platforms) -> Platforms {
    let Some(Ok(condition)) = condition.map(str::parse::<Platform>) else { return platforms };
    let cfg = |(name, value): (&str, Option<&str>)| {
        let name = Ident { name: name.into(), raw: false };
        value.map_or(Cfg::Name(name.clone()), |value| Cfg::KeyPair(name, value.into()))
    };
    let holds = |target: &&Target| {
        condition.matches(target.triple, &Vec::from_iter(target.cfgs().map(cfg)))
    };
    platforms.iter().filter(holds).collect()
}
