//! Borrows places. As in rustc, a constant temporary that is borrowed lives as long as the program.

use super::build::{pointer_to, reference_to};
use super::{Checker, first_open};
use crate::eval::infer::optional;
use crate::eval::{Answer, interpret};
use crate::model::body::{Expr, ExprKind, Node, Place, PlaceKind};
use crate::model::{Pointee, Type, Value};

impl Checker<'_> {
    /// `&place` or `&mut place`
    pub(super) fn borrow(&self, place: Place, mutable: bool) -> Answer<Expr> {
        let ty = reference_to(place.ty, mutable);
        Ok(self.address(if mutable { place } else { self.promote(place)? }, ty))
    }

    pub(super) fn promote(&self, place: Place) -> Answer<Place> {
        let kind = match place.kind {
            PlaceKind::Field { of, name, offset } => {
                PlaceKind::Field { of: self.promote(*of)?.into(), name, offset }
            }
            PlaceKind::Element { of, index } => {
                PlaceKind::Element { of: self.promote(*of)?.into(), index }
            }
            PlaceKind::Temporary(ref value) if !self.is_function || self.is_promotable(value) => {
                if !self.is_function {
                    // All of a constant's temporaries last.
                    return Ok(place);
                }
                let address =
                    self.make(ExprKind::Address(place.clone()), pointer_to(place.ty, false));
                // What would panic is left to do so when it runs.
                match self.fold(&address) {
                    Ok(pointer) => PlaceKind::Deref(pointer.into()),
                    Err(_) => place.kind,
                }
            }
            other => other,
        };
        Ok(Place { kind, ..place })
    }

    /// The value of an expression that uses no variable from outside it.
    fn fold(&self, expr: &Expr) -> Answer<Expr> {
        let value = interpret::run(self.evaluator, expr, self.locals.len(), self.witness)?;
        Ok(self.make(ExprKind::Const(value, None), expr.ty))
    }

    /// `const { ... }`, which rustc evaluates even where it is never reached.
    pub(super) fn const_block(&self, value: Expr) -> Answer<Expr> {
        if first_open(&value).is_some() || !self.is_function || !self.sizes.is_empty() {
            Ok(value)
        } else {
            self.fold(&value)
        }
    }

    /// This allows a little more than rustc does, which only makes a value live longer.
    fn is_promotable(&self, value: &Expr) -> bool {
        use ExprKind::*;
        let is_data = |pointer: &Expr| matches!(&pointer.kind, Const(Value::Pointer(pointer), _) if matches!(pointer.to, Pointee::Data(_)));
        let (mut own, mut is_constant) = (Vec::new(), value.ty != Type::Never);
        value.walk(&mut |node| match node {
            Node::Expr(Expr { kind: Let(local, Some(_)), .. }) => own.push(*local),
            Node::Expr(Expr { kind: Read(place), .. }) => is_constant &= !in_static(place),
            Node::Expr(Expr { kind: Address(_), ty, .. }) => {
                is_constant &= !matches!(ty, Type::Reference { mutable: true, .. })
            }
            // An address is not known before the program runs.
            Node::Expr(Expr { kind: Binary(_, operand, _), .. }) => {
                is_constant &=
                    self.is_number(operand.ty) || matches!(operand.ty, Type::Bool | Type::Char)
            }
            Node::Expr(Expr { kind: Transmute(_), ty, .. }) => {
                is_constant &= optional(*ty).is_some()
            }
            Node::Expr(expr) => {
                is_constant &= !matches!(
                    expr.kind,
                    Write(..)
                        | Call(..)
                        | CallPointer(..)
                        | Loop(_)
                        | Break(..)
                        | Continue(_)
                        | Return(_)
                )
            }
            Node::Place(Place { kind: PlaceKind::Local(local), .. }) => {
                is_constant &= own.contains(local)
            }
            Node::Place(Place { kind: PlaceKind::Deref(pointer), .. }) => {
                is_constant &= is_data(pointer)
            }
            Node::Place(_) => {}
        });
        // A `None` has no cell, whatever its type.
        let is_blank = matches!(&value.kind, Aggregate(parts) if parts.is_empty())
            && optional(value.ty).is_some();
        is_constant
            && first_open(value).is_none()
            && (is_blank || !self.evaluator.holds_cell(value.ty, self.witness))
    }
}

fn in_static(place: &Place) -> bool {
    match &place.kind {
        PlaceKind::Field { of, .. } | PlaceKind::Element { of, .. } => in_static(of),
        kind => matches!(kind, PlaceKind::Static(_)),
    }
}
