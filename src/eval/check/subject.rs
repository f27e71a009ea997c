//! The values that patterns take apart.

use super::build::{hoist, is_pure, unnamed};
use super::{Checker, Hint};
use crate::eval::Answer;
use crate::eval::infer::optional;
use crate::eval::names::is_core;
use crate::model::body::{Comparison, Expr, ExprKind, Place, PlaceKind};
use crate::model::{PathData, Type};
use crate::syntax::ast;

/// What a pattern is matched against. A tuple or an `Option` made just for that is never built.
#[derive(Clone)]
pub enum Subject {
    Place(Place),
    Tuple(Vec<Subject>, Type),
    /// `if test { Some(value) } else { None }`
    Maybe {
        test: Expr,
        value: Expr,
        ty: Type,
    },
}

impl Subject {
    pub fn ty(&self) -> Type {
        match self {
            Self::Place(Place { ty, .. }) | Self::Tuple(_, ty) | Self::Maybe { ty, .. } => *ty,
        }
    }
}

impl Checker<'_> {
    pub(super) fn subject(
        &mut self,
        source: &ast::Expr,
        before: &mut Vec<Expr>,
    ) -> Answer<Subject> {
        Ok(match self.place(source, Hint::None)? {
            Place { kind: PlaceKind::Temporary(value), .. } => self.subject_of(*value, before),
            place => Subject::Place(self.settle_place(place, before)),
        })
    }

    pub(super) fn subject_of(&mut self, value: Expr, before: &mut Vec<Expr>) -> Subject {
        let value = hoist(value, before);
        let ty = self.known(value.ty);
        match value.kind {
            ExprKind::Aggregate(parts)
                if !parts.is_empty()
                    && matches!(ty, Type::Record(path) if is_core(path, PathData::TUPLE)) =>
            {
                let part = |(_, part)| Subject::Place(self.settled(part, before));
                Subject::Tuple(parts.into_iter().map(part).collect(), ty)
            }
            ExprKind::If(ref test, ref some, ref none)
                if optional(ty).is_some()
                    && is_none(none)
                    && let Some(inside) = inside_some(some) =>
            {
                let test = if is_pure(test) {
                    (**test).clone()
                } else {
                    self.settle((**test).clone(), "is_some".into(), before)
                };
                Subject::Maybe {
                    test,
                    value: self.cast(inside.clone(), optional(ty).unwrap_or(ty)),
                    ty,
                }
            }
            kind => Subject::Place(self.settled(Expr { kind, ..value }, before)),
        }
    }

    fn settled(&mut self, value: Expr, before: &mut Vec<Expr>) -> Place {
        let value = self.settle(value, "value".into(), before);
        self.temporary(value)
    }

    pub(super) fn value_of(&self, subject: &Subject) -> Answer<Expr> {
        match subject.clone() {
            Subject::Place(place) => Ok(self.read(place)),
            Subject::Tuple(parts, ty) => self
                .in_order(ty, parts.iter().map(|part| self.value_of(part)).collect::<Answer<_>>()?),
            Subject::Maybe { test, value, ty } => {
                Ok(self.branch(test, self.option(Some(value), ty)?, self.option(None, ty)?, ty))
            }
        }
    }

    pub(super) fn place_of(&self, subject: &Subject) -> Answer<Place> {
        if let Subject::Place(place) = subject {
            Ok(place.clone())
        } else {
            Ok(self.temporary(self.value_of(subject)?))
        }
    }

    /// The fields of a tuple or a struct, or the elements of an array.
    pub(super) fn parts(&self, subject: &Subject) -> Answer<Vec<Subject>> {
        if let Subject::Tuple(parts, _) = subject {
            return Ok(parts.clone());
        }
        let place = self.place_of(subject)?;
        let element = |index: u64, ty| {
            let index = self.bits(index.into(), self.usize()).into();
            Subject::Place(Place {
                kind: PlaceKind::Element { of: place.clone().into(), index },
                ty,
            })
        };
        match self.known(place.ty) {
            Type::Unit => Ok(Vec::new()),
            Type::Array(ty, length @ ..4096) => {
                Ok((0..length).map(|index| element(index, *ty)).collect())
            }
            ty @ Type::Record(_) => Ok(self
                .record(ty)?
                .fields
                .iter()
                .map(|field| Subject::Place(self.field_of(place.clone(), field)))
                .collect()),
            ty => self.unsupported(format_args!("this pattern on `{ty}`")),
        }
    }

    /// Whether an `Option` is `Some`, and what it then holds.
    pub(super) fn option_parts(&self, subject: &Subject) -> Answer<(Expr, Subject)> {
        match (subject, self.known(subject.ty())) {
            (Subject::Maybe { test, value, .. }, _) => {
                Ok((test.clone(), Subject::Place(self.temporary(value.clone()))))
            }
            (_, ty @ Type::Nullable(inner)) => {
                let value = self.value_of(subject)?;
                let test = self.compare(Comparison::Ne, value.clone(), self.bits(0, ty));
                let inside = if let Type::Record(_) = *inner {
                    self.make(ExprKind::Transmute(value.into()), *inner)
                } else {
                    self.cast(value, *inner)
                };
                Ok((test, Subject::Place(self.temporary(inside))))
            }
            _ => self
                .parts(subject)
                .and_then(|mut parts| Ok((self.value_of(&parts[0])?, parts.remove(1)))),
        }
    }
}

fn is_none(value: &Expr) -> bool {
    unnamed(value) == Some(0)
        || matches!(&value.kind, ExprKind::Aggregate(parts) if parts.is_empty())
}

/// What a `Some` holds, if finding that has no effect.
fn inside_some(value: &Expr) -> Option<&Expr> {
    let inside = match (&value.kind, value.ty) {
        (ExprKind::Aggregate(parts), _)
            if let [(_, tag), (_, inside)] = &parts[..]
                && unnamed(tag) == Some(1) =>
        {
            inside
        }
        (ExprKind::Cast(inside), Type::Nullable(_)) => inside,
        _ => return None,
    };
    is_pure(inside).then_some(inside)
}
