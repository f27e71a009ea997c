//! Finds where items and their leading parts end, without parsing them.
//!
//! So an item that no platform has is never parsed, and one that passes through several macros is
//! parsed once.

use super::token::{Delimiter, Fragment, Kind, Token, group, trees};

/// The inside of the outer attribute that starts the list, and what follows it.
pub fn outer_attribute(tokens: &[Token]) -> Option<(&[Token], &[Token])> {
    tokens
        .first()
        .filter(|pound| pound.is("#"))
        .and_then(|_| group(&tokens[1..], Delimiter::Bracket))
}

/// The same for `#![...]`.
pub fn inner_attribute(tokens: &[Token]) -> Option<(&[Token], &[Token])> {
    match tokens {
        [pound, bang, rest @ ..] if pound.is("#") && bang.is("!") => {
            group(rest, Delimiter::Bracket)
        }
        _ => None,
    }
}

/// The length of the visibility that starts the list, which may be 0.
pub fn visibility(tokens: &[Token]) -> usize {
    match tokens {
        [first, ..] if first.opens(Delimiter::Fragment(Fragment::Vis)) => first.width(),
        [first, rest @ ..] if first.word() == "pub" => match group(rest, Delimiter::Paren) {
            Some(([only], _)) if matches!(only.word(), "crate" | "self" | "super") => 3,
            Some((inside @ [first, ..], _)) if first.word() == "in" => inside.len() + 2,
            _ => 1,
        },
        _ => 0,
    }
}

/// The length of the path without arguments that starts the list, which may be 0.
pub fn simple_path(tokens: &[Token]) -> usize {
    let is_segment = |token: &Token| token.name().is_some() || matches!(token.kind, Kind::Crate(_));
    let mut length = usize::from(tokens.first().is_some_and(is_segment));
    while matches!(&tokens[length..], [colons, segment, ..] if colons.is("::") && is_segment(segment))
    {
        length += 2;
    }
    length
}

/// How many angle brackets the token opens, if it is one. `<<` is far more often a shift.
pub fn angle_change(token: &Token) -> i32 {
    match token.kind {
        Kind::Punct([b'<', 0, 0]) => 1,
        Kind::Punct([b'>', 0, 0]) => -1,
        Kind::Punct([b'>', b'>', 0]) => -2,
        _ => 0,
    }
}

/// The length of the item that starts the list, or `None` if it has no end.
pub fn item(tokens: &[Token]) -> Option<usize> {
    let mut rest = tokens;
    while let Some((_, after)) = outer_attribute(rest) {
        rest = after;
    }
    rest = &rest[visibility(rest)..];
    let mut length = tokens.len() - rest.len();
    let first = rest.first()?;
    if first.opens(Delimiter::Fragment(Fragment::Item)) {
        return Some(length + first.width());
    }
    if first.name().is_none() && simple_path(rest) == 0 {
        return None;
    }
    let second = rest.get(1).map_or("", Token::word);
    let ends_in_braces = match first.word() {
        "const" => matches!(second, "fn" | "unsafe" | "extern" | "async"),
        "static" | "use" | "type" => false,
        _ => true,
    };
    let mut angles = 0;
    for tree in trees(rest) {
        length += tree.len();
        angles += angle_change(&tree[0]);
        let is_braces =
            tree[0].opens(Delimiter::Brace) || tree[0].opens(Delimiter::Fragment(Fragment::Block));
        if tree[0].is(";") || ends_in_braces && is_braces && angles <= 0 {
            return Some(length);
        }
    }
    None
}
