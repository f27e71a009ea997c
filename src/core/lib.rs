//! The part of Rust's standard library that translated code may use. OCrab reads this folder as it
//! reads any crate, so each function is written once for both constants and OCaml.
//!
//! rustc never sees it. Generic code is checked only once its types are known, which lets
//! `impl<Integer> Integer` stand for every integer type, and `impl<Float> Float` for both floats.
//! A function dissolves into its callers unless it is `#[inline(never)]`. Functions declared in
//! `extern "rust-intrinsic"` blocks, and types named in `builtin`, get their meaning from `eval`.

#[macro_export]
macro_rules! assert {
    ($test:expr $(,)?) => { if !$test { ::core::panic!("assertion failed") } };
    ($test:expr, $($message:tt)+) => { if !$test { ::core::panic!($($message)+) } };
}
#[macro_export]
macro_rules! assert_eq {
    ($a:expr, $b:expr $(, $($message:tt)*)?) => { ::core::assert!($a == $b $(, $($message)*)?) };
}
#[macro_export]
macro_rules! assert_ne {
    ($a:expr, $b:expr $(, $($message:tt)*)?) => { ::core::assert!($a != $b $(, $($message)*)?) };
}
// As in a release build.
#[macro_export]
macro_rules! debug_assert { ($($all:tt)*) => { () }; }
#[macro_export]
macro_rules! debug_assert_eq { ($($all:tt)*) => { () }; }
#[macro_export]
macro_rules! debug_assert_ne { ($($all:tt)*) => { () }; }
#[macro_export]
macro_rules! unreachable {
    () => { ::core::panic!("entered unreachable code") };
    ($($message:tt)+) => { ::core::panic!("entered unreachable code: "; $($message)+) };
}
#[macro_export]
macro_rules! unimplemented {
    () => { ::core::panic!("not implemented") };
    ($($message:tt)+) => { ::core::panic!("not implemented: "; $($message)+) };
}
#[macro_export]
macro_rules! todo {
    () => { ::core::panic!("not yet implemented") };
    ($($message:tt)+) => { ::core::panic!("not yet implemented: "; $($message)+) };
}
#[macro_export]
macro_rules! matches {
    ($value:expr, $pattern:pat $(if $guard:expr)? $(,)?) => {
        match $value { $pattern $(if $guard)? => true, _ => false }
    };
}
#[macro_export]
macro_rules! addr_of { ($place:expr) => { &raw const $place }; }
#[macro_export]
macro_rules! addr_of_mut { ($place:expr) => { &raw mut $place }; }

mod builtin {
    pub enum void {}
    pub enum char {}
    pub enum long {}
    pub enum unsigned_long {}
    pub enum CStr {}
    pub struct Opaque;

    pub struct Range<T> { pub start: T, pub end: T }

    impl<T> Range<T> {
        pub const fn contains(&self, value: &T) -> bool { self.start <= *value && *value < self.end }
        pub const fn is_empty(&self) -> bool { self.start >= self.end }
        pub const fn next(&mut self) -> Option<T> {
            let value = self.start;
            if value < self.end { self.start += 1; Some(value) } else { None }
        }
    }
}

pub mod prelude {
    pub mod v1 {
        pub use crate::boxed::Box;
        pub use crate::default::Default;
        pub use crate::mem::{align_of, align_of_val, drop, size_of, size_of_val};
        pub use crate::option::Option::{self, None, Some};
    }
}

pub mod ffi {
    pub use crate::builtin::CStr;
    pub use crate::os::raw::*;
}

pub mod os {
    pub mod raw {
        pub type c_void = crate::builtin::void;
        pub type c_char = crate::builtin::char;
        pub type c_schar = i8;
        pub type c_uchar = u8;
        pub type c_short = i16;
        pub type c_ushort = u16;
        pub type c_int = i32;
        pub type c_uint = u32;
        pub type c_long = crate::builtin::long;
        pub type c_ulong = crate::builtin::unsigned_long;
        pub type c_longlong = i64;
        pub type c_ulonglong = u64;
        pub type c_float = f32;
        pub type c_double = f64;
    }

    pub mod fd {
        pub type RawFd = crate::os::raw::c_int;
    }

    pub mod unix {
        pub use crate::os::{fd as io, fd as prelude};
    }

    pub mod windows {
        pub mod io {
            pub type RawHandle = *mut crate::os::raw::c_void;
            #[cfg(target_pointer_width = "32")]
            pub type RawSocket = u32;
            #[cfg(target_pointer_width = "64")]
            pub type RawSocket = u64;
        }
        pub mod raw {
            pub use super::io::{RawHandle as HANDLE, RawSocket as SOCKET};
        }
        pub use self::io as prelude;
    }
}

pub mod primitive {
    pub use crate::{bool, char, f32, f64, i8, i16, i32, i64, i128, isize, str, u8, u16, u32, u64, u128, usize};
}

pub mod marker {
    #[repr(C)]
    pub struct PhantomData<T>;
    #[repr(C)]
    pub struct PhantomPinned;
}

pub mod cell {
    #[repr(transparent)]
    pub struct UnsafeCell<T>(T);
    #[repr(transparent)]
    pub struct Cell<T>(T);
}

