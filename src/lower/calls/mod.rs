//! Extern functions and statics, and function pointers.

use ocaml_ast::Expr;

use super::{Context, Extern, Lowered};
use crate::model::{Link, Path, Signature, Type};

const PENDING: &str = "calls are not lowered yet";

/// The start of the C file.
pub const PRELUDE: &str = "";

/// The signature has been through [`Context::signature`].
pub fn function(_: &Context, _: Path, _: &Signature, _: &Link) -> Lowered<Extern> {
    Err(PENDING.into())
}

pub fn static_(_: &Context, _: Path, _: Type, _: &Link) -> Lowered<Extern> {
    Err(PENDING.into())
}

/// The `Call.signature` of a function pointer.
pub fn signature(_: &Context, _: &Signature) -> Lowered<Expr> {
    Err(PENDING.into())
}

/// The address, as a `nativeint`, of an extern function or of one with a body.
pub fn address(_: &Context, _: Path) -> Lowered<Expr> {
    Err(PENDING.into())
}

/// A pointer to an extern static.
pub fn static_address(_: &Context, _: Path) -> Lowered<Expr> {
    Err(PENDING.into())
}
