//! The library's traits that syntax calls: operators, `==`, `Clone` and `Drop`.

use rustc_hash::FxHashSet;

use super::Checker;
use super::build::{is_pure, reference_to};
use super::scrutinee::Scrutinee;
use crate::eval::infer::{is_open, optional};
use crate::eval::members::{Candidate, Origin};
use crate::eval::paths::{in_core, is_core, is_users};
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
    /// The methods by this name in the source's `impl`s of the library's traits for the type.
    fn trait_methods(&self, ty: Type, name: &str) -> Vec<Candidate> {
        let mut found =
            self.evaluator.candidates(self.scope(), self.known(ty), name.into(), self.witness);
        found.retain(|candidate| matches!(candidate.origin, Origin::LibraryTrait(_)));
        found
    }

    pub(super) fn implements(&self, ty: Type, method: &str) -> bool {
        !self.trait_methods(ty, method).is_empty()
    }

    /// The one such method that takes operands of exactly these types.
    fn trait_method(
        &self,
        ty: Type,
        name: &str,
        operands: &[Type],
    ) -> Answer<Option<(DefId, Vec<Type>)>> {
        let (evaluator, mut fitting) = (self.evaluator, Vec::new());
        let refusal = || self.unsupported(format_args!("`{name}` on `{}`", self.known(ty)));
        for candidate in self.trait_methods(ty, name) {
            let Some((member, arguments)) = candidate.member else { return refusal() };
            let ItemKind::Function(function) = &evaluator.item(member).kind else {
                return refusal();
            };
            let scope = evaluator.scope(member, &arguments);
            let signature = evaluator.signature(scope, &function.signature, self.witness)?;
            let wanted = signature.parameters.iter().map(|parameter| parameter.ty.canonical());
            if wanted.len() == operands.len()
                && wanted.zip(operands).all(|(a, &b)| self.inference.may_unify(a, b))
            {
                fitting.push((member, arguments));
            }
        }
        if fitting.len() > 1 { refusal() } else { Ok(fitting.pop()) }
    }

    /// Calls a method of the library's trait that the source implements for the type.
    pub(super) fn overloaded(&mut self, ty: Type, name: &str, operands: Vec<Expr>) -> Answer<Expr> {
        let types = Vec::from_iter(operands.iter().map(|operand| operand.ty));
        match self.trait_method(ty, name, &types)? {
            Some((member, arguments)) => self.call_member(member, arguments, operands),
            None => self.unsupported(format_args!("`{name}` on `{}`", self.known(ty))),
        }
    }

    /// A comparison of which one side is a type of the source's, perhaps behind references.
    pub(super) fn compare_users(
        &mut self,
        test: Comparison,
        left: Expr,
        right: Expr,
    ) -> Answer<Expr> {
        let (ty, other) = (self.known(left.ty), self.known(right.ty));
        if let (Type::Reference { to: a, .. }, Type::Reference { to: b, .. }) = (ty, other) {
            let (left, right) = (self.read(self.deref(left, *a)), self.read(self.deref(right, *b)));
            return self.compare_users(test, left, right);
        }
        let is_equality = matches!(test, Comparison::Eq | Comparison::Ne);
        let refusal = self.unsupported(format_args!("comparing `{ty}` with `{other}`"));
        let borrowed = [ty, other].map(|ty| reference_to(ty, false));
        let own =
            |name| if is_equality { self.trait_method(ty, name, &borrowed) } else { Ok(None) };
        let (method, is_negated) = match (own("eq")?, own("ne")?) {
            // Which of the two the library calls for the parts of a value is not promised.
            (_, Some(_)) if self.is_in_core() => return refusal,
            (_, Some(unequal)) if test == Comparison::Ne => (unequal, false),
            (Some(equal), _) => (equal, test == Comparison::Ne),
            _ => {
                let (Type::Record(path) | Type::Enum(path, _)) = ty else { return refusal };
                let derived = if is_equality { "PartialEq" } else { "PartialOrd" };
                if !self.derives(path, derived)
                    || !is_equality && self.implements(ty, "partial_cmp")
                    || !self.inference.unify(ty, other)
                {
                    return refusal;
                }
                return match ty {
                    Type::Enum(..) if self.layout(ty)?.size == 0 => {
                        let holds =
                            self.bits(test.holds(std::cmp::Ordering::Equal).into(), Type::Bool);
                        Ok(self.after(vec![left, right], holds))
                    }
                    Type::Enum(..) => Ok(self.compare(test, left, right)),
                    _ => self.compare_parts(test, left, right),
                };
            }
        };
        let operands = self.borrow_operands(left, right)?;
        let result = self.call_member(method.0, method.1, operands.into())?;
        Ok(if is_negated { self.unary(Unary::Not, result) } else { result })
    }

    /// `==` and `!=` on anything but scalars, as the library has them or a derive makes them.
    pub(super) fn compare_parts(
        &mut self,
        test: Comparison,
        left: Expr,
        right: Expr,
    ) -> Answer<Expr> {
        let ty = self.known(left.ty);
        let same = match test {
            Comparison::Ne => {
                return self
                    .compare_parts(Comparison::Eq, left, right)
                    .map(|same| self.unary(Unary::Not, same));
            }
            Comparison::Eq if optional(ty).is_some() => {
                let right = self.coerce(right, ty)?;
                self.call_core(self.temporary(left), "equals", vec![right])?
            }
            Comparison::Eq if matches!(ty, Type::Record(_) | Type::Unit) => {
                let (mut before, right) = (Vec::new(), self.coerce(right, ty)?);
                let [left, right] = [left, right].map(|side| self.scrutinee_of(side, &mut before));
                self.equal_fields(&left, &right).map(|same| self.after(before, same))?
            }
            Comparison::Eq if matches!(ty, Type::Array(..) | Type::Reference { .. }) => {
                let is_thin = [&left, &right].map(|side| !self.known(side.ty).is_fat());
                let [left, right] = self.borrow_operands(left, right)?;
                let peel =
                    |side, is_thin: bool| if is_thin { side } else { self.behind_references(side) };
                let (left, right) = (peel(left, is_thin[0]), peel(right, is_thin[1]));
                self.call_core(self.temporary(left), "equals", vec![right])?
            }
            _ => return self.unsupported(format_args!("this comparison of `{ty}`")),
        };
        Ok(same)
    }

    fn borrow_operands(&self, left: Expr, right: Expr) -> Answer<[Expr; 2]> {
        let is_undisturbed = is_pure(&right);
        let borrow = |value: Expr| match value.kind {
            ExprKind::Read(place) if is_undisturbed => self.borrow(place, false),
            kind => self.borrow(self.temporary(Expr { kind, ..value }), false),
        };
        Ok([borrow(left)?, borrow(right)?])
    }

    fn equal_fields(&mut self, left: &Scrutinee, right: &Scrutinee) -> Answer<Expr> {
        let mut same = self.bits(1, Type::Bool);
        for (left, right) in self.parts(left)?.iter().zip(self.parts(right)?).rev() {
            if self.implements(super::probe::peel_references(self.known(left.ty())), "ne") {
                return self
                    .unsupported(format_args!("comparing a value that holds `{}`", left.ty()));
            }
            let (left, right) = (self.value_of(left)?, self.value_of(&right)?);
            let field = self.operate(Binary::Compare(Comparison::Eq), left, right)?;
            same = self.and(field, same);
        }
        Ok(same)
    }

    /// Those of `core` have the usual traits.
    pub(super) fn derives(&self, path: Path, name: &str) -> bool {
        let evaluator = self.evaluator;
        in_core(path) || {
            let item = evaluator.item(evaluator.definition(path, Namespace::Types, self.witness));
            item.attributes.iter().flat_map(|all| &all.derives).any(|derived| *derived == name)
        }
    }

    /// The types of the values that a value is made of.
    fn components(&self, ty: Type) -> Answer<Vec<Type>> {
        Ok(match ty {
            _ if let Some(content) = optional(ty) => vec![content],
            Type::Array(element, _) => vec![*element],
            Type::Record(path) if self.evaluator.enum_at(path, self.witness).is_none() => {
                self.record(ty)?.fields.iter().map(|field| field.ty.canonical()).collect()
            }
            _ => Vec::new(),
        })
    }

    pub(super) fn clones_by_copying(&self, ty: Type) -> Answer<bool> {
        let (mut left, mut seen) = (vec![self.known(ty)], FxHashSet::default());
        while let Some(ty) = left.pop() {
            match ty {
                _ if !seen.insert(ty) => {}
                Type::Record(path) | Type::Enum(path, _)
                    if !self.derives(path, "Clone") || self.implements(ty, "clone") =>
                {
                    return Ok(false);
                }
                _ => left.extend(self.components(ty)?),
            }
        }
        Ok(true)
    }

    /// Nothing would run a destructor, so no value may have one.
    pub(super) fn refuse_destructors(&self, body: &Expr) -> Answer<()> {
        let mut left: Vec<_> = self.locals.iter().map(|local| (local.ty, body.span)).collect();
        body.walk(&mut |node| match node {
            Node::Expr(expr) if !matches!(expr.ty, Type::Int(_) | Type::Bool | Type::Unit) => {
                left.push((expr.ty, expr.span))
            }
            _ => {}
        });
        let mut seen = FxHashSet::default();
        while let Some((ty, span)) = left.pop() {
            match self.known(ty) {
                ty if !seen.insert(ty) || is_open(ty) => {}
                Type::Record(path) if is_core(path, "PhantomData") => {}
                ty if matches!(ty, Type::Record(path) if is_core(path, "Box"))
                    || is_users(ty) && self.implements(ty, "drop") =>
                {
                    return unsupported(span, format_args!("the destructor of `{ty}`"));
                }
                ty => {
                    left.extend(self.components(ty).into_iter().flatten().map(|part| (part, span)))
                }
            }
        }
        Ok(())
    }
}
