//! Stands in for the items that only a macro which OCrab cannot expand would reveal.

use super::items::Start;
use super::{Call, Context, Definition, Header, Reader};
use crate::diagnostic::{Diagnostic, Position};
use crate::symbol::Symbol;
use crate::syntax::ast::{ANY_NAME, Item, ItemKind, Visibility};
use crate::syntax::token::{Delimiter, Kind, Token, trees};

impl Reader<'_, '_> {
    /// Warns that a macro's items are left out. The names that its input seems to define are
    /// bound all the same, so that none is taken for the item of a glob which it would shadow.
    pub(super) fn leave_out(
        &self,
        warning: Diagnostic,
        input: &[Token],
        context: &Context,
        out: &mut Vec<Item>,
    ) {
        if !matches!(context, Context::Impl) {
            out.push(self.broken(ANY_NAME.into(), warning.span.at));
        }
        let start = out.len();
        self.bind_defined_names(input, out);
        let modules = || self.here.module_path.as_str().split("::").skip(1).map(Symbol::from);
        let names = out[start..].iter().map(|item| modules().chain([item.name]).collect());
        if self.pass.krate.selection.concerns(&Vec::from_iter(names)) {
            self.tell(warning);
        }
    }

    /// An unknown macro among statements may define items for the whole of its block.
    pub(super) fn mark_block_incomplete(&mut self, call: &Call) {
        if let Some(scope) = self.scope {
            let mut items = vec![self.broken(ANY_NAME.into(), call.token().at)];
            self.bind_defined_names(call.arguments, &mut items);
            self.scopes[scope].items.extend(items);
        }
    }

    /// Whether an item may be valid even if syn refuses it: rustc has accepted what is published, and
    /// before 2021 it takes `Fn(..)` as a type.
    pub(super) fn may_be_valid(&self, item: &[Token]) -> bool {
        let krate = self.pass.krate;
        let is_closure_trait = |token: &Token| matches!(token.word(), "Fn" | "FnMut" | "FnOnce");
        self.fuel.0 > 0
            && (krate.is_fetched || krate.edition < 2021 && item.iter().any(is_closure_trait))
    }

    pub(super) fn bind_defined_names(&self, tokens: &[Token], out: &mut Vec<Item>) {
        let mut before = [None::<&Token>; 2];
        for tree in trees(tokens) {
            let token = &tree[0];
            let words = before.map(|token| token.map_or("", Token::word));
            match (token.kind, words) {
                (Kind::Group(Delimiter::Fragment(_), _), _) if tree.len() > 2 => {
                    self.bind_defined_names(&tree[1..], out)
                }
                (Kind::Group(Delimiter::Brace, _), ["extern", _] | [_, "extern"]) => {
                    self.bind_defined_names(&tree[1..], out)
                }
                _ if matches!(token.word(), "mut" | "ref" | "fn" | "unsafe" | "extern") => {}
                (_, [_, "const"]) if before[0].is_some_and(|star| star.is("*")) => {}
                (
                    _,
                    ["static", "mut" | "ref"]
                    | [_, "const" | "static" | "type" | "struct" | "union" | "enum" | "fn" | "mod"],
                ) => {
                    let name = tree[tree.len() - 1].name();
                    out.extend(name.map(|name| self.broken(name, token.at)))
                }
                _ => {}
            }
            before = [before[1], Some(token)];
        }
    }

    pub(super) fn broken(&self, name: Symbol, at: Position) -> Item {
        let start = Start { visibility: Visibility::Public, header: Header::default() };
        let definition = Definition { name, at, generics: Box::default(), kind: ItemKind::Broken };
        self.finish(start, definition, Vec::new())
    }
}
