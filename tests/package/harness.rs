//! Running `ocrab` and dune.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Whether to try everything rather than a spread.
pub fn is_thorough() -> bool {
    std::env::var_os("OCRAB_TEST_ALL").is_some()
}

pub fn ocrab(folder: &Path) -> Command {
    command(env!("CARGO_BIN_EXE_ocrab"), folder)
}

pub fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_remove("OCRAB_TARGET");
    command
}

pub fn dune(folder: &Path, arguments: &[&str]) -> Command {
    let mut dune = command("dune", folder);
    dune.arg(arguments[0]).args(["--root", ".", "--no-print-directory"]).args(&arguments[1..]);
    dune
}

pub fn output(command: &mut Command) -> Output {
    command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"))
}

/// The output of a command that must succeed with no warning.
#[track_caller]
pub fn quietly(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = output(command);
    let (stdout, stderr) = (text(stdout), text(stderr));
    assert!(status.success() && stderr.is_empty(), "{command:?}: {status}\n{stderr}");
    stdout
}

/// The messages of a command that must fail.
#[track_caller]
pub fn failing(command: &mut Command) -> String {
    let Output { status, stderr, .. } = output(command);
    assert!(!status.success(), "{command:?} succeeded");
    text(stderr)
}

pub fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).expect("the output is UTF-8")
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{:?}: {error}", path.as_ref()))
}

/// libc's facts after its corrections, one table for each platform.
pub static FACTS: LazyLock<PathBuf> = LazyLock::new(|| {
    let targets = ocrab::target::Target::all().iter().flat_map(|target| ["--target", target.name]);
    generated("facts", &Vec::from_iter(targets.chain(["--emit", "corrected-facts"])))
});

/// libc's package for all platforms.
pub static PACKAGE: LazyLock<PathBuf> = LazyLock::new(|| generated("package", &["--deny-skipped"]));

/// The compiler's options for OCaml and C that use `libc.runtime`.
pub static RUNTIME: LazyLock<[String; 4]> = LazyLock::new(|| {
    let folder = generated("runtime", &["--target", ocrab::target::Target::HOST]);
    quietly(&mut dune(
        &folder,
        &["build", "runtime/libc_runtime.cma", "runtime/ocrab.h", "runtime/ocrab_import.h"],
    ));
    let built = folder.join("_build/default/runtime").display().to_string();
    ["-I".into(), format!("{built}/.libc_runtime.objs/byte"), "-I".into(), built]
});

fn generated(name: &str, arguments: &[&str]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("libc-{name}"));
    quietly(ocrab(root()).arg("generate").args(arguments).arg("-o").arg(&folder));
    folder
}

/// A temporary dune project.
pub struct Workspace(tempfile::TempDir);

impl Workspace {
    pub fn new() -> Self {
        let workspace = Self(tempfile::tempdir().unwrap());
        workspace.write("dune-project", "(lang dune 2.9)\n");
        workspace
    }

    /// Copies libc's package into `libc/`.
    pub fn add_libc(&self) {
        quietly(command("cp", self.path()).arg("-R").arg(&*PACKAGE).arg("libc"));
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, text).unwrap();
        path
    }

    #[track_caller]
    pub fn ocrab(&self, arguments: &[&str]) -> String {
        quietly(ocrab(self.path()).args(arguments))
    }

    /// Builds and runs a program, which gets a folder of that name.
    #[track_caller]
    pub fn run(&self, name: &str, libraries: &str, source: &str) -> String {
        self.write(
            &format!("{name}/dune"),
            &format!("(executable (name main) (libraries {libraries}))"),
        );
        self.write(&format!("{name}/main.ml"), source);
        quietly(&mut dune(self.path(), &["exec", &format!("{name}/main.exe")]))
    }
}
