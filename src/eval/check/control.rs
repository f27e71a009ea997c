//! Blocks, branches, loops and the ways out of them.

use super::binding::Binding;
use super::build::unnamed;
use super::pattern::Matched;
use super::{Checker, Exit, Hint};
use crate::eval::Answer;
use crate::eval::infer::{Class, optional};
use crate::eval::paths::in_core;
use crate::model::Type;
use crate::model::body::{Expr, ExprKind, Label, Loop, Node, Place, PlaceKind, Unary};
use crate::syntax::ast::{self, ExprKind as Source, Name, PatternKind, Statement};

impl Checker<'_> {
    pub(super) fn labeled_block(&mut self, block: &ast::Block, hint: Hint) -> Answer<Expr> {
        let statements =
            |checker: &mut Self| checker.scoped(|checker| checker.statements(block, hint));
        if block.label.is_none() {
            return statements(self);
        }
        let (value, Exit { label, mut ty, .. }) =
            self.exitable(block.label, false, hint, |checker, _| statements(checker))?;
        let value = self.join(&mut ty, hint, value)?;
        Ok(self.make(ExprKind::Labeled(label, value.into()), ty.unwrap_or(Type::Never)))
    }

    fn statements(&mut self, block: &ast::Block, hint: Hint) -> Answer<Expr> {
        if let Some(index) = block.scope {
            self.frame.module =
                self.evaluator.program.definitions[self.frame.definition].inner + index;
        }
        let (mut out, witness) = (Vec::new(), self.witness);
        let mut statements =
            block.statements.iter().filter(|(platforms, _)| witness.is_in(*platforms)).peekable();
        while let Some((_, statement)) = statements.next() {
            match statement {
                Statement::Expr { expr, semicolon: false } if statements.peek().is_none() => {
                    let value = self.expr(expr, hint)?;
                    let value = self.join(&mut None, hint, value)?;
                    if self.known(value.ty) != Type::Unit {
                        self.drop_constants(&mut out);
                        return Ok(self.after(out, value));
                    }
                    out.push(value);
                }
                Statement::Expr { expr, .. } => out.push(self.expr(expr, Hint::None)?),
                Statement::Macro(definition) => {
                    self.frame.bindings.push(Binding::Macro(*definition))
                }
                Statement::Let { pattern, ty, value, otherwise } => {
                    let ty = ty.as_ref().map(|ty| self.ty(ty)).transpose()?;
                    self.at(pattern.span, |checker| {
                        checker.declaration(
                            pattern,
                            ty,
                            value.as_ref(),
                            otherwise.as_deref(),
                            &mut out,
                        )
                    })?;
                }
            }
        }
        let ty = if out.iter().any(|statement| statement.ty == Type::Never) {
            Type::Never
        } else {
            Type::Unit
        };
        self.drop_constants(&mut out);
        Ok(self.block(out, ty))
    }

    /// A number has stood wherever such a local is read, so only its address can keep it.
    fn drop_constants(&self, statements: &mut Vec<Expr>) {
        statements.retain(|statement| match &statement.kind {
            ExprKind::Let(local, _) => {
                self.constants.get(local).is_none_or(|(_, is_needed)| is_needed.get())
            }
            _ => true,
        });
    }

    fn declaration(
        &mut self,
        pattern: &ast::Pattern,
        ty: Option<Type>,
        source: Option<&ast::Expr>,
        otherwise: Option<&ast::Expr>,
        out: &mut Vec<Expr>,
    ) -> Answer<()> {
        let Some(source) = source else { return self.declare_for_later(pattern, ty, out) };
        if let (PatternKind::Name { name, mutable, by_reference: false, inner: None }, None) =
            (&pattern.kind, otherwise)
        {
            let value = if let Some(ty) = ty {
                self.check(source, ty)?
            } else {
                self.expr(source, Hint::None)?
            };
            let local = self.declare(*name, ty.unwrap_or(value.ty), *mutable);
            if !mutable && unnamed(&value).is_some() {
                self.constants.insert(local, (value.clone(), false.into()));
            }
            out.push(if value.ty == Type::Never { value } else { self.bind(local, value) });
            return Ok(());
        }
        let mut place = self.place(source, ty.map_or(Hint::None, Hint::Type))?;
        if let Some(ty) =
            ty.filter(|&ty| !(pattern.borrows() && self.inference.unify(place.ty, ty)))
        {
            let value = self.coerce(self.read(place), ty)?;
            place = Place { ty: self.known(ty), kind: PlaceKind::Temporary(value.into()) };
        }
        let place = if pattern.borrows() && !pattern.any(borrows_mutably) {
            self.promote(place)?
        } else {
            place
        };
        let scrutinee = self.scrutinee_at(place, pattern.borrows(), out);
        let otherwise = otherwise.map(|block| self.check(block, Type::Never)).transpose()?;
        let Matched { test, bindings } = self.matched(pattern, &scrutinee)?;
        out.extend(otherwise.map(|block| {
            self.branch(self.unary(Unary::Not, test), block, self.unit(), Type::Unit)
        }));
        out.extend(bindings);
        Ok(())
    }

    fn declare_for_later(
        &mut self,
        pattern: &ast::Pattern,
        ty: Option<Type>,
        out: &mut Vec<Expr>,
    ) -> Answer<()> {
        match (&pattern.kind, ty) {
            (&PatternKind::Name { name, by_reference: false, inner: None, .. }, _) => {
                let local =
                    self.declare(name, ty.unwrap_or_else(|| self.fresh(pattern, Class::Any)), true);
                out.push(self.make(ExprKind::Let(local, None), Type::Unit));
                Ok(())
            }
            (PatternKind::Tuple(None, parts), None) => {
                parts.iter().try_for_each(|part| self.declare_for_later(part, None, out))
            }
            _ if pattern.any(|kind| matches!(kind, PatternKind::Name { .. })) => {
                self.unsupported("a pattern without a value")
            }
            _ => Ok(()),
        }
    }

    /// A test, with what must run before it, and after it if it holds.
    fn condition(&mut self, condition: &ast::Expr, before: &mut Vec<Expr>) -> Answer<Matched> {
        match &condition.kind {
            Source::Let(pattern, source) => self
                .scrutinee(source, pattern.borrows(), before)
                .and_then(|scrutinee| self.matched(pattern, &scrutinee)),
            Source::And(parts) if has_let(condition) => {
                let Matched { test, bindings } = self.condition(&parts[0], before)?;
                let mut between = bindings;
                let second = self.condition(&parts[1], &mut between)?;
                // What the second test declares is used after it too.
                for statement in &mut between {
                    if let ExprKind::Let(local, value) = &mut statement.kind {
                        before.push(self.make(ExprKind::Let(*local, None), Type::Unit));
                        *statement = match value.take() {
                            Some(value) => self.write(self.local_place(*local), *value),
                            None => self.unit(),
                        };
                    }
                }
                Ok(Matched { test: self.and(test, self.after(between, second.test)), ..second })
            }
            _ => Ok(Matched { test: self.check(condition, Type::Bool)?, bindings: Vec::new() }),
        }
    }

    pub(super) fn conditional(
        &mut self,
        condition: &ast::Expr,
        then: &ast::Expr,
        otherwise: Option<&ast::Expr>,
        hint: Hint,
    ) -> Answer<Expr> {
        let (mut before, mut ty) = (Vec::new(), otherwise.is_none().then_some(Type::Unit));
        let (test, then) = self.scoped(|checker| {
            let Matched { test, bindings } = checker.condition(condition, &mut before)?;
            checker.arm(then, &mut ty, hint).map(|then| (test, checker.after(bindings, then)))
        })?;
        let otherwise =
            otherwise.map_or(Ok(self.unit()), |otherwise| self.arm(otherwise, &mut ty, hint))?;
        Ok(self.after(before, self.branch(test, then, otherwise, ty.unwrap_or(Type::Never))))
    }

    fn arm(&mut self, body: &ast::Expr, common: &mut Option<Type>, hint: Hint) -> Answer<Expr> {
        let hint = match (*common, hint) {
            (Some(ty), _) | (_, Hint::Type(ty)) => Hint::Type(self.known(ty)),
            _ => Hint::None,
        };
        let value = self.expr(body, hint)?;
        self.at(body.span, |checker| checker.join(common, hint, value))
    }

    pub(super) fn arms(
        &mut self,
        source: &ast::Expr,
        arms: &[ast::Arm],
        hint: Hint,
    ) -> Answer<Expr> {
        let (mut before, mut ty, mut cases) = (Vec::new(), None, Vec::new());
        let needs_home = arms
            .iter()
            .any(|arm| arm.pattern.borrows() || arm.guard.as_ref().is_some_and(may_write));
        let scrutinee = self.scrutinee(source, needs_home, &mut before)?;
        for arm in arms.iter().filter(|arm| self.witness.is_in(arm.platforms)) {
            cases.push(self.scoped(|checker| {
                let Matched { mut test, bindings } = checker.matched(&arm.pattern, &scrutinee)?;
                if let Some(guard) = &arm.guard {
                    let guard = checker.check(guard, Type::Bool)?;
                    // It runs again for each alternative that matches.
                    if arm.pattern.any(may_overlap) && has_effects(&guard) {
                        return checker.unsupported("a guard with effects on alternatives");
                    }
                    test = checker.and(test, checker.after(bindings.clone(), guard));
                }
                checker
                    .arm(&arm.body, &mut ty, hint)
                    .map(|body| (test, checker.after(bindings, body)))
            })?);
        }
        // C may hand over an enum value that has no variant.
        let unmatched = self.panic("no arm matches");
        let chain = cases.into_iter().rfold(unmatched, |rest, (test, body)| {
            self.branch(test, body, rest, ty.unwrap_or(Type::Never))
        });
        Ok(self.after(before, chain))
    }

    pub(super) fn exitable<T>(
        &mut self,
        name: Option<Name>,
        is_loop: bool,
        hint: Hint,
        inside: impl FnOnce(&mut Self, Label) -> Answer<T>,
    ) -> Answer<(T, Exit)> {
        self.labels += 1;
        self.frame.exits.push(Exit { label: self.labels, is_loop, hint, ty: None });
        let result = self.scoped(|checker| {
            let exit = checker.frame.exits.len() - 1;
            checker.frame.bindings.extend(name.map(|name| Binding::Label(name, exit)));
            inside(checker, checker.labels)
        });
        let exit = self.frame.exits.pop().expect("it was pushed above");
        Ok((result?, exit))
    }

    pub(super) fn conditional_loop(
        &mut self,
        name: Option<Name>,
        source: Option<&ast::Expr>,
        body: &ast::Expr,
        hint: Hint,
    ) -> Answer<Expr> {
        let ((condition, body), Exit { label, ty, .. }) =
            self.exitable(name, true, hint, |checker, label| {
                let mut before = Vec::new();
                let matched =
                    source.map(|source| checker.condition(source, &mut before)).transpose()?;
                let body = checker.check(body, Type::Unit)?;
                let Some(Matched { test, bindings }) = matched else { return Ok((None, body)) };
                let body = checker.after(bindings, body);
                if before.is_empty() {
                    return Ok((Some(test), body));
                }
                let stop = checker.make(ExprKind::Break(label, checker.unit().into()), Type::Never);
                Ok((None, checker.after(before, checker.branch(test, body, stop, Type::Unit))))
            })?;
        let ty = if source.is_some() { Type::Unit } else { ty.unwrap_or(Type::Never) };
        Ok(self.make(ExprKind::Loop(Loop { label, condition, body, step: None }.into()), ty))
    }

    fn exit(&self, name: Option<Name>) -> Answer<usize> {
        let found = match name {
            Some(name) => self.label(name),
            None => self.frame.exits.iter().rposition(|exit| exit.is_loop),
        };
        found.map_or_else(|| self.invalid("there is no such loop around this"), Ok)
    }

    pub(super) fn leave(&mut self, name: Option<Name>, value: Option<&ast::Expr>) -> Answer<Expr> {
        let index = self.exit(name)?;
        let Exit { label, hint, mut ty, .. } = self.frame.exits[index];
        let value = match value {
            Some(value) => self.arm(value, &mut ty, hint)?,
            None => self.join(&mut ty, Hint::None, self.unit())?,
        };
        self.frame.exits[index].ty = ty;
        Ok(self.make(ExprKind::Break(label, value.into()), Type::Never))
    }

    pub(super) fn resume(&self, name: Option<Name>) -> Answer<Expr> {
        Ok(self.make(ExprKind::Continue(self.frame.exits[self.exit(name)?].label), Type::Never))
    }

    fn result(&self) -> Answer<Type> {
        self.frame
            .result
            .map_or_else(|| self.unsupported("returning from anything but a function"), Ok)
    }

    pub(super) fn give_back(&mut self, value: Option<&ast::Expr>) -> Answer<Expr> {
        let ty = self.result()?;
        let value = if let Some(value) = value {
            self.check(value, ty)?
        } else {
            self.coerce(self.unit(), ty)?
        };
        Ok(self.make(ExprKind::Return(value.into()), Type::Never))
    }

    /// `value?`
    pub(super) fn unwrap_or_return(&mut self, source: &ast::Expr) -> Answer<Expr> {
        let (mut before, result) = (Vec::new(), self.result()?);
        let scrutinee = self.scrutinee(source, false, &mut before)?;
        if optional(result).and(optional(self.known(scrutinee.ty()))).is_none() {
            return self.unsupported("`?` on anything but an `Option`");
        }
        let (test, inside) = self.option_parts(&scrutinee, false)?;
        let none = self.make(ExprKind::Return(self.option(None, result)?.into()), Type::Never);
        Ok(self.after(before, self.branch(test, self.value_of(&inside)?, none, inside.ty())))
    }
}

