//! Fits a note to a function.

use super::scope::{Fitted, Miss, Scope, Space, misfit};
use super::shape::does_not_fit;
use super::slots::Slots;
use crate::diagnostic::Span;
use crate::model::Type;
use crate::notes::interface::{
    Callee, Carrier, Extent, Function, Manner, Number, Operand, ResultRole, Scalar, Sequence,
    Shape, Slot, Usage,
};
use crate::notes::syntax::{Clause, Kind, Mode, ModuleKind, Note, Parameter, Request, Role, Word};
use crate::symbol::Symbol;

/// The module whose requests a function takes.
pub fn request_module(note: &Note) -> Option<Word> {
    note.parameters.iter().find_map(|parameter| match parameter.role.kind {
        Kind::Request(module) => module,
        _ => None,
    })
}

/// A function's note with a request's own in it.
fn spliced(note: &Note, request: &Request, constants: usize) -> Fitted<Note> {
    let mut whole = note.clone();
    let value = whole.parameters.iter_mut().find(|parameter| parameter.role.kind == Kind::Value);
    let span = match (request, value) {
        (Request::Value(role, clauses), Some(Parameter { role: value, .. })) => {
            *value = Role { mode: value.mode, ..role.clone() };
            whole.clauses.extend(clauses.iter().cloned());
            role.span
        }
        (Request::Arguments(own), None) => {
            whole.parameters.extend(own.parameters.iter().cloned());
            whole.clauses.extend(own.clauses.iter().cloned());
            (whole.span, whole.result) = (own.span, own.result.clone());
            own.span
        }
        (Request::Value(role, _), None) => {
            return misfit(role.span, "expected the request's parameters, in parentheses");
        }
        (Request::Arguments(own), Some(_)) => {
            return misfit(own.span, "expected the role of the request's value");
        }
    };
    match note
        .parameters
        .iter()
        .filter(|parameter| matches!(parameter.role.kind, Kind::Request(_)))
        .count()
    {
        needed if needed == constants => Ok(whole),
        needed => misfit(span, format!("each of these requests is made of {needed} constants")),
    }
}

/// The system call that a note makes through `syscall`, less a suffix such as that of `futex_time64`.
fn system_call(name: Word, note: &Note) -> Symbol {
    let constant = match note.parameters.first().map(|parameter| &parameter.role.kind) {
        Some(Kind::Fixed(constant)) => constant.text.as_str().strip_prefix("SYS_"),
        _ => None,
    };
    constant.filter(|call| !call.starts_with(name.text.as_str())).map_or(name.text, Symbol::from)
}

