//! Compiles a build script once, and runs it for each target as cargo would.

use std::collections::BTreeMap;
use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use indexmap::IndexMap;
use rayon::prelude::*;
use toml::{Table, toml};

use super::cargo::{CRATES_IO, run, scratch};
use super::features::{self, Features};
use super::graph::{Graph, PackageId};
use super::link_lines::LinkLines;
use super::manifest::{Kind, Manifest, platforms_where};
use super::{Cfg, Crate, Options, Variable, parse_cfg};
use crate::diagnostic::{Diagnostic, cannot, failure};
use crate::symbol::Symbol;
use crate::target::{Platforms, Target};

pub struct Script<'a> {
    pub manifest: &'a Manifest,
    pub path: &'a Path,
    /// Where cargo has resolved its build-dependencies, if it has any.
    pub node: Option<(&'a Graph, PackageId)>,
    pub features: &'a Features,
    /// The `--cfg`s.
    pub cfgs: &'a [(Symbol, Option<Symbol>)],
    /// The `DEP_*` variables.
    pub metadata: &'a [Variable],
}

fn shout(name: &str) -> String {
    name.to_uppercase().replace('-', "_")
}

/// After `cargo:`, any other key is metadata.
fn is_instruction(key: &str) -> bool {
    key == "warning" || key.starts_with("rustc-") || key.starts_with("rerun-if-")
}

fn rustc() -> PathBuf {
    env::var_os("RUSTC").unwrap_or("rustc".into()).into()
}

/// libc asks rustc only for its version. This gives a fixed one, and starts ten times sooner.
#[cfg(unix)]
fn stand_in_for_rustc(folder: &Path) -> Result<PathBuf, Diagnostic> {
    use std::os::unix::fs::PermissionsExt;
    let path = folder.join("rustc");
    let script = concat!("#!/bin/sh\necho rustc ", env!("CARGO_PKG_RUST_VERSION"), ".0\n");
    let written = fs::write(&path, script);
    let done = written.and_then(|()| fs::set_permissions(&path, fs::Permissions::from_mode(0o700)));
    done.map_err(cannot("write", &path))?;
    Ok(path)
}

/// rustc itself: rustup's proxy would not work in a clean environment.
#[cfg(not(unix))]
fn stand_in_for_rustc(_: &Path) -> Result<PathBuf, Diagnostic> {
    let sysroot = run(Command::new(rustc()).args(["--print", "sysroot"]), "find rustc")?;
    Ok(Path::new(sysroot.trim()).join("bin/rustc"))
}

