//! Makes the code what a person would write.
//!
//! Translation binds every read and call to a temporary, which fixes their order. This puts a
//! temporary back where it is used if the order cannot matter there, and drops unused variables.

use ocaml_ast::{Binding, Expr, Literal, Op, Pattern, Statement};

use super::flow::choice;
use super::jumps::diverges;
use super::names::{Names, add_uses, variable};
use super::tree::{callee, children, evaluated, take};

/// A temporary is not looked for further into an expression than this many nodes.
const REACH: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    None,
    Reads,
    Raises,
    Writes,
}

pub fn effect(expr: &mut Expr) -> Effect {
    let own = match (callee(expr), &*expr) {
        (Some("Flow.once"), _) => return Effect::None,
        (Some(function), Expr::Apply(_, arguments)) => call_effect(function, arguments),
        (_, Expr::Apply(..) | Expr::While(..) | Expr::Infix(_, Op::Assign, _)) => Effect::Writes,
        (_, Expr::Infix(_, Op::Div | Op::Mod, divisor)) => division(divisor),
        (_, Expr::Deref(_)) => Effect::Reads,
        _ => Effect::None,
    };
    let add = |all: Effect, part| if all == Effect::Writes { all } else { all.max(effect(part)) };
    children(expr).into_iter().fold(own, add)
}

fn division(divisor: &Expr) -> Effect {
    match divisor {
        Expr::Literal(Literal::Int(1.., _) | Literal::Int32(1.., _) | Literal::Int64(1.., _)) => {
            Effect::None
        }
        _ => Effect::Raises,
    }
}

fn call_effect(function: &str, arguments: &[Expr]) -> Effect {
    match function.split_once('.').unwrap_or(("", function)) {
        ("", "not" | "lnot" | "float" | "ref") | ("Float" | "Bool" | "Nativeint", _) => {
            Effect::None
        }
        (
            "Mem",
            "cast" | "move" | "move_native" | "address" | "of_address" | "is_null" | "make",
        ) => Effect::None,
        ("Mem" | "Int128", name)
            if name.starts_with("get") || matches!(name, "adopt" | "clone") =>
        {
            Effect::Reads
        }
        ("Int32" | "Int64" | "Int128" | "Arith", name) => {
            match name.trim_start_matches("unsigned_").split('_').next() {
                Some("div" | "rem") => division(&arguments[1]),
                Some("index" | "length" | "offset" | "out" | "size") => Effect::Raises,
                Some("set") => Effect::Writes,
                _ => Effect::None,
            }
        }
        _ => Effect::Writes,
    }
}

pub fn tidy(body: &mut Expr, names: &Names) {
    Tidier { uses: names.count(body), names }.expr(body);
}

struct Tidier<'a> {
    names: &'a Names,
    uses: Vec<isize>,
}