pub mod boxed {
    #[repr(transparent)]
    pub struct Box<T>(*mut T);
}

pub mod option {
    pub enum Option<T> {
        None,
        Some(T),
    }
}

pub mod default {
    pub mod Default {
        extern "rust-intrinsic" {
            pub fn default<T>() -> T;
        }
    }
}

pub mod cmp {
    pub const fn min<T>(a: T, b: T) -> T { if b < a { b } else { a } }
    pub const fn max<T>(a: T, b: T) -> T { if b < a { a } else { b } }
}

pub mod hint {
    pub const fn black_box<T>(value: T) -> T { value }
    pub const fn unreachable_unchecked() -> ! { unreachable!() }
}

pub mod mem {
    extern "rust-intrinsic" {
        pub fn size_of<T>() -> usize;
        pub fn align_of<T>() -> usize;
        pub fn size_of_val<T>(value: &T) -> usize;
        pub fn align_of_val<T>(value: &T) -> usize;
        pub fn transmute<T, U>(value: T) -> U;
        pub fn zeroed<T>() -> T;
    }

    pub const fn drop<T>(value: T) {}
    pub const fn forget<T>(value: T) {}
    pub const fn swap<T>(a: &mut T, b: &mut T) { let old = *a; *a = *b; *b = old; }
    pub const fn replace<T>(place: &mut T, new: T) -> T { let old = *place; *place = new; old }

    #[repr(transparent)]
    pub struct ManuallyDrop<T>(T);

    impl<T> ManuallyDrop<T> {
        pub const fn new(value: T) -> Self { Self(value) }
        pub const fn into_inner(slot: Self) -> T { slot.0 }
    }

    #[repr(transparent)]
    pub struct MaybeUninit<T>(T);

    impl<T> MaybeUninit<T> {
        pub const fn new(value: T) -> Self { Self(value) }
        pub const fn uninit() -> Self { zeroed() }
        pub const fn zeroed() -> Self { zeroed() }
        pub const fn as_ptr(&self) -> *const T { &raw const self.0 }
        pub const fn as_mut_ptr(&mut self) -> *mut T { &raw mut self.0 }
        pub const fn write(&mut self, value: T) -> &mut T { self.0 = value; &mut self.0 }
        pub const fn assume_init(self) -> T { self.0 }
    }
}

pub mod ptr {
    #[repr(transparent)]
    pub struct NonNull<T>(*mut T);

    pub const fn null<T>() -> *const T { 0usize as *const T }
    pub const fn null_mut<T>() -> *mut T { 0usize as *mut T }
    pub const fn without_provenance<T>(address: usize) -> *const T { address as *const T }
    pub const fn without_provenance_mut<T>(address: usize) -> *mut T { address as *mut T }
    pub const fn from_ref<T>(to: &T) -> *const T { to }
    pub const fn from_mut<T>(to: &mut T) -> *mut T { to }
    pub const fn eq<T>(a: *const T, b: *const T) -> bool { a == b }
    pub const fn read<T>(from: *const T) -> T { *from }
    pub const fn write<T>(to: *mut T, value: T) { *to = value }
    pub const fn swap<T>(a: *mut T, b: *mut T) { let old = *a; *a = *b; *b = old; }
    pub use self::{copy as copy_nonoverlapping, read as read_unaligned, read as read_volatile};
    pub use self::{write as write_unaligned, write as write_volatile};

    #[inline(never)]
    pub const fn write_bytes<T>(to: *mut T, byte: u8, count: usize) {
        for i in 0..count * size_of::<T>() { *to.cast::<u8>().add(i) = byte; }
    }

    #[inline(never)]
    pub const fn copy<T>(from: *const T, to: *mut T, count: usize) {
        if crate::intrinsics::is_below(to, from) {
            for i in 0..count { *to.add(i) = *from.add(i); }
        } else {
            for i in (0..count).rev() { *to.add(i) = *from.add(i); }
        }
    }
}

pub mod slice {
    extern "rust-intrinsic" {
        pub fn from_raw_parts<T>(data: *const T, length: usize) -> &[T];
        pub fn from_raw_parts_mut<T>(data: *mut T, length: usize) -> &mut [T];
    }
}

mod intrinsics {
    extern "rust-intrinsic" {
        pub fn offset<Pointer, Count>(pointer: Pointer, count: Count) -> Pointer;
        pub fn data<T, Fat>(slice: Fat) -> *mut T;
        pub fn length<Fat>(slice: Fat) -> usize;
        /// By address; a constant's separate blocks are in some order.
        pub fn is_below<T>(a: *const T, b: *const T) -> bool;
        pub fn bytes_between<T>(from: *const T, to: *const T) -> isize;
        pub fn sqrt<Float>(x: Float) -> Float;
        pub fn floor<Float>(x: Float) -> Float;
        pub fn ceil<Float>(x: Float) -> Float;
        pub fn trunc<Float>(x: Float) -> Float;
        pub fn round<Float>(x: Float) -> Float;
    }

    /// The integer types of the same width.
    pub enum Signed<Integer> {}
    pub enum Unsigned<Integer> {}
}
