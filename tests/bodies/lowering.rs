//! What OCaml could get wrong where the types are right: messages, lifetimes and arguments.

use std::path::Path;
use std::process::Command;

use crate::harness::{Folder, ROOT, Toolchain, assert_same_lines, output};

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

#[test]
fn order_copies_and_casts_are_rustcs() {
    let source = fixture("order.rs");
    let rust = Folder::new().run_rust(&format!("{source}fn main() {{ run() }}"), &[]);
    for toolchain in Toolchain::all() {
        let folder = Folder::new();
        folder.translate(&source, toolchain);
        let ocaml = folder.run_ocaml("let () = run ()", "", toolchain);
        assert_same_lines(&rust, &ocaml, |line| format!("{}, line {}", toolchain.name, line + 1));
    }
}

#[test]
fn integer_functions_run_in_the_plain_toplevel() {
    let (source, folder) = (fixture("integers.rs"), Folder::new());
    let rust = "fn main() { for x in [0, 1, 77, 200, 255] { println!(\"{}\", all(x)) } }";
    let ocaml =
        "let () = List.iter (fun x -> Printf.printf \"%Ld\\n\" (all x)) [0; 1; 77; 200; 255]";
    let translate = |source: &str| {
        output(Command::new(env!("CARGO_BIN_EXE_ocrab")).arg(folder.write("input.rs", source)))
    };
    let script = folder.write("script.ml", &(translate(&source) + ocaml));
    assert_eq!(
        output(Command::new("ocaml").arg(script)),
        folder.run_rust(&format!("{source}{rust}"), &[])
    );
    let small = translate("pub fn add(a: i32, b: i32) -> i32 { a + b }");
    assert!(small.lines().count() < 20, "it carries only what it uses:\n{small}");
}
