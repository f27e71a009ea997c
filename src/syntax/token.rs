//! Tokens that can cross threads, which proc-macro2's cannot. Macros are expanded on these.
//!
//! A list of tokens is flat: a group is one token, followed by the tokens inside it.

use std::fmt::{self, Write};

pub use super::hygiene::Mark;
use crate::diagnostic::Position;
use crate::symbol::Symbol;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub at: Position,
    pub mark: Mark,
}

/// An index into the program's crates.
pub type CrateId = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Ident(Symbol),
    RawIdent(Symbol),
    /// Without its quote.
    Lifetime(Symbol),
    /// As it is written.
    Literal(Symbol),
    /// A string literal by its value: a doc comment, or what a built-in macro makes.
    Text(Symbol),
    /// An operator of up to three characters, padded with zeros.
    Punct([u8; 3]),
    /// With the number of tokens inside it.
    Group(Delimiter, u32),
    /// `$crate`.
    Crate(CrateId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Delimiter {
    Paren,
    Bracket,
    Brace,
    /// The invisible brackets around a macro's argument.
    Fragment(Fragment),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fragment {
    Block,
    Expr,
    Ident,
    Item,
    Lifetime,
    Literal,
    Meta,
    Pat,
    PatParam,
    Path,
    Stmt,
    Tree,
    Ty,
    Vis,
}

impl Kind {
    #[inline]
    pub fn punct(text: &str) -> Self {
        Self::Punct(std::array::from_fn(|i| text.as_bytes().get(i).copied().unwrap_or(0)))
    }
}

impl Token {
    #[inline]
    pub fn is(&self, punct: &str) -> bool {
        self.kind == Kind::punct(punct)
    }

    /// The text of an identifier that may be a keyword; empty for any other token.
    #[inline]
    pub fn word(&self) -> &'static str {
        if let Kind::Ident(word) = self.kind { word.as_str() } else { "" }
    }

    pub fn name(&self) -> Option<Symbol> {
        if let Kind::Ident(name) | Kind::RawIdent(name) = self.kind { Some(name) } else { None }
    }

    /// Whether an operator after it takes two operands.
    pub fn ends_operand(&self) -> bool {
        !matches!(self.kind, Kind::Punct(_) | Kind::Lifetime(_))
            && !matches!(
                self.word(),
                "if" | "while" | "match" | "in" | "return" | "break" | "mut" | "move" | "async"
            )
    }

    pub fn opens(&self, delimiter: Delimiter) -> bool {
        matches!(self.kind, Kind::Group(own, _) if own == delimiter)
    }

    /// The number of tokens in the tree that starts here.
    #[inline]
    pub fn width(&self) -> usize {
        if let Kind::Group(_, inside) = self.kind { inside as usize + 1 } else { 1 }
    }
}

/// The trees of a list: each is one token, or a group with what it holds.
pub fn trees(mut tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    std::iter::from_fn(move || tokens.split_off(..tokens.first()?.width()))
}

/// The inside of the group that starts the list, and what follows it.
pub fn group(tokens: &[Token], delimiter: Delimiter) -> Option<(&[Token], &[Token])> {
    let open = tokens.first().filter(|open| open.opens(delimiter))?;
    Some((&tokens[1..open.width()], &tokens[open.width()..]))
}

/// The list without the invisible brackets that enclose all of it.
pub fn unwrapped(mut tokens: &[Token]) -> &[Token] {
    while let [Token { kind: Kind::Group(Delimiter::Fragment(_), inside), .. }, rest @ ..] = tokens
        && *inside as usize == rest.len()
    {
        tokens = rest;
    }
    tokens
}

/// The parts of a list between its commas.
pub fn comma_separated(mut tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    std::iter::from_fn(move || {
        let length = trees(tokens).take_while(|tree| !tree[0].is(",")).map(<[_]>::len).sum();
        let part = (!tokens.is_empty()).then(|| unwrapped(&tokens[..length]));
        tokens = tokens.get(length + 1..).unwrap_or_default();
        part
    })
}

/// Prints tokens as Rust source.
pub struct Source<'a>(pub &'a [Token]);

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, tree) in trees(self.0).enumerate() {
            if index > 0 {
                f.write_char(' ')?;
            }
            let inside = Source(&tree[1..]);
            match tree[0].kind {
                Kind::Ident(text) | Kind::Literal(text) => f.write_str(&text),
                Kind::RawIdent(name) => write!(f, "r#{name}"),
                Kind::Lifetime(name) => write!(f, "'{name}"),
                Kind::Text(text) => write!(f, "{:?}", text.as_str()),
                Kind::Punct(bytes) => {
                    f.write_str(String::from_utf8_lossy(&bytes).trim_end_matches('\0'))
                }
                Kind::Crate(_) => f.write_str("crate"),
                Kind::Group(Delimiter::Paren, _) => write!(f, "({inside})"),
                Kind::Group(Delimiter::Bracket, _) => write!(f, "[{inside}]"),
                Kind::Group(Delimiter::Brace, _) => write!(f, "{{ {inside} }}"),
                Kind::Group(Delimiter::Fragment(Fragment::Expr), _)
                    if trees(inside.0).count() > 1 =>
                {
                    write!(f, "({inside})")
                }
                Kind::Group(Delimiter::Fragment(_), _) => inside.fmt(f),
            }?;
        }
        Ok(())
    }
}
