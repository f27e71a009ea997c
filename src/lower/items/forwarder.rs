//! Functions that only hand their arguments on to C, as musl's `stat64` does to `stat`.
//!
//! Such a function is the callee's `external` under another name and type. As OCaml code, it would
//! make every program import the callee.

use crate::lower::platform::Platform;
use crate::lower::repr::Repr;
use crate::model::body::{Body, Expr, ExprKind, Place, PlaceKind};
use crate::model::{Item, Path, Signature, Type};

/// The extern function that is all of the body, if it takes and gives the same OCaml values.
pub fn callee(platform: &Platform, signature: &Signature, body: &Body) -> Option<Path> {
    let ExprKind::Call(path, arguments) = &essence(&body.expr).kind else { return None };
    let Item::Extern { signature: called, .. } = &platform.entry(*path).item else { return None };
    let called = platform.signature(*path, called);
    let is_alike = |(own, other): (Type, Type)| match platform.repr(own) {
        Repr::Memory | Repr::Fat => false,
        repr => repr == platform.repr(other),
    };
    let is_parameter = |(index, argument)| matches!(essence(argument).kind, ExprKind::Read(Place { kind: PlaceKind::Local(id), .. }) if id == index);
    let forwards = !called.variadic
        && arguments.len() == signature.parameters.len()
        && arguments.iter().enumerate().all(is_parameter)
        && signature.types().zip(called.types()).all(is_alike);
    forwards.then_some(*path)
}

/// The expression without the blocks around it, and without casts between thin pointers.
fn essence(expr: &Expr) -> &Expr {
    let is_thin = |ty: Type| ty.pointee().is_some() && !ty.is_fat();
    match &expr.kind {
        ExprKind::Block(statements) if statements.len() == 1 => essence(&statements[0]),
        ExprKind::Cast(inner) if is_thin(expr.ty) && is_thin(inner.ty) => essence(inner),
        _ => expr,
    }
}