impl Tidier<'_> {
    /// Later code comes first, so that a variable's uses are final when its `let` is met.
    fn expr(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Block(statements, result) => {
                *expr = self.block(std::mem::take(statements), take(result))
            }
            _ => children(expr).into_iter().rev().for_each(|child| self.expr(child)),
        }
        match expr {
            Expr::If(a, b, c) => *expr = choice(take(a), take(b), take(c)),
            Expr::While(_, body) => as_statement(body),
            Expr::For(it) => as_statement(&mut it.body),
            _ => {}
        }
    }

    fn block(&mut self, mut statements: Vec<Statement>, mut result: Expr) -> Expr {
        self.expr(&mut result);
        let mut later: Vec<Statement> = Vec::new();
        if let Expr::Block(inner, last) = result {
            (later, result) = (inner.into_iter().rev().collect(), *last);
        }
        while let Some(mut statement) = statements.pop() {
            if let Some(value) = evaluated(&mut statement) {
                while let Expr::Block(inner, last) = value {
                    statements.append(inner);
                    *value = take(last);
                }
                self.expr(value);
            }
            match &mut statement {
                Statement::Do(Expr::Literal(_)) => continue,
                Statement::Do(expr) => as_statement(expr),
                Statement::Let(binding)
                    if later.is_empty() && rebuilds(&binding.pattern, &result) =>
                {
                    result = take(&mut binding.value);
                    continue;
                }
                Statement::Let(Binding { pattern: Pattern::Name(name), value, .. }) => {
                    let is_passing =
                        self.names.is_temporary(name) || matches!(value, Expr::Deref(_));
                    match variable(name).map(|index| self.uses[index]) {
                        Some(0) if effect(value) <= Effect::Reads => {
                            add_uses(value, &mut self.uses, -1);
                            continue;
                        }
                        Some(0) => statement = Statement::Do(take(value).pipe("ignore")),
                        Some(1) if is_passing && sink(name, value, &mut later, &mut result) => {
                            continue;
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
            later.push(statement);
        }
        Expr::block(later.into_iter().rev(), result)
    }
}

/// OCaml warns of a statement that can have any type.
fn as_statement(expr: &mut Expr) {
    if diverges(expr) {
        *expr = take(expr).typed(ocaml_ast::Type::UNIT);
    }
}

fn rebuilds(pattern: &Pattern, expr: &Expr) -> bool {
    match (pattern, expr) {
        (Pattern::Name(a), Expr::Name(b)) => a == b,
        (Pattern::Tuple(a), Expr::Tuple(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| rebuilds(a, b))
        }
        _ => false,
    }
}

/// Moves a variable's value to its one use, if that is near. `later` is in reverse order.
fn sink(name: &str, value: &mut Expr, later: &mut [Statement], result: &mut Expr) -> bool {
    let is_whole = |next: &Expr| matches!(next, Expr::Name(it) if it == name);
    let mut search = Search { name, moved: effect(value), reach: REACH };
    let is_simple = !matches!(value, Expr::Block(..) | Expr::Try(..));
    for next in later.iter_mut().rev().filter_map(evaluated).chain([result]) {
        if is_whole(next) {
            *next = take(value);
            return true;
        }
        match search.replace(next, value, is_simple) {
            Found::Here => return true,
            Found::Elsewhere => {}
            Found::Obstacle => break,
        }
    }
    false
}

enum Found {
    Here,
    /// Not here, and the value may be computed after this expression as well as before it.
    Elsewhere,
    Obstacle,
}

struct Search<'a> {
    name: &'a str,
    moved: Effect,
    reach: usize,
}

impl Search<'_> {
    fn commutes(&self, other: &mut Expr) -> bool {
        let other = if self.moved == Effect::None { Effect::None } else { effect(other) };
        self.moved.min(other) == Effect::None || self.moved.max(other) < Effect::Writes
    }

    fn holds_name(&mut self, expr: &mut Expr) -> Option<bool> {
        self.reach = self.reach.checked_sub(1)?;
        let mut found = matches!(expr, Expr::Name(it) if it == self.name);
        for child in children(expr) {
            found = found || self.holds_name(child)?;
        }
        Some(found)
    }

    fn replace(&mut self, expr: &mut Expr, value: &mut Expr, is_simple: bool) -> Found {
        match self.holds_name(expr) {
            Some(true) if is_simple && self.descend(expr, value) => Found::Here,
            Some(false) if self.commutes(expr) => Found::Elsewhere,
            _ => Found::Obstacle,
        }
    }

    /// Follows the name into operands, which are evaluated once, at once, and in no known order.
    fn descend(&mut self, expr: &mut Expr, value: &mut Expr) -> bool {
        let operands = match expr {
            Expr::Name(_) => {
                *expr = take(value);
                return true;
            }
            Expr::Infix(_, Op::And | Op::Or, _) if self.moved == Effect::None => 2,
            Expr::If(..) | Expr::Infix(_, Op::And | Op::Or, _) => 1,
            Expr::For(_) => 2,
            Expr::Block(..) | Expr::Try(..) | Expr::While(..) | Expr::Fun(..) => 0,
            _ => usize::MAX,
        };
        let mut holder = None;
        for operand in children(expr).into_iter().take(operands) {
            self.reach = REACH;
            if holder.is_none() && self.holds_name(operand) == Some(true) {
                holder = Some(operand);
            } else if !self.commutes(operand) {
                return false;
            }
        }
        holder.is_some_and(|operand| self.descend(operand, value))
    }
}
