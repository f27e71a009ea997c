//! Expressions.

use proc_macro2 as pm;
use syn::parse::{Parse, ParseStream};

use super::{Converter, Expanded, one_of, unsupported, unsupported_macro};
use crate::model::body::{Binary, Comparison};
use crate::symbol::Symbol;
use crate::syntax::ast::*;
use crate::syntax::fault::Parsed;
use crate::syntax::literal;
use crate::syntax::read::{Call, Reader};
use crate::syntax::token::{Delimiter, Kind, Token, comma_separated, unwrapped};

impl Converter<'_, '_, '_, '_> {
    pub fn expr(&mut self, expr: &syn::Expr) -> Expr {
        use syn::Expr as E;
        let (kind, span) = match expr {
            E::Group(syn::ExprGroup { expr, .. }) | E::Paren(syn::ExprParen { expr, .. }) => {
                return self.expr(expr);
            }
            E::Lit(node) => return self.literal(node.lit.span()),
            E::Path(node) => return self.path_expr(node.qself.as_ref(), &node.path),
            E::Macro(node) => return self.expr_macro(&node.mac),
            E::Block(node) => return self.block(&node.block, node.label.as_ref()),
            E::Unsafe(node) => return self.block(&node.block, None),
            E::Const(node) => {
                (ExprKind::Const(self.block(&node.block, None).into()), node.const_token.span)
            }
            E::Unary(node) => match &node.op {
                syn::UnOp::Neg(token) => (ExprKind::Negate(self.boxed(&node.expr)), token.span),
                syn::UnOp::Not(token) => (ExprKind::Not(self.boxed(&node.expr)), token.span),
                syn::UnOp::Deref(token) => (ExprKind::Deref(self.boxed(&node.expr)), token.span),
                _ => return self.gap("this operator", None),
            },
            E::Binary(node) => {
                let Some((make, operator, span)) = operator(&node.op) else {
                    return self.gap("this operator", None);
                };
                (make(operator, self.pair(&node.left, &node.right)), span)
            }
            E::Assign(node) => {
                (ExprKind::Assign(None, self.pair(&node.left, &node.right)), node.eq_token.span)
            }
            E::Reference(node) => (
                ExprKind::Borrow {
                    mutable: node.mutability.is_some(),
                    raw: false,
                    of: self.boxed(&node.expr),
                },
                node.and_token.span,
            ),
            E::RawAddr(node) => {
                let mutable = matches!(node.mutability, syn::PointerMutability::Mut(_));
                (
                    ExprKind::Borrow { mutable, raw: true, of: self.boxed(&node.expr) },
                    node.and_token.span,
                )
            }
            E::Cast(node) => (
                ExprKind::Cast(self.boxed(&node.expr), self.ty(&node.ty).into()),
                node.as_token.span,
            ),
            E::Field(node) => (
                ExprKind::Field(self.boxed(&node.base), self.field_name(&node.member)),
                node.dot_token.span,
            ),
            E::Index(node) => (
                ExprKind::Index(self.pair(&node.expr, &node.index)),
                node.bracket_token.span.join(),
            ),
            E::Range(node) => {
                let (inclusive, span) = range_limits(&node.limits);
                (
                    ExprKind::Range {
                        start: self.optional(&node.start),
                        end: self.optional(&node.end),
                        inclusive,
                    },
                    span,
                )
            }
            E::Call(node) => {
                let callee = self.boxed(&node.func);
                return Expr {
                    span: callee.span,
                    kind: ExprKind::Call(callee, self.list(&node.args)),
                };
            }
            E::MethodCall(node) => {
                let (receiver, method) = (
                    self.boxed(&node.receiver),
                    self.segment(&node.method, node.turbofish.as_ref()),
                );
                (
                    ExprKind::MethodCall(receiver, method.into(), self.list(&node.args)),
                    node.method.span(),
                )
            }
            E::Closure(node) if node.capture.is_some() => {
                return self.gap("a `move` closure", Some(node.inputs_begin.span));
            }
            E::Closure(node) => {
                (ExprKind::Closure(self.closure(node).into()), node.inputs_begin.span)
            }
            E::Tuple(node) => {
                (ExprKind::Tuple(self.list(&node.elems)), node.paren_token.span.join())
            }
            E::Array(node) => {
                (ExprKind::Array(self.list(&node.elems)), node.bracket_token.span.join())
            }
            E::Repeat(node) => {
                (ExprKind::Repeat(self.pair(&node.expr, &node.len)), node.bracket_token.span.join())
            }
            E::Struct(node) => {
                let path = match self.path(node.qself.as_ref(), &node.path) {
                    Ok(path) => path,
                    Err((gap, span)) => return Expr { kind: ExprKind::Gap(gap), span },
                };
                let fields = node.fields.iter().filter_map(|field| {
                    self.kept(&field.attrs, |this, platforms, _| {
                        (platforms, this.field_name(&field.member), this.expr(&field.expr))
                    })
                });
                let fields = fields.collect();
                return Expr {
                    span: path.span,
                    kind: ExprKind::Struct(path.into(), fields, self.optional(&node.rest)),
                };
            }
            E::If(node) => {
                let (condition, then) =
                    (self.boxed(&node.cond), self.block(&node.then_branch, None));
                let otherwise = node.else_branch.as_ref().map(|(_, branch)| self.boxed(branch));
                (ExprKind::If(condition, then.into(), otherwise), node.if_token.span)
            }
            E::Let(node) => (
                ExprKind::Let(self.pattern(&node.pat).into(), self.boxed(&node.expr)),
                node.let_token.span,
            ),
            E::Match(node) => {
                let subject = self.boxed(&node.expr);
                (
                    ExprKind::Match(
                        subject,
                        node.arms.iter().filter_map(|arm| self.arm(arm)).collect(),
                    ),
                    node.match_token.span,
                )
            }
            E::Loop(node) => (
                ExprKind::Loop(self.label(&node.label), None, self.block(&node.body, None).into()),
                node.loop_token.span,
            ),
            E::While(node) => {
                let condition = Some(self.boxed(&node.cond));
                (
                    ExprKind::Loop(
                        self.label(&node.label),
                        condition,
                        self.block(&node.body, None).into(),
                    ),
                    node.while_token.span,
                )
            }
            E::ForLoop(node) => {
                let parts = [self.expr(&node.expr), self.block(&node.body, None)];
                (
                    ExprKind::For(
                        self.label(&node.label),
                        self.pattern(&node.pat).into(),
                        parts.into(),
                    ),
                    node.for_token.span,
                )
            }
            E::Break(node) => (
                ExprKind::Break(
                    node.label.as_ref().map(|label| self.name(&label.ident)),
                    self.optional(&node.expr),
                ),
                node.break_token.span,
            ),
            E::Continue(node) => (
                ExprKind::Continue(node.label.as_ref().map(|label| self.name(&label.ident))),
                node.continue_token.span,
            ),
            E::Return(node) => {
                (ExprKind::Return(self.optional(&node.expr)), node.return_token.span)
            }
            E::Try(node) => (ExprKind::Try(self.boxed(&node.expr)), node.question_token.span),
            E::Async(node) => return self.gap("`async`", Some(node.async_token.span)),
            E::Await(node) => return self.gap("`await`", Some(node.await_token.span)),
            E::Infer(node) => (ExprKind::Underscore, node.underscore_token.span),
            _ => return self.gap("this expression", None),
        };
        Expr { kind, span: self.span(span) }
    }

