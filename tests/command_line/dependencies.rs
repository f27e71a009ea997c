//! Each dependency is the package, with the features, that `cargo build` would use.

use super::{LINUX, MACOS, Sandbox, assert_has, package};

const WINDOWS: &str = "x86_64-pc-windows-gnu";

/// `app::N` is 1 if `dep` has the feature `big`, and `dep` is at `../dep` from `app`.
fn app_with(rest: &str) -> Sandbox {
    Sandbox::with(&[
        ("app/Cargo.toml", &package("app", rest)),
        ("app/src/lib.rs", "pub const N: u8 = dep::N;"),
        ("dep/Cargo.toml", &package("dep", "[features]\nbig = []")),
        ("dep/src/lib.rs", "pub const N: u8 = cfg!(feature = \"big\") as u8;"),
        (
            "mid/Cargo.toml",
            &package("mid", "[dependencies]\ndep = { path = '../dep', features = ['big'] }"),
        ),
        ("mid/src/lib.rs", ""),
    ])
}

/// Also checks that OCrab leaves every file as it was.
#[track_caller]
fn assert_as_cargo(sandbox: &Sandbox, expected: u8) {
    let files = "find . -type f -not -path './home/*' | sort | xargs -d '\\n' cksum";
    sandbox.write("app/src/main.rs", "fn main() { print!(\"{}\", app::N) }");
    let before = sandbox.ok(files);
    assert_eq!(sandbox.constants("app"), format!("N={expected}"));
    assert_eq!(sandbox.ok(files), before);
    assert_eq!(sandbox.ok("cargo run -q --manifest-path app/Cargo.toml"), expected.to_string());
}

const DEP: &str = "[dependencies]\ndep.path = '../dep'\n";
const BIG: &str = "dep = { path = '../dep', features = ['big'] }";

#[test]
fn each_target_has_its_own_features() {
    let sandbox = app_with(&format!(
        "{DEP}[target.'cfg(windows)'.dependencies]\n{BIG}\n[target.{MACOS}.dependencies]\nmid.path = '../mid'"
    ));
    assert_as_cargo(&sandbox, 0);
    sandbox.ok("ocrab generate app --emit facts -o facts");
    for (target, value) in [(LINUX, 0), (WINDOWS, 1), (MACOS, 1), ("x86_64-apple-darwin", 0)] {
        assert_eq!(
            sandbox.read(&format!("facts/{target}.tsv")),
            format!("const\tN\tu8\t{value}\n")
        );
    }
}

#[test]
fn the_features_of_all_dependents_are_united() {
    assert_as_cargo(&app_with(&format!("{DEP}mid.path = '../mid'")), 1);
}

#[test]
fn only_resolver_1_unites_features_across_kinds_and_targets() {
    for table in ["dev-dependencies", "build-dependencies", "target.'cfg(any())'.dependencies"] {
        for (resolver, expected) in [(1, 1), (2, 0)] {
            let rest = format!("resolver = '{resolver}'\n{DEP}[{table}]\n{BIG}");
            assert_as_cargo(&app_with(&rest), expected);
        }
    }
}

#[test]
fn a_member_cannot_turn_off_the_defaults_that_its_workspace_keeps() {
    let sandbox = app_with("[dependencies]\ndep = { workspace = true, default-features = false }");
    sandbox.write("dep/Cargo.toml", package("dep", "[features]\ndefault = ['big']\nbig = []"));
    sandbox.write(
        "Cargo.toml",
        "[workspace]\nresolver = '2'\nmembers = ['app']\ndependencies.dep.path = 'dep'",
    );
    assert_as_cargo(&sandbox, 1);
}

#[test]
fn a_patch_holds_only_where_cargo_applies_it() {
    for (version, membership, expected) in
        [("0.2.999", "members", 9), ("0.1.0", "members", 2), ("0.2.999", "exclude", 2)]
    {
        let sandbox = app_with("[dependencies]\nlibc = '0.2'");
        sandbox.write("app/src/lib.rs", "pub const N: u8 = libc::O_RDWR as u8;");
        sandbox.write("fork/Cargo.toml", package("libc", "").replace("1.2.3", version));
        sandbox.write("fork/src/lib.rs", "pub const O_RDWR: i32 = 9;");
        let patch = "[patch.crates-io]\nlibc.path = 'fork'";
        sandbox.write("Cargo.toml", format!("[workspace]\n{membership} = ['app']\n{patch}"));
        assert_as_cargo(&sandbox, expected);
    }
}

#[test]
fn a_git_dependency_is_the_locked_commit_under_its_librarys_name() {
    let sandbox = app_with("");
    let url = format!("file://{}", sandbox.path("dep").display()).replace(' ', "%20");
    sandbox.write("dep/Cargo.toml", package("dep-sys", "[lib]\nname = 'dep'"));
    let manifest = package("app", &format!("[dependencies]\ndep-sys.git = '{url}'"));
    sandbox.write("app/Cargo.toml", &manifest);
    let commit = "git -C dep add . && git -C dep -c user.name=t -c user.email=t@t commit -qm t";
    let home = "export CARGO_HOME=\"$PWD/home\"";
    sandbox.ok(&format!("{home}; git -C dep init -q && {commit} && cd app && cargo fetch -q"));
    sandbox.write("dep/src/lib.rs", "pub const N: u8 = 7;");
    sandbox.ok(commit);
    let facts = format!("{home}; ocrab app --emit facts");
    assert_eq!(sandbox.ok(&facts), "const\tN\tu8\t0\n");

    // A lock file that is out of date still holds for the rest, and is left as it is.
    let lock = sandbox.read("app/Cargo.lock");
    sandbox.write("app/Cargo.toml", manifest.replace("1.2.3", "1.2.4"));
    assert_eq!(sandbox.ok(&facts), "const\tN\tu8\t0\n");
    assert_eq!(sandbox.read("app/Cargo.lock"), lock);
    assert_eq!(sandbox.ok(&format!("rm app/Cargo.lock; {facts}")), "const\tN\tu8\t7\n");
}

#[test]
fn a_dependencys_script_runs_only_when_asked_and_passes_on_its_metadata() {
    let sandbox = app_with(DEP);
    sandbox.write("dep/Cargo.toml", package("dep", "links = 'x-y'"));
    sandbox.write(
        "dep/build.rs",
        r#"fn main() { std::fs::write("ran", "").unwrap(); println!("cargo:level=3") }"#,
    );
    sandbox.write(
        "app/build.rs",
        r#"fn main() { println!("cargo:rustc-cfg=level{}", std::env::var("DEP_X_Y_LEVEL").unwrap()) }"#,
    );
    sandbox.write("app/src/lib.rs", "pub const N: u8 = dep::N + cfg!(level3) as u8;");
    assert_has(&sandbox.error("ocrab app"), &["`level3`"]);
    assert!(!sandbox.path("dep/ran").exists());
    assert_eq!(sandbox.constants("app --build-script"), "N=1");
}

#[test]
fn a_published_crate_needs_only_the_dependencies_that_are_on() {
    let sandbox = app_with(&format!(
        "[features]\ndefault = ['gone?/x', 'dep/big']\nmore = ['dep:gone']\n{DEP}\
        gone = {{ path = 'gone', optional = true }}\n[dev-dependencies]\ntester.path = 'gone'"
    ));
    let dep = sandbox.path("dep").display().to_string();
    sandbox.write("app/Cargo.toml", sandbox.read("app/Cargo.toml").replace("../dep", &dep));
    sandbox.ok("touch app/Cargo.toml.orig app/.cargo-ok");
    assert_eq!(sandbox.constants("app"), "N=1");
}
