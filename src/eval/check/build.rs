//! Builds typed expressions, folding what is constant and undoing what cancels out.

use internment::Intern;

use super::Checker;
use crate::eval::scalar;
use crate::model::body::{
    Binary, Comparison, Expr, ExprKind, LocalId, MessagePart, Node, Place, PlaceKind, Unary,
};
use crate::model::{Type, Value};
use crate::symbol::Symbol;

impl Checker<'_> {
    pub(super) fn make(&self, kind: ExprKind, ty: Type) -> Expr {
        Expr { kind, ty: self.known(ty), span: self.span }
    }

    pub(super) fn bits(&self, bits: u128, ty: Type) -> Expr {
        self.make(ExprKind::Const(Value::Bits(bits), None), ty)
    }

    pub(super) fn unit(&self) -> Expr {
        self.make(ExprKind::Block(Vec::new()), Type::Unit)
    }

    pub(super) fn panic(&self, message: &str) -> Expr {
        self.make(ExprKind::Panic(vec![MessagePart::Text(message.into())]), Type::Never)
    }

    pub(super) fn block(&self, mut statements: Vec<Expr>, ty: Type) -> Expr {
        statements.retain(
            |statement| !matches!(&statement.kind, ExprKind::Block(inner) if inner.is_empty()),
        );
        match &statements[..] {
            [only]
                if self.known(only.ty) == self.known(ty)
                    && !matches!(only.kind, ExprKind::Let(..)) =>
            {
                statements.remove(0)
            }
            _ => self.make(ExprKind::Block(statements), ty),
        }
    }

    /// The statements, and then the value.
    pub(super) fn after(&self, mut statements: Vec<Expr>, value: Expr) -> Expr {
        let ty = value.ty;
        statements.push(value);
        self.block(statements, ty)
    }

    pub(super) fn branch(&self, test: Expr, then: Expr, otherwise: Expr, ty: Type) -> Expr {
        match unnamed(&test) {
            Some(bits) => self.block(vec![if bits != 0 { then } else { otherwise }], ty),
            None => self.make(ExprKind::If(test.into(), then.into(), otherwise.into()), ty),
        }
    }

    pub(super) fn and(&self, a: Expr, b: Expr) -> Expr {
        if unnamed(&b) == Some(1) {
            a
        } else {
            self.branch(a, b, self.bits(0, Type::Bool), Type::Bool)
        }
    }

    pub(super) fn or(&self, a: Expr, b: Expr) -> Expr {
        if unnamed(&b) == Some(0) {
            a
        } else {
            self.branch(a, self.bits(1, Type::Bool), b, Type::Bool)
        }
    }

    pub(super) fn unary(&self, operator: Unary, operand: Expr) -> Expr {
        let ty = self.known(operand.ty);
        match (unnamed(&operand).and_then(|bits| scalar::unary(operator, ty, bits)), operand.kind) {
            (Some((bits, overflowed)), _) if !overflowed || self.is_function => self.bits(bits, ty),
            (_, ExprKind::Unary(Unary::Not, inner)) if operator == Unary::Not => *inner,
            (_, kind) => self.make(ExprKind::Unary(operator, Expr { kind, ..operand }.into()), ty),
        }
    }

    pub(super) fn binary(&self, operator: Binary, a: Expr, b: Expr) -> Expr {
        let (left, right) = (self.known(a.ty), self.known(b.ty));
        let ty = if matches!(operator, Binary::Compare(_)) { Type::Bool } else { left };
        let is_unsigned = matches!(left, Type::Int(int) if !int.signed);
        match (operator, unnamed(&a), unnamed(&b)) {
            (_, Some(x), Some(y))
                if let Some((bits, overflowed)) =
                    scalar::binary(operator, (left, x), (right, y), self.witness)
                    && (!overflowed || self.is_function) =>
            {
                self.bits(bits, ty)
            }
            // Code that is written for all integer types leaves these behind.
            (Binary::Compare(Comparison::Lt), _, Some(0)) if is_unsigned && is_pure(&a) => {
                self.bits(0, ty)
            }
            (Binary::Compare(Comparison::Le), Some(0), _) if is_unsigned && is_pure(&b) => {
                self.bits(1, ty)
            }
            (Binary::Compare(Comparison::Ne), _, Some(0)) if left == Type::Bool => a,
            (Binary::Sub, _, Some(0)) if is_unsigned => a,
            _ => self.make(ExprKind::Binary(operator, a.into(), b.into()), ty),
        }
    }

    pub(super) fn compare(&self, test: Comparison, a: Expr, b: Expr) -> Expr {
        self.binary(Binary::Compare(test), a, b)
    }

    pub(super) fn cast(&self, operand: Expr, to: Type) -> Expr {
        let (from, to) = (self.known(operand.ty), self.known(to));
        let is_pointer = |ty: Type| {
            ty.pointee().is_some() || matches!(ty, Type::Function(_) | Type::Nullable(_))
        };
        match operand.kind {
            _ if from == to || from == Type::Never => operand,
            _ if let Some(bits) =
                unnamed(&operand).and_then(|bits| scalar::cast(from, to, bits, self.witness)) =>
            {
                self.bits(bits, to)
            }
            ExprKind::Const(value @ Value::Pointer(_), _) if is_pointer(to) => {
                self.make(ExprKind::Const(value, None), to)
            }
            ExprKind::Cast(inner) if is_pointer(from) && is_pointer(to) && is_pointer(inner.ty) => {
                self.cast(*inner, to)
            }
            kind @ (ExprKind::Address(_) | ExprKind::Slice(..))
                if from.pointee() == to.pointee() && !matches!(to, Type::Nullable(_)) =>
            {
                self.make(kind, to)
            }
            kind => self.make(ExprKind::Cast(Expr { kind, ..operand }.into()), to),
        }
    }

    pub(super) fn offset(&self, pointer: Expr, count: Expr) -> Expr {
        let ty = pointer.ty;
        if unnamed(&count) == Some(0) {
            pointer
        } else {
            self.make(ExprKind::Offset(pointer.into(), count.into()), ty)
        }
    }

    pub(super) fn slice_data(&self, slice: Expr, element: Type) -> Expr {
        let ty = pointer_to(element, true);
        match slice.kind {
            ExprKind::Slice(data, length) if is_pure(&length) => self.cast(*data, ty),
            ExprKind::Const(Value::Pointer(pointer), _) => self.make(
                ExprKind::Const(
                    Value::Pointer(crate::model::Pointer { length: None, ..*pointer }.into()),
                    None,
                ),
                ty,
            ),
            kind => self.make(ExprKind::SliceData(Expr { kind, ..slice }.into()), ty),
        }
    }

    pub(super) fn slice_length(&self, slice: Expr) -> Expr {
        match slice.kind {
            ExprKind::Slice(data, length) if is_pure(&data) => *length,
            ExprKind::Const(Value::Pointer(pointer), _) if let Some(length) = pointer.length => {
                self.bits(length.into(), self.usize())
            }
            kind => self.make(ExprKind::SliceLength(Expr { kind, ..slice }.into()), self.usize()),
        }
    }

    pub(super) fn local_place(&self, local: LocalId) -> Place {
        Place { kind: PlaceKind::Local(local), ty: self.known(self.locals[local].ty) }
    }

    pub(super) fn read_local(&self, local: LocalId) -> Expr {
        self.read(self.local_place(local))
    }

    pub(super) fn write(&self, place: Place, value: Expr) -> Expr {
        self.make(ExprKind::Write(place, value.into()), Type::Unit)
    }

    pub(super) fn bind(&self, local: LocalId, value: Expr) -> Expr {
        self.make(ExprKind::Let(local, Some(value.into())), Type::Unit)
    }

    /// An expression with the same value that may be repeated or delayed. Whatever must happen now
    /// is added to `before`.
    pub(super) fn settle(&mut self, value: Expr, name: Symbol, before: &mut Vec<Expr>) -> Expr {
        let value = hoist(value, before);
        match value.kind {
            _ if self.is_stable(&value) => value,
            ExprKind::Slice(data, length) => {
                let (data, length) = (
                    self.settle(*data, name, before),
                    self.settle(*length, "length".into(), before),
                );
                self.make(ExprKind::Slice(data.into(), length.into()), value.ty)
            }
            kind => {
                let local = self.local(name, value.ty, false);
                before.push(self.bind(local, Expr { kind, ..value }));
                self.read_local(local)
            }
        }
    }

    pub(super) fn is_stable(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Const(..) => true,
            ExprKind::Read(Place { kind: PlaceKind::Local(local), .. }) => !self.mutable[*local],
            ExprKind::Cast(inner) | ExprKind::SliceData(inner) | ExprKind::SliceLength(inner) => {
                self.is_stable(inner)
            }
            ExprKind::Slice(data, length) => self.is_stable(data) && self.is_stable(length),
            ExprKind::Address(place) => self.is_stable_place(place),
            _ => false,
        }
    }

    fn is_stable_place(&self, place: &Place) -> bool {
        match &place.kind {
            PlaceKind::Local(_) | PlaceKind::Static(_) => true,
            PlaceKind::Deref(pointer) => self.is_stable(pointer),
            PlaceKind::Field { of, .. } => self.is_stable_place(of),
            PlaceKind::Temporary(_) | PlaceKind::Element { .. } => false,
        }
    }
}

