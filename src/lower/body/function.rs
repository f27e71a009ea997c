//! A function's parameters, its frame and its result.

use ocaml_ast::{self as ml, Binding, Pattern, Statement};

use super::jumps::Target;
use super::place::Site;
use super::tidy::tidy;
use super::value::{Scalar, Value, integer};
use super::{Convention, Flow, Translator, worker};
use crate::lower::Repr;
use crate::model::body::{Expr, ExprKind, Local, Node, Place, PlaceKind};
use crate::model::{Item, Signature, Type};

/// What a body does that bears on how its locals are held.
#[derive(Default)]
struct Habits<'a> {
    /// It calls something, or stores a pointer.
    hands_on: bool,
    calls_c: bool,
    casts_pointers: bool,
    /// How often it names each local.
    mentions: Vec<usize>,
    /// Those whose address it takes.
    temporaries: Vec<&'a Place>,
}

impl<'a> Translator<'a> {
    /// The function as users call it.
    pub fn public(mut self, signature: &Signature) -> Flow<Binding> {
        let habits = self.survey();
        let (parameters, values) = self.public_parameters(signature)?;
        let body = self.run(values, &habits, Convention::Public(signature.result))?;
        Ok(self.binding(self.name.into(), parameters, body))
    }

    /// The function with a parameter for each scalar.
    pub fn worker(mut self, signature: &Signature) -> Flow<Binding> {
        let habits = self.survey();
        let (mut parameters, mut values) = (Vec::new(), Vec::new());
        for local in &self.body.locals[..signature.parameters.len()] {
            let mut value = Value::new();
            for (name, ty) in
                self.scalar_names(&local.name, local.ty).iter().zip(self.scalar_types(local.ty))
            {
                let name = self.names.fresh(name);
                value.push(self.scalar(ml::Expr::Name(name.clone()), ty));
                parameters.push(annotated(name, self.stored_type(ty)));
            }
            values.push(value);
        }
        let body = self.run(values, &habits, Convention::Exact(signature.result.canonical()))?;
        Ok(self.binding(worker(self.name), parameters, body))
    }

    /// The function as users call it, if it has a worker.
    pub fn wrapper(mut self, signature: &Signature) -> Flow<Binding> {
        let (parameters, values) = self.public_parameters(signature)?;
        let body = self.scope(|it| {
            let types = it.body.locals.iter().map(|local| local.ty);
            let scalars =
                values.into_iter().zip(types).flat_map(|(value, ty)| it.stored(value, ty));
            let call = ml::Expr::call(worker(it.name), scalars);
            if signature.result.peeled() == Type::Never {
                return Ok(call.pipe("Flow.unreachable"));
            }
            let value = it.unpack(call, signature.result.canonical());
            it.export(value, signature.result)
        })?;
        Ok(self.binding(self.name.into(), parameters, body))
    }

