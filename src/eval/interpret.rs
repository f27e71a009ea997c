//! Runs a constant's typed expression.
//!
//! Overflow is an error in the constant itself. In the functions that it calls, integers wrap, as
//! they do in a release build.

use std::sync::atomic::Ordering::Relaxed;

use super::memory::{Address, Block, Data, Memory};
use super::{Answer, Evaluator, Failure, gap, invalid, scalar};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits;
use crate::model::body::{
    Binary, Body, Expr, ExprKind, Label, Loop, MessagePart, Place, PlaceKind,
};
use crate::model::{Path, Type, Value};
use crate::resolve::{DefId, Namespace};
use crate::syntax::ast::{Gap, ItemKind};
use crate::target::Witness;

/// The expression is part of a body that has this many locals.
pub fn run(evaluator: &Evaluator, expr: &Expr, locals: usize, witness: &Witness) -> Answer<Value> {
    let mut machine = Machine::new(evaluator, expr.span, witness);
    let data = machine.call(expr, locals, Vec::new())?;
    let value = machine.memory.export(&data, expr.ty);
    value.map_or_else(
        || {
            invalid(
                expr.span,
                "this constant points to a local variable, to itself, or to too much",
            )
        },
        Ok,
    )
}

/// The result of a function without parameters, if it is quick to find and always the same.
pub fn try_to_fold(evaluator: &Evaluator, body: &Body, witness: &Witness) -> Option<Value> {
    let mut machine =
        Machine { is_folding: true, ..Machine::new(evaluator, body.expr.span, witness) };
    let data = machine.call(&body.expr, body.locals.len(), Vec::new()).ok()?;
    machine.memory.export(&data, body.expr.ty)
}

struct Machine<'m> {
    /// It may call any function that has a body, but read no static, whose value may change.
    is_folding: bool,
    evaluator: &'m Evaluator,
    memory: Memory<'m>,
    /// Where the running function's locals start on the stack.
    frame: usize,
    depth: usize,
    steps: u64,
    /// The constant's own expression that is being run, where a fault in a function is shown.
    span: Span,
}

/// Why an expression has no value.
enum Exit {
    Break(Label, Data),
    Continue(Label),
    Return(Data),
    Failure(Failure),
}

impl From<Failure> for Exit {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}

type Run<T = Data> = Result<T, Exit>;

impl<'m> Machine<'m> {
    fn new(evaluator: &'m Evaluator, span: Span, witness: &'m Witness) -> Self {
        let memory = Memory::new(witness);
        Self { is_folding: false, evaluator, memory, frame: 0, depth: 0, steps: 0, span }
    }

    fn fail<T>(&self, message: impl Into<String>) -> Run<T> {
        Err(Exit::Failure(Diagnostic::error(self.span, message).into()))
    }

    fn call(&mut self, expr: &Expr, locals: usize, arguments: Vec<Data>) -> Answer<Data> {
        let caller = std::mem::replace(&mut self.frame, self.memory.stack.len());
        self.memory.stack.extend(arguments);
        self.memory.stack.resize(self.frame + locals, Data::default());
        self.steps += locals as u64;
        let result =
            stacker::maybe_grow(limits::STACK_BYTES / 2, limits::STACK_BYTES, || self.expr(expr));
        self.memory.stack.truncate(std::mem::replace(&mut self.frame, caller));
        match result {
            Ok(data) | Err(Exit::Return(data)) => Ok(data),
            Err(Exit::Failure(failure)) => Err(failure),
            Err(Exit::Break(..) | Exit::Continue(_)) => {
                unreachable!("a label lies within its body")
            }
        }
    }

    /// The size of a value that is about to be made. Copying is work too.
    fn size(&mut self, ty: Type) -> Run<usize> {
        let size = match ty {
            Type::Int(int) => int.bytes(),
            _ => self.evaluator.layout(ty, self.span, self.memory.witness)?.size,
        };
        if size > limits::CONSTANT_BYTES {
            return self.fail(format!(
                "this constant needs more than {} MiB",
                limits::CONSTANT_BYTES >> 20
            ));
        }
        self.steps += size / 16;
        Ok(size as usize)
    }

    fn expr(&mut self, expr: &Expr) -> Run {
        self.steps += 1;
        if self.steps > limits::EVALUATION_STEPS / 1000 && self.evaluator.is_exhausted.load(Relaxed)
            || self.is_folding && self.steps > limits::EVALUATION_STEPS / 100
        {
            return Ok(gap(Gap::Invalid, self.span)?);
        } else if self.steps > limits::EVALUATION_STEPS {
            self.evaluator.is_exhausted.store(true, Relaxed);
            return self.fail(format!(
                "this constant takes more than {} steps to evaluate",
                limits::EVALUATION_STEPS
            ));
        }
        let outer = self.span;
        if self.depth == 0
            && matches!(
                expr.kind,
                ExprKind::Binary(..)
                    | ExprKind::Unary(..)
                    | ExprKind::Call(..)
                    | ExprKind::Panic(_)
            )
        {
            self.span = expr.span;
        }
        let result = self.step(expr);
        self.span = outer;
        result
    }

