//! Conditions, in their shortest forms.

use ocaml_ast::{Literal, Op};

use super::term::{Kind, Term};
use crate::runtime::primitive::Stdlib;

pub fn not(condition: Term) -> Term {
    // Floats have no opposite orders, because of NaN.
    let has_integer = || {
        use Literal::{Int, Int32, Int64};
        matches!(condition.operands()[1].kind(), Kind::Literal(Int(..) | Int32(..) | Int64(..), _))
    };
    let opposite = match condition.kind() {
        Kind::Literal(Literal::Bool(value), _) => return Term::bool(!value),
        Kind::Primitive(Stdlib::not) => {
            let [inner] = condition.into_operands();
            return inner;
        }
        Kind::Infix(Op::Eq) => Op::Ne,
        Kind::Infix(Op::Ne) => Op::Eq,
        Kind::Infix(Op::Lt) if has_integer() => Op::Ge,
        Kind::Infix(Op::Le) if has_integer() => Op::Gt,
        Kind::Infix(Op::Gt) if has_integer() => Op::Le,
        Kind::Infix(Op::Ge) if has_integer() => Op::Lt,
        _ => return condition.pipe(Stdlib::not),
    };
    let [left, right] = condition.into_operands();
    left.op(opposite, right)
}

/// `if`, or something shorter that means the same.
pub fn choice(condition: Term, then: Term, otherwise: Term) -> Term {
    let is_inline = |branch: &Term| {
        !matches!(branch.kind(), Kind::Block | Kind::If | Kind::Try(_)) && !branch.diverges()
    };
    match (condition.as_bool(), then.as_bool(), otherwise.as_bool()) {
        (Some(true), ..) => then,
        (Some(false), ..) => otherwise,
        (_, Some(true), Some(false)) => condition,
        (_, Some(false), Some(true)) => not(condition),
        (_, Some(true), None) if is_inline(&otherwise) => condition.op(Op::Or, otherwise),
        (_, None, Some(false)) if is_inline(&then) => condition.op(Op::And, then),
        _ if then.is_unit() && !otherwise.is_unit() => Term::if_(not(condition), otherwise, then),
        _ => Term::if_(condition, then, otherwise),
    }
}