    /// Keeps variables from hiding what the body names.
    fn survey(&mut self) -> Habits<'a> {
        let mut habits = Habits { mentions: vec![0; self.body.locals.len()], ..Habits::default() };
        self.body.expr.walk(&mut |node| {
            node.mentioned(&mut |path| self.names.reserve(self.cx.name(path).into()));
            match node {
                Node::Expr(Expr { kind: ExprKind::Call(path, _), .. }) => {
                    habits.hands_on = true;
                    habits.calls_c |= matches!(self.cx.entry(*path).item, Item::Extern { .. })
                        || !self.cx.lowering.uses.stays_in_ocaml(*path);
                }
                Node::Expr(Expr { kind: ExprKind::CallPointer(..), .. }) => {
                    (habits.hands_on, habits.calls_c) = (true, true)
                }
                Node::Expr(Expr { kind: ExprKind::Write(_, value), .. }) => {
                    habits.hands_on |= integer(value.ty).is_none();
                }
                Node::Expr(Expr { kind: ExprKind::Address(place), .. }) => {
                    habits.temporaries.extend(temporary_around(place))
                }
                Node::Expr(Expr {
                    kind: ExprKind::Cast(it) | ExprKind::Transmute(it), ty, ..
                }) => {
                    habits.casts_pointers |= it.ty.pointee().is_some() && integer(*ty).is_some();
                }
                Node::Place(Place { kind: PlaceKind::Local(id), .. }) => habits.mentions[*id] += 1,
                _ => {}
            }
        });
        habits
    }

    fn public_parameters(&mut self, signature: &Signature) -> Flow<(Vec<Pattern>, Vec<Value>)> {
        let (mut parameters, mut values) = (Vec::new(), Vec::new());
        for (parameter, local) in signature.parameters.iter().zip(&self.body.locals) {
            let name = self.names.fresh(&local.name);
            values.push(self.import(ml::Expr::Name(name.clone()), parameter.ty)?);
            let ty = match self.cx.repr(parameter.ty) {
                Repr::Int(integer) => Some(integer.carrier.ty()),
                Repr::Bool | Repr::F32 | Repr::F64 => self.stored_type(self.cx.bare(parameter.ty)),
                _ => None,
            };
            parameters.push(annotated(name, ty));
        }
        Ok((parameters, values))
    }

    /// OCaml compares quickly only what it knows the type of.
    fn stored_type(&self, ty: Type) -> Option<ml::Type> {
        match (ty, integer(ty)) {
            (Type::Bool, _) => Some(ml::Type::BOOL),
            (Type::F32 | Type::F64, _) => Some(ml::Type::FLOAT),
            (_, Some(int)) if self.kind(int).is_small() => Some(ml::Type::INT),
            (_, Some(int)) if int.bits == 32 => Some(ml::Type::INT32),
            (_, Some(int)) if int.bits == 64 => Some(ml::Type::INT64),
            _ => None,
        }
    }

    fn run(
        &mut self,
        arguments: Vec<Value>,
        habits: &Habits,
        returns: Convention,
    ) -> Flow<ml::Expr> {
        self.returns = returns;
        self.scope(|it| {
            let mut alive = Vec::new();
            // The GC cannot see an address that C or an integer holds, so these last to the end.
            for (id, local) in it.body.locals.iter().enumerate() {
                if local.borrowed && (habits.hands_on || habits.casts_pointers) {
                    let block = it.allocate(local.ty, Some(&local.name))?;
                    alive.push(block.base.clone());
                    it.frame[id] = Some(block);
                }
            }
            for place in
                habits.temporaries.iter().filter(|_| habits.hands_on || habits.casts_pointers)
            {
                let block = it.allocate(place.ty, None)?;
                alive.push(block.base.clone());
                it.temporaries.insert(*place, block);
            }
            for (id, mut value) in arguments.into_iter().enumerate() {
                for scalar in &value {
                    if let Scalar::Pointer(pointer) = scalar {
                        it.exposed.push(pointer.base.clone());
                        alive.extend(
                            (habits.calls_c && habits.casts_pointers).then(|| pointer.base.clone()),
                        );
                    }
                }
                // Its one use may well ignore the bits that narrowing would remove.
                let Local { assigned, borrowed, .. } = it.body.locals[id];
                if matches!(value[..], [Scalar::Number(_)])
                    && habits.mentions[id] == 1
                    && !assigned
                    && !borrowed
                {
                    it.sites[id] = Some(Site::Fixed(value));
                    continue;
                }
                if it.frame[id].is_none() {
                    value = it.owned(value, it.body.locals[id].ty);
                }
                it.declare(id, Some(value))?;
            }
            let body = it.scope(|it| it.result(&it.body.expr, returns))?;
            let body = it.close(&Target::new("Return", 0), body, returns);
            if alive.is_empty() {
                return Ok(body);
            }
            let result = it.names.fresh("result");
            it.statements.push(Statement::let_(result.clone(), body));
            alive.into_iter().for_each(|block| it.perform(block.pipe("Mem.keep_alive")));
            Ok(ml::Expr::Name(result))
        })
    }

    fn binding(&mut self, name: String, mut parameters: Vec<Pattern>, body: ml::Expr) -> Binding {
        let mut body = ml::Expr::block(std::mem::take(&mut self.statements), body);
        tidy(&mut body, &self.names);
        self.names.spell(&mut parameters, &mut body);
        Binding::function(name, parameters, body)
    }
}

fn temporary_around(place: &Place) -> Option<&Place> {
    match &place.kind {
        PlaceKind::Temporary(_) => Some(place),
        PlaceKind::Field { of, .. } | PlaceKind::Element { of, .. } => temporary_around(of),
        _ => None,
    }
}

fn annotated(name: ml::Name, ty: Option<ml::Type>) -> Pattern {
    ty.into_iter().fold(Pattern::Name(name), Pattern::typed)
}
