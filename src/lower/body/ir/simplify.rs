//! Makes the code what a person would write.
//!
//! Translation binds every read and call to a temporary, which fixes their order. This inlines a
//! temporary at its one use if the order cannot matter there, and drops dead variables.

use ocaml_ast::Op;

use super::logic::choice;
use super::term::{Kind, Term};
use super::variable::Variable;
use crate::runtime::primitive::{Effect, Stdlib};

/// A temporary moves past at most this many statements.
const FURTHEST: usize = 16;

/// Nor does it move deeper into an expression than this, so that nesting has a bound.
const DEEPEST: usize = 32;

/// The term must hold all the uses of its variables.
pub fn simplify(term: Term) -> Term {
    if *term.kind() == Kind::Block {
        return simplify_block(term);
    }
    let term = term.map(|_, operand| simplify(operand));
    let last = term.operands().len().wrapping_sub(1);
    match term.kind() {
        Kind::If => {
            let [condition, then, otherwise] = term.into_operands();
            choice(condition, then, otherwise)
        }
        Kind::While | Kind::For { .. } => {
            term.map(|index, operand| if index == last { as_statement(operand) } else { operand })
        }
        _ => term,
    }
}

/// Later code comes first, so that a variable's uses are final when its `let` is met.
fn simplify_block(block: Term) -> Term {
    let (mut statements, result) = block.into_block();
    let (inner, result) = simplify(result).into_block();
    // In reverse order, so the result is first.
    let mut later: Vec<_> = [result].into_iter().chain(inner.into_iter().rev()).collect();
    while let Some(statement) = statements.pop() {
        let variables = statement.bound().to_vec();
        let [mut value] =
            if variables.is_empty() { [statement] } else { statement.into_operands() };
        while *value.kind() == Kind::Block {
            let (inner, result) = value.into_block();
            statements.extend(inner);
            value = result;
        }
        let value = simplify(value);
        match &variables[..] {
            [] if matches!(value.kind(), Kind::Literal(..)) => {}
            [] => later.push(as_statement(value)),
            _ if matches!(&later[..], [result] if rebuilds(&variables, result)) => later[0] = value,
            [dead] if dead.uses() == 0 => {
                later.extend((value.effect() > Effect::Reads).then(|| value.pipe(Stdlib::ignore)));
            }
            [variable] if let Some(index) = destination(variable, &value, &later) => {
                let user = later.remove(index);
                later.insert(index, substitute(user, variable, value));
            }
            _ => later.push(value.inside(Kind::Let(variables))),
        }
    }
    let result = later.remove(0);
    Term::block(later.into_iter().rev(), result)
}

/// OCaml warns of a statement that can have any type.
fn as_statement(term: Term) -> Term {
    if term.diverges() { term.inside(Kind::AsUnit) } else { term }
}

/// Whether the term is just these variables.
fn rebuilds(variables: &[Variable], term: &Term) -> bool {
    let is_tuple = variables.len() > 1 && *term.kind() == Kind::Tuple;
    let parts = if is_tuple { term.operands() } else { std::slice::from_ref(term) };
    parts.iter().map(Term::as_variable).eq(variables.iter().map(Some))
}

/// Which of the later statements can take the variable's value in place of its one use.
fn destination(variable: &Variable, value: &Term, later: &[Term]) -> Option<usize> {
    let is_passing = variable.is_temporary() || *value.kind() == Kind::Deref;
    if variable.uses() != 1 || !is_passing {
        return None;
    }
    let stops = |next: &Term| next.uses(variable) || !value.effect().commutes(next.effect());
    let (index, user) =
        later.iter().enumerate().rev().take(FURTHEST).find(|(_, next)| stops(next))?;
    let user = if user.bound().is_empty() { user } else { &user.operands()[0] };
    let is_compound = matches!(value.kind(), Kind::Block | Kind::Try(_));
    can_reach(user, variable, value.effect(), if is_compound { 0 } else { DEEPEST })
        .then_some(index)
}

/// Whether the term evaluates the variable once, and before anything that the effect would disturb.
fn can_reach(term: &Term, variable: &Variable, effect: Effect, depth: usize) -> bool {
    // These operands are evaluated at once, and in no known order.
    let eager = match term.kind() {
        Kind::Variable(found) => return found == variable,
        _ if depth == 0 => 0,
        Kind::Infix(Op::And | Op::Or) if effect == Effect::Pure => 2,
        Kind::If | Kind::Infix(Op::And | Op::Or) => 1,
        Kind::For { .. } => 2,
        Kind::Block | Kind::Try(_) | Kind::While => 0,
        _ => term.operands().len(),
    };
    let operands = &term.operands()[..eager];
    operands.iter().any(|operand| operand.uses(variable))
        && operands.iter().all(|operand| match operand.uses(variable) {
            true => can_reach(operand, variable, effect, depth - 1),
            false => effect.commutes(operand.effect()),
        })
}

fn substitute(term: Term, variable: &Variable, value: Term) -> Term {
    if term.as_variable().is_some() {
        return value;
    }
    let mut value = Some(value);
    term.map(|_, operand| match value.take_if(|_| operand.uses(variable)) {
        Some(value) => substitute(operand, variable, value),
        None => operand,
    })
}
