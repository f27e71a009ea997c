//! The facts of `fixtures/semantics`, which `.ci/other-crates` also compares with rustc's.

use std::fs;

use snapbox::{Data, assert_data_eq};

use super::translate;

#[test]
fn the_2015_edition_has_its_own_paths_and_keywords() {
    let source = "
        mod a { pub const async: usize = 2; }
        mod b { use a::async; pub const B: usize = async + ::a::async + crate::std::mem::size_of::<u8>(); }
        pub use b::B;";
    assert_data_eq!(
        translate(source, &["--emit", "facts", "--edition", "2015"]).stdout,
        "const\tB\tusize\t5\n"
    );
}

#[test]
fn items_of_one_shape_keep_their_own_names_and_literals() {
    let source = "const T: (u8, u8) = (3, 4);
        pub const A: u8 = T.0; pub const B: u8 = T.1;
        pub const C: u8 = 1; pub const D: i8 = 2; pub const E: u8 = C; pub const F: u8 = B;";
    assert_data_eq!(
        translate(source, &["--emit", "facts"]).stdout,
        "const\tA\tu8\t3\nconst\tB\tu8\t4\nconst\tC\tu8\t1\nconst\tD\ti8\t2\nconst\tE\tu8\t1\nconst\tF\tu8\t4\n"
    );
}

#[test]
fn facts_are_as_expected() {
    let paths = fs::read_dir("fixtures/semantics").unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect();
    assert!(!inputs.is_empty());
    for input in inputs {
        for (target, short) in
            [("x86_64-unknown-linux-gnu", "x86_64"), ("powerpc-unknown-linux-gnu", "powerpc")]
        {
            let run = translate(
                &fs::read_to_string(&input).unwrap(),
                &["--emit", "facts", "--target", target],
            );
            assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
            let expected = input.with_extension(format!("{short}.tsv"));
            assert_data_eq!(run.stdout, Data::read_from(&expected, None).raw());
        }
    }
}
