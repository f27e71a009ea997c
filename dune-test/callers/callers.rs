//! The ways in which a C library may call a closure. callers_c.c defines them.

extern "C" {
    pub fn guard_none(f: extern "C" fn()) -> bool;
    pub fn guard_one(f: extern "C" fn(i16)) -> bool;
    pub fn guard_four(f: extern "C" fn(i16, i16, i16, i16)) -> bool;
    pub fn pass_five(f: extern "C" fn(i16, i16, i16, i16, i16) -> i16) -> i16;

    pub fn call_without_frame_pointer(f: extern "C" fn());
    pub fn call_in_thread(f: extern "C" fn(), times: i16);
    pub fn signal_then_call_in_thread(f: extern "C" fn());
    pub fn remember(f: extern "C" fn());
    pub fn bytes_in_use() -> f64;
}
