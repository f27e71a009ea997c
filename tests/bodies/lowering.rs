//! What OCaml could get wrong where the types are right: messages, lifetimes and arguments.

use std::path::Path;

use crate::harness::{Folder, ROOT, Toolchain, assert_same_lines};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(Path::new(ROOT).join("fixtures/programs").join(name)).unwrap()
}

#[test]
fn panics_have_rustcs_messages() {
    let source = fixture("panics.rs");
    let main = "fn main() { for case in 0..CASES {
        let payload = std::panic::catch_unwind(|| fail(case)).unwrap_err();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        println!(\"{}\", text.or(payload.downcast_ref::<&str>().copied()).unwrap());
    } }";
    let program = "let () = for case = 0 to cases - 1 do
        try fail case with Failure message -> print_endline message done";
    let rust = Folder::new().run_rust(&format!("{source}{main}"), &[]);
    for toolchain in Toolchain::all() {
        let folder = Folder::new();
        folder.translate(&source, toolchain);
        let ocaml = folder.run_ocaml(program, "", toolchain);
        assert_same_lines(&rust, &ocaml, |case| format!("{}, case {case}", toolchain.name));
    }
}

#[test]
fn memory_lives_as_long_as_in_rust_and_arguments_lose_no_bits() {
    for toolchain in Toolchain::all() {
        let folder = Folder::new();
        folder.translate(&fixture("edges.rs"), toolchain);
        assert_eq!(
            folder.run_ocaml(&fixture("edges.ml"), &fixture("edges.c"), toolchain),
            "done\n"
        );
    }
}
