//! Walking the OCaml that translation makes.

use ocaml_ast::{Arm, Expr, Statement};

/// The expression that a statement evaluates.
pub fn evaluated(statement: &mut Statement) -> Option<&mut Expr> {
    match statement {
        Statement::Let(binding) => Some(&mut binding.value),
        Statement::Do(expr) => Some(expr),
        _ => None,
    }
}

/// The expressions directly inside one. The name of a function that it calls is among them.
pub fn children(expr: &mut Expr) -> Vec<&mut Expr> {
    match expr {
        Expr::Literal(_) | Expr::Name(_) | Expr::Path(_) | Expr::Commented(..) => Vec::new(),
        Expr::Labelled(_, a)
        | Expr::Negate(a)
        | Expr::NegateFloat(a)
        | Expr::Deref(a)
        | Expr::Field(a, _)
        | Expr::Constraint(a, _)
        | Expr::Fun(_, a) => vec![a],
        Expr::Infix(a, _, b) | Expr::While(a, b) => vec![a, b],
        Expr::If(a, b, c) => vec![a, b, c],
        Expr::For(it) => vec![&mut it.first, &mut it.last, &mut it.body],
        Expr::Apply(function, arguments) => {
            [&mut **function].into_iter().chain(arguments).collect()
        }
        Expr::Tuple(parts) | Expr::List(parts) | Expr::Array(parts) => parts.iter_mut().collect(),
        Expr::Match(a, arms) | Expr::Try(a, arms) => {
            [&mut **a].into_iter().chain(arms.iter_mut().map(|Arm(_, result)| result)).collect()
        }
        Expr::Block(statements, result) => {
            statements.iter_mut().filter_map(evaluated).chain([&mut **result]).collect()
        }
    }
}

/// Visits each expression after those inside it.
pub fn visit(expr: &mut Expr, f: &mut impl FnMut(&mut Expr)) {
    children(expr).into_iter().for_each(|child| visit(child, f));
    f(expr);
}

pub fn take(expr: &mut Expr) -> Expr {
    std::mem::replace(expr, Expr::UNIT)
}

/// The name of the function that the expression calls.
pub fn callee(expr: &Expr) -> Option<&str> {
    match expr {
        Expr::Apply(function, _) => match &**function {
            Expr::Name(name) => Some(name),
            _ => None,
        },
        _ => None,
    }
}
