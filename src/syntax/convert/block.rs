//! Blocks and statements.

use proc_macro2 as pm;

use super::expr::{attributes, builtin};
use super::{Converter, Expanded};
use crate::syntax::ast::*;
use crate::syntax::read::Context;
use crate::syntax::token::{Delimiter, Fragment, Kind, Token, trees};
use crate::syntax::{bridge, split};
use crate::target::Platforms;

type Statements = Vec<(Platforms, Statement)>;

impl Converter<'_, '_, '_, '_> {
    pub(super) fn block(&mut self, block: &syn::Block, label: Option<&syn::Label>) -> Expr {
        let open = bridge::index(block.brace_token.span.join()).unwrap_or(0);
        let reader = &mut *self.reader;
        let outer = (
            reader.scope,
            reader.macros.clone(),
            std::mem::replace(&mut reader.here.in_body, true),
        );
        let may_have_items = block
            .stmts
            .iter()
            .any(|statement| matches!(statement, syn::Stmt::Item(_) | syn::Stmt::Macro(_)));
        let mut scope = may_have_items.then(|| {
            reader.scopes.push(Scope { parent: outer.0, items: Vec::new() });
            reader.scopes.len() - 1
        });
        reader.scope = scope.or(outer.0);
        let statements = self.statements(&block.stmts, open + 1..open + self.tokens[open].width());
        let reader = &mut *self.reader;
        if scope.is_some_and(|index| {
            index + 1 == reader.scopes.len() && reader.scopes[index].items.is_empty()
        }) {
            reader.scopes.pop();
            scope = None;
        }
        (reader.scope, reader.macros, reader.here.in_body) = outer;
        let block =
            Block { label: label.map(|label| self.name(&label.name.ident)), scope, statements };
        Expr { kind: ExprKind::Block(block.into()), span: self.reader.span(self.tokens[open].at) }
    }

    /// `range` is where their tokens are.
    fn statements(
        &mut self,
        statements: &[syn::Stmt],
        mut range: std::ops::Range<usize>,
    ) -> Statements {
        let mut out = Statements::new();
        for statement in statements {
            match statement {
                syn::Stmt::Local(node) => out.extend(
                    self.kept(&node.attrs, |this, platforms, _| (platforms, this.local(node))),
                ),
                // A `;` on its own.
                syn::Stmt::Expr(syn::Expr::Verbatim(tokens), _) if tokens.is_empty() => {}
                syn::Stmt::Expr(expr, semicolon) => {
                    out.extend(self.kept(attributes(expr), |this, platforms, _| {
                        (
                            platforms,
                            Statement::Expr {
                                expr: this.expr(expr),
                                semicolon: semicolon.is_some(),
                            },
                        )
                    }))
                }
                syn::Stmt::Macro(node) => out.extend(
                    self.kept(&node.attrs, |this, _, _| {
                        this.statement_macro(&node.mac, node.semi_token.is_some())
                    })
                    .into_iter()
                    .flatten(),
                ),
                syn::Stmt::Item(item) => {
                    let Some((inside, scope)) =
                        landmark(item).and_then(bridge::index).zip(self.reader.scope)
                    else {
                        continue;
                    };
                    range.start +=
                        statement_start(&self.tokens[range.clone()], inside - range.start);
                    let tokens = &self.tokens[range.clone()];
                    let (mut items, latest) = (Vec::new(), self.reader.macros.latest());
                    self.reader.items(
                        &tokens[..split::item(tokens).unwrap_or(tokens.len())],
                        &Context::Module,
                        &mut items,
                    );
                    self.reader.scopes[scope].items.extend(items);
                    let defined = self.reader.macros.latest().filter(|&id| Some(id) != latest);
                    out.extend(
                        defined.map(|id| (self.reader.here.platforms, Statement::Macro(id))),
                    );
                }
            }
        }
        out
    }

    fn local(&mut self, local: &syn::Local) -> Statement {
        let (pattern, ty) = match &local.pat {
            syn::Pat::Type(node) => (&*node.pat, Some(self.ty(&node.ty).into())),
            pattern => (pattern, None),
        };
        let value = local.init.as_ref().map(|init| self.expr(&init.expr));
        let otherwise = local
            .init
            .as_ref()
            .and_then(|init| init.diverge.as_ref())
            .map(|(_, block)| self.boxed(block));
        Statement::Let { pattern: self.pattern(pattern).into(), ty, value, otherwise }
    }

    fn statement_macro(&mut self, call: &syn::Macro, has_semicolon: bool) -> Statements {
        let span = self.span(call.bang_token.span);
        let convert = |this: &mut Converter, all: &Vec<syn::Stmt>| match all.split_last() {
            // A call that ends an expansion is a statement too, and so may come to nothing.
            Some((syn::Stmt::Expr(syn::Expr::Macro(last), None), others)) => {
                let mut statements = this.statements(others, 0..this.tokens.len());
                let last =
                    this.kept(&last.attrs, |this, _, _| this.statement_macro(&last.mac, false));
                statements.extend(last.into_iter().flatten());
                statements
            }
            _ => this.statements(all, 0..this.tokens.len()),
        };
        let cases = self.expansions(call, syn::Block::parse_within, convert, |reader, expanded| {
            let expr = match expanded {
                Expanded::Converted(statements) => return statements,
                Expanded::Builtin(call) => builtin(reader, call),
                Expanded::Failed => Expr { kind: ExprKind::Gap(Gap::Invalid), span },
            };
            vec![(reader.here.platforms, Statement::Expr { expr, semicolon: false })]
        });
        let mut statements: Statements =
            cases.into_iter().flat_map(|(_, statements)| statements).collect();
        for (_, statement) in &mut statements {
            if let Statement::Expr { semicolon, .. } = statement {
                *semicolon |= has_semicolon;
            }
        }
        statements
    }
}

/// A token near the start of an item, before any braces.
fn landmark(item: &syn::Item) -> Option<pm::Span> {
    use syn::Item::*;
    Some(match item {
        Const(syn::ItemConst { ident, .. })
        | Enum(syn::ItemEnum { ident, .. })
        | ExternCrate(syn::ItemExternCrate { ident, .. })
        | Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, .. })
        | Mod(syn::ItemMod { ident, .. })
        | Static(syn::ItemStatic { ident, .. })
        | Struct(syn::ItemStruct { ident, .. })
        | Trait(syn::ItemTrait { ident, .. })
        | Type(syn::ItemType { ident, .. })
        | Union(syn::ItemUnion { ident, .. }) => ident.span(),
        ForeignMod(node) => node.abi.extern_token.span,
        Impl(node) => node.impl_token.span,
        Macro(node) => node.mac.bang_token.span,
        Use(node) => node.use_token.span,
        _ => return None,
    })
}

/// Where the statement starts that holds the token at `inside`.
fn statement_start(tokens: &[Token], inside: usize) -> usize {
    let (mut start, mut end) = (0, 0);
    for tree in trees(tokens) {
        end += tree.len();
        if end > inside {
            let is_statement = tree[0].opens(Delimiter::Fragment(Fragment::Stmt));
            return if is_statement { end - tree.len() + 1 } else { start };
        }
        use Fragment::{Block, Item, Stmt};
        if tree[0].is(";")
            || matches!(
                tree[0].kind,
                Kind::Group(Delimiter::Brace | Delimiter::Fragment(Block | Item | Stmt), _)
            )
        {
            start = end;
        }
    }
    start
}
