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
    let calls = |clauses: &str| format!("[calls]\n\"{clauses}\" = \"x_read\"");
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
        (calls("fails not X_B"), "3:12", "did you mean `X_A`?"),
        (calls("fails -1; allow X_B"), "3:18", "has no constant `X_B`"),
        (calls("fails -1; message x_raed"), "3:20", "did you mean `x_read`?"),
        (calls("keeps 2 if 3 has X_B"), "3:19", "has no constant `X_B`"),
        (calls("keeps 4"), "3:14", "has no pointer as argument 4"),
        (calls("frees 1"), "3:14", "has no pointer as argument 1"),
        (calls("wide 2"), "3:13", "has no integer as argument 2"),
        (calls("shares table"), "3:9", "no function has `lock table`"),
        (function("(fd, null, int); keeps 3"), "3:1", "has no pointer as argument 3"),
        ("[constants]\n\"as pair.lfet\" = \"X_A\"".into(), "3:5", "nor a field of integers"),
        ("[constants]\n\"as u33\" = \"X_A\"".into(), "3:5", "has no type `u33`"),
        ("[types]\nno-closures = \"rihgt\"".into(), "3:16", "did you mean `right`?"),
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

#[test]
fn a_function_names_the_manual_page_of_its_callee() {
    let sandbox = with_notes("unix-errors = true\n[functions]\nskip = \"x_read(fd, null, = 0)\"");
    sandbox.ok("ocrab x.rs --notes x.toml -o x");
    assert!(sandbox.read("x/safe/x_safe.mli").contains("[man x_read]"));
}
