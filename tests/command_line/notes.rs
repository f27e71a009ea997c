//! Faults in notes, and notes as people save them.

use super::{LINUX, Sandbox};

const CRATE: &str = "pub const X_A: c_int = 1;
#[repr(C)] pub struct pair { pub left: c_int, pub right: *const c_char }
extern \"C\" { pub fn x_read(fd: c_int, buffer: *mut c_void, size: usize) -> isize; }";

fn with_notes(notes: &str) -> Sandbox {
    Sandbox::with(&[("x.rs", CRATE), ("x.toml", &format!("format = 1\n{notes}\n"))])
}

#[test]
fn a_fault_has_its_place_and_a_suggestion() {
    let function = |note: &str| format!("[functions]\nx_read = \"{note}\"");
    let cases = [
        ("[functions]\nx_raed = \"()\"".into(), "3:1", "did you mean `x_read`?"),
        ("[function]".into(), "2:2", "did you mean `functions`?"),
        ("[flags]\nX = \"X_A Y_*\"".into(), "3:10", "has no constant `Y_*`"),
        ("[flags]\nList = \"X_A\"\n[choices]\nList = \"X_A\"".into(), "5:1", "have `List` already"),
        ("[records]\nP = { c = \"pair\", fields = { lfet = \"int\" } }".into(), "3:30", "`left`"),
        ("[[code]]\nfile = \"gone\"".into(), "3:8", "gone.ml does not exist"),
        ("if = \"any(linx)\"".into(), "2:11", "`linux`"),
        ("a = ".into(), "2:4", "must be quoted"),
        (function("(fd, out byts, length)"), "3:20", "`bytes`"),
        (function("(string, out bytes, length)"), "3:12", "does not fit"),
        (function("(fd, out bytes, int)"), "3:20", "needs a `length`"),
        (function("(fd, out bytes)"), "3:11", "has 2 roles"),
        (function("(fd, _, _)"), "3:16", "needs a role"),
        (function("(Fd, null, int)"), "3:12", "no module `Fd`"),
        (function("(fd, null, int); never-block"), "3:28", "`never-blocks`"),
        (function(&format!("({}", "list(".repeat(9999))), "3:", "nests over"),
    ];
    for (notes, place, expected) in cases {
        let errors = with_notes(&notes)
            .error(&format!("ocrab generate x.rs --notes x.toml --target {LINUX}"));
        assert!(
            errors.contains(&format!("x.toml:{place}")) && errors.contains(expected),
            "{notes}\n{errors}"
        );
    }
}

#[test]
fn notes_name_their_format() {
    for (notes, expected) in
        [("", "do not name their format"), ("format = 2", "reads format 1 only")]
    {
        let sandbox = Sandbox::with(&[("x.rs", CRATE), ("x.toml", notes)]);
        assert!(sandbox.error("ocrab notes x.rs --notes x.toml --check").contains(expected));
    }
}

#[test]
fn notes_saved_on_windows_mean_the_same() {
    let sandbox = with_notes(
        "[calls]\nnever-blocks = \"\"\"\nx_read\n\"\"\"\n[functions]\nx_read = \"(fd, out bytes, length) -> length\"",
    );
    sandbox
        .write("dos/x.toml", format!("\u{feff}{}", sandbox.read("x.toml").replace('\n', "\r\n")));
    sandbox.ok("ocrab x.rs --notes x.toml -o a && ocrab x.rs --notes dos -o b && diff -r a b");
    assert!(sandbox.read("a/safe/x_safe.mli").contains("external x_read"));
}
