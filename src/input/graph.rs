//! The packages that cargo has resolved, and the features that a build for each target gives them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use serde_json::Value;

use super::features::Features;
use super::manifest::{Kind, Manifest, elements, platforms_where, text};
use super::workspace::Workspace;
use super::{Options, cargo};
use crate::diagnostic::{Diagnostic, failure};
use crate::target::{Cases, Platforms, Target};

/// An index into [`Graph::packages`].
pub type PackageId = usize;

pub struct Graph {
    pub workspace: Workspace,
    pub packages: Vec<Package>,
    pub root: PackageId,
    pub platforms: Platforms,
    /// [`Workspace::libraries`] of the targets that have been asked about.
    builds: Mutex<BTreeMap<&'static str, String>>,
}

pub struct Package {
    pub manifest: Manifest,
    /// As `registry+URL` or `git+URL`. A package in a local folder has none.
    pub source: Option<String>,
    pub edges: Vec<Edge>,
}

pub struct Edge {
    /// The name that the dependent's source uses.
    pub name: String,
    pub package: PackageId,
    pub kind: Kind,
    pub platforms: Platforms,
}

impl Graph {
    pub fn resolve(
        root: &Manifest,
        options: &Options,
        platforms: Platforms,
    ) -> Result<Self, Diagnostic> {
        let (workspace, metadata) = Workspace::resolve(root, options, platforms)?;
        let ids = elements(&metadata["packages"]).map(|package| package["id"].as_str());
        let ids: BTreeMap<_, PackageId> = ids.zip(0..).collect();
        let id = |value: &Value| {
            let id = ids.get(&value.as_str()).copied();
            id.ok_or_else(|| failure(format!("cargo does not describe the package {value}")))
        };
        let mut packages = Vec::new();
        for package in elements(&metadata["packages"]) {
            let manifest = Manifest::from_metadata(package, None)?;
            packages.push(Package { manifest, source: text(&package["source"]), edges: vec![] });
        }
        for node in elements(&metadata["resolve"]["nodes"]) {
            for dependency in elements(&node["deps"]) {
                for usage in elements(&dependency["dep_kinds"]) {
                    packages[id(&node["id"])?].edges.push(Edge {
                        name: text(&dependency["name"]).unwrap_or_default(),
                        package: id(&dependency["pkg"])?,
                        kind: Kind::from_metadata(usage),
                        platforms: platforms_where(usage["target"].as_str(), platforms),
                    });
                }
            }
        }
        let root = id(&metadata["resolve"]["root"])?;
        Ok(Self { workspace, packages, root, platforms, builds: Mutex::default() })
    }

    /// A package's features, on the platforms whose builds have it.
    pub fn features(&self, id: PackageId) -> Result<Cases<Features>, Diagnostic> {
        let mut features = Cases::default();
        for class in self.classes(id) {
            let mut builds = self.builds.lock().unwrap();
            let known = class.iter().find(|target| builds.contains_key(target.name));
            let host = Target::named(Target::HOST).filter(|host| class.contains(host));
            let target = known.or(host).or(class.iter().last()).expect("no class is empty");
            if known.is_none() {
                builds.insert(target.name, self.workspace.libraries(target)?);
            }
            let mut lines = builds[target.name].lines().filter_map(|line| line.split_once(' '));
            if let Some((list, _)) = lines.find(|(_, title)| self.is_titled(id, title)) {
                features.add(class, list.split_terminator(',').map(String::from).collect());
            }
        }
        Ok(features)
    }

    /// Splits the platforms by each `[target]` table that can bear on a package's features, so
    /// that cargo is asked about one target of each class.
    fn classes(&self, id: PackageId) -> Vec<Platforms> {
        let dependents = self.with_dependents(id);
        let manifests = || dependents.iter().map(|&id| &self.packages[id].manifest);
        let names: BTreeSet<_> = manifests().map(|manifest| &manifest.name).collect();
        let conditions: BTreeSet<_> = manifests()
            .flat_map(|manifest| &manifest.requirements)
            .filter(|line| line.kind == Kind::Normal)
            .filter(|line| line.is_optional || names.contains(&line.package))
            .map(|line| line.condition.as_deref())
            .collect();
        conditions.into_iter().fold(vec![self.platforms], |classes, condition| {
            let holds = platforms_where(condition, self.platforms);
            let halves = classes.into_iter().flat_map(|class| [class & holds, class - holds]);
            halves.filter(|class| !class.is_empty()).collect()
        })
    }

    /// The package, and all that link it directly or not.
    fn with_dependents(&self, id: PackageId) -> BTreeSet<PackageId> {
        let (mut found, mut pending) = (BTreeSet::from([id]), vec![id]);
        while let Some(used) = pending.pop() {
            let uses = |edge: &Edge| edge.package == used && edge.kind == Kind::Normal;
            let users = self.packages.iter().enumerate();
            let users = users.filter(|(_, user)| user.edges.iter().any(uses));
            pending.extend(users.map(|(id, _)| id).filter(|id| found.insert(*id)));
        }
        found
    }

    /// Whether this is how `cargo tree` writes the package.
    fn is_titled(&self, id: PackageId, title: &str) -> bool {
        let Package { manifest, source, .. } = &self.packages[id];
        let title = title.trim_end_matches(" (*)");
        let (release, place) = title.split_once(" (").unwrap_or((title, ""));
        let place = place.strip_suffix(')').unwrap_or(place);
        release == format!("{} v{}", manifest.name, manifest.version)
            && match source.as_deref() {
                None => manifest.folder == std::path::Path::new(place),
                Some(cargo::CRATES_IO) => place.is_empty(),
                // The commit is abbreviated.
                Some(source) if let Some(url) = source.strip_prefix("git+") => {
                    let commit = |url: &'_ str| url.rsplit_once('#').map(|(_, id)| id.to_owned());
                    commit(url).zip(commit(place)).is_some_and(|(a, b)| a.starts_with(&b))
                }
                Some(_) => place.starts_with("registry "),
            }
    }
}
