//! The raw forms of a library with notes.

use crate::harness::Workspace;

const RUST: &str = r#"
    pub const BUSY: c_int = 7;
    extern "C" {
        pub fn protected_call(body: extern "C" fn()) -> c_int;
        pub fn check_positive(number: c_int) -> c_int;
        pub fn status_of(code: c_int) -> c_int;
    }"#;

const C: &str = "
    #include <setjmp.h>
    static jmp_buf handler;
    int protected_call(void (*body)(void)) { if (setjmp(handler)) return 1; body(); return 0; }
    int check_positive(int number) { if (number <= 0) longjmp(handler, 1); return number; }
    int status_of(int code) { return code; }";

const NOTES: &str =
    "format = 1\n[calls]\nunwinds = 'check_*'\n'fails not 0; allow BUSY' = 'status_of'";

#[test]
fn a_jump_over_a_closure_is_refused_and_codes_are_checked() {
    let workspace = Workspace::new();
    workspace.write("script.rs", RUST);
    workspace.write("notes.toml", NOTES);
    workspace.write("script/library.c", C);
    for (stage, file) in [("ml", "script.ml"), ("c", "stubs.c")] {
        let arguments = ["script.rs", "--notes", "notes.toml", "--standalone", "--emit", stage];
        workspace.write(&format!("script/{file}"), &workspace.ocrab(&arguments));
    }
    let stanza =
        "(library (name script) (flags -w -a) (foreign_stubs (language c) (names stubs library)))";
    workspace.write("script/dune", stanza);
    let program = "
        open Script
        let () = assert (check_positive 3 = 3 && Checked.status_of 0 = 0 && Checked.status_of busy = busy)
        let () = try ignore (Checked.status_of 5) with Code_error (code, name) -> Printf.printf \"%s %d; \" name code
        let () =
          try ignore (Fn.with_closure (fun () -> ignore (check_positive 0)) protected_call)
          with Failure message -> print_string message";
    assert_eq!(
        workspace.run("main", "script", program),
        "status_of 5; check_positive may unwind the stack, so a closure cannot call it"
    );
}