    pub(super) fn literal(&mut self, span: pm::Span) -> Expr {
        let tokens = self.from(span);
        let span = self.reader.span(tokens[0].at);
        let kind = match tokens {
            // A pattern's or a const argument's literal includes its sign.
            [minus, rest @ ..] if minus.is("-") => {
                let digits = rest
                    .iter()
                    .find(|token| !matches!(token.kind, Kind::Group(..)))
                    .unwrap_or(minus);
                literal::literal(digits).map(|literal| {
                    ExprKind::Negate(Expr { kind: ExprKind::Literal(literal), span }.into())
                })
            }
            _ => literal::literal(&tokens[0]).map(ExprKind::Literal),
        };
        Expr { kind: reported(self.reader, kind), span }
    }

    pub(super) fn path_expr(&mut self, qself: Option<&syn::QSelf>, path: &syn::Path) -> Expr {
        match self.path(qself, path) {
            Ok(path) => Expr { span: path.span, kind: ExprKind::Path(path.into()) },
            Err((gap, span)) => Expr { kind: ExprKind::Gap(gap), span },
        }
    }

    fn expr_macro(&mut self, call: &syn::Macro) -> Expr {
        // A macro that ends in `;` is still an expression.
        let parse = |input: ParseStream| {
            input.parse().and_then(|expr| input.parse::<Option<syn::Token![;]>>().map(|_| expr))
        };
        let span = self.span(call.path.segments[0].ident.span());
        if Call::take(self.from(call.path.segments[0].ident.span()))
            .is_some_and(|(call, _)| spells_punctuation(&call))
        {
            let gap = unsupported("`stringify!` of punctuation");
            return Expr { kind: ExprKind::Gap(gap), span };
        }
        let cases = self.expansions(
            call,
            parse,
            |this, expr| this.expr(expr),
            |reader, expanded| match expanded {
                Expanded::Converted(expr) => expr,
                Expanded::Builtin(call) => builtin(reader, call),
                Expanded::Failed => Expr { kind: ExprKind::Gap(Gap::Invalid), span },
            },
        );
        one_of(cases, |cases| Expr { kind: ExprKind::Cases(cases), span })
    }