    fn step(&mut self, expr: &Expr) -> Run {
        let witness = self.memory.witness;
        Ok(match &expr.kind {
            ExprKind::Const(value, _) => {
                let size = self.size(expr.ty)?;
                self.memory.import(value, size)
            }
            ExprKind::Read(place) => {
                let ((block, offset), size) = (self.place(place)?, self.size(place.ty)?);
                let data = self.block(block)?.part(offset as usize, size);
                data.map_or_else(|| self.fail("this constant reads outside its memory"), Ok)?
            }
            ExprKind::Write(place, value) => {
                let (value, (block, offset)) = (self.expr(value)?, self.place(place)?);
                if self.block(block)?.overwrite(offset as usize, &value).is_none() {
                    return self.fail("this constant writes outside its memory");
                }
                Data::default()
            }
            ExprKind::Address(place) => {
                self.place(place).map(|address| self.memory.pointer(address))?
            }
            ExprKind::Let(local, value) => {
                let value = value.as_ref().map_or(Ok(Data::default()), |value| self.expr(value))?;
                self.memory.stack[self.frame + local] = value;
                Data::default()
            }
            ExprKind::Unary(operator, operand) => {
                let bits = self.bits(operand)?;
                self.checked(scalar::unary(*operator, operand.ty, bits), expr.ty)?
            }
            ExprKind::Binary(operator, a, b) => {
                let (x, y) = (self.expr(a)?, self.expr(b)?);
                let (p, q) = (x.pointers.first(), y.pointers.first());
                let (x, y) = match operator {
                    // Different blocks are in some order, and above NULL.
                    Binary::Compare(_) if p != q => (u128::from(p > q), u128::from(p < q)),
                    _ => (self.memory.decode(&x.bytes), self.memory.decode(&y.bytes)),
                };
                if y == 0 && matches!((operator, b.ty), (Binary::Div | Binary::Rem, Type::Int(_))) {
                    return self.fail("this constant divides by zero");
                }
                self.checked(scalar::binary(*operator, (a.ty, x), (b.ty, y), witness), expr.ty)?
            }
            ExprKind::Cast(operand) if operand.ty.is_fat() => self.expr(operand)?,
            ExprKind::Cast(operand) => {
                // An address survives as an integer only to be subtracted from another of its block.
                let Data { bytes, pointers } = self.expr(operand)?;
                let bits = scalar::cast(operand.ty, expr.ty, self.memory.decode(&bytes), witness);
                if !pointers.is_empty() && matches!(expr.ty, Type::Int(_)) && self.depth == 0 {
                    return self.fail("a constant cannot turn an address into an integer");
                }
                Data { pointers, ..self.checked(bits.map(|bits| (bits, false)), expr.ty)? }
            }
            ExprKind::Transmute(operand) => self.expr(operand)?,
            ExprKind::Offset(pointer, count) => {
                let (start, count) = (self.expr(pointer)?, self.bits(count)? as u64);
                let stride = self
                    .evaluator
                    .layout(pointer.ty.pointee().unwrap_or(Type::Unit), self.span, witness)?
                    .size;
                let (block, offset) = self.memory.address(&start);
                self.memory.pointer((block, offset.wrapping_add(count.wrapping_mul(stride))))
            }
            ExprKind::Slice(pointer, length) => {
                let mut data = self.expr(pointer)?;
                data.bytes.extend(self.expr(length)?.bytes);
                data
            }
            ExprKind::SliceData(slice) => {
                self.expr(slice)?.part(0, self.memory.word()).unwrap_or_default()
            }
            ExprKind::SliceLength(slice) => {
                self.expr(slice)?.part(self.memory.word(), self.memory.word()).unwrap_or_default()
            }
            ExprKind::Aggregate(parts) => {
                let mut data = self.allocate(expr.ty)?;
                for (offset, part) in parts {
                    data.overwrite(*offset as usize, &self.expr(part)?);
                }
                data
            }
            ExprKind::Repeat(element) => self.expr(element)?.repeat(self.size(expr.ty)?),
            ExprKind::Call(path, arguments) => self.invoke(*path, arguments)?,
            ExprKind::CallPointer(..) => {
                return self.fail("a constant cannot call a function pointer");
            }
            ExprKind::Block(statements) => {
                let last = statements
                    .iter()
                    .try_fold(Data::default(), |_, statement| self.expr(statement))?;
                if expr.ty == Type::Unit { Data::default() } else { last }
            }
            ExprKind::If(test, then, otherwise) => {
                let branch = if self.bits(test)? != 0 { then } else { otherwise };
                self.expr(branch)?
            }
            ExprKind::Loop(repeated) => left(repeated.label, self.repeat(repeated))?,
            ExprKind::Labeled(label, inner) => left(*label, self.expr(inner))?,
            ExprKind::Break(label, value) => return Err(Exit::Break(*label, self.expr(value)?)),
            ExprKind::Continue(label) => return Err(Exit::Continue(*label)),
            ExprKind::Return(value) => return Err(Exit::Return(self.expr(value)?)),
            ExprKind::Panic(parts) => {
                let message = String::from_iter(parts.iter().map(|part| match part {
                    MessagePart::Text(text) => text.as_str(),
                    MessagePart::Value(..) => "{}",
                }));
                return self.fail(format!("this constant panics: {message}"));
            }
        })
    }

