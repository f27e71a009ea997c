fn main() {
    let out = std::env::var("OUT_DIR").unwrap();
    let declaration = r#"extern "C" { pub fn BZ2_bzlibVersion() -> *const core::ffi::c_char; }"#;
    std::fs::write(format!("{out}/bz2.rs"), declaration).unwrap();
    // As if it had compiled its own copy of the library.
    std::fs::write(format!("{out}/libbz2.a"), "!<arch>\n").unwrap();
    println!("cargo:rustc-link-search=native={out}");
    println!("cargo::rustc-link-lib=static=bz2");
    println!("cargo:rustc-link-search={}/native", env!("CARGO_MANIFEST_DIR"));
    println!("cargo:rustc-flags=-L /on/this/machine -lrenamed_by_the_script:counter");
    println!("cargo:rustc-link-arg=-Wl,--only-for-this-package");
}
