//! Expressions, by kind.

use ocaml_ast as ml;

use super::jumps::Target;
use super::number::Number;
use super::operators::panic;
use super::value::{Scalar, Value, one};
use super::{Convention, Flow, Stop, Translator};
use crate::model::body::{Binary, Expr, ExprKind};
use crate::model::{self, Item, Pointee, Type};

/// A chain of operators is cut into parts of this length, or its margin would grow without end.
const DEEPEST: usize = 24;

impl Translator<'_> {
    /// Adds the statements that evaluate the expression. A value in memory is a fresh block.
    pub fn value(&mut self, expr: &Expr) -> Flow<Value> {
        let outer = std::mem::replace(&mut self.span, expr.span);
        self.depth += 1;
        let value = stacker::maybe_grow(1 << 17, 1 << 22, || self.value_by_kind(expr));
        self.depth -= 1;
        self.span = outer;
        value
    }

    pub fn operand(&mut self, expr: &Expr) -> Flow<Scalar> {
        match self.value(expr)?.pop() {
            Some(scalar) => Ok(scalar),
            None => self.refuse(format!("`{}` has no size, so its value cannot be used", expr.ty)),
        }
    }

    fn value_by_kind(&mut self, expr: &Expr) -> Flow<Value> {
        let ty = expr.ty;
        Ok(match &expr.kind {
            ExprKind::Const(value, path) => {
                let value = self.constant(value, *path, ty)?;
                self.owned(value, ty)
            }
            ExprKind::Read(place) => self.read(place)?,
            ExprKind::Write(place, value) => self.write(place, value).map(|()| Value::new())?,
            ExprKind::Address(place) => one(self.address(place)?.into()),
            ExprKind::Let(id, value) => {
                let value = value.as_ref().map(|it| self.value(it)).transpose()?;
                self.declare(*id, value).map(|()| Value::new())?
            }
            ExprKind::Unary(op, operand) => {
                let operand = self.operand(operand)?;
                one(self.unary(*op, operand, ty))
            }
            ExprKind::Binary(Binary::And, field, mask)
                if let ExprKind::Binary(Binary::Shr, a, count) = &field.kind
                    && [a.ty, count.ty]
                        .iter()
                        .all(|it| matches!(it, Type::Int(int) if int.bits < 128)) =>
            {
                let (a, count) = (self.operand(a)?.number(), self.operand(count)?.number());
                one(Scalar::Number(a.bit_field(count, self.operand(mask)?.number())))
            }
            ExprKind::Binary(op, a, b) => {
                let (left, right) = (self.operand(a)?, self.operand(b)?);
                let result = self.binary(*op, left, right, a.ty);
                let is_deep = self.depth.is_multiple_of(DEEPEST);
                one(if is_deep { self.share(result, Some("part")) } else { result })
            }
            ExprKind::Cast(operand) if operand.ty.is_fat() => self.value(operand)?,
            ExprKind::Cast(operand) => {
                if matches!((operand.ty, ty), (Type::Function(_), Type::Int(_))) && !self.is_extern_function(operand)
                {
                    return self.refuse("it casts a function to an integer, and OCaml code cannot be a signal handler");
                }
                let scalar = self.operand(operand)?;
                one(self.cast(scalar, operand.ty, ty))
            }
            ExprKind::Transmute(operand) => {
                let value = self.value(operand)?;
                self.transmute(value, operand.ty, ty)?
            }
            ExprKind::Offset(pointer, count) => {
                let element = pointer.ty.pointee().expect("the body is well typed");
                let (pointer, count) =
                    (self.operand(pointer)?.pointer(), self.operand(count)?.number());
                one(self.advanced(pointer, count, element).into())
            }
            ExprKind::Slice(data, length) => {
                [self.operand(data)?, self.operand(length)?].into_iter().collect()
            }
            ExprKind::SliceData(slice) => one(self.value(slice)?.remove(0)),
            ExprKind::SliceLength(slice) => one(self.value(slice)?.remove(1)),
            ExprKind::Aggregate(parts) => self.aggregate(parts, ty)?,
            ExprKind::Repeat(element) => self.repeat(element, ty)?,
            ExprKind::Call(path, arguments) => self.call(*path, arguments, ty)?,
            ExprKind::CallPointer(callee, arguments) => self.call_pointer(callee, arguments)?,
            ExprKind::Block(all) => match self.statements_of(all, ty)? {
                Some(last) => self.value(last)?,
                None => Value::new(),
            },
            ExprKind::If(..) | ExprKind::Loop(_) | ExprKind::Labeled(..) => {
                if let ExprKind::If(condition, then, otherwise) = &expr.kind
                    && let Some(pointer) = self.optional_reference(condition, then, otherwise)?
                {
                    return Ok(one(pointer.into()));
                }
                let result = self.result(expr, Convention::Exact(ty))?;
                self.unpack(result, ty)
            }
            ExprKind::Break(label, value) => {
                self.jump("Break", *label, value, self.labels[label])?
            }
            ExprKind::Return(value) => self.jump("Return", 0, value, self.returns)?,
            ExprKind::Continue(label) => {
                return Err(Stop::Diverges(Target::new("Continue", *label).jump(ml::Expr::UNIT)));
            }
            ExprKind::Panic(parts) => {
                let text = |part: &crate::model::body::MessagePart| match part {
                    crate::model::body::MessagePart::Text(text) => text.as_str(),
                    _ => "{}",
                };
                return Err(Stop::Diverges(panic(&String::from_iter(parts.iter().map(text)))));
            }
        })
        .and_then(|value| match ty {
            Type::Never => Err(Stop::Diverges(ml::Expr::call("Flow.unreachable", []))),
            _ => Ok(value),
        })
    }

    fn is_extern_function(&self, expr: &Expr) -> bool {
        let ExprKind::Const(model::Value::Pointer(pointer), _) = &expr.kind else { return false };
        matches!(pointer.to, Pointee::Function(path) if matches!(self.cx.entry(path).item, Item::Extern { .. }))
    }

    fn aggregate(&mut self, parts: &[(u64, Expr)], ty: Type) -> Flow<Value> {
        if self.parts(ty).is_some() {
            let mut whole = self.zeros(ty);
            for (offset, part) in parts {
                let value = self.value(part)?;
                whole[self.span_of(ty, *offset, part.ty)].clone_from_slice(&value);
            }
            return Ok(whole);
        }
        let block = self.allocate(ty, None)?;
        for (offset, part) in parts.iter().filter(|(_, part)| !is_zero(part)) {
            let value = self.view(part)?;
            self.store(self.moved(block.clone(), *offset), value, part.ty);
        }
        Ok(one(block.into()))
    }

    fn repeat(&mut self, element: &Expr, ty: Type) -> Flow<Value> {
        let Type::Array(_, length) = ty else { unreachable!("the body is well typed") };
        let value = self.value(element)?;
        if self.parts(ty).is_some() {
            return Ok(Value::new());
        }
        let block = self.allocate(ty, None)?;
        if !is_zero(element) {
            let value = value.into_iter().map(|it| self.share(it, None)).collect();
            let name = self.names.fresh("i");
            let range = super::range::Range::below(length.into());
            let index =
                Number::new(ml::Expr::Name(name.clone()), self.size_kind(true), range, false);
            let body = self.scope(|it| {
                it.store(it.advanced(block.clone(), index, element.ty), value, element.ty);
                Ok(ml::Expr::UNIT)
            })?;
            let (first, last) = (ml::Expr::int(0), ml::Expr::int(length as i64 - 1));
            self.perform(ml::Expr::For(Box::new(ml::For {
                name,
                first,
                last,
                downward: false,
                body,
            })));
        }
        Ok(one(block.into()))
    }
}

pub fn is_zero(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Const(model::Value::Bits(bits), _) => *bits == 0,
        ExprKind::Const(model::Value::Bytes(blob), _) => super::constant::is_blank(blob),
        _ => false,
    }
}
