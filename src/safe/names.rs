//! The OCaml names of the safe layer.

use crate::lower::names::{reserved, spelling};

/// What generated code calls the library's own units. No module of the notes has such a name.
pub const RUNTIME: &str = "Runtime'";
pub const SUPPORT: &str = "Support'";
pub const CORE: &str = "Core'";

fn unless(is_taken: impl Fn(&str) -> bool, name: &str) -> String {
    let name = spelling::lower(name);
    if ocaml_ast::is_keyword(&name) || is_taken(&name) { name + "_" } else { name }
}

/// A value of the top level, as in the raw layer.
pub fn value(name: &str) -> String {
    unless(reserved::is_stdlib_value, name)
}

/// A field or a request.
pub fn member(name: &str) -> String {
    unless(|_| false, name)
}

pub fn family_member(name: &str) -> String {
    let fixed =
        ["of_int", "to_int", "of_int64", "to_int64", "equal", "pp", "empty", "inter", "mem"];
    unless(|name| fixed.contains(&name), name)
}

/// Whether notes must not give a module this name.
pub fn is_taken(module: &str) -> bool {
    reserved::is_stdlib_module(module) || ["Unix", "Nonblocking", "Bigstring"].contains(&module)
}
