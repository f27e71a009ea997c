//! Function bodies.

use super::{Context, Definition, Lowered};
use crate::model::body::Body;
use crate::model::{Path, Signature};

/// One of the bindings is [`Context::name`], and has the type [`Context::function_type`].
pub fn lower(_: &Context, _: Path, _: &Signature, _: &Body) -> Lowered<Definition> {
    Err("bodies are not lowered yet".into())
}
