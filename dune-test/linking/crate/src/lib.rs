extern crate dependency;

#[link(name = "registered", kind = "static", modifiers = "+whole-archive,-bundle")]
#[link(name = "exact", kind = "static")]
#[link(name = "renamed_by_the_script")]
#[cfg_attr(target_os = "macos", link(name = "CoreFoundation", kind = "framework"))]
#[cfg_attr(windows, link(name = "nowhere"))]
extern "C" {}

extern "C" {
    pub fn exact_value() -> *mut i32;
    pub fn counter_triple(n: i32) -> i32;
    pub fn base_factor() -> i32;
}

include!(concat!(env!("OUT_DIR"), "/bz2.rs"));
