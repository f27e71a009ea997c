//! Patterns.

use super::expr::range_limits;
use super::{Converter, unsupported};
use crate::syntax::ast::*;

impl Converter<'_, '_, '_, '_> {
    pub(super) fn pattern(&mut self, pattern: &syn::Pat) -> Pattern {
        use syn::Pat as P;
        let value = |expr: Expr| Pattern { span: expr.span, kind: PatternKind::Value(expr.into()) };
        let gap = |(gap, span)| Pattern { kind: PatternKind::Gap(gap), span };
        let (kind, span) = match pattern {
            P::Paren(syn::PatParen { pat, .. }) | P::Type(syn::PatType { pat, .. }) => {
                return self.pattern(pat);
            }
            P::Lit(node) => return value(self.literal(node.lit.span())),
            P::Path(node) => return value(self.path_expr(node.qself.as_ref(), &node.path)),
            P::Wild(node) => (PatternKind::Wild, node.underscore_token.span),
            P::Rest(node) => (PatternKind::Rest, node.dot2_token.spans[0]),
            P::Ident(node) => {
                let inner = node.subpat.as_ref().map(|(_, inner)| self.pattern(inner).into());
                let (mutable, by_reference) = (node.mutability.is_some(), node.by_ref.is_some());
                (
                    PatternKind::Name {
                        name: self.name(&node.ident),
                        mutable,
                        by_reference,
                        inner,
                    },
                    node.ident.span(),
                )
            }
            P::Range(node) => {
                let (inclusive, span) = range_limits(&node.limits);
                (
                    PatternKind::Range {
                        start: self.optional(&node.start),
                        end: self.optional(&node.end),
                        inclusive,
                    },
                    span,
                )
            }
            P::Or(node) => {
                let cases = self.patterns(&node.cases);
                return Pattern { span: cases[0].span, kind: PatternKind::Or(cases) };
            }
            P::Reference(node) => {
                (PatternKind::Reference(self.pattern(&node.pat).into()), node.and_token.span)
            }
            P::Tuple(node) => {
                (PatternKind::Tuple(None, self.patterns(&node.elems)), node.paren_token.span.join())
            }
            P::Slice(node) => {
                (PatternKind::Array(self.patterns(&node.elems)), node.bracket_token.span.join())
            }
            P::TupleStruct(node) => {
                return self.path(node.qself.as_ref(), &node.path).map_or_else(gap, |path| {
                    Pattern {
                        span: path.span,
                        kind: PatternKind::Tuple(Some(path.into()), self.patterns(&node.elems)),
                    }
                });
            }
            P::Struct(node) if node.fields.iter().any(|field| !field.attrs.is_empty()) => (
                PatternKind::Gap(unsupported("an attribute in a pattern")),
                node.brace_token.span.join(),
            ),
            P::Struct(node) => {
                let fields = node
                    .fields
                    .iter()
                    .map(|field| (self.field_name(&field.member), self.pattern(&field.pat)))
                    .collect();
                let path = self.path(node.qself.as_ref(), &node.path);
                return path.map_or_else(gap, |path| Pattern {
                    span: path.span,
                    kind: PatternKind::Struct(path.into(), fields),
                });
            }
            P::Macro(node) => {
                (PatternKind::Gap(unsupported("a macro as a pattern")), node.mac.bang_token.span)
            }
            _ => (PatternKind::Gap(unsupported("this pattern")), proc_macro2::Span::call_site()),
        };
        Pattern { kind, span: self.span(span) }
    }

    fn patterns<'s>(&mut self, all: impl IntoIterator<Item = &'s syn::Pat>) -> Vec<Pattern> {
        all.into_iter().map(|pattern| self.pattern(pattern)).collect()
    }
}
