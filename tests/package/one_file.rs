//! What `ocrab file.rs` prints.

use crate::harness::{Workspace, command, quietly};

const POINT: &str = "
    #[repr(C)] pub struct point { pub x: c_int, pub y: c_long, pub label: *const c_char }
    extern \"C\" { #[link_name = \"memchr\"] pub fn find(p: *const point, byte: c_int, size: usize) -> *mut c_void; }";

#[test]
fn a_struct_and_a_function_take_at_most_60_lines() {
    let workspace = Workspace::new();
    workspace.write("shapes.rs", POINT);
    for stage in ["ml", "mli", "c"] {
        let printed = workspace.ocrab(&["shapes.rs", "--emit", stage]);
        assert!(printed.lines().count() <= 60, "{printed}");
    }
}

#[test]
fn it_runs_with_either_runtime_and_shares_pointers_with_libc() {
    let workspace = Workspace::new();
    workspace.add_libc();
    workspace.write("point.rs", POINT);
    for (folder, option) in [("shared", None), ("embedded", Some("--standalone"))] {
        for (stage, file) in [("ml", "point.ml"), ("mli", "point.mli"), ("c", "stubs.c")] {
            let arguments = Vec::from_iter(["point.rs", "--emit", stage].into_iter().chain(option));
            workspace.write(&format!("{folder}/{file}"), &workspace.ocrab(&arguments));
        }
        let libraries = if option.is_none() { "libc.runtime" } else { "" };
        let stanza = format!(
            "(library (name {folder}) (libraries {libraries}) (foreign_stubs (language c) (names stubs)))"
        );
        workspace.write(&format!("{folder}/dune"), &stanza);
    }
    let program = |module: &str| {
        format!(
            "open {module}.Point
            let p = Point.make ()
            let () = Point.set_x p 7; Point.set_label p (Ptr.of_string \"seven\"); Gc.compact ()
            let () = assert (not (Ptr.is_null (find p 7 4)) && Ptr.is_null (find p 8 4))
            let () = print_string (Ptr.to_string (Point.label p))"
        )
    };
    for (module, library) in [("Shared", "shared"), ("Embedded", "embedded")] {
        assert_eq!(workspace.run(&format!("{library}_alone"), library, &program(module)), "seven");
        let with_libc = program(module) + " let () = print_int (Libc.strlen (Point.label p))";
        let libraries = format!("{library} libc");
        assert_eq!(workspace.run(&format!("{library}_beside"), &libraries, &with_libc), "seven5");
    }
}

#[test]
fn constants_and_integer_functions_run_in_the_plain_toplevel() {
    let workspace = Workspace::new();
    workspace.write(
        "plain.rs",
        "pub const LIMIT: c_uint = 1 << 31;
        pub const NAME: &str = \"plain\";
        pub fn steps(mut n: u64) -> c_int {
            let mut count = 0;
            loop {
                if n <= 1 { return count; }
                n = if n % 2 == 0 { n / 2 } else { n.wrapping_mul(3) + 1 };
                count += 1;
            }
        }",
    );
    assert_eq!(workspace.ocrab(&["plain.rs", "--emit", "c"]), "");
    let test = "let () = Printf.printf \"%s %d %d\" name limit (steps 27L)";
    workspace.write("plain.ml", &(workspace.ocrab(&["plain.rs"]) + test));
    assert_eq!(
        quietly(command("ocaml", workspace.path()).arg("./plain.ml")),
        "plain 2147483648 111"
    );
}
