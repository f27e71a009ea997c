//! Fits the roles of parameters and fields, and ties each length to its buffer.

use super::scope::{Fitted, Miss, Scope, misfit};
use super::shape::{does_not_fit, pointer_to};
use crate::diagnostic::Span;
use crate::model::{Int, Type};
use crate::notes::interface::{
    Buffer, Callback, CallbackResult, Capacity, Carrier, Extent, Fixed, Operand, Scalar, Sequence,
    Shape, Slot, Usage,
};
use crate::notes::syntax::{Kind, Mode, ModuleKind, Parameter, Role, Word};
use crate::symbol::Symbol;

/// The first capacity of a buffer that grows, in bytes.
const FIRST_CAPACITY: u64 = 1024;

pub struct Slots<'a> {
    scope: Scope<'a>,
    /// The call is repeated if a buffer was too small.
    grows: bool,
    pub slots: Vec<Slot>,
    spans: Vec<Span>,
    /// Each length's slot, the name of its buffer, and whether it counts bytes.
    lengths: Vec<(usize, Option<Word>, bool)>,
}

impl<'a> Slots<'a> {
    pub fn new(scope: Scope<'a>, grows: bool) -> Self {
        Self { scope, grows, slots: Vec::new(), spans: Vec::new(), lengths: Vec::new() }
    }

    /// Adds an argument, whose type is unknown if it is variadic.
    pub fn argument(&mut self, name: Symbol, role: &Role, ty: Option<Type>) -> Fitted<()> {
        let scope = self.scope;
        let (ty, role) = match ty {
            Some(ty) => (ty, role.clone()),
            None => self.variadic(role)?,
        };
        self.add(name, &role, ty, Carrier::Argument(scope.operand(ty, role.span)?))
    }

    fn variadic(&self, role: &Role) -> Fitted<(Type, Role)> {
        let scope = self.scope;
        if role.mode == Mode::Result {
            let stored = scope.implied_type(&Role { c_type: None, ..role.clone() })?;
            return Ok((pointer_to(stored), Role { mode: Mode::Out, ..role.clone() }));
        }
        let is_plain = matches!(role.mode, Mode::Plain | Mode::Consumed | Mode::Kept);
        let is_scalar = match &role.kind {
            Kind::Module(name) => match scope.module(*name)?.kind {
                ModuleKind::Handle(_) | ModuleKind::Family { .. } => true,
                ModuleKind::Record { .. } | ModuleKind::Opaque { .. } => false,
            },
            Kind::Fixed(_) | Kind::Request(_) | Kind::Length { .. }
                if is_plain && role.c_type.is_none() =>
            {
                return Ok((Type::Int(scope.word_int(true)), role.clone()));
            }
            Kind::FixedCall(name) => return Ok((scope.callee(*name)?.1.result, role.clone())),
            Kind::Int(_)
            | Kind::Int64
            | Kind::Bool
            | Kind::Float
            | Kind::Fd
            | Kind::Errno
            | Kind::Port => true,
            Kind::Fixed(_)
            | Kind::Request(_)
            | Kind::Length { .. }
            | Kind::Default
            | Kind::Callback(..) => true,
            _ => false,
        };
        Ok(match is_scalar && is_plain {
            true => (scope.implied_type(role)?, Role { c_type: None, ..role.clone() }),
            false => (pointer_to(Type::Void), role.clone()),
        })
    }

    pub fn add(&mut self, name: Symbol, role: &Role, ty: Type, place: Carrier) -> Fitted<()> {
        let (scope, number) = (self.scope, self.slots.len());
        let usage = self.usage(role, ty, &place)?;
        self.slots.push(Slot { name, place, usage });
        self.spans.push(role.span);
        let Kind::Struct(_, fields) = &role.kind else { return Ok(()) };
        let record = self.struct_type(role, ty)?;
        for Parameter { name, role } in fields {
            let Some(name) = name else { return misfit(role.span, "this needs the field's name") };
            let (offset, ty) = scope.must_field(record, role.place.unwrap_or(*name))?;
            let name = name.text.rsplit('.').next().unwrap_or_default();
            self.add(name.into(), role, ty, Carrier::Field { parent: Some(number), offset })?;
        }
        Ok(())
    }

