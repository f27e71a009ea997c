//! A function's parameters, its frame and its result.

use std::collections::BTreeSet;

use ocaml_ast::{self as ml, Binding};
use rustc_hash::FxHashSet;

use super::boundary::Origin;
use super::survey::Survey;
use super::translator::{Convention, Storage, Translated, Translator};
use crate::lower::body::ir::{Emitter, Handler, Kind, Target, Term, Variable, simplify};
use crate::lower::body::scalar::{Scalar, Value, integer};
use crate::lower::{Context, Lowered, Repr};
use crate::model::body::{Body, Local};
use crate::model::{Path, Signature, Type};
use crate::runtime::fragment::Fragment;
use crate::runtime::primitive::{Mem, Stdlib};

#[derive(Default)]
pub struct Function {
    /// Functions, of which each may use those before it. The one that users call is last.
    pub bindings: Vec<Binding>,
    /// What a file that does without the runtime must hold for these bindings.
    #[allow(dead_code)]
    pub fragments: BTreeSet<Fragment>,
}

type Parameters = Vec<(Variable, Option<ml::Type>)>;

/// One of the definitions that a function may have.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It has the library's types, and the body.
    Whole,
    /// It has a parameter for each scalar, and the body.
    Worker,
    /// It has the library's types, and calls the worker.
    Wrapper,
}

pub fn lower(cx: &Context, path: Path, signature: &Signature, body: &Body) -> Lowered<Function> {
    let mut globals = FxHashSet::default();
    body.expr.walk(&mut |node| node.mentioned(&mut |path| _ = globals.insert(cx.name(path))));
    let translator = Translator::new(cx, path, body);
    let roles: &[Role] = match (translator.has_worker(path, signature), translator.callers(path)) {
        (false, _) => &[Role::Whole],
        (true, Origin::Library) => &[Role::Worker],
        (true, _) => &[Role::Worker, Role::Wrapper],
    };
    let mut function = Function::default();
    for &role in roles {
        let name =
            if role == Role::Worker { translator.worker_name(path) } else { cx.name(path).into() };
        let (parameters, term) =
            Translator::new(cx, path, body).define(role, signature, &mut function.bindings)?;
        let term = simplify(term);
        let mut emitter = Emitter::new(cx, &globals, &mut function.fragments);
        let parameters: Vec<_> =
            parameters.into_iter().map(|(variable, ty)| emitter.parameter(variable, ty)).collect();
        let inline = role == Role::Wrapper || cx.lowering.uses.is_small(path);
        let binding = Binding::function(name, parameters, emitter.expr(term)?);
        function.bindings.push(Binding { inline, ..binding });
    }
    Ok(function)
}

