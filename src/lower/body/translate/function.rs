//! A function's parameters, its frame and its result.

use ocaml_ast::{self as ml, Binding};
use rustc_hash::FxHashSet;

use super::boundary::Origin;
use super::survey::Survey;
use super::translator::{Convention, Storage, Translated, Translator};
use crate::lower::body::ir::{Emitter, Handler, Kind, Target, Term, Variable, simplify};
use crate::lower::body::scalar::{Scalar, Value, integer};
use crate::lower::form::Form;
use crate::lower::{Context, Lowered, Repr};
use crate::model::body::{Body, Local};
use crate::model::{Path, Signature, Type};
use crate::runtime::primitive::{Mem, Stdlib};

#[derive(Default)]
pub struct Function {
    /// Functions, of which each may use those before it.
    pub bindings: Vec<Binding>,
    /// The name of the binding for each form but the plain one.
    pub forms: Vec<(Form, String)>,
}

type Parameters = Vec<(Variable, Option<ml::Type>)>;

struct Definition {
    /// The functions that make its constant data.
    initializers: Vec<Binding>,
    parameters: Parameters,
    term: Term,
}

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

/// A public function whose body ends in a call of C gets that call's other forms. musl's `stat64`
/// only calls `stat`, and so fails as that does.
pub fn lower(cx: &Context, path: Path, signature: &Signature, body: &Body) -> Lowered<Function> {
    let mut globals = FxHashSet::default();
    body.expr.walk(&mut |node| node.mentioned(&mut |path| _ = globals.insert(cx.name(path))));
    let define = |role| Translator::new(cx, path, body).define(role, signature);
    let emit = |name: String, parameters: Parameters, term| {
        let mut emitter = Emitter::new(cx, &globals);
        let parameters: Vec<_> =
            parameters.into_iter().map(|(variable, ty)| emitter.parameter(variable, ty)).collect();
        emitter.expr(term).map(|value| Binding::function(name, parameters, value))
    };
    let (translator, name) = (Translator::new(cx, path, body), cx.name(path));
    let roles: &[Role] = match (translator.has_worker(path, signature), translator.callers(path)) {
        (false, _) => &[Role::Whole],
        (true, Origin::Library) => &[Role::Worker],
        (true, _) => &[Role::Worker, Role::Wrapper],
    };
    let (mut function, mut has_forms) = (Function::default(), false);
    for &role in roles {
        let Definition { initializers, parameters, term } = define(role)?;
        has_forms = role == Role::Whole && term.ends_in_c();
        let name = if role == Role::Worker { translator.worker_name(path) } else { name.into() };
        let inline = role == Role::Wrapper || cx.lowering.uses.is_small(path);
        function.bindings.extend(initializers);
        function.bindings.push(Binding { inline, ..emit(name, parameters, term)? });
    }
    if has_forms && cx.entry(path).public && path.owner.is_none() {
        for (form, suffix) in [(Form::Checked, "checked"), (Form::WithErrno, "with_errno")] {
            let Definition { parameters, term, .. } = define(Role::Whole)?;
            let name = format!("{name}'{suffix}");
            function.bindings.push(emit(name.clone(), parameters, term.in_form(form))?);
            function.forms.push((form, name));
        }
    }
    Ok(function)
}

impl Translator<'_> {
    fn define(mut self, role: Role, signature: &Signature) -> Lowered<Definition> {
        let (mut parameters, result) = (Parameters::new(), signature.result);
        let survey = Survey::of(self.body, self.cx);
        // A builder's method changes a field of its argument, and returns that. Workers take scalars.
        let is_changed = |local: &Local| local.assigned && local.ty == result.canonical();
        if role == Role::Whole
            && !survey.calls_by_name
            && self.cx.repr(result) == Repr::Memory
            && self.scalar_types(result.canonical()).len() > 1
            && self.body.locals[..signature.parameters.len()].iter().any(is_changed)
        {
            self.handed_back = Some(result.canonical());
        }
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
        let initializers = std::mem::take(&mut self.initializers);
        // Its copies of terms would count as uses of their variables.
        drop(self);
        let mut term = simplify(term);
        // OCaml would let it return any type, and warn wherever a call of it is a statement.
        if term.diverges() && result.peeled() == Type::Unit {
            term = term.inside(Kind::AsUnit);
        }
        Ok(Definition { initializers, parameters, term })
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
                    if survey.calls_untraceable && survey.casts_pointers {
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
