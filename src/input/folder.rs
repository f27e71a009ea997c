//! Opens a crate that has a manifest, as cargo would present it to rustc.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::build_script::Script;
use super::features::{self, Features};
use super::graph::{Graph, PackageId};
use super::manifest::{Kind, Manifest, Requirement, platforms_where};
use super::script_text::ScriptText;
use super::{
    BuildScripts, Cfg, Crate, Dependency, Options, UnrunScript, Variable, cargo, pin, workspace,
};
use crate::diagnostic::{Diagnostic, failure};
use crate::target::{Cases, Platforms};

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Pin,
    Fetched,
    Local,
}

/// A package's place among those that cargo has resolved.
type Node<'a> = Option<(&'a Arc<Graph>, PackageId)>;

pub fn open_pin(options: &Options, platforms: Platforms) -> Result<Crate, Diagnostic> {
    open(&Manifest::read(&pin::folder()?)?, Origin::Pin, options, platforms)
}

/// Cargo is asked only if some dependency but the pinned libc may matter.
pub fn open(
    manifest: &Manifest,
    origin: Origin,
    options: &Options,
    platforms: Platforms,
) -> Result<Crate, Diagnostic> {
    let selection = features::select(manifest, options)?;
    let of_kind = |kind| selection.requirements.iter().filter(move |line| line.kind == kind);
    let libraries: Vec<_> = of_kind(Kind::Normal)
        .filter(|line| !platforms_where(line.condition.as_deref(), platforms).is_empty())
        .collect();
    let may_be_patched = origin == Origin::Local
        && !libraries.is_empty()
        && workspace::may_override_sources(&manifest.folder);
    let is_pin = |line: &Requirement| accepts_pin(line) && !may_be_patched;
    let needs_graph = selection.is_approximate
        || options.build_scripts == BuildScripts::Run && of_kind(Kind::Build).next().is_some();
    let mut unresolved = None;
    if needs_graph || !libraries.iter().all(|line| is_pin(line)) {
        match Graph::resolve(manifest, options, platforms) {
            Ok(graph) => {
                let (features, root) = (graph.features(graph.root)?, graph.root);
                return assemble(manifest, origin, options, &features, Some((&graph.into(), root)));
            }
            Err(error) if needs_graph => return Err(error),
            // The source may name none of the dependencies.
            Err(error) => unresolved = Some(error),
        }
    }
    let dependency = |line: &&Requirement| {
        let name = line.key.replace('-', "_");
        match unresolved.clone().filter(|_| !is_pin(line)) {
            Some(error) => Dependency::new(&name, move || Err(error.clone())),
            None => pinned_libc(&name, platforms),
        }
    };
    let dependencies = libraries.iter().map(dependency).collect();
    let features = Cases::one(platforms, selection.features.clone());
    Ok(Crate { dependencies, unresolved, ..assemble(manifest, origin, options, &features, None)? })
}

/// The OCaml shares libc's types with the package `libc`, so the pin is used wherever it will do.
fn accepts_pin(line: &Requirement) -> bool {
    line.package == "libc" && line.is_from_crates_io && line.accepts(pin::version())
}

pub fn pinned_libc(name: &str, platforms: Platforms) -> Dependency {
    Dependency::new(name, move || open_pin(&Options::default(), platforms))
}

