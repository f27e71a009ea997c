//! The names of C's types that a lone file may use with no import.

use rustc_hash::FxHashSet;

use super::token::Token;

/// The Rust integer that a C type is on every platform.
pub fn fixed_integer(name: &str) -> Option<&'static str> {
    Some(match name {
        "size_t" | "uintptr_t" => "usize",
        "ssize_t" | "ptrdiff_t" | "intptr_t" => "isize",
        "int8_t" => "i8",
        "int16_t" => "i16",
        "int32_t" => "i32",
        "int64_t" => "i64",
        "uint8_t" => "u8",
        "uint16_t" => "u16",
        "uint32_t" => "u32",
        "uint64_t" => "u64",
        _ => return None,
    })
}

/// Whether the name is looked for in libc.
pub fn may_be_of_libc(name: &str) -> bool {
    (name.ends_with("_t") || name == "FILE" || name == "DIR") && fixed_integer(name).is_none()
}

/// Whether a file uses such a name and does not define it. Only then is libc read for it.
pub(super) fn needs_libc(tokens: &[Token]) -> bool {
    let (mut defined, mut used) = (FxHashSet::default(), FxHashSet::default());
    let mut in_import = false;
    for window in tokens.windows(3) {
        let (before, name, after) = (&window[0], window[1].word(), &window[2]);
        in_import = before.word() == "use" || in_import && !before.is(";");
        if !may_be_of_libc(name) {
            continue;
        }
        if in_import || matches!(before.word(), "type" | "struct" | "union" | "enum" | "mod") {
            defined.insert(name);
        } else if !after.is(":") && !before.is(".") && before.word() != "fn" {
            used.insert(name);
        }
    }
    // A field's type may be the last token, as the closing brace is none.
    used.extend(tokens.last().map(Token::word).filter(|name| may_be_of_libc(name)));
    !used.is_subset(&defined)
}
