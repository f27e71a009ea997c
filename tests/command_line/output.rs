//! Writing and checking a folder.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use super::{LINUX, MACOS, Sandbox, assert_has};

const SOURCE: &str = "pub const ANSWER: c_int = 4242; extern \"C\" { pub fn getpid() -> c_int; }";

fn generated() -> Sandbox {
    let sandbox = Sandbox::with(&[("a.rs", SOURCE)]);
    sandbox.ok("ocrab generate a.rs");
    sandbox
}

fn files(sandbox: &Sandbox, folder: &str) -> Vec<(PathBuf, fs::Metadata)> {
    let walk = walkdir::WalkDir::new(sandbox.path(folder)).sort_by_file_name().into_iter();
    let files = walk.map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    files.map(|entry| (entry.path().into(), entry.path().metadata().unwrap())).collect()
}

#[test]
fn check_finds_edited_missing_and_stale_files_and_writes_nothing() {
    let sandbox = generated();
    sandbox.write("generated/_build/log", "");
    sandbox.write("generated/a.install", "");
    assert_eq!(sandbox.ok("ocrab check a.rs"), "");

    let file = sandbox.ok("grep -rl 4242 generated").trim().to_string();
    sandbox.write(&file, sandbox.read(&file).replace("4242", "4243"));
    sandbox.ok("rm generated/dune-project && touch generated/old.ml && cp -r generated before");
    let report = sandbox.expect(1, "ocrab check a.rs").stdout;
    assert_has(&report, &["missing: generated/dune-project", "stale: generated/old.ml", "\n@@ "]);
    let has = |sign, text| report.lines().any(|line| line.starts_with(sign) && line.contains(text));
    assert!(has("---", &*file) && has("-", "4243") && has("+", "4242"), "{report}");
    sandbox.ok("diff -r generated before");

    sandbox.ok("ocrab generate a.rs && rm generated/old.ml && ocrab check a.rs");
    assert_has(
        &sandbox.expect(1, "ocrab check a.rs -o none").stdout,
        &["missing: none/dune-project"],
    );
    assert!(!sandbox.path("none").exists());
}

#[test]
fn unchanged_files_are_untouched_and_modes_follow_the_umask() {
    let sandbox = Sandbox::with(&[("a.rs", SOURCE)]);
    let stamps = || {
        let stamp = |(path, it): (_, fs::Metadata)| (path, it.ino(), it.modified().unwrap());
        files(&sandbox, "generated").into_iter().map(stamp).collect::<Vec<_>>()
    };
    sandbox.ok("umask 027; ocrab generate a.rs");
    assert!(files(&sandbox, "generated").iter().all(|(_, it)| it.mode() & 0o777 == 0o640));
    let before = stamps();
    sandbox.write("a.rs", SOURCE.replace("4242", "4243"));
    sandbox.ok("ocrab generate a.rs");
    let changed: Vec<_> = stamps().into_iter().filter(|it| !before.contains(it)).collect();
    assert!(
        matches!(&*changed, [(path, ..)] if fs::read_to_string(path).unwrap().contains("4243"))
    );
}

#[test]
fn only_our_own_files_are_removed_or_overwritten() {
    let sandbox = Sandbox::with(&[("a.rs", SOURCE), ("d/notes.txt", "mine")]);
    let facts = "ocrab generate a.rs --emit facts -o d --target";
    sandbox.ok(&format!("{facts} {LINUX} && {facts} {MACOS}"));
    assert_eq!(sandbox.ok("ls d"), format!("{MACOS}.tsv\nnotes.txt\n"));

    sandbox.write(&format!("d/{LINUX}.tsv"), "mine");
    sandbox.ok("cp -r d before");
    assert_has(&sandbox.error(&format!("{facts} {LINUX}")), &[LINUX, "OCrab did not write it"]);
    sandbox.ok("diff -r d before");
}

#[test]
fn a_manifest_cannot_reach_outside_its_folder() {
    let sandbox = Sandbox::with(&[("a.rs", SOURCE), ("outside/file", "mine")]);
    sandbox.write("d/.ocrab-manifest", "ocrab manifest 1\n../outside/file\n");
    assert_has(&sandbox.error("ocrab a.rs -o d"), &["outside its folder"]);
    sandbox.write("d/.ocrab-manifest", "ocrab manifest 1\nlink/file\n");
    sandbox.ok("ln -s ../outside d/link && ocrab a.rs -o d");
    assert_eq!(sandbox.read("outside/file"), "mine");
}