impl Scope<'_> {
    fn holds(self, clauses: &[Clause]) -> Fitted<()> {
        let fails =
            |clause: &Clause| matches!(clause, Clause::If(set) if !self.witness.is_in(*set));
        if clauses.iter().any(fails) { Err(Miss::Absent) } else { Ok(()) }
    }

    /// A function, or what all of its requests share.
    pub fn function(self, name: Word, note: &Note) -> Fitted<Function> {
        self.call(name, note, note, request_module(note).map(|module| module.text))
    }

    /// A function with one request, which is made of so many constants.
    pub fn request(
        self,
        name: Word,
        note: &Note,
        request: &Request,
        constants: usize,
    ) -> Fitted<Function> {
        self.call(name, &spliced(note, request, constants)?, note, None)
    }

    fn call(
        self,
        name: Word,
        note: &Note,
        shared: &Note,
        requests: Option<Symbol>,
    ) -> Fitted<Function> {
        self.holds(&note.clauses)?;
        let callee_name = note.callee.unwrap_or(name);
        let (callee, signature) = self.callee(callee_name)?;
        let mut clauses = self.index.notes.listed_clauses(self.witness, callee_name.text);
        clauses.extend(&note.clauses);

        let (given, declared) = (note.parameters.len(), signature.parameters.len());
        if given < declared && requests.is_none() || given > declared && !signature.variadic {
            let ty = Type::Function(signature.clone().into());
            return misfit(
                note.span,
                format!("this has {given} roles, but `{}` is `{ty}`", callee.name),
            );
        }
        let mut slots =
            Slots::new(self, clauses.iter().any(|clause| matches!(clause, Clause::Grow(_))));
        let (mut value, mut shared_slots) = (None, 0);
        for (number, Parameter { name, role }) in note.parameters.iter().enumerate() {
            let declared = signature.parameters.get(number);
            let name = name.map(|name| name.text).or(declared.and_then(|parameter| parameter.name));
            let role = &self.consumed_by(&callee, role);
            if shared
                .parameters
                .get(number)
                .is_some_and(|parameter| parameter.role.kind == Kind::Value)
            {
                value = Some(slots.slots.len());
            }
            slots.argument(
                name.unwrap_or("value".into()),
                role,
                declared.map(|parameter| parameter.ty),
            )?;
            if number < shared.parameters.len() {
                shared_slots = slots.slots.len();
            }
        }
        let result = self.outcome(note.result.as_ref(), signature.result, &callee, &slots)?;
        let slots =
            slots.finish(if let ResultRole::Length(slot) = result { Some(slot) } else { None })?;
        let failure = self.failure(note.span, &clauses, &callee, &slots)?;

        let (mut manner, mut hidden, mut doc) = (Manner::default(), false, None);
        // A name such as `__xuname` is the C library's own, and has no page.
        let mut manual = if callee_name.text.starts_with("__") { name } else { callee_name }.text;
        for clause in clauses {
            match clause {
                Clause::NeverBlocks => manner.never_blocks = true,
                Clause::Nonblocking => manner.nonblocking = true,
                Clause::Forks => manner.forks = true,
                Clause::Signals => manner.signals = true,
                Clause::Unwinds => manner.unwinds = true,
                Clause::Lock(name) => manner.lock = Some(*name),
                Clause::Shares(name) => manner.shared_lock = Some(name.text),
                Clause::OneThread => manner.one_thread = true,
                Clause::SystemCall => manual = system_call(name, note),
                Clause::Context(request) => manner.context = Some(self.number(*request)?),
                Clause::Hidden => hidden = true,
                Clause::Doc(text) => doc = Some(text.clone()),
                Clause::Unavailable => {
                    return misfit(note.span, format!("`{}` is unavailable", callee.name));
                }
                _ => {}
            }
        }
        manner.shared_lock.take_if(|shared| manner.lock == Some(*shared));
        let name = name.text;
        let function = Function {
            name,
            callee,
            manual,
            slots,
            result,
            failure,
            manner,
            requests,
            value,
            shared_slots,
            hidden,
            doc,
        };
        self.check_whole(&function, note.span).map(|()| function)
    }

    /// The role, which is consumed if it is a handle that the function closes.
    fn consumed_by(self, callee: &Callee, role: &Role) -> Role {
        let closes = |name| {
            self.handle(name)
                .is_ok_and(|handle| handle.close.is_some_and(|close| close.text == callee.name))
        };
        match role.kind {
            Kind::Module(name) if role.mode == Mode::Plain && closes(name) => {
                Role { mode: Mode::Consumed, ..role.clone() }
            }
            _ => role.clone(),
        }
    }

    fn outcome(
        self,
        role: Option<&Role>,
        ty: Type,
        callee: &Callee,
        slots: &Slots,
    ) -> Fitted<ResultRole> {
        let Some(role) = role else {
            return Ok(if ty.peeled() == Type::Never {
                ResultRole::Never
            } else {
                ResultRole::Ignored
            });
        };
        let is_pointer = callee.result == Operand::Scalar(Scalar::Pointer);
        Ok(match role.kind {
            Kind::Never => ResultRole::Never,
            Kind::Error => ResultRole::Error,
            Kind::Is(value) if matches!(callee.result, Operand::Scalar(Scalar::Int(_))) => {
                ResultRole::Is(self.number(value)?)
            }
            Kind::Length { of, .. } if matches!(callee.result, Operand::Scalar(Scalar::Int(_))) => {
                match of.map(|name| slots.named(name)).transpose()?.or(slots.first_filled()) {
                    Some(slot) => ResultRole::Length(slot),
                    None => return misfit(role.span, "C fills no buffer here, so write `int`"),
                }
            }
            Kind::Mapped(Some(name)) if is_pointer => match slots.named(name)? {
                slot if matches!(
                    slots.slots[slot].usage.shape(),
                    Some(Shape::Number(_, Number::Int(_)))
                ) =>
                {
                    ResultRole::Mapped(slot)
                }
                _ => return misfit(name.span, "the length of a mapping is an `int`"),
            },
            Kind::Data(Some(name)) | Kind::String { count: Some(name), .. }
                if self.index.has(Space::Function, name.text) =>
            {
                let (counter, _) = self.callee(name)?;
                if !is_pointer || counter.parameters != callee.parameters {
                    return misfit(name.span, format!("`{}` takes other arguments", name.text));
                }
                let to = Shape::Sequence(Sequence::Data, Extent::Counted).into();
                let shape = Shape::Pointer { to, size: 1, free: self.free(role)? };
                ResultRole::Value(
                    if role.optional { Shape::Optional(shape.into()) } else { shape },
                    Some(counter),
                )
            }
            _ if callee.result == Operand::Void => return does_not_fit(role, ty),
            _ => match self.shape(role, ty)? {
                shape
                    if matches!(
                        shape.content(),
                        Shape::Sequence(Sequence::Data | Sequence::Opaque(..), Extent::Terminated)
                    ) =>
                {
                    return misfit(role.span, "these bytes have no length");
                }
                shape => ResultRole::Value(shape, None),
            },
        })
    }

    /// What the slots must have between them.
    fn check_whole(self, function: &Function, span: Span) -> Fitted<()> {
        let count = |test: fn(&Usage) -> bool| {
            function.slots.iter().filter(|slot| test(&slot.usage)).count()
        };
        let callbacks = count(|usage| matches!(usage, Usage::Callback { .. }));
        let contexts = count(|usage| *usage == Usage::Context)
            + usize::from(function.manner.context.is_some());
        let given: Vec<_> =
            function.slots.iter().filter_map(|slot| slot.usage.given_handle()).collect();
        let is_last = |slot: &Slot| {
            matches!(slot.usage, Usage::Callback { .. })
                && matches!(slot.place, Carrier::Argument(_))
        };
        if (callbacks > 0) != (contexts > 0) {
            return misfit(span, "a callback and its `context` go together");
        } else if callbacks > 0
            && function.manner.never_blocks
            && count(|usage| matches!(usage, Usage::Callback { is_kept: false, .. })) > 0
        {
            return misfit(span, "a call that never blocks cannot call a closure");
        } else if function.manner.context.is_some() && !function.slots.last().is_some_and(is_last) {
            return misfit(span, "this request must end in its callback");
        } else if given.len() > 8 {
            return misfit(span, "a call takes at most 8 handles");
        }
        let result =
            if let ResultRole::Value(shape, _) = &function.result { Some(shape) } else { None };
        let outputs =
            function.slots.iter().filter(|slot| !matches!(slot.usage, Usage::Input { .. }));
        for shape in outputs.filter_map(|slot| slot.usage.shape()).chain(result) {
            let Shape::Handle(text, _) = *shape.required() else { continue };
            if let ModuleKind::Handle(handle) = &self.module(Word { text, span })?.kind
                && (handle.inline
                    || handle.close.is_none() && !handle.is_static && given.is_empty())
            {
                return misfit(span, format!("a `{text}` cannot come from here"));
            }
        }
        let is_nested = |shape: &Shape| match shape.content() {
            Shape::Sequence(Sequence::Elements { element, .. }, _) => {
                matches!(element.content(), Shape::Handle(..))
            }
            content => matches!(content, Shape::Handle(..)) && content != shape.required(),
        };
        if function.slots.iter().filter_map(|slot| slot.usage.shape()).chain(result).any(is_nested)
        {
            return misfit(span, "a handle cannot be in an array or behind a pointer here");
        }
        Ok(())
    }
}