    fn bits(&mut self, expr: &Expr) -> Run<u128> {
        self.expr(expr).map(|data| self.memory.decode(&data.bytes))
    }

    fn checked(&mut self, checked: Option<scalar::Overflowing>, ty: Type) -> Run {
        match checked {
            Some((bits, overflowed)) if !overflowed || self.depth > 0 => {
                self.size(ty).map(|size| self.memory.encode(bits, size))
            }
            _ => self.fail(format!("this overflows `{ty}`")),
        }
    }

    fn allocate(&mut self, ty: Type) -> Run {
        self.size(ty).map(Data::zeros)
    }

    fn repeat(&mut self, repeated: &Loop) -> Run {
        while repeated.condition.as_ref().map_or(Ok(1), |test| self.bits(test))? != 0 {
            match self.expr(&repeated.body) {
                Err(Exit::Continue(label)) if label == repeated.label => {}
                other => _ = other?,
            }
            repeated.step.iter().try_for_each(|step| self.expr(step).map(drop))?;
        }
        Ok(Data::default())
    }

    fn is_translated(&self, definition: DefId) -> bool {
        !self.memory.witness.is_in(self.evaluator.item(definition).exported_by_symbol())
    }

    fn invoke(&mut self, path: Path, arguments: &[Expr]) -> Run {
        let (evaluator, witness) = (self.evaluator, self.memory.witness);
        let definition = evaluator.definition(path, Namespace::Values, witness);
        if !matches!(&evaluator.item(definition).kind, ItemKind::Function(function) if function.is_const || self.is_folding && self.is_translated(definition))
        {
            return self.fail(format!(
                "a constant cannot call `{}`, which is not a `const fn`",
                path.name
            ));
        }
        if self.depth == limits::CALL_DEPTH {
            return self
                .fail(format!("this constant nests more than {} calls", limits::CALL_DEPTH));
        }
        let arguments = arguments.iter().map(|argument| self.expr(argument)).collect::<Run<_>>()?;
        let body = evaluator.body(definition, &path.arguments, witness)?;
        (self.depth, self.steps) = (self.depth + 1, self.steps + 2);
        let result = self.call(&body.expr, body.locals.len(), arguments);
        self.depth -= 1;
        Ok(result?)
    }

    fn place(&mut self, place: &Place) -> Run<Address> {
        Ok(match &place.kind {
            PlaceKind::Local(local) => {
                // A variable that was declared without a value gets its bytes when first used.
                if self.memory.stack[self.frame + local].bytes.is_empty() {
                    let zeros = self.allocate(place.ty)?;
                    self.memory.stack[self.frame + local] = zeros;
                }
                (Some(Block::Stack(self.frame + local)), 0)
            }
            PlaceKind::Static(path) => (Some(Block::Static(*path)), 0),
            PlaceKind::Deref(pointer) => {
                self.expr(pointer).map(|pointer| self.memory.address(&pointer))?
            }
            PlaceKind::Temporary(value) => {
                self.steps += 2;
                self.expr(value).map(|data| (Some(self.memory.keep(data, None)), 0))?
            }
            PlaceKind::Field { of, offset, .. } => {
                self.place(of).map(|(block, start)| (block, start.wrapping_add(*offset)))?
            }
            PlaceKind::Element { of, index } => {
                let ((block, start), index) = (self.place(of)?, self.bits(index)? as u64);
                if !matches!(of.ty, Type::Array(_, length) if index < length) {
                    return self
                        .fail(format!("the index {index} is out of bounds for `{}`", of.ty));
                }
                (
                    block,
                    start.wrapping_add(
                        index
                            * self.evaluator.layout(place.ty, self.span, self.memory.witness)?.size,
                    ),
                )
            }
        })
    }

    fn block(&mut self, mut block: Option<Block>) -> Run<&mut Data> {
        if let Some(Block::Static(path)) = block {
            if self.is_folding {
                return self.fail("a static may change");
            }
            let (evaluator, witness) = (self.evaluator, self.memory.witness);
            let definition = evaluator.definition(path, Namespace::Values, witness);
            let size = self.size(evaluator.value_type(definition, &[], witness)?)?;
            let data = self.memory.import(&evaluator.value(definition, &[], witness)?, size);
            block = Some(self.memory.keep(data, None));
        }
        let span = self.span;
        let data = block.and_then(|block| self.memory.block(block));
        data.ok_or_else(|| {
            Exit::Failure(Diagnostic::error(span, "this constant uses a pointer to nothing").into())
        })
    }
}

/// The value of an expression that a `break` to the label may have left.
fn left(label: Label, result: Run) -> Run {
    match result {
        Err(Exit::Break(to, data)) if to == label => Ok(data),
        other => other,
    }
}
