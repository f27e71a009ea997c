//! Calls of translated functions, of C's, and through pointers.

use ocaml_ast as ml;

use super::place::writes;
use super::value::{Scalar, Value};
use super::{Flow, Stop, Translator, worker};
use crate::lower::{Repr, calls};
use crate::model::body::Expr;
use crate::model::{Item, Path, Signature, Type};

impl Translator<'_> {
    pub fn call(&mut self, path: Path, arguments: &[Expr], ty: Type) -> Flow<Value> {
        let values = self.arguments(arguments)?;
        let signature = match &self.cx.entry(path).item {
            Item::Extern { signature, .. } => {
                let signature = self.cx.signature(path, signature);
                let arguments = self.exported(values, arguments, &signature)?;
                return self.returned(calls::call(self.cx, path, arguments)?, signature.result);
            }
            Item::Function { signature, .. } => signature,
            _ => unreachable!("only a function is called"),
        };
        let function = self.cx.value(path);
        if self.is_direct(signature) {
            let arguments = self.exported(values, arguments, signature)?;
            return self.returned(function.apply(arguments), signature.result);
        }
        let types = arguments.iter().map(|argument| argument.ty);
        let scalars = values.into_iter().zip(types).flat_map(|(value, ty)| self.stored(value, ty));
        let call = ml::Expr::call(worker(self.cx.name(path)), scalars);
        if ty == Type::Never {
            return Err(Stop::Diverges(call.pipe("Flow.unreachable")));
        }
        Ok(self.unpack(call, ty))
    }

    pub fn call_pointer(&mut self, callee: &Expr, arguments: &[Expr]) -> Flow<Value> {
        let Repr::Function(signature) = self.cx.repr(callee.ty) else {
            unreachable!("the body is well typed")
        };
        let function = self.value(callee)?;
        let values = self.arguments(arguments)?;
        let function = self.export(function, callee.ty)?;
        let arguments = self.exported(values, arguments, signature)?;
        let call = calls::call_pointer(function, arguments);
        let is_statement = self.cx.repr(signature.result) == Repr::Unit;
        self.returned(
            if is_statement { call.typed(ml::Type::UNIT) } else { call },
            signature.result,
        )
    }

    /// Whoever is called copies the values in memory, so they need no copy here unless they may change.
    fn arguments(&mut self, arguments: &[Expr]) -> Flow<Vec<Value>> {
        let mut values = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            let is_safe =
                self.parts(argument.ty).is_none() && !arguments[index + 1..].iter().any(writes);
            values.push(if is_safe { self.view(argument) } else { self.value(argument) }?);
        }
        Ok(values)
    }

    fn exported(
        &mut self,
        values: Vec<Value>,
        arguments: &[Expr],
        signature: &Signature,
    ) -> Flow<Vec<ml::Expr>> {
        let (mut fixed, mut rest) = (Vec::new(), Vec::new());
        for (index, (value, argument)) in values.into_iter().zip(arguments).enumerate() {
            match signature.parameters.get(index) {
                Some(parameter) => fixed.push(self.export(value, parameter.ty)?),
                None => {
                    let value = self.export(value, argument.ty)?;
                    rest.push(calls::variadic(self.cx, argument.ty, value)?);
                }
            }
        }
        fixed.extend(signature.variadic.then_some(ml::Expr::List(rest)));
        Ok(fixed)
    }

    fn returned(&mut self, call: ml::Expr, ty: Type) -> Flow<Value> {
        let result = match self.cx.repr(ty) {
            Repr::Never => return Err(Stop::Diverges(call.pipe("Flow.unreachable"))),
            Repr::Unit => return Ok(self.unpack(call, Type::Unit)),
            _ => self.hold(call),
        };
        // Unlike an argument, a result is always within its type.
        let mut value = self.import(result.clone(), ty)?;
        match &mut value[..] {
            [Scalar::Number(it)] if it.kind.is_small() => it.range = it.kind.stored(),
            [Scalar::Float(it)] if self.cx.repr(ty) == Repr::F32 => *it = result,
            _ => {}
        }
        Ok(value)
    }
}
