//! How one Rust name is spelled in OCaml, before it meets any other.

use std::fmt::Write;

use crate::model::{PathData, Type};

/// In lower case, as values and types are.
pub fn lower(name: &str) -> String {
    let mut name = ascii(name);
    name.make_ascii_lowercase();
    if !name.starts_with(|c: char| c.is_ascii_lowercase() || c == '_') {
        name.insert(0, '_');
    }
    name
}

/// With a capital, as modules are.
pub fn capital(name: &str) -> String {
    let mut name = ascii(name);
    match name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        true => name[..1].make_ascii_uppercase(),
        false => name.insert(0, 'U'),
    }
    name
}

/// OCaml's identifiers are ASCII, so `é` becomes `u00e9`.
pub fn ascii(name: &str) -> String {
    let mut out = String::with_capacity(name.len() + 1);
    if name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return out + name;
    }
    for c in name.chars() {
        match c {
            'a'..='z' | 'A'..='Z' | '0'..='9' | '_' => out.push(c),
            _ if c.is_ascii() => out.push('_'),
            _ => write!(out, "u{:04x}", u32::from(c)).expect("a string takes any text"),
        }
    }
    out
}

/// An item's name with its type arguments: `Pair<u8, *mut T>` is `Pair_u8_mut_T`.
pub fn instance(path: &PathData) -> String {
    let mut name = if path.name == PathData::TUPLE { "tuple" } else { &path.name }.to_owned();
    for argument in path.arguments.iter().filter(|ty| !matches!(ty, Type::Sized(_))) {
        let text = argument.to_string();
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.filter(|word| !word.is_empty()).for_each(|word| name.extend(["_", word]));
    }
    name
}
