//! The forms of INPUT: files, folders, releases, and their features, dependencies and build scripts.

use super::{LINUX, MACOS, Sandbox, assert_has, package};

#[test]
fn a_lone_file_and_a_pipe_know_c_types_and_libc() {
    let source = "pub const A: ::c_int = libc::O_RDWR; #[cfg(all(x = \"y\", feature = \"f\"))] pub const B: u8 = 1;";
    let sandbox = Sandbox::with(&[("a b.rs", source)]);
    assert_eq!(sandbox.constants("'a b.rs'"), "A=2");
    assert_eq!(sandbox.constants("- < 'a b.rs' --cfg 'x=\"y\"' --features e,f"), "A=2 B=1");
    assert_has(&sandbox.error("ocrab 'a b.rs' --cfg x=y"), &["is not a cfg"]);
}

#[test]
fn files_as_people_save_them_give_the_same_ocaml() {
    let clean = "/// Größe,\n/// in bytes.\npub const N: u8 = 1;\npub const S: &str = \"a\nb\";\n";
    let sandbox = Sandbox::with(&[("a.rs", clean)]);
    let command = "ocrab a.rs && ocrab a.rs --emit mli && ocrab - --name a < a.rs";
    let expected = sandbox.ok(command);
    assert_has(&expected, &["Größe"]);
    let shebang = format!("#!/usr/bin/env rust-script\n{clean}");
    for saved in
        [clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), shebang, clean.trim_end().into()]
    {
        sandbox.write("a.rs", &saved);
        assert_eq!(sandbox.ok(command), expected, "{saved:?}");
    }
}

#[test]
fn the_pin_needs_no_other_program_once_it_is_fetched() {
    let sandbox = Sandbox::with(&[]);
    let version = ocrab::input::pin::version();
    let command = format!("libc@{version} --emit facts");
    let facts = sandbox.ok(&format!("ocrab {command}"));
    assert_eq!(sandbox.ok(&format!("env -u CARGO PATH= \"$(type -p ocrab)\" {command}")), facts);
}

#[test]
fn the_recorded_cfgs_are_what_the_build_script_sets() {
    use ocrab::input::{Input, Options, parse_cfg, remove_scratch};
    let cfgs = |options: &Options| {
        let krate = Input::Pin.open(options, ocrab::target::Platforms::all()).unwrap();
        let cfgs = krate.cfgs.iter().filter(|cfg| cfg.name != "unheard_of");
        cfgs.map(|cfg| (cfg.name, cfg.value, cfg.platforms))
            .collect::<std::collections::BTreeSet<_>>()
    };
    // With a cfg of the user's, the script is run.
    let run = cfgs(&Options { cfgs: vec![parse_cfg("unheard_of").unwrap()], ..Options::default() });
    remove_scratch();
    assert_eq!(cfgs(&Options::default()), run);
    assert!(run.iter().any(|cfg| cfg.0.starts_with("freebsd")));
}

#[test]
fn libcs_build_script_sees_nothing_of_the_environment() {
    let sandbox = Sandbox::with(&[]);
    let facts =
        "ocrab libc@0.2.175 --target i686-unknown-linux-gnu --emit facts | grep -w 'type.time_t'";
    let with_setting = format!("RUST_LIBC_UNSTABLE_GNU_TIME_BITS=64 {facts}");
    assert_eq!(sandbox.ok(&with_setting), "type\ttime_t\ti32\n");
}

#[test]
fn a_folder_that_only_calls_itself_libc_has_no_script_run() {
    let sandbox = Sandbox::with(&[
        ("Cargo.toml", &package("libc", "").replace("1.2.3", "0.2.175")),
        ("build.rs", "fn main() { std::fs::write(\"ran\", \"\").unwrap() }"),
        ("src/lib.rs", "pub const A: u8 = 1;"),
    ]);
    assert_eq!(sandbox.constants("."), "A=1");
    assert!(!sandbox.path("ran").exists());
}