    fn struct_type(&self, role: &Role, ty: Type) -> Fitted<Type> {
        let declared = ty.pointee().unwrap_or(ty);
        let record = role.c_type.map_or(Ok(declared), |name| self.scope.named_type(name))?;
        if self.scope.record(record).is_some() { Ok(record) } else { does_not_fit(role, ty) }
    }

    fn usage(&mut self, role: &Role, ty: Type, place: &Carrier) -> Fitted<Usage> {
        let scope = self.scope;
        let (scalar, pointee) = (scope.scalar(ty), scope.bare(ty).pointee());
        let is_field = matches!(place, Carrier::Field { .. });
        let is_filled = matches!(role.mode, Mode::Out | Mode::InOut);
        let buffer = |kind, indirect| Usage::Buffer { kind, is_filled, indirect };
        Ok(match (&role.kind, scalar, pointee) {
            (Kind::Skip, ..) if is_field => Usage::Ignored,
            (Kind::Null, Some(scalar), _) => Usage::Fixed(scalar, Fixed::Number(0)),
            (Kind::Fixed(word), Some(scalar), _) => {
                Usage::Fixed(scalar, Fixed::Number(scope.number(*word)?))
            }
            (Kind::FixedText(text), _, Some(to)) if scope.is_byte(to) => {
                Usage::Fixed(Scalar::Pointer, Fixed::Text(*text))
            }
            (Kind::FixedCall(name), Some(scalar), _) => match scope.callee(*name)?.0 {
                callee
                    if callee.parameters.is_empty() && callee.result == Operand::Scalar(scalar) =>
                {
                    Usage::Fixed(scalar, Fixed::Call(callee.into()))
                }
                _ => return does_not_fit(role, ty),
            },
            (Kind::Request(_), Some(scalar @ Scalar::Int(_)), _) => Usage::Request(scalar),
            (Kind::Scratch, _, Some(to)) if scope.is_byte(to) => Usage::Scratch,
            (Kind::Found, _, Some(to)) if to.pointee().is_some() => Usage::Found,
            (Kind::Context, _, Some(_)) => Usage::Context,
            (Kind::Bytes, _, Some(to)) => buffer(Buffer::Bytes, to.pointee().is_some()),
            (Kind::Vectors, _, Some(to)) if self.is_vector(to) => buffer(Buffer::Vectors, false),
            (Kind::Bigstring(least), _, Some(_)) => {
                buffer(Buffer::Bigstring(least.map_or(Ok(0), |least| scope.count(least))?), false)
            }
            (Kind::Mapped(None), _, Some(_)) => buffer(Buffer::Mapped, false),
            (Kind::Length { in_bytes, of }, ..) => {
                let counter = match pointee {
                    Some(to) if scope.bare(to) == Type::Void => role
                        .c_type
                        .map_or(Ok(Type::Int(Int::I32)), |name| scope.named_type(name))?,
                    _ => pointee.unwrap_or(ty),
                };
                let Some(Scalar::Int(int)) = scope.scalar(counter) else {
                    return does_not_fit(role, ty);
                };
                self.lengths.push((self.slots.len(), *of, *in_bytes));
                Usage::Length {
                    of: 0,
                    unit: 1,
                    int,
                    indirect: pointee.is_some(),
                    is_returned: is_filled,
                }
            }
            (Kind::Struct(handle, _), ..) if pointee.is_some() || !is_field => {
                if let Some(name) = handle {
                    scope.shape(&Role::new(role.span, Kind::Module(*name)), ty)?;
                    scope.handle(*name)?;
                }
                let size = scope.size(role, self.struct_type(role, ty)?)?;
                Usage::Struct {
                    size,
                    handle: handle.map(|name| name.text),
                    free: scope.free(role)?,
                }
            }
            (Kind::Callback(parameters, result, fallback), ..) => {
                let ty = role.c_type.map_or(Ok(ty), |name| scope.named_type(name))?;
                let fallback = fallback.map_or(Ok(0), |word| scope.number(word))?;
                let callback = self.callback(role, ty, parameters, result.as_deref(), fallback)?;
                Usage::Callback { callback: callback.into(), is_kept: role.mode == Mode::Kept }
            }
            _ => match (role.mode, pointee) {
                (Mode::Out, Some(pointee)) => self.output(role, ty, pointee)?,
                (Mode::Out | Mode::Result, _) if is_field => Usage::Read(scope.shape(role, ty)?),
                (Mode::InOut, _) if is_field || pointee.is_some() => {
                    Usage::Update(scope.shape(role, ty)?)
                }
                (Mode::Out | Mode::InOut | Mode::Result, _) => {
                    return misfit(role.span, format!("C cannot return anything through `{ty}`"));
                }
                _ => self.input(role, ty)?,
            },
        })
    }

