//! What a name in a body can stand for.

use crate::model::body::{Expr, LocalId};
use crate::resolve::ModuleId;
use crate::syntax::ast::{MacroId, Name};

/// Something that a search for a name passes on its way outwards.
pub enum Binding {
    /// With the innermost block around it that has items.
    Variable(Name, Variable, ModuleId),
    /// With the index of its exit.
    Label(Name, usize),
    Macro(MacroId),
}

#[derive(Clone)]
pub enum Variable {
    Local(LocalId),
    /// An expression that stands wherever the name does.
    Value(Expr),
    Closure(Vec<LocalId>, Expr),
}
