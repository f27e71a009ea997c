//! Calls of functions, methods and constructors.

use super::binding::Variable;
use super::named::Named;
use super::probe::Method;
use super::{Checker, Hint};
use crate::eval::Answer;
use crate::eval::infer::{Class, is_open, optional};
use crate::eval::members::Origin;
use crate::model::body::{Binary, Comparison, Expr, ExprKind, Place, PlaceKind};
use crate::model::{Int, Signature, Type};
use crate::resolve::DefId;
use crate::syntax::ast::{self, ItemKind};

/// A function with its generic arguments, and the arguments that are checked already.
struct Callee {
    definition: DefId,
    arguments: Vec<Type>,
    given: Vec<Expr>,
}

impl Checker<'_> {
    pub(super) fn call(
        &mut self,
        callee: &ast::Expr,
        arguments: &[&ast::Expr],
        hint: Hint,
    ) -> Answer<Expr> {
        let ast::ExprKind::Path(path) = &callee.kind else {
            return self.call_pointer(callee, arguments);
        };
        let named = match self.variable(path) {
            Some(Variable::Closure(parameters, body)) => {
                let (parameters, body) = (parameters.clone(), body.clone());
                let bind = |(local, argument): (_, &&ast::Expr)| {
                    self.check(argument, self.local_place(local).ty)
                        .map(|value| self.bind(local, value))
                };
                return parameters
                    .into_iter()
                    .zip(arguments)
                    .map(bind)
                    .collect::<Answer<_>>()
                    .map(|bound| self.after(bound, body));
            }
            Some(_) => return self.call_pointer(callee, arguments),
            None => self.named(path, hint)?,
        };
        match (named, arguments) {
            (Named::Item(definition, generic), _)
                if matches!(self.evaluator.item(definition).kind, ItemKind::Function(_)) =>
            {
                self.invoke(Callee { definition, arguments: generic, given: Vec::new() }, arguments)
            }
            (Named::Some(ty), [value]) => self
                .check(value, optional(ty).unwrap_or(ty))
                .and_then(|value| self.option(Some(value), ty)),
            (Named::Constructor(ty), _) => {
                let record = self.record(ty)?;
                self.check_count(record.fields.len(), arguments.len(), false)?;
                let values = record
                    .fields
                    .iter()
                    .zip(arguments)
                    .map(|(field, value)| self.check(value, field.ty.canonical()));
                values.collect::<Answer<_>>().and_then(|values| self.in_order(ty, values))
            }
            _ => self.call_pointer(callee, arguments),
        }
    }

    fn call_pointer(&mut self, callee: &ast::Expr, arguments: &[&ast::Expr]) -> Answer<Expr> {
        let pointer = self.expr(callee, Hint::None)?;
        let Type::Function(signature) = self.known(pointer.ty) else {
            return self.unsupported(format_args!("calling `{}`", pointer.ty));
        };
        self.check_count(signature.parameters.len(), arguments.len(), signature.variadic)?;
        let values = (0..)
            .zip(arguments)
            .map(|(index, argument)| self.argument(&signature, index, argument))
            .collect::<Answer<_>>()?;
        Ok(self.make(ExprKind::CallPointer(pointer.into(), values), signature.result))
    }

    pub(super) fn method_call(
        &mut self,
        receiver: &ast::Expr,
        method: &ast::Segment,
        arguments: &[&ast::Expr],
    ) -> Answer<Expr> {
        if let (ast::ExprKind::Range { start, end, inclusive }, "contains", [value]) =
            (&receiver.kind, method.name.as_str(), arguments)
            && !self.evaluator.is_in_a_trait(method.name)
        {
            return self.range_contains([start.as_deref(), end.as_deref()], *inclusive, value);
        }
        let name = method.name.as_str();
        let is_slice = matches!(&receiver.kind, ast::ExprKind::Index(parts) if matches!(parts[1].kind, ast::ExprKind::Range { .. }));
        let place = match is_slice && !self.evaluator.may_take_mutable_self(method.name) {
            true => self.shared_place(receiver, Hint::None)?,
            false => self.place(receiver, Hint::None)?,
        };
        // A slice stands in for its iterator, which these would advance.
        let is_used_once =
            matches!(place.kind, PlaceKind::Temporary(_)) && self.known(place.ty).is_fat();
        let Method { candidate, receiver, owner } =
            self.probe(place, method.name, self.is_in_core())?;
        let is_scalar = |ty| self.is_number(ty) || matches!(ty, Type::Bool | Type::Char);
        let is_core = candidate.origin == Origin::Core;
        let is_provided = matches!(candidate.origin, Origin::LibraryTrait(_));
        match (candidate.member, name) {
            (_, "any" | "all" | "position" | "sum") if is_core && !is_used_once => {
                self.unsupported("an iterator in a variable")
            }
            (Some((definition, outer)), _) => {
                let (evaluator, scope) = (self.evaluator, self.scope());
                let generic = evaluator.arguments(
                    scope,
                    definition,
                    outer,
                    method,
                    self.span,
                    self.witness,
                )?;
                // What is summed has the type of the sum, which may be all that decides it.
                if let ("sum", true, &[element, sum]) = (name, is_core, &generic[..]) {
                    self.inference.unify(element, sum);
                }
                self.invoke(
                    Callee { definition, arguments: generic, given: vec![receiver] },
                    arguments,
                )
            }
            (None, "clone") if is_provided && self.clones_by_copying(owner)? => {
                Ok(self.read(self.deref(receiver, owner)))
            }
            (None, "into")
                if is_provided
                    && is_scalar(owner)
                    && let to = self.fresh(method, Class::Any)
                    && (is_open(to) || is_scalar(to)) =>
            {
                self.inference.bound(owner);
                Ok(self.cast(receiver, to))
            }
            _ => self.unsupported(format_args!("the method `{name}` of `{owner}`")),
        }
    }

    fn range_contains(
        &mut self,
        bounds: [Option<&ast::Expr>; 2],
        inclusive: bool,
        value: &ast::Expr,
    ) -> Answer<Expr> {
        let mut before = Vec::new();
        let mut settled = |source| {
            self.expr(source, Hint::None)
                .map(|value| self.behind_references(value))
                .map(|value| self.settle(value, "value".into(), &mut before))
        };
        let [start, end] = bounds.map(|bound| bound.map(&mut settled).transpose());
        let (start, end, value) = (start?, end?, settled(value)?);
        let mut inside = self.bits(1, Type::Bool);
        for (bound, test) in [
            (end, if inclusive { Comparison::Le } else { Comparison::Lt }),
            (start, Comparison::Ge),
        ] {
            if let Some(bound) = bound {
                let test = self.operate(Binary::Compare(test), value.clone(), bound)?;
                inside = self.and(test, inside);
            }
        }
        Ok(self.after(before, inside))
    }

    /// Calls one of the methods of `core` that syntax stands for.
    pub(super) fn call_core(
        &mut self,
        receiver: Place,
        name: &str,
        arguments: Vec<Expr>,
    ) -> Answer<Expr> {
        let Method { candidate, receiver, .. } = self.probe(receiver, name.into(), true)?;
        let (definition, generic) = candidate.member.expect("core's members are all read");
        self.call_member(definition, generic, [vec![receiver], arguments].concat())
    }

    pub(super) fn call_member(
        &mut self,
        definition: DefId,
        arguments: Vec<Type>,
        given: Vec<Expr>,
    ) -> Answer<Expr> {
        self.invoke(Callee { definition, arguments, given }, &[])
    }

    fn invoke(
        &mut self,
        Callee { definition, arguments, given }: Callee,
        sources: &[&ast::Expr],
    ) -> Answer<Expr> {
        let (evaluator, witness) = (self.evaluator, self.witness);
        let item = evaluator.item(definition);
        let ItemKind::Function(function) = &item.kind else {
            return self.invalid(format!("`{}` is not a function", item.name));
        };
        let mut signature = evaluator.signature(
            evaluator.scope(definition, &arguments),
            &function.signature,
            witness,
        )?;
        signature
            .parameters
            .iter_mut()
            .for_each(|parameter| parameter.ty = parameter.ty.canonical());
        let is_core = evaluator.is_core(definition);
        self.is_exact &= !is_core;
        for (generic, &argument) in evaluator.generics(definition).zip(&arguments) {
            if generic.is_selective {
                self.inference.bound(argument);
            }
        }
        self.check_count(
            signature.parameters.len().saturating_sub(given.len()),
            sources.len(),
            signature.variadic,
        )?;
        let mut values = Vec::new();
        for (value, parameter) in given.into_iter().zip(&signature.parameters) {
            values.push(Variable::Value(self.coerce(value, parameter.ty)?));
        }
        for (index, source) in (values.len()..).zip(sources) {
            values.push(
                match (&source.kind, signature.parameters.get(index).map(|parameter| parameter.ty))
                {
                    (ast::ExprKind::Closure(closure), Some(Type::Function(wanted)))
                        if is_core && self.is_function =>
                    {
                        self.closure(closure, &wanted)?
                    }
                    _ => Variable::Value(self.argument(&signature, index, source)?),
                },
            );
        }
        if is_core && matches!(item.name.as_str(), "from" | "try_from" | "try_into") {
            self.check_conversion(&item.name, &arguments)?;
        }
        let arguments: Vec<_> = arguments.into_iter().map(|ty| self.known(ty)).collect();
        let result = self.known(signature.result.canonical());
        let is_known = !arguments.iter().any(|&ty| is_open(ty));
        let stays_a_call =
            item.attributes.as_ref().is_some_and(|attributes| attributes.never_inline);
        if is_core && is_known && self.is_function && function.body.is_some() && !stays_a_call {
            return self.inline(definition, arguments, values, result);
        }
        let values = values
            .into_iter()
            .filter_map(|value| if let Variable::Value(value) = value { Some(value) } else { None })
            .collect();
        match is_core && is_known && function.body.is_none() {
            true => self.intrinsic(&item.name, &arguments, values, result),
            false => Ok(self.make(
                ExprKind::Call(evaluator.path(definition, &arguments, witness)?, values),
                result,
            )),
        }
    }

    /// `core` converts by casting, where the source may have an `impl` of its own.
    fn check_conversion(&self, name: &str, types: &[Type]) -> Answer<()> {
        let &[own, other] = types else { return Ok(()) };
        let other = self.known(other);
        // Nothing else of its kind converts to a byte or an `f32`, which decides a literal's type.
        if name == "from"
            && self.is_number(other)
            && matches!(own, Type::Int(Int { bits: 8, .. }) | Type::F32)
        {
            self.inference.unify(own, other);
        }
        let is_plain = matches!(other, Type::Bool | Type::Char | Type::Const(_) | Type::Unknown(_));
        if is_plain || self.is_number(other) {
            Ok(())
        } else {
            self.unsupported(format_args!("`{name}` with `{other}`"))
        }
    }

    fn argument(
        &mut self,
        signature: &Signature,
        index: usize,
        source: &ast::Expr,
    ) -> Answer<Expr> {
        match signature.parameters.get(index) {
            Some(parameter) => self.check(source, parameter.ty),
            None => self.expr(source, Hint::None),
        }
    }

    pub(super) fn check_count(&self, wanted: usize, given: usize, variadic: bool) -> Answer<()> {
        if given == wanted || given > wanted && variadic {
            Ok(())
        } else {
            self.invalid(format!("expected {wanted} arguments, found {given}"))
        }
    }
}
