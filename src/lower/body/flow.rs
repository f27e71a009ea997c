//! Blocks, branches and loops.

use ocaml_ast::{self as ml, Literal, Op, Statement};

use super::jumps::{Target, diverges};
use super::number::{Number, Range};
use super::operators::not;
use super::place::Site;
use super::value::{Pointer, Scalar, Value, one};
use super::{Convention, Flow, Stop, Translator};
use crate::model::body::{
    Binary, Comparison, Expr, ExprKind, Label, LocalId, Loop, Node, Place, PlaceKind,
};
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

fn local(place: &Place) -> Option<LocalId> {
    if let PlaceKind::Local(id) = place.kind { Some(id) } else { None }
}

fn read_local(expr: &Expr) -> Option<LocalId> {
    if let ExprKind::Read(place) = &expr.kind { local(place) } else { None }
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
        let counter = self.counter(all);
        for statement in &all[..all.len() - usize::from(last.is_some())] {
            match &statement.kind {
                ExprKind::Let(id, Some(first)) if Some(*id) == counter => {
                    let first = self.operand(first)?;
                    let first = self.share(first, None);
                    self.counters.insert(*id, first.number());
                }
                _ => _ = self.value(statement)?,
            }
        }
        Ok(last)
    }

    /// The variable that a block declares for nothing but the counting of its last loop.
    fn counter(&self, all: &[Expr]) -> Option<LocalId> {
        let (Expr { kind: ExprKind::Loop(it), .. }, before) = all.split_last()? else {
            return None;
        };
        let (id, _, _) = self.counted(it)?;
        let mut is_mentioned = false;
        for statement in before {
            statement.walk(&mut |node| {
                is_mentioned |= matches!(node, Node::Place(it) if local(it) == Some(id))
            });
        }
        let is_declared =
            before.iter().any(|it| matches!(it.kind, ExprKind::Let(other, Some(_)) if other == id));
        (is_declared && !is_mentioned).then_some(id)
    }

    /// The `i`, `<` and `end` of `for (; i < end; i += 1)`, if nothing else changes them.
    fn counted<'e>(&self, it: &'e Loop) -> Option<(LocalId, Comparison, &'e Expr)> {
        use ExprKind::{Binary as Op, Const, Write};
        let Op(Binary::Compare(test @ (Comparison::Lt | Comparison::Le)), index, end) =
            &it.condition.as_ref()?.kind
        else {
            return None;
        };
        let (id, Write(stepped, next)) = (read_local(index)?, &it.step.as_ref()?.kind) else {
            return None;
        };
        let Op(Binary::Add, previous, step) = &next.kind else { return None };
        let mut is_written = self.body.locals[id].borrowed;
        it.body.walk(&mut |node| {
            is_written |= matches!(node, Node::Expr(Expr { kind: Write(it, _), .. }) if local(it) == Some(id));
        });
        let is_fixed =
            |id: LocalId| !self.body.locals[id].assigned && !self.body.locals[id].borrowed;
        let counts = [local(stepped), read_local(previous)] == [Some(id); 2]
            && matches!(step.kind, Const(model::Value::Bits(1), _))
            && matches!(index.ty, Type::Int(int) if int.bits < 128)
            && (matches!(end.kind, Const(..)) || read_local(end).is_some_and(is_fixed));
        (counts && !is_written).then_some((id, *test, &**end))
    }

    fn repetition(&mut self, it: &Loop, convention: Convention) -> Flow<ml::Expr> {
        self.labels.insert(it.label, convention);
        let mut looped = match self.for_loop(it)? {
            Some(looped) => looped,
            None => {
                let condition = self.scope(|this| match &it.condition {
                    Some(condition) => this.result(condition, Convention::Exact(Type::Bool)),
                    None => Ok(ml::Expr::bool(true)),
                })?;
                let body = self.scope(|this| {
                    let round = this.round(it)?;
                    this.perform_or_diverge(round)?;
                    it.step.iter().try_for_each(|step| this.value(step).map(drop))?;
                    Ok(ml::Expr::UNIT)
                })?;
                ml::Expr::While(condition.into(), body.into())
            }
        };
        let exit = Target::new("Break", it.label);
        if it.condition.is_none() && !(convention.ty() == Type::Unit && exit.is_used(&mut looped)) {
            looped =
                ml::Expr::block([Statement::Do(looped)], ml::Expr::call("Flow.unreachable", []));
        }
        Ok(self.close(&exit, looped, convention))
    }

    fn perform_or_diverge(&mut self, expr: ml::Expr) -> Flow<()> {
        if diverges(&expr) {
            return Err(Stop::Diverges(expr));
        }
        self.perform(expr);
        Ok(())
    }

    fn round(&mut self, it: &Loop) -> Flow<ml::Expr> {
        let unit = Convention::Exact(Type::Unit);
        let body = self.scope(|this| this.result(&it.body, unit))?;
        Ok(self.close(&Target::new("Continue", it.label), body, unit))
    }

    /// OCaml's `for`, if the loop counts and its bounds are `int`s.
    fn for_loop(&mut self, it: &Loop) -> Flow<Option<ml::Expr>> {
        let Some((id, test, end)) = self.counted(it) else { return Ok(None) };
        let Some(first) = self.counters.remove(&id) else { return Ok(None) };
        let (kind, mut end) = (first.kind, self.operand(end)?.number().wrapped());
        let native = kind.native();
        let is_int = |it: &Number| it.fits() && !it.has_top_bit() && it.range.low > native.low;
        if !is_int(&end)
            && !kind.int.signed
            && kind.native_bits > 32
            && first.range.within(Range::below(1 << 60))
        {
            end = Number::new(
                kind.runtime("limit", [end.boxed()]),
                kind,
                Range { low: 0, ..native },
                false,
            );
        }
        // With `<=`, the counter wraps rather than pass the type's greatest value.
        let may_wrap = test == Comparison::Le && end.range.high >= Range::of(kind.int).high;
        if !is_int(&first) || !is_int(&end) || may_wrap {
            self.declare(id, Some(one(Scalar::Number(first))))?;
            return Ok(None);
        }
        let short = i128::from(test == Comparison::Lt);
        let range =
            Range { low: first.range.low, high: (end.range.high - short).max(first.range.low) };
        let last = match end.value() {
            Some(value) if short == 1 => ml::Expr::int(value as i64 - 1),
            None if short == 1 => end.native().op(Op::Sub, ml::Expr::int(1)),
            _ => end.native(),
        };
        let name = self.names.fresh(&self.body.locals[id].name);
        let index = Number::new(ml::Expr::Name(name.clone()), kind, range, false);
        self.sites[id] = Some(Site::Fixed(one(Scalar::Number(index))));
        let body = self.round(it)?;
        Ok(Some(ml::Expr::For(Box::new(ml::For {
            name,
            first: first.native(),
            last,
            downward: false,
            body,
        }))))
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

    /// `if condition { Some(&place) } else { None }` as a guarded pointer, if the place is at hand.
    pub fn optional_reference(
        &mut self,
        condition: &Expr,
        then: &Expr,
        otherwise: &Expr,
    ) -> Flow<Option<Pointer>> {
        let mut is_plain = matches!(otherwise.kind, ExprKind::Const(model::Value::Bits(0), _))
            && matches!(otherwise.ty, Type::Nullable(it) if matches!(*it, Type::Reference { .. }) && !it.is_fat());
        then.walk(&mut |node| {
            is_plain &= match node {
                Node::Expr(it) => matches!(it.kind, ExprKind::Cast(_) | ExprKind::Offset(..) | ExprKind::SliceData(_) | ExprKind::Address(_))
                    || matches!(it.kind, ExprKind::Const(model::Value::Bits(1..), _) if it.ty.pointee().is_none())
                    || read_local(it).is_some_and(|id| !matches!(self.body.locals[id].ty, Type::Nullable(_) | Type::Pointer { .. })),
                Node::Place(it) => !matches!(it.kind, PlaceKind::Element { .. } | PlaceKind::Static(_)),
            };
        });
        if !is_plain {
            return Ok(None);
        }
        let guard = self.operand(condition)?.stored(Type::Bool);
        let pointer = self.operand(then)?.pointer();
        Ok(Some(Pointer { guard: Some(guard), ..self.unguarded(pointer) }))
    }
}
