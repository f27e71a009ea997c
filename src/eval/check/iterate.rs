//! Turns `for` over a range, an array or a slice into a counting loop, and one over an iterator into calls.

use super::build::{reference_to, unnamed};
use super::scrutinee::Scrutinee;
use super::{Checker, Hint};
use crate::eval::Answer;
use crate::eval::infer::optional;
use crate::eval::paths::is_users;
use crate::eval::types::tuple;
use crate::model::body::{Binary, Comparison, Expr, ExprKind, Label, LocalId, Loop};
use crate::model::{Int, Type};
use crate::syntax::ast::{self, ExprKind as Source, Name, PatternKind};

/// The values from `start` up to `end`, and how a loop goes through them. All its parts are stable.
struct Sequence {
    start: Expr,
    /// Without one, only a jump or the iterator ends the loop.
    end: Option<Expr>,
    inclusive: bool,
    reversed: bool,
    step: Option<Expr>,
    /// A slice that the values index, and whether its elements are read or borrowed.
    elements: Option<(Expr, bool)>,
    numbered: bool,
    /// A variable whose `next` gives the items instead.
    iterator: Option<LocalId>,
}

impl Checker<'_> {
    pub(super) fn iterate(
        &mut self,
        name: Option<Name>,
        pattern: &ast::Pattern,
        source: &ast::Expr,
        body: &ast::Expr,
    ) -> Answer<Expr> {
        let mut before = Vec::new();
        let sequence = self.at(source.span, |checker| checker.sequence(source, &mut before))?;
        let ty = sequence.start.ty;
        let (repeated, _) = self.exitable(name, true, Hint::None, |checker, label| {
            // Only the step writes the counter, so to the body it does not change.
            let own_name = match pattern.kind {
                PatternKind::Name { name, mutable: false, by_reference: false, inner: None }
                    if sequence.elements.is_none()
                        && sequence.iterator.is_none()
                        && !sequence.numbered =>
                {
                    Some(name)
                }
                _ => None,
            };
            let counter = if let Some(name) = own_name {
                checker.declare(name, ty, false)
            } else {
                checker.local("index".into(), ty, false)
            };
            let (condition, mut steps) = checker.count(&sequence, counter, &mut before);
            let mut first = Vec::new();
            let mut item = match sequence.iterator {
                Some(iterator) => {
                    steps.clear();
                    checker.next_item(iterator, label, &mut first)?
                }
                None => checker.item(&sequence, counter),
            };
            if sequence.numbered {
                let number = checker.local("number".into(), checker.usize(), false);
                before.push(checker.bind(number, checker.bits(0, checker.usize())));
                steps.push(checker.advance(number, Binary::Add, checker.bits(1, checker.usize())));
                let ty = tuple(vec![checker.usize(), item.ty()]);
                item =
                    Scrutinee::Tuple(vec![Scrutinee::Place(checker.local_place(number)), item], ty);
            }
            if own_name.is_none() {
                checker.destructure(pattern, item, &mut first)?;
            }
            let body = checker.check(body, Type::Unit)?;
            Ok(Loop {
                label,
                condition: Some(condition),
                body: checker.after(first, body),
                step: Some(checker.block(steps, Type::Unit)),
            })
        })?;
        Ok(self.after(before, self.make(ExprKind::Loop(repeated.into()), Type::Unit)))
    }

    fn sequence(&mut self, source: &ast::Expr, before: &mut Vec<Expr>) -> Answer<Sequence> {
        let counting = |start, end, inclusive, elements| Sequence {
            start,
            end,
            inclusive,
            reversed: false,
            step: None,
            elements,
            numbered: false,
            iterator: None,
        };
        match &source.kind {
            Source::Range { start: Some(start), end, inclusive } => {
                let start = self.expr(start, Hint::None)?;
                if !self.is_integer(start.ty) {
                    return self.unsupported(format_args!("a range of `{}`", self.known(start.ty)));
                }
                let start = self.settle(start, "start".into(), before);
                let end = end.as_ref().map(|end| self.check(end, start.ty)).transpose()?;
                let end = end.map(|end| self.settle(end, "limit".into(), before));
                Ok(counting(start, end, *inclusive, None))
            }
            Source::MethodCall(inner, method, arguments)
                if matches!(
                    method.name.as_str(),
                    "rev" | "step_by" | "enumerate" | "copied" | "cloned" | "into_iter"
                ) =>
            {
                let mut sequence = self.sequence(inner, before)?;
                let iterator = sequence.iterator.map(|iterator| self.local_place(iterator).ty);
                let element = sequence
                    .elements
                    .as_ref()
                    .and_then(|(slice, _)| self.known(slice.ty).pointee());
                if !self.is_in_core() && self.evaluator.is_in_a_trait(method.name)
                    || iterator.is_some_and(|ty| self.has_own(ty, method.name))
                    || method.name == "cloned"
                        && matches!(element, Some(Type::Slice(ty)) if !self.clones_by_copying(*ty)?)
                {
                    return self.unsupported(format_args!("this `{}`", method.name));
                }
                match (method.name.as_str(), &self.present(arguments)[..], &mut sequence) {
                    ("into_iter", [], Sequence { elements: Some((_, is_read @ true)), .. })
                        if self.evaluator.krate(self.frame.definition).edition < 2021 =>
                    {
                        // Before 2021, this borrows an array.
                        if let Source::MethodCall(..) = inner.kind {
                            return self.unsupported("this `into_iter`");
                        }
                        *is_read = false
                    }
                    ("into_iter", [], _) => {}
                    (
                        "rev",
                        [],
                        Sequence { end: Some(_), step: None, numbered: false, reversed, .. },
                    ) => *reversed = !*reversed,
                    ("enumerate", [], Sequence { numbered: numbered @ false, .. }) => {
                        *numbered = true
                    }
                    (
                        "copied" | "cloned",
                        [],
                        Sequence { elements: Some((_, is_read @ false)), numbered: false, .. },
                    ) => *is_read = true,
                    (
                        "step_by",
                        [size],
                        Sequence { step: step @ None, numbered: false, iterator: None, .. },
                    ) => {
                        let size = self.check(size, self.usize())?;
                        let size = self.settle(size, "step".into(), before);
                        let panic = self.panic("the step is zero");
                        before.push(self.branch(
                            self.compare(Comparison::Eq, size.clone(), self.bits(0, self.usize())),
                            panic,
                            self.unit(),
                            Type::Unit,
                        ));
                        *step = Some(size);
                    }
                    (name, ..) => {
                        return self
                            .unsupported(format_args!("`{name}` at this point of an iterator"));
                    }
                }
                Ok(sequence)
            }
            _ => {
                let (source, is_bytes) = match &source.kind {
                    Source::MethodCall(text, method, _)
                        if method.name == "bytes" && !self.evaluator.is_in_a_trait(method.name) =>
                    {
                        (&**text, true)
                    }
                    _ => (source, false),
                };
                let value = self.expr(source, Hint::None)?;
                let (slice, is_read) = match self.known(value.ty) {
                    Type::Reference { to, .. } if is_bytes && *to == Type::Str => {
                        (self.call_core(self.temporary(value), "as_bytes", Vec::new())?, true)
                    }
                    ty if is_bytes => {
                        return self.unsupported(format_args!("the method `bytes` of `{ty}`"));
                    }
                    Type::Reference { mutable, to }
                        if let Type::Array(element, _) | Type::Slice(element) = *to =>
                    {
                        (self.coerce(value, reference_to(Type::Slice(element), mutable))?, false)
                    }
                    Type::Array(..) => {
                        let array = self.settle(value, "array".into(), before);
                        (self.as_slice(self.temporary(array))?, true)
                    }
                    ty @ (Type::Record(_) | Type::Enum(..)) => {
                        let iterator = self.local("iterator".into(), ty, true);
                        before.push(self.bind(iterator, value));
                        return Ok(Sequence {
                            iterator: Some(iterator),
                            ..counting(self.bits(0, self.usize()), None, false, None)
                        });
                    }
                    ty => return self.unsupported(format_args!("a loop over `{ty}`")),
                };
                let slice = self.settle(slice, "slice".into(), before);
                Ok(counting(
                    self.bits(0, self.usize()),
                    Some(self.slice_length(slice.clone())),
                    false,
                    Some((slice, is_read)),
                ))
            }
        }
    }

    /// Starts the counter, and returns the loop's condition and the statements of its step.
    fn count(
        &mut self,
        sequence: &Sequence,
        counter: LocalId,
        before: &mut Vec<Expr>,
    ) -> (Expr, Vec<Expr>) {
        let Sequence { start, end, inclusive, reversed, step, .. } = sequence;
        let one = self.bits(1, start.ty);
        let Some(end) = end else {
            before.push(self.bind(counter, start.clone()));
            let stride = step.clone().map_or(one, |step| self.cast(step, start.ty));
            return (self.bits(1, Type::Bool), vec![self.advance(counter, Binary::Add, stride)]);
        };
        if !inclusive && !reversed && step.is_none() {
            before.push(self.bind(counter, start.clone()));
            return (
                self.compare(Comparison::Lt, self.read_local(counter), end.clone()),
                vec![self.advance(counter, Binary::Add, one)],
            );
        }
        // The counter may have no value beyond the last, so a flag says whether there is more.
        let more = self.local("more".into(), Type::Bool, true);
        let last = if *inclusive {
            end.clone()
        } else {
            self.binary(Binary::Sub, end.clone(), one.clone())
        };
        before.push(self.bind(
            more,
            self.compare(
                if *inclusive { Comparison::Le } else { Comparison::Lt },
                start.clone(),
                end.clone(),
            ),
        ));
        before.push(self.bind(counter, if *reversed { last.clone() } else { start.clone() }));
        let (low, high) = if *reversed {
            (start.clone(), self.read_local(counter))
        } else {
            (self.read_local(counter), last)
        };
        let (has_room, stride) = match (step, self.known(start.ty)) {
            (Some(step), Type::Int(int)) if unnamed(step) != Some(1) => {
                let wide = Type::Int(Int::new(
                    int.bits.max(self.witness.pointer_bytes() as u8 * 8),
                    false,
                ));
                let room = self.cast(
                    self.binary(Binary::Sub, high, low),
                    Type::Int(Int { signed: false, ..int }),
                );
                (
                    self.compare(
                        Comparison::Ge,
                        self.cast(room, wide),
                        self.cast(step.clone(), wide),
                    ),
                    self.cast(step.clone(), start.ty),
                )
            }
            _ => (self.compare(Comparison::Lt, low, high), one),
        };
        let advance =
            self.advance(counter, if *reversed { Binary::Sub } else { Binary::Add }, stride);
        (self.read_local(more), vec![self.write(self.local_place(more), has_room), advance])
    }

    fn advance(&self, counter: LocalId, operator: Binary, by: Expr) -> Expr {
        self.write(self.local_place(counter), self.binary(operator, self.read_local(counter), by))
    }

    /// Asks an iterator for its next item, and leaves the loop if there is none.
    fn next_item(
        &mut self,
        iterator: LocalId,
        label: Label,
        first: &mut Vec<Expr>,
    ) -> Answer<Scrutinee> {
        let place = self.local_place(iterator);
        let next = match place.ty {
            ty if is_users(ty) => self.overloaded(ty, "next", vec![self.borrow(place, true)?])?,
            _ => self.call_core(place, "next", Vec::new())?,
        };
        if optional(self.known(next.ty)).is_none() {
            return self.unsupported("this iterator");
        }
        let next = self.scrutinee_of(next, first);
        let (is_some, item) = self.option_parts(&next, false)?;
        let stop = self.make(ExprKind::Break(label, self.unit().into()), Type::Never);
        first.push(self.branch(is_some, self.unit(), stop, Type::Unit));
        Ok(item)
    }

    fn item(&self, sequence: &Sequence, counter: LocalId) -> Scrutinee {
        let Some((slice, is_read)) = &sequence.elements else {
            return Scrutinee::Place(self.local_place(counter));
        };
        let Type::Reference { mutable, to } = self.known(slice.ty) else {
            unreachable!("the elements are a slice's")
        };
        let element = if let Type::Slice(element) = *to { *element } else { *to };
        let pointer =
            self.offset(self.slice_data(slice.clone(), element), self.read_local(counter));
        Scrutinee::Place(if *is_read {
            self.deref(pointer, element)
        } else {
            self.temporary(self.cast(pointer, reference_to(element, mutable)))
        })
    }
}
