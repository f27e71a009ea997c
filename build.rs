//! Tells the program which target it runs on: that is its default platform.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=OCRAB_HOST={}", std::env::var("TARGET").expect("cargo sets it"));
}
