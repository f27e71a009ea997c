//! A library with one function for each role. toy_c.c defines it.

pub const TOY_OK: c_int = 0;
pub const TOY_MISSING: c_int = 4;
pub const TOY_BROKEN: c_int = 5;
pub const TOY_SHORT: c_int = 6;
pub const TOY_MODE_READ: c_int = 1;
pub const TOY_MODE_WRITE: c_int = 2;
pub const TOY_MODE_EDGE: c_int = 1 << 31;
pub const TOY_COLOUR_RED: c_int = -1;
pub const TOY_COLOUR_BLUE: c_int = 7;
pub const TOY_OPT_SIZE: c_int = 1;
pub const TOY_OPT_NAME: c_int = 2;
pub const TOY_OPT_HOOK: c_int = 3;
pub const TOY_OPT_HOOK_DATA: c_int = 4;
pub const TOY_OPT_RUN: c_int = 5;
pub const TOY_LIMIT: u64 = 1 << 40;

pub enum toy_db {}
pub enum toy_cursor {}
pub enum toy_row {}

#[repr(C)]
pub struct toy_point {
    pub x: f64,
    pub y: f32,
}

#[repr(C, packed)]
pub struct toy_numbers {
    pub small: i8,
    pub big: i64,
    pub mode: u32,
    pub colour: c_int,
}

#[repr(C)]
pub struct toy_entry {
    pub tag: [c_char; 4],
    pub name: *const c_char,
    pub scores: *const i16,
    pub count: c_int,
    pub numbers: toy_numbers,
    pub next: *mut toy_entry,
}

#[repr(C)]
pub struct toy_slice {
    pub size: usize,
    pub data: *mut c_void,
}

#[repr(C)]
pub struct toy_stream {
    pub input: *const u8,
    pub input_left: c_uint,
    pub output: *mut u8,
    pub output_left: c_uint,
    pub state: *mut c_void,
    pub problem: *const c_char,
}

pub type toy_hook = Option<unsafe extern "C" fn(data: *mut c_void, n: c_int) -> c_int>;

extern "C" {
    pub fn toy_strerror(code: c_int) -> *const c_char;
    pub fn toy_db_message(db: *mut toy_db) -> *const c_char;
    pub fn toy_log() -> *const c_char;
    pub fn toy_hold(inside: c_int, leave: c_int) -> c_int;
    pub fn toy_live() -> c_int;

    pub fn toy_narrow(a: i8, b: u16, c: u32, d: i64, e: usize, f: bool, g: f32) -> i64;
    pub fn toy_huge() -> i64;
    pub fn toy_mirror(point: toy_point) -> toy_point;
    pub fn toy_bump(numbers: *mut toy_numbers);
    pub fn toy_chain(first: *const toy_entry, out: *mut *mut toy_entry) -> c_int;
    pub fn toy_free_chain(first: *mut toy_entry);
    pub fn toy_join(words: *const *const c_char, suffix: *const c_char) -> *mut c_char;
    pub fn toy_free(text: *mut c_void);
    pub fn toy_repeat(count: c_int, out: *mut c_char, room: usize) -> c_int;
    pub fn toy_squares(count: c_int, out: *mut i32, length: *mut c_int) -> c_int;
    pub fn toy_fill(buffer: *mut c_void, length: u8, byte: c_int) -> c_int;
    pub fn toy_each(count: c_int, visit: Option<unsafe extern "C" fn(row: *mut toy_row, text: *const c_char, length: c_int, data: *mut c_void) -> c_int>, data: *mut c_void) -> c_int;
    pub fn toy_row_number(row: *mut toy_row) -> c_int;

    pub fn toy_open(name: *const c_char, db: *mut *mut toy_db) -> c_int;
    pub fn toy_close(db: *mut toy_db);
    pub fn toy_get(db: *mut toy_db, key: *mut toy_slice, value: *mut toy_slice) -> c_int;
    pub fn toy_option(db: *mut toy_db, option: c_int, ...) -> c_int;
    pub fn toy_cursor_open(db: *mut toy_db) -> *mut toy_cursor;
    pub fn toy_cursor_step(cursor: *mut toy_cursor) -> c_int;
    pub fn toy_cursor_close(cursor: *mut toy_cursor);

    pub fn toy_stream_init(stream: *mut toy_stream) -> c_int;
    pub fn toy_stream_upper(stream: *mut toy_stream) -> c_int;
    pub fn toy_stream_end(stream: *mut toy_stream);

    pub fn toy_db_hold(db: *mut toy_db, inside: c_int, leave: c_int) -> c_int;
    pub fn toy_cursor_skip(cursor: *mut toy_cursor) -> c_int;
    pub fn toy_vast(db: *mut toy_db) -> *const c_char;
    pub fn toy_vast_size(db: *mut toy_db) -> usize;
    pub fn toy_first_row() -> *mut toy_row;
    pub fn toy_greet(name: Option<unsafe extern "C" fn(data: *mut c_void, n: c_int) -> *const c_char>, data: *mut c_void) -> *mut c_char;
    pub fn toy_pull(fill: Option<unsafe extern "C" fn(buffer: *mut c_char, room: usize, data: *mut c_void) -> c_int>, data: *mut c_void) -> c_int;
    pub fn toy_sum(count: c_int, add: Option<unsafe extern "C" fn(count: c_int, rows: *mut *mut toy_row, data: *mut c_void) -> c_int>, data: *mut c_void) -> c_int;

    pub fn toy_absent() -> c_int;
}
