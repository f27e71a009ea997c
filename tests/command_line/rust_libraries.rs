//! What a crate exports by a symbol is called in the compiled crate.

use super::{LINUX, Sandbox, assert_has};

const LIBRARY: &str = r#"
use std::{collections::BTreeMap, ffi::{CStr, c_char}, ptr::NonNull, sync::Mutex};

#[repr(C)] pub struct Point { pub x: f64, pub y: f64 }
#[repr(C)] pub struct Options { pub limit: u32, pub names: Option<Box<Vec<String>>> }
/// Counts words.
pub struct Tally { words: BTreeMap<String, u32> }
pub struct Plain { small: u8, large: u64 }
pub enum Shape { Dot, Line(u32) }
pub type Handle = Tally;

impl Tally {
    pub fn distinct(&self) -> usize { self.words.len() }
    #[export_name = "tally_new"] pub extern "C" fn new() -> Box<Self> { Box::new(Tally { words: BTreeMap::new() }) }
}
impl Plain { pub fn zero() -> Self { Plain { small: 0, large: 0 } } }

#[no_mangle] pub extern "C" fn length(p: Point) -> f64 { p.x.hypot(p.y) }
#[unsafe(no_mangle)] pub unsafe extern "C" fn tally_add(tally: &mut Handle, word: *const c_char) -> u32 {
    let count = tally.words.entry(CStr::from_ptr(word).to_string_lossy().into()).or_default();
    *count += 1;
    *count
}
#[no_mangle] pub extern "C" fn tally_size(tally: Option<&Tally>) -> usize { tally.map_or(99, Tally::distinct) }
#[no_mangle] pub extern "C" fn tally_free(_: Option<Box<Tally>>) {}
#[no_mangle] pub extern "C" fn plain_open(out: &mut Option<Box<Plain>>) { *out = Some(Box::new(Plain { small: 2, large: 40 })) }
#[no_mangle] pub unsafe extern "C" fn plain_sum(p: NonNull<Plain>) -> u64 { p.as_ref().large + p.as_ref().small as u64 }
#[no_mangle] pub extern "C" fn plain_free(_: Box<Plain>) {}
#[no_mangle] pub extern "C" fn shape_new(n: u32) -> *mut Shape { Box::into_raw(Box::new(Shape::Line(n))) }
#[no_mangle] pub extern "C" fn lock_new() -> Box<Mutex<Vec<u8>>> { Box::new(Mutex::new(vec![7])) }
#[no_mangle] pub extern "C" fn lock_first(lock: &Mutex<Vec<u8>>) -> u8 { lock.lock().unwrap()[0] }
#[no_mangle] pub extern "C" fn limit(options: &Options) -> u32 { options.limit }
pub fn twice_the_sum(p: NonNull<u64>) -> u64 { 2 * unsafe { read(p) } }
#[no_mangle] pub unsafe extern "C" fn read(p: NonNull<u64>) -> u64 { p.read() }

#[no_mangle] pub static mut CALLS: u32 = 5;
#[export_name = "the_names"] pub static NAMES: Mutex<Vec<String>> = Mutex::new(Vec::new());
thread_local!(static LAST: u8 = 0);
mod private {
    #[no_mangle] extern "C" fn bump() { unsafe { super::CALLS += 1 } }
    #[export_name = "first_get"] pub extern "C" fn get() -> u8 { 1 }
    mod inner { #[export_name = concat!("second", "_get")] pub extern "C" fn get() -> u8 { 2 } }
}
pub mod nested { #[no_mangle] pub extern "C" fn three() -> u8 { vec![1, 2].iter().sum() } }
"#;

#[test]
fn exports_are_called_by_symbol_and_rusts_types_are_opaque() {
    let sandbox = Sandbox::with(&[("a.rs", LIBRARY)]);
    sandbox.ok("rustc --edition 2021 --crate-type staticlib a.rs");
    let program = r#"open Lib
        let () =
          let p = Point.make () and tally : Tally.t Ptr.t = tally_new () in
          Point.set_x p 3.; Point.set_y p 4.;
          let add word = tally_add tally (Ptr.of_string word) in
          let counts = List.map (fun word -> string_of_int (add word)) ["a"; "b"; "a"] in
          Printf.printf "%g %s %d %d" (length p) (String.concat "" counts) (tally_size tally) (tally_size Ptr.null);
          tally_free tally;
          let out = Ptr.cell () in
          plain_open out;
          bump ();
          Printf.printf " %Ld %d %d" (plain_sum (Ptr.get out)) (lock_first (lock_new ())) (Int32.to_int (Ptr.get_int32 (calls ()) 0));
          let word = Ptr.cast (Ptr.alloc ~align:8 8) in
          Ptr.set_int64 word 0 4L;
          Printf.printf " %d %d %d %Ld" (get ()) (second_get ()) (Nested.three ()) (twice_the_sum word)"#;
    let printed = sandbox.program("a.rs --deny-skipped", program, "liba.a -cclib -lpthread");
    assert_eq!(printed, "5 112 2 99 42 7 6 1 2 3 8");
    assert!(!sandbox.ok("ocrab a.rs --emit facts").contains("enum"), "an opaque type has no size");
    assert_has(&sandbox.ok(&format!("ocrab show Tally a.rs --target {LINUX}")), &["type Tally"]);
    let interface = sandbox.ok("ocrab a.rs --emit mli");
    assert_has(&interface, &["Counts words.", "val set_names", "external names"]);
    assert_eq!(
        interface.matches("val make :").count(),
        3,
        "only C's structs and NonNull:\n{interface}"
    );
}

#[test]
fn notes_make_a_safe_layer_of_exports() {
    let notes = "format = 1
        handles.Tally = { close = 'tally_free' }
        handles.Plain = { close = 'plain_free' }
        functions.tally_new = '() -> Tally'
        functions.tally_add = '(Tally, string) -> int'
        functions.plain_open = '(out Plain)'
        functions.plain_sum = '(Plain) -> int'
        functions.three = '() -> int'";
    let sandbox = Sandbox::with(&[("a.rs", LIBRARY), ("a.toml", notes)]);
    sandbox.ok("ocrab a.rs --notes a.toml -o out");
    assert_has(
        &sandbox.read("out/safe/a_safe.mli"),
        &["tally_new", "tally_add", "plain_open", "plain_sum", "three"],
    );
}

#[test]
fn nothing_gets_its_own_copy_of_the_compiled_crates_state() {
    let source = r#"static mut N: u32 = 0;
        #[no_mangle] pub unsafe extern "C" fn bump() { N += 1 }
        pub unsafe fn peek() -> u32 { N }
        pub struct Pair { a: u8, b: u32 }
        #[no_mangle] pub extern "C" fn by_value(pair: Pair) {}
        #[no_mangle] pub extern "C" fn fat(path: &std::path::Path) {}
        pub struct Tail { n: u8, rest: std::sync::Mutex<[u8]> }
        #[no_mangle] pub extern "C" fn tail(tail: *mut Tail) {}
        #[no_mangle] pub extern "C" fn object(object: Box<dyn Send>) {}
        #[no_mangle] pub extern "C" fn bytes(bytes: Box<[u8]>) {}"#;
    let run = Sandbox::with(&[("a.rs", source)]).expect(0, "ocrab a.rs --emit mli");
    for name in ["peek", "by_value", "fat", "tail", "object", "bytes"] {
        assert_has(&run.stderr, &[&format!("`{name}` is left out")]);
    }
    assert_has(&run.stdout, &["external bump"]);
}
