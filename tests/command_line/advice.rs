//! A crate that gives nothing as it was asked for gets one message, with a command that works.

use super::{LINUX, Run, Sandbox, assert_has, package};

const FUNCTION: &str = "extern \"C\" { pub fn f(); }";

fn with_crate(manifest: &str, source: &str) -> Sandbox {
    Sandbox::with(&[("Cargo.toml", &package("top", manifest)), ("src/lib.rs", source)])
}

/// Checks that there is one message, and gives the commands that it offers.
#[track_caller]
fn offers(run: &Run) -> Vec<&str> {
    let is_title =
        |line: &&str| ["error", "warning", "note"].iter().any(|word| line.starts_with(word));
    assert_eq!(run.stderr.lines().filter(is_title).count(), 1, "{}", run.stderr);
    run.stderr.lines().filter_map(|line| Some(&line[line.find(": ocrab ")? + 2..])).collect()
}

#[track_caller]
fn assert_leads_to_the_function(sandbox: &Sandbox, status: i32, said: &str) {
    let run = sandbox.expect(status, &format!("ocrab . --target {LINUX} --emit facts"));
    assert_has(&run.stderr, &[said]);
    let offers = offers(&run);
    assert!(!offers.is_empty(), "{}", run.stderr);
    offers.iter().for_each(|command| assert_has(&sandbox.ok(command), &["fn\tf\t"]));
}

#[test]
fn a_crate_for_another_system_names_a_target() {
    let sandbox = with_crate("", &format!("#![cfg(windows)] {FUNCTION}"));
    assert_leads_to_the_function(&sandbox, 0, "the library is empty");
}

#[test]
fn a_dependency_that_cannot_be_read_is_one_warning() {
    let source = "use dep::*; use dep::port as named; pub const A: u8 = 1;
        extern \"C\" { pub fn f(_: port); pub fn g(_: named); pub fn h(_: dep::port); }";
    let sandbox = with_crate("[dependencies]\ndep.path = 'dep'", source);
    sandbox.write("dep/Cargo.toml", package("dep", ""));
    let guard = "#[cfg(not(target_os = \"macos\"))] compile_error!(\"only macOS\");";
    sandbox.write("dep/src/lib.rs", format!("{guard} pub type port = u32;"));
    assert_leads_to_the_function(&sandbox, 0, "only macOS");
    sandbox.write(
        "dep/src/lib.rs",
        "#[cfg(probed)] pub type port = u32; #[cfg(not(probed))] pub type port = u64;",
    );
    sandbox.write("dep/build.rs", "fn main() {}");
    assert_leads_to_the_function(&sandbox, 0, "the build script of `dep` has not run");
}

#[test]
fn features_that_hold_the_functions_are_named() {
    let manifest = "[features]\nstd = []\nv5 = []";
    let gated =
        format!("#[cfg(feature = \"std\")] extern crate std; #[cfg(feature = \"v5\")] {FUNCTION}");
    assert_leads_to_the_function(&with_crate(manifest, &gated), 0, "the library is empty");
    let sandbox = with_crate(manifest, &format!("pub const A: u8 = 1; {gated}"));
    assert_leads_to_the_function(&sandbox, 0, "these features are off: `v5`\n");
    let exported = "#[cfg_attr(feature = \"v5\", no_mangle)] pub extern \"C\" fn f() {}";
    assert_has(&with_crate(manifest, exported).expect(0, "ocrab .").stderr, &["by symbol", "`v5`"]);
}

#[test]
fn a_script_is_not_waived_if_that_leaves_nothing() {
    let source = format!("pub use std::ffi::c_int; #[cfg(found)] {FUNCTION}");
    let sandbox = with_crate("", &source);
    sandbox.write("build.rs", "fn main() { println!(\"cargo:rustc-cfg=found\") }");
    assert_leads_to_the_function(&sandbox, 2, "may set `found`");
    assert_has(
        &sandbox.expect(0, "ocrab . --no-build-script").stderr,
        &["is empty", ": ocrab . --build-script\n"],
    );

    sandbox.write("build.rs", "fn main() { println!(\"cargo:rustc-env=VERSION=2\") }");
    sandbox.write("src/lib.rs", "include!(concat!(\"v\", env!(\"VERSION\"), \".rs\"));");
    sandbox.write("src/v2.rs", FUNCTION);
    assert_leads_to_the_function(&sandbox, 2, "sets `VERSION`");
}

#[test]
fn a_script_that_looks_at_this_machine_is_offered_for_its_target() {
    let sandbox = with_crate("", &format!("#[cfg(found)] {FUNCTION}"));
    let script = r#"use std::env::var;
        fn main() { assert_eq!(var("TARGET"), var("HOST")); println!("cargo:rustc-cfg=found") }"#;
    sandbox.write("build.rs", script);
    for options in ["", "--build-script"] {
        let run = sandbox.expect(2, &format!("ocrab generate . --emit facts -o facts {options}"));
        sandbox.ok(offers(&run)[0]);
        assert_has(&sandbox.ok("cat facts/*.tsv && rm -r facts"), &["fn\tf\t"]);
    }
}

#[test]
fn a_published_crate_that_awaits_its_script_is_one_error() {
    let sandbox = Sandbox::with(&[]);
    let run = sandbox.expect(2, "ocrab pyo3-ffi@0.30.1 --emit facts");
    assert_has(&sandbox.ok(offers(&run)[1]), &["fn\tPy_Initialize\t"]);
    assert!(run.stderr.lines().count() < 12, "{}", run.stderr);
}

#[test]
fn errors_that_a_waived_script_would_mend_are_one() {
    let sandbox = Sandbox::with(&[]);
    let command = "ocrab winapi@0.3.9 --target x86_64-pc-windows-gnu -F handleapi --emit facts";
    let run = sandbox.expect(2, &format!("{command} --no-build-script"));
    assert_has(&sandbox.ok(offers(&run)[0]), &["um::handleapi::CloseHandle"]);
}

#[test]
fn a_dependency_is_found_by_the_name_of_its_library() {
    let source = "extern crate cairo_sys as renamed; pub const A: i32 = cairo_sys::STATUS_NO_MEMORY + renamed::STATUS_NO_MEMORY;";
    assert_eq!(
        with_crate("[dependencies]\ncairo-sys-rs = '=0.22.9'", source).constants("."),
        "A=2"
    );
}
