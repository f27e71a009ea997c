//! Calls of translated functions, of C's, and through pointers.

use ocaml_ast as ml;

use super::boundary::Origin;
use super::survey::writes;
use super::translator::{Stop, Translated, Translator};
use crate::lower::body::ir::{Callee, Kind, Term};
use crate::lower::body::scalar::Value;
use crate::lower::form::Form;
use crate::lower::{Carrier, Repr};
use crate::model::body::{Expr, Node};
use crate::model::{Item, Path, Signature, Type};

impl Translator<'_> {
    /// Whether bodies call the function through a worker, which has a parameter for each scalar.
    ///
    /// They do where the library's types would lose something: an `int` cannot hold every `usize`,
    /// a small struct would need memory, and a recursive call should not check its arguments again.
    pub fn has_worker(&self, path: Path, signature: &Signature) -> bool {
        let uses = &self.cx.lowering.uses;
        let is_costly = |ty: Type| match self.cx.repr(ty) {
            Repr::Int(integer) => integer.carrier == Carrier::Int && integer.int.bits == 64,
            Repr::Memory => !self.is_in_memory(ty.canonical()),
            Repr::Fat | Repr::Function(_) => true,
            _ => false,
        };
        let is_checked = |ty| matches!(self.cx.repr(ty), Repr::Int(int) if int.has_spare_bits());
        let checks = || {
            self.callers(path) == Origin::User
                && signature.parameters.iter().any(|parameter| is_checked(parameter.ty))
        };
        uses.is_called(path)
            && (signature.types().into_iter().any(is_costly) || checks() && !uses.is_small(path))
    }

    /// Whether anything but translated code may call the function.
    pub fn callers(&self, path: Path) -> Origin {
        let uses = &self.cx.lowering.uses;
        match self.cx.entry(path).public || uses.is_pointed_to(path) || !uses.is_called(path) {
            true => Origin::User,
            false => Origin::Library,
        }
    }

    pub fn worker_name(&self, path: Path) -> String {
        format!("{}'", self.cx.name(path))
    }

    pub fn call(&mut self, path: Path, arguments: &[Expr], ty: Type) -> Translated<Value> {
        let values = self.arguments(arguments)?;
        let (callee, signature) = match &self.cx.entry(path).item {
            Item::Extern { signature, .. } => (Callee::Extern(path, Form::Plain), signature),
            Item::Function { signature, .. } => {
                let function = self.cx.value(path);
                if self.has_worker(path, signature) {
                    let types = arguments.iter().map(|argument| argument.ty);
                    return self.call_worker(path, values.into_iter().zip(types), ty);
                }
                (Callee::Translated(function), signature)
            }
            _ => unreachable!("only a function is called"),
        };
        let signature = self.cx.signature(path, signature);
        let arguments = self.exported(values, arguments, &signature)?;
        self.returned(Term::new(Kind::Call(callee), arguments), signature.result)
    }

    pub fn call_worker(
        &mut self,
        path: Path,
        arguments: impl Iterator<Item = (Value, Type)>,
        result: Type,
    ) -> Translated<Value> {
        let worker = Callee::Translated(ml::Expr::name(self.worker_name(path)));
        let scalars = arguments.flat_map(|(value, ty)| self.stored(value, ty));
        let call = Term::new(Kind::Call(worker), scalars);
        if result == Type::Never { Err(Stop::after(call)) } else { Ok(self.unpack(call, result)) }
    }

    pub fn call_pointer(&mut self, callee: &Expr, arguments: &[Expr]) -> Translated<Value> {
        let Repr::Function(signature) = self.cx.repr(callee.ty) else {
            unreachable!("the body is well typed")
        };
        let function = self.value(callee)?;
        let values = self.arguments(arguments)?;
        let mut operands = vec![self.export(function, callee.ty)?];
        operands.extend(self.exported(values, arguments, signature)?);
        let call = Term::new(Kind::Call(Callee::Pointer), operands);
        let is_statement = self.cx.repr(signature.result) == Repr::Unit;
        self.returned(if is_statement { call.inside(Kind::AsUnit) } else { call }, signature.result)
    }

    /// The callee copies the values in memory, so they need no copy here unless they may change.
    fn arguments(&mut self, arguments: &[Expr]) -> Translated<Vec<Value>> {
        let mut values = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            let is_safe = self.is_in_memory(argument.ty)
                && !arguments[index + 1..].iter().map(Node::Expr).any(writes);
            values.push(if is_safe { self.view(argument) } else { self.value(argument) }?);
        }
        Ok(values)
    }

    fn exported(
        &mut self,
        values: Vec<Value>,
        arguments: &[Expr],
        signature: &Signature,
    ) -> Translated<Vec<Term>> {
        let (mut fixed, mut rest) = (Vec::new(), Vec::new());
        for (index, (value, argument)) in values.into_iter().zip(arguments).enumerate() {
            match signature.parameters.get(index) {
                Some(parameter) => fixed.push(self.export(value, parameter.ty)?),
                None => {
                    rest.push(self.export(value, argument.ty)?.inside(Kind::Variadic(argument.ty)));
                }
            }
        }
        fixed.extend(signature.variadic.then(|| Term::new(Kind::List, rest)));
        Ok(fixed)
    }

    fn returned(&mut self, call: Term, ty: Type) -> Translated<Value> {
        match self.cx.repr(ty) {
            Repr::Never => Err(Stop::after(call)),
            Repr::Unit => Ok(self.unpack(call, Type::Unit)),
            _ => {
                let result = self.evaluate(call);
                self.import(result, ty, Origin::Library)
            }
        }
    }
}
