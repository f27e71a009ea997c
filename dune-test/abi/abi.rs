//! What libc has too little of: structs by value, callbacks of every kind, and odd link names.

#[repr(C)]
pub struct floats {
    pub x: f32,
    pub y: f32,
}

#[repr(C)]
pub struct mixed {
    pub real: f64,
    pub small: [i16; 3],
}

#[repr(C)]
pub struct large {
    pub first: mixed,
    pub rest: [u64; 5],
}

#[repr(C, packed)]
pub struct tight {
    pub tag: u8,
    pub wide: u64,
}

#[repr(C)]
pub union either {
    pub real: f64,
    pub bits: u64,
}

#[repr(C)]
pub struct span {
    pub start: *const c_char,
    pub length: u16,
}

#[repr(transparent)]
pub struct metres(pub f64);

pub type binary = Option<unsafe extern "C" fn(i16, f64) -> f64>;

#[repr(C)]
pub struct handlers {
    pub on_number: binary,
    pub sa_handler: Option<unsafe extern "C" fn(c_int)>,
}

extern "C" {
    pub static mut abi_counter: i16;
    pub static abi_absent_static: i16;

    pub fn abi_absent(n: i16) -> i16;
    #[link_name = "x\"); abort(); /* ??/\n.byte 0 \\ */ %s, é"]
    pub fn abi_hostile();
    #[link_name = "abi_count"]
    pub fn renamed() -> i16;

    pub fn abi_narrow(a: i8, b: u8, flag: bool) -> i8;
    pub fn abi_fail_u16() -> u16;
    pub fn abi_huge() -> usize;
    pub fn abi_many(a: i8, b: f32, c: i64, d: f64, e: u16, f: *const i16, g: i8, h: i64, i: i8, j: i16) -> f64;
    pub fn abi_variadic(scale: f64, tag: i8, base: i64, kinds: *const c_char, ...) -> f64;

    pub fn abi_floats(it: floats) -> floats;
    pub fn abi_mixed(before: i8, it: mixed) -> mixed;
    pub fn abi_large(it: large) -> large;
    pub fn abi_tight(it: tight) -> tight;
    pub fn abi_either(it: either) -> either;
    pub fn abi_span(text: *const c_char) -> span;
    pub fn abi_metres(it: metres) -> metres;

    pub fn abi_adder() -> binary;
    pub fn abi_printer() -> Option<unsafe extern "C" fn(*mut c_char, *const c_char, ...) -> c_int>;
    pub fn abi_handle(handlers: *const handlers) -> f64;
    pub fn abi_with_narrow(f: extern "C" fn(i8, u8, bool, i16) -> i8) -> i16;
    pub fn abi_with_many(f: extern "C" fn(i8, i64, f32, i16, i16, i16, i16, f64) -> i64) -> i64;
    pub fn abi_with_struct(f: extern "C" fn(mixed) -> floats) -> f32;
    pub fn abi_with_function(f: extern "C" fn(binary) -> f64) -> f64;
    pub fn abi_with_huge(f: extern "C" fn(usize));
    pub fn abi_in_thread(f: extern "C" fn() -> i16) -> i16;
    pub fn abi_keeps_errno(f: extern "C" fn()) -> i16;
}