    fn arm(&mut self, arm: &syn::Arm) -> Option<Arm> {
        self.kept(&arm.attrs, |this, platforms, _| {
            let (pattern, guard) = match &arm.pat {
                syn::Pat::Guard(node) => (&*node.pat, Some(this.expr(&node.guard))),
                pattern => (pattern, None),
            };
            Arm { platforms, pattern: this.pattern(pattern), guard, body: this.expr(&arm.body) }
        })
    }

    pub(super) fn field_name(&self, member: &syn::Member) -> Symbol {
        match member {
            syn::Member::Named(name) => self.symbol(name),
            syn::Member::Unnamed(index) => index.index.to_string().into(),
        }
    }

    fn label(&self, label: &Option<syn::Label>) -> Option<Name> {
        label.as_ref().map(|label| self.name(&label.name.ident))
    }

    fn gap(&self, what: &str, span: Option<pm::Span>) -> Expr {
        Expr {
            kind: ExprKind::Gap(unsupported(what)),
            span: self.span(span.unwrap_or_else(pm::Span::call_site)),
        }
    }

    pub(super) fn boxed(&mut self, expr: &syn::Expr) -> Box<Expr> {
        self.expr(expr).into()
    }

    pub(super) fn optional(&mut self, expr: &Option<Box<syn::Expr>>) -> Option<Box<Expr>> {
        expr.as_ref().map(|expr| self.boxed(expr))
    }

    fn pair(&mut self, a: &syn::Expr, b: &syn::Expr) -> Box<[Expr; 2]> {
        [self.expr(a), self.expr(b)].into()
    }

    fn list<'s>(&mut self, all: impl IntoIterator<Item = &'s syn::Expr>) -> List {
        let each = |expr| match attributes(expr) {
            [] => Some((self.reader.here.platforms, self.expr(expr))),
            some => self.kept(some, |this, platforms, _| (platforms, this.expr(expr))),
        };
        all.into_iter().filter_map(each).collect()
    }

    fn closure(&mut self, closure: &syn::ExprClosure) -> Closure {
        let parameters = closure.inputs.iter().map(|input| match input {
            syn::Pat::Type(typed) => (self.pattern(&typed.pat), Some(self.ty(&typed.ty))),
            pattern => (self.pattern(pattern), None),
        });
        let parameters = parameters.collect();
        let result = match &closure.output {
            syn::ReturnType::Default => None,
            syn::ReturnType::Type(_, ty) => Some(self.ty(ty)),
        };
        Closure { parameters, result, body: self.expr(&closure.body) }
    }
}