fn borrows_mutably(pattern: &PatternKind) -> bool {
    matches!(pattern, PatternKind::Name { by_reference: true, mutable: true, .. })
}

/// Whether a guard does more than compare and compute.
fn may_write(guard: &ast::Expr) -> bool {
    match &guard.kind {
        Source::Literal(_) | Source::Path(_) => false,
        Source::Binary(_, both) | Source::And(both) | Source::Or(both) => {
            both.iter().any(may_write)
        }
        Source::Not(one)
        | Source::Negate(one)
        | Source::Deref(one)
        | Source::Cast(one, _)
        | Source::Field(one, _) => may_write(one),
        _ => true,
    }
}

fn may_overlap(pattern: &PatternKind) -> bool {
    let is_value = |case: &ast::Pattern| matches!(case.kind, PatternKind::Value(_));
    matches!(pattern, PatternKind::Or(cases) if !cases.iter().all(is_value))
}

fn has_effects(expr: &Expr) -> bool {
    let mut found = false;
    expr.walk(&mut |node| {
        found |= match node {
            Node::Expr(Expr { kind: ExprKind::Call(path, _), .. }) => !in_core(*path),
            Node::Expr(expr) => {
                matches!(expr.kind, ExprKind::Write(..) | ExprKind::CallPointer(..))
            }
            Node::Place(_) => false,
        }
    });
    found
}

fn has_let(condition: &ast::Expr) -> bool {
    match &condition.kind {
        Source::And(parts) => parts.iter().rev().any(has_let),
        kind => matches!(kind, Source::Let(..)),
    }
}
