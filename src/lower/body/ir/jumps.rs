//! `return`, `break` and `continue`.
//!
//! What follows a branch that jumps moves into the other branch, so that most jumps become plain
//! results. The rest raise an exception that needs no allocation.

use std::mem::discriminant;

use ocaml_ast::Op;

use super::term::{Exception, Handler, Kind, Target, Term};
use super::variable::Variable;
use crate::runtime::primitive::Stdlib;

/// A block with more statements that jump stays flat: nesting them all would strain the reader,
/// and the compiler's stack.
const MOST_NESTED: usize = 16;

/// Makes the end of `body` the target. `zeros` has a placeholder for each scalar of its value.
pub fn close(target: Target, body: Term, zeros: Vec<Term>) -> Term {
    let body = remove_tail_jumps(target, body);
    if !body.targets().contains(&target) {
        return body;
    }
    // A jump that leaves through this handler may raise the same shared exception.
    let is_alike =
        |other: &Target| *other != target && discriminant(other) == discriminant(&target);
    let exception = Exception { target, is_local: body.targets().iter().any(is_alike) };
    let results: Vec<_> = zeros.iter().map(|_| Variable::named("result")).collect();
    let body = throw_jumps(exception, &results, body);
    let value = results.iter().map(|result| Term::from(result).inside(Kind::Deref)).collect();
    let declare = |(result, zero): (_, Term)| Term::let_(result, zero.pipe(Stdlib::ref_));
    Term::block(
        results.iter().zip(zeros).map(declare),
        Term::new(Kind::Try(Handler::Jump(exception)), [body, Term::tuple(value)]),
    )
}

/// `term` is the last thing that is done before the target.
fn remove_tail_jumps(target: Target, term: Term) -> Term {
    let recurse = |term| remove_tail_jumps(target, term);
    match term.kind() {
        _ if !term.targets().contains(&target) => term,
        Kind::Jump(to) if *to == target => {
            let [value] = term.into_operands();
            recurse(value)
        }
        Kind::If => term.map(|index, operand| if index == 0 { operand } else { recurse(operand) }),
        Kind::Try(_) => term.map(|_, operand| recurse(operand)),
        Kind::Block => {
            let (statements, result) = nest(target, term);
            Term::block(statements, recurse(result))
        }
        _ => term,
    }
}

/// Moves the rest of a block into each of its statements that may jump, where that copies nothing.
fn nest(target: Target, block: Term) -> (Vec<Term>, Term) {
    let (statements, mut result) = block.into_block();
    let jumps = |term: &&Term| term.targets().contains(&target);
    if statements.iter().filter(jumps).count() > MOST_NESTED {
        return (statements, result);
    }
    let mut rest = Vec::new();
    for statement in statements.into_iter().rev() {
        let is_let = !statement.bound().is_empty();
        let value = if is_let { &statement.operands()[0] } else { &statement };
        let can_copy = rest.is_empty() && result.is_atom() && !is_let;
        if matches!(value.kind(), Kind::If | Kind::Block)
            && jumps(&value)
            && (can_copy || exits(value) == 1)
        {
            let after = Term::block(rest.drain(..).rev(), result);
            result = followed_by(statement, after, can_copy);
        } else {
            rest.push(statement);
        }
    }
    rest.reverse();
    (rest, result)
}

/// How many of its branches give a value.
fn exits(term: &Term) -> usize {
    match (term.kind(), term.operands()) {
        _ if term.diverges() => 0,
        (Kind::If, [_, then, otherwise]) => exits(then) + exits(otherwise),
        (Kind::Block, [.., result]) => exits(result),
        _ => 1,
    }
}

fn map_exits(term: Term, change: &mut impl FnMut(Term) -> Term) -> Term {
    match term.kind() {
        _ if term.diverges() => term,
        Kind::If => {
            let [condition, then, otherwise] = term.into_operands();
            Term::if_(condition, map_exits(then, change), map_exits(otherwise, change))
        }
        Kind::Block => {
            let (statements, result) = term.into_block();
            Term::block(statements, map_exits(result, change))
        }
        _ => change(term),
    }
}

/// `statement; rest`, with `rest` inside the statement's branches.
fn followed_by(statement: Term, rest: Term, copy: bool) -> Term {
    let variables = statement.bound().to_vec();
    let [value] = if variables.is_empty() { [statement] } else { statement.into_operands() };
    let mut rest = Some(rest);
    map_exits(value, &mut |exit| {
        let statement = match variables[..] {
            [] => Some(exit).filter(|exit| !exit.is_unit()),
            _ => Some(exit.inside(Kind::Let(variables.clone()))),
        };
        let rest = if copy { rest.clone() } else { rest.take() };
        Term::block(statement, rest.expect("only one branch gives a value"))
    })
}

/// Makes each jump leave its value in the `ref`s, and raise.
fn throw_jumps(exception: Exception, results: &[Variable], term: Term) -> Term {
    if !term.targets().contains(&exception.target) {
        return term;
    }
    let term = term.map(|_, operand| throw_jumps(exception, results, operand));
    if *term.kind() != Kind::Jump(exception.target) {
        return term;
    }
    let [value] = term.into_operands();
    let set = |(result, value)| Term::from(result).op(Op::Assign, value);
    let statements = match results {
        [] => Vec::from_iter(Some(value).filter(|value| !value.is_unit())),
        [only] => vec![set((only, value))],
        _ => {
            let parts: Vec<_> = results.iter().map(|_| Variable::temporary()).collect();
            let sets = results.iter().zip(parts.iter().map(Term::from)).map(set);
            [value.inside(Kind::Let(parts.clone()))].into_iter().chain(sets).collect()
        }
    };
    Term::block(statements, Term::new(Kind::Throw(exception), []))
}
