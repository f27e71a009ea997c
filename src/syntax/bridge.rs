//! Hands tokens to syn, and finds the token behind each part of the tree that comes back.
//!
//! A span given to syn encodes the token's index. So syn needs nothing but the shape of the code:
//! names, and the contents of literals, attributes and macro calls, are read from our own tokens.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use proc_macro2 as pm;
use rustc_hash::FxHashMap;
use syn::parse::{Parse, ParseStream, Parser};

use super::token::{Delimiter, Fragment, Kind, Token, trees};
use crate::syntax::fault::{Fault, Parsed};

thread_local! {
    /// The span at index `i` starts in column `i + 1`. Column 0 is syn's own, for the end of input.
    static SPANS: RefCell<Vec<pm::Span>> = const { RefCell::new(Vec::new()) };

    /// The trees of short items, by their class of syntax and their edition, and then their shape.
    static TREES: RefCell<FxHashMap<(TypeId, u16), Trees>> = RefCell::default();
}

type Trees = FxHashMap<Vec<Shape>, Rc<dyn Any>>;

/// All that syn's tree can tell of a token.
#[derive(PartialEq, Eq, Hash)]
enum Shape {
    Name,
    Number,
    Text,
    Exact(Kind),
}

/// Longer items seldom have the shape of another.
const SHORT: usize = 24;

/// Parses an item. Those that differ only in names and literals, as most constants do, share a tree.
pub fn parse_item<T: Parse + 'static>(tokens: &[Token], edition: u16) -> Parsed<Rc<T>> {
    if tokens.len() > SHORT {
        return parse(tokens, edition, T::parse).map(Rc::new);
    }
    let shape = Vec::from_iter((0..tokens.len()).map(|index| shape(tokens, index)));
    TREES.with_borrow_mut(|trees| {
        let tree = match trees.entry((TypeId::of::<T>(), edition)).or_default().entry(shape) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert(Rc::new(parse(tokens, edition, T::parse)?)).clone(),
        };
        Ok(tree.downcast().expect("trees are kept by their type"))
    })
}

fn shape(tokens: &[Token], index: usize) -> Shape {
    match tokens[index].kind {
        Kind::Ident(name) if !may_be_keyword(&name) => Shape::Name,
        // It may be the index of a tuple's field.
        kind if index > 0 && tokens[index - 1].is(".") => Shape::Exact(kind),
        Kind::Literal(text) if text.as_bytes()[0].is_ascii_digit() => Shape::Number,
        Kind::Literal(_) | Kind::Text(_) => Shape::Text,
        kind => Shape::Exact(kind),
    }
}

/// True of every word that syn gives a meaning, in any place.
fn may_be_keyword(word: &str) -> bool {
    let is_plain = word.len() <= "continue".len() && word.bytes().all(|b| b.is_ascii_lowercase());
    is_plain || matches!(word, "_" | "Self" | "macro_rules")
}

/// Parses all of the tokens.
pub fn parse<T>(
    tokens: &[Token],
    edition: u16,
    parser: impl FnOnce(ParseStream) -> syn::Result<T>,
) -> Parsed<T> {
    let stream = SPANS.with_borrow_mut(|spans| {
        if spans.len() < tokens.len() {
            let line = format!(" {}", ";".repeat(tokens.len().next_power_of_two()));
            *spans = line
                .parse::<pm::TokenStream>()
                .into_iter()
                .flatten()
                .map(|tree| tree.span())
                .collect();
        }
        stream(tokens, spans, edition)
    });
    parser.parse2(stream).map_err(|error| {
        let token = index(error.span()).and_then(|index| tokens.get(index)).or(tokens.last());
        Fault { at: token.map_or(0, |token| token.at), message: error.to_string() }
    })
}

/// The number of tokens that the parser takes from the start.
pub fn prefix<T>(
    tokens: &[Token],
    edition: u16,
    parser: fn(ParseStream) -> syn::Result<T>,
) -> Option<usize> {
    let measure = |input: ParseStream| {
        parser(input)?;
        let next = if input.is_empty() { None } else { index(input.span()) };
        input.parse::<pm::TokenStream>()?;
        Ok(next.unwrap_or(tokens.len()))
    };
    parse(tokens, edition, measure).ok()
}

/// The index of the token that has this span.
pub fn index(span: pm::Span) -> Option<usize> {
    span.start().column.checked_sub(1)
}

