//! Finds the loops that OCaml's `for` can run.
//!
//! The front end writes `a..b` as `for (i = a; i < b; i += 1)`. For `a..=b` and for `.rev()` the
//! counter may have no value beyond the last, so it writes, only ever with `more` true of a range
//! that is not empty, `for (more = ..., i = a; more; more = i < b, i += 1)` or its mirror image.

use crate::model::body::{
    Binary, Body, Comparison, Expr, ExprKind, LocalId, Loop, Node, Place, PlaceKind,
};
use crate::model::{Type, Value};

pub struct Counting<'a> {
    pub counter: LocalId,
    /// The counter's last value if there is a flag, and otherwise the one after it.
    pub bound: &'a Expr,
    pub flag: Option<LocalId>,
    pub downward: bool,
    /// What else the step does.
    pub rest: &'a [Expr],
}

fn local(place: &Place) -> Option<LocalId> {
    if let PlaceKind::Local(id) = place.kind { Some(id) } else { None }
}

fn read(expr: &Expr) -> Option<LocalId> {
    if let ExprKind::Read(place) = &expr.kind { local(place) } else { None }
}

fn write(expr: &Expr) -> Option<(LocalId, &Expr)> {
    if let ExprKind::Write(place, value) = &expr.kind { Some((local(place)?, value)) } else { None }
}

fn is_fixed(expr: &Expr, body: &Body) -> bool {
    match &expr.kind {
        ExprKind::Const(..) => true,
        ExprKind::Cast(inner) | ExprKind::SliceLength(inner) => is_fixed(inner, body),
        _ => read(expr).is_some_and(|id| !body.locals[id].assigned && !body.locals[id].borrowed),
    }
}

impl<'a> Counting<'a> {
    pub fn of(repetition: &'a Loop, body: &Body) -> Option<Self> {
        let (condition, step) = (repetition.condition.as_ref()?, repetition.step.as_ref()?);
        let steps =
            if let ExprKind::Block(all) = &step.kind { all } else { std::slice::from_ref(step) };
        let (test, flag, steps) = match (read(condition), write(steps.first()?)?) {
            (Some(flag), (written, test)) if flag == written => (test, Some(flag), &steps[1..]),
            _ => (condition, None, steps),
        };
        let (counter, next) = write(steps.first()?)?;
        let ExprKind::Binary(Binary::Compare(Comparison::Lt), low, high) = &test.kind else {
            return None;
        };
        let ExprKind::Binary(operator, previous, stride) = &next.kind else { return None };
        let (downward, moving, bound) = match (operator, flag) {
            (Binary::Add, _) => (false, low, high),
            (Binary::Sub, Some(_)) => (true, high, low),
            _ => return None,
        };
        let mut is_disturbed = body.locals[counter].borrowed;
        repetition.body.walk(&mut |node| {
            is_disturbed |=
                matches!(node, Node::Expr(expr) if write(expr).is_some_and(|(id, _)| id == counter));
        });
        let counts = [read(moving), read(previous)] == [Some(counter); 2]
            && matches!(stride.kind, ExprKind::Const(Value::Bits(1), _))
            && matches!(next.ty, Type::Int(int) if int.bits < 128)
            && is_fixed(bound, body);
        (counts && !is_disturbed).then_some(Self {
            counter,
            bound,
            flag,
            downward,
            rest: &steps[1..],
        })
    }

    pub fn owns(&self, local: LocalId) -> bool {
        local == self.counter || Some(local) == self.flag
    }
}
