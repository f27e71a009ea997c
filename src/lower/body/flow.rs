//! Blocks and branches.

use ocaml_ast::{self as ml, Literal, Op};

use super::counting::Counting;
use super::jumps::{Target, diverges};
use super::operators::not;
use super::tidy::{Effect, effect};
use super::tree::evaluated;
use super::value::{Pointer, Value, null};
use super::{Convention, Flow, Stop, Translator};
use crate::model::body::{Expr, ExprKind, Label};
use crate::model::{self, Type};

/// `if`, or something shorter that means the same.
pub fn choice(condition: ml::Expr, then: ml::Expr, otherwise: ml::Expr) -> ml::Expr {
    let is_inline = |it: &ml::Expr| {
        !matches!(it, ml::Expr::Block(..) | ml::Expr::If(..) | ml::Expr::Try(..)) && !diverges(it)
    };
    match (truth(&condition), truth(&then), truth(&otherwise)) {
        (Some(true), ..) => then,
        (Some(false), ..) => otherwise,
        (_, Some(true), Some(false)) => condition,
        (_, Some(false), Some(true)) => not(condition),
        (_, Some(true), None) if is_inline(&otherwise) => join(condition, Op::Or, otherwise),
        (_, None, Some(false)) if is_inline(&then) => join(condition, Op::And, then),
        _ if then == ml::Expr::UNIT && otherwise != then => {
            ml::Expr::if_(not(condition), otherwise, then)
        }
        _ => ml::Expr::if_(condition, then, otherwise),
    }
}

/// Rust groups `&&` and `||` to the left, and OCaml to the right.
fn join(left: ml::Expr, op: Op, right: ml::Expr) -> ml::Expr {
    match left {
        ml::Expr::Infix(first, inner, second) if inner == op => {
            first.op(op, join(*second, op, right))
        }
        _ => left.op(op, right),
    }
}

fn truth(expr: &ml::Expr) -> Option<bool> {
    match expr {
        ml::Expr::Literal(Literal::Bool(value)) => Some(*value),
        _ => None,
    }
}

impl Translator<'_> {
    /// Gathers the statements that `inside` makes into a block of their own.
    pub fn scope(&mut self, inside: impl FnOnce(&mut Self) -> Flow<ml::Expr>) -> Flow<ml::Expr> {
        let (outer, exposed) = (std::mem::take(&mut self.statements), self.exposed.len());
        let result = inside(self);
        let statements = std::mem::replace(&mut self.statements, outer);
        self.exposed.truncate(exposed);
        match result {
            Ok(last) | Err(Stop::Diverges(last)) => Ok(ml::Expr::block(statements, last)),
            refusal => refusal,
        }
    }

    /// An expression whose value is passed on, as the last thing in its scope.
    pub fn result(&mut self, expr: &Expr, convention: Convention) -> Flow<ml::Expr> {
        let result = stacker::maybe_grow(1 << 17, 1 << 22, || match &expr.kind {
            ExprKind::Block(all) => match self.statements_of(all, expr.ty)? {
                Some(last) => self.result(last, convention),
                None => Ok(ml::Expr::UNIT),
            },
            ExprKind::If(condition, then, otherwise) => {
                let condition = self.operand(condition)?.stored(Type::Bool);
                if let Some(holds) = truth(&condition) {
                    return self.result(if holds { then } else { otherwise }, convention);
                }
                let then = self.scope(|it| it.result(then, convention))?;
                let otherwise = self.scope(|it| it.result(otherwise, convention))?;
                Ok(ml::Expr::if_(condition, then, otherwise))
            }
            ExprKind::Labeled(label, body) => {
                self.labels.insert(*label, convention);
                let body = self.scope(|it| it.result(body, convention))?;
                Ok(self.close(&Target::new("Break", *label), body, convention))
            }
            ExprKind::Loop(it) => self.repetition(it, convention),
            _ => {
                let value = self.value(expr)?;
                self.passed(value, convention)
            }
        })?;
        if diverges(&result) { Err(Stop::Diverges(result)) } else { Ok(result) }
    }

    pub fn close(&mut self, target: &Target, body: ml::Expr, convention: Convention) -> ml::Expr {
        target.close(body, self.placeholders(convention), &mut self.names)
    }

    /// Translates a block but for the expression that gives its value, if it has one.
    pub fn statements_of<'e>(&mut self, all: &'e [Expr], ty: Type) -> Flow<Option<&'e Expr>> {
        let last = all.last().filter(|last| ty != Type::Unit || last.ty == ty);
        let counting = match all.last().map(|last| &last.kind) {
            Some(ExprKind::Loop(it)) => Counting::of(it, self.body),
            _ => None,
        };
        for statement in &all[..all.len() - usize::from(last.is_some())] {
            match &statement.kind {
                ExprKind::Let(id, Some(first))
                    if counting.as_ref().is_some_and(|it| it.owns(*id)) =>
                {
                    let first = self.operand(first)?;
                    let first = self.share(first, None);
                    self.deferred.insert(*id, first);
                }
                _ => _ = self.value(statement)?,
            }
        }
        Ok(last)
    }

    pub fn jump(
        &mut self,
        exception: &'static str,
        label: Label,
        value: &Expr,
        convention: Convention,
    ) -> Flow<Value> {
        let value = self.result(value, convention)?;
        // A jump inside the value must stay in sight of its target.
        let value = if matches!(value, ml::Expr::If(..) | ml::Expr::Block(..)) {
            self.hold(value)
        } else {
            value
        };
        Err(Stop::Diverges(Target::new(exception, label).jump(value)))
    }

    /// `if condition { Some(&place) } else { None }`, which needs no pointer if finding the place has no effect.
    pub fn optional_reference(
        &mut self,
        condition: &Expr,
        then: &Expr,
        otherwise: &Expr,
    ) -> Flow<Option<Pointer>> {
        let is_none = matches!(otherwise.kind, ExprKind::Const(model::Value::Bits(0), _));
        let is_some =
            matches!(&then.kind, ExprKind::Cast(it) if matches!(it.ty, Type::Reference { .. }));
        if !is_none || !is_some || !matches!(then.ty, Type::Nullable(_)) || then.ty.is_fat() {
            return Ok(None);
        }
        let (guard, mut parts) = (self.operand(condition)?.stored(Type::Bool), None);
        let branch = self.scope(|it| {
            let pointer = it.operand(then)?.pointer();
            let mut steps = it.statements.iter_mut().filter_map(evaluated);
            parts = steps.all(|step| effect(step) == Effect::None).then(|| pointer.clone());
            Ok(pointer.to(then.ty.pointee()))
        })?;
        let Some(pointer) = parts else {
            let held = self.hold(ml::Expr::if_(guard, branch, null()));
            return Ok(Some(self.pointer(held, then.ty.pointee())));
        };
        if let ml::Expr::Block(statements, _) = branch {
            self.statements.extend(statements);
        }
        Ok(Some(Pointer { guard: Some(guard), ..self.unguarded(pointer) }))
    }
}