fn assemble(
    manifest: &Manifest,
    origin: Origin,
    options: &Options,
    features: &Cases<Features>,
    node: Node,
) -> Result<Crate, Diagnostic> {
    let platforms = features.platforms();
    let feature_cfgs = features.iter().flat_map(|(platforms, names)| {
        names.iter().map(move |name| Cfg {
            name: "feature".into(),
            value: Some(name.into()),
            platforms,
        })
    });
    let variable = |(name, value)| Variable { name, value, platforms: Platforms::all() };
    let mut krate = Crate {
        version: Some(manifest.version.clone()),
        folder: manifest.folder.clone(),
        edition: manifest.edition,
        features: features::declared(manifest).keys().map(|name| name.as_str().into()).collect(),
        cfgs: feature_cfgs.chain(options.cfgs.iter().copied().map(Cfg::everywhere)).collect(),
        env: manifest.variables().into_iter().map(variable).collect(),
        dependencies: node.map_or(Vec::new(), |(graph, id)| {
            dependencies(graph, id, options.build_scripts, platforms)
        }),
        selection: options.selection(),
        is_fetched: origin != Origin::Local,
        is_proc_macro: manifest.is_proc_macro,
        ..Crate::new(&manifest.crate_name, manifest.root.clone(), platforms)
    };
    // Its macro then names each function's DLL, and not one import library of its own for all.
    if manifest.name == "windows-targets" {
        krate.cfgs.push(Cfg::everywhere(("windows_raw_dylib".into(), None)));
    }
    let Some(path) = manifest.build_script.as_deref().filter(|_| !manifest.is_proc_macro) else {
        return Ok(krate);
    };
    let is_libc = manifest.name == "libc";
    let is_pinned = origin == Origin::Pin
        || origin == Origin::Local && is_libc && is_script_of(pin::folder(), path);
    krate.corrections =
        (is_pinned && manifest.version == pin::version()).then_some(pin::CORRECTIONS);
    // Anyone can name a folder's package `libc`, so its script is trusted only if libc published it.
    let is_trusted = || {
        is_pinned || is_libc && is_script_of(cargo::fetch_release("libc", &manifest.version), path)
    };
    if is_pinned && options.has_default_features() && options.cfgs.is_empty() {
        krate.cfgs.extend(pin::cfgs());
    } else if options.build_scripts == BuildScripts::Run || is_trusted() {
        let metadata = match node.filter(|_| ScriptText::read(path).reads_metadata()) {
            Some((graph, id)) => metadata_of_dependencies(graph, id, options.build_scripts)?,
            None => Vec::new(),
        };
        let (node, cfgs) = (node.map(|(graph, id)| (&**graph, id)), &options.cfgs);
        for (platforms, features) in features.iter() {
            let script = Script { manifest, path, node, features, cfgs, metadata: &metadata };
            script.run(platforms, &mut krate)?;
        }
    } else {
        let text = ScriptText::read(path);
        krate.linking.guesses = text.libraries(manifest);
        krate.unrun_script =
            Some(UnrunScript { is_waived: options.build_scripts == BuildScripts::Ignore, text });
    }
    Ok(krate)
}

fn is_script_of(folder: Result<PathBuf, Diagnostic>, script: &Path) -> bool {
    let published = folder.ok().and_then(|folder| fs::read(folder.join("build.rs")).ok());
    published.is_some() && published == fs::read(script).ok()
}

fn dependencies(
    graph: &Arc<Graph>,
    id: PackageId,
    build_scripts: BuildScripts,
    platforms: Platforms,
) -> Vec<Dependency> {
    let dependent = &graph.packages[id];
    let mut by_name = BTreeMap::<&str, Vec<PackageId>>::new();
    for edge in &dependent.edges {
        if edge.kind == Kind::Normal && edge.platforms.meets(platforms) {
            by_name.entry(&edge.name).or_default().push(edge.package);
        }
    }
    let dependency = |(name, ids): (&str, Vec<PackageId>)| {
        let (id, package) = (ids[0], &graph.packages[ids[0]]);
        let is_pin = package.manifest.name == "libc"
            && package.source.as_deref() == Some(cargo::CRATES_IO)
            && (dependent.manifest.requirements.iter())
                .any(|line| accepts_pin(line) && line.accepts(&package.manifest.version));
        if ids.iter().any(|other| *other != id) {
            let error = failure(format!("`{name}` names different crates on different targets"))
                .help("choose targets that agree, with `--target`");
            Dependency::new(name, move || Err(error.clone()))
        } else if is_pin {
            pinned_libc(name, graph.platforms)
        } else {
            let graph = graph.clone();
            Dependency::new(name, move || open_dependency(&graph, id, build_scripts))
        }
    };
    by_name.into_iter().map(dependency).collect()
}

fn open_dependency(
    graph: &Arc<Graph>,
    id: PackageId,
    build_scripts: BuildScripts,
) -> Result<Crate, Diagnostic> {
    let package = &graph.packages[id];
    let origin = if package.source.is_some() { Origin::Fetched } else { Origin::Local };
    let features = match package.manifest.is_proc_macro {
        true => Cases::one(graph.platforms, Features::new()),
        false => graph.features(id)?,
    };
    let options = Options { build_scripts, ..Options::default() };
    assemble(&package.manifest, origin, &options, &features, Some((graph, id)))
}

/// The `DEP_*` variables, which come from the scripts of the dependencies that have `links`.
fn metadata_of_dependencies(
    graph: &Arc<Graph>,
    id: PackageId,
    build_scripts: BuildScripts,
) -> Result<Vec<Variable>, Diagnostic> {
    let mut variables = Vec::new();
    for edge in graph.packages[id].edges.iter().filter(|edge| edge.kind == Kind::Normal) {
        if graph.packages[edge.package].manifest.links.is_some() {
            let metadata = open_dependency(graph, edge.package, build_scripts)?.metadata;
            variables.extend(metadata.into_iter().map(|variable| Variable {
                platforms: variable.platforms & edge.platforms,
                ..variable
            }));
        }
    }
    Ok(variables)
}
