//! `--only` and `--skip`.

use super::{LINUX, Sandbox, assert_has};

const SOURCE: &str = r#"
#[repr(C)] pub struct db { pub options: db_options }
#[repr(C)] pub struct db_options { pub n: u32 }
impl db_options { pub fn double(&self) -> u32 { twice(self.n) } pub fn text(&self) -> usize { format!("").len() } }
#[repr(C)] pub struct net_address { pub port: u16 }
pub const DB_OK: i32 = 0;
pub fn twice(n: u32) -> u32 { 2 * n }
pub fn untranslatable() -> String { String::new() }
tool::define! { pub fn generated(); }
extern "C" {
    pub fn db_open(db: *mut db) -> i32;
    pub fn db_close(db: *mut db);
    #[link_name = "net_listen2"] pub fn net_listen(address: *const net_address);
}
pub mod extra { pub const A: u8 = 1; pub const B: u8 = 2; }"#;

/// The names in the facts, and the warnings.
fn chosen(options: &str) -> (String, String) {
    let sandbox = Sandbox::with(&[("a.rs", SOURCE)]);
    let facts = sandbox.ok(&format!("ocrab a.rs --emit facts {options}"));
    let rows = facts.lines().filter(|row| !row.starts_with("field"));
    let mut names: Vec<_> = rows.map(|row| row.split('\t').nth(1).unwrap()).collect();
    names.sort();
    (names.join(" "), sandbox.expect(0, &format!("ocrab a.rs {options}")).stderr)
}

#[test]
fn what_is_chosen_comes_with_what_it_needs_and_the_rest_is_silent() {
    for (options, names) in [
        ("--only db_open", "db db_open db_options"),
        ("--only 'db_*,DB_*' --skip '*_close' --skip db_options", "DB_OK db db_open db_options"),
        ("--only net_listen2", "net_address net_listen"),
        ("--only extra --skip extra::B", "extra::A"),
        ("--skip 'db* DB_OK un* generated A B twice'", "net_address net_listen"),
    ] {
        assert_eq!(chosen(options), (names.into(), String::new()), "{options}");
    }
    assert_has(&chosen("--only 'DB_OK generated'").1, &["`define!`"]);
    assert_has(&chosen("--only db_options").1, &["`db_options::text` is left out"]);
}

#[test]
fn a_needed_type_keeps_its_methods() {
    let sandbox = Sandbox::with(&[("a.rs", SOURCE)]);
    let program = "let o = Lib.Db.(options (make ())) let () = Lib.Db_options.(set_n o 4; print_int (double o))";
    assert_eq!(sandbox.program("a.rs --only db", program, ""), "8");
    assert!(!sandbox.read("lib.mli").contains("twice"));
}

#[test]
fn a_pattern_that_matches_nothing_is_an_error_with_a_suggestion() {
    let sandbox = Sandbox::with(&[("a.rs", SOURCE)]);
    assert_has(&sandbox.error("ocrab a.rs --only db_opne"), &["`db_opne` of --only", "`db_open`"]);
    assert_has(&sandbox.error("ocrab a.rs --skip 'nett_*'"), &["of --skip", "`net_*`"]);
}

#[test]
fn libcs_notes_still_hold_of_a_part() {
    let sandbox = Sandbox::with(&[]);
    sandbox.ok(&format!(
        "ocrab libc@{} --target {LINUX} --only EPOLLET,mmap -o out",
        ocrab::input::pin::version()
    ));
    assert_has(&sandbox.read("out/src/libc.ml"), &["epollet = 2147483648", "external mmap"]);
    assert!(!sandbox.path("out/safe").exists());
}
