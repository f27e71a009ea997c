//! What is not understood costs one item, with a warning, and an empty library says why.

use super::{Sandbox, assert_has, package};

#[test]
fn macros_of_location_give_what_rustc_gives() {
    let source = r#"macro_rules! here { () => { line!() * 100 + column!() }; }
pub const A: u32 = here!();
pub const B: u32 = core::line!() * 100 + core::column!();
pub mod m { pub const C: u32 = module_path!().len() as u32; }
pub const D: u32 = concat!(file!(), ":", line!()).len() as u32;
pub const E: u32 = include_bytes!("bytes")[1] as u32;
cfg_select! { any() => { pub const F: u32 = 1; } _ => { pub const F: u32 = cfg_select! { all() => 2, _ => 3 }; } }
#[cfg(shown)] fn main() { print!("A={A} B={B} D={D} E={E} F={F} m::C={}", m::C) }"#;
    let sandbox = Sandbox::with(&[("a.rs", source)]);
    sandbox.write("bytes", b"\"\xff");
    assert_eq!(
        sandbox.constants("a.rs"),
        sandbox.ok("rustc --edition 2021 --cfg shown a.rs && ./a")
    );
}

#[test]
fn an_unknown_macro_costs_only_its_items_and_their_users() {
    let source = r#"use std::ptr::*;
mod outer { pub type word = u8; }
use outer::*;
tool::define! { pub type word = u64; }
pub const SHADOWED: usize = size_of::<word>();
pub const IN_VALUE: u8 = tool::value!();
pub const UNSET: &str = env!("UNSET");
pub const SPACED: &str = stringify!(a::b);
#[tool::rewrite] extern "C" { pub fn rewritten(); }
extern "C" { #[link_name = tool::name!()] pub fn renamed(); }
#[derive(Clone)] #[tool::rewrite] #[repr(C)] pub struct Rewritten(pub u8);
pub const KEPT: u8 = 1;"#;
    let sandbox = Sandbox::with(&[("a.rs", source)]);
    let run = sandbox.expect(0, "ocrab a.rs --emit facts");
    assert_eq!(run.stdout, "const\tKEPT\tu8\t1\n");
    (4..=11).for_each(|line| assert_has(&run.stderr, &[&format!("a.rs:{line}:")]));
    sandbox.error("ocrab a.rs --deny-skipped");
}

#[test]
fn neither_a_blocks_unknown_items_nor_old_syntax_cost_the_crate() {
    let source = "pub fn f() -> u8 { let x = g(); tool::define!(fn g() -> u8 { 1 }); x }
        pub type Hook = Box<Fn(u8)>;
        pub struct S; impl S { tool::members!(const M: u8 = 1;); } pub const MEMBER: u8 = S::M;
        pub const KEPT: u8 = 1;";
    let sandbox = Sandbox::with(&[("a.rs", source)]);
    assert_eq!(sandbox.constants("a.rs --edition 2015"), "KEPT=1");
    let warnings = sandbox.expect(0, "ocrab a.rs --edition 2015").stderr;
    assert_has(&warnings, &["`f` is left out", "a.rs:2:", "`MEMBER` is left out"]);
}

#[test]
fn a_macro_is_never_taken_for_another_of_its_name() {
    let module = |name, value| {
        format!("mod {name} {{ macro_rules! m {{ () => {{ {value} }} }} pub(crate) use m; }}")
    };
    let source = format!("{} {} pub const A: u8 = b::m!();", module("a", 1), module("b", 2));
    let run = Sandbox::with(&[("a.rs", &source)]).expect(0, "ocrab a.rs --emit facts");
    assert_eq!(run.stdout, "");
    assert_has(&run.stderr, &["`A` is left out"]);
}

fn with_dependency(source: &str, manifest: &str, dependency: &str) -> Sandbox {
    Sandbox::with(&[
        ("Cargo.toml", &package("top", "[dependencies]\ndep.path = 'dep'")),
        ("src/lib.rs", source),
        ("dep/Cargo.toml", &package("dep", manifest)),
        ("dep/src/lib.rs", dependency),
    ])
}

#[test]
fn a_derive_may_be_imported_and_may_define_items() {
    let source = "use dep::Tag; #[derive(Tag)] #[tag(x)] #[repr(u8)] pub enum Tag2 { A }\n\
        pub const B: u8 = Tag2::A as u8; pub const C: u8 = DERIVED;";
    let sandbox = with_dependency(source, "[lib]\nproc-macro = true", "use proc_macro::*;");
    assert_eq!(sandbox.constants("."), "B=0");
    assert_has(&sandbox.expect(0, "ocrab .").stderr, &["`C` is left out"]);
}

#[test]
fn what_is_lost_of_a_reexported_dependency_is_named() {
    let sandbox = with_dependency("pub use dep::*;", "", "pub const A: u8 = 1;\ntool::more! {}");
    assert_eq!(sandbox.constants("."), "A=1");
    assert_has(&sandbox.error("ocrab . --deny-skipped"), &["`more!`", "dep/src/lib.rs:2:"]);

    let source = "pub const A: u8 = 1; #[cfg(windows)] compile_error!(\"no Windows\");";
    sandbox.write("dep/src/lib.rs", source);
    let run = sandbox.expect(0, "ocrab generate . --emit facts -o facts");
    assert_has(
        &run.stderr,
        &["the items of `dep` are left out, with their users: no Windows", "on Windows"],
    );
    assert_eq!(sandbox.read(&format!("facts/{}.tsv", super::LINUX)), "const\tA\tu8\t1\n");
}

fn with_script(script: &str, source: &str) -> Sandbox {
    let manifest = package("top", "[features]\nnew = []\nother = []");
    Sandbox::with(&[("Cargo.toml", &manifest), ("build.rs", script), ("src/lib.rs", source)])
}

#[test]
fn an_empty_library_says_why() {
    let sandbox = with_script("fn main() {}", "#[cfg(probed)] pub const A: u8 = 1;");
    let run = sandbox.expect(0, "ocrab . --no-build-script");
    assert_has(&run.stderr, &["the library is empty", "lib.rs:1:", "these cfgs off: `probed`"]);
    sandbox.error("ocrab . --no-build-script --deny-skipped");
    sandbox.write("src/lib.rs", "#![cfg(feature = \"new\")] pub const A: u8 = 1;");
    assert_has(&sandbox.expect(0, "ocrab .").stderr, &["`feature = \"new\"`", "--features"]);
    assert_has(&sandbox.expect(0, "echo 'const A: u8 = 1;' | ocrab -").stderr, &["no public item"]);
}

#[test]
fn a_feature_that_the_script_may_set_is_not_taken_to_be_off() {
    let script = r#"fn main() { println!("cargo::rustc-cfg=feature=\"new\"") }"#;
    let source = |cfg| format!("pub const A: u8 = cfg!({cfg}) as u8;");
    for cfg in ["feature = \"new\"", "feature = \"undeclared\""] {
        let error = with_script(script, &source(cfg)).error("ocrab .");
        assert_has(&error, &["ocrab . --build-script", "ocrab . --no-build-script"]);
    }
    for cfg in ["feature = \"other\"", "all(probed, any())"] {
        assert_eq!(with_script(script, &source(cfg)).constants("."), "A=0");
    }
    let sandbox = with_script(script, &source("feature = \"new\""));
    assert_eq!(sandbox.constants(". --build-script"), "A=1");
    assert_eq!(sandbox.constants(". --no-build-script --deny-skipped"), "A=0");
}

#[test]
fn a_script_that_has_not_run_is_one_error_with_a_command_that_works() {
    let source =
        "#[cfg(a)] pub const A: u8 = 1; #[cfg(b)] pub const B: u8 = 1; pub const C: u8 = A;";
    let sandbox = with_script("fn main() { println!(\"cargo:rustc-cfg=a\") }", source);
    let error = sandbox.error("ocrab . --emit facts");
    assert_eq!(error.matches("error").count(), 1, "{error}");
    let command = &error[error.rfind("ocrab ").unwrap()..];
    assert_eq!(sandbox.ok(command), "const\tA\tu8\t1\nconst\tC\tu8\t1\n");
}

#[test]
fn a_published_crate_with_a_script_loses_only_its_broken_platforms() {
    let run =
        Sandbox::with(&[]).expect(0, "ocrab generate lmdb-master-sys@0.2.6 --emit facts -o f");
    assert_has(&run.stderr, &["has errors on some platforms, which are left out"]);
}

#[test]
fn a_lone_file_knows_the_types_of_c() {
    let source = "pub const A: size_t = size_of::<uint16_t>() + size_of::<pid_t>(); pub const B: ssize_t = -1;";
    let own = "type size_t = u8; pub const A: usize = size_of::<size_t>();";
    let sandbox = Sandbox::with(&[("a.rs", source), ("b.rs", own), ("x y.h", "int f(void);")]);
    assert_eq!(sandbox.constants("a.rs"), "A=6 B=-1");
    assert_eq!(sandbox.constants("b.rs"), "A=1");
    assert_has(&sandbox.error("ocrab 'x y.h'"), &["run bindgen", "bindgen 'x y.h' -o 'x y.rs'"]);
}

#[test]
fn a_call_that_ends_an_expansion_may_come_to_nothing() {
    let source =
        "macro_rules! quiet { ($x:expr) => {} } macro_rules! log { ($x:expr) => { quiet!($x) } }
        macro_rules! one { () => { 1 } } macro_rules! value { () => { one!() } }
        pub const A: u8 = { log!(0); value! {} };";
    assert_eq!(Sandbox::with(&[("a.rs", source)]).constants("a.rs"), "A=1");
}

#[test]
fn a_function_that_only_panics_may_be_called_as_a_statement() {
    let source = "fn absent(_: u8) { unreachable!() } pub fn f(n: u8) -> u8 { absent(n); n }";
    let sandbox = Sandbox::with(&[("a.rs", source)]);
    sandbox.ok("ocrab a.rs --standalone >a.ml && ocamlc -warn-error +21 -c a.ml");
}
