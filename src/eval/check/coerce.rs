//! Rust's coercions, and `as`.

use super::build::pointer_to;
use super::{Checker, Hint};
use crate::eval::Answer;
use crate::eval::infer::{Class, is_open};
use crate::model::body::{Expr, ExprKind};
use crate::model::{Int, Type};
use crate::resolve::Meaning;
use crate::syntax::ast;

impl Checker<'_> {
    /// An expression that must have this type.
    pub(super) fn check(&mut self, expr: &ast::Expr, ty: Type) -> Answer<Expr> {
        let value = self.expr(expr, Hint::Type(self.known(ty)))?;
        self.at(expr.span, |checker| checker.coerce(value, ty))
    }

    pub(super) fn coerce(&mut self, value: Expr, to: Type) -> Answer<Expr> {
        self.try_coerce(value, to).or_else(|value| self.mismatch(to, value.ty))
    }

    /// Only for the simplest types is it certain that rustc would not find a way.
    pub(super) fn mismatch<T>(&self, wanted: Type, found: Type) -> Answer<T> {
        let show = |ty| match self.inference.class(ty) {
            Some(Class::Integer) => "an integer".to_owned(),
            Some(Class::Float) => "a float".to_owned(),
            _ => format!("`{}`", self.known(ty)),
        };
        let is_simple = |ty| {
            self.is_number(ty) || matches!(self.known(ty), Type::Bool | Type::Char | Type::Unit)
        };
        match is_simple(wanted) || is_simple(found) {
            true => self.invalid(format!("expected {}, found {}", show(wanted), show(found))),
            false => self.unsupported(format_args!("using {} as {}", show(found), show(wanted))),
        }
    }

    pub(super) fn try_coerce(&mut self, value: Expr, to: Type) -> Result<Expr, Box<Expr>> {
        let (from, to) = (self.known(value.ty), self.known(to));
        let (source, target) = match (from, to) {
            (Type::Never, _) => return Ok(value),
            (
                Type::Reference { mutable: has, to: source },
                Type::Reference { mutable: needs, to: target }
                | Type::Pointer { mutable: needs, to: target },
            )
            | (
                Type::Pointer { mutable: has, to: source },
                Type::Pointer { mutable: needs, to: target },
            ) if has || !needs => (*source, *target),
            _ => {
                return if from == to || self.inference.unify(from, to) {
                    Ok(value)
                } else {
                    Err(value.into())
                };
            }
        };
        match (source, target) {
            (Type::Array(element, length), Type::Slice(wanted))
                if self.inference.unify(*element, *wanted) =>
            {
                let data = self.cast(value, pointer_to(*element, true));
                Ok(self.make(
                    ExprKind::Slice(data.into(), self.bits(length.into(), self.usize()).into()),
                    to,
                ))
            }
            _ if self.inference.unify(source, target) => Ok(self.cast(value, to)),
            (Type::Reference { .. }, _)
                if matches!((from, to), (Type::Reference { .. }, Type::Reference { .. })) =>
            {
                self.try_coerce(self.read(self.deref(value, source)), to)
            }
            _ => Err(value.into()),
        }
    }

    /// Brings one of several branches to their common type, which the first that has a value sets.
    pub(super) fn join(
        &mut self,
        common: &mut Option<Type>,
        hint: Hint,
        mut value: Expr,
    ) -> Answer<Expr> {
        if let (None, Hint::Type(wanted)) = (*common, hint) {
            value = self.try_coerce(value, wanted).unwrap_or_else(|value| *value);
        }
        match *common {
            _ if value.ty == Type::Never => Ok(value),
            Some(ty) => self.coerce(value, ty),
            None => {
                *common = Some(value.ty);
                Ok(value)
            }
        }
    }

    pub(super) fn is_integer(&self, ty: Type) -> bool {
        matches!(self.known(ty), Type::Int(_)) || self.inference.class(ty) == Some(Class::Integer)
    }

    pub(super) fn is_number(&self, ty: Type) -> bool {
        self.is_integer(ty)
            || matches!(self.known(ty), Type::F32 | Type::F64)
            || self.inference.class(ty) == Some(Class::Float)
    }

    pub(super) fn explicit_cast(
        &mut self,
        operand: &ast::Expr,
        target: &ast::Ty,
        hint: Hint,
    ) -> Answer<Expr> {
        let to = self.ty(target)?;
        // What `_` turns out to be says nothing about a literal.
        let is_written = !matches!(target, ast::Ty::Infer(_));
        if let (Type::Unknown(_), Hint::Type(wanted)) = (to, hint) {
            self.inference.unify(to, wanted);
        }
        let value = match self.own_variant(operand)? {
            Some(value) => value,
            None => self
                .expr(operand, if is_written { Hint::Cast(self.known(to)) } else { Hint::None })?,
        };
        let (from, to) = (self.known(value.ty), self.known(to));
        let is_thin = |ty: Type| matches!(ty, Type::Pointer { .. }) && !ty.is_fat();
        let is_core = self.is_in_core();
        match (from, to) {
            (Type::Reference { to: source, .. }, Type::Pointer { to: target, .. }) => match *source
            {
                Type::Array(element, _)
                    if !is_open(*target) && self.inference.unify(*element, *target) =>
                {
                    Ok(self.cast(value, to))
                }
                _ => self.coerce(value, to),
            },
            (Type::Pointer { to: source, .. }, Type::Pointer { to: target, .. }) => {
                self.inference.suggest(*target, *source);
                match (from.is_fat(), to.is_fat()) {
                    (true, false) if !is_open(to) => {
                        Ok(self.cast(self.slice_data(value, *target), to))
                    }
                    (false, true) => self.coerce(value, to),
                    _ => Ok(self.cast(value, to)),
                }
            }
            (Type::Unknown(_), _) | (_, Type::Unknown(_)) => {
                self.inference.suggest(to, from);
                self.is_exact &= self.is_number(from);
                Ok(self.make(ExprKind::Cast(value.into()), to))
            }
            // An enum of one variant has no bytes to read.
            (Type::Enum(path, int), Type::Int(_)) if self.layout(from)?.size == 0 => {
                let definition =
                    self.evaluator.enum_at(path, self.witness).expect("the type is an enum");
                let bits = self.evaluator.enumeration(definition, self.witness)?.variants[0].bits;
                Ok(self.after(vec![value], self.cast(self.bits(bits, Type::Int(int)), to)))
            }
            (Type::Int(_) | Type::F32 | Type::F64, Type::Int(_) | Type::F32 | Type::F64)
            | (Type::Bool | Type::Char | Type::Enum(..) | Type::Function(_), Type::Int(_))
            | (Type::Int(Int::U8), Type::Char) => Ok(self.cast(value, to)),
            (Type::Int(_) | Type::Function(_), _) if is_thin(to) => Ok(self.cast(value, to)),
            (_, Type::Int(_)) if is_thin(from) => Ok(self.cast(value, to)),
            _ => self.try_coerce(value, to).or_else(|_| match is_core {
                true => self.unsupported(format_args!("converting `{from}` to `{to}`")),
                false => self.invalid(format!("`{from}` cannot be cast to `{to}`")),
            }),
        }
    }

    /// A variant's value may be built on an earlier one's, while their enum has no type yet.
    fn own_variant(&self, operand: &ast::Expr) -> Answer<Option<Expr>> {
        let own = self.frame.definition;
        let (ast::ItemKind::Enum(variants), ast::ExprKind::Path(path)) =
            (&self.evaluator.item(own).kind, &operand.kind)
        else {
            return Ok(None);
        };
        let index = match &path.segments[..] {
            [first, last] if first.name == "Self" => variants.iter().position(|variant| {
                variant.name == last.name && self.witness.is_in(variant.platforms)
            }),
            _ => match self
                .evaluator
                .resolve(self.scope(), path, crate::resolve::Namespace::Values, self.witness)?
                .0
            {
                Meaning::Variant(definition, index) if definition == own => Some(index),
                _ => None,
            },
        };
        let Some(index) = index else { return Ok(None) };
        let (int, variants) = self.evaluator.discriminants(own, index..index + 1, self.witness)?;
        Ok(variants.last().map(|variant| self.bits(variant.bits, Type::Int(int))))
    }
}
