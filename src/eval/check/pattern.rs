//! Turns a pattern into a test and the bindings that follow it.

use super::build::reference_to;
use super::named::Named;
use super::scrutinee::Scrutinee;
use super::{Checker, Hint};
use crate::eval::infer::optional;
use crate::eval::{Answer, gap};
use crate::model::Type;
use crate::model::body::{Binary, Comparison, Expr, ExprKind, Unary};
use crate::resolve::{Meaning, Namespace};
use crate::syntax::ast::{self, ItemKind, Pattern, PatternKind};

pub struct Matched {
    pub test: Expr,
    pub bindings: Vec<Expr>,
}

/// Behind a reference that the pattern does not spell out, variables are references too,
/// shared or mutable, unless they are themselves declared `mut`.
type Borrow = Option<bool>;

impl Checker<'_> {
    pub(super) fn matched(&mut self, pattern: &Pattern, scrutinee: &Scrutinee) -> Answer<Matched> {
        let mut bindings = Vec::new();
        Ok(Matched { test: self.pattern(pattern, scrutinee, None, &mut bindings)?, bindings })
    }

    /// Adds the bindings of a pattern that always matches, and that takes a value rather than a place.
    pub(super) fn destructure(
        &mut self,
        pattern: &Pattern,
        mut value: Scrutinee,
        out: &mut Vec<Expr>,
    ) -> Answer<()> {
        if pattern.borrows() {
            value = self.stored(self.value_of(&value)?, out);
        }
        out.extend(self.matched(pattern, &value)?.bindings);
        Ok(())
    }

    fn pattern(
        &mut self,
        pattern: &Pattern,
        scrutinee: &Scrutinee,
        borrow: Borrow,
        bindings: &mut Vec<Expr>,
    ) -> Answer<Expr> {
        self.at(pattern.span, |checker| checker.test(pattern, scrutinee, borrow, bindings))
    }

    fn test(
        &mut self,
        pattern: &Pattern,
        scrutinee: &Scrutinee,
        borrow: Borrow,
        bindings: &mut Vec<Expr>,
    ) -> Answer<Expr> {
        let (always, ty) = (self.bits(1, Type::Bool), self.known(scrutinee.ty()));
        match (&pattern.kind, ty) {
            (PatternKind::Wild | PatternKind::Rest, _) => Ok(always),
            (PatternKind::Gap(why), _) => gap(*why, self.span),
            (PatternKind::Name { name, mutable, by_reference, inner }, _)
                if !self.names_a_value(name.0) =>
            {
                let value = match if *by_reference {
                    Some(*mutable)
                } else {
                    borrow.filter(|_| !mutable)
                } {
                    Some(mutable) => self.borrow(self.place_of(scrutinee)?, mutable)?,
                    None => self.value_of(scrutinee)?,
                };
                let local = self.declare(*name, value.ty, *mutable && !by_reference);
                bindings.push(self.bind(local, value));
                inner
                    .as_ref()
                    .map_or(Ok(always), |inner| self.pattern(inner, scrutinee, borrow, bindings))
            }
            (PatternKind::Or(cases), _) => {
                let bound = bindings.len();
                let tests = cases
                    .iter()
                    .map(|case| self.pattern(case, scrutinee, borrow, bindings))
                    .collect::<Answer<Vec<_>>>()?;
                if bindings.len() > bound {
                    return self.unsupported("a variable within alternatives");
                }
                Ok(tests
                    .into_iter()
                    .rfold(self.bits(0, Type::Bool), |rest, test| self.or(test, rest)))
            }
            (_, Type::Reference { mutable, to }) if !ty.is_fat() => {
                let inside = Scrutinee::Place(self.deref(self.value_of(scrutinee)?, *to));
                match &pattern.kind {
                    PatternKind::Reference(inner) => self.pattern(inner, &inside, None, bindings),
                    _ => self.pattern(
                        pattern,
                        &inside,
                        Some(mutable && borrow != Some(false)),
                        bindings,
                    ),
                }
            }
            (PatternKind::Name { name, .. }, _) => {
                let path = ast::Path::single(name.0, pattern.span, name.1);
                self.bound(
                    Comparison::Eq,
                    scrutinee,
                    &ast::Expr { kind: ast::ExprKind::Path(path.into()), span: pattern.span },
                )
            }
            (PatternKind::Value(value), _) => self.bound(Comparison::Eq, scrutinee, value),
            (PatternKind::Range { start, end, inclusive }, _) => {
                let above = start.as_ref().map_or(Ok(always.clone()), |start| {
                    self.bound(Comparison::Ge, scrutinee, start)
                })?;
                let below = end.as_ref().map_or(Ok(always), |end| {
                    self.bound(
                        if *inclusive { Comparison::Le } else { Comparison::Lt },
                        scrutinee,
                        end,
                    )
                })?;
                Ok(self.and(above, below))
            }
            (PatternKind::Tuple(Some(path), inner), _)
                if let Named::Some(option) = self.named(path, Hint::Type(ty))? =>
            {
                let ([inner], true) = (&inner[..], self.inference.unify(option, ty)) else {
                    return self.mismatch(ty, option);
                };
                let (test, inside) =
                    self.option_parts(scrutinee, borrow.is_some() || inner.borrows())?;
                self.pattern(inner, &inside, borrow, bindings).map(|rest| self.and(test, rest))
            }
            (PatternKind::Array(patterns), Type::Reference { mutable, to })
                if let Type::Slice(element) = *to =>
            {
                self.slice_pattern(
                    patterns,
                    self.value_of(scrutinee)?,
                    *element,
                    mutable && borrow != Some(false),
                    bindings,
                )
            }
            (PatternKind::Array(patterns), _)
                if patterns.iter().any(|pattern| names_the_rest(pattern).is_some()) =>
            {
                self.unsupported("a name for the rest of an array")
            }
            (PatternKind::Tuple(Some(path), _), _)
                if let Named::Constructor(named) = self.named(path, Hint::Type(ty))?
                    && !self.inference.unify(named, ty) =>
            {
                self.mismatch(ty, named)
            }
            (PatternKind::Tuple(_, patterns) | PatternKind::Array(patterns), _) => {
                let parts = self.parts(scrutinee)?;
                let rest =
                    patterns.iter().position(|pattern| matches!(pattern.kind, PatternKind::Rest));
                if parts.len() != patterns.len()
                    && (rest.is_none() || parts.len() + 1 < patterns.len())
                {
                    return self.unsupported(format_args!(
                        "a pattern of {} parts on `{ty}`",
                        patterns.len()
                    ));
                }
                let (first, last) = rest.map_or((&patterns[..], &[][..]), |rest| {
                    (&patterns[..rest], &patterns[rest + 1..])
                });
                let pairs = first
                    .iter()
                    .zip(&parts)
                    .chain(last.iter().zip(&parts[parts.len() - last.len()..]));
                pairs.into_iter().try_fold(always, |all, (inner, part)| {
                    self.pattern(inner, part, borrow, bindings).map(|test| self.and(all, test))
                })
            }
            (PatternKind::Struct(path, _), _)
                if let named = self.named_record(path)?
                    && !self.inference.unify(named, ty) =>
            {
                self.mismatch(ty, named)
            }
            (PatternKind::Struct(_, fields), _) => {
                fields.iter().try_fold(always, |all, (name, inner)| {
                    let field = Scrutinee::Place(self.field(self.place_of(scrutinee)?, *name)?);
                    self.pattern(inner, &field, borrow, bindings).map(|test| self.and(all, test))
                })
            }
            (PatternKind::Reference(_), _) => {
                self.unsupported(format_args!("this pattern on `{ty}`"))
            }
        }
    }

    fn slice_pattern(
        &mut self,
        patterns: &[Pattern],
        slice: Expr,
        element: Type,
        mutable: bool,
        bindings: &mut Vec<Expr>,
    ) -> Answer<Expr> {
        let rest = patterns.iter().position(|pattern| {
            matches!(pattern.kind, PatternKind::Rest) || names_the_rest(pattern).is_some()
        });
        let (length, needed) =
            (self.slice_length(slice.clone()), patterns.len() - usize::from(rest.is_some()));
        let size = |checker: &Self, count: usize| checker.bits(count as u128, checker.usize());
        let mut all = self.compare(
            if rest.is_some() { Comparison::Ge } else { Comparison::Eq },
            length.clone(),
            size(self, needed),
        );
        for (index, pattern) in patterns.iter().enumerate() {
            let position = match rest {
                Some(rest) if index > rest => {
                    self.binary(Binary::Sub, length.clone(), size(self, patterns.len() - index))
                }
                _ => size(self, index),
            };
            let pointer = self.offset(self.slice_data(slice.clone(), element), position);
            if let Some(name) = names_the_rest(pattern) {
                let left = self.binary(Binary::Sub, length.clone(), size(self, needed));
                let ty = reference_to(Type::Slice(element.into()), mutable);
                let local = self.declare(name, ty, false);
                bindings.push(
                    self.bind(local, self.make(ExprKind::Slice(pointer.into(), left.into()), ty)),
                );
            } else {
                let test = self.pattern(
                    pattern,
                    &Scrutinee::Place(self.deref(pointer, element)),
                    Some(mutable),
                    bindings,
                )?;
                all = self.and(all, test);
            }
        }
        Ok(all)
    }

    fn is_none(&self, scrutinee: &Scrutinee) -> Answer<Expr> {
        Ok(self.unary(Unary::Not, self.option_parts(scrutinee, false)?.0))
    }

    fn bound(
        &mut self,
        test: Comparison,
        scrutinee: &Scrutinee,
        value: &ast::Expr,
    ) -> Answer<Expr> {
        if let ast::ExprKind::Path(path) = &value.kind
            && optional(self.known(scrutinee.ty())).is_some()
            && let Ok((Meaning::Variant(..), _)) =
                self.evaluator.resolve(self.scope(), path, Namespace::Values, self.witness)
        {
            return self.is_none(scrutinee);
        }
        let value = self.expr(value, Hint::Type(self.known(scrutinee.ty())))?;
        // A variant matches itself, whatever `==` says.
        if let ty @ Type::Enum(..) = self.known(scrutinee.ty()) {
            let value = self.coerce(value, ty)?;
            return Ok(match self.layout(ty)?.size {
                0 => self.bits(1, Type::Bool),
                _ => self.compare(test, self.value_of(scrutinee)?, value),
            });
        }
        let value = self.behind_references(value);
        self.operate(Binary::Compare(test), self.value_of(scrutinee)?, value)
    }

    /// Whether a bare name in a pattern is a constant or a variant, rather than a new variable.
    fn names_a_value(&self, name: crate::symbol::Symbol) -> bool {
        let path = ast::Path::single(name, self.span, Default::default());
        match self.evaluator.program.resolve(
            self.frame.module,
            &path,
            Namespace::Values,
            self.witness,
        ) {
            Ok((Meaning::Definition(definition), _)) => matches!(
                self.evaluator.item(definition).kind,
                ItemKind::Const(..) | ItemKind::Record { .. }
            ),
            Ok((Meaning::Variant(..), _)) => true,
            // What OCrab does not know may be a constant, and one is not named in lower case.
            Ok((Meaning::Unknown, _)) => name.starts_with(char::is_uppercase),
            _ => false,
        }
    }
}

/// `name @ ..`
fn names_the_rest(pattern: &Pattern) -> Option<ast::Name> {
    match &pattern.kind {
        PatternKind::Name { name, inner: Some(inner), .. }
            if matches!(inner.kind, PatternKind::Rest) =>
        {
            Some(*name)
        }
        _ => None,
    }
}
