//! Groups what rustc's lexer finds into [`Token`]s.

use rustc_lexer::{DocStyle, FrontmatterAllowed, LiteralKind, TokenKind};

use super::token::{Delimiter, Kind, Mark, Token};
use crate::diagnostic::{Position, SourceFile};
use crate::limits;
use crate::symbol::Symbol;
use crate::syntax::fault::{Fault, Parsed};

pub fn lex(file: &SourceFile, keep_docs: bool) -> Parsed<Vec<Token>> {
    let text = file.text.strip_prefix('\u{feff}').unwrap_or(&file.text);
    let mut rest = &text[rustc_lexer::strip_shebang(text).unwrap_or(0)..];
    let mut tokens = Vec::<Token>::with_capacity(rest.len() / 4);
    let mut open = Vec::new();
    let mut after_punct = false;
    for lexed in rustc_lexer::tokenize(rest, FrontmatterAllowed::No) {
        let at = file.start + (file.text.len() - rest.len()) as Position;
        let text;
        (text, rest) = rest.split_at(lexed.len as usize);
        let joins = std::mem::take(&mut after_punct);
        let token = |kind| Token { kind, at, mark: Mark::default() };
        let kind = match lexed.kind {
            TokenKind::Whitespace => continue,
            TokenKind::BlockComment { terminated: false, .. } => {
                return Fault::at(at, "this comment is not closed");
            }
            // With such line ends, the comment has swallowed the rest of the file. Elsewhere CR is only text.
            TokenKind::LineComment { .. }
                if text.trim_end().contains('\r') && rest.trim_start().is_empty() =>
            {
                return Fault::at(
                    at,
                    "this line ends in a carriage return alone; save the file with LF or CRLF",
                );
            }
            TokenKind::LineComment { doc_style } | TokenKind::BlockComment { doc_style, .. } => {
                if let Some(style) = doc_style.filter(|_| keep_docs) {
                    tokens.extend(doc_attribute(text, style).map(token));
                }
                continue;
            }
            // Editions before 2021 have no reserved prefixes.
            TokenKind::Ident | TokenKind::UnknownPrefix => Kind::Ident(text.into()),
            TokenKind::RawIdent
                if !matches!(&text[2..], "_" | "self" | "Self" | "super" | "crate") =>
            {
                Kind::RawIdent(text[2..].into())
            }
            TokenKind::Lifetime { starts_with_number: false } => Kind::Lifetime(text[1..].into()),
            TokenKind::Literal { kind, .. } if !is_closed(kind) => {
                return Fault::at(at, "this literal is not closed");
            }
            TokenKind::Literal { .. } if text.contains('\r') => {
                Kind::Literal(text.replace("\r\n", "\n").into())
            }
            TokenKind::Literal { .. } => Kind::Literal(text.into()),
            TokenKind::OpenParen | TokenKind::OpenBracket | TokenKind::OpenBrace => {
                if open.len() == limits::BRACKET_DEPTH {
                    return Fault::at(
                        at,
                        format!("brackets are nested more than {} deep", limits::BRACKET_DEPTH),
                    );
                }
                open.push(tokens.len());
                Kind::Group(delimiter(text), 0)
            }
            TokenKind::CloseParen | TokenKind::CloseBracket | TokenKind::CloseBrace => {
                match open.pop().filter(|&start| tokens[start].opens(delimiter(text))) {
                    Some(start) => {
                        tokens[start].kind =
                            Kind::Group(delimiter(text), (tokens.len() - start - 1) as u32)
                    }
                    None => {
                        return Fault::at(
                            at,
                            format!("this `{text}` does not match the bracket before it"),
                        );
                    }
                }
                continue;
            }
            _ if matches!(text.as_bytes(), [byte] if b";,.@#~?:$=!<>-&|+*/^%".contains(byte)) => {
                after_punct = true;
                if let Some(last) = tokens.last_mut().filter(|_| joins)
                    && let Some(joined) = join(last.kind, text.as_bytes()[0])
                {
                    last.kind = joined;
                    continue;
                }
                Kind::punct(text)
            }
            _ => return Fault::at(at, format!("`{}` is not a Rust token", text.escape_debug())),
        };
        tokens.push(token(kind));
    }
    match open.pop() {
        Some(start) => Fault::at(tokens[start].at, "this bracket is not closed"),
        None => Ok(tokens),
    }
}

fn delimiter(bracket: &str) -> Delimiter {
    match bracket {
        "(" | ")" => Delimiter::Paren,
        "[" | "]" => Delimiter::Bracket,
        _ => Delimiter::Brace,
    }
}

/// The operator that two adjacent ones form.
fn join(first: Kind, next: u8) -> Option<Kind> {
    let Kind::Punct([a, b, 0]) = first else { return None };
    match (a, b, next) {
        (
            b'=' | b'!' | b'<' | b'>' | b'+' | b'-' | b'*' | b'/' | b'%' | b'^' | b'&' | b'|',
            0,
            b'=',
        )
        | (b'-' | b'=', 0, b'>') => Some(Kind::Punct([a, next, 0])),
        (b':' | b'.' | b'<' | b'>' | b'&' | b'|', 0, _) if next == a => {
            Some(Kind::Punct([a, a, 0]))
        }
        (b'<', b'<', b'=') | (b'>', b'>', b'=') | (b'.', b'.', b'=' | b'.') => {
            Some(Kind::Punct([a, b, next]))
        }
        _ => None,
    }
}

fn is_closed(literal: LiteralKind) -> bool {
    use LiteralKind::*;
    match literal {
        Int { .. } | Float { .. } => true,
        Char { terminated }
        | Byte { terminated }
        | Str { terminated }
        | ByteStr { terminated }
        | CStr { terminated } => terminated,
        RawStr { n_hashes } | RawByteStr { n_hashes } | RawCStr { n_hashes } => n_hashes.is_some(),
    }
}

/// A doc comment is `#[doc = "..."]` to macros.
fn doc_attribute(comment: &str, style: DocStyle) -> impl Iterator<Item = Kind> {
    let body =
        if comment.starts_with("/*") { &comment[3..comment.len() - 2] } else { &comment[3..] };
    let text = Symbol::from(&body.replace('\r', ""));
    let inner = (style == DocStyle::Inner).then_some(Kind::punct("!"));
    let attribute = [
        Kind::Group(Delimiter::Bracket, 3),
        Kind::Ident("doc".into()),
        Kind::punct("="),
        Kind::Text(text),
    ];
    [Kind::punct("#")].into_iter().chain(inner).chain(attribute)
}
