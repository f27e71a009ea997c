//! How a stub reaches a symbol: the macros of `ocrab.h`, whose lines the link probe reads.

use super::c_text::{put, string};
use crate::model::Link;

/// What 32-bit Windows adds to a symbol, with the bytes that the arguments take.
#[derive(Clone, Copy)]
pub enum Decoration {
    None,
    Stdcall(u64),
    Fastcall(u64),
}

/// Declares the symbol, of the type `type_ID`. Gives the expression of its address.
pub fn import(out: &mut String, id: &str, name: &str, link: &Link, with: Decoration) -> String {
    let symbol = link.symbol.as_str();
    let is_word = |text: &str| {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_$.".contains(&byte);
        text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && text.bytes().all(is_plain)
    };
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let (name, literal) = (string(name), string(symbol));
    match symbol.rsplit_once('@') {
        Some((bare, version)) if is_word(bare) && is_word(version) => {
            put!(out, "OCRAB_IMPORT_VERSION({id}, {}, {})", string(bare), string(version));
        }
        Some((bare, bytes))
            if link.verbatim && is_word(bare.trim_start_matches('@')) && is_number(bytes) =>
        {
            put!(out, "OCRAB_IMPORT({id}, {literal}, {literal})");
        }
        // A label goes to the assembler as it is, so any other name is looked up as a string.
        _ if !is_word(symbol) => {
            put!(out, "OCRAB_IMPORT_LOOKUP({id}, , {literal}, 0)");
            return format!("OCRAB_FIND_LOOKUP({id}, {name})");
        }
        _ => {
            let label = match with {
                _ if link.verbatim => literal.clone(),
                Decoration::None => format!("OCRAB_PREFIX {literal}"),
                Decoration::Stdcall(bytes) => format!("\"_{symbol}@{bytes}\""),
                Decoration::Fastcall(bytes) => format!("\"@{symbol}@{bytes}\""),
            };
            put!(out, "OCRAB_IMPORT({id}, {label}, {literal})");
        }
    }
    format!("OCRAB_FIND({id}, {name})")
}

/// A stub that gives a pointer to the symbol, whose type is written around a name.
pub fn address_stub(
    id: &str,
    name: &str,
    link: &Link,
    with: Decoration,
    before: &str,
    after: &str,
) -> String {
    let mut out = format!("\ntypedef {before} type_{id}{after};\n");
    let address = import(&mut out, id, name, link, with);
    put!(out, "value {id}(value unit) {{ return ocrab_copy_pointer(0, (void *) {address}); }}");
    out
}
