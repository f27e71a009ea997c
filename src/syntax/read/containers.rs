//! The items that hold other items: modules and `impl`s.

use super::items::Start;
use super::{Context, Definition, Header, Reader};
use crate::syntax::ast::{Item, ItemKind, Visibility};
use crate::syntax::token::{Delimiter, Kind, Source, Token, group, trees};
use crate::syntax::{Fault, Parsed};
use syn::parse::Parse;

impl Reader<'_, '_> {
    pub(super) fn module(
        &mut self,
        token: &Token,
        rest: &[Token],
        start: Start,
        out: &mut Vec<Item>,
    ) -> Parsed<()> {
        let name = token.name().unwrap_or_default();
        let body = group(rest, Delimiter::Brace).map(|(body, _)| body);
        if body.is_none() && !matches!(rest, [end] if end.is(";")) {
            return Fault::at(rest.first().unwrap_or(token).at, "expected `;` or `{`");
        }
        let outer_macros = self.macros.clone();
        let mut left = self.here.platforms;
        let paths = start.header.paths.iter().map(|&(platforms, path)| (platforms, Some(path)));
        for (platforms, path) in paths.chain([(left, None)]) {
            self.on(platforms & left, |reader| {
                reader.here.depth += 1;
                let visibility =
                    if matches!(start.visibility, Visibility::Public) { "pub " } else { "" };
                let items = reader.nested(
                    format_args!("{visibility}mod {}", Source(&[*token])),
                    |reader| match body {
                        Some(body) => Ok(reader.inline_module(name, path, body)),
                        None => reader.file_module(name, path, token.at, &start.header),
                    },
                );
                let items = items.unwrap_or_else(|fault| {
                    reader.report(fault);
                    Default::default()
                });
                let start =
                    Start { visibility: start.visibility.clone(), header: Header::default() };
                out.push(reader.finish(
                    start,
                    Definition::new(token, ItemKind::Module(items)),
                    Vec::new(),
                ));
            });
            left -= platforms;
        }
        if !start.header.macro_use {
            self.macros = outer_macros;
        }
        Ok(())
    }

    /// Only a few traits mean anything to a function's body.
    pub(super) fn implementation(
        &mut self,
        tokens: &[Token],
        start: Start,
        out: &mut Vec<Item>,
    ) -> Parsed<()> {
        let last = trees(tokens).last().unwrap_or_default();
        let head = &tokens[..tokens.len() - last.len()];
        let Some((body, _)) = group(last, Delimiter::Brace) else {
            return Fault::at(last[0].at, "expected `{`");
        };
        let of_trait = head.windows(2).position(|two| two[0].word() == "for" && !two[1].is("<"));
        if of_trait.is_some_and(|end| !head[..end].iter().any(|it| is_known_trait(it.word()))) {
            self.transcribe(&start.header, tokens);
            let is_written_out = tokens[0].mark == Default::default();
            return if is_written_out {
                self.convert(tokens, syn::ItemImpl::parse, |_, _| ())
            } else {
                Ok(())
            };
        }
        let mut members = Vec::new();
        self.nested(format_args!("{}", Source(head)), |reader| {
            reader.items(body, &Context::Impl, &mut members)
        });
        let hollow =
            [head, &[Token { kind: Kind::Group(Delimiter::Brace, 0), ..last[0] }]].concat();
        let definition = self
            .convert(&hollow, syn::ItemImpl::parse, |it, item| it.implementation(item, members))?;
        out.push(self.finish(start, definition, Vec::new()));
        Ok(())
    }
}

#[rustfmt::skip]
fn is_known_trait(name: &str) -> bool {
    matches!(
        name.trim_end_matches("Assign"),
        "Default" | "Drop" | "Iterator" | "PartialEq" | "PartialOrd" | "Add" | "Sub" | "Mul" | "Div"
            | "Rem" | "BitAnd" | "BitOr" | "BitXor" | "Shl" | "Shr" | "Neg" | "Not"
    )
}
