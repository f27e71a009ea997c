//! Which notes the raw forms read, the draft of notes, and the safe layer in reports.

use super::{LINUX, Sandbox, assert_has, package};

const NAMESAKES: &str = r#"
    pub type key_t = u8;
    pub const KEY: key_t = 1;
    pub const OFFSET: off_t = 1;
    pub const LONG: c_long = 1;
    pub const SIZE: size_t = 1;
    extern "C" {
        pub fn pthread_count() -> i32;
        pub fn strlen() -> i32;
        pub fn signal(handler: extern "C" fn(i32));
    }"#;

#[test]
fn a_name_of_libc_means_nothing_in_another_crate() {
    let sandbox = Sandbox::with(&[("own.rs", NAMESAKES)]);
    let ml = sandbox.ok("ocrab own.rs --target i686-unknown-linux-gnu");
    assert_has(&ml, &["let key = 1\n", "let offset = 1L", "let long = 1L"]);
    assert_has(&sandbox.ok("ocrab own.rs"), &["let size = 1\n"]);
    let c = sandbox.ok("ocrab own.rs --emit c");
    for rule in ["OCRAB_RETURNS_ERRNO", "OCRAB_NEVER_BLOCKS", "ocrab_refuse_closure"] {
        assert!(!c.contains(rule), "{c}");
    }
}

#[test]
fn libc_has_its_notes_in_a_copy_and_as_a_dependency() {
    let libc = r#"
        pub type key_t = i32;
        pub const EPOLLET: i32 = 1 << 31;
        extern "C" {
            #[link_name = "lwip_read"] pub fn read(fd: i32, to: *mut u8, size: usize) -> isize;
            pub fn isatty(fd: i32) -> i32;
        }"#;
    let sandbox = Sandbox::with(&[
        ("libc/Cargo.toml", &package("libc", "")),
        ("libc/src/lib.rs", libc),
        (
            "app/Cargo.toml",
            &package("app", "[dependencies]\nc = { package = 'libc', path = '../libc' }"),
        ),
        ("app/src/lib.rs", "pub use c::{EPOLLET, isatty, read}; pub const KEY: c::key_t = 1;"),
    ]);
    let expected = ["let epollet = 2147483648", "module Nonblocking"];
    assert_has(&sandbox.ok("ocrab libc"), &expected);
    let app = sandbox.ok("ocrab app");
    assert_has(&app, &expected);
    assert_has(&app, &["let key = 1L"]);
    assert_has(&sandbox.ok("ocrab app --emit c"), &["EBADF"]);
    sandbox.ok("ocrab generate libc -o out --target x86_64-unknown-linux-gnu");
}

#[test]
fn other_systems_have_their_rules() {
    let sandbox = Sandbox::with(&[]);
    let targets = "--target x86_64-pc-windows-gnu --target x86_64-unknown-haiku";
    sandbox.ok(&format!("ocrab generate {targets} -o out"));
    let c = sandbox.read("out/src/stubs.c.in");
    assert_has(
        &c,
        &["errno = ocrab_errno_of_winsock(", "OCRAB_UNAVAILABLE(ocrab_libc__import_exit_thread"],
    );
}

const STORE: &str = r#"
    #[repr(C)] pub struct store { _private: [u8; 0] }
    extern "C" {
        pub fn store_open(path: *const c_char, made: *mut *mut store) -> c_int;
        pub fn store_put(store: *mut store, data: *const c_void, len: usize) -> c_int;
        pub fn store_close(store: *mut store);
    }"#;

#[test]
fn a_draft_says_nothing_until_its_guesses_are_accepted() {
    let sandbox = Sandbox::with(&[("store.rs", STORE)]);
    let draft = sandbox.ok("ocrab notes store.rs | tee draft.toml");
    let guesses = [
        "# Store = { close = \"store_close\" }",
        "# store_open = \"(path, out Store) -> _\"",
        "# store_put = \"(Store, bytes, length) -> _\"",
    ];
    assert_has(&draft, &guesses);
    let c = |options| sandbox.ok(&format!("ocrab store.rs --emit c {options}"));
    assert_eq!(c("--notes draft.toml"), c(""));
    sandbox.ok("sed '3,$s/^# //' draft.toml > notes.toml");
    let shown = sandbox.ok("ocrab show store_put store.rs --notes notes.toml");
    assert_has(
        &shown,
        &["fn store_put", "Store_safe.store_put : Store.t -> bytes -> int -> int -> int"],
    );
    assert_has(&sandbox.error("ocrab notes store.rs --check"), &["no notes to check"]);
}

#[test]
fn diff_knows_the_safe_layer() {
    let sandbox = Sandbox::with(&[
        ("old.rs", "extern \"C\" { pub fn gone(); pub fn size() -> i32; }"),
        ("new.rs", "extern \"C\" { pub fn size() -> i64; }"),
        ("notes.toml", "format = 1\n[functions]\ngone = '()'\nsize = '() -> _'"),
    ]);
    let run =
        sandbox.expect(1, &format!("ocrab diff old.rs new.rs --notes notes.toml --target {LINUX}"));
    let changes =
        ["(New_safe.gone): removed", "(New_safe.size): OCaml type unit -> int => unit -> int64"];
    assert_has(&run.stdout, &changes);
}
