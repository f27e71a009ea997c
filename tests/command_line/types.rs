//! Opaque types, defaults and bit-field accessors, as FFI crates write them.

use super::{Sandbox, assert_has};

#[test]
fn a_pointer_to_a_type_that_is_left_out_is_opaque() {
    let source = r#"#[rewrite] #[repr(C)] pub struct Table { pub f: Option<extern "C" fn()> }
        pub type Alias = Table;
        tool::define! { pub struct Made; }
        #[repr(C)] pub struct Holder { pub made: *mut Made, pub n: u8 }
        extern "C" {
            pub fn create(out: *mut *const Table, alias: &Alias, one: std::ptr::NonNull<Table>, holder: Holder);
            pub fn by_value(table: Alias);
        }"#;
    let run = Sandbox::with(&[("a.rs", source)]).expect(0, "ocrab a.rs --emit mli");
    assert_has(
        &run.stdout,
        &["external create", "Table.t Ptr.t Ptr.t", "val made : t Ptr.t -> Made.t Ptr.t"],
    );
    assert_has(&run.stderr, &["`Table` is left out", "`by_value` is left out"]);
}

#[test]
fn an_opaque_type_cannot_be_made() {
    let source = "pub enum Empty {}
        #[repr(C)] #[derive(Default)] pub struct Unused { _unused: [u8; 0] }
        #[repr(C)] pub struct Void(pub c_void);
        #[repr(C)] pub struct Unit;";
    let interface = Sandbox::with(&[("a.rs", source)]).ok("ocrab a.rs --emit mli");
    assert_has(&interface, &["module Empty", "module Unused", "module Void", "module Unit"]);
    assert!(
        !["make", "sizeof", "default"].iter().any(|member| interface.contains(member)),
        "{interface}"
    );
}

#[test]
fn defaults_are_rusts() {
    let source = r#"
        #[repr(transparent)] #[derive(Default, Clone, Copy)] pub struct Tag(i32);
        impl Tag { pub const DEFAULT: Self = Self(3); pub const INFO: Self = Self(12); }
        pub unsafe trait Tagged { const TAG: Tag; }
        #[repr(C)] pub struct Info<'a> { pub tag: Tag, pub next: *const u8, pub flags: Tag, pub life: std::marker::PhantomData<&'a ()> }
        unsafe impl Tagged for Info<'_> { const TAG: Tag = Tag::INFO; }
        impl Default for Info<'_> {
            fn default() -> Self { Self { tag: Self::TAG, next: std::ptr::null(), flags: Tag::default(), life: std::marker::PhantomData } }
        }
        #[repr(u8)] #[derive(Default)] pub enum Mode { Off, #[default] On }
        #[repr(C)] #[derive(Default)] pub struct Outer<'a> { pub n: u8, pub info: Info<'a>, pub mode: Mode }
        static mut NEXT: u32 = 0;
        #[repr(C)] pub struct Serial { pub n: u32 }
        impl Default for Serial { fn default() -> Self { unsafe { NEXT += 1; Serial { n: NEXT } } } }"#;
    let program = r#"open Lib
        let () = Info.set_tag (Info.default ()) 0; ignore (Serial.default ());
          let outer = Outer.default () in
          Printf.printf "%d %d %d %d %d" Info.(tag (default ())) (Info.tag (Outer.info outer)) (Outer.mode outer) Tag.default Serial.(n (default ()))"#;
    let sandbox = Sandbox::with(&[("a.rs", source)]);
    assert_eq!(sandbox.program("a.rs --deny-skipped", program, ""), "12 12 1 3 2");
}

#[test]
fn bit_field_accessors_may_hold_a_range() {
    let source = "macro_rules! bits { ($($get:ident $set:ident [$range:expr])+) => { impl Word { $(
            pub fn $get(&self) -> u32 { let size = core::mem::size_of::<u32>() * 8; self.all << (size - $range.end) >> (size - $range.end + $range.start) }
            pub fn $set(&mut self, v: u32) { let mask = ((1 << ($range.end - $range.start)) - 1) << $range.start; self.all &= !mask; self.all |= (v << $range.start) & mask; }
        )+ } } }
        #[repr(C)] pub struct Word { pub all: u32 }
        bits!(low set_low [0..4] middle set_middle [4..9]);";
    let program = r#"open Lib.Word
        let w = make () let () = set_all w 0xfff; set_middle w 2; Printf.printf "%x %d %d" (all w) (low w) (middle w)"#;
    let sandbox = Sandbox::with(&[("a.rs", source)]);
    assert_eq!(sandbox.program("a.rs --deny-skipped", program, ""), "e2f 15 2");
}

#[test]
fn flags_may_name_their_bits_through_a_trait() {
    let source = r#"pub trait Flags { type Bits; }
        #[repr(transparent)] pub struct Mode(<Mode as Flags>::Bits);
        const _: () = { #[repr(transparent)] pub struct Inner(u16); impl Flags for Mode { type Bits = Inner; }
            impl Mode { pub const READ: Self = Self(Inner(4)); } };
        #[repr(C)] pub struct Pair { pub mode: Mode, pub fd: std::os::unix::io::RawFd, pub n: core::primitive::u8 }
        impl core::ops::Add<u8> for Mode { type Output = u8; fn add(self, n: u8) -> u8 { n } }
        impl core::ops::Add for Mode { type Output = u64; fn add(self, _: Self) -> u64 { 0 } }
        pub const UNSURE: usize = size_of::<<Mode as core::ops::Add>::Output>();
        pub const SIZE: usize = size_of::<Pair>();"#;
    let sandbox = Sandbox::with(&[("a.rs", source)]);
    assert_eq!(sandbox.constants("a.rs"), "SIZE=12");
    assert_has(&sandbox.ok("ocrab a.rs --emit mli"), &["val read : mode"]);
}

#[test]
fn a_builder_changes_a_copy() {
    let source = "#[repr(C)] pub struct Info { pub next: *const u8, pub a: u32, pub b: u64 }
        impl Info {
            pub fn with_a(mut self, a: u32) -> Self { self.a = a; self }
            pub fn swapped(mut self) -> Self { let old = Info { ..self }; self.a = old.b as u32; self.b = old.a as u64; self }
        }";
    let program = r#"open Lib.Info
        let first = make () let () = set_b first 2L; set_next first (Lib.Ptr.of_string "kept")
        let second = with_a first 7 let third = swapped second
        let () = set_next first Lib.Ptr.null; set_next second Lib.Ptr.null; Gc.full_major ();
          List.iter (fun p -> Printf.printf "%d %Ld, " (a p) (b p)) [first; second; third];
          print_string (Lib.Ptr.to_string (next third))"#;
    let sandbox = Sandbox::with(&[("a.rs", source)]);
    assert_eq!(sandbox.program("a.rs --deny-skipped", program, ""), "0 2, 7 2, 2 7, kept");
}
