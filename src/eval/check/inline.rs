//! Dissolves the functions of `core`, and the closures given to them, into their callers.

use super::binding::{Binding, Variable};
use super::{Checker, Frame};
use crate::eval::Answer;
use crate::eval::infer::optional;
use crate::model::body::Expr;
use crate::model::{Signature, Type};
use crate::resolve::DefId;
use crate::syntax::ast::{self, ItemKind, PatternKind};

impl Checker<'_> {
    /// A closure lives only as the argument of a function that is inlined.
    pub(super) fn closure(
        &mut self,
        source: &ast::Closure,
        wanted: &Signature,
    ) -> Answer<Variable> {
        let ast::Closure { parameters, result, body } = source;
        self.check_count(wanted.parameters.len(), parameters.len(), false)?;
        for (written, wanted) in
            parameters.iter().map(|(_, ty)| ty).chain([result]).zip(wanted.types())
        {
            if let Some(written) = written.as_ref().map(|ty| self.ty(ty)).transpose()?
                && !self.inference.unify(written, wanted)
            {
                return self.mismatch(wanted, written);
            }
        }
        let patterns = parameters.iter().map(|(pattern, _)| pattern);
        let result = self.frame.result.take();
        let closure = self.scoped(|checker| {
            let (locals, statements) =
                checker.parameters(patterns.zip(wanted.types()).collect(), 0)?;
            checker
                .check(body, wanted.result)
                .map(|body| Variable::Closure(locals, checker.after(statements, body)))
        });
        self.frame.result = result;
        closure
    }

    pub(super) fn inline(
        &mut self,
        definition: DefId,
        arguments: Vec<Type>,
        values: Vec<Variable>,
        result: Type,
    ) -> Answer<Expr> {
        let ItemKind::Function(function) = &self.evaluator.item(definition).kind else {
            unreachable!("the callee is a function")
        };
        let (mut before, mut bindings) = (Vec::new(), Vec::new());
        let module = self.evaluator.scope(definition, &[]).module;
        let is_settled =
            |value: &Variable| !matches!(value, Variable::Value(value) if !self.is_stable(value));
        let rest_is_settled = values.iter().skip(1).all(is_settled);
        for (parameter, value) in function.signature.parameters.iter().zip(values) {
            let PatternKind::Name { name, mutable, .. } = parameter.pattern.kind else { continue };
            let variable = match value {
                Variable::Value(value) if mutable => {
                    let local = self.local(name.0, value.ty, true);
                    before.push(self.bind(local, value));
                    Variable::Local(local)
                }
                // The methods of `Option` take `self` apart first and once, so none need be built.
                Variable::Value(value)
                    if name.0 == "self" && optional(value.ty).is_some() && rest_is_settled =>
                {
                    Variable::Value(value)
                }
                Variable::Value(value) => Variable::Value(self.settle(
                    value,
                    if name.0 == "self" { "value".into() } else { name.0 },
                    &mut before,
                )),
                closure => closure,
            };
            bindings.push(Binding::Variable(name, variable, module));
        }
        let site = Some(self.evaluator.path(definition, &arguments, self.witness)?);
        let frame = Frame { definition, module, arguments, bindings, site, ..Frame::default() };
        let outer = std::mem::replace(&mut self.frame, frame);
        let body = function.body.as_ref().map_or(Ok(self.unit()), |body| self.check(body, result));
        self.frame = outer;
        before.push(body?);
        Ok(self.block(before, result))
    }
}
