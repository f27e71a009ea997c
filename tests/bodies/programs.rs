//! Whole programs: most files of `fixtures/programs` have a `run` that prints.

use std::path::Path;

use crate::harness::{Folder, ROOT, Toolchain, assert_same_lines};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(Path::new(ROOT).join("fixtures/programs").join(name)).unwrap()
}

fn compare(name: &str) -> String {
    let source = fixture(&format!("{name}.rs"));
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

#[test]
fn signatures() {
    let raised = r#"Invalid_argument("index out of bounds")
Division_by_zero
Failure("attempt to divide with overflow")
Failure("given *) \"up\"")
"#;
    for toolchain in Toolchain::all() {
        let folder = Folder::new();
        folder.translate(&fixture("signatures.rs"), toolchain);
        assert_eq!(folder.run_ocaml(&fixture("signatures.ml"), "", toolchain), raised);
    }
}

#[test]
fn idioms() {
    compare("idioms");
}
