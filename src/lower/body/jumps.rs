//! `return`, `break` and `continue`.
//!
//! A jump is first written as a call of its target's name. When the target is complete, what
//! follows a branch that jumps moves into the other branch, so that most jumps become plain
//! results. The rest raise an exception that needs no allocation.

use ocaml_ast::{Arm, Expr, Name, Op, Pattern, Statement};

use super::names::Names;
use super::tree::{callee, evaluated, take, visit};

/// Somewhere to jump to.
pub struct Target {
    name: Name,
    /// `Return`, `Break` or `Continue`.
    exception: &'static str,
}

/// Whether the expression never gives a value.
pub fn diverges(expr: &Expr) -> bool {
    match expr {
        Expr::If(_, then, otherwise) => diverges(then) && diverges(otherwise),
        Expr::Block(_, result) => diverges(result),
        _ => callee(expr).is_some_and(|name| {
            name.starts_with('\'')
                || matches!(
                    name,
                    "raise" | "raise_notrace" | "Flow.unreachable" | "Arith.out_of_bounds"
                )
        }),
    }
}

impl Target {
    pub fn new(exception: &'static str, label: u32) -> Self {
        Self { name: format!("'{exception}{label}").into(), exception }
    }

    pub fn jump(&self, value: Expr) -> Expr {
        Expr::call(self.name.clone(), [value])
    }

    pub fn is_used(&self, expr: &mut Expr) -> bool {
        let mut found = false;
        visit(expr, &mut |it| found |= callee(it) == Some(&self.name));
        found
    }

    /// Makes the end of `body` the target. `zeros` has a placeholder for each scalar of its value.
    pub fn close(&self, mut body: Expr, zeros: Vec<Expr>, names: &mut Names) -> Expr {
        self.settle(&mut body);
        if !self.is_used(&mut body) {
            return body;
        }
        let results: Vec<_> = zeros.iter().map(|_| names.fresh("result")).collect();
        let declare = |(name, zero): (&Name, Expr)| Statement::let_(name.clone(), zero.pipe("ref"));
        let mut statements: Vec<_> = results.iter().zip(zeros).map(declare).collect();

        // A jump that leaves through this handler may raise the same shared exception.
        let (mut is_crossed, kin) = (false, format!("'{}", self.exception));
        visit(&mut body, &mut |it| {
            is_crossed |=
                callee(it).is_some_and(|name| name.starts_with(&kin) && name != self.name);
        });
        let exception = Name::from(match is_crossed {
            true => self.name[1..].to_owned(),
            false => format!("Flow.{}", self.exception),
        });
        if is_crossed {
            statements.push(Statement::Exception(exception.clone(), None));
        }
        visit(&mut body, &mut |it| {
            if let Some(value) = self.carried(it) {
                let raise = Expr::Name(exception.clone()).pipe("raise_notrace");
                *it = Expr::block(assign(&results, value, names), raise);
            }
        });
        let mut values: Vec<_> = results.into_iter().map(|it| Expr::Name(it).contents()).collect();
        let value =
            if values.len() > 1 { Expr::Tuple(values) } else { values.pop().unwrap_or(Expr::UNIT) };
        Expr::block(statements, Expr::Try(body.into(), vec![Arm(Pattern::Name(exception), value)]))
    }

    /// Takes the value out of a jump to this target.
    fn carried(&self, expr: &mut Expr) -> Option<Expr> {
        let is_jump = callee(expr) == Some(&self.name);
        match expr {
            Expr::Apply(_, value) if is_jump => value.pop(),
            _ => None,
        }
    }

    /// Removes the jumps from an expression that is the last thing done before the target.
    fn settle(&self, expr: &mut Expr) {
        if let Some(value) = self.carried(expr) {
            *expr = value;
            return self.settle(expr);
        }
        match expr {
            Expr::If(_, then, otherwise) => {
                [then, otherwise].into_iter().for_each(|it| self.settle(it))
            }
            Expr::Try(body, arms) => {
                self.settle(body);
                arms.iter_mut().for_each(|Arm(_, result)| self.settle(result));
            }
            Expr::Block(statements, result) => {
                let mut result = take(result);
                let mut rest = Vec::new();
                while let Some(mut statement) = statements.pop() {
                    let is_short =
                        rest.is_empty() && matches!(result, Expr::Name(_) | Expr::Literal(_));
                    let can_copy = is_short && matches!(statement, Statement::Do(_));
                    let takes_rest = evaluated(&mut statement).is_some_and(|it| {
                        matches!(it, Expr::If(..) | Expr::Block(..))
                            && self.is_used(it)
                            && (can_copy || exits(it).len() == 1)
                    });
                    if takes_rest {
                        result = continued(statement, Expr::block(rest.drain(..).rev(), result));
                    } else {
                        rest.push(statement);
                    }
                }
                self.settle(&mut result);
                *expr = Expr::block(rest.into_iter().rev(), result);
            }
            _ => {}
        }
    }
}

/// The last expressions of the branches that give a value.
fn exits(expr: &mut Expr) -> Vec<&mut Expr> {
    match expr {
        _ if diverges(expr) => Vec::new(),
        Expr::If(_, then, otherwise) => exits(then).into_iter().chain(exits(otherwise)).collect(),
        Expr::Block(_, result) => exits(result),
        _ => vec![expr],
    }
}

/// `statement; rest`, with `rest` inside the statement's branches.
fn continued(mut statement: Statement, mut rest: Expr) -> Expr {
    let mut whole = take(evaluated(&mut statement).expect("it holds a jump"));
    let mut exits = exits(&mut whole);
    while let Some(exit) = exits.pop() {
        let mut statement = statement.clone();
        *evaluated(&mut statement).expect("it holds a jump") = take(exit);
        let statement = Some(statement).filter(|it| *it != Statement::Do(Expr::UNIT));
        *exit =
            Expr::block(statement, if exits.is_empty() { take(&mut rest) } else { rest.clone() });
    }
    whole
}

fn assign(refs: &[Name], value: Expr, names: &mut Names) -> Vec<Statement> {
    let set = |name: &Name, value| Statement::Do(Expr::Name(name.clone()).op(Op::Assign, value));
    match refs {
        [] if value == Expr::UNIT => Vec::new(),
        [] => vec![Statement::Do(value)],
        [only] => vec![set(only, value)],
        _ => {
            let parts: Vec<_> = refs.iter().map(|_| names.temporary()).collect();
            let pattern = Pattern::Tuple(parts.iter().cloned().map(Pattern::Name).collect());
            let sets = refs.iter().zip(parts).map(|(name, part)| set(name, Expr::Name(part)));
            [Statement::Let(ocaml_ast::Binding::new(pattern, value))]
                .into_iter()
                .chain(sets)
                .collect()
        }
    }
}
