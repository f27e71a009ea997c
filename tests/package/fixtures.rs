//! The files `fixtures/*.rs` and `fixtures/errors/*.rs`: see `fixtures/README.md`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use snapbox::{Assert, Data};

use crate::harness::{RUNTIME, Workspace, command, ocrab, output, quietly, read, root, text};

/// Expected output is the same on every host.
const TARGET: &str = "x86_64-unknown-linux-gnu";

fn fixtures(folder: &str) -> Vec<PathBuf> {
    let only = std::env::var("FIXTURE").unwrap_or_default();
    let all = std::fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let sources = all.filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
    sources.filter(|path| stem(path).contains(&only)).collect()
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

/// The exit status, the output and the messages.
fn translate(fixture: &Path, more: &[&str]) -> (Option<i32>, String, String) {
    let source = String::from_utf8_lossy(&std::fs::read(fixture).unwrap()).into_owned();
    let given = source.lines().find_map(|line| line.strip_prefix("//@ ocrab "));
    let name = fixture.file_name().unwrap().to_str().unwrap();
    let mut arguments: Vec<_> = given.map_or(vec![name], |line| line.split_whitespace().collect());
    if !arguments.contains(&"--target") && arguments[0] == name && !more.contains(&"-o") {
        arguments.extend(["--target", TARGET]);
    }
    let output = output(ocrab(fixture.parent().unwrap()).args(arguments).args(more));
    (output.status.code(), text(output.stdout), text(output.stderr))
}

/// A missing file stands for no text.
fn expect(fixture: &Path, extension: &str, actual: &str) {
    let path = fixture.with_extension(extension);
    if path.exists() || !actual.is_empty() {
        Assert::new().action_env("SNAPSHOTS").eq(actual, Data::read_from(&path, None).raw());
    }
}

#[test]
fn give_the_expected_ocaml_and_c_which_compile() {
    fixtures("fixtures").par_iter().for_each(|fixture| {
        for (option, runtime) in [(None, &RUNTIME[..]), (Some("--standalone"), &[])] {
            let folder = Workspace::new();
            let strict = "-w +a-4-40-41-42-44-45-70 -ccopt -Wall -ccopt -Werror -c".split(' ');
            let steps =
                [("ml", &["out.ml"][..]), ("mli", &["out.mli", "out.ml"]), ("c", &["out.c"])];
            for (stage, files) in steps {
                let arguments = Vec::from_iter(["--emit", stage].into_iter().chain(option));
                let (status, printed, messages) = translate(fixture, &arguments);
                assert_eq!(status, Some(0), "{fixture:?}\n{messages}");
                expect(fixture, "stderr", &messages);
                if option.is_none() {
                    expect(fixture, stage, &printed);
                }
                folder.write(&format!("out.{stage}"), &printed);
                quietly(
                    command("ocamlc", folder.path()).args(runtime).args(strict.clone()).args(files),
                );
            }
        }
    });
}

#[test]
fn pass_their_programs() {
    let workspace = Workspace::new();
    for fixture in
        fixtures("fixtures").iter().filter(|path| path.with_extension("test.ml").exists())
    {
        let name = stem(fixture);
        let folder = workspace.path().join(name);
        let (status, _, messages) =
            translate(fixture, &["--link", "c", "-o", folder.to_str().unwrap()]);
        assert_eq!(status, Some(0), "{fixture:?}\n{messages}");
        workspace.run(&format!("{name}_test"), name, &read(fixture.with_extension("test.ml")));
    }
}

#[test]
fn give_the_expected_errors() {
    fixtures("fixtures/errors").par_iter().for_each(|fixture| {
        let (status, printed, messages) = translate(fixture, &[]);
        assert_eq!((status, printed.as_str()), (Some(2), ""), "{fixture:?}\n{messages}");
        expect(fixture, "stderr", &messages);
    });
}