impl Translator<'_> {
    /// It consumes the translator, whose copies of terms would count as uses of their variables.
    fn define(
        mut self,
        role: Role,
        signature: &Signature,
        initializers: &mut Vec<Binding>,
    ) -> Lowered<(Parameters, Term)> {
        let (mut parameters, result) = (Parameters::new(), signature.result);
        let survey = Survey::of(self.body, self.cx);
        let term = self.scope(|this| match role {
            Role::Whole => {
                let arguments = this.public_parameters(signature, &survey, &mut parameters)?;
                this.run(arguments, &survey, Convention::Public(result))
            }
            Role::Worker => {
                let arguments = this.scalar_parameters(signature, &mut parameters);
                this.run(arguments, &survey, Convention::Exact(result.canonical()))
            }
            Role::Wrapper => {
                let arguments = this.public_parameters(signature, &survey, &mut parameters)?;
                let arguments =
                    arguments.into_iter().zip(this.body.locals.iter().map(|local| local.ty));
                let value = this.call_worker(this.path, arguments, result.canonical())?;
                this.export(value, result)
            }
        })?;
        initializers.append(&mut self.initializers);
        Ok((parameters, term))
    }

    fn public_parameters(
        &mut self,
        signature: &Signature,
        survey: &Survey,
        parameters: &mut Parameters,
    ) -> Translated<Vec<Value>> {
        let (mut arguments, callers) = (Vec::new(), self.callers(self.path));
        for (id, parameter) in signature.parameters.iter().enumerate() {
            let variable = Variable::named(&self.body.locals[id].name);
            let is_masked = callers == Origin::User && survey.masked[id] == survey.mentions[id];
            let origin = if is_masked { Origin::Masked } else { callers };
            arguments.push(self.import(Term::from(&variable), parameter.ty, origin)?);
            let ty = match self.cx.repr(parameter.ty) {
                Repr::Int(integer) => Some(integer.carrier.ty()),
                Repr::Bool => Some(ml::Type::BOOL),
                Repr::F32 | Repr::F64 => Some(ml::Type::FLOAT),
                _ => None,
            };
            parameters.push((variable, ty));
        }
        Ok(arguments)
    }

    fn scalar_parameters(&self, signature: &Signature, parameters: &mut Parameters) -> Vec<Value> {
        let mut argument = |local: &Local| {
            let names = self.scalar_names(&local.name, local.ty);
            let scalar = |(name, ty): (&String, Type)| {
                let variable = Variable::named(name);
                let scalar = self.scalar(Term::from(&variable), ty);
                parameters.push((variable, self.annotation(ty)));
                scalar
            };
            names.iter().zip(self.scalar_types(local.ty)).map(scalar).collect()
        };
        self.body.locals[..signature.parameters.len()].iter().map(&mut argument).collect()
    }

    /// OCaml compares quickly only what it knows the type of.
    fn annotation(&self, scalar: Type) -> Option<ml::Type> {
        match (scalar, integer(scalar)) {
            (Type::Bool, _) => Some(ml::Type::BOOL),
            (Type::F32 | Type::F64, _) => Some(ml::Type::FLOAT),
            (_, Some(int)) if self.width(int).is_small() => Some(ml::Type::INT),
            (_, Some(int)) if int.bits == 32 => Some(ml::Type::INT32),
            (_, Some(int)) if int.bits == 64 => Some(ml::Type::INT64),
            _ => None,
        }
    }

    fn run(
        &mut self,
        arguments: Vec<Value>,
        survey: &Survey,
        returns: Convention,
    ) -> Translated<Term> {
        self.returns = returns;
        let mut blocks = if survey.escapes { self.allocate_frame(survey)? } else { Vec::new() };
        for (id, mut value) in arguments.into_iter().enumerate() {
            for scalar in &value {
                if let Scalar::Pointer(pointer) = scalar {
                    self.exposed.push(pointer.base.clone());
                    if survey.calls_c && survey.casts_pointers {
                        blocks.push(pointer.base.clone());
                    }
                }
            }
            // A number's one use may well ignore the bits that wrapping would remove.
            let Local { ty, assigned, borrowed, .. } = self.body.locals[id];
            let is_read_once = survey.mentions[id] == 1 && !assigned && !borrowed;
            if is_read_once && matches!(value[..], [Scalar::Number(_)]) {
                self.locals[id] = Some(Storage::Fixed(value));
                continue;
            }
            if self.frame[id].is_none() {
                value = self.owned(value, ty);
            }
            self.declare(id, Some(value))?;
        }
        let body = self.scope(|this| this.result(&this.body.expr, returns))?;
        Ok(keeping_alive(blocks, self.close(Target::Return, body, returns)))
    }

    /// Gives a block to each local and temporary that is borrowed.
    fn allocate_frame(&mut self, survey: &Survey) -> Translated<Vec<Term>> {
        let mut blocks = Vec::new();
        for (id, local) in self.body.locals.iter().enumerate().filter(|(_, local)| local.borrowed) {
            let block = self.allocate(local.ty, Some(&local.name))?;
            blocks.push(block.base.clone());
            self.frame[id] = Some(block);
        }
        for &place in &survey.temporaries {
            let block = self.allocate(place.ty, None)?;
            blocks.push(block.base.clone());
            self.temporaries.insert(place, block);
        }
        Ok(blocks)
    }
}

/// The GC cannot see an address that C or an integer holds, so these blocks last to the end.
///
/// What a handler uses is live at each call and allocation in the body. A use after the body would
/// not be, on a path that never returns.
fn keeping_alive(blocks: Vec<Term>, body: Term) -> Term {
    if blocks.is_empty() {
        return body;
    }
    let error = Variable::named("error");
    let uses = blocks.into_iter().map(|block| block.pipe(Mem::keep_alive));
    let handler = Term::block(uses, Term::from(&error).pipe(Stdlib::raise));
    Term::new(Kind::Try(Handler::Any(error)), [body, handler])
}
