//! Fits the clauses about how a function fails, and what gives the message.

use super::scope::{Fitted, Miss, Scope, first_present, misfit};
use super::shape::{is_same, pointer_to};
use crate::diagnostic::Span;
use crate::model::Type;
use crate::notes::interface::{
    Callee, Failure, Message, MessageArgument, Operand, Scalar, Shape, Slot, Usage,
};
use crate::notes::syntax::{Clause, Fails, Test, Word};

impl Scope<'_> {
    pub fn failure(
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

    /// The function or the field that gives a message. It is absent if it needs a handle that is not at hand.
    fn message(self, name: Word, slots: &[Slot]) -> Fitted<Message> {
        if let Some((record, field)) = name.text.as_str().split_once('.') {
            let part = |text: &str| Word { text: text.into(), ..name };
            return self.message_field(part(record), part(field), slots);
        }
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
            Ok(Message::Call(callee, arguments))
        } else {
            misfit(name.span, format!("`{}` gives no text", name.text))
        }
    }

    fn message_field(self, record: Word, field: Word, slots: &[Slot]) -> Fitted<Message> {
        let ty = self.named_type(record)?;
        let (offset, text) = self.must_field(ty, field)?;
        if !text.pointee().is_some_and(|to| self.is_byte(to)) {
            return misfit(field.span, format!("`{}` holds no text", field.text));
        }
        let is_its = |slot: &Slot| {
            slot.usage.given_handle().is_some()
                && self.generations(slot, pointer_to(ty), record.span) == Some(0)
        };
        Ok(Message::Field { slot: slots.iter().position(is_its).ok_or(Miss::Absent)?, offset })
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
}
