//! Function bodies.

use ocaml_ast::{Expr, Pattern};

use super::{Context, Lowered};
use crate::model::Signature;
use crate::model::body::Body;

/// The parameters and the body of a `let` whose type is [`Context::function_type`].
pub fn lower(_: &Context, _: &Signature, _: &Body) -> Lowered<(Vec<Pattern>, Expr)> {
    Err("bodies are not lowered yet".into())
}
