//! Turns syn's trees into ours, expanding the macro calls in them.

mod block;
mod expr;
mod item;
mod panic;
mod pattern;
mod ty;

use proc_macro2 as pm;

use super::ast::{Gap, Name};
use super::fault::Fault;
use super::read::{Call, Expansion, Header, Reader};
use super::token::{Kind, Token};
use super::{bridge, split};
use crate::diagnostic::Span;
use crate::symbol::Symbol;
use crate::target::Platforms;

pub struct Converter<'r, 't, 'a, 'pool> {
    pub reader: &'r mut Reader<'a, 'pool>,
    /// What the tree was parsed from.
    pub tokens: &'t [Token],
}

/// What a macro call in an expression, a type or a statement comes to on some platforms.
enum Expanded<'c, T> {
    Converted(T),
    Builtin(&'c Call<'c>),
    Failed,
}

impl<'t, 'a, 'pool> Converter<'_, 't, 'a, 'pool> {
    /// The tokens from the one that has this span.
    fn from(&self, span: pm::Span) -> &'t [Token] {
        &self.tokens[bridge::index(span).unwrap_or(0)..]
    }

    fn span(&self, span: pm::Span) -> Span {
        self.reader.span(self.from(span)[0].at)
    }

    fn symbol(&self, ident: &syn::Ident) -> Symbol {
        self.name(ident).0
    }

    fn name(&self, ident: &syn::Ident) -> Name {
        let token = self.from(ident.span())[0];
        match token.kind {
            Kind::Ident(name) | Kind::RawIdent(name) | Kind::Lifetime(name) => {
                Name(name, token.mark)
            }
            _ => Name("crate".into(), token.mark),
        }
    }

    fn header(&mut self, attributes: &[syn::Attribute]) -> Header {
        let mut header = Header::default();
        for attribute in attributes {
            let tokens = self.from(attribute.pound_token.span);
            if let Some((inside, _)) =
                split::outer_attribute(tokens).or_else(|| split::inner_attribute(tokens))
            {
                self.reader.attribute(inside, tokens[0].at, &mut header);
            }
        }
        header
    }

    /// Converts something that has attributes, if any platform keeps it.
    fn kept<T>(
        &mut self,
        attributes: &[syn::Attribute],
        convert: impl FnOnce(&mut Converter<'_, 't, 'a, 'pool>, Platforms, Header) -> T,
    ) -> Option<T> {
        let header = self.header(attributes);
        let (platforms, tokens) = (self.reader.here.platforms - header.absent, self.tokens);
        self.reader
            .on(platforms, |reader| convert(&mut Converter { reader, tokens }, platforms, header))
    }

    /// Expands a macro call, and converts each thing that it comes to.
    fn expansions<S, T, U>(
        &mut self,
        call: &syn::Macro,
        parse: fn(syn::parse::ParseStream) -> syn::Result<S>,
        convert: impl for<'r, 'e> Fn(&mut Converter<'r, 'e, 'a, 'pool>, &S) -> T,
        mut finish: impl FnMut(&mut Reader<'a, 'pool>, Expanded<T>) -> U,
    ) -> Vec<(Platforms, U)> {
        let start = call
            .path
            .leading_colon
            .as_ref()
            .map_or_else(|| call.path.segments[0].ident.span(), |colons| colons.spans[0]);
        let Some((call, _)) = Call::take(self.from(start)) else {
            self.reader.report(Fault {
                at: self.from(start)[0].at,
                message: "expected the name of a macro".into(),
            });
            return vec![(self.reader.here.platforms, finish(self.reader, Expanded::Failed))];
        };
        let mut cases = Vec::new();
        self.reader.expand(&call, &mut |reader, expansion| {
            let expanded = match expansion {
                Expansion::Tokens(tokens) => reader.convert(tokens, parse, &convert).map_or_else(
                    |mut fault| {
                        fault.at = if fault.at == 0 { call.token().at } else { fault.at };
                        reader.report_expansion(fault);
                        Expanded::Failed
                    },
                    Expanded::Converted,
                ),
                Expansion::Builtin => Expanded::Builtin(&call),
                Expansion::Failed => Expanded::Failed,
            };
            cases.push((reader.here.platforms, finish(reader, expanded)));
        });
        cases
    }
}

fn unsupported(what: &str) -> Gap {
    Gap::Unsupported(what.into())
}

fn unsupported_macro(call: &Call) -> Gap {
    unsupported(&format!("`{}!`", call.name))
}

/// The one case, or all of them wrapped.
fn one_of<T>(mut cases: Vec<(Platforms, T)>, wrap: impl FnOnce(Vec<(Platforms, T)>) -> T) -> T {
    if cases.len() == 1 { cases.remove(0).1 } else { wrap(cases) }
}
