//! The corrections to libc change its OCaml and not its facts, and one that is needless is reported.

use ocrab::diagnostic::Reporter;
use ocrab::input::Crate;
use ocrab::target::{Platforms, Target};

use super::{LINUX, MACOS, Sandbox, assert_has};

#[test]
fn they_change_the_ocaml_and_not_the_facts() {
    let source = "#[repr(C)] pub struct around { pub info: libc::tcp_connection_info }
        pub const SIZE: usize = size_of::<around>();";
    let sandbox = Sandbox::with(&[("user.rs", source)]);
    assert_eq!(sandbox.constants(&format!("user.rs --target {MACOS}")), "SIZE=176");
    assert_has(&sandbox.ok(&format!("ocrab user.rs --target {MACOS}")), &["let size = 112\n"]);

    let facts = |kind: &str| {
        sandbox.ok(&format!(
            "ocrab generate --target x86_64-unknown-netbsd --emit {kind} -o {kind} &&
             grep -w setxattr {kind}/*.tsv | cut -f 3"
        ))
    };
    assert_eq!(facts("facts"), "(*const i8,*const i8,*const void,usize)->i32\n");
    assert_eq!(facts("corrected-facts"), "(*const i8,*const i8,*const void,usize,i32)->i32\n");
}

#[test]
fn each_is_still_needed() {
    assert_has(&Sandbox::with(&[]).ok("ocrab corrections"), &["flags_to_string: NetBSD\n"]);
}

#[test]
fn one_that_changes_nothing_is_reported() {
    let source = "mod inner {
        pub const MENDED: i32 = 1;
        pub const WRONG: i32 = 1;
        pub const MENDED_ON_ONE: i32 = if cfg!(target_os = \"linux\") { 2 } else { 1 };
        #[repr(C)] pub struct both { pub x: i32 }
        extern \"C\" { pub fn both(x: i32); }
    }
    pub use inner::*;
    #[cfg(windows)] pub const BROKEN: i32 = MISSING;";
    let corrections = "
        pub const MENDED: i32 = 1;
        pub const WRONG: i32 = 2;
        pub const MENDED_ON_ONE: i32 = 2;
        pub const GONE: i32 = 1;
        #[repr(C)] pub struct both { pub x: i64 }";
    let [linux, macos, windows] = [LINUX, MACOS, "x86_64-pc-windows-gnu"]
        .map(|name| Platforms::only(Target::named(name).unwrap()));
    let all = linux | macos | windows;
    let mut krate = Crate {
        text: Some(source.into()),
        corrections: Some(corrections),
        ..Crate::new("newer", "newer.rs".into(), all)
    };
    let reporter = Reporter::default();
    ocrab::check_corrections(&mut krate, all, &reporter);
    let errors = Vec::from_iter(reporter.take().into_iter().map(|e| (e.message, e.platforms)));
    let expected = [
        ("the correction of `MENDED` is needless", linux | macos),
        ("the correction of `MENDED_ON_ONE` is needless", linux),
        ("the crate has no `GONE` to correct", linux | macos),
    ];
    assert_eq!(errors, expected.map(|(message, platforms)| (message.to_owned(), platforms)));
}
