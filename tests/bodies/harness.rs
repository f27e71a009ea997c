//! Builds and runs Rust and OCaml programs in a temporary folder.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Whether to be thorough rather than quick.
pub fn is_thorough() -> bool {
    std::env::var_os("OCRAB_TEST_ALL").is_some()
}

/// An OCaml compiler of `scripts/with`, and the platform that it compiles for.
#[derive(Clone, Copy)]
pub struct Toolchain {
    pub name: &'static str,
    pub target: Option<&'static str>,
    pub pointer_bytes: u64,
}

impl Toolchain {
    pub const HOST: Self = Self { name: "system", target: None, pointer_bytes: 8 };
    const I386: Self =
        Self { name: "i386", target: Some("i686-unknown-linux-gnu"), pointer_bytes: 4 };
    const S390X: Self =
        Self { name: "s390x", target: Some("s390x-unknown-linux-gnu"), ..Self::HOST };

    pub fn all() -> Vec<Self> {
        let has_foreign = is_thorough() && cfg!(all(target_os = "linux", target_arch = "x86_64"));
        if has_foreign { vec![Self::HOST, Self::I386, Self::S390X] } else { vec![Self::HOST] }
    }
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, text).unwrap();
        path
    }

    pub fn rustc(&self) -> Command {
        let mut rustc = Command::new("rustc");
        rustc.args(["--cap-lints=allow", "-Cdebug-assertions=off", "--out-dir"]).arg(self.0.path());
        rustc
    }

    /// What a Rust program prints.
    pub fn run_rust(&self, source: &str, flags: &[String]) -> String {
        output(
            self.rustc().arg("--edition=2024").arg(self.write("reference.rs", source)).args(flags),
        );
        output(Command::new(self.path("reference")).current_dir(&self.0))
    }

    /// Writes the library `translated` into `ocaml/`.
    pub fn translate(&self, source: &str, toolchain: Toolchain) {
        output(self.ocrab(source, "2024", toolchain).arg("--deny-skipped"));
    }

    /// The same, where items may be left out. Returns the warnings.
    pub fn translate_most(&self, source: &str, toolchain: Toolchain) -> String {
        String::from_utf8(succeed(&mut self.ocrab(source, "2024", toolchain)).stderr).unwrap()
    }

    pub fn ocrab(&self, source: &str, edition: &str, toolchain: Toolchain) -> Command {
        let mut ocrab = Command::new(env!("CARGO_BIN_EXE_ocrab"));
        ocrab.arg(self.write("input.rs", source)).args([
            "--edition",
            edition,
            "--name",
            "translated",
        ]);
        ocrab.args(toolchain.target.iter().flat_map(|target| ["--target", target]));
        ocrab.args(["--link", "c", "-o"]).arg(self.path("ocaml"));
        ocrab
    }

    /// What an OCaml program prints, which has that library open and is linked with some C.
    pub fn run_ocaml(&self, program: &str, c: &str, toolchain: Toolchain) -> String {
        let stanza = "(executable (name main) (flags (-w -a)) (libraries translated)
            (foreign_stubs (language c) (names own)))";
        self.write("ocaml/test/dune", stanza);
        self.write("ocaml/test/own.c", c);
        self.write("ocaml/test/main.ml", &format!("open Translated\n{program}"));
        let mut dune = Command::new(Path::new(ROOT).join("scripts/with"));
        dune.args([toolchain.name, "dune", "build", "--profile=release", "./test/main.exe"]);
        let messages = succeed(dune.arg("--root").arg(self.path("ocaml"))).stderr;
        let messages = String::from_utf8_lossy(&messages);
        assert!(!messages.contains("Warning"), "{messages}");
        output(Command::new(self.path("ocaml/_build/default/test/main.exe")).current_dir(&self.0))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the files are kept in {}", self.0.path().display());
            self.0.disable_cleanup(true);
        }
    }
}

fn succeed(command: &mut Command) -> std::process::Output {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let errors: String = String::from_utf8_lossy(&output.stderr).chars().take(4000).collect();
    assert!(output.status.success(), "{command:?}: {}\n{errors}", output.status);
    output
}

pub fn output(command: &mut Command) -> String {
    String::from_utf8(succeed(command).stdout).unwrap()
}

/// Each case must have given the same line in both.
pub fn assert_same_lines(rust: &str, ocaml: &str, describe: impl Fn(usize) -> String) {
    let mut report = String::new();
    let pairs = rust.lines().zip(ocaml.lines()).enumerate();
    for (index, (rust, ocaml)) in pairs.filter(|(_, (a, b))| a != b).take(5) {
        writeln!(report, "{}\n  Rust:  {rust}\n  OCaml: {ocaml}", describe(index)).unwrap();
    }
    assert!(report.is_empty(), "{report}");
    assert_eq!(rust.lines().count(), ocaml.lines().count());
    assert!(!rust.is_empty());
}
