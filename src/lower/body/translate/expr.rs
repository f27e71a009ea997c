//! Expressions, by kind.

use super::translator::{Convention, Stop, Translated, Translator};
use crate::lower::body::ir::{Kind, Target, Term, Variable};
use crate::lower::body::scalar::{Number, Range, Scalar, Value, one};
use crate::model::body::{Binary, Expr, ExprKind};
use crate::model::{self, Item, Pointee, Type};

/// A chain of operators is cut into parts of this length, or its margin would grow without end.
const DEEPEST: usize = 24;

impl Translator<'_> {
    /// Adds the statements that evaluate the expression. A value in memory is a fresh block.
    pub fn value(&mut self, expr: &Expr) -> Translated<Value> {
        let outer = std::mem::replace(&mut self.span, expr.span);
        self.depth += 1;
        let value = stacker::maybe_grow(1 << 17, 1 << 22, || self.value_by_kind(expr));
        self.depth -= 1;
        self.span = outer;
        match value {
            Ok(_) if expr.ty == Type::Never => Err(Stop::after(Term::unit())),
            other => other,
        }
    }

    pub fn operand(&mut self, expr: &Expr) -> Translated<Scalar> {
        match self.value(expr)?.pop() {
            Some(scalar) => Ok(scalar),
            None => self.refuse(format!("`{}` has no size, so its value cannot be used", expr.ty)),
        }
    }

    fn value_by_kind(&mut self, expr: &Expr) -> Translated<Value> {
        let ty = expr.ty;
        Ok(match &expr.kind {
            ExprKind::Const(..) | ExprKind::Read(_) => {
                let value = self.view(expr)?;
                self.owned(value, ty)
            }
            ExprKind::Write(place, value) => self.write(place, value).map(|()| Value::new())?,
            ExprKind::Address(place) => one(self.address(place)?),
            ExprKind::Let(id, value) => {
                let value = value.as_ref().map(|value| self.value(value)).transpose()?;
                self.declare(*id, value).map(|()| Value::new())?
            }
            ExprKind::Unary(op, operand) => {
                let operand = self.operand(operand)?;
                one(super::operators::unary(*op, operand, ty))
            }
            ExprKind::Binary(Binary::And, field, mask)
                if let ExprKind::Binary(Binary::Shr, a, count) = &field.kind
                    && is_number(a.ty)
                    && is_number(count.ty) =>
            {
                let (a, count) = (self.operand(a)?.number(), self.operand(count)?.number());
                one(a.bit_field(count, self.operand(mask)?.number()))
            }
            ExprKind::Binary(op, a, b) => {
                let (left, right) = (self.operand(a)?, self.operand(b)?);
                let result = self.binary(*op, left, right, a.ty);
                let is_deep = self.depth.is_multiple_of(DEEPEST);
                one(if is_deep { self.share(result, Some("part")) } else { result })
            }
            ExprKind::Cast(operand) if operand.ty.is_fat() => self.value(operand)?,
            ExprKind::Cast(operand) => {
                let exposes_code = matches!((operand.ty, ty), (Type::Function(_), Type::Int(_)));
                if exposes_code && !self.is_extern_function(operand) {
                    return self.refuse(
                        "it casts a function to an integer, and OCaml code cannot be a signal handler",
                    );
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
                let pointer = self.operand(pointer)?.pointer();
                let count = self.operand(count)?.number();
                one(self.advanced(pointer, count, element))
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
                if let Some(pointer) = self.optional_reference(expr)? {
                    return Ok(one(pointer));
                }
                let result = self.result(expr, Convention::Exact(ty))?;
                self.unpack(result, ty)
            }
            ExprKind::Break(label, value) => {
                return Err(self.jump(Target::Break(*label), value, self.labels[label]));
            }
            ExprKind::Return(value) => return Err(self.jump(Target::Return, value, self.returns)),
            ExprKind::Continue(label) => {
                let target = Target::Continue(*label);
                return Err(Stop::Diverges(Term::unit().inside(Kind::Jump(target))));
            }
            ExprKind::Panic(message) => return Err(Stop::Diverges(self.panic(message)?)),
        })
    }

    fn is_extern_function(&self, expr: &Expr) -> bool {
        let ExprKind::Const(model::Value::Pointer(pointer), _) = &expr.kind else { return false };
        let Pointee::Function(path) = pointer.to else { return false };
        matches!(self.cx.entry(path).item, Item::Extern { .. })
    }

    fn aggregate(&mut self, parts: &[(u64, Expr)], ty: Type) -> Translated<Value> {
        if !self.is_in_memory(ty) {
            let mut whole = self.zeros(ty);
            for (offset, part) in parts {
                let value = self.value(part)?;
                whole[self.field_scalars(ty, *offset, part.ty)].clone_from_slice(&value);
            }
            return Ok(whole);
        }
        let block = self.allocate(ty, None)?;
        for (offset, part) in parts.iter().filter(|(_, part)| !is_zero(part)) {
            let value = self.view(part)?;
            self.store(self.moved(block.clone(), *offset), value, part.ty);
        }
        Ok(one(block))
    }

    fn repeat(&mut self, element: &Expr, ty: Type) -> Translated<Value> {
        let Type::Array(_, length) = ty else { unreachable!("the body is well typed") };
        let value = self.view(element)?;
        if !self.is_in_memory(ty) {
            return Ok(Value::new());
        }
        let block = self.allocate(ty, None)?;
        if !is_zero(element) {
            let value = value.into_iter().map(|scalar| self.share(scalar, None)).collect();
            let (counter, range) = (Variable::named("i"), Range::below(length.into()));
            let index = Number::new(Term::from(&counter), self.isize(), range, false);
            let body = self.scope(|this| {
                this.store(this.advanced(block.clone(), index, element.ty), value, element.ty);
                Ok(Term::unit())
            })?;
            let operands = [Term::int(0), Term::int(length as i64 - 1), body];
            self.perform(Term::new(Kind::For { counter, downward: false }, operands));
        }
        Ok(one(block))
    }
}

fn is_number(ty: Type) -> bool {
    matches!(ty, Type::Int(int) if int.bits < 128)
}

fn is_zero(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Const(model::Value::Bits(bits), _) => *bits == 0,
        ExprKind::Const(model::Value::Bytes(blob), _) => {
            blob.pointers.is_empty() && blob.bytes.iter().all(|&byte| byte == 0)
        }
        _ => false,
    }
}
