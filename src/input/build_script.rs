//! Compiles a build script once, and runs it for each target as cargo would.

use std::collections::BTreeMap;
use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use indexmap::IndexMap;
use rayon::prelude::*;
use toml::{Table, toml};

use super::cargo::{Project, run, scratch};
use super::manifest::{Manifest, Requirement};
use super::{Cfg, Crate, Variable, parse_cfg};
use crate::diagnostic::{Diagnostic, cannot, failure};
use crate::symbol::Symbol;
use crate::target::{Platforms, Target};

pub struct Script<'a> {
    pub manifest: &'a Manifest,
    pub path: PathBuf,
    pub needs: Vec<&'a Requirement>,
    /// The features and the `--cfg`s.
    pub cfgs: Vec<(Symbol, Option<Symbol>)>,
    pub env: Vec<(String, String)>,
    /// No variable and no tool of this machine may show in what it sets.
    pub in_clean_environment: bool,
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
    /// Adds the cfgs and variables that the script sets to the crate's.
    pub fn run(&self, platforms: Platforms, krate: &mut Crate) -> Result<(), Diagnostic> {
        let folder = scratch()?;
        let rustc = if self.in_clean_environment { stand_in_for_rustc(&folder)? } else { rustc() };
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
                    _ => {}
                }
            }
            env.into_iter().for_each(|pair| *variables.entry(pair).or_default() |= only);
        }
        for ((name, value), platforms) in cfgs {
            krate.cfgs.push(Cfg { name, value, platforms });
        }
        for ((name, value), platforms) in variables {
            krate
                .env
                .iter_mut()
                .filter(|it| it.name == name)
                .for_each(|it| it.platforms -= platforms);
            krate.env.push(Variable { name: name.into(), value, platforms });
        }
        Ok(())
    }

    fn features(&self) -> impl Iterator<Item = Symbol> {
        self.cfgs.iter().filter(|(name, _)| name == "feature").filter_map(|(_, value)| *value)
    }

    fn compile(&self, folder: &Path) -> Result<PathBuf, Diagnostic> {
        let purpose = format!("compile {}", self.path.display());
        let edition = self.manifest.edition()?.to_string();
        let cfgs = self.features().map(|feature| format!("feature=\"{feature}\""));
        let program = format!("build-script{}", env::consts::EXE_SUFFIX);
        if self.needs.is_empty() {
            let mut rustc = Command::new(rustc());
            rustc.args([
                "--crate-name=build_script_build",
                "--cap-lints=allow",
                "-Cstrip=debuginfo",
                "--edition",
                &edition,
            ]);
            if self.in_clean_environment {
                // Compiling libc's script is most of a run for one target, and these shorten it.
                rustc.args(["-Ccodegen-units=1", "-Cdebug-assertions=off", "-Cpanic=abort"]);
            }
            rustc.args(cfgs.map(|cfg| format!("--cfg={cfg}"))).envs(self.env.iter().cloned());
            run(rustc.arg(&self.path).arg("-o").arg(folder.join(&program)), &purpose)?;
            return Ok(folder.join(program));
        }

        let path = self.path.canonicalize().map_err(cannot("read", &self.path))?;
        let path = path.display().to_string();
        let mut targets = BTreeMap::<&str, BTreeMap<&str, BTreeMap<&str, Table>>>::new();
        for need in &self.needs {
            let mut details = need.details.clone();
            details.remove("optional");
            let target = targets.entry(need.condition.as_deref().unwrap_or("cfg(all())"));
            target.or_default().entry("dependencies").or_default().insert(&need.key, details);
        }
        let mut manifest =
            toml! { bin = [{ name = "build-script", path = path, edition = edition }] };
        manifest.insert("target".into(), targets.into());
        let project = Project::new(manifest)?;
        // This gives the script its own package's features and variables in place of the project's.
        let variables = self.env.iter().map(|(name, value)| (name, value.replace('\n', " ")));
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
        if self.in_clean_environment {
            script.env_clear().env("PATH", &out);
        }
        let shout = |name: &str| name.to_uppercase().replace('-', "_");
        let given =
            self.cfgs.iter().map(|(name, value)| (name.as_str(), value.map(|it| it.as_str())));
        let mut cfgs = BTreeMap::<_, Vec<_>>::new();
        for (name, value) in target.cfgs().chain(given) {
            cfgs.entry(format!("CARGO_CFG_{}", shout(name))).or_default().extend(value);
        }
        script
            .current_dir(self.manifest.folder.join("."))
            .envs(self.env.iter().cloned())
            .envs(cfgs.into_iter().map(|(name, values)| (name, values.join(","))))
            .envs(self.features().map(|name| (format!("CARGO_FEATURE_{}", shout(&name)), "1")))
            .envs([("TARGET", target.name), ("HOST", Target::HOST), ("PROFILE", "debug")])
            .envs([("OPT_LEVEL", "0"), ("DEBUG", "true"), ("NUM_JOBS", "1")])
            .envs([("CARGO_ENCODED_RUSTFLAGS", ""), ("CARGO", "cargo"), ("RUSTDOC", "rustdoc")])
            .envs([("OUT_DIR", out.as_path()), ("RUSTC", rustc)]);
        let purpose = format!("run {}", self.path.display());
        run(&mut script, &purpose).map_err(|error| error.on(Platforms::only(target)))
    }
}
