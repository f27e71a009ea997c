//! Runs the `ocrab` program as its users do.

mod advice;
mod binding;
mod corrections;
mod dependencies;
mod diagnostics;
mod host_facts;
mod inputs;
mod notes;
mod output;
mod partial;
mod platform_sets;
mod raw_notes;
mod reports;
mod rust_libraries;
mod selection;
mod types;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

const LINUX: &str = "x86_64-unknown-linux-gnu";
const MACOS: &str = "aarch64-apple-darwin";

/// A scratch folder to run commands in. Its name has a space, as users' folders may.
struct Sandbox(TempDir);

struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Sandbox {
    fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self(TempDir::with_prefix("ocrab test ").unwrap());
        files.iter().for_each(|(name, text)| sandbox.write(name, text));
        sandbox
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs a shell command, with `ocrab` on its path.
    fn run(&self, command: &str) -> Run {
        let programs = PathBuf::from(env!("CARGO_BIN_EXE_ocrab")).with_file_name("");
        let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("bash");
        shell.args(["-o", "pipefail", "-c", command]).current_dir(self.0.path()).env("PATH", path);
        let output =
            shell.env_remove("CLICOLOR_FORCE").env_remove("CARGO_TARGET_DIR").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    fn expect(&self, status: i32, command: &str) -> Run {
        let run = self.run(command);
        assert_eq!(run.status, Some(status), "{command}\n{}{}", run.stdout, run.stderr);
        run
    }

    /// The output of a command that succeeds.
    #[track_caller]
    fn ok(&self, command: &str) -> String {
        self.expect(0, command).stdout
    }

    /// The diagnostics of a command that fails and prints nothing else.
    #[track_caller]
    fn error(&self, command: &str) -> String {
        let run = self.expect(2, command);
        assert_eq!(run.stdout, "");
        run.stderr
    }

    /// What an OCaml program prints, with the library `Lib` that these arguments give.
    #[track_caller]
    fn program(&self, arguments: &str, program: &str, linked: &str) -> String {
        self.write("main.ml", program);
        self.ok(&format!(
            "for stage in ml mli c; do ocrab {arguments} --name lib --standalone --emit $stage >lib.$stage || exit; done
             mv lib.c stubs.c && ocamlfind ocamlopt stubs.c lib.mli lib.ml main.ml {linked} -o main && ./main"
        ))
    }

    /// An input's constants, as `A=1 B=2`.
    #[track_caller]
    fn constants(&self, arguments: &str) -> String {
        let facts = self.ok(&format!("ocrab {arguments} --emit facts"));
        let rows = facts.lines().map(|row| row.split('\t').collect::<Vec<_>>());
        let constants =
            rows.filter(|row| row[0] == "const").map(|row| format!("{}={}", row[1], row[3]));
        constants.collect::<Vec<_>>().join(" ")
    }
}

fn package(name: &str, rest: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '1.2.3'\nedition = '2021'\n{rest}")
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}
