//! Long bodies and large constants give linear output, which compiles with the usual stack.

use std::process::Command;

use crate::harness::{Folder, Toolchain, assert_same_lines, output};

/// The source of a function `name(u32) -> u32`, for a length.
type Shape = fn(usize) -> String;

fn joined(count: usize, part: impl Fn(usize) -> String) -> String {
    (0..count).map(part).collect()
}

/// Each with the length at which it is compiled.
const SHAPES: [(&str, usize, Shape); 7] = [
    ("returns", 2000, |n| {
        let steps = joined(n, |i| format!("if x == {i} {{ return {i}; }} x = x * 3 ^ {i};"));
        format!("pub fn returns(mut x: u32) -> u32 {{ {steps} x }}")
    }),
    ("branches", 600, |n| {
        let steps = joined(n, |i| format!("if x < {} {{ {i} }} else ", i * 3));
        format!("pub fn branches(x: u32) -> u32 {{ {steps} {{ 0 }} }}")
    }),
    ("arms", 2000, |n| {
        let arms = joined(n, |i| format!("{} => {i},", i * 3));
        format!("pub fn arms(x: u32) -> u32 {{ match x {{ {arms} _ => 0 }} }}")
    }),
    ("lets", 2200, |n| {
        let steps = joined(n, |i| format!("let x = x * 3 ^ {i};"));
        format!("pub fn lets(x: u32) -> u32 {{ {steps} x }}")
    }),
    ("guards", 400, |n| {
        let steps = joined(n, |i| format!("let Some(x) = x.checked_sub(3) else {{ return {i} }};"));
        format!("pub fn guards(x: u32) -> u32 {{ {steps} x }}")
    }),
    ("strings", 10_000, |n| {
        let strings = joined(n, |i| format!("\"s{i}\","));
        format!(
            "const T: [&str; {n}] = [{strings}];
             pub fn strings(i: u32) -> u32 {{ T[i as usize].len() as u32 }}"
        )
    }),
    ("records", 2000, |n| {
        let records = joined(n, |i| format!("(&{i}, &[&{i}, &1]),"));
        format!(
            "static R: [(&u32, &[&u32]); {n}] = [{records}];
             pub fn records(i: u32) -> u32 {{ let (a, b) = R[i as usize % {n}]; *a + *b[0] }}"
        )
    }),
];

#[test]
fn output_is_linear() {
    let folder = Folder::new();
    let size = |source: String| {
        let mut ocrab = Command::new(env!("CARGO_BIN_EXE_ocrab"));
        output(ocrab.arg("--deny-skipped").arg(folder.write("input.rs", &source))).len()
    };
    for (name, _, shape) in SHAPES {
        let [short, middle, long] = [200, 400, 600].map(|length| size(shape(length)));
        assert!((long - middle) * 4 < (middle - short) * 5, "{name}: {short}, {middle}, {long}");
    }
}

#[test]
fn long_functions_compile_with_the_usual_stack() {
    let source: String = SHAPES.iter().map(|(_, length, shape)| shape(*length) + "\n").collect();
    let calls = || SHAPES.iter().flat_map(|(name, ..)| [7, 1191, 9999].map(|x| (name, x)));
    let rust: String =
        calls().map(|(name, x)| format!("println!(\"{{}}\", {name}({x}));")).collect();
    let ocaml: String = calls()
        .map(|(name, x)| format!("let () = Printf.printf \"%d\\n\" ({name} {x})\n"))
        .collect();
    let folder = Folder::new();
    folder.translate(&source, Toolchain::HOST);
    let build = "ulimit -s 8192 && dune build --root . --profile=release";
    output(Command::new("sh").args(["-c", build]).current_dir(folder.path("ocaml")));
    assert_same_lines(
        &folder.run_rust(&format!("{source} fn main() {{ {rust} }}"), &[]),
        &folder.run_ocaml(&ocaml, "", Toolchain::HOST),
        |line| SHAPES[line / 3].0.into(),
    );
}
