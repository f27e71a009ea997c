//! Sends each kind of expression to its checker, and checks the operators.

use super::build::{is_pure, pointer_to, reference_to};
use super::traits::method_of;
use super::{Checker, Hint};
use crate::eval::infer::Class;
use crate::eval::types::case;
use crate::eval::{Answer, gap};
use crate::model::body::{Binary, Comparison, Expr, Unary};
use crate::model::{Int, Type};
use crate::syntax::ast::{self, ExprKind as Source, Literal};

impl Checker<'_> {
    pub(super) fn expr(&mut self, expr: &ast::Expr, hint: Hint) -> Answer<Expr> {
        self.at(expr.span, |checker| checker.dispatch(expr, hint))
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
                let place = self.place(of, pointee.map_or(Hint::None, Hint::Type))?;
                let ty = if *raw {
                    pointer_to(place.ty, *mutable)
                } else {
                    reference_to(place.ty, *mutable)
                };
                Ok(self.address(place, ty))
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
            Source::Call(callee, arguments) => self.call(callee, arguments, hint),
            Source::MethodCall(receiver, method, arguments) => {
                self.method_call(receiver, method, arguments)
            }
            Source::Tuple(elements) => self.tuple(elements, hint),
            Source::Array(elements) => self.array(expr, elements, hint),
            Source::Repeat(parts) => self.repeat(parts, hint),
            Source::Struct(path, fields, rest) => self.structure(path, fields, rest.as_deref()),
            Source::OffsetOf(ty, names) => self.offset_of(self.ty(ty)?, names),
            Source::Block(block) => self.labeled_block(block, hint),
            Source::If(condition, then, otherwise) => {
                self.conditional(condition, then, otherwise.as_deref(), hint)
            }
            Source::Match(subject, arms) => self.arms(subject, arms, hint),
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
            Source::Panic(message) => Ok(self.panic(message)),
            Source::Cases(cases) => self.expr(case(cases, self.witness), hint),
            Source::Range { .. } => self.unsupported("a range outside a `for` or an index"),
            Source::Closure(..) => self.unsupported("a closure"),
            Source::Let(..) => self.unsupported("a `let` outside a condition"),
            Source::Gap(why) => gap(*why, self.span),
        }
    }

    fn prefix(&mut self, operator: Unary, operand: &ast::Expr, hint: Hint) -> Answer<Expr> {
        let value = self.expr(operand, hint).map(|value| self.behind_references(value))?;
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
            _ => self.overloaded_prefix(operator, value),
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

    pub(super) fn operate(&mut self, operator: Binary, left: Expr, right: Expr) -> Answer<Expr> {
        let left = self.behind_references(left);
        let ty = self.known(left.ty);
        let right =
            if matches!(ty, Type::Pointer { .. }) { right } else { self.behind_references(right) };
        let is_open = |ty| self.inference.class(ty) == Some(Class::Any);
        let fits = match (operator, ty) {
            (_, Type::Never) => return Ok(left),
            _ if self.overloads(ty, method_of(operator)) => false,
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
                Type::Bool | Type::Char | Type::Enum(..) | Type::Function(_) | Type::Pointer { .. },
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
            Binary::Compare(Comparison::Eq) => self.equal(left, right),
            Binary::Compare(Comparison::Ne) => {
                self.equal(left, right).map(|same| self.unary(Unary::Not, same))
            }
            Binary::Compare(_) => self.unsupported(format_args!("this operator on `{ty}`")),
            _ => self.overloaded(ty, method_of(operator), vec![left, right]),
        }
    }

    fn assign(
        &mut self,
        operator: Option<Binary>,
        target: &ast::Expr,
        source: &ast::Expr,
    ) -> Answer<Expr> {
        if let Source::Tuple(targets) = &target.kind {
            return self.assign_each(targets, source);
        }
        let place = self.assignable(target)?;
        let Some(operator) = operator else {
            return self.check(source, place.ty).map(|value| self.write(place, value));
        };
        if let ty @ (Type::Record(_) | Type::Enum(..)) = self.known(place.ty) {
            let operands =
                vec![self.address(place, reference_to(ty, true)), self.expr(source, Hint::None)?];
            return self.overloaded(ty, &format!("{}_assign", method_of(operator)), operands);
        }
        let mut before = Vec::new();
        let mut value = self.right_operand(operator, place.ty, source)?;
        // The value comes first, so it must not see what finding the place does, nor the reverse.
        if !(is_pure(&value) && is_pure(&self.read(place.clone())) || self.is_stable(&value)) {
            value = self.settle(value, "value".into(), &mut before);
        }
        let place = self.settle_place(place, &mut before);
        let result = self.operate(operator, self.read(place.clone()), value)?;
        Ok(self.after(before, self.write(place, result)))
    }

    /// `(a, b) = ...`
    fn assign_each(&mut self, targets: &[ast::Expr], source: &ast::Expr) -> Answer<Expr> {
        let mut statements = Vec::new();
        let places =
            targets.iter().map(|target| self.assignable(target)).collect::<Answer<Vec<_>>>()?;
        let value = self.check(
            source,
            crate::eval::types::tuple(places.iter().map(|place| place.ty).collect()),
        )?;
        let subject = self.subject_of(value, &mut statements);
        for (place, part) in places.into_iter().zip(self.parts(&subject)?) {
            statements.push(self.write(place, self.value_of(&part)?));
        }
        Ok(self.block(statements, Type::Unit))
    }
}
