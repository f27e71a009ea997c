//! Puts off parsing the functions of `core` until one is used. Most runs use a handful, and
//! parsing them all would take longer than translating a small file.

use std::sync::Arc;

use syn::parse::Parse;

use super::{Definition, Pass, Reader};
use crate::diagnostic::Sources;
use crate::syntax::ast::{ItemKind, LazyFunction};
use crate::syntax::core;
use crate::syntax::krate::{CORE, Syntax};
use crate::syntax::token::{Delimiter, Token};

impl Reader<'_, '_> {
    /// The definition of a function that can wait: one whose name is all that the resolver needs.
    pub(super) fn deferred(&self, tokens: &[Token]) -> Option<Definition> {
        let keyword = tokens
            .iter()
            .take(2)
            .position(|token| token.word() == "fn")
            .filter(|_| self.pass.id == CORE)?;
        if !tokens.get(keyword + 2)?.opens(Delimiter::Paren) || tokens.last()?.is(";") {
            return None;
        }
        let (owned, here, macros) = (tokens.to_vec(), self.here, self.macros.clone());
        let function = move || {
            let (krate, crates, sources) = (core(), [Syntax::default()], Sources::default());
            let pass = Pass::new(&krate, CORE, &crates, &sources);
            let definitions = rayon::in_place_scope(|pool| {
                Reader::new(&pass, pool, here, macros, Arc::default()).convert(
                    &owned,
                    syn::ImplItem::parse,
                    |converter, item| converter.member(item),
                )
            });
            match definitions.ok().and_then(|mut all| all.pop()).map(|definition| definition.kind) {
                Some(ItemKind::Function(function)) => (**function).clone(),
                _ => unreachable!("core is valid Rust"),
            }
        };
        let kind = ItemKind::Function(Box::new(LazyFunction::new(Box::new(function))));
        Some(Definition::new(&tokens[keyword + 1], kind))
    }
}