/// The meaning of a macro that makes no tokens.
pub(super) fn builtin(reader: &mut Reader, call: &Call) -> Expr {
    let at = call.token().at;
    let mut arguments = comma_separated(call.arguments);
    let kind = match (call.name.as_str(), arguments.next()) {
        ("cfg", _) => reader.cfg(call.arguments, at).map(ExprKind::Cfg),
        ("panic", _) => Ok(ExprKind::Panic(super::panic::message(reader, call))),
        ("offset_of", Some(ty)) => {
            reader.convert(ty, syn::Type::parse, |converter, ty| converter.ty(ty)).map(|ty| {
                let names = arguments.flatten().filter_map(|token| match token.kind {
                    Kind::Literal(text) => Some(text),
                    _ => token.name(),
                });
                ExprKind::OffsetOf(
                    ty.into(),
                    names
                        .flat_map(|name| name.as_str().split_terminator('.'))
                        .map(Symbol::from)
                        .collect(),
                )
            })
        }
        _ => Ok(ExprKind::Gap(unsupported_macro(call))),
    };
    Expr { kind: reported(reader, kind), span: reader.span(at) }
}

/// Whether the call's text depends on how rustc spaces tokens, which it does not promise.
fn spells_punctuation(call: &Call) -> bool {
    let is_plain = |token: &Token| {
        !matches!(
            token.kind,
            Kind::Punct(_)
                | Kind::Group(Delimiter::Paren | Delimiter::Bracket | Delimiter::Brace, _)
        )
    };
    match call.name.as_str() {
        "stringify" => unwrapped(call.arguments).len() > 1 && !call.arguments.iter().all(is_plain),
        "concat" => comma_separated(call.arguments)
            .filter_map(Call::take)
            .any(|(inner, _)| spells_punctuation(&inner)),
        _ => false,
    }
}

fn reported(reader: &Reader, kind: Parsed<ExprKind>) -> ExprKind {
    kind.unwrap_or_else(|fault| {
        reader.report(fault);
        ExprKind::Gap(Gap::Invalid)
    })
}

pub(super) fn range_limits(limits: &syn::RangeLimits) -> (bool, pm::Span) {
    match limits {
        syn::RangeLimits::HalfOpen(token) => (false, token.spans[0]),
        syn::RangeLimits::Closed(token) => (true, token.spans[0]),
    }
}

type Make = fn(Binary, Box<[Expr; 2]>) -> ExprKind;

fn operator(operator: &syn::BinOp) -> Option<(Make, Binary, pm::Span)> {
    let (plain, assign): (Make, Make) =
        (ExprKind::Binary, |operator, operands| ExprKind::Assign(Some(operator), operands));
    let (and, or): (Make, Make) =
        (|_, operands| ExprKind::And(operands), |_, operands| ExprKind::Or(operands));
    macro_rules! table {
        ($($name:ident $make:ident $meaning:expr),*) => {
            match operator {
                $(syn::BinOp::$name(token) => Some(($make, $meaning, token.spans[0])),)*
                _ => None,
            }
        };
    }
    use {Binary::*, Comparison::*};
    table! {
        Add plain Add, Sub plain Sub, Mul plain Mul, Div plain Div, Rem plain Rem,
        BitAnd plain And, BitOr plain Or, BitXor plain Xor, Shl plain Shl, Shr plain Shr,
        Eq plain Compare(Eq), Ne plain Compare(Ne), Lt plain Compare(Lt), Le plain Compare(Le),
        Gt plain Compare(Gt), Ge plain Compare(Ge), And and And, Or or Or,
        AddAssign assign Add, SubAssign assign Sub, MulAssign assign Mul, DivAssign assign Div, RemAssign assign Rem,
        BitAndAssign assign And, BitOrAssign assign Or, BitXorAssign assign Xor, ShlAssign assign Shl, ShrAssign assign Shr
    }
}

/// The attributes before an expression. syn gives those of a statement to its leftmost operand.
pub(super) fn attributes(expr: &syn::Expr) -> &[syn::Attribute] {
    macro_rules! own {
        ($($name:ident)*) => {
            match expr {
                $(syn::Expr::$name(node) => &node.attrs[..],)*
                _ => &[],
            }
        };
    }
    let own = own! {
        Array Assign Binary Block Break Call Cast Closure Const Continue Field ForLoop Group If Index Lit Loop Macro Match
        MethodCall Paren Path Range RawAddr Reference Repeat Return Struct Try Tuple Unary Unsafe While
    };
    match expr {
        syn::Expr::Assign(syn::ExprAssign { left, .. })
        | syn::Expr::Binary(syn::ExprBinary { left, .. })
        | syn::Expr::Cast(syn::ExprCast { expr: left, .. })
            if own.is_empty() =>
        {
            attributes(left)
        }
        _ => own,
    }
}
