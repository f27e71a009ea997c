//! Modules.

use super::items::Start;
use super::{Definition, Header, Reader};
use crate::syntax::ast::{Item, ItemKind, Visibility};
use crate::syntax::fault::{Fault, Parsed};
use crate::syntax::token::{Delimiter, Source, Token, group};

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
                reader.here.module_path = format!("{}::{name}", reader.here.module_path).into();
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
}
