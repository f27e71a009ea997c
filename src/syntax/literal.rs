//! The values of literal tokens.

use super::token::{Kind, Token};
use crate::symbol::Symbol;
use crate::syntax::fault::{Fault, Parsed};

#[derive(Clone, Debug)]
pub enum Literal {
    /// With its suffix.
    Int(u128, Option<Symbol>),
    /// Its digits, since `f32` and `f64` round them differently, and its suffix.
    Float(Symbol, Option<Symbol>),
    Bool(bool),
    Char(char),
    Byte(u8),
    Str(Symbol),
    ByteStr(Box<[u8]>),
    /// With its NUL.
    CStr(Box<[u8]>),
}

pub fn literal(token: &Token) -> Parsed<Literal> {
    let text = match token.kind {
        Kind::Literal(text) => text,
        Kind::Text(text) => return Ok(Literal::Str(text)),
        _ if matches!(token.word(), "true" | "false") => {
            return Ok(Literal::Bool(token.word() == "true"));
        }
        _ => return Fault::at(token.at, "expected a literal"),
    };
    // Nearly every literal is a bare number, for which syn's big integers are slow.
    let bare = text
        .strip_prefix("0x")
        .map_or_else(|| text.parse(), |digits| u128::from_str_radix(digits, 16));
    if let Ok(value) = bare {
        return Ok(Literal::Int(value, None));
    }
    // The others are mostly the values of cfgs.
    if let Some(plain) = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'))
        && !plain.contains(['\\', '\r'])
    {
        return Ok(Literal::Str(plain.into()));
    }
    let suffix = |suffix: &str| (!suffix.is_empty()).then(|| suffix.into());
    Ok(match syn::parse_str(&text) {
        Ok(syn::Lit::Int(int)) if int.suffix().starts_with('f') => {
            Literal::Float(int.base10_digits().into(), suffix(int.suffix()))
        }
        Ok(syn::Lit::Int(int)) => match int.base10_parse() {
            Ok(value) => Literal::Int(value, suffix(int.suffix())),
            Err(_) => return Fault::at(token.at, "this integer does not fit in 128 bits"),
        },
        Ok(syn::Lit::Float(float)) => {
            Literal::Float(float.base10_digits().into(), suffix(float.suffix()))
        }
        Ok(syn::Lit::Char(literal)) => Literal::Char(literal.value()),
        Ok(syn::Lit::Byte(literal)) => Literal::Byte(literal.value()),
        Ok(syn::Lit::Str(literal)) => Literal::Str(literal.value().into()),
        Ok(syn::Lit::ByteStr(literal)) => Literal::ByteStr(literal.value().into()),
        Ok(syn::Lit::CStr(literal)) => Literal::CStr(literal.value().into_bytes_with_nul().into()),
        _ => return Fault::at(token.at, "this literal is not valid"),
    })
}

pub fn string(token: &Token) -> Parsed<Symbol> {
    match literal(token) {
        Ok(Literal::Str(text)) => Ok(text),
        _ => Fault::at(token.at, "expected a string literal"),
    }
}
