//! Integers that might not fit, and what only C's own declarations show.

pub type off_t = i32;
pub type tcflag_t = u32;

#[repr(C)]
pub struct __BindgenComplex<T> {
    pub re: T,
    pub im: T,
}

#[repr(C)]
pub struct phasor {
    pub value: __BindgenComplex<f32>,
}

extern "C" {
    /// In C it is `_Thread_local`.
    pub static mut rules_per_thread: i16;

    pub fn rules_calls() -> i16;
    pub fn rules_small(signed: i8, unsigned: u16) -> i64;
    pub fn rules_int(signed: i32, unsigned: u32) -> i64;
    pub fn rules_wide(offset: off_t, flags: tcflag_t) -> i64;
    pub fn rules_many(a: u8, b: u8, c: u8, d: u8, e: u8, last: u8) -> i64;
    pub fn rules_small_result(f: extern "C" fn() -> u8) -> i64;
    pub fn rules_wide_result(f: extern "C" fn(f64) -> off_t) -> i64;
    pub fn rules_taker() -> extern "C" fn(i8, u16) -> i64;

    pub fn rules_conjugate(z: __BindgenComplex<f32>) -> __BindgenComplex<f32>;
    pub fn rules_scale(factor: f64, z: __BindgenComplex<f64>) -> __BindgenComplex<f64>;
    pub fn rules_phasor(z: phasor) -> phasor;
    pub fn rules_with_complex(f: extern "C" fn(__BindgenComplex<f32>) -> __BindgenComplex<f32>) -> f32;

    pub fn rules_own_value() -> i16;
    pub fn rules_frames() -> i16;
}
