//! Runs functions that take nothing and give an `i64`, as rustc builds them and as OCrab does.

use crate::harness::{Folder, Toolchain, assert_same_lines};

const RUST: &str = r#"
fn main() {
    std::panic::set_hook(Box::new(|_| ()));
    for case in CASES {
        println!("{}", std::panic::catch_unwind(case).map_or("raises".into(), |n| n.to_string()));
    }
}
"#;

const OCAML: &str = r#"
let show case =
  match case () with
  | result -> Printf.printf "%Ld\n" result
  | exception (Failure _ | Invalid_argument _ | Division_by_zero) -> print_string "raises\n"
"#;

/// Each function must give rustc's result, or be left out. Returns the warning of each that is.
pub fn compare(
    source: &str,
    names: &[String],
    describe: impl Fn(usize) -> String,
) -> Vec<Option<String>> {
    let folder = Folder::new();
    let warnings = folder.translate_most(source, Toolchain::HOST);
    let warning = |name| {
        let start = format!("`{name}` is left out");
        warnings.lines().find(|line| line.contains(&start)).map(str::to_owned)
    };
    let omissions: Vec<_> = names.iter().map(warning).collect();
    // rustc builds even those that are left out, so that none is simply invalid.
    let reference =
        format!("{source}\nconst CASES: &[fn() -> i64] = &[{}];{RUST}", names.join(", "));
    let rust = folder.run_rust(&reference, &[]);
    let rust: Vec<_> = rust.lines().collect();
    let kept: Vec<_> = (0..names.len()).filter(|&index| omissions[index].is_none()).collect();
    let expected: String = kept.iter().map(|&index| format!("{}\n", rust[index])).collect();
    let calls: String =
        kept.iter().map(|&index| format!("let () = show {}\n", names[index])).collect();
    let ocaml = folder.run_ocaml(&format!("{OCAML}{calls}"), "", Toolchain::HOST);
    assert_same_lines(&expected, &ocaml, |line| describe(kept[line]));
    omissions
}
