//! Source text as C's identifiers and strings.

use std::fmt::Write;
use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use crate::lower::Context;
use crate::lower::names::spelling;
use crate::model::Path;

/// The name of an item's stub, which no other stub of any library has.
pub fn identifier(cx: &Context, path: Path) -> String {
    let id = ["ocrab_", &cx.lowering.library, "__", &spelling::ascii(&path.name)].concat();
    let is_at_top = path.krate.is_none() && path.modules.is_empty() && path.owner.is_none();
    if is_at_top && path.name.is_ascii() && path.arguments.is_empty() {
        return id;
    }
    let arguments: Vec<_> = path.arguments.iter().map(ToString::to_string).collect();
    let whole = (path.krate.map(|name| name.as_str()), path.to_string(), arguments);
    format!("{id}_{}", digest(whole))
}

pub fn digest(text: impl Hash) -> String {
    format!("{:016x}", FxBuildHasher.hash_one(text))
}

/// A literal on one line, without a trigraph or a comma.
pub fn string(text: &str) -> String {
    let mut literal = String::with_capacity(text.len() + 2);
    literal.push('"');
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || b"_$.@".contains(&byte) {
            literal.push(byte.into());
        } else {
            write!(literal, "\\{byte:03o}").expect("a string takes any text");
        }
    }
    literal + "\""
}

/// `int32_t a0`, but `void *a0`.
pub fn declare(ty: &str, name: &str) -> String {
    [ty, if ty.ends_with('*') { "" } else { " " }, name].concat()
}

pub fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut list = String::new();
    for item in items {
        list.extend([if list.is_empty() { "" } else { ", " }, item.as_ref()]);
    }
    list
}

/// Appends a line to a string.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write;
        writeln!($out, $($format)*).expect("a string takes any text")
    }};
}

pub(super) use put;
