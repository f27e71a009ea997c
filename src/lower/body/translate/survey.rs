//! What translation must know of a body before it starts.

use crate::lower::Context;
use crate::lower::body::scalar::integer;
use crate::model::Item;
use crate::model::body::{Body, Expr, ExprKind, Node, Place, PlaceKind};

/// What decides how a body's locals are held.
#[derive(Default)]
pub struct Survey<'a> {
    /// An address may go where the GC cannot see it: to a callee, into memory, or into an integer.
    pub escapes: bool,
    pub calls_c: bool,
    pub casts_pointers: bool,
    /// How often it names each local.
    pub mentions: Vec<usize>,
    /// Those whose address it takes.
    pub temporaries: Vec<&'a Place>,
}

impl<'a> Survey<'a> {
    pub fn of(body: &'a Body, cx: &Context) -> Self {
        let mut survey = Self { mentions: vec![0; body.locals.len()], ..Self::default() };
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
                self.escapes = true;
                self.calls_c |= matches!(cx.entry(*path).item, Item::Extern { .. })
                    || !cx.lowering.uses.stays_in_ocaml(*path);
            }
            ExprKind::CallPointer(..) => (self.escapes, self.calls_c) = (true, true),
            ExprKind::Write(_, value) => self.escapes |= integer(value.ty).is_none(),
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
