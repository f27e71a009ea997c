//! Sends each kind of expression to its checker, and checks the operators.

use super::build::{is_pure, pointer_to};
use super::probe::peel_references;
use super::scrutinee::Scrutinee;
use super::traits::method_of;
use super::{Checker, Hint};
use crate::eval::infer::Class;
use crate::eval::paths::is_users;
use crate::eval::types::case;
use crate::eval::{Answer, gap};
use crate::model::body::{Binary, Expr, Unary};
use crate::model::{Int, Type};
use crate::syntax::ast::{self, ExprKind as Source, Literal};

impl Checker<'_> {
    pub(super) fn expr(&mut self, expr: &ast::Expr, hint: Hint) -> Answer<Expr> {
        let value = self.at(expr.span, |checker| checker.dispatch(expr, hint))?;
        self.is_exact &= value.ty != Type::Never;
        Ok(value)
    }

    fn dispatch(&mut self, expr: &ast::Expr, hint: Hint) -> Answer<Expr> {
        match &expr.kind {
            Source::Literal(literal) => self.literal(literal, false, hint),
            Source::Path(_) | Source::Deref(_) | Source::Field(..) | Source::Index(_) => {
                self.place(expr, hint).map(|place| self.read(place))
            }
            Source::Cfg(platforms) => {
                Ok(self.bits(self.witness.is_in(*platforms).into(), Type::Bool))
            }
            Source::Negate(operand)
                if let Source::Literal(literal @ Literal::Int(..)) = &operand.kind =>
            {
                self.literal(literal, true, hint)
            }
            Source::Negate(operand) => self.prefix(Unary::Neg, operand, hint),
            Source::Not(operand) => self.prefix(Unary::Not, operand, hint),
            Source::Borrow { mutable, raw, of } => {
                let pointee = if let Hint::Type(ty) = hint { ty.pointee() } else { None };
                let hint = pointee.map_or(Hint::None, Hint::Type);
                let place =
                    if *mutable { self.place(of, hint)? } else { self.shared_place(of, hint)? };
                let ty = pointer_to(place.ty, *mutable);
                if *raw { Ok(self.address(place, ty)) } else { self.borrow(place, *mutable) }
            }
            Source::Binary(operator, operands) => {
                let hint =
                    if matches!(operator, Binary::Compare(_)) || matches!(hint, Hint::Cast(_)) {
                        Hint::None
                    } else {
                        hint
                    };
                let left = self.expr(&operands[0], hint)?;
                let right = self.right_operand(*operator, left.ty, &operands[1])?;
                self.operate(*operator, left, right)
            }
            Source::And(operands) | Source::Or(operands) => {
                let (a, b) =
                    (self.check(&operands[0], Type::Bool)?, self.check(&operands[1], Type::Bool)?);
                Ok(if matches!(expr.kind, Source::And(_)) { self.and(a, b) } else { self.or(a, b) })
            }
            Source::Assign(operator, operands) => {
                self.assign(*operator, &operands[0], &operands[1])
            }
            Source::Cast(operand, ty) => self.explicit_cast(operand, ty, hint),
            Source::Call(callee, arguments) => self.call(callee, &self.present(arguments), hint),
            Source::MethodCall(receiver, method, arguments) => {
                self.method_call(receiver, method, &self.present(arguments))
            }
            Source::Tuple(elements) => self.tuple(&self.present(elements), hint),
            Source::Array(elements) => self.array(expr, elements, hint),
            Source::Repeat(parts) => self.repeat(parts, hint),
            Source::Struct(path, fields, rest) => self.structure(path, fields, rest.as_deref()),
            Source::OffsetOf(ty, names) => self.offset_of(self.ty(ty)?, names),
            Source::Block(block) => self.labeled_block(block, hint),
            Source::If(condition, then, otherwise) => {
                self.conditional(condition, then, otherwise.as_deref(), hint)
            }
            Source::Match(scrutinee, arms) => self.arms(scrutinee, arms, hint),
            Source::Loop(label, condition, body) => {
                self.conditional_loop(*label, condition.as_deref(), body, hint)
            }
            Source::For(label, pattern, parts) => {
                self.iterate(*label, pattern, &parts[0], &parts[1])
            }
            Source::Break(label, value) => self.leave(*label, value.as_deref()),
            Source::Continue(label) => self.resume(*label),
            Source::Return(value) => self.give_back(value.as_deref()),
            Source::Try(value) => self.unwrap_or_return(value),
            Source::Panic(message) => Ok(self.formatted_panic(message)),
            Source::Const(block) => {
                self.expr(block, hint).and_then(|value| self.const_block(value))
            }
            Source::Underscore => self.unsupported("`_` as a value"),
            Source::Cases(cases) => self.expr(case(cases, self.witness), hint),
            Source::Range { start: Some(start), end: Some(end), inclusive: false } => {
                self.range(start, end)
            }
            Source::Range { .. } => self.unsupported("this range, outside a `for` or an index,"),
            Source::Closure(..) => self.unsupported("a closure"),
            Source::Let(..) => self.unsupported("a `let` outside a condition"),
            Source::Gap(why) => gap(*why, self.span),
        }
    }

    fn prefix(&mut self, operator: Unary, operand: &ast::Expr, hint: Hint) -> Answer<Expr> {
        let value = self.expr(operand, hint)?;
        let method = if operator == Unary::Neg { "neg" } else { "not" };
        if self.involves_users(value.ty) {
            return self.overloaded(value.ty, method, vec![value]);
        }
        let value = self.behind_references(value);
        match (operator, self.known(value.ty)) {
            (_, Type::Never) => Ok(value),
            (Unary::Neg, Type::Int(int @ Int { signed: false, .. })) => {
                self.invalid(format!("a `{int}` cannot be negative"))
            }
            (Unary::Neg, ty) if self.is_number(ty) => Ok(self.unary(operator, value)),
            (Unary::Not, ty) if self.is_integer(ty) || ty == Type::Bool => {
                Ok(self.unary(operator, value))
            }
            (_, Type::Unknown(_)) => Ok(self.unary(operator, value)),
            (_, ty) => self.unsupported(format_args!("`{method}` on `{ty}`")),
        }
    }

    fn right_operand(&mut self, operator: Binary, left: Type, right: &ast::Expr) -> Answer<Expr> {
        let hint = match (operator, &right.kind) {
            (Binary::Shl | Binary::Shr, Source::Literal(_)) => Hint::Type(Type::Int(Int::I32)),
            (Binary::Shl | Binary::Shr, _) => Hint::None,
            _ => Hint::Type(self.known(left)),
        };
        self.expr(right, hint)
    }

    pub(super) fn behind_references(&self, value: Expr) -> Expr {
        match self.known(value.ty) {
            ty @ Type::Reference { to, .. } if !ty.is_fat() => {
                self.behind_references(self.read(self.deref(value, *to)))
            }
            _ => value,
        }
    }

    /// Whether an operator on the type is the source's to define.
    fn involves_users(&self, ty: Type) -> bool {
        !matches!(ty, Type::Int(_)) && is_users(peel_references(self.known(ty)))
    }

    pub(super) fn operate(&mut self, operator: Binary, left: Expr, right: Expr) -> Answer<Expr> {
        // A reference on the right of a pointer becomes a pointer.
        let is_pointer = matches!(self.known(left.ty), Type::Pointer { .. });
        let is_comparison = matches!(operator, Binary::Compare(_));
        if self.involves_users(left.ty)
            || self.involves_users(right.ty) && !(is_pointer && is_comparison)
        {
            return match operator {
                Binary::Compare(test) => self.compare_users(test, left, right),
                _ => self.overloaded(left.ty, method_of(operator), vec![left, right]),
            };
        }
        let left = self.behind_references(left);
        let ty = self.known(left.ty);
        let right = if is_pointer { right } else { self.behind_references(right) };
        let is_open = |ty| self.inference.class(ty) == Some(Class::Any);
        let fits = match (operator, ty) {
            (_, Type::Never) => return Ok(left),
            (Binary::Shl | Binary::Shr, _)
                if [ty, right.ty]
                    .iter()
                    .all(|&ty| self.is_integer(ty) || is_open(ty) || ty == Type::Never) =>
            {
                return Ok(self.binary(operator, left, right));
            }
            (Binary::Shl | Binary::Shr, _) => false,
            (Binary::And | Binary::Or | Binary::Xor, _) => self.is_integer(ty) || ty == Type::Bool,
            (
                Binary::Compare(_),
                Type::Bool | Type::Char | Type::Function(_) | Type::Pointer { .. },
            ) => !ty.is_fat(),
            (Binary::Compare(_), Type::Nullable(pointer)) => matches!(*pointer, Type::Function(_)),
            _ => self.is_number(ty),
        };
        match operator {
            _ if fits || is_open(ty) => {
                // Two pointers compare whichever of them is `mut`.
                let (left, ty) = match (ty, self.known(right.ty)) {
                    (Type::Pointer { to, .. }, Type::Pointer { mutable: false, .. }) => {
                        (self.cast(left, pointer_to(*to, false)), pointer_to(*to, false))
                    }
                    _ => (left, ty),
                };
                self.coerce(right, ty).map(|right| self.binary(operator, left, right))
            }
            Binary::Compare(test) => self.compare_parts(test, left, right),
            _ => self.unsupported(format_args!("`{}` on `{ty}`", method_of(operator))),
        }
    }

    fn assign(
        &mut self,
        operator: Option<Binary>,
        target: &ast::Expr,
        source: &ast::Expr,
    ) -> Answer<Expr> {
        if let Source::Tuple(_) | Source::Array(_) | Source::Underscore = target.kind {
            let (mut statements, value) = (Vec::new(), self.expr(source, Hint::None)?);
            let value = self.scrutinee_of(value, &mut statements);
            self.assign_parts(target, &value, &mut statements)?;
            return Ok(self.block(statements, Type::Unit));
        }
        let mut place = self.assignable(target)?;
        let Some(operator) = operator else {
            return self.check(source, place.ty).map(|value| self.write(place, value));
        };
        let mut before = Vec::new();
        let mut value = self.right_operand(operator, place.ty, source)?;
        if self.involves_users(place.ty) || self.involves_users(value.ty) {
            let (ty, method) = (place.ty, format!("{}_assign", method_of(operator)));
            return self.overloaded(ty, &method, vec![self.borrow(place, true)?, value]);
        }
        // Through the trait, the place comes first.
        if matches!(self.known(value.ty), Type::Reference { .. }) {
            place = self.settle_place(place, &mut before);
        }
        // The value comes first, so it must not see what finding the place does, nor the reverse.
        if !(is_pure(&value) && is_pure(&self.read(place.clone())) || self.is_stable(&value)) {
            value = self.settle(value, "value".into(), &mut before);
        }
        let place = self.settle_place(place, &mut before);
        let result = self.operate(operator, self.read(place.clone()), value)?;
        Ok(self.after(before, self.write(place, result)))
    }

    /// `(a, [b, _]) = ...`
    fn assign_parts(
        &mut self,
        target: &ast::Expr,
        value: &Scrutinee,
        out: &mut Vec<Expr>,
    ) -> Answer<()> {
        match &target.kind {
            Source::Underscore => {}
            Source::Tuple(targets) | Source::Array(targets) => {
                let (targets, parts) = (self.present(targets), self.parts(value)?);
                if targets.len() != parts.len() {
                    return self.unsupported("this assignment");
                }
                for (target, part) in targets.into_iter().zip(&parts) {
                    self.assign_parts(target, part, out)?;
                }
            }
            _ => {
                let place = self.assignable(target)?;
                let value = self.coerce(self.value_of(value)?, place.ty)?;
                out.push(self.write(place, value));
            }
        }
        Ok(())
    }
}