impl Script<'_> {
    /// Adds the cfgs, variables and libraries that the script sets to the crate's.
    pub fn run(&self, platforms: Platforms, krate: &mut Crate) -> Result<(), Diagnostic> {
        let folder = scratch()?;
        let rustc = if self.is_hermetic() { stand_in_for_rustc(&folder)? } else { rustc() };
        let program = self.compile(&folder)?;
        let targets: Vec<_> = platforms.iter().collect();
        let run = |target: &&Target| self.run_for(target, &program, &rustc, &folder);
        // The first runs alone, so that a script which cannot work fails once and soon.
        let (first, rest) = targets.split_at(targets.len().min(1));
        let mut outputs: Vec<_> = first.iter().map(run).collect::<Result<_, _>>()?;
        for output in rest.par_iter().map(run).collect::<Vec<_>>() {
            outputs.push(output?);
        }

        let mut cfgs = IndexMap::<_, Platforms>::new();
        let mut variables = IndexMap::<_, Platforms>::new();
        for (target, output) in targets.into_iter().zip(&outputs) {
            let only = Platforms::only(target);
            let mut env =
                BTreeMap::from([("OUT_DIR", folder.join(target.name).display().to_string())]);
            let mut links = LinkLines::default();
            for line in output.lines().filter_map(|line| line.strip_prefix("cargo:")) {
                match line.trim_start_matches(':').trim_end().split_once('=') {
                    Some(("rustc-cfg", cfg)) => *cfgs.entry(parse_cfg(cfg)?).or_default() |= only,
                    Some(("rustc-env", pair)) => {
                        env.extend(pair.split_once('=').map(|(name, value)| (name, value.into())));
                    }
                    Some(("error", message)) if line.starts_with(':') => {
                        let name = &self.manifest.name;
                        return Err(
                            failure(format!("{name}'s build script says: {message}")).on(only)
                        );
                    }
                    Some(("metadata", pair)) if line.starts_with(':') => {
                        krate.metadata.extend(self.passed_on(pair, only))
                    }
                    Some((key, _)) if !line.starts_with(':') && !is_instruction(key) => {
                        krate.metadata.extend(self.passed_on(line.trim_end(), only))
                    }
                    Some((key, value)) => links.read(key, value)?,
                    None => {}
                }
            }
            let own = (!krate.is_fetched).then_some(&*self.manifest.folder);
            links.add_to(&mut krate.linking, only, own, &folder);
            env.into_iter().for_each(|pair| *variables.entry(pair).or_default() |= only);
        }
        for ((name, value), platforms) in cfgs {
            krate.cfgs.push(Cfg { name, value, platforms });
        }
        for ((name, value), platforms) in variables {
            krate
                .env
                .iter_mut()
                .filter(|earlier| earlier.name == name)
                .for_each(|earlier| earlier.platforms -= platforms);
            krate.env.push(Variable { name: name.into(), value, platforms });
        }
        Ok(())
    }

    /// No variable and no tool of this machine may show in what libc's script sets.
    fn is_hermetic(&self) -> bool {
        self.manifest.name == "libc"
    }

    /// The variable by which the scripts of dependents see a `KEY=VALUE`.
    fn passed_on(&self, pair: &str, platforms: Platforms) -> Option<Variable> {
        let (links, (key, value)) = self.manifest.links.as_ref().zip(pair.split_once('='))?;
        Some(Variable {
            name: shout(&format!("DEP_{links}_{key}")),
            value: value.into(),
            platforms,
        })
    }

    /// The build-dependencies, each as the very package that cargo has resolved it to.
    fn dependencies(&self) -> Result<Table, Diagnostic> {
        let mut table = Table::new();
        let Some((graph, id)) = self.node else { return Ok(table) };
        let features = self.features.iter().cloned().collect();
        let options = Options { features, no_default_features: true, ..Options::default() };
        let lines = features::select(self.manifest, &options)?.requirements;
        let host = Target::named(Target::HOST).into_iter().collect();
        for edge in graph.packages[id].edges.iter().filter(|edge| edge.kind == Kind::Build) {
            let resolved = &graph.packages[edge.package];
            let Manifest { name, version, folder, .. } = &resolved.manifest;
            let lines = lines.iter().filter(|line| {
                line.kind == Kind::Build
                    && line.package == *name
                    && (!line.is_from_crates_io || line.accepts(version))
                    && platforms_where(line.condition.as_deref(), host) == host
            });
            if lines.clone().next().is_none() {
                continue;
            }
            let defaults = lines.clone().any(|line| line.has_default_features);
            let features: Vec<_> = lines.flat_map(|line| line.features.clone()).collect();
            let mut line =
                toml! { package = (name.as_str()) features = features default-features = defaults };
            match resolved.source.as_deref() {
                Some(CRATES_IO) => line.insert("version".into(), format!("={version}").into()),
                _ => line.insert("path".into(), folder.display().to_string().into()),
            };
            table.insert(edge.name.clone(), line.into());
        }
        Ok(table)
    }

    fn compile(&self, folder: &Path) -> Result<PathBuf, Diagnostic> {
        let purpose = format!("compile {}", self.path.display());
        let edition = self.manifest.edition.to_string();
        let cfgs = self.features.iter().map(|feature| format!("feature=\"{feature}\""));
        let program = format!("build-script{}", env::consts::EXE_SUFFIX);
        let (dependencies, variables) = (self.dependencies()?, self.manifest.variables());
        let Some((graph, _)) = self.node.filter(|_| !dependencies.is_empty()) else {
            let mut rustc = Command::new(rustc());
            rustc.args([
                "--crate-name=build_script_build",
                "--cap-lints=allow",
                "-Cstrip=debuginfo",
                "--edition",
                &edition,
            ]);
            if self.is_hermetic() {
                // Compiling libc's script is most of a run for one target, and these shorten it.
                rustc.args(["-Ccodegen-units=1", "-Cdebug-assertions=off", "-Cpanic=abort"]);
            }
            rustc.args(cfgs.map(|cfg| format!("--cfg={cfg}"))).envs(variables);
            run(rustc.arg(self.path).arg("-o").arg(folder.join(&program)), &purpose)?;
            return Ok(folder.join(program));
        };

        let path = self.path.canonicalize().map_err(cannot("read", self.path))?;
        let path = path.display().to_string();
        let project = graph.workspace.project(toml! {
            bin = [{ name = "build-script", path = path, edition = edition }]
            dependencies = dependencies
        })?;
        // This gives the script its own package's features and variables in place of the project's.
        let variables = variables.iter().map(|(name, value)| (name, value.replace('\n', " ")));
        let lines = variables.map(|(name, value)| format!("cargo:rustc-env={name}={value}\n"));
        let lines: String =
            lines.chain(cfgs.map(|cfg| format!("cargo:rustc-cfg={cfg}\n"))).collect();
        project.write("build.rs", &format!("fn main() {{ print!(\"{{}}\", {lines:?}) }}"))?;
        let mut cargo = project.cargo(&["build", "--target", Target::HOST]);
        run(cargo.arg("--target-dir").arg(folder.join("build")), &purpose)?;
        Ok(folder.join("build").join(Target::HOST).join("debug").join(program))
    }

    fn run_for(
        &self,
        target: &Target,
        program: &Path,
        rustc: &Path,
        folder: &Path,
    ) -> Result<String, Diagnostic> {
        let out = folder.join(target.name);
        fs::create_dir(&out).map_err(cannot("create", &out))?;
        let mut script = Command::new(program);
        if self.is_hermetic() {
            script.env_clear().env("PATH", &out);
        }
        let given = self.cfgs.iter().map(|(name, value)| (name.as_str(), value.as_deref()));
        let given = given.chain(self.features.iter().map(|name| ("feature", Some(name.as_str()))));
        let metadata = self.metadata.iter().filter(|variable| variable.platforms.contains(target));
        let mut cfgs = BTreeMap::<_, Vec<_>>::new();
        // The user's choice of an ABI replaces the variant's.
        let is_given = |name: &str| self.cfgs.iter().any(|(given, _)| *given == name);
        let own =
            target.cfgs().filter(|(name, _)| Target::is_well_known_cfg(name) || !is_given(name));
        for (name, value) in
            given.chain(own.map(|(name, value)| (name as &str, value.map(|value| value as &str))))
        {
            cfgs.entry(format!("CARGO_CFG_{}", shout(name))).or_default().extend(value);
        }
        script
            .current_dir(self.manifest.folder.join("."))
            .envs(self.manifest.variables())
            .envs(metadata.map(|variable| (&variable.name, &variable.value)))
            .envs(cfgs.into_iter().map(|(name, values)| (name, values.join(","))))
            .envs(self.features.iter().map(|name| (format!("CARGO_FEATURE_{}", shout(name)), "1")))
            .envs([("TARGET", target.triple), ("HOST", Target::HOST), ("PROFILE", "debug")])
            .envs([("OPT_LEVEL", "0"), ("DEBUG", "true"), ("NUM_JOBS", "1")])
            .envs([("CARGO_ENCODED_RUSTFLAGS", ""), ("CARGO", "cargo"), ("RUSTDOC", "rustdoc")])
            // winapi then names Windows's libraries, and not its own copies of them.
            .env("WINAPI_NO_BUNDLED_LIBRARIES", "1")
            .envs([("OUT_DIR", out.as_path()), ("RUSTC", rustc)]);
        let purpose = format!("run {}", self.path.display());
        run(&mut script, &purpose).map_err(|error| error.on(Platforms::only(target)))
    }
}
