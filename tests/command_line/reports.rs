//! `diff` and `show`.

use serde_json::{Value, json};

use super::{LINUX, MACOS, Sandbox, assert_has};

const OLD: &str = r#"
    pub const GONE: u8 = 1;
    pub const SAME: u8 = 1;
    pub const VALUE: u8 = 1;
    pub const WIDER: u16 = 1;
    #[repr(C)] pub struct duo { pub a: u8, pub b: u8 }
    extern "C" { pub fn open(flags: u8); }"#;

const NEW: &str = r#"
    pub const SAME: u8 = 1;
    pub const VALUE: u8 = if cfg!(windows) { 2 } else { 1 };
    pub const WIDER: u64 = 1;
    #[repr(C)] pub struct duo { pub a: u8, pub b: u16 }
    #[cfg(target_os = "linux")] #[repr(C)] pub struct fresh { pub a: u8 }
    extern "C" { #[cfg_attr(target_os = "macos", link_name = "open2")] pub fn open(renamed: u8); }"#;

fn sandbox() -> Sandbox {
    Sandbox::with(&[("old.rs", OLD), ("new.rs", NEW)])
}

#[test]
fn diff_lists_what_breaks_callers_first() {
    let expected = "\
old.rs -> new.rs: 2 breaking, 6 changed, 1 added

Breaks OCaml callers
  const GONE (gone): removed  [all platforms]
  const WIDER (wider): OCaml type int => int64  [all platforms]

Changed
  const WIDER: type u16 => u64  [all platforms]
  struct duo: layout size 2, alignment 1 => size 4, alignment 2  [all platforms]
  field duo.b: layout offset 1 => offset 2  [all platforms]
  field duo.b: type u8 => u16  [all platforms]
  const VALUE: value 1 => 2  [Windows]
  fn open: symbol open => open2  [macOS]

Added
  struct fresh  [Linux]
";
    assert_eq!(sandbox().expect(1, "ocrab diff old.rs new.rs").stdout, expected);
    assert_has(&sandbox().ok("ocrab diff old.rs - < old.rs"), &["no differences"]);
}

#[test]
fn diff_gives_json_for_chosen_targets() {
    let command =
        format!("ocrab diff old.rs new.rs --format json --target {LINUX} --target {MACOS}");
    let report: Value = serde_json::from_str(&sandbox().expect(1, &command).stdout).unwrap();
    let change = |name| report["changes"].as_array().unwrap().iter().find(|it| it["name"] == name);
    let expected = json!({
        "name": "open", "kind": "fn", "ocaml_name": "open_", "change": "symbol", "breaking": false,
        "old": "open", "new": "open2", "platforms": MACOS, "targets": [MACOS],
    });
    assert_eq!(change("open"), Some(&expected));
    assert_eq!(change("VALUE"), None);
}

#[test]
fn show_gives_a_row_for_each_value() {
    let expected = "\
const VALUE
  value : int

  1  new.rs:3  all but Windows
  2  new.rs:3  Windows
";
    for name in ["VALUE", "value", "New.value"] {
        assert_eq!(sandbox().ok(&format!("ocrab show {name} new.rs")), expected);
    }
}

#[test]
fn show_takes_rust_and_ocaml_names_and_suggests_near_ones() {
    let show = |name| sandbox().ok(&format!("ocrab show {name} new.rs"));
    for name in ["duo.b", "duo::b", "Duo.b", "Duo.set_b"] {
        assert_has(&show(name), &["field duo.b\n", "Duo.b : int", "u16 at offset 2"]);
    }
    assert_has(&show("Duo"), &["size 4, alignment 2", "duo.a", "duo.b"]);
    assert_has(&show("Checked.open_"), &["open_ : int -> unit", "symbol open2"]);
    assert_has(&sandbox().error("ocrab show VALEU new.rs"), &["did you mean `VALUE`"]);
}

#[test]
fn show_defaults_to_the_pinned_libc() {
    let rows = sandbox().ok("ocrab show O_NONBLOCK");
    let row =
        |value| rows.lines().filter(|row| row.split_whitespace().next() == Some(value)).collect();
    let [linux, mips]: [Vec<_>; 2] = ["2048", "128"].map(row);
    assert!(matches!(*linux, [row] if row.contains("Linux") && row.contains(".rs:")), "{rows}");
    assert!(matches!(*mips, [row] if row.contains("mips")), "{rows}");
}

#[test]
fn platforms_on_which_a_release_is_broken_are_left_out_unless_named() {
    let sandbox = sandbox();
    let run = sandbox.expect(1, "ocrab diff libc@0.2.175 libc@0.2.192");
    assert_has(&run.stderr, &["warning: libc 0.2.175 has errors", "on QuRT; NetBSD on riscv\n"]);
    assert_has(&run.stdout, &["const AIO_LISTIO_MAX: value 16 => 32  [Apple]"]);
    assert!(!run.stdout.contains("qurt") && !run.stdout.contains("QuRT"));
    let named =
        format!("ocrab show EPERM libc@0.2.175 --target hexagon-unknown-qurt --target {LINUX}");
    assert_has(&sandbox.error(&named), &["error: cannot find `time_t`"]);
}