/// Moves the statements of a block to `before`, and returns its value.
pub fn hoist(value: Expr, before: &mut Vec<Expr>) -> Expr {
    match value.kind {
        ExprKind::Block(mut statements)
            if value.ty != Type::Unit
                && statements.last().is_some_and(|last| last.ty == value.ty) =>
        {
            let last = statements.remove(statements.len() - 1);
            before.extend(statements);
            hoist(last, before)
        }
        kind => Expr { kind, ..value },
    }
}

/// The bits of a constant that may be folded: one with a name reads better as it is.
pub fn unnamed(expr: &Expr) -> Option<u128> {
    if let ExprKind::Const(Value::Bits(bits), None) = expr.kind { Some(bits) } else { None }
}

/// Whether evaluating it changes nothing and cannot panic.
pub fn is_pure(expr: &Expr) -> bool {
    use ExprKind::*;
    let mut pure = true;
    expr.walk(&mut |node| {
        pure &= match node {
            Node::Expr(Expr { kind: Binary(self::Binary::Div | self::Binary::Rem, _, divisor), .. }) => matches!(unnamed(divisor), Some(1..128)),
            Node::Expr(expr) => !matches!(expr.kind, Write(..) | Let(..) | Call(..) | CallPointer(..) | Loop(_) | Break(..) | Continue(_) | Return(_) | Panic(_)),
            Node::Place(Place { kind: PlaceKind::Element { of, index }, .. }) => matches!((of.ty, unnamed(index)), (Type::Array(_, length), Some(index)) if index < length.into()),
            Node::Place(_) => true,
        }
    });
    pure
}

pub fn pointer_to(ty: Type, mutable: bool) -> Type {
    Type::Pointer { mutable, to: Intern::new(ty) }
}

pub fn reference_to(ty: Type, mutable: bool) -> Type {
    Type::Reference { mutable, to: Intern::new(ty) }
}
