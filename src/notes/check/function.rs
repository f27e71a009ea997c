//! Fits a note to a function.

use super::scope::{Fitted, Miss, Scope, Space, misfit};
use super::shape::{does_not_fit, is_same};
use super::slots::Slots;
use crate::diagnostic::Span;
use crate::model::Type;
use crate::notes::interface::{
    Callee, Carrier, Extent, Failure, Function, Manner, MessageArgument, Number, Operand,
    ResultRole, Scalar, Sequence, Shape, Slot, Usage,
};
use crate::notes::syntax::{
    Clause, Fails, Kind, Mode, ModuleKind, Note, Parameter, Request, Role, Test, Word,
};
use crate::symbol::Symbol;

/// The first of the alternatives that the platform has.
pub fn first_present<T, R>(alternatives: &[T], mut fit: impl FnMut(&T) -> Fitted<R>) -> Fitted<R> {
    let mut fitted = alternatives.iter().map(&mut fit);
    fitted.find(|fitted| !matches!(fitted, Err(Miss::Absent))).unwrap_or(Err(Miss::Absent))
}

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
        for clause in clauses {
            match clause {
                Clause::NeverBlocks => manner.never_blocks = true,
                Clause::Nonblocking => manner.nonblocking = true,
                Clause::Forks => manner.forks = true,
                Clause::Signals => manner.signals = true,
                Clause::Unwinds => manner.unwinds = true,
                Clause::Lock(name) => manner.lock = Some(*name),
                Clause::Context(request) => manner.context = Some(self.number(*request)?),
                Clause::Hidden => hidden = true,
                Clause::Doc(text) => doc = Some(text.clone()),
                Clause::Unavailable => {
                    return misfit(note.span, format!("`{}` is unavailable", callee.name));
                }
                _ => {}
            }
        }
        let name = name.text;
        let function = Function {
            name,
            callee,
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

    fn failure(
        self,
        span: Span,
        clauses: &[&Clause],
        callee: &Callee,
        slots: &[Slot],
    ) -> Fitted<Failure> {
        // A code that the platform lacks is never reported.
        let codes = |words: &[Word]| {
            let present = words.iter().map(|word| self.number(*word));
            present.filter(|code| !matches!(code, Err(Miss::Absent))).collect::<Fitted<Vec<_>>>()
        };
        let (mut fails, mut messages) = (Fails::NEVER, &[][..]);
        let (mut only, mut allowed, mut absent, mut grow) =
            (Vec::new(), Vec::new(), Vec::new(), None);
        for clause in clauses {
            match clause {
                Clause::Fails(how) => (fails, only) = (*how, Vec::new()),
                Clause::Message(functions) => messages = functions,
                Clause::Only(words) => only.extend(codes(words)?),
                Clause::Allow(words) => allowed.extend(codes(words)?),
                Clause::None(words) => absent.extend(codes(words)?),
                Clause::Grow(words) => grow = Some(codes(words)?),
                _ => {}
            }
        }
        allowed.retain(|code| !absent.contains(code));
        let mut fails = fails.try_map(|word| self.number(word))?;
        if fails.code.is_last_error() {
            return misfit(span, "the safe layer cannot read Windows' last error".to_owned());
        }
        match (fails.test, &callee.result) {
            (Test::Below(argument), _) if argument >= callee.parameters.len() => {
                return misfit(span, format!("`{}` has no argument {}", callee.name, argument + 1));
            }
            (Test::Errno, _) | (_, Operand::Scalar(Scalar::Int(_))) => {}
            (Test::MinusOne | Test::Is(0), Operand::Scalar(Scalar::Pointer)) => {}
            // A rule about codes, from a pattern, also meets functions that return none.
            _ => fails = Fails::NEVER,
        }
        let message = match first_present(messages, |name| self.message(*name, slots)) {
            Err(Miss::Absent) => None,
            message => Some(message?),
        };
        let is_made = |slot: &Slot| match &slot.usage {
            Usage::Output { target: Shape::Handle(module, _), .. } => {
                self.handle(Word { text: *module, span }).is_ok_and(|handle| handle.made_on_failure)
            }
            _ => false,
        };
        let made_handles = (0..slots.len()).filter(|&slot| is_made(&slots[slot])).collect();
        let may_be_absent = clauses.iter().any(|clause| matches!(clause, Clause::None(_)));
        Ok(Failure { may_be_absent, fails, message, only, allowed, absent, grow, made_handles })
    }

    /// The call of a function that gives a message. It is absent if it needs a handle that is not at hand.
    fn message(self, name: Word, slots: &[Slot]) -> Fitted<(Callee, Vec<MessageArgument>)> {
        let (callee, signature) = self.callee(name)?;
        let mut arguments = Vec::new();
        let is_text = |ty: Type| matches!(ty.peeled(), Type::Pointer { mutable: true, to } if matches!(self.bare(*to), Type::Int(int) if int.bits == 8));
        let has_buffer = signature.parameters.iter().any(|parameter| is_text(parameter.ty));
        for parameter in &signature.parameters {
            arguments.push(match self.scalar(parameter.ty) {
                Some(Scalar::Int(_)) if arguments.last() == Some(&MessageArgument::Buffer) => {
                    MessageArgument::BufferSize
                }
                Some(Scalar::Int(_)) => MessageArgument::Code,
                _ if is_text(parameter.ty) => MessageArgument::Buffer,
                _ => (slots.iter().enumerate())
                    .find_map(|(number, slot)| {
                        Some(MessageArgument::Handle(
                            number,
                            self.generations(slot, parameter.ty, name.span)?,
                        ))
                    })
                    .or(has_buffer.then_some(MessageArgument::Null))
                    .ok_or(Miss::Absent)?,
            });
        }
        if has_buffer || signature.result.pointee().is_some_and(|to| self.is_byte(to)) {
            Ok((callee, arguments))
        } else {
            misfit(name.span, format!("`{}` gives no text", name.text))
        }
    }

    /// How far up from a slot's handle is the one of this type, which must outlive the call.
    fn generations(self, slot: &Slot, ty: Type, span: Span) -> Option<usize> {
        let handle = |text| self.handle(Word { text, span }).ok();
        let (first, outlives) = match &slot.usage {
            Usage::Output { target: Shape::Handle(module, _), .. } => {
                let made = handle(*module).filter(|handle| handle.made_on_failure)?;
                return is_same(self.handle_type(made).ok()?, ty).then_some(0);
            }
            usage => {
                (usage.given_handle()?, !matches!(usage, Usage::Input { is_consumed: true, .. }))
            }
        };
        let line = std::iter::successors(handle(first), |child| handle(child.parent?.text));
        let line =
            line.take(self.index.notes.modules.len()).enumerate().skip(usize::from(!outlives));
        line.into_iter()
            .find(|(_, handle)| self.handle_type(handle).is_ok_and(|own| is_same(own, ty)))
            .map(|(up, _)| up)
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
                && (handle.inline || handle.close.is_none() && given.is_empty())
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