#[test]
fn features_mean_what_they_mean_to_cargo() {
    let features = "[features]\ndefault = ['a']\na = ['b']\nb = []\nc = ['dep:hidden']\n\
        d = ['open/x']\ne = ['open?/x']\n[dependencies]\n\
        hidden = { path = 'dep', package = 'dep', optional = true }\n\
        open = { path = 'dep', package = 'dep', optional = true, default-features = false }";
    let sandbox = Sandbox::with(&[
        ("Cargo.toml", &package("top", features)),
        (
            "src/lib.rs",
            r#"
            #[cfg(feature = "b")] pub const B: u8 = 1;
            #[cfg(feature = "c")] pub const C: u8 = hidden::N;
            #[cfg(feature = "open")] pub const OPEN: u8 = open::N;"#,
        ),
        ("dep/Cargo.toml", &package("dep", "[features]\ndefault = ['y']\nx = []\ny = []")),
        (
            "dep/src/lib.rs",
            r#"pub const N: u8 = cfg!(feature = "x") as u8 + 2 * cfg!(feature = "y") as u8;"#,
        ),
    ]);
    assert_eq!(sandbox.constants("."), "B=1");
    for (features, constants) in [
        ("e", ""),
        ("c", "C=2"),
        ("open", "OPEN=0"),
        ("d", "OPEN=1"),
        ("'e open'", "OPEN=1"),
        ("open/y", "OPEN=2"),
    ] {
        assert_eq!(
            sandbox.constants(&format!(". --no-default-features --features {features}")),
            constants
        );
    }
    assert_has(
        &sandbox.error("ocrab . --features opne"),
        &["no feature `opne`", "did you mean `open`"],
    );
    assert_has(&sandbox.error("ocrab . --features hidden"), &["no feature `hidden`"]);
}

#[test]
fn a_member_inherits_from_its_workspace() {
    let sandbox = Sandbox::with(&[
        (
            "Cargo.toml",
            "[workspace]\nmembers = ['a', 'b']\npackage = { version = '4.5.6', edition = '2021' }\n\
            dependencies.b-sys = { path = 'b', features = ['x'] }",
        ),
        (
            "a/Cargo.toml",
            "[package]\nname = 'a'\nversion.workspace = true\nedition.workspace = true\n\
            [lib]\npath = 'a.rs'\n[dependencies]\nb-sys.workspace = true\n\
            [target.'cfg(unix)'.dependencies]\nlibc = '0.2'",
        ),
        (
            "a/a.rs",
            "use b::N; pub const A: libc::c_int = N; pub const V: &str = env!(\"CARGO_PKG_VERSION_MINOR\");",
        ),
        ("b/Cargo.toml", &package("b-sys", "[lib]\nname = 'b'\n[features]\nx = []")),
        ("b/src/lib.rs", "#[cfg(feature = \"x\")] pub const N: i32 = 7;"),
    ]);
    assert_eq!(sandbox.constants("a"), "A=7 V=->35");
    assert_eq!(sandbox.constants("a/Cargo.toml"), "A=7 V=->35");
    assert_has(&sandbox.error("ocrab ."), &["describes no package", "members"]);
    assert_has(&sandbox.error("ocrab a --target x86_64-pc-windows-gnu"), &["libc"]);
}

#[test]
fn a_registry_dependency_is_the_locked_release() {
    let sandbox = Sandbox::with(&[
        (
            "Cargo.toml",
            &package("top", "[dependencies]\nz = { package = 'libz-sys', version = '1.1' }"),
        ),
        ("src/lib.rs", "pub use z::Z_FINISH;"),
    ]);
    sandbox.ok("cargo update -q libz-sys --precise 1.1.22");
    assert_has(
        &sandbox.ok("ocrab show Z_FINISH . --no-build-script"),
        &["  4  ", "libz-sys-1.1.22"],
    );
}

#[test]
fn a_dependency_that_cannot_be_resolved_matters_only_if_it_is_named() {
    let manifest = package("top", "[dependencies]\nabsent.path = 'absent'");
    let sandbox =
        Sandbox::with(&[("Cargo.toml", &manifest), ("src/lib.rs", "pub const A: u8 = 1;")]);
    assert_eq!(sandbox.constants("."), "A=1");
    sandbox.write("src/lib.rs", "pub const A: u8 = absent::A;");
    assert_has(&sandbox.error("ocrab ."), &["cannot resolve the dependencies of `top`"]);
}

#[test]
fn a_crate_that_depends_only_on_libc_needs_no_cargo() {
    let manifest = package("top", "[dependencies]\nlibc = '0.2'");
    let source = "pub use libc::O_RDWR;";
    let sandbox = Sandbox::with(&[("Cargo.toml", &manifest), ("src/lib.rs", source)]);
    assert_eq!(sandbox.constants("."), "O_RDWR=2");
    sandbox.write("cargo", "#!/bin/sh\ntouch asked");
    sandbox.ok("chmod +x cargo && CARGO=./cargo ocrab . --emit facts && test ! -e asked");
}

