//! Blocks, branches and jumps.

use super::counting::Counting;
use super::translator::{Convention, Stop, Translated, Translator};
use crate::lower::body::ir::{self, Kind, Target, Term};
use crate::lower::body::scalar::Pointer;
use crate::model::body::{Expr, ExprKind, Local, Place, PlaceKind};
use crate::model::{self, Type};
use crate::runtime::primitive::Effect;

impl Translator<'_> {
    /// An expression whose value is passed on, as the last thing in its scope.
    pub fn result(&mut self, expr: &Expr, convention: Convention) -> Translated<Term> {
        let result = stacker::maybe_grow(1 << 17, 1 << 22, || match &expr.kind {
            ExprKind::Block(all) => match self.statements_of(all, expr.ty)? {
                Some(last) => self.result(last, convention),
                None => Ok(Term::unit()),
            },
            ExprKind::If(condition, then, otherwise) => {
                let condition = self.operand(condition)?.stored(Type::Bool);
                if let Some(holds) = condition.as_bool() {
                    return self.result(if holds { then } else { otherwise }, convention);
                }
                let then = self.scope(|this| this.result(then, convention))?;
                let otherwise = self.scope(|this| this.result(otherwise, convention))?;
                Ok(Term::if_(condition, then, otherwise))
            }
            ExprKind::Labeled(label, body) => {
                self.labels.insert(*label, convention);
                let body = self.scope(|this| this.result(body, convention))?;
                Ok(self.close(Target::Break(*label), body, convention))
            }
            ExprKind::Loop(repetition) => self.repetition(repetition, convention),
            // A variable that is written to has a block of its own, which the caller may as well have.
            &ExprKind::Read(Place { kind: PlaceKind::Local(id), .. })
                if matches!(convention, Convention::Public(_))
                    && let Local { assigned: true, borrowed: false, ty, .. } =
                        self.body.locals[id]
                    && self.is_in_memory(ty) =>
            {
                let value = self.view(expr)?;
                self.passed(value, convention)
            }
            _ => {
                let value = self.value(expr)?;
                self.passed(value, convention)
            }
        })?;
        if result.diverges() { Err(Stop::Diverges(result)) } else { Ok(result) }
    }

    /// Makes the end of `body` the target.
    pub fn close(&self, target: Target, body: Term, convention: Convention) -> Term {
        ir::close(target, body, self.placeholders(convention))
    }

    /// Translates a block but for the expression that gives its value, if it has one.
    pub fn statements_of<'e>(&mut self, all: &'e [Expr], ty: Type) -> Translated<Option<&'e Expr>> {
        let last = all.last().filter(|last| ty != Type::Unit || last.ty == ty);
        let counting = match all.last().map(|last| &last.kind) {
            Some(ExprKind::Loop(repetition)) => Counting::of(repetition, self.body),
            _ => None,
        };
        let counts = |local| counting.as_ref().is_some_and(|counting| counting.owns(local));
        for statement in &all[..all.len() - usize::from(last.is_some())] {
            match &statement.kind {
                ExprKind::Let(id, Some(first)) if counts(*id) => {
                    let first = self.operand(first)?;
                    let first = self.share(first, None);
                    self.deferred.insert(*id, first);
                }
                _ => _ = self.view(statement)?,
            }
        }
        Ok(last)
    }

    pub fn jump(&mut self, target: Target, value: &Expr, convention: Convention) -> Stop {
        let value = match self.result(value, convention) {
            // A jump inside the value must stay in sight of its target.
            Ok(value) if matches!(value.kind(), Kind::If | Kind::Block) => self.evaluate(value),
            Ok(value) => value,
            Err(stop) => return stop,
        };
        Stop::Diverges(value.inside(Kind::Jump(target)))
    }

    /// `if condition { Some(&place) } else { None }`, which needs no pointer to be made if finding
    /// the place has no effect.
    pub fn optional_reference(&mut self, expr: &Expr) -> Translated<Option<Pointer>> {
        let ExprKind::If(condition, then, otherwise) = &expr.kind else { return Ok(None) };
        let is_none = matches!(otherwise.kind, ExprKind::Const(model::Value::Bits(0), _));
        let is_some = matches!(&then.kind, ExprKind::Cast(operand)
            if matches!(operand.ty, Type::Reference { .. }));
        if !is_none || !is_some || !matches!(then.ty, Type::Nullable(_)) || then.ty.is_fat() {
            return Ok(None);
        }
        let (guard, mut parts) = (self.operand(condition)?.stored(Type::Bool), None);
        let branch = self.scope(|this| {
            let pointer = this.operand(then)?.pointer();
            if this.statements.iter().all(|statement| statement.effect() == Effect::Pure) {
                parts = Some((std::mem::take(&mut this.statements), pointer.clone()));
            }
            Ok(pointer.to(then.ty.pointee()))
        })?;
        let Some((statements, pointer)) = parts else {
            let pointer = Term::if_(guard, branch, Term::null());
            return Ok(Some(self.evaluate_pointer(pointer, then.ty.pointee())));
        };
        self.statements.extend(statements);
        Ok(Some(Pointer { guard: Some(guard), ..self.unguarded(pointer) }))
    }
}