fn stream(tokens: &[Token], spans: &[pm::Span], edition: u16) -> pm::TokenStream {
    let mut out = Vec::<pm::TokenTree>::with_capacity(tokens.len().min(32));
    let mut before: [Option<&Token>; 3] = [None; 3];
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        let span = spans[index];
        let mut push = |mut tree: pm::TokenTree| {
            tree.set_span(span);
            out.push(tree);
        };
        let follows = |punct, back: usize| before[back].is_some_and(|token| token.is(punct));
        let mut width = 1;
        match token.kind {
            Kind::Ident(name) if edition > 2015 || !is_newer_keyword(&tokens[index..]) => {
                push(pm::Ident::new(&name, span).into())
            }
            Kind::Ident(name) | Kind::RawIdent(name) => {
                push(pm::Ident::new_raw(&name, span).into())
            }
            Kind::Crate(_) => push(pm::Ident::new("crate", span).into()),
            Kind::Lifetime(name) => {
                push(pm::Punct::new('\'', pm::Spacing::Joint).into());
                push(pm::Ident::new(&name, span).into());
            }
            Kind::Literal(text) if text.as_bytes()[0].is_ascii_digit() => {
                let tuple_index = follows(".", 0).then(|| text.parse().ok()).flatten();
                push(tuple_index.unwrap_or_else(|| pm::Literal::u8_unsuffixed(0)).into());
            }
            Kind::Literal(_) | Kind::Text(_) => push(pm::Literal::string("").into()),
            Kind::Punct(bytes) => {
                for (i, &byte) in bytes.iter().enumerate().filter(|(_, byte)| **byte != 0) {
                    let is_last = matches!(bytes.get(i + 1), None | Some(0));
                    push(
                        pm::Punct::new(
                            byte.into(),
                            if is_last { pm::Spacing::Alone } else { pm::Spacing::Joint },
                        )
                        .into(),
                    );
                }
            }
            Kind::Group(delimiter, _) => 'group: {
                let delimiter = match delimiter {
                    Delimiter::Paren => pm::Delimiter::Parenthesis,
                    Delimiter::Bracket => pm::Delimiter::Bracket,
                    Delimiter::Brace => pm::Delimiter::Brace,
                    Delimiter::Fragment(Fragment::Expr | Fragment::Ty) => pm::Delimiter::None,
                    Delimiter::Fragment(Fragment::Literal) if token.width() > 2 => {
                        pm::Delimiter::None
                    }
                    Delimiter::Fragment(Fragment::Pat | Fragment::PatParam)
                        if trees(&tokens[index + 1..index + token.width()])
                            .any(|tree| tree[0].is("|") || tree[0].is("..=")) =>
                    {
                        pm::Delimiter::Parenthesis
                    }
                    // A statement needs no `;` of its own.
                    Delimiter::Fragment(Fragment::Stmt) if lacks_semicolon(&tokens[index..]) => {
                        width = token.width();
                        out.extend(stream(
                            &tokens[index + 1..index + width],
                            &spans[index + 1..],
                            edition,
                        ));
                        out.push(pm::Punct::new(';', pm::Spacing::Alone).into());
                        break 'group;
                    }
                    // No precedence is at stake, so what is inside simply follows.
                    Delimiter::Fragment(_) => break 'group,
                };
                width = token.width();
                let is_attribute = follows("#", 0) || follows("!", 0) && follows("#", 1);
                let is_call = follows("!", 0) && before[1].is_some_and(Token::ends_operand);
                let is_definition =
                    follows("!", 1) && before[2].is_some_and(|token| token.word() == "macro_rules");
                let inside = match () {
                    _ if is_attribute => pm::TokenTree::from(pm::Ident::new("a", span)).into(),
                    _ if is_call || is_definition => pm::TokenStream::new(),
                    _ => stream(&tokens[index + 1..index + width], &spans[index + 1..], edition),
                };
                push(pm::Group::new(delimiter, inside).into());
            }
        }
        before = [Some(token), before[0], before[1]];
        index += width;
    }
    out.into_iter().collect()
}

/// Whether the statement fragment that starts the list is neither ended by a `;` nor a block's value.
fn lacks_semicolon(tokens: &[Token]) -> bool {
    match tokens.get(tokens[0].width()) {
        Some(next) => !next.is(";"),
        None => tokens.get(1).is_some_and(|first| first.word() == "let"),
    }
}

/// Whether the list starts with a name that is a keyword only after the 2015 edition.
fn is_newer_keyword(tokens: &[Token]) -> bool {
    match tokens[0].word() {
        "async" | "await" | "try" => true,
        "dyn" => tokens.get(1).is_none_or(|next| next.name().is_none()),
        _ => false,
    }
}
