//! The table `[binding]` of notes.

use super::{LINUX, MACOS, Sandbox, assert_has};

const CRATE: &str = "pub const A: c_int = 1;
#[cfg(feature = \"b\")] pub const B: c_int = 2;
#[cfg(c)] pub const C: c_int = 3;
extern \"C\" { pub fn x_count() -> c_int; }";

fn with_binding(rest: &str) -> Sandbox {
    let notes = format!("format = 1\n[binding]\ninput = 'x.rs'\n{rest}\n");
    Sandbox::with(&[("lib/x.rs", CRATE), ("lib/x.toml", &notes)])
}

#[test]
fn it_means_what_the_options_do() {
    let sandbox = with_binding(&format!(
        "output = 'out'\nname = 'why'\ntarget = ['{LINUX}', '{MACOS}']\nfeatures = 'b'\nedition = 2018
        link = ['m', 'static=z']\nlibrary-path = 'c'\ndeny-skipped = true\nbuild-script = false
        [functions]\nx_count = '() -> int'"
    ));
    sandbox.write("lib/plain.toml", "format = 1\n[functions]\nx_count = '() -> int'");
    sandbox.ok("ocrab generate lib/x.toml && ocrab check --notes lib/x.toml");
    sandbox.ok(&format!(
        "cd lib && ocrab check x.toml && ocrab check x.rs --notes plain.toml -o out --name why \
         --target {LINUX} --target {MACOS} -F b -l m -l static=z -L c"
    ));
    assert_has(&sandbox.ok("ocrab show B lib/x.toml"), &["b : int"]);
}

#[test]
fn the_command_line_adds_to_lists_and_overrides_the_rest() {
    let sandbox = with_binding(&format!(
        "features = 'b'\nname = 'why'\ntarget = '{MACOS}'\noutput = 'out'\nbuild-script = true"
    ));
    assert_eq!(sandbox.constants("lib/x.toml --cfg c --no-build-script"), "A=1 B=2 C=3");
    sandbox.ok(&format!("ocrab generate lib/x.toml --name zed --target {LINUX} -o there"));
    assert!(sandbox.path("there/zed.opam").exists() && !sandbox.path("lib/out").exists());
    assert!(!sandbox.read("there/src/platforms.txt").contains(MACOS));
}

#[test]
fn alone_it_makes_no_safe_layer() {
    let sandbox = with_binding("");
    sandbox.ok("ocrab lib/x.toml -o a && ocrab lib/x.rs -o b && diff -r a b");
    assert_has(&sandbox.ok("ocrab notes lib/x.toml"), &["x_count"]);
}

#[test]
fn a_fault_has_its_place_and_a_suggestion() {
    for (rest, place, expected) in [
        ("pkgconfig = 'z'", "4:1", "did you mean `pkg-config`?"),
        ("headers = 'z.h'", "4:1", "did you mean `header`?"),
        ("target = ['x86_64-unknown-linux-gun']", "4:11", LINUX),
        ("name = ['a']", "4:1", "not a list"),
        ("name = '1'", "4:8", "cannot name an OCaml library"),
        ("link = 'statik=z'", "4:8", "`static`"),
        ("link = true", "4:8", "expected a string"),
        ("pkg-config = '--help'", "4:14", "cannot name a package"),
        ("edition = 2020", "4:11", "2021"),
        ("build-script = 'no'", "4:16", "expected true or false"),
    ] {
        let errors = with_binding(rest).error("ocrab generate lib/x.toml");
        assert_has(&errors, &[&format!("x.toml:{place}"), expected]);
    }
    let sandbox = Sandbox::with(&[("x.toml", "format = 1\n[binding]\ninput = 'gone.rs'")]);
    assert_has(&sandbox.error("ocrab check x.toml"), &["x.toml:3:9", "cannot read gone.rs"]);
    sandbox.write("x.toml", "format = 1\n[bindings]\ninput = 'x.rs'");
    assert_has(&sandbox.error("ocrab check x.toml"), &["x.toml:2:2", "did you mean `binding`?"]);
}

#[test]
fn a_draft_records_the_options_that_made_it() {
    let sandbox = with_binding("");
    let options = format!(
        "--name why -F b -l m -l z --pkg-config 'a >= 1' -D 'Q=\"\\' --no-build-script --target {LINUX}"
    );
    sandbox.ok(&format!("ocrab notes lib/x.rs {options} > why.toml && ocrab generate why.toml"));
    sandbox.write("plain.toml", "format = 1\n[functions]");
    sandbox.ok(&format!("ocrab check lib/x.rs {options} --notes plain.toml -o why"));
}

#[test]
fn its_paths_stay_relative_however_the_notes_are_named() {
    let sandbox = with_binding(&format!(
        "library-path = 'c'\ninclude-path = '/i'\nheader = './h/x.h'\ntarget = '{LINUX}'"
    ));
    sandbox.ok("ocrab generate \"$PWD/lib/x.toml\" && cd lib && ocrab check x.toml");
    assert_has(
        &sandbox.read("lib/generated/src/linking.txt"),
        &["library-path ../../c\n", "include-path /i\n", "include-path ../../h\n", "header x.h\n"],
    );
}

#[test]
fn a_link_attribute_that_rustc_refuses_is_an_error() {
    for (arguments, expected) in [
        ("name = \"z\", kind = \"shared\"", "not `shared`"),
        ("name = \"z\", modifiers = \"+whole-archive\"", "no modifier of this kind"),
        ("name = \"\"", "cannot name a C library"),
    ] {
        let sandbox = Sandbox::with(&[("x.rs", &format!("#[link({arguments})] extern {{}}"))]);
        assert_has(&sandbox.error("ocrab x.rs"), &["x.rs:1:3", expected]);
    }
}
