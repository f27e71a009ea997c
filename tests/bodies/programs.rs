//! Whole programs: each file of `fixtures/programs` has a `run` that prints.

use std::path::Path;

use crate::harness::{Folder, ROOT, Toolchain, assert_same_lines};

fn compare(name: &str) -> String {
    let path = Path::new(ROOT).join("fixtures/programs").join(name).with_extension("rs");
    let source = std::fs::read_to_string(path).unwrap();
    let rust = Folder::new().run_rust(&format!("{source}\nfn main() {{ run() }}"), &[]);
    for toolchain in Toolchain::all() {
        let folder = Folder::new();
        folder.translate(&source, toolchain);
        let ocaml = folder.run_ocaml("let () = run ()", "", toolchain);
        assert_same_lines(&rust, &ocaml, |line| format!("{}, line {}", toolchain.name, line + 1));
    }
    rust
}

#[test]
fn fib() {
    assert!(compare("fib").ends_with("i = 4\nfib(20) = 6765\n"));
}

#[test]
fn brainfuck() {
    assert_eq!(compare("brainfuck"), "Hello World!\n");
}

#[test]
fn lexer() {
    let tokens = "LET 3\nNAME 4\nASSIGN 1\nNUMBER 1\nSEMICOLON 1\nILLEGAL 1\nEND 1\n";
    assert_eq!(compare("lexer"), tokens);
}

#[test]
fn control() {
    compare("control");
}

#[test]
fn memory() {
    compare("memory");
}