#[test]
fn a_file_of_ours_may_become_a_folder_but_a_link_is_not_followed() {
    let sandbox = Sandbox::with(&[("outside/b", "mine")]);
    let write = |name: &str| {
        ocrab::output::write(&sandbox.path("d"), &[(name.into(), "ours".into())].into())
    };
    assert!(write("a").is_ok() && write("a/b").is_ok());
    assert_eq!(sandbox.read("d/a/b"), "ours");
    sandbox.ok("rm -r d/a && ln -s ../outside d/a");
    assert_has(&write("a/b").err().unwrap().message, &["d/a is in the way"]);
    assert_eq!(sandbox.read("outside/b"), "mine");
}

#[test]
fn the_first_manifest_format_is_read_and_an_unknown_one_is_refused() {
    let sandbox =
        Sandbox::with(&[("a.rs", SOURCE), ("d/old/old.ml", ""), ("d/dune-project", "old")]);
    sandbox.write("d/.ocrab-manifest", "ocrab manifest 99\ndune-project\n");
    assert_has(&sandbox.error("ocrab a.rs -o d"), &["a later OCrab"]);
    sandbox.write("d/.ocrab-manifest", "ocrab manifest 1\r\ndune-project\r\nold/old.ml\r\n");
    sandbox.ok("ocrab a.rs -o d && test ! -e d/old && grep -q lang d/dune-project");
}

#[test]
fn nothing_is_written_after_an_error() {
    let sandbox =
        Sandbox::with(&[("a.rs", "pub const A: u8 = B;"), ("b.rs", SOURCE), ("file", "")]);
    sandbox.error("ocrab generate a.rs");
    assert!(!sandbox.path("generated").exists());
    assert_has(&sandbox.error("ocrab generate b.rs -o file/d"), &["cannot create file/d"]);
}

/// A limit on the size of files makes a write fail as a full disk does, or kills the writer in it.
#[test]
fn a_failed_or_killed_write_leaves_whole_files_and_the_next_run_mends_the_folder() {
    let large: String = (0..5000).map(|n| format!("pub const N{n}: u32 = {n};\n")).collect();
    for (signal, status) in [("trap '' XFSZ", 2), (":", 128 + 25)] {
        let sandbox = generated();
        sandbox.write("a.rs", &large);
        sandbox.ok("cp -r generated before");
        sandbox
            .expect(status, &format!("ulimit -c 0 -f 32; {signal}; ocrab generate a.rs; exit $?"));
        sandbox.ok("diff -r generated before --exclude .ocrab-staging");
        assert_eq!(sandbox.path("generated/.ocrab-staging").exists(), status != 2);
        sandbox.ok("ocrab generate a.rs && ocrab check a.rs");
    }
}

#[test]
fn output_is_the_same_for_any_number_of_threads_and_any_folder() {
    Sandbox::with(&[]).ok("RAYON_NUM_THREADS=1 ocrab generate -o one && mkdir sub && cd sub \
        && RAYON_NUM_THREADS=7 ocrab generate && diff -r ../one generated");
}

#[test]
fn the_documented_dune_rule_works() {
    let page = include_str!("../../docs/binding-a-library.md");
    let block = |language: &str, with: &str| {
        let blocks = page.split("```").filter_map(|block| block.strip_prefix(language));
        blocks.into_iter().find(|block| block.contains(with)).unwrap()
    };
    let sandbox = Sandbox::with(&[
        ("dune-project", "(lang dune 2.9)"),
        ("dune", block("dune", "(rule")),
        ("crc.rs", block("rust", "crc32")),
        ("main.ml", block("ocaml excerpt", "Crc.")),
    ]);
    sandbox.ok(&format!("ocrab generate --target {} -o libc", ocrab::target::Target::HOST));
    assert_eq!(sandbox.ok("dune exec --root . ./main.exe"), "cbf43926\n");
}
