//! Recognises the methods with which bindgen reads bit-fields.

use crate::model::body::{Binary, Body, Expr, ExprKind, Node, Place, PlaceKind};
use crate::model::{Signature, Type, Value};

pub struct Getter {
    /// Counted from the start of the struct.
    pub first_bit: u64,
    pub width: u64,
    /// A negative value comes out as one.
    pub extends_sign: bool,
}

/// A getter passes a field of the struct, a bit and a width to the method that does the reading.
pub fn getter(signature: &Signature, body: &Body) -> Option<Getter> {
    let is_signed = |ty: Type| matches!(ty.peeled(), Type::Int(int) if int.signed);
    let (mut read, mut shifts_sign) = (None, false);
    body.expr.walk(&mut |node| {
        let Node::Expr(expr) = node else { return };
        read = read.or_else(|| bits_read(expr));
        shifts_sign |= matches!(expr.kind, ExprKind::Binary(Binary::Shr, ..)) && is_signed(expr.ty);
    });
    let (first_bit, width) = read.filter(|_| signature.parameters.len() == 1)?;
    let is_whole = matches!(signature.result.peeled(), Type::Int(int) if int.bytes() * 8 == width);
    let extends_sign = shifts_sign || is_whole && is_signed(signature.result);
    Some(Getter { first_bit, width, extends_sign })
}

fn bits_read(expr: &Expr) -> Option<(u64, u64)> {
    let ExprKind::Call(callee, arguments) = &expr.kind else { return None };
    let (receiver, arguments) = arguments.split_first()?;
    let ExprKind::Address(Place { kind: PlaceKind::Field { offset, .. }, .. }) = receiver.kind
    else {
        return None;
    };
    let generic = callee.arguments.iter().filter_map(|argument| match argument {
        Type::Const(number) => Some(*number),
        _ => None,
    });
    let passed = arguments.iter().filter_map(|argument| match argument.kind {
        ExprKind::Const(Value::Bits(number), _) => u64::try_from(number).ok(),
        _ => None,
    });
    match Vec::from_iter(generic.chain(passed))[..] {
        [.., bit, width] => Some((offset.checked_mul(8)?.checked_add(bit)?, width)),
        _ => None,
    }
}