#[test]
fn a_file_is_read_in_its_crate() {
    let sandbox = Sandbox::with(&[
        ("Cargo.toml", &package("top", "")),
        (
            "src/lib.rs",
            "pub const A: u8 = 1; mod b; pub use b::*; #[cfg(windows)] mod w; #[cfg(windows)] pub use w::*;",
        ),
        ("src/b.rs", "pub const B: u8 = crate::A + 1;"),
        ("src/w.rs", "pub const W: u8 = 3;"),
        ("src/stray.rs", "pub const S: c_int = 4;"),
    ]);
    assert_eq!(sandbox.constants("src/b.rs"), "B=2");
    assert_eq!(sandbox.constants("src/lib.rs"), "A=1 B=2");
    assert_eq!(sandbox.constants("src/stray.rs"), "S=4");
    assert_eq!(sandbox.constants("src/w.rs --target x86_64-pc-windows-gnu"), "W=3");
    assert_has(&sandbox.error("ocrab src/w.rs"), &["does not use src/w.rs", "it does on Windows"]);
}

const SCRIPT: &str = r#"fn main() {
    let get = |name| std::env::var(name).unwrap();
    std::fs::write("ran", "").unwrap();
    std::fs::write(get("OUT_DIR") + "/made.rs", format!("pub const MADE: u8 = {};", NUMBER)).unwrap();
    println!("cargo::rustc-env=NAME={}", env!("CARGO_PKG_NAME"));
    println!("cargo:rustc-cfg=scripted");
    if cfg!(feature = "a-b") && get("CARGO_FEATURE_A_B") == "1" && get("CARGO_CFG_TARGET_OS") == "macos" {
        println!("cargo:rustc-cfg=system=\"mac\"");
    }
}"#;

const SCRIPTED: &str = r#"
    #[cfg(scripted)] include!(concat!(env!("OUT_DIR"), "/made.rs"));
    #[cfg(scripted)] pub const NAME: &str = env!("NAME");
    #[cfg(system = "mac")] pub const MAC: u8 = 1;"#;

#[test]
fn a_build_script_runs_only_when_asked() {
    let sandbox = Sandbox::with(&[
        ("Cargo.toml", &package("t", "[features]\na-b = []")),
        ("build.rs", &SCRIPT.replace("NUMBER", "5")),
        ("src/lib.rs", SCRIPTED),
    ]);
    assert_has(&sandbox.error("ocrab ."), &["`scripted`", "`system`", "ocrab . --build-script"]);
    assert_eq!(sandbox.constants(". --no-build-script --cfg 'system=\"mac\"'"), "MAC=1");
    assert!(!sandbox.path("ran").exists());

    sandbox.ok(&format!(
        "mkdir tmp && TMPDIR=\"$PWD/tmp\" ocrab generate . --build-script -F a-b \
        --target {LINUX} --target {MACOS} --emit facts -o facts && rmdir tmp"
    ));
    let both = "const\tMADE\tu8\t5\nconst\tNAME\t&str\t->74\n";
    assert_eq!(sandbox.read(&format!("facts/{LINUX}.tsv")), both);
    assert_eq!(sandbox.read(&format!("facts/{MACOS}.tsv")), format!("const\tMAC\tu8\t1\n{both}"));

    sandbox.write("build.rs", "fn main() { panic!(\"no such library\") }");
    assert_has(&sandbox.error("ocrab . --build-script"), &["cannot run", "no such library"]);
}

#[test]
fn a_build_script_may_have_dependencies() {
    let sandbox = Sandbox::with(&[
        (
            "Cargo.toml",
            &package("t", "[features]\na-b = []\n[build-dependencies]\ntool.path = 'tool'"),
        ),
        ("build.rs", &SCRIPT.replace("NUMBER", "tool::N")),
        ("src/lib.rs", SCRIPTED),
        ("tool/Cargo.toml", &package("tool", "")),
        ("tool/src/lib.rs", "pub const N: u8 = 6;"),
    ]);
    let constants = sandbox.constants(&format!(". --build-script --all-features --target {MACOS}"));
    assert_eq!(constants, "MAC=1 MADE=6 NAME=->74");
}
