//! The values that patterns take apart.

use super::build::{hoist, is_pure, pointer_to, unnamed};
use super::{Checker, Hint};
use crate::eval::Answer;
use crate::eval::infer::optional;
use crate::eval::option::Encoding;
use crate::eval::paths::is_core;
use crate::model::body::{Comparison, Expr, ExprKind, Place, PlaceKind};
use crate::model::{PathData, Type};
use crate::syntax::ast;

/// What a pattern is matched against. A tuple or an `Option` made just for that is never built.
#[derive(Clone)]
pub enum Scrutinee {
    Place(Place),
    Tuple(Vec<Scrutinee>, Type),
    /// `if test { Some(value) } else { None }`
    Maybe {
        test: Expr,
        value: Expr,
        ty: Type,
    },
}

impl Scrutinee {
    pub fn ty(&self) -> Type {
        match self {
            Self::Place(Place { ty, .. }) | Self::Tuple(_, ty) | Self::Maybe { ty, .. } => *ty,
        }
    }
}

impl Checker<'_> {
    /// A value that `needs_home` is built and kept: a pattern borrows it, or a guard runs meanwhile.
    pub(super) fn scrutinee(
        &mut self,
        source: &ast::Expr,
        needs_home: bool,
        before: &mut Vec<Expr>,
    ) -> Answer<Scrutinee> {
        let place = self.place(source, Hint::None)?;
        Ok(self.scrutinee_at(place, needs_home, before))
    }

    pub(super) fn scrutinee_at(
        &mut self,
        place: Place,
        needs_home: bool,
        before: &mut Vec<Expr>,
    ) -> Scrutinee {
        match place.kind {
            PlaceKind::Temporary(value) if needs_home => self.stored(*value, before),
            PlaceKind::Temporary(value) => self.scrutinee_of(*value, before),
            _ => Scrutinee::Place(self.settle_place(place, before)),
        }
    }

    /// A copy of the value, which nothing else names.
    pub(super) fn stored(&mut self, value: Expr, before: &mut Vec<Expr>) -> Scrutinee {
        let local = self.local("value".into(), value.ty, true);
        before.push(self.bind(local, value));
        Scrutinee::Place(self.local_place(local))
    }

    pub(super) fn scrutinee_of(&mut self, value: Expr, before: &mut Vec<Expr>) -> Scrutinee {
        let value = hoist(value, before);
        let ty = self.known(value.ty);
        match value.kind {
            ExprKind::Aggregate(parts)
                if !parts.is_empty()
                    && matches!(ty, Type::Record(path) if is_core(path, PathData::TUPLE)) =>
            {
                let part = |(_, part)| Scrutinee::Place(self.settled(part, before));
                Scrutinee::Tuple(parts.into_iter().map(part).collect(), ty)
            }
            ExprKind::If(ref test, ref some, ref none)
                if let Some(inside) = self.some_or_none(ty, some, none) =>
            {
                let test = if is_pure(test) {
                    (**test).clone()
                } else {
                    self.settle((**test).clone(), "is_some".into(), before)
                };
                Scrutinee::Maybe {
                    test,
                    value: self.cast(inside.clone(), optional(ty).unwrap_or(ty)),
                    ty,
                }
            }
            kind => Scrutinee::Place(self.settled(Expr { kind, ..value }, before)),
        }
    }

    fn settled(&mut self, value: Expr, before: &mut Vec<Expr>) -> Place {
        let value = self.settle(value, "value".into(), before);
        self.temporary(value)
    }

    pub(super) fn value_of(&self, scrutinee: &Scrutinee) -> Answer<Expr> {
        match scrutinee.clone() {
            Scrutinee::Place(place) => Ok(self.read(place)),
            Scrutinee::Tuple(parts, ty) => self
                .in_order(ty, parts.iter().map(|part| self.value_of(part)).collect::<Answer<_>>()?),
            Scrutinee::Maybe { test, value, ty } => {
                Ok(self.branch(test, self.option(Some(value), ty)?, self.option(None, ty)?, ty))
            }
        }
    }

    pub(super) fn place_of(&self, scrutinee: &Scrutinee) -> Answer<Place> {
        if let Scrutinee::Place(place) = scrutinee {
            Ok(place.clone())
        } else {
            Ok(self.temporary(self.value_of(scrutinee)?))
        }
    }

    /// The fields of a tuple or a struct, or the elements of an array.
    pub(super) fn parts(&self, scrutinee: &Scrutinee) -> Answer<Vec<Scrutinee>> {
        if let Scrutinee::Tuple(parts, _) = scrutinee {
            return Ok(parts.clone());
        }
        let place = self.place_of(scrutinee)?;
        let element = |index: u64, ty| {
            let index = self.bits(index.into(), self.usize()).into();
            Scrutinee::Place(Place {
                kind: PlaceKind::Element { of: place.clone().into(), index },
                ty,
            })
        };
        match self.known(place.ty) {
            Type::Unit => Ok(Vec::new()),
            Type::Array(ty, length @ ..4096) => {
                Ok((0..length).map(|index| element(index, *ty)).collect())
            }
            ty @ Type::Record(_) if optional(ty).is_none() => Ok(self
                .record(ty)?
                .fields
                .iter()
                .map(|field| Scrutinee::Place(self.field_of(place.clone(), field)))
                .collect()),
            ty => self.unsupported(format_args!("this pattern on `{ty}`")),
        }
    }

    /// Whether an `Option` is `Some`, and what it then holds: the very place, if that is to be borrowed.
    pub(super) fn option_parts(
        &self,
        option: &Scrutinee,
        is_borrowed: bool,
    ) -> Answer<(Expr, Scrutinee)> {
        if let Scrutinee::Maybe { test, value, .. } = option {
            return Ok((test.clone(), Scrutinee::Place(self.temporary(value.clone()))));
        }
        let (place, ty) = (self.place_of(option)?, self.known(option.ty()));
        let Some(content) = optional(ty) else {
            return self.unsupported(format_args!("this pattern on `{ty}`"));
        };
        let differs = |place: Place, bits| {
            let none = self.bits(bits, place.ty);
            self.compare(Comparison::Ne, self.read(place), none)
        };
        // The content has the same bytes as the whole.
        let reinterpreted = || match content {
            _ if is_borrowed => {
                let address = self.address(place.clone(), pointer_to(ty, true));
                self.deref(self.cast(address, pointer_to(content, true)), content)
            }
            Type::Reference { .. } | Type::Function(_) => {
                self.temporary(self.cast(self.read(place.clone()), content))
            }
            _ => self.temporary(
                self.make(ExprKind::Transmute(self.read(place.clone()).into()), content),
            ),
        };
        if let Type::Nullable(_) = ty {
            return Ok((differs(place.clone(), 0), Scrutinee::Place(reinterpreted())));
        }
        let record = self.record(ty)?;
        let field = |name: &str| {
            let field = record.fields.iter().find(|field| field.name == name)?;
            Some(self.field_of(place.clone(), field))
        };
        let test = match self.evaluator.encoding(content, self.witness)? {
            Encoding::Tagged => self.read(field("is_some").expect("it is tagged")),
            Encoding::Spare(none) => differs(field("tag").expect("it has a niche"), none),
            Encoding::Null(offset) => {
                let kind =
                    PlaceKind::Field { of: place.clone().into(), name: "value".into(), offset };
                differs(Place { kind, ty: pointer_to(Type::Void, false) }, 0)
            }
        };
        Ok((test, Scrutinee::Place(field("value").unwrap_or_else(reinterpreted))))
    }

    /// What the one holds if it is a `Some` and the other `None`, and finding that has no effect.
    fn some_or_none<'e>(&self, ty: Type, some: &'e Expr, none: &Expr) -> Option<&'e Expr> {
        let content = optional(ty)?;
        let inside = match (&some.kind, ty) {
            (ExprKind::Cast(inside), Type::Nullable(_)) => {
                return (unnamed(none) == Some(0) && is_pure(inside)).then_some(inside);
            }
            (ExprKind::Transmute(inside), _) => inside,
            (ExprKind::Aggregate(parts), _) => &parts.last()?.1,
            _ => return None,
        };
        // The same expression, wherever in the source its constants were made.
        let is = |expr: &Expr, value: Option<&Expr>| match (
            &expr.kind,
            self.option(value.cloned(), ty).map(|made| made.kind),
        ) {
            (ExprKind::Aggregate(a), Ok(ExprKind::Aggregate(b))) => a
                .iter()
                .map(|(at, part)| (at, &part.kind))
                .eq(b.iter().map(|(at, part)| (at, &part.kind))),
            (kind, made) => made.is_ok_and(|made| made == *kind),
        };
        (inside.ty == content && is_pure(inside) && is(some, Some(inside)) && is(none, None))
            .then_some(inside)
    }
}