    fn input(&self, role: &Role, ty: Type) -> Fitted<Usage> {
        let shape = self.scope.shape(role, ty)?;
        let is_handle = matches!(shape.required(), Shape::Handle(..));
        let is_bytes =
            matches!(shape.content(), Shape::Sequence(Sequence::Text | Sequence::Data, _));
        match role.mode {
            Mode::Consumed if !is_handle => misfit(role.span, "only a handle is consumed"),
            Mode::Kept if !is_bytes => {
                misfit(role.span, "only a string, data or a callback is kept")
            }
            mode => Ok(Usage::Input {
                shape,
                is_path: matches!(role.kind, Kind::String { is_path: true, .. }),
                is_kept: mode == Mode::Kept,
                is_consumed: mode == Mode::Consumed,
            }),
        }
    }

    fn output(&self, role: &Role, ty: Type, pointee: Type) -> Fitted<Usage> {
        let scope = self.scope;
        if let Kind::Module(name) = role.kind
            && scope.handle(name).is_ok_and(|handle| handle.inline)
        {
            scope.shape(role, ty)?;
            return Ok(Usage::NewHandle(name.text, scope.size(role, pointee)?));
        }
        let (mut target, size) = scope.target(role, pointee)?;
        let capacity = match &target {
            Shape::Sequence(Sequence::Opaque(_, Some(most)), _) => Capacity::Fixed(*most),
            Shape::Sequence(_, Extent::Fixed(count)) if self.grows => Capacity::Growing(*count),
            Shape::Sequence(_, Extent::Fixed(count)) => Capacity::Fixed(*count),
            Shape::Sequence(..) if self.grows => Capacity::Growing((FIRST_CAPACITY / size).max(1)),
            Shape::Sequence(..) => Capacity::Given,
            _ => Capacity::Fixed(1),
        };
        if let Shape::Sequence(_, extent) = &mut target {
            *extent = Extent::Counted;
        }
        if role.optional {
            if !matches!(
                target,
                Shape::Pointer { .. } | Shape::Handle(..) | Shape::Number(Scalar::Int(_), _)
            ) {
                return misfit(role.span, "this output is never absent");
            }
            target = Shape::Optional(target.into());
        }
        Ok(Usage::Output { target, size, capacity })
    }

    /// Whether it is a pointer and then a size, as `iovec` is.
    fn is_vector(&self, ty: Type) -> bool {
        let (scope, word) = (self.scope, self.scope.witness.pointer_bytes());
        scope.bare(ty) == Type::Void
            || scope.record(ty).is_some_and(|record| match &record.fields[..] {
                [base, length] => {
                    base.ty.pointee().is_some() && scope.layout(length.ty).size == word
                }
                _ => false,
            })
    }

