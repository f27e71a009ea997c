//! The target table, and sets of platforms in words.

use ocrab::target::{Platforms, Target};

fn os(name: &str) -> Platforms {
    Platforms::with_cfg("target_os", Some(name))
}

fn named(prefix: &str) -> Platforms {
    Platforms::matching(|target| target.name.starts_with(prefix))
}

#[test]
fn sets_read_as_a_person_would_say_them() {
    let (all, linux) = (Platforms::all(), os("linux"));
    let narrow = Platforms::with_cfg("target_pointer_width", Some("32"));
    for (set, words) in [
        (all, "all platforms"),
        (linux - named("mips"), "Linux but mips"),
        (linux & (named("mips") | named("sparc")), "Linux on mips, sparc"),
        (linux & narrow, "32-bit Linux"),
        (
            (linux - named("mips") - named("sparc")) | os("android"),
            "Android; Linux but mips, sparc",
        ),
        (linux & Platforms::with_cfg("target_env", Some("musl")), "musl Linux"),
        (all - os("windows") - os("haiku"), "all but Haiku, Windows"),
        (os("freebsd") | os("macos"), "FreeBSD; macOS"),
        (named("x86_64-unknown-linux-musl"), "x86_64-unknown-linux-musl"),
        (Platforms::with_cfg("libc_unstable_freebsd_version", Some("14")), "v14 FreeBSD"),
    ] {
        assert_eq!(set.describe(all), words);
    }
}

#[test]
fn the_hosts_row_is_what_rustc_compiled_this_test_for() {
    let host = Target::named(Target::HOST).unwrap();
    let aligns = [
        align_of::<u8>(),
        align_of::<u16>(),
        align_of::<u32>(),
        align_of::<u64>(),
        align_of::<u128>(),
    ];
    assert_eq!(host.int_align.map(usize::from), aligns);
    assert_eq!(usize::from(host.c_long_bytes), size_of::<std::ffi::c_long>());
    assert_eq!(host.c_char_signed, std::ffi::c_char::MIN != 0);
    assert!(os(std::env::consts::OS).contains(host));
}
