//! Expressions.

use proc_macro2 as pm;
use syn::parse::{Parse, ParseStream};

use super::{Converter, Expanded, one_of, unsupported, unsupported_macro};
use crate::model::body::{Binary, Comparison};
use crate::symbol::Symbol;
use crate::syntax::ast::*;
use crate::syntax::read::{Call, Reader};
use crate::syntax::token::{Kind, comma_separated};
use crate::syntax::{Parsed, literal};

impl Converter<'_, '_, '_, '_> {
    pub fn expr(&mut self, expr: &syn::Expr) -> Expr {
        use syn::Expr as E;
        let (kind, span) = match expr {
            E::Group(syn::ExprGroup { expr, .. }) | E::Paren(syn::ExprParen { expr, .. }) => {
                return self.expr(expr);
            }
            E::Lit(it) => return self.literal(it.lit.span()),
            E::Path(it) => return self.path_expr(it.qself.as_ref(), &it.path),
            E::Macro(it) => return self.expr_macro(&it.mac),
            E::Block(it) => return self.block(&it.block, it.label.as_ref()),
            E::Unsafe(it) => return self.block(&it.block, None),
            E::Const(it) => {
                (ExprKind::Const(self.block(&it.block, None).into()), it.const_token.span)
            }
            E::Unary(it) => match &it.op {
                syn::UnOp::Neg(token) => (ExprKind::Negate(self.boxed(&it.expr)), token.span),
                syn::UnOp::Not(token) => (ExprKind::Not(self.boxed(&it.expr)), token.span),
                syn::UnOp::Deref(token) => (ExprKind::Deref(self.boxed(&it.expr)), token.span),
                _ => return self.gap("this operator", None),
            },
            E::Binary(it) => {
                let Some((make, operator, span)) = operator(&it.op) else {
                    return self.gap("this operator", None);
                };
                (make(operator, self.pair(&it.left, &it.right)), span)
            }
            E::Assign(it) => {
                (ExprKind::Assign(None, self.pair(&it.left, &it.right)), it.eq_token.span)
            }
            E::Reference(it) => (
                ExprKind::Borrow {
                    mutable: it.mutability.is_some(),
                    raw: false,
                    of: self.boxed(&it.expr),
                },
                it.and_token.span,
            ),
            E::RawAddr(it) => {
                let mutable = matches!(it.mutability, syn::PointerMutability::Mut(_));
                (
                    ExprKind::Borrow { mutable, raw: true, of: self.boxed(&it.expr) },
                    it.and_token.span,
                )
            }
            E::Cast(it) => {
                (ExprKind::Cast(self.boxed(&it.expr), self.ty(&it.ty).into()), it.as_token.span)
            }
            E::Field(it) => (
                ExprKind::Field(self.boxed(&it.base), self.field_name(&it.member)),
                it.dot_token.span,
            ),
            E::Index(it) => {
                (ExprKind::Index(self.pair(&it.expr, &it.index)), it.bracket_token.span.join())
            }
            E::Range(it) => {
                let (inclusive, span) = range_limits(&it.limits);
                (
                    ExprKind::Range {
                        start: self.optional(&it.start),
                        end: self.optional(&it.end),
                        inclusive,
                    },
                    span,
                )
            }
            E::Call(it) => {
                let callee = self.boxed(&it.func);
                return Expr {
                    span: callee.span,
                    kind: ExprKind::Call(callee, self.list(&it.args)),
                };
            }
            E::MethodCall(it) => {
                let (receiver, method) =
                    (self.boxed(&it.receiver), self.segment(&it.method, it.turbofish.as_ref()));
                (
                    ExprKind::MethodCall(receiver, method.into(), self.list(&it.args)),
                    it.method.span(),
                )
            }
            E::Closure(it) if it.capture.is_some() => {
                return self.gap("a `move` closure", Some(it.inputs_begin.span));
            }
            E::Closure(it) => (ExprKind::Closure(self.closure(it).into()), it.inputs_begin.span),
            E::Tuple(it) => (ExprKind::Tuple(self.list(&it.elems)), it.paren_token.span.join()),
            E::Array(it) => (ExprKind::Array(self.list(&it.elems)), it.bracket_token.span.join()),
            E::Repeat(it) => {
                (ExprKind::Repeat(self.pair(&it.expr, &it.len)), it.bracket_token.span.join())
            }
            E::Struct(it) => {
                let path = match self.path(it.qself.as_ref(), &it.path) {
                    Ok(path) => path,
                    Err((gap, span)) => return Expr { kind: ExprKind::Gap(gap), span },
                };
                let fields = it.fields.iter().filter_map(|field| {
                    self.kept(&field.attrs, |this, platforms, _| {
                        (platforms, this.field_name(&field.member), this.expr(&field.expr))
                    })
                });
                let fields = fields.collect();
                return Expr {
                    span: path.span,
                    kind: ExprKind::Struct(path.into(), fields, self.optional(&it.rest)),
                };
            }
            E::If(it) => {
                let (condition, then) = (self.boxed(&it.cond), self.block(&it.then_branch, None));
                let otherwise = it.else_branch.as_ref().map(|(_, branch)| self.boxed(branch));
                (ExprKind::If(condition, then.into(), otherwise), it.if_token.span)
            }
            E::Let(it) => (
                ExprKind::Let(self.pattern(&it.pat).into(), self.boxed(&it.expr)),
                it.let_token.span,
            ),
            E::Match(it) => {
                let subject = self.boxed(&it.expr);
                (
                    ExprKind::Match(
                        subject,
                        it.arms.iter().filter_map(|arm| self.arm(arm)).collect(),
                    ),
                    it.match_token.span,
                )
            }
            E::Loop(it) => (
                ExprKind::Loop(self.label(&it.label), None, self.block(&it.body, None).into()),
                it.loop_token.span,
            ),
            E::While(it) => {
                let condition = Some(self.boxed(&it.cond));
                (
                    ExprKind::Loop(
                        self.label(&it.label),
                        condition,
                        self.block(&it.body, None).into(),
                    ),
                    it.while_token.span,
                )
            }
            E::ForLoop(it) => {
                let parts = [self.expr(&it.expr), self.block(&it.body, None)];
                (
                    ExprKind::For(
                        self.label(&it.label),
                        self.pattern(&it.pat).into(),
                        parts.into(),
                    ),
                    it.for_token.span,
                )
            }
            E::Break(it) => (
                ExprKind::Break(
                    it.label.as_ref().map(|it| self.name(&it.ident)),
                    self.optional(&it.expr),
                ),
                it.break_token.span,
            ),
            E::Continue(it) => (
                ExprKind::Continue(it.label.as_ref().map(|it| self.name(&it.ident))),
                it.continue_token.span,
            ),
            E::Return(it) => (ExprKind::Return(self.optional(&it.expr)), it.return_token.span),
            E::Try(it) => (ExprKind::Try(self.boxed(&it.expr)), it.question_token.span),
            E::Async(it) => return self.gap("`async`", Some(it.async_token.span)),
            E::Await(it) => return self.gap("`await`", Some(it.await_token.span)),
            E::Infer(it) => (ExprKind::Underscore, it.underscore_token.span),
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
                literal::literal(digits)
                    .map(|it| ExprKind::Negate(Expr { kind: ExprKind::Literal(it), span }.into()))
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
                syn::Pat::Guard(it) => (&*it.pat, Some(this.expr(&it.guard))),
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
            reader.convert(ty, syn::Type::parse, |it, ty| it.ty(ty)).map(|ty| {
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
                $(syn::Expr::$name(it) => &it.attrs[..],)*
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
