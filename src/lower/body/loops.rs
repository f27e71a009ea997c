//! Loops: `for` where one counts through `int`s, and otherwise `while`.

use ocaml_ast::{self as ml, Op, Statement};

use super::jumps::{Target, diverges};
use super::number::Number;
use super::place::Site;
use super::range::Range;
use super::value::{Scalar, one};
use super::{Convention, Flow, Stop, Translator};
use crate::model::body::{
    Binary, Comparison, Expr, ExprKind, LocalId, Loop, Node, Place, PlaceKind,
};
use crate::model::{self, Type};

fn local(place: &Place) -> Option<LocalId> {
    if let PlaceKind::Local(id) = place.kind { Some(id) } else { None }
}

pub fn read_local(expr: &Expr) -> Option<LocalId> {
    if let ExprKind::Read(place) = &expr.kind { local(place) } else { None }
}

impl Translator<'_> {
    /// The variable that a block declares for nothing but the counting of its last loop.
    pub fn counter(&self, all: &[Expr]) -> Option<LocalId> {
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

    pub fn repetition(&mut self, it: &Loop, convention: Convention) -> Flow<ml::Expr> {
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
}
