//! Calls of functions, methods and constructors.

use super::build::reference_to;
use super::named::Named;
use super::{Checker, Hint, Variable};
use crate::eval::Answer;
use crate::eval::infer::{Class, is_open, optional};
use crate::model::body::{Binary, Comparison, Expr, ExprKind, Place};
use crate::model::{Signature, Type};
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
        arguments: &[ast::Expr],
        hint: Hint,
    ) -> Answer<Expr> {
        let ast::ExprKind::Path(path) = &callee.kind else {
            return self.call_pointer(callee, arguments);
        };
        let named = match self.variable(path) {
            Some(Variable::Closure(parameters, body)) => {
                let (parameters, body) = (parameters.clone(), body.clone());
                let bind = |(local, argument)| {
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

    fn call_pointer(&mut self, callee: &ast::Expr, arguments: &[ast::Expr]) -> Answer<Expr> {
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
        arguments: &[ast::Expr],
    ) -> Answer<Expr> {
        if let (ast::ExprKind::Range { start, end, inclusive }, "contains", [value]) =
            (&receiver.kind, method.name.as_str(), arguments)
        {
            return self.range_contains([start.as_deref(), end.as_deref()], *inclusive, value);
        }
        let place = self.place(receiver, Hint::None)?;
        let ty = self.known(place.ty);
        let found = self.method(place.clone(), method.name)?;
        let is_scalar = |ty| self.is_number(ty) || matches!(ty, Type::Bool | Type::Char);
        match (found, method.name.as_str()) {
            (Some(mut callee), _) => {
                callee.arguments = self.evaluator.arguments(
                    self.scope(),
                    callee.definition,
                    callee.arguments,
                    method,
                    self.span,
                    self.witness,
                )?;
                // What is summed has the type of the sum, which may be all that decides it.
                if let ("sum", &[element, sum]) = (method.name.as_str(), &callee.arguments[..])
                    && self.evaluator.is_core(callee.definition)
                {
                    self.inference.unify(element, sum);
                }
                self.invoke(callee, arguments)
            }
            (None, "clone")
                if let place =
                    self.step_in(&place).filter(|_| !ty.is_fat()).unwrap_or(place.clone())
                    && self.clones_by_copying(place.ty)? =>
            {
                Ok(self.read(place))
            }
            (None, "into")
                if is_scalar(ty)
                    && let to = self.fresh(method, Class::Any)
                    && (is_open(to) || is_scalar(to)) =>
            {
                Ok(self.cast(self.read(place), to))
            }
            (None, name) => self.unsupported(format_args!("the method `{name}` of `{ty}`")),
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
                .map(|it| self.behind_references(it))
                .map(|it| self.settle(it, "value".into(), &mut before))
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
        let mut callee = self.method(receiver, name.into())?.expect("core has the method");
        callee.given.extend(arguments);
        self.invoke(callee, &[])
    }

    /// Finds a method, dereferencing and borrowing the receiver as it needs.
    fn method(&mut self, mut place: Place, name: crate::symbol::Symbol) -> Answer<Option<Callee>> {
        loop {
            let ty = self.known(place.ty);
            let wanted = if let Type::Array(element, _) = ty { Type::Slice(element) } else { ty };
            if let Some((definition, arguments)) =
                self.evaluator.member(self.scope(), wanted, name, self.witness)
                && let ItemKind::Function(function) = &self.evaluator.item(definition).kind
                && function.has_receiver
            {
                let receiver = match function.signature.parameters[0].ty {
                    ast::Ty::Reference { mutable, .. } => {
                        self.address(place, reference_to(ty, mutable))
                    }
                    _ => self.read(place),
                };
                return Ok(Some(Callee { definition, arguments, given: vec![receiver] }));
            }
            let Some(inner) = self.step_in(&place) else { return Ok(None) };
            place = inner;
        }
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
        sources: &[ast::Expr],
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
        self.check_count(
            signature.parameters.len().saturating_sub(given.len()),
            sources.len(),
            signature.variadic,
        )?;
        let is_core = evaluator.is_core(definition);
        let mut values = Vec::new();
        for (value, parameter) in given.into_iter().zip(&signature.parameters) {
            values.push(Variable::Value(self.coerce(value, parameter.ty)?));
        }
        for (index, source) in (values.len()..).zip(sources) {
            values.push(
                match (&source.kind, signature.parameters.get(index).map(|parameter| parameter.ty))
                {
                    (ast::ExprKind::Closure(patterns, body), Some(Type::Function(wanted)))
                        if is_core && self.is_function =>
                    {
                        self.closure(patterns, body, &wanted)?
                    }
                    _ => Variable::Value(self.argument(&signature, index, source)?),
                },
            );
        }
        let arguments: Vec<_> = arguments.into_iter().map(|ty| self.known(ty)).collect();
        let result = self.known(signature.result.canonical());
        let is_known = !arguments.iter().any(|&ty| is_open(ty));
        let stays_a_call = item.attributes.as_ref().is_some_and(|it| it.never_inline);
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
