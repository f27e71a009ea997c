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
            P::Lit(it) => return value(self.literal(it.lit.span())),
            P::Path(it) => return value(self.path_expr(it.qself.as_ref(), &it.path)),
            P::Wild(it) => (PatternKind::Wild, it.underscore_token.span),
            P::Rest(it) => (PatternKind::Rest, it.dot2_token.spans[0]),
            P::Ident(it) => {
                let inner = it.subpat.as_ref().map(|(_, inner)| self.pattern(inner).into());
                let (mutable, by_reference) = (it.mutability.is_some(), it.by_ref.is_some());
                (
                    PatternKind::Name { name: self.name(&it.ident), mutable, by_reference, inner },
                    it.ident.span(),
                )
            }
            P::Range(it) => {
                let (inclusive, span) = range_limits(&it.limits);
                (
                    PatternKind::Range {
                        start: self.optional(&it.start),
                        end: self.optional(&it.end),
                        inclusive,
                    },
                    span,
                )
            }
            P::Or(it) => {
                let cases = self.patterns(&it.cases);
                return Pattern { span: cases[0].span, kind: PatternKind::Or(cases) };
            }
            P::Reference(it) => {
                (PatternKind::Reference(self.pattern(&it.pat).into()), it.and_token.span)
            }
            P::Tuple(it) => {
                (PatternKind::Tuple(None, self.patterns(&it.elems)), it.paren_token.span.join())
            }
            P::Slice(it) => {
                (PatternKind::Array(self.patterns(&it.elems)), it.bracket_token.span.join())
            }
            P::TupleStruct(it) => {
                return self.path(it.qself.as_ref(), &it.path).map_or_else(gap, |path| Pattern {
                    span: path.span,
                    kind: PatternKind::Tuple(Some(path.into()), self.patterns(&it.elems)),
                });
            }
            P::Struct(it) if it.fields.iter().any(|field| !field.attrs.is_empty()) => (
                PatternKind::Gap(unsupported("an attribute in a pattern")),
                it.brace_token.span.join(),
            ),
            P::Struct(it) => {
                let fields = it
                    .fields
                    .iter()
                    .map(|field| (self.field_name(&field.member), self.pattern(&field.pat)))
                    .collect();
                let path = self.path(it.qself.as_ref(), &it.path);
                return path.map_or_else(gap, |path| Pattern {
                    span: path.span,
                    kind: PatternKind::Struct(path.into(), fields),
                });
            }
            P::Macro(it) => {
                (PatternKind::Gap(unsupported("a macro as a pattern")), it.mac.bang_token.span)
            }
            _ => (PatternKind::Gap(unsupported("this pattern")), proc_macro2::Span::call_site()),
        };
        Pattern { kind, span: self.span(span) }
    }

    fn patterns<'s>(&mut self, all: impl IntoIterator<Item = &'s syn::Pat>) -> Vec<Pattern> {
        all.into_iter().map(|pattern| self.pattern(pattern)).collect()
    }
}
