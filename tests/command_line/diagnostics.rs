//! How errors and warnings reach the user.

use super::{Sandbox, assert_has};

#[test]
fn one_run_reports_each_fault_once_in_order_with_its_call_and_platforms() {
    let source = "\
macro_rules! constant {
    ($name:ident) => { pub const $name: u8 = MISSING; };
}
constant!(A);
#[cfg(all(target_os = \"linux\", not(target_env = \"musl\")))]
pub const É: u8 = /* é */ ABSENT;
";
    let sandbox = Sandbox::with(&[("a.rs", source)]);
    let errors = sandbox.error("ocrab generate a.rs");
    let faults: Vec<_> = errors.split_terminator("\n\n").collect();
    assert_eq!(faults.len(), 2, "{errors}");
    assert_has(
        faults[0],
        &["a.rs:2:46", " ^^^^^^^\n", "constant!(A);", "in this macro call", "on all platforms"],
    );
    assert_has(faults[1], &["a.rs:6:27", " ^^^^^^\n", "on Linux but musl"]);
    assert!(!errors.contains('\x1b'));
    assert!(sandbox.error("CLICOLOR_FORCE=1 ocrab generate a.rs").contains('\x1b'));

    sandbox.write("a.rs", format!("\u{feff}{}", source.replace('\n', "\r\n")));
    assert_eq!(sandbox.error("ocrab generate a.rs"), errors);
}

#[test]
fn a_long_line_is_cut_around_the_fault() {
    let source = format!("/*{}*/ pub const A: u8 = B;", "x".repeat(100_000));
    let errors = Sandbox::with(&[("a.rs", &source)]).error("ocrab a.rs");
    assert_has(&errors, &["a.rs:1:100024", "= B;"]);
    assert!(errors.len() < 1000);
}

#[test]
fn a_skipped_item_is_a_warning_unless_denied() {
    let source =
        "pub const A: u8 = 1;\npub struct S { pub a: u8 }\nextern \"C\" { pub fn f(s: S); }";
    let sandbox = Sandbox::with(&[("a.rs", source)]);
    let run = sandbox.expect(0, "ocrab a.rs");
    assert_has(&run.stdout, &["let a"]);
    assert_has(&run.stderr, &["warning: ", "a.rs:3:"]);
    assert_has(&sandbox.error("ocrab a.rs --deny-skipped"), &["error: ", "a.rs:3:"]);
    sandbox.error("ocrab generate a.rs --deny-skipped");
    assert!(!sandbox.path("generated").exists());
}

#[test]
fn slips_get_suggestions() {
    let sandbox = Sandbox::with(&[("a.rs", "")]);
    for typed in ["x86_64-unknown-linux-gun", "x86_64-linux-gnu"] {
        let error = sandbox.error(&format!("ocrab a.rs --target {typed}"));
        assert_has(&error, &["did you mean `x86_64-unknown-linux-gnu`"]);
    }
    assert_has(&sandbox.error("ocrab genrate"), &["did you mean `generate`"]);
    assert_has(&sandbox.error("ocrab b.rs"), &["cannot read b.rs"]);
    assert_has(&sandbox.error("ocrab libc@0.0.999"), &["cannot fetch libc@0.0.999"]);
    assert_has(&sandbox.error("ocrab a.rs --name 'a) (b'"), &["cannot name an OCaml library"]);
    assert_has(&sandbox.error("ocrab generate --emit facts"), &["--output"]);
}

#[test]
fn text_that_is_not_utf_8_is_refused_at_its_place() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("a.rs", b"\n// caf\xe9\n");
    assert_has(&sandbox.error("ocrab a.rs"), &["UTF-8", "a.rs:2:7"]);
    assert_has(&sandbox.error("ocrab - < a.rs"), &["UTF-8", "<stdin>:2:7"]);
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    let source: String = (0..20_000).map(|n| format!("pub const N{n}: u32 = {n};\n")).collect();
    let sandbox = Sandbox::with(&[("a.rs", &source)]);
    assert_eq!(sandbox.expect(0, "ocrab a.rs | head -n 1").stderr, "");
    if cfg!(target_os = "linux") {
        assert_has(&sandbox.error("ocrab a.rs > /dev/full"), &["cannot write to standard output"]);
    }
}

#[test]
fn help_has_examples_and_shells_have_completions() {
    let sandbox = Sandbox::with(&[]);
    for command in ["", "generate", "check", "diff", "show"] {
        assert_has(&sandbox.ok(&format!("ocrab {command} --help")), &["Examples:\n  ocrab "]);
    }
    let complete = "source <(ocrab completions bash); COMP_WORDS=(ocrab show --target s390x-unknown-linux-g); \
        COMP_CWORD=3; _ocrab ocrab s390x-unknown-linux-g --target; echo $COMPREPLY";
    assert_eq!(sandbox.ok(complete), "s390x-unknown-linux-gnu\n");
    assert_eq!(sandbox.ok("ocrab targets").lines().count(), ocrab::target::Platforms::bare().len());
}
