//! What translation must know of a body before it starts.

use crate::lower::Context;
use crate::lower::body::scalar::integer;
use crate::model::body::{Binary, Body, Expr, ExprKind, LocalId, Node, Place, PlaceKind};
use crate::model::{Item, Value};

/// What decides how a body's locals are held.
#[derive(Default)]
pub struct Survey<'a> {
    /// An address may go where the GC cannot see it: to a callee, into memory, or into an integer.
    pub escapes: bool,
    /// It calls something that may use an integer as an address.
    pub calls_untraceable: bool,
    pub casts_pointers: bool,
    pub calls_by_name: bool,
    /// How often it names each local.
    pub mentions: Vec<usize>,
    /// How many of those only take a field of its bits.
    pub masked: Vec<usize>,
    /// Those whose address it takes.
    pub temporaries: Vec<&'a Place>,
}

impl<'a> Survey<'a> {
    pub fn of(body: &'a Body, cx: &Context) -> Self {
        let counts = || vec![0; body.locals.len()];
        let mut survey = Self { mentions: counts(), masked: counts(), ..Self::default() };
        body.expr.walk(&mut |node| match node {
            Node::Expr(expr) => survey.note(expr, cx),
            Node::Place(Place { kind: PlaceKind::Local(id), .. }) => survey.mentions[*id] += 1,
            Node::Place(_) => {}
        });
        survey
    }

    fn note(&mut self, expr: &'a Expr, cx: &Context) {
        match &expr.kind {
            ExprKind::Call(path, _) => {
                (self.escapes, self.calls_by_name) = (true, true);
                self.calls_untraceable |= matches!(cx.entry(*path).item, Item::Extern { .. })
                    || !cx.lowering.uses.is_traceable(*path);
            }
            ExprKind::CallPointer(..) => (self.escapes, self.calls_untraceable) = (true, true),
            ExprKind::Write(_, value) => self.escapes |= integer(value.ty).is_none(),
            ExprKind::Binary(Binary::And, field, mask)
                if let Some(id) = masked_local(field, mask) =>
            {
                self.masked[id] += 1;
            }
            ExprKind::Address(place) => self.temporaries.extend(temporary_around(place)),
            ExprKind::Cast(operand) | ExprKind::Transmute(operand)
                if operand.ty.pointee().is_some() && integer(expr.ty).is_some() =>
            {
                (self.escapes, self.casts_pointers) = (true, true);
            }
            _ => {}
        }
    }
}

/// The local of `local & mask` or `local >> count & mask`, if those bits end below its sign.
fn masked_local(field: &Expr, mask: &Expr) -> Option<LocalId> {
    let constant = |expr: &Expr| match expr.kind {
        ExprKind::Const(Value::Bits(bits), _) => u32::try_from(bits).ok(),
        _ => None,
    };
    let (source, count) = match &field.kind {
        ExprKind::Binary(Binary::Shr, source, count) => (&**source, constant(count)?),
        _ => (field, 0),
    };
    let ExprKind::Read(Place { kind: PlaceKind::Local(id), .. }) = source.kind else { return None };
    let (int, length) = (integer(source.ty)?, u32::BITS - constant(mask)?.leading_zeros());
    (length.checked_add(count)? <= u32::from(int.bits - u8::from(int.signed))).then_some(id)
}

fn temporary_around(place: &Place) -> Option<&Place> {
    match &place.kind {
        PlaceKind::Temporary(_) => Some(place),
        PlaceKind::Field { of, .. } | PlaceKind::Element { of, .. } => temporary_around(of),
        _ => None,
    }
}

/// Whether evaluating it may change what a place holds.
pub fn writes(node: Node) -> bool {
    use ExprKind::{Call, CallPointer, Write};
    let mut found = false;
    let mut visit = |node| {
        found |=
            matches!(node, Node::Expr(Expr { kind: Write(..) | Call(..) | CallPointer(..), .. }));
    };
    match node {
        Node::Expr(expr) => expr.walk(&mut visit),
        Node::Place(place) => place.walk(&mut visit),
    }
    found
}
