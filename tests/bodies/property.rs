//! rustc, the evaluator of constants and the compiled OCaml agree on random functions.
//!
//! `OCRAB_EXPRESSIONS` and `OCRAB_SEED` choose a longer or another run.

use std::fmt::Write;

use ocrab::model::Int;

use crate::generator::{EXPRESSIONS, Generator, literal, sample};
use crate::harness::{Folder, Toolchain, assert_same_lines};

const FUNCTIONS_PER_PROGRAM: usize = 200;
const CALLS_PER_FUNCTION: usize = 4;

/// The values of an OCaml `int`. A size beyond them is not passed, and raises as a result.
const INT: std::ops::Range<i64> = -1 << 62..1 << 62;

const RUST: &str = r#"
fn main() {
    std::panic::set_hook(Box::new(|_| ()));
    for case in CASES {
        println!("{}", std::panic::catch_unwind(case).map_or("raises".into(), |value| value.to_string()));
    }
}
"#;

const OCAML: &str = r#"
let show widen call =
  match widen (call ()) with
  | result -> Printf.printf "%Ld\n" result
  | exception (Failure _ | Division_by_zero) -> print_string "raises\n"
"#;

/// The suffix of a literal of the type, and the function that makes an `int64` of it.
pub fn carrier(int: Int, pointer_bytes: u64) -> (&'static str, &'static str) {
    match (int.bits, pointer_bytes) {
        (32, 4) if int.signed => ("l", "Int64.of_int32"),
        (32, 4) => ("l", "(fun x -> Int64.(logand (of_int32 x) 0xffffffffL))"),
        (64, _) if !int.is_size => ("L", "Fun.id"),
        _ => ("", "Int64.of_int"),
    }
}

fn compare(seed: u64, functions: usize, toolchain: Toolchain) {
    let word = toolchain.pointer_bytes;
    let mut generator = Generator::new(seed, word);
    let functions: Vec<_> = (0..functions).map(|i| generator.function(&format!("f{i}"))).collect();
    let mut source: String = functions.iter().map(|function| &*function.source).collect();

    let (mut calls, mut program) = (Vec::new(), OCAML.to_owned());
    for (index, function) in functions.iter().enumerate() {
        for _ in 0..CALLS_PER_FUNCTION {
            let (mut rust, mut ocaml) = (Vec::new(), String::new());
            for &int in &function.parameters {
                let mut value = int.extend(sample(&mut generator.rng, int)) as i64;
                match carrier(int, word).0 {
                    "" if !INT.contains(&value) => value >>= 1,
                    "l" => value = (value as i32).into(),
                    _ => {}
                }
                rust.push(literal(int, int.wrap(value as u128)));
                write!(ocaml, " ({value}{})", carrier(int, word).0).unwrap();
            }
            let widen = carrier(function.result, word).1;
            writeln!(program, "let () = show {widen} (fun () -> f{index}{ocaml})").unwrap();
            calls.push((function, format!("f{index}({}) as i64", rust.join(", "))));
        }
    }

    let folder = Folder::new();
    let sizes = if word == 4 { "type usize = u32; type isize = i32;" } else { "" };
    let cases: String = calls.iter().map(|(_, call)| format!("|| {call},\n")).collect();
    let reference = format!("{sizes}\n{source}const CASES: &[fn() -> i64] = &[{cases}];{RUST}");
    let results = folder.run_rust(&reference, &[]);

    let (mut of_calls, mut of_constants) = (String::new(), String::new());
    let mut described: Vec<_> = calls.iter().map(|call| ("compiled", call)).collect();
    for (index, (call, line)) in calls.iter().zip(results.lines()).enumerate() {
        let value = line.parse::<i64>().ok();
        let is_lost = call.0.result.is_size && value.is_some_and(|value| !INT.contains(&value));
        writeln!(of_calls, "{}", if is_lost { "raises" } else { line }).unwrap();
        if value.is_some() {
            writeln!(source, "pub const C{index}: i64 = {};", call.1).unwrap();
            writeln!(program, "let () = show Fun.id (fun () -> c{index})").unwrap();
            writeln!(of_constants, "{line}").unwrap();
            described.push(("evaluated", call));
        }
    }
    assert!(of_constants.lines().count() > calls.len() / 2, "most calls should give a result");
    folder.translate(&source, toolchain);
    let ocaml = folder.run_ocaml(&program, "", toolchain);
    assert_same_lines(&(of_calls + &of_constants), &ocaml, |index| {
        let (how, (function, call)) = described[index];
        format!("{}{call}, {how}, seed {seed}, {}", function.source, toolchain.name)
    });
}

#[test]
fn random_functions_agree() {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let functions = setting("OCRAB_EXPRESSIONS", 1000_usize).div_ceil(EXPRESSIONS);
    let batches = (0..functions).step_by(FUNCTIONS_PER_PROGRAM);
    for (seed, done) in (setting("OCRAB_SEED", 1) as u64..).zip(batches) {
        for toolchain in Toolchain::all() {
            compare(seed, FUNCTIONS_PER_PROGRAM.min(functions - done), toolchain);
        }
    }
}
