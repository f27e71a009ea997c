//! The traits that syntax calls: operators, `==`, `Clone` and `Drop`.

use rustc_hash::FxHashSet;

use super::Checker;
use super::build::{is_pure, reference_to};
use super::subject::Subject;
use crate::eval::infer::optional;
use crate::eval::{Answer, unsupported};
use crate::model::body::{Binary, Comparison, Expr, ExprKind, Node, Unary};
use crate::model::{Path, Type};
use crate::resolve::{DefId, Namespace};
use crate::syntax::ast::ItemKind;

/// The method of an operator's trait.
pub fn method_of(operator: Binary) -> &'static str {
    match operator {
        Binary::Add => "add",
        Binary::Sub => "sub",
        Binary::Mul => "mul",
        Binary::Div => "div",
        Binary::Rem => "rem",
        Binary::And => "bitand",
        Binary::Or => "bitor",
        Binary::Xor => "bitxor",
        Binary::Shl => "shl",
        Binary::Shr => "shr",
        Binary::Compare(Comparison::Eq | Comparison::Ne) => "eq",
        Binary::Compare(_) => "partial_cmp",
    }
}

impl Checker<'_> {
    /// A method of a type of the user's, and whether it belongs to a trait.
    fn own_method(&self, ty: Type, name: &str) -> Option<(DefId, Vec<Type>, bool)> {
        let evaluator = self.evaluator;
        let (Type::Record(_) | Type::Enum(..)) = ty else { return None };
        let (member, arguments) = evaluator.member(self.scope(), ty, name.into(), self.witness)?;
        let owner = evaluator.item(evaluator.program.definitions[member].owner?);
        Some((member, arguments, matches!(owner.kind, ItemKind::Impl { of_trait: true, .. })))
    }

    pub(super) fn overloads(&self, ty: Type, name: &str) -> bool {
        self.own_method(self.known(ty), name).is_some()
    }

    /// Calls the method that [`Self::overloads`] found, borrowing the operands that it borrows.
    pub(super) fn overloaded(&mut self, ty: Type, name: &str, operands: Vec<Expr>) -> Answer<Expr> {
        let (evaluator, ty) = (self.evaluator, self.known(ty));
        let refusal = self.unsupported(format_args!("this operator on `{ty}`"));
        let Some((member, arguments, true)) = self.own_method(ty, name) else { return refusal };
        let ItemKind::Function(function) = &evaluator.item(member).kind else { return refusal };
        let scope = evaluator.scope(member, &arguments);
        let signature = evaluator.signature(scope, &function.signature, self.witness)?;
        let mut values = Vec::new();
        for (operand, parameter) in operands.into_iter().zip(&signature.parameters) {
            let wanted = parameter.ty.canonical();
            let operand = match (wanted, operand.ty) {
                (Type::Reference { .. }, own) if own.pointee().is_none() => {
                    self.address(self.temporary(operand), reference_to(own, false))
                }
                _ => operand,
            };
            // The type may implement the trait for other operands too.
            let Ok(value) = self.try_coerce(operand, wanted) else { return refusal };
            values.push(value);
        }
        self.call_member(member, arguments, values)
    }

    /// `==` on anything but scalars. Without an `eq` of its own, a type has the derived one.
    pub(super) fn equal(&mut self, left: Expr, right: Expr) -> Answer<Expr> {
        let ty = self.known(left.ty);
        if self.overloads(ty, "eq") {
            return self.overloaded(ty, "eq", vec![left, right]);
        } else if optional(ty).is_some() {
            let right = self.coerce(right, ty)?;
            return self.call_core(self.temporary(left), "equals", vec![right]);
        } else if matches!(ty, Type::Record(_) | Type::Unit) {
            let (mut before, right) = (Vec::new(), self.coerce(right, ty)?);
            let [left, right] = [left, right].map(|it| self.subject_of(it, &mut before));
            return self.equal_fields(&left, &right).map(|same| self.after(before, same));
        }
        let is_undisturbed = is_pure(&right);
        let borrow = |value: Expr| match (self.known(value.ty), value.kind) {
            (ty, kind) if ty.is_fat() => Expr { kind, ..value },
            (ty, ExprKind::Read(place)) if is_undisturbed => {
                self.address(place, reference_to(ty, false))
            }
            (ty, kind) => {
                self.address(self.temporary(Expr { kind, ..value }), reference_to(ty, false))
            }
        };
        let (left, right) = (borrow(left), borrow(right));
        match left.ty.pointee() {
            Some(Type::Array(..) | Type::Slice(_) | Type::Str) => {
                self.call_core(self.temporary(left), "equals", vec![right])
            }
            _ => self.unsupported(format_args!("comparing `{ty}`")),
        }
    }

    fn equal_fields(&mut self, left: &Subject, right: &Subject) -> Answer<Expr> {
        let mut same = self.bits(1, Type::Bool);
        for (left, right) in self.parts(left)?.iter().zip(self.parts(right)?).rev() {
            let (left, right) = (self.value_of(left)?, self.value_of(&right)?);
            let field = self.operate(Binary::Compare(Comparison::Eq), left, right)?;
            same = self.and(field, same);
        }
        Ok(same)
    }

    pub(super) fn overloaded_prefix(&mut self, operator: Unary, value: Expr) -> Answer<Expr> {
        self.overloaded(value.ty, if operator == Unary::Neg { "neg" } else { "not" }, vec![value])
    }

    /// Those of `core` have the usual traits.
    pub(super) fn derives(&self, record: Path, name: &str) -> bool {
        let evaluator = self.evaluator;
        record.krate.is_some_and(|krate| krate == "core") || {
            let item = evaluator.item(evaluator.definition(record, Namespace::Types, self.witness));
            item.attributes.iter().flat_map(|it| &it.derives).any(|derived| *derived == name)
        }
    }

    pub(super) fn clones_by_copying(&self, ty: Type) -> Answer<bool> {
        match self.known(ty) {
            Type::Array(element, _) => self.clones_by_copying(*element),
            ty @ Type::Record(path) => self
                .record(ty)?
                .fields
                .iter()
                .try_fold(self.derives(path, "Clone"), |all, field| {
                    Ok(all && self.clones_by_copying(field.ty.canonical())?)
                }),
            _ => Ok(true),
        }
    }

    /// Nothing would run a destructor, so no value may have one.
    pub(super) fn refuse_destructors(&self, body: &Expr) -> Answer<()> {
        let mut left: Vec<_> = self.locals.iter().map(|local| (local.ty, body.span)).collect();
        body.walk(&mut |node| match node {
            Node::Expr(it) if matches!(it.ty, Type::Record(_) | Type::Enum(..)) => {
                left.push((it.ty, it.span))
            }
            _ => {}
        });
        let mut seen = FxHashSet::default();
        while let Some((ty, span)) = left.pop() {
            match self.known(ty) {
                ty if !seen.insert(ty) || crate::eval::infer::is_open(ty) => {}
                ty if self.overloads(ty, "drop") => {
                    return unsupported(span, format_args!("the destructor of `{ty}`"));
                }
                Type::Array(element, _) => left.push((*element, span)),
                ty @ Type::Record(_) if let Ok(record) = self.record(ty) => {
                    left.extend(record.fields.iter().map(|field| (field.ty.canonical(), span)));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
