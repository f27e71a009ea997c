//! The places where Rust's meaning is easy to miss. See `fixtures/programs/subtleties`.

use std::path::Path;
use std::process::Command;

use crate::cases;
use crate::harness::{Folder, ROOT, Toolchain, output};

/// A function `same_*` must give rustc's result, and one named `omitted_*` must be left out.
fn compare(file: &str) {
    let path = Path::new(ROOT).join("fixtures/programs/subtleties").join(file);
    let source = std::fs::read_to_string(path).unwrap();
    let names = source.lines().filter_map(|line| line.strip_prefix("pub fn ")?.split_once("()"));
    let names: Vec<_> = names.map(|(name, _)| name.to_owned()).collect();
    let omissions = cases::compare(&source, &names, |index| names[index].clone());
    let is_surprise = |(name, warning): &(&String, Option<String>)| {
        name.starts_with("omitted_") != warning.is_some()
    };
    let surprises: Vec<_> = names.iter().zip(omissions).filter(is_surprise).collect();
    assert!(surprises.is_empty(), "{surprises:#?}");
}

#[test]
fn macros() {
    compare("macros.rs");
}

#[test]
fn methods() {
    compare("methods.rs");
}

#[test]
fn options() {
    compare("options.rs");
}

#[test]
fn expressions() {
    compare("expressions.rs");
}

#[test]
fn promoted_constants_outlive_collections() {
    let source = "
        unsafe extern \"C\" { fn malloc(size: usize) -> *mut *const i64; }
        struct Pair { a: i64, b: i64 }
        const BASE: Pair = Pair { a: 1, b: 2 };
        fn keep(to: *const i64) -> usize { unsafe { let slot = malloc(8); *slot = to; slot as usize } }
        pub fn kept(which: u8) -> usize {
            keep(match which {
                0 => &7,
                1 => [8, 1].as_ptr(),
                2 => &Pair { a: 4 + 5, ..BASE }.a,
                3 => [0, 10][1..].as_ptr(),
                4 => &const { 11i64.pow(1) },
                _ => { let ref local = 12; local }
            })
        }
        pub fn read(slot: usize) -> i64 { unsafe { **(slot as *const *const i64) } }
        pub fn churn(n: i64) -> i64 { let a = [n; 2]; let b = n; *core::hint::black_box(&b) + a[n as usize & 1] }";
    let program = r#"let slots = List.init 6 kept
        let () = for _ = 1 to 3 do Gc.full_major (); for _ = 1 to 1000 do ignore (churn 99L) done done
        let () = List.iter (fun slot -> Printf.printf "%Ld " (read slot)) slots"#;
    let folder = Folder::new();
    folder.translate(source, Toolchain::HOST);
    assert_eq!(folder.run_ocaml(program, "", Toolchain::HOST), "7 8 9 10 11 12 ");
}

#[test]
fn a_panic_shows_its_values() {
    let source = r#"
        pub fn check(fd: i32, which: u8) {
            let name = "fd";
            assert!(which != 0, "{name} {fd} is {{bad}}");
            assert!(which != 1, "{1} {0:#x} {flag}", fd + 1, -fd, flag = fd > 0);
            if which == 2 { unreachable!("at {}", &fd) }
            None::<u8>.expect("nothing");
        }"#;
    let program =
        "let () = for i = 0 to 3 do try check 30 i with Failure m -> print_endline m done";
    let folder = Folder::new();
    folder.translate(source, Toolchain::HOST);
    let expected = "fd 30 is {bad}\n-30 0x1f true\nentered unreachable code: at 30\nnothing\n";
    assert_eq!(folder.run_ocaml(program, "", Toolchain::HOST), expected);
}

#[test]
fn a_failing_assertion_about_a_layout_is_an_error() {
    let source = |size| {
        format!(
            "#[repr(C)] pub struct Row {{ pub kind: u8, pub cell: u32 }}
            const _: () = {{ [\"Size of Row\"][size_of::<Row>() - {size}]; }};
            const _: () = assert!(size_of::<Vec<u8>>() > 0);"
        )
    };
    let folder = Folder::new();
    folder.translate(&source(8), Toolchain::HOST);
    for wrong in [5, 12] {
        let output = folder.ocrab(&source(wrong), "2024", Toolchain::HOST).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && errors.contains("Size of Row"), "{errors}");
    }
}

#[test]
fn a_wrapped_pointer_that_may_be_null_crosses_into_c() {
    let source = "
        #[repr(transparent)] pub struct Handle(pub core::ptr::NonNull<u8>);
        unsafe extern \"C\" { fn find(wanted: bool) -> Option<Handle>; }
        pub fn first(wanted: bool) -> u8 {
            match unsafe { find(wanted) } { Some(handle) => unsafe { *core::mem::transmute::<_, *mut u8>(handle) }, None => 0 }
        }";
    let folder = Folder::new();
    folder.translate(source, Toolchain::HOST);
    let c = "const char *find(_Bool wanted) { return wanted ? \"A\" : 0; }";
    let program = r#"let () = Printf.printf "%d %d" (first true) (first false)"#;
    assert_eq!(folder.run_ocaml(program, c, Toolchain::HOST), "65 0");
}

#[test]
fn a_pointer_to_a_type_that_is_left_out_is_opaque() {
    let source = "
        #[rewritten] #[repr(C)] pub struct Table { pub entry: Option<extern \"C\" fn()> }
        pub enum Shape { Dot, Line(u8) }
        #[repr(C)] pub struct Open { pub length: u8, pub rest: [u8] }
        #[repr(C)] pub struct Owner { pub table: *const Table, pub shape: *mut Shape }
        unsafe extern \"C\" {
            pub fn is_absent(table: *const Table) -> bool;
            pub fn by_value(table: Table);
            pub fn fat(open: *const Open);
        }
        pub fn second(table: *const Table) -> *const Table { table.wrapping_add(1) }
        pub const OWNER_BYTES: usize = size_of::<Owner>();";
    let folder = Folder::new();
    let warnings = folder.translate_most(source, Toolchain::HOST);
    let mut omitted: Vec<_> = warnings
        .lines()
        .filter_map(|line| line.strip_prefix("warning: `")?.split('`').next())
        .collect();
    omitted.sort_unstable();
    assert_eq!(omitted, ["Open", "Shape", "Table", "by_value", "fat", "second"]);
    let text = output(Command::new(env!("CARGO_BIN_EXE_ocrab")).arg(folder.path("input.rs")));
    assert_eq!(text.matches("let make ").count(), 1, "only `Owner` has a known size:\n{text}");
    let c = "_Bool is_absent(void *table) { return !table; }";
    let program = r#"let () = Printf.printf "%b %d" (is_absent Ptr.null) owner_bytes"#;
    assert_eq!(folder.run_ocaml(program, c, Toolchain::HOST), "true 16");
}

#[test]
fn an_older_edition_keeps_its_meaning() {
    let source = r#"
        pub fn copied() -> i32 { let pair = (1, 2); let (mut a, b) = &pair; a += *b; a * 10 + pair.0 }
        pub fn borrowed() -> i32 { let mut sum = 0; for n in [1, 2].into_iter() { sum += *n; } sum }
        pub fn fails(n: i32) { panic!("{n}") }"#;
    let folder = Folder::new();
    output(folder.ocrab(source, "2018", Toolchain::HOST).arg("--deny-skipped"));
    let program = r#"let () = try fails 1 with Failure m -> Printf.printf "%d %d %s" (copied ()) (borrowed ()) m"#;
    assert_eq!(folder.run_ocaml(program, "", Toolchain::HOST), "31 3 {n}");
}