    fn callback(
        &self,
        role: &Role,
        ty: Type,
        parameters: &[Parameter],
        result: Option<&Role>,
        fallback: i64,
    ) -> Fitted<Callback> {
        let scope = self.scope;
        let pointer =
            if let Type::Nullable(pointer) = ty.peeled() { pointer.peeled() } else { ty.peeled() };
        let Type::Function(signature) = pointer else { return does_not_fit(role, ty) };
        if signature.variadic || signature.parameters.len() != parameters.len() {
            return does_not_fit(role, ty);
        }
        let (operands, returned) = scope.operands(&signature, role.span)?;
        let (mut slots, mut context) = (Slots::new(scope, false), None);
        for (number, (Parameter { name, role }, operand)) in
            parameters.iter().zip(operands).enumerate()
        {
            let (declared, place) = (signature.parameters[number], Carrier::Argument(operand));
            let usage = match role.kind {
                Kind::Context if declared.ty.pointee().is_some() => {
                    context = Some((number, None));
                    Usage::Ignored
                }
                Kind::Skip => Usage::Ignored,
                Kind::Length { .. } if declared.ty.pointee().is_some() => {
                    return does_not_fit(role, declared.ty);
                }
                Kind::Length { .. } => slots.usage(role, declared.ty, &place)?,
                Kind::Data(None) if role.mode == Mode::Out => {
                    slots.usage(role, declared.ty, &place)?
                }
                _ if role.mode != Mode::Plain => {
                    return misfit(role.span, "a callback's parameter is a value, or `out data`");
                }
                _ => Usage::Read(scope.shape(role, declared.ty)?),
            };
            if let Some(function) = role.context {
                context = Some((number, Some(scope.unary(function)?.0)));
            }
            let name = name.map(|name| name.text).or(declared.name).unwrap_or_default();
            slots.slots.push(Slot { name, place, usage });
            slots.spans.push(role.span);
        }
        let result = slots.callback_result(role, result, signature.result, returned)?;
        let Some(context) = context else {
            return misfit(role.span, "a callback needs a `context`");
        };
        Ok(Callback {
            slots: slots.finish(None)?,
            context,
            result,
            fallback,
            is_optional: role.optional,
        })
    }

    fn callback_result(
        &self,
        callback: &Role,
        role: Option<&Role>,
        ty: Type,
        operand: Operand,
    ) -> Fitted<CallbackResult> {
        let is_output = |slot: &&Slot| matches!(slot.usage, Usage::Output { .. });
        let is_length = role.is_some_and(|role| matches!(role.kind, Kind::Length { .. }));
        if self.slots.iter().filter(is_output).count() != usize::from(is_length) {
            return misfit(
                callback.span,
                "in a callback, one `out data` and `-> length` go together",
            );
        }
        let role = match (role, operand, self.first_filled()) {
            (None, Operand::Void, _) => return Ok(CallbackResult::Void),
            (None, ..) => return misfit(callback.span, format!("this callback returns `{ty}`")),
            (_, Operand::Scalar(scalar @ Scalar::Int(_)), Some(slot)) => {
                return Ok(CallbackResult::Length(slot, scalar));
            }
            (Some(role), Operand::Void, _) => return does_not_fit(role, ty),
            (Some(role), ..) => role,
        };
        let shape = self.scope.shape(role, ty)?;
        let text = Shape::Sequence(Sequence::Text, Extent::Terminated);
        match shape.required() {
            Shape::Number(..) => Ok(CallbackResult::Value(shape)),
            Shape::Pointer { to, free: None, .. }
                if **to == text && callback.mode != Mode::Kept =>
            {
                Ok(CallbackResult::Value(shape))
            }
            _ => misfit(
                role.span,
                "a callback returns a number, a `length`, or unless it is kept a `string`",
            ),
        }
    }

    /// The first slot that C fills with a number of elements that it must tell.
    pub fn first_filled(&self) -> Option<usize> {
        self.slots.iter().position(|slot| {
            matches!(
                slot.usage,
                Usage::Buffer { is_filled: true, .. }
                    | Usage::Output { target: Shape::Sequence(..), .. }
            )
        })
    }

    pub fn named(&self, name: Word) -> Fitted<usize> {
        let found = self.slots.iter().position(|slot| slot.name == name.text);
        found
            .map_or_else(|| misfit(name.span, format!("nothing here is named `{}`", name.text)), Ok)
    }

    fn parent(&self, slot: usize) -> Option<usize> {
        match self.slots[slot].place {
            Carrier::Field { parent, .. } => parent,
            Carrier::Argument(_) => None,
        }
    }

