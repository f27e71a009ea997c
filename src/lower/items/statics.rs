//! Rust's statics.

use ocaml_ast::{Binding, Expr, Pattern};

use super::output::Output;
use crate::lower::access::allocate;
use crate::lower::context::Context;
use crate::lower::library::Section;
use crate::lower::refusal::Lowered;
use crate::lower::types::Types;
use crate::model::{Path, Type, Value};

/// Its memory is allocated before any definition and filled after all, as each may name the other.
pub fn lower(cx: &Context, path: Path, ty: Type, value: &Value, out: &mut Output) -> Lowered<()> {
    let name = cx.name(path);
    let memory = format!("{name}'memory");
    let zeros = Binding::value(memory.clone(), allocate(cx.addressable(ty)?));
    out.structure(Section::Storage, zeros.typed(Types::named(cx).pointer_to(ty)));
    out.structure(Section::Storage, Binding::function(name, [], Expr::name(memory.clone())));
    let steps = cx.fill(&Expr::name(memory), &cx.blob(ty, value))?;
    if !steps.is_empty() {
        let fill = Binding::new(Pattern::UNIT, Expr::block(steps, Expr::UNIT));
        out.structure(Section::Initializers, fill);
    }
    Ok(())
}
