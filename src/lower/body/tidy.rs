//! Makes the code what a person would write.
//!
//! Translation binds every read and call to a temporary, which fixes their order. This puts a
//! temporary back where it is used if the order cannot matter there, and drops unused variables.

use ocaml_ast::{Expr, Literal, Name, Op, Pattern, Statement};
use rustc_hash::FxHashMap;

use super::flow::choice;
use super::names::{Names, is_temporary};
use super::tree::{callee, children, evaluated, take, visit};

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

pub fn tidy(parameters: &mut [Pattern], body: &mut Expr, names: &mut Names) {
    let mut tidier = Tidier::default();
    tidier.count(body, 1);
    tidier.expr(body);
    parameters.iter_mut().for_each(|parameter| tidier.mark_unused(parameter));
    name_temporaries(body, names);
}

#[derive(Default)]
struct Tidier {
    uses: FxHashMap<Name, isize>,
}

impl Tidier {
    fn count(&mut self, expr: &mut Expr, change: isize) {
        visit(expr, &mut |it| {
            if let Expr::Name(name) = it {
                *self.uses.entry(name.clone()).or_default() += change;
            }
        });
    }

    fn uses(&self, name: &str) -> isize {
        self.uses.get(name).copied().unwrap_or(0)
    }

    fn mark_unused(&self, pattern: &mut Pattern) {
        match pattern {
            Pattern::Name(name) if self.uses(name) == 0 => {
                *name = if is_temporary(name) { "_".into() } else { format!("_{name}").into() };
            }
            Pattern::Tuple(parts) => parts.iter_mut().for_each(|part| self.mark_unused(part)),
            Pattern::Constraint(inner, _) => self.mark_unused(inner),
            _ => {}
        }
    }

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
            Expr::For(it) if self.uses(&it.name) == 0 => it.name = "_".into(),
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
            evaluated(&mut statement).into_iter().for_each(|it| self.expr(it));
            match &mut statement {
                Statement::Do(Expr::Literal(_)) => continue,
                Statement::Let(binding) => {
                    let value = &mut binding.value;
                    if let Pattern::Name(name) = &binding.pattern {
                        if self.uses(name) == 0 && effect(value) <= Effect::Reads {
                            self.count(value, -1);
                            continue;
                        }
                        let is_result =
                            later.is_empty() && matches!(&result, Expr::Name(it) if it == name);
                        if self.uses(name) == 1
                            && (is_result || is_temporary(name))
                            && sink(name, value, &mut later, &mut result)
                        {
                            continue;
                        }
                    }
                    if later.is_empty() && rebuilds(&binding.pattern, &result) {
                        result = take(value);
                        continue;
                    }
                    self.mark_unused(&mut binding.pattern);
                }
                _ => {}
            }
            later.push(statement);
        }
        Expr::block(later.into_iter().rev(), result)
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

fn name_temporaries(body: &mut Expr, names: &mut Names) {
    let mut real = FxHashMap::<Name, Name>::default();
    let mut rename = |name: &mut Name| {
        if is_temporary(name) {
            *name = real.entry(name.clone()).or_insert_with(|| names.fresh("t")).clone();
        }
    };
    fn in_pattern(pattern: &mut Pattern, rename: &mut impl FnMut(&mut Name)) {
        match pattern {
            Pattern::Name(name) => rename(name),
            Pattern::Tuple(parts) => parts.iter_mut().for_each(|part| in_pattern(part, rename)),
            _ => {}
        }
    }
    visit(body, &mut |expr| match expr {
        Expr::Name(name) => rename(name),
        Expr::Block(statements, _) => {
            for statement in statements {
                if let Statement::Let(binding) = statement {
                    in_pattern(&mut binding.pattern, &mut rename);
                }
            }
        }
        _ => {}
    });
}