    /// The buffer that a length with no name is about: best a sequence, and not text that ends in NUL.
    fn nearest(&self, length: usize, taken: &[usize]) -> Option<usize> {
        let rank = |slot: usize| match &self.slots[slot].usage {
            Usage::Buffer { .. } | Usage::Scratch => Some(0),
            Usage::Struct { .. } | Usage::NewHandle(..) => Some(1),
            usage @ (Usage::Input { .. }
            | Usage::Output { .. }
            | Usage::Update(_)
            | Usage::Read(_)) => {
                let (shape, is_output) = (usage.shape()?, matches!(usage, Usage::Output { .. }));
                match (shape.required(), shape.content()) {
                    (_, Shape::Sequence(Sequence::Text, _)) if !is_output => Some(2),
                    (_, Shape::Sequence(..)) => Some(0),
                    (Shape::Pointer { .. }, _) => Some(1),
                    _ => is_output.then_some(1),
                }
            }
            _ => None,
        };
        let near = (0..length).rev().chain(length + 1..self.slots.len());
        let free =
            near.filter(|slot| self.parent(*slot) == self.parent(length) && !taken.contains(slot));
        let ranked: Vec<_> = free.filter_map(|slot| Some((rank(slot)?, slot))).collect();
        let just_before = ranked.first().filter(|(_, slot)| slot + 1 == length);
        just_before.or(ranked.iter().min_by_key(|(rank, _)| *rank)).map(|(_, slot)| *slot)
    }

    /// Ties the lengths to their buffers. The result of the call counts the elements of `filled`.
    pub fn finish(mut self, filled: Option<usize>) -> Fitted<Vec<Slot>> {
        let mut measured = Vec::new();
        for (length, name, in_bytes) in std::mem::take(&mut self.lengths) {
            let nothing = || {
                Miss::Misfit(crate::diagnostic::Diagnostic::error(
                    self.spans[length],
                    "this is the length of nothing",
                ))
            };
            let buffer = name.map_or_else(
                || self.nearest(length, &measured).ok_or_else(nothing),
                |name| self.named(name),
            )?;
            let word = self.scope.witness.pointer_bytes();
            let (is_sequence, size) = match &mut self.slots[buffer].usage {
                Usage::Buffer { kind: Buffer::Vectors, .. } => (true, 2 * word),
                Usage::Buffer { .. } | Usage::Scratch => (true, 1),
                Usage::Struct { size, .. } | Usage::NewHandle(_, size) => (false, *size),
                Usage::Output { target, size, .. } => measure(target).unwrap_or((false, *size)),
                Usage::Input { shape, .. } | Usage::Update(shape) | Usage::Read(shape) => {
                    measure(shape).ok_or_else(nothing)?
                }
                _ => return Err(nothing()),
            };
            if let Usage::Length { of, unit, .. } = &mut self.slots[length].usage {
                (*of, *unit) = (buffer, if is_sequence && !in_bytes { 1 } else { size.max(1) });
            }
            measured.push(buffer);
        }
        for (number, slot) in
            self.slots.iter().enumerate().filter(|(number, _)| !measured.contains(number))
        {
            let needs_length = match &slot.usage {
                Usage::Buffer { kind, .. } => !matches!(kind, Buffer::Bigstring(1..)),
                Usage::Scratch => true,
                Usage::Output { capacity: Capacity::Given, .. } => true,
                Usage::Output { capacity: Capacity::Growing(_), .. } => filled != Some(number),
                usage => usage.shape().is_some_and(|shape| {
                    let is_read = !matches!(usage, Usage::Input { .. });
                    is_read
                        && matches!(
                            shape.content(),
                            Shape::Sequence(
                                Sequence::Data | Sequence::Opaque(..),
                                Extent::Terminated
                            )
                        )
                }),
            };
            if needs_length {
                return misfit(self.spans[number], "this buffer needs a `length`");
            }
        }
        Ok(self.slots)
    }
}

/// Makes a shape take its count from a length. Says whether it is a sequence, and the size of an element.
fn measure(shape: &mut Shape) -> Option<(bool, u64)> {
    let size = match shape.required() {
        Shape::Pointer { size, .. } => Some(*size),
        _ => None,
    };
    match shape.content_mut() {
        // An array in a struct keeps its size, which bounds the count.
        Shape::Sequence(sequence, extent) => {
            if size.is_some() {
                *extent = Extent::Counted;
            }
            Some((true, sequence.element_size()))
        }
        _ => Some((false, size?)),
    }
}
